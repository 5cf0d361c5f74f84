//! Numbers as text and as bytes, by the CPC's rules.
//!
//! Both dialects print reals alike. A cartridge differs in its ranges: its integers have 64 bits
//! and print in full, and its reals go as far as an `f64` does.

mod decimal;
mod parse;
mod real;

use std::fmt;

pub(super) use decimal::Decimal;
pub use parse::{leading, parse, value_of};
pub use real::{LARGEST_REAL, bytes_in_use, narrow, real_from_bytes, real_to_bytes};

use super::service::Value;

/// The significant digits that a real prints with.
const DIGITS: usize = 9;
/// The same, when it needs an exponent.
const DIGITS_WITH_EXPONENT: usize = 6;

/// Displays with a minus sign if it needs one, and no spaces.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Number {
    Int(i64),
    Real(f64),
}

impl Number {
    /// The number in a value, unless that is a string.
    pub fn of(value: Value) -> Option<Self> {
        match value {
            Value::Int(value) => Some(Self::Int(value)),
            Value::Real(value) => Some(Self::Real(value)),
            Value::Text(_) => None,
        }
    }

    pub fn real(self) -> f64 {
        match self {
            Self::Int(value) => value as f64,
            Self::Real(value) => value,
        }
    }

    /// The nearest integer, halves away from zero, if 64 bits hold it.
    pub fn int(self) -> Option<i64> {
        const LIMIT: f64 = -(i64::MIN as f64);
        match self {
            Self::Int(value) => Some(value),
            Self::Real(value) => (-LIMIT..LIMIT).contains(&value).then(|| value.round() as i64),
        }
    }

    /// As `STR$` gives it: a minus sign or a space, then the digits. `PRINT` adds one more space.
    pub fn signed(self) -> String {
        if self.real() < 0.0 { self.to_string() } else { format!(" {self}") }
    }

    /// As `WRITE` gives it: with no spaces, and with all nine digits even before an exponent.
    pub fn in_full(self) -> String {
        self.text(DIGITS)
    }

    fn text(self, digits_with_exponent: usize) -> String {
        match self {
            Self::Int(value) => value.to_string(),
            Self::Real(value) if value.abs() < 1e9 && value.fract() == 0.0 => {
                (value as i64).to_string()
            }
            Self::Real(value) => {
                let sign = if value < 0.0 { "-" } else { "" };
                format!("{sign}{}", unsigned_text(Decimal::of(self), digits_with_exponent))
            }
        }
    }
}

impl fmt::Display for Number {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(&self.text(DIGITS_WITH_EXPONENT))
    }
}

fn unsigned_text(mut decimal: Decimal, digits_with_exponent: usize) -> String {
    let length = decimal.significant_digits() as i32;
    let places = length - decimal.point();
    if decimal.point() <= DIGITS as i32 && places <= DIGITS as i32 {
        let whole = if decimal.point() > 0 { decimal.whole() } else { "0".into() };
        return match usize::try_from(places) {
            Ok(places @ 1..) => format!("{whole}.{}", decimal.fraction(places)),
            _ => whole,
        };
    }
    let shown = decimal.significant_digits().min(digits_with_exponent);
    decimal.round_to_digits(shown as i32);
    let exponent = decimal.move_point(1);
    let point = if shown > 1 { "." } else { "" };
    format!("{}{point}{}E{exponent:+03}", decimal.whole(), decimal.fraction(shown - 1))
}
