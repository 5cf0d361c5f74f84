//! The microseconds that a CPC 6128 takes over each part of a statement.
//!
//! They are fitted to timings of whole statements. A builtin's own work is in its table entry.

/// Finding a statement and looking for events.
pub const STATEMENT: u32 = 120;
pub const REMARK: u32 = 80;
pub const CONSTANT: u32 = 100;
pub const VARIABLE: u32 = 200;
pub const SUBSCRIPT: u32 = 600;
pub const ASSIGNMENT: u32 = 280;
pub const STRING_ASSIGNMENT: u32 = 400;
pub const BRACKETS: u32 = 120;

pub const TO_REAL: u32 = 250;
pub const TO_INTEGER: u32 = 350;

/// For an operator, on two integers and on two reals.
pub const ADD: [u32; 2] = [400, 700];
pub const MULTIPLY: [u32; 2] = [500, 1000];
pub const COMPARE: [u32; 2] = [400, 650];
pub const DIVIDE: u32 = 2100;
pub const POWER: u32 = 26_000;
pub const QUOTIENT: u32 = 1000;
pub const BITWISE: u32 = 400;
pub const NEGATE: u32 = 150;
pub const JOIN: u32 = 550;

pub const IF: u32 = 250;
pub const JUMP: u32 = 80;
pub const GOSUB: u32 = 130;
pub const FOR: u32 = 1200;
/// For a counter that is an integer, and one that is a real.
pub const NEXT: [u32; 2] = [320, 930];
pub const WHILE: u32 = 400;
pub const FUNCTION: u32 = 1000;
pub const PARAMETER: u32 = 700;
pub const READ: u32 = 1800;
/// For a statement that is too rare or too quick to need a figure of its own.
pub const OTHER: u32 = 300;
