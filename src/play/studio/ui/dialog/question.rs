//! Some text, and buttons to answer it with.

use super::{BUTTON_HEIGHT, Buttons, PADDING, Reply, TITLE_HEIGHT, interior, paint_window};
use crate::machine::input::Key;
use crate::play::studio::input::{Event, Gesture, Mouse, Stroke};
use crate::play::studio::ui::{GLYPH, Painter, ROW_HEIGHT, Rect, SCREEN, text_width, theme};
use crate::wording::wrap;

const COLUMNS: usize = 72;
/// Longer text scrolls.
const MOST_ROWS: usize = 24;

pub struct Question<C> {
    title: String,
    pub text: String,
    lines: Vec<String>,
    top: usize,
    buttons: Buttons,
    /// One for each button but the last.
    answers: Vec<C>,
}

impl<C: Clone> Question<C> {
    pub fn new(title: &str, text: &str, answers: Vec<(&str, C)>) -> Self {
        let last = if answers.is_empty() { "Close" } else { "Cancel" };
        let (labels, answers): (Vec<_>, _) = answers.into_iter().unzip();
        let buttons = Buttons::new(labels.into_iter().chain([last]));
        let lines = text.lines().flat_map(indented_lines).collect();
        Self { title: title.into(), text: text.into(), lines, top: 0, buttons, answers }
    }

    pub fn map<D>(self, convert: impl Fn(C) -> D) -> Question<D> {
        let Self { title, text, lines, top, buttons, answers } = self;
        Question {
            title,
            text,
            lines,
            top,
            buttons,
            answers: answers.into_iter().map(convert).collect(),
        }
    }

    pub fn handle(&mut self, event: &Event) -> Reply<C> {
        if let Some(button) = self.buttons.pressed(event, self.area()) {
            return self.answers.get(button).cloned().map_or(Reply::Cancelled, Reply::Chosen);
        }
        match event {
            Event::Key(Stroke { key: Some(key), .. }) => match key {
                Key::Left => self.buttons.focus = self.buttons.focus.saturating_sub(1),
                Key::Right => self.buttons.focus = self.answers.len().min(self.buttons.focus + 1),
                Key::Up => self.scroll(-1),
                Key::Down => self.scroll(1),
                Key::PageUp => self.scroll(-(MOST_ROWS as isize)),
                Key::PageDown => self.scroll(MOST_ROWS as isize),
                _ => {}
            },
            Event::Mouse(Mouse { gesture: Gesture::Wheel(clicks), .. }) => {
                self.scroll(3 * *clicks as isize)
            }
            _ => {}
        }
        Reply::Waiting
    }

    pub fn paint(&self, painter: &mut Painter) {
        let area = self.area();
        paint_window(painter, area, &self.title);
        let inside = interior(area);
        for (row, line) in (0..).zip(self.lines[self.top..].iter().take(MOST_ROWS)) {
            let ink = if line.starts_with(' ') { theme::ACCENT } else { theme::TEXT };
            painter.text(inside.corner().moved(0, row * ROW_HEIGHT), line, ink);
        }
        if self.top + MOST_ROWS < self.lines.len() {
            let (_, foot) = inside.split_top(inside.height - BUTTON_HEIGHT);
            painter.label(foot, "↓ more", theme::QUIET);
        }
        self.buttons.paint(painter, area);
    }

    fn scroll(&mut self, rows: isize) {
        let lowest = self.lines.len().saturating_sub(MOST_ROWS);
        self.top = self.top.saturating_add_signed(rows).min(lowest);
    }

    fn area(&self) -> Rect {
        let texts = self.lines.iter().chain([&self.title]).map(|line| text_width(line));
        let width = texts.fold(self.buttons.width().max(30 * GLYPH), i32::max) + 2 * PADDING;
        let rows = self.lines.len().min(MOST_ROWS) as i32;
        let height = TITLE_HEIGHT + rows * ROW_HEIGHT + BUTTON_HEIGHT + 3 * PADDING;
        SCREEN.centred(width.min(SCREEN.width), height)
    }
}

/// An indented line is code or a list, and keeps its indent when it is wrapped.
fn indented_lines(line: &str) -> Vec<String> {
    let indent = (line.len() - line.trim_start_matches(' ').len()).min(COLUMNS / 2);
    wrap(line, COLUMNS - indent).into_iter().map(|it| " ".repeat(indent) + &it).collect()
}
