//! Dispatch in WebAssembly, where a call through a table is dear: one loop round one `match`, which
//! has every short operation inlined in it. The long ones are still called.
//!
//! An operation is compiled once, and picks its operands' windows as it runs. With an arm for each
//! mix, the function would be too large to compile in good time.

use super::{Context, Exit, Handler, Instruction, MAX_FUEL, Window, handler, lost};
use crate::basic::vm::op;

pub const FIRST_FUEL: i64 = MAX_FUEL;

pub enum Step<'a> {
    On(&'a Window, &'a [Instruction], i64),
    Over(Exit),
}

#[derive(Clone, Copy)]
pub struct Entry {
    /// A short operation has this, and a long one a handler.
    pub opcode: Option<Opcode>,
    pub handler: Option<Handler>,
    pub statics: u8,
}

macro_rules! entry {
    (short $name:ident $statics:literal) => {
        Entry {
            opcode: Some(crate::basic::vm::dispatch::Opcode::$name),
            handler: None,
            statics: $statics,
        }
    };
    (long $name:ident $statics:literal) => {
        Entry { opcode: None, handler: Some(handler::<$name, 0>), statics: $statics }
    };
}
pub(in crate::basic::vm) use entry;

/// A bit for each operand that is a static.
#[inline(always)]
pub fn statics<const STATICS: u8>(instruction: &Instruction) -> u8 {
    instruction.entry.statics
}

#[inline(always)]
pub fn go_on<'a>(
    _: &mut Context<'a>,
    frame: &'a Window,
    code: &'a [Instruction],
    fuel: i64,
) -> Step<'a> {
    Step::On(frame, code, fuel)
}

#[inline(always)]
pub fn ended<'a>(exit: Exit) -> Step<'a> {
    Step::Over(exit)
}

/// Nothing recurses here.
pub fn stack_address() -> usize {
    0
}

/// An operation that is declared short and is missing from the list below does not compile.
macro_rules! short_operations {
    ($($name:ident)*) => {
        #[expect(non_camel_case_types, clippy::upper_case_acronyms, reason = "the operations' own names")]
        #[derive(Clone, Copy)]
        pub enum Opcode { $($name),* }

        pub fn run<'a>(vm: &mut Context<'a>, mut frame: &'a Window, mut code: &'a [Instruction], mut fuel: i64) -> Exit {
            loop {
                let [this, _, ..] = code else { return lost(vm, frame, code, fuel) };
                let step = match this.entry.opcode {
                    $(Some(Opcode::$name) => handler::<op::$name, 0>(vm, frame, code, fuel),)*
                    None => match this.entry.handler {
                        Some(handler) => handler(vm, frame, code, fuel),
                        None => return lost(vm, frame, code, fuel),
                    },
                };
                match step {
                    Step::On(next_frame, next_code, left) => (frame, code, fuel) = (next_frame, next_code, left),
                    Step::Over(exit) => return exit,
                }
            }
        }
    };
}

short_operations! {
    MOVE CONSTANT ADD_INT SUB_INT MUL_INT DIV_INT MOD_INT AND OR XOR SHIFT_LEFT SHIFT_RIGHT NOT
    NEGATE_INT ABS_INT SIGN_INT MIN_INT MAX_INT MUL_ADD_INT ADD_ADD_INT ADD_REAL SUB_REAL MUL_REAL
    DIV_REAL NEGATE_REAL ABS_REAL SIGN_REAL MIN_REAL MAX_REAL FLOOR TRUNCATE SQUARE_ROOT
    MUL_ADD_REAL MUL_SUB_REAL SUB_MUL_REAL MUL_MUL_REAL SUB_ADD_REAL TO_REAL ROUND EQUAL_INT
    UNEQUAL_INT LESS_INT AT_MOST_INT EQUAL_REAL UNEQUAL_REAL LESS_REAL AT_MOST_REAL LOAD_ITEM
    STORE_ITEM LOAD_ITEM_FIELD STORE_ITEM_FIELD COUNT LOAD_EITHER STORE_EITHER ADDRESS_EITHER
    EACH_NEXT LOAD_CURRENT STORE_CURRENT CHECK_CURSOR CELL JUMP JUMP_EQUAL_INT JUMP_UNEQUAL_INT
    JUMP_LESS_INT JUMP_AT_MOST_INT JUMP_EQUAL_REAL JUMP_UNEQUAL_REAL JUMP_LESS_REAL
    JUMP_AT_MOST_REAL JUMP_ANY_BITS JUMP_NO_BITS FOR_INT FOR_REAL NEXT_INT NEXT_DOWN NEXT_UP
    NEXT_REAL CALL RETURN CALL_VALUE END_GOSUB SERVICE UNWIND STATEMENT RETURNED END LOAD STORE
    LOAD_1 STORE_1 LOAD_2 STORE_2 LOAD_FIELD STORE_FIELD ADD_ELEMENT JUMP_ELEMENT_EQUAL
    JUMP_ELEMENT_UNEQUAL JUMP_ELEMENT_LESS JUMP_ELEMENT_AT_MOST JUMP_ELEMENT_GREATER
    JUMP_ELEMENT_AT_LEAST ADD_CELL JUMP_CELL_EQUAL JUMP_CELL_UNEQUAL MARK ADDRESS_1 CANCEL_SELF
    YIELD JUMP_IN_TASK END_TASK CHR GIVE
}
