//! Variables, elements and fields.

use super::Generator;
use super::hold::Access;
use crate::basic::ir::{Binary, Expr, Field, Place, Type, Var};
use crate::basic::source::Span;
use crate::basic::vm::{Home, Op, Operand, op};

/// A scalar's place with its subscripts worked out: one instruction loads or stores it.
pub(super) enum Location {
    Slot(Operand),
    At { base: Operand, offset: u32 },
    Indexed { load: Op, store: Op, operands: Vec<Operand>, numbers: [i32; 2], span: Span },
}

impl<'a> Generator<'a> {
    pub(super) fn type_of<'p>(&self, place: &'p Place) -> &'p Type
    where
        'a: 'p,
    {
        self.program.type_of(place, &self.frame.routine.locals)
    }

    fn is_array(&self, place: &Place) -> bool {
        matches!(self.type_of(place), Type::Array { .. })
    }

    pub(super) fn field(&self, record: &Place, field: usize) -> &'a Field {
        match self.type_of(record) {
            Type::Record(record) => &self.program.records[*record].fields[field],
            _ => unreachable!("the checker takes fields only of records"),
        }
    }

    pub(super) fn home(&self, var: Var) -> Home {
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

    pub(super) fn locate(&mut self, place: &Place, access: Access) -> Location {
        match place {
            Place::Var(var) => match self.home(*var) {
                Home::Slot(slot) => Location::Slot(slot),
                Home::Heap(address) => {
                    Location::At { base: self.constant(address.into()), offset: 0 }
                }
            },
            Place::Current { cursor, .. } => {
                let (operands, span) = (vec![self.frame.locals[*cursor]], self.out.statement());
                let (load, store) = (op::LOAD_CURRENT, op::STORE_CURRENT);
                Location::Indexed { load, store, operands, numbers: [0, 0], span }
            }
            Place::Element { array, subscripts, span } if self.is_in_collection(place) => {
                self.locate_item(array, &subscripts[0], *span, access)
            }
            Place::Element { array, subscripts, span } if subscripts.len() <= 2 => {
                self.locate_element(array, subscripts, *span, access)
            }
            Place::Field { record, field }
                if self.options.optimise
                    && !access.holds
                    && let Place::Element { array, subscripts, span } = &**record
                    && let Type::List(_) = self.type_of(array) =>
            {
                let operands = vec![self.cell(array, access), self.operand(&subscripts[0])];
                let numbers = [self.field(record, *field).offset as i32, 0];
                let (load, store) = (op::LOAD_ITEM_FIELD, op::STORE_ITEM_FIELD);
                Location::Indexed { load, store, operands, numbers, span: *span }
            }
            Place::Field { record, field }
                if self.options.optimise
                    && let Place::Element { array, subscripts, span } = &**record
                    && let [subscript] = &subscripts[..]
                    && self.is_array(array) =>
            {
                let operands = vec![self.row(array, access), self.operand(subscript)];
                let numbers = [self.field(record, *field).offset as i32, self.size_of(record)];
                let (load, store) = (op::LOAD_FIELD, op::STORE_FIELD);
                Location::Indexed { load, store, operands, numbers, span: *span }
            }
            _ => self.locate_by_address(place, access),
        }
    }

    /// A location that stays the same when the variables in its subscripts change.
    pub(super) fn locate_firmly(&mut self, place: &Place, access: Access) -> Location {
        if let Some(slot) = self.slot_of(place) {
            return Location::Slot(slot);
        }
        if !matches!(place, Place::Current { .. }) && !self.is_in_collection(place) {
            return self.locate_by_address(place, access);
        }
        let mut location = self.locate(place, access);
        if let Location::Indexed { operands, .. } = &mut location
            && let [_, index] = &mut operands[..]
        {
            let original = std::mem::replace(index, self.temporary());
            self.copy(*index, original);
        }
        location
    }

    fn locate_by_address(&mut self, place: &Place, access: Access) -> Location {
        let (base, offset) = self.address(place, access);
        Location::At { base, offset }
    }

    fn locate_element(
        &mut self,
        array: &Place,
        subscripts: &[Expr],
        span: Span,
        access: Access,
    ) -> Location {
        if let [subscript] = subscripts
            && let Some(operands) = self.element_at_sum(array, subscript, access)
        {
            let (load, store) = (op::LOAD_AT_SUM, op::STORE_AT_SUM);
            return Location::Indexed { load, store, operands, numbers: [0, 0], span };
        }
        if let [subscript] = subscripts {
            let (subscript, shift) = self.split_shift(subscript);
            let operands = vec![self.row(array, access), self.operand(subscript)];
            let (load, store) = (op::LOAD_1, op::STORE_1);
            return Location::Indexed { load, store, operands, numbers: [shift, 0], span };
        }
        let (column, dj) = self.split_shift(&subscripts[1]);
        // The row's sum moves past the column, which therefore must not be able to fail.
        let (row, di) =
            if column.is_simple() { self.split_shift(&subscripts[0]) } else { (&subscripts[0], 0) };
        let mut operands = vec![self.array(array, access)];
        operands.extend(self.operands(&[row, column], false));
        Location::Indexed {
            load: op::LOAD_2,
            store: op::STORE_2,
            operands,
            numbers: [di, dj],
            span,
        }
    }

    /// The operands for `array(i + j)`, if the subscript is a sum whose last part is a variable.
    pub(super) fn element_at_sum(
        &mut self,
        array: &Place,
        subscript: &Expr,
        access: Access,
    ) -> Option<Vec<Operand>> {
        let Expr::Binary(Binary::AddInt, i, j) = subscript else { return None };
        // A product and a sum are one instruction already.
        let is_worth_it = matches!(**j, Expr::Load(Place::Var(_)))
            && !matches!(**i, Expr::Binary(Binary::MulInt, ..));
        (self.options.optimise && is_worth_it)
            .then(|| [vec![self.row(array, access)], self.operands(&[i, j], false)].concat())
    }

    /// Splits `i + 1` into `i` and 1.
    pub(super) fn split_shift<'e>(&self, subscript: &'e Expr) -> (&'e Expr, i32) {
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

    /// The array, the subscript and the span, if this simply reads an element of a row: an array of
    /// one dimension.
    pub(super) fn as_row_element<'e>(&self, expr: &'e Expr) -> Option<(&'e Place, &'e Expr, Span)> {
        let Expr::Load(place @ Place::Element { array, subscripts, span }) = expr else {
            return None;
        };
        let [subscript] = &subscripts[..] else { return None };
        let is_simple =
            self.is_array(array) && !self.needs_holds(&[place], || place.calls_routine());
        is_simple.then_some((array, subscript, *span))
    }

    /// Splits such an element into operands, for a fused instruction.
    pub(super) fn row_element(&mut self, array: &Place, subscript: &Expr) -> ([Operand; 2], i32) {
        let (subscript, shift) = self.split_shift(subscript);
        ([self.row(array, Access::READ), self.operand(subscript)], shift)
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
}
