//! Finds a listing's numbered lines among the rows of a text.
//!
//! Listings reach us from printers, scanners and web pages. A row without a number may be a title,
//! the rest of a wrapped line, or the rest of a string that holds a line feed. Any other, such as
//! a closing `RUN`, is no part of the program.

use std::collections::BTreeMap;

use crate::charset;

/// The widths of a CPC's screens and of its printer, at which lines were cut.
const WRAP_WIDTHS: [usize; 3] = [40, 80, 132];
const LONGEST_TITLE: usize = 60;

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
    let first = rows.iter().position(|row| starts_program(row))?;
    let (heading, body) = rows.split_at(first);
    let title = heading.iter().find(|row| !is_blank(row));
    if title.is_some() && !is_listing_under(heading, body) {
        return None;
    }
    Some(Lines { title: title.map(|title| title.to_vec()), ..join(&rows, first) })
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

fn is_blank(row: &[u8]) -> bool {
    row.iter().all(|byte| b" \t\0".contains(byte))
}

/// The number that a row starts with, and what follows it.
fn numbered(row: &[u8]) -> Option<(u32, &[u8])> {
    let row = &row[row.iter().position(|byte| !b" \t\0".contains(byte))?..];
    let (digits, rest) = row.split_at(row.iter().take_while(|byte| byte.is_ascii_digit()).count());
    Some((str::from_utf8(digits).ok()?.parse().ok()?, rest))
}

fn could_be_statement(text: &[u8]) -> bool {
    let first = text.trim_ascii_start().first();
    first.is_none_or(|first| first.is_ascii_alphabetic() || b"'?|:".contains(first))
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
    let width = wrap_width(&rows[first..]);
    let mut lines: Vec<Line> = Vec::new();
    let mut strays = Vec::new();
    // The last row that went into a line.
    let mut above = first;
    for (index, &row) in rows.iter().enumerate().skip(first).filter(|(_, row)| !is_blank(row)) {
        let was_cut = index == above + 1 && Some(rows[above].len()) == width;
        match (numbered(row), lines.last_mut()) {
            (Some((number, rest)), line)
                if line.as_ref().is_none_or(|line| line.ends_before(number, rest, was_cut)) =>
            {
                let mut line = Line { row: index, number, text: Vec::new(), in_string: false };
                line.push(row);
                lines.push(line);
            }
            (_, Some(line)) if was_cut => line.push(row),
            (_, Some(line)) if line.in_string => {
                for row in &rows[above + 1..=index] {
                    line.push(b"\n");
                    line.push(row);
                }
            }
            (_, Some(line)) if index == above + 1 && carries_on(&line.text, row) => {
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

/// The length of the longest rows, if they look cut to fit.
fn wrap_width(rows: &[&[u8]]) -> Option<usize> {
    let width = rows.iter().map(|row| row.len()).max()?;
    let cuts = rows.windows(2).filter(|pair| pair[0].len() == width && numbered(pair[1]).is_none());
    (WRAP_WIDTHS.contains(&width) || width > WRAP_WIDTHS[0] && cuts.count() > 1).then_some(width)
}

/// Whether a line was plainly broken by hand between these two parts.
fn carries_on(line: &[u8], row: &[u8]) -> bool {
    const JOINING_WORDS: [&[u8]; 5] = [b"THEN", b"ELSE", b"AND", b"OR", b"TO"];
    let joins =
        |word: &[u8]| JOINING_WORDS.iter().any(|joining| word.eq_ignore_ascii_case(joining));
    let is_operator = |byte: &u8| b":,+-*/=<>(".contains(byte);
    let (line, start) = (line.trim_ascii_end(), row.trim_ascii_start());
    start.len() < row.len()
        || line.last().is_some_and(is_operator)
        || start.first().is_some_and(|first| b":,;".contains(first))
        || line.rsplit(|&byte| byte == b' ').next().is_some_and(joins)
        || start.split(|&byte| byte == b' ').next().is_some_and(joins)
}

impl Line {
    /// Whether a row that starts with a number starts a new line, and is not more of this one.
    fn ends_before(&self, number: u32, rest: &[u8], was_cut: bool) -> bool {
        let follows = number > self.number && could_be_statement(rest);
        if was_cut {
            return follows && rest.starts_with(b" ");
        }
        let mut pieces = rest.split(|&byte| byte == b'"').skip(1);
        let ends_item =
            |after: &[u8]| after.trim_ascii().first().is_none_or(|b| b":;,+)".contains(b));
        let closes_string = pieces.next().is_some_and(ends_item) && pieces.count() % 2 == 0;
        follows || !(self.in_string && closes_string)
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
