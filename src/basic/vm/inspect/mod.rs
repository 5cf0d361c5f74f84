//! Looks into a stopped VM.

mod contents;
mod question;

pub use contents::{Contents, Elements};
pub use question::Question;

use super::dispatch::Link;
use super::{Back, Code, Vm};
use crate::basic::source::Span;

/// A routine that is under way.
#[derive(Clone, Copy)]
pub struct Activation {
    /// In [`Code::routines`].
    pub routine: usize,
    /// Where it stands: for all but the innermost, at a call.
    pub span: Span,
    /// Where its frame starts.
    base: usize,
}

impl Activation {
    pub fn at_top_level(span: Span) -> Self {
        Self { routine: 0, span, base: 0 }
    }
}

/// A longer call chain has its middle folded.
const SHOWN_CALLS: usize = 8;

impl Code {
    pub fn routine_number(&self, instruction: usize) -> usize {
        self.routines.partition_point(|routine| routine.entry <= instruction) - 1
    }
}

impl Vm {
    pub fn code(&self) -> &Code {
        &self.code
    }

    /// The instruction that ran last.
    pub fn instruction(&self) -> usize {
        self.last
    }

    /// The whole of the statement that [`Self::span`] is in.
    pub fn statement(&self) -> Span {
        self.code.sites[self.last].statement
    }

    pub fn call_depth(&self) -> usize {
        self.state.depth as usize
    }

    /// Grows with each call and each `GOSUB` that is under way.
    pub fn nesting(&self) -> usize {
        self.call_depth() + self.state.gosubs.len()
    }

    /// The [`Self::activations`], each followed by the places of its own `GOSUB`s.
    pub fn stack(&self) -> Vec<Activation> {
        let mut gosubs = self.state.gosubs.iter().rev().peekable();
        let mut stack = Vec::new();
        for (activation, depth) in self.activations().zip((0..=self.state.depth).rev()) {
            stack.push(activation);
            while let Some((back, _)) = gosubs.next_if(|(_, begun_at)| *begun_at == depth) {
                if let Back::To(pc) = back {
                    stack.push(Activation { span: self.code.sites[pc - 1].part, ..activation });
                }
            }
        }
        stack
    }

    /// Roughly the bytes that a clone takes.
    pub fn footprint(&self) -> usize {
        (self.frame_end() + self.state.heap.words.len()) * size_of::<u64>()
            + self.state.strings.footprint()
    }

    /// Where each routine under way was called, innermost first. Recursion is shown once.
    pub fn call_chain(&self) -> Vec<(Span, String)> {
        let calls: Vec<(&str, Span)> = self
            .activations()
            .zip(self.activations().skip(1))
            .map(|(callee, caller)| (self.code.routines[callee.routine].name.as_str(), caller.span))
            .collect();
        let note = |same: &[(&str, Span)]| match (same[0], same.len()) {
            (("", span), _) => (span, "a timer interrupted the program here".into()),
            ((name, span), 1) => (span, format!("in {name}, called here")),
            ((name, span), times) => (span, format!("in {name}, called here {times} times")),
        };
        let mut notes: Vec<_> = calls.chunk_by(|a, b| a == b).map(note).collect();
        if notes.len() > SHOWN_CALLS {
            let folded = SHOWN_CALLS / 2..notes.len() - SHOWN_CALLS / 2 + 1;
            let summary = (notes[folded.start].0, format!("and {} more calls", folded.len()));
            notes.splice(folded, [summary]);
        }
        notes
    }

    /// The routines under way, innermost first. The last is the top level.
    pub fn activations(&self) -> impl Iterator<Item = Activation> {
        let routine = self.code.routine_number(self.state.pc);
        let innermost = Activation { routine, span: self.span(), base: self.state.base };
        let callers = std::iter::successors(Some(innermost), |callee| {
            let Link { pc, base } = Link::unpack(*self.words.get(callee.base)?);
            let span = self.code.sites.get(pc.saturating_sub(1))?.part;
            Some(Activation { routine: self.code.routine_number(pc), span, base })
        });
        callers.take(self.state.depth as usize + 1)
    }
}
