//! The operations that can take a real straight from the instruction before.
//!
//! A real that is stored and loaded again is some ten cycles on its way, which is three times what
//! most operations on it take. It is stored all the same, so forwarding changes nothing but the time.

use super::*;
#[cfg(forwarding)]
use crate::basic::vm::instruction::Mix;
use crate::basic::vm::instruction::Operand;

/// Lists operations, each with the sets of its operands that may be forwarded, as bits from the right.
#[cfg(forwarding)]
macro_rules! takers {
    ($($name:ident: $($operands:literal)+;)*) => {
        &[$($(takers!(@op $name $operands [0 1 2 3 4 5 6 7 8 9 10 11 12 13 14 15]),)+)*]
    };
    (@op $name:ident $operands:literal [$($statics:literal)*]) => {
        ($operands, Op {
            entries: &[$(handler::<$name, { Mix::forwarding($name, $statics, $operands).0 }>),*],
            ..$name
        })
    };
}

#[cfg(not(forwarding))]
const TAKERS: &[(u8, Op)] = &[];
#[cfg(forwarding)]
const TAKERS: &[(u8, Op)] = takers! {
    ADD_REAL: 0b010 0b100;
    SUB_REAL: 0b010 0b100;
    MUL_REAL: 0b110 0b010 0b100;
    DIV_REAL: 0b010 0b100;
    NEGATE_REAL: 0b10;
    ABS_REAL: 0b10;
    FLOOR: 0b10;
    SQUARE_ROOT: 0b10;
    ROUND: 0b10;
    MUL_ADD_REAL: 0b0110 0b0010 0b0100 0b1000;
    MUL_SUB_REAL: 0b0010 0b0100 0b1000;
    SUB_MUL_REAL: 0b0010 0b0100 0b1000;
    MUL_MUL_REAL: 0b1110 0b0010 0b0100;
    SUB_ADD_REAL: 0b0010 0b0100;
    JUMP_LESS_REAL: 0b01 0b10;
    JUMP_AT_MOST_REAL: 0b01 0b10;
};

impl Op {
    /// The same operation, taking what it can of its operands from the one that has been forwarded.
    pub fn taking(self, forwarded: Operand, operands: &[Operand]) -> Self {
        let alike = operands.iter().rfold(0, |bits, &it| bits << 1 | u8::from(it == forwarded));
        let found = TAKERS.iter().find(|&&(taken, op)| alike & taken == taken && op == self);
        found.map_or(self, |(_, op)| Self { entries: &op.entries[..self.entries.len()], ..self })
    }
}
