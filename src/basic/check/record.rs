//! `TYPE`s: their fields, and where each lies in a record.

use std::collections::BTreeMap;

use super::scope::{Scope, Usage};
use super::{Checker, Meaning, SymbolId};
use crate::basic::ir::{Expr, Field, Record, Scalar, Type};
use crate::basic::syntax::MAX_NESTING;
use crate::basic::syntax::tree::{self, Declaration, Name};
use crate::basic::vm::MEMORY_LIMIT;

const MOST_WORDS: u64 = (MEMORY_LIMIT / size_of::<u64>()) as u64;

/// The `TYPE`s whose fields have not been looked at yet, by their symbols' numbers.
pub type PendingTypes<'a> = BTreeMap<usize, (&'a Name, &'a [Declaration])>;

impl Checker<'_> {
    /// Declares first the types that this one holds.
    pub(super) fn declare_type(
        &mut self,
        id: SymbolId,
        pending: &mut PendingTypes,
        waiting: usize,
    ) {
        let Some((name, declarations)) = pending.remove(&id.0) else { return };
        let mut record = Record { name: self.text(name.span).into(), fields: vec![], size: 0 };
        let (mut scope, mut depth) = (Scope::default(), 1);
        for declaration in declarations {
            if let Some(inner) =
                declaration.record.as_ref().and_then(|it| self.find(it, Usage::Type))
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
                field.ty.element().scalar(),
            );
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
        self.index.symbols[id.0].meaning = Meaning::Type(Some(self.program.records.len()));
        self.program.records.push(record);
        self.fields.push(scope);
        self.record_depths.push(depth);
    }

    fn depth_of(&self, ty: &Type) -> usize {
        if let Type::Record(record) = ty.element() { self.record_depths[*record] } else { 0 }
    }

    pub(super) fn words_in(&self, ty: &Type) -> u64 {
        if let Type::Record(record) = ty.element() {
            self.program.records[*record].size.into()
        } else {
            1
        }
    }

    /// A field, and how many words it takes.
    fn field_of(&mut self, declaration: &Declaration, offset: u32) -> Option<(Field, u32)> {
        let ty = self.declared_type(declaration)?;
        if let Some(value) = &declaration.value {
            return self.mistake(
                value.span,
                "a field has no value of its own",
                "every field starts as 0 or \"\": assign it afterwards",
            );
        }
        let bounds = self.bounds(declaration)?;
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
