//! Instructions and their operands.
//!
//! An operand is a 16-bit index into one of two windows of 65,536 words, so it needs no bounds
//! check: the running routine's frame, or the statics, which are the globals and constants. A short
//! operation is compiled once for every mix of the two, so that the choice costs nothing.

use std::cell::Cell;

use super::dispatch::{Entry, Flow, Kind};
use super::pc::Jump;

/// One more than an operand can name, for the second word of an array.
pub const WINDOW_WORDS: usize = (1 << 16) + 1;

pub type Window = [Cell<u64>; WINDOW_WORDS];

#[derive(Clone, Copy)]
pub struct Instruction {
    pub(super) entry: Entry,
    pub(super) slots: [u16; 4],
    pub(super) numbers: [i32; 2],
    pub jump: Jump,
}

/// Where an operand is.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Operand {
    Frame(u16),
    Static(u16),
}

impl Operand {
    /// The word after this one: an array takes two.
    pub fn next(self) -> Self {
        match self {
            Self::Frame(index) => Self::Frame(index.wrapping_add(1)),
            Self::Static(index) => Self::Static(index.wrapping_add(1)),
        }
    }
}

/// Where an instruction's operands are: a bit for each that is a static, and above those, a bit for
/// each that is forwarded.
#[derive(Clone, Copy)]
pub struct Mix(pub u8);

impl Mix {
    /// The bits that make no difference to `op` are left out, so that no handler is compiled twice.
    #[cfg(forwarding)]
    pub const fn forwarding(op: Op, statics: u8, forwarded: u8) -> Self {
        Self(statics & (op.entries.len() as u8 - 1) & !forwarded | forwarded << 4)
    }

    #[inline(always)]
    pub fn is_static(self, operand: usize) -> bool {
        self.0 >> operand & 1 == 1
    }

    #[inline(always)]
    pub fn is_forwarded(self, operand: usize) -> bool {
        self.0 >> 4 >> operand & 1 == 1
    }

    /// The same, with every operand read from its slot.
    #[inline(always)]
    pub fn unforwarded(self) -> Self {
        Self(self.0 & 15)
    }
}

/// An operation: its entries, by the set of operands that are statics.
#[derive(Clone, Copy)]
pub struct Op {
    pub(super) name: &'static str,
    pub kind: Kind,
    pub(super) entries: &'static [Entry],
}

impl PartialEq for Op {
    fn eq(&self, other: &Self) -> bool {
        self.name == other.name
    }
}

impl Op {
    #[cfg(target_family = "wasm")]
    pub(super) const fn has_mix(self, statics: usize) -> bool {
        statics < self.entries.len()
    }

    pub fn with(self, operands: &[Operand], numbers: [i32; 2]) -> Instruction {
        debug_assert_eq!(self.entries.len(), 1 << operands.len());
        let mut slots = [0; 4];
        let mut statics = 0;
        for (n, &operand) in operands.iter().enumerate() {
            let (Operand::Frame(index) | Operand::Static(index)) = operand;
            slots[n] = index;
            statics |= usize::from(matches!(operand, Operand::Static(_))) << n;
        }
        Instruction { entry: self.entries[statics], slots, numbers, jump: Jump::default() }
    }
}

/// An operand, ready to be read or written.
#[derive(Clone, Copy)]
pub struct Slot<'a> {
    pub window: &'a Window,
    pub index: usize,
    /// Its value, if that is still in a register.
    pub forwarded: Option<f64>,
}

impl<'a> Slot<'a> {
    #[inline(always)]
    pub fn word(self) -> u64 {
        self.window[self.index].get()
    }

    #[inline(always)]
    pub fn int(self) -> i64 {
        self.word() as i64
    }

    #[inline(always)]
    pub fn real(self) -> f64 {
        match self.forwarded {
            Some(value) => value,
            None => f64::from_bits(self.word()),
        }
    }

    #[inline(always)]
    pub fn set(self, word: u64) -> Flow {
        self.window[self.index].set(word);
        Flow::Next
    }

    #[inline(always)]
    pub fn set_int(self, value: i64) -> Flow {
        self.set(value as u64)
    }

    #[inline(always)]
    pub fn set_real(self, value: f64) -> Flow {
        self.set(value.to_bits())
    }

    #[inline(always)]
    pub fn next(self) -> Self {
        Self { index: self.index + 1, ..self }
    }

    /// This word and all that follow it.
    #[inline(always)]
    pub fn onward(self) -> &'a [Cell<u64>] {
        &self.window[self.index..]
    }
}
