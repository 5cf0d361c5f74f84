//! Sharing levels, by code and by file.

use std::fs;

use rand::RngExt;

use super::editor::shown_code;
use super::player::Player;
use crate::support::{Run, Sandbox, repository, seeded};

const SYMBOLS: &[u8] = b"0123456789ABCDEFGHJKMNPQRSTVWXYZ";

/// A level called ALL TILES, of 12 rows at speed 5, which has each tile once.
fn fixture() -> String {
    let file = fs::read_to_string(repository("tests/fixtures/level-1.evasion")).unwrap();
    file.split_whitespace().collect()
}

fn import(file: impl AsRef<[u8]>, script: &str) -> Run {
    let setup = Run::cartridge(repository("roms/evasion")).file("gift.evasion", file);
    setup.args(["--import", "gift.evasion"]).script(script).finish().ok()
}

#[test]
fn an_exported_level_imports_into_a_fresh_data_folder() {
    let sandbox = Sandbox::new();
    let run = |script: &str, flags: &str| {
        sandbox.write("script.txt", script);
        sandbox
            .cpc16(&format!("evasion --headless --input script.txt --screen-text - {flags}"))
            .ok()
    };
    let made = run("type \"3 ..i +sMy maze\\nc\"\nexpect \"my-maze.evasion\"", "--data-dir mine");
    let file = "mine/exports/evasion/my-maze.evasion";
    let code = String::from_utf8(sandbox.read(file)).unwrap();
    assert!(code.len() < 50 && made.stdout.contains(&code[..14]), "{code}\n{}", made.stdout);

    run("wait 1\nexpect \"Imported MY MAZE\"", &format!("--data-dir yours --import {file}"));
    run("type \"3l1\"\nexpect \"ROW 1/13\"\ntap c", "--data-dir yours");
    assert_eq!(sandbox.read(&file.replace("mine", "yours")), code.as_bytes());
}

#[test]
fn a_version_1_code_gives_the_same_level_for_ever() {
    let mut player = Player::new(1);
    player.types("3e").types(&fixture().to_lowercase().replace('0', "o")).types("\n");
    player.expect("ALL TILES").expect("ROW 1/12").expect("SPD 5");
    for id in 0..28 {
        let column = format!("{}{}", "left ".repeat(6), "right ".repeat(id % 7));
        let screen = player.tap(&column).tap("p").screen();
        assert!(screen.lines().next().unwrap().ends_with(&format!(" {id}")), "{id}:\n{screen}");
        if id % 7 == 6 {
            player.tap("up up");
        }
    }
    assert_eq!(shown_code(player.types("c2")), fixture());
}

#[test]
fn a_level_that_comes_in_never_replaces_another() {
    let mut player = Player::new(1);
    player.types("3sall tiles\ne").types(&fixture()).types("\n").expect("ALL TILES 2");
    player.types("e").types(&fixture()).types("\nl").expect("2 ALL TILES 2").expect_no("TILES 3");
}

#[test]
fn damaged_codes_are_refused() {
    let mut random = seeded(4);
    let mut asking = Player::new(1);
    asking.tap("6");
    for _ in 0..150 {
        let mut code = fixture().into_bytes();
        let at = random.random_range(1..code.len());
        let symbol = SYMBOLS[random.random_range(0..SYMBOLS.len())];
        match random.random_range(0..5) {
            0 => code[at] = symbol,
            1 => code.swap(at - 1, at),
            2 => code.insert(at, symbol),
            3 => _ = code.remove(at),
            _ => code.truncate(at),
        }
        let code = String::from_utf8(code).unwrap();
        if code != fixture() {
            let mut player = asking.clone();
            player
                .types(&code)
                .types("\n")
                .expect("Refused. ")
                .tap("tab 5")
                .expect("no levels yet");
        }
    }
}

#[test]
fn a_damaged_file_is_refused_with_the_reason() {
    let code = fixture();
    let last_changed = format!("{}{}", &code[..code.len() - 1], u8::from(code.ends_with('0')));
    for (file, reason) in [
        (String::new(), "empty"),
        ("Dear Ada,".into(), "not a level"),
        (code.replacen("EV1", "EV2", 1), "version 2"),
        (format!("EV1?{}", &code[4..]), "Character 4"),
        (code[..30].into(), "ends too soon"),
        (last_changed, "checksum"),
        (format!("{code}00"), "extra"),
        (code.repeat(1000), "too long"),
    ] {
        let screen = import(file, "wait 2").screen;
        assert!(
            screen.contains("Import refused") && screen.contains(reason),
            "{reason}:\n{screen}"
        );
    }
    import([0, 255, 27, 7, 200], "wait 2\nexpect \"refused\"\ntap 5\nexpect \"no levels yet\"");
}

#[test]
fn a_file_may_be_wrapped_and_have_other_line_ends() {
    let code = fixture();
    import(
        format!("\u{feff}{}\r\n  {}\r\n", &code[..9], &code[9..]),
        "wait 1\nexpect \"Imported\"",
    );
}
