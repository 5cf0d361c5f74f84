//! Steps through the tokens of a line, and words the mistakes that it meets.

use super::scan::Lexeme;
use super::{LocatedFault, Location, Lowered, Lowerer};
use crate::basic::fault::{ErrorCode, Fault};
use crate::listing::syntax::keyword::Keyword;
use crate::listing::syntax::program::PROGRAM_START;
use crate::listing::syntax::token::Token;

impl From<Keyword> for Token<'_> {
    fn from(keyword: Keyword) -> Self {
        Self::Keyword(keyword)
    }
}

impl From<char> for Token<'_> {
    fn from(character: char) -> Self {
        Self::Character(character as u8)
    }
}

impl Location {
    pub(super) fn mistake(self, code: ErrorCode, detail: impl Into<String>) -> LocatedFault {
        LocatedFault { location: self, fault: Fault::new(code, detail) }
    }
}

impl<'a> Lowerer<'a> {
    pub(super) fn peek(&self) -> Lexeme<'a> {
        self.tokens[0]
    }

    /// Never goes past the end of the line.
    pub(super) fn take(&mut self) -> Lexeme<'a> {
        let next = self.peek();
        if self.tokens.len() > 1 {
            self.tokens = &self.tokens[1..];
        }
        next
    }

    pub(super) fn sees(&self, token: impl Into<Token<'a>>) -> bool {
        self.peek().token == token.into()
    }

    pub(super) fn accept(&mut self, token: impl Into<Token<'a>>) -> bool {
        let seen = self.sees(token);
        if seen {
            self.take();
        }
        seen
    }

    pub(super) fn expect(&mut self, token: impl Into<Token<'a>>) -> Lowered {
        match token.into() {
            token if self.accept(token) => Ok(()),
            Token::Keyword(keyword) => Err(self.expected(&format!("`{}`", keyword.text()))),
            Token::Character(byte) => Err(self.expected(&format!("`{}`", char::from(byte)))),
            _ => Err(self.expected("something else")),
        }
    }

    pub(super) fn at_end(&self) -> bool {
        self.peek().ends_statement()
    }

    pub(super) fn expect_end(&self) -> Lowered {
        if self.at_end() { Ok(()) } else { Err(self.expected("the end of the statement")) }
    }

    /// The address of the next statement; this one must be over.
    pub(super) fn after(&self) -> Lowered<u16> {
        self.expect_end().map(|()| self.peek().address())
    }

    pub(super) fn skip_statement(&mut self) {
        while !self.at_end() {
            self.take();
        }
    }

    pub(super) fn expected(&self, wanted: &str) -> LocatedFault {
        self.peek().location.mistake(ErrorCode::SYNTAX, format!("expected {wanted}"))
    }

    /// From the start of an earlier token up to the next one.
    pub(super) fn since(&self, first: Lexeme) -> Location {
        Location { end: self.peek().location.start.max(first.location.end), ..first.location }
    }

    pub(super) fn sees_line_number(&self) -> bool {
        matches!(self.peek().token, Token::LineNumber(_) | Token::LinePointer(_))
    }

    pub(super) fn line_number(&mut self) -> Lowered<u16> {
        let number = match self.peek().token {
            Token::LineNumber(number) => number,
            Token::LinePointer(pointer) => self.pointed_at.get(&pointer).copied().unwrap_or(0),
            _ => return Err(self.expected("a line number, from 1 to 65535")),
        };
        self.take();
        Ok(number)
    }

    /// The address of the line whose number comes next.
    pub(super) fn line_address(&mut self) -> Lowered<u16> {
        let Lexeme { token, location } = self.peek();
        let number = self.line_number()?;
        // A pointer needs no search, so it can lead to a hidden line.
        if let Token::LinePointer(pointer) = token
            && self.pointed_at.contains_key(&pointer)
        {
            return Ok(pointer + 1);
        }
        let missing = || location.mistake(ErrorCode::NO_SUCH_LINE, number.to_string());
        self.outline.lines.get(&number).copied().ok_or_else(missing)
    }

    /// The same, or the first line if the statement is over.
    pub(super) fn line_address_or_start(&mut self) -> Lowered<u16> {
        if self.at_end() { Ok(PROGRAM_START) } else { self.line_address() }
    }
}
