//! Where arrays, records, lists and dictionaries live.
//!
//! Arrays and records lie in one run of words. A record is known by its address, an array by an
//! [`Array`], and a list or a dictionary by the address of its *cell*: the one word that names its
//! [`Collection`], or is 0 while it has none.
//!
//! Invariants:
//! - Nothing moves while it lives, so an address stays good while its list grows or is sorted.
//! - A value has one owner, and is freed when that lets it go. Running code may also [`Hold`] it,
//!   which puts the freeing off. So nothing dangles, and nothing needs collecting.

mod array;
mod blocks;
mod collection;
mod cursor;
mod dictionary;
mod keys;
mod layout;
mod list;
mod memory;
mod order;
mod slab;

pub use array::{Array, Sequence, halves, within};
pub use collection::Collection;
pub use cursor::Cursor;
pub use layout::{LayoutId, Layouts};
pub use memory::{Hold, Memory, work};
pub use order::SortKey;

use super::raw_fault::{MEMORY_LIMIT, RawFault};
use blocks::Pages;
use slab::Slab;

pub const WORD_BYTES: usize = size_of::<u64>();

#[derive(Clone, Default)]
pub struct Heap {
    /// What the generator placed, and then the blocks.
    pub words: Vec<u64>,
    pages: Pages,
    pub collections: Slab<Collection>,
    pub cursors: Slab<Cursor>,
    /// Collections that have lost their owners. They are freed in a loop, as they nest to any depth.
    dropped: Vec<u32>,
}

impl Heap {
    #[inline(always)]
    pub fn at(&mut self, address: usize) -> Result<&mut u64, RawFault> {
        self.words.get_mut(address).ok_or(RawFault::Lost)
    }

    /// Ends the generator's part of the words, which is never freed.
    pub fn seal(&mut self) {
        self.pages = Pages::starting_at(self.words.len());
    }

    /// The bytes of the memory limit that the generator's part leaves.
    pub fn first_room(&self) -> usize {
        MEMORY_LIMIT.saturating_sub(self.pages.start() * WORD_BYTES)
    }

    #[inline(always)]
    pub fn collection(&self, cell: usize) -> Option<&Collection> {
        self.collections.get(*self.words.get(cell)? as u32)
    }

    /// How many elements a list has, or how many keys a dictionary.
    #[inline(always)]
    pub fn count(&self, cell: usize) -> usize {
        self.collection(cell).map_or(0, Collection::count)
    }

    /// A scalar element of a list, or the address of a record in one.
    #[inline(always)]
    pub fn item(&mut self, cell: usize, index: i64) -> Result<&mut u64, RawFault> {
        let handle = *self.at(cell)? as u32;
        match self.collections.get_mut(handle) {
            Some(collection) => collection.item(index),
            None => Err(RawFault::ListIndex { index, count: 0 }),
        }
    }
}
