//! Tells whether a printer or a screen cut a listing's lines to fit.

use super::row::{Opening, closes_string, is_blank, is_command, numbered, opening};

/// The widths of a CPC's screens and of its printer.
const USUAL_WIDTHS: [usize; 3] = [40, 80, 132];

/// The length of the longest rows, if they were cut. A whole line may have any length by chance.
pub fn width(rows: &[&[u8]]) -> Option<usize> {
    let width = rows.iter().map(|row| row.len()).max()?;
    let cuts = (1..rows.len()).filter(|&at| rows[at - 1].len() == width && is_remnant(rows, at));
    let needed = match width {
        _ if USUAL_WIDTHS.contains(&width) => 1,
        _ if width > USUAL_WIDTHS[0] => 2,
        _ => return None,
    };
    (cuts.count() >= needed).then_some(width)
}

/// Whether a row makes sense only as the rest of the one above it.
fn is_remnant(rows: &[&[u8]], at: usize) -> bool {
    let Some((number, rest)) = numbered(rows[at]) else {
        return !is_blank(rows[at]) && (!is_command(rows[at]) || ends_open(rows[at - 1]));
    };
    let is_in_string = rows[at - 1].iter().filter(|&&byte| byte == b'"').count() % 2 == 1;
    let number_of = |row: &&[u8]| numbered(row).map(|(number, _)| number);
    let follows = rows[..at].iter().rev().find_map(number_of).is_none_or(|it| it < number);
    let ends_string = is_in_string && closes_string(rest);
    match opening(rest) {
        Opening::Statement => !follows && (ends_string || number == 0),
        Opening::Fragment => true,
        Opening::Unclear => {
            let precedes = || rows[at + 1..].iter().find_map(number_of) > Some(number);
            ends_string || !(follows && (rest.starts_with(b" ") || precedes()))
        }
    }
}

/// Whether a line cannot end here, but needs more.
pub fn ends_open(line: &[u8]) -> bool {
    let line = line.trim_ascii_end();
    line.last().is_some_and(|last| b":,+-*/=<>(".contains(last))
        || line.rsplit(|&byte| byte == b' ').next().is_some_and(is_joining_word)
}

/// Whether a row starts as only the middle of a line can.
pub fn starts_open(row: &[u8]) -> bool {
    let row = row.trim_ascii_start();
    row.first().is_some_and(|first| b":,;".contains(first))
        || row.split(|&byte| byte == b' ').next().is_some_and(is_joining_word)
}

fn is_joining_word(word: &[u8]) -> bool {
    const JOINING_WORDS: [&[u8]; 5] = [b"THEN", b"ELSE", b"AND", b"OR", b"TO"];
    JOINING_WORDS.iter().any(|joining| word.eq_ignore_ascii_case(joining))
}
