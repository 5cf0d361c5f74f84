//! Making, copying and freeing values, with the memory and the work that each takes.

use super::layout::{Layout, Owned};
use super::{Array, Collection, Heap, LayoutId, Layouts, WORD_BYTES};
use crate::basic::vm::{RawFault, Strings};

/// Clearing, copying or moving this many words costs one unit of the budget.
const WORDS_PER_UNIT: usize = 16;

pub fn work(words: usize) -> i64 {
    (words / WORDS_PER_UNIT) as i64
}

/// Something that running code keeps alive: a local, a value in the making, or an element in use.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Hold {
    /// An array, a record or a cell, by the address that it starts at.
    Value(u32),
    Cursor(u32),
}

/// The word before each array, record or cell in a block. Its low half counts the owner and the holds.
struct Header {
    layout: LayoutId,
    /// How many words follow the elements.
    trailing: usize,
}

impl Header {
    fn with_one_owner(self) -> u64 {
        (self.trailing as u64) << 56 | u64::from(self.layout.0) << 32 | 1
    }

    fn of(word: u64) -> Self {
        Self { layout: LayoutId((word >> 32) as u32 & 0xFF_FFFF), trailing: (word >> 56) as usize }
    }
}

/// The heap with all that a change to it needs. `strings` counts the memory and the work of both.
pub struct Memory<'a> {
    pub heap: &'a mut Heap,
    pub strings: &'a mut Strings,
    pub layouts: &'a Layouts,
}

impl Heap {
    /// Holds a value that has a block to itself.
    #[inline(always)]
    pub fn hold(&mut self, address: usize) -> Hold {
        self.words[address - 1] += 1;
        Hold::Value(address as u32)
    }

    /// Holds the value that an address lies in, unless that lasts for ever anyway.
    pub fn hold_round(&mut self, address: usize) -> Option<Hold> {
        self.pages.block_round(address).map(|block| self.hold(block + 1))
    }
}

impl Memory<'_> {
    /// Zeroed room for one value.
    #[inline]
    pub fn make(&mut self, layout: LayoutId) -> Result<usize, RawFault> {
        self.allocate(self.layouts.get(layout).size, Header { layout, trailing: 0 })
    }

    pub fn make_array(&mut self, lengths: &[u32], layout: LayoutId) -> Result<Array, RawFault> {
        let size = self.layouts.get(layout).size;
        let size =
            lengths.iter().fold(size, |words, &length| words.saturating_mul(length as usize));
        let header = Header { layout, trailing: Array::listed_words(lengths).count() };
        let address = self.allocate(size, header)?;
        for (at, word) in (address + size..).zip(Array::listed_words(lengths)) {
            self.heap.words[at] = word;
        }
        let Array([shape, more]) = Array::shaped(lengths, address + size);
        Ok(Array([shape + address as u64, more]))
    }

    #[inline]
    fn allocate(&mut self, size: usize, header: Header) -> Result<usize, RawFault> {
        let words = size.saturating_add(header.trailing);
        self.strings.claim(words.saturating_mul(WORD_BYTES))?;
        self.strings.work += work(size);
        let block = self.heap.pages.take(words + 1, &mut self.heap.words)?;
        self.heap.words[block] = header.with_one_owner();
        Ok(block + 1)
    }

    #[inline]
    pub fn release(&mut self, hold: Hold) {
        match hold {
            Hold::Value(address) => self.let_go(address as usize),
            Hold::Cursor(cursor) => self.free_cursor(cursor),
        }
        self.free_dropped();
    }

    /// Lets go of an element of a list or a dictionary, or a key. [`Self::free_dropped`] must follow.
    #[inline]
    pub(super) fn drop_item(&mut self, item: u64, layout: LayoutId) {
        match layout {
            LayoutId::TEXT => self.strings.free(item),
            _ if layout.is_record() && item != 0 => self.let_go(item as usize),
            _ => {}
        }
    }

    #[inline]
    fn let_go(&mut self, address: usize) {
        let header = &mut self.heap.words[address - 1];
        *header -= 1;
        if *header as u32 == 0 {
            self.free_block(address);
        }
    }

    fn free_block(&mut self, address: usize) {
        let Header { layout, trailing } = Header::of(self.heap.words[address - 1]);
        let (layout, words) = (self.layouts.get(layout), self.heap.pages.size_of(address - 1) - 1);
        if layout.owns_anything() {
            self.disown(address, (words - trailing) / layout.size, layout);
        }
        self.strings.unclaim(words * WORD_BYTES);
        self.heap.pages.give_back(address - 1, &mut self.heap.words);
    }

    fn disown(&mut self, address: usize, count: usize, layout: &Layout) {
        self.strings.work += work(count * layout.size);
        layout.each_owner(address, count, |at, owned| {
            self.strings.work += 1;
            match (owned, self.heap.words[at]) {
                (_, 0) => {}
                (Owned::Text, text) => self.strings.free(text),
                (Owned::Collection, handle) => self.heap.dropped.push(handle as u32),
            }
        });
    }

    #[inline]
    pub(super) fn free_dropped(&mut self) {
        while let Some(handle) = self.heap.dropped.pop() {
            self.free_collection(handle);
        }
    }

    /// Frees what `count` values own, and zeroes them.
    pub fn erase(&mut self, address: usize, count: usize, layout: LayoutId) {
        let layout = self.layouts.get(layout);
        self.disown(address, count, layout);
        self.heap.words[address..][..count * layout.size].fill(0);
        self.free_dropped();
    }

    /// Copies a value over another of its type, which has no collections yet.
    pub fn copy(&mut self, to: usize, from: usize, layout: LayoutId) -> Result<(), RawFault> {
        let layout = self.layouts.get(layout);
        self.strings.work += work(layout.size);
        if to == from {
            return Ok(());
        }
        layout.each_owner(to, 1, |at, _| self.strings.free(self.heap.words[at]));
        let mut cells = Vec::new();
        self.copy_words(to, from, layout, &mut cells)?;
        self.copy_collections(cells)
    }

    /// An element for a list or a dictionary, of its own, that is like this one.
    pub(super) fn copy_item(&mut self, item: u64, layout: LayoutId) -> Result<u64, RawFault> {
        let mut cells = Vec::new();
        let copy = self.begin_copy(item, layout, &mut cells)?;
        self.copy_collections(cells).map(|()| copy)
    }

    fn begin_copy(
        &mut self,
        item: u64,
        layout: LayoutId,
        cells: &mut Vec<usize>,
    ) -> Result<u64, RawFault> {
        if layout == LayoutId::NUMBER || item == 0 && layout == LayoutId::TEXT {
            return Ok(item);
        }
        self.strings.work += 1;
        if layout == LayoutId::TEXT {
            return self.strings.own(item);
        }
        let copy = self.make(layout)?;
        self.copy_words(copy, item as usize, self.layouts.get(layout), cells)?;
        Ok(copy as u64)
    }

    /// Adds to `cells` those that still name the original's collections.
    fn copy_words(
        &mut self,
        to: usize,
        from: usize,
        layout: &Layout,
        cells: &mut Vec<usize>,
    ) -> Result<(), RawFault> {
        self.heap.words.copy_within(from..from + layout.size, to);
        let mut outcome = Ok(());
        layout.each_owner(to, 1, |at, owned| {
            self.strings.work += 1;
            match (owned, self.heap.words[at]) {
                (_, 0) => {}
                (Owned::Collection, _) => cells.push(at),
                (Owned::Text, text) => {
                    let copy = outcome.and_then(|()| self.strings.own(text));
                    self.heap.words[at] = copy.unwrap_or(0);
                    outcome = copy.map(|_| ());
                }
            }
        });
        outcome
    }

    fn copy_collections(&mut self, mut cells: Vec<usize>) -> Result<(), RawFault> {
        while let Some(cell) = cells.pop() {
            let mut copy = self.heap.collections[self.heap.words[cell] as u32].likeness();
            self.strings.claim(copy.bytes())?;
            self.strings.work += work(copy.count());
            let layout = copy.element;
            for (key, item) in copy.contents_mut() {
                if let Some(key) = key {
                    *key = self.begin_copy(*key, LayoutId::TEXT, &mut cells)?;
                }
                *item = self.begin_copy(*item, layout, &mut cells)?;
            }
            self.heap.words[cell] = self.heap.collections.insert(copy).into();
        }
        Ok(())
    }

    /// The handle of a cell's collection, which is made if there is none.
    #[inline(always)]
    pub(super) fn collection_at(
        &mut self,
        cell: usize,
        empty: impl FnOnce() -> Collection,
    ) -> Result<u32, RawFault> {
        match *self.heap.at(cell)? as u32 {
            0 => self.give_collection(cell, empty()),
            handle => Ok(handle),
        }
    }

    #[cold]
    fn give_collection(&mut self, cell: usize, empty: Collection) -> Result<u32, RawFault> {
        self.strings.claim(empty.bytes())?;
        let handle = self.heap.collections.insert(empty);
        self.heap.words[cell] = handle.into();
        Ok(handle)
    }

    /// Empties a list or a dictionary. A `FOR EACH` goes on with whatever is added afterwards.
    pub fn clear(&mut self, cell: usize) {
        match self.heap.collection(cell) {
            None => {}
            Some(it) if it.cursors.is_empty() => self.erase(cell, 1, LayoutId::CELL),
            Some(_) => {
                self.drop_contents(self.heap.words[cell] as u32);
                self.free_dropped();
            }
        }
    }

    fn free_collection(&mut self, handle: u32) {
        self.drop_contents(handle);
        let emptied = self.heap.collections.remove(handle);
        self.strings.unclaim(emptied.bytes());
        for cursor in emptied.cursors {
            self.heap.cursors[cursor].end_walk();
        }
    }

    fn drop_contents(&mut self, handle: u32) {
        self.before_removing_all(handle);
        let collection = &mut self.heap.collections[handle];
        let mut old = collection.take_contents();
        self.strings.unclaim(old.bytes() - collection.bytes());
        self.strings.work += work(old.count());
        let layout = old.element;
        for (key, item) in old.contents_mut() {
            self.strings.work += i64::from(key.is_some()) + i64::from(layout != LayoutId::NUMBER);
            self.strings.free(key.map_or(0, |key| *key));
            self.drop_item(*item, layout);
        }
    }
}
