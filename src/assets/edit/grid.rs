//! A rectangle of pixels or map cells, and the changes that apply to a whole one.

use std::collections::VecDeque;

use super::shape::{Point, Region};

/// A pixel or a map cell, as it is written: one character, or two in a wide map.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Cell([u8; 2]);

impl Cell {
    pub const EMPTY: Self = Self([b'.', 0]);
    /// Stands for text that can be no cell at all.
    pub const UNREADABLE: Self = Self([0, 0]);

    pub fn parse(key: &str) -> Self {
        let is_allowed = |byte: &u8| byte.is_ascii_graphic() && *byte != b'\'';
        match *key.as_bytes() {
            [b'.', b'.'] => Self::EMPTY,
            [only] if is_allowed(&only) => Self([only, 0]),
            [first, second] if [first, second].iter().all(is_allowed) => Self([first, second]),
            _ => Self::UNREADABLE,
        }
    }

    /// Transparent for anything past the 16 colours.
    pub fn of_colour(colour: u8) -> Self {
        b"0123456789ABCDEF".get(usize::from(colour)).map_or(Self::EMPTY, |&digit| Self([digit, 0]))
    }

    pub fn colour(self) -> Option<u8> {
        let [digit, 0] = self.0 else { return None };
        char::from(digit).to_digit(16).map(|colour| colour as u8)
    }

    /// Its text, where each cell has `key_length` characters.
    pub fn spell(self, key_length: usize) -> String {
        let filler = if self == Self::EMPTY { '.' } else { '?' };
        let character = |&byte: &u8| if byte == 0 { filler } else { char::from(byte) };
        self.0.iter().take(key_length).map(character).collect()
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Grid {
    width: usize,
    height: usize,
    cells: Vec<Cell>,
}

impl Grid {
    pub fn empty(width: usize, height: usize) -> Self {
        Self { width, height, cells: vec![Cell::EMPTY; width * height] }
    }

    pub fn from_fn(width: usize, height: usize, cell: impl FnMut(Point) -> Cell) -> Self {
        Self { width, height, cells: Region::sized(width, height).points().map(cell).collect() }
    }

    /// Short rows are filled out with empty cells, and long ones cut.
    pub fn from_rows(width: usize, rows: &[Vec<Cell>]) -> Self {
        let cell = |at: Point| rows[at.y as usize].get(at.x as usize).copied();
        Self::from_fn(width, rows.len(), |at| cell(at).unwrap_or(Cell::EMPTY))
    }

    pub fn width(&self) -> usize {
        self.width
    }

    pub fn height(&self) -> usize {
        self.height
    }

    pub fn bounds(&self) -> Region {
        Region::sized(self.width, self.height)
    }

    pub fn cells(&self) -> &[Cell] {
        &self.cells
    }

    pub fn row(&self, y: usize) -> &[Cell] {
        &self.cells[y * self.width..][..self.width]
    }

    fn index(&self, at: Point) -> Option<usize> {
        self.bounds().contains(at).then(|| at.y as usize * self.width + at.x as usize)
    }

    /// Everything outside is empty.
    pub fn get(&self, at: Point) -> Cell {
        self.index(at).map_or(Cell::EMPTY, |index| self.cells[index])
    }

    pub fn set(&mut self, at: Point, cell: Cell) {
        if let Some(index) = self.index(at) {
            self.cells[index] = cell;
        }
    }

    pub fn cut(&self, region: Region) -> Self {
        Self::from_fn(region.width(), region.height(), |at| self.get(region.min + at))
    }

    pub fn resized(&self, width: usize, height: usize) -> Self {
        self.cut(Region::sized(width, height))
    }

    pub fn clear(&mut self, region: Region) {
        region.points().for_each(|at| self.set(at, Cell::EMPTY));
    }

    /// Lays `top` over it. What is under an empty cell shows through.
    pub fn overlay(&mut self, corner: Point, top: &Self) {
        for at in top.bounds().points().filter(|&at| top.get(at) != Cell::EMPTY) {
            self.set(corner + at, top.get(at));
        }
    }

    pub fn transformed(&self, transform: Transform) -> Self {
        let last = self.bounds().max;
        let (width, height) = (self.width, self.height);
        match transform {
            Transform::Mirror => {
                Self::from_fn(width, height, |at| self.get(Point::new(last.x - at.x, at.y)))
            }
            Transform::Invert => {
                Self::from_fn(width, height, |at| self.get(Point::new(at.x, last.y - at.y)))
            }
            Transform::Turn => {
                Self::from_fn(height, width, |at| self.get(Point::new(at.y, last.y - at.x)))
            }
        }
    }

    /// The cells like the one at `start` that can be reached from it without leaving `within`.
    pub fn connected(&self, start: Point, within: Region) -> Vec<Point> {
        let wanted = self.get(start);
        let mut seen = vec![false; self.cells.len()];
        let (mut found, mut waiting) = (Vec::new(), VecDeque::from([start]));
        while let Some(at) = waiting.pop_front() {
            let Some(index) = self.index(at).filter(|_| within.contains(at)) else { continue };
            if self.cells[index] == wanted && !std::mem::replace(&mut seen[index], true) {
                found.push(at);
                waiting
                    .extend([(1, 0), (-1, 0), (0, 1), (0, -1)].map(|(x, y)| at + Point { x, y }));
            }
        }
        found
    }

    /// Each row as it is written.
    pub fn lines(&self, key_length: usize) -> impl Iterator<Item = String> {
        (0..self.height).map(move |y| spell(self.row(y), key_length))
    }
}

pub fn spell(cells: &[Cell], key_length: usize) -> String {
    cells.iter().map(|cell| cell.spell(key_length)).collect()
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Transform {
    /// Left for right.
    Mirror,
    /// Top for bottom.
    Invert,
    /// A quarter turn clockwise.
    Turn,
}
