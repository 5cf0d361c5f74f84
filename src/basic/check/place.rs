//! Elements, fields, and what can be assigned to.

use super::expression::{Typed, count};
use super::scope::Usage;
use super::{Checker, Meaning, suggest};
use crate::basic::diagnostic::Diagnostic;
use crate::basic::ir::{Expr, Place, Scalar, Type};
use crate::basic::source::Span;
use crate::basic::syntax::tree::{self, Argument, ExprKind, Name};

impl Checker<'_> {
    /// With no subscripts, the whole array.
    pub(super) fn element(
        &mut self,
        array: Typed,
        arguments: &[Argument],
        span: Span,
    ) -> Option<Typed> {
        let subscripts = self.plain_arguments(arguments)?;
        let (Expr::Load(place), Type::Array { element, rank }) = (&array.expr, &array.ty) else {
            let message = format!("this is {}, and not an array", self.describe(&array.ty));
            return self.mistake(array.span, message, "leave out the brackets");
        };
        let Some(rank) = rank.filter(|_| !subscripts.is_empty()) else {
            return Some(Typed { span, ..array });
        };
        if subscripts.len() != rank {
            let message = format!(
                "this array has {}, but is given {}",
                count(rank, "dimension"),
                count(subscripts.len(), "subscript")
            );
            return self.mistake(span, message, "give one subscript for each dimension");
        }
        let subscripts = subscripts
            .into_iter()
            .map(|it| self.convert(it, Scalar::Int))
            .collect::<Option<_>>()?;
        let place = Place::Element { array: place.clone().into(), subscripts, span };
        Some(Typed { expr: Expr::Load(place), ty: (**element).clone(), span })
    }

    pub(super) fn field(&mut self, record: &tree::Expr, name: &Name, span: Span) -> Option<Typed> {
        let record = self.expression(record)?;
        let (Expr::Load(place), &Type::Record(index)) = (record.expr, &record.ty) else {
            let message = format!("this is {}, which has no fields", self.describe(&record.ty));
            return self.mistake(
                record.span,
                message,
                "only a record, declared with AS, has fields; a name cannot hold a dot",
            );
        };
        let Some(id) = self.find_in(&self.fields[index], name, Usage::Alone) else {
            return self.unknown_field(index, name);
        };
        let Meaning::Field(field) = self.refer(name.span, id, true) else { return None };
        let ty = self.program.records[index].fields[field].ty.clone();
        Some(Typed { expr: Expr::Load(Place::Field { record: place.into(), field }), ty, span })
    }

    fn unknown_field<T>(&mut self, record: usize, name: &Name) -> Option<T> {
        if self.is_swamped() || self.is_excused(name) {
            return None;
        }
        let (record, written) = (&self.program.records[record], self.text(name.span));
        let names = record.fields.iter().take(suggest::MOST_CANDIDATES).map(|it| it.name.as_str());
        let help = match suggest::closest(written, names.clone()) {
            Some(likely) => format!("did you mean `{likely}`?"),
            None if record.fields.is_empty() => return None,
            None => format!("its fields are {}", names.collect::<Vec<_>>().join(", ")),
        };
        self.mistake(name.span, format!("{} has no field `{written}`", record.name), help)
    }

    /// What is on the left of an assignment, or is read into.
    pub(super) fn target(&mut self, expr: &tree::Expr) -> Option<(Place, Type)> {
        if let ExprKind::Name(name) = &expr.kind {
            return self.variable(name);
        }
        match self.expression(expr)? {
            Typed { ty: Type::Array { .. }, .. } => self.mistake(
                expr.span,
                "a whole array cannot be assigned",
                "copy its elements in a loop, or keep it in a record and assign that",
            ),
            Typed { expr: Expr::Load(place), ty, .. } => Some((place, ty)),
            _ => self.mistake(
                expr.span,
                "this cannot be assigned to",
                "name a variable, an element or a field",
            ),
        }
    }

    pub(super) fn variable(&mut self, name: &Name) -> Option<(Place, Type)> {
        let Some(id) = self.find(name, Usage::Alone) else {
            return self.unknown(name, Usage::Alone);
        };
        let (what, help) = match self.refer(name.span, id, false) {
            Meaning::Variable(var) | Meaning::Parameter(var) => {
                // Assigning a record is seen by the caller.
                let ty = self.type_of(var).clone();
                self.index.symbols[id.0].used |= matches!(ty, Type::Record(_));
                return Some((Place::Var(var), ty));
            }
            Meaning::Function(_) => {
                ("a FUNCTION", "a function gives its result with `RETURN value`")
            }
            _ => ("a constant", "use a variable with another name"),
        };
        let mistake = Diagnostic::error(
            name.span,
            format!("`{}` is {what}, and cannot be assigned to", self.text(name.span)),
        );
        self.report(mistake.help(help).note(self.index[id].span, "it is defined here"))
    }
}
