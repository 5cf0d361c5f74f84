//! The language's own words, as the reference has them.

use super::Place;
use crate::basic::source::Span;
use crate::dialect::Dialect;
use crate::tools::reference::{self, Entry, LIBRARY};

/// The entries for the word at the cursor, with its neighbour if the two are one name.
/// `words` has a place for each token of the line.
pub fn at(
    place: Place,
    words: &[Option<(Span, &str)>],
    dialect: Dialect,
) -> Option<(Span, Vec<&'static Entry>)> {
    let pairs = words.windows(2).filter_map(|pair| {
        let ((first, one), (second, other)) = pair[0].zip(pair[1])?;
        Some((first.to(second), format!("{one} {other}")))
    });
    let singles = words.iter().rev().flatten().map(|&(span, word)| (span, word.into()));
    pairs.chain(singles).filter(|&(span, _)| place.touches(span)).find_map(|(span, name)| {
        let entries = entries(&name, dialect);
        (!entries.is_empty()).then_some((span, entries))
    })
}

/// What the language itself means by a word in one dialect.
pub fn entries(word: &str, dialect: Dialect) -> Vec<&'static Entry> {
    let mut entries = reference::named(word);
    entries.retain(|entry| entry.dialects.has(dialect) && entry.topic != LIBRARY);
    entries
}
