//! The one decoder for every text file: sources, listings, input scripts and settings.
//!
//! However an editor or a web page has dressed a text, the result is what its author meant: line
//! feeds, plain spaces and dashes, and straight quotes.

use std::borrow::Cow;

use encoding_rs::{Encoding, UTF_16BE, UTF_16LE, WINDOWS_1252};

use crate::wording::drives_terminal;
pub use crate::wording::plain_width;

/// Decodes UTF-8, UTF-16 or Windows-1252, with any line ends.
pub fn decode(bytes: &[u8]) -> String {
    let text = with_line_feeds(&characters(bytes));
    if text.is_ascii() { text } else { text.split_inclusive('\n').map(plain_line).collect() }
}

pub fn with_line_feeds(text: &str) -> String {
    text.replace("\r\n", "\n").replace('\r', "\n")
}

/// The text with a mark in place of each character that could drive a terminal.
pub fn harmless(text: &str) -> String {
    text.replace(|c| drives_terminal(c) && c != '\n' && c != '\t', "?")
}

/// The encoding of a text that starts with these bytes, if it is UTF-16.
pub fn utf_16(bytes: &[u8]) -> Option<&'static Encoding> {
    match bytes {
        [0xFF, 0xFE, ..] | [1..=127, 0, 1..=127, 0, ..] => Some(UTF_16LE),
        [0xFE, 0xFF, ..] | [0, 1..=127, 0, 1..=127, ..] => Some(UTF_16BE),
        _ => None,
    }
}

/// The text just as it is written.
pub fn characters(bytes: &[u8]) -> Cow<'_, str> {
    if let Some(encoding) = utf_16(bytes) {
        return encoding.decode_with_bom_removal(bytes).0;
    }
    let bytes = bytes.strip_prefix(b"\xEF\xBB\xBF").unwrap_or(bytes);
    match str::from_utf8(bytes) {
        Ok(text) => text.into(),
        Err(_) => WINDOWS_1252.decode_without_bom_handling(bytes).0,
    }
}

/// A text in the encoding of another file, with a byte order mark if that has one.
pub fn encode_like(original: &[u8], text: &str) -> Vec<u8> {
    let mark = Encoding::for_bom(original).map_or(0, |(_, length)| length);
    let (mark, rest) = original.split_at(mark);
    let bytes = match utf_16(original) {
        Some(it) if it == UTF_16LE => text.encode_utf16().flat_map(u16::to_le_bytes).collect(),
        Some(_) => text.encode_utf16().flat_map(u16::to_be_bytes).collect(),
        None if str::from_utf8(rest).is_ok() => text.into(),
        None => WINDOWS_1252.encode(text).0.into_owned(),
    };
    [mark, &bytes].concat()
}

/// Curly double quotes become straight, except as the contents of a string in straight ones.
fn plain_line(line: &str) -> String {
    let last_straight = line.rfind('"').unwrap_or(0);
    let mut opened_by = None;
    let mut plain = String::with_capacity(line.len());
    for (at, character) in line.char_indices() {
        match character {
            '“' | '”' | '„' | '″' if opened_by == Some('"') && at < last_straight => {
                plain.push(character)
            }
            '"' | '“' | '”' | '„' | '″' => {
                opened_by = opened_by.xor(Some(character));
                plain.push('"');
            }
            '‘' | '’' | '′' => plain.push('\''),
            '\u{2010}'..='\u{2014}' | '\u{2212}' => plain.push('-'),
            '…' => plain.push_str("..."),
            '\u{A0}' | '\u{2000}'..='\u{200A}' | '\u{202F}' | '\u{3000}' => plain.push(' '),
            _ if plain_width(character) == 0 => {}
            _ => plain.push(character),
        }
    }
    plain
}
