//! The map editor.

mod commands;
mod legend;
mod paint;
mod tiles;

use std::collections::BTreeSet;

use commands::Command;
use legend::{Layer, Legend};

use super::canvas::{Canvas, Change};
use super::gallery::Gallery;
use super::panel::{self, HEADING_HEIGHT, MIDDLE, SIDE};
use super::shelf::Shelf;
use super::{commit, edit_of, text_of};
use crate::assets::edit::grid::Cell;
use crate::assets::edit::map::MapText;
use crate::assets::edit::row::Spelling;
use crate::assets::edit::{BlockError, BlockText};
use crate::assets::notation::NotationError;
use crate::basic::asset::AssetKind;
use crate::play::studio::editor::{Context, Editor, Menu, Tab};
use crate::play::studio::input::{Event, Gesture, Mouse, Stroke};
use crate::play::studio::project::{Location, Project};
use crate::play::studio::ui::{List, ListEvent, Painter, Point, ROW_HEIGHT, Rect};

const TILES: Rect = SIDE.split_top(SIDE.height - HEADING_HEIGHT - 5 * ROW_HEIGHT - 6).0;
const LAYERS: Rect = SIDE.split_top(TILES.height).1;
/// A place in the palette.
const SLOT: Point = Point::new(29, 36);
const SLOTS_IN_A_ROW: usize = 4;
const PALETTE: Rect =
    Rect::new(TILES.x + 4, TILES.y + HEADING_HEIGHT + 2, TILES.width - 5, 6 * SLOT.y);

pub struct MapEditor {
    shelf: Shelf,
    gallery: Gallery,
    canvas: Canvas,
    /// The place on the shelf of the map that is on the canvas.
    opened: Option<usize>,
    map: Option<Layer>,
    mistake: Option<NotationError>,
    /// The names of the maps that are shown behind whichever is open, and those maps.
    behind: BTreeSet<String>,
    layers: Vec<Layer>,
    dims_layers: bool,
    shows_keys: bool,
    /// Its rows are those of the palette. It only scrolls.
    palette: List,
    /// Where a drag over the palette began, which takes a stamp.
    stamp_corner: Option<usize>,
    layer_list: List,
    /// The first character of a key that has two.
    typed: Option<char>,
}

impl Default for MapEditor {
    fn default() -> Self {
        let list = LAYERS.split_top(HEADING_HEIGHT + 2).1;
        Self {
            shelf: Shelf::new(AssetKind::Map),
            gallery: Gallery::default(),
            canvas: Canvas::new(MIDDLE, Spelling::Keys { length: 1 }, Cell::EMPTY),
            opened: None,
            map: None,
            mistake: None,
            behind: BTreeSet::new(),
            layers: Vec::new(),
            dims_layers: true,
            shows_keys: false,
            palette: List::new(PALETTE, SLOT.y).without_selection(),
            stamp_corner: None,
            layer_list: List::new(
                Rect { x: list.x + 1, width: list.width - 1, ..list },
                ROW_HEIGHT,
            )
            .without_selection(),
            typed: None,
        }
    }
}

impl MapEditor {
    /// `None` unless a map is open and can be read.
    fn legend(&self) -> Option<&Legend> {
        self.map.as_ref().filter(|map| map.cells.is_ok()).map(|map| &map.legend)
    }

    fn texts<'a>(&self, project: &'a Project) -> Vec<BlockText<'a>> {
        self.shelf.blocks().iter().map(|block| text_of(block, project)).collect()
    }

    /// The places on the shelf of the maps that could be layers.
    fn others(&self) -> impl Iterator<Item = usize> {
        (0..self.shelf.blocks().len()).filter(|&index| Some(index) != self.shelf.index())
    }

    fn is_behind(&self, index: usize) -> bool {
        self.behind.contains(&self.shelf.blocks()[index].name)
    }

    /// Brings the canvas into line with the shelf and the text.
    fn show(&mut self, project: &Project) {
        let is_another = std::mem::replace(&mut self.opened, self.shelf.index()) != self.opened;
        let texts = self.texts(project);
        let own = &texts[..self.opened.map_or(0, |index| index + 1)];
        self.map = Layer::read(own, &self.gallery);
        let layers = self.others().filter(|&index| self.is_behind(index));
        self.layers =
            layers.filter_map(|index| Layer::read(&texts[..=index], &self.gallery)).collect();
        self.layer_list.set_count(self.others().count());
        let Some(Layer { legend, cells: Ok(cells) }) = &self.map else { return };
        self.mistake = legend::first_mistake(own, &self.gallery);
        self.palette.set_count(legend.tiles.len().div_ceil(SLOTS_IN_A_ROW));
        self.canvas.spelling = Spelling::Keys { length: legend.key_length };
        if is_another {
            self.typed = None;
            self.canvas.open(cells.clone(), legend.tile_size());
        } else {
            self.canvas.update(cells.clone(), legend.tile_size());
        }
        let is_foreign = self.canvas.brush.cells().iter().any(|&key| legend.get(key).is_none());
        if is_foreign || is_another && self.canvas.ink() == Some(Cell::EMPTY) {
            self.canvas.set_ink(legend.tiles.get(1).map_or(Cell::EMPTY, |tile| tile.key));
        }
    }

    fn draw(&mut self, change: Option<Change>, context: &mut Context<Command>) {
        let (Some(Change { label, grid, joins }), Some(block)) = (change, self.shelf.block())
        else {
            return;
        };
        let Some(Layer { legend, cells: Ok(old) }) = &self.map else { return };
        let is_stray = |key: &&Cell| legend.get(**key).is_none();
        // A key that is already a mistake may move about, but no other may come in.
        let strays: BTreeSet<_> = old.cells().iter().filter(is_stray).collect();
        if let Some(key) = grid.cells().iter().filter(is_stray).find(|key| !strays.contains(key)) {
            return context.refuse(BlockError::NotInLegend(key.spell(legend.key_length)));
        }
        let splices =
            MapText::read(text_of(block, context.project())).redraw(&grid, legend.key_length);
        commit(splices.map(|splices| edit_of(label, block, splices).joining(joins)), context);
    }

    fn type_key(&mut self, character: char, context: &mut Context<Command>) {
        let Some(key_length) = self.legend().map(|legend| legend.key_length) else { return };
        let written: String = self.typed.take().into_iter().chain([character]).collect();
        if written.chars().count() < key_length {
            self.typed = Some(character);
        } else if self.legend().and_then(|legend| legend.get(Cell::parse(&written))).is_some() {
            let change = self.canvas.type_cell(Cell::parse(&written));
            self.show_ink();
            self.draw(Some(change), context);
        } else {
            context.refuse(BlockError::NotInLegend(written));
        }
    }

    /// What the mouse asks for on the panels.
    fn pressed(&mut self, mouse: Mouse, context: &mut Context<Command>) -> Option<Command> {
        let command = self.shelf.handle(mouse, context).map(Command::Shelf);
        if self.opened != self.shelf.index() {
            self.show(context.project());
        }
        if command.is_some() || self.legend().is_none() {
            return command;
        }
        if let Some(ListEvent::Clicked(row) | ListEvent::Chosen(row)) =
            self.layer_list.handle(&Event::Mouse(mouse))
        {
            return self.others().nth(row).map(Command::ToggleLayer);
        }
        self.use_palette(mouse, context);
        let is_on = |area: Rect| mouse.is_left_press() && area.contains(mouse.at);
        if self.mistake.is_some() && is_on(panel::banner_area(MIDDLE)) {
            return Some(Command::ShowMistake);
        }
        is_on(panel::heading_button(TILES)).then_some(Command::AskTile)
    }

    fn show_mistake(&self, context: &mut Context<Command>) {
        if let Some((block, mistake)) = self.shelf.block().zip(self.mistake.as_ref()) {
            context.show(Tab::Code, Location::new(&block.path, mistake.range.clone()));
        }
    }
}

impl Editor for MapEditor {
    type Command = Command;

    fn menus(&self, _project: &Project) -> Vec<Menu<Command>> {
        self.all_menus()
    }

    fn run(&mut self, command: Command, context: &mut Context<Command>) {
        let revision = context.project().revision();
        self.obey(command, context);
        if context.project().revision() == revision {
            self.show(context.project());
        }
    }

    fn handle(&mut self, event: Event, context: &mut Context<Command>) {
        if let Event::Mouse(mouse) = event
            && let Some(command) = self.pressed(mouse, context)
        {
            return self.run(command, context);
        }
        match event {
            _ if self.legend().is_none() => {}
            Event::Key(Stroke { character: Some(typed @ '!'..), .. }) => {
                self.type_key(typed, context)
            }
            _ => {
                if matches!(
                    event,
                    Event::Key(_) | Event::Mouse(Mouse { gesture: Gesture::Down { .. }, .. })
                ) {
                    self.typed = None;
                }
                let ink = self.canvas.ink();
                let change = self.canvas.handle(&event, context);
                if ink != self.canvas.ink() {
                    self.show_ink();
                }
                self.draw(change, context);
            }
        }
    }

    fn refresh(&mut self, project: &Project) {
        self.gallery.refresh(project);
        self.shelf.refresh(project);
        self.show(project);
    }

    fn leave(&mut self) {
        self.canvas.abandon();
    }

    fn reveal(&mut self, location: &Location, project: &Project) -> bool {
        let is_found = self.shelf.reveal(location);
        self.show(project);
        let text =
            self.shelf.block().filter(|_| is_found).map(|it| MapText::read(text_of(it, project)));
        let place = |(text, legend): (MapText, &Legend)| {
            text.place_of(location.range.start, legend.key_length)
        };
        if let Some(at) = text.zip(self.legend()).and_then(place) {
            self.canvas.move_to(at);
        }
        is_found
    }

    fn paint(&self, _project: &Project, painter: &mut Painter) {
        self.paint_all(painter);
    }

    fn status(&self, _project: &Project) -> String {
        let Some(legend) = self.legend() else { return String::new() };
        if let Some(first) = self.typed {
            return format!("{first}_  type the second character of the key");
        }
        let key = self.canvas.grid().get(self.canvas.pointed());
        let name = legend.get(key).map_or("not in the legend".into(), |tile| tile.name());
        self.canvas.status(&format!("{} {name}", key.spell(legend.key_length)))
    }

    fn tooltip(&self, at: Point, _project: &Project) -> Option<String> {
        let Some(legend) = self.legend().filter(|_| SIDE.contains(at)) else {
            return self.shelf.tooltip(at);
        };
        if panel::heading_button(TILES).contains(at) {
            return Some("Add a tile (Ctrl+D)".into());
        }
        if LAYERS.contains(at) {
            return Some("Show other maps behind this one".into());
        }
        let tile = &legend.tiles[self.tile_at(at)?];
        Some(format!("{} (type {} to paint it)", tile.name(), tile.key.spell(legend.key_length)))
    }
}
