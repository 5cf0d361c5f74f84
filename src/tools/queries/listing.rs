//! A listing's words and line numbers, as its own tokeniser reads them.

use super::{Place, words};
use crate::basic::source::Span;
use crate::charset;
use crate::dialect::Dialect;
use crate::listing::syntax::{Token, split_line_number, tokenise, unspaced_tokens};
use crate::tools::reference::Entry;

enum Item {
    Word(String),
    LineNumber(u16),
    Other,
}

/// The reference's entries for the word at the cursor.
pub fn word(place: Place) -> Option<(Span, Vec<&'static Entry>)> {
    let items = items(place);
    let line = items.iter().map(|(span, item)| match item {
        Item::Word(word) => Some((*span, word.as_str())),
        _ => None,
    });
    words::at(place, &line.collect::<Vec<_>>(), Dialect::Listing)
}

/// The line number at the cursor, and the line that it leads to.
pub fn jump(place: Place) -> Option<(Span, Span)> {
    let (span, number) = items(place).into_iter().find_map(|(span, item)| match item {
        Item::LineNumber(number) if place.touches(span) => Some((span, number)),
        _ => None,
    })?;
    let source = place.source();
    let has_number = |&row: &usize| {
        split_line_number(source.line_text(row).as_bytes()).is_some_and(|(it, _)| it == number)
    };
    // A later line replaces an earlier one with its number.
    let row = (1..=source.line_of(source.text.len() as u32)).rfind(has_number)?;
    Some((span, Span::new(place.file, source.line_range(row))))
}

/// The tokens of the cursor's line, without its blanks.
fn items(place: Place) -> Vec<(Span, Item)> {
    let source = place.source();
    let row = source.line_range(source.line_of(place.offset));
    let (starts, characters): (Vec<_>, Vec<_>) = source.text[row.clone()]
        .char_indices()
        .map(|(at, character)| (row.start + at, charset::encode(character).unwrap_or(b'?')))
        .unzip();
    let Some((_, text)) = split_line_number(&characters) else { return vec![] };
    let (starts, line) = (&starts[characters.len() - text.len()..], tokenise(text));
    let offset = |byte: usize| line.columns.get(byte).map_or(row.end, |&column| starts[column]);
    let item = |token| match token {
        Token::Keyword(keyword) => Item::Word(keyword.text().into()),
        Token::Bar(name) => Item::Word(format!("|{}", name.in_capitals())),
        Token::LineNumber(number) => Item::LineNumber(number),
        _ => Item::Other,
    };
    unspaced_tokens(&line.bytes)
        .map(|(token, bytes)| {
            (Span::new(place.file, offset(bytes.start)..offset(bytes.end)), item(token))
        })
        .collect()
}
