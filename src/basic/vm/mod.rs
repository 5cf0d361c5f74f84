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
mod literals;
pub mod op;
mod pc;
mod raw_fault;
mod run;
mod serve;
mod stack;
mod strings;
mod task;

use std::sync::Arc;

pub use code::{Code, Home, Landing, MAX_UNPAID, Options, RoutineCode, Site, StringOwner};
pub use dispatch::Kind;
pub use heap::{Array, Heap, LayoutId, Layouts};
pub use inspect::{Activation, Contents, Elements, ElementsKind, Question, ThreadId};
pub use instruction::{Instruction, Op, Operand};
pub use literals::LiteralList;
pub use pc::{Instructions, Jump};
pub use raw_fault::{MEMORY_LIMIT, RawFault};
pub use strings::Strings;

use super::fault::Fault;
use super::ir::Label;
use super::service::{Meter, Waiting};
use super::source::Span;
use crate::dialect::Dialect;
use dispatch::{FIRST_FUEL, Link, MAX_CALL_DEPTH};
use instruction::WINDOW_WORDS;
use task::{Tasks, Thread};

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
    /// How much was held there.
    holds: usize,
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
    /// What is left of this frame's budget, or during a task's turn, of its share.
    budget: i64,
    /// All the work that has been charged for.
    spent: i64,
    /// The most fuel for the next chain. No program can tell what it is.
    most_fuel: i64,
    /// Whether the budget is to be tested before going on.
    at_checkpoint: bool,
    /// The main program, or the task whose turn it is.
    thread: Thread,
    tasks: Tasks,
    heap: Heap,
    strings: Strings,
}

impl VmState {
    fn new(dialect: Dialect) -> Self {
        let (thread, tasks, heap, strings) = Default::default();
        let meter = Meter::Units;
        Self {
            dialect,
            meter,
            budget: 0,
            spent: 0,
            most_fuel: FIRST_FUEL,
            at_checkpoint: true,
            thread,
            tasks,
            heap,
            strings,
        }
    }

    #[inline(never)]
    fn begin_gosub(&mut self, back: Back) -> Result<(), RawFault> {
        let Thread { gosubs, depth, .. } = &mut self.thread;
        if gosubs.len() >= MAX_CALL_DEPTH as usize {
            return Err(RawFault::TooDeep);
        }
        gosubs.push((back, *depth));
        Ok(())
    }

    #[inline]
    fn end_gosub(&mut self) -> Option<Back> {
        let Thread { gosubs, depth, .. } = &mut self.thread;
        gosubs.pop_if(|(_, begun_at)| begun_at == depth).map(|(back, _)| back)
    }
}

pub struct Vm {
    code: Arc<Code>,
    /// The statics, and then the frames. While it runs, a whole window follows the last frame.
    words: Vec<u64>,
    state: VmState,
    /// Whether the last instruction met a bad subscript, which is reported at the element.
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
            thread: Thread { base: code.statics.len(), ..Thread::default() },
            heap: code.heap.clone(),
            strings: Strings::new(code.literals.clone(), code.heap.first_room()),
            ..VmState::new(dialect)
        };
        Self { words: code.statics.clone(), code, state, bad_subscript: false }
    }

    /// Starts other code, with what is left of the budget.
    pub fn replace_code(&mut self, code: Arc<Code>) {
        let (budget, meter, mut words) =
            (self.state.budget, self.state.meter, std::mem::take(&mut self.words));
        *self = Self::new(code, self.state.dialect);
        (self.state.budget, self.state.meter) = (budget, meter);
        if let Some(statics) = words.get_mut(..self.words.len()) {
            statics.copy_from_slice(&self.words);
            self.words = words;
        }
    }

    /// Goes on in code that differs only in where its statements stand in the source.
    pub fn relocate(&mut self, code: Arc<Code>) {
        self.code = code;
    }

    /// Starts a frame. What the last one left is lost, and what it overspent is taken off.
    pub fn grant(&mut self, amount: u64, meter: Meter) {
        let overspent = if meter == self.state.meter { self.state.budget.min(0) } else { 0 };
        self.state.budget = overspent.saturating_add_unsigned(amount);
        self.state.meter = meter;
        self.state.at_checkpoint = true;
    }

    /// Takes from the budget for work that was done outside the VM.
    pub fn spend(&mut self, amount: u64) {
        self.state.budget = self.state.budget.saturating_sub_unsigned(amount);
    }

    /// What is left of this frame's budget; negative once it is overspent.
    pub fn budget(&self) -> i64 {
        let VmState { budget, tasks, .. } = &self.state;
        tasks.round.as_ref().map_or(*budget, |round| round.budget(*budget))
    }

    /// The work so far. Unlike the budget, it shows at once what a task overspends.
    pub fn spent(&self) -> i64 {
        self.state.spent
    }

    /// Abandons the statement and any routines under way, for a top-level checkpoint.
    pub fn jump(&mut self, label: Label) {
        self.go_to(label);
        if !self.code.has_text_variables && self.state.strings.used > 0 {
            // Any that are left were parts of the abandoned statement.
            self.state.strings = Strings::new(self.code.literals.clone(), self.state.strings.room);
        }
        self.state.thread.base = self.code.statics.len();
        self.state.thread.depth = 0;
        self.state.thread.gosubs.clear();
        self.state.at_checkpoint = true;
    }

    /// Calls a top-level checkpoint as if by `GOSUB`, from wherever the program stands.
    pub fn interrupt(&mut self, handler: Label) -> Result<(), Fault> {
        let base = self.frame_end();
        let link = Link { pc: self.state.thread.pc, distance: base - self.state.thread.base };
        self.make_room(base).map_err(RawFault::explain)?;
        self.words[base..][..self.code.routines[0].frame_size].fill(0);
        self.words[base] = link.pack();
        self.state.thread.depth += 1;
        let (unpaid, holds) = (self.state.thread.unpaid, self.state.thread.holds.len());
        let back = Back::FromInterrupt(Position { link, unpaid, holds });
        self.state.thread.base = base;
        self.go_to(handler);
        self.state.begin_gosub(back).map_err(RawFault::explain)
    }

    fn go_to(&mut self, label: Label) {
        let Landing { pc, unpaid } = self.code.labels[label.0 as usize];
        (self.state.thread.pc, self.state.thread.unpaid) = (pc as usize, unpaid);
    }

    /// The statement that ran last, or the part of it that was at fault.
    pub fn span(&self) -> Span {
        let site = &self.code.sites[self.state.thread.last];
        if self.bad_subscript { site.part } else { site.statement }
    }

    fn frame_end(&self) -> usize {
        self.state.thread.base + self.code.routine_at(self.state.thread.pc).frame_size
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
