//! The map editor's screen.

use super::legend::{Layer, Legend, Tile};
use super::{LAYERS, MapEditor, PALETTE, SLOT, SLOTS_IN_A_ROW, TILES};
use crate::assets::edit::grid::{Cell, Grid};
use crate::assets::edit::map::Meaning;
use crate::assets::edit::shape::Region;
use crate::play::studio::art::icons;
use crate::play::studio::art::panel::{self, MARGIN, MIDDLE, SIDE};
use crate::play::studio::ui::{GLYPH, Painter, Point, Rect, theme};

impl MapEditor {
    pub(super) fn paint_all(&self, painter: &mut Painter) {
        self.shelf
            .paint(painter, |painter, _, area| painter.icon(area, icons::TILED, theme::QUIET));
        let legend = match &self.map {
            None => return,
            Some(Layer { cells: Err(refusal), .. }) => return panel::unreadable(painter, refusal),
            Some(Layer { legend, .. }) => legend,
        };
        painter.within(MIDDLE, |painter| self.paint_canvas(painter, legend));
        self.canvas.paint_overlay(painter);
        if let Some(mistake) = &self.mistake {
            panel::banner(painter, MIDDLE, &mistake.message);
        }
        panel::paint_side(painter);
        self.paint_palette(painter, legend);
        self.paint_layer_list(painter);
    }

    fn paint_canvas(&self, painter: &mut Painter, legend: &Legend) {
        let view = &self.canvas.view;
        let (whole, (width, height)) = (view.whole(), legend.tile_size());
        panel::transparency(painter, whole);
        for layer in &self.layers {
            let (Ok(cells), size) = (&layer.cells, layer.legend.tile_size()) else { continue };
            let scaled =
                |cell: i32, own: usize, open: usize| (cell * own as i32 / open as i32).max(1);
            let cell = Point::new(
                scaled(view.cell().x, size.0, width),
                scaled(view.cell().y, size.1, height),
            );
            for (key, area) in visible_cells(cells, whole.corner(), cell) {
                if let Some(picture) = layer.legend.get(key).and_then(|tile| tile.picture.as_ref())
                {
                    panel::stretch(painter, picture, area, MIDDLE);
                }
            }
        }
        if self.dims_layers && !self.layers.is_empty() {
            painter.dither(MIDDLE, theme::PAPER);
        }
        for (key, area) in visible_cells(self.canvas.grid(), whole.corner(), view.cell()) {
            let tile = legend.get(key);
            match tile.and_then(|tile| tile.picture.as_ref()) {
                Some(picture) => panel::stretch(painter, picture, area, MIDDLE),
                None if key == Cell::EMPTY => continue,
                None => painter.fill(area, stand_in(tile)),
            }
            let is_named = self.shows_keys || tile.is_none_or(|tile| tile.picture.is_none());
            if is_named && area.width.min(area.height) >= GLYPH {
                let label =
                    area.centred(GLYPH * legend.key_length as i32, GLYPH).intersection(area);
                painter.fill(label, if self.shows_keys { theme::PAPER } else { stand_in(tile) });
                painter.within(area, |painter| {
                    painter.centred(area, &key.spell(legend.key_length), theme::TEXT)
                });
            }
        }
    }

    fn paint_palette(&self, painter: &mut Painter, legend: &Legend) {
        panel::heading(painter, TILES, "TILES");
        panel::button(painter, panel::heading_button(TILES), icons::PLUS);
        self.palette.paint(painter, |painter, row, area| {
            for (column, tile) in
                (0..).zip(legend.tiles.iter().skip(row * SLOTS_IN_A_ROW).take(SLOTS_IN_A_ROW))
            {
                let slot = Rect::new(area.x + column * SLOT.x, area.y, SLOT.x, SLOT.y);
                let picture = Rect::new(slot.x + 2, slot.y + 2, 24, 24);
                match &tile.picture {
                    Some(frame) => panel::thumbnail(painter, frame, picture),
                    None if tile.key == Cell::EMPTY => panel::transparency(painter, picture),
                    None => painter.fill(picture, stand_in(Some(tile))),
                }
                let is_in_hand = self.canvas.brush.cells().contains(&tile.key);
                if is_in_hand {
                    panel::highlight(painter, picture, theme::ACCENT);
                }
                let below = Rect { y: picture.bottom() + 2, height: GLYPH, ..picture };
                let colour = if is_in_hand { theme::ACCENT } else { theme::QUIET };
                painter.centred(below, &tile.key.spell(legend.key_length), colour);
            }
        });
        if legend.tiles.len() == 1 {
            panel::notice(painter, PALETTE, &["Click + to add", "a sprite as", "a tile."]);
        }
        let (brush, grid) = (&self.canvas.brush, self.canvas.grid());
        let in_hand = self
            .tile_in_hand()
            .map_or_else(|| format!("stamp of {}x{}", brush.width(), brush.height()), Tile::name);
        let line = Rect::new(SIDE.x + MARGIN, PALETTE.bottom() + 1, SIDE.width - MARGIN, 12);
        painter.label(line, &in_hand, theme::TEXT);
        let facts =
            format!("{}x{} at {}%", grid.width(), grid.height(), self.canvas.view.percent());
        painter.label(Rect { y: line.bottom(), ..line }, &facts, theme::QUIET);
    }

    fn paint_layer_list(&self, painter: &mut Painter) {
        painter.fill(Rect { height: 1, ..LAYERS }, theme::EDGE);
        panel::heading(painter, LAYERS, "BEHIND IT");
        let others: Vec<_> = self.others().collect();
        if others.is_empty() {
            panel::notice(painter, self.layer_list.area, &["No other maps"]);
        }
        self.layer_list.paint(painter, |painter, row, area| {
            let (tick, name) = area.split_left(20);
            let (icon, colour) = match self.is_behind(others[row]) {
                true => (icons::TICKED, theme::TEXT),
                false => (icons::UNTICKED, theme::QUIET),
            };
            painter.icon(tick, icon, colour);
            painter.label(name, &self.shelf.blocks()[others[row]].name, colour);
        });
    }
}

/// The colour of a cell that has no picture: a marker, or a mistake.
fn stand_in(tile: Option<&Tile>) -> u8 {
    const MARKER: u8 = 4;
    if tile.is_some_and(|tile| tile.meaning == Some(Meaning::None)) {
        MARKER
    } else {
        theme::ERROR_PAPER
    }
}

/// The cells that can be seen of a grid whose top left is at `origin`, each with its place.
fn visible_cells(grid: &Grid, origin: Point, cell: Point) -> impl Iterator<Item = (Cell, Rect)> {
    let under = |x: i32, y: i32| {
        let at = crate::assets::edit::shape::Point::new(
            (x - origin.x) / cell.x,
            (y - origin.y) / cell.y,
        );
        grid.bounds().nearest(at)
    };
    let seen =
        Region { min: under(MIDDLE.x, MIDDLE.y), max: under(MIDDLE.right(), MIDDLE.bottom()) };
    seen.points().map(move |at| {
        (
            grid.get(at),
            Rect::new(origin.x + at.x * cell.x, origin.y + at.y * cell.y, cell.x, cell.y),
        )
    })
}
