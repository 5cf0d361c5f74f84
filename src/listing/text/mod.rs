//! Finds the numbered lines in a text, however a magazine or an editor laid them out.

pub mod lines;
mod row;
mod wrapping;

use std::borrow::Cow;

/// The numbered lines of a text on the disc, for loading it as a program.
pub fn program_text(text: &[u8]) -> Cow<'_, [u8]> {
    let lines = if lines::is_as_saved(text) { None } else { lines::read(text) };
    lines.map_or(text.into(), |lines| lines.program().into())
}
