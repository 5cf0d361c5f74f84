//! Dispatch in WebAssembly, where a call through a table is dear: one loop round one `match`, which
//! has an arm for each mix of operands of each short operation. The rest are still called.
//!
//! No arm calls a function and comes back, and what a handler gives is kept apart from what an arm
//! gives. Otherwise the program counter and the fuel would be kept in memory.

use super::step::{lost, step};
use super::{Context, Exit, Forwarded, Handler, MAX_FUEL, Operation, Pc, Window};
use crate::basic::vm::instruction::Mix;
use crate::basic::vm::op;

pub const FIRST_FUEL: i64 = MAX_FUEL;

pub enum Step<'a> {
    On(&'a Window, Pc<'a>, i64),
    Over(Exit),
}

#[derive(Clone, Copy)]
pub struct Entry {
    arm: u16,
    statics: u8,
    /// For an operation that has no arm.
    handler: Option<Handler>,
}

impl Entry {
    pub const fn short(opcode: Opcode, statics: u8) -> Self {
        Self { arm: (opcode as u16) << 4 | statics as u16, statics, handler: None }
    }

    pub const fn called(handler: Handler, statics: u8) -> Self {
        Self { arm: u16::MAX, statics, handler: Some(handler) }
    }
}

macro_rules! entry {
    (Forwarding $name:ident $statics:literal) => {
        entry!(Short $name $statics)
    };
    (Short $name:ident $statics:literal) => {
        crate::basic::vm::dispatch::Entry::short(
            crate::basic::vm::dispatch::Opcode::$name,
            $statics,
        )
    };
    ($kind:ident $name:ident $statics:literal) => {
        crate::basic::vm::dispatch::Entry::called(handler::<$name>, $statics)
    };
}
pub(in crate::basic::vm) use entry;

pub fn handler<'a, O: Operation>(
    vm: &mut Context<'a>,
    frame: &'a Window,
    pc: Pc<'a>,
    fuel: i64,
    forwarded: Forwarded,
) -> Step<'a> {
    step::<O>(vm, frame, pc, fuel, forwarded, Mix(pc.entry.statics))
}

/// It is inlined because it has one caller. Forced, it would be inlined before it had been made
/// small, and the loop would take many minutes to compile.
#[inline]
fn arm<'a, O: Operation, const STATICS: u8>(
    vm: &mut Context<'a>,
    frame: &'a Window,
    pc: Pc<'a>,
    fuel: i64,
) -> Step<'a> {
    step::<O>(vm, frame, pc, fuel, Forwarded::NOTHING, Mix(STATICS))
}

#[inline(always)]
pub fn go_on<'a>(
    _: &mut Context<'a>,
    frame: &'a Window,
    pc: Pc<'a>,
    fuel: i64,
    _: Forwarded,
) -> Step<'a> {
    Step::On(frame, pc, fuel)
}

#[inline(always)]
pub fn ended<'a>(exit: Exit) -> Step<'a> {
    Step::Over(exit)
}

/// Nothing recurses here.
pub fn stack_address() -> usize {
    0
}

/// A pattern cannot work a number out, but it can name one.
struct Arm<const OPCODE: u16, const STATICS: u16>;

impl<const OPCODE: u16, const STATICS: u16> Arm<OPCODE, STATICS> {
    const NUMBER: u16 = OPCODE << 4 | STATICS;
}

/// An operation that is declared short and is missing from the list below does not compile.
macro_rules! short_operations {
    ($($name:ident)*) => {
        #[expect(non_camel_case_types, clippy::upper_case_acronyms, reason = "the operations' own names")]
        #[derive(Clone, Copy)]
        pub enum Opcode { $($name),* }

        short_operations!(@arms $($name [0 1 2 3 4 5 6 7 8 9 10 11 12 13 14 15])*);
    };
    (@arms $($name:ident [$($statics:literal)*])*) => {
        pub fn run<'a>(vm: &mut Context<'a>, mut frame: &'a Window, mut pc: Pc<'a>, mut fuel: i64) -> Exit {
            loop {
                let step = match pc.entry.arm {
                    $($(Arm::<{ Opcode::$name as u16 }, $statics>::NUMBER if const { op::$name.has_mix($statics) } => {
                        arm::<op::$name, $statics>(vm, frame, pc, fuel)
                    })*)*
                    _ => match pc.entry.handler.map(|handler| handler(vm, frame, pc, fuel, Forwarded::NOTHING)) {
                        Some(Step::On(frame, pc, fuel)) => Step::On(frame, pc, fuel),
                        Some(Step::Over(exit)) => return exit,
                        None => return lost(vm, frame, pc, fuel),
                    },
                };
                match step {
                    Step::On(next_frame, next_pc, left) => (frame, pc, fuel) = (next_frame, next_pc, left),
                    Step::Over(exit) => return exit,
                }
            }
        }
    };
}

short_operations! {
    MOVE CONSTANT ADD_INT SUB_INT MUL_INT DIV_INT MOD_INT DIV_BY MOD_BY AND OR XOR SHIFT_LEFT
    SHIFT_RIGHT NOT NEGATE_INT ABS_INT SIGN_INT MIN_INT MAX_INT MUL_ADD_INT ADD_ADD_INT ADD_REAL
    SUB_REAL MUL_REAL DIV_REAL NEGATE_REAL ABS_REAL SIGN_REAL MIN_REAL MAX_REAL FLOOR TRUNCATE
    SQUARE_ROOT MUL_ADD_REAL MUL_SUB_REAL SUB_MUL_REAL MUL_MUL_REAL SUB_ADD_REAL TO_REAL ROUND
    EQUAL_INT UNEQUAL_INT LESS_INT AT_MOST_INT EQUAL_REAL UNEQUAL_REAL LESS_REAL AT_MOST_REAL
    LOAD_ITEM STORE_ITEM LOAD_ITEM_FIELD STORE_ITEM_FIELD ADD_TO_ITEM COUNT LOAD_EITHER STORE_EITHER
    ADDRESS_EITHER LOAD_CURRENT STORE_CURRENT CHECK_CURSOR CELL JUMP JUMP_EQUAL_INT JUMP_UNEQUAL_INT
    JUMP_LESS_INT JUMP_AT_MOST_INT JUMP_EQUAL_REAL JUMP_UNEQUAL_REAL JUMP_LESS_REAL
    JUMP_AT_MOST_REAL JUMP_ANY_BITS JUMP_NO_BITS FOR_INT FOR_REAL NEXT_INT NEXT_DOWN NEXT_UP
    NEXT_REAL CALL RETURN CALL_VALUE UNWIND LOAD STORE LOAD_1 STORE_1 LOAD_2 STORE_2 LOAD_FIELD
    STORE_FIELD LOAD_SAME_RECORD STORE_SAME_RECORD ADD_ELEMENT JUMP_ELEMENT_EQUAL
    JUMP_ELEMENT_UNEQUAL JUMP_ELEMENT_LESS JUMP_ELEMENT_AT_MOST JUMP_ELEMENT_GREATER
    JUMP_ELEMENT_AT_LEAST ADD_CELL JUMP_CELL_EQUAL JUMP_CELL_UNEQUAL JUMP_CELL_LESS
    JUMP_CELL_AT_MOST JUMP_CELL_GREATER JUMP_CELL_AT_LEAST LOAD_AT_SUM STORE_AT_SUM
    JUMP_AT_SUM_EQUAL JUMP_AT_SUM_UNEQUAL ADD_TO_INT ADD_TO_REAL MARK FILL ADDRESS_1 MOVE_TWO
    MOVE_CALL MOVE_FOR ADD_CALL ADD_RETURN ADD_JUMP_UNEQUAL ADD_JUMP_LESS ADD_JUMP_AT_MOST ADD_NEXT
    STORE_NEXT CANCEL_SELF YIELD JUMP_IN_TASK END_TASK CHR GIVE
}
