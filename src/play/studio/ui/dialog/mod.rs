//! Questions that take all the input until they are answered. An answer is a command.

mod picker;
mod prompt;
mod question;

use super::{GLYPH, Painter, Point, Popup, Rect, text_width, theme};
use crate::machine::input::Key;
use crate::play::studio::editor::Action;
use crate::play::studio::input::{Event, Gesture, Stroke};
pub use picker::Entry;
use picker::Picker;
use prompt::Prompt;
use question::Question;

const TITLE_HEIGHT: i32 = 16;
const PADDING: i32 = 10;
const BUTTON_HEIGHT: i32 = 16;

pub enum Reply<C> {
    Waiting,
    Cancelled,
    Chosen(C),
}

pub struct Dialog<C>(Kind<C>);

enum Kind<C> {
    Prompt(Prompt<C>),
    Picker(Picker<C>),
    Question(Question<C>),
    Menu(Popup<C>),
}

impl<C: Clone + 'static> Dialog<C> {
    /// Asks for a line of text, such as a name or a size.
    pub fn prompt(title: &str, text: &str, answer: impl Fn(String) -> C + 'static) -> Self {
        Self(Kind::Prompt(Prompt::new(title, text, Box::new(answer))))
    }

    /// A list to choose from, which typing narrows.
    pub fn pick(title: &str, entries: Vec<Entry<C>>) -> Self {
        Self(Kind::Picker(Picker::new(title, entries)))
    }

    /// Some text, with a button for each answer and one to cancel. With no answers it only tells.
    pub fn question(title: &str, text: &str, answers: Vec<(&str, C)>) -> Self {
        Self(Kind::Question(Question::new(title, text, answers)))
    }

    /// A menu at the mouse.
    pub fn menu(corner: Point, actions: Vec<Action<C>>) -> Self {
        Self(Kind::Menu(Popup::new(corner, actions)))
    }

    pub fn map<D>(self, convert: impl Fn(C) -> D + 'static) -> Dialog<D> {
        Dialog(match self.0 {
            Kind::Prompt(prompt) => Kind::Prompt(prompt.map(convert)),
            Kind::Picker(picker) => Kind::Picker(picker.map(convert)),
            Kind::Question(question) => Kind::Question(question.map(convert)),
            Kind::Menu(popup) => Kind::Menu(popup.map(convert)),
        })
    }

    pub fn handle(&mut self, event: &Event) -> Reply<C> {
        match (&mut self.0, event) {
            (_, Event::Key(Stroke { key: Some(Key::Escape), .. })) => Reply::Cancelled,
            // The Enter that opened it may still be held.
            (_, Event::Key(Stroke { key: Some(Key::Enter), is_repeat: true, .. })) => {
                Reply::Waiting
            }
            (Kind::Prompt(prompt), _) => prompt.handle(event),
            (Kind::Picker(picker), _) => picker.handle(event),
            (Kind::Question(question), _) => question.handle(event),
            (Kind::Menu(popup), _) => popup.handle(event),
        }
    }

    /// What copying takes from it: a field's selection, or all that a question says.
    pub fn selected_text(&self) -> Option<String> {
        match &self.0 {
            Kind::Prompt(prompt) => Some(prompt.field.selected_text()),
            Kind::Picker(picker) => Some(picker.field.selected_text()),
            Kind::Question(question) => Some(question.text.clone()),
            Kind::Menu(_) => None,
        }
    }

    /// A prompt can show why its answer was refused, and be answered again.
    pub fn with_complaint(self, complaint: &str) -> Option<Self> {
        let Kind::Prompt(mut prompt) = self.0 else { return None };
        prompt.complaint = complaint.into();
        Some(Self(Kind::Prompt(prompt)))
    }

    pub fn paint(&self, painter: &mut Painter) {
        match &self.0 {
            Kind::Prompt(prompt) => prompt.paint(painter),
            Kind::Picker(picker) => picker.paint(painter),
            Kind::Question(question) => question.paint(painter),
            Kind::Menu(popup) => popup.paint(painter),
        }
    }
}

fn paint_window(painter: &mut Painter, area: Rect, title: &str) {
    painter.window(area);
    let (bar, _) = area.split_top(TITLE_HEIGHT);
    painter.fill(bar, theme::OUTLINE);
    painter.label(
        Rect { x: bar.x + PADDING, width: bar.width - 2 * PADDING, ..bar },
        title,
        theme::TEXT,
    );
}

/// What is under a window's title, within its padding.
fn interior(area: Rect) -> Rect {
    area.split_top(TITLE_HEIGHT).1.inset(PADDING)
}

/// A row of buttons at the bottom right of a window.
struct Buttons {
    labels: Vec<String>,
    focus: usize,
}

impl Buttons {
    fn new<'a>(labels: impl IntoIterator<Item = &'a str>) -> Self {
        Self { labels: labels.into_iter().map(String::from).collect(), focus: 0 }
    }

    fn width(&self) -> i32 {
        self.labels.iter().map(|label| text_width(label) + 3 * GLYPH).sum::<i32>() - GLYPH
    }

    fn areas(&self, window: Rect) -> impl Iterator<Item = Rect> {
        let inside = interior(window);
        let mut x = inside.right() - self.width();
        self.labels.iter().map(move |label| {
            let width = text_width(label) + 2 * GLYPH;
            x += width + GLYPH;
            Rect::new(x - width - GLYPH, inside.bottom() - BUTTON_HEIGHT, width, BUTTON_HEIGHT)
        })
    }

    /// The button that this event presses.
    fn pressed(&mut self, event: &Event, window: Rect) -> Option<usize> {
        match event {
            Event::Key(Stroke { key: Some(Key::Enter), .. }) => Some(self.focus),
            Event::Key(Stroke { key: Some(Key::Tab), .. }) => {
                self.focus = (self.focus + 1) % self.labels.len();
                None
            }
            Event::Mouse(mouse) if matches!(mouse.gesture, Gesture::Down { .. }) => {
                self.areas(window).position(|area| area.contains(mouse.at))
            }
            _ => None,
        }
    }

    fn paint(&self, painter: &mut Painter, window: Rect) {
        for (index, (area, label)) in self.areas(window).zip(&self.labels).enumerate() {
            let (paper, ink) = match index == self.focus {
                true => (theme::ACCENT, theme::PANEL),
                false => (theme::SELECTION, theme::TEXT),
            };
            painter.plate(area, paper);
            painter.centred(area, label, ink);
        }
    }
}
