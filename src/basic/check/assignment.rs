//! Assignments.

use super::expression::{Typed, common_type, operation};
use super::scope::Usage;
use super::{Checker, Meaning};
use crate::basic::ir::{self, Binary, Change, Expr, Place, Scalar, Type};
use crate::basic::source::Span;
use crate::basic::syntax::tree::{self, Argument, ExprKind, Operator};

impl Checker<'_> {
    pub(super) fn assign(&mut self, target: &tree::Expr, value: &tree::Expr) -> Option<()> {
        if let ExprKind::Apply(head, arguments) = &target.kind
            && let ExprKind::Name(name) = &head.kind
            && (name.base.as_str(), name.suffix) == ("mid", Some(Scalar::Text))
            && self.find(name, Usage::WithBrackets).is_none()
        {
            return self.overwrite(arguments, value, target.span);
        }
        if let (ExprKind::Name(name), ExprKind::List(_)) = (&target.kind, &value.kind)
            && self.find(name, Usage::WithBrackets).is_none()
        {
            self.excuse(name);
            let written = self.text(name.span);
            let help = format!("declare it: `DIM {written}() = [...]`");
            return self.mistake(name.span, format!("there is no list `{written}`"), help);
        }
        let place = if self.assigns_collection(target, value) {
            self.whole(target).and_then(|it| self.assignable(it))
        } else {
            self.target(target)
        };
        let value = match &place {
            Some((place, ty)) => {
                self.note_written(place);
                self.expression_for(value, ty)
            }
            None => self.expression(value),
        };
        let stored = self.store(place?, value?);
        // A string kept in a name without `$` would be wrong again wherever it is used.
        if let (None, ExprKind::Name(name)) = (stored, &target.kind) {
            let id =
                self.find(name, Usage::Alone).filter(|&id| self.index[id].span == name.span)?;
            self.index.symbols[id.0].meaning = Meaning::Unknown;
        }
        stored
    }

    /// Whether a name without its `()` is given a whole list or dictionary, as in `copy = original`.
    pub(super) fn assigns_collection(&self, target: &tree::Expr, value: &tree::Expr) -> bool {
        let is_only_collection = |name| {
            let meaning = self.find(name, Usage::WithBrackets).map(|id| &self.index[id].meaning);
            matches!(meaning, Some(&Meaning::Array(var)) if self.type_of(var).is_addressed())
                && self.find(name, Usage::Alone).is_none()
        };
        let ExprKind::Name(target) = &target.kind else { return false };
        match &value.kind {
            ExprKind::List(_) => true,
            ExprKind::Name(name) => is_only_collection(target) && is_only_collection(name),
            ExprKind::Apply(head, none)
                if none.is_empty()
                    && let ExprKind::Name(name) = &head.kind =>
            {
                is_only_collection(target) && is_only_collection(name)
            }
            _ => false,
        }
    }

    pub(super) fn store(&mut self, (place, ty): (Place, Type), value: Typed) -> Option<()> {
        let span = value.span;
        let value = match self.convert_to_store(value, &ty)? {
            made @ Expr::Load(Place::Made(_)) => made,
            other if ty.is_sequence() => {
                let copy =
                    self.made(Type::List(ty.element().clone().into()), span, |this, list| {
                        this.emit(ir::Stmt::Change(Change::AppendAll, list, vec![other]));
                        Some(())
                    });
                copy?.expr
            }
            other => other,
        };
        // `a$ = a$ + ...` appends, so that a long string is not copied each time.
        let stmt = match leftmost_joined(&value) {
            Some(Expr::Load(first))
                if first.is_surely(&place)
                    && (matches!(place, Place::Var(_)) || !value.calls_routine()) =>
            {
                ir::Stmt::Update(place, Binary::Join, without_leftmost(value))
            }
            _ => ir::Stmt::Assign(place, value),
        };
        self.emit(stmt);
        Some(())
    }

    pub(super) fn update(
        &mut self,
        (place, ty): (Place, Type),
        operator: Operator,
        value: Typed,
        span: Span,
    ) -> Option<()> {
        if ty.is_sequence() {
            return self.mistake(
                span,
                "an operator does not work on a whole list",
                "to add an element, write `APPEND list, value`",
            );
        }
        let old = |place: &Place| Typed { expr: Expr::Load(place.clone()), ty: ty.clone(), span };
        let operation = operation(operator, common_type(&old(&place), &value));
        if ty == Type::Scalar(operation.result()) {
            let value = self.convert(value, operation.result())?;
            self.emit(ir::Stmt::Update(place, operation, value));
            return Some(());
        }
        // The types differ, so the place is read and written apart: its subscripts must not change.
        let place = self.pinned(place);
        let new = self.binary(operator, old(&place), value)?;
        self.store((place, ty), new)
    }

    /// The same place, with subscripts that have been worked out once and for all.
    pub(super) fn pinned(&mut self, place: Place) -> Place {
        match place {
            Place::Field { record, field } => {
                Place::Field { record: self.pinned(*record).into(), field }
            }
            Place::Element { array, subscripts, span } => {
                let (key, array) = (self.place_type(&array).key(), self.pinned(*array).into());
                let pin = |it: Expr| if it.is_simple() { it } else { self.kept(it, key) };
                Place::Element {
                    array,
                    subscripts: subscripts.into_iter().map(pin).collect(),
                    span,
                }
            }
            _ => place,
        }
    }

    fn overwrite(&mut self, arguments: &[Argument], value: &tree::Expr, span: Span) -> Option<()> {
        const FORM: &str = "write `MID$(text$, start% [, length%]) = new$`";
        let ([target, _] | [target, _, _]) = arguments else {
            return self.mistake(span, "wrong number of arguments for MID$", FORM);
        };
        let (place, Scalar::Text) = self.scalar_target(target)? else {
            return self.mistake(target.span, "Type mismatch: expected a string variable", FORM);
        };
        let mut numbers = self.plain_arguments(&arguments[1..])?.into_iter();
        let start = self.convert(numbers.next()?, Scalar::Int)?;
        let length =
            numbers.next().map_or(Some(Expr::Int(i64::MAX)), |it| self.convert(it, Scalar::Int))?;
        let text = self.value(value, Scalar::Text)?;
        self.emit(ir::Stmt::Overwrite(place, [start, length, text].into()));
        Some(())
    }
}

/// The `a$` of `a$ + b$ + c$`.
fn leftmost_joined(expr: &Expr) -> Option<&Expr> {
    let Expr::Binary(Binary::Join, left, _) = expr else { return None };
    leftmost_joined(left).or(Some(left))
}

fn without_leftmost(expr: Expr) -> Expr {
    match expr {
        Expr::Binary(_, left, right) if leftmost_joined(&left).is_some() => {
            Expr::Binary(Binary::Join, without_leftmost(*left).into(), right)
        }
        Expr::Binary(_, _, right) => *right,
        _ => expr,
    }
}
