//! Sorting and shuffling. A list's records stay where they are, so references follow them.

use rand::rngs::Xoshiro256PlusPlus;
use rand::{Rng, SeedableRng};

use super::{LayoutId, Memory, Sequence, work};
use crate::basic::ir::Scalar;

/// Sorting costs a unit for each this many comparisons of numbers, and for each one of strings.
const COMPARISONS_PER_UNIT: u64 = 2;

/// What elements are sorted by: themselves, or the field at this offset.
#[derive(Clone, Copy)]
pub struct SortKey {
    pub offset: usize,
    pub scalar: Scalar,
}

impl Memory<'_> {
    /// Ascending and stable. The cost is fixed by the keys, and not by the way of sorting.
    pub fn sort(&mut self, sequence: Sequence, element: LayoutId, by: SortKey) {
        let (count, size) = (self.heap.length_of(sequence), self.layouts.record_size(element));
        let key = |index: usize| match (self.heap.element(sequence, index, size), size) {
            (record, Some(_)) => self.heap.words[record as usize + by.offset],
            (scalar, None) => scalar,
        };
        let rounds = u64::from(count.next_power_of_two().ilog2());
        let comparisons = count as u64 * rounds;
        let order = if by.scalar == Scalar::Text {
            let keys: Vec<_> = (0..count).map(|index| self.strings.get(key(index))).collect();
            let bytes = keys.iter().map(|key| key.len()).sum::<usize>();
            let order = sorted(keys.into_iter());
            self.strings.work += comparisons as i64;
            (0..rounds).for_each(|_| self.strings.charge(bytes));
            order
        } else {
            let order = sorted((0..count).map(|index| rank(key(index), by.scalar)));
            self.strings.work += (comparisons / COMPARISONS_PER_UNIT) as i64;
            order
        };
        self.rearrange(sequence, element, &order);
    }

    pub fn shuffle(&mut self, sequence: Sequence, element: LayoutId, seed: u64) {
        let mut random = Xoshiro256PlusPlus::seed_from_u64(seed);
        let mut order: Vec<u32> = (0..self.heap.length_of(sequence) as u32).collect();
        for last in (1..order.len()).rev() {
            // The high half of a product, whose bias is far too small to be seen.
            let other = (u128::from(random.next_u64()) * (last as u128 + 1)) >> 64;
            order.swap(last, other as usize);
        }
        self.strings.work += order.len() as i64;
        self.rearrange(sequence, element, &order);
    }

    /// `order` has the old index of each element.
    fn rearrange(&mut self, sequence: Sequence, element: LayoutId, order: &[u32]) {
        match sequence {
            Sequence::Array { address, length } => {
                let size = self.layouts.get(element).size;
                permute(&mut self.heap.words[address..][..length * size], size, order);
                self.strings.work += work(length * size);
            }
            Sequence::Collection { cell } => {
                let Some(list) = self.heap.collections.get_mut(self.heap.words[cell] as u32) else {
                    return;
                };
                list.close_gap();
                permute(&mut list.items, 1, order);
                self.strings.work += work(order.len() + list.cursors.len());
                if !list.cursors.is_empty() {
                    let mut indices = vec![0; order.len()];
                    (0..).zip(order).for_each(|(new, &old)| indices[old as usize] = new);
                    for &cursor in &list.cursors {
                        self.heap.cursors[cursor].after_rearranging(&indices);
                    }
                }
            }
        }
    }
}

fn sorted<K: Ord>(keys: impl Iterator<Item = K>) -> Vec<u32> {
    let mut numbered: Vec<(K, u32)> = keys.zip(0..).collect();
    numbered.sort_by(|a, b| a.0.cmp(&b.0));
    numbered.into_iter().map(|(_, index)| index).collect()
}

/// An integer that is ordered as the number is.
fn rank(word: u64, scalar: Scalar) -> i64 {
    match word as i64 {
        negative @ ..0 if scalar == Scalar::Real => -(negative & i64::MAX),
        rank => rank,
    }
}

fn permute(words: &mut [u64], size: usize, order: &[u32]) {
    let old = words.to_vec();
    for (value, &index) in words.chunks_exact_mut(size).zip(order) {
        match value {
            [word] => *word = old[index as usize],
            _ => value.copy_from_slice(&old[index as usize * size..][..size]),
        }
    }
}
