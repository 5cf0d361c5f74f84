//! Faults as the instructions raise them: plain numbers, put into words only afterwards.

use super::dispatch::MAX_CALL_DEPTH;
use super::task::MAX_TASKS;
use crate::basic::fault::{ErrorCode, Fault};
use crate::dialect::Dialect;

/// The most bytes that a program's variables, arrays and strings take together.
pub const MEMORY_LIMIT: usize = 64 << 20;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum RawFault {
    IntOverflow,
    RealOverflow,
    Unroundable(f64),
    DivisionByZero,
    /// A length of 0 means that the array has no such dimension.
    Subscript {
        dimension: u8,
        index: i64,
        length: u32,
    },
    ListIndex {
        index: i64,
        count: u32,
    },
    InsertIndex {
        index: i64,
        count: u32,
    },
    /// An array was given where a list is needed.
    FixedArray,
    /// A jump has led into a `FOR EACH`.
    OutsideLoop,
    NoRoutine,
    TooManyTasks,
    NegativeBound(i64),
    AlreadyDimensioned,
    MemoryFull,
    TooDeep,
    StringTooLong(usize),
    Argument(Rule, i64),
    NegativeRoot(f64),
    FractionalPower(f64),
    EmptyAsc,
    /// The code is not what the generator promises. It is reported, so that it cannot panic.
    Lost,
}

/// What an intrinsic asks of an integer argument.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Rule {
    Shift,
    Character,
    Start,
    Length,
    Dimension,
    WithinString,
}

impl RawFault {
    /// The CPC's error, with the values at fault.
    pub fn explain(self) -> Fault {
        use ErrorCode as E;
        let (code, detail) = match self {
            Self::IntOverflow => (E::OVERFLOW, "the result does not fit a 64-bit integer".into()),
            Self::RealOverflow => (E::OVERFLOW, "the result is too large for a real".into()),
            Self::Unroundable(x) => (E::OVERFLOW, format!("{x:E} does not fit a 64-bit integer")),
            Self::DivisionByZero => (E::DIVISION_BY_ZERO, String::new()),
            Self::Subscript { length: 0, .. } => (
                E::SUBSCRIPT,
                "the array's DIM has not run yet, or gave it another number of dimensions".into(),
            ),
            Self::Subscript { dimension, index, length } => {
                let which = if dimension == 0 { String::new() } else { format!(" {dimension}") };
                let last = length - 1;
                (E::SUBSCRIPT, format!("index{which} is {index}, but the bounds are 0 to {last}"))
            }
            Self::ListIndex { index, count: 0 } => (
                E::SUBSCRIPT,
                format!("index is {index}, but the list is empty; APPEND adds to it"),
            ),
            Self::ListIndex { index, count } => (
                E::SUBSCRIPT,
                format!("index is {index}, but the list runs from 0 to {}", count - 1),
            ),
            Self::InsertIndex { index, count } => {
                (E::SUBSCRIPT, format!("index is {index}, but must be 0 to {count} in this list"))
            }
            Self::FixedArray => (
                E::TYPE_MISMATCH,
                "this array has a fixed size; a list is made by `DIM name()`".into(),
            ),
            Self::OutsideLoop => {
                (E::UNEXPECTED_NEXT, "a jump has led into a FOR EACH that is not under way".into())
            }
            Self::NoRoutine => (
                E::UNKNOWN_FUNCTION,
                "this holds no routine yet; give it one with `= @name`".into(),
            ),
            Self::TooManyTasks => (E::MEMORY_FULL, format!("more than {MAX_TASKS} tasks at once")),
            Self::NegativeBound(bound) => (
                E::IMPROPER_ARGUMENT,
                format!("an array's bound is {bound}, but must be 0 or more"),
            ),
            Self::AlreadyDimensioned => {
                (E::ALREADY_DIMENSIONED, "this DIM has run before; ERASE empties an array".into())
            }
            Self::MemoryFull => {
                let limit = MEMORY_LIMIT >> 20;
                (
                    E::MEMORY_FULL,
                    format!("variables, arrays and strings are limited to {limit} MiB"),
                )
            }
            Self::TooDeep => (E::MEMORY_FULL, format!("more than {MAX_CALL_DEPTH} calls deep")),
            Self::StringTooLong(length) => {
                let limit = Dialect::Cartridge.longest_string();
                (E::STRING_TOO_LONG, format!("{length} bytes, but the most is {limit}"))
            }
            Self::Argument(rule, value) => {
                let (name, demand) = match rule {
                    Rule::Shift => ("the shift", "0 to 63"),
                    Rule::Character => ("the character code", "0 to 255"),
                    Rule::Start => ("the start", "1 or more"),
                    Rule::Length => ("the length", "0 or more"),
                    Rule::Dimension => ("the dimension", "one that the array has"),
                    Rule::WithinString => ("the start", "within the string"),
                };
                (E::IMPROPER_ARGUMENT, format!("{name} is {value}, but must be {demand}"))
            }
            Self::NegativeRoot(x) => (E::IMPROPER_ARGUMENT, format!("{x} has no square root")),
            Self::FractionalPower(base) => {
                (E::IMPROPER_ARGUMENT, format!("{base} is negative, so its power must be whole"))
            }
            Self::EmptyAsc => (E::IMPROPER_ARGUMENT, "the string is empty".into()),
            Self::Lost => return Fault::Fatal("a fault in the console itself".into()),
        };
        Fault::new(code, detail)
    }
}
