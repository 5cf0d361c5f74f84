//! Cassettes, links and the archive inside both.
//!
//! An input that is neither a picture nor a link is an archive's fields, before they are sealed.

use miniz_oxide::{deflate, inflate};

use super::Target;
use crate::cartridge::archive::Archive;
use crate::cartridge::seal::Format;
use crate::cartridge::{MAIN, text};
use crate::fuzz::{Inputs, play, samples};
use crate::share::{cassette, link};

pub const TARGET: Target = Target { samples: packed, generated: Vec::new, cases: 3000, try_it };

const ARCHIVE: Format = Format { kind: "cartridge", version: 1 };

fn packed() -> Inputs {
    let mut small = Archive::of_one_file(MAIN, b"INCLUDE \"a/b.bas\" : INCLUDE \"lib/grid.bas\"");
    small.files.insert("a/b.bas".into(), b"PRINT 1"[..].into());
    small.library.insert("lib/grid.bas".into(), b"PRINT 2"[..].into());
    let forms = |archive: Archive| {
        [
            cassette::write(&image::RgbImage::new(16, 16), &archive).unwrap(),
            link::fragment(&archive).unwrap().into_bytes(),
            inflate::decompress_to_vec(ARCHIVE.unseal(&archive.to_bytes()).unwrap()).unwrap(),
        ]
    };
    [small, cassette::read(&samples::fixture("cassette-1.png")).unwrap()].map(forms).concat()
}

fn unpacked(bytes: &[u8]) -> Option<Archive> {
    if cassette::is_picture(bytes) {
        let is_passed_over = cassette::is_other_picture(std::io::Cursor::new(bytes));
        return cassette::read(bytes).ok().inspect(|_| assert!(!is_passed_over));
    }
    match link::read(&text::decode(bytes)) {
        Some(linked) => linked.ok(),
        None => Archive::from_bytes(&ARCHIVE.seal(&deflate::compress_to_vec(bytes, 0))).ok(),
    }
}

fn try_it(bytes: &[u8]) {
    let Some(archive) = unpacked(bytes) else { return };
    let stays_inside =
        |path: &String| !path.starts_with('/') && path.split('/').all(|it| it != "..");
    assert!(archive.files.keys().all(stays_inside));
    if let Ok(fragment) = link::fragment(&archive) {
        assert_eq!(link::read(&fragment).unwrap().unwrap(), archive);
    }
    play::archive(&archive, 1);
}
