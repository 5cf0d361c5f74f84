//! The legend as a palette: choosing tiles and stamps, and adding, changing and removing tiles.

use super::commands::Command;
use super::legend::{self, Layer, Tile};
use super::{MapEditor, PALETTE, SLOT, SLOTS_IN_A_ROW};
use crate::assets::edit::BlockError;
use crate::assets::edit::grid::{Cell, Grid};
use crate::assets::edit::map::{MapText, Meaning, all_keys};
use crate::assets::edit::shape::{self, Region};
use crate::machine::art::Orientation;
use crate::machine::input::{Key, MouseButton};
use crate::play::studio::art::{commit, edit_of, text_of};
use crate::play::studio::editor::{Action, Context};
use crate::play::studio::input::{Chord, Event, Gesture, Mouse};
use crate::play::studio::ui::{Dialog, Entry, Point};

impl MapEditor {
    pub(super) fn tile_actions(&self) -> Vec<Action<Command>> {
        let tile = self.tile_in_hand();
        let is_drawn = tile.is_some_and(|tile| tile.picture.is_some());
        let variant =
            |label, change| Action::new(label, Command::AddVariant(change)).enabled(is_drawn);
        vec![
            Action::new("Add a tile...", Command::AskTile).chord(Chord::control(Key::D)),
            variant("Add it flipped", flipped),
            variant("Add it turned", |it| Orientation {
                quarter_turns: (it.quarter_turns + 1) % 4,
                ..it
            }),
            Action::new("Change its sprite...", Command::AskMeaning).enabled(tile.is_some()),
            Action::new("Remove it", Command::RemoveTile)
                .enabled(tile.is_some_and(|it| it.key != Cell::EMPTY)),
        ]
    }

    pub(super) fn tile_in_hand(&self) -> Option<&Tile> {
        self.legend()?.get(self.canvas.ink()?)
    }

    /// Scrolls the palette to the tile in hand.
    pub(super) fn show_ink(&mut self) {
        if let Some(place) = self.canvas.ink().and_then(|key| self.legend()?.place_of(key)) {
            self.palette.select(place / SLOTS_IN_A_ROW);
        }
    }

    /// The place in the legend of the tile under a point.
    pub(super) fn tile_at(&self, at: Point) -> Option<usize> {
        let column =
            Some(((at.x - PALETTE.x) / SLOT.x) as usize).filter(|&it| it < SLOTS_IN_A_ROW)?;
        let place = self.palette.row_at(at)? * SLOTS_IN_A_ROW + column;
        (place < self.legend()?.tiles.len()).then_some(place)
    }

    pub(super) fn use_palette(&mut self, mouse: Mouse, context: &mut Context<Command>) {
        self.palette.handle(&Event::Mouse(mouse));
        let place = self.tile_at(mouse.at);
        match mouse.gesture {
            Gesture::Down { .. } => self.stamp_corner = place,
            Gesture::Drag(MouseButton::Left) => {}
            Gesture::Up(_) => return self.stamp_corner = None,
            _ => return,
        }
        let (Some(corner), Some(place), Some(legend)) = (self.stamp_corner, place, self.legend())
        else {
            return;
        };
        let slot = |place: usize| {
            shape::Point::new((place % SLOTS_IN_A_ROW) as i32, (place / SLOTS_IN_A_ROW) as i32)
        };
        let slots = Region::between(slot(corner), slot(place));
        let stamp = Grid::from_fn(slots.width(), slots.height(), |at| {
            let shape::Point { x, y } = slots.min + at;
            legend
                .tiles
                .get(y as usize * SLOTS_IN_A_ROW + x as usize)
                .map_or(Cell::EMPTY, |tile| tile.key)
        });
        self.canvas.set_ink(Cell::EMPTY);
        self.canvas.brush = stamp;
        if matches!(mouse.gesture, Gesture::Down { button: MouseButton::Right, .. }) {
            context.ask(Dialog::menu(mouse.at, self.tile_actions()));
        }
    }

    /// The sprites that are the size of this map's tiles.
    fn fitting_sprites(&self) -> impl Iterator<Item = (&str, &[Grid])> {
        let size = self.legend().and_then(|legend| legend.stated_size);
        self.gallery.all().filter(move |(_, frames)| {
            size.is_none_or(|it| it == (frames[0].width(), frames[0].height()))
        })
    }

    /// Everything that a key could stand for.
    pub(super) fn meanings(&self, command: fn(Meaning) -> Command) -> Vec<Entry<Command>> {
        let mut entries = Vec::new();
        for (name, frames) in self.fitting_sprites() {
            let size = format!("{}x{}", frames[0].width(), frames[0].height());
            let is_animated = frames.len() > 1;
            entries.push(Entry::new(
                name,
                if is_animated { "animated" } else { &size },
                command(upright(name, None)),
            ));
            let stills =
                (0..frames.len()).filter(|_| is_animated).map(|frame| upright(name, Some(frame)));
            entries.extend(
                stills.map(|still| Entry::new(still.to_string(), "one frame", command(still))),
            );
        }
        entries.push(Entry::new("NONE", "a marker, which is not drawn", command(Meaning::None)));
        entries
    }

    pub(super) fn ask_tile(&self, context: &mut Context<Command>) {
        let sets =
            self.fitting_sprites().filter(|(_, frames)| frames.len() > 1).map(|(name, frames)| {
                Entry::new(
                    format!("{name} *"),
                    format!("{} tiles, one for each frame", frames.len()),
                    Command::AddFrames(name.into()),
                )
            });
        let title = match self.legend().and_then(|legend| legend.stated_size) {
            Some((width, height)) => format!("Add a tile: the sprites of {width}x{height}"),
            None => "Add a tile".into(),
        };
        context.ask(Dialog::pick(
            &title,
            self.meanings(Command::AskKey).into_iter().chain(sets).collect(),
        ));
    }

    /// Keys that the legend lacks, starting with those that suit a name.
    fn free_keys(&self, name: &str) -> impl Iterator<Item = Cell> {
        let length = self.legend().map_or(1, |legend| legend.key_length);
        let suited = [
            name.get(..length).map(Cell::parse),
            name.to_uppercase().get(..length).map(Cell::parse),
        ];
        let mut offered = std::collections::BTreeSet::new();
        let is_free = move |key: &Cell| {
            self.legend().is_some_and(|it| it.get(*key).is_none()) && offered.insert(*key)
        };
        suited.into_iter().flatten().chain(all_keys(length)).filter(is_free)
    }

    pub(super) fn ask_key(&self, meaning: Meaning, context: &mut Context<Command>) {
        let name = if let Meaning::Sprite { name, .. } = &meaning { name } else { "@@" };
        let (Some(key), Some(legend)) = (self.free_keys(name).next(), self.legend()) else {
            return context.refuse(BlockError::LegendFull);
        };
        let title = format!("The key that stands for {meaning}");
        let answer = move |key| Command::AddTile(meaning.clone(), key);
        context.ask(Dialog::prompt(&title, &key.spell(legend.key_length), answer));
    }

    pub(super) fn add_tile(
        &mut self,
        meaning: Meaning,
        written: &str,
        context: &mut Context<Command>,
    ) {
        let (Some(legend), key) = (self.legend(), Cell::parse(written)) else { return };
        if key == Cell::UNREADABLE || written.len() != legend.key_length {
            context.refuse(BlockError::NotAKey { length: legend.key_length });
        } else if legend.get(key).is_some() {
            context.refuse(BlockError::KeyTaken(written.into()));
        } else {
            self.define("the new tile", [(key, meaning)], context);
        }
    }

    pub(super) fn add_frames(&mut self, sprite: &str, context: &mut Context<Command>) {
        let count = self.gallery.named(sprite).map_or(0, <[Grid]>::len);
        let stills = (0..count).map(|frame| upright(sprite, Some(frame)));
        let tiles: Vec<_> = self.free_keys("").zip(stills).collect();
        match tiles.len() == count {
            true => self.define("the new tiles", tiles, context),
            false => context.refuse(BlockError::LegendFull),
        }
    }

    pub(super) fn add_variant(
        &self,
        change: fn(Orientation) -> Orientation,
        context: &mut Context<Command>,
    ) {
        let Some(Tile {
            meaning: Some(Meaning::Sprite { name, frame, orientation }),
            picture: Some(picture),
            ..
        }) = self.tile_in_hand()
        else {
            return;
        };
        let changed = change(*orientation);
        if (changed.quarter_turns + orientation.quarter_turns) % 2 == 1
            && picture.width() != picture.height()
        {
            return context.refuse("only a square tile can be turned");
        }
        self.ask_key(
            Meaning::Sprite { name: name.clone(), frame: *frame, orientation: changed },
            context,
        );
    }

    /// Writes lines of the legend, and takes the first of their tiles in hand.
    pub(super) fn define(
        &mut self,
        label: &str,
        tiles: impl IntoIterator<Item = (Cell, Meaning)>,
        context: &mut Context<Command>,
    ) {
        let (Some(block), Some(legend)) = (self.shelf.block(), self.legend()) else { return };
        let (text, tiles) =
            (MapText::read(text_of(block, context.project())), Vec::from_iter(tiles));
        let splices =
            tiles.iter().map(|(key, meaning)| text.define(*key, legend.key_length, meaning));
        let edit = edit_of(label, block, splices);
        if let Some(&(key, _)) = tiles.first().filter(|_| context.edit(edit)) {
            self.canvas.set_ink(key);
        }
    }

    pub(super) fn remove_tile(&self, context: &mut Context<Command>) {
        let (Some(key), Some(legend)) = (self.canvas.ink(), self.legend()) else { return };
        let Some((index, block)) = self.shelf.index().zip(self.shelf.block()) else { return };
        let (texts, written) = (self.texts(context.project()), key.spell(legend.key_length));
        let is_used = (index..texts.len()).map(|last| &texts[..=last]).any(|maps| {
            let has_key = |map: Layer| map.cells.is_ok_and(|cells| cells.cells().contains(&key));
            legend::sources(maps).contains(&index)
                && Layer::read(maps, &self.gallery).is_some_and(has_key)
        });
        let edit = match MapText::read(texts[index]).undefine(key) {
            None => Err(BlockError::BorrowedTile(written)),
            Some(_) if is_used => Err(BlockError::TileInUse(written)),
            Some(splice) => Ok(edit_of("removing the tile", block, [splice])),
        };
        commit(edit, context);
    }
}

fn upright(name: &str, frame: Option<usize>) -> Meaning {
    Meaning::Sprite { name: name.into(), frame, orientation: Orientation::default() }
}

/// Left for right as it is seen, which is after its turns.
fn flipped(it: Orientation) -> Orientation {
    let is_on_its_side = it.quarter_turns % 2 == 1;
    Orientation {
        mirrored: it.mirrored ^ !is_on_its_side,
        inverted: it.inverted ^ is_on_its_side,
        ..it
    }
}
