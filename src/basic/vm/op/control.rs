//! Jumps, loops, calls and the ways out of the VM.

use super::*;
use crate::basic::vm::{Back, Resume, Stop};

operations! { Short |_, _|
    JUMP() => Flow::Jump;
    JUMP_EQUAL_INT(a, b) => jump_if(a.int() == b.int());
    JUMP_UNEQUAL_INT(a, b) => jump_if(a.int() != b.int());
    JUMP_LESS_INT(a, b) => jump_if(a.int() < b.int());
    JUMP_AT_MOST_INT(a, b) => jump_if(a.int() <= b.int());
    JUMP_EQUAL_REAL(a, b) => jump_if(a.real() == b.real());
    JUMP_UNEQUAL_REAL(a, b) => jump_if(a.real() != b.real());
    JUMP_LESS_REAL(a, b) => jump_if(a.real() < b.real());
    JUMP_AT_MOST_REAL(a, b) => jump_if(a.real() <= b.real());
    /// Fused.
    JUMP_ANY_BITS(a, b) => jump_if(a.word() & b.word() != 0);
    /// Fused.
    JUMP_NO_BITS(a, b) => jump_if(a.word() & b.word() == 0);

    FOR_INT(counter, limit, step) => jump_if(past(counter.int(), limit.int(), step.int() < 0));
    FOR_REAL(counter, limit, step) => jump_if(past(counter.real(), limit.real(), step.real() < 0.0));
    NEXT_INT(counter, limit, step) => if step.int() >= 0 {
        advance(counter, step.int(), |next| next <= limit.int())
    } else {
        // A constant step downward has `NEXT_DOWN`.
        std::hint::cold_path();
        advance(counter, step.int(), |next| next >= limit.int())
    };
    NEXT_DOWN(counter, limit, step) => advance(counter, step.int(), |next| next >= limit.int());
    /// `NEXT_INT` with a step of 1.
    NEXT_UP(counter, limit) => next_up(counter, limit);
    NEXT_REAL(counter, limit, step) => {
        let next = finite(counter.real() + step.real())?;
        counter.set_real(next);
        jump_if(!past(next, limit.real(), step.real() < 0.0))
    };

    /// The arguments follow `link`, and the result replaces it.
    CALL(link) => Flow::Enter(link.index);
    RETURN(result) => Flow::Leave(result.word());
}

operations! { Long |vm, _|
    /// A jump follows.
    GOSUB(; back) => {
        vm.state.begin_gosub(Back::To(back as usize))?;
        Flow::Next
    };
    /// Forgets the GOSUBs that a routine leaves unfinished.
    DROP_GOSUBS() => {
        while vm.state.end_gosub().is_some() {}
        Flow::Next
    };
}

operations! { Short |vm, _|
    /// Calls the routine with this number.
    CALL_VALUE(link, routine) => Flow::EnterAt(link.index, vm.code.entry_of(routine.word() as usize)?);
}

operations! { Calling |vm, fuel|
    END_GOSUB() => match vm.state.end_gosub() {
        None => Flow::Next,
        Some(Back::To(pc)) => Flow::JumpTo(pc),
        Some(Back::FromInterrupt(position)) => {
            vm.leave_for(Resume::Interrupted(position));
            Flow::Exit(Exit::NotDone, fuel)
        }
    };
    /// The arguments start at `first`, and the result replaces the first of them.
    SERVICE(first; site, unpaid) => {
        let fuel = vm.serve(first, site as usize, i64::from(unpaid), fuel);
        match vm.stop {
            None if vm.resume.is_none() => Flow::Served(fuel),
            Some(Stop::EndFrame | Stop::Halted) => Flow::Exit(Exit::Done, fuel),
            _ => Flow::Exit(Exit::NotDone, fuel),
        }
    };
    /// Only in traced code, before each statement.
    STATEMENT() => vm.stop_with(Stop::Statement, Exit::Done, fuel);
    /// Only in traced code, after each call.
    RETURNED() => vm.stop_with(Stop::Returned, Exit::Done, fuel);
    END() => vm.stop_with(Stop::Ended, Exit::NotDone, fuel);
}

operations! { Short |_, fuel|
    /// Ends the chain, in a long run of instructions.
    UNWIND() => Flow::Exit(Exit::OutOfFuel, fuel);
}

#[inline(always)]
pub(super) fn jump_if(condition: bool) -> Flow {
    if condition { Flow::Jump } else { Flow::Next }
}

#[inline(always)]
pub(super) fn next_up(counter: Slot, limit: Slot) -> Flow {
    if counter.int() < limit.int() {
        counter.set_int(counter.int() + 1);
        return Flow::Jump;
    }
    std::hint::cold_path();
    counter.set_int(counter.int().saturating_add(1))
}

/// A step that would overflow ends the loop.
#[inline(always)]
fn advance(counter: Slot, step: i64, goes_on: impl Fn(i64) -> bool) -> Flow {
    if let Some(next) = counter.int().checked_add(step) {
        let goes_on = goes_on(next);
        counter.set_int(next);
        if goes_on {
            return Flow::Jump;
        }
    }
    std::hint::cold_path();
    Flow::Next
}

#[inline(always)]
pub(super) fn past<T: PartialOrd>(counter: T, limit: T, downward: bool) -> bool {
    if downward { counter < limit } else { counter > limit }
}
