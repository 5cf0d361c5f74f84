//! The path from an empty folder to a game that a friend can run, and the examples on the way.

use std::fs;
use std::path::Path;

use crate::support::{Run, Sandbox, entries, repository};

/// The values of one key in a cartridge's header.
fn header(folder: &Path, key: &str) -> Vec<String> {
    let (source, prefix) =
        (fs::read_to_string(folder.join("main.bas")).unwrap(), format!("' {key}: "));
    source.lines().filter_map(|line| Some(line.strip_prefix(&prefix)?.into())).collect()
}

#[test]
fn an_installed_console_takes_a_game_from_new_to_export() {
    let sandbox = Sandbox::new();
    let installed = sandbox.path(&format!("cpc16{}", std::env::consts::EXE_SUFFIX));
    fs::hard_link(env!("CARGO_BIN_EXE_cpc16"), &installed)
        .or_else(|_| fs::copy(env!("CARGO_BIN_EXE_cpc16"), &installed).map(drop))
        .unwrap();
    let run = |program: &Path, arguments: &str| {
        Run::from(sandbox.command(program).args(arguments.split(' ')).output().unwrap()).ok()
    };
    let cpc16 = |arguments: &str| run(&installed, arguments);
    let play = "--headless --seed 1 --input game/tests/play.txt --screen-text -";

    assert!(cpc16("new game").stdout.contains("cpc16 run game"));
    assert!(!cpc16("check game").stderr.contains("warning"));
    assert!(cpc16("test game").stdout.contains("1 passed, 0 failed"));
    let screen = cpc16(&format!("run game {play}")).stdout;
    assert!(screen.contains("SCORE 0") && !screen.contains("BEST 0"), "{screen}");

    cpc16("pack game -o game.png");
    assert_eq!(cpc16(&format!("game.png {play}")).stdout, screen);
    cpc16("unpack game.png -o copy");
    for file in ["main.bas", "art.bas", "tests/play.txt"] {
        assert_eq!(sandbox.read(&format!("copy/{file}")), sandbox.read(&format!("game/{file}")));
    }
    let friend = format!("friend{}", std::env::consts::EXE_SUFFIX);
    cpc16(&format!("export copy -o {friend}"));
    assert_eq!(run(&sandbox.path(&friend), play).stdout, screen);
}

#[test]
fn a_new_game_has_its_folders_name_and_an_id_of_its_own() {
    let sandbox = Sandbox::new();
    sandbox.cpc16("new one/moon-hop_2").ok();
    sandbox.cpc16("new two/moon-hop_2/").ok();
    let (one, two) = (sandbox.path("one/moon-hop_2"), sandbox.path("two/moon-hop_2"));
    assert_eq!(header(&one, "title"), ["Moon Hop 2"]);
    assert_eq!(header(&two, "title"), ["Moon Hop 2"]);
    assert_ne!(header(&one, "id"), header(&two, "id"));
}

#[test]
fn new_names_the_current_folder_and_leaves_its_other_files() {
    let sandbox = Sandbox::new();
    sandbox.write("été chaud/notes.txt", "mine");
    let mut command = sandbox.console();
    command.current_dir(sandbox.path("été chaud")).args(["new", "."]);
    Run::from(command.output().unwrap()).ok();
    assert_eq!(header(&sandbox.path("été chaud"), "title"), ["Été Chaud"]);
    assert_eq!(sandbox.read("été chaud/notes.txt"), b"mine");
}

#[test]
fn new_writes_nothing_if_anything_is_in_the_way() {
    let sandbox = Sandbox::new();
    sandbox.write("game/tests/play.txt", "mine").write("file", "mine");
    sandbox.cpc16("new game").fails(2, "play.txt already exists");
    assert_eq!(sandbox.read("game/tests/play.txt"), b"mine");
    assert!(!sandbox.path("game/main.bas").exists());
    sandbox.cpc16("new file").fails(2, "file");
    assert_eq!(sandbox.read("file"), b"mine");
    sandbox.cpc16("new other --from nothing").fails(2, "the games are");
    assert!(!sandbox.path("other").exists());
}

#[test]
fn a_copy_of_any_bundled_game_is_whole_and_has_its_own_id() {
    let sandbox = Sandbox::new();
    for model in entries(repository("roms")) {
        if !model.join("main.bas").exists() {
            continue;
        }
        let name = model.file_name().unwrap().to_str().unwrap();
        let copy = format!("my-{name}");
        sandbox.cpc16(&format!("new {copy} --from {name}")).ok();
        assert!(!sandbox.cpc16(&format!("check {copy}")).ok().stderr.contains("warning"), "{name}");
        let copy = sandbox.path(&copy);
        // A listing has no header, and so no id.
        if name != "solitaire-1986" {
            assert_eq!(header(&copy, "id").len(), 1, "{name}");
            assert_ne!(header(&copy, "id"), header(&model, "id"));
        }
        assert_eq!(header(&copy, "controls"), header(&model, "controls"));
        let scripts = |game: &Path| fs::read_dir(game.join("tests")).map_or(0, Iterator::count);
        assert_eq!(scripts(&copy), scripts(&model), "{name}");
    }
}

#[test]
fn a_copy_of_a_single_file_example_is_a_folder_that_runs() {
    let sandbox = Sandbox::new();
    sandbox.cpc16("new hi --from examples/hello").ok();
    assert!(sandbox.cpc16("hi --headless --screen-text -").ok().stdout.starts_with("Hello"));
}

#[test]
fn every_example_has_no_warnings_and_does_what_it_says() {
    let examples = [
        ("hello", "", "visit number 1"),
        ("input", "hold pad2.b\nhold pad2.l\ntap a", "PAD 2 B L"),
        ("maps", "hold right\nwait 30", "COINS LEFT 9"),
        ("png-art", "", "has 3 balloons"),
        ("sound", "tap 1\ntap 2\ntap 3\ntap 4\ntap 5", "Now playing"),
        ("sprites", "", "RECOLOUR"),
        ("starter", "tap z", "{228}{228}{228}"),
    ];
    assert_eq!(entries(repository("roms/examples")).len(), examples.len());
    for (name, script, phrase) in examples {
        let name = format!("examples/{name}");
        assert!(!Sandbox::new().cpc16(&format!("check {name}")).ok().stderr.contains("warning"));
        Run::cartridge(name).script(&format!("{script}\nuntil \"{phrase}\" 10")).finish().ok();
    }
}

#[test]
fn the_tutorials_game_passes_the_tutorials_test() {
    let tutorial = fs::read_to_string(repository("docs/tutorial.md")).unwrap();
    let (tutorial, _) = tutorial.split_once("## 7.").unwrap();
    let last_block = |opening: &str| {
        let (_, block) = tutorial[tutorial.rfind(opening).unwrap()..].split_once('\n').unwrap();
        block.split_once("```").unwrap().0
    };
    let sandbox = Sandbox::new();
    sandbox.cpc16("new lander").ok();
    sandbox.write("lander/main.bas", last_block("```basic\n' title:"));
    sandbox.write("lander/art.bas", last_block("```basic\n' art.bas"));
    sandbox.write("lander/tests/play.txt", last_block("```text"));
    assert!(sandbox.cpc16("test lander").ok().stdout.contains("1 passed"));
}
