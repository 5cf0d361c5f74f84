//! Where strings live. A word names one by a handle.
//!
//! A variable owns its string, and grows it in place. The result of an operation is marked as
//! temporary: whatever takes it as an operand uses it up, by freeing it or by taking it over. So
//! there is no collector, and `a$ + b$ + c$` copies each part once.
//!
//! A whole copy shares its buffer until either is changed. It is counted and charged for as if it
//! did not, so no program can tell.

use std::num::NonZeroU32;
use std::ops::Range;

use super::literals::{EMPTY, Literals, short_handle};
use super::raw_fault::RawFault;
use crate::dialect::Dialect;

/// A handle without this bit is a literal's number.
const POOLED: u64 = 1 << 32;
const TEMPORARY: u64 = 1 << 33;

const LONGEST: usize = Dialect::Cartridge.longest_string();
/// What a string is counted as taking beyond its bytes.
const OVERHEAD: usize = 32;
/// A freed buffer up to this size is kept for the next string.
const KEPT_CAPACITY: usize = 256;
/// Copying or comparing this many bytes costs one unit of the budget.
const BYTES_PER_UNIT: usize = 128;

#[inline]
fn index(handle: u64) -> usize {
    handle as u32 as usize
}

#[derive(Clone, Debug, Default)]
struct Buffer {
    bytes: Vec<u8>,
    /// How many more strings than one have these bytes.
    sharers: u32,
    /// Kept once the bytes have been a dictionary's key, until they change.
    hash: Option<NonZeroU32>,
    /// While no string has it, the next such buffer.
    next_free: Option<u32>,
}

#[derive(Clone, Debug, Default)]
pub struct Strings {
    literals: Literals,
    buffers: Vec<Buffer>,
    first_free: Option<u32>,
    /// The bytes that are counted against the memory limit, and the most that the heap leaves.
    pub(super) used: usize,
    pub(super) room: usize,
    /// Units of work done and not yet charged.
    pub(super) work: i64,
}

impl Strings {
    pub(super) fn new(literals: Literals, room: usize) -> Self {
        Self { literals, room, ..Self::default() }
    }

    /// A copy, for code that has the same literals and then more.
    pub(super) fn with_literals(&self, literals: Literals) -> Self {
        Self { literals, ..self.clone() }
    }

    #[inline]
    pub fn get(&self, handle: u64) -> &[u8] {
        if handle & POOLED != 0 {
            self.buffers.get(index(handle)).map_or(&[], |buffer| &buffer.bytes)
        } else {
            self.literals.get(handle)
        }
    }

    /// An operand that is not used up by being read.
    #[inline(always)]
    pub(super) fn lasting(&self, handle: u64) -> Option<&[u8]> {
        (handle & TEMPORARY == 0).then(|| self.get(handle))
    }

    /// `hash` is always the same function.
    #[inline(always)]
    pub(super) fn hash_of(&mut self, handle: u64, hash: impl Fn(&[u8]) -> u32) -> u32 {
        match self.buffers.get_mut(index(handle)).filter(|_| handle & POOLED != 0) {
            Some(Buffer { hash: Some(known), .. }) => known.get(),
            Some(buffer) => {
                let found = hash(&buffer.bytes);
                buffer.hash = NonZeroU32::new(found);
                found
            }
            None => hash(self.get(handle)),
        }
    }

    /// The hash of a variable's string, if it has been kept and the string is short enough to be
    /// read twice for nothing.
    #[inline(always)]
    pub(super) fn known_hash(&self, handle: u64) -> Option<u32> {
        let is_owned = handle & (POOLED | TEMPORARY) == POOLED;
        let buffer = self.buffers.get(index(handle)).filter(|_| is_owned)?;
        Some(buffer.hash.filter(|_| 2 * buffer.bytes.len() < BYTES_PER_UNIT)?.get())
    }

    pub(super) fn footprint(&self) -> usize {
        // Not `size_of`: this decides how far a rewind reaches, which is the same on any target.
        const BYTES_PER_BUFFER: usize = 32;
        self.used + BYTES_PER_BUFFER * self.buffers.len()
    }

    #[inline]
    pub(super) fn take_work(&mut self) -> i64 {
        std::mem::take(&mut self.work)
    }

    #[inline]
    pub(super) fn charge(&mut self, bytes: usize) {
        self.work += (bytes / BYTES_PER_UNIT) as i64;
    }

    /// A search is counted as four copies of the bytes that it passes.
    #[inline]
    pub(super) fn charge_search(&mut self, bytes: usize) {
        self.charge(4 * bytes);
    }

    /// Counts memory that is not a string's against the limit.
    #[inline]
    pub(super) fn claim(&mut self, bytes: usize) -> Result<(), RawFault> {
        if bytes > self.room.saturating_sub(self.used) {
            return Err(RawFault::MemoryFull);
        }
        self.room -= bytes;
        Ok(())
    }

    #[inline]
    pub(super) fn unclaim(&mut self, bytes: usize) {
        self.room += bytes;
    }

    /// A copy of a variable's string for a `FOR EACH` to keep, which cannot be refused.
    pub(super) fn share(&mut self, handle: u64) -> u64 {
        if handle & POOLED != 0 {
            let buffer = &mut self.buffers[index(handle)];
            buffer.sharers += 1;
            self.used += buffer.bytes.len() + OVERHEAD;
        }
        handle
    }

    /// An operand has been read for the last time.
    #[inline]
    pub(super) fn use_up(&mut self, handle: u64) {
        if handle & TEMPORARY != 0 {
            self.free(handle);
        }
    }

    /// Frees a variable's string, or a temporary one.
    #[inline]
    pub(super) fn free(&mut self, handle: u64) {
        if self.free_if_small(handle).is_none() {
            self.free_large(handle);
        }
    }

    /// The same, unless memory would have to go back to the system.
    #[inline(always)]
    pub(super) fn free_if_small(&mut self, handle: u64) -> Option<()> {
        if handle & POOLED == 0 {
            return Some(());
        }
        let buffer = self.buffers.get_mut(index(handle))?;
        let counted = buffer.bytes.len() + OVERHEAD;
        match buffer.sharers.checked_sub(1) {
            Some(fewer) => buffer.sharers = fewer,
            None if buffer.bytes.capacity() > KEPT_CAPACITY => return None,
            None => {
                buffer.bytes.clear();
                buffer.hash = None;
                buffer.next_free = self.first_free.replace(handle as u32);
            }
        }
        self.used -= counted;
        Some(())
    }

    #[cold]
    fn free_large(&mut self, handle: u64) {
        self.used -= std::mem::take(&mut self.buffers[index(handle)].bytes).len();
        self.free_if_small(handle);
    }

    /// Gives up a variable's string as a temporary one.
    #[inline]
    pub(super) fn give(handle: u64) -> u64 {
        if handle & POOLED == 0 { handle } else { handle | TEMPORARY }
    }

    /// A string that a variable may own: the operand itself if it is temporary, or else a copy.
    #[inline]
    pub(super) fn own(&mut self, handle: u64) -> Result<u64, RawFault> {
        Ok(self.snapshot(handle)? & !TEMPORARY)
    }

    /// The same, unless it would need the copy.
    #[inline(always)]
    pub(super) fn take_over(handle: u64) -> Option<u64> {
        (handle & (POOLED | TEMPORARY) != POOLED).then_some(handle & !TEMPORARY)
    }

    /// The same text, safe from changes to the variable that holds it.
    #[inline]
    pub(super) fn snapshot(&mut self, handle: u64) -> Result<u64, RawFault> {
        if handle & (POOLED | TEMPORARY) != POOLED {
            return Ok(handle);
        }
        self.grow(0, self.buffers[index(handle)].bytes.len())?;
        self.used += OVERHEAD;
        self.buffers[index(handle)].sharers += 1;
        Ok(handle | TEMPORARY)
    }

    /// A temporary string from outside.
    pub(super) fn adopt(&mut self, text: Vec<u8>) -> Result<u64, RawFault> {
        if let Some(handle) = short_handle(&text) {
            return Ok(handle);
        }
        self.grow(0, text.len())?;
        let handle = self.allocate();
        self.buffers[index(handle)].bytes = text;
        Ok(handle)
    }

    /// Part of an operand.
    #[inline(always)]
    pub(super) fn slice(&mut self, handle: u64, range: Range<usize>) -> Result<u64, RawFault> {
        let part = match short_handle(&self.get(handle)[range.clone()]) {
            Some(short) => short,
            None => self.copy(handle, range)?,
        };
        self.use_up(handle);
        Ok(part)
    }

    /// Both operands, joined.
    #[inline(always)]
    pub(super) fn join(&mut self, left: u64, right: u64) -> Result<u64, RawFault> {
        let left = if left & TEMPORARY == 0 { self.copy_whole(left)? } else { left };
        self.append(left, right)
    }

    /// Adds an operand to a variable's string, and gives the variable's new handle.
    #[inline(always)]
    pub(super) fn append(&mut self, variable: u64, tail: u64) -> Result<u64, RawFault> {
        let variable = self.writable(variable)?;
        let length = self.get(tail).len();
        self.grow(self.buffers[index(variable)].bytes.len(), length)?;
        self.extend(variable, tail, 0..length);
        self.use_up(tail);
        Ok(variable)
    }

    /// Adds a character to a variable's string, if that has room for it where it is.
    #[inline(always)]
    pub(super) fn push(&mut self, variable: u64, code: u8) -> Option<()> {
        let buffer = self.buffers.get_mut(index(variable)).filter(|_| variable & POOLED != 0)?;
        let length = buffer.bytes.len();
        let has_room =
            length < buffer.bytes.capacity() && length < LONGEST && self.used < self.room;
        (has_room && buffer.sharers == 0).then(|| {
            buffer.bytes.push(code);
            buffer.hash = None;
            self.used += 1;
        })
    }

    /// Writes over a variable's string from `start`, without changing its length.
    pub(super) fn overwrite(
        &mut self,
        variable: u64,
        at: Range<usize>,
        with: u64,
    ) -> Result<u64, RawFault> {
        let text = self.get(with);
        let text = text[..text.len().min(at.len())].to_vec();
        self.use_up(with);
        self.charge(text.len());
        let variable = self.writable(variable)?;
        self.buffers[index(variable)].bytes[at.start..][..text.len()].copy_from_slice(&text);
        Ok(variable)
    }

    #[inline(always)]
    fn writable(&mut self, variable: u64) -> Result<u64, RawFault> {
        if variable == EMPTY {
            self.grow(0, 0)?;
            Ok(self.allocate() & !TEMPORARY)
        } else if variable & POOLED == 0 {
            Ok(self.copy_whole(variable)? & !TEMPORARY)
        } else if self.buffers[index(variable)].sharers > 0 {
            Ok(self.unshare(variable))
        } else {
            self.buffers[index(variable)].hash = None;
            Ok(variable)
        }
    }

    /// Makes the copy that has been paid for already.
    fn unshare(&mut self, shared: u64) -> u64 {
        self.buffers[index(shared)].sharers -= 1;
        self.used -= OVERHEAD;
        let own = self.allocate();
        self.extend(own, shared, 0..self.get(shared).len());
        own & !TEMPORARY | shared & TEMPORARY
    }

    fn copy_whole(&mut self, handle: u64) -> Result<u64, RawFault> {
        self.copy(handle, 0..self.get(handle).len())
    }

    #[inline(always)]
    fn copy(&mut self, from: u64, range: Range<usize>) -> Result<u64, RawFault> {
        self.grow(0, range.len())?;
        let handle = self.allocate();
        self.extend(handle, from, range);
        Ok(handle)
    }

    #[inline(always)]
    fn extend(&mut self, to: u64, from: u64, range: Range<usize>) {
        if from & POOLED == 0 {
            let bytes = &mut self.buffers[index(to)].bytes;
            match self.literals.get(from)[range] {
                [code] => bytes.push(code),
                ref part => bytes.extend_from_slice(part),
            }
        } else if let Ok([to, from]) = self.buffers.get_disjoint_mut([index(to), index(from)]) {
            to.bytes.extend_from_slice(&from.bytes[range]);
        } else {
            self.buffers[index(to)].bytes.extend_from_within(range);
        }
    }

    /// Accounts for a string of `length` bytes growing by `more`.
    #[inline]
    fn grow(&mut self, length: usize, more: usize) -> Result<(), RawFault> {
        if length + more > LONGEST {
            return Err(RawFault::StringTooLong(length + more));
        }
        if self.used + more > self.room {
            return Err(RawFault::MemoryFull);
        }
        self.used += more;
        self.charge(more);
        Ok(())
    }

    #[inline(always)]
    fn allocate(&mut self) -> u64 {
        self.used += OVERHEAD;
        let index = match self.first_free {
            Some(index) => {
                self.first_free = self.buffers[index as usize].next_free;
                index
            }
            None => {
                self.buffers.push(Buffer::default());
                self.buffers.len() as u32 - 1
            }
        };
        u64::from(index) | POOLED | TEMPORARY
    }
}
