//! `TYPE`s: their fields, and where each lies in a record.

use std::collections::BTreeMap;

use super::scope::{Scope, Usage};
use super::{Checker, Meaning};
use crate::basic::ir::{Expr, Field, Record, Scalar, Type};
use crate::basic::syntax::MAX_NESTING;
use crate::basic::syntax::tree::{self, Declaration, Name, TypeName};
use crate::basic::vm::MEMORY_LIMIT;

const MOST_WORDS: u64 = (MEMORY_LIMIT / size_of::<u64>()) as u64;

/// The `TYPE`s whose fields have not been looked at yet, by their numbers.
pub type PendingTypes<'a> = BTreeMap<usize, (&'a Name, &'a [Declaration])>;

impl Checker<'_> {
    /// Declares first the types that this one holds.
    pub(super) fn declare_type(
        &mut self,
        number: usize,
        pending: &mut PendingTypes,
        waiting: usize,
    ) {
        let Some((name, declarations)) = pending.remove(&number) else { return };
        let mut record = Record { name: self.text(name.span).into(), fields: vec![], size: 0 };
        let (mut scope, mut depth) = (Scope::default(), 1);
        for declaration in declarations {
            let is_collection = declaration.bounds.as_ref().is_some_and(Vec::is_empty);
            if let (Some(TypeName::Record(inner)), false) = (&declaration.of, is_collection)
                && let Some(Meaning::Type(inner)) =
                    self.find(inner, Usage::Type).map(|id| self.index[id].meaning.clone())
                && waiting < MAX_NESTING
            {
                self.declare_type(inner, pending, waiting + 1);
            }
            if let Some(other) = self.find_exactly(&scope, &declaration.name, Usage::Alone) {
                self.defined_twice::<()>(&declaration.name, other);
                continue;
            }
            let Some((field, words)) = self.field_of(declaration, record.size) else {
                self.excuse(&declaration.name);
                continue;
            };
            depth = depth.max(1 + self.depth_of(&field.ty));
            let symbol = self.new_symbol(
                &declaration.name,
                Meaning::Field(record.fields.len()),
                field.ty.suffix(),
            );
            self.index.symbols[symbol.0].ty = Some(field.ty.clone());
            scope.entry(declaration.name.base.clone()).or_default().push(symbol);
            record.fields.push(field);
            record.size += words;
        }
        if declarations.is_empty() {
            self.complain(
                name.span,
                "this type has no fields",
                "list them, one on a line, above END TYPE",
            );
        } else if depth > MAX_NESTING {
            self.complain(
                name.span,
                format!("records are nested more than {MAX_NESTING} deep"),
                "use fewer types",
            );
            (record.fields, scope, depth) = Default::default();
        }
        self.program.records[number] = record;
        self.fields[number] = scope;
        self.record_depths[number] = depth.max(1);
    }

    fn depth_of(&self, ty: &Type) -> usize {
        record_within(ty).map_or(0, |record| self.record_depths[record])
    }

    /// For an array, the words in one element.
    pub(super) fn words_in(&self, ty: &Type) -> u64 {
        record_within(ty).map_or(1, |record| self.program.records[record].size.into())
    }

    /// A field, and how many words it takes.
    fn field_of(&mut self, declaration: &Declaration, offset: u32) -> Option<(Field, u32)> {
        let ty = self.declared_type(declaration)?;
        if let (Some(TypeName::Record(name)), Some(_), 0) =
            (&declaration.of, record_within(&ty), self.depth_of(&ty))
        {
            return self.mistake(
                name.span,
                "a record cannot hold itself, or be nested this deep",
                "it can hold a list of them, as in `children() AS Node`",
            );
        }
        if let Some(value) = &declaration.value {
            return self.mistake(
                value.span,
                "a field has no value of its own",
                "every field starts as 0 or \"\": assign it afterwards",
            );
        }
        let bounds = declaration.bounds.as_deref().unwrap_or_default();
        let length = |bound: &tree::Expr| match self.value(bound, Scalar::Int)? {
            Expr::Int(bound @ 0..) => Some(bound.min(MOST_WORDS as i64) as u32 + 1),
            _ => self.mistake(
                bound.span,
                "a field's bound must be a constant, 0 or more",
                "use a number or a CONST",
            ),
        };
        let lengths = bounds.iter().map(length).collect::<Option<Vec<u32>>>()?;
        let words = lengths
            .iter()
            .fold(self.words_in(&ty), |words, &length| words.saturating_mul(length.into()));
        self.claim(words, offset.into(), &declaration.name)?;
        Some((
            Field { name: self.text(declaration.name.span).into(), ty, offset, lengths },
            words as u32,
        ))
    }

    pub(super) fn claim(&mut self, words: u64, used: u64, name: &Name) -> Option<()> {
        if words.saturating_add(used) <= MOST_WORDS {
            return Some(());
        }
        let help =
            format!("variables, arrays and strings are limited to {} MiB", MEMORY_LIMIT >> 20);
        self.mistake(name.span, "Memory full: there is no room for this", help)
    }
}

/// The type of the records that lie within a value itself, as those of a list do not.
fn record_within(ty: &Type) -> Option<usize> {
    match ty {
        Type::Record(record) => Some(*record),
        Type::Array { element, .. } => record_within(element),
        _ => None,
    }
}
