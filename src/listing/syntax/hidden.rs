//! Finds the lines that a protected program hides inside the length of another.
//!
//! `LIST` and the search for a line go by the lengths. A run goes by the tokens: after a line's
//! closing zero it takes the next bytes for a line, whatever the length said.

use super::program::{LINE_HEADER, Line, PROGRAM_START, lines_of};
use super::token::tokens;

/// The lines of an image in the order that they run, hidden ones included.
pub fn lines_as_run(image: &[u8]) -> Vec<Line<'_>> {
    let mut listed: Vec<_> = lines_of(image).collect();
    let end = listed.last().map_or(PROGRAM_START, Line::end);
    // A length that leads out of the program hides all the rest.
    listed.extend(line_at(end, &image[usize::from(end - PROGRAM_START)..]));
    let mut lines = Vec::new();
    for mut line in listed {
        while let Some((shown, hidden)) = split(line) {
            lines.push(shown);
            line = hidden;
        }
        lines.push(line);
    }
    lines
}

/// A line that takes all these bytes, unless they start with the length of zero that ends a program.
fn line_at(address: u16, bytes: &[u8]) -> Option<Line<'_>> {
    let (&[low, high, number @ ..], rest) = bytes.split_first_chunk::<LINE_HEADER>()?;
    let (_, tokens) = rest.split_last()?;
    let fits = usize::from(address) + bytes.len() <= u16::MAX.into();
    (fits && [low, high] != [0, 0]).then_some(Line {
        address,
        number: u16::from_le_bytes(number),
        tokens,
    })
}

/// A line up to its closing zero, and the line that hides in the rest of it, if there is one.
fn split(line: Line) -> Option<(Line, Line)> {
    let end = tokens(line.tokens).last().map_or(0, |(_, range)| range.end);
    let (&[0, low, high, number @ ..], tokens) = line.tokens[end..].split_first_chunk::<5>()?
    else {
        return None;
    };
    let shown = Line { tokens: &line.tokens[..end], ..line };
    let hidden = Line { address: shown.end(), number: u16::from_le_bytes(number), tokens };
    ([low, high] != [0, 0]).then_some((shown, hidden))
}
