//! What the notations for sprites, maps and tunes share: lines, words, comments and mistakes.

use std::ops::{Range, RangeInclusive};

/// Something wrong with the text of a sprite, map or tune.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct NotationError {
    pub range: Range<usize>,
    pub message: String,
    pub help: String,
}

/// A piece of source text that knows where it is.
#[derive(Clone, Copy, Debug)]
pub struct Excerpt<'a> {
    pub text: &'a str,
    /// The offset of its first byte.
    pub start: usize,
}

impl<'a> Excerpt<'a> {
    /// The excerpt for `part`, which is a slice of this one's text.
    pub fn narrow(self, part: &'a str) -> Self {
        Self { text: part, start: self.start + (part.as_ptr().addr() - self.text.as_ptr().addr()) }
    }

    /// Its lines, trimmed. Comments are dropped, with any line that holds nothing else.
    pub fn lines(self) -> impl Iterator<Item = Self> {
        self.text.lines().filter_map(move |line| {
            let code = line.split(['\'', '‘', '’']).next().unwrap_or(line).trim();
            let remark =
                code.split_once(' ').is_some_and(|(word, _)| word.eq_ignore_ascii_case("REM"));
            let only_comment = remark || code.is_empty() && !line.trim().is_empty();
            (!only_comment).then(|| self.narrow(code))
        })
    }

    pub fn words(self) -> impl Iterator<Item = Self> {
        self.text.split_whitespace().map(move |word| self.narrow(word))
    }

    pub fn characters(self) -> impl Iterator<Item = (char, Self)> {
        let excerpt = move |at, c: char| self.narrow(&self.text[at..at + c.len_utf8()]);
        self.text.char_indices().map(move |(at, c)| (c, excerpt(at, c)))
    }

    /// The trimmed text on each side of the first `separator`.
    pub fn split(self, separator: char) -> Option<(Self, Self)> {
        let (before, after) = self.text.split_once(separator)?;
        Some((self.narrow(before.trim()), self.narrow(after.trim())))
    }

    pub fn is(self, keyword: &str) -> bool {
        self.text.eq_ignore_ascii_case(keyword)
    }

    /// Reads it as a whole number in `range`; `what` is for the message.
    pub fn number(self, what: &str, range: RangeInclusive<i32>) -> Result<i32, NotationError> {
        self.text.parse().ok().filter(|number| range.contains(number)).ok_or_else(|| {
            let help = format!("write a whole number from {} to {}", range.start(), range.end());
            match self.text {
                "" => self.error(format!("{what} is missing"), help),
                _ => self.error(format!("{what} cannot be {}", self.quoted()), help),
            }
        })
    }

    /// The empty excerpt just after this one, where something missing would have been.
    pub fn end(self) -> Self {
        self.narrow(&self.text[self.text.len()..])
    }

    /// The text as a message shows it: short, and with nothing that a terminal would obey.
    pub fn quoted(self) -> String {
        let visible = |c: char| if c.is_control() { char::REPLACEMENT_CHARACTER } else { c };
        format!("`{}`", self.text.chars().take(24).map(visible).collect::<String>())
    }

    pub fn error(self, message: impl Into<String>, help: impl Into<String>) -> NotationError {
        let range = self.start..self.start + self.text.len();
        NotationError { range, message: message.into(), help: help.into() }
    }
}

/// The mistakes in one block. Past the first few, more would only bury the cause.
#[derive(Default)]
pub struct NotationErrors(Vec<NotationError>);

impl NotationErrors {
    const MOST: usize = 10;

    /// Notes a failure, so that reading can go on.
    pub fn check<T>(&mut self, result: Result<T, NotationError>) -> Option<T> {
        result.map_err(|mistake| self.add(mistake)).ok()
    }

    pub fn add(&mut self, mistake: NotationError) {
        if self.0.len() < Self::MOST {
            self.0.push(mistake);
        }
    }

    pub fn finish(self) -> Result<(), Vec<NotationError>> {
        if self.0.is_empty() { Ok(()) } else { Err(self.0) }
    }
}

impl From<NotationError> for Vec<NotationError> {
    fn from(mistake: NotationError) -> Self {
        vec![mistake]
    }
}
