//! The blanks between the tokens of a line, and the case of its words.

use super::roles::{Role, Roles};
use crate::basic::syntax::token::{Keyword, Kind, Piece, Sign, Token};

/// Lays out the tokens from `start` on. Those before it are on earlier lines.
pub fn spaced(code: &[Token], start: usize, text: &str, roles: &Roles) -> String {
    let (mut line, mut in_letter_ranges) = (String::new(), false);
    for (index, token) in code.iter().enumerate().skip(start) {
        let word = &text[token.span.range()];
        if let Some(previous) = code[start..index].last().filter(|_| !word.is_empty()) {
            let written = &text[previous.span.range().end..token.span.range().start];
            let is_range = [previous.kind, token.kind].contains(&Sign::Minus.into());
            match (previous.kind, token.kind) {
                // Items are often lined up in columns.
                (Kind::Keyword(Keyword::Data), _) if !written.is_empty() => line += written,
                // `jump(1, 2)` and `PRINT (a) = b` each mean what they do by that blank.
                (_, Kind::Sign(Sign::Open)) if roles.of(previous) == Some(Role::Leader) => {
                    line += if written.is_empty() { "" } else { " " }
                }
                _ if in_letter_ranges && is_range => {}
                _ if is_joined(&code[..index], token, roles) => {}
                _ => line.push(' '),
            }
        }
        match token.kind {
            Kind::Keyword(Keyword::DefInt | Keyword::DefReal | Keyword::DefStr) => {
                in_letter_ranges = true
            }
            Kind::Sign(Sign::Colon) | Kind::Keyword(Keyword::Else) => in_letter_ranges = false,
            _ => {}
        }
        if roles.is_in_capitals(token) {
            line += &word.split_whitespace().collect::<Vec<_>>().join(" ").to_ascii_uppercase();
        } else {
            line += word;
        }
    }
    line
}

/// Whether a token follows those before it with no blank.
fn is_joined(before: &[Token], token: &Token, roles: &Roles) -> bool {
    use Sign::*;
    let [earlier @ .., previous] = before else { return true };
    let role = roles.of(previous);
    let earlier_role = earlier.last().and_then(|token| roles.of(token));
    let earlier_kind = earlier.last().map(|token| token.kind);
    match (previous.kind, token.kind) {
        (_, Kind::Sign(Colon)) => {
            role == Some(Role::Heading)
                || (previous.kind, earlier_kind)
                    == (Keyword::Else.into(), Some(Keyword::Case.into()))
        }
        (Kind::Sign(Open | OpenSquare | OpenBrace | Dot | Hash | At), _)
        | (_, Kind::Sign(Close | CloseSquare | OpenBrace | CloseBrace | Dot))
        | (Kind::Template(Piece::First | Piece::Middle), _)
        | (_, Kind::Template(Piece::Middle | Piece::Last)) => true,
        (Kind::Keyword(Keyword::Sub | Keyword::Function), Kind::Sign(Open)) => true,
        (Kind::Keyword(Keyword::If), Kind::Sign(Open)) => !matches!(
            earlier_kind,
            None | Some(Kind::Sign(Colon) | Kind::Keyword(Keyword::Then | Keyword::Else))
        ),
        // `handlers(i)(3)` is one value, but `PRINT TAB(3) (a)` has two.
        (Kind::Sign(Close), Kind::Sign(Open)) => previous.span.end == token.span.start,
        (_, Kind::Sign(Comma | Semicolon)) => {
            role != Some(Role::Leader) && previous.kind != Comma.into()
        }
        (Kind::Name, Kind::Sign(Open)) => true,
        (_, Kind::Sign(Open)) if role == Some(Role::Field) => true,
        // `mask AND= 3`
        (Kind::Keyword(_), Kind::Sign(Equal)) => earlier_role == Some(Role::Target),
        (Kind::Sign(Plus | Minus), _) => !earlier.last().is_some_and(|it| ends_value(it, roles)),
        // `ENV 1, =9, 2000`
        (Kind::Sign(Equal), _) => earlier_kind == Some(Comma.into()),
        _ => false,
    }
}

fn ends_value(token: &Token, roles: &Roles) -> bool {
    match token.kind {
        Kind::Name => roles.of(token) != Some(Role::Leader),
        Kind::Int(_) | Kind::Real(_) | Kind::Text | Kind::Template(Piece::Whole) => true,
        kind if kind.closes_bracket() => true,
        kind => matches!(kind, Kind::Keyword(Keyword::True | Keyword::False)),
    }
}
