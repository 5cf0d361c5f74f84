//! The items of a list or a dictionary: scalars, or the addresses of records.
//!
//! A list has a gap where it was last changed, so that a run of changes along it moves each item
//! once. A dictionary has no gap: its items stand beside its [`Keys`].

use super::keys::Keys;
use super::{LayoutId, WORD_BYTES};
use crate::basic::vm::RawFault;

/// What a list or a dictionary that has had an element is counted as taking beyond them.
const OVERHEAD: usize = 80;
/// The same for each key of a dictionary, with its item.
pub const ENTRY_BYTES: usize = 32;

/// Spare room for this many items is never worth giving back.
const SLACK: usize = 16;

#[derive(Clone, Default)]
pub struct Collection {
    pub(super) items: Vec<u64>,
    gap_start: u32,
    gap: u32,
    pub element: LayoutId,
    pub keys: Option<Box<Keys>>,
    /// The `FOR EACH` loops that are walking it.
    pub(super) cursors: Vec<u32>,
}

impl Collection {
    pub(super) fn list(element: LayoutId) -> Self {
        Self { element, ..Self::default() }
    }

    pub(super) fn dictionary(element: LayoutId, has_text_keys: bool) -> Self {
        Self { keys: Some(Keys::new(has_text_keys).into()), ..Self::list(element) }
    }

    /// The same words, which own nothing yet.
    pub(super) fn likeness(&self) -> Self {
        Self { cursors: vec![], ..self.clone() }
    }

    /// Leaves it empty, with its cursors.
    pub(super) fn take_contents(&mut self) -> Self {
        let keys = self.keys.as_ref().map(|keys| Keys::new(keys.are_text).into());
        let cursors = std::mem::take(&mut self.cursors);
        std::mem::replace(self, Self { keys, cursors, ..Self::list(self.element) })
    }

    #[inline(always)]
    pub fn count(&self) -> usize {
        self.keys.as_ref().map_or(self.items.len() - self.gap as usize, |keys| keys.count())
    }

    /// What it counts for against the memory limit, apart from its records and strings.
    pub(super) fn bytes(&self) -> usize {
        OVERHEAD + self.count() * if self.keys.is_some() { ENTRY_BYTES } else { WORD_BYTES }
    }

    /// Each item, with its key if that is a string.
    pub(super) fn contents_mut(&mut self) -> impl Iterator<Item = (Option<&mut u64>, &mut u64)> {
        self.close_gap();
        let mut keys = self.keys.as_deref_mut().map(|keys| (keys.are_text, keys.each_mut()));
        self.items.iter_mut().filter_map(move |item| match &mut keys {
            None => Some((None, item)),
            Some((are_text, keys)) => keys.next()?.map(|key| (are_text.then_some(key), item)),
        })
    }

    #[inline(always)]
    fn position(&self, index: u64) -> Option<usize> {
        let gap = if index < self.gap_start.into() { 0 } else { self.gap };
        usize::try_from(index.checked_add(gap.into())?).ok()
    }

    #[inline(always)]
    pub fn get(&self, index: usize) -> Option<u64> {
        self.items.get(self.position(index as u64)?).copied()
    }

    #[inline(always)]
    pub fn item(&mut self, index: i64) -> Result<&mut u64, RawFault> {
        match self.position(index as u64) {
            Some(position) if position < self.items.len() => Ok(&mut self.items[position]),
            _ => Err(RawFault::ListIndex { index, count: self.items.len() as u32 - self.gap }),
        }
    }

    /// Gives how many items it moved.
    pub(super) fn insert(&mut self, index: usize, item: u64) -> usize {
        let count = self.count();
        if index == count {
            self.items.push(item);
            return 0;
        }
        let mut moved = self.move_gap(index);
        if self.gap == 0 {
            let gap = 1 + count / 4;
            self.items.splice(index..index, std::iter::repeat_n(0, gap));
            (self.gap, moved) = (gap as u32, count - index);
        }
        self.items[index] = item;
        self.gap_start += 1;
        self.gap -= 1;
        moved
    }

    /// Gives the item, and how many others it moved.
    #[inline]
    pub(super) fn remove(&mut self, index: usize) -> (u64, usize) {
        let is_last = index + 1 == self.count() && index >= self.gap_start as usize;
        let (item, mut moved) = match self.items.pop_if(|_| is_last) {
            Some(last) => (last, 0),
            None => {
                let moved = self.move_gap(index);
                self.gap += 1;
                (self.items[index + self.gap as usize - 1], moved)
            }
        };
        if self.gap as usize > self.count() + SLACK {
            moved += self.close_gap();
        }
        self.trim();
        (item, moved)
    }

    #[inline]
    pub(super) fn trim(&mut self) {
        if self.items.capacity() > 4 * self.items.len() + SLACK {
            self.items.shrink_to(2 * self.items.len());
        }
    }

    #[inline]
    fn move_gap(&mut self, to: usize) -> usize {
        let (from, gap) = (self.gap_start as usize, self.gap as usize);
        self.gap_start = to as u32;
        match () {
            () if gap == 0 || to == from => return 0,
            () if to < from => self.items.copy_within(to..from, to + gap),
            () => self.items.copy_within(from + gap..to + gap, from),
        }
        to.abs_diff(from)
    }

    pub(super) fn close_gap(&mut self) -> usize {
        let count = self.items.len() - self.gap as usize;
        let moved = self.move_gap(count);
        self.items.truncate(count);
        (self.gap_start, self.gap) = (0, 0);
        moved
    }
}
