//! Operations on numbers.

use super::*;

operations! { Short |_, _|
    MOVE(to, from) => to.set(from.word());
    /// For a constant that found no room among the statics.
    CONSTANT(to; low, high) => to.set(u64::from(high as u32) << 32 | u64::from(low as u32));

    ADD_INT(to, a, b) => to.set_int(add(a.int(), b.int())?);
    SUB_INT(to, a, b) => to.set_int(fits(a.int().checked_sub(b.int()))?);
    MUL_INT(to, a, b) => to.set_int(multiply(a.int(), b.int())?);
    DIV_INT(to, a, b) => to.set_int(divide(a.int(), b.int())?);
    MOD_INT(to, a, b) => to.set_int(modulo(a.int(), b.int())?);
    /// `DIV_INT` by a constant, whose [`reciprocal`] the numbers are.
    DIV_BY(to, a, b; factor, places) => to.set_int(match quotient_by(a.int(), factor, places) {
        Some(quotient) => quotient,
        None => divide(a.int(), b.int())?,
    });
    /// Likewise.
    MOD_BY(to, a, b; factor, places) => to.set_int(match quotient_by(a.int(), factor, places) {
        Some(quotient) => a.int() - quotient * b.int(),
        None => modulo(a.int(), b.int())?,
    });
    AND(to, a, b) => to.set(a.word() & b.word());
    OR(to, a, b) => to.set(a.word() | b.word());
    XOR(to, a, b) => to.set(a.word() ^ b.word());
    SHIFT_LEFT(to, a, b) => to.set_int(a.int() << shift(b.int())?);
    SHIFT_RIGHT(to, a, b) => to.set_int(a.int() >> shift(b.int())?);
    NOT(to, a) => to.set(!a.word());
    NEGATE_INT(to, a) => to.set_int(fits(a.int().checked_neg())?);
    ABS_INT(to, a) => to.set_int(fits(a.int().checked_abs())?);
    SIGN_INT(to, a) => to.set_int(a.int().signum());
    MIN_INT(to, a, b) => to.set_int(a.int().min(b.int()));
    MAX_INT(to, a, b) => to.set_int(a.int().max(b.int()));
    /// Fused.
    MUL_ADD_INT(to, a, b, c) => to.set_int(add(multiply(a.int(), b.int())?, c.int())?);
    /// Fused.
    ADD_ADD_INT(to, a, b, c) => to.set_int(add(add(a.int(), b.int())?, c.int())?);
}

operations! { Forwarding |_, _|
    ADD_REAL(to, a, b) => to.set_real(finite(a.real() + b.real())?);
    SUB_REAL(to, a, b) => to.set_real(finite(a.real() - b.real())?);
    MUL_REAL(to, a, b) => to.set_real(finite(a.real() * b.real())?);
    DIV_REAL(to, a, b) => to.set_real(quotient(a.real(), b.real())?);
    NEGATE_REAL(to, a) => to.set_real(-a.real());
    ABS_REAL(to, a) => to.set_real(a.real().abs());
    MIN_REAL(to, a, b) => to.set_real(if b.real() < a.real() { b.real() } else { a.real() });
    MAX_REAL(to, a, b) => to.set_real(if b.real() > a.real() { b.real() } else { a.real() });
    FLOOR(to, a) => to.set_real(floor(a.real()));
    TRUNCATE(to, a) => to.set_real(floor(a.real().abs()).copysign(a.real()));
    SQUARE_ROOT(to, a) => to.set_real(square_root(a.real())?);
    /// Fused, and like its kin it rounds twice. An overflow midway is still there at the end.
    MUL_ADD_REAL(to, a, b, c) => to.set_real(finite(a.real() * b.real() + c.real())?);
    /// Fused.
    MUL_SUB_REAL(to, a, b, c) => to.set_real(finite(a.real() * b.real() - c.real())?);
    /// Fused.
    SUB_MUL_REAL(to, a, b, c) => to.set_real(finite(c.real() - a.real() * b.real())?);
    /// Fused.
    MUL_MUL_REAL(to, a, b, c) => to.set_real(finite(a.real() * b.real() * c.real())?);
    /// Fused.
    SUB_ADD_REAL(to, a, b, c) => to.set_real(finite(a.real() - b.real() + c.real())?);
    TO_REAL(to, a) => to.set_real(a.int() as f64);
}

operations! { Short |_, _|
    SIGN_REAL(to, a) => to.set_int(i64::from(a.real() > 0.0) - i64::from(a.real() < 0.0));
    ROUND(to, a) => to.set_int(round(a.real())?);

    EQUAL_INT(to, a, b) => to.set_int(truth(a.int() == b.int()));
    UNEQUAL_INT(to, a, b) => to.set_int(truth(a.int() != b.int()));
    LESS_INT(to, a, b) => to.set_int(truth(a.int() < b.int()));
    AT_MOST_INT(to, a, b) => to.set_int(truth(a.int() <= b.int()));
    EQUAL_REAL(to, a, b) => to.set_int(truth(a.real() == b.real()));
    UNEQUAL_REAL(to, a, b) => to.set_int(truth(a.real() != b.real()));
    LESS_REAL(to, a, b) => to.set_int(truth(a.real() < b.real()));
    AT_MOST_REAL(to, a, b) => to.set_int(truth(a.real() <= b.real()));
}

operations! { Long |_, _|
    POWER(to, a, b) => to.set_real(power(a.real(), b.real())?);
}

#[inline(always)]
fn truth(holds: bool) -> i64 {
    -i64::from(holds)
}

#[inline(always)]
pub fn fits(result: Option<i64>) -> Result<i64, RawFault> {
    result.ok_or(RawFault::IntOverflow)
}

#[inline(always)]
pub fn add(a: i64, b: i64) -> Result<i64, RawFault> {
    fits(a.checked_add(b))
}

#[inline(always)]
fn multiply(a: i64, b: i64) -> Result<i64, RawFault> {
    if cfg!(not(target_family = "wasm")) {
        return fits(a.checked_mul(b));
    }
    // There `checked_mul` is a library call. A product that has wrapped is out by 2^64 or more,
    // and one that has not differs from the real product only by rounding.
    let product = a.wrapping_mul(b);
    fits(((product as f64 - a as f64 * b as f64).abs() < WHOLE).then_some(product))
}

/// A factor and a shift that together divide by this, exactly for any dividend from 0 to 2^31 - 1.
pub fn reciprocal(divisor: i64) -> Option<[i32; 2]> {
    let divisor = u32::try_from(divisor).ok().filter(|it| (1..1 << 31).contains(it))?;
    let places = 31 + divisor.next_power_of_two().ilog2();
    Some([(1_u64 << places).div_ceil(divisor.into()) as i32, places as i32])
}

#[inline(always)]
fn quotient_by(dividend: i64, factor: i32, places: i32) -> Option<i64> {
    if dividend >> 31 != 0 {
        std::hint::cold_path();
        return None;
    }
    Some((dividend * i64::from(factor as u32)).wrapping_shr(places as u32))
}

#[inline(always)]
pub fn divide(a: i64, b: i64) -> Result<i64, RawFault> {
    // Most operands are small, and a 32-bit division is much the quicker.
    match (u32::try_from(a), u32::try_from(b)) {
        (_, Ok(0)) => Err(RawFault::DivisionByZero),
        (Ok(a), Ok(b)) => Ok(i64::from(a / b)),
        _ => fits(a.checked_div(b)),
    }
}

#[inline(always)]
pub fn modulo(a: i64, b: i64) -> Result<i64, RawFault> {
    match (u32::try_from(a), u32::try_from(b)) {
        (_, Ok(0)) => Err(RawFault::DivisionByZero),
        (Ok(a), Ok(b)) => Ok(i64::from(a % b)),
        _ => Ok(a.checked_rem(b).unwrap_or(0)),
    }
}

#[inline(always)]
pub fn shift(places: i64) -> Result<i64, RawFault> {
    if (0..64).contains(&places) {
        Ok(places)
    } else {
        Err(RawFault::Argument(Rule::Shift, places))
    }
}

#[inline(always)]
pub fn finite(result: f64) -> Result<f64, RawFault> {
    // This compiles to less than `is_finite` does.
    if (result * 0.0).is_nan() { Err(RawFault::RealOverflow) } else { Ok(result) }
}

#[inline(always)]
pub fn quotient(a: f64, b: f64) -> Result<f64, RawFault> {
    finite(a / b).map_err(|overflow| if b == 0.0 { RawFault::DivisionByZero } else { overflow })
}

#[inline(always)]
pub fn power(base: f64, exponent: f64) -> Result<f64, RawFault> {
    match by_multiplying(base, exponent).unwrap_or_else(|| libm::pow(base, exponent)) {
        result if result.is_nan() => Err(RawFault::FractionalPower(base)),
        result if result.is_infinite() && base == 0.0 => Err(RawFault::DivisionByZero),
        result => finite(result),
    }
}

/// The common powers: the first few of anything, and those that are sure to be exact.
#[inline(always)]
fn by_multiplying(base: f64, exponent: f64) -> Option<f64> {
    let times = Some(exponent as u8).filter(|&times| f64::from(times) == exponent)?;
    match times {
        2 => Some(base * base),
        3 => Some(base * base * base),
        4 => Some((base * base) * (base * base)),
        _ => {
            let whole = Some(base as i32).filter(|&whole| f64::from(whole) == base)?;
            Some(i64::from(whole).checked_pow(times.into())? as f64)
        }
    }
}

#[inline(always)]
pub fn square_root(x: f64) -> Result<f64, RawFault> {
    if x < 0.0 { Err(RawFault::NegativeRoot(x)) } else { Ok(x.sqrt()) }
}

/// Every real from here up is a whole number.
const WHOLE: f64 = (1u64 << 52) as f64;

/// `f64::floor` and `f64::round` are library calls on a plain x86-64.
#[inline(always)]
pub fn floor(x: f64) -> f64 {
    if x.abs() >= WHOLE {
        return x;
    }
    let nearest = (x + WHOLE.copysign(x)) - WHOLE.copysign(x);
    if nearest > x { nearest - 1.0 } else { nearest }
}

#[inline(always)]
pub fn round(x: f64) -> Result<i64, RawFault> {
    const JUST_UNDER_HALF: f64 = 0.5f64.next_down();
    if (i64::MIN as f64..i64::MAX as f64).contains(&x) {
        return Ok((x + JUST_UNDER_HALF.copysign(x)) as i64);
    }
    Err(RawFault::Unroundable(x))
}
