//! The instructions after &ED. Those that the Z80 does not define do nothing.

use super::Pair::{BC, DE, HL};
use super::Register::{A, B, C, F, L};
use super::arithmetic::{flag_if, logic_flags, sign_and_zero};
use super::flag::{CARRY, HALF_CARRY, PARITY, SIGN, SUBTRACT, UNDOCUMENTED, ZERO};
use super::instructions::{IN_MEMORY, PLAIN};
use super::{Bus, InterruptMode, Pair, TRAP, Z80};

impl Z80 {
    pub(super) fn step_extended(&mut self, bus: &mut impl Bus) {
        match self.fetch_opcode(bus) {
            opcode @ 0x40..=0x7F => self.execute_extended(bus, opcode),
            opcode @ 0xA0..=0xBF if opcode & 4 == 0 => self.execute_block(bus, opcode),
            TRAP => {
                self.trapped = true;
                self.pause();
            }
            _ => {}
        }
    }

    fn execute_extended(&mut self, bus: &mut impl Bus, opcode: u8) {
        let (register, is_second) = (opcode >> 3 & 7, opcode & 8 != 0);
        match opcode & 7 {
            0 => {
                let byte = bus.input(self.port_in_bc());
                self[F] = logic_flags(byte) | self[F] & CARRY;
                if register != IN_MEMORY {
                    *self.numbered::<PLAIN>(register) = byte;
                }
            }
            1 => {
                let byte =
                    if register == IN_MEMORY { 0 } else { *self.numbered::<PLAIN>(register) };
                bus.output(self.port_in_bc(), byte);
            }
            2 if is_second => self.add_to_hl_with_carry(self.numbered_pair::<PLAIN>(opcode)),
            2 => self.subtract_from_hl_with_carry(self.numbered_pair::<PLAIN>(opcode)),
            3 if is_second => {
                let word = self.load_word(bus);
                self.set_numbered_pair::<PLAIN>(opcode, word);
            }
            3 => self.store_word(bus, self.numbered_pair::<PLAIN>(opcode)),
            4 => self[A] = self.difference(0, self[A], 0),
            5 => self.return_to_caller(bus),
            6 if register & 3 == 3 => self.interrupt_mode = InterruptMode::Vectored,
            6 => self.interrupt_mode = InterruptMode::Restart,
            _ => self.execute_special(bus, opcode),
        }
    }

    fn port_in_bc(&mut self) -> u16 {
        self.clock += 2;
        self.memptr = self.pair(BC).wrapping_add(1);
        self.pair(BC)
    }

    fn execute_special(&mut self, bus: &mut impl Bus, opcode: u8) {
        let a = self[A];
        match opcode {
            0x47 => self.i = a,
            0x4F => (self.refreshes, self.refresh_top) = (a, a),
            0x57 => self.load_special(self.i),
            0x5F => self.load_special(self.refreshes & 0x7F | self.refresh_top & 0x80),
            0x67 => self.rotate_digits(bus, |byte| (a << 4 | byte >> 4, byte & 0x0F)),
            0x6F => self.rotate_digits(bus, |byte| (byte << 4 | a & 0x0F, byte >> 4)),
            _ => return,
        }
        self.clock += 1;
    }

    fn load_special(&mut self, byte: u8) {
        self[A] = byte;
        self[F] = sign_and_zero(byte) | flag_if(self.interrupts_enabled, PARITY) | self[F] & CARRY;
    }

    /// `rotate` gives the new byte at HL, and the digit that leaves it.
    fn rotate_digits(&mut self, bus: &mut impl Bus, rotate: impl Fn(u8) -> (u8, u8)) {
        let address = self.pair(HL);
        let (byte, digit) = rotate(self.read(bus, address));
        self.write(bus, address, byte);
        self[A] = self[A] & 0xF0 | digit;
        self[F] = logic_flags(self[A]) | self[F] & CARRY;
        self.memptr = address.wrapping_add(1);
    }

    /// One pass of `LDI`, `CPI`, `INI`, `OUTI` and their kin. To repeat, it is fetched again.
    #[inline]
    fn execute_block(&mut self, bus: &mut impl Bus, opcode: u8) {
        let step = if opcode & 8 == 0 { 1 } else { -1 };
        let address = self.advance(HL, step);
        self.clock += 1;
        let (has_more, time_to_repeat) = match opcode & 3 {
            0 => (self.copy(bus, address, step), 1),
            1 => (self.search(bus, address, step), 2),
            2 => (self.input_to(bus, address, step), 1),
            _ => (self.output_from(bus, address, step), 1),
        };
        if has_more && opcode & 0x10 != 0 {
            self.clock += time_to_repeat;
            (self.pc, self.memptr) = (self.pc.wrapping_sub(2), self.pc.wrapping_sub(1));
        }
    }

    /// Gives what the pair held before.
    #[inline]
    fn advance(&mut self, pair: Pair, step: i16) -> u16 {
        let word = self.pair(pair);
        self.set_pair(pair, word.wrapping_add_signed(step));
        word
    }

    #[inline]
    fn copy(&mut self, bus: &mut impl Bus, from: u16, step: i16) -> bool {
        let (byte, to) = (self.read(bus, from), self.advance(DE, step));
        self.write(bus, to, byte);
        self.count_down(self[F] & (SIGN | ZERO | CARRY), byte.wrapping_add(self[A]))
    }

    fn search(&mut self, bus: &impl Bus, address: u16, step: i16) -> bool {
        let (byte, carry) = (self.read(bus, address), self[F] & CARRY);
        let difference = self.difference(self[A], byte, 0);
        self.memptr = self.memptr.wrapping_add_signed(step);
        let flags = self[F] & !(UNDOCUMENTED | PARITY | CARRY) | carry;
        self.count_down(flags, difference.wrapping_sub(self.has(HALF_CARRY).into()))
            && difference != 0
    }

    /// Gives whether BC has further to go. The undocumented flags are bits 3 and 1 of `leak`.
    #[inline]
    fn count_down(&mut self, flags: u8, leak: u8) -> bool {
        let has_more = self.advance(BC, -1) != 1;
        self[F] = flags | leak & 0x08 | leak << 4 & 0x20 | flag_if(has_more, PARITY);
        has_more
    }

    fn input_to(&mut self, bus: &mut impl Bus, address: u16, step: i16) -> bool {
        let byte = bus.input(self.pair(BC));
        self.write(bus, address, byte);
        self.memptr = self.pair(BC).wrapping_add_signed(step);
        self[B] = self[B].wrapping_sub(1);
        self.end_transfer(byte, self[C].wrapping_add(step as u8))
    }

    fn output_from(&mut self, bus: &mut impl Bus, address: u16, step: i16) -> bool {
        let byte = self.read(bus, address);
        self[B] = self[B].wrapping_sub(1);
        bus.output(self.pair(BC), byte);
        self.memptr = self.pair(BC).wrapping_add_signed(step);
        self.end_transfer(byte, self[L])
    }

    /// The flags come from adding the byte to the low half of a pair.
    fn end_transfer(&mut self, byte: u8, addend: u8) -> bool {
        let (sum, carry) = byte.overflowing_add(addend);
        self.clock += 1;
        self[F] = sign_and_zero(self[B])
            | flag_if(byte & SIGN != 0, SUBTRACT)
            | flag_if(carry, HALF_CARRY | CARRY)
            | logic_flags(sum & 7 ^ self[B]) & PARITY;
        self[B] != 0
    }
}
