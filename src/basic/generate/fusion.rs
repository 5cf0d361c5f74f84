//! Pairs of instructions that one can stand for. Going from one to the next is most of what either costs.

use crate::basic::vm::{Op, Operand, op};

/// An instruction, while it may still be joined to the next.
#[derive(Clone, Copy)]
pub struct Pending {
    pub op: Op,
    operands: [Operand; 4],
    count: usize,
    pub numbers: [i32; 2],
}

impl Pending {
    pub fn new(op: Op, given: &[Operand], numbers: [i32; 2]) -> Self {
        let mut operands = [Operand::Frame(0); 4];
        operands[..given.len()].copy_from_slice(given);
        Self { op, operands, count: given.len(), numbers }
    }

    pub fn operands(&self) -> &[Operand] {
        &self.operands[..self.count]
    }

    /// Only one of the two may be able to fail, unless they are of the same statement. A call may
    /// be tried twice, so what goes before it must not change its own operands.
    pub fn fused_with(&self, next: &Self, in_one_statement: bool) -> Option<Self> {
        let are = |first: Op, second: Op| self.op == first && next.op == second;
        let fused = |op, operands: &[Operand]| Some(Self::new(op, operands, self.numbers));
        match (self.operands(), next.operands()) {
            (&[a, b], &[c, d]) if are(op::MOVE, op::MOVE) => fused(op::MOVE_TWO, &[a, b, c, d]),
            (&[to, from], &[link]) if are(op::MOVE, op::CALL) => {
                fused(op::MOVE_CALL, &[to, from, link])
            }
            (&[to, first], &[counter, limit, step])
                if to == counter && are(op::MOVE, op::FOR_INT) =>
            {
                fused(op::MOVE_FOR, &[counter, first, limit, step])
            }
            (&[to, a, b], &[link])
                if in_one_statement && to != a && to != b && are(op::ADD_INT, op::CALL) =>
            {
                fused(op::ADD_CALL, &[to, a, b, link])
            }
            (&[to @ Operand::Frame(_), a, b], &[result])
                if to == result && are(op::ADD_INT, op::RETURN) =>
            {
                fused(op::ADD_RETURN, &[a, b])
            }
            (&[array, i, from], &[counter, limit])
                if i == counter && are(op::STORE_1, op::NEXT_UP) =>
            {
                fused(op::STORE_NEXT, &[array, counter, from, limit])
            }
            (&[to, sum, amount], &[a, b]) if to == sum && self.op == op::ADD_INT => {
                let (_, op) = AFTER_ADDING.iter().find(|(second, _)| *second == next.op)?;
                fused(*op, &[sum, amount, a, b])
            }
            _ => None,
        }
    }
}

const AFTER_ADDING: [(Op, Op); 4] = [
    (op::JUMP_UNEQUAL_INT, op::ADD_JUMP_UNEQUAL),
    (op::JUMP_LESS_INT, op::ADD_JUMP_LESS),
    (op::JUMP_AT_MOST_INT, op::ADD_JUMP_AT_MOST),
    (op::NEXT_UP, op::ADD_NEXT),
];
