//! Works out an expression in a stopped VM, on a copy, so that the run is not changed.

use std::sync::Arc;

use super::{Activation, Contents};
use crate::basic::service::{Meter, ServiceHandler};
use crate::basic::vm::task::Thread;
use crate::basic::vm::{Code, Heap, Stop, Vm, VmState};

/// The units that one expression may take.
const BUDGET: u64 = 10_000_000;

/// The program's code, with the two routines of a [`Query`](crate::basic::check::Query) at its end.
pub struct Question {
    pub code: Arc<Code>,
    /// Whether it might write to the heap, or hold a part of it.
    pub changes_heap: bool,
}

impl Vm {
    /// Only takes `self` as mutable to lend a heap that need not be copied.
    pub fn answer(
        &mut self,
        question: &Question,
        within: Activation,
        host: &mut dyn ServiceHandler,
    ) -> Result<Contents, String> {
        if question.changes_heap {
            return self.probe(question, within, self.state.heap.clone()).run_query(host);
        }
        let heap = std::mem::take(&mut self.state.heap);
        let mut probe = self.probe(question, within, heap);
        let answer = probe.run_query(host);
        self.state.heap = probe.state.heap;
        answer
    }

    /// A VM that is about to run the query, with this one's variables.
    fn probe(&self, Question { code, .. }: &Question, within: Activation, heap: Heap) -> Self {
        let asking = &code.routines[code.routines.len() - 2];
        let frame = self.frame_of(within).iter().chain(std::iter::repeat(&0));
        let (shared, base) = (self.code.statics.len(), code.statics.len());
        let statics = self.words[..shared].iter().chain(&code.statics[shared..]);
        let strings = self.state.strings.with_literals(code.literals.clone());
        Self {
            code: code.clone(),
            words: statics.chain(frame.take(asking.frame_size)).copied().collect(),
            state: VmState {
                thread: Thread { pc: asking.entry, base, ..Thread::default() },
                tasks: self.state.tasks.at_rest(),
                heap,
                strings,
                ..VmState::new(self.state.dialect)
            },
            bad_subscript: false,
        }
    }

    fn run_query(&mut self, host: &mut dyn ServiceHandler) -> Result<Contents, String> {
        self.grant(BUDGET, Meter::Units);
        let stop = self.run_alone(host);
        let last = self.code.routines.last().filter(|last| last.entry <= self.state.thread.pc);
        match (stop, last.map(|last| &last.locals[0])) {
            (Stop::Ended, Some((value, home))) => {
                Ok(self.at_home(&value.ty, *home, &self.words[self.state.thread.base..]))
            }
            (Stop::Fault(fault), _) => Err(fault.to_string()),
            (Stop::OutOfBudget, _) => Err(format!("this takes more than {BUDGET} units of work")),
            (Stop::Ended, None) => Err("this would end the program".into()),
            _ => Err("this would wait for a frame or for input".into()),
        }
    }
}
