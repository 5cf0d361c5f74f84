//! The lexing of sprites, maps and tunes, whose bodies are not BASIC.

use super::lexer::{CURLY_QUOTES, Lexer, is_blank, word_length};
use super::token::Kind;
use crate::basic::asset::AssetKind;
use crate::basic::diagnostic::Diagnostic;

impl Lexer<'_> {
    /// Reads a whole asset, if one starts here. Its word is not reserved, so the text must show it.
    pub(super) fn asset(&mut self) -> bool {
        let Some((kind, name, after_name)) = asset_opening(self.line()) else { return false };
        let from_file = first_word(after_name).eq_ignore_ascii_case("FROM");
        let body_start = self.text.len().min(self.at + self.line().len() + 1);
        let body_length =
            if from_file { None } else { body_length(kind, &self.text[body_start..]) };
        let is_blank_sprite =
            kind == AssetKind::Sprite && first_word(after_name).eq_ignore_ascii_case("SIZE");
        let unclosed = (!from_file && !is_blank_sprite && body_length.is_none())
            .then(|| unclosed_length(kind, &self.text[body_start..]));
        if unclosed == Some(0) {
            return false;
        }
        let opening = self.push(Kind::AssetStart(kind), kind.keyword().len());
        if unclosed.is_some() {
            let mistake =
                Diagnostic::error(opening, format!("this {} is never closed", kind.keyword()));
            self.mistakes.push(mistake.help(format!("end it with END {}", kind.keyword())));
        }
        self.skip_blanks();
        self.push(Kind::Name, name.len());
        if from_file {
            self.skip_blanks();
            self.push(Kind::Name, "FROM".len());
            if self.skip_blanks()
                && (self.rest().starts_with('"') || self.rest().starts_with(CURLY_QUOTES))
            {
                self.token();
            }
        }
        self.skip_blanks();
        let line = self.line();
        self.push(Kind::Raw, line[..line.find('\'').unwrap_or(line.len())].trim_end().len());
        if self.skip_blanks() && self.rest().starts_with('\'') {
            self.token();
        }
        if let Some(length) = body_length.or(unclosed) {
            self.at = body_start - 1;
            self.push(Kind::Newline, 1);
            self.push(Kind::Raw, length);
        }
        if unclosed.is_some() {
            self.push(Kind::AssetEnd, 0);
        } else if body_length.is_some() {
            self.skip_blanks();
            let second_word = self.rest()["END".len()..].trim_start_matches(is_blank);
            self.push(Kind::AssetEnd, self.rest().len() - second_word.len() + kind.keyword().len());
        }
        true
    }
}

fn first_word(text: &str) -> &str {
    split_word(text).0
}

/// The first word of a line, and what follows it.
fn split_word(line: &str) -> (&str, &str) {
    let line = line.trim_start_matches(is_blank);
    line.split_at(word_length(line))
}

/// The kind, the name and the rest of a line such as `SPRITE ball`.
fn asset_opening(line: &str) -> Option<(AssetKind, &str, &str)> {
    let (word, rest) = split_word(line);
    let kind = AssetKind::ALL.into_iter().find(|kind| kind.keyword().eq_ignore_ascii_case(word))?;
    let (name, rest) = split_word(rest);
    let is_name = name.starts_with(|c: char| !c.is_ascii_digit());
    let is_argument = rest.trim_start().starts_with([',', '(', '.', '%', '$', '!']);
    (is_name && !is_argument).then_some((kind, name, rest))
}

/// The bytes in the lines that can be nothing but the body of a block with no end.
fn unclosed_length(kind: AssetKind, text: &str) -> usize {
    let is_body = |line: &str| match kind {
        AssetKind::Sprite => {
            line.chars().all(|c| c.is_ascii_hexdigit() || ". ".contains(c))
                && line.contains(|c: char| c == '.' || c.is_ascii_digit())
        }
        AssetKind::Map => line.starts_with(|c: char| c.is_ascii_punctuation() && !"'_".contains(c)),
        AssetKind::Tune => line.contains('@') && !line.contains(['"', '\'']),
    };
    let lines = text.split_inclusive('\n').take_while(|line| is_body(line.trim()));
    text[..lines.map(str::len).sum()].trim_end().len()
}

/// The bytes before the line that closes a block, unless another block of its kind opens first.
fn body_length(kind: AssetKind, text: &str) -> Option<usize> {
    let mut length = 0;
    for line in text.split_inclusive('\n') {
        let (word, rest) = split_word(line);
        if word.eq_ignore_ascii_case("END") && first_word(rest).eq_ignore_ascii_case(kind.keyword())
        {
            return Some(length);
        }
        if asset_opening(line).is_some_and(|(other, ..)| other == kind) {
            return None;
        }
        length += line.len();
    }
    None
}
