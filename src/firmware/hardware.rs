//! Builtins for the CPC's memory and ports.

use crate::basic::service::{Call, Cost, Outcome, Reply, Waiting};
use crate::firmware::{Builtin, Dialects, ListingHook};
use crate::machine::Machine;
use crate::machine::bus::{Flyback, configures_ram};

/// Where BASIC keeps `HIMEM`.
pub const TOP_POINTER: u16 = 0xAE5E;

/// For choosing a configuration of RAM.
pub const BANKING: Cost = Cost::units(400);

pub const BUILTINS: &[Builtin] = &[
    Builtin {
        usage: "PEEK(address%) AS INTEGER",
        dialects: Dialects::Listing,
        cost: Cost::new(2, 370),
        summary: "The byte at an address. The program starts at &170, and the screen at &C000.",
        example: "10 PLOT 0,399:PRINT PEEK(&C000)",
        run: |machine, call| Ok(Reply::Int(machine.peek(call.int(0) as u16).into())),
        listing_hook: Some(ListingHook::Peek),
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
        run: |machine, _| Ok(Reply::Int(machine.memory.word(TOP_POINTER).into())),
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
        run: |machine, call| Ok(Reply::Int(read_port(machine, call).into())),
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

fn write_port(machine: &mut Machine, call: &mut Call) -> Outcome {
    let (port, byte) = (call.int(0) as u16, call.int_in(1, "the byte", 0..=255)? as u8);
    if configures_ram(port, byte) {
        call.charge(BANKING);
    }
    machine.write_port(port, byte);
    Ok(Reply::Done)
}

/// BASIC is too slow to catch the flyback itself, so it sees one for all of a frame's first tick.
fn read_port(machine: &mut Machine, call: &Call) -> u8 {
    machine.read_port(call.int(0) as u16, Flyback::when(machine.clock.is_at_frame_start()))
}

fn wait(machine: &mut Machine, call: &mut Call) -> Outcome {
    let mask = call.int_in(1, "the mask", 0..=255)? as u8;
    let inversion = call.int_in(2, "the inversion", 0..=255)? as u8;
    let readings = [read_port(machine, call), machine.read_port(call.int(0) as u16, Flyback::Over)];
    let over = readings.iter().any(|reading| (reading ^ inversion) & mask != 0);
    Ok(if over { Reply::Done } else { Reply::Wait(Waiting::Time) })
}
