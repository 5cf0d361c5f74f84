//! Statements that start with a name: calls, and the builtins that have a syntax of their own.

use super::builtin::support;
use super::expression::Typed;
use super::scope::Usage;
use super::{Checker, Meaning, Target, constant};
use crate::basic::ir::{Expr, Place, Scalar, Stmt, Type};
use crate::basic::signature::Signature;
use crate::basic::source::Span;
use crate::basic::support::Support;
use crate::basic::syntax::token::Keyword;
use crate::basic::syntax::tree::{Argument, ExprKind, Name, Prefix};

/// A use of a command, or of a function that has a syntax of its own.
#[derive(Clone, Copy)]
pub struct Command<'t> {
    pub name: &'t Name,
    pub arguments: &'t [Argument],
    pub span: Span,
}

type Lower<T> = fn(&mut Checker, Command) -> Option<T>;

/// Like any builtin, each of these is hidden by a `SUB` of the same name.
pub const SPECIAL_FORMS: &[(&str, Lower<()>)] = &[
    ("AFTER", |this, it| this.timer(".AFTER", it)),
    ("APPEND", |this, it| this.append(it)),
    ("ASSERT", |this, it| this.assert(it)),
    ("CANCEL", |this, it| this.cancel(it)),
    ("CONTINUE", |this, it| this.go_round(None, it)),
    ("CONTINUE DO", |this, it| this.go_round(Some(Keyword::Do), it)),
    ("CONTINUE FOR", |this, it| this.go_round(Some(Keyword::For), it)),
    ("CONTINUE WHILE", |this, it| this.go_round(Some(Keyword::While), it)),
    ("ERASE", |this, it| this.erase(it)),
    ("EVERY", |this, it| this.timer(".EVERY", it)),
    ("FRAME", |this, it| this.frame(it)),
    ("INPUT", |this, it| this.input(it, false)),
    ("INSERT", |this, it| this.insert(it)),
    ("LINE INPUT", |this, it| this.input(it, true)),
    ("PRINT", |this, it| this.print(it)),
    ("READ", |this, it| this.read(it)),
    ("REMOVE", |this, it| this.remove(it)),
    ("RESTORE", |this, it| this.restore(it)),
    ("SHUFFLE", |this, it| this.shuffle(it)),
    ("SORT", |this, it| this.sort(it)),
    ("SPLIT", |this, it| this.split(it)),
    ("START", |this, it| this.start_statement(it)),
    ("STOP", |this, it| this.stop(it)),
    ("SWAP", |this, it| this.swap(it)),
    ("WRITE", |this, it| this.write(it)),
];

/// Each of these is hidden by an array or a `FUNCTION` of the same name.
pub const SPECIAL_FUNCTIONS: &[(&str, Lower<Typed>)] = &[
    ("COUNT", |this, it| this.count_of(it)),
    ("HAS", |this, it| this.has(it)),
    ("JOIN$", |this, it| this.joined(it)),
    ("RUNNING", |this, it| this.running(it)),
    ("START", |this, it| this.start(it)),
    ("UBOUND", |this, it| this.upper_bound(it)),
];

impl Checker<'_> {
    pub(super) fn command(&mut self, command: Command) -> Option<()> {
        let Command { name, arguments, span } = command;
        let call = if let Some(id) = self.find_callable(name, Usage::Command) {
            return match self.refer(name.span, id, true) {
                Meaning::Sub(routine) => self.sub_call(routine, arguments, span),
                Meaning::Variable(var) | Meaning::Parameter(var) | Meaning::Array(var) => {
                    self.invoke(self.load_variable(var, name.span), arguments, span)
                }
                _ => None,
            };
        } else if let Some((word, lower)) = SPECIAL_FORMS
            .iter()
            .find(|(word, _)| name.suffix.is_none() && word.eq_ignore_ascii_case(&name.base))
        {
            self.index.references.push((name.span, Target::Builtin(word)));
            return lower(self, command);
        } else {
            let all = self.signatures(name);
            let commands: Vec<&Signature> = all.iter().filter(|it| it.result.is_none()).collect();
            match all.first() {
                _ if !commands.is_empty() => self.builtin_call(name, &commands, arguments, span)?.0,
                Some(_) if name.base == "int" => {
                    return self.mistake(
                        name.span,
                        "a variable is not declared with its type",
                        "a suffix gives that: `count% = 0`",
                    );
                }
                Some(function) if self.find(name, Usage::Alone).is_none() => {
                    let message =
                        format!("{} is a function, and its value must be used", function.name);
                    return self.mistake(
                        name.span,
                        message,
                        format!("assign it or test it: `{}`", function.usage),
                    );
                }
                _ if arguments.last().is_some_and(|last| last.value.is_some())
                    && arguments[0].value.is_none() =>
                {
                    return self.mistake(
                        span,
                        "only one variable can be assigned at a time",
                        "write `a = 1 : b = 2`",
                    );
                }
                _ => return self.unknown(name, Usage::Command),
            }
        };
        self.emit(Stmt::Do(call));
        Some(())
    }

    pub(super) fn misused<T>(&mut self, command: Command, form: &str) -> Option<T> {
        let message = format!("{} does not take these arguments", self.builtin_name(command.name));
        self.mistake(command.span, message, format!("write `{form}`"))
    }

    fn stop(&mut self, command: Command) -> Option<()> {
        self.emit(Stmt::End);
        if command.arguments.is_empty() { Some(()) } else { self.misused(command, "STOP") }
    }

    fn assert(&mut self, command: Command) -> Option<()> {
        let (condition, message) = match command.arguments {
            [condition] => (condition, constant::zero(Scalar::Text)),
            [condition, message] => {
                (condition, self.plain(message).and_then(|it| self.value(it, Scalar::Text))?)
            }
            _ => return self.misused(command, "ASSERT condition [, message$]"),
        };
        let condition = self.plain(condition).and_then(|it| self.condition(it))?;
        let holds = self.new_label();
        self.emit(Stmt::GotoIf { condition, when: true, target: holds });
        self.emit(Stmt::Do(support(Support::FailAssertion, vec![message], None)));
        self.emit(Stmt::Label(holds));
        Some(())
    }

    fn swap(&mut self, command: Command) -> Option<()> {
        let [a, b] = command.arguments else { return self.misused(command, "SWAP a, b") };
        let [a, b] = [a, b].map(|it| {
            let expr = self.plain(it)?;
            self.expression(expr)?;
            self.target(expr)
        });
        let ((a, a_type), (b, b_type)) = (a?, b?);
        if a_type != b_type {
            let message = format!(
                "Type mismatch: {} cannot be swapped with {}",
                self.describe(&a_type),
                self.describe(&b_type)
            );
            return self.mistake(command.span, message, "both must be of the same type");
        }
        // A call in finding one entry could move the other.
        let is_entry = |place: &Place| matches!(place, Place::Element { array, .. } if !self.place_type(array).is_sequence());
        let must_pin = is_entry(&a) && b.calls_routine();
        let (a, b) = if must_pin { (self.pinned(a), self.pinned(b)) } else { (a, b) };
        self.emit(Stmt::Swap(a, b));
        Some(())
    }

    fn read(&mut self, command: Command) -> Option<()> {
        if command.arguments.is_empty() {
            return self.misused(command, "READ variable, ...");
        }
        let file = Expr::Int(command.span.file.0.into());
        for argument in command.arguments {
            let (place, scalar) = self.scalar_target(argument)?;
            let service =
                if scalar == Scalar::Text { Support::ReadText } else { Support::ReadNumber };
            self.emit(Stmt::Assign(place, support(service, vec![file.clone()], Some(scalar))));
        }
        Some(())
    }

    pub(super) fn scalar_target(&mut self, argument: &Argument) -> Option<(Place, Scalar)> {
        match self.plain(argument).and_then(|it| self.target(it))? {
            (place, Type::Scalar(scalar)) => Some((place, scalar)),
            (place, ty) => self.mismatch(
                &Typed { expr: Expr::Load(place), ty, span: argument.span },
                "a number or a string",
            ),
        }
    }

    fn restore(&mut self, command: Command) -> Option<()> {
        let file = command.span.file;
        let item = match command.arguments {
            [] => 0,
            [Argument { prefix: None, value: Some(value), .. }]
                if let ExprKind::Name(label) = &value.kind =>
            {
                let Some(id) = self.find(label, Usage::Label) else {
                    return self.unknown(label, Usage::Label);
                };
                self.refer(label.span, id, true);
                let defined = self.index[id].span;
                if defined.file != file {
                    return self.mistake(
                        label.span,
                        "this label is in another file",
                        "each file has its own DATA, and reads only that",
                    );
                }
                self.restore_points[&defined]
            }
            _ => return self.misused(command, "RESTORE [label]"),
        };
        self.emit(Stmt::Do(support(
            Support::Restore,
            vec![Expr::Int(file.0.into()), Expr::Int(item as i64)],
            None,
        )));
        Some(())
    }

    fn timer(&mut self, part: &str, command: Command) -> Option<()> {
        let form = format!("{} delay% [, timer%] GOSUB label", &part[1..]);
        let (
            numbers @ ([_] | [_, _]),
            [Argument { prefix: Some(Prefix::Gosub), value: Some(label), .. }],
        ) = command.arguments.split_at(command.arguments.len().saturating_sub(1))
        else {
            return self.misused(command, &form);
        };
        let ExprKind::Name(label) = &label.kind else { return self.misused(command, &form) };
        let Some(id) = self.find(label, Usage::Label) else {
            return self.unknown(label, Usage::Label);
        };
        let (Meaning::Label(handler), None) =
            (self.refer(label.span, id, true), self.index[id].within)
        else {
            return self.mistake(
                label.span,
                "a timer's label must be at the top level",
                "move its lines out of the routine",
            );
        };
        let numbers = self.plain_arguments(numbers)?;
        let mut arguments: Vec<Expr> =
            numbers.into_iter().map(|it| self.convert(it, Scalar::Int)).collect::<Option<_>>()?;
        arguments.resize(2, Expr::Int(0));
        arguments.push(Expr::Int(handler.0.into()));
        self.emit(Stmt::Do(self.part(part, arguments)));
        Some(())
    }
}
