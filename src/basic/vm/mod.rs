//! The typed register VM, which both dialects run on.
//!
//! Invariants:
//! - It can stop anywhere and go on later, and a clone goes on exactly as the original would.
//! - What a run costs, and so where a frame ends, follows from the checked program alone. The
//!   handlers count a rough fuel that never exceeds the budget; when it is gone, the budget itself
//!   is worked out and tested here.

mod code;
mod dispatch;
mod heap;
mod inspect;
mod instruction;
pub mod op;
mod raw_fault;
mod serve;
mod strings;

use std::sync::Arc;

pub use code::{Code, Home, Landing, MAX_UNPAID, Options, RoutineCode, Site};
pub use heap::{Array, Heap, Layouts};
pub use inspect::{Activation, Contents, Elements, Question};
pub use instruction::{Op, Operand};
pub use raw_fault::{MEMORY_LIMIT, RawFault};
pub use strings::{Literals, Strings};

use super::fault::Fault;
use super::ir::Label;
use super::service::{Meter, ServiceHandler, Waiting};
use super::source::Span;
use crate::dialect::Dialect;
use dispatch::{Context, Exit, Link, MAX_CALL_DEPTH};
use instruction::WINDOW_WORDS;

/// The most fuel for one chain of handlers. Should a compiler ever fail to turn a handler's last
/// call into a jump, this bounds the native stack.
const MAX_FUEL: i64 = 2048;

/// Why [`Vm::run`] returned. After any of these but `Ended` and `Fault` it can be called again.
#[derive(Clone, Debug, PartialEq)]
pub enum Stop {
    OutOfBudget,
    EndFrame,
    Waiting(Waiting),
    Halted,
    /// Traced code is about to run the statement at [`Vm::span`].
    Statement,
    /// Traced code is back in that statement, from a call.
    Returned,
    /// The handler that [`Vm::interrupt`] started has returned.
    InterruptOver,
    Ended,
    Fault(Fault),
}

/// A place to go on from.
#[derive(Clone, Copy, Debug)]
pub struct Position {
    link: Link,
    unpaid: u32,
}

/// Where a program goes on, when that is not the next instruction.
#[derive(Clone, Copy)]
pub enum Resume {
    At(Label),
    Interrupted(Position),
}

#[derive(Clone, Copy, Debug)]
pub enum Back {
    To(usize),
    FromInterrupt(Position),
}

/// All that changes as a program runs, but for the words of its statics and frames.
#[derive(Clone)]
pub struct VmState {
    dialect: Dialect,
    meter: Meter,
    pc: usize,
    /// Where the running routine's frame starts.
    base: usize,
    depth: u32,
    /// Each with the call depth at which it began.
    gosubs: Vec<(Back, u32)>,
    heap: Heap,
    strings: Strings,
}

impl VmState {
    fn new(dialect: Dialect) -> Self {
        let (gosubs, heap, strings) = Default::default();
        Self { dialect, meter: Meter::Units, pc: 0, base: 0, depth: 0, gosubs, heap, strings }
    }

    #[inline(never)]
    fn begin_gosub(&mut self, back: Back) -> Result<(), RawFault> {
        if self.gosubs.len() >= MAX_CALL_DEPTH as usize {
            return Err(RawFault::TooDeep);
        }
        self.gosubs.push((back, self.depth));
        Ok(())
    }

    #[inline]
    fn end_gosub(&mut self) -> Option<Back> {
        self.gosubs.pop_if(|(_, depth)| *depth == self.depth).map(|(back, _)| back)
    }
}

pub struct Vm {
    code: Arc<Code>,
    /// The statics, and then the frames. While it runs, a whole window follows the last frame.
    words: Vec<u64>,
    state: VmState,
    budget: i64,
    /// The [`Site::unpaid`] of where the program stands.
    unpaid: u32,
    /// Whether the budget is to be tested before going on.
    at_checkpoint: bool,
    /// The instruction that ran last.
    last: usize,
    /// Whether that one met a bad subscript, which is reported at the element.
    bad_subscript: bool,
}

impl Clone for Vm {
    /// Leaves out the spare words past the last frame, which are most of them.
    fn clone(&self) -> Self {
        let words = self.words[..self.frame_end().min(self.words.len())].to_vec();
        Self { code: self.code.clone(), words, state: self.state.clone(), ..*self }
    }
}

impl Vm {
    pub fn new(code: Arc<Code>, dialect: Dialect) -> Self {
        let state = VmState {
            base: code.statics.len(),
            heap: code.heap.clone(),
            strings: Strings::new(code.literals.clone(), code.heap.room()),
            ..VmState::new(dialect)
        };
        let words = code.statics.clone();
        Self {
            code,
            words,
            state,
            budget: 0,
            unpaid: 0,
            at_checkpoint: true,
            last: 0,
            bad_subscript: false,
        }
    }

    /// Starts other code, with what is left of the budget.
    pub fn replace_code(&mut self, code: Arc<Code>) {
        let (budget, meter, mut words) =
            (self.budget, self.state.meter, std::mem::take(&mut self.words));
        *self = Self { budget, ..Self::new(code, self.state.dialect) };
        self.state.meter = meter;
        if let Some(statics) = words.get_mut(..self.words.len()) {
            statics.copy_from_slice(&self.words);
            self.words = words;
        }
    }

    /// Goes on in code that differs only in where its statements stand in the source.
    pub fn relocate(&mut self, code: Arc<Code>) {
        self.code = code;
    }

    /// Starts a frame. What the last one left is lost, and what it overspent is owed.
    pub fn grant(&mut self, amount: u64, meter: Meter) {
        let debt = if meter == self.state.meter { self.budget.min(0) } else { 0 };
        self.budget = debt.saturating_add_unsigned(amount);
        self.state.meter = meter;
        self.at_checkpoint = true;
    }

    /// What is left of this frame's budget; negative once it is overspent.
    pub fn budget(&self) -> i64 {
        self.budget
    }

    /// Abandons the statement and any routines under way, for a top-level checkpoint.
    pub fn jump(&mut self, label: Label) {
        self.go_to(label);
        if !self.code.has_text_variables && self.state.strings.used > 0 {
            // Any that are left were parts of the abandoned statement.
            self.state.strings = Strings::new(self.code.literals.clone(), self.state.heap.room());
        }
        self.state.base = self.code.statics.len();
        self.state.depth = 0;
        self.state.gosubs.clear();
        self.at_checkpoint = true;
    }

    /// Calls a top-level checkpoint as if by `GOSUB`, from wherever the program stands.
    pub fn interrupt(&mut self, handler: Label) -> Result<(), Fault> {
        let link = Link { pc: self.state.pc, base: self.state.base };
        let base = self.frame_end();
        self.make_room(base).map_err(RawFault::explain)?;
        self.words[base..][..self.code.routines[0].frame_size].fill(0);
        self.words[base] = link.pack();
        self.state.depth += 1;
        let back = Back::FromInterrupt(Position { link, unpaid: self.unpaid });
        self.state.base = base;
        self.go_to(handler);
        self.state.begin_gosub(back).map_err(RawFault::explain)
    }

    fn go_to(&mut self, label: Label) {
        let Landing { pc, unpaid } = self.code.labels[label.0 as usize];
        (self.state.pc, self.unpaid) = (pc as usize, unpaid);
    }

    /// The statement that ran last, or the part of it that was at fault.
    pub fn span(&self) -> Span {
        let site = &self.code.sites[self.last];
        if self.bad_subscript { site.part } else { site.statement }
    }

    pub fn run(&mut self, host: &mut dyn ServiceHandler) -> Stop {
        self.bad_subscript = false;
        let mut needed = self.state.base;
        loop {
            if self.at_checkpoint && self.budget <= 0 {
                return Stop::OutOfBudget;
            }
            if let Err(trap) = self.make_room(needed) {
                return Stop::Fault(trap.explain());
            }
            let (exit, stop, resume) = self.run_chains(host);
            match resume {
                Some(Resume::At(label)) => self.jump(label),
                Some(Resume::Interrupted(Position { link, unpaid })) => {
                    (self.state.pc, self.state.base, self.unpaid) = (link.pc, link.base, unpaid);
                    self.state.depth -= 1;
                    return Stop::InterruptOver;
                }
                None => {}
            }
            if let Some(stop) = stop {
                return stop;
            }
            needed = if exit == Exit::StackFull { self.frame_end() } else { self.state.base };
        }
    }

    /// Runs until the budget is spent or something needs attention.
    fn run_chains(
        &mut self,
        host: &mut dyn ServiceHandler,
    ) -> (Exit, Option<Stop>, Option<Resume>) {
        let idle = VmState::new(self.state.dialect);
        let state = std::mem::replace(&mut self.state, idle);
        let code = &*self.code;
        let mut vm = Context::new(state, code, &mut self.words, host);
        let exit = loop {
            let owned = self.budget + i64::from(self.unpaid);
            let fuel = (owned - i64::from(MAX_UNPAID)).min(MAX_FUEL);
            vm.reserve = owned - fuel;
            let exit = vm.run(fuel);
            let site = &code.sites[vm.last];
            self.unpaid = site.unpaid;
            self.budget = vm.fuel + vm.reserve - i64::from(site.unpaid);
            self.at_checkpoint = exit == Exit::OutOfFuel && site.tests_budget;
            if exit != Exit::OutOfFuel || (self.at_checkpoint && self.budget <= 0) {
                break exit;
            }
        };
        if exit == Exit::Trapped {
            self.bad_subscript = matches!(vm.trap, RawFault::Subscript { .. });
            vm.stop = Some(Stop::Fault(vm.trap.explain()));
        }
        self.last = vm.last;
        self.state = vm.state;
        (exit, vm.stop, vm.resume)
    }

    fn frame_end(&self) -> usize {
        self.state.base + self.code.routine_at(self.state.pc).frame_size
    }

    /// Makes sure that a whole window follows `base`.
    fn make_room(&mut self, base: usize) -> Result<(), RawFault> {
        if self.words.len() >= base + WINDOW_WORDS {
            return Ok(());
        }
        let highest = self.code.statics.len() + MEMORY_LIMIT / size_of::<u64>();
        if base > highest {
            return Err(RawFault::MemoryFull);
        }
        // A fresh vector of zeros is not touched, so it takes no memory until it is used.
        let mut words = vec![0; (base + base / 2 + 1024).min(highest) + WINDOW_WORDS];
        let used = self.frame_end().min(self.words.len());
        words[..used].copy_from_slice(&self.words[..used]);
        self.words = words;
        Ok(())
    }
}
