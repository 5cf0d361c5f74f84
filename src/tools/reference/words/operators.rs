//! The operators, and the two truth values.

use super::{Dialects, Word};

pub const WORDS: &[Word] = &[
    Word {
        names: &["+ - * / ^", "+", "-", "*", "/", "^"],
        usage: "a + b, a - b, a * b, a / b, a ^ b",
        dialects: Dialects::Both,
        summary: "Arithmetic. `/` and the power `^` give reals, and `+` also joins strings.",
        example: "PRINT 1 + 2 * 3; 7 / 2; 2 ^ 10; \"up\" + \"hill\"",
    },
    Word {
        names: &["\\"],
        usage: "a \\ b",
        dialects: Dialects::Both,
        summary: "Divides whole numbers, towards zero.",
        example: "PRINT 7 \\ 2; -7 \\ 2",
    },
    Word {
        names: &["MOD"],
        usage: "a MOD b",
        dialects: Dialects::Both,
        summary: "The remainder of a whole division. It has the sign of its left side.",
        example: "PRINT 7 MOD 3; -7 MOD 3",
    },
    Word {
        names: &["<< >>", "<<", ">>"],
        usage: "n% << places%, n% >> places%",
        dialects: Dialects::Cartridge,
        summary: "Shift bits by 0 to 63 places. `>>` keeps the sign.",
        example: "PRINT 1 << 4; -16 >> 2",
    },
    Word {
        names: &["= <> < <= > >=", "=", "<>", "<", "<=", ">", ">="],
        usage: "a = b, a <> b, a < b, a <= b, a > b, a >= b",
        dialects: Dialects::Both,
        summary: "Compare two numbers or two strings, and give -1 for true or 0 for false.",
        example: "PRINT 1 < 2; \"ant\" >= \"bee\"",
    },
    Word {
        names: &["AND"],
        usage: "a AND b",
        dialects: Dialects::Both,
        summary: "The bits that are set in both. A cartridge skips the right side when the left \
                  is 0.",
        example: "PRINT 12 AND 10; 1 < 2 AND 2 < 3",
    },
    Word {
        names: &["OR"],
        usage: "a OR b",
        dialects: Dialects::Both,
        summary: "The bits that are set in either. A cartridge skips the right side when the \
                  left is -1.",
        example: "PRINT 12 OR 10; 1 > 2 OR 2 < 3",
    },
    Word {
        names: &["XOR"],
        usage: "a XOR b",
        dialects: Dialects::Both,
        summary: "The bits that are set in one but not in both.",
        example: "PRINT 12 XOR 10",
    },
    Word {
        names: &["NOT"],
        usage: "NOT a",
        dialects: Dialects::Both,
        summary: "Flips every bit. So it turns -1 into 0 and 0 into -1, but `NOT 1` is -2, which \
                  is still true.",
        example: "PRINT NOT 0; NOT (1 < 2)",
    },
    Word {
        names: &["TRUE", "FALSE"],
        usage: "TRUE\nFALSE",
        dialects: Dialects::Cartridge,
        summary: "-1 and 0, which are what a comparison gives.",
        example: "alive% = TRUE\nIF alive% THEN PRINT TRUE; FALSE",
    },
];
