//! Where arrays and records live: one run of words, which routines use like a stack.
//!
//! A record is known by its address, and an array by an [`Array`].

use std::sync::Arc;

use super::raw_fault::{MEMORY_LIMIT, RawFault};
use super::strings::Strings;
use crate::basic::ir::{Record, Scalar, Type};

/// Clearing or copying this many words costs one unit of the budget.
const WORDS_PER_UNIT: usize = 16;

/// An array as a variable holds it. Indexing with the wrong number of subscripts, or before its
/// `DIM`, meets a length of 0, so neither needs a check of its own.
///
/// | rank | first word, low and high | second word, low and high |
/// |---|---|---|
/// | 1 | address, length | 0, 0 |
/// | 2 | address, 0 | rows, columns |
/// | more | address, 0 | 0, the address of the rank and then the lengths |
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Array(pub [u64; 2]);

#[inline(always)]
pub fn halves(word: u64) -> (u32, u32) {
    (word as u32, (word >> 32) as u32)
}

impl Array {
    pub fn address(self) -> usize {
        halves(self.0[0]).0 as usize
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

#[derive(Clone, Debug, Default)]
pub struct Heap {
    pub words: Vec<u64>,
    /// Global arrays reach up to here. A timer's handler can `DIM` one above a routine's locals.
    pub floor: usize,
}

impl Heap {
    #[inline(always)]
    pub fn at(&mut self, address: usize) -> Result<&mut u64, RawFault> {
        self.words.get_mut(address).ok_or(RawFault::Lost)
    }

    /// Describes an array at address 0, keeping its lengths here if they do not fit the words.
    pub fn describe(&mut self, lengths: &[u32]) -> Array {
        match *lengths {
            [length] => Array([u64::from(length) << 32, 0]),
            [rows, columns] => Array([0, u64::from(columns) << 32 | u64::from(rows)]),
            _ => {
                self.words.push(lengths.len() as u64);
                let list = self.words.len() as u64;
                self.words.extend(lengths.iter().copied().map(u64::from));
                Array([0, list << 32])
            }
        }
    }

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

    /// Adds zeroed words and gives their address.
    pub fn allocate(&mut self, count: usize, strings: &mut Strings) -> Result<usize, RawFault> {
        let address = self.words.len();
        let bytes = address.saturating_add(count).saturating_mul(size_of::<u64>());
        if bytes > MEMORY_LIMIT.saturating_sub(strings.used) {
            return Err(RawFault::MemoryFull);
        }
        self.words.resize(address + count, 0);
        strings.room = MEMORY_LIMIT - bytes;
        Ok(address)
    }

    /// Gives back everything from `mark` up, but for global arrays.
    pub fn release(&mut self, mark: usize, strings: &mut Strings) {
        self.words.truncate(mark.max(self.floor));
        strings.room = self.room();
    }

    pub fn room(&self) -> usize {
        MEMORY_LIMIT.saturating_sub(self.words.len() * size_of::<u64>())
    }

    /// Frees the strings of `count` values and zeroes them; gives the work.
    pub fn erase(
        &mut self,
        address: usize,
        count: usize,
        of: &Layout,
        strings: &mut Strings,
    ) -> i64 {
        let words = &mut self.words[address..][..count * of.size];
        let mut texts = 0;
        of.each_text(0, count, |at| {
            texts += 1;
            strings.free(words[at]);
        });
        words.fill(0);
        work(words.len()) + texts
    }

    /// Copies a record over another of its type; gives the work.
    pub fn copy(
        &mut self,
        to: usize,
        from: usize,
        of: &Layout,
        strings: &mut Strings,
    ) -> Result<i64, RawFault> {
        let mut outcome = Ok(work(of.size));
        if to != from {
            of.each_text(to, 1, |at| strings.free(self.words[at]));
            self.words.copy_within(from..from + of.size, to);
            of.each_text(to, 1, |at| {
                let copy = outcome.and_then(|_| strings.own(self.words[at]));
                self.words[at] = copy.unwrap_or(0);
                outcome = copy.and(outcome).map(|work| work + 1);
            });
        }
        outcome
    }
}

pub fn work(words: usize) -> i64 {
    (words / WORDS_PER_UNIT) as i64
}

/// The size of a scalar or a record, and where its strings are.
#[derive(Clone, Debug)]
pub struct Layout {
    pub size: usize,
    texts: Texts,
}

#[derive(Clone, Debug)]
enum Texts {
    Whole,
    /// The offset, the count and the layout of each field that has any.
    Fields(Vec<(usize, usize, Arc<Layout>)>),
}

/// The layouts of a program's types.
#[derive(Clone, Debug, Default)]
pub struct Layouts(Vec<Arc<Layout>>);

impl Layouts {
    /// A record may hold only records that come before it.
    pub fn new(records: &[Record]) -> Self {
        let number = Layout { size: 1, texts: Texts::Fields(vec![]) };
        let mut layouts = Self(vec![number.into(), Layout { size: 1, texts: Texts::Whole }.into()]);
        for record in records {
            let fields = record.fields.iter().filter_map(|field| {
                let layout = &layouts.0[Self::number_of(&field.ty)];
                let count = field.lengths.iter().product::<u32>() as usize;
                layout.has_text().then(|| (field.offset as usize, count, layout.clone()))
            });
            let texts = Texts::Fields(fields.collect());
            layouts.0.push(Layout { size: record.size as usize, texts }.into());
        }
        layouts
    }

    /// For an array, the number of its element's layout.
    pub fn number_of(ty: &Type) -> usize {
        match ty {
            Type::Scalar(Scalar::Int | Scalar::Real) => 0,
            Type::Scalar(Scalar::Text) => 1,
            Type::Record(record) => 2 + record,
            Type::Array { element, .. } => Self::number_of(element),
        }
    }

    pub fn get(&self, number: usize) -> &Layout {
        &self.0[number]
    }

    pub fn of(&self, ty: &Type) -> &Layout {
        self.get(Self::number_of(ty))
    }
}

impl Layout {
    pub fn has_text(&self) -> bool {
        !matches!(&self.texts, Texts::Fields(fields) if fields.is_empty())
    }

    #[inline(always)]
    fn each_text(&self, address: usize, count: usize, mut visit: impl FnMut(usize)) {
        let Texts::Fields(fields) = &self.texts else {
            return (address..address + count).for_each(visit);
        };
        if fields.is_empty() {
            return;
        }
        for record in (0..count).map(|n| address + n * self.size) {
            for (offset, count, layout) in fields {
                match (count, &layout.texts) {
                    (1, Texts::Whole) => visit(record + offset),
                    _ => layout.each_text_within(record + offset, *count, &mut visit),
                }
            }
        }
    }

    /// Ends the inlining, which could not recurse.
    fn each_text_within(&self, address: usize, count: usize, visit: &mut dyn FnMut(usize)) {
        self.each_text(address, count, visit);
    }
}
