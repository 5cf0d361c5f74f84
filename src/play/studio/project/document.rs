//! One file of a project. Its bytes are the truth, and an edit changes only those that it must.

use std::sync::Arc;

pub use crate::assets::edit::splice::Splice;
use crate::basic::source::SourceFile;
use crate::cartridge::text::{characters, decode, encode_like, is_utf_16, plain_width};

/// Cheap to clone.
#[derive(Clone)]
pub struct Document {
    bytes: Arc<[u8]>,
    /// `None` for a picture, or any other file that is not text.
    source: Option<Arc<SourceFile>>,
}

impl Document {
    pub fn new(bytes: Arc<[u8]>) -> Self {
        let text = is_text(&bytes).then(|| decode(&bytes));
        let source = text.map(|text| Arc::new(SourceFile::new(String::new(), String::new(), text)));
        Self { bytes, source }
    }

    pub fn bytes(&self) -> &Arc<[u8]> {
        &self.bytes
    }

    /// The text as the compiler reads it, with its lines. Every offset in the studio is into this.
    pub fn source(&self) -> Option<&Arc<SourceFile>> {
        self.source.as_ref()
    }

    pub fn text(&self) -> Option<&str> {
        self.source().map(|source| source.text.as_str())
    }

    /// The bytes with these changes, which are in order. New lines end as the file's first does. A
    /// file keeps its encoding, unless only UTF-8 can hold the new text.
    ///
    /// `None` if it is not text, or if the ranges overlap or are not in it.
    pub(super) fn spliced(&self, splices: &[Splice]) -> Option<Vec<u8>> {
        let (text, written) = (self.text()?, characters(&self.bytes));
        let line_end = first_line_end(&written);
        let mut reader = Reader { text, written: &written, at: 0, inside: 0 };
        let mut result = String::with_capacity(written.len());
        for splice in splices {
            let Splice { range, text: new } = narrowed(text, splice)?;
            if range.start < reader.at {
                return None;
            }
            reader.advance(range.start, |piece| append(&mut result, piece));
            append(&mut result, &new.replace('\n', line_end));
            reader.advance(range.end, |_| {});
        }
        reader.advance(text.len(), |piece| append(&mut result, piece));
        result += reader.written;
        let bytes = encode_like(&self.bytes, &result);
        Some(if characters(&bytes) == result { bytes } else { result.into_bytes() })
    }
}

pub fn is_text(bytes: &[u8]) -> bool {
    !bytes.contains(&0) || is_utf_16(bytes) && !characters(bytes).contains('\0')
}

/// Keeps a lone carriage return from joining a line feed, which would make two line ends one.
fn append(result: &mut String, piece: &str) {
    if result.ends_with('\r') && piece.starts_with('\n') {
        result.push('\n');
    }
    *result += piece;
}

fn first_line_end(written: &str) -> &'static str {
    match written.find(['\r', '\n']).map(|at| &written.as_bytes()[at..]) {
        Some([b'\r', b'\n', ..]) => "\r\n",
        Some([b'\r', ..]) => "\r",
        _ => "\n",
    }
}

/// The splice without the start and end that it would leave as they are.
fn narrowed(text: &str, splice: &Splice) -> Option<Splice> {
    let change = difference(text.get(splice.range.clone())?, &splice.text);
    let start = splice.range.start;
    Some(Splice { range: start + change.range.start..start + change.range.end, ..change })
}

/// The one splice that makes `old` into `new`.
pub fn difference(old: &str, new: &str) -> Splice {
    let (before, after) = common_ends(old.as_bytes(), new.as_bytes());
    let start = old.floor_char_boundary(before);
    let end = old.ceil_char_boundary(old.len() - after);
    Splice { range: start..end, text: new[start..new.len() - (old.len() - end)].into() }
}

/// How many items are the same at the start, and how many more at the end.
pub(super) fn common_ends<T: PartialEq>(old: &[T], new: &[T]) -> (usize, usize) {
    let before = old.iter().zip(new).take_while(|(a, b)| a == b).count();
    let backwards = old[before..].iter().rev().zip(new[before..].iter().rev());
    (before, backwards.take_while(|(a, b)| a == b).count())
}

/// Walks a text and its written form together.
struct Reader<'a> {
    text: &'a str,
    /// What is left of it.
    written: &'a str,
    /// In `text`.
    at: usize,
    /// How many characters of the text are left of a written one that stands for several.
    inside: usize,
}

impl Reader<'_> {
    /// Goes on to an offset of the text, and gives what is written on the way.
    fn advance(&mut self, end: usize, mut take: impl FnMut(&str)) {
        while self.at < end {
            let rest = &self.text[self.at..end];
            let same = rest.bytes().zip(self.written.bytes()).take_while(|(a, b)| a == b).count();
            let first = rest.ceil_char_boundary(1);
            if self.inside > 0 {
                take(&rest[..first]);
                (self.at, self.inside) = (self.at + first, self.inside - 1);
            } else if let same @ 1.. = rest.floor_char_boundary(same) {
                take(&rest[..same]);
                (self.at, self.written) = (self.at + same, &self.written[same..]);
            } else {
                self.advance_one_written(rest, &mut take);
            }
        }
    }

    fn advance_one_written(&mut self, rest: &str, take: &mut impl FnMut(&str)) {
        let character = self.written.chars().next().unwrap_or('\n');
        let length = if self.written.starts_with("\r\n") { 2 } else { character.len_utf8() };
        let (piece, after) = self.written.split_at(length.min(self.written.len()));
        self.written = after;
        let width = plain_width(character);
        match rest.char_indices().map(|(at, _)| at).chain([rest.len()]).nth(width) {
            Some(length) => {
                take(piece);
                self.at += length;
            }
            None => self.inside = width,
        }
    }
}
