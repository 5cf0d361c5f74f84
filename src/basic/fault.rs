//! Run-time errors.

use std::fmt;

/// One of the CPC's numbered errors. Cartridges use the same names.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct ErrorCode(pub u8);

macro_rules! error_codes {
    ($($number:literal $name:ident $message:literal)*) => {
        impl ErrorCode {
            $(pub const $name: Self = Self($number);)*

            pub const fn message(self) -> &'static str {
                match self {
                    $(Self::$name => $message,)*
                    _ => "Unknown error",
                }
            }
        }
    };
}

error_codes! {
    1 UNEXPECTED_NEXT "Unexpected NEXT"
    2 SYNTAX "Syntax error"
    3 UNEXPECTED_RETURN "Unexpected RETURN"
    4 DATA_EXHAUSTED "DATA exhausted"
    5 IMPROPER_ARGUMENT "Improper argument"
    6 OVERFLOW "Overflow"
    7 MEMORY_FULL "Memory full"
    8 NO_SUCH_LINE "Line does not exist"
    9 SUBSCRIPT "Subscript out of range"
    10 ALREADY_DIMENSIONED "Array already dimensioned"
    11 DIVISION_BY_ZERO "Division by zero"
    12 INVALID_DIRECT_COMMAND "Invalid direct command"
    13 TYPE_MISMATCH "Type mismatch"
    14 STRING_SPACE_FULL "String space full"
    15 STRING_TOO_LONG "String too long"
    16 STRING_TOO_COMPLEX "String expression too complex"
    17 CANNOT_CONTINUE "Cannot CONTinue"
    18 UNKNOWN_FUNCTION "Unknown user function"
    19 RESUME_MISSING "RESUME missing"
    20 UNEXPECTED_RESUME "Unexpected RESUME"
    21 DIRECT_COMMAND_FOUND "Direct command found"
    22 OPERAND_MISSING "Operand missing"
    23 LINE_TOO_LONG "Line too long"
    24 END_OF_FILE "EOF met"
    25 FILE_TYPE "File type error"
    26 NEXT_MISSING "NEXT missing"
    27 FILE_ALREADY_OPEN "File already open"
    28 UNKNOWN_COMMAND "Unknown command"
    29 WEND_MISSING "WEND missing"
    30 UNEXPECTED_WEND "Unexpected WEND"
    31 FILE_NOT_OPEN "File not open"
    32 BROKEN_IN "Broken in"
}

/// Why a program cannot go on. The VM knows where.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Fault {
    /// A numbered error, with the values at fault in words (or nothing).
    Numbered(ErrorCode, String),
    /// An error that a CPC does not have, so `ON ERROR` never sees it.
    Fatal(String),
}

impl Fault {
    pub fn new(code: ErrorCode, detail: impl Into<String>) -> Self {
        Self::Numbered(code, detail.into())
    }

    pub fn improper(detail: impl Into<String>) -> Self {
        Self::new(ErrorCode::IMPROPER_ARGUMENT, detail)
    }
}

impl From<ErrorCode> for Fault {
    fn from(code: ErrorCode) -> Self {
        Self::new(code, "")
    }
}

impl fmt::Display for Fault {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Numbered(code, detail) if detail.is_empty() => f.write_str(code.message()),
            Self::Numbered(code, detail) => write!(f, "{}: {detail}", code.message()),
            Self::Fatal(message) => f.write_str(message),
        }
    }
}
