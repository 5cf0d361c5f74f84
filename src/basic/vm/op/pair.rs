//! Fused operations that are simply one and then another, as their names say.

use super::control::{jump_if, next_up, past};
use super::memory::{element, store};
use super::*;

operations! { Short |_, _|
    MOVE_TWO(to, from, to_next, from_next) => {
        to.set(from.word());
        to_next.set(from_next.word())
    };
    MOVE_CALL(to, from, link) => {
        to.set(from.word());
        Flow::Enter(link.index)
    };
    MOVE_FOR(counter, first, limit, step) => {
        counter.set(first.word());
        jump_if(past(counter.int(), limit.int(), step.int() < 0))
    };
    ADD_CALL(to, a, b, link) => {
        to.set_int(add(a.int(), b.int())?);
        Flow::Enter(link.index)
    };
    ADD_RETURN(a, b) => Flow::Leave(add(a.int(), b.int())? as u64);
    ADD_JUMP_UNEQUAL(sum, amount, a, b) => after_adding(sum, amount, || jump_if(a.int() != b.int()))?;
    ADD_JUMP_LESS(sum, amount, a, b) => after_adding(sum, amount, || jump_if(a.int() < b.int()))?;
    ADD_JUMP_AT_MOST(sum, amount, a, b) => after_adding(sum, amount, || jump_if(a.int() <= b.int()))?;
    ADD_NEXT(sum, amount, counter, limit) => after_adding(sum, amount, || next_up(counter, limit))?;
}

operations! { Short |vm, _|
    STORE_NEXT(array, counter, from, limit; shift) => {
        store(vm, element(array, counter, shift)?, from)?;
        next_up(counter, limit)
    };
}

#[inline(always)]
fn after_adding(sum: Slot, amount: Slot, then: impl FnOnce() -> Flow) -> Result<Flow, RawFault> {
    sum.set_int(add(sum.int(), amount.int())?);
    Ok(then())
}
