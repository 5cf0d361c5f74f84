//! The console's own ROMs. They hold no routines: nearly every byte is a trap, so that the Z80
//! hands over wherever it lands. The rest is what programs read: the font, restarts and headers.

use super::PAGE;
use crate::machine::screen::font::FONT;
use crate::machine::z80::TRAP;

pub const FONT_ADDRESS: u16 = 0x3800;
pub const DISC_ROM: u8 = 7;

/// The interrupt's jump leads here, as on a 6128, for programs chain to it by number.
pub const INTERRUPT_HANDLER: u16 = 0xB941;
/// The jump of each other restart leads this far up, to a trap in RAM.
pub const RESTART_HANDLERS: u16 = 0xBA00;

pub const JUMP: u8 = 0xC3;
pub const RETURN: u8 = 0xC9;

/// The first bytes of the lower ROM, which the firmware copies to RAM.
pub fn restarts() -> [u8; 0x40] {
    const PUSH_BC: u8 = 0xC5;
    const PUSH_DE: u8 = 0xD5;
    const JUMP_TO_HL: u8 = 0xE9;
    /// Programs look for this at address 6 to tell a 6128 from a 464 or a 664.
    const MODEL: u8 = 0x91;

    let mut bytes = [0; 0x40];
    let mut put = |at: u16, code: &[u8]| bytes[at.into()..][..code.len()].copy_from_slice(code);
    for restart in [0x08, 0x0B, 0x10, 0x13, 0x18, 0x1B, 0x20, 0x23, 0x28] {
        put(restart, &jump_to(RESTART_HANDLERS + restart));
    }
    put(0x00, &[TRAP, TRAP]);
    put(0x06, &[MODEL]);
    put(0x0E, &[PUSH_BC, RETURN]);
    put(0x16, &[PUSH_DE, RETURN]);
    put(0x1E, &[JUMP_TO_HL]);
    put(0x30, &[TRAP, TRAP]);
    put(0x38, &jump_to(INTERRUPT_HANDLER));
    put(0x3B, &[RETURN]);
    bytes
}

pub fn jump_to(address: u16) -> [u8; 3] {
    let [low, high] = address.to_le_bytes();
    [JUMP, low, high]
}

/// An upper ROM's class, mark, version and revision. Every socket but the disc's holds BASIC 1.1.
pub fn header(number: u8) -> [u8; 4] {
    if number == DISC_ROM { [1, 0, 5, 0] } else { [0x80, 1, 2, 0] }
}

pub(super) fn lower() -> Vec<u8> {
    let mut bytes = restarts().to_vec();
    bytes.resize(FONT_ADDRESS.into(), TRAP);
    bytes.extend(FONT.as_flattened());
    bytes
}

pub(super) fn upper() -> Vec<u8> {
    let mut bytes = header(0).to_vec();
    bytes.resize(PAGE, TRAP);
    bytes
}
