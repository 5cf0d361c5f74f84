//! The registers, by name and by the numbers that opcodes give them.

use std::ops::{Index, IndexMut};

use super::Z80;

pub mod flag {
    pub const CARRY: u8 = 0x01;
    pub const SUBTRACT: u8 = 0x02;
    /// Parity after logic, and overflow after arithmetic.
    pub const PARITY: u8 = 0x04;
    pub const HALF_CARRY: u8 = 0x10;
    pub const ZERO: u8 = 0x40;
    pub const SIGN: u8 = 0x80;
    /// Bits 3 and 5, which are mostly copied from a result.
    pub const UNDOCUMENTED: u8 = 0x28;
}

/// In the order of their numbers in opcodes, where F's stands for `(HL)`. The halves of IX and IY follow.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Register {
    B,
    C,
    D,
    E,
    H,
    L,
    F,
    A,
}

/// Each is the place of its high byte.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Pair {
    BC = 0,
    DE = 2,
    HL = 4,
    IX = 8,
    IY = 10,
}

impl Index<Register> for Z80 {
    type Output = u8;

    #[inline]
    fn index(&self, register: Register) -> &u8 {
        &self.registers[register as usize]
    }
}

impl IndexMut<Register> for Z80 {
    #[inline]
    fn index_mut(&mut self, register: Register) -> &mut u8 {
        &mut self.registers[register as usize]
    }
}

impl Z80 {
    #[inline]
    pub fn pair(&self, pair: Pair) -> u16 {
        self.pair_at(pair as usize)
    }

    #[inline]
    pub fn set_pair(&mut self, pair: Pair, word: u16) {
        self.set_pair_at(pair as usize, word);
    }

    pub fn af(&self) -> u16 {
        u16::from_be_bytes([self[Register::A], self[Register::F]])
    }

    pub fn set_af(&mut self, word: u16) {
        [self[Register::A], self[Register::F]] = word.to_be_bytes();
    }

    /// One of the second set.
    pub fn alternate(&mut self, register: Register) -> &mut u8 {
        &mut self.alternates[register as usize]
    }

    #[inline]
    pub fn has(&self, flag: u8) -> bool {
        self[Register::F] & flag != 0
    }

    pub fn set_flag(&mut self, flag: u8, set: bool) {
        self[Register::F] = self[Register::F] & !flag | if set { flag } else { 0 };
    }

    #[inline]
    pub(super) fn pair_at(&self, high: usize) -> u16 {
        u16::from_be_bytes([self.registers[high], self.registers[high + 1]])
    }

    #[inline]
    pub(super) fn set_pair_at(&mut self, high: usize, word: u16) {
        [self.registers[high], self.registers[high + 1]] = word.to_be_bytes();
    }

    /// The register in the low three bits, where the pair at `HL` stands in for H and L.
    #[inline]
    pub(super) fn numbered<const HL: usize>(&mut self, bits: u8) -> &mut u8 {
        let number = usize::from(bits & 7);
        let is_half = number & 6 == Pair::HL as usize;
        &mut self.registers[if is_half { HL + (number & 1) } else { number }]
    }

    /// BC, DE, the pair at `HL` or SP, by bits 4 and 5 of an opcode.
    #[inline]
    pub(super) fn numbered_pair<const HL: usize>(&self, opcode: u8) -> u16 {
        match usize::from(opcode >> 3 & 6) {
            6 => self.sp,
            4 => self.pair_at(HL),
            high => self.pair_at(high),
        }
    }

    #[inline]
    pub(super) fn set_numbered_pair<const HL: usize>(&mut self, opcode: u8, word: u16) {
        match usize::from(opcode >> 3 & 6) {
            6 => self.sp = word,
            4 => self.set_pair_at(HL, word),
            high => self.set_pair_at(high, word),
        }
    }

    /// NZ, Z, NC, C, PO, PE, P or M, by bits 3 to 5 of an opcode.
    #[inline]
    pub(super) fn meets(&self, opcode: u8) -> bool {
        const TESTED: [u8; 4] = [flag::ZERO, flag::CARRY, flag::PARITY, flag::SIGN];
        self.has(TESTED[usize::from(opcode >> 4 & 3)]) == (opcode & 8 != 0)
    }
}
