//! The parts that `INPUT` and `LINE INPUT` are lowered to: one asks, then one assigns each variable.

use std::collections::VecDeque;

use crate::basic::fault::{ErrorCode, Fault};
use crate::basic::number::{self, Number};
use crate::basic::service::{Call, Cost, Outcome, Reply, Waiting};
use crate::dialect::Dialect;
use crate::firmware::{Builtin, Dialects, Run};
use crate::machine::Machine;
use crate::machine::input::answer::{self, Answer};

const PRINTER_STREAM: i64 = 8;
const FILE_STREAM: i64 = 9;

/// The `kinds$` of `LINE INPUT`. That of `INPUT` has a type's suffix for each variable.
const WHOLE_LINE: &[u8] = b"L";

/// A screenful: more could not be read, and would take more than a frame to print.
const LONGEST_PROMPT: usize = 2000;

const fn part(usage: &'static str, summary: &'static str, run: Run) -> Builtin {
    Builtin {
        usage,
        dialects: Dialects::Both,
        cost: Cost::new(50, 1000),
        summary,
        example: "",
        run,
        ..Builtin::PLAIN
    }
}

pub const BUILTINS: &[Builtin] = &[
    part(".INPUT stream%, prompt$, kinds$, newline%", "Waits for a valid reply.", input),
    part(".INPUT_INTEGER AS INTEGER", "Gives the reply's next item.", |machine, call| {
        Ok(Reply::Int(integer(next_number(machine)?, call.dialect)?))
    }),
    part(".INPUT_REAL AS REAL", "Gives the reply's next item.", |machine, _| {
        Ok(Reply::Real(next_number(machine)?.real()))
    }),
    part(".INPUT_TEXT$", "Gives the reply's next item.", |machine, _| {
        Ok(Reply::Text(match &mut machine.controls.answer {
            Answer::Items(items) => items.pop_front().unwrap_or_default(),
            Answer::File => machine.disc.input()?.text_item()?,
        }))
    }),
];

fn input(machine: &mut Machine, call: &mut Call) -> Outcome {
    let (prompt, kinds) = (call.text(1), call.text(2));
    let stream = match call.int_in(0, "the stream", 0..=FILE_STREAM)? {
        FILE_STREAM => return input_from_file(machine, kinds),
        PRINTER_STREAM => 0,
        window => window as usize,
    };
    loop {
        if !machine.controls.is_editing() {
            print(machine, call, stream, &prompt[..prompt.len().min(LONGEST_PROMPT)]);
        }
        let Some(line) = machine.edit_line(stream, b"") else {
            return Ok(Reply::Wait(Waiting::Input));
        };
        if let Some(items) = accept(line, kinds, call.dialect) {
            if call.int(3) != 0 {
                print(machine, call, stream, b"\r\n");
            }
            machine.controls.answer = Answer::Items(items);
            return Ok(Reply::Done);
        }
        print(machine, call, stream, b"\r\n?Redo from start\r\n");
        if call.budget() < 0 {
            return Ok(Reply::Wait(Waiting::Time));
        }
    }
}

fn input_from_file(machine: &mut Machine, kinds: &[u8]) -> Outcome {
    let file = machine.disc.input()?;
    machine.controls.answer =
        if kinds == WHOLE_LINE { Answer::Items([file.line()?].into()) } else { Answer::File };
    Ok(Reply::Done)
}

fn print(machine: &mut Machine, call: &mut Call, stream: usize, text: &[u8]) {
    let work = machine.write(stream, text);
    call.charge(Cost::new(4 * work.bytes + work.cells, work.cpc_micros));
}

/// The line's items, if they suit the variables.
fn accept(line: Vec<u8>, kinds: &[u8], dialect: Dialect) -> Option<VecDeque<Vec<u8>>> {
    if kinds == WHOLE_LINE {
        return Some([line].into());
    }
    let items = answer::items(&line).filter(|items| items.len() == kinds.len())?;
    let suits = |(item, &kind): (&answer::Item, _)| match (kind, number::parse(item.text, dialect))
    {
        (b'$', _) => true,
        _ if item.quoted => false,
        // A CPC takes any number, and then stops if the variable cannot hold it.
        (b'%', Ok(number)) if dialect == Dialect::Cartridge => integer(number, dialect).is_ok(),
        (_, parsed) => parsed.is_ok(),
    };
    let valid = items.iter().zip(kinds).all(suits);
    valid.then(|| items.iter().map(|item| item.text.to_vec()).collect())
}

fn next_number(machine: &mut Machine) -> Result<Number, Fault> {
    let item = match &mut machine.controls.answer {
        Answer::Items(items) => items.pop_front().unwrap_or_default(),
        Answer::File => machine.disc.input()?.number_item()?,
    };
    Ok(number::parse(&item, machine.dialect)?)
}

fn integer(number: Number, dialect: Dialect) -> Result<i64, ErrorCode> {
    let fits = |&value: &i64| dialect == Dialect::Cartridge || i16::try_from(value).is_ok();
    number.int().filter(fits).ok_or(ErrorCode::OVERFLOW)
}
