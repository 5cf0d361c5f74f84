//! Tile maps: a grid of characters, and a legend that says how each is drawn.

use std::sync::Arc;

use super::{Orientation, Pose, Sprite};
use crate::machine::geometry::{Area, Point, Rect};

/// The cell with nothing in it.
pub const EMPTY: u8 = b'.';
#[derive(Clone)]
pub enum Tile {
    Unknown,
    Invisible,
    /// Without a frame of its own, it shows the one that the map is drawn with.
    Drawn(Arc<Sprite>, Option<i32>),
}

#[derive(Clone)]
pub struct Map {
    pub columns: usize,
    pub rows: usize,
    pub tile_width: usize,
    pub tile_height: usize,
    /// By character code.
    tiles: Arc<[Tile]>,
    cells: Arc<[u8]>,
    as_written: Arc<[u8]>,
}

impl Map {
    /// `tiles` is by character code, and knows every one of `cells`.
    pub fn new(
        columns: usize,
        cells: Vec<u8>,
        tiles: Vec<Tile>,
        tile_size: (usize, usize),
    ) -> Self {
        let (rows, (tile_width, tile_height)) = (cells.len() / columns, tile_size);
        let (tiles, cells) = (tiles.into(), Arc::<[u8]>::from(cells));
        Self { columns, rows, tile_width, tile_height, tiles, as_written: cells.clone(), cells }
    }

    pub fn tiles(&self) -> &[Tile] {
        &self.tiles
    }

    /// Takes over the changes made to `old`, if both were written alike.
    pub(super) fn inherit(&mut self, old: &Self) {
        if self.columns == old.columns && self.as_written == old.as_written {
            self.cells = old.cells.clone();
        }
    }

    /// The bytes that it holds beyond what was written.
    pub(super) fn footprint(&self) -> usize {
        if Arc::ptr_eq(&self.cells, &self.as_written) { 0 } else { self.cells.len() }
    }

    pub fn reset(&mut self) {
        self.cells = self.as_written.clone();
    }

    pub fn knows(&self, code: u8) -> bool {
        !matches!(self.tiles.get(usize::from(code)), None | Some(Tile::Unknown))
    }

    /// The column and row, if the map has such a cell.
    pub fn find(&self, cell: Point) -> Option<(usize, usize)> {
        Area::sized(self.columns, self.rows).find(cell)
    }

    pub fn get(&self, column: usize, row: usize) -> u8 {
        self.cells[row * self.columns + column]
    }

    /// `code` is one that the map [knows](Self::knows).
    pub fn set(&mut self, column: usize, row: usize, code: u8) {
        Arc::make_mut(&mut self.cells)[row * self.columns + column] = code;
    }

    /// How many cells hold one of these tiles.
    pub fn count(&self, tiles: &TileSet) -> usize {
        self.cells.iter().filter(|&&code| tiles.has(code)).count()
    }

    #[inline]
    pub fn pose(&self, column: usize, row: usize, frame: i64) -> Option<Pose<'_>> {
        match &self.tiles[usize::from(self.get(column, row))] {
            Tile::Drawn(sprite, fixed) => {
                Some(sprite.pose(fixed.map_or(frame, i64::from), Orientation::default()))
            }
            _ => None,
        }
    }

    /// The pixels that it covers, with its top left at `corner`.
    pub fn bounds(&self, corner: Point) -> Rect {
        let far = self.corner_of(self.columns, self.rows);
        Rect { corner, width: far.x, height: far.y }
    }

    pub fn corner_of(&self, column: usize, row: usize) -> Point {
        Point {
            x: column as i128 * self.tile_width as i128,
            y: row as i128 * self.tile_height as i128,
        }
    }

    /// The cells that a box touches, measured in pixels from the map's top left.
    pub fn cells_under(&self, rect: Rect) -> Area {
        let Area { left, top, right, bottom } =
            rect.within(Area::sized(self.columns * self.tile_width, self.rows * self.tile_height));
        Area {
            left: left / self.tile_width,
            top: top / self.tile_height,
            right: right.div_ceil(self.tile_width),
            bottom: bottom.div_ceil(self.tile_height),
        }
    }
}

/// Some of a map's characters.
pub struct TileSet(u128);

impl TileSet {
    pub const NOT_EMPTY: Self = Self(!(1 << EMPTY));

    pub fn of(codes: &[u8]) -> Self {
        Self(codes.iter().filter(|code| code.is_ascii()).fold(0, |set, code| set | 1 << code))
    }

    pub(super) fn has(&self, code: u8) -> bool {
        self.0 >> code & 1 == 1
    }
}
