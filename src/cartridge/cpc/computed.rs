//! Guesses at the files that a program means when it works out their names as it runs.

use std::collections::HashSet;

use crate::listing::syntax::{Keyword, Token, lines_of, tokenise, unspaced_tokens};
use crate::machine::disc::{CAPACITY, File, Kind, Name};

/// A shorter string starts too many names to mean any of them.
const SHORTEST_PREFIX: usize = 3;

#[derive(Default)]
pub struct ComputedNames {
    /// Whether any file is read by a name that is not one quoted string.
    are_used: bool,
    /// Whether one of those has no quoted start, as when the player types it.
    pub may_be_anything: bool,
    /// The quoted strings that could start a name, as stems.
    prefixes: HashSet<String>,
}

impl ComputedNames {
    pub fn study(&mut self, program: &File) {
        if program.kind == Kind::Basic {
            return lines_of(&program.bytes).for_each(|line| self.study_line(line.tokens));
        }
        let text = &program.bytes[..program.bytes.len().min(CAPACITY)];
        for line in text.split(|&byte| byte == b'\r') {
            self.study_line(&tokenise(line).bytes);
        }
    }

    /// Whether a stem is one of the quoted strings with something added.
    pub fn could_make(&self, stem: &str) -> bool {
        let is_counter = |rest: &str| {
            rest.len() == 1 || rest.trim_start().bytes().all(|byte| byte.is_ascii_digit())
        };
        self.are_used
            && (1..=stem.len()).map(|at| stem.split_at(at)).any(|(prefix, rest)| {
                self.prefixes.contains(prefix)
                    && (prefix.len() >= SHORTEST_PREFIX || is_counter(rest))
            })
    }

    fn study_line(&mut self, line: &[u8]) {
        let line: Vec<_> = unspaced_tokens(line).map(|(token, _)| token).collect();
        for (at, token) in line.iter().enumerate() {
            match token {
                Token::Quoted(text) => self.prefixes.extend(stem_in(text)),
                Token::Keyword(
                    Keyword::Chain
                    | Keyword::Load
                    | Keyword::Merge
                    | Keyword::Openin
                    | Keyword::Run,
                ) => self.study_name(&line[at + 1..]),
                _ => {}
            }
        }
    }

    fn study_name(&mut self, name: &[Token]) {
        let has_quoted_start = match *name {
            [Token::Quoted(start), Token::Keyword(Keyword::Plus), ..] => stem_in(start).is_some(),
            [Token::Variable(..) | Token::Character(b'('), ..] => false,
            [Token::Keyword(function), ..] if function != Keyword::Merge => false,
            _ => return,
        };
        self.are_used = true;
        self.may_be_anything |= !has_quoted_start;
    }
}

/// `None` for a string that is only a drive, or the `!` that silences a cassette.
fn stem_in(text: &[u8]) -> Option<String> {
    let is_bare = matches!(text.trim_ascii(), [] | [.., b'!' | b':']);
    Name::parse(text).ok().filter(|_| !is_bare).map(|name| name.stem().into())
}
