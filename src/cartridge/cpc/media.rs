//! Collects the discs and tapes of one game from an image, a list or a zip.

use super::error::OpenError;
use super::playlist::Playlist;
use super::zip::{self, Member};
use super::{image, tape};
use crate::cartridge::archive::Archive;
use crate::cartridge::{Folder, LARGEST, path, text};
use crate::machine::disc::Volume;

pub const MOST_VOLUMES: usize = 64;
const LONGEST_LABEL: usize = 80;

/// The volumes, and the file that a list says to start.
pub struct Media {
    pub volumes: Vec<Volume>,
    pub start: Option<String>,
    /// The bytes that may still be unpacked from zips.
    room: usize,
}

pub fn is_volume(bytes: &[u8]) -> bool {
    image::is_image(bytes) || tape::is_tape(bytes)
}

impl Default for Media {
    fn default() -> Self {
        Self { volumes: Vec::new(), start: None, room: zip::MOST_BYTES }
    }
}

impl Media {
    pub fn unzip(&mut self, bytes: &[u8]) -> Result<Vec<Member>, OpenError> {
        zip::members(bytes, &mut self.room)
    }

    /// Adds a disc image or a tape.
    pub fn add(&mut self, label: &str, bytes: &[u8]) -> Result<(), OpenError> {
        let label: String = text::harmless(label).chars().take(LONGEST_LABEL).collect();
        if image::is_image(bytes) {
            self.volumes.extend(image::volumes(&label, bytes)?);
        } else if tape::is_tape(bytes) {
            self.volumes.push(tape::volume(&label, bytes)?);
        } else {
            return Err(OpenError::of_foreign(bytes).unwrap_or(OpenError::NotAVolume));
        }
        if self.volumes.len() > MOST_VOLUMES { Err(OpenError::TooManyVolumes) } else { Ok(()) }
    }

    pub fn add_list(&mut self, list: Playlist, folder: &dyn Folder) -> Result<(), OpenError> {
        if list.items.is_empty() {
            return Err(OpenError::EmptyPlaylist);
        }
        // A file counts each time that it is named, since each time it is read anew.
        let mut room = LARGEST;
        for item in list.items {
            let path = path::confine(&item.path).map_err(OpenError::Unreadable)?;
            let bytes = folder.read(&path).map_err(OpenError::Unreadable)?;
            room = room.checked_sub(bytes.len()).ok_or(OpenError::ListedTooMuch)?;
            let added = if zip::is_zip(&bytes) {
                self.unzip(&bytes).and_then(|members| self.add_images(&members))
            } else {
                self.add(item.label.as_deref().unwrap_or(label_of(&path)), &bytes)
            };
            added.map_err(|error| error.within(&path))?;
        }
        self.start = list.start;
        Ok(())
    }

    /// Adds what a zip's list names, or else all its discs and tapes.
    pub fn add_members(&mut self, members: &[Member]) -> Result<(), OpenError> {
        for list in members.iter().filter(|member| path::has_extension(&member.path, &["m3u"])) {
            let folder = folder_of(list, members);
            if let Some(playlist) = Playlist::read(&list.path, &list.bytes, &folder) {
                return self.add_list(playlist, &folder).map_err(|error| error.within(&list.path));
            }
        }
        self.add_images(members)
    }

    /// A zip often holds a game both ways, and then its discs are enough. One image that cannot be
    /// read costs only itself.
    fn add_images(&mut self, members: &[Member]) -> Result<(), OpenError> {
        let (before, mut first_error) = (self.volumes.len(), None);
        for is_wanted in [image::is_image, tape::is_tape] {
            for member in members.iter().filter(|member| is_wanted(&member.bytes)) {
                match self.add(label_of(&member.path), &member.bytes) {
                    Ok(()) => {}
                    Err(error @ OpenError::TooManyVolumes) => return Err(error),
                    Err(error) => first_error = first_error.or(Some(error.within(&member.path))),
                }
            }
            if self.volumes.len() > before {
                return Ok(());
            }
        }
        Err(first_error.unwrap_or_else(|| nothing_to_run(members)))
    }
}

pub fn label_of(path: &str) -> &str {
    path::without_extension(path::file_name(path))
}

/// The members in and below the folder of one of them.
pub fn folder_of(member: &Member, members: &[Member]) -> Archive {
    let prefix = &member.path[..member.path.len() - member.file_name().len()];
    let within = |it: &Member| Some((it.path.strip_prefix(prefix)?.into(), it.bytes.clone()));
    Archive { files: members.iter().filter_map(within).collect(), ..Archive::default() }
}

pub fn nothing_to_run(members: &[Member]) -> OpenError {
    let foreign =
        |member: &Member| Some(OpenError::of_foreign(&member.bytes)?.within(&member.path));
    let names = || members.iter().map(|member| member.path.clone()).collect();
    members.iter().find_map(foreign).unwrap_or_else(|| OpenError::ZipUseless(names()))
}
