//! One line of text to type in.

use std::ops::Range;

use super::{GLYPH, Painter, Point, Rect, theme};
use crate::machine::input::Key;
use crate::play::studio::input::{Event, Gesture, Stroke};

/// In characters.
const LONGEST: usize = 200;
const PADDING: i32 = 4;

#[derive(Clone, Debug, Default)]
pub struct Field {
    characters: Vec<char>,
    cursor: usize,
    /// The other end of the selection.
    anchor: usize,
}

impl Field {
    pub const HEIGHT: i32 = 14;

    /// All of the text is selected, so that typing replaces it.
    pub fn new(text: &str) -> Self {
        let mut field = Self::default();
        field.insert(text);
        field.anchor = 0;
        field
    }

    pub fn text(&self) -> String {
        self.characters.iter().collect()
    }

    pub fn selected_text(&self) -> String {
        self.characters[self.selection()].iter().collect()
    }

    /// Whether the text has changed.
    pub fn handle(&mut self, event: &Event, area: Rect) -> bool {
        let before = self.characters.clone();
        match event {
            Event::Key(stroke) => self.strike(*stroke),
            Event::Paste(text) => self.insert(text.lines().next().unwrap_or_default()),
            Event::Cut => self.insert(""),
            Event::SelectAll => (self.anchor, self.cursor) = (0, self.characters.len()),
            Event::Mouse(mouse) if area.contains(mouse.at) => {
                let column = ((mouse.at.x - area.x - PADDING + GLYPH / 2) / GLYPH) as usize;
                let index = (self.first_shown(area) + column).min(self.characters.len());
                match mouse.gesture {
                    Gesture::Down { clicks: 1, .. } => (self.anchor, self.cursor) = (index, index),
                    Gesture::Down { .. } => (self.anchor, self.cursor) = (0, self.characters.len()),
                    Gesture::Drag(_) => self.cursor = index,
                    _ => {}
                }
            }
            _ => {}
        }
        self.characters != before
    }

    /// With the cursor and the selection, as the field that takes the keys.
    pub fn paint_focused(&self, painter: &mut Painter, area: Rect) {
        painter.fill(area, theme::PAPER);
        painter.outline(area, theme::OUTLINE);
        painter.within(area.inset(1), |painter| {
            let column = |index| Rect::new(self.place(index, area).x - 1, area.y + 2, 1, GLYPH + 2);
            let width = self.selection().len() as i32 * GLYPH;
            painter.fill(Rect { width, ..column(self.selection().start) }, theme::SELECTION);
            painter.text(self.place(0, area), &self.text(), theme::TEXT);
            painter.fill(column(self.cursor), theme::ACCENT);
        });
    }

    pub fn paint(&self, painter: &mut Painter, area: Rect) {
        painter.fill(area, theme::PAPER);
        painter.outline(area, theme::EDGE);
        painter.label(area.inset(PADDING), &self.text(), theme::TEXT);
    }

    fn strike(&mut self, stroke: Stroke) {
        if let Some(character) = stroke.character {
            return self.insert(&character.to_string());
        }
        let (selection, end) = (self.selection(), self.characters.len());
        let extends = stroke.modifiers.shift;
        self.cursor = match stroke.key {
            Some(Key::Backspace | Key::Delete) if !selection.is_empty() => self.cursor,
            Some(Key::Left) if !extends && !selection.is_empty() => selection.start,
            Some(Key::Right) if !extends && !selection.is_empty() => selection.end,
            Some(Key::Left | Key::Backspace) => self.cursor.saturating_sub(1),
            Some(Key::Right | Key::Delete) => end.min(self.cursor + 1),
            Some(Key::Home) => 0,
            Some(Key::End) => end,
            _ => return,
        };
        if matches!(stroke.key, Some(Key::Backspace | Key::Delete)) {
            self.insert("");
        } else if !extends {
            self.anchor = self.cursor;
        }
    }

    fn insert(&mut self, text: &str) {
        let selection = self.selection();
        let room = LONGEST - (self.characters.len() - selection.len());
        let new: Vec<_> = text.chars().filter(|it| !it.is_control()).take(room).collect();
        self.cursor = selection.start + new.len();
        self.anchor = self.cursor;
        self.characters.splice(selection, new);
    }

    fn selection(&self) -> Range<usize> {
        self.cursor.min(self.anchor)..self.cursor.max(self.anchor)
    }

    fn first_shown(&self, area: Rect) -> usize {
        self.cursor.saturating_sub(((area.width - 2 * PADDING) / GLYPH) as usize)
    }

    fn place(&self, index: usize, area: Rect) -> Point {
        let column = index as i32 - self.first_shown(area) as i32;
        Point::new(area.x + PADDING + column * GLYPH, area.y + (area.height - GLYPH) / 2)
    }
}
