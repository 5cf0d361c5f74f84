//! A tokenised program: as an image in memory, and as a set of lines to edit.
//!
//! In an image each line is its length, its number, its tokens and a zero. A length of 0 ends it.

use std::collections::{BTreeMap, HashMap};
use std::ops::RangeInclusive;

use super::list::list_line;
use super::token::{Token, code, tokens};
use super::tokenise::{split_line_number, tokenise};
use crate::basic::fault::{ErrorCode, Fault};

pub const PROGRAM_START: u16 = 0x170;

/// The length and the number.
pub(super) const LINE_HEADER: usize = 4;

#[derive(Clone, Copy, Debug)]
pub struct Line<'a> {
    pub address: u16,
    pub number: u16,
    pub tokens: &'a [u8],
}

impl Line<'_> {
    pub fn first_token(&self) -> u16 {
        self.address + LINE_HEADER as u16
    }

    /// The address of the next line.
    pub fn end(&self) -> u16 {
        self.first_token() + self.tokens.len() as u16 + 1
    }
}

/// The lines of an image that starts at [`PROGRAM_START`], up to the first that is not whole.
pub fn lines_of(image: &[u8]) -> impl Iterator<Item = Line<'_>> {
    let mut address = PROGRAM_START;
    std::iter::from_fn(move || {
        let rest = &image[usize::from(address - PROGRAM_START)..];
        let [length, number] = [0, 2].map(|at| Some([*rest.get(at)?, *rest.get(at + 1)?]));
        let length = u16::from_le_bytes(length?);
        let tokens = rest.get(..length.into())?.get(LINE_HEADER..)?.split_last()?.1;
        let line = Line { address, number: u16::from_le_bytes(number?), tokens };
        address = address.checked_add(length)?;
        Some(line)
    })
}

#[derive(Clone, Debug, Default)]
pub struct TokenisedProgram {
    lines: BTreeMap<u16, Vec<u8>>,
}

impl TokenisedProgram {
    /// Line pointers become line numbers, so that the lines can move.
    pub fn from_image(image: &[u8]) -> Self {
        Self::from_lines(&lines_of(image).collect::<Vec<_>>())
    }

    pub fn from_lines(lines: &[Line]) -> Self {
        let numbers: HashMap<_, _> =
            lines.iter().map(|line| (line.address - 1, line.number)).collect();
        let unpointed = |line: &Line| {
            with_line_numbers(line.tokens, |token| match token {
                Token::LinePointer(address) => Some(numbers.get(&address).copied().unwrap_or(0)),
                _ => None,
            })
        };
        Self { lines: lines.iter().map(|line| (line.number, unpointed(line))).collect() }
    }

    pub fn is_empty(&self) -> bool {
        self.lines.is_empty()
    }

    pub fn image(&self) -> Vec<u8> {
        let mut image = Vec::new();
        for (number, tokens) in &self.lines {
            image.extend(((LINE_HEADER + tokens.len() + 1) as u16).to_le_bytes());
            image.extend(number.to_le_bytes());
            image.extend(tokens);
            image.push(0);
        }
        image.extend([0, 0]);
        image
    }

    /// Adds or replaces a line, or deletes it if there is no text.
    pub fn enter(&mut self, number: u16, text: &[u8]) {
        if text.trim_ascii().is_empty() {
            self.lines.remove(&number);
        } else {
            self.lines.insert(number, tokenise(text).bytes);
        }
    }

    /// Enters each line of a text file, up to the first that has no number.
    pub fn enter_text(&mut self, text: &[u8]) -> Result<(), Fault> {
        let line_end = if text.contains(&b'\r') { b'\r' } else { b'\n' };
        let lines = text.split(|&byte| byte == line_end);
        for line in lines.filter(|line| !line.trim_ascii().is_empty()) {
            let (number, text) = split_line_number(line).ok_or(ErrorCode::DIRECT_COMMAND_FOUND)?;
            self.enter(number, text);
        }
        Ok(())
    }

    pub fn merge(&mut self, other: Self) {
        self.lines.extend(other.lines);
    }

    pub fn delete(&mut self, numbers: RangeInclusive<u16>) {
        self.lines.retain(|number, _| !numbers.contains(number));
    }

    /// The text of each line with a number in the range, which must not run backwards.
    pub fn list(&self, numbers: RangeInclusive<u16>) -> impl Iterator<Item = Vec<u8>> {
        self.lines.range(numbers).map(|(&number, tokens)| list_line(number, tokens))
    }

    /// Gives the lines from `old` on the numbers from `new` on, and mends what refers to them.
    ///
    /// Returns each missing line that is referred to, with the line that does so.
    pub fn renumber(&mut self, new: u16, old: u16, step: u16) -> Result<Vec<(u16, u16)>, Fault> {
        if self.lines.range(..old).next_back().is_some_and(|(&kept, _)| kept >= new) {
            return Err(Fault::improper("the lines would change their order"));
        }
        let mut fresh = (new..=u16::MAX).step_by(step.max(1).into());
        let mut numbers = HashMap::new();
        for &number in self.lines.keys() {
            let renumbered = if number < old { Some(number) } else { fresh.next() };
            numbers.insert(number, renumbered.ok_or(Fault::improper("line numbers end at 65535"))?);
        }
        let mut missing = Vec::new();
        for (number, tokens) in std::mem::take(&mut self.lines) {
            let tokens = with_line_numbers(&tokens, |token| {
                let Token::LineNumber(target) = token else { return None };
                missing
                    .extend((!numbers.contains_key(&target)).then(|| (target, numbers[&number])));
                numbers.get(&target).copied()
            });
            self.lines.insert(numbers[&number], tokens);
        }
        Ok(missing)
    }
}

/// A copy of the line in which references to lines are replaced by the numbers given for them.
fn with_line_numbers(line: &[u8], mut number_for: impl FnMut(Token) -> Option<u16>) -> Vec<u8> {
    let mut copy = line.to_vec();
    for (token, range) in tokens(line) {
        if let Some([low, high]) = number_for(token).map(u16::to_le_bytes) {
            copy[range].copy_from_slice(&[code::LINE_NUMBER, low, high]);
        }
    }
    copy
}
