//! What goes into the drive: one side of a disc, a tape, or the files of a folder.

use std::collections::BTreeMap;
use std::sync::Arc;

use super::{DiscError, Name};

/// A folder's files as they are stored, headers and all. `None` is one that cannot be read.
pub type Files = Arc<BTreeMap<Name, Option<Arc<[u8]>>>>;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Medium {
    #[default]
    Folder,
    /// Only a disc has user areas.
    Disc(Side),
    /// Only on a tape does the order of the files matter.
    Tape,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Side {
    A,
    /// In a set it comes straight after its side A.
    B,
}

#[derive(Clone, Debug, Default)]
pub struct Volume {
    /// What the player knows it by.
    pub label: String,
    pub medium: Medium,
    pub entries: Vec<Entry>,
}

#[derive(Clone, Debug)]
pub struct Entry {
    pub name: Name,
    /// As the file is stored, header and all. `None` if it cannot be read.
    pub bytes: Option<Arc<[u8]>>,
    pub user: u8,
    pub attributes: Attributes,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Attributes {
    pub read_only: bool,
    /// A system file, which a catalogue leaves out.
    pub hidden: bool,
}

impl Entry {
    pub fn new(name: Name, bytes: Option<Arc<[u8]>>) -> Self {
        Self { name, bytes, user: 0, attributes: Attributes::default() }
    }
}

impl Volume {
    pub fn of_folder(files: &Files) -> Self {
        let entries = files.iter().map(|(name, bytes)| Entry::new(name.clone(), bytes.clone()));
        Self { entries: entries.collect(), ..Self::default() }
    }

    /// The name that a program means by this text. A disc may hold names that AMSDOS would refuse.
    pub fn name(&self, text: &[u8]) -> Result<Name, DiscError> {
        if self.medium == Medium::Tape {
            return Ok(Name::from_tape(text));
        }
        Name::parse(text).or_else(|error| {
            let mut names = self.entries.iter().map(|entry| &entry.name);
            let is_meant = |name: &&Name| name.to_string().as_bytes().eq_ignore_ascii_case(text);
            names.find(is_meant).cloned().ok_or(error)
        })
    }
}
