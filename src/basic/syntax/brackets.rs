//! The lexing of `[`, `{` and `$"..."`, whose closing signs mean what their opening ones did.

use super::lexer::Lexer;
use super::token::{Kind, Piece, Sign};

#[derive(Clone, Copy, PartialEq)]
pub enum Opened {
    List,
    /// `scores[1]`, as other languages have it.
    Subscript,
    Record,
    /// A value within `$"..."`.
    Value,
}

impl Lexer<'_> {
    /// Reads one of these signs, if one comes next.
    pub(super) fn bracket(&mut self) -> bool {
        let previous = self.tokens.last().copied();
        let follows = |kind: Kind| previous.is_some_and(|token| token.kind == kind);
        let is_close_by = previous.is_some_and(|token| token.span.range().end == self.at);
        let is_key = follows(Sign::Open.into())
            && self
                .rest()
                .get(1..)
                .is_some_and(|rest| rest.trim_start_matches([' ', '\t']).starts_with(')'));
        match (self.rest().as_bytes(), self.opened.last()) {
            ([b'$', b'"', ..], _) => self.piece("$\"".len(), [Piece::Whole, Piece::First]),
            ([b'$', ..], _) if is_key => _ = self.push(Sign::Dollar.into(), 1),
            ([b'%', ..], _) if is_key => _ = self.push(Sign::Percent.into(), 1),
            ([b'[', ..], _)
                if is_close_by && (follows(Kind::Name) || follows(Sign::Close.into())) =>
            {
                self.opened.push(Opened::Subscript);
                self.mistake(
                    Sign::Open.into(),
                    1,
                    "`[` is not BASIC here",
                    "subscripts go in round brackets",
                );
            }
            ([b'[', ..], _) => self.open(Opened::List, Sign::OpenSquare),
            ([b'{', ..], _) if follows(Kind::Name) => self.open(Opened::Record, Sign::OpenBrace),
            ([b']', ..], Some(Opened::Subscript)) => self.close(Sign::Close),
            ([b']', ..], Some(Opened::List)) => self.close(Sign::CloseSquare),
            ([b'}', ..], Some(Opened::Record)) => self.close(Sign::CloseBrace),
            ([b'}', ..], Some(Opened::Value)) => {
                self.opened.pop();
                self.piece("}".len(), [Piece::Last, Piece::Middle]);
            }
            _ => return false,
        }
        true
    }

    fn open(&mut self, opened: Opened, sign: Sign) {
        self.opened.push(opened);
        self.push(sign.into(), 1);
    }

    fn close(&mut self, sign: Sign) {
        self.opened.pop();
        self.push(sign.into(), 1);
    }

    /// Reads text up to the closing quote or to a value, and gives it the kind for whichever it is.
    fn piece(&mut self, mut length: usize, [at_quote, at_value]: [Piece; 2]) {
        let piece = loop {
            length += match self.rest().as_bytes()[length..] {
                [b'"', b'"', ..] | [b'{', b'{', ..] => 2,
                [b'"', ..] => break at_quote,
                [b'{', ..] => break at_value,
                [] | [b'\n', ..] => {
                    let help = "end it with `\"` on the same line; within it `\"\"` is a quote";
                    return self.mistake(
                        Kind::Mistake,
                        length,
                        "this string is never closed",
                        help,
                    );
                }
                _ => 1,
            }
        };
        self.opened.extend((piece == at_value).then_some(Opened::Value));
        self.push(Kind::Template(piece), length + 1);
    }
}
