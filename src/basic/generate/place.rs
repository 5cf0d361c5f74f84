//! Variables, elements and fields.

use super::Generator;
use crate::basic::ir::{Binary, Expr, Field, Place, Type, Var};
use crate::basic::source::Span;
use crate::basic::vm::{Array, Home, Op, Operand, op};

/// A scalar's place with its subscripts worked out: one instruction loads or stores it.
pub(super) enum Location {
    Slot(Operand),
    At { base: Operand, offset: u32 },
    Indexed { load: Op, store: Op, operands: Vec<Operand>, numbers: [i32; 2], span: Span },
}

impl<'a> Generator<'a> {
    pub(super) fn type_of(&self, place: &Place) -> &'a Type {
        match place {
            Place::Var(Var::Global(global)) => &self.program.globals[*global].ty,
            Place::Var(Var::Local(local)) => &self.frame.routine.locals[*local].ty,
            Place::Element { array, .. } => match self.type_of(array) {
                Type::Array { element, .. } => element,
                _ => unreachable!("the checker subscripts only arrays"),
            },
            Place::Field { record, field } => &self.field(record, *field).ty,
        }
    }

    fn field(&self, record: &Place, field: usize) -> &'a Field {
        match self.type_of(record) {
            Type::Record(record) => &self.program.records[*record].fields[field],
            _ => unreachable!("the checker takes fields only of records"),
        }
    }

    fn home(&self, var: Var) -> Home {
        match var {
            Var::Global(global) => self.out.code.globals[global].1,
            Var::Local(local) => Home::Slot(self.frame.locals[local]),
        }
    }

    pub(super) fn slot_of(&self, place: &Place) -> Option<Operand> {
        match place {
            Place::Var(var) if let Home::Slot(slot) = self.home(*var) => Some(slot),
            _ => None,
        }
    }

    pub(super) fn may_change_in_a_call(&self, var: Var) -> bool {
        matches!(var, Var::Global(global) if self.changed_by_routines[global])
    }

    pub(super) fn locate(&mut self, place: &Place) -> Location {
        match place {
            Place::Var(var) => match self.home(*var) {
                Home::Slot(slot) => Location::Slot(slot),
                Home::Heap(address) => {
                    Location::At { base: self.constant(address.into()), offset: 0 }
                }
            },
            Place::Element { array, subscripts, span } if subscripts.len() <= 2 => {
                self.locate_element(array, subscripts, *span)
            }
            Place::Field { record, field }
                if self.options.optimise
                    && let Place::Element { array, subscripts, span } = &**record
                    && let [subscript] = &subscripts[..] =>
            {
                let operands = vec![self.list(array), self.operand(subscript)];
                let numbers = [self.size_of(record), self.field(record, *field).offset as i32];
                let (load, store) = (op::LOAD_FIELD, op::STORE_FIELD);
                Location::Indexed { load, store, operands, numbers, span: *span }
            }
            _ => self.locate_firmly(place),
        }
    }

    /// A location that stays the same when the variables in its subscripts change.
    pub(super) fn locate_firmly(&mut self, place: &Place) -> Location {
        if let Some(slot) = self.slot_of(place) {
            return Location::Slot(slot);
        }
        let (base, offset) = self.address(place);
        Location::At { base, offset }
    }

    fn locate_element(&mut self, array: &Place, subscripts: &[Expr], span: Span) -> Location {
        if let [subscript] = subscripts {
            let (subscript, shift) = self.split_shift(subscript);
            let operands = vec![self.list(array), self.operand(subscript)];
            let (load, store) = (op::LOAD_1, op::STORE_1);
            return Location::Indexed { load, store, operands, numbers: [shift, 0], span };
        }
        let (column, dj) = self.split_shift(&subscripts[1]);
        // The row's sum moves past the column, which therefore must not be able to fail.
        let (row, di) =
            if column.is_simple() { self.split_shift(&subscripts[0]) } else { (&subscripts[0], 0) };
        let mut operands = vec![self.array(array)];
        operands.extend(self.operands(&[row, column], false));
        Location::Indexed {
            load: op::LOAD_2,
            store: op::STORE_2,
            operands,
            numbers: [di, dj],
            span,
        }
    }

    /// Splits `i + 1` into `i` and 1.
    fn split_shift<'e>(&self, subscript: &'e Expr) -> (&'e Expr, i32) {
        match subscript {
            Expr::Binary(operator @ (Binary::AddInt | Binary::SubInt), rest, constant)
                if self.options.optimise
                    && let Expr::Int(shift @ -1_000_000..=1_000_000) = **constant =>
            {
                (rest, if *operator == Binary::AddInt { shift } else { -shift } as i32)
            }
            _ => (subscript, 0),
        }
    }

    /// Splits an element of a one-dimensional array into operands, for a fused instruction.
    pub(super) fn list_element(
        &mut self,
        array: &Place,
        subscript: &Expr,
        shifted: bool,
    ) -> ([Operand; 2], i32) {
        let (subscript, shift) = if shifted { self.split_shift(subscript) } else { (subscript, 0) };
        ([self.list(array), self.operand(subscript)], shift)
    }

    /// Likewise for two dimensions, if that takes no instructions.
    pub(super) fn plain_cell(&self, expr: &Expr) -> Option<([Operand; 3], [i32; 2], Span)> {
        let Expr::Load(Place::Element { array, subscripts, span }) = expr else { return None };
        let [row, column] = &subscripts[..] else { return None };
        let [i, j] = [row, column].map(|subscript| match self.split_shift(subscript) {
            (Expr::Load(place), shift) => Some((self.slot_of(place)?, shift)),
            _ => None,
        });
        let ((i, di), (j, dj)) = (i?, j?);
        Some(([self.slot_of(array)?, i, j], [di, dj], *span))
    }

    pub(super) fn load(&mut self, to: Operand, location: &Location) {
        match location {
            Location::Slot(slot) => self.copy(to, *slot),
            &Location::At { base, offset } => {
                _ = self.out.emit_with(op::LOAD, &[to, base], [offset as i32, 0])
            }
            Location::Indexed { load, operands, numbers, span, .. } => {
                self.out.emit_with(*load, &[&[to], &operands[..]].concat(), *numbers).part = *span;
            }
        }
    }

    /// The variable's own slot, or else a temporary with its value.
    pub(super) fn loaded(&mut self, location: &Location) -> Operand {
        if let Location::Slot(slot) = location {
            return *slot;
        }
        let temporary = self.temporary();
        self.load(temporary, location);
        temporary
    }

    pub(super) fn store(&mut self, location: &Location, from: Operand) {
        match location {
            Location::Slot(slot) => self.copy(*slot, from),
            &Location::At { base, offset } => {
                _ = self.out.emit_with(op::STORE, &[base, from], [offset as i32, 0])
            }
            Location::Indexed { store, operands, numbers, span, .. } => {
                self.out.emit_with(*store, &[&operands[..], &[from]].concat(), *numbers).part =
                    *span;
            }
        }
    }

    fn size_of(&self, place: &Place) -> i32 {
        self.out.code.layouts.of(self.type_of(place)).size as i32
    }

    /// Where something on the heap starts: an operand that holds an address, and an offset.
    fn address(&mut self, place: &Place) -> (Operand, u32) {
        match place {
            Place::Var(var) => match self.home(*var) {
                Home::Slot(slot) => (slot, 0),
                Home::Heap(address) => (self.constant(0), address),
            },
            Place::Field { record, field } => {
                let (base, offset) = self.address(record);
                (base, offset + self.field(record, *field).offset)
            }
            Place::Element { array, subscripts, span } => {
                let (to, size) = (self.temporary(), self.size_of(place));
                self.scoped(|this| {
                    let site = if let [subscript] = &subscripts[..] {
                        let operands = [to, this.list(array), this.operand(subscript)];
                        this.out.emit_with(op::ADDRESS_1, &operands, [size, 0])
                    } else {
                        let operands = [to, this.array(array), this.in_a_row(subscripts)];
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

    /// An operand that holds a record's address.
    pub(super) fn record(&mut self, place: &Place) -> Operand {
        let (base, offset) = self.address(place);
        self.sum(base, offset.into())
    }

    /// The first word of an array, which is all that one subscript needs.
    fn list(&mut self, place: &Place) -> Operand {
        let Place::Field { record, field } = place else { return self.array(place) };
        let (base, offset) = self.address(place);
        let lengths = &self.field(record, *field).lengths;
        let Array([shape, _]) = self.shapes[&lengths[..]];
        self.sum(base, shape + u64::from(offset))
    }

    /// The first of the two slots that describe an array.
    pub(super) fn array(&mut self, place: &Place) -> Operand {
        if let Some(slot) = self.slot_of(place) {
            return slot;
        }
        let pair = self.slots(2);
        let (base, offset) = self.address(place);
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
