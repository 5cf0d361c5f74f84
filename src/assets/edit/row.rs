//! One written row of pixels or map cells.

use std::ops::Range;

use super::grid::{Cell, spell};
use super::shape::Point;
use super::splice::Splice;
use crate::assets::notation::Excerpt;

/// How the rows of one block are written.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Spelling {
    /// Hex digits, which mean the same in either case.
    Pixels {
        lower_case: bool,
    },
    Keys {
        length: usize,
    },
}

impl Spelling {
    pub fn key_length(self) -> usize {
        match self {
            Self::Pixels { .. } => 1,
            Self::Keys { length } => length,
        }
    }

    /// The cells of a row, with the bytes of each.
    fn cells(self, row: &str) -> impl Iterator<Item = (Cell, Range<usize>)> {
        let mut start = 0;
        std::iter::from_fn(move || {
            let length: usize =
                row[start..].chars().take(self.key_length()).map(char::len_utf8).sum();
            let range = start..start + length;
            start = range.end;
            let cell = Cell::parse(&row[range.clone()]);
            let cell = match self {
                Self::Pixels { .. } => cell.colour().map_or(cell, Cell::of_colour),
                Self::Keys { .. } => cell,
            };
            (length > 0).then_some((cell, range))
        })
    }

    /// The cell of some rows that is written at a byte of the file.
    pub fn place_of<'a>(
        self,
        rows: impl Iterator<Item = Excerpt<'a>>,
        offset: usize,
    ) -> Option<Point> {
        let (y, row) =
            (0..).zip(rows).find(|(_, row)| (row.start..row.end().start).contains(&offset))?;
        Some(Point::new(((offset - row.start) / self.key_length()) as i32, y))
    }

    pub fn read(self, row: &str) -> Vec<Cell> {
        self.cells(row).map(|(cell, _)| cell).collect()
    }

    pub fn write(self, cells: &[Cell]) -> String {
        let text = spell(cells, self.key_length());
        if self == (Self::Pixels { lower_case: true }) { text.to_ascii_lowercase() } else { text }
    }

    /// Changes the cells of a row that differ from `wanted`. A short row grows only as it must.
    pub fn repaint(self, row: Excerpt, wanted: &[Cell]) -> Vec<Splice> {
        let (mut splices, mut written) = (Vec::new(), 0);
        for ((cell, range), &new) in self.cells(row.text).zip(wanted) {
            if cell != new {
                let range = row.start + range.start..row.start + range.end;
                match splices.last_mut() {
                    Some(Splice { range: run, text }) if run.end == range.start => {
                        run.end = range.end;
                        *text += &self.write(&[new]);
                    }
                    _ => splices.push(Splice::replace(range, self.write(&[new]))),
                }
            }
            written += 1;
        }
        let rest = without_empty_end(&wanted[written..]);
        if !rest.is_empty() {
            splices.push(Splice::insert(row.end().start, self.write(rest)));
        }
        splices
    }

    /// Like [`Self::repaint`], but the row ends up just as long as `wanted`.
    pub fn refit(self, row: Excerpt, wanted: &[Cell]) -> Vec<Splice> {
        let written = self.cells(row.text).count().min(wanted.len());
        let mut splices = self.repaint(row, &wanted[..written]);
        if written < wanted.len() {
            splices.push(Splice::insert(row.end().start, self.write(&wanted[written..])));
        }
        splices.extend(self.truncate(row, wanted.len()));
        splices
    }

    pub fn truncate(self, row: Excerpt, width: usize) -> Option<Splice> {
        let (_, first_spare) = self.cells(row.text).nth(width)?;
        Some(Splice::delete(row.start + first_spare.start..row.end().start))
    }
}

pub fn without_empty_end(cells: &[Cell]) -> &[Cell] {
    &cells[..cells.iter().rposition(|&cell| cell != Cell::EMPTY).map_or(0, |last| last + 1)]
}
