//! Damages a file in the ways that are likely to reach a parser's corners.

use rand::RngExt;
use rand::seq::IndexedRandom;

use super::Rng;

/// Repeats of repeats would otherwise fill the memory.
const LARGEST: usize = 256 << 10;

#[rustfmt::skip]
const AWKWARD: &[&str] = &[
    "", "0", "1", "-1", "255", "256", "32767", "-32768", "65535", "65536", "4294967296", "1E38", "1E308", "1E-320",
    "9223372036854775807", "-9223372036854775807", "99999999999999999999999", "&", "&FFFF", ".", "\"", "\"\"", "'", "(", ")",
    "()", "[", "]", ",", ";", ":", "#", "$", "%", "=", "\n", "\r", "\t", "\0", "\x1b[2J", "é", "\u{201c}", "\u{a0}", "😀", "../",
    "{", "}", "$\"", "@", "($)", "(%)", "[]", " +\n", "IF(", " AS SUB",
];

/// `bytes` with a few changes, some of them borrowed from the samples.
pub fn damaged(bytes: &[u8], samples: &[Vec<u8>], rng: &mut Rng) -> Vec<u8> {
    if bytes.contains(&0) && rng.random_ratio(4, 5) {
        corrupted(bytes.into(), rng)
    } else {
        mangled(bytes.into(), samples, rng)
    }
}

fn mangled(mut bytes: Vec<u8>, samples: &[Vec<u8>], rng: &mut Rng) -> Vec<u8> {
    for _ in 0..[1, 1, 2, 3, 8].choose(rng).copied().unwrap() {
        let other = samples.choose(rng).unwrap();
        let place = piece(&bytes, rng);
        let replacement = match rng.random_range(0..10) {
            0..3 => AWKWARD.choose(rng).unwrap().as_bytes().to_vec(),
            3..7 => other[piece(other, rng)].to_vec(),
            7 => bytes[place.clone()].repeat([2, 3, 20, 300].choose(rng).copied().unwrap()),
            8 if rng.random_ratio(1, 4) => {
                bytes.truncate(place.start);
                continue;
            }
            _ => place.clone().map(|_| rng.random()).collect(),
        };
        bytes.splice(place, replacement);
        bytes.truncate(LARGEST);
    }
    bytes
}

/// Changes some bytes where they stand, for formats that are full of offsets.
fn corrupted(mut bytes: Vec<u8>, rng: &mut Rng) -> Vec<u8> {
    for _ in 0..rng.random_range(1..6) {
        // Headers matter most. They come first, but a zip's come last.
        let reach = bytes.len().min(64 << rng.random_range(0..12));
        let depth = rng.random_range(0..reach);
        let at = if rng.random_ratio(1, 4) { bytes.len() - 1 - depth } else { depth };
        bytes[at] = [0, 1, 0x7F, 0x80, 0xFF, bytes[at] ^ 1, rng.random(), rng.random()]
            .choose(rng)
            .copied()
            .unwrap();
    }
    bytes
}

/// A byte, a word or a line.
fn piece(bytes: &[u8], rng: &mut Rng) -> std::ops::Range<usize> {
    let at = rng.random_range(0..=bytes.len());
    let is_edge: fn(&u8) -> bool = match rng.random_range(0..6) {
        0 => return at..at,
        1 => return at..bytes.len().min(at + 1),
        2 => |byte| *byte == b'\n',
        _ => |byte| !byte.is_ascii_alphanumeric(),
    };
    let start = bytes[..at].iter().rposition(is_edge).map_or(0, |edge| edge + 1);
    start..at + bytes[at..].iter().position(is_edge).unwrap_or(bytes.len() - at)
}
