//! The table of words that the compilers handle themselves, and so are not builtins.

mod collections;
mod data;
mod flow;
mod listing;
mod operators;
mod text;

use crate::firmware::Dialects;

pub struct Word {
    /// Its own name, then the other words that it explains.
    pub names: &'static [&'static str],
    /// One form a line.
    pub usage: &'static str,
    pub dialects: Dialects,
    pub summary: &'static str,
    /// A whole program.
    pub example: &'static str,
}

/// Under the headings of the reference, some of which the builtins share.
pub const WORDS: &[(&str, &[Word])] = &[
    ("Control flow", flow::WORDS),
    ("Routines", flow::ROUTINES),
    ("Variables and data", data::WORDS),
    ("Lists and dictionaries", collections::WORDS),
    ("Tasks", collections::TASKS),
    ("System", flow::FRAMES),
    ("Operators", operators::WORDS),
    ("Printing", text::PRINTING),
    ("Typed replies", text::REPLIES),
    ("Strings", text::STRINGS),
    ("Sprites and maps", data::ART),
    ("Sound", data::SOUND),
    ("Time", flow::TIMERS),
    ("CPC files", listing::FILES),
    ("CPC hardware", listing::HARDWARE),
    ("CPC errors and events", listing::EVENTS),
    ("CPC prompt", listing::PROMPT),
];
