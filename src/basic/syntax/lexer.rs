//! Splits a file into tokens. Nothing is dropped but blanks, so the formatter can use them too.

use super::brackets::Opened;
use super::continuation;
use super::token::{Keyword, Kind, Sign, Token};
use crate::basic::diagnostic::Diagnostic;
use crate::basic::number::{self, Number};
use crate::basic::source::{FileId, Span};
use crate::dialect::Dialect;

/// Signs from other languages: what to read each as, and what to say.
const HABITS: &[(&str, Kind, &str)] = &[
    ("==", Kind::Sign(Sign::Equal), "write `=` to compare"),
    ("!=", Kind::Sign(Sign::NotEqual), "write `<>` for \"is not\""),
    ("~=", Kind::Sign(Sign::NotEqual), "write `<>` for \"is not\""),
    ("><", Kind::Sign(Sign::NotEqual), "write `<>` for \"is not\""),
    (":=", Kind::Sign(Sign::Equal), "write `=` to assign"),
    ("&&", Kind::Keyword(Keyword::And), "write `AND`"),
    ("||", Kind::Keyword(Keyword::Or), "write `OR`"),
    ("**", Kind::Sign(Sign::Power), "write `^` for a power"),
    ("..", Kind::Sign(Sign::Plus), "write `+` to join strings, or `TO` for a range"),
    ("!", Kind::Keyword(Keyword::Not), "write `NOT`"),
    ("%", Kind::Keyword(Keyword::Mod), "write `MOD` for a remainder"),
    ("&", Kind::Sign(Sign::Plus), "write `+` to join strings, or `AND` for bits"),
    ("|", Kind::Keyword(Keyword::Or), "write `OR`"),
    (
        "$",
        Kind::Mistake,
        "`$` ends the name of a string, or starts text with values: `$\"HP {hp}\"`",
    ),
    ("{", Kind::Mistake, BRACES),
    ("}", Kind::Mistake, BRACES),
    ("?", Kind::Mistake, "write `PRINT`"),
];

const BRACES: &str =
    "a block ends with a word such as END IF; a list is `[1, 2]`, and a record `Point{x = 1}`";

/// A file's tokens as they are written, without comments, empty lines and assets.
pub fn code_words(file: FileId, text: &str) -> Vec<&str> {
    let (tokens, _) = lex(file, text);
    let lines = tokens.split(|token| matches!(token.kind, Kind::Newline | Kind::EndOfFile));
    let mut words = Vec::new();
    for line in lines {
        if !matches!(
            line.first().map(|it| it.kind),
            None | Some(Kind::Comment | Kind::AssetStart(_) | Kind::Raw | Kind::AssetEnd)
        ) {
            let code = line
                .iter()
                .filter(|token| !matches!(token.kind, Kind::Comment | Kind::Continuation));
            words.extend(code.map(|token| &text[token.span.range()]).chain(["\n"]));
        }
    }
    words
}

/// The last token is the end of the file.
pub fn lex(file: FileId, text: &str) -> (Vec<Token>, Vec<Diagnostic>) {
    let mut lexer = Lexer { file, text, at: 0, tokens: vec![], mistakes: vec![], opened: vec![] };
    while lexer.skip_blanks() {
        lexer.token();
    }
    lexer.push(Kind::EndOfFile, 0);
    continuation::mark(&mut lexer.tokens, text);
    (lexer.tokens, lexer.mistakes)
}

pub struct Lexer<'a> {
    file: FileId,
    pub text: &'a str,
    pub at: usize,
    pub tokens: Vec<Token>,
    pub mistakes: Vec<Diagnostic>,
    /// The square brackets and braces that are open.
    pub opened: Vec<Opened>,
}

impl<'a> Lexer<'a> {
    pub fn rest(&self) -> &'a str {
        &self.text[self.at..]
    }

    pub fn line(&self) -> &'a str {
        let rest = self.rest();
        &rest[..rest.find('\n').unwrap_or(rest.len())]
    }

    /// Whether there is more to read.
    pub fn skip_blanks(&mut self) -> bool {
        self.at = self.text.len() - self.rest().trim_start_matches(is_blank).len();
        self.at < self.text.len()
    }

    pub fn push(&mut self, kind: Kind, length: usize) -> Span {
        let span = Span::new(self.file, self.at..self.at + length);
        self.tokens.push(Token { kind, span });
        self.at += length;
        span
    }

    pub fn mistake(&mut self, kind: Kind, length: usize, message: impl Into<String>, help: &str) {
        let span = self.push(kind, length);
        if self.mistakes.len() < Diagnostic::MOST {
            self.mistakes.push(Diagnostic::error(span, message).help(help));
        }
    }

    pub fn token(&mut self) {
        let rest = self.rest();
        match rest.as_bytes() {
            [b'\n', ..] => _ = self.push(Kind::Newline, 1),
            [b'\'', ..] => _ = self.push(Kind::Comment, self.line().len()),
            [b'/', b'/' | b'*', ..] => {
                let help =
                    "a comment starts with an apostrophe ('), and `\\` divides whole numbers";
                self.mistake(
                    Kind::Comment,
                    self.line().len(),
                    format!("`{}` is not BASIC", &rest[..2]),
                    help,
                );
            }
            // Half of all signs, spared the search in `sign`.
            [b'(', ..] => _ = self.push(Sign::Open.into(), 1),
            [b')', ..] => _ = self.push(Sign::Close.into(), 1),
            [b',', ..] => _ = self.push(Sign::Comma.into(), 1),
            [b'"', ..] => self.string('"', &['"']),
            [b'0', b'x' | b'X', digit, ..] if digit.is_ascii_hexdigit() => {
                self.mistake(
                    Kind::Int(0),
                    word_length(rest),
                    "`0x` is not BASIC",
                    "write `&FF` for hexadecimal",
                );
            }
            [b'0'..=b'9', ..] | [b'.', b'0'..=b'9', ..] => self.number(),
            [b'&', next, ..] if next.is_ascii_alphanumeric() => self.number(),
            [b'a'..=b'z' | b'A'..=b'Z' | b'_', ..] => self.word(),
            [b'=', b'<', ..] => _ = self.push(Sign::AtMost.into(), 2),
            [b'=', b'>', ..] => _ = self.push(Sign::AtLeast.into(), 2),
            _ if rest.starts_with(CURLY_QUOTES) => {
                self.string('\u{201c}', &['\u{201c}', '\u{201d}', '"'])
            }
            _ if rest.starts_with(CURLY_APOSTROPHES) => {
                _ = self.push(Kind::Comment, self.line().len())
            }
            _ if self.bracket() => {}
            _ => self.sign(),
        }
    }

    fn sign(&mut self) {
        let rest = self.rest();
        let starts =
            |text: &str| text.as_bytes()[0] == rest.as_bytes()[0] && rest.starts_with(text);
        if let Some((text, kind, help)) = HABITS.iter().find(|(text, ..)| starts(text)) {
            // A closing brace is the same mistake as the one that opened it.
            if *text == "}"
                && self.mistakes.last().is_some_and(|last| last.help.as_deref() == Some(help))
            {
                self.push(*kind, text.len());
                return;
            }
            return self.mistake(*kind, text.len(), format!("`{text}` is not BASIC"), help);
        }
        if let Some(sign) =
            (1..=Sign::LONGEST).rev().find_map(|length| Sign::written(rest.get(..length)?))
        {
            self.push(sign.into(), sign.text().len());
            return;
        }
        let stray = rest.chars().next().unwrap_or_default();
        let message = format!("the character {stray:?} has no meaning here");
        self.mistake(
            Kind::Mistake,
            stray.len_utf8(),
            message,
            "names are made of A to Z, digits and `_`",
        );
    }

    /// Curly quotes, as pasted from a web page, serve as plain ones.
    fn string(&mut self, opening: char, closing: &[char]) {
        let inside = &self.rest()[opening.len_utf8()..];
        let end = inside.char_indices().find(|(_, c)| *c == '\n' || closing.contains(c));
        match end {
            Some((at, quote)) if quote != '\n' => {
                self.push(Kind::Text, opening.len_utf8() + at + quote.len_utf8());
            }
            _ => {
                let help = "end it with `\"` on the same line; for a quote within it, write `$\"a \"\"word\"\"\"`";
                self.mistake(Kind::Mistake, self.line().len(), "this string is never closed", help);
            }
        }
    }

    fn number(&mut self) {
        let rest = self.rest();
        match number::leading(rest.as_bytes(), Dialect::Cartridge) {
            Ok((Number::Int(value), length)) => _ = self.push(Kind::Int(value), length),
            Ok((Number::Real(value), length)) => _ = self.push(Kind::Real(value), length),
            Err(_) => {
                let help = "write a number as 12, 1.5, 2E-3, &FF or &X101, within 64 bits or 1E308";
                self.mistake(
                    Kind::Mistake,
                    1 + word_length(&rest[1..]),
                    "this is not a number that fits",
                    help,
                );
            }
        }
    }

    fn word(&mut self) {
        let rest = self.rest();
        let length = name_length(rest);
        let word = &rest[..length];
        let previous = self.tokens.last().map_or(Kind::Newline, |token| token.kind);
        if previous == Sign::Dot.into() {
            self.push(Kind::Name, length);
        } else if word.eq_ignore_ascii_case("REM") {
            self.push(Kind::Comment, self.line().len());
        } else if let Some(keyword) = Keyword::spelled(word) {
            self.push(keyword.into(), length);
            if keyword == Keyword::Data {
                self.data();
            }
        } else if previous != Kind::Newline || !self.asset() {
            self.push(Kind::Name, length);
        }
    }

    /// The items run to a colon or a comment that is not in quotes.
    fn data(&mut self) {
        self.skip_blanks();
        let (mut quoted, mut previous) = (false, ' ');
        let ends = |c: char| {
            quoted ^= c == '"' || CURLY_QUOTES.contains(&c);
            let starts_comment = c == '\'' && matches!(previous, ' ' | '\t' | '"');
            previous = c;
            c == '\n' || (!quoted && (c == ':' || starts_comment))
        };
        let rest = self.rest();
        let items = rest[..rest.find(ends).unwrap_or(rest.len())].trim_end();
        self.push(Kind::Raw, items.len());
    }
}

pub const CURLY_QUOTES: [char; 2] = ['\u{201c}', '\u{201d}'];
const CURLY_APOSTROPHES: [char; 2] = ['\u{2018}', '\u{2019}'];

pub fn is_blank(c: char) -> bool {
    c != '\n' && c.is_whitespace()
}

pub fn word_length(text: &str) -> usize {
    text.bytes().take_while(|byte| byte.is_ascii_alphanumeric() || *byte == b'_').count()
}

fn name_length(text: &str) -> usize {
    let length = word_length(text);
    length + usize::from(text[length..].starts_with(['%', '$', '!']))
}
