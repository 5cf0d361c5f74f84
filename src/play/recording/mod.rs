//! A recording: an input script whose opening lines hold everything that the run began with.
//!
//! It holds what the game was given and what was done to it, never the keys that worked a menu.
//! Of a menu it holds only the picture. So menus can change freely, and a recording still plays to
//! the same pixels.

mod directive;
mod opening;
mod playback;
mod recorder;

use base64::Engine;
use base64::prelude::BASE64_STANDARD as BASE64;

use super::words;
use crate::cartridge::archive::Archive;
use crate::cartridge::seal::Format;
use crate::cartridge::{LARGEST, text};
pub use directive::{Directive, Transport, shell_event};
pub use opening::{Start, StartReader};
pub use playback::Playback;
pub use recorder::{Recorder, Take};

const FORMAT: Format = Format { kind: "recording", version: 2 };

/// The most lines in a script: some ten hours of a stick that moves in every frame.
pub const MOST_LINES: usize = 4_000_000;
pub const MOST_BYTES: usize = 4 * LARGEST;

const DAMAGED: &str = "this line of the recording is damaged";

pub fn is_recording(bytes: &[u8]) -> bool {
    let head = text::decode(&bytes[..bytes.len().min(4096)]);
    let mut lines = head.lines().map(|line| words::split(line).unwrap_or_default());
    matches!(lines.find(|words| !words.is_empty()).as_deref(),
        Some([verb, version]) if verb.eq_ignore_ascii_case(FORMAT.kind) && version.parse::<u32>().is_ok())
}

/// Reads the data of a `cartridge` or `reload` line.
pub fn archive(data: &str) -> Result<Archive, String> {
    let archive = Archive::from_bytes(&decode(data).unwrap_or_default());
    archive.map_err(|reason| format!("the recorded cartridge cannot be read: {reason}"))
}

fn encode(bytes: &[u8]) -> String {
    BASE64.encode(bytes)
}

fn decode(data: &str) -> Result<Vec<u8>, &'static str> {
    BASE64.decode(data).map_err(|_| DAMAGED)
}
