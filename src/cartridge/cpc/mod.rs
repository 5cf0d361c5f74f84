//! The CPC's own kinds of file: listings as text, files behind an AMSDOS header, and disc images.
//!
//! They are known by their contents, never by their names.

mod characters;
mod computed;
mod image;
mod lines;
mod neighbours;
mod row;
mod start;
mod wrapping;

use std::borrow::Cow;

use super::Folder;
use crate::machine::disc::{File, Files, Kind, up_to_end_mark};

/// A program in the listing dialect, and the disc that is in the drive when it starts.
#[derive(Clone)]
pub struct Listing {
    /// Tokenised, or numbered lines that each end with 13 and 10, in the order that they came.
    pub program: File,
    /// For messages: each of a text's lines is on the row where it starts in the file.
    /// Empty for a tokenised program.
    pub text: String,
    /// The rows of that text, from 1, that are no part of the program.
    pub stray_rows: Vec<usize>,
    pub title: Option<String>,
    pub files: Files,
}

/// `None` if the file is none of the CPC's kinds. `start` names a file on a disc image.
pub fn open(
    main: &str,
    bytes: &[u8],
    start: Option<&str>,
    folder: &dyn Folder,
) -> Result<Option<Listing>, String> {
    if image::is_image(bytes) {
        let files = image::files(bytes)?;
        return start::choose(&files, main, start)
            .map(|listing| Some(Listing { files, ..listing }));
    }
    if start.is_some() {
        return Ok(None);
    }
    let listing = if File::has_header(bytes) {
        Some(Listing::stored("this file", bytes)?)
    } else {
        Listing::of_text(&characters::decode(bytes))
    };
    Ok(listing.map(|listing| Listing {
        files: neighbours::gather(main, &listing.program, folder),
        ..listing
    }))
}

/// What the prompt starts with: no program, and a disc of the user's files.
pub fn prompt(folder: &dyn Folder) -> Listing {
    Listing { files: neighbours::gather_all(folder), ..Listing::bare(File::text([])) }
}

/// Whether a file is a program as `SAVE` writes it, tokenised or as text.
pub fn is_saved_program(stored: &[u8]) -> bool {
    match File::decode(stored) {
        Some(File { kind: Kind::Text, .. }) => lines::is_as_saved(up_to_end_mark(stored)),
        file => file.is_some_and(|file| file.kind == Kind::Basic),
    }
}

/// The numbered lines of a text on the disc, for loading it as a program.
pub fn program_text(text: &[u8]) -> Cow<'_, [u8]> {
    let lines = if lines::is_as_saved(text) { None } else { lines::read(text) };
    lines.map_or(text.into(), |lines| lines.program().into())
}

impl Listing {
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
