//! The CPC's own kinds of file: listings as text, files behind an AMSDOS header, and disc images.
//!
//! They are known by their contents, never by their names.

mod characters;
mod computed;
mod image;
mod neighbours;
mod start;

use super::Folder;
use crate::listing::ListingFile;
use crate::listing::text::lines;
use crate::machine::disc::{File, Files, Kind, up_to_end_mark};

/// `None` if the file is none of the CPC's kinds. `start` names a file on a disc image.
pub fn open(
    main: &str,
    bytes: &[u8],
    start: Option<&str>,
    folder: &dyn Folder,
) -> Result<Option<ListingFile>, String> {
    if image::is_image(bytes) {
        let files = image::files(bytes)?;
        return start::choose(&files, main, start)
            .map(|listing| Some(ListingFile { files, ..listing }));
    }
    if start.is_some() {
        return Ok(None);
    }
    let listing = if File::has_header(bytes) {
        Some(ListingFile::stored("this file", bytes)?)
    } else {
        ListingFile::of_text(&characters::decode(bytes))
    };
    Ok(listing.map(|listing| ListingFile {
        files: neighbours::gather(main, &listing.program, folder),
        ..listing
    }))
}

/// What the prompt starts with: no program, and a disc of the user's files.
pub fn prompt(folder: &dyn Folder) -> ListingFile {
    ListingFile { files: neighbours::gather_all(folder), ..ListingFile::bare(File::text([])) }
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
            stray_rows: Vec::new(),
            title: None,
            files: Files::default(),
        }
    }

    /// From the CPC's characters, if they are numbered lines.
    fn of_text(text: &[u8]) -> Option<Self> {
        let lines = lines::read(text)?;
        Some(Self {
            program: File::text(lines.program()),
            text: lines.source(),
            stray_rows: lines.stray_rows(),
            title: lines.title(),
            files: Files::default(),
        })
    }

    /// From a file as a CPC stores it. `subject` is what a message calls it.
    fn stored(subject: &str, bytes: &[u8]) -> Result<Self, String> {
        let program = File::decode(bytes)
            .ok_or_else(|| format!("{subject} is cut short: its header promises more bytes"))?;
        match program.kind {
            Kind::Basic => Ok(Self::bare(program)),
            Kind::Text => Self::of_text(&program.bytes)
                .ok_or_else(|| format!("{subject} is not a BASIC program")),
            Kind::Binary => Err(format!(
                "{subject} is machine code or data for address &{:04X}, not BASIC, \
                 and cpc16 has no Z80 to run it",
                program.load
            )),
        }
    }
}
