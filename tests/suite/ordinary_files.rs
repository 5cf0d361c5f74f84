//! Files as people really name, paste and save them. Encodings and line ends are in `cartridges`.

use crate::support::{Run, Sandbox, run};

#[test]
fn a_web_pages_dashes_dots_and_primes_are_read_as_typed() {
    let pasted = "PRINT “Wait… 1–5″; 5 − 3 ′ a note";
    for source in [pasted.to_owned(), format!("10 {pasted}")] {
        assert_eq!(run(&source).ok().screen, "Wait... 1-5 2\n");
    }
}

#[test]
fn a_cpcs_own_bytes_are_not_taken_for_dashes() {
    let run = Run::source(b"10 PRINT ASC(\"\x96\"); LEN(\"\x85\")").finish();
    assert_eq!(run.ok().screen, " 150  1\n");
}

#[test]
fn accented_paths_are_in_any_case_too() {
    let setup = Run::source("INCLUDE \"NIVEAU É.BAS\"").file("niveau é.bas", "PRINT 1");
    assert_eq!(setup.finish().ok().screen, " 1\n");
}

#[test]
#[cfg(unix)]
fn a_cartridge_may_have_any_name_that_a_file_can() {
    for name in ["game 12:30.bas", "back\\slash.bas", "escape\x1b[2J.bas"] {
        let sandbox = Sandbox::new();
        let cpc16 = |words: &[&str]| Run::from(sandbox.console().args(words).output().unwrap());
        for (source, place) in [("10 PRINT #8, 7\n20 ?)", ":2:"), ("PRINT #8, 7\nASSERT 0", ":2:1")]
        {
            sandbox.write(name, source);
            let run = cpc16(&[name, "--headless"]).fails(1, &(name.replace('\x1b', "?") + place));
            assert_eq!(run.stdout, " 7 \n");
            assert!(!cpc16(&["pack", name, "-o", "p.png"]).ok().stdout.contains('\x1b'));
            assert_eq!(cpc16(&["p.png", "--headless"]).stdout, " 7 \n");
        }
    }
}

#[test]
fn a_title_cannot_steer_the_terminal_or_reorder_its_text() {
    let sandbox = Sandbox::new();
    sandbox.write("d/cartridges/a.bas", "' title: a\x1b[2Jb\u{9b}c\u{202e}d\nPRINT 1");
    assert!(sandbox.cpc16("list --data-dir d").ok().stdout.contains("a?[2Jb?c?d"));
}

#[test]
fn a_dash_of_windows_1252_is_a_minus_in_a_listing_but_a_graphic_in_its_strings() {
    assert_eq!(Run::source(b"10 PRINT 5 \x96 2;\x93a\x94").finish().ok().screen, " 3 a\n");
    assert_eq!(Run::source(b"10 PRINT ASC(\"\x96\")").finish().ok().screen, " 150\n");
}

#[test]
fn imported_text_arrives_in_the_fonts_own_codes() {
    let setup = Run::source("a$ = FETCH$(IMPORTED$) : PRINT LEN(a$); ASC(a$)");
    let run = setup.file("price.txt", "£5\r\n").args(["--import", "price.txt"]).finish().ok();
    assert_eq!(run.screen, " 3  163\n");
}
