//! The disc drive that a listing sees.
//!
//! The disc is the original files with the program's saves laid over them. Every write, erasure
//! and renaming goes to the saves, so the originals never change, and one that is refused changes
//! nothing.

mod file;
mod name;
mod stream;

use std::collections::BTreeMap;
use std::fmt;
use std::sync::Arc;

use super::saves::Saves;
pub use file::{File, Kind, up_to_end_mark};
pub use name::{Name, Pattern};
pub use stream::END_MARK;
use stream::{Reader, Writer};

/// The bytes that an empty disc in data format holds.
pub const CAPACITY: usize = 178 * 1024;

/// A save with this before a name says that the original of that name is erased.
pub const ERASED: &str = "erased:";

/// Files as they are stored, headers and all. `None` is one that cannot be read.
pub type Files = Arc<BTreeMap<Name, Option<Arc<[u8]>>>>;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum DiscError {
    NotOpen,
    AlreadyOpen,
    EndOfFile,
    WrongKind,
    BadCommand,
    NotFound(Name),
    AlreadyExists(Name),
    Damaged(Name),
    Full,
}

impl DiscError {
    /// What `DERR` gives, for the errors that are the drive's own.
    pub fn number(&self) -> Option<u8> {
        match self {
            Self::NotOpen | Self::AlreadyOpen | Self::EndOfFile | Self::WrongKind => None,
            Self::BadCommand => Some(144),
            Self::AlreadyExists(_) => Some(145),
            Self::NotFound(_) => Some(146),
            Self::Full => Some(148),
            Self::Damaged(_) => Some(196),
        }
    }
}

impl fmt::Display for DiscError {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::NotOpen => f.write_str("File not open"),
            Self::AlreadyOpen => f.write_str("File already open"),
            Self::EndOfFile => f.write_str("EOF met"),
            Self::WrongKind => f.write_str("File type error"),
            Self::BadCommand => f.write_str("Bad command"),
            Self::NotFound(name) => write!(f, "{} not found", name.padded()),
            Self::AlreadyExists(name) => write!(f, "{} already exists", name.padded()),
            Self::Damaged(name) => write!(f, "{} is damaged", name.padded()),
            Self::Full => f.write_str("Drive A: disc full"),
        }
    }
}

#[derive(Clone, Default)]
pub struct Disc {
    originals: Files,
    input: Option<Reader>,
    output: Option<(Name, Writer)>,
    /// What `DERR` gives.
    pub latest_error: u8,
}

impl Disc {
    pub fn new(originals: Files) -> Self {
        Self { originals, ..Self::default() }
    }

    /// Reads a whole file. A name without an extension may also mean `.BAS` or `.BIN`.
    pub fn read(&self, saves: &Saves, name: &[u8]) -> Result<File, DiscError> {
        let asked = Name::parse(name)?;
        let found = asked.candidates().find(|name| self.has(saves, name));
        let name = found.ok_or(DiscError::NotFound(asked))?;
        File::decode(self.stored(saves, &name)?).ok_or(DiscError::Damaged(name))
    }

    /// Writes a whole file, and keeps any that it replaces as `.BAK`.
    pub fn write(&self, saves: &mut Saves, name: &[u8], file: &File) -> Result<(), DiscError> {
        let name = Name::parse(name)?;
        let name = match (name.extension(), file.kind) {
            ("", Kind::Basic) => name.with_extension("BAS"),
            ("", Kind::Binary) => name.with_extension("BIN"),
            _ => name,
        };
        self.replace(saves, &name, file.encode(&name))
    }

    /// Every file's name and size, in order.
    pub fn catalogue(&self, saves: &Saves) -> BTreeMap<Name, usize> {
        let saved = saves.file_names();
        let saved = saved.iter().filter_map(|name| Name::parse(name.as_bytes()).ok());
        let names = self.originals.keys().cloned().chain(saved);
        let size = |name: &Name| self.stored(saves, name).map_or(0, <[u8]>::len);
        names.filter(|name| self.has(saves, name)).map(|name| (name.clone(), size(&name))).collect()
    }

    /// Erases every file that the pattern matches.
    pub fn erase(&self, saves: &mut Saves, pattern: &[u8]) -> Result<(), DiscError> {
        let pattern = Pattern::parse(pattern)?;
        let mut doomed = self.catalogue(saves);
        doomed.retain(|name, _| pattern.matches(name));
        if doomed.is_empty() {
            return Err(DiscError::NotFound(pattern.0));
        }
        doomed.keys().try_for_each(|name| self.remove(saves, name))
    }

    pub fn rename(&self, saves: &mut Saves, old: &[u8], new: &[u8]) -> Result<(), DiscError> {
        let (old, new) = (Name::parse(old)?, Name::parse(new)?);
        if self.has(saves, &new) {
            return Err(DiscError::AlreadyExists(new));
        }
        let bytes = self.stored(saves, &old)?.to_vec();
        let mut renamed = saves.clone();
        self.remove(&mut renamed, &old)?;
        store(&mut renamed, &new, bytes)?;
        *saves = renamed;
        Ok(())
    }

    pub fn open_input(&mut self, saves: &Saves, name: &[u8]) -> Result<(), DiscError> {
        if self.input.is_some() {
            return Err(DiscError::AlreadyOpen);
        }
        let File { kind: Kind::Text, bytes, .. } = self.read(saves, name)? else {
            return Err(DiscError::WrongKind);
        };
        self.input = Some(Reader::new(bytes));
        Ok(())
    }

    /// The file that is open for input.
    pub fn input(&mut self) -> Result<&mut Reader, DiscError> {
        self.input.as_mut().ok_or(DiscError::NotOpen)
    }

    pub fn close_input(&mut self) {
        self.input = None;
    }

    pub fn open_output(&mut self, name: &[u8]) -> Result<(), DiscError> {
        if self.output.is_some() {
            return Err(DiscError::AlreadyOpen);
        }
        self.output = Some((Name::parse(name)?, Writer::default()));
        Ok(())
    }

    /// The file that is open for output.
    pub fn output(&mut self) -> Result<&mut Writer, DiscError> {
        self.output.as_mut().map(|(_, writer)| writer).ok_or(DiscError::NotOpen)
    }

    /// Puts the output file on the disc, unless nothing was written to it.
    pub fn close_output(&mut self, saves: &mut Saves) -> Result<(), DiscError> {
        match self.output.take().map(|(name, writer)| (name, writer.into_bytes())) {
            Some((name, bytes)) if !bytes.is_empty() => {
                self.replace(saves, &name, File::text(bytes).encode(&name))
            }
            _ => Ok(()),
        }
    }

    /// Drops both open files, as `RUN`, `CLEAR` and `NEW` do. What was not closed is not written.
    pub fn abandon_files(&mut self) {
        (self.input, self.output) = (None, None);
    }

    fn has(&self, saves: &Saves, name: &Name) -> bool {
        !matches!(self.stored(saves, name), Err(DiscError::NotFound(_)))
    }

    fn stored<'a>(&'a self, saves: &'a Saves, name: &Name) -> Result<&'a [u8], DiscError> {
        if let Some(bytes) = saves.file(name.to_string()) {
            return Ok(bytes);
        }
        match self.originals.get(name).filter(|_| saves.file(format!("{ERASED}{name}")).is_none()) {
            Some(original) => original.as_deref().ok_or_else(|| DiscError::Damaged(name.clone())),
            None => Err(DiscError::NotFound(name.clone())),
        }
    }

    fn replace(&self, saves: &mut Saves, name: &Name, bytes: Vec<u8>) -> Result<(), DiscError> {
        let old = self.stored(saves, name).map(<[u8]>::to_vec);
        store(saves, name, bytes)?;
        if let (Ok(old), false) = (old, name.extension() == "BAK") {
            // With no room for it, the new file matters more than the old.
            store(saves, &name.with_extension("BAK"), old).ok();
        }
        Ok(())
    }

    fn remove(&self, saves: &mut Saves, name: &Name) -> Result<(), DiscError> {
        if self.originals.contains_key(name) {
            saves.write_file(format!("{ERASED}{name}"), []).map_err(|_| DiscError::Full)?;
        }
        saves.delete_file(name.to_string());
        Ok(())
    }
}

fn store(saves: &mut Saves, name: &Name, bytes: Vec<u8>) -> Result<(), DiscError> {
    saves.write_file(name.to_string(), bytes).map_err(|_| DiscError::Full)
}
