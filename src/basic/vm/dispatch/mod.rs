//! How one instruction hands over to the next.
//!
//! A *chain* is the instructions that run from one [`Context::run`] until the fuel is gone or
//! something needs attention. The handlers are the same on every target, but not how they are reached.

#[cfg_attr(not(target_family = "wasm"), path = "chain.rs")]
#[cfg_attr(target_family = "wasm", path = "switch.rs")]
mod target;

use std::cell::Cell;
use std::hint::black_box;

#[cfg(target_family = "wasm")]
pub use target::Opcode;
pub(super) use target::entry;
pub use target::{Entry, FIRST_FUEL};
use target::{Step, ended};

use super::code::Code;
use super::heap::Memory;
use super::instruction::{Instruction, Slot, WINDOW_WORDS, Window};
use super::raw_fault::RawFault;
use super::{Resume, Stop, VmState};
use crate::basic::service::ServiceHandler;

/// Most routines under way at once.
pub const MAX_CALL_DEPTH: u32 = 10_000;

/// The most fuel for one chain.
const MAX_FUEL: i64 = 2048;

/// The instructions start with the handler's own.
type Handler = for<'a> fn(&mut Context<'a>, &'a Window, &'a [Instruction], i64) -> Step<'a>;

/// What the handlers work on, for the length of one chain.
pub struct Context<'a> {
    pub state: VmState,
    pub code: &'a Code,
    pub host: &'a mut dyn ServiceHandler,
    instructions: &'a [Instruction],
    statics: &'a Window,
    pub words: &'a [Cell<u64>],
    /// The budget is this and the fuel, less what is unpaid.
    pub beyond_fuel: i64,
    /// Set when the chain ends: the fuel that was left.
    pub fuel: i64,
    stack_reached: usize,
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
    Enter(u16),
    /// Like `Enter`, at an instruction that is not known until now.
    EnterAt(u16, usize),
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
        (self.pc as u64) << 32 | self.distance as u64
    }

    #[inline(always)]
    pub fn unpack(word: u64) -> Self {
        Self { pc: (word >> 32) as usize, distance: word as u32 as usize }
    }
}

pub trait Operation {
    /// Whether it has so much to do that it is kept out of its handler, whose last call could
    /// otherwise not be a jump.
    const IS_LONG: bool;

    fn execute<'a>(
        vm: &mut Context<'a>,
        slots: [Slot<'a>; 4],
        numbers: &[i32; 2],
        fuel: i64,
    ) -> Result<Flow, RawFault>;
}

#[inline(always)]
fn execute<'a, O: Operation, const STATICS: u8>(
    vm: &mut Context<'a>,
    frame: &'a Window,
    this: &Instruction,
    fuel: i64,
) -> Result<Flow, RawFault> {
    let statics = vm.statics;
    let slot = |n: usize| {
        let window = if target::statics::<STATICS>(this) >> n & 1 == 1 { statics } else { frame };
        Slot { window, index: this.slots[n] }
    };
    O::execute(vm, [slot(0), slot(1), slot(2), slot(3)], &this.numbers, fuel)
}

/// Gives the work done, or nothing after a trap. A long operation always goes on to the next.
#[inline(never)]
fn execute_long<'a, O: Operation, const STATICS: u8>(
    vm: &mut Context<'a>,
    frame: &'a Window,
    this: &Instruction,
) -> Option<i64> {
    let flow = execute::<O, STATICS>(vm, frame, this, 0).map_err(|trap| vm.trap = trap).ok()?;
    Some(if let Flow::Worked(work) = flow { work } else { 0 })
}

#[cfg_attr(target_family = "wasm", inline(always))]
pub fn handler<'a, O: Operation, const STATICS: u8>(
    vm: &mut Context<'a>,
    frame: &'a Window,
    code: &'a [Instruction],
    fuel: i64,
) -> Step<'a> {
    let [this, _, ..] = code else { return ended(lost(vm, frame, code, fuel)) };
    if O::IS_LONG {
        return match execute_long::<O, STATICS>(vm, frame, this) {
            Some(0) => target::go_on(vm, frame, &code[1..], fuel),
            Some(work) => vm.proceed_if_fuelled(frame, code, fuel - work),
            None => ended(trapped(vm, frame, code, fuel)),
        };
    }
    let [to, cost] = &this.numbers;
    match execute::<O, STATICS>(vm, frame, this, fuel) {
        Ok(Flow::Next | Flow::Worked(0)) => target::go_on(vm, frame, &code[1..], fuel),
        Ok(Flow::Worked(work)) => vm.proceed_if_fuelled(frame, code, fuel - work),
        Ok(Flow::Served(fuel)) => vm.proceed_if_fuelled(frame, code, fuel),
        Ok(Flow::Jump) => vm.jump(frame, code, *to as u32 as usize, fuel - i64::from(*cost)),
        Ok(Flow::JumpTo(to)) => vm.jump(frame, code, to, fuel - i64::from(*cost)),
        Ok(Flow::Enter(slot)) => vm.enter(frame, code, slot, *to as u32 as usize, fuel),
        Ok(Flow::EnterAt(slot, to)) => vm.enter(frame, code, slot, to, fuel),
        Ok(Flow::Leave(result)) => {
            let link = Link::unpack(frame[0].replace(result));
            let Some(caller) = vm.window(vm.base_of(frame) - link.distance) else {
                return ended(lost(vm, frame, code, fuel));
            };
            vm.state.thread.depth -= 1;
            vm.jump(caller, code, link.pc, fuel - i64::from(*cost))
        }
        Ok(Flow::Exit(exit, fuel)) => {
            let is_done = matches!(exit, Exit::Done | Exit::Yielded | Exit::OutOfFuel);
            ended(vm.exit(frame, code, vm.pc_of(code) + usize::from(is_done), fuel, exit))
        }
        Err(trap) => {
            vm.trap = trap;
            ended(trapped(vm, frame, code, fuel))
        }
    }
}

// The ways out are cold functions, so that every handler's common path is straight.

#[cold]
#[inline(never)]
fn trapped(vm: &mut Context, frame: &Window, at: &[Instruction], fuel: i64) -> Exit {
    // Were the result known to the handlers, they would call this and not jump to it.
    black_box(vm.exit(frame, at, vm.pc_of(at), fuel, Exit::Trapped))
}

#[cold]
#[inline(never)]
fn lost(vm: &mut Context, frame: &Window, at: &[Instruction], fuel: i64) -> Exit {
    vm.trap = RawFault::Lost;
    trapped(vm, frame, at, fuel)
}

#[cold]
#[inline(never)]
fn out_of_fuel(
    vm: &mut Context,
    frame: &Window,
    from: &[Instruction],
    fuel: i64,
    to: usize,
) -> Exit {
    vm.stack_reached = target::stack_address();
    black_box(vm.exit(frame, from, to, fuel, Exit::OutOfFuel))
}

impl<'a> Context<'a> {
    /// `words` must reach a whole window past the running frame's base.
    pub fn new(
        state: VmState,
        code: &'a Code,
        words: &'a mut [u64],
        host: &'a mut dyn ServiceHandler,
    ) -> Self {
        let words = Cell::from_mut(words).as_slice_of_cells();
        let statics = words.first_chunk().expect("there is always a window of words");
        Self {
            state,
            code,
            host,
            instructions: &code.instructions,
            statics,
            words,
            beyond_fuel: 0,
            fuel: 0,
            stack_reached: 0,
            trap: RawFault::Lost,
            stop: None,
            resume: None,
        }
    }

    /// Runs from `state.thread.pc` until the fuel is gone or something needs attention.
    pub fn run(&mut self, fuel: i64) -> Exit {
        let frame =
            self.window(self.state.thread.base).expect("a window follows every frame's base");
        target::run(self, frame, &self.instructions[self.state.thread.pc..], fuel)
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

    #[inline(always)]
    fn window(&self, base: usize) -> Option<&'a Window> {
        self.words.get(base..base + WINDOW_WORDS)?.first_chunk()
    }

    #[inline(always)]
    fn base_of(&self, frame: &Window) -> usize {
        (frame.as_ptr().addr() - self.statics.as_ptr().addr()) / size_of::<u64>()
    }

    #[inline(always)]
    fn pc_of(&self, code: &[Instruction]) -> usize {
        self.instructions.len() - code.len()
    }

    #[inline(always)]
    fn proceed_if_fuelled(
        &mut self,
        frame: &'a Window,
        from: &'a [Instruction],
        fuel: i64,
    ) -> Step<'a> {
        if fuel > 0 {
            return target::go_on(self, frame, &from[1..], fuel);
        }
        ended(out_of_fuel(self, frame, from, fuel, self.pc_of(from) + 1))
    }

    #[inline(always)]
    fn jump(&mut self, frame: &'a Window, from: &[Instruction], to: usize, fuel: i64) -> Step<'a> {
        if fuel <= 0 {
            return ended(out_of_fuel(self, frame, from, fuel, to));
        }
        if to >= self.instructions.len() {
            return ended(lost(self, frame, from, fuel));
        }
        target::go_on(self, frame, &self.instructions[to..], fuel)
    }

    #[inline(always)]
    fn enter(
        &mut self,
        frame: &'a Window,
        from: &[Instruction],
        slot: u16,
        to: usize,
        fuel: i64,
    ) -> Step<'a> {
        let link = Link { pc: self.pc_of(from) + 1, distance: slot.into() };
        let Some(callee) = self.window(self.base_of(frame) + link.distance) else {
            return ended(self.exit(frame, from, link.pc - 1, fuel, Exit::StackFull));
        };
        if self.state.thread.depth >= MAX_CALL_DEPTH {
            self.trap = RawFault::TooDeep;
            return ended(trapped(self, frame, from, fuel));
        }
        self.state.thread.depth += 1;
        callee[0].set(link.pack());
        let [_, cost] = from[0].numbers;
        self.jump(callee, from, to, fuel - i64::from(cost))
    }

    #[inline(always)]
    fn exit(
        &mut self,
        frame: &Window,
        from: &[Instruction],
        to: usize,
        fuel: i64,
        why: Exit,
    ) -> Exit {
        self.state.thread.pc = to;
        self.state.thread.base = self.base_of(frame);
        self.state.thread.last = self.pc_of(from);
        self.fuel = fuel;
        why
    }
}
