//! User areas, attributes, odd names and other formats, and files that are refused by name.

use super::{DATA, image, printing};
use crate::support::{Run, Sandbox, repository};

fn screen_of(fixture: &str) -> String {
    Run::cartridge(repository("tests/fixtures/discs").join(fixture)).finish().ok().screen
}

/// An image in which the directory's entry for a file has been changed.
fn altered(files: &[(&str, &[u8])], entry: &[u8; 11], change: impl Fn(&mut [u8])) -> Vec<u8> {
    let mut image = image(true, DATA, files);
    let name = image.windows(entry.len()).position(|bytes| bytes == entry).unwrap();
    change(&mut image[name - 1..]);
    image
}

#[test]
fn discs_from_other_tools_are_read() {
    assert_eq!(screen_of("other-user-area.dsk"), "USER 1 COPY\n");
    assert_eq!(screen_of("read-only-file.dsk"), "\nKEEP    .DAT is read only\nSTILL HERE\n");
    assert_eq!(screen_of("dotname.dsk"), "ONE OK\n");
    assert_eq!(screen_of("pcw180.dsk"), "BIG OK\n");
}

#[test]
fn each_user_area_has_its_own_files() {
    let look = b"10 ON ERROR GOTO 50:OPENIN \"n\"\r\n\
                 20 OPENIN \"3:n\":INPUT #9,a:CLOSEIN:|USER,3:OPENOUT \"n\":PRINT #9,a+1:CLOSEOUT\r\n\
                 30 PRINT #8,a:CAT:|USER,16:END\r\n50 PRINT #8,DERR;:RESUME NEXT\r\n";
    let sandbox = Sandbox::new();
    let files: [(&str, &[u8]); 2] = [("DISC", look), ("N", b"1\r\n")];
    sandbox.write("a.dsk", altered(&files, b"N          ", |entry| entry[0] = 3));
    for count in [" 146  1 \n", " 146  2 \n"] {
        let run = sandbox.cpc16("run a.dsk --headless --data-dir data --screen-text -").ok();
        assert!(run.stdout.starts_with(count), "{}", run.stdout);
        assert!(run.stdout.contains("user  3") && !run.stdout.contains("DISC"), "{}", run.stdout);
        assert!(run.stdout.ends_with("Bad command\n"), "{}", run.stdout);
    }
}

#[test]
fn a_program_in_another_user_area_starts_there() {
    let image = altered(&[("GAME.BAS", b"10 CAT\r\n")], b"GAME    BAS", |entry| entry[0] = 7);
    assert!(Run::source(image).finish().ok().screen.contains("user  7\n\nGAME    .BAS"));
}

#[test]
fn a_read_only_file_cannot_be_changed() {
    for (statements, shown) in [
        ("|REN,\"b\",\"a.dat\"", "is read only"),
        ("|ERA,\"*.dat\":CAT", "A       .DAT*  1K   DISC"),
        ("ON ERROR GOTO 20:OPENOUT \"a.dat\":PRINT #9:CLOSEOUT", " 150"),
    ] {
        let source = format!(
            "10 {statements}\r\n20 PRINT DERR:OPENIN \"a.dat\":INPUT #9,a$:PRINT a$:END\r\n"
        );
        let files = [("DISC", source.as_bytes()), ("A.DAT", b"kept\r\n"), ("B.DAT", b"1")];
        let image = altered(&files, b"A       DAT", |entry| entry[9] |= 0x80);
        let screen = Run::source(image).finish().ok().screen;
        assert!(screen.contains(shown) && screen.ends_with("kept\n"), "{screen}");
    }
}

#[test]
fn a_system_file_is_not_listed_but_loads() {
    let files: [(&str, &[u8]); 2] =
        [("DISC", b"10 CAT:RUN \"x\"\r\n"), ("X.BAS", b"10 PRINT 42\r\n")];
    let image = altered(&files, b"X       BAS", |entry| entry[10] |= 0x80);
    let screen = Run::source(image).finish().ok().screen;
    assert!(!screen.contains("BAS") && screen.ends_with(" 42\n"), "{screen}");
}

#[test]
fn a_name_with_a_dot_is_listed_and_loads() {
    let files: [(&str, &[u8]); 2] =
        [("DISC", b"10 CAT:RUN \"v1.1.bas\"\r\n"), ("V1X1.BAS", b"10 PRINT 42\r\n")];
    let screen =
        Run::source(altered(&files, b"V1X1    BAS", |entry| entry[3] = b'.')).finish().screen;
    assert!(screen.contains("V1.1    .BAS") && screen.ends_with(" 42\n"), "{screen}");
}

#[test]
fn a_tokenised_program_needs_no_header() {
    let program = printing("bare");
    for bytes in
        [&program[..], &program[..program.len() - 2], &[&program[..], &[0x1A; 99]].concat()]
    {
        assert_eq!(Run::source(bytes).finish().ok().screen, "bare\n");
    }
    let beside = Run::source("10 RUN \"two\"").file("two.bas", program);
    assert_eq!(beside.finish().ok().screen, "bare\n");
}

#[test]
fn what_cannot_be_run_is_called_by_its_name() {
    for (start, name) in [
        (&b"MV - SNA"[..], "snapshot"),
        (b"RIFF\0\0\0\0AMS!", "Plus cartridge"),
        (b"7z\xBC\xAF\x27\x1C", "7-Zip"),
    ] {
        Run::source([start, &[0; 300]].concat()).finish().fails(2, name);
    }
}

#[test]
fn a_name_is_found_however_its_accents_are_encoded() {
    for (asked, stored) in [("caf\u{E9}", "cafe\u{301}"), ("CAFE\u{301}", "caf\u{E9}")] {
        let sandbox = Sandbox::new();
        sandbox.write("game/main.bas", format!("INCLUDE \"{asked}.bas\""));
        sandbox.write(&format!("game/{stored}.bas"), "PRINT 42");
        sandbox.cpc16("pack game -o game.png").ok();
        for game in ["game", "game.png"] {
            let run = sandbox.cpc16(&format!("run {game} --headless --screen-text -"));
            assert_eq!(run.ok().stdout, " 42\n");
        }
    }
}
