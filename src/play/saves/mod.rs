//! What happens to saves on their way in and out, wherever a front end keeps them.

pub mod format;

use std::fmt;

use crate::cartridge::text;
use crate::charset;
use crate::dialect::Dialect;
use crate::machine::saves::{LONGEST_NAME, SaveError, Saves};

/// Brings what this console has changed since `base` into `stored`, which another console may
/// have changed too. Returns the other's values that had to make way, for they must be kept.
pub fn merge(stored: &mut Saves, base: &Saves, ours: &Saves) -> Result<Option<Saves>, SaveError> {
    let names = ours.iter().chain(base.iter()).map(|(name, _)| name);
    let changed: Vec<_> = names.filter(|it| ours.get(it) != base.get(it)).collect();
    let mut displaced = Saves::default();
    for &name in &changed {
        let is_theirs = |value: &_| ![base.get(name), ours.get(name)].contains(&Some(value));
        if let Some(value) = stored.get(name).filter(|value| is_theirs(value)) {
            displaced.set(name, value.clone())?;
        }
        stored.remove(name);
    }
    for (name, value) in changed.iter().filter_map(|name| Some((name, ours.get(name)?))) {
        stored.set(name, value.clone())?;
    }
    Ok(displaced.take_changed().then_some(displaced))
}

#[derive(Debug)]
pub enum ImportError {
    TooLong,
    Refused(SaveError),
}

impl fmt::Display for ImportError {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::TooLong => f.write_str("a cartridge reads at most 1 MiB"),
            Self::Refused(error) => error.fmt(f),
        }
    }
}

/// Copies a file into the saves under its own name. A cartridge gets plain text with line feeds,
/// however the file travelled.
pub fn import(
    name: &str,
    bytes: Vec<u8>,
    dialect: Dialect,
    saves: &mut Saves,
) -> Result<(), ImportError> {
    let bytes = match dialect {
        Dialect::Cartridge => as_plain_text(&bytes).unwrap_or(bytes),
        Dialect::Listing => bytes,
    };
    if dialect == Dialect::Cartridge && bytes.len() > dialect.longest_string() {
        return Err(ImportError::TooLong);
    }
    let name: Vec<u8> = name.chars().map(|c| charset::encode(c).unwrap_or(b'_')).collect();
    let name = &name[name.len().saturating_sub(LONGEST_NAME)..];
    saves.write_file(name, bytes).map_err(ImportError::Refused)?;
    saves.imported = name.into();
    Ok(())
}

/// The console's codes for a file, if it is surely text and the font has all of it.
fn as_plain_text(bytes: &[u8]) -> Option<Vec<u8>> {
    let is_unicode = text::is_utf_16(bytes) || str::from_utf8(bytes).is_ok();
    let text = Some(text::decode(bytes)).filter(|text| *text == text::harmless(text))?;
    if is_unicode || text.is_ascii() { text.chars().map(charset::encode).collect() } else { None }
}
