//! The one decoder for every text file: sources, listings, input scripts and settings.
//!
//! However an editor or a web page has dressed a text, the result is what its author meant: line
//! feeds, plain spaces and dashes, and straight quotes.

pub use super::encoding::{characters, encode_like, is_utf_16};
use crate::wording::drives_terminal;
pub use crate::wording::plain_width;

/// Decodes UTF-8, UTF-16 or Windows-1252, with any line ends.
pub fn decode(bytes: &[u8]) -> String {
    let text = with_line_feeds(&characters(bytes));
    if text.is_ascii() { text } else { text.split_inclusive('\n').map(plain_line).collect() }
}

pub fn with_line_feeds(text: &str) -> String {
    if text.contains('\r') { text.replace("\r\n", "\n").replace('\r', "\n") } else { text.into() }
}

/// The text with a mark in place of each character that could drive a terminal.
pub fn harmless(text: &str) -> String {
    text.replace(|c| drives_terminal(c) && c != '\n' && c != '\t', "?")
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
