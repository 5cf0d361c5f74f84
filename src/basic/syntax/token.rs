//! The words and signs of the cartridge dialect.

use crate::basic::asset::AssetKind;
use crate::basic::source::Span;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Token {
    pub kind: Kind,
    pub span: Span,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Kind {
    /// With its suffix, if it has one.
    Name,
    Keyword(Keyword),
    Sign(Sign),
    Int(i64),
    Real(f64),
    /// With its quotes.
    Text,
    /// Text of `$"..."`, with the quotes or the braces at its ends.
    Template(Piece),
    /// From its `'` or `REM` to the end of the line.
    Comment,
    /// The `SPRITE`, `MAP` or `TUNE` that opens a block, or the two words that close it.
    AssetStart(AssetKind),
    AssetEnd,
    /// Text that is not BASIC: what follows `DATA`, or an asset's options or body.
    Raw,
    /// Something that the lexer has reported.
    Mistake,
    Newline,
    /// The end of a line whose statement goes on.
    Continuation,
    EndOfFile,
}

/// Where some text stands among the values of `$"..."`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Piece {
    Whole,
    First,
    Middle,
    Last,
}

macro_rules! spellings {
    ($(#[$doc:meta])* $type:ident { $($name:ident $text:literal)* }) => {
        $(#[$doc])*
        #[derive(Clone, Copy, Debug, PartialEq, Eq)]
        pub enum $type { $($name),* }

        impl $type {
            pub const ALL: &[Self] = &[$(Self::$name),*];

            pub const LONGEST: usize = {
                let (mut longest, mut rest) = (0, Self::ALL);
                while let [first, others @ ..] = rest {
                    if first.text().len() > longest {
                        longest = first.text().len();
                    }
                    rest = others;
                }
                longest
            };

            pub const fn text(self) -> &'static str {
                match self { $(Self::$name => $text),* }
            }

            pub fn written(text: &str) -> Option<Self> {
                match text { $($text => Some(Self::$name),)* _ => None }
            }
        }

        impl From<$type> for Kind {
            fn from(it: $type) -> Self {
                Self::$type(it)
            }
        }
    };
}

spellings! {
    /// The reserved words. This list never grows, so that no cartridge's names ever break.
    Keyword {
        And "AND" As "AS" Case "CASE" Const "CONST" Data "DATA" DefInt "DEFINT" DefReal "DEFREAL"
        DefStr "DEFSTR" Dim "DIM" Do "DO" Else "ELSE" ElseIf "ELSEIF" End "END" Exit "EXIT"
        False "FALSE" For "FOR" Function "FUNCTION" Gosub "GOSUB" Goto "GOTO" If "IF"
        Include "INCLUDE" Local "LOCAL" Loop "LOOP" Mod "MOD" Next "NEXT" Not "NOT" Or "OR"
        Return "RETURN" Select "SELECT" Step "STEP" Sub "SUB" Then "THEN" To "TO" True "TRUE"
        Type "TYPE" Until "UNTIL" Wend "WEND" While "WHILE" Xor "XOR"
    }
}

spellings! {
    Sign {
        ShiftLeftIs "<<=" ShiftRightIs ">>=" ShiftLeft "<<" ShiftRight ">>" NotEqual "<>"
        AtMost "<=" AtLeast ">=" PlusIs "+=" MinusIs "-=" TimesIs "*=" OverIs "/=" BackslashIs "\\="
        PowerIs "^=" Less "<" Greater ">" Equal "=" Plus "+" Minus "-" Times "*" Over "/"
        Backslash "\\" Power "^" Open "(" Close ")" Comma "," Semicolon ";" Colon ":" Dot "." Hash "#"
        OpenSquare "[" CloseSquare "]" OpenBrace "{" CloseBrace "}" At "@" Dollar "$" Percent "%"
    }
}

impl Keyword {
    pub fn spelled(word: &str) -> Option<Self> {
        let mut capitals = [0; Self::LONGEST];
        let capitals = capitals.get_mut(..word.len())?;
        capitals.copy_from_slice(word.as_bytes());
        capitals.make_ascii_uppercase();
        Self::written(str::from_utf8(capitals).ok()?)
    }
}
