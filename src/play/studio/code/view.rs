//! One file as it is being looked at: its cursor, its selection and how far it is scrolled.

use std::ops::Range;
use std::sync::Arc;

use crate::basic::source::SourceFile;
use crate::play::studio::project::difference;

const TAB_WIDTH: usize = 4;

/// Columns and lines that stay in sight beyond the cursor, where there are any.
const SIDE_MARGIN: usize = 8;
const LINE_MARGIN: usize = 2;

#[derive(Clone)]
pub struct View {
    pub path: String,
    pub source: Arc<SourceFile>,
    pub cursor: usize,
    /// The other end of the selection.
    pub anchor: usize,
    /// The column that moving up and down makes for.
    goal: Option<usize>,
    /// The first line that is shown, from 1.
    pub top: usize,
    /// The first column that is shown, from 0.
    pub left: usize,
}

#[derive(Clone, Copy)]
pub enum Motion {
    Left,
    Right,
    WordLeft,
    WordRight,
    /// Down is positive.
    Lines(isize),
    /// To the first thing on the line, or from there to its very start.
    Home,
    End,
    Top,
    Bottom,
}

pub fn is_word(character: char) -> bool {
    character.is_alphanumeric() || "_$%!".contains(character)
}

/// Each character of a line with its byte and its column, then the end of the line as a space.
pub fn columns(line: &str) -> impl Iterator<Item = (usize, usize, char)> {
    line.char_indices().chain([(line.len(), ' ')]).scan(0, |next, (at, character)| {
        let column = *next;
        *next += if character == '\t' { TAB_WIDTH - column % TAB_WIDTH } else { 1 };
        Some((at, column, character))
    })
}

pub fn indent_of(line: &str) -> &str {
    &line[..line.len() - line.trim_start().len()]
}

impl View {
    pub fn new(path: &str, source: Arc<SourceFile>) -> Self {
        Self { path: path.into(), source, cursor: 0, anchor: 0, goal: None, top: 1, left: 0 }
    }

    pub fn text(&self) -> &str {
        &self.source.text
    }

    /// Takes new text. A cursor within what has changed keeps its line and column.
    pub fn follow(&mut self, source: Arc<SourceFile>) {
        let change = difference(self.text(), &source.text);
        let before = std::mem::replace(self, Self { source, ..self.clone() });
        let moved = |offset: usize| match offset {
            _ if offset <= change.range.start => offset,
            _ if offset >= change.range.end => offset - change.range.len() + change.text.len(),
            _ => self.offset_at(before.line_of(offset), before.column_of(offset)),
        };
        (self.cursor, self.anchor) = (moved(before.cursor), moved(before.anchor));
        self.top = self.top.min(self.last_line());
    }

    pub fn selection(&self) -> Range<usize> {
        self.cursor.min(self.anchor)..self.cursor.max(self.anchor)
    }

    /// The cursor goes to its end.
    pub fn select(&mut self, range: Range<usize>) {
        self.anchor = self.text().floor_char_boundary(range.start);
        self.cursor = self.text().floor_char_boundary(range.end);
        self.goal = None;
    }

    pub fn line_of(&self, offset: usize) -> usize {
        self.source.line_of(offset as u32)
    }

    pub fn line(&self) -> usize {
        self.line_of(self.cursor)
    }

    pub fn last_line(&self) -> usize {
        self.line_of(self.text().len())
    }

    pub fn column_of(&self, offset: usize) -> usize {
        let start = self.source.line_range(self.line_of(offset)).start;
        columns(&self.text()[start..offset]).last().map_or(0, |(_, column, _)| column)
    }

    pub fn offset_at(&self, line: usize, column: usize) -> usize {
        let range = self.source.line_range(line);
        let reached = columns(&self.text()[range.clone()]).take_while(|it| it.1 <= column);
        range.start + reached.last().map_or(0, |(at, ..)| at)
    }

    /// The whole lines that the selection touches, without the last one's line feed.
    pub fn selected_lines(&self) -> Range<usize> {
        let Range { start, end } = self.selection();
        let last = self.line_of(if end > start { end - 1 } else { end });
        self.source.line_range(self.line_of(start)).start..self.source.line_range(last).end
    }

    pub fn word_at(&self, offset: usize) -> Range<usize> {
        let (before, after) = self.text().split_at(offset);
        before.trim_end_matches(is_word).len()
            ..self.text().len() - after.trim_start_matches(is_word).len()
    }

    pub fn go(&mut self, motion: Motion) {
        let goal = self.goal.unwrap_or_else(|| self.column_of(self.cursor));
        self.goal = matches!(motion, Motion::Lines(_)).then_some(goal);
        self.cursor = self.target(motion);
    }

    pub fn target(&self, motion: Motion) -> usize {
        let (text, line) = (self.text(), self.source.line_range(self.line()));
        let (before, after) = text.split_at(self.cursor);
        match motion {
            Motion::Left => text.floor_char_boundary(self.cursor.saturating_sub(1)),
            Motion::Right => text.ceil_char_boundary(self.cursor + 1),
            Motion::WordLeft => self.cursor - word_length(before.chars().rev()),
            Motion::WordRight => self.cursor + word_length(after.chars()),
            Motion::Lines(down) => {
                let line = self.line().saturating_add_signed(down).clamp(1, self.last_line());
                self.offset_at(line, self.goal.unwrap_or(0))
            }
            Motion::Home => {
                let first = line.start + indent_of(&text[line.clone()]).len();
                if self.cursor == first { line.start } else { first }
            }
            Motion::End => line.end,
            Motion::Top => 0,
            Motion::Bottom => text.len(),
        }
    }

    pub fn scroll(&mut self, lines: isize) {
        self.top = self.top.saturating_add_signed(lines).clamp(1, self.last_line());
    }

    /// Scrolls as little as will show the cursor in a window of this size.
    pub fn show_cursor(&mut self, width: usize, height: usize) {
        let (line, column) = (self.line(), self.column_of(self.cursor));
        let highest = (line + LINE_MARGIN + 1).saturating_sub(height);
        self.top = self.top.min(line.saturating_sub(LINE_MARGIN)).max(highest).max(1);
        self.left = match column {
            _ if column <= width => usize::from(column == width),
            _ => self.left.clamp(column + 1 - width, column - SIDE_MARGIN),
        };
    }
}

/// The bytes of some blanks and the word, or the run of signs, that follows them.
fn word_length(characters: impl Iterator<Item = char>) -> usize {
    let mut characters = characters.peekable();
    let mut length = 0;
    while characters.next_if(|&it| it == ' ' || it == '\t').is_some() {
        length += 1;
    }
    match characters.peek().copied() {
        Some('\n') => length.max(1),
        first => {
            let is_alike =
                |it: &char| !it.is_whitespace() && Some(is_word(*it)) == first.map(is_word);
            length + characters.take_while(is_alike).map(char::len_utf8).sum::<usize>()
        }
    }
}
