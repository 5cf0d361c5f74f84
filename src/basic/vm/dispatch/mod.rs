//! How one instruction hands over to the next.
//!
//! A *chain* is the instructions that run from one [`Context::run`] until the fuel is gone or
//! something needs attention. The handlers are the same on every target, but not how they are reached.

#[cfg_attr(not(target_family = "wasm"), path = "chain.rs")]
#[cfg_attr(target_family = "wasm", path = "switch.rs")]
mod target;

mod step;

pub use step::{Kind, Operation};
#[cfg(target_family = "wasm")]
pub use target::Opcode;
use target::Step;
pub(super) use target::entry;
pub use target::handler;
pub use target::{Entry, FIRST_FUEL};

use super::code::Code;
use super::heap::Memory;
use super::instruction::Window;
use super::pc::{Pc, View};
use super::raw_fault::RawFault;
use super::stack::Stack;
use super::{Resume, Stop, VmState};
use crate::basic::service::ServiceHandler;

/// Most routines under way at once.
pub const MAX_CALL_DEPTH: u32 = 10_000;

/// The most fuel for one chain.
const MAX_FUEL: i64 = 2048;

type Handler = for<'a> fn(&mut Context<'a>, &'a Window, Pc<'a>, i64, Forwarded) -> Step<'a>;

/// The real that the last instruction gave, still in a register.
#[derive(Clone, Copy)]
pub struct Forwarded(#[cfg(forwarding)] f64);

impl Forwarded {
    const NOTHING: Self = Self::new(0.0);

    #[inline(always)]
    const fn new(_real: f64) -> Self {
        cfg_select! { forwarding => Self(_real), _ => Self() }
    }

    #[inline(always)]
    fn get(self) -> Option<f64> {
        cfg_select! { forwarding => Some(self.0), _ => None }
    }
}

/// What the handlers work on, for the length of one chain.
pub struct Context<'a> {
    pub state: VmState,
    pub code: &'a Code,
    pub host: &'a mut dyn ServiceHandler,
    instructions: View<'a>,
    pub stack: Stack<'a>,
    /// The budget is this and the fuel, less what is unpaid.
    pub beyond_fuel: i64,
    /// Set when the chain ends: the fuel that was left.
    pub fuel: i64,
    stack_reached: usize,
    /// The address of the last element whose field was reached. It lasts only as long as the chain.
    pub last_record: usize,
    pub trap: RawFault,
    pub stop: Option<Stop>,
    pub resume: Option<Resume>,
}

/// Why a chain ended. `state.thread.pc` and `state.thread.base` say where to go on.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Exit {
    OutOfFuel,
    /// A call needs a longer stack, and is to be tried again.
    StackFull,
    /// The cause is in `Context::trap`.
    Trapped,
    /// The instruction is done, and `Context::stop` or `Context::resume` says what follows.
    Done,
    /// Likewise, but it is to be run again.
    NotDone,
    /// The main program or a task has reached `FRAME`.
    Yielded,
    TaskEnded,
}

/// What an operation asks for next.
pub enum Flow {
    Next,
    /// On to the next, after paying for work that depends on the data.
    Worked(i64),
    /// On to the next after a service call, with this much fuel.
    Served(i64),
    Jump,
    /// Like `Jump`, but to an instruction that is not known until now.
    JumpTo(usize),
    /// Like `Jump`, into a routine whose frame starts at this slot.
    Enter(usize),
    /// Like `Enter`, at an instruction that is not known until now.
    EnterAt(usize, usize),
    /// Back to the caller with this result.
    Leave(u64),
    /// Ends the chain with this much fuel.
    Exit(Exit, i64),
}

/// The word that starts every frame: where its routine was called from.
#[derive(Clone, Copy, Debug)]
pub struct Link {
    pub pc: usize,
    /// How far below this frame the caller's starts. It is relative so that a task's frames can move.
    pub distance: usize,
}

impl Link {
    #[inline(always)]
    pub fn pack(self) -> u64 {
        (self.distance as u64) << 32 | self.pc as u64
    }

    #[inline(always)]
    pub fn unpack(word: u64) -> Self {
        Self { pc: word as u32 as usize, distance: (word >> 32) as usize }
    }
}

impl<'a> Context<'a> {
    /// `words` must reach a whole window past the running frame's base.
    pub fn new(
        state: VmState,
        code: &'a Code,
        words: &'a mut [u64],
        host: &'a mut dyn ServiceHandler,
    ) -> Self {
        Self {
            state,
            code,
            host,
            instructions: code.instructions.view(),
            stack: Stack::new(words),
            beyond_fuel: 0,
            fuel: 0,
            stack_reached: 0,
            last_record: 0,
            trap: RawFault::Lost,
            stop: None,
            resume: None,
        }
    }

    /// Runs from `state.thread.pc` until the fuel is gone or something needs attention.
    pub fn run(&mut self, fuel: i64) -> Exit {
        let frame =
            self.stack.window(self.state.thread.base).expect("a window follows every frame's base");
        let pc = self.instructions.at(self.state.thread.pc).expect("a thread stands in its code");
        target::run(self, frame, pc, fuel)
    }

    #[inline(always)]
    pub fn memory(&mut self) -> Memory<'_> {
        let VmState { heap, strings, .. } = &mut self.state;
        Memory { heap, strings, layouts: &self.code.layouts }
    }

    /// Lets go of all that has been held since a `MARK`.
    #[inline]
    pub fn release_from(&mut self, mark: usize) {
        while self.state.thread.holds.len() > mark
            && let Some(hold) = self.state.thread.holds.pop()
        {
            self.memory().release(hold);
        }
    }
}
