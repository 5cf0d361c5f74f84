//! Operations on lists and dictionaries, and the steps of `FOR EACH`.
//!
//! A `cell` holds the address of a list's or a dictionary's cell. A `sequence` is two slots that
//! describe either one of those or an array. An item is a scalar, or the address of a record.

use super::memory::{add_to, described, element, field, field_of, put, record};
use super::*;
use crate::basic::ir::Scalar;
use crate::basic::vm::heap::{Hold, LayoutId, Sequence, SortKey};

operations! { Short |vm, _|
    LOAD_ITEM(to, cell, i; shift) => to.set(*item(vm, cell, i, shift)?);
    STORE_ITEM(cell, i, from; shift) => put(item(vm, cell, i, shift)?, from);
    /// Fused: a field of an element.
    LOAD_ITEM_FIELD(to, cell, i; offset) => to.set(*item_field(vm, cell, i, offset)?);
    /// Fused.
    STORE_ITEM_FIELD(cell, i, from; offset) => put(item_field(vm, cell, i, offset)?, from);
    /// Fused.
    ADD_TO_ITEM(cell, i, amount; shift) => add_to(item(vm, cell, i, shift)?, amount)?;
    COUNT(to, cell) => to.set(vm.state.heap.count(field(cell, 0)) as u64);

    LOAD_EITHER(to, sequence, i; shift) => to.set(*either(vm, sequence, i, shift)?);
    STORE_EITHER(sequence, i, from; shift) => put(either(vm, sequence, i, shift)?, from);
    ADDRESS_EITHER(to, sequence, i; size) => to.set(match described(sequence).cell() {
        Some(cell) => *vm.state.heap.item(cell, i.int())?,
        None => record(sequence, i, size)? as u64,
    });

    LOAD_CURRENT(to, cursor) => to.set(*vm.state.heap.current(cursor.word() as u32)?);
    STORE_CURRENT(cursor, from) => put(vm.state.heap.current(cursor.word() as u32)?, from);
    /// For a routine in which a jump might lead into the loop.
    CHECK_CURSOR(cursor) => match vm.state.heap.cursors.get(cursor.word() as u32) {
        Some(cursor) if cursor.is_open() => Flow::Next,
        _ => return Err(RawFault::OutsideLoop),
    };
}

operations! { Calling |vm, _|
    /// The address of a record goes in the slot after the cursor.
    EACH_NEXT(cursor) => match vm.state.heap.step_quickly(cursor.word() as u32) {
        Some(found) => {
            cursor.next().set(found);
            Flow::Jump
        }
        None => control::jump_if(step(vm, cursor)),
    };
}

operations! { Short |_, _|
    CELL(to, sequence) => to.set(described(sequence).cell().ok_or(RawFault::FixedArray)? as u64);
}

operations! { Long |vm, _|
    /// A record has been made for the list, which becomes its owner.
    APPEND_ITEM(cell, value; layout) => {
        let (mut memory, layout) = (vm.memory(), LayoutId(layout as u32));
        let item = memory.own_item(value.word(), layout)?;
        memory.append(field(cell, 0), item, layout)?;
        worked(vm)
    };
    INSERT_ITEM(cell, index, value; layout) => {
        let (mut memory, layout) = (vm.memory(), LayoutId(layout as u32));
        let item = memory.own_item(value.word(), layout)?;
        memory.insert(field(cell, 0), index.int(), item, layout)?;
        worked(vm)
    };
    APPEND_ALL(cell, from; layout) => {
        let from = sequence(vm, from);
        vm.memory().append_all(field(cell, 0), from, LayoutId(layout as u32))?;
        worked(vm)
    };
    REMOVE_ITEM(cell, index) => {
        vm.memory().remove(field(cell, 0), index.int())?;
        worked(vm)
    };
    COUNT_EITHER(to, of) => to.set(vm.state.heap.length_of(sequence(vm, of)) as u64);
    SORT_INTS(what; layout, offset) => sort(vm, what, layout, offset, Scalar::Int);
    SORT_REALS(what; layout, offset) => sort(vm, what, layout, offset, Scalar::Real);
    SORT_TEXTS(what; layout, offset) => sort(vm, what, layout, offset, Scalar::Text);
    SHUFFLE(what, seed; layout) => {
        let what = sequence(vm, what);
        vm.memory().shuffle(what, LayoutId(layout as u32), seed.word());
        worked(vm)
    };
    SPLIT(cell, text, separator) => {
        vm.memory().split(field(cell, 0), text.word(), separator.word())?;
        worked(vm)
    };
    JOIN_ALL(to, parts, separator) => {
        let parts = sequence(vm, parts);
        to.set(vm.memory().join(parts, separator.word())?);
        worked(vm)
    };

    /// A missing key gives 0, which is also the address of a blank record.
    LOOK_UP(to, cell, key; is_text) shortcut {
        to.set(vm.memory().glance(field(cell, 0), key.word(), is_text != 0)?.map_or(0, |(_, item)| item));
        worked(vm)
    } => {
        to.set(vm.memory().look_up(field(cell, 0), key.word(), is_text != 0)?.unwrap_or(0));
        worked(vm)
    };
    /// Holds the record, or for a missing key a blank one of its own.
    LEND_ENTRY(to, cell, key; is_text, layout) => {
        let mut memory = vm.memory();
        let address = match memory.look_up(field(cell, 0), key.word(), is_text != 0)? {
            Some(address) => {
                memory.heap.hold(address as usize);
                address
            }
            None => memory.make(LayoutId(layout as u32))? as u64,
        };
        vm.state.thread.holds.push(Hold::Value(address as u32));
        to.set(address);
        worked(vm)
    };
    HAS_KEY(to, cell, key; is_text) shortcut {
        let found = vm.memory().glance(field(cell, 0), key.word(), is_text != 0)?;
        to.set_int(-i64::from(found.is_some()));
        worked(vm)
    } => {
        let found = vm.memory().look_up(field(cell, 0), key.word(), is_text != 0)?;
        to.set_int(-i64::from(found.is_some()));
        worked(vm)
    };
    /// Gives the index of the key's item, which is added if it is missing.
    ENTRY(to, cell, key; is_text, layout) shortcut {
        to.set(vm.memory().glance(field(cell, 0), key.word(), is_text != 0)??.0 as u64);
        worked(vm)
    } => {
        let layout = LayoutId(layout as u32);
        to.set(vm.memory().entry(field(cell, 0), key.word(), is_text != 0, layout)? as u64);
        worked(vm)
    };
    REMOVE_KEY(cell, key; is_text) => {
        vm.memory().remove_key(field(cell, 0), key.word(), is_text != 0)?;
        worked(vm)
    };

    /// Gives a loop its cursor, the first time that it is reached in a call.
    NEW_CURSOR(cursor) => {
        if cursor.word() == 0 {
            let id = vm.memory().new_cursor()?;
            vm.state.thread.holds.push(Hold::Cursor(id));
            cursor.set(id.into());
        }
        Flow::Next
    };
    EACH_START(cursor, over; layout) => {
        let over = sequence(vm, over);
        vm.memory().open(cursor.word() as u32, over, LayoutId(layout as u32));
        worked(vm)
    };
    EACH_END(cursor) => {
        vm.memory().close(cursor.word() as u32);
        worked(vm)
    };
    REMOVE_CURRENT(cursor) => {
        vm.memory().remove_current(cursor.word() as u32)?;
        worked(vm)
    };
}

#[inline(always)]
fn item<'v>(vm: &'v mut Context, cell: Slot, i: Slot, shift: i32) -> Result<&'v mut u64, RawFault> {
    vm.state.heap.item(field(cell, 0), add(i.int(), shift.into())?)
}

#[inline(always)]
fn item_field<'v>(
    vm: &'v mut Context,
    cell: Slot,
    i: Slot,
    offset: i32,
) -> Result<&'v mut u64, RawFault> {
    let record = *item(vm, cell, i, 0)? as u32;
    field_of(vm, record as usize, offset)
}

#[inline(always)]
fn either<'v>(
    vm: &'v mut Context,
    sequence: Slot,
    i: Slot,
    shift: i32,
) -> Result<&'v mut u64, RawFault> {
    match described(sequence).cell() {
        Some(_) => item(vm, sequence, i, shift),
        None => vm.state.heap.at(element(sequence, i, shift)?),
    }
}

fn sequence(vm: &Context, slots: Slot) -> Sequence {
    vm.state.heap.sequence(described(slots))
}

/// The work of freeing what it leaves behind is charged by the next operation that has any.
#[inline(never)]
fn step(vm: &mut Context, cursor: Slot) -> bool {
    let found = vm.memory().step(cursor.word() as u32);
    found.map(|found| cursor.next().set(found)).is_some()
}

fn sort(vm: &mut Context, what: Slot, layout: i32, offset: i32, scalar: Scalar) -> Flow {
    let what = sequence(vm, what);
    vm.memory().sort(what, LayoutId(layout as u32), SortKey { offset: offset as usize, scalar });
    worked(vm)
}
