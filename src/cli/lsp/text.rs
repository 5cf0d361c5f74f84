//! Positions as an editor counts them: lines from 0, and UTF-16 code units within a line.
//!
//! A position that is past the end of its line or its text stands for that end.

use std::iter::{repeat_n, successors};

use super::protocol::Position;
use crate::basic::source::SourceFile;
use crate::cartridge::text::{plain_width, with_line_feeds};

/// The byte at a position in a text with any line ends.
pub fn offset(text: &str, position: Position) -> usize {
    let after_line = |&start: &usize| {
        let end = start + text[start..].find(['\r', '\n'])?;
        Some(end + if text[end..].starts_with("\r\n") { 2 } else { 1 })
    };
    let start = successors(Some(0), after_line).nth(position.line as usize).unwrap_or(text.len());
    let line = text[start..].split(['\r', '\n']).next().unwrap_or_default();
    start + prefix(line, position.character).len()
}

/// The start of a line that has at most this many code units.
fn prefix(line: &str, units: u32) -> &str {
    let mut count = 0;
    let end = line.find(|character: char| {
        count += character.len_utf16();
        count > units as usize
    });
    &line[..end.unwrap_or(line.len())]
}

pub fn units(text: &str) -> u32 {
    text.encode_utf16().count() as u32
}

/// A file as the editor has it, but with line feeds.
pub struct Written {
    pub file: SourceFile,
    /// For each line, whether its bytes are its code units, so that they need no counting.
    is_ascii: Vec<bool>,
}

impl Written {
    pub fn new(text: &str) -> Self {
        let text = with_line_feeds(text);
        let is_ascii = text.split('\n').map(str::is_ascii).collect();
        Self { file: SourceFile::new(String::new(), String::new(), text), is_ascii }
    }
}

/// A file as the compiler sees it and as it is written, which differ in a few characters.
#[derive(Clone, Copy)]
pub struct Twins<'a> {
    pub compiled: &'a SourceFile,
    pub written: &'a Written,
}

impl Twins<'_> {
    pub fn offset(self, position: Position) -> u32 {
        let line = position.line as usize + 1;
        let before = prefix(self.written.file.line_text(line), position.character);
        let count = before.chars().map(plain_width).sum();
        let range = self.compiled.line_range(line);
        let found = self.compiled.text[range.clone()].char_indices().nth(count);
        found.map_or(range.end, |(at, _)| range.start + at) as u32
    }

    /// The position of the character at this byte.
    pub fn position(self, offset: u32) -> Position {
        let line = self.compiled.line_of(offset);
        let text = self.written.file.line_text(line);
        let column = if self.written.is_ascii.get(line - 1) == Some(&true) {
            (offset - self.compiled.line_range(line).start as u32).min(text.len() as u32)
        } else {
            let mut plain = text.char_indices().flat_map(|it| repeat_n(it, plain_width(it.1)));
            let found = plain.nth(self.compiled.column_of(offset) - 1);
            units(&text[..found.map_or(text.len(), |(at, _)| at)])
        };
        Position { line: line as u32 - 1, character: column }
    }
}
