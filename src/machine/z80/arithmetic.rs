//! Arithmetic, logic and shifts, and the flags that they leave.

use super::Register::{A, F};
use super::flag::{CARRY, HALF_CARRY, PARITY, SIGN, SUBTRACT, UNDOCUMENTED, ZERO};
use super::{Pair, Z80};

/// The flags that rotating A and adding pairs leave alone.
const KEPT: u8 = SIGN | ZERO | PARITY;

#[inline]
pub fn flag_if(condition: bool, flag: u8) -> u8 {
    if condition { flag } else { 0 }
}

#[inline]
pub fn sign_and_zero(result: u8) -> u8 {
    result & (SIGN | UNDOCUMENTED) | flag_if(result == 0, ZERO)
}

#[inline]
pub fn logic_flags(result: u8) -> u8 {
    static FLAGS: [u8; 256] = {
        let mut flags = [ZERO | PARITY; 256];
        let mut result = 1_usize;
        while result < 256 {
            let parity = if result.count_ones().is_multiple_of(2) { PARITY } else { 0 };
            flags[result] = result as u8 & (SIGN | UNDOCUMENTED) | parity;
            result += 1;
        }
        flags
    };
    FLAGS[usize::from(result)]
}

/// For a sum or a difference of two bytes that has been worked out in more bits.
#[inline]
fn carry_flags(left: u8, right: u8, result: u16) -> u8 {
    let carries = u16::from(left ^ right) ^ result;
    let overflow = (carries >> 5 ^ carries >> 6) as u8 & PARITY;
    sign_and_zero(result as u8)
        | carries as u8 & HALF_CARRY
        | overflow
        | (result >> 8) as u8 & CARRY
}

impl Z80 {
    #[inline]
    fn carry(&self) -> u8 {
        self[F] & CARRY
    }

    #[inline]
    fn sum(&mut self, left: u8, right: u8, carry: u8) -> u8 {
        let result = u16::from(left) + u16::from(right) + u16::from(carry);
        self[F] = carry_flags(left, right, result);
        result as u8
    }

    #[inline]
    pub(super) fn difference(&mut self, left: u8, right: u8, borrow: u8) -> u8 {
        let result = u16::from(left).wrapping_sub(u16::from(right) + u16::from(borrow));
        self[F] = carry_flags(left, right, result) | SUBTRACT;
        result as u8
    }

    /// `ADD`, `ADC`, `SUB`, `SBC`, `AND`, `XOR`, `OR` or `CP`, by bits 3 to 5 of an opcode.
    #[inline]
    pub(super) fn accumulate(&mut self, opcode: u8, operand: u8) {
        let a = self[A];
        match opcode >> 3 & 7 {
            0 => self[A] = self.sum(a, operand, 0),
            1 => self[A] = self.sum(a, operand, self.carry()),
            2 => self[A] = self.difference(a, operand, 0),
            3 => self[A] = self.difference(a, operand, self.carry()),
            4 => (self[A], self[F]) = (a & operand, logic_flags(a & operand) | HALF_CARRY),
            5 => (self[A], self[F]) = (a ^ operand, logic_flags(a ^ operand)),
            6 => (self[A], self[F]) = (a | operand, logic_flags(a | operand)),
            _ => {
                self.difference(a, operand, 0);
                self[F] = self[F] & !UNDOCUMENTED | operand & UNDOCUMENTED;
            }
        }
    }

    #[inline]
    pub(super) fn increment(&mut self, byte: u8) -> u8 {
        self[F] = carry_flags(byte, 1, u16::from(byte) + 1) & !CARRY | self.carry();
        byte.wrapping_add(1)
    }

    #[inline]
    pub(super) fn decrement(&mut self, byte: u8) -> u8 {
        let flags = carry_flags(byte, 1, u16::from(byte).wrapping_sub(1));
        self[F] = flags & !CARRY | SUBTRACT | self.carry();
        byte.wrapping_sub(1)
    }

    #[inline]
    pub(super) fn add_words(&mut self, left: u16, right: u16) -> u16 {
        let (result, carry) = left.overflowing_add(right);
        let half_carry = ((left ^ right ^ result) >> 8) as u8 & HALF_CARRY;
        self[F] =
            self[F] & KEPT | (result >> 8) as u8 & UNDOCUMENTED | half_carry | u8::from(carry);
        self.memptr = left.wrapping_add(1);
        self.clock += 2;
        result
    }

    pub(super) fn add_to_hl_with_carry(&mut self, operand: u16) {
        self.combine_with_hl(operand, Self::sum);
    }

    pub(super) fn subtract_from_hl_with_carry(&mut self, operand: u16) {
        self.combine_with_hl(operand, Self::difference);
    }

    #[inline]
    fn combine_with_hl(&mut self, operand: u16, combine: impl Fn(&mut Self, u8, u8, u8) -> u8) {
        let hl = self.pair(Pair::HL);
        let low = combine(self, hl as u8, operand as u8, self.carry());
        let high = combine(self, (hl >> 8) as u8, (operand >> 8) as u8, self.carry());
        self[F] &= !flag_if(low != 0, ZERO);
        self.set_pair(Pair::HL, u16::from_le_bytes([low, high]));
        self.memptr = hl.wrapping_add(1);
        self.clock += 2;
    }

    /// `RLC`, `RRC`, `RL`, `RR`, `SLA`, `SRA`, `SLL` or `SRL`, by bits 3 to 5 of an opcode.
    #[inline]
    pub(super) fn shift(&mut self, opcode: u8, byte: u8) -> u8 {
        let result = match opcode >> 3 & 7 {
            0 => byte.rotate_left(1),
            1 => byte.rotate_right(1),
            2 => byte << 1 | self.carry(),
            3 => byte >> 1 | self.carry() << 7,
            4 => byte << 1,
            5 => byte >> 1 | byte & SIGN,
            6 => byte << 1 | 1,
            _ => byte >> 1,
        };
        self[F] = logic_flags(result) | if opcode & 8 == 0 { byte >> 7 } else { byte & 1 };
        result
    }

    #[inline]
    pub(super) fn rotate_a(&mut self, opcode: u8) {
        let kept = self[F] & KEPT;
        self[A] = self.shift(opcode, self[A]);
        self[F] = self[F] & !KEPT | kept;
    }

    /// `BIT`. The undocumented flags come from `leak`.
    #[inline]
    pub(super) fn test_bit(&mut self, mask: u8, byte: u8, leak: u8) {
        self[F] = logic_flags(byte & mask) & KEPT | leak & UNDOCUMENTED | HALF_CARRY | self.carry();
    }

    pub(super) fn adjust_decimal(&mut self) {
        let a = self[A];
        let carry = self.has(CARRY) || a > 0x99;
        let change = flag_if(self.has(HALF_CARRY) || a & 0x0F > 9, 0x06) | flag_if(carry, 0x60);
        self[A] = if self.has(SUBTRACT) { a.wrapping_sub(change) } else { a.wrapping_add(change) };
        let half_carry = (a ^ self[A]) & HALF_CARRY;
        self[F] = logic_flags(self[A]) | self[F] & SUBTRACT | half_carry | u8::from(carry);
    }

    pub(super) fn complement(&mut self) {
        self[A] = !self[A];
        self.replace_minor_flags(HALF_CARRY | SUBTRACT | self.carry());
    }

    /// What `SCF`, `CCF` and `CPL` do to the flags.
    #[inline]
    pub(super) fn replace_minor_flags(&mut self, flags: u8) {
        self[F] = self[F] & KEPT | self[A] & UNDOCUMENTED | flags;
    }
}
