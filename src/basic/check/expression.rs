//! Expressions: their types, and the conversions between them.

use super::scope::Usage;
use super::{Checker, Meaning, constant};
use crate::basic::ir::{Binary, Comparison, Expr, Intrinsic, Scalar, Type, Var};
use crate::basic::source::Span;
use crate::basic::syntax::tree::{self, Argument, ExprKind, Name, Operator};
use crate::dialect::Dialect;

/// A checked expression.
#[derive(Clone)]
pub struct Typed {
    pub expr: Expr,
    pub ty: Type,
    pub span: Span,
}

impl Typed {
    pub fn new(expr: Expr, scalar: Scalar, span: Span) -> Self {
        Self { expr, ty: Type::Scalar(scalar), span }
    }

    pub fn scalar(&self) -> Option<Scalar> {
        self.ty.scalar()
    }
}

impl Checker<'_> {
    pub(super) fn expression(&mut self, expr: &tree::Expr) -> Option<Typed> {
        let span = expr.span;
        match &expr.kind {
            &ExprKind::Int(value) => Some(Typed::new(Expr::Int(value), Scalar::Int, span)),
            &ExprKind::Real(value) => Some(Typed::new(Expr::Real(value), Scalar::Real, span)),
            ExprKind::Text(text) if text.len() > Dialect::Cartridge.longest_string() => {
                self.mistake(span, "this string is longer than the limit of 1 MiB", "split it")
            }
            ExprKind::Text(text) => {
                Some(Typed::new(Expr::Text(text[..].into()), Scalar::Text, span))
            }
            ExprKind::Name(name) if self.is_half_of_not_equal(name) => self.mistake(
                Span { start: span.end - 1, end: span.end + 1, ..span },
                "`!=` is not BASIC",
                "write `<>` for \"is not\"",
            ),
            ExprKind::Name(name) => self.name(name),
            ExprKind::Apply(head, arguments) => self.apply(head, arguments, span),
            ExprKind::Field(record, name) => self.field(record, name, span),
            ExprKind::Negate(operand) => self.negate(operand, span),
            ExprKind::Not(operand) => {
                let operand = self.value(operand, Scalar::Int)?;
                Some(Typed::new(
                    constant::intrinsic(Intrinsic::Not, vec![operand]),
                    Scalar::Int,
                    span,
                ))
            }
            ExprKind::Binary(operator, a, b) => {
                self.lint_operator(*operator, a, b);
                let (a, b) = (self.expression(a), self.expression(b));
                self.binary(*operator, a?, b?)
            }
            ExprKind::List(items) => self.list_literal(items, None, span),
            ExprKind::Record(name, fields) => self.record_literal(name, fields, span),
            ExprKind::Template(parts) => self.template(parts, span),
            ExprKind::Choose(parts) => self.choice(parts, span),
            ExprKind::Routine(name) => self.routine_value(name, span),
        }
    }

    /// An expression in a place that says what it should be, and so how to read a list.
    pub(super) fn expression_for(&mut self, expr: &tree::Expr, wanted: &Type) -> Option<Typed> {
        match &expr.kind {
            ExprKind::List(items) if wanted.is_sequence() => {
                self.list_literal(items, Some(wanted.element()), expr.span)
            }
            _ if wanted.has_elements() => self.whole(expr),
            _ => self.expression(expr),
        }
    }

    /// An expression, converted.
    pub(super) fn value(&mut self, expr: &tree::Expr, wanted: Scalar) -> Option<Expr> {
        let typed = self.expression(expr)?;
        self.convert(typed, wanted)
    }

    /// The same for one that is to be kept, where rounding would be a surprise.
    pub(super) fn stored_value(&mut self, expr: &tree::Expr, wanted: Scalar) -> Option<Expr> {
        let typed = self.expression(expr)?;
        self.convert_to_store(typed, &Type::Scalar(wanted))
    }

    /// An expression of any scalar type.
    pub(super) fn scalar(&mut self, expr: &tree::Expr) -> Option<(Expr, Scalar)> {
        self.expression(expr).and_then(|typed| self.any_scalar(typed))
    }

    pub(super) fn any_scalar(&mut self, typed: Typed) -> Option<(Expr, Scalar)> {
        match typed.scalar() {
            Some(scalar) => Some((typed.expr, scalar)),
            None => self.mismatch(&typed, "a number or a string"),
        }
    }

    /// An integer that is 0 just when the expression is.
    pub(super) fn condition(&mut self, expr: &tree::Expr) -> Option<Expr> {
        let typed = self.expression(expr)?;
        match typed.ty.word() {
            Some(Scalar::Int) => Some(typed.expr),
            Some(Scalar::Real) => Some(constant::compare(
                Comparison::NotEqual,
                Scalar::Real,
                typed.expr,
                Expr::Real(0.0),
            )),
            _ => self.mistake(
                typed.span,
                format!("a condition cannot be {}", self.describe(&typed.ty)),
                "compare it with something, as in `name$ <> \"\"`",
            ),
        }
    }

    pub(super) fn convert(&mut self, typed: Typed, wanted: Scalar) -> Option<Expr> {
        match (typed.scalar(), wanted) {
            (Some(Scalar::Int), Scalar::Real) => {
                Some(constant::intrinsic(Intrinsic::ToReal, vec![typed.expr]))
            }
            (Some(Scalar::Real), Scalar::Int) => {
                Some(constant::intrinsic(Intrinsic::Round, vec![typed.expr]))
            }
            (Some(scalar), _) if scalar == wanted => Some(typed.expr),
            _ => {
                self.mismatch(&typed, if wanted == Scalar::Text { "a string" } else { "a number" })
            }
        }
    }

    /// Like [`Self::convert`], for any type. Any array or list passes for another of its elements.
    pub(super) fn convert_to(&mut self, typed: Typed, wanted: &Type) -> Option<Expr> {
        match (wanted, &typed.ty) {
            (&Type::Scalar(scalar), _) => self.convert(typed, scalar),
            (Type::Routine(_), Type::Scalar(_)) if matches!(typed.expr, Expr::Int(0)) => {
                Some(typed.expr)
            }
            (_, given)
                if wanted.is_sequence()
                    && given.is_sequence()
                    && wanted.element() == given.element() =>
            {
                Some(typed.expr)
            }
            (_, given) if wanted == given => Some(typed.expr),
            _ => self.mismatch(&typed, &self.describe(wanted)),
        }
    }

    /// The same for a value that is to be kept, where rounding would be a surprise.
    pub(super) fn convert_to_store(&mut self, typed: Typed, wanted: &Type) -> Option<Expr> {
        if let Some(scalar) = wanted.scalar() {
            self.lint_stored(&typed, scalar);
        }
        self.convert_to(typed, wanted)
    }

    fn negate(&mut self, operand: &tree::Expr, span: Span) -> Option<Typed> {
        let operand = self.expression(operand)?;
        let negation = if operand.scalar() == Some(Scalar::Int) {
            Intrinsic::NegateInt
        } else {
            Intrinsic::NegateReal
        };
        let operand = self.convert(operand, negation.result())?;
        Some(Typed::new(constant::intrinsic(negation, vec![operand]), negation.result(), span))
    }

    pub(super) fn binary(&mut self, operator: Operator, a: Typed, b: Typed) -> Option<Typed> {
        let span = a.span.to(b.span);
        if let Operator::Compare(comparison @ (Comparison::Equal | Comparison::NotEqual)) = operator
            && let (routine @ Type::Routine(_), _) | (_, routine @ Type::Routine(_)) =
                (a.ty.clone(), b.ty.clone())
        {
            let (a, b) = (self.convert_to(a, &routine)?, self.convert_to(b, &routine)?);
            return Some(Typed::new(
                constant::compare(comparison, Scalar::Int, a, b),
                Scalar::Int,
                span,
            ));
        }
        let common = common_type(&a, &b);
        if let Operator::Compare(comparison) = operator {
            let (a, b) = (self.convert(a, common)?, self.convert(b, common)?);
            return Some(Typed::new(
                constant::compare(comparison, common, a, b),
                Scalar::Int,
                span,
            ));
        }
        let operation = operation(operator, common);
        let scalar = operation.result();
        let (a, b) = (self.convert(a, scalar)?, self.convert(b, scalar)?);
        Some(Typed::new(constant::binary(operation, a, b), scalar, span))
    }

    fn name(&mut self, name: &Name) -> Option<Typed> {
        let Some(id) = self.find(name, Usage::Alone) else {
            return self.builtin_function(name, Usage::Alone, &[], name.span);
        };
        let span = name.span;
        match self.refer(span, id, true) {
            Meaning::Variable(var) | Meaning::Parameter(var) | Meaning::LateConstant(var) => {
                Some(self.load_variable(var, span))
            }
            Meaning::Constant(value) => Some(Typed::new(value, self.index[id].scalar?, span)),
            Meaning::Asset(_, number) => Some(Typed::new(Expr::Int(number), Scalar::Int, span)),
            Meaning::Function(routine) => self.function_call(routine, &[], span),
            _ => None,
        }
    }

    fn apply(&mut self, head: &tree::Expr, arguments: &[Argument], span: Span) -> Option<Typed> {
        let ExprKind::Name(name) = &head.kind else {
            let array = self.expression(head)?;
            return self.element(array, arguments, span);
        };
        let Some(id) = self.find_callable(name, Usage::WithBrackets) else {
            return self.builtin_function(name, Usage::WithBrackets, arguments, span);
        };
        match self.refer(name.span, id, true) {
            Meaning::Array(var) | Meaning::Variable(var) | Meaning::Parameter(var) => {
                // A parameter's first use says how many dimensions it has.
                if let Var::Local(local) = var
                    && let Type::Array { rank: rank @ None, .. } =
                        &mut self.program.routines[self.body.index].locals[local].ty
                {
                    *rank = Some(arguments.len()).filter(|&count| count > 0);
                }
                self.element(self.load_variable(var, name.span), arguments, span)
            }
            Meaning::Function(routine) => self.function_call(routine, arguments, span),
            _ => None,
        }
    }

    /// The expression of an argument that has no marks.
    pub(super) fn plain<'t>(&mut self, argument: &'t Argument) -> Option<&'t tree::Expr> {
        match argument {
            Argument {
                prefix: None,
                value: Some(value),
                separator: None | Some(tree::Separator::Comma),
                ..
            } => Some(value),
            _ => self.mistake(
                argument.span,
                "expected a plain value here",
                "write the values with commas between them",
            ),
        }
    }

    /// Checks every argument, even after a mistake in one.
    pub(super) fn plain_arguments(&mut self, arguments: &[Argument]) -> Option<Vec<Typed>> {
        let check = |argument| self.plain(argument).and_then(|value| self.expression(value));
        arguments.iter().map(check).collect::<Vec<_>>().into_iter().collect()
    }
}

/// The type that two operands are brought to.
pub fn common_type(a: &Typed, b: &Typed) -> Scalar {
    match (a.scalar(), b.scalar()) {
        (Some(Scalar::Text), _) => Scalar::Text,
        (Some(Scalar::Int), Some(Scalar::Int)) => Scalar::Int,
        _ => Scalar::Real,
    }
}

/// What an operator other than a comparison does to operands of this type.
pub fn operation(operator: Operator, common: Scalar) -> Binary {
    match (operator, common) {
        (Operator::Add, Scalar::Text) => Binary::Join,
        (Operator::Add, Scalar::Int) => Binary::AddInt,
        (Operator::Add, _) => Binary::AddReal,
        (Operator::Subtract, Scalar::Int) => Binary::SubInt,
        (Operator::Subtract, _) => Binary::SubReal,
        (Operator::Multiply, Scalar::Int) => Binary::MulInt,
        (Operator::Multiply, _) => Binary::MulReal,
        (Operator::Divide, _) => Binary::DivReal,
        (Operator::Power, _) => Binary::Power,
        (Operator::DivideWhole, _) => Binary::DivInt,
        (Operator::Modulo, _) => Binary::ModInt,
        (Operator::ShiftLeft, _) => Binary::ShiftLeft,
        (Operator::ShiftRight, _) => Binary::ShiftRight,
        (Operator::And, _) => Binary::And,
        (Operator::Or, _) => Binary::Or,
        (Operator::Xor | Operator::Compare(_), _) => Binary::Xor,
    }
}

/// "1 argument", "2 arguments".
pub fn count(count: usize, noun: &str) -> String {
    format!("{count} {noun}{}", if count == 1 { "" } else { "s" })
}
