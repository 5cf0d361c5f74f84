//! Takes the letters, numbers and lengths from a line of MML.

use super::voice::in_name;
use crate::assets::notation::{Excerpt, NotationError};
use crate::machine::sound::tune::PULSES_PER_WHOLE_NOTE;

/// What is left of a line.
pub struct Cursor<'a>(pub Excerpt<'a>);

impl<'a> Cursor<'a> {
    pub fn position(&self) -> usize {
        self.0.start
    }

    fn take(&mut self, bytes: usize) -> Excerpt<'a> {
        let (taken, rest) = self.0.text.split_at(bytes);
        let taken = self.0.narrow(taken);
        self.0 = self.0.narrow(rest);
        taken
    }

    pub fn take_while(&mut self, wanted: impl Fn(char) -> bool) -> Excerpt<'a> {
        self.take(self.0.text.find(|c| !wanted(c)).unwrap_or(self.0.text.len()))
    }

    /// The next character that is not a space, in lower case, and where it is.
    pub fn next_command(&mut self) -> Option<(char, Excerpt<'a>)> {
        self.take_while(char::is_whitespace);
        let letter = self.0.text.chars().next()?;
        let length = if letter == '@' {
            self.0.text[1..].chars().take_while(|&c| in_name(c)).count()
        } else {
            0
        };
        Some((letter.to_ascii_lowercase(), self.take(letter.len_utf8() + length)))
    }

    pub fn digits(&mut self) -> Excerpt<'a> {
        self.take_while(|c| c.is_ascii_digit())
    }

    /// Reads a length such as `8` or `4.`, in pulses. Without digits it is `usual`.
    pub fn length(&mut self, usual: u64) -> Result<u64, NotationError> {
        let digits = self.digits();
        let dots = self.take_while(|c| c == '.').text.len().min(8);
        let pulses = match digits.text.parse::<u64>() {
            _ if digits.text.is_empty() => usual,
            Ok(part @ 1..=128) if PULSES_PER_WHOLE_NOTE.is_multiple_of(part) => {
                PULSES_PER_WHOLE_NOTE / part
            }
            _ => {
                let help = "use 1, 2, 4, 8, 16, 32, 64 or 128, or 3, 6, 12, 24 or 48 for triplets; \
                            `.` adds half and `^` adds a length";
                return Err(digits.error(format!("{} is not a length", digits.quoted()), help));
            }
        };
        Ok(2 * pulses - (pulses >> dots))
    }
}
