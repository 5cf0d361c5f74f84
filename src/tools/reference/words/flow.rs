//! The words that choose, repeat, jump and call.

use super::{Dialects, Word};

pub const WORDS: &[Word] = &[
    Word {
        names: &["IF", "THEN", "ELSE", "ELSEIF", "END IF"],
        usage: "IF condition THEN statements [ELSE statements]\n\
                IF condition THEN ... [ELSEIF condition THEN ...] [ELSE ...] END IF",
        dialects: Dialects::Cartridge,
        summary: "Runs the first part whose condition is not 0. With a statement after THEN it \
                  ends with its line; otherwise it is a block.",
        example: "lives = 1\nIF lives > 1 THEN\n  PRINT \"Plenty\"\nELSEIF lives = 1 THEN\n  \
                  PRINT \"Last life\"\nELSE\n  PRINT \"Game over\"\nEND IF",
    },
    Word {
        names: &["IF", "THEN", "ELSE"],
        usage: "IF condition THEN statements [ELSE statements]",
        dialects: Dialects::Listing,
        summary: "Runs the statements after THEN if the condition is not 0, and those after ELSE \
                  if it is. A line number in place of either is a GOTO.",
        example: "10 IF 2>1 THEN PRINT \"yes\" ELSE 20\n20 END",
    },
    Word {
        names: &["IF"],
        usage: "IF(condition, first, second)",
        dialects: Dialects::Cartridge,
        summary: "The first value if the condition is not 0, and else the second. Only the one \
                  that it gives is worked out.",
        example: "lives = 1\nPRINT lives; IF(lives = 1, \"life\", \"lives\")",
    },
    Word {
        names: &["SELECT CASE", "SELECT", "CASE", "IS", "END SELECT"],
        usage: "SELECT CASE value ... END SELECT\n\
                CASE value | low TO high | IS comparison value, ...\nCASE ELSE",
        dialects: Dialects::Cartridge,
        summary: "Runs the first CASE that matches a number or a string.",
        example: "SELECT CASE RANDOM(1, 12)\n  CASE 1, 2: PRINT \"few\"\n  CASE 3 TO 9: PRINT \
                  \"several\"\n  CASE IS > 10: PRINT \"many\"\n  CASE ELSE: PRINT \"ten\"\n\
                  END SELECT",
    },
    Word {
        names: &["FOR", "TO", "STEP", "NEXT"],
        usage: "FOR counter = first TO last [STEP step] ... NEXT [counter, ...]",
        dialects: Dialects::Both,
        summary: "Repeats with a counter that goes up by the step, or by 1, until it has passed \
                  the last value.",
        example: "FOR n% = 10 TO 0 STEP -2\n  PRINT n%\nNEXT",
    },
    Word {
        names: &["WHILE", "WEND"],
        usage: "WHILE condition ... WEND",
        dialects: Dialects::Both,
        summary: "Repeats for as long as the condition is not 0. It is tested first.",
        example: "n% = 1\nWHILE n% < 100\n  n% = n% * 2\nWEND\nPRINT n%",
    },
    Word {
        names: &["DO", "LOOP", "UNTIL"],
        usage: "DO [WHILE | UNTIL condition] ... LOOP [WHILE | UNTIL condition]",
        dialects: Dialects::Cartridge,
        summary: "Repeats, with a test at either end or with none.",
        example: "DO\n  PLOT RANDOM(0, 319), RANDOM(0, 199), 1\n  FRAME\nLOOP UNTIL PRESSED(\"a\")",
    },
    Word {
        names: &["EXIT"],
        usage: "EXIT FOR | DO | WHILE | SUB | FUNCTION",
        dialects: Dialects::Cartridge,
        summary: "Leaves the innermost loop of that kind, or the routine.",
        example: "FOR n% = 1 TO 100\n  IF n% * n% > 50 THEN EXIT FOR\nNEXT\nPRINT n%",
    },
    Word {
        names: &["CONTINUE", "CONTINUE FOR", "CONTINUE DO", "CONTINUE WHILE"],
        usage: "CONTINUE [FOR | DO | WHILE]",
        dialects: Dialects::Cartridge,
        summary: "Goes on to the next round of the innermost loop, or of the innermost of that \
                  kind.",
        example: "FOR n% = 1 TO 5\n  IF n% = 3 THEN CONTINUE\n  PRINT n%\nNEXT",
    },
    Word {
        names: &["GOTO"],
        usage: "GOTO label",
        dialects: Dialects::Both,
        summary: "Jumps to a label in the same routine, or in a listing to a line number. A \
                  label is a name and a colon, alone on a line.",
        example: "n% = 0\nagain:\nn% += 1\nIF n% < 3 THEN GOTO again\nPRINT n%",
    },
    Word {
        names: &["GOSUB"],
        usage: "GOSUB label",
        dialects: Dialects::Both,
        summary: "Jumps as GOTO does, and comes back at the next RETURN.",
        example: "GOSUB greet\nEND\n\ngreet:\nPRINT \"Hello\"\nRETURN",
    },
    Word {
        names: &["ON"],
        usage: "ON n% GOTO | GOSUB label, ...",
        dialects: Dialects::Both,
        summary: "Takes the first label if n% is 1, the second if it is 2, and so on. With 0, or \
                  past the last, it does nothing.",
        example: "ON RANDOM(1, 2) GOTO heads, tails\nheads:\nPRINT \"Heads\" : END\ntails:\n\
                  PRINT \"Tails\"",
    },
    Word {
        names: &["END"],
        usage: "END",
        dialects: Dialects::Both,
        summary: "Ends the program.",
        example: "PRINT \"Goodbye\"\nEND",
    },
    Word {
        names: &["STOP"],
        usage: "STOP",
        dialects: Dialects::Both,
        summary: "Ends a cartridge. A listing breaks, and at the prompt CONT goes on from there.",
        example: "PRINT \"So far, so good\"\nSTOP",
    },
    Word {
        names: &["ASSERT"],
        usage: "ASSERT condition [, message$]",
        dialects: Dialects::Cartridge,
        summary: "Stops the program with an error unless the condition holds.",
        example: "lives = 3\nASSERT lives > 0, \"a game starts with a life\"",
    },
    Word {
        names: &["REM", "'"],
        usage: "REM text\n' text",
        dialects: Dialects::Both,
        summary: "Starts a comment, which runs to the end of the line.",
        example: "REM A countdown\nPRINT 3; 2; 1 ' Lift off.",
    },
];

pub const ROUTINES: &[Word] = &[
    Word {
        names: &["SUB", "END SUB"],
        usage: "SUB name[(parameter, ...)] ... END SUB",
        dialects: Dialects::Cartridge,
        summary: "Defines a command. Numbers and strings are passed by value; arrays, as in \
                  `list()`, and records, as in `b AS Ball`, by reference.",
        example: "star 160, 100\n\nSUB star(x, y)\n  LINE x - 4, y, x + 4, y, 1\n  LINE x, y - \
                  4, x, y + 4, 1\nEND SUB",
    },
    Word {
        names: &["FUNCTION", "END FUNCTION"],
        usage: "FUNCTION name[(parameter, ...)] [AS type] ... END FUNCTION",
        dialects: Dialects::Cartridge,
        summary: "Defines a function. The suffix of its name gives the type of the result, or \
                  AS a record's type. RETURN gives its value.",
        example: "PRINT twice$(\"ho\")\n\nFUNCTION twice$(text$)\n  RETURN text$ + text$\n\
                  END FUNCTION",
    },
    Word {
        names: &["@"],
        usage: "@name\nvariable AS SUB[(parameter, ...)]\nvariable AS FUNCTION[(parameter, ...)]",
        dialects: Dialects::Cartridge,
        summary: "A routine as a value. A variable, a field or a parameter can hold one with the \
                  same types of parameters and result, and is called as the routine would be.",
        example: "DIM action AS SUB(name$)\naction = @greet\naction \"Ada\"\n\nSUB greet(name$)\n  \
                  PRINT \"Hello, \"; name$\nEND SUB",
    },
    Word {
        names: &["RETURN"],
        usage: "RETURN [value]",
        dialects: Dialects::Both,
        summary: "Comes back from a GOSUB. In a cartridge it also leaves a SUB, or gives the \
                  result of a FUNCTION.",
        example: "PRINT half(9)\n\nFUNCTION half(x)\n  RETURN x / 2\nEND FUNCTION",
    },
    Word {
        names: &["LOCAL"],
        usage: "LOCAL name[(bound%, ...)] [AS type] [= value], ...",
        dialects: Dialects::Cartridge,
        summary: "Declares variables, arrays and records that belong to one call of a routine.",
        example: "roll\n\nSUB roll\n  LOCAL die% = RANDOM(1, 6)\n  PRINT die%\nEND SUB",
    },
    Word {
        names: &["INCLUDE"],
        usage: "INCLUDE \"file\"",
        dialects: Dialects::Cartridge,
        summary: "Stands for the text of another file, beside this one or in the built-in \
                  `lib/`. A file that is included twice counts once.",
        example: "INCLUDE \"lib/colours.bas\"\nCLS black%",
    },
    Word {
        names: &["DEF FN", "DEF", "FN"],
        usage: "DEF FNname[(parameter, ...)] = value",
        dialects: Dialects::Listing,
        summary: "Defines a function of one expression, when its line is reached.",
        example: "10 DEF FNsquare(x)=x*x\n20 PRINT FNsquare(7)",
    },
];

pub const TIMERS: &[Word] = &[
    Word {
        names: &["AFTER"],
        usage: "AFTER delay% [, timer%] GOSUB label",
        dialects: Dialects::Both,
        summary: "Calls a label once, after that many fiftieths of a second. There are four \
                  timers, 0 to 3.",
        example: "AFTER 25 GOSUB ring\nFOR n% = 1 TO 40 : FRAME : NEXT\nEND\n\nring:\n\
                  PRINT \"Half a second\"\nRETURN",
    },
    Word {
        names: &["EVERY"],
        usage: "EVERY delay% [, timer%] GOSUB label",
        dialects: Dialects::Both,
        summary: "Calls a label again and again, that many fiftieths of a second apart, until \
                  REMAIN stops its timer.",
        example: "EVERY 10 GOSUB tick\nFOR n% = 1 TO 60 : FRAME : NEXT\nEND\n\ntick:\n\
                  PRINT \"tick\"\nRETURN",
    },
];

pub const FRAMES: &[Word] = &[Word {
    names: &["FRAME"],
    usage: "FRAME frames%",
    dialects: Dialects::Cartridge,
    summary: "Does FRAME that many times, so that `FRAME 60` waits a second. Tasks run meanwhile.",
    example: "PRINT \"Ready\"\nFRAME 60\nPRINT \"Go\"",
}];
