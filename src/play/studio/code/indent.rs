//! Guesses how far a new line is indented, from the lines before it alone.

use super::view::indent_of;
use crate::basic::source::FileId;
use crate::basic::syntax::lex;
use crate::basic::syntax::token::{Keyword, Kind};

pub const STEP: &str = "  ";

/// The indent of the line after this one.
pub fn after(line: &str) -> String {
    use Keyword::*;
    let kinds = kinds(line);
    let has = |keyword: Keyword| kinds.contains(&keyword.into());
    let opens = match kinds[..] {
        [.., last] if last.opens_bracket() => true,
        [Kind::Keyword(If), .., last] => last == Then.into(),
        [Kind::Keyword(For), ..] => !has(Next),
        [Kind::Keyword(While), ..] => !has(Wend),
        [Kind::Keyword(Do), ..] => !has(Loop),
        [Kind::Keyword(Sub | Function | Type | Select | Case | Else | ElseIf), ..] => !has(End),
        _ => false,
    };
    format!("{}{}", indent_of(line), if opens { STEP } else { "" })
}

/// The indent that a finished line should have: less than it was given, if it ends a block.
pub fn corrected<'a>(line: &'a str, previous: &str) -> &'a str {
    use Keyword::*;
    let indent = indent_of(line);
    let levels = match kinds(line)[..] {
        _ if indent != after(previous) => 0,
        [Kind::Keyword(Case), ..] if kinds(previous).first() == Some(&Select.into()) => 0,
        [first, ..] if first.closes_bracket() => 1,
        [Kind::Keyword(End), Kind::Keyword(Select)] => 2,
        [Kind::Keyword(End), Kind::Keyword(_) | Kind::Name] => 1,
        [Kind::Keyword(Next | Wend | Loop | Case | Else | ElseIf), ..] => 1,
        _ => 0,
    };
    (0..levels).fold(indent, |indent, _| indent.strip_suffix(STEP).unwrap_or(indent))
}

fn kinds(line: &str) -> Vec<Kind> {
    let kinds = lex(FileId(0), line).0.into_iter().map(|token| token.kind);
    kinds.filter(|kind| !matches!(kind, Kind::Comment | Kind::EndOfFile)).collect()
}
