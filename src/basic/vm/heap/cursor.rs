//! Where a `FOR EACH` has got to. A collection tells its cursors of every change.
//!
//! An element that is removed lives on in each cursor that stands at it, until that moves on.

use super::{Hold, LayoutId, Memory, Sequence, work};
use crate::basic::vm::{RawFault, Strings};

/// What a cursor is counted as taking.
const CURSOR_BYTES: usize = 64;

#[derive(Clone, Copy, Default, PartialEq)]
enum Walk {
    /// Its loop is not under way.
    #[default]
    Closed,
    Array {
        address: u32,
        length: u32,
        size: u32,
    },
    Scalars(u32),
    Records(u32),
    Keys(u32),
    /// Its collection is gone.
    Over,
}

#[derive(Clone, Copy, Default)]
pub struct Cursor {
    walk: Walk,
    /// The index of the element that it stands at, unless that has been removed, and of the next.
    current: Option<u32>,
    next: u32,
    /// What it keeps alive: a list's record, a key, or a scalar that has been removed.
    kept: u64,
    kept_layout: LayoutId,
    /// The value that the array or the cell lies in.
    owner: Option<Hold>,
}

impl Cursor {
    #[inline]
    pub(super) fn after_inserting(&mut self, index: u32) {
        self.current = self.current.map(|current| current + u32::from(index <= current));
        self.next += u32::from(index < self.next);
    }

    #[inline]
    pub(super) fn after_removing(&mut self, index: u32, item: u64, strings: &mut Strings) {
        match self.current {
            Some(current) if current == index => self.lose_current(item, strings),
            Some(current) if current > index => self.current = Some(current - 1),
            _ => {}
        }
        self.next -= u32::from(index < self.next);
    }

    /// `indices` has the new index for each old one, if the dictionary has been closed up.
    pub(super) fn after_removing_key(&mut self, index: u32, indices: Option<&[u32]>) {
        self.current = self.current.filter(|&current| current != index);
        if let Some(indices) = indices {
            self.after_rearranging(indices);
            self.next = indices[self.next as usize];
        }
    }

    pub(super) fn after_rearranging(&mut self, indices: &[u32]) {
        self.current = self.current.map(|current| indices[current as usize]);
    }

    pub(super) fn end_walk(&mut self) {
        self.walk = Walk::Over;
    }

    fn lose_current(&mut self, item: u64, strings: &mut Strings) {
        self.current = None;
        if let Walk::Scalars(_) = self.walk {
            self.kept = if self.kept_layout == LayoutId::TEXT { strings.share(item) } else { item };
        }
    }

    pub fn is_open(&self) -> bool {
        self.walk != Walk::Closed
    }
}

impl super::Heap {
    /// The scalar or the key that a cursor stands at.
    #[inline(always)]
    pub fn current(&mut self, cursor: u32) -> Result<&mut u64, RawFault> {
        let cursor = self.cursors.get_mut(cursor).ok_or(RawFault::OutsideLoop)?;
        match (cursor.walk, cursor.current) {
            (Walk::Scalars(handle), Some(index)) => {
                self.collections.get_mut(handle).ok_or(RawFault::Lost)?.item(index.into())
            }
            (Walk::Array { address, .. }, Some(index)) => {
                self.words.get_mut((address + index) as usize).ok_or(RawFault::Lost)
            }
            (Walk::Closed, _) => Err(RawFault::OutsideLoop),
            _ => Ok(&mut cursor.kept),
        }
    }

    /// The same, for a debugger.
    pub fn peek_current(&self, cursor: u32) -> Option<u64> {
        let cursor = self.cursors.get(cursor).filter(|it| it.is_open())?;
        match (cursor.walk, cursor.current) {
            (Walk::Scalars(handle), Some(index)) => self.collections[handle].get(index as usize),
            (Walk::Array { address, .. }, Some(index)) => {
                self.words.get((address + index) as usize).copied()
            }
            _ => Some(cursor.kept),
        }
    }

    /// The common step, in which nothing is freed. Gives what [`Memory::step`] would.
    #[inline(always)]
    pub fn step_quickly(&mut self, cursor: u32) -> Option<u64> {
        let cursor = self.cursors.get_mut(cursor)?;
        let found = match cursor.walk {
            Walk::Scalars(handle) if cursor.kept == 0 => {
                self.collections.get(handle)?.get(cursor.next as usize)?
            }
            Walk::Records(handle) if cursor.current.is_some() => {
                let record = self.collections.get(handle)?.get(cursor.next as usize)?;
                // The list still owns the last record, so this is not the last hold on it.
                *self.words.get_mut((cursor.kept as usize).wrapping_sub(1))? -= 1;
                *self.words.get_mut((record as usize).wrapping_sub(1))? += 1;
                cursor.kept = record;
                record
            }
            Walk::Array { address, length, size } if cursor.next < length => {
                (address + cursor.next * size).into()
            }
            _ => return None,
        };
        cursor.current = Some(cursor.next);
        cursor.next += 1;
        Some(found)
    }
}

impl Memory<'_> {
    pub fn new_cursor(&mut self) -> Result<u32, RawFault> {
        self.strings.claim(CURSOR_BYTES)?;
        Ok(self.heap.cursors.insert(Cursor::default()))
    }

    /// Puts a cursor before the first element.
    pub fn open(&mut self, cursor: u32, over: Sequence, element: LayoutId) {
        let (walk, kept_layout, address) = match over {
            Sequence::Array { address, length } => {
                let size = self.layouts.get(element).size as u32;
                (
                    Walk::Array { address: address as u32, length: length as u32, size },
                    LayoutId::NUMBER,
                    address,
                )
            }
            Sequence::Collection { cell } => {
                let (walk, layout) = self.walk_of(self.heap.words[cell] as u32);
                (walk, layout, cell)
            }
        };
        let owner = self.heap.hold_round(address);
        self.close(cursor);
        if let Walk::Scalars(handle) | Walk::Records(handle) | Walk::Keys(handle) = walk {
            self.heap.collections[handle].cursors.push(cursor);
        }
        self.heap.cursors[cursor] = Cursor { walk, kept_layout, owner, ..Cursor::default() };
    }

    fn walk_of(&self, handle: u32) -> (Walk, LayoutId) {
        let Some(collection) = self.heap.collections.get(handle) else {
            return (Walk::Over, LayoutId::NUMBER);
        };
        match &collection.keys {
            Some(keys) if keys.are_text => (Walk::Keys(handle), LayoutId::TEXT),
            Some(_) => (Walk::Keys(handle), LayoutId::NUMBER),
            None if collection.element.is_record() => (Walk::Records(handle), collection.element),
            None => (Walk::Scalars(handle), collection.element),
        }
    }

    /// Goes on to the next element, if there is one. For a record, it gives the address.
    pub fn step(&mut self, id: u32) -> Option<u64> {
        let cursor = self.heap.cursors.get_mut(id)?;
        let Cursor { walk, next, kept: left, kept_layout, .. } = *cursor;
        let (index, kept) = match walk {
            Walk::Closed | Walk::Over | Walk::Array { .. } => return self.heap.step_quickly(id),
            Walk::Scalars(handle) => {
                self.heap.collections[handle].get(next as usize).map(|_| (next, 0))?
            }
            Walk::Records(handle) => {
                let record = self.heap.collections[handle].get(next as usize)?;
                self.heap.hold(record as usize);
                (next, record)
            }
            Walk::Keys(handle) => {
                let keys = self.heap.collections[handle].keys.as_ref()?;
                let (index, key) = keys.at_or_after(next as usize)?;
                self.strings.work += if next > 0 { work(index - next as usize) } else { 0 };
                (index as u32, if keys.are_text { self.strings.share(key) } else { key })
            }
        };
        let cursor = &mut self.heap.cursors[id];
        (cursor.current, cursor.next, cursor.kept) = (Some(index), index + 1, kept);
        self.drop_item(left, kept_layout);
        self.free_dropped();
        Some(kept)
    }

    pub fn close(&mut self, id: u32) {
        let Some(cursor) = self.heap.cursors.get_mut(id).map(std::mem::take) else { return };
        if let Walk::Scalars(handle) | Walk::Records(handle) | Walk::Keys(handle) = cursor.walk {
            let cursors = &mut self.heap.collections[handle].cursors;
            if let Some(position) = cursors.iter().rposition(|&it| it == id) {
                self.strings.work += work(cursors.len() - position);
                cursors.remove(position);
            }
        }
        self.drop_item(cursor.kept, cursor.kept_layout);
        if let Some(owner) = cursor.owner {
            self.release(owner);
        }
        self.free_dropped();
    }

    pub(super) fn free_cursor(&mut self, id: u32) {
        self.close(id);
        self.heap.cursors.remove(id);
        self.strings.unclaim(CURSOR_BYTES);
    }

    /// Does nothing if the element has been removed already.
    pub fn remove_current(&mut self, id: u32) -> Result<(), RawFault> {
        let cursor = self.heap.cursors.get(id).ok_or(RawFault::OutsideLoop)?;
        match (cursor.walk, cursor.current) {
            (Walk::Closed, _) => return Err(RawFault::OutsideLoop),
            (Walk::Array { .. }, _) => return Err(RawFault::FixedArray),
            (Walk::Scalars(handle) | Walk::Records(handle), Some(index)) => {
                self.remove_item(handle, index as usize)
            }
            (Walk::Keys(handle), Some(index)) => self.remove_entry(handle, index as usize),
            _ => {}
        }
        Ok(())
    }

    pub(super) fn before_removing_all(&mut self, handle: u32) {
        let collection = &self.heap.collections[handle];
        self.strings.work += work(collection.cursors.len());
        for &id in &collection.cursors {
            let cursor = &mut self.heap.cursors[id];
            if let Some(item) = cursor.current.and_then(|index| collection.get(index as usize)) {
                cursor.lose_current(item, self.strings);
            }
            cursor.next = 0;
        }
    }
}
