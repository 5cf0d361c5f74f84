//! Which files beside a listing it gets, and how they read.

use crate::support::{Run, Sandbox};

#[test]
fn data_from_an_editor_reads_as_it_looks() {
    let utf_16 = "\u{FEFF}a\r\n£\r\n".encode_utf16().flat_map(u16::to_le_bytes).collect();
    let texts = ["a\n£\n", "a\r\n£\r\n", "\u{FEFF}a\r\n£"].map(Vec::from);
    for text in texts.into_iter().chain([utf_16]) {
        let setup = Run::source("10 OPENIN \"d\":INPUT #9,a$,b$:PRINT a$;b$").file("d", text);
        assert_eq!(setup.finish().ok().screen, "a{163}\n");
    }
}

#[test]
fn a_text_is_tidied_when_it_is_loaded_but_not_when_it_is_read() {
    let setup = Run::source("10 OPENIN \"p.bas\":LINE INPUT #9,a$:PRINT a$:RUN \"p\"")
        .file("p.bas", b"Part two\r\n10 PRINT\r\n  \x93two\x94\r\n20 END\r\nRUN\r\n");
    assert_eq!(setup.finish().ok().screen, "Part two\ntwo\n");
}

/// The names on the disc of a program that has this statement, with these files beside it.
fn gathered(statement: &str, names: &str) -> String {
    let setup = Run::source(format!("10 MODE 2:|DIR:END\n20 {statement}"));
    let setup = names.split(',').fold(setup, |setup, name| setup.file(name, "7\n"));
    let screen = setup.finish().ok().screen;
    let is_listed = |name: &&str| {
        let (stem, extension) = name.split_once('.').unwrap_or((name, ""));
        screen.contains(format!("{stem:8}.{extension}").to_uppercase().trim_end())
    };
    names.split(',').filter(is_listed).collect::<Vec<_>>().join(",")
}

#[test]
fn a_name_that_is_worked_out_finds_its_file_and_no_documents() {
    let folder = "level1,level 2,levels-hard,level.3,level4.pdf,l5,lists,id_rsa,tax.txt";
    for (statement, expected) in [
        ("OPENIN \"level\"+n$", "level1,level 2,levels-hard,level.3"),
        ("LOAD \"!l\"+n$", "l5"),
        ("INPUT f$:OPENIN f$", "level1,l5,lists"),
        ("CHAIN MERGE \"a:\"+f$", "level1,l5,lists"),
        ("PRINT \"level\":CHAIN MERGE \"other\":RUN 10", ""),
    ] {
        assert_eq!(gathered(statement, folder), expected, "{statement}");
    }
}

#[test]
fn a_file_too_large_for_the_disc_is_not_packed() {
    let sandbox = Sandbox::new();
    sandbox.write("a.bas", "10 INPUT f$:OPENIN f$").write("small", "1").write("big", [1; 200_000]);
    sandbox.cpc16("pack a.bas -o a.png").ok();
    sandbox.cpc16("unpack a.png -o out").ok();
    assert!(sandbox.path("out/small").exists() && !sandbox.path("out/big").exists());
}
