//! Runs one instruction, and does what it asks for next.

use std::hint::black_box;

use super::target::{self, Step, ended};
use super::{Context, Exit, Flow, Link, MAX_CALL_DEPTH, Pc, RawFault, Window};
use crate::basic::vm::instruction::Slot;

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

/// `pc` is an instruction of the operation `O`. `statics` has a bit for each operand that is one.
#[inline(always)]
pub fn step<'a, O: Operation>(
    vm: &mut Context<'a>,
    frame: &'a Window,
    pc: Pc<'a>,
    fuel: i64,
    statics: u8,
) -> Step<'a> {
    let flow = if O::IS_LONG {
        match execute_long::<O>(vm, frame, pc, statics) {
            Some(work) => Flow::Worked(work),
            None => return ended(trapped(vm, frame, pc, fuel)),
        }
    } else {
        match execute::<O>(vm, frame, pc, fuel, statics) {
            Ok(flow) => flow,
            Err(_) => return ended(failed::<O>(vm, frame, pc, fuel, statics)),
        }
    };
    // SAFETY: the last instruction is `END`, whose flow is always `Exit`, and that never calls this.
    let next = || unsafe { pc.next() };
    let after_jump = fuel - i64::from(pc.jump.cost);
    match flow {
        Flow::Next | Flow::Worked(0) => target::go_on(vm, frame, next(), fuel),
        Flow::Worked(work) => vm.go_to(frame, pc, next(), fuel - work),
        Flow::Served(fuel) => vm.go_to(frame, pc, next(), fuel),
        Flow::Jump => vm.go_to(frame, pc, pc.target(), after_jump),
        Flow::JumpTo(index) => vm.go_to_index(frame, pc, index, after_jump),
        Flow::Enter(slot) => vm.enter(frame, pc, slot, pc.target(), fuel),
        Flow::EnterAt(slot, index) => match vm.instructions.at(index) {
            Some(to) => vm.enter(frame, pc, slot, to, fuel),
            None => ended(lost(vm, frame, pc, fuel)),
        },
        Flow::Leave(result) => {
            let link = Link::unpack(frame[0].replace(result));
            let Some(caller) = vm.window(vm.base_of(frame) - link.distance) else {
                return ended(lost(vm, frame, pc, fuel));
            };
            vm.state.thread.depth -= 1;
            vm.go_to_index(caller, pc, link.pc, after_jump)
        }
        Flow::Exit(exit, fuel) => {
            let is_done = matches!(exit, Exit::Done | Exit::Yielded | Exit::OutOfFuel);
            ended(vm.exit(frame, pc, is_done.into(), fuel, exit))
        }
    }
}

#[inline(always)]
fn execute<'a, O: Operation>(
    vm: &mut Context<'a>,
    frame: &'a Window,
    pc: Pc,
    fuel: i64,
    statics: u8,
) -> Result<Flow, RawFault> {
    let slot = |n: usize| {
        let window = if statics >> n & 1 == 1 { vm.statics } else { frame };
        Slot { window, index: pc.slots[n] }
    };
    let slots = [slot(0), slot(1), slot(2), slot(3)];
    O::execute(vm, slots, &pc.numbers, fuel)
}

/// Gives the work done, or nothing after a trap. A long operation always goes on to the next.
#[inline(never)]
fn execute_long<'a, O: Operation>(
    vm: &mut Context<'a>,
    frame: &'a Window,
    pc: Pc,
    statics: u8,
) -> Option<i64> {
    let flow = execute::<O>(vm, frame, pc, 0, statics).map_err(|trap| vm.trap = trap).ok()?;
    Some(if let Flow::Worked(work) = flow { work } else { 0 })
}

// The ways out are cold functions, so that every handler's common path is straight.

/// Runs the operation again to learn why, so that no handler has to keep the values at fault.
#[cold]
#[inline(never)]
fn failed<'a, O: Operation>(
    vm: &mut Context<'a>,
    frame: &'a Window,
    pc: Pc,
    fuel: i64,
    statics: u8,
) -> Exit {
    vm.trap = execute::<O>(vm, frame, pc, fuel, statics).err().unwrap_or(RawFault::Lost);
    trapped(vm, frame, pc, fuel)
}

#[cold]
#[inline(never)]
fn trapped(vm: &mut Context, frame: &Window, pc: Pc, fuel: i64) -> Exit {
    // Were the result known to the handlers, they would call this and not jump to it.
    black_box(vm.exit(frame, pc, 0, fuel, Exit::Trapped))
}

#[cold]
#[inline(never)]
pub fn lost(vm: &mut Context, frame: &Window, pc: Pc, fuel: i64) -> Exit {
    vm.trap = RawFault::Lost;
    trapped(vm, frame, pc, fuel)
}

#[cold]
#[inline(never)]
fn out_of_fuel(vm: &mut Context, frame: &Window, from: Pc, fuel: i64, to: Pc) -> Exit {
    vm.stack_reached = target::stack_address();
    let exit = vm.exit(frame, from, 0, fuel, Exit::OutOfFuel);
    vm.state.thread.pc = vm.instructions.index_of(to);
    black_box(exit)
}

impl<'a> Context<'a> {
    #[inline(always)]
    fn go_to(&mut self, frame: &'a Window, from: Pc, to: Pc<'a>, fuel: i64) -> Step<'a> {
        if fuel > 0 {
            return target::go_on(self, frame, to, fuel);
        }
        ended(out_of_fuel(self, frame, from, fuel, to))
    }

    #[inline(always)]
    fn go_to_index(&mut self, frame: &'a Window, from: Pc, index: usize, fuel: i64) -> Step<'a> {
        match self.instructions.at(index) {
            Some(to) => self.go_to(frame, from, to, fuel),
            None => ended(lost(self, frame, from, fuel)),
        }
    }

    #[inline(always)]
    fn enter(&mut self, frame: &'a Window, from: Pc, slot: u16, to: Pc<'a>, fuel: i64) -> Step<'a> {
        let link = Link { pc: self.instructions.index_of(from) + 1, distance: slot.into() };
        let Some(callee) = self.window(self.base_of(frame) + link.distance) else {
            return ended(self.exit(frame, from, 0, fuel, Exit::StackFull));
        };
        if self.state.thread.depth >= MAX_CALL_DEPTH {
            self.trap = RawFault::TooDeep;
            return ended(trapped(self, frame, from, fuel));
        }
        self.state.thread.depth += 1;
        callee[0].set(link.pack());
        self.go_to(callee, from, to, fuel - i64::from(from.jump.cost))
    }

    /// The thread is to go on so many instructions `onward` of `last`.
    #[inline(always)]
    fn exit(&mut self, frame: &Window, last: Pc, onward: usize, fuel: i64, why: Exit) -> Exit {
        self.state.thread.last = self.instructions.index_of(last);
        self.state.thread.pc = self.state.thread.last + onward;
        self.state.thread.base = self.base_of(frame);
        self.fuel = fuel;
        why
    }
}
