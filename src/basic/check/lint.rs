//! Warnings about code that is allowed, but seldom means what its author thinks.

use super::Checker;
use super::expression::Typed;
use super::scope::Usage;
use crate::basic::diagnostic::Diagnostic;
use crate::basic::ir::{self, Scalar};
use crate::basic::signature::Signature;
use crate::basic::source::Span;
use crate::basic::syntax::tree::{Expr, ExprKind, Name, Operator};

impl Checker<'_> {
    pub(super) fn warn(&mut self, span: Span, message: &str, help: &str) {
        if self.warnings.len() < Diagnostic::MOST {
            self.warnings.push(Diagnostic::warning(span, message).help(help));
        }
    }

    pub(super) fn lint_operator(&mut self, operator: Operator, a: &Expr, b: &Expr) {
        use Operator::*;
        match (operator, bare_operator(a), bare_operator(b)) {
            (DivideWhole | Modulo, _, Some(Multiply | Divide)) => {
                self.warn(
                    b.span,
                    "this is worked out before the `\\` or MOD to its left",
                    "add brackets: `(x \\ 8) * 8`, or `x \\ (8 * 8)`",
                );
            }
            (Compare(_), Some(Compare(_)), _) => {
                self.warn(
                    a.span.to(b.span),
                    "the first comparison gives -1 or 0, and that is compared again",
                    "write `0 < x AND x < 10`, or add brackets",
                );
            }
            (Or, Some(Compare(_)), _) if matches!(b.kind, ExprKind::Int(1..)) => {
                self.warn(b.span, "this makes the condition always true", "write `x = 1 OR x = 2`");
            }
            _ => {}
        }
    }

    /// `x!=1` asks whether the real `x!` is 1. Only someone who has defined it so means that.
    pub(super) fn is_half_of_not_equal(&self, name: &Name) -> bool {
        let from_suffix = &self.loaded.sources[name.span.file].text[name.span.range().end - 1..];
        from_suffix.starts_with("!=")
            && self.find(name, Usage::Alone).is_none_or(|id| self.index[id].bare)
    }

    pub(super) fn lint_call(&mut self, signature: &Signature, first: Option<&Typed>) {
        if let Some(Typed { expr: ir::Expr::Text(text), span, .. }) = first
            && let Some(objection) = signature.validator.and_then(|validator| validator(text))
        {
            self.warn(*span, &objection.message, &objection.help);
        }
    }

    pub(super) fn lint_stored(&mut self, value: &Typed, wanted: Scalar) {
        if wanted == Scalar::Int && matches!(value.expr, ir::Expr::Real(x) if x.fract() != 0.0) {
            self.warn(
                value.span,
                "this is rounded, because it is kept in an integer",
                "a name that ends in `!` holds a real, even after DEFINT",
            );
        }
    }
}

/// The operator of an expression that has no brackets round it.
fn bare_operator(expr: &Expr) -> Option<Operator> {
    match &expr.kind {
        ExprKind::Binary(operator, left, _) if left.span.start == expr.span.start => {
            Some(*operator)
        }
        _ => None,
    }
}
