//! Statements.

use super::place::Location;
use super::{Generator, TEXT};
use crate::basic::ir::{Binary, Expr, ForLoop, Label, Place, Scalar, Stmt, Type, Var};
use crate::basic::vm::{Op, Operand, op};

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
            Stmt::Label(label) => self.out.label(*label),
            Stmt::Checkpoint(label) => self.out.checkpoint(*label),
            Stmt::Goto(label) => _ = self.out.jump(op::JUMP, &[], *label),
            Stmt::GotoIf { condition, when, target } => self.jump_if(condition, *when, *target),
            Stmt::ForStart(each, exit) => self.for_start(each, *exit),
            Stmt::ForNext(each, body) => self.for_next(each, *body),
            Stmt::Gosub(label) => {
                self.out.emit_with(op::GOSUB, &[], [self.out.pc() as i32 + 2, 0]);
                self.out.call(op::JUMP, &[], *label, self.out.statement());
            }
            Stmt::EndGosub => {
                self.out.pay();
                self.out.go_back(op::END_GOSUB, &[]);
            }
            Stmt::Return(value) => self.return_with(value.as_ref()),
            Stmt::End => _ = self.out.emit(op::END, &[]),
        }
    }

    /// The value is worked out before the place.
    fn assign(&mut self, place: &Place, value: &Expr) {
        match (self.type_of(place), value) {
            (Type::Record(_), Expr::Load(source)) => {
                let from = self.record(source);
                let to = self.record(place);
                self.out.emit_with(op::COPY_RECORD, &[to, from], [self.layout_of(place), 0]);
            }
            (&TEXT, _) => {
                let text = self.operands(&[value], place.calls_routine());
                self.change_text(place, op::ASSIGN_TEXT, &text);
            }
            _ => match self.slot_of(place) {
                Some(slot) => self.expression_into(slot, value),
                None => {
                    let value = self.operands(&[value], place.calls_routine())[0];
                    let location = self.locate(place);
                    self.store(&location, value);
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
        let location = self.locate(place);
        let slot = self.loaded(&location);
        self.out.emit(super::expression::binary_op(operator), &[slot, slot, value[0]]);
        self.store(&location, slot);
    }

    /// Applies an operation whose first operand is a string variable.
    fn change_text(&mut self, place: &Place, op: Op, rest: &[Operand]) {
        let location = self.locate(place);
        let variable = self.loaded(&location);
        let site = self.out.emit(op, &[&[variable], rest].concat());
        if !matches!(location, Location::Slot(_)) {
            // A timer's handler must not meet the old string, so the frame cannot end just yet.
            site.tests_budget = false;
            self.store(&location, variable);
            self.out.test_budget();
        }
    }

    fn swap(&mut self, a: &Place, b: &Place) {
        if let &Type::Record(record) = self.type_of(a) {
            let addresses = [self.record(a), self.record(b)];
            let size = self.program.records[record].size as i32;
            self.out.emit_with(op::SWAP_RECORDS, &addresses, [size, 0]);
            return;
        }
        let (a, b) = (self.locate_firmly(a), self.locate_firmly(b));
        let kept = self.temporary();
        self.load(kept, &a);
        let other = self.loaded(&b);
        self.store(&a, other);
        self.store(&b, kept);
    }

    fn allocate(&mut self, array: Var, bounds: &[Expr]) {
        let first = self.in_a_row(bounds);
        let place = Place::Var(array);
        let slot = self.array(&place);
        let op = if matches!(array, Var::Global(_)) { op::DIM_GLOBAL } else { op::DIM_LOCAL };
        self.out.emit_with(op, &[slot, first], [bounds.len() as i32, self.layout_of(&place)]);
        if let Location::At { base, .. } = self.locate(&place) {
            self.out.emit_with(op::STORE, &[base, slot], [0, 0]);
            self.out.emit_with(op::STORE, &[base, slot.next()], [1, 0]);
        }
    }

    pub(super) fn erase(&mut self, place: &Place) {
        let (op, operand) = match self.type_of(place) {
            Type::Record(_) => (op::ERASE_RECORD, self.record(place)),
            _ => (op::ERASE_ARRAY, self.array(place)),
        };
        self.out.emit_with(op, &[operand], [self.layout_of(place), 0]);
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
        let location = self.locate(&Place::Var(each.counter));
        let counter = self.loaded(&location);
        let [limit, step] = [&each.limit, &each.step].map(|part| self.operand(part));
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
