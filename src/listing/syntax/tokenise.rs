//! Turns a line of text into the bytes that a CPC stores for it. Nothing is refused here: what
//! makes no sense is kept, and is a syntax error when it is reached.

use super::keyword::{FUNCTION_PREFIX, Keyword};
use super::names::VariableType;
use super::token::code;
use crate::basic::number::{self, Number, real_to_bytes};
use crate::dialect::Dialect;

/// Keywords with more than one spelling or more than one word. A space in one of these stands for
/// any number of spaces, and a tab for any number or none.
const PHRASES: &[(&str, Keyword)] = &[
    ("ON ERROR GO\tTO 0", Keyword::OnErrorOff),
    ("ON BREAK", Keyword::OnBreak),
    ("ON SQ", Keyword::OnSq),
    ("GO TO", Keyword::Goto),
    ("GO SUB", Keyword::Gosub),
    (">\t=", Keyword::GreaterOrEqual),
    ("=\t>", Keyword::GreaterOrEqual),
    ("<\t=", Keyword::LessOrEqual),
    ("=\t<", Keyword::LessOrEqual),
    ("<\t>", Keyword::NotEqual),
    ("?", Keyword::Print),
];

const LONGER_THAN_ANY_KEYWORD: usize = 16;

#[derive(Clone, Debug, Default)]
pub struct Tokenised {
    pub bytes: Vec<u8>,
    /// For each byte, where in the text its token starts.
    pub columns: Vec<usize>,
}

/// The number that a line starts with, and the text after it and after one space.
pub fn split_line_number(text: &[u8]) -> Option<(u16, &[u8])> {
    let text = text.trim_ascii_start();
    let (digits, rest) = text.split_at(text.iter().take_while(|b| b.is_ascii_digit()).count());
    let number = str::from_utf8(digits).ok()?.parse().ok().filter(|&number| number > 0)?;
    Some((number, rest.strip_prefix(b" ").unwrap_or(rest)))
}

/// `text` has no line number.
pub fn tokenise(text: &[u8]) -> Tokenised {
    let mut tokeniser = Tokeniser { rest: text, bytes: Vec::new(), digits: Digits::Number };
    let mut columns = Vec::new();
    while let Some(&first) = tokeniser.rest.first() {
        let column = text.len() - tokeniser.rest.len();
        tokeniser.item(first);
        columns.resize(tokeniser.bytes.len(), column);
    }
    Tokenised { bytes: tokeniser.bytes, columns }
}

/// What digits mean at this point of the line.
#[derive(Clone, Copy, PartialEq)]
enum Digits {
    Number,
    LineNumber,
    /// Straight after a variable they are left as characters.
    Nothing,
}

struct Tokeniser<'a> {
    rest: &'a [u8],
    bytes: Vec<u8>,
    digits: Digits,
}

impl<'a> Tokeniser<'a> {
    fn item(&mut self, first: u8) {
        if let Some(keyword) = self.take_keyword() {
            return self.keyword(keyword);
        }
        match (first, self.digits) {
            (b'A'..=b'Z' | b'a'..=b'z', _) => self.variable(),
            (b'&', _) | (b'0'..=b'9' | b'.', Digits::Number) => self.number(),
            (b'0'..=b'9', Digits::LineNumber) => self.line_number(),
            (b'0'..=b'9' | b'.', _) => self.copy(1),
            (b'"', _) => self.quoted(),
            (b'|', _) => self.bar_command(),
            (b'!'..=0x7F, _) => self.punctuation(first),
            _ => self.plain_character(first),
        }
    }

    fn take(&mut self, length: usize) -> &'a [u8] {
        self.rest.split_off(..length).unwrap_or_default()
    }

    /// A zero would end the line.
    fn copy(&mut self, length: usize) {
        let text = self.take(length);
        self.bytes.extend(text.iter().filter(|&&byte| byte != 0));
    }

    fn word_length(&self) -> usize {
        self.rest.iter().take_while(|&&byte| is_in_name(byte)).count()
    }

    fn take_keyword(&mut self) -> Option<Keyword> {
        let phrase = PHRASES.iter().find_map(|&(phrase, keyword)| {
            let rest = strip_phrase(self.rest, phrase)?;
            Some((keyword, self.rest.len() - rest.len()))
        });
        let (keyword, length) = phrase.or_else(|| {
            let start = self.rest.iter().take(LONGER_THAN_ANY_KEYWORD);
            let length = start.take_while(|&&byte| is_in_name(byte)).count().max(1);
            let dollar = self.rest.get(length) == Some(&b'$');
            let with_dollar = dollar.then(|| self.keyword_of_length(length + 1)).flatten();
            // The name of a function may follow FN with no space.
            let prefix = || self.keyword_of_length(2).filter(|found| found.0 == Keyword::Fn);
            with_dollar.or_else(|| self.keyword_of_length(length)).or_else(prefix)
        })?;
        self.take(length);
        Some(keyword)
    }

    fn keyword_of_length(&self, length: usize) -> Option<(Keyword, usize)> {
        let word = str::from_utf8(self.rest.get(..length)?).ok()?;
        Some((Keyword::spelt(&word.to_ascii_uppercase())?, length))
    }

    fn keyword(&mut self, keyword: Keyword) {
        let [prefix, byte] = (keyword as u16).to_be_bytes();
        if matches!(keyword, Keyword::Else | Keyword::Apostrophe) {
            self.bytes.push(code::COLON);
        }
        self.bytes.extend((prefix == FUNCTION_PREFIX).then_some(prefix).into_iter().chain([byte]));
        self.digits = match self.digits {
            Digits::LineNumber if !keyword.is_word() => Digits::LineNumber,
            _ if keyword.takes_line_numbers() => Digits::LineNumber,
            _ => Digits::Number,
        };
        if keyword.starts_remark() {
            self.copy(self.rest.len());
        } else if keyword.starts_plain_text() {
            self.plain_text();
        }
    }

    fn plain_text(&mut self) {
        loop {
            match self.rest.first() {
                None | Some(b':') => return,
                Some(b'"') => self.quoted(),
                Some(&byte) => self.plain_character(byte),
            }
        }
    }

    fn plain_character(&mut self, byte: u8) {
        self.take(1);
        self.bytes.extend(byte.is_ascii().then_some(byte.max(b' ')));
    }

    fn punctuation(&mut self, byte: u8) {
        self.take(1);
        self.bytes.push(if byte == b':' { code::COLON } else { byte });
        if byte == b':' || byte == b'#' || self.digits == Digits::Nothing {
            self.digits = Digits::Number;
        }
    }

    fn quoted(&mut self) {
        let closing = self.rest[1..].iter().position(|&byte| byte == b'"');
        self.copy(closing.map_or(self.rest.len(), |index| index + 2));
    }

    fn variable(&mut self) {
        let length = self.word_length();
        let suffix =
            VariableType::ALL.iter().find(|ty| self.rest.get(length) == Some(&ty.suffix()));
        let first = suffix.map_or(code::BARE, |&ty| code::FIRST_SUFFIXED + ty as u8);
        self.bytes.extend([first, 0, 0]);
        self.name();
        self.take(suffix.is_some().into());
        self.digits = Digits::Nothing;
    }

    fn bar_command(&mut self) {
        self.copy(1);
        self.bytes.push(0);
        if self.word_length() == 0 {
            self.bytes.push(b' ');
        }
        self.name();
        self.digits = Digits::Number;
    }

    fn name(&mut self) {
        self.copy(self.word_length());
        if let Some(last) = self.bytes.last_mut() {
            *last |= code::LAST_CHARACTER;
        }
    }

    fn number(&mut self) {
        let Ok((number, length)) = number::leading(self.rest, Dialect::Listing) else {
            // Blanks do not end a number, and reading it again from each part would be slow.
            let digits =
                self.rest.iter().take_while(|it| it.is_ascii_digit() || b" \t".contains(it));
            return self.copy(self.word_length().max(digits.count()).max(1));
        };
        let text = self.take(length);
        match number {
            Number::Real(value) => self.token(code::REAL, &real_to_bytes(value)),
            Number::Int(value) if text.starts_with(b"&") => {
                let binary = text.iter().any(|byte| byte.eq_ignore_ascii_case(&b'X'));
                let first = if binary { code::BINARY } else { code::HEXADECIMAL };
                self.token(first, &(value as u16).to_le_bytes());
            }
            Number::Int(value @ 0..=9) => self.token(code::ZERO + value as u8, &[]),
            Number::Int(value @ 10..=255) => self.token(code::BYTE, &[value as u8]),
            Number::Int(value) => self.token(code::DECIMAL, &(value as u16).to_le_bytes()),
        }
    }

    fn line_number(&mut self) {
        let length = self.rest.iter().take_while(|byte| byte.is_ascii_digit()).count();
        match split_line_number(&self.rest[..length]) {
            Some((number, _)) => {
                self.take(length);
                self.token(code::LINE_NUMBER, &number.to_le_bytes());
            }
            None => self.copy(length),
        }
    }

    fn token(&mut self, first: u8, rest: &[u8]) {
        self.bytes.push(first);
        self.bytes.extend(rest);
    }
}

pub(super) fn is_in_name(byte: u8) -> bool {
    byte.is_ascii_alphanumeric() || byte == b'.'
}

/// What follows the phrase, if the text starts with it and it is not just the start of a name.
fn strip_phrase<'a>(mut text: &'a [u8], phrase: &str) -> Option<&'a [u8]> {
    for wanted in phrase.bytes() {
        text = match (wanted, text) {
            (b'\t', _) | (b' ', [b' ' | b'\t', ..]) => text.trim_ascii_start(),
            (_, [first, rest @ ..]) if first.eq_ignore_ascii_case(&wanted) => rest,
            _ => return None,
        };
    }
    let word = phrase.bytes().all(|byte| is_in_name(byte) || byte.is_ascii_whitespace());
    (!(word && text.first().is_some_and(|&next| is_in_name(next)))).then_some(text)
}
