//! What a program can do with a dictionary. A key that is a temporary string is used up.

use super::collection::ENTRY_BYTES;
use super::keys::{hash_int, hash_text};
use super::{Collection, LayoutId, Memory, work};
use crate::basic::vm::RawFault;

/// Adding or removing a key costs this, beyond finding it.
const CHANGE_COST: i64 = 2;

impl Memory<'_> {
    /// The key's hash, and its index if it is there.
    #[inline(always)]
    fn search(&mut self, handle: u32, key: u64, is_text: bool) -> (u32, Option<usize>) {
        let keys = self.heap.collections.get(handle).and_then(|it| it.keys.as_deref());
        let Some(keys) = keys else { return (0, None) };
        if !is_text {
            let hash = hash_int(key);
            let (index, passed) = keys.find(hash, |other| other == key);
            self.strings.work += work(passed);
            return (hash, index);
        }
        let hash = self.strings.hash_of(key, hash_text);
        let text = self.strings.get(key);
        let mut read = text.len();
        let (index, passed) = keys.find(hash, |other| {
            read += text.len();
            other == key || self.strings.get(other) == text
        });
        self.strings.charge(read);
        self.strings.work += work(passed);
        (hash, index)
    }

    /// Any index and item that the key has, if finding that out costs nothing.
    #[inline(always)]
    pub fn glance(&self, cell: usize, key: u64, is_text: bool) -> Option<Option<(usize, u64)>> {
        let dictionary = self.heap.collection(cell)?;
        let hash = if is_text { self.strings.known_hash(key)? } else { hash_int(key) };
        match dictionary.keys.as_ref()?.first_in_bucket(hash) {
            None => Some(None),
            Some((index, first)) if first == key => {
                Some(Some((index, *dictionary.items.get(index)?)))
            }
            Some(_) => None,
        }
    }

    #[inline(always)]
    fn find(
        &mut self,
        cell: usize,
        key: u64,
        is_text: bool,
    ) -> Result<Option<(u32, usize)>, RawFault> {
        let handle = *self.heap.at(cell)? as u32;
        let (_, index) = self.search(handle, key, is_text);
        if is_text {
            self.strings.use_up(key);
        }
        Ok(index.map(|index| (handle, index)))
    }

    /// A scalar, or the address of a record.
    #[inline(always)]
    pub fn look_up(
        &mut self,
        cell: usize,
        key: u64,
        is_text: bool,
    ) -> Result<Option<u64>, RawFault> {
        let found = self.find(cell, key, is_text)?;
        Ok(found.map(|(handle, index)| self.heap.collections[handle].items[index]))
    }

    /// The index of the key's item, which is added if there is none.
    #[inline(always)]
    pub fn entry(
        &mut self,
        cell: usize,
        key: u64,
        is_text: bool,
        element: LayoutId,
    ) -> Result<usize, RawFault> {
        let handle = self.collection_at(cell, || Collection::dictionary(element, is_text))?;
        match self.search(handle, key, is_text) {
            (_, Some(index)) => {
                if is_text {
                    self.strings.use_up(key);
                }
                Ok(index)
            }
            (hash, None) => {
                let key = if is_text { self.strings.own(key)? } else { key };
                self.add_entry(handle, key, hash)
            }
        }
    }

    #[inline(never)]
    fn add_entry(&mut self, handle: u32, key: u64, hash: u32) -> Result<usize, RawFault> {
        self.strings.claim(ENTRY_BYTES)?;
        self.strings.work += CHANGE_COST;
        let element = self.heap.collections[handle].element;
        let item = if element.is_record() { self.make(element)? as u64 } else { 0 };
        let Collection { items, keys, .. } = &mut self.heap.collections[handle];
        keys.as_mut().ok_or(RawFault::Lost)?.push(key, hash);
        items.push(item);
        Ok(items.len() - 1)
    }

    /// Does nothing if the key is not there.
    pub fn remove_key(&mut self, cell: usize, key: u64, is_text: bool) -> Result<(), RawFault> {
        if let Some((handle, index)) = self.find(cell, key, is_text)? {
            self.remove_entry(handle, index);
        }
        Ok(())
    }

    pub(super) fn remove_entry(&mut self, handle: u32, index: usize) {
        let dictionary = &mut self.heap.collections[handle];
        let Some(keys) = &mut dictionary.keys else { return };
        let (key, passed) = keys.remove(index);
        let (item, element) = (dictionary.items[index], dictionary.element);
        self.strings.work += CHANGE_COST + work(passed + dictionary.cursors.len());
        self.strings.unclaim(ENTRY_BYTES);
        if keys.are_text {
            self.strings.free(key);
        }
        let indices = keys.is_mostly_removed().then(|| keys.close_up(&mut dictionary.items));
        dictionary.trim();
        for &cursor in &dictionary.cursors {
            self.heap.cursors[cursor].after_removing_key(index as u32, indices.as_deref());
        }
        self.drop_item(item, element);
        self.free_dropped();
    }
}
