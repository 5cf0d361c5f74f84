//! What a firmware routine works with: the registers, the machine and the firmware's own state.

use std::ops::{Index, IndexMut};

use super::commands::Commands;
use super::entries::{self, Files, Keys};
use super::events::Events;
use super::traps::Continuation;
use super::{Abort, variables};
use crate::basic::fault::Fault;
use crate::basic::service::{Cost, Waiting};
use crate::machine::Machine;
use crate::machine::memory::Roms;
use crate::machine::z80::{Bus, Pair, Register, Z80, flag};

/// The second B holds this, and the second C the mode and the ROMs, ready for `OUT (C),C`.
const GATE_ARRAY: u8 = 0x7F;
const SET_MODE_AND_ROMS: u8 = 0x80;

/// All that the firmware remembers outside the machine.
#[derive(Clone, Default)]
pub struct Firmware {
    pub events: Events,
    pub commands: Commands,
    pub keys: Keys,
    pub files: Files,
    /// The text stream that is selected.
    pub stream: usize,
    /// A control code of the program's own, and those of its parameters that have come.
    pub control_code: Vec<u8>,
    /// The event that waits for room in each sound queue.
    pub sound_events: [Option<u16>; 3],
    /// Pairs of a character and what the printer gets instead.
    pub printer_translations: Vec<[u8; 2]>,
    /// What the latest routine could not go on without.
    pub waiting: Option<Waiting>,
    pub has_replaced_basic: bool,
    /// Counts round from 0 to 5.
    pub interrupts: u8,
    pub saw_flyback: bool,
    /// In microseconds.
    pub time_in_handler: u32,
}

/// While a routine is served, the program counter is already at its caller.
pub struct System<'a> {
    pub cpu: &'a mut Z80,
    pub machine: &'a mut Machine,
    pub firmware: &'a mut Firmware,
    /// Of work that depends on the registers, at BASIC's pace.
    pub cost: Cost,
    pub abort: Option<Abort>,
    /// The job has returned to BASIC.
    pub is_back: bool,
}

impl Index<Register> for System<'_> {
    type Output = u8;

    fn index(&self, register: Register) -> &u8 {
        &self.cpu[register]
    }
}

impl IndexMut<Register> for System<'_> {
    fn index_mut(&mut self, register: Register) -> &mut u8 {
        &mut self.cpu[register]
    }
}

impl System<'_> {
    pub fn bc(&self) -> u16 {
        self.cpu.pair(Pair::BC)
    }

    pub fn de(&self) -> u16 {
        self.cpu.pair(Pair::DE)
    }

    pub fn hl(&self) -> u16 {
        self.cpu.pair(Pair::HL)
    }

    pub fn set_bc(&mut self, word: u16) {
        self.cpu.set_pair(Pair::BC, word);
    }

    pub fn set_de(&mut self, word: u16) {
        self.cpu.set_pair(Pair::DE, word);
    }

    pub fn set_hl(&mut self, word: u16) {
        self.cpu.set_pair(Pair::HL, word);
    }

    pub fn set_carry(&mut self, carry: bool) {
        self.cpu.set_flag(flag::CARRY, carry);
    }

    pub fn set_zero(&mut self, zero: bool) {
        self.cpu.set_flag(flag::ZERO, zero);
    }

    /// The commonest answer: a byte in A with the carry set, or the carry clear.
    pub fn answer(&mut self, byte: Option<u8>) {
        self.set_carry(byte.is_some());
        self[Register::A] = byte.unwrap_or(self[Register::A]);
    }

    /// From RAM, whatever ROMs are in.
    pub fn byte(&self, address: u16) -> u8 {
        self.machine.memory.byte(address)
    }

    pub fn word(&self, address: u16) -> u16 {
        self.machine.memory.word(address)
    }

    pub fn bytes(&self, address: u16, length: usize) -> Vec<u8> {
        self.machine.memory.bytes(address, length).into()
    }

    /// As the Z80 would read them.
    pub fn visible<const N: usize>(&self, address: u16) -> [u8; N] {
        std::array::from_fn(|offset| self.machine.read(address.wrapping_add(offset as u16)))
    }

    pub fn store(&mut self, address: u16, bytes: &[u8]) {
        for (offset, &byte) in bytes.iter().enumerate() {
            self.machine.memory.set_byte_noted(address.wrapping_add(offset as u16), byte);
        }
    }

    pub fn store_word(&mut self, address: u16, word: u16) {
        self.store(address, &word.to_le_bytes());
    }

    pub fn push(&mut self, word: u16) {
        self.cpu.sp = self.cpu.sp.wrapping_sub(2);
        self.store_word(self.cpu.sp, word);
    }

    pub fn pop(&mut self) -> u16 {
        let word = self.word(self.cpu.sp);
        self.cpu.sp = self.cpu.sp.wrapping_add(2);
        word
    }

    /// Has the Z80 call this once the routine is served, before whatever was to come next.
    pub fn call(&mut self, address: u16) {
        self.push(self.cpu.pc);
        self.cpu.pc = address;
    }

    /// The same, for a continuation, which finds these words on the stack, the last on top.
    pub fn then_with(&mut self, continuation: Continuation, words: &[u16]) {
        self.call(continuation.address());
        words.iter().for_each(|&word| self.push(word));
    }

    pub fn then(&mut self, continuation: Continuation) {
        self.then_with(continuation, &[]);
    }

    /// Does a routine's work through its indirection, if the program has patched that.
    pub fn indirect(&mut self, indirection: u16, usual: impl FnOnce(&mut Self)) {
        if entries::is_patched(&self.machine.memory, indirection) {
            self.call(indirection);
        } else {
            usual(self);
        }
    }

    /// Has the main registers put back once all that is called from here on has returned.
    pub fn keep_registers(&mut self) {
        let registers = [self.cpu.af(), self.bc(), self.de(), self.hl()];
        self.then_with(Continuation::RestoreRegisters, &registers);
    }

    /// The same, for the ROMs.
    pub fn keep_roms(&mut self) {
        let state = u16::from_be_bytes([self.machine.memory.upper_rom(), self.roms().bits()]);
        self.then_with(Continuation::RestoreRoms, &[state]);
    }

    pub fn charge(&mut self, cost: Cost) {
        self.cost = self.cost.plus(cost);
    }

    /// The routine is to be tried again, so it must have changed nothing.
    pub fn wait(&mut self, waiting: Waiting) {
        self.firmware.waiting = Some(waiting);
    }

    pub fn fail(&mut self, message: String) {
        self.abort = Some(Abort::Fault(Fault::Fatal(message)));
    }

    /// Acts on whatever the code has written to the screen, the characters and the variables.
    pub fn take_up_writes(&mut self) {
        self.machine.reload();
        if variables::take_written(&mut self.machine.memory) {
            variables::adopt(self.machine, self.firmware.stream);
        }
    }

    /// The mode and the ROMs as the firmware believes them to be. A real one crashes if the second
    /// BC has been spoilt, where this one asks the hardware.
    fn gate_array_state(&mut self) -> u8 {
        if *self.cpu.alternate(Register::B) != GATE_ARRAY {
            self.reset_second_set();
        }
        *self.cpu.alternate(Register::C)
    }

    pub fn reset_second_set(&mut self) {
        let mode = self.machine.screen.hardware_mode().number();
        let roms = self.machine.memory.roms().bits();
        *self.cpu.alternate(Register::B) = GATE_ARRAY;
        *self.cpu.alternate(Register::C) = SET_MODE_AND_ROMS | roms | mode;
        *self.cpu.alternate(Register::F) &= !flag::CARRY;
    }

    pub fn roms(&mut self) -> Roms {
        Roms::from_bits(self.gate_array_state())
    }

    /// This also undoes a mode that was sent straight to the gate array.
    pub fn set_roms(&mut self, roms: Roms) {
        let state = SET_MODE_AND_ROMS | roms.bits() | self.gate_array_state() & 3;
        *self.cpu.alternate(Register::C) = state;
        self.machine.write_gate_array(state);
    }

    /// Calls an address with the ROMs that a far address's last byte asks for.
    pub fn far_call(&mut self, address: u16, select: u8) {
        const FIRST_STATE: u8 = 0xFC;
        self.keep_roms();
        if select < FIRST_STATE {
            self.machine.memory.select_upper_rom(select);
            self.set_roms(Roms { lower: false, upper: true });
        } else {
            self.set_roms(Roms::from_bits(select << 2));
        }
        self.call(address);
    }
}
