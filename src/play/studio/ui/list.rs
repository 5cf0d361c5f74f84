//! A list that scrolls, with one row selected. Its owner keeps the items and paints each row.

use super::{Painter, Point, Rect, theme};
use crate::machine::input::{Key, MouseButton};
use crate::play::studio::input::{Event, Gesture, Mouse};

pub const ROW_HEIGHT: i32 = 12;

const SCROLL_BAR_WIDTH: i32 = 6;
const ROWS_PER_WHEEL_CLICK: isize = 3;

#[derive(Clone, Debug)]
pub struct List {
    pub area: Rect,
    row_height: i32,
    count: usize,
    selected: usize,
    /// The first row that is shown.
    top: usize,
    is_scrolling: bool,
    shows_selection: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ListEvent {
    /// By a key.
    Selected(usize),
    Clicked(usize),
    /// By Enter, or a double click.
    Chosen(usize),
    Scrolled,
}

impl List {
    pub const fn new(area: Rect, row_height: i32) -> Self {
        Self {
            area,
            row_height,
            count: 0,
            selected: 0,
            top: 0,
            is_scrolling: false,
            shows_selection: true,
        }
    }

    /// For rows that show their own state.
    pub const fn without_selection(self) -> Self {
        Self { shows_selection: false, ..self }
    }

    /// The index of the item under a point.
    pub fn row_at(&self, at: Point) -> Option<usize> {
        let index = self.top + ((at.y - self.area.y).max(0) / self.row_height) as usize;
        (self.area.contains(at) && index < self.count).then_some(index)
    }

    pub fn set_count(&mut self, count: usize) {
        self.count = count;
        self.selected = self.selected.min(count.saturating_sub(1));
        self.scroll_to(self.top);
    }

    /// `None` if it is empty.
    pub fn selected(&self) -> Option<usize> {
        (self.selected < self.count).then_some(self.selected)
    }

    /// Selects a row, and scrolls to it.
    pub fn select(&mut self, index: usize) {
        self.selected = index.min(self.count.saturating_sub(1));
        let highest = (self.selected + 1).saturating_sub(self.rows());
        self.scroll_to(self.top.clamp(highest, self.selected));
    }

    /// `None` for an event that is not the list's.
    pub fn handle(&mut self, event: &Event) -> Option<ListEvent> {
        let key = match event {
            Event::Key(stroke) => stroke.key?,
            Event::Mouse(mouse) => return self.mouse(*mouse),
            _ => return None,
        };
        let selected = self.selected()?;
        self.select(match key {
            Key::Up => selected.checked_sub(1).unwrap_or(self.count - 1),
            Key::Down => (selected + 1) % self.count,
            Key::PageUp => selected.saturating_sub(self.rows()),
            Key::PageDown => selected + self.rows(),
            Key::Enter => return Some(ListEvent::Chosen(selected)),
            _ => return None,
        });
        Some(ListEvent::Selected(self.selected))
    }

    /// `paint_row` is given each row's index and area, over the selection's bar if it has that.
    pub fn paint(
        &self,
        painter: &mut Painter,
        mut paint_row: impl FnMut(&mut Painter, usize, Rect),
    ) {
        let bar = self.scroll_bar();
        let width = self.area.width - bar.map_or(0, |bar| bar.width);
        for (row, index) in (0..).zip((self.top..self.count).take(self.rows())) {
            let y = self.area.y + row * self.row_height;
            let area = Rect::new(self.area.x, y, width, self.row_height);
            if index == self.selected && self.shows_selection {
                painter.fill(area, theme::SELECTION);
            }
            painter.within(area, |painter| paint_row(painter, index, area));
        }
        if let Some(bar) = bar {
            let share =
                |rows: usize| (rows as i64 * i64::from(bar.height) / self.count as i64) as i32;
            let (y, height) = (bar.y + share(self.top), share(self.rows()).max(6));
            let thumb = Rect::new(bar.x + 1, y, bar.width - 2, height);
            painter.plate(thumb.kept_within(bar), theme::QUIET);
        }
    }

    fn mouse(&mut self, Mouse { at, gesture, .. }: Mouse) -> Option<ListEvent> {
        let is_on_bar = self.scroll_bar().is_some_and(|bar| bar.contains(at));
        match gesture {
            Gesture::Up(_) if self.is_scrolling => self.is_scrolling = false,
            Gesture::Drag(_) if self.is_scrolling => self.drag_bar(at.y),
            Gesture::Down { .. } if is_on_bar => self.drag_bar(at.y),
            _ if !self.area.contains(at) => return None,
            Gesture::Wheel(clicks) => self
                .scroll_to(self.top.saturating_add_signed(clicks as isize * ROWS_PER_WHEEL_CLICK)),
            Gesture::Down { button, clicks } => {
                let index = self.row_at(at)?;
                self.select(index);
                let is_double = button == MouseButton::Left && clicks > 1;
                return Some(if is_double {
                    ListEvent::Chosen(index)
                } else {
                    ListEvent::Clicked(index)
                });
            }
            _ => return None,
        }
        Some(ListEvent::Scrolled)
    }

    fn drag_bar(&mut self, y: i32) {
        self.is_scrolling = true;
        let down = (y - self.area.y).clamp(0, self.area.height) as u64;
        let middle = down * self.count as u64 / self.area.height as u64;
        self.scroll_to((middle as usize).saturating_sub(self.rows() / 2));
    }

    fn rows(&self) -> usize {
        (self.area.height / self.row_height).max(1) as usize
    }

    fn scroll_to(&mut self, top: usize) {
        self.top = top.min(self.count.saturating_sub(self.rows()));
    }

    fn scroll_bar(&self) -> Option<Rect> {
        (self.count > self.rows())
            .then(|| self.area.split_left(self.area.width - SCROLL_BAR_WIDTH).1)
    }
}
