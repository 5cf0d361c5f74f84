//! Learns a pad by asking for each button in turn.
//!
//! An answer counts once it is let go. Until then a trigger, which rests at one end of its axis,
//! could not be told from a D-pad.

use std::collections::BTreeSet;

use super::mapping::{Bindings, Source};
use crate::machine::input::{Button, Pad};

const ORDER: [Button; Button::ALL.len()] = {
    use Button::*;
    [Up, Down, Left, Right, A, B, X, Y, L, R, Select, Start]
};

/// These come first, and are never triggers.
const DIRECTIONS: usize = 4;

/// The directions and `a`, without which a pad could not even work the menu.
const REQUIRED: usize = DIRECTIONS + 1;

/// With no answer for this long, the pad is taken to have no more buttons.
const FRAMES_TO_ANSWER: u32 = 360;

/// A pad that has been still for this long is at rest.
const FRAMES_TO_SETTLE: u32 = 3;

pub struct Setup {
    pub pad: Pad,
    bindings: Bindings,
    /// Where in `ORDER` it has got to.
    step: usize,
    /// What was pushed already when the question was asked.
    resting: BTreeSet<Source>,
    /// What else has been pushed since, in order.
    answers: Vec<Source>,
    frames_still: u32,
}

pub enum Progress {
    Asking,
    Done(Bindings),
    Abandoned,
}

impl Setup {
    pub fn new(pad: Pad, pushed: &BTreeSet<Source>) -> Self {
        let resting = pushed.clone();
        Self { pad, bindings: [None; _], step: 0, resting, answers: Vec::new(), frames_still: 0 }
    }

    /// The button that is being asked for.
    pub fn wanted(&self) -> Button {
        ORDER[self.step.min(ORDER.len() - 1)]
    }

    pub fn can_skip(&self) -> bool {
        self.step >= REQUIRED
    }

    pub fn is_bound(&self, button: Button) -> bool {
        self.bindings[button as usize].is_some()
    }

    pub fn frames_left(&self) -> u32 {
        FRAMES_TO_ANSWER.saturating_sub(self.frames_still)
    }

    pub fn skip(&mut self) {
        self.step += usize::from(self.can_skip());
        self.frames_still = 0;
    }

    /// Takes a change in what is pushed.
    pub fn watch(&mut self, pushed: &BTreeSet<Source>) {
        // A resting trigger leaves its end when it is pulled, and its return is no answer.
        self.resting.retain(|it| pushed.contains(it) || !matches!(it, Source::Button(_)));
        let mut fresh = pushed.difference(&self.resting);
        // A quick player goes on before the pad has settled.
        if let Some(answer) = self.answer().filter(|answer| !pushed.contains(answer))
            && fresh.any(|&source| source != answer.opposite() || self.step < DIRECTIONS)
        {
            self.accept(answer);
            self.answers.clear();
        }
        for source in pushed.difference(&self.resting) {
            if !self.answers.contains(source) {
                self.answers.push(*source);
            }
        }
        self.frames_still = 0;
    }

    pub fn end_frame(&mut self, pushed: &BTreeSet<Source>) -> Progress {
        self.frames_still += 1;
        if self.frames_still >= FRAMES_TO_SETTLE {
            let let_go = self.answer().filter(|answer| !pushed.contains(answer));
            if let Some(answer) = let_go {
                self.accept(answer);
            }
            if let_go.is_some() || self.answers.is_empty() {
                self.answers.clear();
                self.resting.clone_from(pushed);
            }
        }
        match self.frames_left() {
            _ if self.step >= ORDER.len() => Progress::Done(self.bindings),
            0 if self.can_skip() => Progress::Done(self.bindings),
            0 => Progress::Abandoned,
            _ => Progress::Asking,
        }
    }

    /// An axis that has been seen at both ends is a trigger, which rests at its low end.
    fn answer(&self) -> Option<Source> {
        let is_rest = |source: &Source| {
            matches!(source, Source::Minus(_)) && self.answers.contains(&source.opposite())
        };
        self.answers.iter().copied().find(|source| !is_rest(source))
    }

    /// A button that has its job already says that the pad lacks the one that was asked for.
    fn accept(&mut self, answer: Source) {
        if self.bindings.contains(&Some(answer)) {
            self.skip();
        } else if let Some(&button) = ORDER.get(self.step) {
            self.bindings[button as usize] = Some(answer);
            self.step += 1;
        }
    }
}
