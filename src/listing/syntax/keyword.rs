//! The words and operators of Locomotive BASIC 1.1, with the codes that stand for them.

/// Comes before the code of a function.
pub const FUNCTION_PREFIX: u8 = 0xFF;

macro_rules! keywords {
    ($($code:literal $name:ident $text:literal,)*) => {
        #[derive(Clone, Copy, Debug, PartialEq, Eq)]
        #[repr(u16)]
        pub enum Keyword {
            $($name = $code,)*
        }

        impl Keyword {
            /// The high byte of a function's code is its prefix.
            pub fn with_code(code: u16) -> Option<Self> {
                match code {
                    $($code => Some(Self::$name),)*
                    _ => None,
                }
            }

            /// The keyword that is spelt so, in capitals.
            pub fn spelt(text: &str) -> Option<Self> {
                match text {
                    $($text => Some(Self::$name),)*
                    _ => None,
                }
            }

            pub fn text(self) -> &'static str {
                match self {
                    $(Self::$name => $text,)*
                }
            }
        }
    };
}

keywords! {
    0x80 After "AFTER", 0x81 Auto "AUTO", 0x82 Border "BORDER", 0x83 Call "CALL", 0x84 Cat "CAT",
    0x85 Chain "CHAIN", 0x86 Clear "CLEAR", 0x87 Clg "CLG", 0x88 Closein "CLOSEIN",
    0x89 Closeout "CLOSEOUT", 0x8A Cls "CLS", 0x8B Cont "CONT", 0x8C Data "DATA", 0x8D Def "DEF",
    0x8E Defint "DEFINT", 0x8F Defreal "DEFREAL", 0x90 Defstr "DEFSTR", 0x91 Deg "DEG",
    0x92 Delete "DELETE", 0x93 Dim "DIM", 0x94 Draw "DRAW", 0x95 Drawr "DRAWR", 0x96 Edit "EDIT",
    0x97 Else "ELSE", 0x98 End "END", 0x99 Ent "ENT", 0x9A Env "ENV", 0x9B Erase "ERASE",
    0x9C Error "ERROR", 0x9D Every "EVERY", 0x9E For "FOR", 0x9F Gosub "GOSUB", 0xA0 Goto "GOTO",
    0xA1 If "IF", 0xA2 Ink "INK", 0xA3 Input "INPUT", 0xA4 Key "KEY", 0xA5 Let "LET",
    0xA6 Line "LINE", 0xA7 List "LIST", 0xA8 Load "LOAD", 0xA9 Locate "LOCATE",
    0xAA Memory "MEMORY", 0xAB Merge "MERGE", 0xAC Mid "MID$", 0xAD Mode "MODE", 0xAE Move "MOVE",
    0xAF Mover "MOVER", 0xB0 Next "NEXT", 0xB1 New "NEW", 0xB2 On "ON", 0xB3 OnBreak "ON BREAK",
    0xB4 OnErrorOff "ON ERROR GOTO 0", 0xB5 OnSq "ON SQ", 0xB6 Openin "OPENIN",
    0xB7 Openout "OPENOUT", 0xB8 Origin "ORIGIN", 0xB9 Out "OUT", 0xBA Paper "PAPER",
    0xBB Pen "PEN", 0xBC Plot "PLOT", 0xBD Plotr "PLOTR", 0xBE Poke "POKE", 0xBF Print "PRINT",
    0xC0 Apostrophe "'", 0xC1 Rad "RAD", 0xC2 Randomize "RANDOMIZE", 0xC3 Read "READ",
    0xC4 Release "RELEASE", 0xC5 Rem "REM", 0xC6 Renum "RENUM", 0xC7 Restore "RESTORE",
    0xC8 Resume "RESUME", 0xC9 Return "RETURN", 0xCA Run "RUN", 0xCB Save "SAVE",
    0xCC Sound "SOUND", 0xCD Speed "SPEED", 0xCE Stop "STOP", 0xCF Symbol "SYMBOL", 0xD0 Tag "TAG",
    0xD1 Tagoff "TAGOFF", 0xD2 Troff "TROFF", 0xD3 Tron "TRON", 0xD4 Wait "WAIT", 0xD5 Wend "WEND",
    0xD6 While "WHILE", 0xD7 Width "WIDTH", 0xD8 Window "WINDOW", 0xD9 Write "WRITE",
    0xDA Zone "ZONE", 0xDB Di "DI", 0xDC Ei "EI", 0xDD Fill "FILL", 0xDE Graphics "GRAPHICS",
    0xDF Mask "MASK", 0xE0 Frame "FRAME", 0xE1 Cursor "CURSOR", 0xE3 Erl "ERL", 0xE4 Fn "FN",
    0xE5 Spc "SPC", 0xE6 Step "STEP", 0xE7 Swap "SWAP", 0xEA Tab "TAB", 0xEB Then "THEN",
    0xEC To "TO", 0xED Using "USING", 0xEE Greater ">", 0xEF Equal "=", 0xF0 GreaterOrEqual ">=",
    0xF1 Less "<", 0xF2 NotEqual "<>", 0xF3 LessOrEqual "<=", 0xF4 Plus "+", 0xF5 Minus "-",
    0xF6 Times "*", 0xF7 Slash "/", 0xF8 Power "^", 0xF9 Backslash "\\", 0xFA And "AND",
    0xFB Mod "MOD", 0xFC Or "OR", 0xFD Xor "XOR", 0xFE Not "NOT",

    0xFF00 Abs "ABS", 0xFF01 Asc "ASC", 0xFF02 Atn "ATN", 0xFF03 Chr "CHR$", 0xFF04 Cint "CINT",
    0xFF05 Cos "COS", 0xFF06 Creal "CREAL", 0xFF07 Exp "EXP", 0xFF08 Fix "FIX", 0xFF09 Fre "FRE",
    0xFF0A Inkey "INKEY", 0xFF0B Inp "INP", 0xFF0C Int "INT", 0xFF0D Joy "JOY", 0xFF0E Len "LEN",
    0xFF0F Log "LOG", 0xFF10 Log10 "LOG10", 0xFF11 Lower "LOWER$", 0xFF12 Peek "PEEK",
    0xFF13 Remain "REMAIN", 0xFF14 Sgn "SGN", 0xFF15 Sin "SIN", 0xFF16 Space "SPACE$",
    0xFF17 Sq "SQ", 0xFF18 Sqr "SQR", 0xFF19 Str "STR$", 0xFF1A Tan "TAN", 0xFF1B Unt "UNT",
    0xFF1C Upper "UPPER$", 0xFF1D Val "VAL",

    0xFF40 Eof "EOF", 0xFF41 Err "ERR", 0xFF42 Himem "HIMEM", 0xFF43 InkeyText "INKEY$",
    0xFF44 Pi "PI", 0xFF45 Rnd "RND", 0xFF46 Time "TIME", 0xFF47 Xpos "XPOS", 0xFF48 Ypos "YPOS",
    0xFF49 Derr "DERR",

    0xFF71 Bin "BIN$", 0xFF72 Dec "DEC$", 0xFF73 Hex "HEX$", 0xFF74 Instr "INSTR",
    0xFF75 Left "LEFT$", 0xFF76 Max "MAX", 0xFF77 Min "MIN", 0xFF78 Pos "POS",
    0xFF79 Right "RIGHT$", 0xFF7A Round "ROUND", 0xFF7B String "STRING$", 0xFF7C Test "TEST",
    0xFF7D Testr "TESTR", 0xFF7E Copychr "COPYCHR$", 0xFF7F Vpos "VPOS",
}

impl Keyword {
    pub fn is_word(self) -> bool {
        self.text().starts_with(|first: char| first.is_ascii_alphabetic())
    }

    pub fn starts_statement(self) -> bool {
        self as u16 <= Self::Cursor as u16 && self != Self::Else
    }

    /// The rest of the line is a remark.
    pub fn starts_remark(self) -> bool {
        matches!(self, Self::Rem | Self::Apostrophe)
    }

    /// The rest of the statement is kept as plain text.
    pub fn starts_plain_text(self) -> bool {
        matches!(self, Self::Data | Self::Defint | Self::Defreal | Self::Defstr)
    }

    /// The numbers that follow are line numbers, which `RENUM` changes.
    pub fn takes_line_numbers(self) -> bool {
        use Keyword::*;
        let commands = [Auto, Delete, Edit, List, Renum, Run];
        commands.contains(&self)
            || matches!(self, Else | Erl | Gosub | Goto | Restore | Resume | Then)
    }
}
