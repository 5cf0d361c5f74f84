//! The 8255 PPI, through which a CPC reaches the sound chip, the keyboard and the vertical sync.
//!
//! Port A is the sound chip's data, and port B the status. The top two bits of port C say what the
//! sound chip is to do, and the low four choose a row of keys, which that chip reads.

use super::Machine;
use super::bus::Flyback;

const PORT_A: u16 = 0;
const PORT_B: u16 = 1;
const PORT_C: u16 = 2;

/// Of a 50 Hz Amstrad with no printer.
const STATUS: u8 = 0x5E;

const READ_SOUND: u8 = 1;
const WRITE_SOUND: u8 = 2;
const SELECT_SOUND: u8 = 3;
const KEYBOARD_REGISTER: u8 = 14;

/// In a control byte. Without the first, it sets or clears one bit of port C.
const SETS_DIRECTIONS: u8 = 0x80;
const A_IS_INPUT: u8 = 0x10;

#[derive(Clone, Default)]
pub struct Ports {
    port_a: u8,
    port_c: u8,
    a_is_input: bool,
    sound_register: u8,
    /// Machine code has read a row of keys. Whoever asks clears it.
    pub keys_scanned: bool,
    /// Machine code has sent a command to the disc controller, which is not there.
    pub disc_commanded: bool,
}

impl Machine {
    pub(super) fn read_ppi(&mut self, register: u16, flyback: Flyback) -> u8 {
        let Ports { port_c, sound_register, .. } = self.ports;
        match register {
            PORT_A if port_c >> 6 != READ_SOUND => u8::MAX,
            PORT_A if sound_register == KEYBOARD_REGISTER => {
                self.ports.keys_scanned = true;
                !self.controls.key_matrix().get(usize::from(port_c % 16)).unwrap_or(&0)
            }
            PORT_A => self.sound.registers.read(sound_register),
            PORT_B => STATUS | u8::from(flyback == Flyback::UnderWay),
            PORT_C => port_c,
            _ => u8::MAX,
        }
    }

    pub(super) fn write_ppi(&mut self, register: u16, byte: u8) {
        let ports = &mut self.ports;
        match register {
            PORT_A => ports.port_a = byte,
            PORT_B => return,
            PORT_C => ports.port_c = byte,
            _ if byte & SETS_DIRECTIONS != 0 => {
                (ports.port_a, ports.port_c, ports.a_is_input) = (0, 0, byte & A_IS_INPUT != 0);
            }
            _ => {
                let bit = byte >> 1 & 7;
                ports.port_c = ports.port_c & !(1 << bit) | (byte & 1) << bit;
            }
        }
        let data = if ports.a_is_input { u8::MAX } else { ports.port_a };
        match ports.port_c >> 6 {
            SELECT_SOUND => ports.sound_register = data,
            WRITE_SOUND => self.write_sound_register(self.ports.sound_register, data),
            _ => {}
        }
    }

    pub fn write_sound_register(&mut self, register: u8, byte: u8) {
        self.sound.registers.write(register, byte, self.beam.tick());
    }
}
