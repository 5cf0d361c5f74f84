//! The files of one user area of one volume: the originals, with the program's saves laid over them.
//!
//! Every write, erasure and renaming goes to the saves, so the originals never change, and one that
//! is refused changes nothing.

use std::collections::BTreeMap;

use super::volume::{Attributes, Entry, Volume};
use super::{DiscError, ERASED, Name, Pattern};
use crate::machine::saves::{Saved, Saves};

/// What a catalogue knows of a file.
#[derive(Clone, Copy)]
pub struct Listed {
    pub size: usize,
    pub attributes: Attributes,
}

pub struct Area<'a> {
    pub volume: &'a Volume,
    /// Of the volume in its set, from 0.
    pub index: usize,
    pub user: u8,
    /// The entry at which the search for a name starts.
    pub position: usize,
    /// Saves without a prefix, which serve for reading where the area lacks a name.
    pub shared: Option<&'a Saves>,
}

impl<'a> Area<'a> {
    /// The place of an original among the volume's entries.
    pub fn find(&self, name: &Name) -> Option<usize> {
        let entries = &self.volume.entries;
        let mut places = (self.position..entries.len()).chain(0..self.position);
        places.find(|&at| entries[at].user == self.user && entries[at].name == *name)
    }

    pub fn has(&self, saves: &Saves, name: &Name) -> bool {
        self.saved(saves, name).is_some() || self.original(saves, name).is_some()
    }

    pub fn stored(&self, saves: &'a Saves, name: &Name) -> Result<&'a [u8], DiscError> {
        if let Some(Saved::Bytes(bytes)) = saves.fetch(self.key(name).as_bytes()) {
            return Ok(bytes);
        }
        if let Some(entry) = self.original(saves, name) {
            return entry.bytes.as_deref().ok_or_else(|| DiscError::Damaged(name.clone()));
        }
        let shared = self.shared.filter(|_| !self.is_erased(saves, name));
        let shared = shared.and_then(|shared| shared.file(name.to_string()));
        shared.ok_or_else(|| DiscError::NotFound(name.clone()))
    }

    pub fn catalogue(&self, saves: &Saves) -> BTreeMap<Name, Listed> {
        let prefix = self.prefix();
        let saved = saves.file_names().into_iter();
        let saved = saved.filter_map(|key| Name::parse(key.strip_prefix(&prefix)?.as_bytes()).ok());
        let names = self.volume.entries.iter().map(|entry| entry.name.clone()).chain(saved);
        let listed = |name: Name| {
            let size = self.stored(saves, &name).map_or(0, <[u8]>::len);
            let attributes = self.attributes(saves, &name);
            (name, Listed { size, attributes })
        };
        names.filter(|name| self.has(saves, name)).map(listed).collect()
    }

    /// Keeps any file that it replaces as `.BAK`.
    pub fn replace(&self, saves: &mut Saves, name: &Name, bytes: Vec<u8>) -> Result<(), DiscError> {
        let old = self.stored(saves, name).map(<[u8]>::to_vec);
        self.store(saves, name, bytes)?;
        if let (Ok(old), false) = (old, name.extension() == "BAK") {
            // With no room for it, the new file matters more than the old.
            self.store(saves, &name.with_extension("BAK"), old).ok();
        }
        Ok(())
    }

    /// Erases every file that the pattern matches and that is not read-only.
    pub fn erase(&self, saves: &mut Saves, pattern: Pattern) -> Result<(), DiscError> {
        let mut matching = self.catalogue(saves);
        matching.retain(|name, _| pattern.matches(name));
        let outcomes: Vec<_> = matching.keys().map(|name| self.remove(saves, name)).collect();
        outcomes.into_iter().reduce(Result::and).unwrap_or(Err(DiscError::NotFound(pattern.0)))
    }

    pub fn rename(&self, saves: &mut Saves, old: &Name, new: &Name) -> Result<(), DiscError> {
        if self.has(saves, new) {
            return Err(DiscError::AlreadyExists(new.clone()));
        }
        let bytes = self.stored(saves, old)?.to_vec();
        let mut renamed = saves.clone();
        self.remove(&mut renamed, old)?;
        self.store(&mut renamed, new, bytes)?;
        *saves = renamed;
        Ok(())
    }

    fn store(&self, saves: &mut Saves, name: &Name, bytes: Vec<u8>) -> Result<(), DiscError> {
        self.check_writable(saves, name)?;
        saves.write_file(self.key(name), bytes).map_err(|_| DiscError::Full)
    }

    fn remove(&self, saves: &mut Saves, name: &Name) -> Result<(), DiscError> {
        self.check_writable(saves, name)?;
        let is_shared = self.shared.is_some_and(|shared| shared.file(name.to_string()).is_some());
        if is_shared || self.find(name).is_some() {
            saves.write_file(self.erased_key(name), []).map_err(|_| DiscError::Full)?;
        }
        saves.delete_file(self.key(name));
        Ok(())
    }

    fn check_writable(&self, saves: &Saves, name: &Name) -> Result<(), DiscError> {
        if self.attributes(saves, name).read_only {
            return Err(DiscError::ReadOnly(name.clone()));
        }
        Ok(())
    }

    fn attributes(&self, saves: &Saves, name: &Name) -> Attributes {
        let original = self.original(saves, name).filter(|_| self.saved(saves, name).is_none());
        original.map(|entry| entry.attributes).unwrap_or_default()
    }

    fn saved<'s>(&self, saves: &'s Saves, name: &Name) -> Option<&'s [u8]> {
        saves.file(self.key(name))
    }

    fn original(&self, saves: &Saves, name: &Name) -> Option<&'a Entry> {
        let entry = &self.volume.entries[self.find(name)?];
        (!self.is_erased(saves, name)).then_some(entry)
    }

    fn is_erased(&self, saves: &Saves, name: &Name) -> bool {
        saves.file(self.erased_key(name)).is_some()
    }

    fn key(&self, name: &Name) -> String {
        format!("{}{name}", self.prefix())
    }

    fn erased_key(&self, name: &Name) -> String {
        format!("{}{ERASED}{name}", self.prefix())
    }

    /// What starts the names of this area's saves.
    fn prefix(&self) -> String {
        match (self.index, self.user) {
            (0, 0) => String::new(),
            (index, user) => format!("disc {} user {user}:", index + 1),
        }
    }
}
