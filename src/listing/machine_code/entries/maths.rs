//! The 6128's routines for reals. The first operand and the result are at HL, and the second at DE.
//!
//! The carry is clear after an overflow. As in BASIC, results are the nearest real.

use std::cmp::Ordering;

use super::{Entry, absent, entry};
use crate::basic::number::{narrow, real_from_bytes, real_to_bytes};
use crate::dialect::Dialect;
use crate::listing::machine_code::system::System;
use crate::machine::random::Random;
use crate::machine::z80::Register::{A, B, C};
use crate::machine::z80::flag;

const NEGATIVE: u8 = 0x80;

pub const ENTRIES: &[Entry] = &[
    entry(0xBD61, "REAL COPY", 50, |s| {
        s.store(s.hl(), &s.bytes(s.de(), 5));
        s.set_carry(true);
    }),
    entry(0xBD64, "INTEGER TO REAL", 200, |s| {
        let size = s.hl();
        s.set_hl(s.de());
        give(s, signed(s, size.into()));
    }),
    entry(0xBD67, "BINARY TO REAL", 200, |s| {
        give(s, signed(s, u32::from_le_bytes(s.machine.memory.array(s.hl())).into()));
    }),
    entry(0xBD6A, "REAL TO INTEGER", 250, |s| {
        let value = libm::round(first(s));
        s[A] = sign_byte(value);
        s.set_carry(value.abs() <= u16::MAX.into());
        s.set_hl(value.abs() as u16);
    }),
    entry(0xBD6D, "REAL TO BINARY", 300, |s| to_binary(s, libm::round)),
    entry(0xBD70, "REAL FIX", 300, |s| to_binary(s, libm::trunc)),
    entry(0xBD73, "REAL INT", 330, |s| to_binary(s, libm::floor)),
    absent(0xBD76, "REAL PREPARE FOR DECIMAL"),
    entry(0xBD79, "REAL TIMES TEN TO THE A", 1000, |s| {
        give(s, first(s) * libm::pow(10.0, s[A].cast_signed().into()));
    }),
    entry(0xBD7C, "REAL ADD", 300, |s| give(s, first(s) + second(s))),
    entry(0xBD7F, "REAL RND", 700, |s| {
        let fraction = s.machine.random.fraction();
        give(s, fraction);
    }),
    entry(0xBD82, "REAL REVERSE SUBTRACT", 330, |s| give(s, second(s) - first(s))),
    entry(0xBD85, "REAL MULTIPLY", 900, |s| give(s, first(s) * second(s))),
    entry(0xBD88, "REAL DIVIDE", 1600, |s| {
        let divisor = second(s);
        give(s, first(s) / divisor);
        s.set_zero(divisor == 0.0);
    }),
    entry(0xBD8B, "REAL LAST RND", 150, |s| give(s, s.machine.random.latest())),
    entry(0xBD8E, "REAL COMPARE", 80, |s| give_order(s, first(s).total_cmp(&second(s)))),
    entry(0xBD91, "REAL NEGATE", 30, |s| give(s, -first(s))),
    entry(0xBD94, "REAL SIGN", 30, |s| give_order(s, first(s).total_cmp(&0.0))),
    entry(0xBD97, "SET DEGREES", 15, |s| s.machine.degrees = s[A] != 0),
    entry(0xBD9A, "REAL PI", 60, |s| give(s, std::f64::consts::PI)),
    entry(0xBD9D, "REAL SQUARE ROOT", 24_000, |s| give(s, libm::sqrt(first(s)))),
    entry(0xBDA0, "REAL POWER", 24_000, |s| give(s, libm::pow(first(s), second(s)))),
    entry(0xBDA3, "REAL LOG", 12_000, |s| give(s, libm::log(first(s)))),
    entry(0xBDA6, "REAL LOG10", 12_000, |s| give(s, libm::log10(first(s)))),
    entry(0xBDA9, "REAL EXP", 12_000, |s| give(s, libm::exp(first(s)))),
    entry(0xBDAC, "REAL SINE", 12_000, |s| give(s, ratio(s, libm::sin))),
    entry(0xBDAF, "REAL COSINE", 12_000, |s| give(s, ratio(s, libm::cos))),
    entry(0xBDB2, "REAL TANGENT", 26_000, |s| give(s, ratio(s, libm::sin) / ratio(s, libm::cos))),
    entry(0xBDB5, "REAL ARCTANGENT", 20_000, |s| {
        let radians = libm::atan(first(s));
        give(s, if s.machine.degrees { radians.to_degrees() } else { radians });
    }),
    entry(0xBDB8, "RND INITIALISE", 30, |s| s.machine.random = Random::new(Dialect::Listing, 0)),
    entry(0xBDBB, "RND SEED", 90, |s| {
        let [mantissa @ .., _] = real_to_bytes(first(s));
        s.machine.random = Random::from_mantissa(mantissa);
    }),
];

fn first(s: &System) -> f64 {
    real_from_bytes(s.machine.memory.array(s.hl()))
}

fn second(s: &System) -> f64 {
    real_from_bytes(s.machine.memory.array(s.de()))
}

/// With the sign that A has.
fn signed(s: &System, size: f64) -> f64 {
    if s[A] & NEGATIVE == 0 { size } else { -size }
}

fn sign_byte(value: f64) -> u8 {
    if value < 0.0 { u8::MAX } else { 0 }
}

/// An operand that has no result is left as it was, and the sign flag is set.
fn give(s: &mut System, value: f64) {
    if !value.is_nan() {
        s.store(s.hl(), &real_to_bytes(value));
    }
    s.set_carry(!value.is_nan() && narrow(value).is_some());
    s.set_zero(false);
    s.cpu.set_flag(flag::SIGN, value.is_nan());
}

fn give_order(s: &mut System, order: Ordering) {
    s[A] = (order as i8).cast_unsigned();
    s.set_carry(order.is_lt());
    s.set_zero(order.is_eq());
}

/// Leaves the size at HL, its length in C and its sign in B.
fn to_binary(s: &mut System, round: fn(f64) -> f64) {
    let value = round(first(s));
    let (size, fits) = (value.abs() as u32, value.abs() <= u32::MAX.into());
    if fits {
        s.store(s.hl(), &size.to_le_bytes());
    }
    (s[B], s[C]) = (sign_byte(value), (size.max(1).ilog2() / 8 + 1) as u8);
    s.set_carry(fits);
}

/// What is smaller than the angle's own rounding error is the trace of an inexact pi.
fn ratio(s: &System, function: fn(f64) -> f64) -> f64 {
    let radians = if s.machine.degrees { (first(s) % 360.0).to_radians() } else { first(s) };
    let ratio = function(radians);
    if ratio.abs() < radians.abs() / f64::from(1_u32 << 31) { 0.0 } else { ratio }
}
