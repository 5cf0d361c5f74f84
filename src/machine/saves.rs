//! What a cartridge keeps between runs: numbers and files under names. The host writes them out.
//!
//! A file is a string value. Names are case-insensitive but keep their spelling. A write that is
//! refused changes nothing.

use std::collections::BTreeMap;
use std::fmt;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};

/// The most bytes in all the values of one cartridge.
pub const CAPACITY: usize = 4 << 20;
pub const MOST_ENTRIES: usize = 10_000;
pub const LONGEST_NAME: usize = 64;

#[derive(Clone, Debug, PartialEq)]
pub enum Saved {
    Integer(i64),
    Real(f64),
    Bytes(Arc<[u8]>),
}

impl Saved {
    pub fn size(&self) -> usize {
        match self {
            Self::Integer(_) | Self::Real(_) => 8,
            Self::Bytes(bytes) => bytes.len(),
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum SaveError {
    BadName,
    Full,
}

impl fmt::Display for SaveError {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::BadName => write!(f, "a saved name has 1 to {LONGEST_NAME} characters"),
            Self::Full => write!(f, "Disc full: saves hold 4 MiB, under {MOST_ENTRIES} names"),
        }
    }
}

impl std::error::Error for SaveError {}

/// A file that the program wants the player to have.
#[derive(Clone, Debug)]
pub struct Export {
    pub name: Vec<u8>,
    pub bytes: Arc<[u8]>,
}

#[derive(Clone, Debug, PartialEq)]
struct Entry {
    name: Arc<[u8]>,
    value: Saved,
}

/// The saves of one cartridge. The default is empty.
#[derive(Clone, Debug, Default)]
pub struct Saves {
    /// By name in lower case. Snapshots share it until one of them stores something.
    entries: Arc<BTreeMap<Vec<u8>, Entry>>,
    size: usize,
    changed: bool,
    export: Option<Export>,
    /// The name of the file that `--import` brought in for this run.
    pub(crate) imported: Vec<u8>,
    /// Snapshots share this, so that no rewind undoes it.
    has_read_import: Arc<AtomicBool>,
}

impl Saves {
    pub(crate) fn get(&self, name: &[u8]) -> Option<&Saved> {
        let key = (name.len() <= LONGEST_NAME).then(|| name.to_ascii_lowercase())?;
        self.entries.get(&key).map(|entry| &entry.value)
    }

    /// The same, for the program itself.
    pub(crate) fn fetch(&self, name: &[u8]) -> Option<&Saved> {
        if name.eq_ignore_ascii_case(&self.imported) {
            self.has_read_import.store(true, Ordering::Relaxed);
        }
        self.get(name)
    }

    pub(crate) fn unread_import(&self) -> Option<&[u8]> {
        let is_unread = !self.imported.is_empty() && !self.has_read_import.load(Ordering::Relaxed);
        is_unread.then_some(&self.imported)
    }

    pub(crate) fn set(&mut self, name: &[u8], value: Saved) -> Result<(), SaveError> {
        if !(1..=LONGEST_NAME).contains(&name.len()) {
            return Err(SaveError::BadName);
        }
        let old = self.get(name);
        if old == Some(&value) {
            return Ok(());
        }
        let size = self.size - old.map_or(0, Saved::size) + value.size();
        if size > CAPACITY || (old.is_none() && self.entries.len() == MOST_ENTRIES) {
            return Err(SaveError::Full);
        }
        let entry = Entry { name: name.into(), value };
        Arc::make_mut(&mut self.entries).insert(name.to_ascii_lowercase(), entry);
        (self.size, self.changed) = (size, true);
        Ok(())
    }

    /// Returns whether there was anything to remove.
    pub(crate) fn remove(&mut self, name: &[u8]) -> bool {
        let Some(freed) = self.get(name).map(Saved::size) else { return false };
        Arc::make_mut(&mut self.entries).remove(&name.to_ascii_lowercase());
        (self.size, self.changed) = (self.size - freed, true);
        true
    }

    /// Names and values, in alphabetical order.
    pub(crate) fn iter(&self) -> impl ExactSizeIterator<Item = (&[u8], &Saved)> {
        self.entries.values().map(|entry| (&*entry.name, &entry.value))
    }

    /// The bytes in use.
    pub(crate) fn size(&self) -> usize {
        self.size
    }

    pub(crate) fn file(&self, name: impl AsRef<[u8]>) -> Option<&[u8]> {
        match self.get(name.as_ref())? {
            Saved::Bytes(bytes) => Some(bytes),
            _ => None,
        }
    }

    pub(crate) fn write_file(
        &mut self,
        name: impl AsRef<[u8]>,
        bytes: impl Into<Arc<[u8]>>,
    ) -> Result<(), SaveError> {
        self.set(name.as_ref(), Saved::Bytes(bytes.into()))
    }

    pub(crate) fn delete_file(&mut self, name: impl AsRef<[u8]>) -> bool {
        self.remove(name.as_ref())
    }

    pub(crate) fn file_names(&self) -> Vec<String> {
        let files = self.iter().filter(|(_, value)| matches!(value, Saved::Bytes(_)));
        files.map(|(name, _)| String::from_utf8_lossy(name).into_owned()).collect()
    }

    /// Queues a file for the host. False if one is queued already: the host writes one a frame.
    pub(crate) fn export(&mut self, export: Export) -> bool {
        let has_room = self.export.is_none();
        self.export.get_or_insert(export);
        has_room
    }

    pub(crate) fn take_export(&mut self) -> Option<Export> {
        self.export.take()
    }

    /// Whether anything was stored or removed since the last call.
    pub(crate) fn take_changed(&mut self) -> bool {
        std::mem::take(&mut self.changed)
    }
}
