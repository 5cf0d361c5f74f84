//! Expressions: their types, and the conversions between them.

use super::scope::Usage;
use super::{ArrayArgument, Checker, Meaning, constant};
use crate::basic::ir::{Binary, Comparison, Expr, Intrinsic, Place, Scalar, Type};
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
        self.lint_stored(&typed, wanted);
        self.convert(typed, wanted)
    }

    /// An expression of any scalar type.
    pub(super) fn scalar(&mut self, expr: &tree::Expr) -> Option<(Expr, Scalar)> {
        let typed = self.expression(expr)?;
        match typed.scalar() {
            Some(scalar) => Some((typed.expr, scalar)),
            None => self.mismatch(&typed, "a number or a string"),
        }
    }

    /// An integer that is 0 just when the expression is.
    pub(super) fn condition(&mut self, expr: &tree::Expr) -> Option<Expr> {
        let typed = self.expression(expr)?;
        match typed.scalar() {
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

    pub(super) fn mismatch<T>(&mut self, found: &Typed, wanted: &str) -> Option<T> {
        let help = match (&found.ty, wanted) {
            (Type::Scalar(Scalar::Text), "a number") => {
                "the name of a string ends in `$`; VAL reads a number from one"
            }
            (Type::Scalar(_), "a string") => {
                "STR$ makes a string of a number, and CHR$ of a character code"
            }
            (Type::Record(_), _) if !wanted.contains("record") => {
                "take one of its fields, as in `ball.x`"
            }
            (Type::Array { .. }, _) if !wanted.contains("array") => {
                "take one of its elements, as in `scores(1)`"
            }
            _ => "records and arrays are never converted; a whole array is written `scores()`",
        };
        let found_type = self.describe(&found.ty);
        self.mistake(
            found.span,
            format!("Type mismatch: expected {wanted}, but this is {found_type}"),
            help,
        )
    }

    pub(super) fn describe(&self, ty: &Type) -> String {
        match ty {
            Type::Scalar(Scalar::Int) => "an integer".into(),
            Type::Scalar(Scalar::Real) => "a real".into(),
            Type::Scalar(Scalar::Text) => "a string".into(),
            Type::Record(record) => format!("a {} record", self.program.records[*record].name),
            Type::Array { element, .. } => {
                let element = self.describe(element);
                format!("an array of {}s", element.split_once(' ').map_or("", |(_, noun)| noun))
            }
        }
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
                Some(Typed {
                    expr: Expr::Load(Place::Var(var)),
                    ty: self.type_of(var).clone(),
                    span,
                })
            }
            Meaning::Constant(value) => Some(Typed::new(value, self.index[id].scalar?, span)),
            Meaning::Asset(_, number) => Some(Typed::new(Expr::Int(number), Scalar::Int, span)),
            Meaning::Function(routine) => self.function_call(routine, name, &[], span),
            _ => None,
        }
    }

    fn apply(&mut self, head: &tree::Expr, arguments: &[Argument], span: Span) -> Option<Typed> {
        let ExprKind::Name(name) = &head.kind else {
            let array = self.expression(head)?;
            return self.element(array, arguments, span);
        };
        let Some(id) = self.find(name, Usage::WithBrackets) else {
            return self.builtin_function(name, Usage::WithBrackets, arguments, span);
        };
        match self.refer(name.span, id, true) {
            Meaning::Array(var) => {
                // A parameter's first use says how many dimensions it has.
                if let Type::Array { rank: rank @ None, .. } = self.type_of(var) {
                    *rank = Some(arguments.len()).filter(|&count| count > 0);
                }
                let array = Typed {
                    expr: Expr::Load(Place::Var(var)),
                    ty: self.type_of(var).clone(),
                    span: name.span,
                };
                self.element(array, arguments, span)
            }
            Meaning::Function(routine) => self.function_call(routine, name, arguments, span),
            _ => None,
        }
    }

    fn function_call(
        &mut self,
        routine: usize,
        name: &Name,
        arguments: &[Argument],
        span: Span,
    ) -> Option<Typed> {
        let call = self.call(routine, name, arguments, span)?;
        Some(Typed::new(call, self.program.routines[routine].result?, span))
    }

    pub(super) fn call(
        &mut self,
        routine: usize,
        name: &Name,
        arguments: &[Argument],
        span: Span,
    ) -> Option<Expr> {
        let arguments = self.plain_arguments(arguments)?;
        let callee = &self.program.routines[routine];
        let parameters = callee.locals[..callee.parameter_count].to_vec();
        if arguments.len() != parameters.len() {
            if self.is_excused(name) {
                return None;
            }
            let names: Vec<&str> =
                parameters.iter().map(|parameter| parameter.name.as_str()).collect();
            let help = format!("it is declared as `{}({})`", callee.name, names.join(", "));
            let message = format!(
                "`{}` takes {}, but is given {}",
                callee.name,
                count(names.len(), "argument"),
                arguments.len()
            );
            return self.mistake(span, message, help);
        }
        let pass = |(index, argument): (usize, Typed)| match (&parameters[index].ty, &argument.ty) {
            (&Type::Scalar(scalar), _) => self.convert(argument, scalar),
            (Type::Array { element: wanted, .. }, Type::Array { element, rank })
                if wanted == element =>
            {
                let passed = rank.map(|rank| ArrayArgument {
                    routine,
                    parameter: index,
                    rank,
                    span: argument.span,
                });
                self.array_arguments.extend(passed);
                Some(argument.expr)
            }
            (wanted @ Type::Record(_), given) if wanted == given => Some(argument.expr),
            (wanted, _) => self.mismatch(&argument, &self.describe(wanted)),
        };
        let passed: Vec<Option<Expr>> = arguments.into_iter().enumerate().map(pass).collect();
        Some(Expr::Call(routine, passed.into_iter().collect::<Option<_>>()?, span))
    }

    pub(super) fn check_array_arguments(&mut self) {
        for ArrayArgument { routine, parameter, rank, span } in
            std::mem::take(&mut self.array_arguments)
        {
            let routine = &self.program.routines[routine];
            if let Type::Array { rank: Some(wanted), .. } = routine.locals[parameter].ty
                && wanted != rank
            {
                let help =
                    format!("`{}` uses it with {}", routine.name, count(wanted, "subscript"));
                self.complain(span, format!("this array has {}", count(rank, "dimension")), help);
            }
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
