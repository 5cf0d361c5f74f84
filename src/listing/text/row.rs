//! What one row of a text looks like, taken by itself.

use crate::listing::syntax::{Keyword, Token, tokenise, tokens, unspaced_tokens};

const PADDING: &[u8] = b" \t\0";
/// Enough to hold the longest name and what follows it.
const LONGEST_OPENING: usize = 64;
const LONGEST_LINE: usize = 255;

/// How the text after a number begins.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Opening {
    Statement,
    /// As no line does: with an operator, a comma or a word such as `THEN`.
    Fragment,
    /// With nothing, a colon or an unknown word.
    Unclear,
}

pub fn is_blank(row: &[u8]) -> bool {
    indent(row) == row.len()
}

pub fn indent(row: &[u8]) -> usize {
    row.iter().take_while(|byte| PADDING.contains(byte)).count()
}

/// The number that a row starts with, and what follows it.
pub fn numbered(row: &[u8]) -> Option<(u32, &[u8])> {
    let row = &row[indent(row)..];
    let (digits, rest) = row.split_at(row.iter().take_while(|byte| byte.is_ascii_digit()).count());
    Some((str::from_utf8(digits).ok()?.parse().ok()?, rest))
}

pub fn could_be_statement(text: &[u8]) -> bool {
    let first = text.trim_ascii_start().first();
    first.is_none_or(|first| first.is_ascii_alphabetic() || b"'?|:".contains(first))
}

pub fn opening(text: &[u8]) -> Opening {
    let text = text.trim_ascii_start();
    let bytes = tokenise(&text[..text.len().min(LONGEST_OPENING)]).bytes;
    let words = unspaced_tokens(&bytes).map(|(token, _)| token);
    match words.take(2).collect::<Vec<_>>()[..] {
        [Token::Keyword(keyword), ..] if keyword.starts_statement() => Opening::Statement,
        [Token::Bar(_), ..]
        | [Token::Colon, Token::Keyword(Keyword::Apostrophe)]
        | [Token::Variable(..), Token::Keyword(Keyword::Equal) | Token::Character(b'(' | b'[')] => {
            Opening::Statement
        }
        [] | [Token::Colon | Token::Variable(..), ..] => Opening::Unclear,
        _ => Opening::Fragment,
    }
}

/// Whether its first quote reads as the end of a string that began on an earlier row.
pub fn closes_string(text: &[u8]) -> bool {
    let mut pieces = text.split(|&byte| byte == b'"').skip(1);
    let ends_item = |after: &[u8]| after.trim_ascii().first().is_none_or(|b| b":;,+)".contains(b));
    pieces.next().is_some_and(ends_item) && pieces.count() % 2 == 0
}

/// Whether it is what a reader types once the listing is in, such as `RUN` or `SAVE "game"`.
pub fn is_command(row: &[u8]) -> bool {
    const COMMANDS: [&[u8]; 3] = [b"RUN", b"LIST", b"SAVE"];
    let row = row[indent(row)..].trim_ascii_end();
    let (word, rest) = row.split_at(row.iter().take_while(|b| b.is_ascii_alphabetic()).count());
    let names_file = rest.trim_ascii_start().starts_with(b"\"") && !closes_string(rest);
    let names_lines =
        rest.starts_with(b" ") && rest.iter().all(|b| b.is_ascii_digit() || b" -".contains(b));
    COMMANDS.iter().any(|command| word.eq_ignore_ascii_case(command))
        && (rest.is_empty() || names_file || names_lines)
}

/// Whether it is words alone, and starts no statement.
pub fn is_prose(text: &[u8]) -> bool {
    let is_in_prose = |byte: &u8| byte.is_ascii_alphanumeric() || b" .,'!?&-()".contains(byte);
    text.iter().all(is_in_prose) && opening(text) != Opening::Statement
}

/// Whether it has a `GOTO` or the like with this line number.
pub fn leads_to(row: &[u8], line: u32) -> bool {
    let bytes = tokenise(&row[..row.len().min(LONGEST_LINE)]).bytes;
    tokens(&bytes).any(|(token, _)| matches!(token, Token::LineNumber(it) if u32::from(it) == line))
}
