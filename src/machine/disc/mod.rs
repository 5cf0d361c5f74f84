//! The disc drive that a listing sees: which volume is in it, and the files that are open.

mod area;
mod error;
mod file;
mod name;
mod raw;
mod stream;
mod volume;

use std::collections::BTreeMap;
use std::sync::Arc;

use super::saves::Saves;
use area::Area;
pub use area::Listed;
pub use error::DiscError;
pub use file::{File, Kind, up_to_end_mark};
pub use name::{Name, Pattern};
pub use stream::END_MARK;
use stream::{Reader, Writer};
pub use volume::{Attributes, Entry, Files, Medium, Side, Volume};

pub const HIGHEST_USER: u8 = 15;

/// The bytes that an empty disc in data format holds.
pub const CAPACITY: usize = 178 * 1024;

/// A save with this before a name says that the original of that name is erased.
pub const ERASED: &str = "erased:";

#[derive(Clone)]
pub struct Disc {
    /// There is at least one.
    volumes: Arc<[Volume]>,
    inserted: usize,
    user: u8,
    /// The file that a tape would play next.
    position: usize,
    /// The saves as the run found them. Those of the first release have no user areas, so every
    /// area of the first disc can read them.
    inherited: Saves,
    input: Option<Reader>,
    output: Option<Output>,
    /// What `DERR` gives.
    pub latest_error: u8,
}

#[derive(Clone)]
struct Output {
    user: u8,
    name: Name,
    writer: Writer,
}

impl Default for Disc {
    fn default() -> Self {
        Self::new(Vec::new())
    }
}

impl Disc {
    /// A drive with the first of these volumes in it.
    pub fn new(mut volumes: Vec<Volume>) -> Self {
        if volumes.is_empty() {
            volumes.push(Volume::default());
        }
        Self {
            volumes: volumes.into(),
            inserted: 0,
            user: 0,
            position: 0,
            inherited: Saves::default(),
            input: None,
            output: None,
            latest_error: 0,
        }
    }

    /// The same drive, at the start of a run that has these saves.
    pub fn with_saves(&self, saves: &Saves) -> Self {
        Self { inherited: saves.clone(), ..self.clone() }
    }

    pub fn volumes(&self) -> &[Volume] {
        &self.volumes
    }

    /// Which of the volumes is in the drive.
    pub fn inserted(&self) -> usize {
        self.inserted
    }

    /// Puts in another volume, if there is such a one. A tape is rewound.
    pub fn insert(&mut self, index: usize) {
        if index < self.volumes.len() {
            (self.inserted, self.position) = (index, 0);
        }
    }

    /// Leaves the drive as it is once this entry of the volume has been loaded.
    pub fn pass(&mut self, entry: usize) {
        match self.volume().medium {
            Medium::Tape => self.position = (entry + 1) % self.volume().entries.len(),
            Medium::Disc(_) => self.user = self.volume().entries[entry].user,
            Medium::Folder => {}
        }
    }

    pub fn select_user(&mut self, user: i64) -> Result<(), DiscError> {
        let user = u8::try_from(user).ok().filter(|&user| user <= HIGHEST_USER);
        self.user = user.ok_or(DiscError::BadCommand)?;
        Ok(())
    }

    /// Reads a whole file. A name without an extension may also mean `.BAS` or `.BIN`, and on a
    /// tape no name means the next file.
    pub fn read(&mut self, saves: &Saves, text: &[u8]) -> Result<File, DiscError> {
        self.read_as(saves, text, |_, stored| File::decode(stored))
    }

    fn read_as<T>(
        &mut self,
        saves: &Saves,
        text: &[u8],
        decode: impl FnOnce(&Name, &[u8]) -> Option<T>,
    ) -> Result<T, DiscError> {
        let (area, is_tape) = (self.area(self.user_in(text)), self.volume().medium == Medium::Tape);
        let asked = match self.volume().entries.get(self.position) {
            Some(next) if is_tape && name::is_blank(text) => next.name.clone(),
            _ => self.volume().name(text)?,
        };
        let exists = |name: &Name| !matches!(area.stored(saves, name), Err(DiscError::NotFound(_)));
        let name = asked.candidates().find(exists).ok_or(DiscError::NotFound(asked.clone()))?;
        let file = area.stored(saves, &name).map(|stored| decode(&name, stored));
        if let Some(entry) = area.find(&name).filter(|_| is_tape) {
            self.pass(entry);
        }
        file?.ok_or(DiscError::Damaged(name))
    }

    /// Writes a whole file, and keeps any that it replaces as `.BAK`.
    pub fn write(&self, saves: &mut Saves, text: &[u8], file: &File) -> Result<(), DiscError> {
        let name = self.with_usual_extension(self.volume().name(text)?, file.kind);
        self.area(self.user_in(text)).replace(saves, &name, file.encode(&name))
    }

    fn with_usual_extension(&self, name: Name, kind: Kind) -> Name {
        match (name.extension(), kind) {
            _ if self.volume().medium == Medium::Tape => name,
            ("", Kind::Basic) => name.with_extension("BAS"),
            ("", Kind::Binary) => name.with_extension("BIN"),
            _ => name,
        }
    }

    /// The files of a user area, in order.
    pub fn catalogue(&self, saves: &Saves, user: u8) -> BTreeMap<Name, Listed> {
        self.area(user).catalogue(saves)
    }

    /// Erases every file that the pattern matches.
    pub fn erase(&self, saves: &mut Saves, pattern: &[u8]) -> Result<(), DiscError> {
        self.area(self.user_in(pattern)).erase(saves, Pattern::parse(pattern)?)
    }

    pub fn rename(&self, saves: &mut Saves, old: &[u8], new: &[u8]) -> Result<(), DiscError> {
        let volume = self.volume();
        self.area(self.user_in(old)).rename(saves, &volume.name(old)?, &volume.name(new)?)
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

    pub fn open_output(&mut self, text: &[u8]) -> Result<(), DiscError> {
        if self.output.is_some() {
            return Err(DiscError::AlreadyOpen);
        }
        let (user, name) = (self.user_in(text), self.volume().name(text)?);
        self.output = Some(Output { user, name, writer: Writer::default() });
        Ok(())
    }

    /// The file that is open for output.
    pub fn output(&mut self) -> Result<&mut Writer, DiscError> {
        self.output.as_mut().map(|output| &mut output.writer).ok_or(DiscError::NotOpen)
    }

    /// Puts the output file on the disc, unless nothing was written to it.
    pub fn close_output(&mut self, saves: &mut Saves) -> Result<(), DiscError> {
        let Some(Output { user, name, writer }) = self.output.take() else { return Ok(()) };
        match writer.into_bytes() {
            bytes if bytes.is_empty() => Ok(()),
            bytes => self.area(user).replace(saves, &name, File::text(bytes).encode(&name)),
        }
    }

    /// Drops both open files, as `RUN`, `CLEAR` and `NEW` do. What was not closed is not written.
    pub fn abandon_files(&mut self) {
        (self.input, self.output) = (None, None);
    }

    /// The user that a name starts with, as `3:GAME` does, or else the current one.
    pub fn user_in(&self, text: &[u8]) -> u8 {
        name::user_in(text).unwrap_or(self.user)
    }

    fn volume(&self) -> &Volume {
        &self.volumes[self.inserted]
    }

    fn area(&self, user: u8) -> Area<'_> {
        let volume = self.volume();
        let user = if matches!(volume.medium, Medium::Disc(_)) { user } else { 0 };
        let shared = (self.inserted == 0 && user != 0).then_some(&self.inherited);
        Area { volume, index: self.inserted, user, position: self.position, shared }
    }
}
