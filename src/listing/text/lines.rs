//! Finds a listing's numbered lines among the rows of a text.
//!
//! Listings reach us from printers, scanners and web pages. A row without a number may be a title,
//! the rest of a wrapped line, or the rest of a string that holds a line feed. Any other, such as
//! a closing `RUN`, is no part of the program.

use std::collections::BTreeMap;

use super::row::{
    Opening, closes_string, could_be_statement, indent, is_blank, is_command, is_prose, leads_to,
    numbered, opening,
};
use super::wrapping::{self, ends_open, starts_open};
use crate::charset;

const LONGEST_TITLE: usize = 60;
/// More than a CPC has room for.
const MOST_LINES: usize = 10_000;

pub struct Lines {
    title: Option<Vec<u8>>,
    lines: Vec<Line>,
    /// The rows that are in no line, and where they are, from 0.
    strays: Vec<(usize, Vec<u8>)>,
}

struct Line {
    /// Where it starts in the text, from 0.
    row: usize,
    number: u32,
    text: Vec<u8>,
    /// Whether the text so far ends inside quotes.
    in_string: bool,
}

/// `None` if the text is not a listing.
pub fn read(text: &[u8]) -> Option<Lines> {
    let rows = rows(text);
    let mut first = rows.iter().position(|row| starts_program(row))?;
    let mut doubtful = None;
    if let Some(next) = (first + 1..rows.len()).find(|&at| starts_program(rows[at]))
        && is_numbered_title(&rows[first..], next - first)
    {
        // It could be a mistyped line after all, so `check` is to mention it.
        doubtful = Some((first, rows[first].to_vec()));
        first = next;
    }
    let (heading, body) = rows.split_at(first);
    let title = heading.iter().find(|row| !is_blank(row));
    if title.is_some() && !is_listing_under(heading, body) {
        return None;
    }
    let mut lines = Lines { title: title.map(|title| title.to_vec()), ..join(&rows, first) };
    lines.strays.splice(..0, doubtful);
    Some(lines)
}

/// Whether it is just as `SAVE "name",A` leaves it, and so needs no guesswork.
pub fn is_as_saved(text: &[u8]) -> bool {
    let Some(text) = text.strip_suffix(b"\r\n") else { return false };
    let mut previous = 0;
    text.split(|&byte| byte == b'\r').all(|row| {
        let line =
            numbered(if previous == 0 { row } else { row.strip_prefix(b"\n").unwrap_or(b"") });
        line.is_some_and(|(number, rest)| {
            rest.starts_with(b" ") && std::mem::replace(&mut previous, number) < number
        })
    })
}

impl Lines {
    /// As a CPC saves it in ASCII.
    pub fn program(&self) -> Vec<u8> {
        let lines = self.lines.iter().map(|line| line.text.trim_ascii_start());
        lines.flat_map(|text| [text, b"\r\n"]).flatten().copied().collect()
    }

    /// Each line on the row where it started, and each stray row too.
    pub fn source(&self) -> String {
        let (mut source, mut row) = (String::new(), 0);
        let lines = self.lines.iter().map(|line| (line.row, &line.text));
        let strays = self.strays.iter().map(|(row, text)| (*row, text));
        for (start, text) in lines.chain(strays).collect::<BTreeMap<_, _>>() {
            source.extend((row..start).map(|_| '\n'));
            source.extend(readable(text));
            row = start;
        }
        source + "\n"
    }

    /// From 1.
    pub fn stray_rows(&self) -> Vec<usize> {
        self.strays.iter().map(|(row, _)| row + 1).collect()
    }

    pub fn title(&self) -> Option<String> {
        let title = self.title.as_ref()?.trim_ascii();
        (title.len() <= LONGEST_TITLE).then(|| readable(title).collect())
    }
}

fn readable(text: &[u8]) -> impl Iterator<Item = char> {
    text.iter().copied().map(charset::decode)
}

fn rows(text: &[u8]) -> Vec<&[u8]> {
    let rows = text.split(|&byte| byte == b'\n').map(|row| row.strip_suffix(b"\r").unwrap_or(row));
    rows.flat_map(|row| row.split(|&byte| byte == b'\r')).collect()
}

/// A title may start with a number too, as in "3D Maze".
fn starts_program(row: &[u8]) -> bool {
    numbered(row).is_some_and(|(_, rest)| match rest {
        [letter, b' ' | b'-', next, ..] => {
            !(letter.is_ascii_alphabetic() && next.is_ascii_alphabetic())
        }
        _ => true,
    })
}

/// Whether the first row is a title such as "1984 Space game": it is out of order, it reads as
/// words and not as a mistyped statement, and no line leads to it.
fn is_numbered_title(rows: &[&[u8]], next: usize) -> bool {
    let (Some((number, text)), Some((next_number, _))) = (numbered(rows[0]), numbered(rows[next]))
    else {
        return false;
    };
    let words = text.split(|&byte| byte == b' ');
    let long_words = words.filter(|word| word.len() > 1 && word[0].is_ascii_alphabetic());
    let stands_apart = next > 1;
    number >= next_number
        && is_prose(text)
        && (stands_apart || long_words.count() > 1)
        && !rows[next..].iter().take(MOST_LINES).any(|row| leads_to(row, number))
}

/// A cartridge's pictures and tunes also have rows that start with digits, but they end in `END`.
fn is_listing_under(heading: &[&[u8]], body: &[&[u8]]) -> bool {
    let count =
        |rows: &[&[u8]], test: fn(&[u8]) -> bool| rows.iter().filter(|row| test(row)).count();
    let filled = |rows| count(rows, |row| !is_blank(row));
    let statements = count(body, |row| {
        numbered(row).is_some_and(|(_, rest)| !is_blank(rest) && could_be_statement(rest))
    });
    let block_ends = count(body, |row| {
        row.trim_ascii().get(..4).is_some_and(|start| start.eq_ignore_ascii_case(b"END "))
    });
    block_ends == 0 && 2 * statements >= filled(body) && statements >= filled(heading).min(3)
}

fn join(rows: &[&[u8]], first: usize) -> Lines {
    let body = &rows[first..];
    let width = wrapping::width(body);
    let margin = body.iter().filter(|row| numbered(row).is_some()).map(|row| indent(row)).min();
    let mut lines: Vec<Line> = Vec::new();
    let mut strays: Vec<(usize, Vec<u8>)> = Vec::new();
    // The last row that went into a line.
    let mut above = first;
    for (index, &row) in rows.iter().enumerate().skip(first).filter(|(_, row)| !is_blank(row)) {
        let was_cut = index == above + 1 && Some(rows[above].len()) == width;
        let follows_stray = strays.last().is_some_and(|&(stray, _)| stray > above);
        let is_indented = Some(indent(row)) > margin;
        let is_direct = is_command(row)
            && lines.last().is_some_and(|line| line.in_string || !ends_open(&line.text));
        match (numbered(row), lines.last_mut().filter(|_| !is_direct)) {
            (Some((number, rest)), line)
                if line.as_ref().is_none_or(|line| line.ends_before(number, rest, was_cut)) =>
            {
                let mut line = Line { row: index, number, text: Vec::new(), in_string: false };
                line.push(row);
                lines.push(line);
            }
            (_, Some(line)) if was_cut => line.push(row),
            // What looked like a command was in the string after all, if this row closes it.
            (_, Some(line)) if line.in_string && (!follows_stray || row.contains(&b'"')) => {
                strays.truncate(strays.partition_point(|&(stray, _)| stray < above));
                for row in &rows[above + 1..=index] {
                    line.push(b"\n");
                    line.push(row);
                }
            }
            (_, Some(line))
                if index == above + 1
                    && (is_indented || ends_open(&line.text) || starts_open(row)) =>
            {
                line.push(b" ");
                line.push(row.trim_ascii_start());
            }
            _ => {
                strays.push((index, row.to_vec()));
                continue;
            }
        }
        above = index;
    }
    Lines { title: None, lines, strays }
}

impl Line {
    /// Whether a row that starts with a number starts a new line, and is not more of this one.
    fn ends_before(&self, number: u32, rest: &[u8], was_cut: bool) -> bool {
        let follows = number > self.number && could_be_statement(rest);
        let ends_string = self.in_string && closes_string(rest);
        if !was_cut {
            return follows || !ends_string;
        }
        match opening(rest) {
            Opening::Statement => follows,
            Opening::Fragment => false,
            Opening::Unclear => follows && rest.starts_with(b" ") && !ends_string,
        }
    }

    /// Outside strings, tabs become spaces and padding is dropped.
    fn push(&mut self, text: &[u8]) {
        for &byte in text {
            self.in_string ^= byte == b'"';
            match byte {
                b'\t' if !self.in_string => self.text.push(b' '),
                0 if !self.in_string => {}
                _ => self.text.push(byte),
            }
        }
    }
}
