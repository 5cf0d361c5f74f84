//! Draws the shell over a picture, and remembers its text as 25 rows of 40 characters.

use std::fmt::Write;
use std::ops::Range;

use crate::charset;
use crate::machine::screen::{Area, Picture, ROWS, font};

pub const COLUMNS: usize = 40;

/// In a recording, fills a row that shows the game's own text.
const UNPAINTED: u8 = 0;

/// The CPC's colour numbers.
pub mod ink {
    pub const BLACK: u8 = 0;
    pub const BLUE: u8 = 1;
    pub const BRIGHT_BLUE: u8 = 2;
    pub const BRIGHT_RED: u8 = 6;
    pub const SKY: u8 = 11;
    pub const GREY: u8 = 13;
    pub const ORANGE: u8 = 15;
    pub const GREEN: u8 = 18;
    pub const CYAN: u8 = 20;
    pub const YELLOW: u8 = 24;
    pub const WHITE: u8 = 26;
}

/// A column of characters, and a line of pixels: rows of text are easier to read spaced out.
pub type Spot = (usize, usize);

/// Evenly spaced rows of text.
#[derive(Clone, Copy)]
pub struct Rows {
    /// In pixels.
    pub top: usize,
    pub pitch: usize,
}

impl Rows {
    pub fn y(self, index: usize) -> usize {
        self.top + index * self.pitch
    }

    /// The row that is nearest to a line of pixels, unless that is above them all.
    pub fn index_at(self, y: usize) -> Option<usize> {
        Some((y + (self.pitch - 8) / 2).checked_sub(self.top)? / self.pitch)
    }
}

#[derive(Clone)]
pub struct Painter {
    picture: Picture,
    /// The characters of the rows that have been painted on.
    rows: [Option<[u8; COLUMNS]>; ROWS],
}

impl Painter {
    pub fn new(beneath: Option<Picture>) -> Self {
        Self { picture: beneath.unwrap_or_else(|| plain_picture(ink::BLUE)), rows: [None; ROWS] }
    }

    pub fn into_picture(self) -> Picture {
        self.picture
    }

    /// The border, the text and the pixels, as a recording holds them.
    pub fn to_bytes(&self) -> Vec<u8> {
        let text = self.rows.iter().flat_map(|row| row.unwrap_or([UNPAINTED; COLUMNS]));
        [self.picture.border].into_iter().chain(text).chain(self.picture.pixels.clone()).collect()
    }

    pub fn from_bytes(bytes: &[u8]) -> Option<Self> {
        let (&border, rest) = bytes.split_first()?;
        let (text, pixels) = rest.split_at_checked(ROWS * COLUMNS)?;
        let are_colours = pixels.iter().chain([&border]).all(|&it| it < Picture::COLOURS);
        let row = |index| Some(text.as_chunks().0[index]).filter(|it| *it != [UNPAINTED; COLUMNS]);
        (are_colours && pixels.len() == Picture::WIDTH * Picture::HEIGHT).then(|| Self {
            picture: Picture { pixels: pixels.into(), border },
            rows: std::array::from_fn(row),
        })
    }

    /// Screen text, with the painted rows in place of those of `beneath`.
    pub fn text_over(&self, beneath: &str) -> String {
        let mut lines = beneath.lines();
        let mut text = String::new();
        for (row, hidden) in self.rows.iter().map(|row| (row, lines.next())) {
            let line = row.as_ref().map_or_else(|| hidden.unwrap_or_default().into(), spell);
            text += line.trim_end();
            text.push('\n');
        }
        text.truncate(text.trim_end().len());
        if text.is_empty() { text } else { text + "\n" }
    }

    /// Pushes all that is there into the background, text included.
    pub fn dim(&mut self) {
        let dimmed: [u8; 27] =
            std::array::from_fn(|colour| colour_of(levels(colour as u8).map(|level| level / 2)));
        let Picture { pixels, border } = &mut self.picture;
        pixels.iter_mut().chain([border]).for_each(|colour| *colour = dimmed[usize::from(*colour)]);
        self.rows = [Some([b' '; COLUMNS]); ROWS];
    }

    /// Fills pixels of the 320 by 200 screen.
    pub fn fill(&mut self, across: Range<usize>, down: Range<usize>, colour: u8) {
        let across = (2 * across.start).min(Picture::WIDTH)..(2 * across.end).min(Picture::WIDTH);
        for line in
            self.picture.pixels.chunks_exact_mut(Picture::WIDTH).take(down.end).skip(down.start)
        {
            line[across.clone()].fill(colour);
        }
    }

    /// Covers some cells, with an edge round the outside.
    pub fn panel(&mut self, area: Area, paper: u8, edge: u8) {
        let (left, top) = (area.left * 8, area.top * 8);
        let (right, bottom) = (left + area.width * 8, top + area.height * 8);
        for (margin, colour) in [(3, ink::BLACK), (2, edge), (1, paper)] {
            self.fill(
                left.saturating_sub(margin)..right + margin,
                top.saturating_sub(margin)..bottom + margin,
                colour,
            );
        }
        self.rows[area.top..area.top + area.height].fill(Some([b' '; COLUMNS]));
    }

    /// The bar that marks an entry of a list, a little taller than its row.
    pub fn bar(&mut self, columns: Range<usize>, y: usize, colour: u8) {
        self.fill(columns.start * 8 - 2..columns.end * 8, y - 1..y + 9, colour);
    }

    pub fn text(&mut self, (left, y): Spot, text: &str, colour: u8) {
        for (column, character) in (left..COLUMNS).zip(text.chars()) {
            let code = encode(character);
            self.glyph((column * 8, y), code, 1, [colour; 8]);
            self.rows[(y + 3) / 8].get_or_insert([b' '; COLUMNS])[column] = code;
        }
    }

    pub fn centred(&mut self, y: usize, text: &str, colour: u8) {
        self.text((COLUMNS.saturating_sub(text.chars().count()) / 2, y), text, colour);
    }

    /// Controls and what they do, centred.
    pub fn hints(&mut self, y: usize, hints: &[(&str, &str)]) {
        let width: usize = hints.iter().map(|(key, purpose)| key.len() + purpose.len() + 3).sum();
        let mut column = (COLUMNS + 2 - width) / 2;
        for (key, purpose) in hints {
            self.text((column, y), key, ink::CYAN);
            self.text((column + key.len() + 1, y), purpose, ink::SKY);
            column += key.len() + purpose.len() + 3;
        }
    }

    /// Large letters at a pixel, with a colour for each of their lines.
    pub fn heading(&mut self, (x, y): (usize, usize), text: &str, size: usize, colours: [u8; 8]) {
        for (index, code) in text.bytes().enumerate() {
            self.glyph((x + index * 8 * size, y), code, size, colours);
            self.rows[y / 8].get_or_insert([b' '; COLUMNS])[x / 8 + index] = code;
        }
    }

    /// A glyph at a pixel, as decoration: it is not part of the text.
    pub fn glyph(&mut self, (x, y): (usize, usize), code: u8, size: usize, colours: [u8; 8]) {
        for (column, line) in font::dots(code) {
            let (x, y) = (x + column * size, y + line * size);
            self.fill(x..x + size, y..y + size, colours[line]);
        }
    }

    /// The console's three slanting stripes, with their bottom left corner under `x`.
    pub fn stripes(&mut self, x: usize, down: Range<usize>, width: usize) {
        for y in down.clone() {
            for (index, colour) in [ink::BRIGHT_RED, ink::GREEN, ink::SKY].into_iter().enumerate() {
                let left = x + (down.end - 1 - y) / 2 + index * (width + width / 3);
                self.fill(left..left + width, y..y + 1, colour);
            }
        }
    }

    /// Another picture at half size, with its corner at a pixel.
    pub fn miniature(&mut self, (x, y): (usize, usize), picture: &Picture) {
        for (line, pair) in picture.pixels.chunks_exact(2 * Picture::WIDTH).enumerate() {
            let (upper, lower) = pair.split_at(Picture::WIDTH);
            let target = &mut self.picture.pixels[(y + line) * Picture::WIDTH + 2 * x..];
            for (index, pixel) in target[..Picture::WIDTH / 2].iter_mut().enumerate() {
                *pixel = BLENDS[usize::from(upper[2 * index])][usize::from(lower[2 * index])];
            }
        }
    }
}

pub fn plain_picture(colour: u8) -> Picture {
    Picture { pixels: vec![colour; Picture::WIDTH * Picture::HEIGHT], border: colour }
}

/// The colour half way between each two.
static BLENDS: [[u8; 27]; 27] = {
    let mut blends = [[0; 27]; 27];
    let mut pair = 0;
    while pair < 27 * 27 {
        let ([g1, r1, b1], [g2, r2, b2]) = (levels((pair / 27) as u8), levels((pair % 27) as u8));
        blends[pair / 27][pair % 27] =
            colour_of([(g1 + g2).div_ceil(2), (r1 + r2).div_ceil(2), (b1 + b2).div_ceil(2)]);
        pair += 1;
    }
    blends
};

/// Green, red and blue, each 0 to 2.
const fn levels(colour: u8) -> [u8; 3] {
    [colour / 9, colour / 3 % 3, colour % 3]
}

const fn colour_of([green, red, blue]: [u8; 3]) -> u8 {
    9 * green + 3 * red + blue
}

fn encode(character: char) -> u8 {
    charset::encode(character).filter(|&code| code >= b' ').unwrap_or(b'?')
}

fn spell(row: &[u8; COLUMNS]) -> String {
    row.iter().fold(String::new(), |mut line, &code| {
        match code {
            b' '..=b'~' => line.push(code.into()),
            _ => _ = write!(line, "{{{code:03}}}"),
        }
        line
    })
}
