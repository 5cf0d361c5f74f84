//! Reads numbers from text, for `VAL`, `INPUT` and `READ`.
//!
//! A listing skips blanks among decimal digits and has the CPC's ranges. A cartridge does neither.

use super::{Number, narrow};
use crate::basic::fault::ErrorCode;
use crate::dialect::Dialect;

/// The number that the text starts with, after any blanks and sign, and how many bytes it takes.
///
/// The error is `Type mismatch` if there is none, or `Overflow`.
pub fn leading(text: &[u8], dialect: Dialect) -> Result<(Number, usize), ErrorCode> {
    let start = text.len() - text.trim_ascii_start().len();
    let mut reader = Reader { text, at: start, dialect };
    let sign = reader.take(b"+-");
    let negative = sign == Some(b'-');
    let number = match reader.take(b"&") {
        Some(_) if sign.is_some() && dialect == Dialect::Listing => {
            return Err(ErrorCode::TYPE_MISMATCH);
        }
        Some(_) => reader.bit_pattern(negative)?,
        None => reader.decimal(negative)?,
    };
    Ok((number, reader.at))
}

/// An item of `INPUT` or `DATA`, which must be one number and nothing else. A blank item is 0.
pub fn parse(text: &[u8], dialect: Dialect) -> Result<Number, ErrorCode> {
    let text = text.trim_ascii();
    if text.is_empty() {
        return Ok(Number::Int(0));
    }
    let (number, length) = leading(text, dialect)?;
    if length == text.len() { Ok(number) } else { Err(ErrorCode::TYPE_MISMATCH) }
}

/// What `VAL` gives: 0 for text that is no number, though a CPC objects to one that only begins.
pub fn value_of(text: &[u8], dialect: Dialect) -> Result<Number, ErrorCode> {
    let begins = text.trim_ascii_start().first().is_some_and(|first| b"+-.&".contains(first));
    match leading(text, dialect) {
        Ok((number, _)) => Ok(number),
        Err(ErrorCode::TYPE_MISMATCH) if !begins || dialect == Dialect::Cartridge => {
            Ok(Number::Int(0))
        }
        Err(code) => Err(code),
    }
}

const DECIMAL_DIGITS: &[u8] = b"0123456789";

#[derive(Clone, Copy)]
struct Reader<'a> {
    text: &'a [u8],
    at: usize,
    dialect: Dialect,
}

impl Reader<'_> {
    /// Takes the next character, in capitals, if it is one of these.
    fn take(&mut self, wanted: &[u8]) -> Option<u8> {
        let rest = match self.dialect {
            Dialect::Cartridge => &self.text[self.at..],
            Dialect::Listing => self.text[self.at..].trim_ascii_start(),
        };
        let byte = rest.first().map(u8::to_ascii_uppercase).filter(|b| wanted.contains(b))?;
        self.at = self.text.len() - rest.len() + 1;
        Some(byte)
    }

    fn take_all(&mut self, wanted: &[u8]) -> String {
        std::iter::from_fn(|| self.take(wanted).map(char::from)).collect()
    }

    /// Stops at a blank, so that `&FF AND` does not take the A as a digit.
    fn take_unspaced(&mut self, wanted: &[u8]) -> String {
        let Some(first) = self.take(wanted) else { return String::new() };
        let mut strict = Reader { dialect: Dialect::Cartridge, ..*self };
        let rest = strict.take_all(wanted);
        self.at = strict.at;
        format!("{}{rest}", char::from(first))
    }

    /// What follows an `&`. Its top bit is its sign.
    fn bit_pattern(&mut self, negative: bool) -> Result<Number, ErrorCode> {
        let (radix, digits) = match self.take(b"XH") {
            Some(b'X') => (2, self.take_unspaced(b"01")),
            _ => (16, self.take_unspaced(b"0123456789ABCDEF")),
        };
        if digits.is_empty() {
            return Err(ErrorCode::TYPE_MISMATCH);
        }
        let value = match self.dialect {
            Dialect::Cartridge => u64::from_str_radix(&digits, radix).map(|bits| bits as i64),
            Dialect::Listing => {
                u16::from_str_radix(&digits, radix).map(|bits| (bits as i16).into())
            }
        };
        let value = value.ok().and_then(|value| value.checked_mul(if negative { -1 } else { 1 }));
        value.map(|value| self.whole(value)).ok_or(ErrorCode::OVERFLOW)
    }

    fn decimal(&mut self, negative: bool) -> Result<Number, ErrorCode> {
        let sign = if negative { "-" } else { "" };
        let whole = self.take_all(DECIMAL_DIGITS);
        let fraction = self.take(b".").map(|_| self.take_all(DECIMAL_DIGITS));
        if whole.is_empty() && fraction.as_ref().is_none_or(String::is_empty) {
            return Err(ErrorCode::TYPE_MISMATCH);
        }
        let exponent = self.exponent();
        if (&fraction, &exponent) == (&None, &None)
            && let Ok(value) = format!("{sign}{whole}").parse()
        {
            return Ok(self.whole(value));
        }
        let (fraction, exponent) = (fraction.unwrap_or_default(), exponent.unwrap_or_default());
        let value = format!("{sign}{whole}.{fraction}{exponent}").parse::<f64>().ok();
        let value = match self.dialect {
            Dialect::Cartridge => value.filter(|value| value.is_finite()),
            Dialect::Listing => value.and_then(narrow),
        };
        value.map(Number::Real).ok_or(ErrorCode::OVERFLOW)
    }

    /// Takes nothing unless digits follow the E, which may start a word such as ELSE.
    fn exponent(&mut self) -> Option<String> {
        let mut ahead = *self;
        ahead.take(b"E")?;
        let sign = ahead.take(b"+-").map_or('+', char::from);
        let digits =
            Some(ahead.take_unspaced(DECIMAL_DIGITS)).filter(|digits| !digits.is_empty())?;
        *self = ahead;
        Some(format!("E{sign}{digits}"))
    }

    fn whole(&self, value: i64) -> Number {
        match self.dialect {
            Dialect::Listing if i16::try_from(value).is_err() => {
                Number::Real(narrow(value as f64).unwrap_or_default())
            }
            _ => Number::Int(value),
        }
    }
}
