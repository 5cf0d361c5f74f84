//! Keeps alive what a statement is using, and the values that expressions make.
//!
//! A call can remove any element. So where one comes between finding an element and using it, the
//! element is held until the use is over.

use super::Generator;
use crate::basic::ir::{Made, Place, Type};
use crate::basic::vm::{LayoutId, Operand, op};

/// How to pass through lists and dictionaries on the way to a place.
#[derive(Clone, Copy)]
pub struct Access {
    /// Whether a missing key is added, or else is read as blank.
    pub adds: bool,
    /// Whether each record is held. A `RELEASE` must follow.
    pub holds: bool,
}

impl Access {
    pub const READ: Self = Self { adds: false, holds: false };
    pub const WRITE: Self = Self { adds: true, holds: false };

    pub fn holding(self, holds: bool) -> Self {
        Self { holds, ..self }
    }
}

impl Generator<'_> {
    /// Whether it is an element of what is, or may be, a list or a dictionary.
    pub(super) fn is_in_collection(&self, place: &Place) -> bool {
        matches!(place, Place::Element { array, subscripts, .. }
            if subscripts.len() == 1 && !matches!(self.type_of(array), Type::Array { .. }))
    }

    pub(super) fn needs_holds(&self, places: &[&Place], calls: impl FnOnce() -> bool) -> bool {
        let is_removable =
            |it: &Place| self.is_in_collection(it) && self.type_of(it).is_addressed();
        places.iter().any(|place| place.is_made())
            || places.iter().any(|place| place.is_within(&is_removable)) && calls()
    }

    /// Afterwards, lets go of all that the code holds or makes.
    pub(super) fn holding(&mut self, generate: impl FnOnce(&mut Self)) {
        let mark = self.temporary();
        self.out.emit(op::MARK, &[mark]);
        self.scoped(generate);
        self.out.emit(op::RELEASE, &[mark]);
    }

    pub(super) fn accessing(
        &mut self,
        places: &[&Place],
        access: Access,
        generate: impl FnOnce(&mut Self, Access),
    ) {
        if self.needs_holds(places, || places.iter().any(|place| place.calls_routine())) {
            self.holding(|this| generate(this, access.holding(true)));
        } else {
            generate(self, access);
        }
    }

    pub(super) fn reading(&mut self, place: &Place, generate: impl FnOnce(&mut Self, Access)) {
        self.accessing(&[place], Access::READ, generate);
    }

    pub(super) fn writing(&mut self, places: &[&Place], generate: impl FnOnce(&mut Self, Access)) {
        self.accessing(places, Access::WRITE, generate);
    }

    /// Gives its address. It is held.
    pub(super) fn make(&mut self, made: &Made) -> Operand {
        let address = self.temporary();
        self.out.emit_with(op::MAKE, &[address], [LayoutId::of(&made.ty).0 as i32, 0]);
        self.frame.making.push(address);
        for stmt in &made.body {
            self.scoped(|this| this.statement(stmt));
        }
        self.frame.making.pop();
        address
    }

    /// The address of a held copy, which nothing else knows of.
    pub(super) fn private_copy(&mut self, of: &Place) -> Operand {
        if let Place::Made(made) = of {
            return self.make(made);
        }
        let from = self.record(of, Access::READ.holding(of.calls_routine()));
        let (copy, layout) = (self.temporary(), [self.layout_of(of), 0]);
        self.out.emit_with(op::MAKE, &[copy], layout);
        self.out.emit_with(op::COPY_RECORD, &[copy, from], layout);
        copy
    }

    /// Assigns a record, a list or a dictionary.
    pub(super) fn assign_whole(&mut self, place: &Place, source: &Place) {
        // With collections, either side might lie within the other.
        let may_overlap = self.out.code.layouts.of(self.type_of(source)).has_collections
            && !matches!(place.root(), Place::Making(_));
        if may_overlap || matches!(source, Place::Made(_)) {
            return self.holding(|this| {
                let copy = this.private_copy(source);
                let to = this.cell(place, Access::WRITE.holding(place.calls_routine()));
                this.swap_whole([to, copy], source);
            });
        }
        self.writing(&[place, source], |this, access| {
            let from = this.record(source, Access::READ.holding(access.holds));
            let to = this.record(place, access);
            this.out.emit_with(op::COPY_RECORD, &[to, from], [this.layout_of(place), 0]);
        });
    }

    pub(super) fn swap_whole(&mut self, addresses: [Operand; 2], like: &Place) {
        let size = if let Type::Record(_) = self.type_of(like) { self.size_of(like) } else { 1 };
        self.out.emit_with(op::SWAP_RECORDS, &addresses, [size, 0]);
    }

    pub(super) fn layout_of(&self, place: &Place) -> i32 {
        LayoutId::of(self.type_of(place)).0 as i32
    }
}
