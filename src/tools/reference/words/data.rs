//! The words that declare and fill variables, and the blocks of art and music.

use super::{Dialects, Word};

pub const WORDS: &[Word] = &[
    Word {
        names: &["LET", "=", "+=", "-=", "*=", "/="],
        usage: "[LET] variable = value",
        dialects: Dialects::Both,
        summary: "Assigns a value. A cartridge also has `+=`, `-=` and the like for each \
                  operator, and copies a whole record.",
        example: "LET score% = 10\nscore% += 5\nPRINT score%",
    },
    Word {
        names: &["CONST"],
        usage: "CONST name = value, ...",
        dialects: Dialects::Cartridge,
        summary: "Names a value that never changes.",
        example: "CONST lives% = 3, turn = 2 * PI\nPRINT lives%; turn",
    },
    Word {
        names: &["ENUM"],
        usage: "ENUM name [= value], ...",
        dialects: Dialects::Cartridge,
        summary: "Names integer constants that count up from 0, or from a value that is given.",
        example: "ENUM slime, bat, boss\nPRINT boss",
    },
    Word {
        names: &["DIM"],
        usage: "DIM name(bound%, ...), ...\nDIM name[(bound%, ...)] AS type",
        dialects: Dialects::Both,
        summary: "Makes arrays, whose subscripts run from 0 to each bound. In a cartridge it \
                  also makes records and plain variables. All start as 0 or \"\".",
        example: "DIM board%(7, 7), names$(3)\nboard%(7, 7) = 1 : names$(0) = \"Ada\"\n\
                  PRINT board%(7, 7); names$(0)",
    },
    Word {
        names: &["DIM"],
        usage: "DIM list() [AS type] [= [value, ...]]\nDIM dictionary($) [AS type]\n\
                DIM dictionary(%) [AS type]",
        dialects: Dialects::Cartridge,
        summary: "Makes a list, which can grow, or a dictionary with string or integer keys.",
        example: "DIM steps%() = [0, 1, 0, -1], price($)\nprice(\"axe\") = 3\n\
                  PRINT COUNT(steps%); price(\"axe\")",
    },
    Word {
        names: &["TYPE", "AS", "END TYPE", "{"],
        usage: "TYPE name ... END TYPE\nvariable AS name\nname{field = value, ...}",
        dialects: Dialects::Cartridge,
        summary: "Defines a kind of record by listing its fields. A field may be a record, a \
                  list, a dictionary, a routine or an array with constant bounds. Braces write a \
                  record out, with 0 or \"\" for the fields that are left out.",
        example: "TYPE Ball\n  x, y\n  colour%\nEND TYPE\n\nDIM b AS Ball\n\
                  b.x = 160 : b.y = 100 : b.colour% = 3\nCIRCLEFILL b.x, b.y, 8, b.colour%",
    },
    Word {
        names: &["DEFINT"],
        usage: "DEFINT letter[-letter], ...",
        dialects: Dialects::Both,
        summary: "Makes integers of the names without a suffix that start with these letters. In \
                  a cartridge it holds to the end of its own file.",
        example: "DEFINT a-z\nhalf = 7 / 2\nPRINT half",
    },
    Word {
        names: &["DEFREAL"],
        usage: "DEFREAL letter[-letter], ...",
        dialects: Dialects::Both,
        summary: "Makes reals of the names without a suffix that start with these letters, as \
                  they are at first.",
        example: "DEFINT a-z\nDEFREAL x-y\nx = 7 / 2\nPRINT x",
    },
    Word {
        names: &["DEFSTR"],
        usage: "DEFSTR letter[-letter], ...",
        dialects: Dialects::Both,
        summary: "Makes strings of the names without a suffix that start with these letters.",
        example: "DEFSTR n\nname = \"Ada\"\nPRINT name",
    },
    Word {
        names: &["UBOUND"],
        usage: "UBOUND(array [, dimension%]) AS INTEGER",
        dialects: Dialects::Cartridge,
        summary: "The highest subscript of an array, in its first dimension or in the one given, \
                  from 1.",
        example: "DIM grid(4, 9)\nPRINT UBOUND(grid); UBOUND(grid, 2)",
    },
    Word {
        names: &["ERASE"],
        usage: "ERASE array | record, ...",
        dialects: Dialects::Cartridge,
        summary: "Sets every element or field back to 0 or \"\". An array keeps its size, and \
                  a list or a dictionary is emptied.",
        example: "DIM scores(9)\nscores(0) = 50\nERASE scores\nPRINT scores(0)",
    },
    Word {
        names: &["ERASE"],
        usage: "ERASE array, ...",
        dialects: Dialects::Listing,
        summary: "Removes arrays, so that their memory is free and DIM can make them again.",
        example: "10 DIM a(100)\n20 ERASE a\n30 DIM a(5)",
    },
    Word {
        names: &["SWAP"],
        usage: "SWAP first, second",
        dialects: Dialects::Cartridge,
        summary: "Exchanges two variables, elements, fields or records of the same type.",
        example: "a = 1 : b = 2\nSWAP a, b\nPRINT a; b",
    },
    Word {
        names: &["DATA"],
        usage: "DATA item, ...",
        dialects: Dialects::Both,
        summary: "Holds numbers and text for READ. An item needs quotes if it has a comma or a \
                  colon. In a cartridge each file has its own.",
        example: "READ planet$, moons%\nPRINT planet$; moons%\nDATA Mars, 2",
    },
    Word {
        names: &["READ"],
        usage: "READ variable, ...",
        dialects: Dialects::Both,
        summary: "Takes the next items of DATA.",
        example: "FOR n% = 1 TO 3\n  READ prime%\n  PRINT prime%\nNEXT\nDATA 2, 3, 5",
    },
    Word {
        names: &["RESTORE"],
        usage: "RESTORE [label]",
        dialects: Dialects::Both,
        summary: "Makes READ go on from the first DATA, or from the first after a label or a \
                  line number.",
        example: "RESTORE hard\nREAD speed%\nPRINT speed%\nDATA 1\nhard:\nDATA 4",
    },
    Word {
        names: &["CLEAR"],
        usage: "CLEAR",
        dialects: Dialects::Listing,
        summary: "Forgets every variable, array and function, and abandons open files.",
        example: "10 a=5:CLEAR:PRINT a",
    },
];

pub const ART: &[Word] = &[
    Word {
        names: &["SPRITE", "END SPRITE", "FROM"],
        usage: "SPRITE name ... END SPRITE\n\
                SPRITE name FROM \"file.png\" [SIZE 16x16] [AT 0,0] [FRAMES 4] [CLEAR 5]",
        dialects: Dialects::Cartridge,
        summary: "Defines a sprite: a hex digit for each pixel, and `.` where the background \
                  shows. Frames are parted by spaces or blank lines. FROM takes it from a PNG, \
                  and also has MARGIN, GAP, DISTINCT, COLOURS and NEAREST.",
        example: "SPRITE gem\n  .22.  .44.\n  2442  4224\n  .22.  .44.\nEND SPRITE\n\n\
                  SPRITE gem, 160, 100, 1",
    },
    Word {
        names: &["MAP", "END MAP"],
        usage: "MAP name ... END MAP",
        dialects: Dialects::Cartridge,
        summary: "Defines a tile map: a legend of `character = sprite [frame]` lines, then a \
                  character for each cell. `.` is empty, and `= NONE` is a marker that is not \
                  drawn.",
        example: "SPRITE brick\n  33\n  3E\nEND SPRITE\n\nMAP room\n  # = brick\n  #..#\n  \
                  ####\nEND MAP\n\nMAP room, 100, 100",
    },
];

pub const SOUND: &[Word] = &[Word {
    names: &["TUNE", "END TUNE"],
    usage: "TUNE name ... END TUNE",
    dialects: Dialects::Cartridge,
    summary: "Defines notes for MUSIC or SFX: `c` to `b` with a length, `r` for a rest, `o` \
                  octave, `l` length, `t` tempo, `v` volume and `@` instrument. Lines that start \
                  `A:`, `B:`, `C:` or `DRUMS:` play together.",
    example: "TUNE coin\n  @pluck t180 o5 l16 b > e4\nEND TUNE\n\nSFX coin",
}];
