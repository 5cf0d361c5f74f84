//! The statements and functions for lists and dictionaries.

use super::Checker;
use super::command::Command;
use super::expression::Typed;
use super::scope::Usage;
use crate::basic::ir::{Change, Expr, Place, Scalar, Stmt, Type};
use crate::basic::source::Span;
use crate::basic::syntax::tree::{self, Argument, ExprKind, Prefix};

impl Checker<'_> {
    /// An argument that is named with or without its `()`, and passes `test`.
    fn whole_argument(
        &mut self,
        argument: &Argument,
        wanted: &str,
        test: fn(&Type) -> bool,
    ) -> Option<(Place, Type)> {
        match self.plain(argument).and_then(|it| self.whole(it))? {
            Typed { expr: Expr::Load(place), ty, .. } if test(&ty) => Some((place, ty)),
            Typed { ty, span, .. } => {
                let help = "declare a list as `DIM foes()`, and a dictionary as `DIM price($)` or `DIM cells(%)`";
                self.mistake(
                    span,
                    format!("Type mismatch: expected {wanted}, but this is {}", self.describe(&ty)),
                    help,
                )
            }
        }
    }

    fn sequence(&mut self, argument: &Argument) -> Option<(Place, Type)> {
        self.whole_argument(argument, "a list or an array", Type::is_sequence)
    }

    /// A list that is to grow.
    fn growing(&mut self, argument: &Argument) -> Option<(Place, Type)> {
        let (place, ty) = self.whole_argument(argument, "a list", Type::is_sequence)?;
        self.require_list(&place, &ty, argument.span)?;
        self.note_written(&place);
        Some((place, ty))
    }

    pub(super) fn scalar_argument(&mut self, argument: &Argument, wanted: Scalar) -> Option<Expr> {
        self.plain(argument).and_then(|it| self.value(it, wanted))
    }

    fn new_element(&mut self, argument: &Argument, list: Option<&(Place, Type)>) -> Option<Expr> {
        let value = self.plain(argument).and_then(|it| self.expression(it))?;
        self.convert_to_store(value, list?.1.element())
    }

    pub(super) fn append(&mut self, command: Command) -> Option<()> {
        let [list, value] = command.arguments else {
            return self.misused(command, "APPEND list, value");
        };
        let list = self.growing(list);
        let value = self.new_element(value, list.as_ref())?;
        self.emit(Stmt::Change(Change::Append, list?.0, vec![value]));
        Some(())
    }

    pub(super) fn insert(&mut self, command: Command) -> Option<()> {
        let [list, index, value] = command.arguments else {
            return self.misused(command, "INSERT list, index, value");
        };
        let (list, index) = (self.growing(list), self.scalar_argument(index, Scalar::Int));
        let value = self.new_element(value, list.as_ref())?;
        self.emit(Stmt::Change(Change::Insert, list?.0, vec![index?, value]));
        Some(())
    }

    pub(super) fn remove(&mut self, command: Command) -> Option<()> {
        const FORM: &str = "REMOVE list, index` or `REMOVE dictionary, key";
        let (from, key) = match command.arguments {
            [from, key] => {
                let (place, ty) =
                    self.whole_argument(from, "a list or a dictionary", Type::has_elements)?;
                (place, self.scalar_argument(key, ty.key())?)
            }
            [element] => match self.plain(element).and_then(|it| self.element_or_whole(it))?.expr {
                Expr::Load(Place::Current { cursor, .. }) => {
                    return self.remove_current(cursor, element.span);
                }
                Expr::Load(Place::Element { array, mut subscripts, .. }) => {
                    (*array, subscripts.swap_remove(0))
                }
                _ => {
                    let message = "on its own, REMOVE takes the variable of a FOR EACH";
                    return self.mistake(
                        element.span,
                        message,
                        format!("elsewhere write `{FORM}`"),
                    );
                }
            },
            _ => return self.misused(command, FORM),
        };
        self.require_list(&from, &self.place_type(&from), command.arguments[0].span)?;
        self.emit(Stmt::Change(Change::Remove, from, vec![key]));
        Some(())
    }

    /// Like [`Self::whole`], but a variable comes before a list of the same name.
    pub(super) fn element_or_whole(&mut self, expr: &tree::Expr) -> Option<Typed> {
        match &expr.kind {
            ExprKind::Name(name) if self.find(name, Usage::Alone).is_none() => self.whole(expr),
            _ => self.expression(expr),
        }
    }

    pub(super) fn sort(&mut self, command: Command) -> Option<()> {
        let (list, by) = match command.arguments {
            [list] => (list, None),
            [list, Argument { prefix: Some(Prefix::By), value: Some(field), .. }] => {
                (list, Some(field))
            }
            _ => return self.misused(command, "SORT list [BY field]"),
        };
        let (place, ty) = self.sequence(list)?;
        let (offset, key) = match by {
            Some(field) => self.sort_key(ty.element(), field)?,
            None => (0, ty.element().clone()),
        };
        let Some(scalar) = key.scalar() else {
            let message = format!("{} has no order", self.describe(&key));
            let help = "sort by a number or a string: `SORT list BY field`";
            return self.mistake(by.map_or(list.span, |by| by.span), message, help);
        };
        self.emit(Stmt::Change(Change::Sort { offset, scalar }, place, vec![]));
        Some(())
    }

    /// The offset and the type of a field, or of a field's field.
    fn sort_key(&mut self, element: &Type, path: &tree::Expr) -> Option<(u32, Type)> {
        let ((offset, outer), name) = match &path.kind {
            ExprKind::Name(name) => ((0, element.clone()), name),
            ExprKind::Field(outer, name) => (self.sort_key(element, outer)?, name),
            _ => {
                return self.mistake(
                    path.span,
                    "this is not the name of a field",
                    "keep the value to sort by in a field",
                );
            }
        };
        let Type::Record(record) = outer else {
            let message = format!("{} has no fields", self.describe(&outer));
            return self.mistake(name.span, message, "numbers and strings are sorted with no BY");
        };
        let field = self.field_named(record, name)?;
        let field = &self.program.records[record].fields[field];
        Some((offset + field.offset, field.ty.clone()))
    }

    pub(super) fn shuffle(&mut self, command: Command) -> Option<()> {
        let [list] = command.arguments else { return self.misused(command, "SHUFFLE list") };
        let (place, _) = self.sequence(list)?;
        self.emit(Stmt::Change(Change::Shuffle, place, vec![self.part("RND", vec![])]));
        Some(())
    }

    pub(super) fn split(&mut self, command: Command) -> Option<()> {
        let [text, separator, parts] = command.arguments else {
            return self.misused(command, "SPLIT text$, separator$, parts$()");
        };
        let [text, separator] = [text, separator].map(|it| self.scalar_argument(it, Scalar::Text));
        let list = self.growing(parts).and_then(|list| self.of_strings(list, parts.span))?;
        self.emit(Stmt::Change(Change::Split, list, vec![text?, separator?]));
        Some(())
    }

    fn of_strings(&mut self, (place, ty): (Place, Type), span: Span) -> Option<Place> {
        if ty.element().scalar() == Some(Scalar::Text) {
            return Some(place);
        }
        let message = format!(
            "Type mismatch: expected a list of strings, but this is {}",
            self.describe(&ty)
        );
        self.mistake(span, message, "declare one as `DIM parts$()`")
    }

    pub(super) fn joined(&mut self, call: Command) -> Option<Typed> {
        let [parts, separator] = call.arguments else {
            return self.misused(call, "JOIN$(parts$(), separator$)");
        };
        let list = self.sequence(parts).and_then(|list| self.of_strings(list, parts.span));
        let separator = self.scalar_argument(separator, Scalar::Text)?;
        Some(Typed::new(Expr::Joined(list?, separator.into()), Scalar::Text, call.span))
    }

    pub(super) fn count_of(&mut self, call: Command) -> Option<Typed> {
        let [whole] = call.arguments else { return self.misused(call, "COUNT(list)") };
        let (place, _) =
            self.whole_argument(whole, "a list or a dictionary", Type::has_elements)?;
        Some(Typed::new(Expr::Count(place), Scalar::Int, call.span))
    }

    pub(super) fn has(&mut self, call: Command) -> Option<Typed> {
        let [dictionary, key] = call.arguments else {
            return self.misused(call, "HAS(dictionary, key)");
        };
        let (place, ty) = self.whole_argument(dictionary, "a dictionary", |ty| {
            matches!(ty, Type::Dictionary { .. })
        })?;
        let key = self.scalar_argument(key, ty.key())?;
        Some(Typed::new(Expr::Has(place, key.into()), Scalar::Int, call.span))
    }

    pub(super) fn upper_bound(&mut self, call: Command) -> Option<Typed> {
        let (array, dimension) = match call.arguments {
            [array] => (array, Expr::Int(1)),
            [array, dimension] => (array, self.scalar_argument(dimension, Scalar::Int)?),
            _ => return self.misused(call, "UBOUND(array [, dimension%])"),
        };
        let (place, _) = self.sequence(array)?;
        Some(Typed::new(Expr::UpperBound(place, dimension.into()), Scalar::Int, call.span))
    }

    pub(super) fn erase(&mut self, command: Command) -> Option<()> {
        if command.arguments.is_empty() {
            return self.misused(command, "ERASE array, ...");
        }
        for argument in command.arguments {
            let (place, _) =
                self.whole_argument(argument, "an array, a list or a record", |ty| {
                    ty.word().is_none()
                })?;
            self.emit(Stmt::Erase(place));
        }
        Some(())
    }
}
