//! Dispatch on a real processor: an instruction holds its handler, which ends by calling the next.
//!
//! An optimised build turns those calls into jumps, but nothing promises that. So each chain measures
//! the stack that it took, and the next has less fuel if it took any to speak of.

use std::hint::black_box;

use super::step::step;
use super::{Context, Exit, Forwarded, Handler, MAX_FUEL, Operation, Pc, Window};
use crate::basic::vm::instruction::Mix;

/// A chain whose calls are jumps takes far less stack than this.
const LITTLE_STACK: usize = 2048;

pub type Step<'a> = Exit;

pub type Entry = Handler;

macro_rules! entry {
    ($kind:ident $name:ident $statics:literal) => {
        handler::<$name, $statics>
    };
}
pub(in crate::basic::vm) use entry;

pub fn handler<'a, O: Operation, const MIX: u8>(
    vm: &mut Context<'a>,
    frame: &'a Window,
    pc: Pc<'a>,
    fuel: i64,
    forwarded: Forwarded,
) -> Exit {
    step::<O>(vm, frame, pc, fuel, forwarded, Mix(MIX))
}

#[inline(always)]
pub fn go_on<'a>(
    vm: &mut Context<'a>,
    frame: &'a Window,
    pc: Pc<'a>,
    fuel: i64,
    forwarded: Forwarded,
) -> Exit {
    (pc.entry)(vm, frame, pc, fuel, forwarded)
}

#[inline(always)]
pub fn ended(exit: Exit) -> Exit {
    exit
}

pub fn run<'a>(vm: &mut Context<'a>, frame: &'a Window, pc: Pc<'a>, fuel: i64) -> Exit {
    let start = stack_address();
    vm.stack_reached = start;
    let exit = go_on(vm, frame, pc, fuel, Forwarded::NOTHING);
    let most = &mut vm.state.most_fuel;
    if start.abs_diff(vm.stack_reached) > LITTLE_STACK {
        *most /= 2;
    } else if vm.fuel <= 0 {
        *most = (2 * *most + 1).min(MAX_FUEL);
    }
    exit
}

/// The first chain has no fuel, and so ends at its first jump.
pub const FIRST_FUEL: i64 = 0;

#[inline(always)]
pub fn stack_address() -> usize {
    let marker = 0_u8;
    black_box(&raw const marker).addr()
}
