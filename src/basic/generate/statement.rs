//! Statements.

use super::analysis::Fill;
use super::hold::Access;
use super::place::Location;
use super::{Generator, TEXT};
use crate::basic::ir::{Binary, Change, Expr, ForLoop, Label, Place, Scalar, Stmt, Type, Var};
use crate::basic::vm::{Home, Op, Operand, op};

impl Generator<'_> {
    pub(super) fn statement(&mut self, stmt: &Stmt) {
        match stmt {
            &Stmt::Begin { span, cost } => self.out.begin(span, cost, self.options.trace),
            Stmt::Assign(place, value) => self.assign(place, value),
            Stmt::Update(place, operator, value) => self.update(place, *operator, value),
            Stmt::Overwrite(place, parts) => {
                let parts = self.operands(&parts.each_ref(), place.calls_routine());
                self.change_text(place, op::OVERWRITE, &parts);
            }
            Stmt::Swap(a, b) => self.swap(a, b),
            Stmt::Do(call) => {
                let result = self.operand(call);
                if self.scalar_of(call) == Scalar::Text {
                    self.out.emit(op::USE_UP, &[result]);
                }
            }
            Stmt::Allocate(array, bounds) => self.allocate(*array, bounds),
            Stmt::Erase(place) => self.erase(place),
            Stmt::Change(change, place, values) => self.change(*change, place, values),
            Stmt::EachStart(cursor, over) => self.each_start(self.frame.locals[*cursor], over),
            Stmt::EachNext(cursor, body) => {
                _ = self.out.jump(op::EACH_NEXT, &[self.frame.locals[*cursor]], *body)
            }
            Stmt::EachEnd(cursor) => _ = self.out.emit(op::EACH_END, &[self.frame.locals[*cursor]]),
            Stmt::RemoveCurrent(cursor) => {
                _ = self.out.emit(op::REMOVE_CURRENT, &[self.frame.locals[*cursor]])
            }
            Stmt::Yield(past) if self.program.needs.tasks => {
                self.out.emit(op::YIELD, &[]);
                self.out.jump(op::JUMP_IN_TASK, &[], *past);
            }
            Stmt::Yield(_) => {}
            Stmt::Cancel(id) => {
                let id = self.operand(id);
                self.out.emit(op::CANCEL_SELF, &[id]);
                self.out.emit(op::CANCEL, &[id]);
            }
            Stmt::Label(label) if self.is_jumped_to[label.0 as usize] => self.out.label(*label),
            Stmt::Label(_) => {}
            Stmt::Checkpoint(label) => self.out.checkpoint(*label),
            Stmt::Goto(label) if let Some(end) = self.frame.loop_ends.get(label).copied() => {
                end.statements.iter().for_each(|stmt| self.statement(stmt));
                self.out.jump(op::JUMP, &[], end.exit);
            }
            Stmt::Goto(label) => _ = self.out.jump(op::JUMP, &[], *label),
            Stmt::GotoIf { condition, when, target } => self.jump_if(condition, *when, *target),
            Stmt::ForStart(each, exit) => self.for_start(each, *exit),
            Stmt::ForNext(each, body) => self.for_next(each, *body),
            Stmt::Gosub(label) => {
                let back = self.out.here() as i32 + 2;
                self.out.emit_with(op::GOSUB, &[], [back, 0]);
                self.out.call(op::JUMP, &[], *label, self.out.statement());
            }
            Stmt::EndGosub => {
                self.out.pay();
                self.out.jump_anywhere(op::END_GOSUB, &[]);
            }
            Stmt::Return(value) => self.return_with(value.as_ref()),
            Stmt::End => _ = self.out.emit(op::END, &[]),
        }
    }

    /// The value is worked out before the place.
    fn assign(&mut self, place: &Place, value: &Expr) {
        match (self.type_of(place), value) {
            (ty, Expr::Load(source)) if ty.word().is_none() => self.assign_whole(place, source),
            (&TEXT, _) => {
                let text = self.operands(&[value], place.calls_routine());
                self.change_text(place, op::ASSIGN_TEXT, &text);
            }
            _ => match self.slot_of(place) {
                Some(slot) => self.expression_into(slot, value),
                None => {
                    let value = self.operands(&[value], place.calls_routine())[0];
                    self.writing(&[place], |this, access| {
                        let location = this.locate(place, access);
                        this.store(&location, value);
                    });
                }
            },
        }
    }

    fn update(&mut self, place: &Place, operator: Binary, value: &Expr) {
        let is_text = operator == Binary::Join;
        if let Place::Var(var) = place
            && (!is_text || (self.may_change_in_a_call(*var) && value.calls_routine()))
        {
            let old = Expr::Load(place.clone());
            return self.assign(place, &Expr::Binary(operator, old.into(), value.clone().into()));
        }
        let value = self.operands(&[value], place.calls_routine());
        if is_text {
            return self.change_text(place, op::APPEND, &value);
        }
        self.writing(&[place], |this, access| {
            let location = this.locate(place, access);
            if this.options.optimise && this.add_in_place(&location, operator, value[0]) {
                return;
            }
            let slot = this.loaded(&location);
            this.out.emit(super::operator::binary_op(operator), &[slot, slot, value[0]]);
            this.store(&location, slot);
        });
    }

    /// Emits one instruction for the whole update, if there is one.
    fn add_in_place(&mut self, location: &Location, operator: Binary, amount: Operand) -> bool {
        match (location, operator) {
            (&Location::At { base, offset }, Binary::AddInt | Binary::AddReal) => {
                let op = if operator == Binary::AddInt { op::ADD_TO_INT } else { op::ADD_TO_REAL };
                self.out.emit_with(op, &[base, amount], [offset as i32, 0]);
            }
            (Location::Indexed { load, operands, numbers, span, .. }, Binary::AddInt)
                if *load == op::LOAD_ITEM =>
            {
                let operands = [operands[0], operands[1], amount];
                self.out.emit_with(op::ADD_TO_ITEM, &operands, *numbers).part = *span;
            }
            _ => return false,
        }
        true
    }

    /// Applies an operation whose first operand is a string variable.
    fn change_text(&mut self, place: &Place, op: Op, rest: &[Operand]) {
        self.writing(&[place], |this, access| {
            let location = this.locate(place, access);
            let variable = this.loaded(&location);
            let site = this.out.emit(op, &[&[variable], rest].concat());
            if !matches!(location, Location::Slot(_)) {
                // A timer's handler must not meet the old string, so the frame cannot end just yet.
                let tests_budget = std::mem::take(&mut site.tests_budget);
                this.store(&location, variable);
                if tests_budget {
                    this.out.test_budget();
                }
            }
        });
    }

    fn swap(&mut self, a: &Place, b: &Place) {
        self.writing(&[a, b], |this, access| {
            if this.type_of(a).word().is_none() {
                let addresses = [this.cell(a, access), this.cell(b, access)];
                return this.swap_whole(addresses, a);
            }
            let (a, b) = (this.locate_firmly(a, access), this.locate_firmly(b, access));
            let kept = this.temporary();
            this.load(kept, &a);
            let other = this.loaded(&b);
            this.store(&a, other);
            this.store(&b, kept);
        });
    }

    fn allocate(&mut self, array: Var, bounds: &[Expr]) {
        let first = self.in_a_row(bounds);
        let place = Place::Var(array);
        let slot = self.array(&place, Access::READ);
        let op = if matches!(array, Var::Global(_)) { op::DIM_GLOBAL } else { op::DIM_LOCAL };
        self.out.emit_with(op, &[slot, first], [bounds.len() as i32, self.layout_of(&place)]);
        if let Location::At { base, .. } = self.locate(&place, Access::READ) {
            self.out.emit_with(op::STORE, &[base, slot], [0, 0]);
            self.out.emit_with(op::STORE, &[base, slot.next()], [1, 0]);
        }
    }

    fn erase(&mut self, place: &Place) {
        self.reading(place, |this, access| {
            let (op, operand) = match this.type_of(place) {
                Type::Record(_) => (op::ERASE_RECORD, this.record(place, access)),
                _ => (op::ERASE_SEQUENCE, this.array(place, access)),
            };
            this.out.emit_with(op, &[operand], [this.layout_of(place), 0]);
        });
    }

    /// Whether a statement of the source, lowered to these, can be charged for any amount of work.
    pub(super) fn may_be_long(&self, parts: &[Stmt]) -> bool {
        let is_whole = |place: &Place| self.type_of(place).word().is_none();
        let mut is_charged = |expr: &Expr| match expr {
            Expr::Load(place) if place.is_made() => true,
            Expr::Service(_) | Expr::Start(_) => true,
            _ => self.scalar_of(expr) == Scalar::Text,
        };
        let is_long = |stmt: &Stmt| match stmt {
            Stmt::Assign(place, _) | Stmt::Swap(place, _) if is_whole(place) => true,
            Stmt::Change(Change::Append, list, _)
                if self.type_of(list).element().word().is_some() =>
            {
                stmt.any(&mut is_charged)
            }
            Stmt::Change(..) | Stmt::Allocate(..) | Stmt::Erase(_) | Stmt::Cancel(_) => true,
            _ => stmt.any(&mut is_charged),
        };
        !parts.iter().any(|stmt| matches!(stmt, Stmt::Yield(_))) && parts.iter().any(is_long)
    }

    fn for_start(&mut self, each: &ForLoop, exit: Label) {
        let counter = self.operand(&Expr::Load(Place::Var(each.counter)));
        let [limit, step] = [&each.limit, &each.step].map(|part| self.operand(part));
        let is_real = self.scalar_of(&each.step) == Scalar::Real;
        self.out.jump(
            if is_real { op::FOR_REAL } else { op::FOR_INT },
            &[counter, limit, step],
            exit,
        );
    }

    fn for_next(&mut self, each: &ForLoop, body: Label) {
        let location = self.locate(&Place::Var(each.counter), Access::READ);
        let counter = self.loaded(&location);
        let [limit, step] = [&each.limit, &each.step].map(|part| self.operand(part));
        if let Some(&Fill { array, cost }) = self.frame.fills.get(&body)
            && let (Location::Slot(_), Home::Slot(slot)) = (&location, self.home(array))
        {
            self.out.emit_with(op::FILL, &[slot, counter, limit, step], [cost as i32, 0]);
        }
        let (op, operands) = match each.step {
            Expr::Int(1) if self.options.optimise => (op::NEXT_UP, &[counter, limit][..]),
            Expr::Int(..=-1) if self.options.optimise => {
                (op::NEXT_DOWN, &[counter, limit, step][..])
            }
            _ if self.scalar_of(&each.step) == Scalar::Real => {
                (op::NEXT_REAL, &[counter, limit, step][..])
            }
            _ => (op::NEXT_INT, &[counter, limit, step][..]),
        };
        if matches!(location, Location::Slot(_)) {
            self.out.jump(op, operands, body);
            return;
        }
        let [again, done] = [(); 2].map(|()| self.out.new_label());
        self.out.jump(op, operands, again);
        self.out.jump(op::JUMP, &[], done);
        self.out.label(again);
        self.store(&location, counter);
        self.out.jump(op::JUMP, &[], body);
        self.out.label(done);
        self.store(&location, counter);
    }
}
