//! Elements, fields, and what can be assigned to.

use super::expression::{Typed, count};
use super::scope::Usage;
use super::{Checker, Meaning, suggest};
use crate::basic::diagnostic::Diagnostic;
use crate::basic::ir::{Expr, Place, Type, Var};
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
        if let Type::Routine(_) = array.ty {
            return self.function_invocation(array, arguments, span);
        }
        let subscripts = self.plain_arguments(arguments)?;
        let (Expr::Load(place), true) = (&array.expr, array.ty.has_elements()) else {
            let message = format!("this is {}, and not an array", self.describe(&array.ty));
            return self.mistake(array.span, message, "leave out the brackets");
        };
        if subscripts.is_empty() {
            return Some(Typed { span, ..array });
        }
        let (noun, rank) = match array.ty {
            Type::Array { rank, .. } => ("array", rank.unwrap_or(subscripts.len())),
            Type::Dictionary { .. } => ("dictionary", 1),
            _ => ("list", 1),
        };
        if subscripts.len() != rank {
            let message = format!(
                "this {noun} has {}, but is given {}",
                count(rank, "dimension"),
                count(subscripts.len(), "subscript")
            );
            return self.mistake(span, message, "give one subscript for each dimension");
        }
        let subscripts = subscripts
            .into_iter()
            .map(|it| self.convert(it, array.ty.key()))
            .collect::<Option<_>>()?;
        let place = Place::Element { array: place.clone().into(), subscripts, span };
        Some(Typed { expr: Expr::Load(place), ty: array.ty.element().clone(), span })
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
        let field = self.field_named(index, name)?;
        let ty = self.program.records[index].fields[field].ty.clone();
        Some(Typed { expr: Expr::Load(Place::Field { record: place.into(), field }), ty, span })
    }

    pub(super) fn field_named(&mut self, record: usize, name: &Name) -> Option<usize> {
        let Some(id) = self.find_in(&self.fields[record], name, Usage::Alone) else {
            return self.unknown_field(record, name);
        };
        if let Meaning::Field(field) = self.refer(name.span, id, true) { Some(field) } else { None }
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

    /// A variable, or for that of a `FOR EACH`, what it stands for.
    pub(super) fn load_variable(&self, var: Var, span: Span) -> Typed {
        let (place, ty) = match (var, self.type_of(var)) {
            (Var::Local(cursor), Type::Cursor(element)) => {
                (Place::Current { cursor, checked: self.body.has_labels }, &**element)
            }
            (_, ty) => (Place::Var(var), ty),
        };
        Typed { expr: Expr::Load(place), ty: ty.clone(), span }
    }

    /// Like [`Self::expression`], but an array, a list or a dictionary needs no `()`.
    pub(super) fn whole(&mut self, expr: &tree::Expr) -> Option<Typed> {
        if let ExprKind::Name(name) = &expr.kind
            && let Some(id) = self.find(name, Usage::WithBrackets)
            && let Meaning::Array(var) = self.refer(name.span, id, true)
        {
            return Some(self.load_variable(var, expr.span));
        }
        self.expression(expr)
    }

    /// What is on the left of an assignment, or is read into.
    pub(super) fn target(&mut self, expr: &tree::Expr) -> Option<(Place, Type)> {
        let (place, ty) = match &expr.kind {
            ExprKind::Name(name) => self.variable(name)?,
            _ => self.expression(expr).and_then(|it| self.assignable(it))?,
        };
        self.note_written(&place);
        Some((place, ty))
    }

    pub(super) fn assignable(&mut self, Typed { expr, ty, span }: Typed) -> Option<(Place, Type)> {
        match expr {
            Expr::Load(place) if matches!(ty, Type::Array { .. }) && self.as_parameter(&place).is_none() => self.mistake(
                span,
                "a whole array cannot be assigned",
                "copy its elements in a loop, keep it in a record and assign that, or make it a list",
            ),
            Expr::Load(place) if !place.is_made() => {
                self.require_list(&place, &ty, span)?;
                Some((place, ty))
            }
            _ => self.mistake(span, "this cannot be assigned to", "name a variable, an element or a field"),
        }
    }

    pub(super) fn variable(&mut self, name: &Name) -> Option<(Place, Type)> {
        let Some(id) = self.find(name, Usage::Alone) else {
            return self.unknown(name, Usage::Alone);
        };
        let (what, help) = match self.refer(name.span, id, false) {
            Meaning::Variable(Var::Local(cursor))
                if self.walk_of(cursor).is_some_and(|it| it.is_over_keys) =>
            {
                ("a key", "REMOVE the entry, and add one with the new key")
            }
            Meaning::Variable(var) | Meaning::Parameter(var) => {
                if let (Var::Global(global), true) = (var, self.in_routine()) {
                    self.counters.note_change(global, self.body.index, name.span);
                }
                let typed = self.load_variable(var, name.span);
                // Assigning a record is seen by the caller.
                self.index.symbols[id.0].used |= matches!(typed.ty, Type::Record(_));
                return self.assignable(typed);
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
