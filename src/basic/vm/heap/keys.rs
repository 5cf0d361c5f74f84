//! A dictionary's keys in the order of adding, and the hash table that finds them.
//!
//! The table is our own so that a search can say how far it went. A program pays for that, so keys
//! that are chosen to collide cannot stall a frame.

const NONE: u32 = u32::MAX;
const REMOVED: u32 = u32::MAX - 1;

#[derive(Clone, Copy)]
struct Entry {
    key: u64,
    hash: u32,
    /// The next entry in its bucket, or [`REMOVED`].
    next: u32,
}

#[derive(Clone)]
pub struct Keys {
    pub are_text: bool,
    entries: Vec<Entry>,
    buckets: Vec<u32>,
    removed: usize,
    /// Every entry before this one has been removed.
    first: usize,
}

const GOLDEN_RATIO: u64 = 0x9E37_79B9_7F4A_7C15;

/// Its high bits spread evenly spaced keys better than chance would.
#[inline(always)]
pub fn hash_int(key: u64) -> u32 {
    (key.wrapping_mul(GOLDEN_RATIO) >> 32) as u32
}

#[inline(always)]
pub fn hash_text(text: &[u8]) -> u32 {
    let mix = |hash: u64, word: u64| (hash ^ word).wrapping_mul(GOLDEN_RATIO).rotate_left(32);
    let half = |bytes: &[u8; 4]| u64::from(u32::from_le_bytes(*bytes));
    // Reads that overlap spare a loop over the odd bytes, whose end is hard to predict.
    let (mut hash, mut rest) = (text.len() as u64, text);
    while let Some((word, after)) = rest.split_first_chunk().filter(|_| rest.len() > 8) {
        (hash, rest) = (mix(hash, u64::from_le_bytes(*word)), after);
    }
    let last = match (rest.first_chunk(), rest.last_chunk()) {
        (Some(low), Some(high)) => half(low) | half(high) << 32,
        _ => rest.iter().fold(0, |word, &byte| word << 8 | u64::from(byte)),
    };
    hash_int(mix(hash.rotate_right(8), last))
}

/// While a table fits the cache it is kept sparse, for each key that is passed is a missed branch.
fn buckets_for(entries: usize) -> usize {
    const CHEAP: usize = 16_384;
    (2 * entries).max((4 * entries).min(CHEAP))
}

impl Keys {
    pub(super) fn new(are_text: bool) -> Self {
        Self { are_text, entries: vec![], buckets: vec![NONE; 4], removed: 0, first: 0 }
    }

    #[inline(always)]
    pub(super) fn count(&self) -> usize {
        self.entries.len() - self.removed
    }

    #[inline(always)]
    fn bucket(&self, hash: u32) -> usize {
        ((u64::from(hash) * self.buckets.len() as u64) >> 32) as usize
    }

    /// The index of the key that `is_it` picks, and how many others were passed.
    #[inline(always)]
    pub(super) fn find(
        &self,
        hash: u32,
        mut is_it: impl FnMut(u64) -> bool,
    ) -> (Option<usize>, usize) {
        let (mut index, mut passed) = (self.buckets[self.bucket(hash)] as usize, 0);
        while let Some(entry) = self.entries.get(index) {
            if entry.hash == hash && is_it(entry.key) {
                return (Some(index), passed);
            }
            (index, passed) = (entry.next as usize, passed + 1);
        }
        (None, passed)
    }

    /// The key that a search would meet first, with its index.
    #[inline(always)]
    pub(super) fn first_in_bucket(&self, hash: u32) -> Option<(usize, u64)> {
        let index = *self.buckets.get(self.bucket(hash))? as usize;
        Some((index, self.entries.get(index)?.key))
    }

    pub(super) fn push(&mut self, key: u64, hash: u32) {
        let bucket = self.bucket(hash);
        let next = std::mem::replace(&mut self.buckets[bucket], self.entries.len() as u32);
        self.entries.push(Entry { key, hash, next });
        if buckets_for(self.entries.len()) > self.buckets.len() {
            self.link_all();
        }
    }

    /// Gives the key, and how many others were passed. The indices of the rest stay as they are.
    pub(super) fn remove(&mut self, index: usize) -> (u64, usize) {
        let Entry { key, hash, next } = self.entries[index];
        let (bucket, mut passed) = (self.bucket(hash), 0);
        let mut link = &mut self.buckets[bucket];
        while *link as usize != index {
            let before = *link as usize;
            link = &mut self.entries[before].next;
            passed += 1;
        }
        *link = next;
        self.entries[index].next = REMOVED;
        self.removed += 1;
        if index == self.first {
            self.first = self.at_or_after(index).map_or(self.entries.len(), |(first, _)| first);
        }
        (key, passed)
    }

    /// The first key from this index on, with its own index.
    #[inline]
    pub fn at_or_after(&self, index: usize) -> Option<(usize, u64)> {
        let start = index.max(self.first);
        let mut rest = (start..).zip(self.entries.get(start..)?);
        rest.find(|(_, entry)| entry.next != REMOVED).map(|(index, entry)| (index, entry.key))
    }

    /// One for each index; `None` where the key has been removed.
    pub(super) fn each_mut(&mut self) -> impl Iterator<Item = Option<&mut u64>> {
        self.entries.iter_mut().map(|entry| (entry.next != REMOVED).then_some(&mut entry.key))
    }

    pub(super) fn is_mostly_removed(&self) -> bool {
        self.removed > self.count() + 8
    }

    /// Forgets the removed keys and their items. Gives the new index for each old one, and for the end.
    pub(super) fn close_up(&mut self, items: &mut Vec<u64>) -> Vec<u32> {
        let (mut indices, mut kept) = (Vec::with_capacity(items.len() + 1), 0);
        for index in 0..items.len() {
            indices.push(kept as u32);
            if self.entries[index].next != REMOVED {
                (self.entries[kept], items[kept]) = (self.entries[index], items[index]);
                kept += 1;
            }
        }
        indices.push(kept as u32);
        items.truncate(kept);
        self.entries.truncate(kept);
        self.entries.shrink_to(2 * kept);
        (self.removed, self.first) = (0, 0);
        self.link_all();
        indices
    }

    fn link_all(&mut self) {
        self.buckets = vec![NONE; (buckets_for(self.entries.len()) + 4).next_power_of_two()];
        for index in 0..self.entries.len() {
            let Entry { hash, next, .. } = self.entries[index];
            if next != REMOVED {
                let bucket = self.bucket(hash);
                self.entries[index].next =
                    std::mem::replace(&mut self.buckets[bucket], index as u32);
            }
        }
    }
}
