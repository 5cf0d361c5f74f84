//! A cartridge's sprites and tile maps.
//!
//! Cloning is cheap: a sprite's pixels and a map's cells are shared until one of them changes.

mod collision;
mod legend;
mod map;
mod sprite;

use std::sync::Arc;

pub use collision::{Placed, Touch};
pub use legend::{Legend, Look, Tile, TileSet};
pub use map::Map;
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
    /// Takes new art. Cells and pixels whose text is as it was keep what the program did to them.
    pub fn replace(&mut self, mut pieces: Vec<Option<Piece>>) {
        for pair in pieces.iter_mut().zip(self.pieces.iter()) {
            match pair {
                (Some(Piece::Map(new)), Some(Piece::Map(old))) => new.inherit(old),
                (Some(Piece::Sprite(new)), Some(Piece::Sprite(old))) => new.inherit(old),
                _ => {}
            }
        }
        self.pieces = Arc::new(pieces);
    }

    /// The most bytes that a snapshot may not share with the next: the pieces that have changed.
    pub fn footprint(&self) -> usize {
        let footprint = |piece: &Piece| match piece {
            Piece::Sprite(sprite) => sprite.footprint(),
            Piece::Map(map) => map.footprint(),
        };
        self.pieces.iter().flatten().map(footprint).sum()
    }

    #[inline]
    pub fn sprite(&self, index: usize) -> Option<&Sprite> {
        match self.pieces.get(index)? {
            Some(Piece::Sprite(sprite)) => Some(sprite),
            _ => None,
        }
    }

    pub fn sprite_mut(&mut self, index: usize) -> Option<&mut Sprite> {
        match Arc::make_mut(&mut self.pieces).get_mut(index)? {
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

    /// Whether drawing the piece `index` reads the sprite `sprite`.
    pub fn reads(&self, index: usize, sprite: usize) -> bool {
        index == sprite || self.map(index).is_some_and(|map| map.legend.shows(sprite))
    }
}
