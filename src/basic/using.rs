//! The formats of `PRINT USING` and `DEC$`.

use super::fault::{ErrorCode, Fault};
use super::number::{Decimal, Number};
use super::service::Value;
use crate::dialect::Dialect;

const POUND: u8 = 163;
/// A number with more digits than this before its point is too wide, and gets an exponent.
const MOST_WHOLE_DIGITS: i32 = 20;

/// Adds the values to `output` as the format lays them out, starting it again while any remain.
///
/// After a fault, `output` holds the text that came before it, which a CPC prints.
pub fn format(
    format: &[u8],
    values: &[Value],
    dialect: Dialect,
    output: &mut Vec<u8>,
) -> Result<(), Fault> {
    let mut at = 0;
    for &value in values {
        at = format_next(format, at, value, dialect, output)?;
        if output.len() > Dialect::Cartridge.longest_string() {
            return Err(ErrorCode::STRING_TOO_LONG.into());
        }
    }
    finish(format, at, output);
    Ok(())
}

/// Adds one value, and the text before its field, from this place in the format. Gives the next.
pub fn format_next(
    format: &[u8],
    at: usize,
    value: Value,
    dialect: Dialect,
    output: &mut Vec<u8>,
) -> Result<usize, Fault> {
    let mut rest = &format[at..];
    let mut field = next_field(&mut rest, output);
    if field.is_none() && next_field(&mut { format }, &mut Vec::new()).is_some() {
        rest = format;
        field = next_field(&mut rest, output);
    }
    let field = field.ok_or_else(|| {
        Fault::improper("the format has no field, such as ### for a number or & for a string")
    })?;
    field.write(value, dialect, output)?;
    Ok(format.len() - rest.len())
}

/// Adds the text that follows the last value.
pub fn finish(format: &[u8], at: usize, output: &mut Vec<u8>) {
    next_field(&mut &format[at..], output);
}

/// What `DEC$` gives: the number laid out by a format that is one number field and nothing else.
pub fn format_number(format: &[u8], number: Number, dialect: Dialect) -> Result<Vec<u8>, Fault> {
    let mut rest = format;
    match NumberField::take(&mut rest) {
        Some(field) if rest.is_empty() => field.lay_out(number, dialect),
        _ => Err(Fault::improper("the format must be one number field, such as ###.##")),
    }
}

/// Copies text to the output up to the next field, and takes that from the format.
fn next_field(format: &mut &[u8], output: &mut Vec<u8>) -> Option<Field> {
    loop {
        if let Some(field) = Field::take(format) {
            return Some(field);
        }
        let ([b'_', byte, rest @ ..] | [byte, rest @ ..]) = *format else { return None };
        output.push(*byte);
        *format = rest;
    }
}

/// Takes the prefix from the format, if it is there.
fn skip(format: &mut &[u8], prefix: &[u8]) -> bool {
    format.strip_prefix(prefix).map(|rest| *format = rest).is_some()
}

fn take_run<'a>(format: &mut &'a [u8], of: &[u8]) -> &'a [u8] {
    let (run, rest) = format.split_at(format.iter().take_while(|b| of.contains(b)).count());
    *format = rest;
    run
}

enum Field {
    Number(NumberField),
    /// Without a width, it takes the whole string.
    Text(Option<usize>),
}

impl Field {
    fn take(format: &mut &[u8]) -> Option<Self> {
        if skip(format, b"!") {
            return Some(Self::Text(Some(1)));
        }
        if skip(format, b"&") {
            return Some(Self::Text(None));
        }
        if let Some(mut rest) = format.strip_prefix(b"\\") {
            let width = take_run(&mut rest, b" ").len() + 2;
            *format = rest.strip_prefix(b"\\")?;
            return Some(Self::Text(Some(width)));
        }
        NumberField::take(format).map(Self::Number)
    }

    fn write(&self, value: Value, dialect: Dialect, output: &mut Vec<u8>) -> Result<(), Fault> {
        let mismatch = |detail| Fault::new(ErrorCode::TYPE_MISMATCH, detail);
        match (self, value) {
            (Self::Text(width), Value::Text(text)) => {
                output.extend(
                    text.iter().chain([b' '].iter().cycle()).take(width.unwrap_or(text.len())),
                );
            }
            (Self::Text(_), _) => return Err(mismatch("the format wants a string, not a number")),
            (Self::Number(field), _) => {
                let number = Number::of(value)
                    .ok_or_else(|| mismatch("the format wants a number, not a string"))?;
                output.extend(field.lay_out(number, dialect)?);
            }
        }
        Ok(())
    }
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Sign {
    /// A minus takes one of the digits' positions.
    Unmarked,
    Leading,
    /// With what stands in for a minus.
    Trailing(u8),
}

struct NumberField {
    /// The positions before the point, with those of the currency and a leading sign.
    before: usize,
    /// The positions after the point, if there is one.
    places: Option<usize>,
    padding: u8,
    currency: Option<u8>,
    commas: bool,
    exponent: bool,
    sign: Sign,
}

impl NumberField {
    fn take(format: &mut &[u8]) -> Option<Self> {
        let mut rest = *format;
        let leading_sign = skip(&mut rest, b"+");
        let (padding, currency, length) = match *rest {
            [b'*', b'*', symbol @ (b'$' | POUND), ..] => (b'*', Some(symbol), 3),
            [b'*', b'*', ..] => (b'*', None, 2),
            [symbol @ (b'$' | POUND), again, ..] if again == symbol => (b' ', Some(symbol), 2),
            [b'#', ..] | [b'.', b'#', ..] => (b' ', None, 0),
            _ => return None,
        };
        rest = &rest[length..];
        let commas = take_run(&mut rest, b"#,").contains(&b',');
        let before = format.len() - rest.len();
        let places = skip(&mut rest, b".").then(|| take_run(&mut rest, b"#").len());
        let exponent = skip(&mut rest, b"^^^^");
        let sign = if leading_sign {
            Sign::Leading
        } else if skip(&mut rest, b"+") {
            Sign::Trailing(b'+')
        } else if skip(&mut rest, b"-") {
            Sign::Trailing(b' ')
        } else {
            Sign::Unmarked
        };
        *format = rest;
        Some(Self { before, places, padding, currency, commas, exponent, sign })
    }

    fn lay_out(&self, number: Number, dialect: Dialect) -> Result<Vec<u8>, Fault> {
        self.check_width(dialect)?;
        let (decimal, exponent) = self.round(number);
        let negative = number.real() < 0.0 && !decimal.is_zero();
        let sign = |plus| if negative { b'-' } else { plus };

        let mut text = Vec::new();
        if self.sign == Sign::Leading || self.sign == Sign::Unmarked && negative {
            text.push(sign(b'+'));
        }
        text.extend(self.currency);
        let whole = decimal.whole();
        for (index, digit) in whole.bytes().enumerate() {
            if self.commas && index > 0 && (whole.len() - index) % 3 == 0 {
                text.push(b',');
            }
            text.push(digit);
        }
        let taken = if exponent.is_some() { self.prefix_width() } else { text.len() };
        if whole.is_empty() && (taken < self.before || self.places.is_none()) {
            text.push(b'0');
        }

        let mut field = vec![self.padding; self.before.saturating_sub(text.len())];
        let lacks_room_for_sign = self.exponent && taken + whole.len() > self.before;
        if text.len() > self.before || lacks_room_for_sign || exponent.is_some() != self.exponent {
            field.insert(0, b'%');
        }
        field.extend(text);
        if let Some(places) = self.places {
            field.extend(format!(".{}", decimal.fraction(places)).bytes());
        }
        if let Some(exponent) = exponent {
            field.extend(format!("E{exponent:+03}").bytes());
        }
        if let Sign::Trailing(plus) = self.sign {
            field.push(sign(plus));
        }
        Ok(field)
    }

    fn check_width(&self, dialect: Dialect) -> Result<(), Fault> {
        let most = match dialect {
            Dialect::Cartridge => 80,
            Dialect::Listing => 20,
        };
        match self.before + self.places.map_or(0, |places| places + 1) {
            width if width > most => Err(Fault::improper(format!(
                "a number field has {width} positions, but may have at most {most}"
            ))),
            _ => Ok(()),
        }
    }

    /// The positions that a number with an exponent leaves for its sign and currency.
    fn prefix_width(&self) -> usize {
        usize::from(!matches!(self.sign, Sign::Trailing(_))) + usize::from(self.currency.is_some())
    }

    /// The digits that the field shows, and its exponent if it has one.
    fn round(&self, number: Number) -> (Decimal, Option<i32>) {
        let mut decimal = Decimal::of(number);
        let places = self.places.unwrap_or(0) as i32;
        if !self.exponent && decimal.point() <= MOST_WHOLE_DIGITS {
            decimal.round_to_digits(decimal.point() + places);
            return (decimal, None);
        }
        let room = self.before.saturating_sub(self.prefix_width()) as i32;
        let commas = if self.commas { room / 4 } else { 0 };
        let whole_digits = (room - commas).max(i32::from(places == 0));
        decimal.round_to_digits(whole_digits + places);
        let exponent = decimal.move_point(whole_digits);
        (decimal, Some(exponent))
    }
}
