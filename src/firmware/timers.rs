//! Builtins for the clock and the timers.

use super::{Builtin, Dialects};
use crate::basic::fault::Fault;
use crate::basic::service::{Call, Cost, Outcome, Reply};
use crate::machine::Machine;
use crate::machine::timers::TIMER_COUNT;

const LONGEST_DELAY: i64 = 32767;

pub const BUILTINS: &[Builtin] = &[
    Builtin {
        usage: "TIME AS REAL",
        dialects: Dialects::Both,
        cost: Cost::new(0, 600),
        summary: "The time since the console started, in 300ths of a second.",
        example: "start = TIME\nFRAME\nPRINT TIME - start",
        run: |machine, _| Ok(Reply::Int(machine.clock.time() as i64)),
        ..Builtin::PLAIN
    },
    Builtin {
        usage: ".AFTER delay%, timer%, handler%",
        dialects: Dialects::Both,
        cost: Cost::new(1, 400),
        summary: "Calls a handler once, after a delay in 50ths of a second.",
        example: "",
        run: |machine, call| start(machine, call, false),
        ..Builtin::PLAIN
    },
    Builtin {
        usage: ".EVERY delay%, timer%, handler%",
        dialects: Dialects::Both,
        cost: Cost::new(1, 400),
        summary: "Calls a handler again and again, with a delay in 50ths of a second.",
        example: "",
        run: |machine, call| start(machine, call, true),
        ..Builtin::PLAIN
    },
    Builtin {
        usage: "REMAIN(timer%) AS INTEGER",
        dialects: Dialects::Both,
        cost: Cost::new(1, 500),
        summary: "Stops a timer, 0 to 3, and gives the 50ths of a second that it had left.",
        example: "AFTER 50, 1 GOSUB ring\nPRINT REMAIN(1)\nEND\nring:\nRETURN",
        run: |machine, call| {
            Ok(Reply::Int(machine.timers.stop(&machine.clock, timer(call, 0)?) as i64))
        },
        ..Builtin::PLAIN
    },
    Builtin {
        usage: "DI",
        dialects: Dialects::Both,
        cost: Cost::new(0, 100),
        summary: "Holds timers back until EI, or until the handler that says it returns.",
        example: "DI\nPRINT \"Not to be interrupted\"\nEI",
        run: |machine, _| {
            machine.timers.set_disabled(true);
            Ok(Reply::Done)
        },
        ..Builtin::PLAIN
    },
    Builtin {
        usage: "EI",
        dialects: Dialects::Both,
        cost: Cost::new(0, 100),
        summary: "Lets timers fire again after DI, with the ticks that they missed.",
        example: "DI\nPRINT \"Not to be interrupted\"\nEI",
        run: |machine, _| {
            machine.timers.set_disabled(false);
            Ok(Reply::Done)
        },
        ..Builtin::PLAIN
    },
    Builtin {
        usage: "PAUSES AS INTEGER",
        dialects: Dialects::Cartridge,
        cost: Cost::units(1),
        summary: "How many times the game has gone on after a pause. When it changes, an action \
                  game can count down before it moves again.",
        example: "seen% = PAUSES\nFRAME\nIF PAUSES <> seen% THEN PRINT \"Ready?\"",
        run: |machine, _| Ok(Reply::Int(machine.controls.interruptions.pauses.into())),
        ..Builtin::PLAIN
    },
    Builtin {
        usage: "REWINDS AS INTEGER",
        dialects: Dialects::Cartridge,
        cost: Cost::units(1),
        summary: "How many times the game has been rewound or sent back to a mark. Rewinding does \
                  not turn it back, so a game can tell that a record was not fairly won.",
        example: "at_start% = REWINDS\nFRAME\nIF REWINDS = at_start% THEN STORE \"best\", 100",
        run: |machine, _| Ok(Reply::Int(machine.controls.interruptions.rewinds.into())),
        ..Builtin::PLAIN
    },
];

fn start(machine: &mut Machine, call: &Call, repeats: bool) -> Outcome {
    let delay = call.int_in(0, "the delay", 0..=LONGEST_DELAY)? as u64;
    machine.timers.start(&machine.clock, timer(call, 1)?, delay, repeats, call.int(2) as u32);
    Ok(Reply::Done)
}

fn timer(call: &Call, index: usize) -> Result<usize, Fault> {
    Ok(call.int_in(index, "the timer", 0..=TIMER_COUNT as i64 - 1)? as usize)
}
