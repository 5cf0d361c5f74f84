//! A routine's way in and way out, and calls.

use super::analysis::ReadEarly;
use super::{Frame, Generator, TEXT, width};
use crate::basic::ir::{Expr, Place, Scalar, ServiceCall, Stmt, Type, Var};
use crate::basic::service::CallSite;
use crate::basic::source::Span;
use crate::basic::vm::{Home, Layouts, Operand, RoutineCode, op};

impl Generator<'_> {
    pub(super) fn routine(&mut self, index: usize) {
        let routine = &self.program.routines[index];
        self.frame = Frame::new(routine);
        let entry = self.out.pc();
        if let Some(&Stmt::Begin { span, .. }) = routine.body.first() {
            self.out.begin(span, 0, false);
        }
        self.out.checkpoint(self.entries[index]);
        self.frame.locals =
            routine.locals.iter().map(|local| self.slots(width(&local.ty))).collect();

        // The top level's frame starts as zeros, and is never left.
        let mark = if index > 0 { self.prologue() } else { None };
        for stmt in &routine.body {
            self.scoped(|this| this.statement(stmt));
        }
        self.epilogue(mark);
        self.out.pay();

        let homes = self.frame.locals.iter().map(|&slot| Home::Slot(slot));
        self.out.code.routines.push(RoutineCode {
            name: routine.name.clone(),
            entry,
            frame_size: self.frame.size,
            locals: routine.locals.iter().cloned().zip(homes).collect(),
        });
    }

    /// Gives the slot that marks the heap, if the routine has arrays or records.
    fn prologue(&mut self) -> Option<Operand> {
        let routine = self.frame.routine;
        let declared = &routine.locals[routine.parameter_count..];
        let uses_heap = declared.iter().any(|local| !matches!(local.ty, Type::Scalar(_)));
        let mark = uses_heap.then(|| self.temporary());
        if let Some(mark) = mark {
            self.out.emit(op::MARK, &[mark]);
        }
        if uses_heap || self.has_gosubs() || routine.locals.iter().any(|local| local.ty == TEXT) {
            self.frame.epilogue = Some((self.out.new_label(), self.temporary()));
        }

        let read_early = self.options.optimise.then(|| ReadEarly::of(routine));
        for (index, local) in (routine.parameter_count..).zip(declared) {
            let slot = self.frame.locals[index];
            match local.ty {
                Type::Scalar(Scalar::Int | Scalar::Real)
                    if read_early.as_ref().is_some_and(|early| !early.contains(index)) => {}
                Type::Scalar(_) => self.expression_into(slot, &Expr::Int(0)),
                Type::Array { .. } => {
                    self.expression_into(slot, &Expr::Int(0));
                    self.expression_into(slot.next(), &Expr::Int(0));
                }
                Type::Record(record) => {
                    let size = self.program.records[record].size as i32;
                    self.out.emit_with(op::NEW_RECORD, &[slot], [size, 0]);
                }
            }
        }
        mark
    }

    fn has_gosubs(&self) -> bool {
        self.frame.routine.body.iter().any(|stmt| matches!(stmt, Stmt::Gosub(_)))
    }

    fn epilogue(&mut self, mark: Option<Operand>) {
        let Some((label, result)) = self.frame.epilogue else { return };
        self.out.label(label);
        let routine = self.frame.routine;
        for (index, local) in routine.locals.iter().enumerate() {
            if local.ty == TEXT {
                self.out.emit(op::FREE, &[self.frame.locals[index]]);
            } else if index >= routine.parameter_count
                && self.out.code.layouts.of(&local.ty).has_text()
            {
                self.erase(&Place::Var(Var::Local(index)));
            }
        }
        if let Some(mark) = mark {
            self.out.emit(op::RELEASE, &[mark]);
        }
        if self.has_gosubs() {
            self.out.emit(op::DROP_GOSUBS, &[]);
        }
        self.out.go_back(op::RETURN, &[result]);
    }

    pub(super) fn return_with(&mut self, value: Option<&Expr>) {
        let epilogue = self.frame.epilogue;
        let result = match (value, epilogue) {
            (None, _) => Operand::Frame(0),
            (Some(value @ Expr::Load(place)), _) if *self.type_of(place) == TEXT => {
                let is_local = matches!(place, Place::Var(Var::Local(_)));
                let from = self.operand(value);
                let to = epilogue.map_or_else(|| self.temporary(), |(_, result)| result);
                self.out.emit(if is_local { op::GIVE } else { op::SNAPSHOT }, &[to, from]);
                to
            }
            (Some(value), Some((_, result))) => {
                self.expression_into(result, value);
                result
            }
            (Some(value), None) => self.operand(value),
        };
        match epilogue {
            Some((label, _)) => _ = self.out.jump(op::JUMP, &[], label),
            None => self.out.go_back(op::RETURN, &[result]),
        }
    }

    /// Gives the temporary that holds the result.
    pub(super) fn call(&mut self, routine: usize, arguments: &[Expr], span: Span) -> Operand {
        let link = self.temporary();
        self.scoped(|this| {
            for (argument, parameter) in
                arguments.iter().zip(&this.program.routines[routine].locals)
            {
                let slot = this.slots(width(&parameter.ty));
                this.scoped(|this| this.pass(argument, &parameter.ty, slot));
            }
        });
        self.out.call(op::CALL, &[link], self.entries[routine], span);
        if self.options.trace {
            self.out.emit(op::RETURNED, &[]);
        }
        link
    }

    fn pass(&mut self, argument: &Expr, ty: &Type, slot: Operand) {
        match (argument, ty) {
            (Expr::Load(place), Type::Array { .. }) => {
                let array = self.array(place);
                self.copy(slot, array);
                self.copy(slot.next(), array.next());
            }
            (Expr::Load(place), Type::Record(_)) => {
                let address = self.record(place);
                self.copy(slot, address);
            }
            (_, Type::Scalar(Scalar::Text)) => {
                let text = self.operand(argument);
                self.out.emit(op::OWN, &[slot, text]);
            }
            _ => self.expression_into(slot, argument),
        }
    }

    /// Gives the temporary that holds the result.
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
                }
            }
        });
        let scalar_of = |argument: &Option<Expr>| argument.as_ref().map(|e| self.scalar_of(e));
        let arguments = call.arguments.iter().map(scalar_of).collect();
        let site =
            CallSite { service: call.service, arguments, marked: call.marked, result: call.result };
        let number = self.out.code.services.len() as i32;
        self.out.code.services.push(site);
        self.out.emit_with(op::SERVICE, &[first], [number, self.out.unpaid()]);
        self.temporary()
    }

    pub(super) fn layout_of(&self, place: &Place) -> i32 {
        Layouts::number_of(self.type_of(place)) as i32
    }
}
