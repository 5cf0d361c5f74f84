//! Warns of a routine that changes the counter of a top-level `FOR` which calls it.

use std::collections::{BTreeMap, BTreeSet};
use std::ops::Range;

use super::Checker;
use crate::basic::diagnostic::Diagnostic;
use crate::basic::source::Span;

#[derive(Default)]
pub struct Counters {
    /// Each caller and callee, in the order of checking.
    calls: Vec<(usize, usize)>,
    /// By global: each top-level loop that it counts, with the calls in its body.
    loops: BTreeMap<usize, Vec<(Span, Range<usize>)>>,
    /// By global and routine, the first assignment.
    changes: BTreeMap<(usize, usize), Span>,
}

impl Counters {
    pub fn note_call(&mut self, caller: usize, callee: usize) {
        self.calls.push((caller, callee));
    }

    pub fn calls_so_far(&self) -> usize {
        self.calls.len()
    }

    pub fn note_loop(&mut self, counter: usize, name: Span, first_call: usize) {
        self.loops.entry(counter).or_default().push((name, first_call..self.calls.len()));
    }

    /// The top level has been checked already.
    pub fn note_change(&mut self, global: usize, routine: usize, name: Span) {
        if self.loops.contains_key(&global) {
            self.changes.entry((global, routine)).or_insert(name);
        }
    }
}

impl Checker<'_> {
    pub(super) fn lint_counters(&mut self) {
        let Counters { calls, loops, changes } = std::mem::take(&mut self.counters);
        let mut callers = vec![BTreeSet::new(); self.program.routines.len()];
        calls.iter().for_each(|&(caller, callee)| _ = callers[callee].insert(caller));
        for (&(global, routine), &changed) in changes.iter().take(Diagnostic::MOST) {
            let (mut leads_there, mut pending) = (BTreeSet::from([routine]), vec![routine]);
            while let Some(callee) = pending.pop() {
                pending
                    .extend(callers[callee].iter().filter(|&&caller| leads_there.insert(caller)));
            }
            let calls_it = |(_, body): &&(Span, Range<usize>)| {
                calls[body.clone()].iter().any(|(_, callee)| leads_there.contains(callee))
            };
            if let Some(&(counter, _)) = loops[&global].iter().find(calls_it) {
                let name = self.text(changed);
                let warning = Diagnostic::warning(
                    changed,
                    format!(
                        "this changes `{name}`, the counter of a FOR loop that calls this routine"
                    ),
                );
                let help = format!("if the routine's own is meant, declare it with `LOCAL {name}`");
                self.warnings.push(warning.help(help).note(counter, "the loop is here"));
            }
        }
    }
}
