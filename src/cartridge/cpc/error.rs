//! Why a CPC's file cannot be opened.

use std::fmt;

use super::media::MOST_VOLUMES;
use super::{playlist, tape, zip};
use crate::cartridge::LARGEST;
use crate::machine::disc::{CAPACITY, Name};

#[derive(Debug)]
pub enum OpenError {
    /// A kind of file that is known, but is never run.
    Foreign(&'static Foreign),
    ImageCutShort,
    UnknownFormat,
    NoDirectory,
    TapeDamaged,
    OwnLoader,
    TooManyTapeFiles,
    TapeFileTooLong,
    TooManyVolumes,
    EmptyPlaylist,
    PlaylistTooLong,
    ListedTooMuch,
    NotAVolume,
    ZipDamaged,
    ZipEncrypted,
    ZipMethod(String),
    ZipTooLarge,
    /// It has nothing to run among these files.
    ZipUseless(Vec<String>),
    SeveralPrograms(Vec<String>),
    /// What the folder said of a file.
    Unreadable(String),
    /// The fault is in one file of a zip or a list.
    Within(String, Box<OpenError>),
    NoSuchFile {
        asked: String,
        names: Vec<String>,
    },
    NoProgram(Vec<String>),
    FileDamaged(Name),
    FileCutShort(String),
    NotAProgram(String),
    NoEntry {
        subject: String,
        load: u16,
    },
}

#[derive(Debug)]
pub struct Foreign {
    at: usize,
    signature: &'static [u8],
    what: &'static str,
    advice: &'static str,
}

const FOREIGN: &[Foreign] = {
    const fn kind(signature: &'static [u8], what: &'static str, advice: &'static str) -> Foreign {
        Foreign { at: 0, signature, what, advice }
    }
    const ORIGINAL: &str = "it needs Amstrad's ROMs, so use the program's disc or tape";
    const TO_CDT: &str = "convert it to a .cdt";
    const TO_DSK: &str = "convert it to a .dsk";
    const UNPACK: &str = "unpack it, or use a .zip";
    &[
        kind(b"MV - SNA", "a snapshot (.sna) of a CPC's memory", ORIGINAL),
        Foreign { at: 8, ..kind(b"AMS!", "a CPC Plus cartridge (.cpr)", "cpc16 is not a Plus") },
        Foreign { at: 8, ..kind(b"WAVEfmt ", "a sound recording (.wav)", TO_CDT) },
        kind(b"Compressed Square Wave", "a recording of a tape (.csw)", TO_CDT),
        kind(b"Creative Voice File", "a sound recording (.voc)", TO_CDT),
        kind(b"CAPS\0", "a flux image of a disc (.ipf)", TO_DSK),
        kind(b"HXCPICFE", "a flux image of a disc (.hfe)", TO_DSK),
        kind(b"7z\xBC\xAF", "a 7-Zip archive (.7z)", UNPACK),
        kind(b"Rar!\x1A", "a RAR archive (.rar)", UNPACK),
        kind(b"\x1F\x8B\x08", "a gzip file (.gz)", UNPACK),
    ]
};

impl OpenError {
    /// For a file whose signature says that it cannot be run.
    pub fn of_foreign(bytes: &[u8]) -> Option<Self> {
        let matches = |kind: &&Foreign| {
            let is_riff = kind.at == 0 || bytes.starts_with(b"RIFF");
            is_riff && bytes.get(kind.at..).is_some_and(|rest| rest.starts_with(kind.signature))
        };
        FOREIGN.iter().find(matches).map(Self::Foreign)
    }

    pub fn within(self, file: &str) -> Self {
        Self::Within(file.into(), self.into())
    }
}

impl fmt::Display for OpenError {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Foreign(Foreign { what, advice, .. }) => {
                write!(f, "this is {what}, which cannot be run: {advice}")
            }
            Self::ImageCutShort => f.write_str("the disc image is cut short in its header"),
            Self::UnknownFormat => f.write_str(
                "the disc image's first track is missing, or is not in data, system, IBM or \
                 180K PCW format",
            ),
            Self::NoDirectory => f.write_str("the disc image's directory is missing or damaged"),
            Self::TapeDamaged => f.write_str("this tape (.cdt) is damaged, or has no files on it"),
            Self::OwnLoader => f.write_str(
                "this is a tape (.cdt) with its own loader, which cannot be run: only the \
                 firmware's standard blocks are read, so use the program's disc",
            ),
            Self::TooManyTapeFiles => {
                write!(f, "the tape has more files than the limit of {}", tape::MOST_FILES)
            }
            Self::TapeFileTooLong => write!(
                f,
                "the tape's files are longer than the limit of 64K, or {}K for text",
                CAPACITY >> 10
            ),
            Self::TooManyVolumes => {
                write!(f, "there are more disc sides and tapes than the limit of {MOST_VOLUMES}")
            }
            Self::EmptyPlaylist => f.write_str("this list (.m3u) names no disc or tape"),
            Self::PlaylistTooLong => {
                write!(
                    f,
                    "this list (.m3u) is longer than the limit of {}K",
                    playlist::LONGEST >> 10
                )
            }
            Self::ListedTooMuch => {
                write!(f, "the list's files come to more than the limit of {} MiB", LARGEST >> 20)
            }
            Self::NotAVolume => f.write_str("this is not a disc image or a tape"),
            Self::ZipDamaged => f.write_str("the zip is damaged or cut short"),
            Self::ZipEncrypted => f.write_str("the zip needs a password: unpack it first"),
            Self::ZipMethod(method) => {
                write!(f, "the zip is compressed with {method}, not Deflate: unpack it first")
            }
            Self::ZipTooLarge => write!(
                f,
                "the zip holds more than the limit of {} files and {} MiB",
                zip::MOST_FILES,
                zip::MOST_BYTES >> 20
            ),
            Self::ZipUseless(names) => {
                write!(f, "the zip has no disc, tape or listing to run; {}", Contents(names))
            }
            Self::SeveralPrograms(names) => {
                write!(f, "choose one of the zip's listings with --start; {}", Contents(names))
            }
            Self::Unreadable(reason) => f.write_str(reason),
            Self::Within(file, error) => write!(f, "{}: {error}", printable(file)),
            Self::NoSuchFile { asked, names } => {
                write!(f, "there is no {asked:?} on the disc; {}", Contents(names))
            }
            Self::NoProgram(names) => write!(
                f,
                "there is no BASIC program, and no machine code with an address to start at; {}",
                Contents(names)
            ),
            Self::FileDamaged(name) => write!(f, "{name} is damaged: part of it is missing"),
            Self::FileCutShort(subject) => {
                write!(f, "{subject} is cut short: its header promises more bytes")
            }
            Self::NotAProgram(subject) => write!(f, "{subject} is not a BASIC program"),
            Self::NoEntry { subject, load } => write!(
                f,
                "{subject} is machine code or data for address &{load:04X}, with no address to \
                 start at: a BASIC program must LOAD it"
            ),
        }
    }
}

impl std::error::Error for OpenError {}

struct Contents<'a>(&'a [String]);

impl fmt::Display for Contents<'_> {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        /// A full directory.
        const MOST_SHOWN: usize = 64;
        if self.0.is_empty() {
            return f.write_str("it is empty");
        }
        let shown: Vec<_> = self.0.iter().take(MOST_SHOWN).map(|name| printable(name)).collect();
        let more = if self.0.len() > MOST_SHOWN { " and more" } else { "" };
        write!(f, "it holds {}{more}", shown.join(", "))
    }
}

/// A name from a zip or a list can be of any length and hold any character.
fn printable(name: &str) -> String {
    const LONGEST: usize = 100;
    name.chars().take(LONGEST).map(|c| if c.is_control() { '?' } else { c }).collect()
}
