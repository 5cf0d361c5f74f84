//! Variables and arrays: reading them, assigning to them and declaring them.

use super::emit::{ask, int};
use super::expression::Kind;
use super::scan::Lexeme;
use super::{Lowered, Lowerer};
use crate::basic::fault::ErrorCode;
use crate::basic::ir::{Expr, Scalar};
use crate::listing::syntax::keyword::Keyword;
use crate::listing::syntax::names::{VariableId, VariableType};
use crate::listing::syntax::operation::{Change, Storage};
use crate::listing::syntax::pace;
use crate::listing::syntax::token::Token;

const LONGEST_NAME: usize = 40;

/// More could never fit in memory, unless nearly all had one element.
const MOST_SUBSCRIPTS: usize = 32;

/// Somewhere to put a value.
pub struct Target {
    pub ty: VariableType,
    pub place: Expr,
}

impl Lowerer<'_> {
    pub(super) fn id_of(&mut self, token: Token) -> Option<VariableId> {
        let Token::Variable(name, suffix) = token else { return None };
        let name = name.in_capitals();
        let ty = suffix.unwrap_or_else(|| self.defaults.of(&name));
        Some(self.names.id(name, ty))
    }

    pub(super) fn name(&mut self) -> Lowered<VariableId> {
        let id = self.id_of(self.peek().token).ok_or_else(|| match self.peek().token {
            Token::Keyword(keyword) if keyword.is_word() => {
                self.expected(&format!("a name, but {} is a keyword", keyword.text()))
            }
            _ => self.expected("a name"),
        })?;
        if self.names.name(id).len() > LONGEST_NAME {
            return Err(self.expected("a name of 40 characters at most"));
        }
        self.take();
        Ok(id)
    }

    /// The array's name and its subscripts, if a bracket comes next.
    fn subscripted(&mut self, id: VariableId) -> Lowered<Option<Vec<Expr>>> {
        if !self.accept('(') && !self.accept('[') {
            return Ok(None);
        }
        let mut arguments = vec![int(id.0)];
        while arguments.len() == 1 || arguments.len() <= MOST_SUBSCRIPTS && self.accept(',') {
            self.spend(pace::SUBSCRIPT);
            arguments.push(self.integer_expression()?);
        }
        if !self.accept(']') {
            self.expect(')')?;
        }
        Ok(Some(arguments))
    }

    pub(super) fn variable_value(&mut self) -> Lowered<(Expr, Kind)> {
        self.spend(pace::VARIABLE);
        let id = self.name()?;
        let scalar = id.ty().scalar();
        let value = match self.subscripted(id)? {
            Some(element) => {
                let place = ask(Storage::Element, Scalar::Int, element);
                ask(Storage::Load, scalar, [int(id.ty() as u8), place])
            }
            None => {
                self.parameter(id).unwrap_or_else(|| ask(Storage::Variable, scalar, [int(id.0)]))
            }
        };
        Ok((value, scalar.into()))
    }

    /// `@name`
    pub(super) fn address_of_variable(&mut self) -> Lowered<(Expr, Kind)> {
        self.take();
        self.spend(pace::VARIABLE);
        let id = self.name()?;
        let place = match self.subscripted(id)? {
            Some(element) => ask(Storage::Element, Scalar::Int, element),
            None => ask(Storage::ExistingPlace, Scalar::Int, [int(id.0)]),
        };
        Ok((ask(Storage::Address, Scalar::Real, [int(id.ty() as u8), place]), Kind::Real))
    }

    pub(super) fn target(&mut self) -> Lowered<Target> {
        let id = self.name()?;
        let text = id.ty() == VariableType::Text;
        self.spend(if text { pace::STRING_ASSIGNMENT } else { pace::ASSIGNMENT });
        let place = match self.subscripted(id)? {
            Some(element) => ask(Storage::Element, Scalar::Int, element),
            None => ask(Storage::Place, Scalar::Int, [int(id.0)]),
        };
        Ok(Target { ty: id.ty(), place })
    }

    pub(super) fn text_target(&mut self) -> Lowered<Target> {
        let first = self.peek();
        let mismatch = "expected a string variable";
        let target = Some(self.target()?).filter(|target| target.ty == VariableType::Text);
        target.ok_or_else(|| self.since(first).mistake(ErrorCode::TYPE_MISMATCH, mismatch))
    }

    pub(super) fn store(&mut self, target: Target, value: Expr) {
        self.perform(Change::Store, [int(target.ty as u8), target.place, value]);
    }

    /// `name = value`
    pub(super) fn assignment(&mut self) -> Lowered {
        let first = self.peek();
        let target = self.target()?;
        if !self.accept(Keyword::Equal) {
            return Err(first.location.mistake(ErrorCode::SYNTAX, not_an_assignment(first)));
        }
        let start = self.peek();
        let value = self.expression()?;
        match (start.token, self.converted(value, target.ty)?) {
            // As on a CPC, a string that is in the program takes no more memory.
            (Token::Quoted(_), Expr::Text(text)) if start.location.number.is_some() => {
                let address = int(start.location.start + 1);
                self.perform(Change::StoreLiteral, [target.place, address, int(text.len())]);
            }
            (_, value) => self.store(target, value),
        }
        Ok(())
    }

    /// `MID$(name, start [, length]) = text`
    pub(super) fn overwrite(&mut self) -> Lowered {
        self.spend(pace::OVERWRITE);
        self.expect('(')?;
        let target = self.text_target()?;
        self.expect(',')?;
        let start = self.integer_expression()?;
        let length = if self.accept(',') { self.integer_expression()? } else { int(u8::MAX) };
        self.expect(')')?;
        self.expect(Keyword::Equal)?;
        let text = self.expression()?.into_text()?;
        self.perform(Change::Overwrite, [target.place, start, length, text]);
        Ok(())
    }

    pub(super) fn dimension(&mut self) -> Lowered {
        let id = self.name()?;
        let bounds = self.subscripted(id)?.ok_or_else(|| self.expected("`(`"))?;
        self.perform(Change::Dimension, bounds);
        Ok(())
    }

    pub(super) fn erase(&mut self) -> Lowered {
        let id = self.name()?;
        self.perform(Change::Erase, [int(id.0)]);
        Ok(())
    }

    /// `DEFINT a-c, x` and its kin.
    pub(super) fn default_type(&mut self, ty: VariableType) -> Lowered {
        let letters = match self.peek().token {
            Token::Plain(text) => letters(text),
            _ => None,
        };
        let letters = letters.ok_or_else(|| self.expected("letters, such as a-c, x"))?;
        self.take();
        self.outline.has_defstr |= ty == VariableType::Text;
        self.perform(Change::SetDefaultType, [int(ty as u8), int(letters), int(self.after()?)]);
        Ok(())
    }
}

/// A bit for each letter in the list.
fn letters(list: &[u8]) -> Option<u32> {
    let number = |letter: &[u8]| match letter.trim_ascii() {
        [letter] if letter.is_ascii_alphabetic() => Some(letter.to_ascii_uppercase() - b'A'),
        _ => None,
    };
    list.split(|&byte| byte == b',').try_fold(0, |bits, range| {
        let mut ends = range.splitn(2, |&byte| byte == b'-');
        let first = number(ends.next()?)?;
        let last = ends.next().map_or(Some(first), number).filter(|&last| last >= first)?;
        Some((first..=last).fold(bits, |bits, letter| bits | 1 << letter))
    })
}

/// The likeliest cause when a statement starts with a name, but no `=` follows.
fn not_an_assignment(first: Lexeme) -> String {
    let Token::Variable(name, _) = first.token else { return "expected `=`".into() };
    let capitals = name.in_capitals();
    let prefix = (2..capitals.len().min(10)).rev().find_map(|end| Keyword::spelt(&capitals[..end]));
    match prefix {
        Some(keyword) => format!("{} needs a space after it", keyword.text()),
        None => format!("`{}` is not a command, and no `=` follows it", name.as_written()),
    }
}
