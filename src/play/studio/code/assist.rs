//! What is offered while typing: words to complete, and the parameters of the call.
//!
//! Both wait for a pause, so no keystroke pays for analysing the program.

use super::view::View;
use super::{CodeEditor, Context};
use crate::machine::input::Key;
use crate::play::studio::input::{Event, Stroke};
use crate::play::studio::project::{Project, is_basic};
use crate::play::studio::ui::{BODY, GLYPH, List, ListEvent, ROW_HEIGHT, Rect};
use crate::tools::queries::{self, Candidate, CandidateKind, Form};

/// Letters of a word before candidates are offered unasked.
const LEAST_LETTERS: usize = 2;
const MOST_CANDIDATES: usize = 200;
const MOST_ROWS: usize = 8;
const WIDTH: i32 = 52 * GLYPH;

#[derive(Default)]
pub struct Assist {
    /// Whether the last thing done was to type or erase at the cursor.
    pub is_typing: bool,
    pub completion: Option<Completion>,
    pub call: Option<Form>,
}

pub struct Completion {
    /// Where the word starts.
    start: usize,
    /// The length of the word when the candidates were found.
    letters: usize,
    pub items: Vec<Item>,
    pub list: List,
    /// Whether the user has asked for it or moved in it. Until then Enter is only Enter.
    is_engaged: bool,
}

pub struct Item {
    pub label: String,
    pub kind: CandidateKind,
    pub detail: String,
}

impl Assist {
    pub fn dismiss(&mut self) {
        *self = Self::default();
    }

    /// After a character is typed or erased, an open list is narrowed to the word as it is now.
    pub fn typed(&mut self, completion: Option<Completion>, view: &View) {
        self.is_typing = true;
        self.completion = completion.and_then(|mut completion| {
            let word = view.text().get(completion.start..view.cursor)?;
            if word.len() < completion.letters {
                return None;
            }
            completion.letters = word.len();
            completion.items.retain(|item| starts_alike(&item.label, word));
            completion.list.set_count(completion.items.len());
            completion.list.select(0);
            completion.list.area.height = height(completion.items.len());
            completion.is_useful(word).then_some(completion)
        });
    }
}

impl Completion {
    fn is_useful(&self, word: &str) -> bool {
        let is_whole = || self.items.iter().any(|item| item.label.eq_ignore_ascii_case(word));
        !self.items.is_empty() && (self.is_engaged || !is_whole())
    }
}

fn starts_alike(label: &str, word: &str) -> bool {
    label.get(..word.len()).is_some_and(|start| start.eq_ignore_ascii_case(word))
}

fn height(items: usize) -> i32 {
    items.min(MOST_ROWS) as i32 * ROW_HEIGHT
}

impl CodeEditor {
    /// For a pause in typing.
    pub(super) fn offer_help(&mut self, project: &Project) {
        let (view, cursor) = (&self.view, self.view.cursor);
        let help = project.query(&view.path, cursor, queries::call_help).flatten();
        self.assist.call = help.map(|mut help| help.forms.swap_remove(help.fitting));
        if self.assist.completion.is_none() && view.word_at(cursor).end == cursor {
            self.assist.completion = self.completion(project).filter(|completion| {
                let (before, word) = view.text()[..cursor].split_at(completion.start);
                (word.len() >= LEAST_LETTERS || before.ends_with(['.', '"']))
                    && completion.is_useful(word)
            });
        }
    }

    /// Completes the word if only one thing fits, or else offers the list. `false` if nothing does.
    pub(super) fn complete_now(&mut self, context: &mut Context) -> bool {
        let Some(completion) = self.completion(context.project()) else { return false };
        let count = completion.items.len();
        self.assist.completion = Some(Completion { is_engaged: true, ..completion });
        if count == 1 {
            self.accept(0, context);
        }
        true
    }

    /// Whether the open list takes this event.
    pub(super) fn completion_takes(&mut self, event: &Event, context: &mut Context) -> bool {
        let Some(completion) = &mut self.assist.completion else { return false };
        let outcome = match event {
            Event::Key(Stroke { key: Some(Key::Tab), .. }) => {
                completion.list.selected().map(ListEvent::Chosen)
            }
            Event::Key(Stroke { key: Some(Key::Enter), .. }) if !completion.is_engaged => None,
            _ => completion.list.handle(event),
        };
        match outcome {
            Some(ListEvent::Chosen(index) | ListEvent::Clicked(index)) => {
                self.accept(index, context)
            }
            Some(_) => completion.is_engaged = true,
            None => return false,
        }
        true
    }

    fn accept(&mut self, index: usize, context: &mut Context) {
        if let Some(Completion { start, items, .. }) = self.assist.completion.take() {
            self.assist.dismiss();
            self.replace("completing", start..self.view.cursor, &items[index].label, context);
        }
    }

    fn completion(&self, project: &Project) -> Option<Completion> {
        let View { path, cursor, .. } = &self.view;
        let folder = &path[..path.rfind('/').map_or(0, |slash| slash + 1)];
        let others = project.paths().filter(|other| is_basic(other) && other != path);
        let beside: Vec<_> =
            others.filter_map(|it| it.strip_prefix(folder)).map(String::from).collect();
        let (start, items) = project.query(path, *cursor, |place| {
            let (span, mut candidates) = queries::complete(place, &beside)?;
            let word = self.view.text().get(span.range())?;
            candidates.retain(|candidate| starts_alike(candidate.label, word));
            // What is spelt in the same case is likelier: capitals for BASIC, small for the author.
            candidates.sort_by_key(|it| (!it.label.starts_with(word), it.label.len()));
            let item = |it: &Candidate| Item {
                label: it.label.into(),
                kind: it.kind(),
                detail: it.detail().filter(|detail| detail != it.label).unwrap_or_default(),
            };
            let items: Vec<_> = candidates.iter().take(MOST_CANDIDATES).map(item).collect();
            (!items.is_empty()).then_some((span.range().start, items))
        })??;
        let (cell, height) = (self.layout().cell(&self.view, start), height(items.len()));
        let fits_below = cell.bottom() + height + 4 < BODY.bottom();
        let y = if fits_below { cell.bottom() + 3 } else { cell.y - height - 3 };
        let area = Rect::new(cell.x - 4, y, WIDTH, height).kept_within(BODY.inset(2));
        let mut list = List::new(area, ROW_HEIGHT);
        list.set_count(items.len());
        Some(Completion { start, letters: cursor - start, items, list, is_engaged: false })
    }
}
