//! Tile maps: a grid of tiles, and a legend that says how each is drawn.

use std::sync::Arc;

use super::{Art, Legend, Pose, Tile, TileSet};
use crate::machine::geometry::{Area, Point, Rect};

#[derive(Clone)]
pub struct Map {
    pub columns: usize,
    pub rows: usize,
    pub tile_width: usize,
    pub tile_height: usize,
    pub legend: Arc<Legend>,
    cells: Arc<[Tile]>,
    as_written: Arc<[Tile]>,
}

impl Map {
    /// `cells` is whole rows, of tiles that the legend knows.
    pub fn new(
        columns: usize,
        cells: Vec<Tile>,
        legend: Arc<Legend>,
        (tile_width, tile_height): (usize, usize),
    ) -> Self {
        let (rows, cells) = (cells.len() / columns, Arc::<[Tile]>::from(cells));
        Self { columns, rows, tile_width, tile_height, legend, as_written: cells.clone(), cells }
    }

    /// Takes over what the program did to `old`, in each cell whose text has not been edited.
    pub(super) fn inherit(&mut self, old: &Self) {
        let shared = Area::sized(self.columns.min(old.columns), self.rows.min(old.rows));
        for (column, row) in shared.cells() {
            let (tile, written) = (old.get(column, row), self.get(column, row));
            let unedited = written == old.as_written[row * old.columns + column];
            if tile != written && unedited && self.legend.knows(tile) {
                self.set(column, row, tile);
            }
        }
    }

    /// The bytes that it holds beyond what was written.
    pub(super) fn footprint(&self) -> usize {
        if Arc::ptr_eq(&self.cells, &self.as_written) { 0 } else { size_of_val(&*self.cells) }
    }

    pub fn reset(&mut self) {
        self.cells = self.as_written.clone();
    }

    /// The column and row, if the map has such a cell.
    pub fn find(&self, cell: Point) -> Option<(usize, usize)> {
        Area::sized(self.columns, self.rows).find(cell)
    }

    #[inline]
    pub fn get(&self, column: usize, row: usize) -> Tile {
        self.cells[row * self.columns + column]
    }

    /// The legend knows the tile.
    pub fn set(&mut self, column: usize, row: usize, tile: Tile) {
        Arc::make_mut(&mut self.cells)[row * self.columns + column] = tile;
    }

    /// How many cells hold one of these tiles.
    pub fn count(&self, tiles: &TileSet) -> usize {
        self.cells.iter().filter(|&&tile| tiles.has(tile)).count()
    }

    /// What a cell shows when the map is drawn with this frame.
    #[inline]
    pub fn pose<'a>(
        &self,
        art: &'a Art,
        column: usize,
        row: usize,
        frame: i64,
    ) -> Option<Pose<'a>> {
        let look = self.legend.look(self.get(column, row))?;
        Some(art.sprite(look.sprite)?.pose(look.frame.map_or(frame, i64::from), look.orientation))
    }

    /// Its width and height in pixels.
    pub fn size(&self) -> (usize, usize) {
        (self.columns * self.tile_width, self.rows * self.tile_height)
    }

    /// The pixels that it covers, with its top left at `corner`.
    pub fn bounds(&self, corner: Point) -> Rect {
        let (width, height) = self.size();
        Rect::sized(corner, width, height)
    }

    pub fn corner_of(&self, column: usize, row: usize) -> Point {
        Point { x: (column * self.tile_width) as i128, y: (row * self.tile_height) as i128 }
    }

    /// The cells that a box touches, measured in pixels from the map's top left.
    pub fn cells_under(&self, rect: Rect) -> Area {
        let (width, height) = self.size();
        let Area { left, top, right, bottom } = rect.within(Area::sized(width, height));
        Area {
            left: left / self.tile_width,
            top: top / self.tile_height,
            right: right.div_ceil(self.tile_width),
            bottom: bottom.div_ceil(self.tile_height),
        }
    }
}
