//! The CPC's real: 32 bits of mantissa and 8 of exponent, in five bytes.

const SIGN: u32 = 1 << 31;
/// How much larger an `f64`'s exponent is than the CPC's: 1 has 1023 in one and 129 in the other.
const EXPONENT_OFFSET: u64 = 1023 - 129;
const EXPONENT_SHIFT: u32 = 52;
/// The bits of an `f64`'s mantissa that the CPC has no room for.
const SPARE_BITS: u32 = 21;
const SMALLEST_REAL: f64 = 0.5 / (1u128 << 127) as f64;

/// It prints as 1.70141E+38.
pub const LARGEST_REAL: f64 = ((u32::MAX as u128) << 95) as f64;

/// The nearest real that a CPC has: 0 if the value is too small, and `None` if it is too large.
#[inline]
pub fn narrow(value: f64) -> Option<f64> {
    let half = 1 << (SPARE_BITS - 1);
    let rounded = f64::from_bits(value.to_bits().wrapping_add(half) >> SPARE_BITS << SPARE_BITS);
    if rounded.abs() < SMALLEST_REAL {
        return Some(0.0);
    }
    (rounded.abs() <= LARGEST_REAL).then_some(rounded)
}

/// How many of the mantissa's four bytes are left once the zeros at its end are dropped.
#[inline]
pub fn bytes_in_use(value: f64) -> u32 {
    4 - ((value.to_bits() >> SPARE_BITS) as u32 | SIGN).trailing_zeros() / 8
}

/// The bytes that a CPC stores. A value too large becomes the largest.
#[inline]
pub fn real_to_bytes(value: f64) -> [u8; 5] {
    let size = narrow(value.abs()).unwrap_or(LARGEST_REAL);
    if size == 0.0 {
        return [0; 5];
    }
    let sign = if value < 0.0 { SIGN } else { 0 };
    let [a, b, c, d] = ((size.to_bits() >> SPARE_BITS) as u32 & !SIGN | sign).to_le_bytes();
    [a, b, c, d, ((size.to_bits() >> EXPONENT_SHIFT) - EXPONENT_OFFSET) as u8]
}

#[inline]
pub fn real_from_bytes([a, b, c, d, exponent]: [u8; 5]) -> f64 {
    if exponent == 0 {
        return 0.0;
    }
    let mantissa = u32::from_le_bytes([a, b, c, d]);
    let exponent = (u64::from(exponent) + EXPONENT_OFFSET) << EXPONENT_SHIFT;
    let size = f64::from_bits(exponent | u64::from(mantissa & !SIGN) << SPARE_BITS);
    if mantissa & SIGN == 0 { size } else { -size }
}
