//! The statements and functions that only a listing has, and its run-time carries out.

use super::{Dialects, Word};

pub const FILES: &[Word] = &[
    Word {
        names: &["RUN"],
        usage: "RUN [line]\nRUN name$",
        dialects: Dialects::Listing,
        summary: "Forgets the variables and starts the program, from its first line or the one \
                  given. With a name it loads that program first.",
        example: "10 RUN 30\n20 PRINT \"skipped\"\n30 PRINT \"started\"",
    },
    Word {
        names: &["LOAD"],
        usage: "LOAD name$ [, address%]",
        dialects: Dialects::Listing,
        summary: "Loads a program in place of this one and stops, or loads a binary file into \
                  memory and goes on.",
        example: "10 SAVE \"screen\",B,&C000,&4000\n20 LOAD \"screen\",&C000",
    },
    Word {
        names: &["SAVE"],
        usage: "SAVE name$ [, A | P]\nSAVE name$, B, address%, length% [, entry%]",
        dialects: Dialects::Listing,
        summary: "Writes the program to the disc, tokenised or with A as text. With B it writes \
                  bytes of memory.",
        example: "10 SAVE \"copy\",A\n20 CAT",
    },
    Word {
        names: &["MERGE"],
        usage: "MERGE name$",
        dialects: Dialects::Listing,
        summary: "Adds a file's lines to the program, in place of any with the same numbers, and \
                  stops.",
        example: "10 OPENOUT \"more\":PRINT #9,\"30 REM more\":CLOSEOUT\n20 MERGE \"more\"",
    },
    Word {
        names: &["CHAIN", "CHAIN MERGE"],
        usage: "CHAIN name$ [, line]\nCHAIN MERGE name$ [, line] [, DELETE first-last]",
        dialects: Dialects::Listing,
        summary: "Loads or merges a program and runs it, keeping the variables.",
        example: "10 OPENOUT \"next\":PRINT #9,\"10 PRINT score\":CLOSEOUT\n\
                  20 score=50:CHAIN \"next\"",
    },
];

pub const HARDWARE: &[Word] = &[
    Word {
        names: &["CALL"],
        usage: "CALL address% [, value, ...]",
        dialects: Dialects::Listing,
        summary: "Runs machine code, or one of the firmware's routines. A holds the number of \
                  values, and IX points at the last, which is also in DE.",
        example: "10 CALL &BD19:REM Wait for the next frame",
    },
    Word {
        names: &["MEMORY"],
        usage: "MEMORY address%",
        dialects: Dialects::Listing,
        summary: "Sets HIMEM, the highest address that BASIC uses, so that what is above it is \
                  safe to POKE.",
        example: "10 MEMORY &8FFF\n20 POKE &9000,42:PRINT PEEK(&9000)",
    },
    Word {
        names: &["FRE"],
        usage: "FRE(0)\nFRE(\"\")",
        dialects: Dialects::Listing,
        summary: "The bytes that BASIC has free. With a string, it tidies the strings first.",
        example: "10 PRINT FRE(\"\")",
    },
    Word {
        names: &["@"],
        usage: "@variable",
        dialects: Dialects::Listing,
        summary: "The address of a variable's value.",
        example: "10 n%=5:PRINT PEEK(@n%)",
    },
];

pub const EVENTS: &[Word] = &[
    Word {
        names: &["ON ERROR", "ON ERROR GOTO", "ON ERROR GOTO 0"],
        usage: "ON ERROR GOTO line",
        dialects: Dialects::Listing,
        summary: "Sends errors to a line, which ends with RESUME. Line 0 lets them stop the \
                  program again.",
        example: "10 ON ERROR GOTO 40\n20 PRINT SQR(-1)\n30 END\n40 PRINT \"Oops\":RESUME NEXT",
    },
    Word {
        names: &["RESUME"],
        usage: "RESUME [NEXT | line]",
        dialects: Dialects::Listing,
        summary: "Leaves an error handler: for the statement that failed, the one after it, or a \
                  line.",
        example: "10 ON ERROR GOTO 40\n20 ERROR 5\n30 PRINT \"Carrying on\":END\n40 RESUME 30",
    },
    Word {
        names: &["ERROR"],
        usage: "ERROR number%",
        dialects: Dialects::Listing,
        summary: "Raises the error with that number.",
        example: "10 ON ERROR GOTO 30\n20 ERROR 99:END\n30 PRINT ERR:RESUME NEXT",
    },
    Word {
        names: &["ERR", "ERL"],
        usage: "ERR\nERL",
        dialects: Dialects::Listing,
        summary: "The number of the latest error, and the line that it was in.",
        example: "10 ON ERROR GOTO 30\n20 READ a:END\n30 PRINT ERR;ERL:RESUME NEXT",
    },
    Word {
        names: &["ON BREAK"],
        usage: "ON BREAK GOSUB line\nON BREAK CONT | STOP",
        dialects: Dialects::Listing,
        summary: "Makes Escape call a subroutine, do nothing, or stop the program as it does at \
                  first.",
        example: "10 ON BREAK GOSUB 30\n20 GOTO 20\n30 PRINT \"Goodbye\":END",
    },
    Word {
        names: &["ON SQ"],
        usage: "ON SQ(channel%) GOSUB line",
        dialects: Dialects::Listing,
        summary: "Calls a subroutine once, as soon as there is room in a sound channel's queue.",
        example: "10 ON SQ(1) GOSUB 30\n20 FOR i=1 TO 50:NEXT:END\n30 SOUND 1,239:RETURN",
    },
    Word {
        names: &["TRON", "TROFF"],
        usage: "TRON\nTROFF",
        dialects: Dialects::Listing,
        summary: "Start and stop printing the number of each line as it is reached.",
        example: "10 TRON\n20 PRINT \"here\"\n30 TROFF",
    },
];

pub const PROMPT: &[Word] = &[
    Word {
        names: &["LIST"],
        usage: "LIST [first-last] [, #stream%]",
        dialects: Dialects::Listing,
        summary: "Shows lines of the program, and stops. Stream 8 is standard output.",
        example: "10 REM This program shows itself\n20 LIST",
    },
    Word {
        names: &["EDIT"],
        usage: "EDIT line",
        dialects: Dialects::Listing,
        summary: "Offers a line for changing.",
        example: "10 REM Change me\n20 EDIT 10",
    },
    Word {
        names: &["AUTO"],
        usage: "AUTO [first] [, step]",
        dialects: Dialects::Listing,
        summary: "Numbers lines as they are typed, until Escape.",
        example: "10 AUTO 100,10",
    },
    Word {
        names: &["RENUM"],
        usage: "RENUM [new] [, old] [, step]",
        dialects: Dialects::Listing,
        summary: "Renumbers the lines from the old number on, and mends what refers to them.",
        example: "10 RENUM 100",
    },
    Word {
        names: &["DELETE"],
        usage: "DELETE [first-last]",
        dialects: Dialects::Listing,
        summary: "Removes lines from the program, and stops.",
        example: "10 DELETE 20-30\n20 REM gone\n30 REM gone too",
    },
    Word {
        names: &["NEW"],
        usage: "NEW",
        dialects: Dialects::Listing,
        summary: "Removes the program and its variables.",
        example: "10 NEW",
    },
    Word {
        names: &["CONT"],
        usage: "CONT",
        dialects: Dialects::Listing,
        summary: "At the prompt, goes on after Escape, STOP or END, unless the program has \
                  changed.",
        example: "10 PRINT \"Type CONT\":END\n20 PRINT \"Going on\"",
    },
];
