//! Calls of routines, by name and through values.

use std::sync::Arc;

use super::expression::{Typed, count};
use super::passing::Parameter;
use super::scope::Usage;
use super::{Checker, Meaning, SymbolId};
use crate::basic::ir::{Expr, Invocation, Place, RoutineType, Stmt, Type};
use crate::basic::source::Span;
use crate::basic::syntax::tree::{self, Argument, Name};

impl Checker<'_> {
    /// Like [`Self::find`], but also a variable that holds a routine.
    pub(super) fn find_callable(&self, name: &Name, usage: Usage) -> Option<SymbolId> {
        let holds = |id: &SymbolId, test: fn(&Type) -> bool| match self.index[*id].meaning {
            Meaning::Variable(var) | Meaning::Parameter(var) | Meaning::Array(var) => {
                test(self.type_of(var).element())
            }
            _ => false,
        };
        let is_routine = |id: &SymbolId| holds(id, |ty| matches!(ty, Type::Routine(_)));
        self.scopes(name.span).find_map(|scope| {
            let found = |usage| self.find_in(scope, name, usage);
            found(usage)
                .or_else(|| found(Usage::Alone).filter(is_routine))
                .or_else(|| found(Usage::WithBrackets).filter(is_routine))
        })
    }

    /// `@name`.
    pub(super) fn routine_value(&mut self, name: &Name, span: Span) -> Option<Typed> {
        let routine_in = |usage| {
            let id = self.find(name, usage)?;
            matches!(self.index[id].meaning, Meaning::Sub(_) | Meaning::Function(_)).then_some(id)
        };
        let Some(id) = routine_in(Usage::Command)
            .or_else(|| routine_in(Usage::WithBrackets))
            .or_else(|| routine_in(Usage::Alone))
        else {
            return self.unknown_routine(name);
        };
        let (Meaning::Sub(routine) | Meaning::Function(routine)) = self.refer(name.span, id, true)
        else {
            return None;
        };
        self.passing.take_as_value(routine);
        Some(Typed {
            expr: Expr::Int(routine as i64),
            ty: Type::Routine(self.routine_types[routine].clone()?),
            span,
        })
    }

    pub(super) fn function_call(
        &mut self,
        routine: usize,
        arguments: &[Argument],
        span: Span,
    ) -> Option<Typed> {
        let (ty, values) = self.call_arguments(routine, arguments, span)?;
        self.result_of(&ty, values, span, |values| Expr::Call(routine, values, span))
    }

    pub(super) fn sub_call(
        &mut self,
        routine: usize,
        arguments: &[Argument],
        span: Span,
    ) -> Option<()> {
        let (_, values) = self.call_arguments(routine, arguments, span)?;
        self.emit(Stmt::Do(Expr::Call(routine, values, span)));
        Some(())
    }

    fn call_arguments(
        &mut self,
        routine: usize,
        arguments: &[Argument],
        span: Span,
    ) -> Option<(Arc<RoutineType>, Vec<Expr>)> {
        self.counters.note_call(self.body.index, routine);
        let Some(ty) = self.routine_types[routine].clone() else {
            return self.plain_arguments(arguments).and(None);
        };
        if arguments.len() != ty.parameters.len() {
            self.plain_arguments(arguments)?;
            let callee = &self.program.routines[routine];
            let names: Vec<&str> =
                callee.locals[..ty.parameters.len()].iter().map(|it| it.name.as_str()).collect();
            let help = format!("it is declared as `{}({})`", callee.name, names.join(", "));
            let message = format!(
                "`{}` takes {}, but is given {}",
                callee.name,
                count(names.len(), "argument"),
                arguments.len()
            );
            return self.mistake(span, message, help);
        }
        let values = self.pass_all(&ty, arguments, Some(routine))?;
        Some((ty, values))
    }

    /// `routine` is `None` if it is not known until the program runs.
    fn pass_all(
        &mut self,
        ty: &RoutineType,
        arguments: &[Argument],
        routine: Option<usize>,
    ) -> Option<Vec<Expr>> {
        let pass = |(index, (argument, wanted)): (usize, (&Argument, &Type))| {
            let value = self.plain(argument).and_then(|it| self.expression_for(it, wanted))?;
            self.note_passed(&value, routine.map(|routine| Parameter { routine, index }));
            self.convert_to(value, wanted)
        };
        let passed: Vec<_> = arguments.iter().zip(&ty.parameters).enumerate().map(pass).collect();
        passed.into_iter().collect()
    }

    /// A record is made by the caller, and passed to the function to be filled in.
    fn result_of(
        &mut self,
        ty: &RoutineType,
        mut values: Vec<Expr>,
        span: Span,
        call: impl FnOnce(Vec<Expr>) -> Expr,
    ) -> Option<Typed> {
        let result = ty.result.clone()?;
        if result.word().is_some() {
            return Some(Typed { expr: call(values), ty: result, span });
        }
        values.push(Expr::Load(Place::Making(result.clone())));
        self.made(result, span, |this, _| {
            this.emit(Stmt::Do(call(values)));
            Some(())
        })
    }

    /// The call of a value that must hold a `SUB`.
    pub(super) fn sub_invocation(
        &mut self,
        routine: Typed,
        arguments: &[Argument],
        span: Span,
    ) -> Option<Box<Invocation>> {
        match &routine.ty {
            Type::Routine(ty) if ty.result.is_none() => {
                self.invocation(ty.clone(), routine.expr, arguments, span)
            }
            Type::Routine(_) => self.mistake(
                routine.span,
                "this is a FUNCTION, and not a SUB",
                "use its value, as in `x = f(...)`",
            ),
            other => {
                let message = format!("this is {}, and not a SUB", self.describe(other));
                self.mistake(
                    routine.span,
                    message,
                    "write `@name` for a SUB itself; to assign, is an `=` missing?",
                )
            }
        }
    }

    fn invocation(
        &mut self,
        ty: Arc<RoutineType>,
        routine: Expr,
        arguments: &[Argument],
        span: Span,
    ) -> Option<Box<Invocation>> {
        if arguments.len() != ty.parameters.len() {
            let message = format!(
                "this routine takes {}, but is given {}",
                count(ty.parameters.len(), "argument"),
                arguments.len()
            );
            let help = format!("it is {}", self.describe(&Type::Routine(ty)));
            return self.mistake(span, message, help);
        }
        let arguments = self.pass_all(&ty, arguments, None)?;
        Some(Invocation { routine, ty, arguments, span }.into())
    }

    pub(super) fn function_invocation(
        &mut self,
        routine: Typed,
        arguments: &[Argument],
        span: Span,
    ) -> Option<Typed> {
        let Type::Routine(ty) = routine.ty else { return None };
        if ty.result.is_none() {
            return self.mistake(
                routine.span,
                "this holds a SUB, which has no value",
                "call it as a statement",
            );
        }
        let mut call = self.invocation(ty.clone(), routine.expr, arguments, span)?;
        let values = std::mem::take(&mut call.arguments);
        self.result_of(&ty, values, span, |arguments| {
            Expr::Invoke(Invocation { arguments, ..*call }.into())
        })
    }

    /// A statement that calls a value. In `handlers(i)` the brackets hold a subscript.
    pub(super) fn invoke(
        &mut self,
        routine: Typed,
        arguments: &[Argument],
        span: Span,
    ) -> Option<()> {
        let call = if routine.ty.has_elements() && matches!(routine.ty.element(), Type::Routine(_))
        {
            let routine = self.element(routine, arguments, span)?;
            self.sub_invocation(routine, &[], span)?
        } else {
            self.sub_invocation(routine, arguments, span)?
        };
        self.emit(Stmt::Do(Expr::Invoke(call)));
        Some(())
    }

    pub(super) fn invoke_expression(
        &mut self,
        routine: &tree::Expr,
        arguments: &[Argument],
        span: Span,
    ) -> Option<()> {
        let routine = self.expression(routine)?;
        self.invoke(routine, arguments, span)
    }
}
