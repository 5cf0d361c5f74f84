//! Looks into a stopped VM.

use super::dispatch::Link;
use super::{RoutineCode, Vm};
use crate::basic::source::Span;

/// A routine that is under way.
#[derive(Clone, Copy)]
pub struct Activation<'a> {
    pub routine: &'a RoutineCode,
    /// Where it stands: for all but the innermost, at a call.
    pub span: Span,
    /// Where its frame starts.
    pub(super) base: usize,
}

/// A longer call chain has its middle folded.
const SHOWN_CALLS: usize = 8;

impl Vm {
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
            .map(|(callee, caller)| (callee.routine.name.as_str(), caller.span))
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
    pub fn activations(&self) -> impl Iterator<Item = Activation<'_>> {
        let routine = self.code.routine_at(self.state.pc);
        let innermost = Activation { routine, span: self.span(), base: self.state.base };
        let callers = std::iter::successors(Some(innermost), |callee| {
            let Link { pc, base } = Link::unpack(*self.words.get(callee.base)?);
            let span = self.code.sites.get(pc.saturating_sub(1))?.part;
            Some(Activation { routine: self.code.routine_at(pc), span, base })
        });
        callers.take(self.state.depth as usize + 1)
    }
}
