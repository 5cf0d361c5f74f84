use rand::rngs::Xoshiro256PlusPlus as Rng;
use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};

use super::{Document, Splice};
use crate::cartridge::text::{characters, decode, encode_like};

fn spliced(bytes: &[u8], range: std::ops::Range<usize>, text: &str) -> Vec<u8> {
    Document::new(bytes.into()).spliced(&[Splice { range, text: text.into() }]).unwrap()
}

#[test]
fn a_splice_keeps_the_encoding_the_line_ends_and_the_odd_characters_around_it() {
    assert_eq!(spliced(b"a\r\nb\nc\r", 2..3, "x\ny"), b"a\r\nx\r\ny\nc\r");
    assert_eq!(spliced(b"' caf\xE9\n", 0..0, "é"), b"\xE9' caf\xE9\n");
    assert_eq!(spliced(b"\xFF\xFEa\0\n\0", 1..1, "b"), b"\xFF\xFEa\0b\0\n\0");
    assert_eq!(spliced("“a”…\u{200B}b".as_bytes(), 1..2, "z"), "“z”…\u{200B}b".as_bytes());
    assert_eq!(spliced("a…b".as_bytes(), 2..3, "-"), b"a.-.b");
}

#[test]
fn a_character_that_the_encoding_lacks_makes_the_file_utf_8() {
    assert_eq!(spliced(b"caf\xE9", 0..0, "♥"), "♥café".as_bytes());
}

#[test]
fn a_splice_changes_just_its_own_text_and_no_other_line() {
    let pieces = ["ab", "c", " ", "\n", "\r\n", "\r", "é", "…", "\u{A0}", "\u{200B}", "’", "🚀"];
    let models: [&[u8]; 4] = [b"", b"\xEF\xBB\xBF", b"\xFF\xFE", b"\xFE\xFF"];
    for seed in 0..3000 {
        let rng = &mut Rng::seed_from_u64(seed);
        let middle: String = (0..8).map(|_| *pieces.choose(rng).unwrap()).collect();
        let bytes = encode_like(models.choose(rng).unwrap(), &format!("…\r\nx{middle}x\r’\n"));
        let mut text = decode(&bytes);
        let mut ends =
            [0; 2].map(|_| text.floor_char_boundary(rng.random_range(5..text.len() - 3)));
        ends.sort();
        let new = *["", "q", "\n", "é\nq"].choose(rng).unwrap();
        let result = spliced(&bytes, ends[0]..ends[1], new);
        text.replace_range(ends[0]..ends[1], new);
        assert_eq!(decode(&result), text, "seed {seed}");
        let written = characters(&result);
        assert!(written.starts_with("…\r\nx") && written.ends_with("x\r’\n"), "seed {seed}");
        assert_eq!(result[..4], bytes[..4], "seed {seed}");
    }
}
