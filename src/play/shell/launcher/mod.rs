//! The launcher: a list of cartridges and the BASIC prompt, with the marked one's picture and story.

mod entry;

use std::mem::discriminant;
use std::ops::Range;

use super::catalogue::Catalogue;
use super::navigator::Action;
use super::paint::{Painter, Rows, Spot, ink};
use super::preview::Preview;
use super::{Choice, Request};
use crate::wording::clip;
use entry::Entry;

const LIST_COLUMNS: Range<usize> = 1..18;
const LIST_TOP: usize = 42;
const LIST_HEIGHT: usize = 100;
const IN_VIEW: usize = 10;

/// The pixel at the top left of the picture, which is 160 by 100.
const PICTURE: (usize, usize) = (151, 40);

/// Pictures take 128 kB each, so a long list keeps only those near the mark.
const KEPT_PICTURES: usize = 16;

pub struct Launcher {
    entries: Vec<Entry>,
    marked: usize,
    /// The entry on the top row.
    first: usize,
}

impl Default for Launcher {
    fn default() -> Self {
        Self { entries: vec![Entry::New, Entry::Prompt, Entry::Settings], marked: 0, first: 0 }
    }
}

impl Launcher {
    /// The mark starts on the last game played, and later stays where it was.
    pub fn fill(&mut self, catalogue: Catalogue) {
        let fixed = Self::default().entries;
        let was_used = self.entries.len() > fixed.len();
        let was_marked = &self.entries[self.marked];
        let on_fixed = fixed.iter().position(|it| discriminant(it) == discriminant(was_marked));
        let on_game = catalogue
            .items
            .iter()
            .position(|it| matches!(was_marked, Entry::Game { key, .. } if *key == it.key));
        let kept = on_fixed.map(|index| catalogue.items.len() + index).or(on_game);
        let marked = kept.filter(|_| was_used).unwrap_or_else(|| catalogue.first_mark());
        self.entries = catalogue.items.into_iter().map(Entry::Unread).chain(fixed).collect();
        self.first = 0;
        self.mark(marked);
    }

    pub fn marked(&self) -> usize {
        self.marked
    }

    pub fn act(&mut self, action: Action) -> Choice {
        match action {
            Action::Accept | Action::Start => return self.open(),
            Action::Back => return Choice::OpenMenu,
            Action::Point(spot) => self.mark(self.entry_at(spot).unwrap_or(self.marked)),
            Action::Click(spot @ (column, y)) => {
                let on_picture =
                    column > LIST_COLUMNS.end && (PICTURE.1..PICTURE.1 + 100).contains(&y);
                if let Some(index) = self.entry_at(spot).or(on_picture.then_some(self.marked)) {
                    self.mark(index);
                    return self.open();
                }
            }
            _ => self.mark(action.moved(self.marked, self.entries.len())),
        }
        Choice::Stay
    }

    /// The marked cartridge's.
    pub fn preview(&mut self) -> Option<&mut Preview> {
        let Entry::Game { cartridge, preview, .. } = &mut self.entries[self.marked] else {
            return None;
        };
        Some(preview.get_or_insert_with(|| Preview::of(cartridge)))
    }

    fn open(&mut self) -> Choice {
        match &mut self.entries[self.marked] {
            Entry::Game { cartridge, preview, .. } => {
                preview.take_if(|it| it.outcome().is_none());
                Choice::Ask(Request::Launch(cartridge.clone()))
            }
            Entry::Unread(_) => Choice::Stay,
            Entry::New => Choice::Ask(Request::Edit),
            Entry::Prompt => Choice::Ask(Request::Prompt),
            Entry::Settings => Choice::OpenMenu,
        }
    }

    fn mark(&mut self, marked: usize) {
        self.marked = marked;
        loop {
            self.first = self.first.clamp((self.marked + 1).saturating_sub(IN_VIEW), self.marked);
            let is_unread = |&index: &usize| matches!(self.entries[index], Entry::Unread(_));
            let Some(index) = self.in_view().find(is_unread) else { break };
            self.read(index);
        }
        let marked = self.marked;
        for (index, entry) in self.entries.iter_mut().enumerate() {
            if let Entry::Game { preview, .. } = entry {
                let unfinished = preview.as_ref().is_some_and(|it| it.outcome().is_none());
                let reach = if unfinished { 0 } else { KEPT_PICTURES };
                preview.take_if(|_| index.abs_diff(marked) > reach);
            }
        }
    }

    /// A file that is no cartridge drops out of the list, and those above it move down.
    fn read(&mut self, index: usize) {
        let Entry::Unread(item) = self.entries.remove(index) else { return };
        match (item.read)() {
            Some(cartridge) => {
                self.entries.insert(index, Entry::Game { key: item.key, cartridge, preview: None })
            }
            None if index < self.marked => {
                (self.marked, self.first) = (self.marked - 1, self.first.saturating_sub(1));
            }
            None => {}
        }
    }

    /// A short list is spread out.
    fn rows(&self) -> Rows {
        Rows { top: LIST_TOP, pitch: LIST_HEIGHT / self.entries.len().clamp(7, IN_VIEW) }
    }

    fn in_view(&self) -> Range<usize> {
        self.first..self.entries.len().min(self.first + IN_VIEW)
    }

    fn entry_at(&self, (column, y): Spot) -> Option<usize> {
        self.in_view().nth(self.rows().index_at(y)?).filter(|_| LIST_COLUMNS.contains(&column))
    }

    pub fn paint(&self, painter: &mut Painter) {
        use ink::{BLACK, ORANGE, WHITE, YELLOW};
        painter.fill(0..320, 0..30, BLACK);
        painter.fill(0..320, 30..31, ink::BRIGHT_BLUE);
        painter.heading(
            (8, 8),
            "cpc16",
            2,
            [WHITE, WHITE, WHITE, YELLOW, YELLOW, YELLOW, ORANGE, ORANGE],
        );
        painter.text((12, 15), "fantasy console", ink::SKY);
        painter.stripes(252, 0..30, 12);

        self.paint_list(painter);
        let entry = &self.entries[self.marked];
        entry.paint_picture(painter);
        entry.paint_story(painter);

        painter.fill(0..320, 188..200, BLACK);
        painter.hints(190, &[("A/ENTER", "open"), ("B/ESC", "settings")]);
    }

    fn paint_list(&self, painter: &mut Painter) {
        const UP: u8 = 244;
        const DOWN: u8 = 245;
        for (row, index) in self.in_view().enumerate() {
            let (entry, y) = (&self.entries[index], self.rows().y(row));
            let mut colour =
                if matches!(entry, Entry::Game { .. }) { ink::WHITE } else { ink::CYAN };
            if index == self.marked {
                colour = ink::BLUE;
                painter.bar(LIST_COLUMNS, y, ink::YELLOW);
                painter.text((LIST_COLUMNS.start, y), ">", colour);
            }
            let title = clip(entry.title(), LIST_COLUMNS.len() - 1);
            painter.text((LIST_COLUMNS.start + 1, y), &title, colour);
        }
        if self.first > 0 {
            painter.glyph((72, LIST_TOP - 10), UP, 1, [ink::SKY; 8]);
        }
        if self.first + IN_VIEW < self.entries.len() {
            painter.glyph((72, LIST_TOP + LIST_HEIGHT - 1), DOWN, 1, [ink::SKY; 8]);
        }
    }
}
