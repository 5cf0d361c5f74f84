//! Simple statements, and the bodies of routines.

use super::builtin::support;
use super::command::Command;
use super::scope::Usage;
use super::{Body, Checker, Meaning, constant};
use crate::basic::ir::{self, Expr, Place, Scalar, Type, Var, Variable};
use crate::basic::source::Span;
use crate::basic::support::Support;
use crate::basic::syntax::token::Keyword;
use crate::basic::syntax::tree::{self, Clause, Stmt, StmtKind};

/// A call costs one more unit for each this many locals that the routine has.
const LOCALS_PER_UNIT: usize = 32;

impl Checker<'_> {
    pub(super) fn routine(&mut self, index: usize, routine: &tree::Routine, opening: Clause) {
        self.body =
            Body { index, extent: Some(opening.span.to(routine.closing.span)), ..Body::default() };
        self.declare_parameters(routine);
        self.declare_labels(&routine.body);
        self.note_jumps(&routine.body);
        self.block(&routine.body);
        self.begin(routine.closing);
        self.leave();

        let mut returns = false;
        tree::walk(&routine.body, &mut |stmt| {
            returns |= matches!(stmt.kind, StmtKind::Return(_) | StmtKind::Broken(_))
        });
        if routine.is_function && !returns {
            self.warn(
                routine.name.span,
                "this FUNCTION never gives a result",
                "end it with `RETURN value`, or make it a SUB",
            );
        }
        let lowered = &mut self.program.routines[index];
        lowered.body = std::mem::take(&mut self.body.statements);
        if let cost @ 1.. = (lowered.locals.len() / LOCALS_PER_UNIT) as u32 {
            lowered.body.insert(0, ir::Stmt::Begin { span: opening.span, cost });
        }
    }

    pub(super) fn note_jumps(&mut self, block: &[Stmt]) {
        tree::walk(block, &mut |stmt| {
            self.body.has_labels |= matches!(stmt.kind, StmtKind::Label(_));
            self.body.has_gosubs |=
                matches!(stmt.kind, StmtKind::Gosub(_) | StmtKind::On { gosub: true, .. });
        });
    }

    pub(super) fn block(&mut self, block: &[Stmt]) {
        block.iter().for_each(|stmt| _ = self.statement(stmt));
    }

    pub(super) fn statement(&mut self, stmt: &Stmt) -> Option<()> {
        let Stmt { kind, clause } = stmt;
        match kind {
            _ if self.is_swamped() => {}
            _ if self.is_enumeration(stmt) => {
                if self.in_routine() {
                    self.declare_enumeration(stmt);
                }
            }
            StmtKind::If { arms, otherwise } => self.conditional(arms, otherwise),
            StmtKind::Loop(repeat) => self.plain_loop(repeat, *clause),
            StmtKind::Label(name) => self.place_label(name),
            StmtKind::Const(constants) => self.constants(constants, *clause),
            StmtKind::Declare { keyword, items } => self.declaration(*keyword, items, *clause),
            StmtKind::Broken(names) if self.in_routine() => {
                names.iter().for_each(|name| self.excuse(name))
            }
            StmtKind::Data(_) | StmtKind::Default { .. } | StmtKind::Broken(_) => {}
            StmtKind::Include { .. }
            | StmtKind::Routine(_)
            | StmtKind::Type { .. }
            | StmtKind::Asset(_) => {
                self.complain(
                    clause.span,
                    "this belongs at the top level",
                    "move it out of the routine or block that it is in",
                );
            }
            _ => {
                self.begin(*clause);
                return self.action(kind, clause.span);
            }
        }
        Some(())
    }

    /// A statement that has been charged for.
    fn action(&mut self, kind: &StmtKind, span: Span) -> Option<()> {
        match kind {
            StmtKind::Assign { target, operator: None, value } => self.assign(target, value)?,
            StmtKind::Assign { target, operator: Some(operator), value } => {
                let (place, value) = (self.target(target), self.expression(value));
                self.update(place?, *operator, value?, target.span)?;
            }
            StmtKind::Command { name, arguments } => {
                self.command(Command { name, arguments, span })?
            }
            StmtKind::Invoke { routine, arguments } => {
                self.invoke_expression(routine, arguments, span)?
            }
            StmtKind::For(each) => self.for_loop(each),
            StmtKind::ForEach(each) => self.for_each(each, span),
            StmtKind::Select { subject, cases, otherwise } => {
                self.select(subject.as_ref(), cases, otherwise)
            }
            StmtKind::Exit(what @ (Keyword::Sub | Keyword::Function)) => {
                self.exit_routine(*what, span)?
            }
            StmtKind::Exit(what) => self.exit_loop(*what, span)?,
            StmtKind::Goto(name) => {
                self.label(name).map(|label| self.emit(ir::Stmt::Goto(label)))?
            }
            StmtKind::Gosub(name) => {
                self.label(name).map(|label| self.emit(ir::Stmt::Gosub(label)))?
            }
            StmtKind::On { selector, gosub, labels } => self.on(selector, *gosub, labels)?,
            StmtKind::Return(value) => self.return_with(value.as_ref(), span)?,
            _ => self.emit(ir::Stmt::End),
        }
        Some(())
    }

    fn result(&self) -> Option<Type> {
        let routine = &self.program.routines[self.body.index];
        let declared = self.routine_types[self.body.index].as_ref().map(|ty| ty.result.clone());
        declared.unwrap_or(routine.result.map(Type::Scalar))
    }

    /// A function that is left without `RETURN` gives 0, or an empty string or record.
    fn leave(&mut self) {
        self.emit(ir::Stmt::Return(
            self.program.routines[self.body.index].result.map(constant::zero),
        ));
    }

    fn exit_routine(&mut self, what: Keyword, span: Span) -> Option<()> {
        if !self.in_routine() || self.result().is_some() != (what == Keyword::Function) {
            let help = "END stops the program, EXIT SUB leaves a SUB, and RETURN with a value leaves a FUNCTION";
            return self.mistake(span, format!("this is not in a {}", what.text()), help);
        }
        self.leave();
        Some(())
    }

    fn return_with(&mut self, value: Option<&tree::Expr>, span: Span) -> Option<()> {
        match (value, self.result()) {
            // Its heading has a mistake in it, which may be in the type of its result.
            (Some(value), Some(_)) if self.routine_types[self.body.index].is_none() => {
                _ = self.expression(value)
            }
            (Some(value), Some(ty)) => {
                let value = self.expression(value).and_then(|it| self.convert_to(it, &ty))?;
                if ty.is_addressed() {
                    let filled_in =
                        Var::Local(self.program.routines[self.body.index].parameter_count - 1);
                    self.emit(ir::Stmt::Assign(Place::Var(filled_in), value));
                    self.leave();
                } else {
                    self.emit(ir::Stmt::Return(Some(value)));
                }
            }
            (Some(value), None) => {
                return self.mistake(
                    value.span,
                    "only a FUNCTION returns a value",
                    "remove the value, or define the routine with FUNCTION",
                );
            }
            (None, Some(_)) if !self.body.has_gosubs => {
                return self.mistake(
                    span,
                    "a FUNCTION must return a value",
                    "write `RETURN value`",
                );
            }
            (None, _) if self.in_routine() => {
                if self.body.has_gosubs {
                    self.emit(ir::Stmt::EndGosub);
                }
                self.leave();
            }
            (None, _) => {
                self.emit(ir::Stmt::EndGosub);
                self.emit(ir::Stmt::Do(support(Support::FailReturn, vec![], None)));
            }
        }
        Some(())
    }

    /// Works a value out now, and gives what reads it later, until [`Self::release`].
    pub(super) fn kept(&mut self, value: Expr, scalar: Scalar) -> Expr {
        if constant::is_known(&value) {
            return value;
        }
        let var = self.hidden_variable(scalar);
        self.emit(ir::Stmt::Assign(Place::Var(var), value));
        Expr::Load(Place::Var(var))
    }

    pub(super) fn hidden_variable(&mut self, scalar: Scalar) -> Var {
        let spare = self.body.spare.iter().position(|&(_, it)| it == scalar);
        match (spare, scalar) {
            (Some(index), _) => self.body.spare.swap_remove(index).0,
            // A timer's handler gets fresh top-level locals, and nothing would free their strings.
            (None, Scalar::Text) => self.new_variable("", Type::Scalar(scalar)),
            (None, _) => Var::Local(
                self.new_local(Variable { name: String::new(), ty: Type::Scalar(scalar) }),
            ),
        }
    }

    pub(super) fn release(&mut self, kept: Expr, scalar: Scalar) {
        // With GOSUB, blocks that follow one another in the text can be under way together.
        if let (Expr::Load(Place::Var(var @ Var::Local(_))), false) = (kept, self.body.has_labels) {
            self.body.spare.push((var, scalar));
        }
    }

    fn place_label(&mut self, name: &tree::Name) {
        let own = self.find_in(self.own_scope(name.span), name, Usage::Label);
        if let Some(Meaning::Label(label)) = own.map(|id| &self.index[id].meaning) {
            self.emit(ir::Stmt::Checkpoint(*label));
        }
    }
}
