//! Changes sprites, maps and tunes in their text, and prints new ones.
//!
//! Invariants:
//! - The text is the only document. A change is some splices, which touch just the bytes that they
//!   must, so comments and layout stay as they were written.
//! - Any text can be read. What cannot be changed safely is refused, with the reason.

pub mod grid;
pub mod map;
pub mod picture;
pub mod print;
pub mod row;
pub mod shape;
pub mod splice;
pub mod sprite;
pub mod tune;

use std::fmt;
use std::ops::Range;

use super::notation::{Excerpt, NotationError};
use super::quota::LONGEST_SIDE;

/// The most pixels of a sprite, in all its frames, and cells of a map, that can be edited.
pub const MOST_PIXELS: usize = 1 << 21;
const MOST_CELLS: usize = 1 << 20;

/// A block in the text of its file.
#[derive(Clone, Copy)]
pub struct BlockText<'a> {
    pub file: &'a str,
    pub name: Excerpt<'a>,
    pub options: Excerpt<'a>,
    pub body: Excerpt<'a>,
}

impl<'a> BlockText<'a> {
    pub fn new(file: &'a str, [name, options, body]: [Range<usize>; 3]) -> Self {
        let excerpt = |range: Range<usize>| Excerpt { start: range.start, text: &file[range] };
        Self { file, name: excerpt(name), options: excerpt(options), body: excerpt(body) }
    }

    /// The indent of a line inside it.
    fn inner_indent(self) -> String {
        match self.body.lines().find(|line| !line.text.is_empty()) {
            Some(line) => splice::indent_at(self.file, line.start).into(),
            None => format!("{}  ", splice::indent_at(self.file, self.name.start)),
        }
    }

    /// Where the line after the opening one starts.
    fn second_line(self) -> usize {
        splice::line_at(self.file, self.name.start).end
    }
}

/// Why a change was not made.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum BlockError {
    /// The block has this mistake, or the change would give it one.
    Mistake(NotationError),
    Misshapen,
    NotASize,
    BadSize {
        most: usize,
    },
    NotAColour(String),
    OnlyFrame,
    NotInLegend(String),
    NotAKey {
        length: usize,
    },
    KeyTaken(String),
    LegendFull,
    TileInUse(String),
    BorrowedTile(String),
    ColourNotInPicture,
    TooManyNotes,
    OutOfRange,
    UnwritableLength,
    InRepeat,
    NoRepeat,
    NothingToJoin,
    BadInstrumentName,
}

impl From<NotationError> for BlockError {
    fn from(error: NotationError) -> Self {
        Self::Mistake(error)
    }
}

impl fmt::Display for BlockError {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Mistake(error) => f.write_str(&error.message),
            Self::Misshapen => f.write_str("its rows do not line up; mend its text first"),
            Self::BadSize { most } => {
                write!(f, "a side may be 1 to {LONGEST_SIDE}, with {most} cells in all")
            }
            Self::NotASize => f.write_str("write the width and the height, as in 16x8"),
            Self::NotAColour(key) => write!(f, "`{key}` is not a colour: type 0-9, A-F or `.`"),
            Self::OnlyFrame => f.write_str("a sprite needs one frame"),
            Self::NotInLegend(key) => write!(f, "`{key}` is not in the map's legend"),
            Self::NotAKey { length: 1 } => f.write_str("a key is one letter, digit or sign"),
            Self::NotAKey { .. } => f.write_str("this map's keys are two letters, digits or signs"),
            Self::KeyTaken(key) => write!(f, "`{key}` is in the legend already"),
            Self::LegendFull => f.write_str("the legend has no key left"),
            Self::TileInUse(key) => write!(f, "`{key}` is still used in a map"),
            Self::BorrowedTile(key) => write!(f, "`{key}` is in another map's legend"),
            Self::ColourNotInPicture => {
                f.write_str("the PNG's options cannot give that; turn the sprite into text first")
            }
            Self::TooManyNotes => f.write_str("that is too many notes for the piano roll"),
            Self::OutOfRange => f.write_str("notes go from octave 0 to octave 8"),
            Self::UnwritableLength => f.write_str("that would leave a length that has no name"),
            Self::InRepeat => f.write_str("that is inside a repeat; unroll it first"),
            Self::BadInstrumentName => f.write_str("give it a new name, of letters, digits and _"),
            Self::NoRepeat => f.write_str("there is no repeat at the cursor"),
            Self::NothingToJoin => f.write_str("there is no note just before this one"),
        }
    }
}

impl std::error::Error for BlockError {}

pub fn check_sprite_size(width: usize, height: usize, frames: usize) -> Result<(), BlockError> {
    check_size(width, height, frames, MOST_PIXELS)
}

pub fn check_map_size(width: usize, height: usize) -> Result<(), BlockError> {
    check_size(width, height, 1, MOST_CELLS)
}

/// For `count` grids of one size.
fn check_size(width: usize, height: usize, count: usize, most: usize) -> Result<(), BlockError> {
    let is_side = |side| (1..=LONGEST_SIDE).contains(&side);
    let fits = is_side(width) && is_side(height) && count <= most / (width * height);
    if fits { Ok(()) } else { Err(BlockError::BadSize { most }) }
}
