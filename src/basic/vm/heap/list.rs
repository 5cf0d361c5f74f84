//! What a program can do with a list.

use memchr::memmem;

use super::{Collection, LayoutId, Memory, Sequence, WORD_BYTES, work};
use crate::basic::vm::RawFault;
use crate::dialect::Dialect;

/// `SPLIT` costs this for each part that it makes.
const PART_COST: i64 = 4;

impl Memory<'_> {
    /// An item for a list to own, from a scalar operand or from a record that was made for it.
    #[inline(always)]
    pub fn own_item(&mut self, operand: u64, element: LayoutId) -> Result<u64, RawFault> {
        if element == LayoutId::TEXT {
            return self.strings.own(operand);
        }
        if element.is_record() {
            self.heap.hold(operand as usize);
            self.strings.work += 1;
        }
        Ok(operand)
    }

    #[inline(always)]
    pub fn append(&mut self, cell: usize, item: u64, element: LayoutId) -> Result<(), RawFault> {
        let handle = self.collection_at(cell, || Collection::list(element))?;
        self.strings.claim(WORD_BYTES)?;
        self.heap.collections[handle].items.push(item);
        Ok(())
    }

    /// Appends a copy of each element of another list, or of an array.
    pub fn append_all(
        &mut self,
        cell: usize,
        from: Sequence,
        element: LayoutId,
    ) -> Result<(), RawFault> {
        let (count, size) = (self.heap.length_of(from), self.layouts.record_size(element));
        self.strings.work += work(count);
        (0..count).try_for_each(|index| {
            let copy = self.copy_item(self.heap.element(from, index, size), element)?;
            self.append(cell, copy, element)
        })
    }

    pub fn insert(
        &mut self,
        cell: usize,
        index: i64,
        item: u64,
        element: LayoutId,
    ) -> Result<(), RawFault> {
        let count = self.heap.count(cell) as u32;
        let index = u32::try_from(index)
            .ok()
            .filter(|&it| it <= count)
            .ok_or(RawFault::InsertIndex { index, count })?;
        let handle = self.collection_at(cell, || Collection::list(element))?;
        self.strings.claim(WORD_BYTES)?;
        let list = &mut self.heap.collections[handle];
        self.strings.work += work(list.insert(index as usize, item) + list.cursors.len());
        for &cursor in &list.cursors {
            self.heap.cursors[cursor].after_inserting(index);
        }
        Ok(())
    }

    pub fn remove(&mut self, cell: usize, index: i64) -> Result<(), RawFault> {
        self.heap.item(cell, index)?;
        self.remove_item(self.heap.words[cell] as u32, index as usize);
        Ok(())
    }

    pub(super) fn remove_item(&mut self, handle: u32, index: usize) {
        let list = &mut self.heap.collections[handle];
        let ((item, moved), element) = (list.remove(index), list.element);
        self.strings.work += work(moved + list.cursors.len());
        self.strings.unclaim(WORD_BYTES);
        for &cursor in &list.cursors {
            self.heap.cursors[cursor].after_removing(index as u32, item, self.strings);
        }
        self.drop_item(item, element);
        self.free_dropped();
    }

    /// Fills a list with the parts of a text. An empty separator parts every character.
    pub fn split(&mut self, cell: usize, text: u64, separator: u64) -> Result<(), RawFault> {
        let [text, separator] = [text, separator].map(|operand| self.take_text(operand));
        self.clear(cell);
        self.strings.charge_search(text.len());
        let mut add = |part: &[u8]| {
            let part = self.strings.adopt(part.into()).and_then(|it| self.strings.own(it))?;
            self.strings.work += PART_COST;
            self.append(cell, part, LayoutId::TEXT)
        };
        if text.is_empty() || separator.is_empty() {
            return text.chunks(1).try_for_each(add);
        }
        let mut start = 0;
        for end in memmem::find_iter(&text, &separator).chain([text.len()]) {
            add(&text[start..end])?;
            start = end + separator.len();
        }
        Ok(())
    }

    /// Gives a temporary string.
    pub fn join(&mut self, parts: Sequence, separator: u64) -> Result<u64, RawFault> {
        let (separator, count) = (self.take_text(separator), self.heap.length_of(parts));
        let mut joined = Vec::new();
        for index in 0..count {
            joined.extend_from_slice(if index > 0 { &separator } else { &[] });
            joined.extend_from_slice(self.strings.get(self.heap.element(parts, index, None)));
            if joined.len() > Dialect::Cartridge.longest_string() {
                return Err(RawFault::StringTooLong(joined.len()));
            }
        }
        self.strings.work += count as i64;
        self.strings.adopt(joined)
    }

    fn take_text(&mut self, operand: u64) -> Vec<u8> {
        let text = self.strings.get(operand).to_vec();
        self.strings.charge(text.len());
        self.strings.use_up(operand);
        text
    }
}
