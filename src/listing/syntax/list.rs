//! Turns a tokenised line back into text, as `LIST` shows it.

use super::keyword::Keyword;
use super::token::{Radix, Token, tokens};
use super::tokenise::is_in_name;
use crate::basic::number::Number;

/// The line with its number. It must come from a [`TokenisedProgram`](super::TokenisedProgram), which has no
/// line pointers.
pub fn list_line(number: u16, bytes: &[u8]) -> Vec<u8> {
    let mut line = format!("{number} ").into_bytes();
    let mut after_word = false;
    let mut tokens = tokens(bytes).peekable();
    while let Some((token, range)) = tokens.next() {
        let text = match token {
            Token::Colon => match tokens.peek() {
                Some((Token::Keyword(Keyword::Else | Keyword::Apostrophe), _)) => continue,
                _ => ":".into(),
            },
            Token::Keyword(keyword) => keyword.text().into(),
            Token::Variable(name, suffix) => {
                name.as_written().bytes().chain(suffix.map(|ty| ty.suffix())).collect()
            }
            Token::Bar(name) => format!("|{}", name.as_written()).into(),
            Token::Integer(value, Radix::Decimal) => value.to_string().into(),
            Token::Integer(value, Radix::Binary) => format!("&X{value:b}").into(),
            Token::Integer(value, Radix::Hexadecimal) => format!("&{value:X}").into(),
            Token::Real(value) => Number::Real(value).to_string().into(),
            Token::LineNumber(number) | Token::LinePointer(number) => number.to_string().into(),
            Token::Quoted(_) | Token::Plain(_) | Token::Character(_) | Token::EndOfLine => {
                bytes[range].to_vec()
            }
        };
        // Words that touch in the tokens would be one name in the text.
        let plain = matches!(token, Token::Plain(_));
        if after_word && !plain && text.first().is_some_and(|&first| is_in_name(first)) {
            line.push(b' ');
        }
        after_word = text.last().is_some_and(|&last| is_in_name(last))
            && !matches!(token, Token::Character(_) | Token::Keyword(Keyword::Fn));
        line.extend(text);
    }
    line
}
