//! A cartridge's sprites and tile maps.
//!
//! Cloning is cheap: pixels are shared for good, and a map's cells until one of them changes.

mod collision;
mod map;
mod sprite;

use std::sync::Arc;

pub use collision::{Placed, Touch};
pub use map::{EMPTY, Map, Tile, TileSet};
pub use sprite::{CLEAR, Orientation, Pose, Recolouring, Sprite};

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
