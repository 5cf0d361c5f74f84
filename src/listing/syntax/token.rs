//! Reads the tokens of one tokenised line. Any bytes at all can be read.

use std::ops::Range;

use super::keyword::{FUNCTION_PREFIX, Keyword};
use super::names::VariableType;
use crate::basic::number::real_from_bytes;

/// The first bytes of tokens that are not keywords or plain characters.
pub mod code {
    pub const COLON: u8 = 0x01;
    /// A variable with `%`; those with `$` and `!` follow.
    pub const FIRST_SUFFIXED: u8 = 0x02;
    pub const LAST_SUFFIXED: u8 = 0x04;
    /// A run changes `BARE` to one of the two before it, to note the type that it found.
    pub const FIRST_BARE: u8 = 0x0B;
    pub const BARE: u8 = 0x0D;
    pub const ZERO: u8 = 0x0E;
    pub const TEN: u8 = 0x18;
    pub const BYTE: u8 = 0x19;
    pub const DECIMAL: u8 = 0x1A;
    pub const BINARY: u8 = 0x1B;
    pub const HEXADECIMAL: u8 = 0x1C;
    pub const LINE_POINTER: u8 = 0x1D;
    pub const LINE_NUMBER: u8 = 0x1E;
    pub const REAL: u8 = 0x1F;
    /// Marks the last character of a name.
    pub const LAST_CHARACTER: u8 = 0x80;
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Token<'a> {
    Colon,
    Keyword(Keyword),
    Variable(Name<'a>, Option<VariableType>),
    Integer(i16, Radix),
    Real(f64),
    LineNumber(u16),
    /// The address before a line, which a run on a CPC leaves in place of its number.
    LinePointer(u16),
    /// Without its quotes.
    Quoted(&'a [u8]),
    /// What follows `REM`, `DATA` or `DEFINT`.
    Plain(&'a [u8]),
    Bar(Name<'a>),
    Character(u8),
    EndOfLine,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Radix {
    Decimal,
    Binary,
    Hexadecimal,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Name<'a>(&'a [u8]);

impl Name<'_> {
    pub fn as_written(self) -> String {
        self.0.iter().map(|byte| char::from(byte & !code::LAST_CHARACTER)).collect()
    }

    pub fn in_capitals(self) -> String {
        self.as_written().to_ascii_uppercase()
    }
}

/// Each token of a line, spaces included, with the bytes that it takes.
pub fn tokens(bytes: &[u8]) -> impl Iterator<Item = (Token<'_>, Range<usize>)> {
    let mut reader = Reader { rest: bytes };
    let mut previous = Token::Colon;
    std::iter::from_fn(move || {
        let start = bytes.len() - reader.rest.len();
        previous = match previous {
            Token::Keyword(keyword) if keyword.starts_remark() => Token::Plain(reader.remark()),
            Token::Keyword(keyword) if keyword.starts_plain_text() => Token::Plain(reader.plain()),
            _ => reader.token()?,
        };
        Some((previous, start..bytes.len() - reader.rest.len()))
    })
}

/// The same without its spaces, which mean nothing between tokens.
pub fn unspaced_tokens(bytes: &[u8]) -> impl Iterator<Item = (Token<'_>, Range<usize>)> {
    tokens(bytes).filter(|(token, _)| *token != Token::Character(b' '))
}

/// A string with no closing quote ends before the spaces at the end of its line.
pub fn unclosed_string(text: &[u8]) -> &[u8] {
    &text[..text.iter().rposition(|&byte| byte != b' ').map_or(0, |last| last + 1)]
}

struct Reader<'a> {
    rest: &'a [u8],
}

impl<'a> Reader<'a> {
    /// `None` at the end of the line, or at a token that is cut short.
    fn token(&mut self) -> Option<Token<'a>> {
        let [first] = self.array()?;
        Some(match first {
            0 => return None,
            code::COLON => Token::Colon,
            code::FIRST_SUFFIXED..=code::LAST_SUFFIXED | code::FIRST_BARE..=code::BARE => {
                self.word()?;
                let suffix = VariableType::ALL.get(usize::from(first - code::FIRST_SUFFIXED));
                Token::Variable(self.name()?, suffix.copied())
            }
            code::ZERO..=code::TEN => Token::Integer((first - code::ZERO).into(), Radix::Decimal),
            code::BYTE => Token::Integer(u8::from_le_bytes(self.array()?).into(), Radix::Decimal),
            code::DECIMAL => Token::Integer(self.word()? as i16, Radix::Decimal),
            code::BINARY => Token::Integer(self.word()? as i16, Radix::Binary),
            code::HEXADECIMAL => Token::Integer(self.word()? as i16, Radix::Hexadecimal),
            code::LINE_POINTER => Token::LinePointer(self.word()?),
            code::LINE_NUMBER => Token::LineNumber(self.word()?),
            code::REAL => Token::Real(real_from_bytes(self.array()?)),
            b'"' => {
                let text = self.until(|byte| byte == b'"');
                let closing = self.rest.strip_prefix(b"\"");
                self.rest = closing.unwrap_or(self.rest);
                Token::Quoted(if closing.is_some() { text } else { unclosed_string(text) })
            }
            b'|' => {
                self.array::<1>()?;
                Token::Bar(self.name()?)
            }
            FUNCTION_PREFIX => {
                let [second] = self.array()?;
                let function = Keyword::with_code(u16::from_be_bytes([first, second]));
                function.map_or(Token::Character(first), Token::Keyword)
            }
            _ => Keyword::with_code(first.into()).map_or(Token::Character(first), Token::Keyword),
        })
    }

    fn array<const N: usize>(&mut self) -> Option<[u8; N]> {
        let (bytes, rest) = self.rest.split_first_chunk()?;
        self.rest = rest;
        Some(*bytes)
    }

    fn word(&mut self) -> Option<u16> {
        self.array().map(u16::from_le_bytes)
    }

    fn name(&mut self) -> Option<Name<'a>> {
        let last = self.rest.iter().position(|&byte| byte >= code::LAST_CHARACTER)?;
        self.rest.split_off(..=last).map(Name)
    }

    fn remark(&mut self) -> &'a [u8] {
        self.until(|_| false)
    }

    fn plain(&mut self) -> &'a [u8] {
        let mut quoted = false;
        self.until(|byte| {
            quoted ^= byte == b'"';
            byte == code::COLON && !quoted
        })
    }

    fn until(&mut self, mut stop: impl FnMut(u8) -> bool) -> &'a [u8] {
        let length = self.rest.iter().take_while(|&&byte| byte != 0 && !stop(byte)).count();
        self.rest.split_off(..length).unwrap_or_default()
    }
}
