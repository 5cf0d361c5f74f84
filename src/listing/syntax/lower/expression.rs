//! Expressions. Sums are done by the run-time, which has the CPC's precision, range and errors.

use super::emit::{ask, int};
use super::{Location, Lowered, Lowerer};
use crate::basic::fault::ErrorCode;
use crate::basic::ir::{Binary, Comparison, Expr, Intrinsic, Scalar};
use crate::basic::service::Cost;
use crate::listing::syntax::keyword::Keyword;
use crate::listing::syntax::names::VariableType;
use crate::listing::syntax::operation::{Arithmetic, ErrorHandling, Storage};
use crate::listing::syntax::pace;
use crate::listing::syntax::token::Token;

/// Bounds the depth of an expression's tree. A line of 255 characters never has so many.
const MOST_OPERANDS: usize = 250;

/// With `--turbo`, a statement costs this much more for each operand after an expression's first.
const UNITS_PER_OPERAND: usize = 2;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Kind {
    /// An integer in the VM, within 16 bits.
    Integer,
    /// A real in the VM, but a CPC has an integer unless it overflowed, and so is quicker.
    Whole,
    Real,
    Text,
}

impl Kind {
    pub fn scalar(self) -> Scalar {
        match self {
            Self::Integer => Scalar::Int,
            Self::Whole | Self::Real => Scalar::Real,
            Self::Text => Scalar::Text,
        }
    }
}

impl From<Scalar> for Kind {
    fn from(scalar: Scalar) -> Self {
        match scalar {
            Scalar::Int => Self::Integer,
            Scalar::Real => Self::Real,
            Scalar::Text => Self::Text,
        }
    }
}

pub struct Operand {
    pub expr: Expr,
    pub kind: Kind,
    pub location: Location,
}

impl Operand {
    pub fn into_text(self) -> Lowered<Expr> {
        match self.kind {
            Kind::Text => Ok(self.expr),
            _ => Err(self.location.mistake(ErrorCode::TYPE_MISMATCH, "expected a string")),
        }
    }

    pub fn into_real(self) -> Lowered<Expr> {
        match (self.kind, self.expr) {
            (Kind::Text, _) => {
                Err(self.location.mistake(ErrorCode::TYPE_MISMATCH, "expected a number"))
            }
            (Kind::Integer, Expr::Int(value)) => Ok(Expr::Real(value as f64)),
            (Kind::Integer, expr) => Ok(Expr::Intrinsic(Intrinsic::ToReal, vec![expr])),
            (_, expr) => Ok(expr),
        }
    }
}

/// Loosest first.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Precedence {
    Any,
    Xor,
    Or,
    And,
    Not,
    Comparison,
    Sum,
    Modulo,
    Quotient,
    Product,
    Negation,
    Power,
}

#[derive(Clone, Copy)]
enum Operator {
    Compare(Comparison),
    Xor,
    Other(Arithmetic),
}

fn operator(token: Token) -> Option<(Operator, Precedence)> {
    let compare = |comparison| (Operator::Compare(comparison), Precedence::Comparison);
    let Token::Keyword(keyword) = token else { return None };
    Some(match keyword {
        Keyword::Xor => (Operator::Xor, Precedence::Xor),
        Keyword::Or => (Operator::Other(Arithmetic::Or), Precedence::Or),
        Keyword::And => (Operator::Other(Arithmetic::And), Precedence::And),
        Keyword::Equal => compare(Comparison::Equal),
        Keyword::NotEqual => compare(Comparison::NotEqual),
        Keyword::Less => compare(Comparison::Less),
        Keyword::LessOrEqual => compare(Comparison::LessOrEqual),
        Keyword::Greater => compare(Comparison::Greater),
        Keyword::GreaterOrEqual => compare(Comparison::GreaterOrEqual),
        Keyword::Plus => (Operator::Other(Arithmetic::Add), Precedence::Sum),
        Keyword::Minus => (Operator::Other(Arithmetic::Subtract), Precedence::Sum),
        Keyword::Mod => (Operator::Other(Arithmetic::Modulo), Precedence::Modulo),
        Keyword::Backslash => (Operator::Other(Arithmetic::Quotient), Precedence::Quotient),
        Keyword::Times => (Operator::Other(Arithmetic::Multiply), Precedence::Product),
        Keyword::Slash => (Operator::Other(Arithmetic::Divide), Precedence::Product),
        Keyword::Power => (Operator::Other(Arithmetic::Power), Precedence::Power),
        _ => return None,
    })
}

impl Lowerer<'_> {
    pub(super) fn expression(&mut self) -> Lowered<Operand> {
        let outermost = self.operands == 0;
        let operand = self.tighter_than(Precedence::Any);
        if outermost {
            let operands = std::mem::take(&mut self.operands);
            self.charge(Cost::units((operands.saturating_sub(1) * UNITS_PER_OPERAND) as u64));
        }
        operand
    }

    pub(super) fn integer_expression(&mut self) -> Lowered<Expr> {
        let operand = self.expression()?;
        self.integer(operand)
    }

    pub(super) fn address_expression(&mut self) -> Lowered<Expr> {
        let operand = self.expression()?;
        self.address(operand)
    }

    /// An integer that is 0 if the operand is.
    pub(super) fn condition(operand: Operand) -> Lowered<Expr> {
        if operand.kind == Kind::Integer {
            return Ok(operand.expr);
        }
        let (value, zero) = (operand.into_real()?.into(), Expr::Real(0.0).into());
        Ok(Expr::Compare(Comparison::NotEqual, Scalar::Real, value, zero))
    }

    pub(super) fn integer(&mut self, operand: Operand) -> Lowered<Expr> {
        match operand.kind {
            Kind::Integer => Ok(operand.expr),
            _ => self.rounded(Arithmetic::ToInteger, operand),
        }
    }

    pub(super) fn address(&mut self, operand: Operand) -> Lowered<Expr> {
        match operand.expr {
            Expr::Int(value) => Ok(int(value as u16)),
            _ => self.rounded(Arithmetic::ToAddress, operand),
        }
    }

    fn rounded(&mut self, rounding: Arithmetic, operand: Operand) -> Lowered<Expr> {
        if operand.kind == Kind::Real {
            self.spend(pace::TO_INTEGER);
        }
        Ok(ask(rounding, Scalar::Int, [operand.into_real()?]))
    }

    pub(super) fn real(&mut self, operand: Operand) -> Lowered<Expr> {
        if operand.kind != Kind::Real {
            self.spend(pace::TO_REAL);
        }
        operand.into_real()
    }

    pub(super) fn converted(&mut self, operand: Operand, ty: VariableType) -> Lowered<Expr> {
        match ty {
            VariableType::Integer => self.integer(operand),
            VariableType::Real => self.real(operand),
            VariableType::Text => operand.into_text(),
        }
    }

    fn tighter_than(&mut self, floor: Precedence) -> Lowered<Operand> {
        let first = self.peek();
        let (expr, kind) = self.operand()?;
        let mut left = Operand { expr, kind, location: self.since(first) };
        while let Some((operator, precedence)) = operator(self.peek().token)
            && precedence > floor
        {
            self.take();
            let right = self.tighter_than(precedence)?;
            let (expr, kind) = self.binary(operator, left, right)?;
            left = Operand { expr, kind, location: self.since(first) };
        }
        Ok(left)
    }

    fn operand(&mut self) -> Lowered<(Expr, Kind)> {
        let next = self.peek();
        self.operands += 1;
        if self.operands > MOST_OPERANDS {
            return Err(next
                .location
                .mistake(ErrorCode::MEMORY_FULL, "the expression is too long"));
        }
        let constant = match next.token {
            Token::Integer(value, _) => (int(value), Kind::Integer),
            Token::Real(value) => (Expr::Real(value), Kind::Real),
            Token::Quoted(text) => (Expr::Text(text.into()), Kind::Text),
            Token::LineNumber(_) | Token::LinePointer(_) => {
                return Ok((Expr::Real(self.line_number()?.into()), Kind::Whole));
            }
            Token::Variable(..) => return self.variable_value(),
            Token::Keyword(sign @ (Keyword::Plus | Keyword::Minus)) => {
                return self.keyword_operand(sign);
            }
            Token::Keyword(keyword) if keyword.is_word() => return self.keyword_operand(keyword),
            Token::Character(b'0'..=b'9' | b'&') => return Err(self.expected("a number in range")),
            Token::Character(b'(') => return self.bracketed().map(|it| (it.expr, it.kind)),
            Token::Character(b'@') => return self.address_of_variable(),
            Token::Colon | Token::EndOfLine => {
                return Err(next.location.mistake(ErrorCode::OPERAND_MISSING, ""));
            }
            _ => return Err(self.expected("a value")),
        };
        self.take();
        self.spend(if constant.1 == Kind::Integer { pace::CONSTANT } else { pace::LONG_CONSTANT });
        Ok(constant)
    }

    pub(super) fn bracketed(&mut self) -> Lowered<Operand> {
        self.spend(pace::BRACKETS);
        self.expect('(')?;
        let inside = self.expression()?;
        self.expect(')')?;
        Ok(inside)
    }

    fn keyword_operand(&mut self, keyword: Keyword) -> Lowered<(Expr, Kind)> {
        let first = self.take();
        Ok(match keyword {
            Keyword::Plus => self.operand()?,
            Keyword::Minus => self.negation()?,
            Keyword::Not => {
                let operand = self.tighter_than(Precedence::Not)?;
                self.spend(pace::NEGATE);
                (Expr::Intrinsic(Intrinsic::Not, vec![self.integer(operand)?]), Kind::Integer)
            }
            Keyword::Fn => self.function_call()?,
            Keyword::Err => (ask(ErrorHandling::ErrorNumber, Scalar::Int, []), Kind::Integer),
            Keyword::Erl => (ask(ErrorHandling::ErrorLine, Scalar::Real, []), Kind::Whole),
            Keyword::Fre => {
                (ask(Storage::Free, Scalar::Real, [self.bracketed()?.expr]), Kind::Real)
            }
            _ => self.builtin_function(keyword, first.location)?,
        })
    }

    fn negation(&mut self) -> Lowered<(Expr, Kind)> {
        let operand = self.tighter_than(Precedence::Negation)?;
        self.spend(pace::NEGATE);
        if let Expr::Int(value @ 0..) = operand.expr {
            return Ok((int(-value), Kind::Integer));
        }
        let kind = if operand.kind == Kind::Real { Kind::Real } else { Kind::Whole };
        Ok((ask(Arithmetic::Subtract, Scalar::Real, [Expr::Real(0.0), operand.into_real()?]), kind))
    }

    fn binary(
        &mut self,
        operator: Operator,
        left: Operand,
        right: Operand,
    ) -> Lowered<(Expr, Kind)> {
        use Arithmetic::{Add, Divide, Modulo, Multiply, Power, Quotient, Subtract};
        let operation = match operator {
            Operator::Compare(comparison) => return self.comparison(comparison, left, right),
            Operator::Xor => {
                let [left, right] = self.integers(pace::BITWISE, left, right)?;
                return Ok((Expr::Binary(Binary::Xor, left.into(), right.into()), Kind::Integer));
            }
            Operator::Other(Add) if left.kind == Kind::Text => {
                self.spend(pace::JOIN);
                let texts = [left.expr, right.into_text()?];
                return Ok((ask(Arithmetic::Join, Scalar::Text, texts), Kind::Text));
            }
            Operator::Other(operation) => operation,
        };
        let (arguments, kind) = match operation {
            Add | Subtract => self.numbers(pace::ADD, left, right)?,
            Multiply => self.numbers(pace::MULTIPLY, left, right)?,
            Divide => (self.reals(pace::DIVIDE, left, right)?, Kind::Real),
            Power => (self.reals(pace::POWER, left, right)?, Kind::Real),
            Quotient | Modulo => (self.integers(pace::QUOTIENT, left, right)?, Kind::Whole),
            _ => (self.integers(pace::BITWISE, left, right)?, Kind::Integer),
        };
        Ok((ask(operation, kind.scalar(), arguments), kind))
    }

    fn comparison(
        &mut self,
        test: Comparison,
        left: Operand,
        right: Operand,
    ) -> Lowered<(Expr, Kind)> {
        let (scalar, [left, right]) = if left.kind == Kind::Text {
            self.spend(pace::COMPARE[0]);
            (Scalar::Text, [left.expr, right.into_text()?])
        } else {
            (Scalar::Real, self.numbers(pace::COMPARE, left, right)?.0)
        };
        Ok((Expr::Compare(test, scalar, left.into(), right.into()), Kind::Integer))
    }

    /// Two reals for the VM, at the pace of integers if both are that on a CPC.
    fn numbers(
        &mut self,
        pace: [u32; 2],
        left: Operand,
        right: Operand,
    ) -> Lowered<([Expr; 2], Kind)> {
        if left.kind == Kind::Real || right.kind == Kind::Real {
            return Ok((self.reals(pace[1], left, right)?, Kind::Real));
        }
        self.spend(pace[0]);
        Ok(([left.into_real()?, right.into_real()?], Kind::Whole))
    }

    fn reals(&mut self, pace: u32, left: Operand, right: Operand) -> Lowered<[Expr; 2]> {
        self.spend(pace);
        Ok([self.real(left)?, self.real(right)?])
    }

    fn integers(&mut self, pace: u32, left: Operand, right: Operand) -> Lowered<[Expr; 2]> {
        self.spend(pace);
        Ok([self.integer(left)?, self.integer(right)?])
    }
}
