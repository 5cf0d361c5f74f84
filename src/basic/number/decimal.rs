//! A number's size as decimal digits, so that rounding for display is done as on paper.

use super::{DIGITS, Number};

/// The value is 0.`digits` times ten to the power `point`.
#[derive(Clone, Debug)]
pub struct Decimal {
    /// In ASCII, with no zero at either end. Zero has none.
    digits: Vec<u8>,
    point: i32,
}

impl Decimal {
    /// All the digits of an integer, or the nine that a real prints with. The sign is dropped.
    pub fn of(number: Number) -> Self {
        match number {
            Number::Int(value) => {
                let digits = value.unsigned_abs().to_string().into_bytes();
                Self { point: digits.len() as i32, digits }.trimmed()
            }
            Number::Real(value) => {
                // Fifteen digits hide binary noise, so what was written as a half rounds up.
                let text = format!("{:.14e}", value.abs());
                let (mantissa, exponent) = text.split_once('e').unwrap_or_default();
                let mut decimal = Self {
                    digits: mantissa.bytes().filter(u8::is_ascii_digit).collect(),
                    point: exponent.parse().unwrap_or(0) + 1,
                };
                decimal.round_to_digits(DIGITS as i32);
                decimal
            }
        }
    }

    fn trimmed(mut self) -> Self {
        self.trim();
        self
    }

    fn trim(&mut self) {
        while self.digits.pop_if(|digit| *digit == b'0').is_some() {}
        if self.is_zero() {
            self.point = 0;
        }
    }

    pub fn is_zero(&self) -> bool {
        self.digits.is_empty()
    }

    pub fn significant_digits(&self) -> usize {
        self.digits.len()
    }

    /// How many digits come before the point; less than 1 for a fraction.
    pub fn point(&self) -> i32 {
        self.point
    }

    /// Keeps this many digits, rounding halves up.
    pub fn round_to_digits(&mut self, count: i32) {
        let carry = self.digit(count) >= '5';
        self.digits.truncate(count.max(0) as usize);
        if carry {
            while self.digits.pop_if(|digit| *digit == b'9').is_some() {}
            match self.digits.last_mut() {
                Some(digit) => *digit += 1,
                None => {
                    self.digits.push(b'1');
                    self.point += 1;
                }
            }
        }
        self.trim();
    }

    /// Puts this many digits before the point, and gives the exponent that makes up for it.
    pub fn move_point(&mut self, point: i32) -> i32 {
        if self.is_zero() { 0 } else { std::mem::replace(&mut self.point, point) - point }
    }

    /// The digits before the point: none for a value below 1.
    pub fn whole(&self) -> String {
        (0..self.point).map(|index| self.digit(index)).collect()
    }

    /// This many digits after the point.
    pub fn fraction(&self, places: usize) -> String {
        (self.point..).take(places).map(|index| self.digit(index)).collect()
    }

    fn digit(&self, index: i32) -> char {
        let digit = usize::try_from(index).ok().and_then(|index| self.digits.get(index));
        digit.map_or('0', |&digit| digit.into())
    }
}
