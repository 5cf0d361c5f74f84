//! The parts of `PRINT` and `WRITE`: how items are laid out on the screen, printer and disc.

use super::text::cost_of;
use super::{Builtin, Dialects};
use crate::basic::fault::Fault;
use crate::basic::number::Number;
use crate::basic::service::{Call, Cost, Outcome, Reply, Value, Waiting};
use crate::basic::using;
use crate::dialect::Dialect;
use crate::machine::Machine;
use crate::machine::diversion::Patchable;

pub const NEW_LINE: &[u8] = b"\r\n";

/// A longer string is printed in pieces of this size, and may take several frames.
const PIECE: usize = 256;

/// The furthest that `TAB` and `SPC` go on a line that has no end.
const LONGEST_GAP: i64 = 32_767;

pub const BUILTINS: &[Builtin] = &[
    Builtin {
        usage: ".PRINT_ITEM stream%, value*",
        dialects: Dialects::Both,
        cost: Cost::new(2, 1500),
        summary: "Prints a value, on a new line if it does not fit on this one.",
        example: "",
        run: print_item,
        ..Builtin::PLAIN
    },
    Builtin {
        usage: ".PRINT_ZONE stream%",
        dialects: Dialects::Both,
        cost: Cost::new(2, 500),
        summary: "Moves to the next print zone.",
        example: "",
        run: print_zone,
        ..Builtin::PLAIN
    },
    Builtin {
        usage: ".PRINT_TAB stream%, n%",
        dialects: Dialects::Both,
        cost: Cost::new(2, 800),
        summary: "Prints spaces up to a column.",
        example: "",
        run: print_tab,
        ..Builtin::PLAIN
    },
    Builtin {
        usage: ".PRINT_SPC stream%, n%",
        dialects: Dialects::Both,
        cost: Cost::new(2, 800),
        summary: "Prints spaces.",
        example: "",
        run: |machine, call| {
            let output = Output::named(call)?;
            let count = output.gap(machine, "SPC", call.int(1).max(0))?;
            output.spaces(machine, call, count)
        },
        ..Builtin::PLAIN
    },
    Builtin {
        usage: ".PRINT_LINE stream%",
        dialects: Dialects::Both,
        cost: Cost::new(2, 450),
        summary: "Ends the line.",
        example: "",
        run: |machine, call| Output::named(call)?.send(machine, call, NEW_LINE),
        ..Builtin::PLAIN
    },
    Builtin {
        usage: ".PRINT_USING stream%, format$, value*, ...",
        dialects: Dialects::Cartridge,
        cost: Cost::units(10),
        summary: "Prints values in a format.",
        example: "",
        run: print_using,
        ..Builtin::PLAIN
    },
    Builtin {
        usage: ".WRITE stream% [, value*, ...]",
        dialects: Dialects::Cartridge,
        cost: Cost::units(10),
        summary: "Prints values between commas, with strings in quotes.",
        example: "",
        run: write,
        ..Builtin::PLAIN
    },
    Builtin {
        usage: "ZONE width%",
        dialects: Dialects::Both,
        cost: Cost::new(1, 300),
        summary: "Sets the width of the columns that a comma in PRINT moves between. It starts at 13.",
        example: "ZONE 8\nPRINT \"one\", \"two\", \"three\"",
        run: |machine, call| {
            machine.text.zone = call.int_in(0, "the width", 1..=255)? as u8;
            Ok(Reply::Done)
        },
        ..Builtin::PLAIN
    },
    Builtin {
        usage: "WIDTH columns%",
        dialects: Dialects::Listing,
        cost: Cost::new(1, 300),
        summary: "Sets the length of the printer's lines. It starts at 132, and 255 means no limit.",
        example: "10 WIDTH 10\n20 PRINT #8,\"This takes three lines\"",
        run: |machine, call| {
            let width = call.int_in(0, "the width", 1..=255)? as usize;
            machine.printer.width = (width != 255).then_some(width);
            Ok(Reply::Done)
        },
        ..Builtin::PLAIN
    },
    Builtin {
        usage: "POS(#stream%) AS INTEGER",
        dialects: Dialects::Both,
        cost: Cost::new(1, 1300),
        summary: "The column, from 1, where a stream will print next.",
        example: "PRINT \"abc\";\nPRINT POS(#0)",
        run: |machine, call| Ok(Reply::Int(Output::named(call)?.column(machine) as i64)),
        ..Builtin::PLAIN
    },
];

/// Where a stream's characters go.
#[derive(Clone, Copy)]
pub enum Output {
    Window(usize),
    Printer,
    Disc,
}

impl Output {
    /// The stream in the call's first argument.
    pub fn named(call: &Call) -> Result<Self, Fault> {
        let last = match call.dialect {
            Dialect::Cartridge => 8,
            Dialect::Listing => 9,
        };
        Ok(match call.int_in(0, "the stream", 0..=last)? {
            8 => Self::Printer,
            9 => Self::Disc,
            stream => Self::Window(stream as usize),
        })
    }

    /// From 1.
    fn column(self, machine: &mut Machine) -> usize {
        match self {
            Self::Window(stream) => machine.text.streams[stream].position().0,
            Self::Printer => machine.printer.column(),
            Self::Disc => machine.disc.output().map_or(1, |file| file.column()),
        }
    }

    fn width(self, machine: &Machine) -> Option<usize> {
        match self {
            Self::Window(stream) => Some(machine.text.streams[stream].window().width),
            Self::Printer => machine.printer.width,
            Self::Disc => None,
        }
    }

    /// Whether so many characters belong on a new line: this one has been started, and lacks room.
    fn overflows(self, machine: &mut Machine, length: usize) -> bool {
        let filled = self.column(machine) - 1;
        filled > 0 && self.width(machine).is_some_and(|width| filled + length > width)
    }

    /// A distance for `TAB` or `SPC`, wrapped round to fit in a line.
    fn gap(self, machine: &Machine, name: &str, distance: i64) -> Result<usize, Fault> {
        match self.width(machine) {
            Some(width) => Ok((distance % width as i64) as usize),
            None if distance <= LONGEST_GAP => Ok(distance as usize),
            None => Err(Fault::improper(format!("{name} can move {LONGEST_GAP} columns at most"))),
        }
    }

    fn spaces(self, machine: &mut Machine, call: &mut Call, count: usize) -> Outcome {
        self.send(machine, call, &vec![b' '; count])
    }

    pub fn send(self, machine: &mut Machine, call: &mut Call, bytes: &[u8]) -> Outcome {
        let length = bytes.len() as u64;
        let is_diverted = match self {
            Self::Window(stream) => {
                machine.diversions.take_text(Patchable::TextOutput, stream, bytes)
            }
            Self::Printer => machine.diversions.take_text(Patchable::PrintCharacter, 0, bytes),
            Self::Disc => false,
        };
        let cost = match self {
            _ if is_diverted => Cost::units(length),
            Self::Window(stream) => cost_of(machine.write(stream, bytes)),
            Self::Printer => {
                machine.printer.write(bytes, machine.text.symbols.charset());
                Cost::new(length, 300 * length)
            }
            Self::Disc => {
                machine.disc.output()?.write(bytes)?;
                Cost::new(length, 300 * length)
            }
        };
        call.charge(cost);
        Ok(Reply::Done)
    }

    /// Sends what the frame has time for. If more remains, the call is made again to send that.
    fn send_long(self, machine: &mut Machine, call: &mut Call, bytes: &[u8]) -> Outcome {
        if bytes.len() <= PIECE || call.dialect == Dialect::Listing {
            return self.send(machine, call, bytes);
        }
        let mut sent = std::mem::take(&mut machine.text.progress);
        for piece in bytes.get(sent..).unwrap_or_default().chunks(PIECE) {
            self.send(machine, call, piece)?;
            sent += piece.len();
            if call.budget() < 0 && sent < bytes.len() {
                machine.text.progress = sent;
                return Ok(Reply::Wait(Waiting::Time));
            }
        }
        Ok(Reply::Done)
    }
}

fn print_item(machine: &mut Machine, call: &mut Call) -> Outcome {
    let output = Output::named(call)?;
    let digits = call.value(1).and_then(Number::of).map(|number| {
        call.charge(cost_of_digits(number));
        number.signed() + " "
    });
    let text = digits.as_ref().map_or(call.text(1), String::as_bytes);
    if machine.text.progress == 0 {
        let length = text.iter().take_while(|&&byte| byte >= b' ').count();
        if output.overflows(machine, length) {
            output.send(machine, call, NEW_LINE)?;
        }
    }
    output.send_long(machine, call, text)
}

fn print_zone(machine: &mut Machine, call: &mut Call) -> Outcome {
    let output = Output::named(call)?;
    let zone = usize::from(machine.text.zone);
    let gap = zone - (output.column(machine) - 1) % zone;
    if output.overflows(machine, gap + zone) {
        output.send(machine, call, NEW_LINE)
    } else {
        output.spaces(machine, call, gap)
    }
}

fn print_tab(machine: &mut Machine, call: &mut Call) -> Outcome {
    let output = Output::named(call)?;
    let wanted = output.gap(machine, "TAB", call.int(1).max(1) - 1)? + 1;
    let mut column = output.column(machine);
    if wanted < column {
        output.send(machine, call, NEW_LINE)?;
        column = 1;
    }
    output.spaces(machine, call, wanted - column)
}

fn print_using(machine: &mut Machine, call: &mut Call) -> Outcome {
    let output = Output::named(call)?;
    let values = values_from(call, 2);
    let mut text = Vec::new();
    let formatted = using::format(call.text(1), &values, call.dialect, &mut text);
    // The text that comes before a mistake is still printed.
    match output.send_long(machine, call, &text)? {
        Reply::Done => formatted.map(|()| Reply::Done),
        unfinished => Ok(unfinished),
    }
}

fn write(machine: &mut Machine, call: &mut Call) -> Outcome {
    let output = Output::named(call)?;
    let items = values_from(call, 1).into_iter().map(as_written);
    let mut line = items.collect::<Vec<_>>().join(&b',');
    line.extend(NEW_LINE);
    output.send_long(machine, call, &line)
}

/// As `WRITE` prints it.
pub fn as_written(value: Value) -> Vec<u8> {
    match value {
        Value::Int(value) => Number::Int(value).to_string().into_bytes(),
        Value::Real(value) => Number::Real(value).in_full().into_bytes(),
        Value::Text(text) => [b"\"", text, b"\""].concat(),
    }
}

/// The arguments from this one on, after charging for turning their numbers into digits.
pub fn values_from<'a>(call: &mut Call<'a>, first: usize) -> Vec<Value<'a>> {
    let values: Vec<_> = (first..call.count()).filter_map(|index| call.value(index)).collect();
    for number in values.iter().copied().filter_map(Number::of) {
        call.charge(cost_of_digits(number));
    }
    values
}

fn cost_of_digits(number: Number) -> Cost {
    match number {
        Number::Int(_) => Cost::new(20, 1500),
        Number::Real(_) => Cost::new(20, 4500),
    }
}
