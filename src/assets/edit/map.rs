//! A map's text: its legend and its cells, and the splices that change them.

use std::fmt;

use super::grid::{Cell, Grid, Transform};
use super::print::legend_line;
use super::row::{Spelling, without_empty_end};
use super::shape::Point;
use super::splice::{Splice, delete_code, insert_below, insert_lines};
use super::{BlockError, BlockText, check_map_size};
use crate::assets::map::{self, Lines};
use crate::assets::notation::Excerpt;
use crate::assets::options;
use crate::machine::art::Orientation;

/// What a map with no rows and no `SIZE` is shown as.
const USUAL_SIZE: (usize, usize) = (20, 12);

/// What a key of the legend stands for.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Meaning {
    /// A marker, which is not drawn.
    None,
    /// Without a frame, it animates.
    Sprite { name: String, frame: Option<usize>, orientation: Orientation },
}

impl Meaning {
    fn read(line: Excerpt) -> Option<Self> {
        let Some(look) = map::read_look(line).ok()? else { return Some(Self::None) };
        let frame = look.frame.map(|frame| frame.text.parse()).transpose().ok()?;
        let name = look.sprite.text.to_ascii_lowercase();
        Some(Self::Sprite { name, frame, orientation: look.orientation })
    }
}

impl fmt::Display for Meaning {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let Self::Sprite { name, frame, orientation } = self else { return f.write_str("NONE") };
        f.write_str(name)?;
        if let Some(frame) = frame {
            write!(f, " {frame}")?;
        }
        let flip = u8::from(orientation.mirrored) + 2 * u8::from(orientation.inverted);
        for (option, value) in [("FLIP", flip), ("TURNS", orientation.quarter_turns)] {
            if value > 0 {
                write!(f, " {option} {value}")?;
            }
        }
        Ok(())
    }
}

/// A frame as it is seen that way round.
pub fn oriented(frame: &Grid, orientation: Orientation) -> Grid {
    let flips =
        [(orientation.mirrored, Transform::Mirror), (orientation.inverted, Transform::Invert)];
    let flips = flips.into_iter().filter_map(|(is_set, flip)| is_set.then_some(flip));
    let turns = std::iter::repeat_n(Transform::Turn, orientation.quarter_turns.into());
    flips.chain(turns).fold(frame.clone(), |grid, transform| grid.transformed(transform))
}

pub struct MapText<'a> {
    block: BlockText<'a>,
    lines: Lines<'a>,
    /// The values of `SIZE` and `TILE`.
    options: [Option<Excerpt<'a>>; 2],
}

impl<'a> MapText<'a> {
    pub fn read(block: BlockText<'a>) -> Self {
        let options = options::read(block.options, ["SIZE", "TILE"], "").unwrap_or_default();
        Self { block, lines: Lines::of(block.body), options }
    }

    /// Its own keys as they are written, each with its meaning if that can be read.
    pub fn legend(&self) -> impl Iterator<Item = (&'a str, Option<Meaning>)> {
        self.lines.entries.iter().map(|&line| (key_of(line), Meaning::read(line)))
    }

    /// The names on its `LEGEND` lines, in lower case.
    pub fn lenders(&self) -> Vec<String> {
        let names = self.lines.loans.iter().flat_map(|line| line.words().skip(1));
        names.map(|name| name.text.to_ascii_lowercase()).collect()
    }

    pub fn tile_size(&self) -> Option<(usize, usize)> {
        options::size(self.options[1]?).ok()
    }

    fn stated_size(&self) -> Option<(usize, usize)> {
        options::size(self.options[0]?).ok()
    }

    pub fn cells(&self, key_length: usize) -> Result<Grid, BlockError> {
        let spelling = Spelling::Keys { length: key_length };
        let columns = |row: &Excerpt| row.text.chars().count().div_ceil(key_length);
        let written = self.lines.rows.first().map(|first| (columns(first), self.lines.rows.len()));
        let (width, height) = self.stated_size().or(written).unwrap_or(USUAL_SIZE);
        check_map_size(width, height)?;
        let row = |y| spelling.read(self.lines.rows.get(y).map_or("", |row: &Excerpt| row.text));
        Ok(Grid::from_rows(width, &(0..height).map(row).collect::<Vec<_>>()))
    }

    /// The cell that is written at a byte of the file.
    pub fn place_of(&self, offset: usize, key_length: usize) -> Option<Point> {
        Spelling::Keys { length: key_length }.place_of(self.lines.rows.iter().copied(), offset)
    }

    /// Changes the cells that differ, and the size if that does.
    pub fn redraw(&self, cells: &Grid, key_length: usize) -> Result<Vec<Splice>, BlockError> {
        let (width, height) = (cells.width(), cells.height());
        check_map_size(width, height)?;
        let old = self.cells(key_length)?;
        if old == *cells {
            return Ok(Vec::new());
        }
        let spelling = Spelling::Keys { length: key_length };
        let size = self.options[0].filter(|_| self.stated_size().is_some());
        let is_resized = old.bounds() != cells.bounds();
        let mut splices = Vec::new();
        if let Some(size) = size.filter(|_| is_resized) {
            splices
                .push(Splice::replace(size.start..size.end().start, format!("{width}x{height}")));
        }
        for (y, &row) in self.lines.rows.iter().enumerate() {
            if y >= height {
                let extra = row.start..row.end().start;
                splices.extend(is_resized.then(|| delete_code(self.block.file, extra)));
            } else if is_resized && size.is_none() {
                splices.extend(spelling.refit(row, cells.row(y)));
            } else if is_resized || old.row(y) != cells.row(y) {
                splices.extend(spelling.repaint(row, cells.row(y)));
                splices.extend(spelling.truncate(row, width).filter(|_| is_resized));
            }
        }
        // With a SIZE, what is empty at the right and the bottom need not be written.
        let needed = |y| match size {
            Some(_) => without_empty_end(cells.row(y)).len(),
            None => width,
        };
        let rows = (0..height).rposition(|y| needed(y) > 0).map_or(0, |last| last + 1);
        let added = (self.lines.rows.len()..rows).map(|y| &cells.row(y)[..needed(y).max(1)]);
        let added = added.map(|row| spelling.write(row));
        splices.push(match self.lines.rows.last() {
            Some(last) => insert_below(self.block.file, last.start, added),
            None => self.insert_at(self.block.body.end().start, added),
        });
        splices.retain(|splice| !splice.range.is_empty() || !splice.text.is_empty());
        Ok(splices)
    }

    /// Gives a key a meaning, on the line that it has or on a new one.
    pub fn define(&self, key: Cell, key_length: usize, meaning: &Meaning) -> Splice {
        let line = legend_line(key, key_length, meaning);
        match (self.entry(key), self.lines.entries.last().or(self.lines.loans.last())) {
            (Some(old), _) => Splice::replace(old.start..old.end().start, line),
            (None, Some(last)) => insert_below(self.block.file, last.start, [line]),
            (None, None) => self.insert_at(self.block.second_line(), [line]),
        }
    }

    /// `None` if the key is not the map's own.
    pub fn undefine(&self, key: Cell) -> Option<Splice> {
        self.entry(key).map(|line| delete_code(self.block.file, line.start..line.end().start))
    }

    fn entry(&self, key: Cell) -> Option<Excerpt<'a>> {
        self.lines.entries.iter().copied().find(|&line| Cell::parse(key_of(line)) == key)
    }

    fn insert_at(&self, at: usize, lines: impl IntoIterator<Item = String>) -> Splice {
        let at = at.max(self.block.second_line());
        insert_lines(self.block.file, at, &self.block.inner_indent(), lines)
    }
}

fn key_of(entry: Excerpt<'_>) -> &str {
    entry.words().next().map_or("", |key| key.text)
}

/// Every key of one length, those that are easiest to read and to type first.
pub fn all_keys(key_length: usize) -> impl Iterator<Item = Cell> {
    const CHARACTERS: &str = "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789\
        #@$%&*+-=~^!?/\\|<>()[]{}:;,_`\"";
    let characters = || (0..CHARACTERS.len()).map(|at| &CHARACTERS[at..=at]);
    let firsts = characters().take(if key_length == 1 { 1 } else { usize::MAX });
    firsts.flat_map(move |first| {
        characters().map(move |last| Cell::parse(&[&first[..key_length - 1], last].concat()))
    })
}
