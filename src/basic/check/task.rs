//! `FRAME`, and the words for tasks.

use super::builtin::support;
use super::command::Command;
use super::expression::Typed;
use super::scope::Usage;
use super::{Checker, constant};
use crate::basic::ir::{Binary, Comparison, Expr, Intrinsic, Place, Scalar, Stmt, Type};
use crate::basic::support::Support;
use crate::basic::syntax::tree::{Argument, ExprKind};

impl Checker<'_> {
    pub(super) fn frame(&mut self, command: Command) -> Option<()> {
        let count = match command.arguments {
            [] => Expr::Int(1),
            [count] => self.scalar_argument(count, Scalar::Int)?,
            _ => return self.misused(command, "FRAME [frames%]"),
        };
        if let Expr::Int(1) = count {
            self.one_frame();
            return Some(());
        }
        let left = Place::Var(self.hidden_variable(Scalar::Int));
        let is = |comparison| {
            constant::compare(comparison, Scalar::Int, Expr::Load(left.clone()), Expr::Int(0))
        };
        let [again, test] = [(); 2].map(|()| self.new_label());
        self.emit(Stmt::Assign(left.clone(), count));
        self.emit(Stmt::GotoIf {
            condition: is(Comparison::GreaterOrEqual),
            when: true,
            target: test,
        });
        self.emit(Stmt::Do(support(Support::FailFrames, vec![Expr::Load(left.clone())], None)));
        // Each time round ends a frame, so the budget needs no test.
        self.emit(Stmt::Label(again));
        self.one_frame();
        self.emit(Stmt::Update(left.clone(), Binary::SubInt, Expr::Int(1)));
        self.emit(Stmt::Label(test));
        self.emit(Stmt::GotoIf { condition: is(Comparison::Greater), when: true, target: again });
        self.release(Expr::Load(left), Scalar::Int);
        Some(())
    }

    fn one_frame(&mut self) {
        let past = self.new_label();
        self.emit(Stmt::Yield(past));
        self.emit(Stmt::Do(self.part("FRAME", vec![])));
        self.emit(Stmt::Label(past));
    }

    pub(super) fn start(&mut self, call: Command) -> Option<Typed> {
        const FORM: &str = "START @name, arguments...";
        let [routine, arguments @ ..] = call.arguments else { return self.misused(call, FORM) };
        let routine = self.plain(routine)?;
        if let ExprKind::Name(name) = &routine.kind
            && self.find(name, Usage::Alone).is_none()
            && self.find(name, Usage::Command).is_some()
        {
            let help = format!("write `@{}`, with its arguments after it", self.text(name.span));
            return self.mistake(name.span, "START takes the SUB itself", help);
        }
        let routine = self.expression(routine)?;
        let started = self.sub_invocation(routine, arguments, call.span)?;
        (self.program.needs.tasks, self.program.needs.whole_statements) = (true, true);
        Some(Typed::new(Expr::Start(started), Scalar::Int, call.span))
    }

    pub(super) fn start_statement(&mut self, command: Command) -> Option<()> {
        let started = self.start(command)?;
        self.emit(Stmt::Do(started.expr));
        Some(())
    }

    fn task_id(&mut self, argument: &Argument) -> Option<Expr> {
        let id = self.plain(argument).and_then(|it| self.expression(it))?;
        if let Type::Routine(_) = id.ty {
            let help = "keep what START gives, as in `task% = START(@name)`, and use that";
            return self.mistake(id.span, "this is a routine, and not a task", help);
        }
        self.convert(id, Scalar::Int)
    }

    pub(super) fn cancel(&mut self, command: Command) -> Option<()> {
        let [id] = command.arguments else { return self.misused(command, "CANCEL task%") };
        let id = self.task_id(id)?;
        self.emit(Stmt::Cancel(id));
        Some(())
    }

    pub(super) fn running(&mut self, call: Command) -> Option<Typed> {
        let [id] = call.arguments else { return self.misused(call, "RUNNING(task%)") };
        let id = self.task_id(id)?;
        Some(Typed::new(Expr::Intrinsic(Intrinsic::Running, vec![id]), Scalar::Int, call.span))
    }
}
