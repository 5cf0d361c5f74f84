//! A routine's way in and way out.

use super::analysis::{Fill, LoopEnd, ReadEarly};
use super::{Frame, Generator, TEXT, width};
use crate::basic::ir::{Expr, Place, Scalar, Stmt, Type, Var};
use crate::basic::vm::{Home, LayoutId, Operand, RoutineCode, StringOwner, op};

impl Generator<'_> {
    pub(super) fn routine(&mut self, index: usize) {
        let routine = &self.program.routines[index];
        self.frame = Frame::new(routine);
        if self.options.optimise && !self.options.trace {
            self.frame.fills = Fill::all_in(routine, self.program).collect();
            self.frame.loop_ends = LoopEnd::all_in(routine).collect();
        }
        self.out.routine = index as u32;
        let entry = self.out.here();
        if let Some(&Stmt::Begin { span, .. }) = routine.body.first() {
            self.out.begin(span, 0, false);
        }
        self.out.checkpoint(self.entries[index]);
        self.frame.locals =
            routine.locals.iter().map(|local| self.slots(width(&local.ty))).collect();

        // The top level's frame starts as zeros, and is never left.
        let mark = if index > 0 { self.prologue() } else { None };
        let ready = self.out.here();
        let parameters = &routine.locals[..routine.parameter_count];
        for parts in routine.body.chunk_by(|_, next| !matches!(next, Stmt::Begin { .. })) {
            if self.program.needs.whole_statements && self.may_be_long(parts) {
                self.out.test_budget();
            }
            for stmt in parts {
                self.scoped(|this| this.statement(stmt));
                self.out.strings_used_from(Operand::Frame(0));
            }
        }
        self.epilogue(mark);
        self.out.pay();

        let string_owners = self.string_owners(entry);
        let homes = self.frame.locals.iter().map(|&slot| Home::Slot(slot));
        self.out.code.routines.push(RoutineCode {
            name: routine.name.clone(),
            entry,
            ready,
            parameter_slots: 1 + parameters.iter().map(|it| width(&it.ty)).sum::<usize>(),
            frame_size: self.frame.size,
            locals: routine.locals.iter().cloned().zip(homes).collect(),
            string_owners,
        });
    }

    /// The temporaries that own strings, and the variables. Only a parameter does at the entry.
    fn string_owners(&mut self, entry: usize) -> Vec<StringOwner> {
        let (mut owners, routine) = (self.out.take_string_owners(), self.frame.routine);
        for (index, (local, home)) in routine.locals.iter().zip(&self.frame.locals).enumerate() {
            if let (&TEXT, &Operand::Frame(slot), true) =
                (&local.ty, home, self.program.needs.tasks)
            {
                let first = entry + usize::from(index >= routine.parameter_count);
                owners.push(StringOwner { slot, instructions: first..self.out.here() });
            }
        }
        owners
    }

    /// Gives the slot that marks the holds, if the routine has more than scalars.
    fn prologue(&mut self) -> Option<Operand> {
        let routine = self.frame.routine;
        let declared = &routine.locals[routine.parameter_count..];
        let uses_heap = declared.iter().any(|local| local.ty.word().is_none());
        let mark = uses_heap.then(|| self.temporary());
        if let Some(mark) = mark {
            self.out.emit(op::MARK, &[mark]);
        }
        if uses_heap || self.has_gosubs() || routine.locals.iter().any(|local| local.ty == TEXT) {
            self.frame.epilogue = Some((self.out.new_label(), self.temporary()));
        }

        let read_early = self.options.optimise.then(|| ReadEarly::of(routine));
        for (index, local) in (routine.parameter_count..).zip(declared) {
            self.out.unwind_if_long();
            let slot = self.frame.locals[index];
            match local.ty {
                Type::Scalar(Scalar::Int | Scalar::Real)
                    if read_early.as_ref().is_some_and(|early| !early.contains(index)) => {}
                Type::Scalar(_) | Type::Routine(_) => self.expression_into(slot, &Expr::Int(0)),
                Type::Array { .. } | Type::ArrayOrList(_) | Type::Cursor(_) => {
                    self.expression_into(slot, &Expr::Int(0));
                    self.expression_into(slot.next(), &Expr::Int(0));
                }
                Type::Record(_) | Type::List(_) | Type::Dictionary { .. } => {
                    self.out.emit_with(op::MAKE, &[slot], [LayoutId::of(&local.ty).0 as i32, 0]);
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
                self.out.unwind_if_long();
                self.out.emit(op::FREE, &[self.frame.locals[index]]);
            }
        }
        if let Some(mark) = mark {
            self.out.emit(op::RELEASE, &[mark]);
        }
        if self.has_gosubs() {
            self.out.emit(op::DROP_GOSUBS, &[]);
        }
        self.out.jump_anywhere(op::RETURN, &[result]);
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
            None => _ = self.out.jump_anywhere(op::RETURN, &[result]),
        }
    }
}
