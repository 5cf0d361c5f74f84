//! The machine as BASIC and the Z80 reach it: one memory and one set of ports.
//!
//! Text and graphics are drawn on unpacked copies of two parts of RAM: the screen's page and the
//! user's characters. [`Machine::write_back`] brings RAM up to date with them, and
//! [`Machine::reload`] brings them up to date with what machine code has written.

use super::Machine;
use super::memory::{BLOCK, PAGE, Roms};
use super::z80::Bus;

/// A device answers when its bit of the port's number is low, so one write can reach several.
const RAM_CONFIGURATION: u16 = 0x8000;
const CRTC: u16 = 0x4000;
const ROM_SELECT: u16 = 0x2000;
const PPI: u16 = 0x0800;
const DISC_CONTROLLER: u16 = 0x0480;

const DISC_READY: u8 = 0x80;

/// The top two bits of a byte for the gate array say what it sets.
const SET_MODE_AND_ROMS: u8 = 2;
const SET_CONFIGURATION: u8 = 3;
const RESTART_INTERRUPT_COUNT: u8 = 0x10;

/// The state of the vertical sync, which a port shows.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Flyback {
    UnderWay,
    Over,
}

impl Flyback {
    pub fn when(under_way: bool) -> Self {
        if under_way { Self::UnderWay } else { Self::Over }
    }
}

/// Whether writing this byte to this port chooses a configuration of RAM.
pub fn configures_ram(port: u16, byte: u8) -> bool {
    port & RAM_CONFIGURATION == 0 && byte >> 6 == SET_CONFIGURATION
}

/// Which of its four registers a device is asked for.
fn register_of(port: u16) -> u16 {
    port >> 8 & 3
}

impl Machine {
    pub fn peek(&mut self, address: u16) -> u8 {
        self.write_back();
        self.memory.byte(address)
    }

    pub fn poke(&mut self, address: u16, byte: u8) {
        self.write_back();
        self.memory.set_byte(address, byte);
        let (place, ram) = (self.memory.place_of(address), self.memory.first_bank());
        self.screen.load(ram, place..place + 1);
        self.text.symbols.load(ram, place..place + 1);
    }

    #[inline]
    pub fn write_back(&mut self) {
        self.screen.store(self.memory.first_bank_mut());
        self.text.symbols.store(self.memory.first_bank_mut());
    }

    /// Nothing may have been drawn since the last [`Self::write_back`].
    pub fn reload(&mut self) {
        let screen = usize::from(self.screen.base());
        let symbols = self.text.symbols.places();
        let places = [screen..screen + PAGE, symbols.start / BLOCK * BLOCK..symbols.end];
        for block in places.into_iter().flat_map(|places| places.step_by(BLOCK)) {
            if self.memory.take_written(block) {
                self.screen.load(self.memory.first_bank(), block..block + BLOCK);
                self.text.symbols.load(self.memory.first_bank(), block..block + BLOCK);
            }
        }
    }

    /// Moves the screen to the page that holds `base`, `offset` bytes in, with what is there.
    pub fn move_screen(&mut self, base: u16, offset: u16) {
        self.write_back();
        self.screen.move_to(base, offset, self.memory.first_bank());
    }

    /// Puts the memory map, the video chips and the sound chip as the firmware expects them.
    pub fn restore_hardware(&mut self) {
        self.memory.configure(0);
        self.memory.set_roms(Roms::NEITHER);
        self.screen.restore_video();
        self.sound.reset();
        self.ports = Default::default();
    }

    pub fn read_port(&mut self, port: u16, flyback: Flyback) -> u8 {
        if port & PPI == 0 {
            self.read_ppi(register_of(port), flyback)
        } else if port & (DISC_CONTROLLER | 0x0101) == 0x0100 {
            DISC_READY
        } else {
            u8::MAX
        }
    }

    pub fn write_port(&mut self, port: u16, byte: u8) {
        if configures_ram(port, byte) {
            self.memory.configure(byte);
        } else if port & (RAM_CONFIGURATION | CRTC) == CRTC {
            self.write_gate_array(byte);
        }
        match register_of(port) {
            0 if port & CRTC == 0 => self.screen.select_crtc_register(byte),
            1 if port & CRTC == 0 => self.screen.write_crtc(byte),
            _ => {}
        }
        if port & ROM_SELECT == 0 {
            self.memory.select_upper_rom(byte);
        }
        if port & PPI == 0 {
            self.write_ppi(register_of(port), byte);
        }
    }

    pub fn write_gate_array(&mut self, byte: u8) {
        self.screen.write_gate_array(byte);
        if byte >> 6 == SET_MODE_AND_ROMS {
            self.memory.set_roms(Roms::from_bits(byte));
            if byte & RESTART_INTERRUPT_COUNT != 0 {
                self.beam.restart_count();
            }
        }
    }
}

impl Bus for Machine {
    #[inline]
    fn read(&self, address: u16) -> u8 {
        self.memory.visible_byte(address)
    }

    #[inline]
    fn write(&mut self, address: u16, byte: u8) {
        self.memory.set_byte_noted(address, byte);
    }

    fn input(&mut self, port: u16) -> u8 {
        self.read_port(port, self.beam.flyback())
    }

    fn output(&mut self, port: u16, byte: u8) {
        self.ports.disc_commanded |= port == 0xFB7F;
        self.write_port(port, byte);
    }

    #[inline]
    fn interrupts(&self) -> bool {
        self.beam.interrupts()
    }

    fn acknowledge_interrupt(&mut self) {
        self.beam.acknowledge_interrupt();
    }
}
