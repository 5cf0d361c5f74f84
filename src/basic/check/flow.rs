//! Blocks and jumps, lowered to labels.

use super::command::Command;
use super::expression::Typed;
use super::scope::{Scope, Usage};
use super::{Checker, Meaning, OpenLoop, constant};
use crate::basic::diagnostic::Diagnostic;
use crate::basic::ir::{Binary, Comparison, Expr, ForLoop, Label, Place, Scalar, Stmt, Type, Var};
use crate::basic::source::Span;
use crate::basic::syntax::token::Keyword;
use crate::basic::syntax::tree::{self, Arm, Block, Case, Clause, For, Loop, Name, Operator, Test};

impl Checker<'_> {
    fn jump_if(&mut self, condition: Option<Expr>, when: bool, target: Label) {
        if let Some(condition) = condition {
            self.emit(Stmt::GotoIf { condition, when, target });
        }
    }

    /// Ends one branch of several.
    fn jump_past(&mut self, end: Label) {
        if !matches!(self.body.statements.last(), Some(Stmt::Goto(_) | Stmt::Return(_) | Stmt::End))
        {
            self.emit(Stmt::Goto(end));
        }
    }

    pub(super) fn conditional(&mut self, arms: &[Arm], otherwise: &Block) {
        let end = self.new_label();
        for (index, arm) in arms.iter().enumerate() {
            let next = self.new_label();
            self.begin(arm.clause);
            let condition = arm.condition.as_ref().and_then(|it| self.condition(it));
            self.jump_if(condition, false, next);
            self.block(&arm.body);
            if index + 1 < arms.len() || !otherwise.is_empty() {
                self.jump_past(end);
            }
            self.emit(Stmt::Label(next));
        }
        self.block(otherwise);
        self.emit(Stmt::Label(end));
    }

    pub(super) fn select(
        &mut self,
        subject: Option<&tree::Expr>,
        cases: &[Case],
        otherwise: &Block,
    ) {
        let subject = subject.and_then(|it| {
            let (value, scalar) = self.scalar(it)?;
            Some(Typed::new(self.kept(value, scalar), scalar, it.span))
        });
        let end = self.new_label();
        for case in cases {
            let (matched, next) = (self.new_label(), self.new_label());
            self.begin(case.clause);
            for (index, pattern) in case.patterns.iter().enumerate() {
                let condition = subject.as_ref().and_then(|subject| self.pattern(subject, pattern));
                let is_last = index + 1 == case.patterns.len();
                self.jump_if(condition, !is_last, if is_last { next } else { matched });
            }
            self.emit(Stmt::Label(matched));
            self.block(&case.body);
            self.jump_past(end);
            self.emit(Stmt::Label(next));
        }
        self.block(otherwise);
        self.emit(Stmt::Label(end));
        if let Some(Typed { expr, ty: Type::Scalar(scalar), .. }) = subject {
            self.release(expr, scalar);
        }
    }

    fn pattern(
        &mut self,
        subject: &Typed,
        comparisons: &[(Comparison, tree::Expr)],
    ) -> Option<Expr> {
        let tests = comparisons.iter().map(|(comparison, value)| {
            let value = self.expression(value)?;
            Some(self.binary(Operator::Compare(*comparison), subject.clone(), value)?.expr)
        });
        tests
            .collect::<Option<Vec<_>>>()?
            .into_iter()
            .reduce(|a, b| constant::binary(Binary::And, a, b))
    }

    /// Lowers a loop's body between the label that it starts at and the one that `CONTINUE` goes to.
    pub(super) fn loop_body(&mut self, open: OpenLoop, body: &Block) -> Label {
        let (top, again) = (self.new_label(), open.again);
        self.emit(Stmt::Checkpoint(top));
        self.body.loops.push(open);
        self.block(body);
        self.body.loops.pop();
        self.emit(Stmt::Label(again));
        top
    }

    fn plain_body(&mut self, keyword: Keyword, body: &Block, exit: Label) -> Label {
        let again = self.new_label();
        self.loop_body(OpenLoop { keyword, again, exit, scope: Scope::default(), walk: None }, body)
    }

    /// A test at the top is made once there, and from then on at the bottom.
    pub(super) fn plain_loop(&mut self, repeat: &Loop, opening: Clause) {
        let exit = self.new_label();
        let before = self.test(repeat.before.as_ref());
        if let Some((condition, goes_on_when)) = before.clone() {
            self.begin(opening);
            self.jump_if(Some(condition), !goes_on_when, exit);
        }
        let top = self.plain_body(repeat.keyword, &repeat.body, exit);
        let after = self.test(repeat.after.as_ref());
        let mut tests = [(after, repeat.closing), (before, opening)]
            .into_iter()
            .filter_map(|(test, clause)| Some((test?, clause)))
            .peekable();
        if tests.peek().is_none() {
            self.begin(repeat.closing);
            self.emit(Stmt::Goto(top));
        }
        while let Some(((condition, goes_on_when), clause)) = tests.next() {
            let is_last = tests.peek().is_none();
            self.begin(clause);
            self.jump_if(
                Some(condition),
                goes_on_when == is_last,
                if is_last { top } else { exit },
            );
        }
        self.emit(Stmt::Label(exit));
    }

    fn test(&mut self, test: Option<&Test>) -> Option<(Expr, bool)> {
        test.and_then(|test| Some((self.condition(&test.condition)?, test.goes_on_when)))
    }

    pub(super) fn for_loop(&mut self, each: &For) {
        let exit = self.new_label();
        let counter = each.counter.as_ref().and_then(|name| self.counter(name));
        let header = counter.zip(each.range.as_ref()).and_then(
            |((counter, scalar), (first, limit, step))| {
                let [first, limit] = [first, limit].map(|it| self.value(it, scalar));
                let one = if scalar == Scalar::Int { Expr::Int(1) } else { Expr::Real(1.0) };
                let step = step.as_ref().map_or(Some(one), |it| self.stored_value(it, scalar));
                self.emit(Stmt::Assign(Place::Var(counter), first?));
                let header = ForLoop {
                    counter,
                    limit: self.kept(limit?, scalar),
                    step: self.kept(step?, scalar),
                };
                self.emit(Stmt::ForStart(header.clone().into(), exit));
                Some((header, scalar))
            },
        );
        let first_call = self.counters.calls_so_far();
        let top = self.plain_body(Keyword::For, &each.body, exit);
        if let (Some((Var::Global(global), _)), Some(name)) = (counter, &each.counter) {
            self.counters.note_loop(global, name.span, first_call);
        }
        if let Some((header, scalar)) = header {
            self.begin(each.next);
            self.emit(Stmt::ForNext(header.clone().into(), top));
            self.release(header.limit, scalar);
            self.release(header.step, scalar);
        }
        self.emit(Stmt::Label(exit));

        if let (Some(counter), Some(named)) = (&each.counter, &each.next_name) {
            match self.find(named, Usage::Alone) {
                Some(id) if Some(id) == self.find(counter, Usage::Alone) => {
                    _ = self.refer(named.span, id, true)
                }
                _ => self.wrong_next(named, counter),
            }
        }
    }

    pub(super) fn wrong_next(&mut self, named: &Name, counter: &Name) {
        let ours = self.text(counter.span);
        let mistake =
            Diagnostic::error(named.span, format!("this NEXT closes the loop over `{ours}`"));
        let help = format!("write `NEXT {ours}`, or just `NEXT`");
        self.report::<()>(mistake.help(help).note(counter.span, "that loop opens here"));
    }

    /// In a routine a counter is always the routine's own.
    fn counter(&mut self, name: &Name) -> Option<(Var, Scalar)> {
        if self.in_routine() && self.find_exactly(&self.body.scope, name, Usage::Alone).is_none() {
            self.define_scalar(name);
        }
        let (Place::Var(var), Type::Scalar(scalar @ (Scalar::Int | Scalar::Real))) =
            self.variable(name)?
        else {
            return self.mistake(
                name.span,
                "Type mismatch: a counter must be a number, in a variable of its own",
                "use a name such as `i%`",
            );
        };
        self.refer(name.span, self.find(name, Usage::Alone)?, true);
        Some((var, scalar))
    }

    /// The loop that an `EXIT` or a `CONTINUE` means. Those within it are left.
    fn leave_for(&mut self, keyword: Option<Keyword>, span: Span) -> Option<&OpenLoop> {
        let index =
            self.body.loops.iter().rposition(|open| keyword.is_none_or(|it| it == open.keyword));
        let Some(index) = index else {
            let help = match self.body.loops.last() {
                Some(open) => format!("the loop around it is a {} loop", open.keyword.text()),
                None => "EXIT SUB leaves a SUB, and END stops the program".into(),
            };
            let kind = keyword.map_or(String::new(), |it| format!("{} ", it.text()));
            return self.mistake(span, format!("this is not in a {kind}loop"), help);
        };
        self.end_walks_within(index);
        Some(&self.body.loops[index])
    }

    pub(super) fn exit_loop(&mut self, keyword: Keyword, span: Span) -> Option<()> {
        let exit = self.leave_for(Some(keyword), span)?.exit;
        self.emit(Stmt::Goto(exit));
        Some(())
    }

    /// `CONTINUE`.
    pub(super) fn go_round(&mut self, keyword: Option<Keyword>, command: Command) -> Option<()> {
        let again = self.leave_for(keyword, command.span)?.again;
        self.emit(Stmt::Goto(again));
        if command.arguments.is_empty() {
            Some(())
        } else {
            self.misused(command, "CONTINUE [FOR | DO | WHILE]")
        }
    }

    pub(super) fn label(&mut self, name: &Name) -> Option<Label> {
        let Some(id) = self.find_in(self.own_scope(name.span), name, Usage::Label) else {
            return self.unknown(name, Usage::Label);
        };
        if let Meaning::Label(label) = self.refer(name.span, id, true) { Some(label) } else { None }
    }

    /// A selector that matches no label does nothing.
    pub(super) fn on(&mut self, selector: &tree::Expr, gosub: bool, labels: &[Name]) -> Option<()> {
        if let tree::ExprKind::Apply(head, _) = &selector.kind
            && matches!(&head.kind, tree::ExprKind::Name(name) if name.base == "sq" && self.find(name, Usage::WithBrackets).is_none())
        {
            let help = "test it in your loop: `IF (SQ(1) AND 7) > 0 THEN` there is room for a note";
            self.complain(selector.span, "only a numbered listing has ON SQ", help);
        }
        let selector = self.value(selector, Scalar::Int)?;
        let selector = self.kept(selector, Scalar::Int);
        let end = self.new_label();
        for (number, name) in (1..).zip(labels) {
            let (label, next) = (self.label(name)?, self.new_label());
            let chosen = constant::compare(
                Comparison::Equal,
                Scalar::Int,
                selector.clone(),
                Expr::Int(number),
            );
            self.jump_if(Some(chosen), false, next);
            self.emit(if gosub { Stmt::Gosub(label) } else { Stmt::Goto(label) });
            self.jump_past(end);
            self.emit(Stmt::Label(next));
        }
        self.emit(Stmt::Label(end));
        Some(())
    }
}
