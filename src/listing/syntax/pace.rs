//! The microseconds that a CPC 6128 takes over each part of a statement.
//!
//! They are fitted to timings of whole statements. A builtin's own work is in its table entry.

/// Finding a statement and looking for events.
pub const STATEMENT: u32 = 120;
pub const REMARK: u32 = 120;
/// For each byte that is passed over in search of an `ELSE`, a `NEXT` or a `WEND`.
pub const SEARCH: u32 = 30;
pub const CONSTANT: u32 = 100;
/// A real or a string.
pub const LONG_CONSTANT: u32 = 220;
pub const VARIABLE: u32 = 240;
pub const SUBSCRIPT: u32 = 530;
pub const ASSIGNMENT: u32 = 360;
pub const STRING_ASSIGNMENT: u32 = 460;
pub const BRACKETS: u32 = 250;
/// Changing to a stream that is named, and back.
pub const STREAM: u32 = 950;

pub const TO_REAL: u32 = 250;
pub const TO_INTEGER: u32 = 400;
/// What `STR$` takes for a real, beyond what it takes for an integer.
pub const REAL_DIGITS: u32 = 4500;

/// For an operator, on two integers and on two reals. The run-time adds to a product and a power.
pub const ADD: [u32; 2] = [400, 700];
pub const MULTIPLY: [u32; 2] = [500, 950];
pub const COMPARE: [u32; 2] = [400, 530];
pub const DIVIDE: u32 = 1900;
pub const POWER: u32 = 1000;
pub const QUOTIENT: u32 = 600;
pub const BITWISE: u32 = 400;
pub const NEGATE: u32 = 320;
pub const JOIN: u32 = 650;

pub const IF: u32 = 200;
pub const JUMP: u32 = 80;
pub const GOSUB: u32 = 140;
/// For a counter that is an integer, and one that is a real.
pub const FOR: [u32; 2] = [2000, 2550];
pub const NEXT: [u32; 2] = [320, 930];
pub const WHILE: u32 = 600;
pub const WEND: u32 = 400;
pub const FUNCTION: u32 = 900;
pub const PARAMETER: u32 = 900;
pub const READ: u32 = 1250;
pub const OVERWRITE: u32 = 600;
/// Finding a command that the program has installed, and calling it.
pub const BAR_COMMAND: u32 = 1000;
/// For a statement that is too rare or too quick to need a figure of its own.
pub const OTHER: u32 = 400;

/// For passing over so many lines in search of a number. The figures above include the first few.
pub fn line_search(lines: usize) -> u32 {
    const LINE: u32 = 30;
    const INCLUDED: usize = 16;
    LINE * lines.saturating_sub(INCLUDED) as u32
}

/// The same for bytes, in search of `DATA`.
pub fn data_search(bytes: u16) -> u32 {
    const INCLUDED: u16 = 64;
    SEARCH * u32::from(bytes.saturating_sub(INCLUDED))
}
