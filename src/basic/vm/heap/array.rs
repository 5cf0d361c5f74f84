//! Arrays as variables hold them.

use super::Heap;
use crate::basic::vm::RawFault;

/// Two words that describe an array. Indexing with the wrong number of subscripts, or before its
/// `DIM`, meets a length of 0, so neither needs a check of its own.
///
/// | rank | first word, low and high | second word, low and high |
/// |---|---|---|
/// | 1 | address, length | 0, 0 |
/// | 2 | address, 0 | rows, columns |
/// | more | address, 0 | 0, the address of the lengths, which follow the rank |
/// | a list or a dictionary | its cell, which is never at 0, and 0 | 0, 0 |
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Array(pub [u64; 2]);

/// What an [`Array`] describes, for the operations that take either.
#[derive(Clone, Copy)]
pub enum Sequence {
    Array { address: usize, length: usize },
    Collection { cell: usize },
}

#[inline(always)]
pub fn halves(word: u64) -> (u32, u32) {
    (word as u32, (word >> 32) as u32)
}

impl Array {
    /// Describes an array at address 0. One of more than two dimensions has its lengths at `listed`.
    pub fn shaped(lengths: &[u32], listed: usize) -> Self {
        match *lengths {
            [length] => Self([u64::from(length) << 32, 0]),
            [rows, columns] => Self([0, u64::from(columns) << 32 | u64::from(rows)]),
            _ => Self([0, (listed as u64 + 1) << 32]),
        }
    }

    /// The words that must be at `listed`.
    pub fn listed_words(lengths: &[u32]) -> impl Iterator<Item = u64> {
        let words =
            std::iter::once(lengths.len() as u64).chain(lengths.iter().map(|&it| it.into()));
        words.filter(|_| lengths.len() > 2)
    }

    pub fn address(self) -> usize {
        halves(self.0[0]).0 as usize
    }

    #[inline(always)]
    pub fn cell(self) -> Option<usize> {
        match (halves(self.0[0]), self.0[1]) {
            ((cell @ 1.., 0), 0) => Some(cell as usize),
            _ => None,
        }
    }
}

/// The offset of `index` in a dimension; `dimension` counts from 1, or is 0 for the only one.
#[inline(always)]
pub fn within(index: i64, length: u32, dimension: u8) -> Result<usize, RawFault> {
    if (index as u64) < u64::from(length) {
        return Ok(index as usize);
    }
    Err(RawFault::Subscript { dimension, index, length })
}

impl Heap {
    /// Empty for an array whose `DIM` has not run.
    pub fn lengths(&self, Array([first, second]): Array) -> impl Iterator<Item = u32> + Clone {
        let (rows, columns) = halves(second);
        let (held, listed) = match (halves(first).1, rows, columns as usize) {
            (0, 0, 0) => ([0, 0], &[][..]),
            (0, 0, list) => ([0, 0], &self.words[list..][..self.words[list - 1] as usize]),
            (0, ..) => ([rows, columns], &[][..]),
            (length, ..) => ([length, 0], &[][..]),
        };
        let held = held.into_iter().filter(|&length| length != 0);
        held.chain(listed.iter().map(|&length| length as u32))
    }

    pub fn element_count(&self, array: Array) -> usize {
        self.lengths(array).map(|length| length as usize).reduce(|a, b| a * b).unwrap_or(0)
    }

    pub fn sequence(&self, array: Array) -> Sequence {
        match array.cell() {
            Some(cell) => Sequence::Collection { cell },
            None => Sequence::Array { address: array.address(), length: self.element_count(array) },
        }
    }

    pub fn length_of(&self, sequence: Sequence) -> usize {
        match sequence {
            Sequence::Array { length, .. } => length,
            Sequence::Collection { cell } => self.count(cell),
        }
    }

    /// An element that is there: a scalar, or the address of a record, which has this size.
    #[inline]
    pub fn element(&self, sequence: Sequence, index: usize, record_size: Option<usize>) -> u64 {
        match (sequence, record_size) {
            (Sequence::Array { address, .. }, Some(size)) => (address + index * size) as u64,
            (Sequence::Array { address, .. }, None) => self.words[address + index],
            (Sequence::Collection { cell }, _) => {
                self.collection(cell).and_then(|list| list.get(index)).unwrap_or(0)
            }
        }
    }
}
