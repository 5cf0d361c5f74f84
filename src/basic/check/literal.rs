//! Lists and records that are written out, `$"..."`, and `IF(...)`.

use super::builtin::support;
use super::expression::{Typed, common_type, count};
use super::{Checker, constant};
use crate::basic::ir::{Binary, Change, Expr, Made, Place, Scalar, Stmt, Type};
use crate::basic::source::Span;
use crate::basic::support::Support;
use crate::basic::syntax::tree::{self, ExprKind, Name};

impl Checker<'_> {
    /// A new value, which the statements that `fill` emits fill in.
    pub(super) fn made(
        &mut self,
        ty: Type,
        span: Span,
        fill: impl FnOnce(&mut Self, Place) -> Option<()>,
    ) -> Option<Typed> {
        self.program.needs.whole_statements = true;
        let outer = std::mem::take(&mut self.body.statements);
        let filled = fill(self, Place::Making(ty.clone()));
        let body = std::mem::replace(&mut self.body.statements, outer);
        filled?;
        Some(Typed {
            expr: Expr::Load(Place::Made(Made { ty: ty.clone(), body }.into())),
            ty,
            span,
        })
    }

    /// With no `element` type, the items show it.
    pub(super) fn list_literal(
        &mut self,
        items: &[tree::Expr],
        element: Option<&Type>,
        span: Span,
    ) -> Option<Typed> {
        let items = self.items(items)?;
        let is_real = |item: &Typed| item.scalar() == Some(Scalar::Real);
        let element = match (element, items.first()) {
            (Some(element), _) => element.clone(),
            (_, Some(first))
                if first.scalar() == Some(Scalar::Int) && items.iter().any(is_real) =>
            {
                Type::Scalar(Scalar::Real)
            }
            (_, Some(first)) => first.ty.clone(),
            (_, None) => Type::Scalar(Scalar::Int),
        };
        self.made(Type::List(element.clone().into()), span, |this, list| {
            this.append_items(&list, &element, items)
        })
    }

    fn items(&mut self, items: &[tree::Expr]) -> Option<Vec<Typed>> {
        let item = |item: &tree::Expr| match self.expression(item)? {
            typed if typed.ty.has_elements() => self.mistake(
                item.span,
                "a list cannot hold lists",
                "keep each one in a field of a record",
            ),
            typed => Some(typed),
        };
        items.iter().map(item).collect::<Vec<_>>().into_iter().collect()
    }

    fn append_items(&mut self, list: &Place, element: &Type, items: Vec<Typed>) -> Option<()> {
        for item in items {
            let value = self.convert_to_store(item, element)?;
            self.emit(Stmt::Change(Change::Append, list.clone(), vec![value]));
        }
        Some(())
    }

    /// Gives a new array its first elements. `length` is that of its one dimension, if it is known.
    pub(super) fn fill_array(
        &mut self,
        (array, ty): (Place, Type),
        length: Option<usize>,
        value: &tree::Expr,
    ) -> Option<()> {
        let (ExprKind::List(items), Type::Array { rank: Some(1), .. }) = (&value.kind, &ty) else {
            let help = "one of one dimension can start as `[1, 2, 3]`; READ can fill any from DATA";
            return self.mistake(value.span, "an array cannot be given this value", help);
        };
        if let Some(length) = length.filter(|&length| length < items.len()) {
            let message = format!("the array has room for only {}", count(length, "element"));
            return self.mistake(
                items[length].span,
                message,
                "leave its brackets empty, and it is a list of any length",
            );
        }
        for (index, item) in (0..).zip(self.items(items)?) {
            let element = Place::Element {
                array: array.clone().into(),
                subscripts: vec![Expr::Int(index)],
                span: item.span,
            };
            self.store((element, ty.element().clone()), item)?;
        }
        Some(())
    }

    pub(super) fn record_literal(
        &mut self,
        name: &Name,
        fields: &[(Name, tree::Expr)],
        span: Span,
    ) -> Option<Typed> {
        let record = self.record_named(name)?;
        self.made(Type::Record(record), span, |this, making| {
            let mut given = std::collections::HashSet::new();
            let fill = |(name, value): &(Name, tree::Expr)| {
                let field = this.field_named(record, name)?;
                if !given.insert(field) {
                    return this.mistake(
                        name.span,
                        "this field is given twice",
                        "remove one of them",
                    );
                }
                this.fill_field(
                    Place::Field { record: making.clone().into(), field },
                    record,
                    field,
                    value,
                )
            };
            fields.iter().map(fill).collect::<Vec<_>>().into_iter().collect()
        })
    }

    fn fill_field(
        &mut self,
        place: Place,
        record: usize,
        field: usize,
        value: &tree::Expr,
    ) -> Option<()> {
        let field = &self.program.records[record].fields[field];
        let (ty, length) = (field.ty.clone(), field.lengths.first().map(|&length| length as usize));
        match (&ty, &value.kind) {
            (Type::Array { .. }, _) => self.fill_array((place, ty), length, value),
            (Type::List(element), ExprKind::List(items)) => {
                let items = self.items(items)?;
                self.append_items(&place, element, items)
            }
            _ => {
                let value = self.expression_for(value, &ty)?;
                self.store((place, ty), value)
            }
        }
    }

    pub(super) fn template(&mut self, parts: &[tree::Expr], span: Span) -> Option<Typed> {
        let text = |part| match self.scalar(part)? {
            (text, Scalar::Text) => Some(text),
            (Expr::Int(known), _) => Some(Expr::Text(known.to_string().as_bytes().into())),
            (number, _) => Some(support(Support::NumberText, vec![number], Some(Scalar::Text))),
        };
        let parts =
            parts.iter().map(text).collect::<Vec<_>>().into_iter().collect::<Option<Vec<_>>>()?;
        let parts =
            parts.into_iter().filter(|part| !matches!(part, Expr::Text(text) if text.is_empty()));
        let joined = parts.reduce(|a, b| constant::binary(Binary::Join, a, b));
        Some(Typed::new(joined.unwrap_or(constant::zero(Scalar::Text)), Scalar::Text, span))
    }

    pub(super) fn choice(&mut self, [test, a, b]: &[tree::Expr; 3], span: Span) -> Option<Typed> {
        let (test, a, b) = (self.condition(test), self.expression(a), self.expression(b));
        let (test, a, b) = (test?, a?, b?);
        let ty = match (&a.ty, &b.ty) {
            (ty, _) if ty.has_elements() => {
                return self.mistake(
                    a.span,
                    "IF cannot choose between arrays or lists",
                    "use an IF statement",
                );
            }
            (Type::Scalar(_), routine @ Type::Routine(_)) => routine.clone(),
            (Type::Scalar(_), _) => Type::Scalar(common_type(&a, &b)),
            (ty, _) => ty.clone(),
        };
        let expr = match (test, self.convert_to(a, &ty)?, self.convert_to(b, &ty)?) {
            (test, Expr::Load(a), Expr::Load(b)) if ty.is_addressed() => {
                Expr::Load(Place::Choose((test, a, b).into()))
            }
            (Expr::Int(truth), a, b) => {
                if truth != 0 {
                    a
                } else {
                    b
                }
            }
            (test, a, b) => Expr::Choose([test, a, b].into()),
        };
        Some(Typed { expr, ty, span })
    }
}
