//! Simple statements, and the bodies of routines.

use super::builtin::support;
use super::command::Command;
use super::expression::{Typed, common_type, operation};
use super::scope::Usage;
use super::{Body, Checker, Meaning, constant};
use crate::basic::ir::{self, Binary, Expr, Place, Scalar, Type, Var, Variable};
use crate::basic::source::Span;
use crate::basic::support::Support;
use crate::basic::syntax::token::Keyword;
use crate::basic::syntax::tree::{self, Argument, Clause, ExprKind, Operator, Stmt, StmtKind};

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
            StmtKind::For(each) => self.for_loop(each),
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

    fn assign(&mut self, target: &tree::Expr, value: &tree::Expr) -> Option<()> {
        if let ExprKind::Apply(head, arguments) = &target.kind
            && let ExprKind::Name(name) = &head.kind
            && (name.base.as_str(), name.suffix) == ("mid", Some(Scalar::Text))
            && self.find(name, Usage::WithBrackets).is_none()
        {
            return self.overwrite(arguments, value, target.span);
        }
        let (place, value) = (self.target(target), self.expression(value));
        let stored = self.store(place?, value?);
        // A string kept in a name without `$` would be wrong again wherever it is used.
        if let (None, ExprKind::Name(name)) = (stored, &target.kind) {
            let id =
                self.find(name, Usage::Alone).filter(|&id| self.index[id].span == name.span)?;
            self.index.symbols[id.0].meaning = Meaning::Unknown;
        }
        stored
    }

    pub(super) fn store(&mut self, (place, ty): (Place, Type), value: Typed) -> Option<()> {
        let value = match ty {
            Type::Scalar(scalar) => {
                self.lint_stored(&value, scalar);
                self.convert(value, scalar)?
            }
            _ if value.ty == ty => value.expr,
            _ => return self.mismatch(&value, &self.describe(&ty)),
        };
        // `a$ = a$ + ...` appends, so that a long string is not copied each time.
        let stmt = match leftmost_joined(&value) {
            Some(Expr::Load(first))
                if first.is_surely(&place)
                    && (matches!(place, Place::Var(_)) || !value.calls_routine()) =>
            {
                ir::Stmt::Update(place, Binary::Join, without_leftmost(value))
            }
            _ => ir::Stmt::Assign(place, value),
        };
        self.emit(stmt);
        Some(())
    }

    fn update(
        &mut self,
        (place, ty): (Place, Type),
        operator: Operator,
        value: Typed,
        span: Span,
    ) -> Option<()> {
        let old = |place: &Place| Typed { expr: Expr::Load(place.clone()), ty: ty.clone(), span };
        let operation = operation(operator, common_type(&old(&place), &value));
        if ty == Type::Scalar(operation.result()) {
            let value = self.convert(value, operation.result())?;
            self.emit(ir::Stmt::Update(place, operation, value));
            return Some(());
        }
        // The types differ, so the place is read and written apart: its subscripts must not change.
        let place = self.pinned(place);
        let new = self.binary(operator, old(&place), value)?;
        self.store((place, ty), new)
    }

    fn pinned(&mut self, place: Place) -> Place {
        match place {
            Place::Var(_) => place,
            Place::Field { record, field } => {
                Place::Field { record: self.pinned(*record).into(), field }
            }
            Place::Element { array, subscripts, span } => {
                let array = self.pinned(*array).into();
                let pin = |it: Expr| if it.is_simple() { it } else { self.kept(it, Scalar::Int) };
                Place::Element {
                    array,
                    subscripts: subscripts.into_iter().map(pin).collect(),
                    span,
                }
            }
        }
    }

    fn overwrite(&mut self, arguments: &[Argument], value: &tree::Expr, span: Span) -> Option<()> {
        const FORM: &str = "write `MID$(text$, start% [, length%]) = new$`";
        let ([target, _] | [target, _, _]) = arguments else {
            return self.mistake(span, "wrong number of arguments for MID$", FORM);
        };
        let (place, Scalar::Text) = self.scalar_target(target)? else {
            return self.mistake(target.span, "Type mismatch: expected a string variable", FORM);
        };
        let mut numbers = self.plain_arguments(&arguments[1..])?.into_iter();
        let start = self.convert(numbers.next()?, Scalar::Int)?;
        let length =
            numbers.next().map_or(Some(Expr::Int(i64::MAX)), |it| self.convert(it, Scalar::Int))?;
        let text = self.value(value, Scalar::Text)?;
        self.emit(ir::Stmt::Overwrite(place, [start, length, text].into()));
        Some(())
    }

    fn result(&self) -> Option<Scalar> {
        self.program.routines[self.body.index].result
    }

    /// A function that is left without `RETURN` gives 0 or "".
    fn leave(&mut self) {
        self.emit(ir::Stmt::Return(self.result().map(constant::zero)));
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
            (Some(value), Some(scalar)) => {
                let value = self.value(value, scalar)?;
                self.emit(ir::Stmt::Return(Some(value)));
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
        let spare = self.body.spare.iter().position(|&(_, it)| it == scalar);
        let var = match (spare, scalar) {
            (Some(index), _) => self.body.spare.swap_remove(index).0,
            // A timer's handler gets fresh top-level locals, and nothing would free their strings.
            (None, Scalar::Text) => self.new_variable("", Type::Scalar(scalar)),
            (None, _) => self.new_local(Variable { name: String::new(), ty: Type::Scalar(scalar) }),
        };
        self.emit(ir::Stmt::Assign(Place::Var(var), value));
        Expr::Load(Place::Var(var))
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

/// The `a$` of `a$ + b$ + c$`.
fn leftmost_joined(expr: &Expr) -> Option<&Expr> {
    let Expr::Binary(Binary::Join, left, _) = expr else { return None };
    leftmost_joined(left).or(Some(left))
}

fn without_leftmost(expr: Expr) -> Expr {
    match expr {
        Expr::Binary(_, left, right) if leftmost_joined(&left).is_some() => {
            Expr::Binary(Binary::Join, without_leftmost(*left).into(), right)
        }
        Expr::Binary(_, _, right) => *right,
        _ => expr,
    }
}
