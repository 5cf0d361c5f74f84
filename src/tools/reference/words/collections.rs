//! The words for lists, dictionaries and tasks.

use super::{Dialects, Word};

pub const WORDS: &[Word] = &[
    Word {
        names: &["APPEND", "lists", "["],
        usage: "APPEND list, value",
        dialects: Dialects::Cartridge,
        summary: "Adds a copy of the value to the end of a list. `DIM name()` declares an empty \
                  list, and `[1, 2]` is one written out.",
        example: "DIM primes%() = [2, 3]\nAPPEND primes%, 5\nPRINT primes%(2)",
    },
    Word {
        names: &["INSERT"],
        usage: "INSERT list, index%, value",
        dialects: Dialects::Cartridge,
        summary: "Puts a copy of the value at that index, from 0 to the list's COUNT. The \
                  elements from there on move up.",
        example: "DIM queue$() = [\"Bo\"]\nINSERT queue$, 0, \"Ada\"\nPRINT queue$(0); queue$(1)",
    },
    Word {
        names: &["REMOVE"],
        usage: "REMOVE list, index%\nREMOVE dictionary, key\nREMOVE element",
        dialects: Dialects::Cartridge,
        summary: "Takes an element out of a list, or a key out of a dictionary if it is there. \
                  With the variable of a FOR EACH it takes that one, and the loop goes on with \
                  the next.",
        example: "DIM lives%() = [2, 0, 1]\nFOR EACH left% IN lives%\n  \
                  IF left% = 0 THEN REMOVE left%\nNEXT\nPRINT COUNT(lives%)",
    },
    Word {
        names: &["FOR EACH", "EACH", "IN"],
        usage: "FOR EACH name IN list ... NEXT",
        dialects: Dialects::Cartridge,
        summary: "Repeats for each element of a list or an array, or each key of a dictionary in \
                  the order of adding. The name belongs to the loop, and is the element itself. \
                  The list may change on the way.",
        example: "DIM scores%() = [10, 20]\nFOR EACH score% IN scores%\n  score% += 1\nNEXT\n\
                  PRINT scores%(1)",
    },
    Word {
        names: &["COUNT"],
        usage: "COUNT(list) AS INTEGER",
        dialects: Dialects::Cartridge,
        summary: "How many elements a list or an array has, or how many keys a dictionary has.",
        example: "DIM days$() = [\"Sat\", \"Sun\"]\nPRINT COUNT(days$)",
    },
    Word {
        names: &["SORT", "BY"],
        usage: "SORT list [BY field]",
        dialects: Dialects::Cartridge,
        summary: "Puts a list or an array in ascending order, and keeps the order of equal \
                  elements. Records are sorted by a field.",
        example: "TYPE Tree\n  x, y\nEND TYPE\n\nDIM wood() AS Tree = [Tree{y = 90}, Tree{y = 40}]\n\
                  SORT wood BY y\nPRINT wood(0).y",
    },
    Word {
        names: &["SHUFFLE"],
        usage: "SHUFFLE list",
        dialects: Dialects::Cartridge,
        summary: "Puts a list or an array in a random order, which one RND decides.",
        example: "DIM cards%() = [1, 2, 3, 4]\nSHUFFLE cards%\nPRINT cards%(0)",
    },
    Word {
        names: &["HAS", "dictionary", "dictionaries"],
        usage: "HAS(dictionary, key) AS INTEGER",
        dialects: Dialects::Cartridge,
        summary: "Whether a dictionary has this key. `DIM name($)` declares one with string keys, \
                  and `DIM name(%)` with integer keys. Assigning adds a key; reading a missing one \
                  gives 0 or \"\".",
        example: "DIM price($)\nprice(\"axe\") = 3\nPRINT HAS(price, \"axe\"); price(\"bow\")",
    },
    Word {
        names: &["SPLIT"],
        usage: "SPLIT text$, separator$, parts$()",
        dialects: Dialects::Cartridge,
        summary: "Fills a list with the parts of a text, in place of what it had. An empty text \
                  has no parts, and an empty separator parts every character.",
        example: "DIM words$()\nSPLIT \"go north\", \" \", words$()\nPRINT words$(1)",
    },
    Word {
        names: &["JOIN$"],
        usage: "JOIN$(parts$(), separator$)",
        dialects: Dialects::Cartridge,
        summary: "The strings of a list or an array as one, with the separator between them.",
        example: "PRINT JOIN$([\"rope\", \"lamp\"], \", \")",
    },
];

pub const TASKS: &[Word] = &[
    Word {
        names: &["START", "task"],
        usage: "START @name [, argument, ...]\nSTART(@name [, argument, ...]) AS INTEGER",
        dialects: Dialects::Cartridge,
        summary: "Starts a SUB as a task, and gives its id. At each FRAME of the main program, \
                  every task runs up to its own next FRAME, in the order of starting. Tasks share \
                  what is left of the budget.",
        example: "START @blink, 3\nFRAME 60\n\nSUB blink(times%)\n  FOR i% = 1 TO times%\n    \
                  PRINT \"*\";\n    FRAME 15\n  NEXT\nEND SUB",
    },
    Word {
        names: &["RUNNING"],
        usage: "RUNNING(task%) AS INTEGER",
        dialects: Dialects::Cartridge,
        summary: "Whether the task with this id has started and has not ended. No task has the id 0.",
        example: "nap% = START(@doze)\nDO WHILE RUNNING(nap%)\n  FRAME\nLOOP\n\nSUB doze\n  \
                  FRAME 30\nEND SUB",
    },
    Word {
        names: &["CANCEL"],
        usage: "CANCEL task%",
        dialects: Dialects::Cartridge,
        summary: "Ends a task at once, if it is running. The tasks that it started go on.",
        example: "nap% = START(@doze)\nCANCEL nap%\nPRINT RUNNING(nap%)\n\nSUB doze\n  FRAME 30\n\
                  END SUB",
    },
];
