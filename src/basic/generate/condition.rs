//! Conditions, as jumps.

use super::Generator;
use super::hold::Access;
use crate::basic::ir::{Binary, Comparison, Expr, Intrinsic, Label, Scalar};
use crate::basic::vm::{Op, op};

// Each in the order of `Comparison`.
const ON_ELEMENT: [Op; 6] = [
    op::JUMP_ELEMENT_EQUAL,
    op::JUMP_ELEMENT_UNEQUAL,
    op::JUMP_ELEMENT_LESS,
    op::JUMP_ELEMENT_AT_MOST,
    op::JUMP_ELEMENT_GREATER,
    op::JUMP_ELEMENT_AT_LEAST,
];
const ON_CELL: [Op; 6] = [
    op::JUMP_CELL_EQUAL,
    op::JUMP_CELL_UNEQUAL,
    op::JUMP_CELL_LESS,
    op::JUMP_CELL_AT_MOST,
    op::JUMP_CELL_GREATER,
    op::JUMP_CELL_AT_LEAST,
];
const ON_ELEMENT_AT_SUM: [Op; 2] = [op::JUMP_AT_SUM_EQUAL, op::JUMP_AT_SUM_UNEQUAL];

impl Generator<'_> {
    /// Jumps if the condition's truth is `when`.
    pub(super) fn jump_if(&mut self, condition: &Expr, when: bool, target: Label) {
        self.scoped(|this| match condition {
            _ if !this.options.optimise => this.jump_on_value(condition, when, target),
            Expr::Int(value) if (*value != 0) == when => _ = this.out.jump(op::JUMP, &[], target),
            Expr::Int(_) => {}
            Expr::Compare(comparison @ (Comparison::Equal | Comparison::NotEqual), _, a, b)
                if let (Expr::Binary(Binary::ModInt, number, divisor), Expr::Int(0)) =
                    (&**a, &**b)
                    && let Expr::Int(divisor @ 1..) = **divisor
                    && divisor.count_ones() == 1 =>
            {
                let has_rest = when == (*comparison == Comparison::NotEqual);
                this.jump_on_bits(number, &Expr::Int(divisor - 1), has_rest, target);
            }
            Expr::Compare(comparison, scalar, a, b) => {
                let comparison = if when { *comparison } else { comparison.negated() };
                this.jump_on_comparison(comparison, *scalar, a, b, target);
            }
            Expr::Intrinsic(Intrinsic::Not, operand) if operand[0].is_boolean() => {
                this.jump_if(&operand[0], !when, target);
            }
            Expr::Binary(operator @ (Binary::And | Binary::Or), a, b) if a.is_boolean() => {
                let deciding = *operator == Binary::Or;
                let past = this.out.new_label();
                this.jump_if(a, deciding, if when == deciding { target } else { past });
                this.jump_if(b, when, target);
                this.out.label(past);
            }
            Expr::Binary(Binary::And, a, b) => this.jump_on_bits(a, b, when, target),
            _ => this.jump_on_value(condition, when, target),
        });
    }

    fn jump_on_value(&mut self, value: &Expr, when: bool, target: Label) {
        let comparison = if when { Comparison::NotEqual } else { Comparison::Equal };
        self.jump_on_comparison(comparison, Scalar::Int, value, &Expr::Int(0), target);
    }

    fn jump_on_bits(&mut self, a: &Expr, b: &Expr, when: bool, target: Label) {
        let past = self.out.new_label();
        let left = self.operands(&[a], b.calls_routine())[0];
        if !b.is_simple() {
            let zero = self.constant(0);
            self.out.jump(op::JUMP_EQUAL_INT, &[left, zero], if when { past } else { target });
        }
        let right = self.operand(b);
        self.out.jump(
            if when { op::JUMP_ANY_BITS } else { op::JUMP_NO_BITS },
            &[left, right],
            target,
        );
        self.out.label(past);
    }

    fn jump_on_comparison(
        &mut self,
        comparison: Comparison,
        scalar: Scalar,
        a: &Expr,
        b: &Expr,
        target: Label,
    ) {
        if self.options.optimise
            && scalar == Scalar::Int
            && self.jump_on_element(comparison, a, b, target)
        {
            return;
        }
        let (comparison, is_real, operands) = self.comparison(comparison, scalar, a, b);
        let ops = if is_real {
            [op::JUMP_EQUAL_REAL, op::JUMP_UNEQUAL_REAL, op::JUMP_LESS_REAL, op::JUMP_AT_MOST_REAL]
        } else {
            [op::JUMP_EQUAL_INT, op::JUMP_UNEQUAL_INT, op::JUMP_LESS_INT, op::JUMP_AT_MOST_INT]
        };
        self.out.jump(ops[comparison as usize], &operands, target);
    }

    /// Emits a fused jump if one side is an element that is read last.
    fn jump_on_element(
        &mut self,
        comparison: Comparison,
        a: &Expr,
        b: &Expr,
        target: Label,
    ) -> bool {
        let on_cell = match self.plain_cell(b) {
            Some(cell) if !a.calls_routine() => Some((cell, comparison.mirrored(), a)),
            _ => self.plain_cell(a).filter(|_| b.is_simple()).map(|cell| (cell, comparison, b)),
        };
        if let Some((([array, i, j], shifts, span), comparison, other)) = on_cell {
            let other = self.operand(other);
            let op = ON_CELL[comparison as usize];
            self.out.jump_with(op, &[array, i, j, other], shifts, target).part = span;
            return true;
        }
        if let Some(op) = ON_ELEMENT_AT_SUM.get(comparison as usize).filter(|_| b.is_simple())
            && let Some((array, subscript, span)) = self.as_row_element(a)
            && let Some(mut operands) = self.element_at_sum(array, subscript, Access::READ)
        {
            operands.push(self.operand(b));
            self.out.jump(*op, &operands, target).part = span;
            return true;
        }
        let (comparison, ([array, i], shift), other, span) =
            match (self.as_row_element(a), self.as_row_element(b)) {
                (_, Some((array, subscript, span))) => {
                    let other = self.operands(&[a], b.calls_routine())[0];
                    (comparison.mirrored(), self.row_element(array, subscript), other, span)
                }
                (Some((array, subscript, span)), _) if b.is_simple() => {
                    (comparison, self.row_element(array, subscript), self.operand(b), span)
                }
                _ => return false,
            };
        let op = ON_ELEMENT[comparison as usize];
        self.out.jump_with(op, &[array, i, other], [shift, 0], target).part = span;
        true
    }
}
