//! Saving changes only what was changed, and no work is ever lost.

use std::fs;
use std::path::{Path, PathBuf};

use super::{game, lines};
use crate::support::{Sandbox, entries, repository};

const THREE: &str = "' one\n\n' two\n\n' three\n";

fn files_under(path: &Path) -> Vec<PathBuf> {
    if path.is_dir() {
        entries(path).iter().flat_map(|it| files_under(it)).collect()
    } else {
        vec![path.into()]
    }
}

#[test]
fn every_bundled_file_opens_in_every_editor_and_is_saved_unchanged() {
    let (sandbox, roms) = (Sandbox::new(), repository("roms"));
    let files = files_under(&roms);
    let name = |file: &Path| file.strip_prefix(&roms).unwrap().to_str().unwrap().to_owned();
    for file in &files {
        sandbox.write(&name(file), fs::read(file).unwrap());
    }
    let is_start = |file: &&PathBuf| {
        let has_main = file.ancestors().skip(1).any(|folder| folder.join("main.bas").exists());
        file.ends_with("main.bas") || !has_main && file.extension().is_some_and(|it| it == "bas")
    };
    for main in files.iter().filter(is_start) {
        let own = files
            .iter()
            .filter(|it| main.ends_with("main.bas") && it.starts_with(main.parent().unwrap()));
        let each = "tap ctrl+tab | tap x | tap backspace | ".repeat(own.count());
        let script = format!(
            r#"{each}tap f3 | tap f4 | tap f6 | tap ctrl+s | expect "nothing had changed""#
        );
        sandbox.scripted(&format!("edit {}", name(main)), &script);
    }
    for file in &files {
        assert_eq!(sandbox.read(&name(file)), fs::read(file).unwrap(), "{}", file.display());
    }
}

#[test]
fn a_save_keeps_the_encoding_and_the_line_ends() {
    let utf_16 = |text: &str| text.encode_utf16().flat_map(u16::to_le_bytes).collect::<Vec<_>>();
    let cases = [
        (b"' caf\xE9 \x93x\x94\r\nCLS\n".to_vec(), b"' a\r\n' caf\xE9 \x93x\x94\r\nCLS\n".to_vec()),
        (utf_16("\u{FEFF}CLS\r\n"), utf_16("\u{FEFF}' a\r\nCLS\r\n")),
    ];
    for (before, after) in cases {
        let sandbox = game(before);
        sandbox.edit(r#"type "' a\n" | tap ctrl+s"#);
        assert_eq!(sandbox.read("game/main.bas"), after);
    }
}

#[test]
fn a_file_that_no_console_would_load_still_opens() {
    game("' cpc16: 99\nSPRITE a\n 12x\n").edit(
        r#"wait 1 | expect "SPRITE a" | expect "needs a newer cpc16" | tap f3 | tap f4 | tap f6"#,
    );
}

#[test]
fn unsaved_work_comes_back_after_the_window_is_closed_and_can_be_dropped() {
    let sandbox = game(THREE);
    sandbox.edit(r#"type "' mine\n""#);
    assert_eq!(sandbox.text("game/main.bas"), THREE);
    sandbox.write("game/main.bas", THREE.replace("three", "theirs"));
    sandbox.edit(r#"expect "Brought back" | expect "' mine" | expect "' theirs""#);
    sandbox.edit(r#"expect "' mine" | tap ctrl+p | type "leave\n" | tap right | tap enter"#);
    assert!(!sandbox.edit("screen").stdout.contains("mine"));
}

#[test]
fn unsaved_work_comes_back_after_a_kill_even_with_no_data_folder() {
    for flags in ["--data-dir data", ""] {
        let sandbox = game(THREE);
        let command = format!("edit game {flags}");
        let mut studio = sandbox.converse(command.trim());
        studio.say(&lines(r#"type "' mine\n" | wait 12"#));
        studio.kill();
        let mut studio = sandbox.converse(command.trim());
        studio.say("tap ctrl+s");
        studio.finish().ok();
        assert_eq!(sandbox.text("game/main.bas"), format!("' mine\n{THREE}"));
        assert_eq!(entries(sandbox.path("game")).len(), 1);
    }
}

#[test]
fn a_draft_of_the_first_version_opens() {
    let sandbox = game("PRINT 1\n");
    sandbox.write("game/.main.bas-1.unsaved", include_bytes!("../../fixtures/draft-1.unsaved"));
    sandbox.edit("tap ctrl+s");
    assert_eq!(
        [sandbox.text("game/main.bas"), sandbox.text("game/new.bas")],
        ["PRINT 2\n", "CLS\n"]
    );
}

#[test]
fn a_newer_draft_is_left_alone() {
    let (sandbox, newer) = (game(THREE), "cpc16 draft 2\nsomething else");
    sandbox.write("game/.main.bas-1.unsaved", newer);
    sandbox.edit(r#"type "x" | wait 12 | tap ctrl+s"#);
    assert_eq!(sandbox.text("game/.main.bas-1.unsaved"), newer);
}

#[test]
fn two_studios_each_keep_their_own_draft() {
    let sandbox = game(THREE);
    let [mut first, mut second] = ["' first", "' second"].map(|text| {
        let mut studio = sandbox.sit_at_studio();
        studio.say(&format!("type \"{text}\\n\"\nwait 12"));
        studio
    });
    assert!(!second.say("screen").contains("first"));
    first.say("tap ctrl+z");
    first.finish().ok();
    second.finish().ok();
    sandbox.edit(r#"expect "first" | tap ctrl+p | type "leave\n" | tap right | tap enter"#);
    sandbox.edit(r#"expect "second""#);
}

#[test]
fn an_outside_change_is_merged_whether_it_is_noticed_before_the_save_or_by_it() {
    for wait in ["wait 20", "wait 0"] {
        let sandbox = game(THREE);
        let mut studio = sandbox.sit_at_studio();
        studio.say(r#"type "' mine\n""#);
        sandbox.write("game/main.bas", THREE.replace("three", "theirs"));
        studio.say(&lines(&format!(r#"{wait} | hold ctrl | hold s | wait 1 | expect "' theirs""#)));
        studio.finish().ok();
        assert_eq!(sandbox.text("game/main.bas"), "' mine\n' one\n\n' two\n\n' theirs\n");
    }
}

#[test]
fn changes_to_one_line_are_asked_about_and_neither_is_lost() {
    let cases = [
        ("tap escape", vec!["' theirs"]),
        ("tap enter", vec!["' theirs", "' one mine"]),
        ("tap right | tap enter", vec!["' one mine"]),
        ("tap right | tap enter | tap ctrl+z", vec!["' theirs"]),
        ("tap right | tap right | tap enter | tap ctrl+z", vec!["' one mine"]),
    ];
    for (answer, kept) in cases {
        let sandbox = game(THREE);
        let mut studio = sandbox.sit_at_studio();
        studio.say(&lines(r#"tap end | type " mine""#));
        sandbox.write("game/main.bas", THREE.replace("one", "theirs"));
        studio
            .say(&lines(&format!(r#"tap ctrl+s | expect "Two versions" | {answer} | tap ctrl+s"#)));
        studio.finish().ok();
        let saved = sandbox.text("game/main.bas");
        let found = ["' theirs", "' one mine"].into_iter().filter(|line| saved.contains(line));
        assert_eq!(found.collect::<Vec<_>>(), kept, "{answer}");
    }
}

#[test]
fn a_file_that_is_included_and_then_written_outside_is_taken_in() {
    let sandbox = game("INCLUDE \"more.bas\"\n");
    let mut studio = sandbox.sit_at_studio();
    studio.say("wait 20");
    sandbox.write("game/more.bas", "PRINT 6 * 7\n");
    studio.say(&lines(r#"wait 20 | tap f5 | expect " 42""#));
    sandbox.write("game/more.bas", "PRINT 100 + 1\n");
    studio.say(r#"until " 101" 30"#);
    studio.finish().ok();
}

/// No file can grow past the limit, which is how a full disk looks to a program.
#[cfg(unix)]
#[test]
fn a_full_disk_leaves_the_old_file_and_says_so() {
    let sandbox = game(THREE);
    sandbox.write(
        "script.txt",
        lines(r#"type "' mine\n" | tap ctrl+s | expect "Not saved" | expect "' mine""#),
    );
    let script = "trap '' XFSZ; ulimit -f 0; exec \"$0\" edit game --headless --data-dir data --input script.txt";
    let output =
        sandbox.command("sh").args(["-c", script]).arg(crate::support::program()).output().unwrap();
    let log = String::from_utf8_lossy(&output.stderr);
    assert!(output.status.success() && log.contains("' mine\n' one"), "{log}");
    assert_eq!(sandbox.text("game/main.bas"), THREE);
    assert_eq!(entries(sandbox.path("game")).len(), 1);
}
