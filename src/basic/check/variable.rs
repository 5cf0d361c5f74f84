//! Variables: those that `DIM` and `LOCAL` declare, and the globals that assignment makes.

use super::scope::Usage;
use super::text_io::is_prompt;
use super::{Checker, Meaning, SymbolId, constant};
use crate::basic::ir::{self, Place, Scalar, Type, Var};
use crate::basic::syntax::token::Keyword;
use crate::basic::syntax::tree::{self, Clause, Declaration, ExprKind, Name, Stmt, StmtKind};

const MOST_DIMENSIONS: usize = 16;

impl Checker<'_> {
    /// An array that is not a parameter must have some.
    pub(super) fn bounds<'t>(&mut self, declaration: &'t Declaration) -> Option<&'t [tree::Expr]> {
        match declaration.bounds.as_deref() {
            Some([]) => self.mistake(
                declaration.name.span,
                "this array has no size",
                "give its highest subscript, as in `scores(9)`",
            ),
            bounds => Some(bounds.unwrap_or_default()),
        }
    }

    pub(super) fn declared_type(&mut self, declaration: &Declaration) -> Option<Type> {
        let element = match &declaration.record {
            None => Type::Scalar(self.scalar_of(&declaration.name)),
            Some(record) => {
                let Some(id) = self.find(record, Usage::Type) else {
                    return self.unknown(record, Usage::Type);
                };
                let Meaning::Type(Some(index)) = self.refer(record.span, id, true) else {
                    return self.mistake(
                        record.span,
                        "a record cannot hold itself, or be nested this deep",
                        "keep the records in an array, and hold a subscript",
                    );
                };
                if declaration.name.suffix.is_some() {
                    return self.mistake(
                        declaration.name.span,
                        "a record's name has no suffix",
                        "remove the suffix",
                    );
                }
                Type::Record(index)
            }
        };
        match declaration.bounds.as_ref().map(Vec::len) {
            None => Some(element),
            Some(rank @ ..=MOST_DIMENSIONS) => {
                Some(Type::Array { element: element.into(), rank: (rank > 0).then_some(rank) })
            }
            Some(_) => self.mistake(
                declaration.name.span,
                format!("an array has at most {MOST_DIMENSIONS} dimensions"),
                "use fewer",
            ),
        }
    }

    pub(super) fn declare_globals(&mut self, top_level: &[Stmt]) {
        let mut record_words = 0;
        tree::walk(top_level, &mut |stmt| {
            let StmtKind::Declare { items, .. } = &stmt.kind else { return };
            for item in items {
                if let Some(ty @ Type::Record(_)) =
                    self.declare_variable(item).map(|var| self.type_of(var).clone())
                {
                    self.claim(self.words_in(&ty), record_words, &item.name);
                    record_words += self.words_in(&ty);
                }
            }
        });
        tree::walk(top_level, &mut |stmt| {
            for name in assigned_names(stmt) {
                let known = self.own_scope(name.span);
                let is_taken = self.find_exactly(known, name, Usage::Alone).is_some()
                    || self
                        .find_in(known, name, Usage::Alone)
                        .is_some_and(|id| !matches!(self.index[id].meaning, Meaning::Variable(_)));
                if !is_taken {
                    self.define_scalar(name);
                }
            }
        });
    }

    pub(super) fn define_scalar(&mut self, name: &Name) {
        let scalar = self.scalar_of(name);
        let var = self.new_variable(self.text(name.span), Type::Scalar(scalar));
        self.define(name, Meaning::Variable(var), Some(scalar));
    }

    /// A routine may declare the same local again, as in two loops that each need one.
    fn declare_variable(&mut self, item: &Declaration) -> Option<Var> {
        let Some(ty) = self.declared_type(item) else {
            self.excuse(&item.name);
            return None;
        };
        if let Some((id, var)) = self.declared(item).filter(|_| self.in_routine())
            && *self.type_of(var) == ty
        {
            self.refer(item.name.span, id, false);
            return Some(var);
        }
        let scalar = ty.element().scalar();
        let var = self.new_variable(self.text(item.name.span), ty);
        let meaning =
            if item.bounds.is_some() { Meaning::Array(var) } else { Meaning::Variable(var) };
        self.define(&item.name, meaning, scalar).map(|_| var)
    }

    /// The variable that a declaration like this has made.
    fn declared(&self, item: &Declaration) -> Option<(SymbolId, Var)> {
        let usage = if item.bounds.is_some() { Usage::WithBrackets } else { Usage::Alone };
        let id = self.find_exactly(self.own_scope(item.name.span), &item.name, usage)?;
        match self.index[id].meaning {
            Meaning::Array(Var::Local(local))
                if local < self.program.routines[self.body.index].parameter_count =>
            {
                None
            }
            Meaning::Variable(var) | Meaning::Array(var) => Some((id, var)),
            _ => None,
        }
    }

    /// `DIM` or `LOCAL`. In a routine they are the same.
    pub(super) fn declaration(&mut self, keyword: Keyword, items: &[Declaration], clause: Clause) {
        if keyword == Keyword::Local && !self.in_routine() {
            self.complain(
                clause.span,
                "LOCAL belongs in a SUB or a FUNCTION",
                "at the top level write DIM, or just assign to the name",
            );
        }
        self.begin(clause);
        items.iter().for_each(|item| _ = self.initialise(item));
    }

    fn initialise(&mut self, item: &Declaration) -> Option<()> {
        // These come first, so that `LOCAL x = x` starts from the global.
        let value = item.value.as_ref().map(|value| self.expression(value));
        let bounds = self
            .bounds(item)
            .map(|all| all.iter().map(|it| self.value(it, Scalar::Int)).collect::<Vec<_>>());
        let is_again = self.declared(item).is_some();
        let var =
            if self.in_routine() { self.declare_variable(item)? } else { self.declared(item)?.1 };
        let may_repeat =
            self.in_routine() && (is_again || self.body.has_labels || !self.body.loops.is_empty());
        let place = Place::Var(var);
        match (self.type_of(var).clone(), value) {
            (Type::Array { .. }, Some(value)) => {
                return self.mistake(
                    value?.span,
                    "an array cannot be given a value",
                    "its elements start as 0 or \"\"; READ can fill them from DATA",
                );
            }
            (Type::Array { .. }, None) => {
                self.emit(ir::Stmt::Allocate(var, bounds?.into_iter().collect::<Option<_>>()?))
            }
            (ty, Some(value)) => self.store((place, ty), value?)?,
            (Type::Scalar(scalar), None) if may_repeat => {
                self.emit(ir::Stmt::Assign(place, constant::zero(scalar)))
            }
            (_, None) if may_repeat => self.emit(ir::Stmt::Erase(place)),
            (_, None) => {}
        }
        Some(())
    }
}

/// The plain variables that a statement gives a value to.
fn assigned_names(stmt: &Stmt) -> Vec<&Name> {
    fn name_of(expr: &tree::Expr) -> Option<&Name> {
        if let ExprKind::Name(name) = &expr.kind { Some(name) } else { None }
    }
    match &stmt.kind {
        StmtKind::Assign { target, .. } => name_of(target).into_iter().collect(),
        StmtKind::For(each) => each.counter.iter().collect(),
        StmtKind::Command { name, arguments }
            if matches!(&*name.base, "read" | "input" | "line input") =>
        {
            let targets = arguments.iter().filter(|it| it.prefix.is_none() && !is_prompt(it));
            targets.filter_map(|it| name_of(it.value.as_ref()?)).collect()
        }
        _ => vec![],
    }
}
