//! The launcher's cartridges on disk, and which of them was played last.

use std::path::Path;

use super::places::Places;
use super::{files, open};
use crate::cartridge::{Cartridge, Origin};
use crate::play::shell::{Catalogue, CatalogueItem};

/// The file holds this line, and then a key. One that does not is simply ignored.
const HEADING: &str = "cpc16 last played 1\n";
const LARGEST_FILE: usize = 4096;

/// Keeps the key of a file apart from a bundled game's name.
const OWN: &str = "cartridges/";

pub fn read(places: Option<&Places>) -> Catalogue {
    let own = places.into_iter().flat_map(|places| open::candidates_in(&places.cartridges()));
    let own = own.map(|path| CatalogueItem {
        key: format!("{OWN}{}", path.file_name().unwrap_or_default().display()),
        read: Box::new(move || open::candidate(&path)),
    });
    Catalogue {
        items: CatalogueItem::bundled().chain(own).collect(),
        last_played: places.and_then(last_played),
    }
}

fn last_played(places: &Places) -> Option<String> {
    let bytes = files::read_promptly(&places.last_played(), LARGEST_FILE).ok()?;
    Some(str::from_utf8(&bytes).ok()?.strip_prefix(HEADING)?.trim_end().into())
}

/// Notes a game that the launcher has. A failure costs too little to trouble the player with.
pub fn note_played(places: &Places, cartridge: &Cartridge) {
    let own = |path: &Path| {
        let name = path.strip_prefix(places.cartridges()).ok()?.iter().next()?;
        Some(format!("{OWN}{}", name.display()))
    };
    let key = match cartridge.origin() {
        Origin::Bundled(name) => Some(name.to_string()),
        Origin::Source(path) | Origin::Packed(path) => own(path),
        _ => None,
    };
    if let Some(key) = key.filter(|key| last_played(places).as_ref() != Some(key)) {
        _ = files::replace(&places.last_played(), format!("{HEADING}{key}\n").as_bytes());
    }
}
