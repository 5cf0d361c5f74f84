//! Builtins for arithmetic, angles and chance.
//!
//! A function that keeps integers exact has a second entry for them. The entry for reals comes
//! first, so that it is the one chosen for a mixture.

mod angles;
mod arithmetic;
mod chance;

use std::f64::consts::PI;

use super::{Builtin, Dialects, ListingHook};
use crate::basic::ir::Intrinsic;
use crate::basic::service::{Cost, Reply};
pub(super) use arithmetic::sixteen_bits;

pub const BUILTINS: &[Builtin] = &[
    Builtin {
        usage: "ABS(x) AS REAL",
        dialects: Dialects::Inlined(Intrinsic::AbsReal),
        cost: Cost::new(0, 500),
        summary: "The number without its sign.",
        example: "PRINT ABS(-2.5)",
        run: |_, call| Ok(Reply::Real(call.real(0).abs())),
        ..Builtin::PLAIN
    },
    Builtin {
        usage: "ABS(n%) AS INTEGER",
        dialects: Dialects::Inlined(Intrinsic::AbsInt),
        cost: Cost::new(0, 400),
        summary: "The integer without its sign.",
        example: "PRINT ABS(-3)",
        run: arithmetic::abs_int,
        ..Builtin::PLAIN
    },
    Builtin {
        usage: "SGN(x) AS INTEGER",
        dialects: Dialects::Inlined(Intrinsic::SignReal),
        cost: Cost::new(0, 500),
        summary: "-1, 0 or 1, as the number is negative, zero or positive.",
        example: "PRINT SGN(-2.5)",
        run: |_, call| {
            Ok(Reply::Int(i64::from(call.real(0) > 0.0) - i64::from(call.real(0) < 0.0)))
        },
        ..Builtin::PLAIN
    },
    Builtin {
        usage: "SGN(n%) AS INTEGER",
        dialects: Dialects::Inlined(Intrinsic::SignInt),
        cost: Cost::new(0, 400),
        summary: "-1, 0 or 1, as the integer is negative, zero or positive.",
        example: "PRINT SGN(7)",
        run: |_, call| Ok(Reply::Int(call.int(0).signum())),
        ..Builtin::PLAIN
    },
    Builtin {
        usage: "MIN(x, ...) AS REAL",
        dialects: Dialects::Inlined(Intrinsic::MinReal),
        cost: Cost::new(0, 800),
        summary: "The smallest of the numbers.",
        example: "PRINT MIN(2.5, 1, 8)",
        run: |_, call| Ok(Reply::Real(arithmetic::reals(call).fold(f64::MAX, f64::min))),
        ..Builtin::PLAIN
    },
    Builtin {
        usage: "MIN(n%, ...) AS INTEGER",
        dialects: Dialects::Inlined(Intrinsic::MinInt),
        cost: Cost::new(0, 600),
        summary: "The smallest of the integers.",
        example: "PRINT MIN(3, 1, 8)",
        run: |_, call| Ok(Reply::Int(arithmetic::ints(call).fold(i64::MAX, i64::min))),
        ..Builtin::PLAIN
    },
    Builtin {
        usage: "MAX(x, ...) AS REAL",
        dialects: Dialects::Inlined(Intrinsic::MaxReal),
        cost: Cost::new(0, 800),
        summary: "The largest of the numbers.",
        example: "PRINT MAX(2.5, 1, 8)",
        run: |_, call| Ok(Reply::Real(arithmetic::reals(call).fold(f64::MIN, f64::max))),
        ..Builtin::PLAIN
    },
    Builtin {
        usage: "MAX(n%, ...) AS INTEGER",
        dialects: Dialects::Inlined(Intrinsic::MaxInt),
        cost: Cost::new(0, 600),
        summary: "The largest of the integers.",
        example: "PRINT MAX(3, 1, 8)",
        run: |_, call| Ok(Reply::Int(arithmetic::ints(call).fold(i64::MIN, i64::max))),
        ..Builtin::PLAIN
    },
    Builtin {
        usage: "CLAMP(x, lowest, highest) AS REAL",
        dialects: Dialects::Cartridge,
        cost: Cost::units(1),
        summary: "The number, or the nearer limit if it lies outside them.",
        example: "PRINT CLAMP(1.5, 0, 1)",
        run: |_, call| arithmetic::clamp([0, 1, 2].map(|n| call.real(n))).map(Reply::Real),
        ..Builtin::PLAIN
    },
    Builtin {
        usage: "CLAMP(n%, lowest%, highest%) AS INTEGER",
        dialects: Dialects::Cartridge,
        cost: Cost::units(1),
        summary: "The integer, or the nearer limit if it lies outside them.",
        example: "PRINT CLAMP(400, 0, 319)",
        run: |_, call| arithmetic::clamp([0, 1, 2].map(|n| call.int(n))).map(Reply::Int),
        ..Builtin::PLAIN
    },
    Builtin {
        usage: "INT(x) AS REAL",
        dialects: Dialects::Inlined(Intrinsic::Floor),
        cost: Cost::new(0, 1100),
        summary: "The number rounded down to a whole one.",
        example: "PRINT INT(2.7); INT(-2.7)",
        run: |_, call| Ok(Reply::Real(call.real(0).floor())),
        ..Builtin::PLAIN
    },
    Builtin {
        usage: "INT(n%) AS INTEGER",
        dialects: Dialects::Cartridge,
        cost: Cost::units(0),
        summary: "The integer itself.",
        example: "PRINT INT(7)",
        run: |_, call| Ok(Reply::Int(call.int(0))),
        ..Builtin::PLAIN
    },
    Builtin {
        usage: "FIX(x) AS REAL",
        dialects: Dialects::Inlined(Intrinsic::Truncate),
        cost: Cost::new(0, 1100),
        summary: "The number without its fraction.",
        example: "PRINT FIX(2.7); FIX(-2.7)",
        run: |_, call| Ok(Reply::Real(call.real(0).trunc())),
        ..Builtin::PLAIN
    },
    Builtin {
        usage: "FIX(n%) AS INTEGER",
        dialects: Dialects::Cartridge,
        cost: Cost::units(0),
        summary: "The integer itself.",
        example: "PRINT FIX(7)",
        run: |_, call| Ok(Reply::Int(call.int(0))),
        ..Builtin::PLAIN
    },
    Builtin {
        usage: "ROUND(x [, places%]) AS REAL",
        dialects: Dialects::Both,
        cost: Cost::new(3, 1450),
        summary: "The number rounded to so many decimal places, halves away from zero. Negative places round to tens, hundreds and so on.",
        example: "PRINT ROUND(2.5); ROUND(PI, 2); ROUND(1250, -2)",
        run: arithmetic::round,
        ..Builtin::PLAIN
    },
    Builtin {
        usage: "ROUND(n%) AS INTEGER",
        dialects: Dialects::Cartridge,
        cost: Cost::units(0),
        summary: "The integer itself.",
        example: "PRINT ROUND(7)",
        run: |_, call| Ok(Reply::Int(call.int(0))),
        ..Builtin::PLAIN
    },
    Builtin {
        usage: "CINT(n%) AS INTEGER",
        dialects: Dialects::Inlined(Intrinsic::SameInt),
        cost: Cost::new(0, 250),
        summary: "The number as an integer, rounded with halves away from zero.",
        example: "PRINT CINT(2.5); CINT(-2.5)",
        run: |_, call| Ok(Reply::Int(call.int(0))),
        ..Builtin::PLAIN
    },
    Builtin {
        usage: "CREAL(x) AS REAL",
        dialects: Dialects::Inlined(Intrinsic::SameReal),
        cost: Cost::new(0, 500),
        summary: "The number as a real.",
        example: "PRINT CREAL(1234567890123)",
        run: |_, call| Ok(Reply::Real(call.real(0))),
        ..Builtin::PLAIN
    },
    Builtin {
        usage: "UNT(x) AS INTEGER",
        dialects: Dialects::Both,
        cost: Cost::new(1, 700),
        summary: "The signed integer with the same 16 bits as a number up to 65535.",
        example: "PRINT UNT(65535)",
        run: |_, call| Ok(Reply::Int((sixteen_bits(call.real(0))? as i16).into())),
        ..Builtin::PLAIN
    },
    Builtin {
        usage: "SQR(x) AS REAL",
        dialects: Dialects::Inlined(Intrinsic::SquareRoot),
        cost: Cost::new(0, 26200),
        summary: "The square root.",
        example: "PRINT SQR(2)",
        run: arithmetic::square_root,
        ..Builtin::PLAIN
    },
    Builtin {
        usage: "EXP(x) AS REAL",
        dialects: Dialects::Both,
        cost: Cost::new(4, 13400),
        summary: "The constant e to this power.",
        example: "PRINT EXP(1)",
        run: |_, call| arithmetic::checked("EXP", libm::exp(call.real(0)), call),
        shortcut: Some(|_, x| libm::exp(x)),
        ..Builtin::PLAIN
    },
    Builtin {
        usage: "LOG(x) AS REAL",
        dialects: Dialects::Both,
        cost: Cost::new(4, 13400),
        summary: "The natural logarithm.",
        example: "PRINT LOG(10)",
        run: |_, call| arithmetic::logarithm(libm::log, call),
        shortcut: Some(|_, x| libm::log(x)),
        listing_hook: Some(ListingHook::Logarithm),
        ..Builtin::PLAIN
    },
    Builtin {
        usage: "LOG10(x) AS REAL",
        dialects: Dialects::Both,
        cost: Cost::new(4, 14000),
        summary: "The logarithm to base 10.",
        example: "PRINT LOG10(1000)",
        run: |_, call| arithmetic::logarithm(libm::log10, call),
        shortcut: Some(|_, x| libm::log10(x)),
        listing_hook: Some(ListingHook::Logarithm),
        ..Builtin::PLAIN
    },
    Builtin {
        usage: "BITCOUNT(n%) AS INTEGER",
        dialects: Dialects::Cartridge,
        cost: Cost::units(1),
        summary: "How many of the integer's 64 bits are set.",
        example: "PRINT BITCOUNT(&X1011)",
        run: |_, call| Ok(Reply::Int(call.int(0).count_ones().into())),
        ..Builtin::PLAIN
    },
    Builtin {
        usage: "LOWBIT(n%) AS INTEGER",
        dialects: Dialects::Cartridge,
        cost: Cost::units(1),
        summary: "The position of the lowest bit that is set, 0 to 63, or -1 if none is.",
        example: "PRINT LOWBIT(&X1100)",
        run: |_, call| {
            Ok(Reply::Int(match call.int(0) {
                0 => -1,
                bits => bits.trailing_zeros().into(),
            }))
        },
        ..Builtin::PLAIN
    },
    Builtin {
        usage: "PI AS REAL",
        dialects: Dialects::Both,
        cost: Cost::new(0, 300),
        summary: "The distance round a circle whose diameter is 1.",
        example: "PRINT PI",
        run: |_, _| Ok(Reply::Real(PI)),
        ..Builtin::PLAIN
    },
    Builtin {
        usage: "DEG",
        dialects: Dialects::Both,
        cost: Cost::new(0, 100),
        summary: "Measures angles in degrees from now on.",
        example: "DEG\nPRINT SIN(30)",
        run: |machine, _| angles::measure_in_degrees(machine, true),
        ..Builtin::PLAIN
    },
    Builtin {
        usage: "RAD",
        dialects: Dialects::Both,
        cost: Cost::new(0, 100),
        summary: "Measures angles in radians, as at the start.",
        example: "RAD\nPRINT COS(PI)",
        run: |machine, _| angles::measure_in_degrees(machine, false),
        ..Builtin::PLAIN
    },
    Builtin {
        usage: "SIN(angle) AS REAL",
        dialects: Dialects::Both,
        cost: Cost::new(5, 13400),
        summary: "The sine of an angle.",
        example: "PRINT SIN(PI / 6)",
        run: |machine, call| angles::ratio(libm::sin, machine, call).map(Reply::Real),
        shortcut: Some(|machine, angle| angles::cartridge_ratio(libm::sin, machine, angle)),
        ..Builtin::PLAIN
    },
    Builtin {
        usage: "COS(angle) AS REAL",
        dialects: Dialects::Both,
        cost: Cost::new(5, 13400),
        summary: "The cosine of an angle.",
        example: "PRINT COS(PI / 3)",
        run: |machine, call| angles::ratio(libm::cos, machine, call).map(Reply::Real),
        shortcut: Some(|machine, angle| angles::cartridge_ratio(libm::cos, machine, angle)),
        ..Builtin::PLAIN
    },
    Builtin {
        usage: "TAN(angle) AS REAL",
        dialects: Dialects::Both,
        cost: Cost::new(8, 28400),
        summary: "The tangent of an angle.",
        example: "PRINT TAN(PI / 4)",
        run: angles::tangent,
        listing_hook: Some(ListingHook::Tangent),
        ..Builtin::PLAIN
    },
    Builtin {
        usage: "ATN(x) AS REAL",
        dialects: Dialects::Both,
        cost: Cost::new(5, 22400),
        summary: "The angle whose tangent is this.",
        example: "PRINT ATN(1) * 4",
        run: |machine, call| angles::reply(machine, libm::atan(call.real(0))),
        ..Builtin::PLAIN
    },
    Builtin {
        usage: "ATAN2(y, x) AS REAL",
        dialects: Dialects::Cartridge,
        cost: Cost::units(6),
        summary: "The angle from the x axis to the point x, y: up to half a turn either way.",
        example: "DEG\nPRINT ATAN2(1, -1)",
        run: angles::direction,
        ..Builtin::PLAIN
    },
    Builtin {
        usage: "RND[(x)] AS REAL",
        dialects: Dialects::Both,
        cost: Cost::new(1, 1350),
        summary: "A random number from 0 up to, but never, 1. RND(0) repeats the last; a negative x first does RANDOMIZE x.",
        example: "PRINT RND",
        run: chance::fraction,
        ..Builtin::PLAIN
    },
    Builtin {
        usage: "RANDOM(lowest%, highest%) AS INTEGER",
        dialects: Dialects::Cartridge,
        cost: Cost::units(2),
        summary: "A random integer between the limits, which are both included.",
        example: "PRINT \"You threw\"; RANDOM(1, 6)",
        run: chance::integer,
        ..Builtin::PLAIN
    },
    Builtin {
        usage: "RANDOMIZE seed",
        dialects: Dialects::Both,
        cost: Cost::new(2, 600),
        summary: "Starts the sequence of random numbers that belongs to the seed.",
        example: "RANDOMIZE 1984\nPRINT RND",
        run: chance::randomize,
        ..Builtin::PLAIN
    },
    Builtin {
        usage: "RANDOMIZE seed%",
        dialects: Dialects::Cartridge,
        cost: Cost::units(2),
        summary: "Starts the sequence that the same number gives as --seed.",
        example: "RANDOMIZE 7\nPRINT RANDOM(1, 100)",
        run: chance::randomize,
        ..Builtin::PLAIN
    },
];
