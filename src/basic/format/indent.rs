//! How far each line is indented, in a file whose blocks are known to match.

use super::roles::{Role, Roles};
use crate::basic::syntax::token::{Keyword, Kind, Sign, Token};

const SPACES_PER_LEVEL: usize = 2;

#[derive(Default)]
pub struct Nesting {
    depth: usize,
}

impl Nesting {
    /// Takes the next line. Gives its indent, and whether it divides a block.
    pub fn follow(&mut self, code: &[Token], roles: &Roles) -> (usize, bool) {
        use Keyword::*;
        let (mut level, mut divides) = (self.depth, false);
        let mut start = 0;
        let ends_statement = |token: &Token| {
            matches!(token.kind, Kind::Sign(Sign::Colon) | Kind::Keyword(Then | Else))
        };
        for statement in code.split_inclusive(ends_statement) {
            let starts_line = start == 0;
            start += statement.len();
            let Kind::Keyword(keyword) = statement[0].kind else { continue };
            let second = statement.get(1).map(|token| token.kind);
            let is_comma = |token: &&Token| token.kind == Sign::Comma.into();
            let change = match keyword {
                _ if roles.of(&statement[0]) == Some(Role::Field) => 0,
                If if start == code.len() && code[start - 1].kind == Then.into() => 1,
                // The rest of a one-line IF closes all that it opens.
                If => break,
                For | While | Do | Sub | Function | Type => 1,
                Select => 2,
                Next => -1 - statement.iter().filter(is_comma).count() as isize,
                Wend | Loop => -1,
                End if second == Some(Select.into()) => -2,
                End if matches!(second, Some(Kind::Keyword(If | Sub | Function | Type))) => -1,
                _ => 0,
            };
            self.depth = self.depth.saturating_add_signed(change);
            if starts_line {
                divides = matches!(keyword, Case | Else | ElseIf)
                    && roles.of(&statement[0]) != Some(Role::Field);
                level = level.min(self.depth).saturating_sub(divides.into());
            }
        }
        (level * SPACES_PER_LEVEL, divides)
    }
}

/// How much further the lines of a statement are indented, after its first.
#[derive(Default)]
pub struct Hanging {
    /// For each bracket that is open, the level of the line that opened it.
    open: Vec<usize>,
    has_begun: bool,
}

impl Hanging {
    /// Takes the next line, and gives its indent.
    pub fn follow(&mut self, code: &[Token]) -> usize {
        let is_closing = code.first().is_some_and(|first| first.kind.closes_bracket());
        let level = match self.open.last() {
            Some(&opened_at) => opened_at + usize::from(!is_closing),
            // Two levels keep the rest of a condition apart from the block below it.
            None => 2 * usize::from(self.has_begun),
        };
        self.has_begun = true;
        for token in code {
            if token.kind.opens_bracket() {
                self.open.push(level);
            } else if token.kind.closes_bracket() {
                self.open.pop();
            }
        }
        level * SPACES_PER_LEVEL
    }
}
