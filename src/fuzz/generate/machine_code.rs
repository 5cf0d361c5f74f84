//! Random machine code. Plain noise soon resets the machine, so most of it is calls to
//! the firmware and writes to ports and system variables, with any values in the registers.

use rand::RngExt;
use rand::seq::IndexedRandom;

use crate::fuzz::Rng;

pub fn code(rng: &mut Rng, pieces: usize) -> Vec<u8> {
    const RETURN: u8 = 0xC9;
    (0..pieces).flat_map(|_| piece(rng)).chain([RETURN]).collect()
}

fn piece(rng: &mut Rng) -> Vec<u8> {
    let with = |opcode: u8, word: u16| [opcode, word as u8, (word >> 8) as u8];
    // ld bc: ld de: ld hl: ld a
    let mut code = [0x01, 0x11, 0x21].map(|opcode| with(opcode, word(rng))).concat();
    code.extend([0x3E, word(rng) as u8]);
    match rng.random_range(0..40) {
        0 => code.extend((0..8).map(|_| rng.random::<u8>())),
        // ld b: out (c),a
        1..6 => {
            code.extend([0x06, *[0x7F, 0xBC, 0xBD, 0xF4, 0xF6].choose(rng).unwrap(), 0xED, 0x79])
        }
        // ld (nn),hl
        6..10 => code.extend(with(0x22, rng.random_range(0xB690..0xB800))),
        // call
        10 => code.extend(with(0xCD, 0xB900 + 3 * rng.random_range(0..12))),
        _ => code.extend(with(0xCD, 0xBB00 + 3 * rng.random_range(0..234))),
    }
    code
}

fn word(rng: &mut Rng) -> u16 {
    const EDGES: [u16; 10] = [0, 1, 0xFF, 0x100, 0x170, 0x7FFF, 0x8000, 0xC000, 0xFFF8, 0xFFFF];
    match rng.random_range(0..3) {
        0 => *EDGES.choose(rng).unwrap(),
        1 => rng.random::<u16>() & 0x1F1F,
        _ => rng.random(),
    }
}
