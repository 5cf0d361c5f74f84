//! Joins two sets of changes to one file, line by line.

use diffy::{ConflictStyle, MergeOptions};

use crate::cartridge::text::{characters, encode_like};
use crate::play::studio::project::Document;

/// Comparing takes up to the square of the lines, so longer files are asked about instead.
const MOST_LINES: usize = 10_000;

pub enum Merge {
    /// `None` is no file.
    Clean(Option<Vec<u8>>),
    /// With both versions between marks, if they are text.
    Conflict(Option<Vec<u8>>),
}

/// `ours` and `theirs` were each made from `base`.
pub fn merge(base: Option<&[u8]>, ours: Option<&[u8]>, theirs: Option<&[u8]>) -> Merge {
    let is_short_text = |bytes: &[u8]| {
        Document::new(bytes.into()).text().is_some_and(|text| text.lines().count() <= MOST_LINES)
    };
    match (base.unwrap_or_default(), ours, theirs) {
        _ if ours == base || ours == theirs => Merge::Clean(theirs.map(Vec::from)),
        _ if theirs == base => Merge::Clean(ours.map(Vec::from)),
        (base, Some(ours), Some(theirs)) if [base, ours, theirs].into_iter().all(is_short_text) => {
            let encoded = |text: String| {
                let bytes = encode_like(theirs, &text);
                Some(if characters(&bytes) == text { bytes } else { text.into_bytes() })
            };
            let mut options = MergeOptions::new();
            options.set_conflict_style(ConflictStyle::Merge);
            match options.merge(&characters(base), &characters(ours), &characters(theirs)) {
                Ok(text) => Merge::Clean(encoded(text)),
                Err(marked) => Merge::Conflict(encoded(marked)),
            }
        }
        _ => Merge::Conflict(None),
    }
}
