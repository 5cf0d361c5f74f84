//! Find and replace, from a bar under the text.

use std::ops::Range;

use super::commands::Command;
use super::view::is_word;
use super::{CodeEditor, Context};
use crate::machine::input::Key;
use crate::play::studio::editor::Editor;
use crate::play::studio::input::{Event, Gesture, Stroke};
use crate::play::studio::project::{Edit, Location};
use crate::play::studio::ui::{BODY, Field, GLYPH, Painter, Rect, text_width, theme};

pub const BAR: Rect = Rect::new(0, BODY.bottom() - 20, BODY.width, 20);

const FIND_FIELD: Rect = Rect::new(40, BAR.y + 3, 144, Field::HEIGHT);
const REPLACE_FIELD: Rect = Rect { x: 232, ..FIND_FIELD };
const BUTTONS: [(&str, Command); 5] = [
    ("Next", Command::FindNext),
    ("Back", Command::FindPrevious),
    ("Replace", Command::Replace),
    ("All", Command::ReplaceAll),
    ("Close", Command::Dismiss),
];

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Focus {
    Find,
    Replace,
}

#[derive(Default)]
pub struct Search {
    pub is_open: bool,
    /// `None` while the keys go to the text.
    pub focus: Option<Focus>,
    pub matches_case: bool,
    pub whole_words: bool,
    wanted: Field,
    replacement: Field,
}

impl Search {
    pub fn wanted(&self) -> String {
        self.wanted.text()
    }

    /// In order, and none overlapping.
    pub fn matches(&self, text: &str) -> Vec<Range<usize>> {
        let fold = |it: &str| if self.matches_case { it.into() } else { small_letters(it) };
        let wanted: String = fold(&self.wanted());
        if wanted.is_empty() {
            return Vec::new();
        }
        let is_whole = |range: &Range<usize>| {
            !text[..range.start].ends_with(is_word) && !text[range.end..].starts_with(is_word)
        };
        let folded = fold(text);
        let all = folded.match_indices(&wanted).map(|(at, _)| at..at + wanted.len());
        all.filter(|range| !self.whole_words || is_whole(range)).collect()
    }

    pub fn paint(&self, painter: &mut Painter) {
        painter.fill(BAR, theme::PANEL);
        let fields = [
            ("Find", &self.wanted, FIND_FIELD, Focus::Find),
            ("With", &self.replacement, REPLACE_FIELD, Focus::Replace),
        ];
        for (label, field, area, focus) in fields {
            painter.label(Rect { x: area.x - text_width(label) - 4, ..area }, label, theme::QUIET);
            if self.focus == Some(focus) {
                field.paint_focused(painter, area)
            } else {
                field.paint(painter, area)
            }
        }
        for (area, (label, _)) in button_areas().zip(BUTTONS) {
            painter.plate(area, theme::SELECTION);
            painter.centred(area, label, theme::TEXT);
        }
    }
}

/// Each character stays at its byte.
fn small_letters(text: &str) -> String {
    let small =
        |it: char| it.to_lowercase().next().filter(|small| small.len_utf8() == it.len_utf8());
    text.chars().map(|character| small(character).unwrap_or(character)).collect()
}

fn button_areas() -> impl Iterator<Item = Rect> {
    BUTTONS.into_iter().scan(REPLACE_FIELD.right() + GLYPH, |x, (label, _)| {
        let area = Rect { x: *x, width: text_width(label) + 10, ..FIND_FIELD };
        *x = area.right() + 4;
        Some(area)
    })
}

impl CodeEditor {
    /// The selection, if it is part of a line, is what is looked for.
    pub(super) fn open_search(&mut self, focus: Focus) {
        let selected = &self.view.text()[self.view.selection()];
        let is_fit = !selected.is_empty() && !selected.contains('\n');
        self.search.wanted =
            Field::new(&if is_fit { selected.into() } else { self.search.wanted() });
        self.search.replacement = Field::new(&self.search.replacement.text());
        let focus = if self.search.wanted().is_empty() { Focus::Find } else { focus };
        (self.search.is_open, self.search.focus) = (true, Some(focus));
        self.cursor_moved();
    }

    /// Whether the bar takes this event.
    pub(super) fn search_takes(&mut self, event: &Event, context: &mut Context) -> bool {
        if let Event::Mouse(mouse) = event {
            let is_on_bar = self.search.is_open && self.drag.is_none() && BAR.contains(mouse.at);
            if matches!(mouse.gesture, Gesture::Down { .. }) {
                let focus =
                    if REPLACE_FIELD.contains(mouse.at) { Focus::Replace } else { Focus::Find };
                self.search.focus = is_on_bar.then_some(focus);
                let button = button_areas().zip(BUTTONS).find(|(area, _)| area.contains(mouse.at));
                if let Some((_, (_, command))) = button.filter(|_| is_on_bar) {
                    self.run(command, context);
                }
            }
            if !is_on_bar {
                return false;
            }
        }
        let Some(focus) = self.search.focus else { return matches!(event, Event::Mouse(_)) };
        match (event, focus) {
            (Event::Key(Stroke { key: Some(Key::Enter), modifiers, .. }), _) => match focus {
                Focus::Replace if modifiers.control => self.replace_all(context),
                _ if modifiers.shift => self.find_previous(context),
                Focus::Replace => self.replace_match(context),
                Focus::Find => self.find_next(context),
            },
            (Event::Key(Stroke { key: Some(Key::Tab), .. }), Focus::Find) => {
                self.search.focus = Some(Focus::Replace)
            }
            (Event::Key(Stroke { key: Some(Key::Tab), .. }), _) => {
                self.search.focus = Some(Focus::Find)
            }
            (Event::Key(Stroke { key: Some(Key::Down), .. }), _) => self.find_next(context),
            (Event::Key(Stroke { key: Some(Key::Up), .. }), _) => self.find_previous(context),
            _ => self.edit_field(event, focus, context),
        }
        true
    }

    fn edit_field(&mut self, event: &Event, focus: Focus, context: &mut Context) {
        let (field, area) = match focus {
            Focus::Find => (&mut self.search.wanted, FIND_FIELD),
            Focus::Replace => (&mut self.search.replacement, REPLACE_FIELD),
        };
        if matches!(event, Event::Cut | Event::Copy) {
            context.copy(field.selected_text());
        }
        if field.handle(event, area) && focus == Focus::Find {
            self.select_match_from(self.view.selection().start);
        }
    }

    pub(super) fn find_next(&mut self, context: &mut Context) {
        if !self.select_match_from(self.view.selection().end) {
            self.report_no_match(context);
        }
    }

    pub(super) fn find_previous(&mut self, context: &mut Context) {
        let (matches, start) = (self.search.matches(self.view.text()), self.view.selection().start);
        match matches.iter().rfind(|range| range.start < start).or(matches.last()) {
            Some(range) => self.jump_to(range.clone()),
            None => self.report_no_match(context),
        }
    }

    /// Replaces the selection if it is a match, and goes to the next.
    pub(super) fn replace_match(&mut self, context: &mut Context) {
        let selection = self.view.selection();
        if !self.search.matches(self.view.text()).contains(&selection) {
            return self.find_next(context);
        }
        self.replace("replacing", selection, &self.search.replacement.text(), context);
        self.select_match_from(self.view.cursor);
    }

    pub(super) fn replace_all(&mut self, context: &mut Context) {
        let (matches, text) =
            (self.search.matches(self.view.text()), self.search.replacement.text());
        let splice =
            |edit: Edit, range: &Range<usize>| edit.splice(&self.view.path, range.clone(), &text);
        if matches.is_empty() {
            self.report_no_match(context);
        } else if self.apply(matches.iter().fold(Edit::new("replacing"), splice), context) {
            context.say(format!("Replaced {} in {}", matches.len(), self.view.path));
        }
    }

    pub(super) fn find_everywhere(&mut self, wanted: &str, context: &mut Context) {
        self.search.wanted = Field::new(wanted);
        let project = context.project();
        let in_file = |path| {
            let matches = self.search.matches(project.text(path).unwrap_or_default());
            matches.into_iter().map(move |range| Location::new(path, range))
        };
        let found: Vec<_> = project.paths().flat_map(in_file).collect();
        if found.is_empty() {
            return context.refuse(format!("No file has \"{wanted}\""));
        }
        self.offer_places(&format!("\"{wanted}\""), found, context);
    }

    /// Goes round to the top if need be.
    fn select_match_from(&mut self, offset: usize) -> bool {
        let matches = self.search.matches(self.view.text());
        let next = matches.iter().find(|range| range.start >= offset).or(matches.first());
        next.map(|range| self.jump_to(range.clone())).is_some()
    }

    fn report_no_match(&mut self, context: &mut Context) {
        match self.search.wanted() {
            wanted if wanted.is_empty() => self.open_search(Focus::Find),
            wanted => context.refuse(format!(
                "{} has no \"{wanted}\"; Ctrl+Shift+F looks in every file",
                self.view.path
            )),
        }
    }
}
