//! Whether sprites and maps touch. These tests look at the art, never at the screen.

use super::{Art, CLEAR, Map, Pose, TileSet};
use crate::machine::geometry::{Area, Point, Rect};

/// The answer, and how many pixels and cells it could depend on.
pub struct Touch {
    pub touching: bool,
    pub extent: usize,
}

#[derive(Clone, Copy)]
pub struct Placed<'a> {
    pub pose: Pose<'a>,
    pub corner: Point,
}

impl Placed<'_> {
    fn bounds(self) -> Rect {
        Rect::sized(self.corner, self.pose.width, self.pose.height)
    }

    /// Whether both have a coloured pixel at the same place.
    pub fn touches(self, other: Placed) -> Touch {
        let theirs = other.bounds().seen_from(self.corner);
        let shared = theirs.within(Area::sized(self.pose.width, self.pose.height));
        let touching = shared.cells().any(|(x, y)| {
            let there = Point { x: x as i128, y: y as i128 } - theirs.corner;
            self.pose.pixel(x, y) != CLEAR
                && other.pose.pixel(there.x as usize, there.y as usize) != CLEAR
        });
        Touch { touching, extent: shared.size() }
    }
}

impl Map {
    /// Whether a box lies on any cell that holds one of `tiles`.
    pub fn touches_box(&self, rect: Rect, tiles: &TileSet) -> Touch {
        let cells = self.cells_under(rect);
        let touching = cells.cells().any(|(column, row)| tiles.has(self.get(column, row)));
        Touch { touching, extent: cells.size() }
    }

    /// Whether a sprite touches a coloured pixel of any of `tiles`, as the map's frame 0 draws them.
    pub fn touches_sprite(&self, art: &Art, sprite: Placed, tiles: &TileSet) -> Touch {
        let cells = self.cells_under(sprite.bounds());
        let touching = cells.cells().any(|(column, row)| {
            let pose = self.pose(art, column, row, 0).filter(|_| tiles.has(self.get(column, row)));
            let corner = self.corner_of(column, row);
            pose.is_some_and(|pose| sprite.touches(Placed { pose, corner }).touching)
        });
        Touch { touching, extent: sprite.pose.width * sprite.pose.height + 8 * cells.size() }
    }
}
