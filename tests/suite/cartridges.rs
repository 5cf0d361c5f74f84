//! What a cartridge may be made of, and what it may not reach.

use crate::support::{Run, Sandbox, run};

const SOURCE_LIMIT: usize = 4 << 20;

/// The same text as each editor and web page might leave it.
fn dressings(text: &str) -> Vec<Vec<u8>> {
    let wide =
        |text: &str, order: fn(u16) -> [u8; 2]| text.encode_utf16().flat_map(order).collect();
    let mut quotes = ['“', '”'].into_iter().cycle();
    let curly: String =
        text.chars().map(|c| if c == '"' { quotes.next().unwrap() } else { c }).collect();
    let pasted = curly.replace(' ', "\u{A0}").replace('\'', "’");
    vec![
        text.replace('\n', "\r\n").into(),
        text.replace('\n', "\r").into(),
        format!("\u{FEFF}{}", text.trim_end()).into(),
        wide(&format!("\u{FEFF}{text}"), u16::to_le_bytes),
        wide(&format!("\u{FEFF}{text}"), u16::to_be_bytes),
        wide(text, u16::to_le_bytes),
        encoding_rs::WINDOWS_1252.encode(&pasted).0.into(),
        pasted.into(),
    ]
}

#[test]
fn every_dressing_of_a_text_means_the_same() {
    let sources = dressings("' a note\nINCLUDE \"more.bas\"\nPRINT \"A £\"\n");
    let includes = dressings("PRINT \"B\" ' first\n");
    let scripts = dressings("wait 1\nexpect \"A {163}\"\necho \"done\"\n");
    for ((source, include), script) in sources.into_iter().zip(includes).zip(scripts) {
        let setup = Run::cartridge("é é/main.bas").file("é é/main.bas", source);
        let setup = setup.file("é é/more.bas", include).file("s.txt", script);
        let run = setup.args(["--input", "s.txt"]).finish().ok();
        assert_eq!((&*run.screen, &*run.stdout), ("B\nA {163}\n", "done\n"));
    }
}

#[test]
fn paths_are_in_any_case_and_relative_to_their_file() {
    let setup = Run::cartridge("g").file("g/MAIN.BAS", "INCLUDE \"Parts/A.bas\"");
    let setup = setup.file("g/parts/a.bas", "INCLUDE \"../b.bas\"").file("g/b.bas", "PRINT 2");
    assert_eq!(setup.finish().ok().screen, " 2\n");
}

#[test]
fn no_include_leaves_the_folder() {
    let sandbox = Sandbox::new();
    sandbox.write("secret.bas", "PRINT #8, \"secret\"").write("g/main.bas", "");
    let absolute = sandbox.path("secret.bas").display().to_string();
    let mut paths = vec!["../secret.bas", "a/../../secret.bas", "..\\secret.bas", &absolute];
    #[cfg(unix)]
    for (target, link, path) in
        [("../secret.bas", "g/l.bas", "l.bas"), ("..", "g/up", "up/secret.bas")]
    {
        std::os::unix::fs::symlink(target, sandbox.path(link)).unwrap();
        paths.push(path);
    }
    for path in paths {
        sandbox.write("g/main.bas", format!("\nINCLUDE \"{path}\""));
        let run = sandbox.cpc16("g --headless").fails(1, "main.bas:2:").fails(1, "outside");
        assert_eq!(run.stdout, "");
    }
}

#[test]
fn a_missing_include_is_reported_where_it_is_named() {
    run("PRINT 1\nINCLUDE \"gone.bas\"").fails(1, "main.bas:2:").fails(1, "gone.bas");
}

#[test]
fn source_may_reach_its_limit_but_not_pass_it() {
    let padded =
        |start: &str, size: usize| format!("{start}\n'{}", "x".repeat(size - start.len() - 2));
    run(&padded("PRINT 1", SOURCE_LIMIT)).ok();
    run(&padded("PRINT 1", SOURCE_LIMIT + 1)).fails(2, "4 MiB");
    let setup = Run::source(padded("INCLUDE \"b.bas\"", SOURCE_LIMIT / 2));
    setup.file("b.bas", padded("", SOURCE_LIMIT / 2 + 1)).finish().fails(1, "4 MiB");
}

#[test]
fn a_newer_format_is_refused_by_name() {
    run("' cpc16: 1\nPRINT 1").ok();
    run("' cpc16: 7\nPRINT 1").fails(2, "version 7");
}

#[test]
fn other_files_are_refused() {
    Run::source(b"\x7fELF\x02\x01\0\0\0").finish().fails(2, "not a cartridge");
}

#[test]
fn a_path_comes_before_a_bundled_name() {
    assert!(Run::cartridge("examples/hello").finish().ok().screen.starts_with("Hello"));
    let run = Run::cartridge("examples/hello").file("examples/hello", "PRINT 1").finish();
    assert_eq!(run.screen, " 1\n");
}
