//! The small proportional font, read from the text art in `small.txt`.

use std::collections::BTreeMap;
use std::sync::LazyLock;

use crate::machine::screen::font::Glyph;
use crate::machine::text::Symbols;

/// A row for accents, five for capitals, and one for tails.
pub const HEIGHT: usize = 7;

/// A glyph, and its width with the blank column that follows it.
type Letter = (Glyph, u8);

struct SmallFont {
    ascii: [Option<Letter>; 128],
    others: BTreeMap<char, Letter>,
}

static FONT: LazyLock<SmallFont> = LazyLock::new(|| parse(include_str!("small.txt")));

/// A character that the small font lacks has its usual glyph.
#[inline]
pub fn glyph(symbols: &Symbols, code: u8) -> Letter {
    let own = match FONT.ascii.get(usize::from(code)) {
        Some(letter) => *letter,
        None => FONT.others.get(&symbols.charset().decode(code)).copied(),
    };
    own.filter(|_| !symbols.is_redefined(code)).unwrap_or_else(|| (symbols.glyph(code), 8))
}

/// After its title, the art is bands of glyphs side by side, each under its character.
fn parse(art: &str) -> SmallFont {
    let mut font = SmallFont { ascii: [None; 128], others: BTreeMap::new() };
    font.ascii[usize::from(b' ')] = Some(([0; 8], 3));
    let lines: Vec<_> = art.lines().skip(1).filter(|line| !line.is_empty()).collect();
    for band in lines.chunks(1 + HEIGHT) {
        for (place, character) in band[0].chars().filter(|it| *it != ' ').enumerate() {
            let (mut glyph, mut width) = ([0; 8], 0);
            for (bits, line) in glyph.iter_mut().zip(&band[1..]) {
                let row = line.split_whitespace().nth(place).unwrap_or_default();
                *bits = row.bytes().rev().fold(0, |bits, it| bits >> 1 | u8::from(it == b'#') << 7);
                width = row.len() as u8 + 1;
            }
            match font.ascii.get_mut(character as usize) {
                Some(letter) => *letter = Some((glyph, width)),
                None => drop(font.others.insert(character, (glyph, width))),
            }
        }
    }
    font
}
