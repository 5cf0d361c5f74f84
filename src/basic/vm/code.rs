//! A program ready to run. It never changes, so every snapshot shares one.

use std::ops::Range;

use super::RawFault;
use super::heap::{Heap, Layouts};
use super::instruction::Operand;
use super::literals::Literals;
use super::pc::Instructions;
use crate::basic::ir::{Record, Variable};
use crate::basic::service::CallSite;
use crate::basic::source::Span;

/// The most that may have been run without being paid for; see [`Site::unpaid`].
pub const MAX_UNPAID: u32 = 128;

/// How to generate code. Neither choice changes anything that a program can observe.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Options {
    pub optimise: bool,
    /// Stop before every statement, for the debugger and the profiler.
    pub trace: bool,
}

impl Default for Options {
    fn default() -> Self {
        Self { optimise: true, trace: false }
    }
}

#[derive(Default)]
pub struct Code {
    pub instructions: Instructions,
    /// One for each instruction.
    pub sites: Vec<Site>,
    pub services: Vec<CallSite>,
    pub labels: Vec<Landing>,
    /// In the order of their code.
    pub routines: Vec<RoutineCode>,
    /// The instruction that a task's `SUB` returns to.
    pub task_end: usize,
    pub globals: Vec<(Variable, Home)>,
    pub records: Vec<Record>,
    pub layouts: Layouts,
    /// What the statics and the heap start as.
    pub statics: Vec<u64>,
    pub heap: Heap,
    pub literals: Literals,
    /// Whether the top level keeps strings from one statement to the next.
    pub has_text_variables: bool,
}

/// Where a label is.
#[derive(Clone, Copy, Debug, Default)]
pub struct Landing {
    pub pc: u32,
    pub unpaid: u32,
}

/// What is known about an instruction, but is not needed to run it.
#[derive(Clone, Copy, Debug, Default)]
pub struct Site {
    pub statement: Span,
    /// The array element or the call, or else the statement again.
    pub part: Span,
    /// The cost of the statements that the fuel has not paid for, here or where this jumps to.
    /// Only jumps pay, each so much that the sum stays exact along every path.
    pub unpaid: u32,
    /// Whether the budget is tested once this has jumped, or has been charged for work.
    pub tests_budget: bool,
    /// In [`Code::routines`].
    pub routine: u32,
}

pub struct RoutineCode {
    pub name: String,
    pub entry: usize,
    /// The instruction by which its locals have been made, and the slots that are set before then.
    pub ready: usize,
    pub parameter_slots: usize,
    pub frame_size: usize,
    pub locals: Vec<(Variable, Home)>,
    /// What to free when a task is cancelled in it. Empty in a program without tasks.
    pub string_owners: Vec<StringOwner>,
}

/// A slot that owns a string whenever one of these instructions is the next to run.
pub struct StringOwner {
    pub slot: u16,
    pub instructions: Range<usize>,
}

/// Where a variable is kept.
#[derive(Clone, Copy, Debug)]
pub enum Home {
    Slot(Operand),
    /// A global record or cell, or a global that found no room among the statics.
    Heap(u32),
}

impl Code {
    #[inline]
    pub fn routine_number(&self, instruction: usize) -> usize {
        self.sites[instruction].routine as usize
    }

    #[inline]
    pub fn routine_at(&self, instruction: usize) -> &RoutineCode {
        &self.routines[self.routine_number(instruction)]
    }

    /// Where a routine value leads. The top level's number, 0, is the value that holds none.
    #[inline(always)]
    pub fn entry_of(&self, routine: usize) -> Result<usize, RawFault> {
        let routine = self.routines.get(routine).filter(|_| routine > 0);
        routine.map(|routine| routine.entry).ok_or(RawFault::NoRoutine)
    }
}
