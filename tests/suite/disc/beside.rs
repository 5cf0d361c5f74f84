//! Which files beside a listing it gets, and how they read.

use crate::support::Run;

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
        .file("p.bas", b"Part two\r\n10 PRINT\r\n  \x93two\x94\r\nRUN\r\n");
    assert_eq!(setup.finish().ok().screen, "Part two\ntwo\n");
}
