//! Runs one instruction, and does what it asks for next.

use std::hint::black_box;

use super::target::{self, Step, ended};
use super::{Context, Exit, Flow, Forwarded, Link, MAX_CALL_DEPTH, Pc, RawFault, Window};
use crate::basic::vm::instruction::{Mix, Slot};

/// What a handler may take for granted about an operation.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Kind {
    /// It calls no function, and changes nothing before it fails.
    Short,
    /// The same, and it sets its first operand and [forwards](Forwarded) that to the next instruction.
    Forwarding,
    /// Like `Short`, but it may call a function.
    Calling,
    /// It may do anything, and then goes on to the next. It is kept out of its handler, whose last
    /// call could otherwise not be a jump.
    Long,
}

pub trait Operation {
    const KIND: Kind;

    fn execute<'a>(
        vm: &mut Context<'a>,
        slots: [Slot<'a>; 4],
        numbers: &[i32; 2],
        fuel: i64,
    ) -> Result<Flow, RawFault>;

    /// A long operation's commonest case, if that is short. Otherwise it changes nothing.
    #[inline(always)]
    fn shortcut<'a>(_: &mut Context<'a>, _: [Slot<'a>; 4], _: &[i32; 2]) -> Option<Flow> {
        None
    }
}

/// `pc` is an instruction of the operation `O`.
#[inline(always)]
pub fn step<'a, O: Operation>(
    vm: &mut Context<'a>,
    frame: &'a Window,
    pc: Pc<'a>,
    fuel: i64,
    forwarded: Forwarded,
    mix: Mix,
) -> Step<'a> {
    let slots = slots(vm, frame, pc, forwarded, mix);
    let flow = match O::KIND {
        Kind::Long => match O::shortcut(vm, slots, &pc.numbers) {
            Some(flow) => flow,
            None => return step_long::<O>(vm, frame, pc, fuel, mix.unforwarded()),
        },
        _ => match O::execute(vm, slots, &pc.numbers, fuel) {
            Ok(flow) => flow,
            Err(_) => return ended(failed::<O>(vm, frame, pc, fuel, mix.unforwarded())),
        },
    };
    let forwarded = match O::KIND {
        Kind::Forwarding => Forwarded::new(slots[0].real()),
        Kind::Calling => Forwarded::NOTHING,
        // Leaving it in its register is free.
        Kind::Short | Kind::Long => forwarded,
    };
    Leaving { vm, frame, pc, forwarded }.follow(flow, fuel)
}

#[inline(always)]
fn slots<'a>(
    vm: &Context<'a>,
    frame: &'a Window,
    pc: Pc,
    forwarded: Forwarded,
    mix: Mix,
) -> [Slot<'a>; 4] {
    let slot = |n: usize| Slot {
        window: if mix.is_static(n) { vm.stack.statics() } else { frame },
        index: pc.slots[n].into(),
        forwarded: if mix.is_forwarded(n) { forwarded.get() } else { None },
    };
    [slot(0), slot(1), slot(2), slot(3)]
}

#[inline(never)]
fn step_long<'a, O: Operation>(
    vm: &mut Context<'a>,
    frame: &'a Window,
    pc: Pc<'a>,
    fuel: i64,
    mix: Mix,
) -> Step<'a> {
    let Some(work) = execute_long::<O>(vm, frame, pc, mix) else {
        return ended(trapped(vm, frame, pc, fuel));
    };
    Leaving { vm, frame, pc, forwarded: Forwarded::NOTHING }.follow(Flow::Worked(work), fuel)
}

/// Gives the work done, or nothing after a trap.
#[inline(never)]
fn execute_long<'a, O: Operation>(
    vm: &mut Context<'a>,
    frame: &'a Window,
    pc: Pc,
    mix: Mix,
) -> Option<i64> {
    let slots = slots(vm, frame, pc, Forwarded::NOTHING, mix.unforwarded());
    let flow = O::execute(vm, slots, &pc.numbers, 0).map_err(|trap| vm.trap = trap).ok()?;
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
    mix: Mix,
) -> Exit {
    let slots = slots(vm, frame, pc, Forwarded::NOTHING, mix.unforwarded());
    vm.trap = O::execute(vm, slots, &pc.numbers, fuel).err().unwrap_or(RawFault::Lost);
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
fn no_room_to_call(vm: &mut Context, frame: &Window, pc: Pc, fuel: i64, slot: usize) -> Exit {
    if vm.stack.above(frame, slot).is_none() {
        return black_box(vm.exit(frame, pc, 0, fuel, Exit::StackFull));
    }
    vm.trap = RawFault::TooDeep;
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

/// An instruction that has done its work.
struct Leaving<'v, 'a> {
    vm: &'v mut Context<'a>,
    frame: &'a Window,
    pc: Pc<'a>,
    forwarded: Forwarded,
}

impl<'a> Leaving<'_, 'a> {
    #[inline(always)]
    fn follow(self, flow: Flow, fuel: i64) -> Step<'a> {
        let Self { frame, pc, forwarded, .. } = self;
        // SAFETY: the last instruction is `END`, whose flow is always `Exit`, and that never calls this.
        let next = || unsafe { pc.next() };
        let after_jump = fuel - i64::from(pc.jump.cost);
        match flow {
            Flow::Next | Flow::Worked(0) => target::go_on(self.vm, frame, next(), fuel, forwarded),
            Flow::Worked(work) => self.go_to(frame, next(), fuel - work),
            Flow::Served(fuel) => self.go_to(frame, next(), fuel),
            Flow::Jump => self.go_to(frame, pc.target(), after_jump),
            Flow::JumpTo(index) => self.go_to_index(frame, index, after_jump),
            Flow::Enter(slot) => self.enter(slot, pc.target(), fuel),
            Flow::EnterAt(slot, index) => match self.vm.instructions.at(index) {
                Some(to) => self.enter(slot, to, fuel),
                None => ended(lost(self.vm, frame, pc, fuel)),
            },
            Flow::Leave(result) => {
                let link = Link::unpack(frame[0].replace(result));
                let Some(caller) = self.vm.stack.below(frame, link.distance) else {
                    return ended(lost(self.vm, frame, pc, fuel));
                };
                self.vm.state.thread.depth -= 1;
                self.go_to_index(caller, link.pc, after_jump)
            }
            Flow::Exit(exit, fuel) => {
                let is_done = matches!(exit, Exit::Done | Exit::Yielded | Exit::OutOfFuel);
                ended(self.vm.exit(frame, pc, is_done.into(), fuel, exit))
            }
        }
    }

    #[inline(always)]
    fn go_to(self, frame: &'a Window, to: Pc<'a>, fuel: i64) -> Step<'a> {
        if fuel > 0 {
            return target::go_on(self.vm, frame, to, fuel, self.forwarded);
        }
        ended(out_of_fuel(self.vm, frame, self.pc, fuel, to))
    }

    #[inline(always)]
    fn go_to_index(self, frame: &'a Window, index: usize, fuel: i64) -> Step<'a> {
        match self.vm.instructions.at(index) {
            Some(to) => self.go_to(frame, to, fuel),
            None => ended(lost(self.vm, frame, self.pc, fuel)),
        }
    }

    #[inline(always)]
    fn enter(self, slot: usize, to: Pc<'a>, fuel: i64) -> Step<'a> {
        let (from, depth) = (self.pc, self.vm.state.thread.depth);
        match self.vm.stack.above(self.frame, slot) {
            Some(callee) if depth < MAX_CALL_DEPTH => {
                self.vm.state.thread.depth = depth + 1;
                let link = Link { pc: self.vm.instructions.index_of(from) + 1, distance: slot };
                callee[0].set(link.pack());
                self.go_to(callee, to, fuel - i64::from(from.jump.cost))
            }
            _ => ended(no_room_to_call(self.vm, self.frame, from, fuel, slot)),
        }
    }
}

impl Context<'_> {
    /// The thread is to go on so many instructions `onward` of `last`.
    #[inline(always)]
    fn exit(&mut self, frame: &Window, last: Pc, onward: usize, fuel: i64, why: Exit) -> Exit {
        self.state.thread.last = self.instructions.index_of(last);
        self.state.thread.pc = self.state.thread.last + onward;
        self.state.thread.base = self.stack.base_of(frame);
        self.fuel = fuel;
        why
    }
}
