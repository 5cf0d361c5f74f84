//! The built-in font, read from the text art in `font.txt` as the crate is compiled.

/// Eight rows from the top, each with its leftmost pixel in bit 7.
pub type Glyph = [u8; 8];

pub static FONT: [Glyph; 256] = parse(include_bytes!("font.txt"));

pub fn glyph(code: u8) -> Glyph {
    FONT[usize::from(code)]
}

/// The inked pixels of a glyph, as column and row.
pub fn dots(code: u8) -> impl Iterator<Item = (usize, usize)> {
    let rows = glyph(code);
    (0..64).map(|at| (at % 8, at / 8)).filter(move |&(x, y)| rows[y] << x & 0x80 != 0)
}

/// The art is bands of eight glyphs side by side. Only `#` and `.` count, so captions have neither.
const fn parse(mut art: &[u8]) -> [Glyph; 256] {
    let mut font = [[0; 8]; 256];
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
    assert!(pixels == 256 * 64, "font.txt must hold 256 glyphs of 8 by 8 pixels");
    font
}
