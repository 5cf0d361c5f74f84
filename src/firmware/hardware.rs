//! Builtins for the CPC's memory and ports.

use crate::basic::service::{Call, Cost, Outcome, Reply, Waiting};
use crate::firmware::{Builtin, Dialects, ListingHook};
use crate::machine::Machine;
use crate::machine::memory::Memory;

/// The bytes that programs read to tell a 6128 from a 464 or a 664.
const SIGNATURE: &[(u16, u8)] =
    &[(0x0006, 0x91), (0xBB5A, 0xCF), (0xBB5B, 0xFE), (0xBB5C, 0x93), (0xBD71, 0x55)];

/// Where a 6128 keeps the screen's mode.
const MODE_VARIABLE: u16 = 0xB7C3;

/// Where BASIC keeps `HIMEM`.
pub const TOP_POINTER: u16 = 0xAE5E;

/// The high bytes of ports.
const GATE_ARRAY: u8 = 0x7F;
const CRTC_SELECT: u8 = 0xBC;
const CRTC_WRITE: u8 = 0xBD;
const STATUS: u8 = 0xF5;
const DISC_STATUS: u8 = 0xFB;

/// The status of a 50 Hz Amstrad with no printer, and its bit for the frame's flyback.
const USUAL_STATUS: u8 = 0x5E;
const FLYBACK: u8 = 1;
const DISC_READY: u8 = 0x80;
/// A byte for the gate array with these bits chooses a bank of RAM instead.
const SELECT_BANK: u8 = 0xC0;

/// For swapping two pages of RAM.
pub const BANKING: Cost = Cost::units(400);

pub const BUILTINS: &[Builtin] = &[
    Builtin {
        usage: "PEEK(address%) AS INTEGER",
        dialects: Dialects::Listing,
        cost: Cost::new(2, 370),
        summary: "The byte at an address. The program starts at &170, and the screen at &C000.",
        example: "10 PLOT 0,399:PRINT PEEK(&C000)",
        run: |machine, call| {
            Ok(Reply::Int(i64::from(match call.int(0) as u16 {
                MODE_VARIABLE => machine.screen.mode().number(),
                address => machine.peek(address),
            })))
        },
        ..Builtin::PLAIN
    },
    Builtin {
        usage: "POKE address%, byte%",
        dialects: Dialects::Listing,
        cost: Cost::new(2, 300),
        summary: "Sets the byte at an address.",
        example: "10 FOR a=&C000 TO &C04F:POKE a,255:NEXT",
        run: |machine, call| {
            machine.poke(call.int(0) as u16, call.int_in(1, "the byte", 0..=255)? as u8);
            Ok(Reply::Done)
        },
        listing_hook: Some(ListingHook::Poke),
        ..Builtin::PLAIN
    },
    Builtin {
        usage: "HIMEM AS REAL",
        dialects: Dialects::Listing,
        cost: Cost::new(0, 250),
        summary: "The highest address that BASIC uses. MEMORY and SYMBOL AFTER move it.",
        example: "10 MEMORY 29999:PRINT HIMEM",
        run: |machine, _| {
            Ok(Reply::Int(u16::from_le_bytes(machine.memory.array(TOP_POINTER)).into()))
        },
        ..Builtin::PLAIN
    },
    Builtin {
        usage: "OUT port%, byte%",
        dialects: Dialects::Listing,
        cost: Cost::new(2, 300),
        summary: "Writes to a port: &BC00 and &BD00 are the CRTC, and &7F00 sets inks, mode and RAM bank.",
        example: "10 OUT &BC00,6:OUT &BD00,12",
        run: write_port,
        ..Builtin::PLAIN
    },
    Builtin {
        usage: "INP(port%) AS INTEGER",
        dialects: Dialects::Listing,
        cost: Cost::new(1, 250),
        summary: "Reads a port. Bit 0 of &F500 is set as a frame starts; most others give 255.",
        example: "10 PRINT INP(&F500) AND 1",
        run: |machine, call| {
            Ok(Reply::Int(read_port(call, machine.clock.is_at_frame_start()).into()))
        },
        ..Builtin::PLAIN
    },
    Builtin {
        usage: "WAIT port%, mask% [, inversion%]",
        dialects: Dialects::Listing,
        cost: Cost::new(1, 400),
        summary: "Waits until a port, XOR the inversion, has one of the mask's bits.",
        example: "10 WAIT &F500,1",
        run: wait,
        ..Builtin::PLAIN
    },
];

pub fn sign(memory: &mut Memory) {
    for &(address, byte) in SIGNATURE {
        memory.set_byte(address, byte);
    }
}

/// The part of the first argument that picks a device.
fn device(call: &Call) -> u8 {
    (call.int(0) >> 8) as u8
}

fn write_port(machine: &mut Machine, call: &mut Call) -> Outcome {
    let byte = call.int_in(1, "the byte", 0..=255)? as u8;
    match device(call) {
        GATE_ARRAY if byte & SELECT_BANK == SELECT_BANK => {
            call.charge(BANKING);
            machine.memory.select_bank(byte);
        }
        GATE_ARRAY => machine.screen.write_gate_array(byte),
        CRTC_SELECT => machine.screen.select_crtc_register(byte),
        CRTC_WRITE => machine.screen.write_crtc(byte),
        _ => {}
    }
    Ok(Reply::Done)
}

fn read_port(call: &Call, flyback: bool) -> u8 {
    match device(call) {
        STATUS if flyback => USUAL_STATUS | FLYBACK,
        STATUS => USUAL_STATUS,
        DISC_STATUS if call.int(0) as u8 == 0x7E => DISC_READY,
        _ => u8::MAX,
    }
}

fn wait(machine: &mut Machine, call: &mut Call) -> Outcome {
    let mask = call.int_in(1, "the mask", 0..=255)? as u8;
    let inversion = call.int_in(2, "the inversion", 0..=255)? as u8;
    let over_if = |flyback| (read_port(call, flyback) ^ inversion) & mask != 0;
    let over = over_if(false) || over_if(machine.clock.is_at_frame_start());
    Ok(if over { Reply::Done } else { Reply::Wait(Waiting::Time) })
}
