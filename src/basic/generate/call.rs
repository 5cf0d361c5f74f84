//! Calls of routines and services, and the starting of tasks. Each gives the temporary that holds
//! its result.

use super::hold::Access;
use super::{Generator, width};
use crate::basic::ir::{Expr, Invocation, Place, Scalar, ServiceCall, Type};
use crate::basic::service::CallSite;
use crate::basic::source::Span;
use crate::basic::vm::{Op, Operand, op};

/// A value to pass.
struct Argument<'e> {
    value: &'e Expr,
    parameter: &'e Type,
    /// Whether the routine might write through it, so that a missing key must be added.
    is_written: bool,
}

impl Generator<'_> {
    pub(super) fn call(&mut self, routine: usize, values: &[Expr], span: Span) -> Operand {
        let (program, callee) = (self.program, &self.program.routines[routine]);
        let arguments =
            values.iter().zip(&callee.locals).enumerate().map(|(index, (value, local))| {
                let is_written = program.written_parameters.contains(&(routine, index));
                Argument { value, parameter: &local.ty, is_written }
            });
        let arguments: Vec<_> = arguments.collect();
        self.lending(&arguments, callee.result, |this| {
            let link = this.pass_all(&arguments, None);
            this.out.call(op::CALL, &[link], this.entries[routine], span);
            this.after_call(link, callee.result)
        })
    }

    pub(super) fn invoke(&mut self, call: &Invocation) -> Operand {
        let (arguments, result) =
            (arguments_of(call), call.ty.result.as_ref().and_then(Type::word));
        self.lending(&arguments, result, |this| {
            let to = this.temporary();
            this.scoped(|this| {
                let routine = this.routine_value(call);
                let link = this.pass_all(&arguments, None);
                this.out.jump_anywhere(op::CALL_VALUE, &[link, routine]).part = call.span;
                this.after_call(link, result);
                this.copy(to, link);
            });
            to
        })
    }

    /// The task holds whatever it is given a reference to, for as long as it runs.
    pub(super) fn start(&mut self, call: &Invocation) -> Operand {
        let to = self.temporary();
        self.scoped(|this| {
            let (routine, mark) = (this.routine_value(call), this.temporary());
            this.out.emit(op::MARK, &[mark]);
            let link = this.pass_all(&arguments_of(call), Some(op::HOLD));
            let words = call.ty.parameters.iter().map(width).sum::<usize>();
            let numbers = [words as i32, this.out.here() as i32];
            this.out.emit_with(op::START, &[link, routine, mark], numbers).part = call.span;
            this.out.strings_used_from(link);
            this.copy(to, link);
        });
        to
    }

    fn routine_value(&mut self, call: &Invocation) -> Operand {
        self.operands(&[&call.routine], call.arguments.iter().any(Expr::calls_routine))[0]
    }

    /// Makes a call, during which the elements and the made values that it is given are held.
    fn lending(
        &mut self,
        arguments: &[Argument],
        result: Option<Scalar>,
        call: impl FnOnce(&mut Self) -> Operand,
    ) -> Operand {
        let references = arguments.iter().filter_map(|it| match it.value {
            Expr::Load(place) if it.parameter.word().is_none() => Some(place),
            _ => None,
        });
        let to = if self.needs_holds(&Vec::from_iter(references), || true) {
            let to = self.temporary();
            self.scoped(|this| {
                this.holding(|this| {
                    let result = call(this);
                    this.copy(to, result);
                });
            });
            to
        } else {
            call(self)
        };
        if result == Some(Scalar::Text) {
            self.out.string_made(to);
        }
        to
    }

    /// Gives the slot for the link, which the arguments follow. `on_reference` is applied to each.
    fn pass_all(&mut self, arguments: &[Argument], on_reference: Option<Op>) -> Operand {
        let link = self.temporary();
        self.scoped(|this| {
            for argument in arguments {
                let slot = this.slots(width(argument.parameter));
                this.scoped(|this| this.pass(argument, slot));
                if let (Some(op), None) = (on_reference, argument.parameter.word()) {
                    this.out.emit(op, &[slot]);
                }
            }
        });
        link
    }

    fn pass(&mut self, argument: &Argument, slot: Operand) {
        match (argument.value, argument.parameter.word()) {
            (Expr::Load(place), None) => self.pass_reference(place, argument, slot),
            (value, Some(Scalar::Text)) => {
                let text = self.operand(value);
                self.out.emit(op::OWN, &[slot, text]);
                self.out.string_made(slot);
            }
            (value, _) => self.expression_into(slot, value),
        }
    }

    fn pass_reference(&mut self, place: &Place, argument: &Argument, slot: Operand) {
        let access = Access { adds: argument.is_written, holds: true };
        if argument.parameter.is_addressed() {
            let address = self.cell(place, access);
            return self.copy(slot, address);
        }
        let array = self.array(place, access);
        self.copy(slot, array);
        self.copy(slot.next(), array.next());
    }

    fn after_call(&mut self, link: Operand, result: Option<Scalar>) -> Operand {
        self.out.strings_used_from(link);
        if result == Some(Scalar::Text) {
            self.out.string_made(link);
        }
        if self.options.trace {
            self.out.emit(op::RETURNED, &[]);
        }
        link
    }

    pub(super) fn service(&mut self, call: &ServiceCall) -> Operand {
        let first = self.next_slot();
        self.scoped(|this| {
            for (index, argument) in call.arguments.iter().enumerate() {
                let slot = this.temporary();
                let Some(argument) = argument else { continue };
                this.expression_into(slot, argument);
                if this.is_borrowed_text(argument)
                    && call.arguments[index + 1..].iter().flatten().any(Expr::calls_routine)
                {
                    this.out.emit(op::SNAPSHOT, &[slot, slot]);
                    this.out.string_made(slot);
                }
            }
        });
        let scalar_of = |argument: &Option<Expr>| argument.as_ref().map(|e| self.scalar_of(e));
        let arguments = call.arguments.iter().map(scalar_of).collect();
        let site = CallSite::new(call, arguments);
        let number = self.out.code.services.len() as i32;
        self.out.code.services.push(site);
        self.out.emit_with(op::SERVICE, &[first], [number, self.out.unpaid()]);
        self.out.strings_used_from(first);
        if call.result == Some(Scalar::Text) {
            self.out.string_made(first);
        }
        self.temporary()
    }
}

/// Nothing is known of what a routine value writes to.
fn arguments_of(call: &Invocation) -> Vec<Argument<'_>> {
    let parameters = call.ty.parameters.iter().chain(&call.ty.result);
    let argument = |(value, parameter)| Argument { value, parameter, is_written: true };
    call.arguments.iter().zip(parameters).map(argument).collect()
}
