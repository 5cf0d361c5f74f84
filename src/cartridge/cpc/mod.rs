//! The CPC's own kinds of file: listings, files with an AMSDOS header, discs and tapes, and the
//! zips and lists that those come in. They are known by their contents.

mod characters;
mod computed;
mod error;
mod headerless;
mod image;
mod media;
mod neighbours;
mod playlist;
mod start;
mod tape;
mod zip;
mod zipped;

use super::Folder;
use crate::listing::ListingFile;
use crate::listing::text::lines;
use crate::machine::disc::{Disc, File, Files, Kind, Volume, up_to_end_mark};
use error::OpenError;
use media::Media;
use playlist::Playlist;

/// `None` if the file is none of the CPC's kinds. `start` names a file on a disc, a tape or a zip.
pub fn open(
    main: &str,
    bytes: &[u8],
    start: Option<&str>,
    folder: &dyn Folder,
) -> Result<Option<ListingFile>, OpenError> {
    let mut media = Media::default();
    if zip::is_zip(bytes) {
        return zipped::open(main, bytes, start).map(Some);
    } else if media::is_volume(bytes) {
        media.add(media::label_of(main), bytes)?;
    } else if let Some(error) = OpenError::of_foreign(bytes) {
        return Err(error);
    } else if playlist::is_too_long(main, bytes) {
        return Err(OpenError::PlaylistTooLong);
    } else if let Some(list) = Playlist::read(main, bytes, folder) {
        media.add_list(list, folder)?;
    } else if start.is_some() {
        return Ok(None);
    } else {
        let as_main = |it: ListingFile| ListingFile { is_main_text: !it.text.is_empty(), ..it };
        return Ok(loose(main, bytes, folder)?.map(as_main));
    }
    start::choose(media.volumes, main, start.or(media.start.as_deref())).map(Some)
}

/// A program that is on no disc, and so has the files beside it for one.
fn loose(name: &str, bytes: &[u8], folder: &dyn Folder) -> Result<Option<ListingFile>, OpenError> {
    Ok(ListingFile::of_file(bytes)?.map(|listing| ListingFile {
        disc: disc_of(&neighbours::gather(name, &listing.program, folder)),
        ..listing
    }))
}

/// What the prompt starts with: no program, and a disc of the user's files.
pub fn prompt(folder: &dyn Folder) -> ListingFile {
    ListingFile {
        disc: disc_of(&neighbours::gather_all(folder)),
        ..ListingFile::bare(File::text([]))
    }
}

fn disc_of(files: &Files) -> Disc {
    Disc::new(vec![Volume::of_folder(files)])
}

/// Whether a file is a program as `SAVE` writes it, tokenised or as text.
pub fn is_saved_program(stored: &[u8]) -> bool {
    match File::decode(stored) {
        Some(File { kind: Kind::Text, .. }) => lines::is_as_saved(up_to_end_mark(stored)),
        file => file.is_some_and(|file| file.kind == Kind::Basic),
    }
}

impl ListingFile {
    /// With no text and an empty disc.
    fn bare(program: File) -> Self {
        Self {
            program,
            text: String::new(),
            is_main_text: false,
            stray_rows: Vec::new(),
            title: None,
            disc: Disc::default(),
        }
    }

    /// From the CPC's characters, if they are numbered lines.
    fn of_text(text: &[u8]) -> Option<Self> {
        let lines = lines::read(text)?;
        Some(Self {
            program: File::text(lines.program()),
            text: lines.source(),
            is_main_text: false,
            stray_rows: lines.stray_rows(),
            title: lines.title(),
            disc: Disc::default(),
        })
    }

    /// From a file as people hold it, if that is a program.
    fn of_file(bytes: &[u8]) -> Result<Option<Self>, OpenError> {
        if File::has_header(bytes) {
            return Self::stored("this file", bytes).map(Some);
        }
        let tokenised = headerless::program(bytes).map(Self::bare);
        Ok(tokenised.or_else(|| Self::of_text(&characters::decode(bytes))))
    }

    /// From a file as a CPC stores it. `subject` is what a message calls it.
    fn stored(subject: &str, bytes: &[u8]) -> Result<Self, OpenError> {
        let program = File::decode(bytes).ok_or_else(|| OpenError::FileCutShort(subject.into()))?;
        match program.kind {
            Kind::Text => {
                Self::of_text(&program.bytes).ok_or_else(|| OpenError::NotAProgram(subject.into()))
            }
            Kind::Binary if program.entry == 0 => {
                Err(OpenError::NoEntry { subject: subject.into(), load: program.load })
            }
            Kind::Basic | Kind::Binary => Ok(Self::bare(program)),
        }
    }
}
