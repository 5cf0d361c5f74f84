//! The cartridges that the launcher offers. Each is read only once it comes into view, so a long
//! list opens as quickly as a short one.

use crate::cartridge::{Cartridge, bundled};

/// Where the mark starts for someone who has played nothing yet.
const FLAGSHIP: &str = "solitaire";

#[derive(Default)]
pub struct Catalogue {
    pub items: Vec<CatalogueItem>,
    /// The key of the game that was played last.
    pub last_played: Option<String>,
}

pub struct CatalogueItem {
    /// Stays the same from day to day.
    pub key: String,
    /// Gives nothing for a file that turns out to be no cartridge.
    pub read: Box<dyn FnOnce() -> Option<Cartridge>>,
}

impl Catalogue {
    pub(super) fn first_mark(&self) -> usize {
        let find = |key: &str| self.items.iter().position(|item| item.key == key);
        self.last_played.as_deref().and_then(find).or_else(|| find(FLAGSHIP)).unwrap_or(0)
    }
}

impl CatalogueItem {
    pub fn bundled() -> impl Iterator<Item = Self> {
        let read = |name| Box::new(move || bundled::open(name)?.ok());
        bundled::games().map(move |name| Self { key: name.into(), read: read(name) })
    }
}
