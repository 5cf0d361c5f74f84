//! Finds the line ends that do not end a statement: those within brackets, or after an operator.
//!
//! A bracket that is never closed joins no lines, so that its mistake stays where it is.

use super::expression::infix;
use super::statement::compound;
use super::token::{Keyword, Kind, Piece, Sign, Token};

pub fn mark(tokens: &mut [Token], text: &str) {
    // For each open bracket, the line ends that it will join once it is closed.
    let mut open: Vec<Vec<usize>> = Vec::new();
    let (mut before, mut previous, mut declares) = (Kind::Newline, Kind::Newline, false);
    for index in 0..tokens.len() {
        let Token { kind, span } = tokens[index];
        match kind {
            Kind::Comment => continue,
            Kind::Newline => {
                let is_unfinished =
                    wants_operand(before, previous) || (declares && previous == Sign::Comma.into());
                if let Some(line_ends) = open.last_mut() {
                    line_ends.push(index);
                    continue;
                } else if is_unfinished && goes_on(&tokens[index..]) {
                    tokens[index].kind = Kind::Continuation;
                    continue;
                }
            }
            _ if kind.opens_bracket() => open.push(vec![]),
            _ if kind.closes_bracket() => open
                .pop()
                .into_iter()
                .flatten()
                .for_each(|index| tokens[index].kind = Kind::Continuation),
            _ if !may_be_in_brackets(previous, &tokens[index..]) => open.clear(),
            _ => {}
        }
        if matches!(previous, Kind::Newline | Kind::Sign(Sign::Colon)) {
            declares =
                matches!(kind, Kind::Keyword(Keyword::Dim | Keyword::Local | Keyword::Const))
                    || text[span.range()].eq_ignore_ascii_case("ENUM");
        }
        (before, previous) = (previous, kind);
    }
}

/// Whether a line that ends in these two tokens ends in an operator. A field may be named `mod`.
fn wants_operand(before: Kind, last: Kind) -> bool {
    let starts_field = matches!(before, Kind::Newline | Kind::Sign(Sign::Comma | Sign::Colon));
    let is_operator =
        infix(last).is_some() || compound(last).is_some() || last == Keyword::Not.into();
    // `n++` is a whole statement in other languages, and has a hint of its own.
    let is_habit = before == last && matches!(last, Kind::Sign(Sign::Plus | Sign::Minus));
    is_operator && !is_habit && !(starts_field && matches!(last, Kind::Keyword(_)))
}

/// Whether what follows these line ends could be the rest of a statement.
fn goes_on(tokens: &[Token]) -> bool {
    /// The bound keeps a long gap from being searched again and again.
    const LONGEST_GAP: usize = 100;
    let is_code = |token: &Token| !matches!(token.kind, Kind::Newline | Kind::Comment);
    let next = tokens.iter().take(LONGEST_GAP).position(is_code);
    next.is_some_and(|next| may_be_in_brackets(Kind::Newline, &tokens[next..]))
}

/// Whether the first of these tokens can be part of an expression or a list of parameters.
fn may_be_in_brackets(previous: Kind, tokens: &[Token]) -> bool {
    use Keyword::*;
    let next = tokens.get(1).map(|token| token.kind);
    match tokens[0].kind {
        Kind::Keyword(And | Or | Xor | Mod | Not | True | False | As) => true,
        Kind::Keyword(If) if next == Some(Sign::Open.into()) => true,
        Kind::Keyword(Sub | Function) if previous == As.into() => true,
        // A field that is named by a reserved word.
        Kind::Keyword(_) => next == Some(Sign::Equal.into()),
        Kind::Sign(Sign::Colon) | Kind::AssetStart(_) | Kind::EndOfFile => false,
        _ => true,
    }
}

impl Kind {
    pub fn opens_bracket(self) -> bool {
        matches!(
            self,
            Self::Sign(Sign::Open | Sign::OpenSquare | Sign::OpenBrace)
                | Self::Template(Piece::First)
        )
    }

    pub fn closes_bracket(self) -> bool {
        matches!(
            self,
            Self::Sign(Sign::Close | Sign::CloseSquare | Sign::CloseBrace)
                | Self::Template(Piece::Last)
        )
    }
}
