//! Zips, and lists of discs and tapes.

use std::sync::LazyLock;

use super::Target;
use crate::cartridge::archive::{Archive, Files};
use crate::fuzz::{play, repair, samples};

pub const TARGET: Target = Target {
    samples: || vec![samples::fixture("listings.zip"), LIST.into()],
    generated: Vec::new,
    cases: 700,
    try_it,
};

const LIST: &str = "#EXTM3U\n#COMMAND:RUN\"DISC\na.dsk|One\nc.cdt\nb.zip\n";

static LISTED: LazyLock<Files> = LazyLock::new(|| {
    [("a.dsk", "standard.dsk"), ("b.zip", "listings.zip"), ("c.cdt", "tape.cdt")]
        .map(|(name, fixture)| (name.into(), samples::fixture(fixture).into()))
        .into()
});

fn try_it(bytes: &[u8]) {
    let mut archive = Archive::of_one_file("game.m3u", &repair::zip(bytes));
    archive.files.extend(LISTED.clone());
    play::archive(&archive, 4);
}

#[test]
fn a_repair_gives_the_right_checksums() {
    let zip = samples::fixture("listings.zip");
    let mut damaged = zip.clone();
    damaged[memchr::memmem::find(&zip, b"PK\x01\x02").unwrap() + 16] ^= 1;
    assert_eq!(repair::zip(&damaged), zip);
}
