//! The fonts of `TEXT`: their shapes and measures, and how text is broken into lines.

mod captions;
mod small;
mod wrap;

use std::sync::Arc;

pub use captions::{Caption, Captions};

use super::art::{Art, Orientation, Pose, Sprite};
use super::screen::font::Glyph;
use super::text::Symbols;
use crate::charset::Letter;

pub const LINE_FEED: u8 = b'\n';

#[derive(Clone, Default)]
pub enum Font {
    /// That of the text screen.
    #[default]
    Usual,
    Small,
    /// A frame for each character.
    Sprite {
        index: usize,
        /// By code.
        frames: Arc<[Option<u8>; 256]>,
    },
}

impl Font {
    /// The frames stand for `characters` in order, or else for the codes from the space on.
    pub fn of_sprite(index: usize, characters: Option<&[u8]>) -> Self {
        let mut frames = std::array::from_fn(|code| (code as u8).checked_sub(b' '));
        if let Some(characters) = characters {
            frames = [None; 256];
            for (frame, &code) in (0..=u8::MAX).zip(characters) {
                frames[usize::from(code)].get_or_insert(frame);
            }
        }
        Self::Sprite { index, frames: frames.into() }
    }

    /// The asset index of the sprite that it is drawn from.
    pub fn sprite(&self) -> Option<usize> {
        if let Self::Sprite { index, .. } = self { Some(*index) } else { None }
    }
}

/// What text is drawn in.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Ink {
    Colour(u8),
    /// The colours that a sprite's frames have.
    Own,
}

pub enum Shape<'a> {
    Blank,
    Bits(Glyph),
    Frame(Pose<'a>),
}

/// A font, joined to the glyphs or the sprite that it draws with.
pub enum Typeface<'a> {
    Usual(&'a Symbols),
    Small(&'a Symbols),
    Sprite(&'a Sprite, &'a [Option<u8>; 256]),
}

impl<'a> Typeface<'a> {
    pub fn new(font: &'a Font, symbols: &'a Symbols, art: &'a Art) -> Self {
        match font {
            Font::Usual => Self::Usual(symbols),
            Font::Small => Self::Small(symbols),
            Font::Sprite { index, frames } => {
                art.sprite(*index).map_or(Self::Usual(symbols), |it| Self::Sprite(it, frames))
            }
        }
    }

    /// From the top of one line to the top of the next.
    pub fn height(&self) -> usize {
        match self {
            Self::Usual(_) => 8,
            Self::Small(_) => small::HEIGHT,
            Self::Sprite(sprite, _) => sprite.height,
        }
    }

    /// The width of every character, if they have one.
    fn pitch(&self) -> Option<usize> {
        match self {
            Self::Usual(_) => Some(8),
            Self::Small(_) => None,
            Self::Sprite(sprite, _) => Some(sprite.width),
        }
    }

    /// From the left of this character to the left of the next.
    #[inline]
    pub fn advance(&self, code: u8) -> usize {
        match self {
            Self::Usual(_) => 8,
            Self::Small(symbols) => small::glyph(symbols, code).1.into(),
            Self::Sprite(sprite, _) => sprite.width,
        }
    }

    #[inline]
    pub fn shape(&self, code: u8) -> Shape<'a> {
        match *self {
            Self::Usual(symbols) => Shape::Bits(symbols.glyph(code)),
            Self::Small(symbols) => Shape::Bits(small::glyph(symbols, code).0),
            Self::Sprite(sprite, frames) => frame_for(code, sprite, frames),
        }
    }

    /// Of one line.
    pub fn width(&self, line: &[u8]) -> u64 {
        match self.pitch() {
            Some(pitch) => line.len() as u64 * pitch as u64,
            None => line.iter().map(|&code| self.advance(code) as u64).sum(),
        }
    }

    /// How many of a line's first characters fit in `room`, and their width.
    pub fn fitting(&self, line: &[u8], room: u64) -> (usize, u64) {
        if let Some(pitch) = self.pitch().map(|pitch| pitch as u64) {
            let count = (room / pitch).min(line.len() as u64);
            return (count as usize, count * pitch);
        }
        let ends = line.iter().scan(0, |width, &code| {
            *width += self.advance(code) as u64;
            Some(*width)
        });
        (1..).zip(ends).take_while(|&(_, width)| width <= room).last().unwrap_or((0, 0))
    }
}

fn frame_for<'a>(code: u8, sprite: &'a Sprite, frames: &[Option<u8>; 256]) -> Shape<'a> {
    let frame_of =
        |code: u8| frames[usize::from(code)].filter(|&frame| usize::from(frame) < sprite.frames);
    // A font of capitals alone serves for small letters too.
    let accented = Letter::at(code).filter(|it| it.character().is_lowercase());
    let capital =
        accented.and_then(Letter::other_case).map_or(code.to_ascii_uppercase(), Letter::code);
    let frame = frame_of(code).or_else(|| frame_of(capital));
    let pose = |frame: u8| sprite.pose(frame.into(), Orientation::default());
    frame.map_or(Shape::Blank, |frame| Shape::Frame(pose(frame)))
}
