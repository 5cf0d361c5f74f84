//! A map as it is to be seen: its cells, and a picture for each key that it has or borrows.

use std::collections::BTreeMap;

use crate::assets::edit::grid::{Cell, Grid};
use crate::assets::edit::map::{MapText, Meaning, oriented};
use crate::assets::edit::{BlockError, BlockText};
use crate::assets::notation::{Excerpt, NotationError};
use crate::assets::quota::ArtQuota;
use crate::machine::art::{CLEAR, Map, Sprite};
use crate::play::studio::art::gallery::Gallery;

const USUAL_TILE: (usize, usize) = (8, 8);

pub struct Tile {
    pub key: Cell,
    /// `None` if its line cannot be read.
    pub meaning: Option<Meaning>,
    /// `None` for a marker, or if there is no such sprite or frame.
    pub picture: Option<Grid>,
}

impl Tile {
    pub fn name(&self) -> String {
        match &self.meaning {
            _ if self.key == Cell::EMPTY && self.picture.is_none() => "empty".into(),
            Some(Meaning::None) => "marker".into(),
            Some(meaning) => meaning.to_string(),
            None => "a mistake".into(),
        }
    }
}

pub struct Legend {
    /// The empty cell comes first.
    pub tiles: Vec<Tile>,
    pub key_length: usize,
    /// `None` until a sprite or the `TILE` option gives it.
    pub stated_size: Option<(usize, usize)>,
    places: BTreeMap<Cell, usize>,
}

impl Legend {
    /// For the last of these maps, which may borrow from any before it.
    pub fn read(maps: &[BlockText], gallery: &Gallery) -> Self {
        let empty = Tile { key: Cell::EMPTY, meaning: Some(Meaning::None), picture: None };
        let mut legend =
            Self { tiles: vec![empty], key_length: 0, stated_size: None, places: BTreeMap::new() };
        for text in sources(maps).into_iter().map(|index| MapText::read(maps[index])) {
            legend.stated_size = legend.stated_size.or(text.tile_size());
            for (key, meaning) in text.legend() {
                legend.add(key, meaning, gallery);
            }
        }
        legend.places.insert(Cell::EMPTY, 0);
        legend.key_length = legend.key_length.max(1);
        legend
    }

    fn add(&mut self, written: &str, meaning: Option<Meaning>, gallery: &Gallery) {
        let key = Cell::parse(written);
        let is_fit = key != Cell::UNREADABLE && [0, written.len()].contains(&self.key_length);
        if !is_fit || self.places.contains_key(&key) {
            return;
        }
        self.key_length = written.len();
        let picture = match &meaning {
            Some(Meaning::Sprite { name, frame, orientation }) => {
                let frame = gallery.named(name).and_then(|frames| frames.get(frame.unwrap_or(0)));
                frame
                    .filter(|frame| frame.cells().len() <= LARGEST_TILE)
                    .map(|it| oriented(it, *orientation))
            }
            _ => None,
        };
        self.stated_size =
            self.stated_size.or(picture.as_ref().map(|it| (it.width(), it.height())));
        let tile = Tile { key, meaning, picture };
        self.places.insert(key, if key == Cell::EMPTY { 0 } else { self.tiles.len() });
        match key {
            Cell::EMPTY => self.tiles[0] = tile,
            _ => self.tiles.push(tile),
        }
    }

    pub fn tile_size(&self) -> (usize, usize) {
        self.stated_size.unwrap_or(USUAL_TILE)
    }

    pub fn place_of(&self, key: Cell) -> Option<usize> {
        self.places.get(&key).copied()
    }

    pub fn get(&self, key: Cell) -> Option<&Tile> {
        self.tiles.get(self.place_of(key)?)
    }
}

/// In pixels. A legend may have thousands of tiles, and each has a picture of its own.
const LARGEST_TILE: usize = 256 * 256;

/// The last map, then those whose legends it shares, in the order in which their keys count.
pub fn sources(maps: &[BlockText]) -> Vec<usize> {
    let (mut found, mut waiting) = (Vec::new(), Vec::from_iter(maps.len().checked_sub(1)));
    while let Some(index) = waiting.pop() {
        if !found.contains(&index) {
            found.push(index);
            let place = |name: &String| maps[..index].iter().rposition(|map| map.name.is(name));
            waiting.extend(MapText::read(maps[index]).lenders().iter().rev().filter_map(place));
        }
    }
    found
}

pub struct Layer {
    pub legend: Legend,
    pub cells: Result<Grid, BlockError>,
}

impl Layer {
    /// For the last of these maps.
    pub fn read(maps: &[BlockText], gallery: &Gallery) -> Option<Self> {
        let legend = Legend::read(maps, gallery);
        Some(Self { cells: MapText::read(*maps.last()?).cells(legend.key_length), legend })
    }
}

/// What the compiler would say first of the last of these maps.
pub fn first_mistake(maps: &[BlockText], gallery: &Gallery) -> Option<NotationError> {
    let missing =
        |name: Excerpt, what| name.error(format!("{} is not a {what}", name.quoted()), "");
    let stand_ins = std::cell::RefCell::new(BTreeMap::new());
    let find_sprite = |name: Excerpt| {
        let frames = gallery
            .named(&name.text.to_ascii_lowercase())
            .ok_or_else(|| missing(name, "sprite"))?;
        let (width, height) = (frames[0].width(), frames[0].height());
        let blank =
            || Sprite::new(width, height, vec![CLEAR; width * height * frames.len()].into());
        Ok((
            0,
            stand_ins
                .borrow_mut()
                .entry((width, height, frames.len()))
                .or_insert_with(blank)
                .clone(),
        ))
    };
    let mut order = sources(maps);
    order.sort_unstable();
    let (mut read, mut mistake) = (Vec::<(Excerpt, Map)>::new(), None);
    for BlockText { name, options, body, .. } in order.into_iter().map(|index| maps[index]) {
        let find_map = |wanted: Excerpt| {
            let found = read.iter().find(|(name, _)| name.is(wanted.text));
            found
                .map(|(_, map)| map.clone())
                .ok_or_else(|| missing(wanted, "sound map above this one"))
        };
        let map = crate::assets::map::parse(
            name,
            options,
            body,
            &find_sprite,
            &find_map,
            &mut ArtQuota::default(),
        );
        mistake = map.map(|map| read.push((name, map))).err();
    }
    mistake?.into_iter().next()
}
