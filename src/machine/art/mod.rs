//! A cartridge's sprites and tile maps.
//!
//! Cloning is cheap: pixels are shared for good, and a map's cells until one of them changes.

mod collision;
mod map;
mod options;
mod sheet;
mod sprite;

use std::sync::Arc;

pub use collision::{Placed, Touch};
pub use map::{Map, TileSet};
pub use sheet::Sheet;
pub use sprite::{CLEAR, Orientation, Pose, Recolouring, Sprite};

use super::notation::{Excerpt, Mistake};

/// The longest side of a sprite, a sheet or a map.
const LONGEST_SIDE: usize = 4096;

#[derive(Clone)]
pub enum Piece {
    Sprite(Sprite),
    Map(Map),
}

/// The pieces by asset index. A tune leaves a gap.
#[derive(Clone, Default)]
pub struct Art {
    pieces: Arc<Vec<Option<Piece>>>,
}

impl Art {
    /// Takes new art. A map whose text is as it was keeps what the program has done to it.
    pub fn replace(&mut self, mut pieces: Vec<Option<Piece>>) {
        for (new, old) in pieces.iter_mut().zip(self.pieces.iter()) {
            if let (Some(Piece::Map(new)), Some(Piece::Map(old))) = (new, old) {
                new.inherit(old);
            }
        }
        self.pieces = Arc::new(pieces);
    }

    /// The most bytes that a snapshot may not share with the next: the maps that have changed.
    pub fn footprint(&self) -> usize {
        (0..self.pieces.len()).filter_map(|index| self.map(index)).map(Map::footprint).sum()
    }

    #[inline]
    pub fn sprite(&self, index: usize) -> Option<&Sprite> {
        match self.pieces.get(index)? {
            Some(Piece::Sprite(sprite)) => Some(sprite),
            _ => None,
        }
    }

    pub fn map(&self, index: usize) -> Option<&Map> {
        match self.pieces.get(index)? {
            Some(Piece::Map(map)) => Some(map),
            _ => None,
        }
    }

    pub fn map_mut(&mut self, index: usize) -> Option<&mut Map> {
        match Arc::make_mut(&mut self.pieces).get_mut(index)? {
            Some(Piece::Map(map)) => Some(map),
            _ => None,
        }
    }
}

/// What is left of the pixels and map cells that one cartridge may have.
pub struct Allowance(usize);

impl Default for Allowance {
    fn default() -> Self {
        Self(16 << 20)
    }
}

impl Allowance {
    fn take(&mut self, amount: usize, place: Excerpt) -> Result<(), Mistake> {
        let help = "sprites, PNG files and maps may come to 16,777,216 pixels and cells in all";
        let left = self.0.checked_sub(amount);
        self.0 = left.ok_or_else(|| place.mistake("the cartridge has too much art", help))?;
        Ok(())
    }
}
