//! Saves, in the language and on disk.

use std::fs;
use std::path::PathBuf;

use crate::support::{Run, Sandbox, entries, repository, run};

const VISITS: &str = "n = FETCH(\"n\") + 1 : STORE \"n\", n : PRINT #8, n";

fn visit(sandbox: &Sandbox, cartridge: &str) -> Run {
    sandbox.cpc16(&format!("{cartridge} --headless --data-dir d --screen-text screen.txt"))
}

fn visits(sandbox: &Sandbox, cartridge: &str) -> u32 {
    visit(sandbox, cartridge).ok().stdout.trim().parse().unwrap()
}

/// A file in the folder of the only cartridge that has saved anything.
fn saved(sandbox: &Sandbox, name: &str) -> PathBuf {
    entries(sandbox.path("d/saves"))[0].join(name)
}

fn screen(sandbox: &Sandbox) -> String {
    String::from_utf8(sandbox.read("screen.txt")).unwrap()
}

#[test]
fn values_keep_their_kind() {
    let run = run("STORE \"a\", 1.5 : STORE \"B\", \"text\" : STORE \"c\", 9007199254740993
        PRINT FETCH(\"A\", 0); FETCH$(\"b\"); FETCH%(\"c\")
        FORGET \"a\"
        PRINT STORED(\"a\"); STORED(\"b\"); FETCH(\"a\", 7); FETCH$(\"a\", \"none\")");
    assert_eq!(run.ok().screen, " 1.5 text 9007199254740993\n 0 -1  7 none\n");
}

#[test]
fn misuse_names_its_cause() {
    run("STORE \"\", 1").fails(1, "1 to 64");
    run("STORE STRING$(64, \"n\"), 1").ok();
    run("STORE STRING$(65, \"n\"), 1").fails(1, "1 to 64");
}

#[test]
fn names_are_listed_by_pattern() {
    let run = run("STORE \"b.Level\", \"\" : STORE \"best\", 1 : STORE \"A.level\", \"\"
        FOR i% = -1 TO STORECOUNT(\"*.level\") : PRINT \"<\"; STORENAME$(\"*.level\", i%); : NEXT
        PRINT STORECOUNT(\"b*\"); STORECOUNT(\"*\"); STORECOUNT(\"BEST\")");
    assert_eq!(run.ok().screen, "<<A.level<b.Level< 2  3  1\n");
}

#[test]
fn a_full_disc_keeps_the_earlier_saves() {
    let sandbox = Sandbox::new();
    let fill = "FOR i% = 1 TO 4 : STORE STR$(i%), SPACE$(1048576) : NEXT";
    sandbox.write("a.bas", format!("{fill}\nPRINT #8, STOREFREE\nSTORE \"more\", \"x\""));
    assert_eq!(visit(&sandbox, "a.bas").fails(1, "Disc full").stdout.trim(), "0");
    sandbox.write("a.bas", "PRINT #8, STORECOUNT(\"*\") + LEN(FETCH$(\" 4\"))");
    assert_eq!(visits(&sandbox, "a.bas"), 4 + 1048576);
}

#[test]
fn saves_belong_to_the_id_or_else_the_path() {
    let sandbox = Sandbox::new();
    sandbox.write("a/main.bas", VISITS).write("b/main.bas", VISITS);
    let named = format!("' id: ../Shared\n{VISITS}");
    sandbox.write("c.bas", &named).write("e.bas", &named);
    let counts = ["a", "./a/main.bas", "b", "c.bas", "e.bas"].map(|name| visits(&sandbox, name));
    assert_eq!(counts, [1, 2, 1, 1, 2]);
    assert_eq!(entries(sandbox.path("d/saves")).len(), 3);
}

#[test]
fn a_headless_run_keeps_nothing_unless_told_where() {
    let sandbox = Sandbox::new();
    sandbox.write("a.bas", VISITS).cpc16("a.bas --headless").ok();
    assert_eq!(entries(sandbox.path("")).len(), 1);
}

#[test]
fn the_first_format_is_still_read() {
    let sandbox = Sandbox::new();
    visit(sandbox.write("a.bas", VISITS), "a.bas").ok();
    fs::copy(repository("tests/fixtures/saves-1.dat"), saved(&sandbox, "saves.dat")).unwrap();
    sandbox.write("a.bas", "PRINT #8, FETCH%(\"whole\"); FETCH(\"real\"); FETCH$(\"text\")");
    assert_eq!(visit(&sandbox, "a.bas").stdout, "-42  0.25 kept\n");
}

#[test]
fn a_damaged_save_is_set_aside_and_reported() {
    let sandbox = Sandbox::new();
    visit(sandbox.write("a.bas", VISITS), "a.bas").ok();
    let whole = fs::read(saved(&sandbox, "saves.dat")).unwrap();
    let mut flipped = whole.clone();
    flipped[30] ^= 1;
    for (number, damaged) in (1..).zip([&flipped[..], &whole[..20], b""]) {
        fs::write(saved(&sandbox, "saves.dat"), damaged).unwrap();
        assert_eq!(visits(&sandbox, "a.bas"), 1);
        assert!(screen(&sandbox).contains("damaged"));
        assert_eq!(fs::read(saved(&sandbox, &format!("damaged-{number}.dat"))).unwrap(), damaged);
    }
}

#[test]
fn a_newer_save_is_refused_and_left_alone() {
    let sandbox = Sandbox::new();
    visit(sandbox.write("a.bas", VISITS), "a.bas").ok();
    fs::write(saved(&sandbox, "saves.dat"), "cpc16 saves 2\nfrom the future").unwrap();
    visit(&sandbox, "a.bas").fails(2, "version 2");
    assert!(fs::read_to_string(saved(&sandbox, "saves.dat")).unwrap().ends_with("future"));
}

#[test]
fn a_failed_write_is_reported_on_the_screen() {
    let sandbox = Sandbox::new();
    sandbox.write("a.bas", VISITS).write("d", "a file, where a folder should be");
    assert!(visit(&sandbox, "a.bas").stderr.contains("Not saved"));
    assert!(screen(&sandbox).contains("Not saved"));
}

#[test]
fn two_consoles_lose_nothing_silently() {
    let sandbox = Sandbox::new();
    sandbox.write("a.bas", "' id: both\nDO : INPUT n$, v : STORE n$, v : LOOP");
    sandbox.write("b.bas", "' id: both\nPRINT #8, FETCH(\"a\"); FETCH(\"b\"); FETCH(\"c\")");
    let [mut one, mut two] = [(); 2].map(|()| sandbox.converse("a.bas --data-dir d"));
    two.say("wait 1");
    one.say("type \"a,1\\nc,1\\n\"");
    assert!(!two.say("type \"b,2\\n\"\necho\nscreen").contains("Another"));
    assert!(two.say("type \"c,2\\n\"\nscreen").contains("Another"));
    assert_eq!(one.finish().ok().stderr, "");
    two.finish().ok();
    assert_eq!(visit(&sandbox, "b.bas").stdout, " 1  2  2 \n");
    fs::rename(saved(&sandbox, "other-console-1.dat"), saved(&sandbox, "saves.dat")).unwrap();
    assert_eq!(visit(&sandbox, "b.bas").stdout, " 0  0  1 \n");
}

#[test]
fn a_kill_leaves_a_whole_save() {
    let sandbox = Sandbox::new();
    let store = "STORE \"n\", n : STORE \"s\", SPACE$(99999) + STR$(n)";
    sandbox.write("a.bas", format!("' id: k\nDO : n += 1 : {store} : FRAME : LOOP"));
    sandbox.write(
        "b.bas",
        "' id: k\nPRINT #8, FETCH(\"n\") > 0; FETCH(\"n\") - VAL(RIGHT$(FETCH$(\"s\"), 20))",
    );
    visit(&sandbox, "a.bas --frames 1").ok();
    let file = entries(sandbox.path("d/saves"))[0].join("saves.dat");
    for millis in (5..50).step_by(5) {
        let arguments = ["a.bas", "--headless", "--data-dir", "d"];
        fs::remove_file(&file).unwrap();
        let mut child = sandbox.console().args(arguments).spawn().unwrap();
        // The kill comes only once the game is storing, however slow the machine.
        while !file.exists() {
            assert!(child.try_wait().unwrap().is_none());
            std::thread::sleep(std::time::Duration::from_millis(1));
        }
        std::thread::sleep(std::time::Duration::from_millis(5 * millis));
        child.kill().and_then(|()| child.wait()).unwrap();
        let run = visit(&sandbox, "b.bas");
        assert_eq!((run.stdout.trim(), &*run.stderr), ("-1  0", ""));
    }
}

#[test]
fn an_export_reaches_a_friend() {
    let sandbox = Sandbox::new();
    sandbox.write("a.bas", "EXPORT \"../my maze.level\", \"12\" + CHR$(10)");
    let told = visit(&sandbox, "a.bas").ok().stderr;
    let path = told.trim().strip_prefix("Exported to ").unwrap();
    assert!(path.starts_with("d/exports/") && !path.contains(".."), "{path}");
    assert!(screen(&sandbox).contains("Exported"));
    assert_eq!(sandbox.read(path), b"12\n");

    sandbox.write("gift.level", "\u{FEFF}12\r\n");
    sandbox.write("b.bas", "PRINT #8, IMPORTED$; LEN(FETCH$(\"gift.level\"))");
    assert_eq!(visit(&sandbox, "b.bas --import gift.level").stdout, "gift.level 3 \n");
    assert_eq!(visit(&sandbox, "b.bas").stdout, " 3 \n");
    visit(&sandbox, "b.bas --import absent.level").fails(2, "absent.level");
    sandbox.write("full.level", vec![b'x'; 1 << 20]).write("over.level", vec![b'x'; (1 << 20) + 1]);
    visit(&sandbox, "b.bas --import full.level").ok();
    visit(&sandbox, "b.bas --import over.level").fails(2, "at most 1 MiB");
}
