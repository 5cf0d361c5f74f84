//! A slip or a failing disk costs the user no file. Kills and damaged saves are in `saves`.

use std::time::Duration;

use crate::support::{Run, Sandbox};

#[test]
fn no_result_of_a_run_replaces_the_cartridge() {
    let sandbox = Sandbox::new();
    sandbox.write("g/main.bas", "INCLUDE \"more.bas\"").write("g/more.bas", "PRINT 1");
    sandbox.cpc16("pack g -o g.png").ok();
    for flag in ["screenshot", "screen-text", "stats", "wav", "gif", "record"] {
        for (cartridge, output) in [("g.png", "./g.png"), ("g", "g/more.bas")] {
            let before = sandbox.read(output);
            let run = sandbox.cpc16(&format!("{cartridge} --headless --{flag} {output}"));
            run.fails(2, "part of the cartridge");
            assert_eq!(sandbox.read(output), before);
        }
    }
}

#[test]
fn an_import_under_a_numbers_name_does_not_stop_the_game() {
    let game = Run::source("PRINT FETCH(\"best\", 5); FETCH%(\"best\"); FETCH$(\"best\")");
    let run = game.file("best", "text").args(["--import", "best"]).finish();
    assert_eq!(run.ok().screen, " 5  0 text\n");
}

#[test]
fn a_save_that_failed_is_written_once_it_can_be() {
    let sandbox = Sandbox::new();
    sandbox.write("a.bas", "STORE \"n\", 7\nDO : FRAME : LOOP").write("d/saves", "in the way");
    let mut console = sandbox.converse("a.bas --data-dir d");
    assert!(console.say("wait 2\nscreen").contains("Not saved"));
    std::fs::remove_file(sandbox.path("d/saves")).unwrap();
    let is_saved = || {
        std::thread::sleep(Duration::from_millis(100));
        let mut owners = std::fs::read_dir(sandbox.path("d/saves")).into_iter().flatten();
        owners.any(|owner| owner.unwrap().path().join("saves.dat").exists())
    };
    assert!((0..300).any(|_| is_saved()));
    console.finish().ok();
}

#[test]
#[cfg(unix)]
fn a_full_disk_keeps_the_earlier_save_and_says_so() {
    let sandbox = Sandbox::new();
    sandbox.write(
        "a.bas",
        "PRINT #8, FETCH(\"n\")\nSTORE \"n\", FETCH(\"n\") + 1 : STORE \"s\", SPACE$(99999)",
    );
    let arguments = "a.bas --headless --data-dir d";
    sandbox.cpc16(arguments).ok();
    let mut full = sandbox.command("sh");
    full.args(["-c", &format!("trap '' XFSZ; ulimit -f 8; exec \"$0\" {arguments}")]);
    let told = Run::from(full.arg(crate::support::program()).output().unwrap()).stderr;
    assert!(told.contains("Not saved"), "{told}");
    assert_eq!(sandbox.cpc16(arguments).ok().stdout, " 1 \n");
}

#[test]
fn an_import_that_the_game_never_reads_is_mentioned() {
    for (program, is_read) in
        [("PRINT 1", false), ("PRINT FETCH$(IMPORTED$)", true), ("10 OPENIN \"a.txt\"", true)]
    {
        let run =
            Run::source(program).file("a.txt", "text").args(["--import", "a.txt"]).finish().ok();
        assert_eq!(run.stderr.contains("a.txt was imported, but the game never read it"), !is_read);
    }
}

#[test]
fn a_jpeg_is_called_a_jpeg_whatever_its_name() {
    let sandbox = Sandbox::new();
    sandbox
        .write("a.png", b"\xFF\xD8\xFF\xE0\0\x10JFIF\0")
        .write("a.bas", "SPRITE a FROM \"a.png\"");
    sandbox.cpc16("a.png --headless").fails(2, "JPEG");
    sandbox.cpc16("unpack a.png -o b").fails(2, "JPEG");
    sandbox.cpc16("check a.bas").fails(1, "JPEG");
}
