//! Statements and functions that are parsed from their signatures in the table of builtins.

use super::expression::{Kind, Operand};
use super::{Location, Lowered, Lowerer};
use crate::basic::fault::ErrorCode;
use crate::basic::ir::{Expr, Scalar, ServiceCall, Stmt};
use crate::basic::signature::Signature;
use crate::listing::syntax::keyword::Keyword;
use crate::listing::syntax::pace;
use crate::listing::syntax::token::Token;

/// What one service call can carry.
pub const MOST_ARGUMENTS: usize = 64;

#[derive(Default)]
struct Arguments {
    operands: Vec<Option<Operand>>,
    /// A bit for each that was written with a leading `=`.
    marked: u64,
}

/// Whether a CPC lets this argument be empty while later ones are given.
fn may_be_empty(name: &str, index: usize) -> bool {
    match name {
        "CURSOR" | "GRAPHICS PEN" | "MASK" => index == 0,
        "PEN" => index == 1,
        "DRAW" | "DRAWR" | "MOVE" | "MOVER" | "PLOT" | "PLOTR" => index == 2,
        "SOUND" => index >= 3,
        _ => false,
    }
}

/// Whether this integer may also be written as 32768 to 65535.
fn is_address(signature: &Signature, index: usize, marked: u64) -> bool {
    match signature.name {
        "INP" | "OUT" | "PEEK" | "POKE" | "WAIT" => index == 0,
        "ENV" => marked << 1 >> index & 1 == 1,
        _ => false,
    }
}

fn takes_stream(signature: &Signature) -> bool {
    signature.parameters.first().is_some_and(|first| first.stream)
}

fn most_arguments(overloads: &[&Signature]) -> usize {
    let most = |it: &&Signature| if it.repeats { MOST_ARGUMENTS } else { it.parameters.len() };
    overloads.iter().map(most).max().unwrap_or(0)
}

fn takes_as_many(signature: &Signature, operands: &[Option<Operand>]) -> bool {
    let given = |index| matches!(operands.get(index), Some(Some(_)));
    (signature.repeats || operands.len() <= signature.parameters.len())
        && signature.parameters.iter().enumerate().all(|(index, it)| it.optional || given(index))
}

/// Lowest for the overload that fits best: strings must be strings, and reals lose nothing.
fn misfit(signature: &Signature, operands: &[Option<Operand>]) -> usize {
    let misfit = |(index, operand): (usize, &Option<Operand>)| {
        let (wanted, given) = (signature.parameter(index)?.scalar?, operand.as_ref()?.kind);
        let mismatch = (wanted == Scalar::Text) != (given == Kind::Text);
        Some(if mismatch { MOST_ARGUMENTS } else { usize::from(wanted == Scalar::Int) })
    };
    operands.iter().enumerate().filter_map(misfit).sum()
}

impl<'a> Lowerer<'a> {
    /// The service number of a builtin that a statement is lowered to.
    pub(super) fn part(&self, name: &str) -> Lowered<u32> {
        let unknown = || self.peek().location.mistake(ErrorCode::UNKNOWN_COMMAND, name);
        self.builtins.named(name).first().map(|part| part.service).ok_or_else(unknown)
    }

    fn overloads(&self, name: &str, functions: bool) -> Vec<&'a Signature> {
        self.builtins.named(name).iter().filter(|it| it.result.is_some() == functions).collect()
    }

    pub(super) fn builtin_statement(&mut self, keyword: Keyword, location: Location) -> Lowered {
        let mut overloads = self.overloads(keyword.text(), false);
        if let Token::Keyword(second) = self.peek().token {
            let two_words = self.overloads(&format!("{} {}", keyword.text(), second.text()), false);
            if !two_words.is_empty() {
                self.take();
                overloads = two_words;
            }
        }
        let assigns = self.sees(Keyword::Equal) || self.sees('$') || self.sees('%');
        let Some(&first) = overloads.first().filter(|it| !assigns || it.parameters.is_empty())
        else {
            let cannot = if assigns { "be the name of a variable" } else { "start a statement" };
            let detail = format!("{} cannot {cannot}", keyword.text());
            return Err(location.mistake(ErrorCode::SYNTAX, detail));
        };
        let mut arguments = Arguments::default();
        if takes_stream(first) {
            let stream = self.given_stream()?;
            arguments.operands.push(stream.map(|expr| Operand {
                expr,
                kind: Kind::Integer,
                location,
            }));
        }
        let complete = overloads.iter().any(|it| takes_as_many(it, &arguments.operands))
            && !may_be_empty(first.name, arguments.operands.len());
        if !(complete && self.at_end()) {
            self.arguments(&overloads, &mut arguments)?;
        }
        let call = self.builtin_call(&overloads, arguments)?;
        self.body.push(Stmt::Do(Expr::Service(call.into())));
        Ok(())
    }

    pub(super) fn builtin_function(
        &mut self,
        keyword: Keyword,
        location: Location,
    ) -> Lowered<(Expr, Kind)> {
        let overloads = self.overloads(keyword.text(), true);
        let Some(&first) = overloads.first() else {
            let detail = format!("expected a value, but {} is a keyword", keyword.text());
            return Err(location.mistake(ErrorCode::SYNTAX, detail));
        };
        let mut arguments = Arguments::default();
        let can_be_bare = overloads.iter().any(|it| takes_as_many(it, &[])) && !takes_stream(first);
        if most_arguments(&overloads) > 0 && (self.sees('(') || !can_be_bare) {
            self.expect('(')?;
            if takes_stream(first) {
                self.expect('#')?;
            }
            self.arguments(&overloads, &mut arguments)?;
            if overloads.iter().any(|it| takes_as_many(it, &arguments.operands)) {
                self.expect(')')?;
            }
        }
        let call = self.builtin_call(&overloads, arguments)?;
        let kind = call.result.map_or(Kind::Real, Kind::from);
        Ok((Expr::Service(call.into()), kind))
    }

    /// What follows the name of one of the disc's bar commands, which has its bar.
    pub(super) fn disc_command(&mut self, name: &str) -> Lowered {
        let overloads = self.overloads(name, false);
        let mut arguments = Arguments::default();
        while arguments.operands.len() < most_arguments(&overloads) && self.accept(',') {
            arguments.operands.push(Some(self.expression()?));
        }
        let call = self.builtin_call(&overloads, arguments)?;
        self.body.push(Stmt::Do(Expr::Service(call.into())));
        Ok(())
    }

    /// Takes no more than the builtin can use: as on a CPC, it runs before the rest is an error.
    fn arguments(&mut self, overloads: &[&Signature], arguments: &mut Arguments) -> Lowered {
        let (name, most) = (overloads[0].name, most_arguments(overloads));
        let first = arguments.operands.len();
        for index in first..most {
            if index > first && !self.accept(',') {
                break;
            }
            let marked = matches!(name, "ENV" | "ENT") && self.accept(Keyword::Equal);
            arguments.marked |= u64::from(marked) << index;
            let empty = may_be_empty(name, index) && self.sees(',');
            arguments.operands.push(if empty { None } else { Some(self.expression()?) });
        }
        Ok(())
    }

    fn builtin_call(&mut self, overloads: &[&Signature], given: Arguments) -> Lowered<ServiceCall> {
        let Arguments { operands, marked } = given;
        let fitting = overloads.iter().filter(|it| takes_as_many(it, &operands));
        let Some(signature) = fitting.min_by_key(|it| misfit(it, &operands)) else {
            return Err(self.expected(&format!("more, as in {}", overloads[0].usage)));
        };
        if signature.name == "STR$" && operands.iter().flatten().any(|it| it.kind == Kind::Real) {
            self.spend(pace::REAL_DIGITS);
        }
        let mut arguments = Vec::new();
        for (index, operand) in operands.into_iter().enumerate() {
            let wanted = signature.parameter(index).and_then(|it| it.scalar);
            let converted = operand.map(|operand| match wanted {
                Some(Scalar::Int) if is_address(signature, index, marked) => self.address(operand),
                Some(Scalar::Int) => self.integer(operand),
                Some(Scalar::Real) => operand.into_real(),
                Some(Scalar::Text) => operand.into_text(),
                None => Ok(operand.expr),
            });
            arguments.push(converted.transpose()?);
        }
        Ok(ServiceCall { service: signature.service, arguments, marked, result: signature.result })
    }
}
