//! The built-in font, read from the text art in `font.txt` as the crate is compiled.

use crate::charset::{self, Letter};

/// Eight rows from the top, each with its leftmost pixel in bit 7.
pub type Glyph = [u8; 8];

pub static FONT: [Glyph; 256] = parse(include_bytes!("font.txt"));

/// In whole bands.
static LETTERS: [Glyph; Letter::COUNT.next_multiple_of(8)] = parse(include_bytes!("letters.txt"));

pub fn letter(letter: Letter) -> Glyph {
    LETTERS[letter.index()]
}

/// The glyph of any character that the console can show, accented letters among them.
pub fn glyph_for(character: char) -> Option<Glyph> {
    charset::encode(character).map(glyph).or_else(|| Letter::of(character).map(letter))
}

pub fn glyph(code: u8) -> Glyph {
    FONT[usize::from(code)]
}

/// The inked pixels of a glyph, as column and row.
pub fn dots(code: u8) -> impl Iterator<Item = (usize, usize)> {
    dots_of(glyph(code))
}

pub fn dots_of(rows: Glyph) -> impl Iterator<Item = (usize, usize)> {
    (0..64).map(|at| (at % 8, at / 8)).filter(move |&(x, y)| rows[y] << x & 0x80 != 0)
}

/// The art is bands of eight glyphs side by side. Only `#` and `.` count, so captions have neither.
const fn parse<const N: usize>(mut art: &[u8]) -> [Glyph; N] {
    let mut font = [[0; 8]; N];
    let mut pixels = 0;
    while let [character, rest @ ..] = art {
        if matches!(character, b'#' | b'.') {
            let (band, row, place) = (pixels / 512, pixels / 64 % 8, pixels / 8 % 8);
            let bits = &mut font[band * 8 + place][row];
            *bits = *bits << 1 | (*character == b'#') as u8;
            pixels += 1;
        }
        art = rest;
    }
    assert!(pixels == N * 64, "the art must hold whole bands of glyphs of 8 by 8 pixels");
    font
}
