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

impl Vm {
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
