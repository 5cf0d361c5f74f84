//! The map editor's menus, and what they do.

use super::MapEditor;
use super::legend::Layer;
use crate::assets::edit::grid::Grid;
use crate::assets::edit::map::Meaning;
use crate::assets::edit::print;
use crate::basic::asset::AssetKind;
use crate::machine::art::Orientation;
use crate::machine::input::Key;
use crate::play::studio::art::canvas::{self, Change};
use crate::play::studio::art::{cycled, icons, parse_name_and_size, parse_size, shelf};
use crate::play::studio::editor::{Action, Context, Menu};
use crate::play::studio::input::Chord;
use crate::play::studio::ui::{Dialog, Entry};

/// A new map fills a game's screen.
const GAME_SCREEN: (usize, usize) = (320, 200);

#[derive(Clone, Debug)]
pub enum Command {
    Shelf(shelf::Command),
    Canvas(canvas::Command),
    Create(String),
    AskSize,
    Resize(String),
    ShowMistake,
    StepTile(i32),
    AskTile,
    AskKey(Meaning),
    AddTile(Meaning, String),
    /// A tile for each frame of this sprite.
    AddFrames(String),
    /// The tile in hand, another way round.
    AddVariant(fn(Orientation) -> Orientation),
    AskMeaning,
    SetMeaning(Meaning),
    RemoveTile,
    AskLayer,
    ToggleLayer(usize),
    ToggleDimming,
    ToggleKeys,
}

impl From<shelf::Command> for Command {
    fn from(command: shelf::Command) -> Self {
        Self::Shelf(command)
    }
}

impl MapEditor {
    pub(super) fn all_menus(&self) -> Vec<Menu<Command>> {
        let resize = Action::new("Resize...", Command::AskSize).icon(icons::RESIZE).starts_group();
        let steps = [
            Action::new("Next tile", Command::StepTile(1))
                .chord(Chord::plain(Key::Tab))
                .starts_group(),
            Action::new("Previous tile", Command::StepTile(-1))
                .chord(Chord::plain(Key::Tab).shifted()),
        ];
        let has_others = self.others().next().is_some();
        let view = [
            Action::new("Show the keys", Command::ToggleKeys).checked(self.shows_keys),
            Action::new("Show a map behind...", Command::AskLayer)
                .icon(icons::LAYERS)
                .enabled(has_others)
                .starts_group(),
            Action::new("Dim the maps behind", Command::ToggleDimming).checked(self.dims_layers),
        ];
        let of_canvas =
            |actions: Vec<Action<_>>| actions.into_iter().map(|it| it.map(Command::Canvas));
        let if_open =
            |it: Action<Command>| Action { enabled: it.enabled && self.legend().is_some(), ..it };
        let shelf = self.shelf.actions().into_iter().map(|action| action.map(Command::Shelf));
        let view = of_canvas(self.canvas.view_actions()).chain(view);
        vec![
            Menu { title: "Map", actions: shelf.chain([if_open(resize)]).collect() },
            Menu {
                title: "Tile",
                actions: self.tile_actions().into_iter().chain(steps).map(if_open).collect(),
            },
            Menu {
                title: "Draw",
                actions: of_canvas(self.canvas.draw_actions("tile")).map(if_open).collect(),
            },
            Menu { title: "View", actions: view.map(if_open).collect() },
        ]
    }

    pub(super) fn obey(&mut self, command: Command, context: &mut Context<Command>) {
        match command {
            Command::Shelf(shelf::Command::New) => {
                self.shelf.ask_new("level", Some(self.screenful()), Command::Create, context)
            }
            Command::Shelf(command) => self.shelf.run(command, context),
            Command::Create(answer) => self.create(&answer, context),
            Command::Canvas(command) => {
                let change = self.canvas.run(command);
                self.draw(change, context);
            }
            Command::AskSize => {
                let size =
                    format!("{}x{}", self.canvas.grid().width(), self.canvas.grid().height());
                context.ask(Dialog::prompt("Columns and rows", &size, Command::Resize));
            }
            Command::Resize(answer) => match parse_size(&answer) {
                Ok((width, height)) => {
                    let grid = self.canvas.grid().resized(width, height);
                    self.draw(Some(Change { label: "resizing", grid, joins: false }), context);
                }
                Err(refusal) => context.refuse(refusal),
            },
            Command::ShowMistake => self.show_mistake(context),
            Command::StepTile(step) => {
                let Some(legend) = self.legend() else { return };
                let place = self.canvas.ink().and_then(|key| legend.place_of(key)).unwrap_or(0);
                self.canvas.set_ink(legend.tiles[cycled(place, step, legend.tiles.len())].key);
                self.show_ink();
            }
            Command::AskTile => self.ask_tile(context),
            Command::AskKey(meaning) => self.ask_key(meaning, context),
            Command::AddTile(meaning, key) => self.add_tile(meaning, key.trim(), context),
            Command::AddFrames(sprite) => self.add_frames(&sprite, context),
            Command::AddVariant(change) => self.add_variant(change, context),
            Command::AskMeaning => {
                context.ask(Dialog::pick("Show it as", self.meanings(Command::SetMeaning)))
            }
            Command::SetMeaning(meaning) => {
                self.define(
                    "changing the tile",
                    self.canvas.ink().map(|key| (key, meaning)),
                    context,
                );
            }
            Command::RemoveTile => self.remove_tile(context),
            Command::AskLayer => {
                let entry = |index: usize| {
                    let state = if self.is_behind(index) { "shown" } else { "" };
                    Entry::new(&self.shelf.blocks()[index].name, state, Command::ToggleLayer(index))
                };
                context.ask(Dialog::pick(
                    "Show or hide behind this map",
                    self.others().map(entry).collect(),
                ));
            }
            Command::ToggleLayer(index) => {
                let Some(block) = self.shelf.blocks().get(index) else { return };
                if !self.behind.remove(&block.name) {
                    self.behind.insert(block.name.clone());
                }
            }
            Command::ToggleDimming => self.dims_layers ^= true,
            Command::ToggleKeys => self.shows_keys ^= true,
        }
    }

    /// The size of the map that is open, or else what the smallest sprite would fill a screen with.
    fn screenful(&self) -> (usize, usize) {
        if let Some(Layer { cells: Ok(cells), .. }) = &self.map {
            return (cells.width(), cells.height());
        }
        let sizes = self.gallery.all().map(|(_, frames)| (frames[0].width(), frames[0].height()));
        let (width, height) =
            sizes.filter(|&(width, height)| width == height && width >= 8).min().unwrap_or((8, 8));
        (GAME_SCREEN.0.div_ceil(width), GAME_SCREEN.1.div_ceil(height))
    }

    /// A new map shares the legend of the one that is open.
    fn create(&mut self, answer: &str, context: &mut Context<Command>) {
        let (name, (width, height)) = match parse_name_and_size(answer, self.screenful()) {
            Ok(answer) => answer,
            Err(refusal) => return context.refuse(refusal),
        };
        let lender =
            self.shelf.block().zip(self.legend()).filter(|(_, legend)| legend.tiles.len() > 1);
        let loan = lender.map(|(block, _)| format!("LEGEND {}", block.name));
        let cells = Grid::empty(width, height);
        let rows = cells.lines(lender.map_or(1, |(_, legend)| legend.key_length));
        self.shelf.add(
            name,
            &print::block(AssetKind::Map, name, loan.into_iter().chain(rows)),
            context,
        );
    }
}
