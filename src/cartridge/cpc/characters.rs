//! Turns a text file, from whatever computer, into the CPC's characters.

use crate::cartridge::text;
use crate::charset;
use crate::machine::disc::up_to_end_mark;

/// The CPC's block graphics that Windows-1252 would read as `…`, `–` and `—`.
const BLOCKS: [u8; 3] = [0x85, 0x96, 0x97];

/// The text's characters, as far as its end mark.
///
/// Some files spell a character as itself (`£`), and some by its code in the CPC's set. A file
/// that has a character which the font lacks is taken to be of the second kind.
pub fn decode(bytes: &[u8]) -> Vec<u8> {
    let is_utf_16 = text::utf_16(bytes).is_some();
    let bytes = if is_utf_16 { bytes } else { up_to_end_mark(bytes) };
    let text = text::decode(bytes);
    let is_unicode = is_utf_16 || str::from_utf8(bytes).is_ok();
    let codes = match text.chars().map(as_itself).collect() {
        Some(codes) if is_unicode || !bytes.iter().any(|byte| BLOCKS.contains(byte)) => codes,
        None if is_unicode => text.chars().map(by_code).collect(),
        _ => bytes.to_vec(),
    };
    up_to_end_mark(&codes).into()
}

fn as_itself(character: char) -> Option<u8> {
    if character.is_ascii() { Some(character as u8) } else { charset::encode(character) }
}

fn by_code(character: char) -> u8 {
    u8::try_from(character).ok().or_else(|| charset::encode(character)).unwrap_or(b'?')
}
