//! Builtins that take strings apart, make them, and turn them to and from numbers.
//!
//! Strings are bytes, and positions in them count from 1.

use memchr::memmem;

use super::maths::sixteen_bits;
use super::{Builtin, Dialects};
use crate::basic::fault::{ErrorCode, Fault};
use crate::basic::ir::Intrinsic;
use crate::basic::number::{self, Number};
use crate::basic::service::{Call, Cost, Outcome, Reply};
use crate::basic::using;
use crate::dialect::Dialect;
use crate::machine::Machine;

/// A cartridge pays a unit for this many bytes made.
const BYTES_PER_UNIT: u64 = 16;
const CPC_MICROS_PER_BYTE: u64 = 6;

pub const BUILTINS: &[Builtin] = &[
    Builtin {
        usage: "LEN(text$) AS INTEGER",
        dialects: Dialects::Inlined(Intrinsic::Length),
        cost: Cost::new(0, 500),
        summary: "How many characters the string has.",
        example: "PRINT LEN(\"Arnold\")",
        run: |_, call| Ok(Reply::Int(call.text(0).len() as i64)),
        ..Builtin::PLAIN
    },
    Builtin {
        usage: "ASC(text$) AS INTEGER",
        dialects: Dialects::Inlined(Intrinsic::Asc),
        cost: Cost::new(0, 500),
        summary: "The code of the string's first character.",
        example: "PRINT ASC(\"A\")",
        run: first_code,
        ..Builtin::PLAIN
    },
    Builtin {
        usage: "CHR$(code%)",
        dialects: Dialects::Inlined(Intrinsic::Chr),
        cost: Cost::new(0, 700),
        summary: "The character with this code, 0 to 255.",
        example: "PRINT CHR$(224)",
        run: |_, call| Ok(Reply::Text(vec![call.int_in(0, "the code", 0..=255)? as u8])),
        ..Builtin::PLAIN
    },
    Builtin {
        usage: "LEFT$(text$, length%)",
        dialects: Dialects::Inlined(Intrinsic::Left),
        cost: Cost::new(0, 1100),
        summary: "The first characters of a string.",
        example: "PRINT LEFT$(\"cartridge\", 4)",
        run: left,
        ..Builtin::PLAIN
    },
    Builtin {
        usage: "RIGHT$(text$, length%)",
        dialects: Dialects::Inlined(Intrinsic::Right),
        cost: Cost::new(0, 1100),
        summary: "The last characters of a string.",
        example: "PRINT RIGHT$(\"cartridge\", 5)",
        run: right,
        ..Builtin::PLAIN
    },
    Builtin {
        usage: "MID$(text$, start% [, length%])",
        dialects: Dialects::Inlined(Intrinsic::Mid),
        cost: Cost::new(0, 1400),
        summary: "The characters from a position, which counts from 1: so many of them, or all the rest.",
        example: "PRINT MID$(\"cartridge\", 2, 3)",
        run: middle,
        ..Builtin::PLAIN
    },
    Builtin {
        usage: "INSTR(text$, wanted$) AS INTEGER",
        dialects: Dialects::Inlined(Intrinsic::Find),
        cost: Cost::new(0, 1100),
        summary: "Where one string first comes in another, from 1, or 0 if it does not.",
        example: "PRINT INSTR(\"banana\", \"an\")",
        run: |_, call| find(call, 1, 0),
        ..Builtin::PLAIN
    },
    Builtin {
        usage: "INSTR(start%, text$, wanted$) AS INTEGER",
        dialects: Dialects::Inlined(Intrinsic::FindFrom),
        cost: Cost::new(0, 1400),
        summary: "Where one string first comes in another, looking from a position onward.",
        example: "PRINT INSTR(3, \"banana\", \"an\")",
        run: |_, call| find(call, size(call, 0, "the start", 1)?, 1),
        ..Builtin::PLAIN
    },
    Builtin {
        usage: "UPPER$(text$)",
        dialects: Dialects::Both,
        cost: Cost::new(4, 800),
        summary: "The string with a to z, and a cartridge's accented letters, in capitals.",
        example: "PRINT UPPER$(\"Ready\")",
        run: |machine, call| {
            let charset = machine.text.symbols.charset();
            made(call, call.text(0).iter().map(|&code| charset.to_upper(code)).collect::<Vec<_>>())
        },
        ..Builtin::PLAIN
    },
    Builtin {
        usage: "LOWER$(text$)",
        dialects: Dialects::Both,
        cost: Cost::new(4, 800),
        summary: "The string with A to Z, and a cartridge's accented letters, in lower case.",
        example: "PRINT LOWER$(\"Ready\")",
        run: |machine, call| {
            let charset = machine.text.symbols.charset();
            made(call, call.text(0).iter().map(|&code| charset.to_lower(code)).collect::<Vec<_>>())
        },
        ..Builtin::PLAIN
    },
    Builtin {
        usage: "TRIM$(text$)",
        dialects: Dialects::Cartridge,
        cost: Cost::units(4),
        summary: "The string without the blanks and line ends at either end.",
        example: "PRINT \"[\"; TRIM$(\"  tidy \"); \"]\"",
        run: trim,
        ..Builtin::PLAIN
    },
    Builtin {
        usage: "SPACE$(length%)",
        dialects: Dialects::Both,
        cost: Cost::new(4, 700),
        summary: "A string of spaces.",
        example: "PRINT \"[\"; SPACE$(5); \"]\"",
        run: |_, call| repeated(call, b' '),
        ..Builtin::PLAIN
    },
    Builtin {
        usage: "STRING$(length%, character$)",
        dialects: Dialects::Both,
        cost: Cost::new(4, 1000),
        summary: "A string made of one character: the first of another string.",
        example: "PRINT STRING$(10, \"*\")",
        run: |_, call| repeated(call, first(call.text(1))?),
        ..Builtin::PLAIN
    },
    Builtin {
        usage: "STRING$(length%, code%)",
        dialects: Dialects::Both,
        cost: Cost::new(4, 1000),
        summary: "A string made of the character with this code.",
        example: "PRINT STRING$(10, 154)",
        run: |_, call| repeated(call, call.int_in(1, "the code", 0..=255)? as u8),
        ..Builtin::PLAIN
    },
    Builtin {
        usage: "STR$(x)",
        dialects: Dialects::Both,
        cost: Cost::new(30, 1200),
        summary: "The number as PRINT shows it, starting with a minus sign or a space.",
        example: "PRINT \"Pi is\" + STR$(PI)",
        run: |_, call| Ok(Reply::Text(Number::Real(call.real(0)).signed().into())),
        ..Builtin::PLAIN
    },
    Builtin {
        usage: "STR$(n%)",
        dialects: Dialects::Cartridge,
        cost: Cost::units(8),
        summary: "The integer in full, starting with a minus sign or a space.",
        example: "PRINT \"Score\" + STR$(1200)",
        run: |_, call| Ok(Reply::Text(Number::Int(call.int(0)).signed().into())),
        ..Builtin::PLAIN
    },
    Builtin {
        usage: "DEC$(x, format$)",
        dialects: Dialects::Both,
        cost: Cost::new(60, 7000),
        summary: "The number laid out by one number field of PRINT USING.",
        example: "PRINT DEC$(PI, \"##.##\")",
        run: |_, call| formatted(call, Number::Real(call.real(0))),
        ..Builtin::PLAIN
    },
    Builtin {
        usage: "DEC$(n%, format$)",
        dialects: Dialects::Cartridge,
        cost: Cost::units(40),
        summary: "The integer, with all its digits, laid out by one number field of PRINT USING.",
        example: "PRINT DEC$(1234567, \"#,###,###\")",
        run: |_, call| formatted(call, Number::Int(call.int(0))),
        ..Builtin::PLAIN
    },
    Builtin {
        usage: "HEX$(n% [, digits%])",
        dialects: Dialects::Cartridge,
        cost: Cost::units(10),
        summary: "The integer's 64 bits in hexadecimal, with zeros in front to make so many digits.",
        example: "PRINT HEX$(255, 4)",
        run: |_, call| padded(call, &format!("{:X}", call.int(0)), 64),
        ..Builtin::PLAIN
    },
    Builtin {
        usage: "HEX$(x [, digits%])",
        dialects: Dialects::Listing,
        cost: Cost::new(10, 800),
        summary: "The number's 16 bits in hexadecimal, with zeros in front to make so many digits.",
        example: "10 PRINT HEX$(255, 4)",
        run: |_, call| padded(call, &format!("{:X}", sixteen_bits(call.real(0))?), 16),
        ..Builtin::PLAIN
    },
    Builtin {
        usage: "BIN$(n% [, digits%])",
        dialects: Dialects::Cartridge,
        cost: Cost::units(10),
        summary: "The integer's 64 bits in binary, with zeros in front to make so many digits.",
        example: "PRINT BIN$(5, 8)",
        run: |_, call| padded(call, &format!("{:b}", call.int(0)), 64),
        ..Builtin::PLAIN
    },
    Builtin {
        usage: "BIN$(x [, digits%])",
        dialects: Dialects::Listing,
        cost: Cost::new(10, 1300),
        summary: "The number's 16 bits in binary, with zeros in front to make so many digits.",
        example: "10 PRINT BIN$(5, 8)",
        run: |_, call| padded(call, &format!("{:b}", sixteen_bits(call.real(0))?), 16),
        ..Builtin::PLAIN
    },
    Builtin {
        usage: "VAL(text$) AS REAL",
        dialects: Dialects::Both,
        cost: Cost::new(20, 1800),
        summary: "The number that the string starts with, or 0.",
        example: "PRINT VAL(\"12 pegs\"); VAL(\"&FF\")",
        run: value,
        ..Builtin::PLAIN
    },
];

/// A length or a position, which can be no more than a string's greatest length.
fn size(call: &Call, index: usize, name: &str, lowest: i64) -> Result<usize, Fault> {
    Ok(call.int_in(index, name, lowest..=call.dialect.longest_string() as i64)? as usize)
}

fn charge_bytes(call: &mut Call, count: usize) {
    call.charge(Cost::new(count as u64 / BYTES_PER_UNIT, count as u64 * CPC_MICROS_PER_BYTE));
}

fn made(call: &mut Call, text: impl Into<Vec<u8>>) -> Outcome {
    let text = text.into();
    charge_bytes(call, text.len());
    Ok(Reply::Text(text))
}

fn first(text: &[u8]) -> Result<u8, Fault> {
    text.first().copied().ok_or_else(|| Fault::improper("the string is empty"))
}

fn first_code(_: &mut Machine, call: &mut Call) -> Outcome {
    Ok(Reply::Int(first(call.text(0))?.into()))
}

fn left(_: &mut Machine, call: &mut Call) -> Outcome {
    let (text, length) = (call.text(0), size(call, 1, "the length", 0)?);
    made(call, text.get(..length).unwrap_or(text))
}

fn right(_: &mut Machine, call: &mut Call) -> Outcome {
    let (text, length) = (call.text(0), size(call, 1, "the length", 0)?);
    made(call, &text[text.len().saturating_sub(length)..])
}

fn middle(_: &mut Machine, call: &mut Call) -> Outcome {
    let rest = call.text(0).get(size(call, 1, "the start", 1)? - 1..).unwrap_or_default();
    let length = if call.given(2) { size(call, 2, "the length", 0)? } else { rest.len() };
    made(call, rest.get(..length).unwrap_or(rest))
}

/// The two strings are the arguments from `index` on.
fn find(call: &mut Call, start: usize, index: usize) -> Outcome {
    let rest = call.text(index).get(start - 1..).unwrap_or_default();
    charge_bytes(call, rest.len());
    let offset = memmem::find(rest, call.text(index + 1)).filter(|_| !rest.is_empty());
    Ok(Reply::Int(offset.map_or(0, |offset| start + offset) as i64))
}

fn trim(_: &mut Machine, call: &mut Call) -> Outcome {
    let text = call.text(0);
    charge_bytes(call, text.len());
    Ok(Reply::Text(text.trim_ascii().into()))
}

fn repeated(call: &mut Call, code: u8) -> Outcome {
    made(call, vec![code; size(call, 0, "the length", 0)?])
}

fn formatted(call: &mut Call, number: Number) -> Outcome {
    using::format_number(call.text(1), number, call.dialect).map(Reply::Text)
}

fn padded(call: &Call, digits: &str, widest: i64) -> Outcome {
    let width = call.int_in(1, "the number of digits", 0..=widest)? as usize;
    Ok(Reply::Text(format!("{digits:0>width$}").into()))
}

fn value(_: &mut Machine, call: &mut Call) -> Outcome {
    let text = call.text(0);
    call.charge(Cost::units(text.len() as u64));
    match number::value_of(text, call.dialect) {
        Ok(number) => Ok(Reply::Real(number.real())),
        Err(ErrorCode::OVERFLOW) if call.dialect == Dialect::Cartridge => {
            Err(Fault::new(ErrorCode::OVERFLOW, "the number in the string is too large"))
        }
        Err(code) => Err(code.into()),
    }
}
