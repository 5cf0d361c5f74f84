//! Variables: those that `DIM` and `LOCAL` declare, and the globals that assignment makes.

use super::scope::Usage;
use super::text_io::is_prompt;
use super::{Checker, Meaning, SymbolId, constant};
use crate::basic::ir::{self, Place, Scalar, Type, Var};
use crate::basic::syntax::token::Keyword;
use crate::basic::syntax::tree::{self, Clause, Declaration, ExprKind, Name, Stmt, StmtKind};

impl Checker<'_> {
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
        self.declare_assigned(top_level, &mut vec![]);
    }

    /// The variables of the `FOR EACH` loops that are open belong to those loops.
    fn declare_assigned<'t>(&mut self, block: &'t [Stmt], loop_variables: &mut Vec<&'t Name>) {
        for stmt in block {
            if matches!(&stmt.kind, StmtKind::Assign { target, value, .. } if self.assigns_collection(target, value))
            {
                continue;
            }
            for name in assigned_names(stmt) {
                if loop_variables.iter().any(|it| {
                    it.base == name.base
                        && (it.suffix == name.suffix || self.scalar_of(it) == self.scalar_of(name))
                }) {
                    continue;
                }
                let known = self.own_scope(name.span);
                let is_taken = self.find_exactly(known, name, Usage::Alone).is_some()
                    || self
                        .find_in(known, name, Usage::Alone)
                        .is_some_and(|id| !matches!(self.index[id].meaning, Meaning::Variable(_)));
                if !is_taken {
                    self.define_scalar(name);
                }
            }
            let open = loop_variables.len();
            if let StmtKind::ForEach(each) = &stmt.kind {
                loop_variables.push(&each.variable);
            }
            stmt.blocks()
                .into_iter()
                .for_each(|inner| self.declare_assigned(inner, loop_variables));
            loop_variables.truncate(open);
        }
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
        let scalar = ty.suffix();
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
        if let Some(bounds @ [_, ..]) = item.bounds.as_deref() {
            return self.initialise_array(item, bounds);
        }
        // This comes first, so that `LOCAL x = x` starts from the global.
        let value = item.value.as_ref().map(|value| {
            let ty = if self.in_routine() {
                self.declared_type(item)?
            } else {
                self.type_of(self.declared(item)?.1).clone()
            };
            self.expression_for(value, &ty)
        });
        let is_again = self.declared(item).is_some();
        let var = self.variable_of(item)?;
        let (place, ty) = (Place::Var(var), self.type_of(var).clone());
        let may_repeat = self.body.has_labels || !self.body.loops.is_empty();
        let starts_afresh = if self.in_routine() {
            is_again || may_repeat
        } else {
            may_repeat && ty.has_elements()
        };
        match (value, ty.word()) {
            (Some(value), _) => self.store((place, ty), value?)?,
            (None, _) if !starts_afresh => {}
            (None, Some(scalar)) => self.emit(ir::Stmt::Assign(place, constant::zero(scalar))),
            (None, None) => self.emit(ir::Stmt::Erase(place)),
        }
        Some(())
    }

    fn initialise_array(&mut self, item: &Declaration, bounds: &[tree::Expr]) -> Option<()> {
        let bounds: Vec<_> = bounds.iter().map(|it| self.value(it, Scalar::Int)).collect();
        let var = self.variable_of(item)?;
        let bounds: Vec<_> = bounds.into_iter().collect::<Option<_>>()?;
        let length = if let [ir::Expr::Int(bound)] = bounds[..] {
            usize::try_from(bound.saturating_add(1)).ok()
        } else {
            None
        };
        self.emit(ir::Stmt::Allocate(var, bounds));
        let array = (Place::Var(var), self.type_of(var).clone());
        item.value.as_ref().map_or(Some(()), |value| self.fill_array(array, length, value))
    }

    /// The top level's have been declared already.
    fn variable_of(&mut self, item: &Declaration) -> Option<Var> {
        if self.in_routine() { self.declare_variable(item) } else { Some(self.declared(item)?.1) }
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
