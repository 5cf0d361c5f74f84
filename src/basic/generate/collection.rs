//! Lists and dictionaries.

use super::Generator;
use super::hold::Access;
use super::place::Location;
use crate::basic::ir::{Change, Expr, Place, Scalar, Type};
use crate::basic::source::Span;
use crate::basic::vm::{LayoutId, Operand, op};

impl Generator<'_> {
    /// Like [`Self::record`], but also for a parameter that has to turn out to be a list.
    pub(super) fn cell(&mut self, place: &Place, access: Access) -> Operand {
        if self.type_of(place).is_addressed() {
            return self.record(place, access);
        }
        let operands = [self.temporary(), self.array(place, access)];
        self.out.emit(op::CELL, &operands);
        operands[0]
    }

    fn element_layout(&self, collection: &Place) -> i32 {
        LayoutId::of(self.type_of(collection).element()).0 as i32
    }

    /// The numbers that the operations on a dictionary's keys take.
    pub(super) fn key_numbers(&self, dictionary: &Place) -> [i32; 2] {
        [(self.type_of(dictionary).key() == Scalar::Text).into(), self.element_layout(dictionary)]
    }

    /// Where a collection keeps an item: a scalar, or the address of a record.
    pub(super) fn locate_item(
        &mut self,
        of: &Place,
        subscript: &Expr,
        span: Span,
        access: Access,
    ) -> Location {
        let (mut load, mut store) = (op::LOAD_ITEM, op::STORE_ITEM);
        let (operands, numbers) = match self.type_of(of) {
            Type::Dictionary { .. } if access.adds => {
                let (cell, index) = (self.cell(of, access), self.temporary());
                let key = self.operand(subscript);
                self.out.emit_with(op::ENTRY, &[index, cell, key], self.key_numbers(of));
                (vec![cell, index], [0, 0])
            }
            Type::Dictionary { element, .. } => {
                load = if access.holds && element.is_addressed() {
                    op::LEND_ENTRY
                } else {
                    op::LOOK_UP
                };
                (vec![self.cell(of, access), self.operand(subscript)], self.key_numbers(of))
            }
            ty => {
                let (subscript, shift) = self.split_shift(subscript);
                let first = if ty.is_addressed() {
                    self.cell(of, access)
                } else {
                    (load, store) = (op::LOAD_EITHER, op::STORE_EITHER);
                    self.array(of, access)
                };
                (vec![first, self.operand(subscript)], [shift, 0])
            }
        };
        Location::Indexed { load, store, operands, numbers, span }
    }

    /// Finds a record in a collection.
    pub(super) fn item_address(
        &mut self,
        to: Operand,
        of: &Place,
        subscript: &Expr,
        span: Span,
        access: Access,
    ) {
        let ty = self.type_of(of);
        if ty.is_addressed() {
            let location = self.locate_item(of, subscript, span, access);
            self.load(to, &location);
        } else {
            let operands = [to, self.array(of, access), self.operand(subscript)];
            self.out.emit_with(op::ADDRESS_EITHER, &operands, [self.size_of(of), 0]).part = span;
        }
        let is_lent = matches!(ty, Type::Dictionary { .. }) && !access.adds;
        if access.holds && !is_lent {
            self.out.emit(op::HOLD, &[to]);
        }
    }

    pub(super) fn change(&mut self, change: Change, place: &Place, values: &[Expr]) {
        let layout = [self.element_layout(place), 0];
        match (change, values.split_last()) {
            (Change::AppendAll, Some((Expr::Load(other), _))) => {
                self.accessing(&[place, other], Access::READ, |this, access| {
                    let from = this.array(other, access);
                    let cell = this.cell(place, Access::WRITE.holding(access.holds));
                    this.out.emit_with(op::APPEND_ALL, &[cell, from], layout);
                });
            }
            (_, Some((value @ Expr::Load(record), before)))
                if self.type_of(record).is_addressed() =>
            {
                let call_follows = value.calls_routine() || place.calls_routine();
                let mut operands = self.operands(&Vec::from_iter(before), call_follows);
                self.holding(|this| {
                    operands.push(this.private_copy(record));
                    this.apply_change(
                        change,
                        place,
                        &operands,
                        Access::WRITE.holding(place.calls_routine()),
                    );
                });
            }
            _ => {
                let operands = self.operands(&Vec::from_iter(values), place.calls_routine());
                let adds = matches!(change, Change::Append | Change::Insert | Change::Split);
                self.accessing(&[place], Access { adds, holds: false }, |this, access| {
                    this.apply_change(change, place, &operands, access);
                });
            }
        }
    }

    fn apply_change(&mut self, change: Change, place: &Place, values: &[Operand], access: Access) {
        let layout = self.element_layout(place);
        let (op, numbers) = match change {
            Change::Append => (op::APPEND_ITEM, [layout, 0]),
            Change::AppendAll => (op::APPEND_ALL, [layout, 0]),
            Change::Insert => (op::INSERT_ITEM, [layout, 0]),
            Change::Remove if self.type_of(place).is_sequence() => (op::REMOVE_ITEM, [0, 0]),
            Change::Remove => (op::REMOVE_KEY, self.key_numbers(place)),
            Change::Sort { offset, scalar: Scalar::Int } => {
                (op::SORT_INTS, [layout, offset as i32])
            }
            Change::Sort { offset, scalar: Scalar::Real } => {
                (op::SORT_REALS, [layout, offset as i32])
            }
            Change::Sort { offset, scalar: Scalar::Text } => {
                (op::SORT_TEXTS, [layout, offset as i32])
            }
            Change::Shuffle => (op::SHUFFLE, [layout, 0]),
            Change::Split => (op::SPLIT, [0, 0]),
        };
        let first = match change {
            Change::Sort { .. } | Change::Shuffle => self.array(place, access),
            _ => self.cell(place, access),
        };
        self.out.emit_with(op, &[&[first], values].concat(), numbers);
    }

    pub(super) fn each_start(&mut self, cursor: Operand, over: &Place) {
        self.out.emit(op::NEW_CURSOR, &[cursor]);
        let holds = self.needs_holds(&[over], || true);
        let start = |this: &mut Self| {
            let sequence = this.array(over, Access::READ.holding(holds));
            this.out.emit_with(op::EACH_START, &[cursor, sequence], [this.element_layout(over), 0]);
        };
        if holds { self.holding(start) } else { start(self) }
    }
}
