//! Operations on arrays and records. A `shift` is a constant added to a subscript, as in `a(i - 1)`.

use super::control::jump_if;
use super::*;
use crate::basic::vm::heap::{Array, Hold, LayoutId, Sequence, halves, within, work};

operations! { Forwarding |vm, _|
    LOAD(to, record; offset) => to.set(*vm.state.heap.at(field(record, offset))?);
    LOAD_1(to, array, i; shift) => to.set(*vm.state.heap.at(element(array, i, shift)?)?);
    LOAD_2(to, array, i, j; di, dj) => to.set(*vm.state.heap.at(cell(array, i, j, [di, dj])?)?);
    /// Fused: a field of an element.
    LOAD_FIELD(to, array, i; offset, size) => to.set(*field_of(vm, record(array, i, size)?, offset)?);
    /// Another field of the last such element.
    LOAD_SAME_RECORD(to; offset) => to.set(*field_of(vm, vm.last_record, offset)?);
}

operations! { Short |vm, _|
    STORE(record, from; offset) => store(vm, field(record, offset), from)?;
    STORE_1(array, i, from; shift) => store(vm, element(array, i, shift)?, from)?;
    STORE_2(array, i, j, from; di, dj) => store(vm, cell(array, i, j, [di, dj])?, from)?;

    /// Fused.
    STORE_FIELD(array, i, from; offset, size) => put(field_of(vm, record(array, i, size)?, offset)?, from);
    STORE_SAME_RECORD(from; offset) => put(field_of(vm, vm.last_record, offset)?, from);
    /// Fused.
    ADD_ELEMENT(to, a, array, i; shift) => to.set_int(add(a.int(), int_at(vm, array, i, shift)?)?);
    /// Fused, like the five below.
    JUMP_ELEMENT_EQUAL(array, i, b; shift) => jump_if(int_at(vm, array, i, shift)? == b.int());
    JUMP_ELEMENT_UNEQUAL(array, i, b; shift) => jump_if(int_at(vm, array, i, shift)? != b.int());
    JUMP_ELEMENT_LESS(array, i, b; shift) => jump_if(int_at(vm, array, i, shift)? < b.int());
    JUMP_ELEMENT_AT_MOST(array, i, b; shift) => jump_if(int_at(vm, array, i, shift)? <= b.int());
    JUMP_ELEMENT_GREATER(array, i, b; shift) => jump_if(int_at(vm, array, i, shift)? > b.int());
    JUMP_ELEMENT_AT_LEAST(array, i, b; shift) => jump_if(int_at(vm, array, i, shift)? >= b.int());
    /// Fused.
    ADD_CELL(sum, array, i, j; di, dj) => sum.set_int(add(sum.int(), cell_at(vm, array, i, j, [di, dj])?)?);
    /// Fused, like the five below.
    JUMP_CELL_EQUAL(array, i, j, b; di, dj) => jump_if(cell_at(vm, array, i, j, [di, dj])? == b.int());
    JUMP_CELL_UNEQUAL(array, i, j, b; di, dj) => jump_if(cell_at(vm, array, i, j, [di, dj])? != b.int());
    JUMP_CELL_LESS(array, i, j, b; di, dj) => jump_if(cell_at(vm, array, i, j, [di, dj])? < b.int());
    JUMP_CELL_AT_MOST(array, i, j, b; di, dj) => jump_if(cell_at(vm, array, i, j, [di, dj])? <= b.int());
    JUMP_CELL_GREATER(array, i, j, b; di, dj) => jump_if(cell_at(vm, array, i, j, [di, dj])? > b.int());
    JUMP_CELL_AT_LEAST(array, i, j, b; di, dj) => jump_if(cell_at(vm, array, i, j, [di, dj])? >= b.int());
    /// Fused, like the three below: the subscript is `i + j`.
    LOAD_AT_SUM(to, array, i, j) => to.set(*vm.state.heap.at(at_sum(array, i, j)?)?);
    STORE_AT_SUM(array, i, j, from) => store(vm, at_sum(array, i, j)?, from)?;
    JUMP_AT_SUM_EQUAL(array, i, j, b) => jump_if(*vm.state.heap.at(at_sum(array, i, j)?)? == b.word());
    JUMP_AT_SUM_UNEQUAL(array, i, j, b) => jump_if(*vm.state.heap.at(at_sum(array, i, j)?)? != b.word());
    /// Fused, like the one below: `+=` on a field.
    ADD_TO_INT(record, amount; offset) => add_to(vm.state.heap.at(field(record, offset))?, amount)?;
    ADD_TO_REAL(record, amount; offset) => {
        let word = vm.state.heap.at(field(record, offset))?;
        *word = finite(f64::from_bits(*word) + amount.real())?.to_bits();
        Flow::Next
    };

    /// Notes how much is held, for `RELEASE`.
    MARK(to) => to.set(vm.state.thread.holds.len() as u64);
}

operations! { Short |vm, fuel|
    /// Stands before the `NEXT` of a loop that only stores one value at its counter, and makes as
    /// many more rounds as are sure to be paid for and within bounds.
    FILL(array, counter, limit, step; cost) => {
        let (address, length) = halves(array.word());
        let (at, step) = (counter.int() as usize, usize::try_from(step.int()).unwrap_or(0));
        let end = limit.int().saturating_add(1).clamp(0, length.into()) as usize;
        let (elements, mut left) = (address as usize + at..address as usize + end, fuel);
        if let Some([value, rest @ ..]) = vm.state.heap.words.get_mut(elements) {
            let mut ahead = 0;
            while left > i64::from(cost) && step.wrapping_sub(1) < rest.len() - ahead {
                (ahead, left) = (ahead + step, left - i64::from(cost));
                rest[ahead - 1] = *value;
            }
            counter.set((at + ahead) as u64);
        }
        Flow::Worked(fuel - left)
    };
}

operations! { Short |_, _|
    ADDRESS_1(to, array, i; size) => to.set(record(array, i, size)? as u64);
}

operations! { Long |vm, _|
    /// The subscripts follow `first`.
    ADDRESS_N(to, array, first; rank, size) => {
        to.set(address(vm, described(array), first, rank as usize, size as usize)? as u64)
    };
    UPPER_BOUND(to, array, dimension) => to.set_int(upper_bound(vm, described(array), dimension.int())?);
    /// The highest subscripts follow `first`.
    DIM_GLOBAL(array, first; rank, layout) => {
        if described(array) != Array::default() {
            return Err(RawFault::AlreadyDimensioned);
        }
        dimension(vm, array, first, rank as usize, LayoutId(layout as u32))?;
        worked(vm)
    };
    DIM_LOCAL(array, first; rank, layout) => {
        if let Some(made) = dimension(vm, array, first, rank as usize, LayoutId(layout as u32))? {
            vm.state.thread.holds.push(made);
        }
        worked(vm)
    };
    /// Makes a record or a cell, and holds it.
    MAKE(to; layout) => {
        let address = vm.memory().make(LayoutId(layout as u32))?;
        vm.state.thread.holds.push(Hold::Value(address as u32));
        to.set(address as u64);
        worked(vm)
    };
    /// Holds the value that an address lies in.
    HOLD(address) => {
        let hold = vm.state.heap.hold_round(field(address, 0));
        vm.state.thread.holds.extend(hold);
        Flow::Next
    };
    ERASE_SEQUENCE(what; layout) => {
        match vm.state.heap.sequence(described(what)) {
            Sequence::Array { address, length } => vm.memory().erase(address, length, LayoutId(layout as u32)),
            Sequence::Collection { cell } => vm.memory().clear(cell),
        }
        worked(vm)
    };
    ERASE_RECORD(record; layout) => {
        vm.memory().erase(field(record, 0), 1, LayoutId(layout as u32));
        worked(vm)
    };
    COPY_RECORD(to, from; layout) => {
        vm.memory().copy(field(to, 0), field(from, 0), LayoutId(layout as u32))?;
        worked(vm)
    };
    SWAP_RECORDS(a, b; size) => {
        (0..size).for_each(|offset| vm.state.heap.words.swap(field(a, offset), field(b, offset)));
        Flow::Worked(work(2 * size as usize))
    };
    RELEASE(mark) => {
        vm.release_from(mark.word() as usize);
        worked(vm)
    };
}

#[inline(always)]
pub(super) fn field(record: Slot, offset: i32) -> usize {
    record.word() as u32 as usize + offset as u32 as usize
}

#[inline(always)]
pub(super) fn field_of<'v>(
    vm: &'v mut Context,
    record: usize,
    offset: i32,
) -> Result<&'v mut u64, RawFault> {
    vm.last_record = record;
    vm.state.heap.at(record + offset as u32 as usize)
}

#[inline(always)]
pub(super) fn element(array: Slot, i: Slot, shift: i32) -> Result<usize, RawFault> {
    let (address, length) = halves(array.word());
    match within(shifted(i, shift), length, 0) {
        Ok(offset) => Ok(address as usize + offset),
        Err(fault) => add(i.int(), shift.into()).and(Err(fault)),
    }
}

#[inline(always)]
fn at_sum(array: Slot, i: Slot, j: Slot) -> Result<usize, RawFault> {
    let (address, length) = halves(array.word());
    Ok(address as usize + within(add(i.int(), j.int())?, length, 0)?)
}

#[inline(always)]
pub(super) fn record(array: Slot, i: Slot, size: i32) -> Result<usize, RawFault> {
    let (address, length) = halves(array.word());
    Ok(address as usize + within(i.int(), length, 0)? * size as u32 as usize)
}

#[inline(always)]
fn cell(array: Slot, i: Slot, j: Slot, [di, dj]: [i32; 2]) -> Result<usize, RawFault> {
    let (rows, columns) = halves(array.next().word());
    let row = within(shifted(i, di), rows, 1);
    match row.and_then(|row| Ok(row * columns as usize + within(shifted(j, dj), columns, 2)?)) {
        Ok(offset) => Ok(halves(array.word()).0 as usize + offset),
        Err(fault) => add(i.int(), di.into()).and(add(j.int(), dj.into())).and(Err(fault)),
    }
}

/// A sum that overflows is far out of any bounds, so it need only be looked for after a fault.
#[inline(always)]
fn shifted(subscript: Slot, shift: i32) -> i64 {
    subscript.int().wrapping_add(shift.into())
}

#[inline(always)]
fn int_at(vm: &mut Context, array: Slot, i: Slot, shift: i32) -> Result<i64, RawFault> {
    Ok(*vm.state.heap.at(element(array, i, shift)?)? as i64)
}

#[inline(always)]
fn cell_at(
    vm: &mut Context,
    array: Slot,
    i: Slot,
    j: Slot,
    shifts: [i32; 2],
) -> Result<i64, RawFault> {
    Ok(*vm.state.heap.at(cell(array, i, j, shifts)?)? as i64)
}

#[inline(always)]
pub(super) fn store(vm: &mut Context, address: usize, from: Slot) -> Result<Flow, RawFault> {
    Ok(put(vm.state.heap.at(address)?, from))
}

#[inline(always)]
pub(super) fn put(word: &mut u64, from: Slot) -> Flow {
    *word = from.word();
    Flow::Next
}

#[inline(always)]
pub(super) fn add_to(word: &mut u64, amount: Slot) -> Result<Flow, RawFault> {
    *word = add(*word as i64, amount.int())? as u64;
    Ok(Flow::Next)
}

#[inline(always)]
pub(super) fn described(array: Slot) -> Array {
    Array([array.word(), array.next().word()])
}

fn address(
    vm: &Context,
    array: Array,
    first: Slot,
    rank: usize,
    size: usize,
) -> Result<usize, RawFault> {
    let lengths = vm.state.heap.lengths(array);
    if lengths.clone().count() != rank {
        return within(0, 0, 0);
    }
    let mut offset = 0;
    for ((length, subscript), dimension) in lengths.zip(first.onward()).zip(1..) {
        offset = offset * length as usize + within(subscript.get() as i64, length, dimension)?;
    }
    Ok(array.address() + offset * size)
}

fn upper_bound(vm: &Context, array: Array, dimension: i64) -> Result<i64, RawFault> {
    if let (Some(cell), 1) = (array.cell(), dimension) {
        return Ok(vm.state.heap.count(cell) as i64 - 1);
    }
    let length = (1..).zip(vm.state.heap.lengths(array)).find(|&(n, _)| n == dimension);
    let (_, length) = length.ok_or(RawFault::Argument(Rule::Dimension, dimension))?;
    Ok(i64::from(length) - 1)
}

/// Gives the array if it is a new one. A `LOCAL` in a loop comes here again, and uses the same room
/// if it can.
fn dimension(
    vm: &mut Context,
    array: Slot,
    first: Slot,
    rank: usize,
    layout: LayoutId,
) -> Result<Option<Hold>, RawFault> {
    let length_of = |bound: i64| match bound {
        ..0 => Err(RawFault::NegativeBound(bound)),
        _ => u32::try_from(bound.saturating_add(1)).map_err(|_| RawFault::MemoryFull),
    };
    let bounds = first.onward()[..rank].iter().map(|bound| length_of(bound.get() as i64));
    let lengths = bounds.collect::<Result<Vec<u32>, RawFault>>()?;

    let old = described(array);
    if old != Array::default() {
        let count = vm.state.heap.element_count(old);
        vm.memory().erase(old.address(), count, layout);
        if vm.state.heap.lengths(old).eq(lengths.iter().copied()) {
            return Ok(None);
        }
        // The erasing has paid for this.
        let (hold, work) = (Hold::Value(old.address() as u32), vm.state.strings.take_work());
        if let Some(position) = vm.state.thread.holds.iter().rposition(|&it| it == hold) {
            vm.state.thread.holds.remove(position);
            vm.memory().release(hold);
        }
        vm.state.strings.work = work;
    }
    let made = vm.memory().make_array(&lengths, layout)?;
    array.set(made.0[0]);
    array.next().set(made.0[1]);
    Ok(Some(Hold::Value(made.address() as u32)))
}
