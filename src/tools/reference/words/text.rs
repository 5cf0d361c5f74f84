//! The words that print, ask and change text.

use super::{Dialects, Word};

pub const PRINTING: &[Word] = &[
    Word {
        names: &["PRINT"],
        usage: "PRINT [#stream%,] [value ; | , ...] [USING format$; value, ...]",
        dialects: Dialects::Both,
        summary: "Writes values at the cursor. `;` joins them and `,` moves to the next zone; \
                  either at the end keeps the line open. Streams 0 to 7 are windows, and 8 is \
                  standard output.",
        example: "PRINT \"Score\"; 120\nPRINT \"left\", \"right\";",
    },
    Word {
        names: &["USING", "PRINT USING"],
        usage: "PRINT USING format$; value, ...",
        dialects: Dialects::Both,
        summary: "Prints values in fields: `#` for a digit, with `.`, `,`, `+`, `-`, `**`, `$$` \
                  or `^^^^`; `!`, `&` or `\\ \\` for a string.",
        example: "PRINT USING \"###.## &\"; 3.14159, \"metres\"",
    },
    Word {
        names: &["TAB"],
        usage: "TAB(column%)",
        dialects: Dialects::Both,
        summary: "In a PRINT, writes spaces up to a column, on the next line if it has been \
                  passed.",
        example: "PRINT \"Ada\"; TAB(12); 900",
    },
    Word {
        names: &["SPC"],
        usage: "SPC(count%)",
        dialects: Dialects::Both,
        summary: "In a PRINT, writes that many spaces.",
        example: "PRINT \"far\"; SPC(10); \"apart\"",
    },
    Word {
        names: &["WRITE"],
        usage: "WRITE [#stream%,] [value, ...]",
        dialects: Dialects::Both,
        summary: "Prints values with commas between them and strings in quotes, as INPUT can \
                  read them back.",
        example: "WRITE \"Ada\", 900",
    },
];

pub const REPLIES: &[Word] = &[
    Word {
        names: &["INPUT"],
        usage: "INPUT [#stream%,] [;] [\"prompt\" ; | ,] variable, ...",
        dialects: Dialects::Both,
        summary: "Waits for a typed line, with commas between its values, and asks again if they \
                  do not fit. A `;` after the prompt adds a question mark.",
        example: "INPUT \"Your name\"; name$\nPRINT \"Hello, \"; name$",
    },
    Word {
        names: &["LINE INPUT"],
        usage: "LINE INPUT [#stream%,] [;] [\"prompt\" ; | ,] variable$",
        dialects: Dialects::Both,
        summary: "Waits for a typed line, and takes all of it, commas and quotes too.",
        example: "LINE INPUT \"Say something: \", words$\nPRINT LEN(words$)",
    },
];

pub const STRINGS: &[Word] = &[
    Word {
        names: &["$", "$\""],
        usage: "$\"text {value} text\"",
        dialects: Dialects::Cartridge,
        summary: "Text with values in it, and no spaces round numbers. In it `\"\"` is a quote, and \
              `{{` and `}}` are braces.",
        example: "hp% = 7\nPRINT $\"HP {hp%} of {5 * 2}\"",
    },
    Word {
        names: &["MID$"],
        usage: "MID$(text$, start% [, length%]) = new$",
        dialects: Dialects::Both,
        summary: "Writes over part of a string, whose length stays the same.",
        example: "word$ = \"cart\"\nMID$(word$, 2) = \"ur\"\nPRINT word$",
    },
];
