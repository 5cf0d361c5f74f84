//! Hands out blocks of the heap's words, and takes them back in any order.
//!
//! A small block shares a page with others of its size, and a large one has a run of pages. So the
//! block round any address is found at once, and a page that empties can serve any other size.

use std::collections::{BTreeMap, BTreeSet};

use super::WORD_BYTES;
use crate::basic::vm::{MEMORY_LIMIT, RawFault};

const PAGE_WORDS: usize = 256;
const LARGEST_SMALL: usize = PAGE_WORDS / 2;

/// Headers and half-empty pages are not counted against the memory limit. This bounds them.
const MOST_WORDS: usize = 4 * MEMORY_LIMIT / WORD_BYTES;

const NO_BLOCK: u32 = u32::MAX;

#[derive(Clone, Copy, Default)]
struct Page {
    /// Where its first block starts, or the large block that it is a part of, and their size.
    first: u32,
    size: u32,
    in_use: u32,
    /// A free block, whose first word leads to the next.
    free: u32,
    /// Its index in `Pages::with_room`, while it has a free block.
    listed_at: u32,
}

#[derive(Clone, Default)]
pub struct Pages {
    start: usize,
    pages: Vec<Page>,
    /// For each small size, the pages that have a free block.
    with_room: Vec<Vec<u32>>,
    /// The runs of unused pages: lengths by their starts, and as pairs of length and start.
    spare: BTreeMap<usize, usize>,
    spare_by_length: BTreeSet<(usize, usize)>,
}

impl Pages {
    pub fn starting_at(start: usize) -> Self {
        Self { start, ..Self::default() }
    }

    pub fn start(&self) -> usize {
        self.start
    }

    #[inline]
    fn page_of(&self, address: usize) -> usize {
        (address - self.start) / PAGE_WORDS
    }

    /// The block that an address lies in, unless that is before the pages.
    #[inline]
    pub fn block_round(&self, address: usize) -> Option<usize> {
        let page = self.pages.get(address.checked_sub(self.start)? / PAGE_WORDS)?;
        let address = address as u32;
        Some((address - (address - page.first) % page.size) as usize)
    }

    #[inline]
    pub fn size_of(&self, block: usize) -> usize {
        self.pages[self.page_of(block)].size as usize
    }

    /// A block of zeros.
    #[inline]
    pub fn take(&mut self, size: usize, words: &mut Vec<u64>) -> Result<usize, RawFault> {
        if size > LARGEST_SMALL {
            return self.take_run(size, words);
        }
        let number = match self.with_room.get(size).and_then(|pages| pages.last()) {
            Some(&number) => number as usize,
            None => self.open_page(size, words)?,
        };
        let page = &mut self.pages[number];
        let block = page.free as usize;
        page.free = words[block] as u32;
        page.in_use += 1;
        if page.free == NO_BLOCK {
            self.with_room[size].pop();
        }
        words[block..block + size].fill(0);
        Ok(block)
    }

    #[inline]
    pub fn give_back(&mut self, block: usize, words: &mut Vec<u64>) {
        let number = self.page_of(block);
        let page = &mut self.pages[number];
        let size = page.size as usize;
        if size > LARGEST_SMALL {
            return self.give_back_run(number, size.div_ceil(PAGE_WORDS), words);
        }
        let with_room = &mut self.with_room[size];
        if page.free == NO_BLOCK {
            page.listed_at = with_room.len() as u32;
            with_room.push(number as u32);
        }
        words[block] = page.free.into();
        page.free = block as u32;
        page.in_use -= 1;
        // The last page of a size is kept, or each call of a routine might make it anew.
        if page.in_use == 0 && with_room.len() > 1 {
            let listed_at = page.listed_at;
            with_room.swap_remove(listed_at as usize);
            if let Some(&moved) = with_room.get(listed_at as usize) {
                self.pages[moved as usize].listed_at = listed_at;
            }
            self.give_back_run(number, 1, words);
        }
    }

    #[cold]
    fn open_page(&mut self, size: usize, words: &mut Vec<u64>) -> Result<usize, RawFault> {
        let first = self.take_run(PAGE_WORDS, words)?;
        let mut free = NO_BLOCK;
        for block in (0..PAGE_WORDS / size).rev().map(|index| first + index * size) {
            words[block] = std::mem::replace(&mut free, block as u32).into();
        }
        self.with_room.resize_with(self.with_room.len().max(size + 1), Vec::new);
        let number = self.page_of(first);
        self.pages[number] = Page { size: size as u32, free, ..self.pages[number] };
        self.with_room[size].push(number as u32);
        Ok(number)
    }

    fn take_run(&mut self, size: usize, words: &mut Vec<u64>) -> Result<usize, RawFault> {
        let count = size.div_ceil(PAGE_WORDS);
        let spare = self.spare_by_length.range((count, 0)..).next().copied();
        let number = spare.map_or(self.pages.len(), |(_, number)| number);
        let first = self.start + number * PAGE_WORDS;
        if let Some((length, _)) = spare {
            self.forget_spare(number, length);
            self.note_spare(number + count, length - count);
            words[first..first + size].fill(0);
        } else if first + count * PAGE_WORDS > MOST_WORDS {
            return Err(RawFault::MemoryFull);
        } else {
            words.resize(first + count * PAGE_WORDS, 0);
            self.pages.resize(number + count, Page::default());
        }
        let page = Page { first: first as u32, size: size as u32, ..Page::default() };
        self.pages[number..number + count].fill(page);
        Ok(first)
    }

    fn give_back_run(&mut self, number: usize, count: usize, words: &mut Vec<u64>) {
        let (mut start, mut end) = (number, number + count);
        if let Some((&before, &length)) = self.spare.range(..start).next_back()
            && before + length == start
        {
            self.forget_spare(before, length);
            start = before;
        }
        if let Some(&length) = self.spare.get(&end) {
            self.forget_spare(end, length);
            end += length;
        }
        if end == self.pages.len() {
            self.pages.truncate(start);
            words.truncate(self.start + start * PAGE_WORDS);
        } else {
            self.note_spare(start, end - start);
        }
    }

    fn note_spare(&mut self, start: usize, length: usize) {
        if length > 0 {
            self.spare.insert(start, length);
            self.spare_by_length.insert((length, start));
        }
    }

    fn forget_spare(&mut self, start: usize, length: usize) {
        self.spare.remove(&start);
        self.spare_by_length.remove(&(length, start));
    }
}
