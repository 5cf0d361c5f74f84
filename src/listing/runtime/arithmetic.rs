//! Sums with the CPC's precision and range, and the two errors that a program carries on after.

use super::interpreter::Interpreter;
use crate::basic::fault::{ErrorCode, Fault};
use crate::basic::number::{LARGEST_REAL, Number, bytes_in_use, narrow};
use crate::basic::service::{Call, Cost, Outcome, Reply};
use crate::listing::syntax::operation::Arithmetic;

const JOINING: Cost = Cost::units(6);
const POWER_UNITS: u64 = 10;

/// What a CPC takes for a whole product, for each further byte of a factor, and for a power that
/// it finds by logarithms.
const PRODUCT_MICROS: u64 = 1500;
const FACTOR_BYTE_MICROS: u64 = 280;
const LOGARITHMS_MICROS: u64 = 27_000;

impl Interpreter<'_> {
    #[inline]
    pub(super) fn arithmetic(&mut self, operation: Arithmetic, call: &mut Call) -> Outcome {
        let integer = match operation {
            Arithmetic::Add => return self.fit(call.real(0) + call.real(1), call),
            Arithmetic::Subtract => return self.fit(call.real(0) - call.real(1), call),
            Arithmetic::Multiply => return self.multiply(call.real(0), call.real(1), call),
            Arithmetic::Divide => return self.divide(call.real(0), call.real(1), call),
            Arithmetic::Power => return self.power(call.real(0), call.real(1), call),
            Arithmetic::Join => return join(call),
            Arithmetic::Quotient => {
                call.int(0).checked_div(call.int(1)).ok_or(ErrorCode::DIVISION_BY_ZERO)?
            }
            Arithmetic::Modulo => {
                call.int(0).checked_rem(call.int(1)).ok_or(ErrorCode::DIVISION_BY_ZERO)?
            }
            Arithmetic::And => call.int(0) & call.int(1),
            Arithmetic::Or => call.int(0) | call.int(1),
            Arithmetic::ToInteger => to_integer(call.real(0))?.into(),
            Arithmetic::ToAddress => i64::from(rounded(call.real(0), u16::MAX.into())? as u16),
            Arithmetic::ToByte => call.int_in(0, "the choice", 0..=255)?,
        };
        Ok(Reply::Int(integer))
    }

    /// A CPC passes quickly over the zero bytes at the end of the first factor.
    #[inline]
    fn multiply(&mut self, first: f64, second: f64, call: &mut Call) -> Outcome {
        call.charge(Cost::new(0, FACTOR_BYTE_MICROS * u64::from(bytes_in_use(first) - 1)));
        self.fit(first * second, call)
    }

    pub(super) fn divide(&mut self, dividend: f64, divisor: f64, call: &mut Call) -> Outcome {
        if divisor == 0.0 {
            return self.carry_on(ErrorCode::DIVISION_BY_ZERO, largest_like(dividend), call);
        }
        self.fit(dividend / divisor, call)
    }

    fn power(&mut self, base: f64, exponent: f64, call: &mut Call) -> Outcome {
        call.charge(Cost::new(POWER_UNITS, power_micros(exponent)));
        if base < 0.0 && exponent.fract() != 0.0 {
            Err(Fault::improper("a negative number has no fractional power"))
        } else if base == 0.0 && exponent < 0.0 {
            self.divide(1.0, 0.0, call)
        } else {
            self.fit(libm::pow(base, exponent), call)
        }
    }

    /// Gives the nearest real that a CPC has.
    #[inline]
    pub(super) fn fit(&mut self, value: f64, call: &mut Call) -> Outcome {
        match narrow(value) {
            Some(value) => Ok(Reply::Real(value)),
            None => self.carry_on(ErrorCode::OVERFLOW, largest_like(value), call),
        }
    }

    /// Only a program that traps errors is stopped. Any other gets a message, and this value.
    #[cold]
    pub(super) fn carry_on(&mut self, code: ErrorCode, value: f64, call: &mut Call) -> Outcome {
        if self.state.errors.are_trapped() {
            return Err(code.into());
        }
        self.say(&format!("{}\r\n", code.message()), call);
        Ok(Reply::Real(value))
    }
}

/// A whole power is found by squaring and multiplying, and a negative one then by dividing.
fn power_micros(exponent: f64) -> u64 {
    let times = exponent.abs() as u8;
    if f64::from(times) != exponent.abs() {
        return LOGARITHMS_MICROS;
    }
    let products = times.checked_ilog2().map_or(0, |squares| squares + times.count_ones() - 1);
    PRODUCT_MICROS * (u64::from(products) + u64::from(exponent < 0.0))
}

fn join(call: &mut Call) -> Outcome {
    call.charge(JOINING);
    let joined = [call.text(0), call.text(1)].concat();
    if joined.len() > call.dialect.longest_string() {
        let detail = format!("{} characters, of 255 at most", joined.len());
        return Err(Fault::new(ErrorCode::STRING_TOO_LONG, detail));
    }
    Ok(Reply::Text(joined))
}

fn largest_like(value: f64) -> f64 {
    if value < 0.0 { -LARGEST_REAL } else { LARGEST_REAL }
}

#[inline]
pub fn to_integer(value: f64) -> Result<i16, Fault> {
    Ok(rounded(value, i16::MAX.into())? as i16)
}

/// Halves go away from zero. The sum is exact, as the value has only 32 bits.
#[inline]
fn rounded(value: f64, highest: i32) -> Result<i32, Fault> {
    let whole = (value + 0.5_f64.copysign(value)) as i32;
    if (i16::MIN.into()..=highest).contains(&whole) {
        return Ok(whole);
    }
    let detail = format!("{} is not within -32768 to {highest}", Number::Real(value));
    Err(Fault::new(ErrorCode::OVERFLOW, detail))
}
