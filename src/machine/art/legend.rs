//! A map's legend: the keys that its cells are written with, and how each is drawn.

use std::collections::BTreeSet;

use super::Orientation;

/// What a cell holds: its key of one or two ASCII characters, at seven bits each.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Tile(u16);

impl Tile {
    /// `None` unless the key is one or two visible ASCII characters.
    pub fn named(key: &[u8]) -> Option<Self> {
        let is_key = matches!(key.len(), 1 | 2) && key.iter().all(u8::is_ascii_graphic);
        is_key.then(|| Self(key.iter().fold(0, |code, &byte| code << 7 | u16::from(byte))))
    }

    pub fn key(self) -> Vec<u8> {
        [(self.0 >> 7) as u8, self.0 as u8 & 0x7F].into_iter().filter(|&byte| byte != 0).collect()
    }
}

/// How a tile is drawn.
#[derive(Clone, Copy)]
pub struct Look {
    /// The asset index of its sprite.
    pub sprite: usize,
    /// Without a frame of its own, it shows the one that the map is drawn with.
    pub frame: Option<i32>,
    pub orientation: Orientation,
}

#[derive(Clone)]
pub struct Legend {
    key_length: usize,
    /// By tile, its place in `entries`, or [`Self::UNKNOWN`].
    places: Vec<u16>,
    /// A tile with no look is not drawn.
    entries: Vec<(Tile, Option<Look>)>,
    sprites: BTreeSet<usize>,
}

impl Legend {
    const UNKNOWN: u16 = u16::MAX;

    /// An empty legend, for keys of one character or of two.
    pub fn new(key_length: usize) -> Self {
        let places = vec![Self::UNKNOWN; 1 << (7 * key_length)];
        Self { key_length, places, entries: Vec::new(), sprites: BTreeSet::new() }
    }

    pub fn key_length(&self) -> usize {
        self.key_length
    }

    /// The tile of a cell with nothing in it.
    pub fn empty(&self) -> Tile {
        let dot = u16::from(b'.');
        Tile(if self.key_length == 1 { dot } else { dot << 7 | dot })
    }

    /// The tile's key is of the legend's length.
    pub fn define(&mut self, tile: Tile, look: Option<Look>) {
        self.sprites.extend(look.map(|look| look.sprite));
        match &mut self.places[usize::from(tile.0)] {
            place @ &mut Self::UNKNOWN => {
                *place = self.entries.len() as u16;
                self.entries.push((tile, look));
            }
            place => self.entries[usize::from(*place)].1 = look,
        }
    }

    pub fn entries(&self) -> &[(Tile, Option<Look>)] {
        &self.entries
    }

    pub fn knows(&self, tile: Tile) -> bool {
        self.places.get(usize::from(tile.0)).is_some_and(|&place| place != Self::UNKNOWN)
    }

    /// The tile with this key, if the legend has it.
    pub fn find(&self, key: &[u8]) -> Option<Tile> {
        Tile::named(key).filter(|&tile| self.knows(tile))
    }

    #[inline]
    pub fn look(&self, tile: Tile) -> Option<Look> {
        self.entries.get(usize::from(*self.places.get(usize::from(tile.0))?))?.1
    }

    /// Whether any tile shows the sprite with this asset index.
    pub fn shows(&self, sprite: usize) -> bool {
        self.sprites.contains(&sprite)
    }

    /// The tiles whose keys stand one after another in `keys`.
    pub fn select(&self, keys: &[u8]) -> TileSet {
        let tiles = keys.chunks(self.key_length).filter_map(Tile::named);
        if self.key_length == 1 {
            return TileSet::Narrow(tiles.fold(0, |set, tile| set | 1 << tile.0));
        }
        TileSet::Wide(tiles.collect())
    }
}

/// Some of one map's tiles.
pub enum TileSet {
    AllBut(Tile),
    /// A bit for each key of one character.
    Narrow(u128),
    Wide(BTreeSet<Tile>),
}

impl TileSet {
    #[inline]
    pub(super) fn has(&self, tile: Tile) -> bool {
        match self {
            Self::AllBut(other) => tile != *other,
            Self::Narrow(bits) => bits >> tile.0 & 1 == 1,
            Self::Wide(tiles) => tiles.contains(&tile),
        }
    }
}
