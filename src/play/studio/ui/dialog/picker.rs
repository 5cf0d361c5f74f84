//! A list to choose from, which typing narrows.

use super::{PADDING, Reply, TITLE_HEIGHT, interior, paint_window};
use crate::play::studio::input::{Event, Gesture};
use crate::play::studio::ui::{
    Field, GLYPH, List, ListEvent, Painter, ROW_HEIGHT, Rect, SCREEN, text_width, theme,
};

const MOST_ROWS: usize = 20;
const LEAST_WIDTH: i32 = 320;
const GAP: i32 = 6;

pub struct Entry<C> {
    pub label: String,
    /// Shown quietly after the label.
    pub detail: String,
    pub command: C,
}

impl<C> Entry<C> {
    pub fn new(label: impl Into<String>, detail: impl Into<String>, command: C) -> Self {
        Self { label: label.into(), detail: detail.into(), command }
    }
}

pub struct Picker<C> {
    title: String,
    entries: Vec<Entry<C>>,
    /// Indices of the entries that fit what has been typed, the best first.
    matches: Vec<usize>,
    area: Rect,
    /// Where the details start, in a row.
    label_width: i32,
    pub field: Field,
    list: List,
}

impl<C: Clone> Picker<C> {
    pub fn new(title: &str, entries: Vec<Entry<C>>) -> Self {
        let widest = |part: fn(&Entry<C>) -> &str| {
            entries.iter().map(|entry| text_width(part(entry))).max().unwrap_or(0)
        };
        let label_width = (widest(|it| &it.label) + 2 * GLYPH).min(SCREEN.width * 2 / 3);
        let width = (label_width + widest(|it| &it.detail) + 2 * GLYPH).max(text_width(title));
        let width = (width + 2 * PADDING).clamp(LEAST_WIDTH, SCREEN.width - 2 * GLYPH);
        let rows = entries.len().clamp(1, MOST_ROWS) as i32;
        let height = TITLE_HEIGHT + 2 * PADDING + Field::HEIGHT + GAP + rows * ROW_HEIGHT;
        let area = Rect { y: 56, ..SCREEN.centred(width, height) };
        let list = List::new(interior(area).split_top(Field::HEIGHT + GAP).1, ROW_HEIGHT);
        let (title, field, matches) = (title.into(), Field::default(), Vec::new());
        let mut picker = Self { title, entries, matches, area, label_width, field, list };
        picker.narrow();
        picker
    }

    pub fn map<D>(self, convert: impl Fn(C) -> D) -> Picker<D> {
        let Self { title, entries, matches, area, label_width, field, list } = self;
        let entries =
            entries.into_iter().map(|it| Entry::new(it.label, it.detail, convert(it.command)));
        Picker { title, entries: entries.collect(), matches, area, label_width, field, list }
    }

    pub fn handle(&mut self, event: &Event) -> Reply<C> {
        if let Event::Mouse(mouse) = event
            && matches!(mouse.gesture, Gesture::Down { .. })
            && !self.area.contains(mouse.at)
        {
            return Reply::Cancelled;
        }
        match self.list.handle(event) {
            Some(ListEvent::Chosen(row) | ListEvent::Clicked(row)) => {
                return Reply::Chosen(self.entries[self.matches[row]].command.clone());
            }
            None if self.field.handle(event, self.field_area()) => self.narrow(),
            _ => {}
        }
        Reply::Waiting
    }

    pub fn paint(&self, painter: &mut Painter) {
        paint_window(painter, self.area, &self.title);
        self.field.paint_focused(painter, self.field_area());
        if self.field.text().is_empty() {
            painter.label(self.field_area().inset(6), "Type to search", theme::DISABLED);
        }
        if self.matches.is_empty() {
            painter.centred(self.list.area, "Nothing fits", theme::QUIET);
        }
        self.list.paint(painter, |painter, row, area| {
            let entry = &self.entries[self.matches[row]];
            let (label, detail) = area.split_left(4).1.split_left(self.label_width);
            painter.label(label, &entry.label, theme::TEXT);
            painter.label(detail, &entry.detail, theme::QUIET);
        });
    }

    fn narrow(&mut self) {
        let wanted = self.field.text().trim().to_lowercase();
        let rank = |entry: &Entry<C>| {
            let label = entry.label.to_lowercase();
            let tests = [
                wanted.is_empty() || label == wanted,
                label.starts_with(&wanted),
                label.contains(&wanted),
                entry.detail.to_lowercase().contains(&wanted),
            ];
            tests.into_iter().position(|passed| passed)
        };
        let ranked = self.entries.iter().enumerate().filter_map(|(at, it)| Some((rank(it)?, at)));
        let mut ranked: Vec<_> = ranked.collect();
        ranked.sort();
        self.matches = ranked.into_iter().map(|(_, index)| index).collect();
        self.list.set_count(self.matches.len());
        self.list.select(0);
    }

    fn field_area(&self) -> Rect {
        interior(self.area).split_top(Field::HEIGHT).0
    }
}
