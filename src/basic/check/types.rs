//! The types that declarations name, and what to say of a value of the wrong one.

use std::sync::Arc;

use super::expression::Typed;
use super::scope::Usage;
use super::{Checker, Meaning};
use crate::basic::ir::{RoutineType, Scalar, Type};
use crate::basic::syntax::tree::{Declaration, Heading, Name, TypeName};

const MOST_DIMENSIONS: usize = 16;

impl Checker<'_> {
    /// Of a variable or a field.
    pub(super) fn declared_type(&mut self, declaration: &Declaration) -> Option<Type> {
        let element = self.named_type(&declaration.name, declaration.of.as_ref())?;
        match (declaration.bounds.as_ref().map(Vec::len), declaration.key) {
            (None, _) => Some(element),
            (_, Some(key)) => {
                self.dictionary_values.push(element.clone());
                self.program.needs.whole_statements = true;
                Some(Type::Dictionary { key, element: element.into() })
            }
            (Some(0), _) => {
                self.program.needs.whole_statements = true;
                Some(Type::List(element.into()))
            }
            (Some(rank @ ..=MOST_DIMENSIONS), _) => {
                Some(Type::Array { element: element.into(), rank: Some(rank) })
            }
            (Some(_), _) => self.mistake(
                declaration.name.span,
                format!("an array has at most {MOST_DIMENSIONS} dimensions"),
                "use fewer",
            ),
        }
    }

    /// `name()` takes an array or a list. Which of them it is given is found out at the end.
    fn parameter_type(&mut self, parameter: &Declaration) -> Option<Type> {
        if let Some(extra) = parameter.bounds.iter().flatten().chain(&parameter.value).next() {
            self.complain(
                extra.span,
                "a parameter has no size or value of its own",
                "write `n` for a number, or `list()` for an array or a list",
            );
        }
        if parameter.bounds.is_none() || parameter.key.is_some() {
            return self.declared_type(parameter);
        }
        let element = self.named_type(&parameter.name, parameter.of.as_ref())?;
        Some(Type::Array { element: element.into(), rank: None })
    }

    /// What a name stands for, by what follows its `AS` or else by its suffix.
    fn named_type(&mut self, name: &Name, of: Option<&TypeName>) -> Option<Type> {
        let ty = match of {
            None => Type::Scalar(self.scalar_of(name)),
            Some(TypeName::Record(record)) => Type::Record(self.record_named(record)?),
            Some(TypeName::Routine(heading)) => Type::Routine(self.routine_type(name, heading)?),
        };
        if name.suffix.is_some() && ty.suffix().is_none() {
            let message = format!("this is {}, so its name has no suffix", self.describe(&ty));
            return self.mistake(name.span, message, "remove the suffix");
        }
        Some(ty)
    }

    pub(super) fn record_named(&mut self, name: &Name) -> Option<usize> {
        let Some(id) = self.find(name, Usage::Type) else { return self.unknown(name, Usage::Type) };
        if let Meaning::Type(record) = self.refer(name.span, id, true) {
            Some(record)
        } else {
            None
        }
    }

    /// A function's result has the type of its name, unless the heading gives one.
    pub(super) fn routine_type(
        &mut self,
        name: &Name,
        heading: &Heading,
    ) -> Option<Arc<RoutineType>> {
        let parameters: Vec<_> =
            heading.parameters.iter().map(|it| self.parameter_type(it)).collect();
        let result = heading.is_function.then(|| self.named_type(name, heading.result.as_ref()));
        let result = if let Some(result) = result { Some(result?) } else { None };
        Some(
            RoutineType { parameters: parameters.into_iter().collect::<Option<_>>()?, result }
                .into(),
        )
    }

    pub(super) fn mismatch<T>(&mut self, found: &Typed, wanted: &str) -> Option<T> {
        let wants_scalar = ["a number", "a string", "a number or a string"].contains(&wanted);
        let help = match (&found.ty, wanted) {
            (Type::Scalar(Scalar::Text), "a number") => {
                "the name of a string ends in `$`; VAL reads a number from one"
            }
            (Type::Scalar(_), "a string") => {
                "STR$ makes a string of a number, and CHR$ of a character code"
            }
            (Type::Record(_), _) if wants_scalar => "take one of its fields, as in `ball.x`",
            (Type::Routine(_), _) if wants_scalar => {
                "call it with its arguments in brackets, or keep it in a variable such as `DIM action AS SUB(n)`"
            }
            (Type::Routine(_), _) => {
                "the parameters and the result must have the same types, suffixes and all"
            }
            (_, _) if wants_scalar => "take one of its elements, as in `scores(1)`, or its COUNT",
            (Type::Scalar(_), _) if wanted.contains("SUB") || wanted.contains("FUNCTION") => {
                "write `@name` for a routine itself, or 0 for none"
            }
            _ => "records, arrays and lists are never converted; a whole one is written `scores()`",
        };
        let found_type = self.describe(&found.ty);
        self.mistake(
            found.span,
            format!("Type mismatch: expected {wanted}, but this is {found_type}"),
            help,
        )
    }

    pub(super) fn describe(&self, ty: &Type) -> String {
        let noun = self.noun(ty, "");
        let article = if noun.starts_with(|c| "aeiouAEIOU".contains(c)) { "an" } else { "a" };
        format!("{article} {noun}")
    }

    fn noun(&self, ty: &Type, plural: &str) -> String {
        let elements = || self.noun(ty.element(), "s");
        match ty {
            Type::Scalar(Scalar::Int) => format!("integer{plural}"),
            Type::Scalar(Scalar::Real) => format!("real{plural}"),
            Type::Scalar(Scalar::Text) => format!("string{plural}"),
            Type::Record(record) => {
                format!("{} record{plural}", self.program.records[*record].name)
            }
            Type::Array { .. } | Type::ArrayOrList(_) => format!("array of {}", elements()),
            Type::List(_) => format!("list of {}", elements()),
            Type::Dictionary { key, .. } => {
                format!(
                    "dictionary of {} with {} keys",
                    elements(),
                    self.noun(&Type::Scalar(*key), "")
                )
            }
            Type::Cursor(element) => self.noun(element, plural),
            Type::Routine(routine) => {
                let parameters: Vec<_> =
                    routine.parameters.iter().map(|it| self.noun(it, "")).collect();
                let parameters = parameters.join(", ");
                match &routine.result {
                    None => format!("SUB{plural}({parameters})"),
                    Some(result) => {
                        format!("FUNCTION{plural}({parameters}) giving {}", self.describe(result))
                    }
                }
            }
        }
    }
}
