//! Spares a field the search for its record, when the last field was of the same one: as in
//! `ball(i).x = ball(i).x + ball(i).dx`.

use super::fusion::Pending;
use crate::basic::vm::{Kind, Operand, op};

/// The array or list and the subscript of the record that the VM found last, while neither can have
/// changed and nothing can have led here from elsewhere.
#[derive(Default)]
pub struct LastRecord(Option<[Operand; 2]>);

impl LastRecord {
    pub fn forget(&mut self) {
        self.0 = None;
    }

    /// Sees every instruction in turn, and gives it back or a quicker one.
    pub fn shorten(&mut self, next: Pending) -> Pending {
        let is_load = next.op == op::LOAD_FIELD || next.op == op::LOAD_ITEM_FIELD;
        let is_store = next.op == op::STORE_FIELD || next.op == op::STORE_ITEM_FIELD;
        let (op, value, record) = match *next.operands() {
            [to, whole, index] if is_load => (op::LOAD_SAME_RECORD, to, [whole, index]),
            [whole, index, from] if is_store => (op::STORE_SAME_RECORD, from, [whole, index]),
            ref operands => {
                let is_short = matches!(next.op.kind, Kind::Short | Kind::Forwarding);
                self.0.take_if(|last| !is_short || last.iter().any(|it| operands.contains(it)));
                return next;
            }
        };
        let is_same = self.0 == Some(record);
        self.0 = Some(record).filter(|it| !it.contains(&value));
        if is_same { Pending::new(op, &[value], next.numbers) } else { next }
    }
}
