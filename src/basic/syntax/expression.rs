//! The grammar of expressions and argument lists.

use super::parser::{MAX_NESTING, Parsed, Parser, unquoted};
use super::token::{Keyword, Kind, Piece, Sign};
use super::tree::{Argument, Expr, ExprKind, Operator, Prefix};
use crate::basic::diagnostic::Diagnostic;
use crate::basic::ir::Comparison;
use crate::basic::source::Span;

/// The most operators in one expression. Each is a level of the tree, which is walked by recursion.
const MAX_LINKS: usize = 1000;

/// How tightly an operator binds, loosest first.
#[derive(Clone, Copy, PartialEq, PartialOrd)]
pub enum Binding {
    Any,
    Xor,
    Or,
    And,
    Not,
    Comparison,
    Shift,
    Sum,
    Modulo,
    WholeDivision,
    Product,
    Sign,
    Power,
}

pub fn comparison(kind: Kind) -> Option<Comparison> {
    Some(match kind {
        Kind::Sign(Sign::Equal) => Comparison::Equal,
        Kind::Sign(Sign::NotEqual) => Comparison::NotEqual,
        Kind::Sign(Sign::Less) => Comparison::Less,
        Kind::Sign(Sign::AtMost) => Comparison::LessOrEqual,
        Kind::Sign(Sign::Greater) => Comparison::Greater,
        Kind::Sign(Sign::AtLeast) => Comparison::GreaterOrEqual,
        _ => return None,
    })
}

pub fn infix(kind: Kind) -> Option<(Operator, Binding)> {
    Some(match kind {
        Kind::Sign(Sign::Power) => (Operator::Power, Binding::Power),
        Kind::Sign(Sign::Times) => (Operator::Multiply, Binding::Product),
        Kind::Sign(Sign::Over) => (Operator::Divide, Binding::Product),
        Kind::Sign(Sign::Backslash) => (Operator::DivideWhole, Binding::WholeDivision),
        Kind::Keyword(Keyword::Mod) => (Operator::Modulo, Binding::Modulo),
        Kind::Sign(Sign::Plus) => (Operator::Add, Binding::Sum),
        Kind::Sign(Sign::Minus) => (Operator::Subtract, Binding::Sum),
        Kind::Sign(Sign::ShiftLeft) => (Operator::ShiftLeft, Binding::Shift),
        Kind::Sign(Sign::ShiftRight) => (Operator::ShiftRight, Binding::Shift),
        Kind::Keyword(Keyword::And) => (Operator::And, Binding::And),
        Kind::Keyword(Keyword::Or) => (Operator::Or, Binding::Or),
        Kind::Keyword(Keyword::Xor) => (Operator::Xor, Binding::Xor),
        _ => (Operator::Compare(comparison(kind)?), Binding::Comparison),
    })
}

impl Parser<'_> {
    pub fn expression(&mut self) -> Parsed<Expr> {
        self.tighter_than(Binding::Any)
    }

    fn tighter_than(&mut self, floor: Binding) -> Parsed<Expr> {
        if self.nesting == 0 {
            self.links = 0;
        }
        let mut left = self.operand()?;
        while let Some((operator, binding)) =
            infix(self.peek()).filter(|&(_, binding)| binding > floor)
        {
            self.link()?;
            self.advance();
            self.nesting += 1;
            let right = self.tighter_than(binding);
            self.nesting -= 1;
            let right = right?;
            let span = left.span.to(right.span);
            left = Expr { kind: ExprKind::Binary(operator, left.into(), right.into()), span };
        }
        Ok(left)
    }

    pub fn link(&mut self) -> Parsed<()> {
        self.links += 1;
        if self.links <= MAX_LINKS {
            return Ok(());
        }
        let message = format!("this expression has more than {MAX_LINKS} operators");
        Err(self.report(
            Diagnostic::error(self.span(), message).help("work it out in several statements"),
        ))
    }

    /// Parses what a bracket or a sign opens.
    pub fn nested<T>(&mut self, parse: impl FnOnce(&mut Self) -> Parsed<T>) -> Parsed<T> {
        if self.brackets >= MAX_NESTING {
            let message = format!("this expression is nested more than {MAX_NESTING} deep");
            let mistake = Diagnostic::error(self.previous().span, message);
            return Err(self.report(mistake.help("work it out in several statements")));
        }
        self.nesting += 1;
        self.brackets += 1;
        let parsed = parse(self);
        self.brackets -= 1;
        self.nesting -= 1;
        parsed
    }

    fn operand(&mut self) -> Parsed<Expr> {
        let span = self.span();
        let kind = match self.peek() {
            Kind::Name => return self.designator(),
            Kind::Sign(Sign::Open) => return self.bracketed(),
            Kind::Sign(Sign::Minus | Sign::Plus) | Kind::Keyword(Keyword::Not) => {
                return self.prefixed();
            }
            Kind::Sign(Sign::OpenSquare) => return self.list_literal(),
            Kind::Template(Piece::Whole | Piece::First) => return self.template(),
            Kind::Keyword(Keyword::If) if self.token(1).kind == Sign::Open.into() => {
                return self.choice().and_then(|choice| self.selectors(choice));
            }
            Kind::Sign(Sign::At) => {
                self.advance();
                let name = self.name("the name of a SUB or a FUNCTION")?;
                if self.is(Sign::Open) {
                    let help = "a task's arguments follow a comma: `START @name, 1, 2`; to call it, leave out the `@`";
                    return Err(self.report(
                        Diagnostic::error(self.span(), "`@name` takes no brackets").help(help),
                    ));
                }
                return Ok(Expr { span: span.to(name.span), kind: ExprKind::Routine(name) });
            }
            Kind::Int(value) => ExprKind::Int(value),
            Kind::Real(value) => ExprKind::Real(value),
            Kind::Keyword(Keyword::True) => ExprKind::Int(-1),
            Kind::Keyword(Keyword::False) => ExprKind::Int(0),
            Kind::Text => ExprKind::Text(self.encode(unquoted(self.text, span))),
            _ => return Err(self.expected("a value", self.habit_before_value())),
        };
        self.advance();
        Ok(Expr { kind, span })
    }

    fn habit_before_value(&self) -> Option<&'static str> {
        match self.previous().kind {
            Kind::Sign(Sign::Plus | Sign::Minus)
                if self.source(self.previous().span).len() == 1
                    && self.text[..self.previous().span.start as usize].ends_with(['+', '-']) =>
            {
                Some("write `n += 1` or `n -= 1` to count")
            }
            _ if self.text[self.previous().span.end as usize..]
                .trim_start_matches(' ')
                .starts_with('\'') =>
            {
                Some("a string goes in double quotes; an apostrophe starts a comment")
            }
            _ if self.source(self.previous().span).eq_ignore_ascii_case("DECLARE") => {
                Some("DECLARE is not needed: a routine may be used above its definition")
            }
            _ if self.ends_line(0) => Some(
                "a statement goes on to the next line only after an operator, or within brackets",
            ),
            _ => None,
        }
    }

    fn bracketed(&mut self) -> Parsed<Expr> {
        let open = self.advance();
        let inner = self.nested(Self::expression)?;
        self.close_bracket(open)?;
        Ok(Expr { span: open.to(self.previous().span), ..inner })
    }

    fn close_bracket(&mut self, open: Span) -> Parsed<()> {
        self.still_open(open, Sign::Close)?;
        if self.is(Sign::Comma) {
            let help = "a point has no brackets: write `PLOT x, y, colour` or `LINE x1, y1, x2, y2, colour`";
            return Err(self.expected("`)`", Some(help)));
        }
        self.expect(Sign::Close, "`)`", "is an operator or a comma missing?")
    }

    fn prefixed(&mut self) -> Parsed<Expr> {
        let prefix = self.peek();
        let start = self.advance();
        let binding = if prefix == Keyword::Not.into() { Binding::Not } else { Binding::Sign };
        let operand = self.nested(|this| this.tighter_than(binding))?;
        let span = start.to(operand.span);
        let kind = match prefix {
            Kind::Sign(Sign::Plus) => operand.kind,
            Kind::Sign(_) => ExprKind::Negate(operand.into()),
            _ => ExprKind::Not(operand.into()),
        };
        Ok(Expr { kind, span })
    }

    /// A name or a record, and its selectors.
    pub fn designator(&mut self) -> Parsed<Expr> {
        let name = self.name("a name")?;
        let first = if self.is(Sign::OpenBrace) {
            self.record_literal(name)?
        } else {
            Expr { span: name.span, kind: ExprKind::Name(name) }
        };
        self.selectors(first)
    }

    /// { `(` arguments `)` | `.` name }
    pub fn selectors(&mut self, mut expr: Expr) -> Parsed<Expr> {
        loop {
            let start = expr.span;
            let follows_brackets = self.previous().kind == Sign::Close.into();
            let kind = if self.is(Sign::Open) && !(follows_brackets && self.is_among_print_items())
            {
                if follows_brackets {
                    self.link()?;
                }
                ExprKind::Apply(expr.into(), self.bracketed_arguments()?)
            } else if self.take(Sign::Dot) {
                self.link()?;
                ExprKind::Field(expr.into(), self.name("the name of a field")?)
            } else {
                return Ok(expr);
            };
            expr = Expr { kind, span: start.to(self.previous().span) };
        }
    }

    pub fn bracketed_arguments(&mut self) -> Parsed<Vec<Argument>> {
        let open = self.advance();
        // A whole dictionary may be written as it is declared.
        let arguments = if self.key().is_some() || self.is(Sign::Close) {
            vec![]
        } else {
            self.nested(|this| this.list(Self::argument))?
        };
        self.close_bracket(open)?;
        Ok(arguments)
    }

    fn is_among_print_items(&self) -> bool {
        self.in_print && self.brackets == 0
    }

    pub fn argument(&mut self) -> Parsed<Argument> {
        self.count_part()?;
        let start = self.span();
        let prefix = match self.peek() {
            Kind::Sign(Sign::Comma | Sign::Semicolon) => {
                return Ok(Argument { prefix: None, value: None, separator: None, span: start });
            }
            Kind::Sign(Sign::Hash) => Some(Prefix::Hash),
            Kind::Sign(Sign::Equal) => Some(Prefix::Equal),
            Kind::Keyword(Keyword::Gosub) => Some(Prefix::Gosub),
            Kind::Name
                if self.is_among_print_items()
                    && self.is_word(0, "USING")
                    && matches!(
                        self.token(1).kind,
                        Kind::Text | Kind::Template(_) | Kind::Name
                    ) =>
            {
                Some(Prefix::Using)
            }
            _ => None,
        };
        if prefix.is_some() {
            self.advance();
        }
        let value = self.expression()?;
        Ok(Argument { prefix, span: start.to(value.span), value: Some(value), separator: None })
    }
}
