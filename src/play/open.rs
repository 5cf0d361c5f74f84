//! Files that hold a whole cartridge, wherever their bytes came from.

use std::path::Path;

use super::recording;
use super::script::Script;
use crate::cartridge::{Cartridge, Origin, text};
use crate::share::cassette;

/// How the names of the files that can be run end; a list stands before the discs that it names.
pub const EXTENSIONS: [&str; 6] = ["m3u", "bas", "dsk", "cdt", "zip", "png"];

pub struct Opened {
    pub cartridge: Cartridge,
    /// The run to play, if the file is a recording.
    pub recording: Option<Script>,
}

impl From<Cartridge> for Opened {
    fn from(cartridge: Cartridge) -> Self {
        Self { cartridge, recording: None }
    }
}

/// Opens a cassette or a recording; `None` if the file is neither. `start` picks a file on a disc.
pub fn packed(path: &Path, bytes: &[u8], start: Option<&str>) -> Option<Result<Opened, String>> {
    if cassette::is_picture(bytes) {
        return Some(from_cassette(path, bytes, start));
    }
    recording::is_recording(bytes).then(|| from_recording(path, bytes))
}

fn from_cassette(path: &Path, bytes: &[u8], start: Option<&str>) -> Result<Opened, String> {
    let mut archive = cassette::read(bytes)?;
    archive.start = start.map(Into::into).or(archive.start);
    archive.open(Origin::Packed(path.into())).map(Opened::from)
}

fn from_recording(path: &Path, bytes: &[u8]) -> Result<Opened, String> {
    let script = Script::parse(&path.display().to_string(), &text::decode(bytes))?;
    let start = script.recorded_start().ok_or("the recording is cut short")?;
    Ok(Opened { cartridge: start.cartridge.clone(), recording: Some(script) })
}
