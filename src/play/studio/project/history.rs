//! The one undo history. It holds differences between bytes, so undoing gives back the same bytes.

use std::collections::VecDeque;

use super::document::common_ends;
use crate::play::studio::editor::Tab;

/// The oldest steps are forgotten past this many bytes: days of typing, or four whole cartridges.
const MOST_BYTES: usize = 64 << 20;

/// What a patch costs beside its bytes.
const OVERHEAD: usize = 128;

/// Turns one version of a file into another.
pub struct Patch {
    pub path: String,
    start: usize,
    /// How many bytes it replaces.
    length: usize,
    /// `None` removes the file.
    bytes: Option<Vec<u8>>,
}

impl Patch {
    pub fn between(path: &str, from: Option<&[u8]>, to: Option<&[u8]>) -> Self {
        let from = from.unwrap_or_default();
        let (start, after) = common_ends(from, to.unwrap_or_default());
        let bytes = to.map(|to| to[start..to.len() - after].to_vec());
        Self { path: path.into(), start, length: from.len() - start - after, bytes }
    }

    pub fn applied_to(&self, from: Option<&[u8]>) -> Option<Vec<u8>> {
        let from = from.unwrap_or_default();
        Some(
            [&from[..self.start], self.bytes.as_ref()?, &from[self.start + self.length..]].concat(),
        )
    }
}

pub struct Step {
    pub label: String,
    /// The editor that made it.
    pub tab: Tab,
    /// They are applied from the last to the first, which is for the file to show.
    pub patches: Vec<Patch>,
}

impl Step {
    fn size(&self) -> usize {
        self.patches.iter().map(|it| OVERHEAD + it.bytes.as_ref().map_or(0, Vec::len)).sum()
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Direction {
    Undo,
    Redo,
}

#[derive(Default)]
pub struct History {
    done: VecDeque<Step>,
    undone: VecDeque<Step>,
    /// Of `done`.
    size: usize,
    /// Whether the last thing that happened was an edit, which the next may join.
    is_open: bool,
}

impl History {
    /// Adds the step that undoes an edit.
    pub fn record(&mut self, step: Step, joins: bool) {
        self.undone.clear();
        self.size += step.size();
        match self.done.back_mut() {
            Some(last) if joins && self.is_open && last.label == step.label => {
                last.patches.extend(step.patches)
            }
            _ => self.done.push_back(step),
        }
        self.is_open = true;
        while self.size > MOST_BYTES && self.done.len() > 1 {
            self.size -= self.done.pop_front().map_or(0, |step| step.size());
        }
    }

    /// Keeps the next edit from joining the last.
    pub fn close(&mut self) {
        self.is_open = false;
    }

    pub fn next(&self, direction: Direction) -> Option<&Step> {
        match direction {
            Direction::Undo => self.done.back(),
            Direction::Redo => self.undone.back(),
        }
    }

    pub fn take(&mut self, direction: Direction) -> Option<Step> {
        self.close();
        match direction {
            Direction::Undo => self.done.pop_back().inspect(|step| self.size -= step.size()),
            Direction::Redo => self.undone.pop_back(),
        }
    }

    /// Keeps the reverse of a step that was taken.
    pub fn keep_reverse(&mut self, direction: Direction, reverse: Step) {
        match direction {
            Direction::Undo => self.undone.push_back(reverse),
            Direction::Redo => {
                self.size += reverse.size();
                self.done.push_back(reverse);
            }
        }
    }
}
