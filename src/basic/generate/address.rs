//! Where arrays, records and cells lie in the heap.

use super::Generator;
use super::hold::Access;
use super::place::Location;
use crate::basic::ir::{Expr, Place};
use crate::basic::vm::{Array, Home, Operand, op};

impl Generator<'_> {
    pub(super) fn size_of(&self, place: &Place) -> i32 {
        self.out.code.layouts.of(self.type_of(place)).size as i32
    }

    /// Where something on the heap starts: an operand that holds an address, and an offset.
    pub(super) fn address(&mut self, place: &Place, access: Access) -> (Operand, u32) {
        match place {
            Place::Var(var) => match self.home(*var) {
                Home::Slot(slot) => (slot, 0),
                Home::Heap(address) => (self.constant(0), address),
            },
            Place::Field { record, field } => {
                let (base, offset) = self.address(record, access);
                (base, offset + self.field(record, *field).offset)
            }
            &Place::Current { cursor, checked } => {
                let cursor = self.frame.locals[cursor];
                if checked {
                    self.out.emit(op::CHECK_CURSOR, &[cursor]);
                }
                (cursor.next(), 0)
            }
            Place::Made(made) => (self.make(made), 0),
            Place::Making(_) => (*self.frame.making.last().expect("a value is being made"), 0),
            Place::Choose(choice) => {
                let (to, (test, a, b)) = (self.temporary(), &**choice);
                self.choose(test, [a, b], |this, side| {
                    let address = this.record(side, access);
                    this.copy(to, address);
                });
                (to, 0)
            }
            Place::Element { array, subscripts, span } if self.is_in_collection(place) => {
                let to = self.temporary();
                self.scoped(|this| this.item_address(to, array, &subscripts[0], *span, access));
                (to, 0)
            }
            Place::Element { array, subscripts, span } => {
                let (to, size) = (self.temporary(), self.size_of(place));
                self.scoped(|this| {
                    let site = if let [subscript] = &subscripts[..] {
                        let operands = [to, this.row(array, access), this.operand(subscript)];
                        this.out.emit_with(op::ADDRESS_1, &operands, [size, 0])
                    } else {
                        let operands = [to, this.array(array, access), this.in_a_row(subscripts)];
                        this.out.emit_with(
                            op::ADDRESS_N,
                            &operands,
                            [subscripts.len() as i32, size],
                        )
                    };
                    site.part = *span;
                });
                (to, 0)
            }
        }
    }

    /// An operand that holds `base + offset`.
    fn sum(&mut self, base: Operand, offset: u64) -> Operand {
        match base {
            _ if offset == 0 => base,
            _ if self.constants.get(&0) == Some(&base) => self.constant(offset),
            _ => {
                let operands = [self.temporary(), base, self.constant(offset)];
                self.out.emit(op::ADD_INT, &operands);
                operands[0]
            }
        }
    }

    /// An operand that holds the address of a record or a cell.
    pub(super) fn record(&mut self, place: &Place, access: Access) -> Operand {
        let (base, offset) = self.address(place, access);
        self.sum(base, offset.into())
    }

    /// The first word of an array, which is all that one subscript needs.
    pub(super) fn row(&mut self, place: &Place, access: Access) -> Operand {
        let Place::Field { record, field } = place else { return self.array(place, access) };
        let (base, offset) = self.address(place, access);
        let lengths = &self.field(record, *field).lengths;
        let Array([shape, _]) = self.shapes[&lengths[..]];
        self.sum(base, shape + u64::from(offset))
    }

    /// The first of the two slots that describe an array, a list or a dictionary.
    pub(super) fn array(&mut self, place: &Place, access: Access) -> Operand {
        if self.type_of(place).is_addressed() {
            let pair = self.slots(2);
            let (cell, zero) = (self.record(place, access), self.constant(0));
            self.copy(pair, cell);
            self.copy(pair.next(), zero);
            return pair;
        }
        if let Some(slot) = self.slot_of(place) {
            return slot;
        }
        let pair = self.slots(2);
        let (base, offset) = self.address(place, access);
        if let Place::Field { record, field } = place {
            let lengths = &self.field(record, *field).lengths;
            let Array([shape, more]) = self.shapes[&lengths[..]];
            let first = self.sum(base, shape + u64::from(offset));
            self.copy(pair, first);
            self.expression_into(pair.next(), &Expr::Int(more as i64));
        } else {
            self.load(pair, &Location::At { base, offset });
            self.load(pair.next(), &Location::At { base, offset: offset + 1 });
        }
        pair
    }
}
