//! The instructions of one opcode, and those after &CB.
//!
//! After &DD or &FD they are the same, with IX or IY for HL. So each function is told where that pair is.

use super::Register::{A, B, F};
use super::flag::{CARRY, HALF_CARRY};
use super::{Bus, Pair, Z80};

pub const PLAIN: usize = Pair::HL as usize;
const WITH_IX: usize = Pair::IX as usize;
const WITH_IY: usize = Pair::IY as usize;

/// The number of a register that stands for `(HL)`.
pub const IN_MEMORY: u8 = 6;

impl Z80 {
    #[inline(always)]
    pub(super) fn step(&mut self, bus: &mut impl Bus) {
        let opcode = self.fetch_opcode(bus);
        self.execute::<PLAIN>(bus, opcode);
    }

    #[inline(never)]
    fn step_indexed<const HL: usize>(&mut self, bus: &mut impl Bus) {
        if matches!(bus.read(self.pc), 0xDD | 0xED | 0xFD) {
            // Only the last prefix counts.
            self.defers_interrupt = true;
            return self.pause();
        }
        let opcode = self.fetch_opcode(bus);
        self.execute::<HL>(bus, opcode);
    }

    #[inline(always)]
    fn execute<const HL: usize>(&mut self, bus: &mut impl Bus, opcode: u8) {
        match opcode {
            0x00 => {}

            // Loads of bytes.
            0x06 | 0x0E | 0x16 | 0x1E | 0x26 | 0x2E | 0x3E => {
                *self.numbered::<HL>(opcode >> 3) = self.fetch(bus);
            }
            0x36 => {
                let (address, byte) = (self.operand_address::<HL>(bus), self.fetch(bus));
                self.write(bus, address, byte);
            }
            0x76 => {
                self.halted = true;
                self.pause();
            }
            0x46 | 0x4E | 0x56 | 0x5E | 0x66 | 0x6E | 0x7E => {
                *self.numbered::<PLAIN>(opcode >> 3) = self.read_operand::<HL>(bus);
            }
            0x70..=0x77 => {
                let (address, byte) =
                    (self.operand_address::<HL>(bus), *self.numbered::<PLAIN>(opcode));
                self.write(bus, address, byte);
            }
            0x40..=0x7F => *self.numbered::<HL>(opcode >> 3) = *self.numbered::<HL>(opcode),
            0x02 | 0x12 => self.store_a(bus, self.numbered_pair::<HL>(opcode)),
            0x0A | 0x1A => self.load_a(bus, self.numbered_pair::<HL>(opcode)),
            0x32 => {
                let address = self.fetch_word(bus);
                self.store_a(bus, address);
            }
            0x3A => {
                let address = self.fetch_word(bus);
                self.load_a(bus, address);
            }

            // Loads of words, the stack and exchanges.
            0x01 | 0x11 | 0x21 | 0x31 => {
                let word = self.fetch_word(bus);
                self.set_numbered_pair::<HL>(opcode, word);
            }
            0x22 => self.store_word(bus, self.pair_at(HL)),
            0x2A => {
                let word = self.load_word(bus);
                self.set_pair_at(HL, word);
            }
            0xF9 => (self.sp, self.clock) = (self.pair_at(HL), self.clock + 1),
            0xC1 | 0xD1 | 0xE1 => {
                let word = self.pop(bus);
                self.set_numbered_pair::<HL>(opcode, word);
            }
            0xF1 => [self[A], self[F]] = self.pop(bus).to_be_bytes(),
            0xC5 | 0xD5 | 0xE5 | 0xF5 => {
                self.clock += 1;
                let word =
                    if opcode == 0xF5 { self.af() } else { self.numbered_pair::<HL>(opcode) };
                self.push(bus, word);
            }
            0x08 => self.registers[6..8].swap_with_slice(&mut self.alternates[6..]),
            0xD9 => self.registers[..6].swap_with_slice(&mut self.alternates[..6]),
            0xEB => {
                let (de, hl) = (self.pair(Pair::DE), self.pair(Pair::HL));
                self.set_pair(Pair::DE, hl);
                self.set_pair(Pair::HL, de);
            }
            0xE3 => {
                self.memptr = self.read_word(bus, self.sp);
                self.write_word(bus, self.sp, self.pair_at(HL));
                self.set_pair_at(HL, self.memptr);
                self.clock += 1;
            }

            // Arithmetic.
            0x86 | 0x8E | 0x96 | 0x9E | 0xA6 | 0xAE | 0xB6 | 0xBE => {
                let operand = self.read_operand::<HL>(bus);
                self.accumulate(opcode, operand);
            }
            0x80..=0xBF => {
                let operand = *self.numbered::<HL>(opcode);
                self.accumulate(opcode, operand);
            }
            0xC6 | 0xCE | 0xD6 | 0xDE | 0xE6 | 0xEE | 0xF6 | 0xFE => {
                let operand = self.fetch(bus);
                self.accumulate(opcode, operand);
            }
            0x04 | 0x0C | 0x14 | 0x1C | 0x24 | 0x2C | 0x34 | 0x3C => {
                self.modify::<HL>(bus, opcode >> 3, Self::increment);
            }
            0x05 | 0x0D | 0x15 | 0x1D | 0x25 | 0x2D | 0x35 | 0x3D => {
                self.modify::<HL>(bus, opcode >> 3, Self::decrement);
            }
            0x03 | 0x13 | 0x23 | 0x33 => self.step_pair::<HL>(opcode, 1),
            0x0B | 0x1B | 0x2B | 0x3B => self.step_pair::<HL>(opcode, -1),
            0x09 | 0x19 | 0x29 | 0x39 => {
                let sum = self.add_words(self.pair_at(HL), self.numbered_pair::<HL>(opcode));
                self.set_pair_at(HL, sum);
            }
            0x07 | 0x0F | 0x17 | 0x1F => self.rotate_a(opcode),
            0x27 => self.adjust_decimal(),
            0x2F => self.complement(),
            0x37 => self.replace_minor_flags(CARRY),
            0x3F => self.replace_minor_flags(if self.has(CARRY) { HALF_CARRY } else { CARRY }),

            // Jumps, calls and returns.
            0x10 => {
                self[B] = self[B].wrapping_sub(1);
                self.clock += 1;
                self.jump_relative(bus, self[B] != 0);
            }
            0x18 => self.jump_relative(bus, true),
            0x20 | 0x28 | 0x30 | 0x38 => self.jump_relative(bus, self.meets(opcode & 0x18)),
            0xC3 => self.jump_absolute(bus, true),
            0xC2 | 0xCA | 0xD2 | 0xDA | 0xE2 | 0xEA | 0xF2 | 0xFA => {
                self.jump_absolute(bus, self.meets(opcode));
            }
            0xE9 => self.pc = self.pair_at(HL),
            0xCD => self.call(bus, true),
            0xC4 | 0xCC | 0xD4 | 0xDC | 0xE4 | 0xEC | 0xF4 | 0xFC => {
                self.call(bus, self.meets(opcode));
            }
            0xC7 | 0xCF | 0xD7 | 0xDF | 0xE7 | 0xEF | 0xF7 | 0xFF => {
                self.clock += 1;
                self.push(bus, self.pc);
                self.jump((opcode & 0x38).into());
            }
            0xC9 => self.return_to_caller(bus),
            0xC0 | 0xC8 | 0xD0 | 0xD8 | 0xE0 | 0xE8 | 0xF0 | 0xF8 => {
                self.clock += 1;
                if self.meets(opcode) {
                    self.return_to_caller(bus);
                }
            }

            // Ports and interrupts.
            0xD3 => {
                let low = self.fetch(bus);
                self.clock += 1;
                bus.output(u16::from_be_bytes([self[A], low]), self[A]);
                self.memptr = u16::from_be_bytes([self[A], low.wrapping_add(1)]);
            }
            0xDB => {
                let port = u16::from_be_bytes([self[A], self.fetch(bus)]);
                self.clock += 1;
                (self[A], self.memptr) = (bus.input(port), port.wrapping_add(1));
            }
            0xF3 => self.interrupts_enabled = false,
            0xFB => {
                (self.interrupts_enabled, self.defers_interrupt) = (true, true);
                self.pause();
            }

            0xCB if HL == PLAIN => self.step_bits(bus),
            0xCB => self.step_indexed_bits::<HL>(bus),
            0xDD => self.step_indexed::<WITH_IX>(bus),
            0xFD => self.step_indexed::<WITH_IY>(bus),
            0xED => self.step_extended(bus),
        }
    }

    fn step_bits(&mut self, bus: &mut impl Bus) {
        let opcode = self.fetch_opcode(bus);
        if opcode & 7 == IN_MEMORY {
            self.work_on_bits_at(bus, opcode, self.pair(Pair::HL));
            return;
        }
        let byte = *self.numbered::<PLAIN>(opcode);
        if let Some(result) = self.work_on_bits(opcode, byte, byte) {
            *self.numbered::<PLAIN>(opcode) = result;
        }
    }

    /// The result also lands in whichever register the opcode names.
    fn step_indexed_bits<const HL: usize>(&mut self, bus: &mut impl Bus) {
        let (address, opcode) = (self.operand_address::<HL>(bus), self.fetch(bus));
        if let Some(result) = self.work_on_bits_at(bus, opcode, address)
            && opcode & 7 != IN_MEMORY
        {
            *self.numbered::<PLAIN>(opcode) = result;
        }
    }

    fn work_on_bits_at(&mut self, bus: &mut impl Bus, opcode: u8, address: u16) -> Option<u8> {
        let byte = self.read(bus, address);
        let result = self.work_on_bits(opcode, byte, (self.memptr >> 8) as u8)?;
        self.write(bus, address, result);
        Some(result)
    }

    /// A shift, `RES` or `SET`; or `BIT`, which has no result.
    #[inline]
    fn work_on_bits(&mut self, opcode: u8, byte: u8, leak: u8) -> Option<u8> {
        let mask = 1 << (opcode >> 3 & 7);
        match opcode >> 6 {
            0 => Some(self.shift(opcode, byte)),
            1 => {
                self.test_bit(mask, byte, leak);
                None
            }
            2 => Some(byte & !mask),
            _ => Some(byte | mask),
        }
    }

    /// Of `(HL)`, `(IX+d)` or `(IY+d)`.
    #[inline]
    fn operand_address<const HL: usize>(&mut self, bus: &impl Bus) -> u16 {
        if HL == PLAIN {
            return self.pair_at(HL);
        }
        self.clock += 1;
        self.memptr = self.pair_at(HL).wrapping_add_signed(self.fetch(bus).cast_signed().into());
        self.memptr
    }

    #[inline]
    fn read_operand<const HL: usize>(&mut self, bus: &impl Bus) -> u8 {
        let address = self.operand_address::<HL>(bus);
        self.read(bus, address)
    }

    #[inline]
    fn modify<const HL: usize>(
        &mut self,
        bus: &mut impl Bus,
        number: u8,
        change: impl Fn(&mut Self, u8) -> u8,
    ) {
        if number == IN_MEMORY {
            let address = self.operand_address::<HL>(bus);
            let byte = self.read(bus, address);
            let result = change(self, byte);
            self.write(bus, address, result);
        } else {
            let byte = *self.numbered::<HL>(number);
            *self.numbered::<HL>(number) = change(self, byte);
        }
    }

    #[inline]
    fn step_pair<const HL: usize>(&mut self, opcode: u8, step: i16) {
        let word = self.numbered_pair::<HL>(opcode).wrapping_add_signed(step);
        self.set_numbered_pair::<HL>(opcode, word);
        self.clock += 1;
    }

    #[inline]
    fn load_a(&mut self, bus: &impl Bus, address: u16) {
        (self[A], self.memptr) = (self.read(bus, address), address.wrapping_add(1));
    }

    #[inline]
    fn store_a(&mut self, bus: &mut impl Bus, address: u16) {
        self.write(bus, address, self[A]);
        self.memptr = u16::from_be_bytes([self[A], (address as u8).wrapping_add(1)]);
    }

    #[inline]
    pub(super) fn load_word(&mut self, bus: &impl Bus) -> u16 {
        let address = self.fetch_word(bus);
        self.memptr = address.wrapping_add(1);
        self.read_word(bus, address)
    }

    #[inline]
    pub(super) fn store_word(&mut self, bus: &mut impl Bus, word: u16) {
        let address = self.fetch_word(bus);
        self.memptr = address.wrapping_add(1);
        self.write_word(bus, address, word);
    }

    #[inline]
    fn jump_relative(&mut self, bus: &impl Bus, taken: bool) {
        let distance = self.fetch(bus).cast_signed();
        if taken {
            self.clock += 1;
            self.jump(self.pc.wrapping_add_signed(distance.into()));
        }
    }

    #[inline]
    fn jump_absolute(&mut self, bus: &impl Bus, taken: bool) {
        self.memptr = self.fetch_word(bus);
        if taken {
            self.pc = self.memptr;
        }
    }

    #[inline]
    fn call(&mut self, bus: &mut impl Bus, taken: bool) {
        self.memptr = self.fetch_word(bus);
        if taken {
            self.push(bus, self.pc);
            self.pc = self.memptr;
        }
    }

    #[inline]
    pub(super) fn return_to_caller(&mut self, bus: &impl Bus) {
        let address = self.pop(bus);
        self.jump(address);
    }
}
