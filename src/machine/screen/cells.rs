//! The screen as character cells of 8 by 8 pixels: drawing, reading, clearing and scrolling them.
//!
//! A cell's row of eight pens is handled as one word, with the leftmost in the top byte.
//! Columns and rows count from 0, and callers keep them on the screen.

use super::font::Glyph;
use super::{Mode, ROWS, Screen};

/// A 1 in each byte, so that multiplying by a pen gives a row of it.
const EACH_PIXEL: u64 = 0x0101_0101_0101_0101;

/// For each row of a glyph, a word with a full byte for each bit that is set.
static STENCILS: [u64; 256] = {
    let mut stencils = [0; 256];
    let mut bits = 1;
    while bits < 256 {
        stencils[bits] = (stencils[bits >> 1] << 8) | ((bits as u64 & 1) * 0xff);
        bits += 1;
    }
    stencils
};

/// A rectangle of cells.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Area {
    pub left: usize,
    pub top: usize,
    pub width: usize,
    pub height: usize,
}

impl Area {
    pub const fn whole(mode: Mode) -> Self {
        Self { left: 0, top: 0, width: mode.columns(), height: ROWS }
    }

    pub const fn cells(self) -> usize {
        self.width * self.height
    }
}

/// The way that the contents of a window move when it scrolls.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Roll {
    Up,
    Down,
}

/// A cell with two pens at most.
pub struct TwoTone {
    /// The pen of the top left pixel.
    pub corner: u8,
    /// The same as `corner` if the cell is plain.
    pub other: u8,
    /// The pixels that differ from the corner.
    pub shape: Glyph,
}

impl Screen {
    /// With no paper, the glyph's background is left as it is.
    pub fn draw_glyph(
        &mut self,
        (column, row): (usize, usize),
        glyph: Glyph,
        pen: u8,
        paper: Option<u8>,
    ) {
        let columns = self.mode.columns();
        self.layout.mark_rows(row..row + 1);
        let (words, _) = self.pixels.as_chunks_mut::<8>();
        for (line, bits) in glyph.into_iter().enumerate() {
            let word = &mut words[(row * 8 + line) * columns + column];
            let behind = paper.map_or(u64::from_be_bytes(*word), row_of);
            let stencil = STENCILS[usize::from(bits)];
            *word = (row_of(pen) & stencil | behind & !stencil).to_be_bytes();
        }
    }

    /// The pixels of a cell that are not in this pen.
    pub fn shape_against(&self, cell: (usize, usize), pen: u8) -> Glyph {
        self.words(cell).map(|word| nonzero_bytes(word ^ row_of(pen)))
    }

    pub fn two_tone(&self, cell: (usize, usize)) -> Option<TwoTone> {
        let words = self.words(cell);
        let corner = words[0].to_be_bytes()[0];
        if words == [row_of(corner); 8] {
            return Some(TwoTone { corner, other: corner, shape: [0; 8] });
        }
        let differences = words.map(|word| word ^ row_of(corner));
        // With only two pens, every difference that is not zero is the same.
        let all = differences.iter().fold(0, |all, word| all | word);
        let difference = all.to_be_bytes().iter().fold(0, |all, byte| all | byte);
        let shape = differences.map(nonzero_bytes);
        let expected = shape.map(|bits| STENCILS[usize::from(bits)] & row_of(difference));
        (differences == expected).then_some(TwoTone { corner, other: corner ^ difference, shape })
    }

    fn words(&self, (column, row): (usize, usize)) -> [u64; 8] {
        let columns = self.mode.columns();
        let (words, _) = self.pixels.as_chunks::<8>();
        std::array::from_fn(|line| u64::from_be_bytes(words[(row * 8 + line) * columns + column]))
    }

    /// Swaps two pens in a cell, as a CPC does to show its cursor.
    pub fn invert_cell(&mut self, (column, row): (usize, usize), pen: u8, paper: u8) {
        for line in self.lines_mut(Area { left: column, top: row, width: 1, height: 1 }) {
            line.iter_mut().for_each(|pixel| *pixel ^= pen ^ paper);
        }
    }

    pub fn fill_cells(&mut self, area: Area, pen: u8) {
        if area == Area::whole(self.mode) {
            self.pixels_mut().fill(pen);
        } else {
            self.lines_mut(area).for_each(|line| line.fill(pen));
        }
    }

    fn lines_mut(&mut self, area: Area) -> impl Iterator<Item = &mut [u8]> {
        self.layout.mark_rows(area.top..area.top + area.height);
        let lines = self.pixels.chunks_exact_mut(self.mode.width());
        let across = area.left * 8..(area.left + area.width) * 8;
        lines.skip(area.top * 8).take(area.height * 8).map(move |line| &mut line[across.clone()])
    }

    /// Scrolls an area by one row, and fills the row that comes into view.
    pub fn roll(&mut self, area: Area, roll: Roll, paper: u8) {
        if area == Area::whole(self.mode) && self.mode != Mode::Three {
            self.roll_memory(roll);
        }
        self.roll_contents(area, roll, paper);
    }

    /// The same, by copying, even if the area is the whole screen.
    pub fn roll_contents(&mut self, area: Area, roll: Roll, paper: u8) {
        let bottom = area.top + area.height - 1;
        let fresh_row = match roll {
            Roll::Up => {
                (area.top..bottom).for_each(|row| self.copy_row(area, row + 1, row));
                bottom
            }
            Roll::Down => {
                (area.top..bottom).rev().for_each(|row| self.copy_row(area, row, row + 1));
                area.top
            }
        };
        self.fill_cells(Area { top: fresh_row, height: 1, ..area }, paper);
    }

    fn copy_row(&mut self, area: Area, from: usize, to: usize) {
        let width = self.width();
        self.layout.mark_rows(to..to + 1);
        for line in 0..8 {
            let start = |row: usize| (row * 8 + line) * width + area.left * 8;
            self.pixels.copy_within(start(from)..start(from) + area.width * 8, start(to));
        }
    }
}

fn row_of(pen: u8) -> u64 {
    EACH_PIXEL * u64::from(pen)
}

/// A bit for each byte that is not zero.
fn nonzero_bytes(word: u64) -> u8 {
    const LOW_SEVEN: u64 = EACH_PIXEL * 0x7f;
    /// Multiplying by this gathers the lowest bit of each byte in the top byte.
    const GATHER: u64 = 0x0102_0408_1020_4080;
    let ones = (((word & LOW_SEVEN) + LOW_SEVEN) | word) >> 7 & EACH_PIXEL;
    ones.wrapping_mul(GATHER).to_be_bytes()[0]
}
