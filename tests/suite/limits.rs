//! Files of hostile shapes get a short, clear refusal within 1 GiB of memory.
//!
//! The limits of the language itself are tested in `language`, and those of saves in `saves`.
#![cfg(target_os = "linux")]

use base64::Engine;
use base64::prelude::BASE64_STANDARD as BASE64;

use crate::support::{Run, Sandbox, program};

const LONGEST_SOURCE: usize = 4 << 20;

/// Runs `cpc16` with 1 GiB of address space, and checks that what it says is short.
pub fn capped(sandbox: &Sandbox, arguments: &str) -> Run {
    let mut command = sandbox.command("sh");
    command.args(["-c", &format!("ulimit -v 1048576 && exec \"$0\" {arguments}")]).arg(program());
    let run = Run::from(command.output().unwrap());
    assert!(run.stderr.len() < 16_000, "{} bytes of messages", run.stderr.len());
    run
}

fn check(source: &str) -> Run {
    capped(Sandbox::new().write("main.bas", source), "check main.bas")
}

/// The longest source that has this start, and then one piece over and over.
fn filled(start: &str, piece: &str) -> String {
    start.to_owned() + &piece.repeat((LONGEST_SOURCE - start.len()) / piece.len())
}

#[test]
fn the_longest_source_is_refused_briefly_in_every_shape() {
    for (start, piece, refusal) in [
        ("", ")\n", "main.bas:1:1"),
        ("a = ", "(", "nested more than 200 deep"),
        ("b = ", "a", "nothing assigns"),
        ("PRINT ", ",", "more than 1600000 statements and arguments"),
        ("10 ", "a=1:", "Memory full"),
        ("10 a ", "55", "Memory full"),
        ("10 a=", "5 ", "Memory full"),
    ] {
        check(&filled(start, piece)).fails(1, refusal);
    }
}

#[test]
fn statements_and_arguments_are_counted_over_all_the_files() {
    let sandbox = Sandbox::new();
    sandbox.write("more.bas", format!("PRINT {}", ";".repeat(400_000)));
    // Each item counts twice, and four statements make up the rest.
    let main = format!("INCLUDE \"more.bas\"\nPRINT {}\nCLS", ";".repeat(399_998));
    capped(sandbox.write("main.bas", &main), "check main.bas").ok();
    capped(sandbox.write("main.bas", main + "\nCLS"), "check main.bas").fails(1, "more.bas:1:");
}

#[test]
fn each_of_very_many_mistakes_on_one_line_of_a_listing_has_its_own_place() {
    let run = check(&filled("10 ", "WHILE 0:")[..24_003]).fails(1, "main.bas:1:4");
    assert!(run.stderr.contains("main.bas:1:12"), "{}", run.stderr);
}

#[test]
fn mistakes_among_very_many_names_are_reported_without_a_search_for_each() {
    let source: String = (0..50_000).map(|n| format!("v{n} = 1\n")).collect();
    let source = source + &(0..500).map(|n| format!("PRINT w{n}\n")).collect::<String>();
    let run = check(&source).fails(1, "nothing assigns `w0`");
    assert!(!run.stderr.contains("did you mean"), "{}", run.stderr);
}

#[test]
fn a_picture_that_claims_to_be_huge_is_not_decoded() {
    let chunk = |kind: &[u8], data: &[u8]| {
        let body = [kind, data].concat();
        [&(data.len() as u32).to_be_bytes()[..], &body, &crc32fast::hash(&body).to_be_bytes()]
            .concat()
    };
    let side = 100_000_u32.to_be_bytes();
    let header = chunk(b"IHDR", &[&side[..], &side, &[8, 2, 0, 0, 0]].concat());
    let png = [b"\x89PNG\r\n\x1a\n".into(), header, chunk(b"IDAT", b""), chunk(b"IEND", b"")];
    let sandbox = Sandbox::new();
    sandbox.write("huge.png", png.concat()).write("main.bas", "SPRITE a FROM \"huge.png\"");
    capped(&sandbox, "huge.png --headless").fails(2, "too large");
    capped(&sandbox, "check main.bas").fails(1, "100000x100000");
}

#[test]
fn what_is_not_an_ordinary_file_cannot_hold_the_console_up() {
    let sandbox = Sandbox::new();
    assert!(sandbox.command("mkfifo").arg("pipe").status().unwrap().success());
    sandbox.write("main.bas", "INCLUDE \"pipe\"");
    capped(&sandbox, "pipe --headless").fails(2, "nothing is writing to it");
    capped(&sandbox, "check main.bas").fails(1, "not an ordinary file");
    capped(&sandbox, "/dev/zero --headless").fails(2, "larger than the limit");
    let piped = capped(&sandbox, "/dev/stdin --headless <<END\nPRINT #8, \"piped\"\nEND");
    assert_eq!(piped.ok().stdout, "piped\n");
}

#[test]
fn a_scripts_line_of_endless_words_is_refused() {
    let sandbox = Sandbox::new();
    sandbox.write("main.bas", "").write("script.txt", "a ".repeat(30 << 20));
    capped(&sandbox, "main.bas --headless --input script.txt").fails(2, "script.txt:1:1");
}

#[test]
fn long_file_names_cannot_make_a_long_message() {
    let name = vec!["n".repeat(200); 15].join("/");
    let routines: String = (0..40).map(|n| format!("SUB s{n}\ns{}\nEND SUB\n", n + 1)).collect();
    let sandbox = Sandbox::new();
    sandbox.write(&name, routines + "SUB s40\nASSERT 0, \"deep\"\nEND SUB");
    sandbox.write("main.bas", format!("INCLUDE \"{name}\"\ns0"));
    capped(&sandbox, "main.bas --headless").fails(1, "deep");
}

/// Links and cassettes hold the same archive as a recording does.
#[test]
fn an_archive_that_unpacks_to_too_much_is_refused_by_its_limit() {
    let field = |text: &str| [&(text.len() as u32).to_le_bytes(), text.as_bytes()].concat();
    let file = |number| [field("own"), field(&format!("{number}.bas")), field("")].concat();
    let files = |count| [field("0.bas"), field(""), (0..count).flat_map(file).collect()].concat();
    let play = |fields: Vec<u8>| {
        let mut sealed = b"cpc16 cartridge 1\n".to_vec();
        sealed.extend(miniz_oxide::deflate::compress_to_vec(&fields, 1));
        sealed.extend(crc32fast::hash(&sealed).to_le_bytes());
        let recording = format!("recording 2\ncartridge a b {}\nplay\n", BASE64.encode(sealed));
        capped(Sandbox::new().write("run.txt", recording), "run.txt --headless")
    };
    play(files(2000)).ok();
    play(files(2001)).fails(2, "limit of 2000 files and 16 MiB");
    play(vec![0; 20 << 20]).fails(2, "limit of 2000 files and 16 MiB");
}
