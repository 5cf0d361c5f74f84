//! Operators and intrinsics, and the instructions that do two of them at once.

use super::Generator;
use crate::basic::ir::{Binary, Comparison, Expr, Intrinsic, Scalar};
use crate::basic::vm::{Op, Operand, op};

impl Generator<'_> {
    fn apply(&mut self, op: Op, to: Operand, exprs: &[&Expr]) {
        let operands = self.operands(exprs, false);
        self.out.emit(op, &[&[to], &operands[..]].concat());
    }

    /// Reduces any comparison to one of the first four kinds, of integers or of reals.
    pub(super) fn comparison(
        &mut self,
        comparison: Comparison,
        scalar: Scalar,
        a: &Expr,
        b: &Expr,
    ) -> (Comparison, bool, [Operand; 2]) {
        let [a, b] = if scalar == Scalar::Text {
            let order = self.next_slot();
            self.scoped(|this| this.apply(op::ORDER, order, &[a, b]));
            [self.temporary(), self.constant(0)]
        } else {
            let operands = self.operands(&[a, b], false);
            [operands[0], operands[1]]
        };
        match comparison {
            Comparison::Greater | Comparison::GreaterOrEqual => {
                (comparison.mirrored(), scalar == Scalar::Real, [b, a])
            }
            _ => (comparison, scalar == Scalar::Real, [a, b]),
        }
    }

    pub(super) fn binary(&mut self, to: Operand, operator: Binary, a: &Expr, b: &Expr) {
        if self.options.optimise && self.fuse(to, operator, a, b) {
            return;
        }
        if !matches!(operator, Binary::And | Binary::Or) || b.is_simple() {
            return self.apply(binary_op(operator), to, &[a, b]);
        }
        let (result, done) = (self.temporary(), self.out.new_label());
        self.expression_into(result, a);
        let decided = self.constant(if operator == Binary::And { 0 } else { u64::MAX });
        self.out.jump(op::JUMP_EQUAL_INT, &[result, decided], done);
        let right = self.operand(b);
        self.out.emit(binary_op(operator), &[result, result, right]);
        self.out.label(done);
        self.copy(to, result);
    }

    /// Emits one instruction for two operations, or a quicker one for this, if there is one.
    fn fuse(&mut self, to: Operand, outer: Binary, a: &Expr, b: &Expr) -> bool {
        use Binary::*;
        // More is fused with a sum than with a difference, and with an element that comes second.
        if let (SubInt, &Expr::Int(amount @ 1..)) = (outer, b) {
            self.binary(to, AddInt, a, &Expr::Int(-amount));
            return true;
        }
        if outer == AddInt
            && b.is_simple()
            && !a.calls_routine()
            && self.as_row_element(a).is_some()
        {
            return self.fuse(to, outer, b, a);
        }
        if outer == AddInt
            && let Some((array, subscript, span)) = self.as_row_element(b)
        {
            let a = self.operands(&[a], b.calls_routine())[0];
            let ([array, index], shift) = self.row_element(array, subscript);
            self.out.emit_with(op::ADD_ELEMENT, &[to, a, array, index], [shift, 0]).part = span;
            return true;
        }
        if outer == AddInt
            && let Some((operands, shifts, span)) = self.plain_cell(b)
            && !operands.contains(&to)
        {
            // Nothing can see `to` between the two instructions.
            self.expression_into(to, a);
            self.out.emit_with(op::ADD_CELL, &[&[to], &operands[..]].concat(), shifts).part = span;
            return true;
        }
        if let (DivInt | ModInt, &Expr::Int(divisor)) = (outer, b)
            && let Some(numbers) = op::reciprocal(divisor)
        {
            let op = if outer == DivInt { op::DIV_BY } else { op::MOD_BY };
            let operands = self.operands(&[a, b], false);
            self.out.emit_with(op, &[to, operands[0], operands[1]], numbers);
            return true;
        }
        if let Expr::Binary(inner, x, y) = b {
            let fused = match (outer, inner) {
                (AddInt, MulInt) => Some(op::MUL_ADD_INT),
                (AddReal, MulReal) => Some(op::MUL_ADD_REAL),
                (SubReal, MulReal) => Some(op::SUB_MUL_REAL),
                _ => None,
            };
            if let Some(fused) = fused {
                let operands = self.operands(&[a, x, y], false);
                self.out.emit(fused, &[to, operands[1], operands[2], operands[0]]);
                return true;
            }
        }
        // The inner operation moves past `b`, which therefore must not be able to fail.
        let Expr::Binary(inner, x, y) = a else { return false };
        let fused = match (inner, outer) {
            _ if !b.is_simple() => return false,
            (MulInt, AddInt) => op::MUL_ADD_INT,
            (AddInt, AddInt) => op::ADD_ADD_INT,
            (MulReal, AddReal) => op::MUL_ADD_REAL,
            (MulReal, SubReal) => op::MUL_SUB_REAL,
            (MulReal, MulReal) => op::MUL_MUL_REAL,
            (SubReal, AddReal) => op::SUB_ADD_REAL,
            _ => return false,
        };
        self.apply(fused, to, &[x, y, b]);
        true
    }

    pub(super) fn intrinsic(&mut self, to: Operand, intrinsic: Intrinsic, arguments: &[Expr]) {
        use Intrinsic::*;
        let (start, everything) = (Expr::Int(1), Expr::Int(i64::MAX));
        let mut arguments: Vec<&Expr> = arguments.iter().collect();
        match (intrinsic, arguments.len()) {
            (Left, _) => arguments.insert(1, &start),
            (Mid, 2) => arguments.push(&everything),
            (Find, _) => arguments.insert(0, &start),
            _ => {}
        }
        let op = match intrinsic {
            ToReal => op::TO_REAL,
            Round => op::ROUND,
            NegateInt => op::NEGATE_INT,
            NegateReal => op::NEGATE_REAL,
            Not => op::NOT,
            AbsInt => op::ABS_INT,
            AbsReal => op::ABS_REAL,
            SignInt => op::SIGN_INT,
            SignReal => op::SIGN_REAL,
            SameInt | SameReal => op::MOVE,
            Truncate => op::TRUNCATE,
            MinInt => op::MIN_INT,
            MaxInt => op::MAX_INT,
            MinReal => op::MIN_REAL,
            MaxReal => op::MAX_REAL,
            Floor => op::FLOOR,
            SquareRoot => op::SQUARE_ROOT,
            Length => op::LENGTH,
            Asc => op::ASC,
            Chr => op::CHR,
            Running => op::RUNNING,
            Left | Mid => op::MID,
            Right => op::RIGHT,
            Find | FindFrom => op::FIND,
        };
        if !matches!(intrinsic, MinInt | MaxInt | MinReal | MaxReal) {
            return self.apply(op, to, &arguments);
        }
        let operands = self.operands(&arguments, false);
        let (mut best, scratch) = (operands[0], self.temporary());
        for (index, &next) in operands.iter().enumerate().skip(1) {
            let result = if index + 1 == operands.len() { to } else { scratch };
            self.out.emit(op, &[result, best, next]);
            best = result;
        }
        self.copy(to, best);
    }
}

pub(super) fn binary_op(operator: Binary) -> Op {
    match operator {
        Binary::AddInt => op::ADD_INT,
        Binary::SubInt => op::SUB_INT,
        Binary::MulInt => op::MUL_INT,
        Binary::DivInt => op::DIV_INT,
        Binary::ModInt => op::MOD_INT,
        Binary::And => op::AND,
        Binary::Or => op::OR,
        Binary::Xor => op::XOR,
        Binary::ShiftLeft => op::SHIFT_LEFT,
        Binary::ShiftRight => op::SHIFT_RIGHT,
        Binary::AddReal => op::ADD_REAL,
        Binary::SubReal => op::SUB_REAL,
        Binary::MulReal => op::MUL_REAL,
        Binary::DivReal => op::DIV_REAL,
        Binary::Power => op::POWER,
        Binary::Join => op::JOIN,
    }
}
