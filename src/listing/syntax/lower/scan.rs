//! Reads a whole program's tokens, and pairs its brackets: `FOR` with `NEXT`, `WHILE` with `WEND`
//! and `IF` with `ELSE`. A CPC pairs them by their order in the text, whatever order they run in.

use std::collections::HashMap;

use super::Location;
use crate::listing::syntax::keyword::Keyword;
use crate::listing::syntax::program::Line;
use crate::listing::syntax::token::{Token, unspaced_tokens};

/// A token and its place.
#[derive(Clone, Copy, Debug)]
pub struct Lexeme<'a> {
    pub token: Token<'a>,
    pub location: Location,
}

impl Lexeme<'_> {
    /// For a token that ends a statement, this is the address of the next.
    pub fn address(&self) -> u16 {
        if self.token == Token::EndOfLine { self.location.end } else { self.location.start }
    }

    pub fn ends_statement(&self) -> bool {
        matches!(self.token, Token::Colon | Token::EndOfLine)
    }
}

/// The tokens of a line without its spaces. The last is the end of the line.
pub fn scan<'a>(line: &Line<'a>, number: Option<u16>) -> Vec<Lexeme<'a>> {
    let lexeme = |token, start, end| Lexeme { token, location: Location { number, start, end } };
    let address = |offset: usize| line.first_token() + offset as u16;
    unspaced_tokens(line.tokens)
        .map(|(token, range)| lexeme(token, address(range.start), address(range.end)))
        .chain([lexeme(Token::EndOfLine, line.end() - 1, line.end())])
        .collect()
}

/// The token that ends the statement which these tokens start in.
pub fn end_of_statement<'a>(tokens: &[Lexeme<'a>]) -> Lexeme<'a> {
    *tokens.iter().find(|lexeme| lexeme.ends_statement()).expect("every line has an end")
}

/// Each maps the address of an opening token to the tokens from its closing one on, and back.
#[derive(Default)]
pub struct Pairs<'a> {
    partners: HashMap<u16, &'a [Lexeme<'a>]>,
}

impl<'a> Pairs<'a> {
    /// The rest of the line from the token that pairs with this one. In `NEXT j, i` the comma
    /// closes the second loop.
    pub fn partner(&self, lexeme: Lexeme) -> Option<&'a [Lexeme<'a>]> {
        self.partners.get(&lexeme.address()).copied()
    }

    pub fn add(&mut self, lines: &'a [Vec<Lexeme<'a>>]) {
        let (mut fors, mut whiles) = (Vec::new(), Vec::new());
        for line in lines {
            let mut ifs = Vec::new();
            let mut starts_statement = true;
            for (index, lexeme) in line.iter().enumerate() {
                let rest = &line[index..];
                match lexeme.token {
                    Token::Keyword(Keyword::If) => ifs.push(rest),
                    Token::Keyword(Keyword::Else) => self.close(&mut ifs, rest),
                    _ if !starts_statement => {}
                    Token::Keyword(Keyword::For) => fors.push(rest),
                    Token::Keyword(Keyword::Next) => self.close_fors(&mut fors, rest),
                    Token::Keyword(Keyword::While) => whiles.push(rest),
                    Token::Keyword(Keyword::Wend) => self.close(&mut whiles, rest),
                    _ => {}
                }
                starts_statement = matches!(
                    lexeme.token,
                    Token::Colon | Token::Keyword(Keyword::Then | Keyword::Else)
                );
            }
        }
    }

    fn close_fors(&mut self, open: &mut Vec<&'a [Lexeme<'a>]>, mut closing: &'a [Lexeme<'a>]) {
        self.close(open, closing);
        while let [_, counter, comma, ..] = closing
            && let (Token::Variable(..), Token::Character(b',')) = (counter.token, comma.token)
        {
            closing = &closing[2..];
            self.close(open, closing);
        }
    }

    fn close(&mut self, open: &mut Vec<&'a [Lexeme<'a>]>, closing: &'a [Lexeme<'a>]) {
        if let Some(opening) = open.pop() {
            self.partners.insert(opening[0].address(), closing);
            self.partners.insert(closing[0].address(), opening);
        }
    }
}
