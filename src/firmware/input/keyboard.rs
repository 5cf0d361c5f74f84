//! The CPC's own ways to read the keyboard and the joysticks.

use crate::basic::fault::Fault;
use crate::basic::service::{Call, Cost, Outcome, Reply};
use crate::dialect::Dialect;
use crate::firmware::{Builtin, Dialects};
use crate::machine::Machine;
use crate::machine::input::{Control, EXPANSIONS, Key, KeyDefinition, Pad, Query};

const LAST_KEY: i64 = 79;

/// The room that a CPC has for the strings of `KEY`.
const LONGEST_EXPANSION: usize = 120;

pub const BUILTINS: &[Builtin] = &[
    Builtin {
        usage: "INKEY$",
        dialects: Dialects::Both,
        cost: Cost::new(2, 420),
        summary: "Takes the next character that was typed, or gives \"\" if there is none. \
            Enter is CHR$(13), Backspace CHR$(127), and up, down, left and right CHR$(240) to CHR$(243).",
        example: "k$ = INKEY$\nIF k$ = \"\" THEN PRINT \"no key\" ELSE PRINT ASC(k$)",
        run: |machine, _| Ok(Reply::Text(machine.controls.typing.read().into_iter().collect())),
        ..Builtin::PLAIN
    },
    Builtin {
        usage: "INKEY(key%) AS INTEGER",
        dialects: Dialects::Both,
        cost: Cost::new(20, 520),
        summary: "Gives -1 if the CPC key with this number is up. If it is down, gives 0, \
            plus 32 with Shift and 128 with Control.",
        example: "IF INKEY(47) = -1 THEN PRINT \"space is up\"",
        run: inkey,
        ..Builtin::PLAIN
    },
    Builtin {
        usage: "JOY(joystick%) AS INTEGER",
        dialects: Dialects::Both,
        cost: Cost::new(4, 470),
        summary: "Gives what is held on a pad, where joystick 0 is pad 1: \
            the sum of 1 up, 2 down, 4 left, 8 right, 16 a and 32 b.",
        example: "IF JOY(0) AND 16 THEN PRINT \"fire\" ELSE PRINT \"ready\"",
        run: |machine, call| {
            let last = if call.dialect == Dialect::Listing { 1 } else { 3 };
            let pad = Pad::ALL[call.int_in(0, "the joystick", 0..=last)? as usize];
            Ok(Reply::Int(machine.controls.joystick(pad).into()))
        },
        ..Builtin::PLAIN
    },
    Builtin {
        usage: "CLEAR INPUT",
        dialects: Dialects::Both,
        cost: Cost::new(20, 200),
        summary: "Forgets the characters that are waiting for INKEY$, and this frame's presses.",
        example: "CLEAR INPUT\nPRINT LEN(INKEY$)",
        run: |machine, _| {
            machine.controls.clear();
            Ok(Reply::Done)
        },
        ..Builtin::PLAIN
    },
    Builtin {
        usage: "SPEED KEY delay%, period%",
        dialects: Dialects::Both,
        cost: Cost::new(1, 300),
        summary: "Sets the frames before a held key types again, and between repeats: at first 30 and 2.",
        example: "SPEED KEY 15, 4",
        run: |machine, call| {
            let delay = call.int_in(0, "the delay", 1..=255)?;
            let period = call.int_in(1, "the period", 1..=255)?;
            machine.controls.typing.set_speed(delay as u8, period as u8);
            Ok(Reply::Done)
        },
        ..Builtin::PLAIN
    },
    Builtin {
        usage: "KEY number%, text$",
        dialects: Dialects::Both,
        cost: Cost::new(20, 1000),
        summary: "Makes a function key type some text. F1 to F9 and the keypad's digits are 0 to 9, \
            or 128 to 137; KEY DEF reaches the rest, up to 31 or 159.",
        example: "KEY 1, \"north\" + CHR$(13)",
        run: define_expansion,
        ..Builtin::PLAIN
    },
    Builtin {
        usage: "KEY DEF key%, repeats% [, plain%] [, shifted%] [, control%]",
        dialects: Dialects::Both,
        cost: Cost::new(10, 800),
        summary: "Sets whether the CPC key with this number repeats (1 or 0), and the codes that it \
            types alone, with Shift and with Control. Codes 128 to 159 type the text of KEY.",
        example: "KEY DEF 47, 0, 42",
        run: define_key,
        ..Builtin::PLAIN
    },
];

fn inkey(machine: &mut Machine, call: &mut Call) -> Outcome {
    let number = call.int_in(0, "the key number", 0..=LAST_KEY)?;
    let controls = &mut machine.controls;
    if !controls.cpc_key_down(number as u8) {
        return Ok(Reply::Int(-1));
    }
    let mut held = |key| i64::from(controls.ask(Control::Key(key), Query::Held));
    Ok(Reply::Int(32 * held(Key::Shift) + 128 * held(Key::Control)))
}

fn define_expansion(machine: &mut Machine, call: &mut Call) -> Outcome {
    let (number, text) = (call.int(0), call.text(1));
    let index = u8::try_from(number).ok().map(|n| n & 127).filter(|&index| index < EXPANSIONS);
    let index = index.ok_or_else(|| {
        Fault::improper(format!("the number is {number}, but must be 0 to 31 or 128 to 159"))
    })?;
    if text.len() > LONGEST_EXPANSION {
        return Err(Fault::improper(format!("a key types at most {LONGEST_EXPANSION} characters")));
    }
    machine.controls.typing.define_expansion(index, text);
    Ok(Reply::Done)
}

fn define_key(machine: &mut Machine, call: &mut Call) -> Outcome {
    let number = call.int_in(0, "the key number", 0..=LAST_KEY)?;
    let repeats = call.int_in(1, "repeats", 0..=1)? == 1;
    let code = |index| {
        let code = call.given(index).then(|| call.int_in(index, "the code", 0..=255));
        code.transpose().map(|code| code.map(|code| code as u8))
    };
    let definition = KeyDefinition { repeats, codes: [code(2)?, code(3)?, code(4)?] };
    machine.controls.typing.define_key(number as u8, definition);
    Ok(Reply::Done)
}
