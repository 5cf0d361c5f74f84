//! Rounding, limits, roots and logarithms.

use std::fmt::Display;

use crate::basic::fault::{ErrorCode, Fault};
use crate::basic::number::{Number, narrow};
use crate::basic::service::{Call, Outcome, Reply};
use crate::dialect::Dialect;
use crate::machine::Machine;

/// Reals from here up have no fraction.
const ALWAYS_WHOLE: f64 = (1u64 << 52) as f64;

/// A result that may be too large. A listing's run-time holds it to the CPC's range itself.
#[inline]
pub fn checked(name: &str, result: f64, call: &Call) -> Outcome {
    if result.is_finite() || call.dialect == Dialect::Listing {
        return Ok(Reply::Real(result));
    }
    let argument = Number::Real(call.real(0));
    Err(Fault::new(ErrorCode::OVERFLOW, format!("{name}({argument}) is too large")))
}

/// The bits of a number from -32768 to 65535, as the CPC takes an address.
pub fn sixteen_bits(value: f64) -> Result<u16, Fault> {
    let number = Number::Real(value);
    match number.int() {
        Some(whole @ -0x8000..=0xFFFF) => Ok(whole as u16),
        _ => Err(Fault::new(ErrorCode::OVERFLOW, format!("{number} does not fit in 16 bits"))),
    }
}

pub fn reals(call: &Call) -> impl Iterator<Item = f64> {
    (0..call.count()).map(|index| call.real(index))
}

pub fn ints(call: &Call) -> impl Iterator<Item = i64> {
    (0..call.count()).map(|index| call.int(index))
}

pub fn abs_int(_: &mut Machine, call: &mut Call) -> Outcome {
    Ok(Reply::Int(call.int(0).checked_abs().ok_or(ErrorCode::OVERFLOW)?))
}

pub fn clamp<T: PartialOrd + Display>([value, lowest, highest]: [T; 3]) -> Result<T, Fault> {
    if lowest > highest {
        Err(crossed_limits(lowest, highest))
    } else if value < lowest {
        Ok(lowest)
    } else {
        Ok(if value > highest { highest } else { value })
    }
}

pub fn crossed_limits(lowest: impl Display, highest: impl Display) -> Fault {
    Fault::improper(format!("the lowest is {lowest}, which is above the highest, {highest}"))
}

pub fn round(_: &mut Machine, call: &mut Call) -> Outcome {
    let most = match call.dialect {
        Dialect::Cartridge => 308,
        Dialect::Listing => 39,
    };
    let (value, places) = (call.real(0), call.int_in(1, "the number of places", -most..=most)?);
    if places == 0 {
        return Ok(Reply::Real(value.round()));
    }
    let scale = libm::pow(10.0, places.abs() as f64);
    let scaled = if places > 0 { value * scale } else { value / scale };
    if scaled.abs() >= ALWAYS_WHOLE {
        return Ok(Reply::Real(value));
    }
    // 1.005 is stored a shade too low, yet should round up as it does on paper.
    let whole = match call.dialect {
        Dialect::Cartridge if scaled.abs() < 1e12 => scaled * (1.0 + 2.0 * f64::EPSILON),
        Dialect::Cartridge => scaled,
        Dialect::Listing => narrow(scaled).unwrap_or(scaled),
    }
    .round();
    checked("ROUND", if places > 0 { whole / scale } else { whole * scale }, call)
}

pub fn square_root(_: &mut Machine, call: &mut Call) -> Outcome {
    match call.real(0) {
        value if value < 0.0 => {
            Err(Fault::improper(format!("{} has no square root", Number::Real(value))))
        }
        value => Ok(Reply::Real(value.sqrt())),
    }
}

#[inline]
pub fn logarithm(function: fn(f64) -> f64, call: &Call) -> Outcome {
    let value = call.real(0);
    if value > 0.0 {
        return Ok(Reply::Real(function(value)));
    }
    let code = match call.dialect {
        Dialect::Cartridge => ErrorCode::IMPROPER_ARGUMENT,
        Dialect::Listing => ErrorCode::OVERFLOW,
    };
    Err(Fault::new(code, format!("{} has no logarithm: it must be above 0", Number::Real(value))))
}
