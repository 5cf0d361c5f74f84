//! A change to a project, which is one step of the history.

use std::collections::BTreeMap;
use std::fmt;
use std::ops::Range;

use super::document::Splice;
use crate::cartridge::archive::MOST_FILES;

/// Some bytes of a document's text. For a picture the range is empty.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Location {
    pub path: String,
    pub range: Range<usize>,
}

impl Location {
    pub fn new(path: &str, range: Range<usize>) -> Self {
        Self { path: path.into(), range }
    }
}

pub struct Edit {
    pub(super) label: String,
    pub(super) changes: BTreeMap<String, Change>,
    /// The file that was named first, which is the one that undo shows.
    pub(super) first: Option<String>,
    pub(super) joins: bool,
}

pub(super) enum Change {
    Splices(Vec<Splice>),
    Write(Vec<u8>),
    Remove,
}

impl Edit {
    /// The label follows "Undid", as in "Undid fill".
    pub fn new(label: impl Into<String>) -> Self {
        Self { label: label.into(), changes: BTreeMap::new(), first: None, joins: false }
    }

    /// Replaces some of a file's text. All ranges are of the text before the edit, in any order,
    /// and none may overlap another.
    pub fn splice(mut self, path: &str, range: Range<usize>, text: impl Into<String>) -> Self {
        let splice = Splice { range, text: text.into() };
        match self.changes.get_mut(path) {
            Some(Change::Splices(splices)) => splices.push(splice),
            _ => return self.with(path, Change::Splices(vec![splice])),
        }
        self
    }

    /// Makes a file, or replaces one whole.
    pub fn write(self, path: &str, bytes: impl Into<Vec<u8>>) -> Self {
        self.with(path, Change::Write(bytes.into()))
    }

    pub fn remove(self, path: &str) -> Self {
        self.with(path, Change::Remove)
    }

    /// Writes a file, or removes it for `None`.
    pub fn set(self, path: &str, bytes: Option<Vec<u8>>) -> Self {
        match bytes {
            Some(bytes) => self.write(path, bytes),
            None => self.remove(path),
        }
    }

    /// If `joins`, it is undone with the last edit, provided that has the same label: so a drag, or
    /// a typed word, is one step.
    pub fn joining(self, joins: bool) -> Self {
        Self { joins, ..self }
    }

    fn with(mut self, path: &str, change: Change) -> Self {
        self.first.get_or_insert_with(|| path.into());
        self.changes.insert(path.into(), change);
        self
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum EditError {
    /// It is not one of the project's files.
    ReadOnly(String),
    BadName(String),
    /// The ranges are not those of this file's text.
    Misplaced(String),
    RemovesMain,
    TooLarge,
}

impl fmt::Display for EditError {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::ReadOnly(path) => write!(f, "{path} is built in, and cannot be changed"),
            Self::BadName(path) => write!(f, "\"{path}\" cannot be the name of a file here"),
            Self::Misplaced(path) => write!(f, "that change does not fit {path}"),
            Self::RemovesMain => f.write_str("a cartridge needs its main file"),
            Self::TooLarge => {
                write!(f, "a cartridge holds {MOST_FILES} files, 16 MiB, and 4 MiB in one text")
            }
        }
    }
}

impl std::error::Error for EditError {}
