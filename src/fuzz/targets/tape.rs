//! Tape images, and the files on them.

use super::Target;
use crate::fuzz::{play, repair, samples};

pub const TARGET: Target = Target {
    samples: || vec![samples::fixture("tape.cdt")],
    generated: Vec::new,
    cases: 500,
    try_it,
};

fn try_it(bytes: &[u8]) {
    play::file(bytes, 4);
    let repaired = repair::tape(bytes);
    if repaired != bytes {
        play::file(&repaired, 4);
    }
}

#[test]
fn a_repair_gets_past_the_checksums() {
    let mut tape = samples::fixture("tape.cdt");
    let name = memchr::memmem::find(&tape, b"FIRST").unwrap();
    assert_eq!(repair::tape(&tape), tape);
    tape[name] = b'W';
    let mut archive =
        crate::cartridge::archive::Archive::of_one_file("a.cdt", &repair::tape(&tape));
    archive.start = Some("wirst".into());
    assert_eq!(archive.open(crate::cartridge::Origin::Memory).err(), None);
}
