//! The parser's state, and the small steps that its grammar is made of.
//!
//! A mistake is reported where it is met, and the parser goes on from the next statement.

use super::closing::Open;
use super::lex;
use super::token::{Keyword, Kind, Sign, Token};
use super::tree::{Block, Clause, Name};
use crate::basic::diagnostic::Diagnostic;
use crate::basic::ir::Scalar;
use crate::basic::signature::Signatures;
use crate::basic::source::{FileId, Span};
use crate::charset;

/// The most levels of expressions, of blocks, of includes or of records within one another.
pub const MAX_NESTING: usize = 200;

/// The most statements and arguments in a program, which bounds the compiler's time and memory.
/// No sensible program within the limit on source comes near it.
pub const MOST_PARTS: usize = 1_600_000;

/// A statement costs one unit, and one more for each this many tokens in it.
const TOKENS_PER_UNIT: usize = 48;

pub const NO_CONTINUATION_MARK: &str =
    "leave out the `_`: a statement goes on to the next line after an operator, or within brackets";

/// Proof that a mistake has been reported.
#[derive(Clone, Copy, Debug)]
pub struct Reported(());

pub type Parsed<T> = Result<T, Reported>;

/// The builtins tell the parser which names are two words long.
pub fn parse(file: FileId, text: &str, builtins: &Signatures) -> (Block, Vec<Diagnostic>) {
    parse_counting(file, text, builtins, &mut 0)
}

/// Parses one more file of a program that has this many statements and arguments so far.
pub fn parse_counting(
    file: FileId,
    text: &str,
    builtins: &Signatures,
    parts: &mut usize,
) -> (Block, Vec<Diagnostic>) {
    let (mut tokens, mistakes) = lex(file, text);
    tokens.retain(|token| !matches!(token.kind, Kind::Comment | Kind::Continuation));
    let mut parser = Parser {
        text,
        builtins,
        tokens,
        at: 0,
        mistakes,
        open: vec![],
        suspects: vec![],
        nesting: 0,
        brackets: 0,
        links: 0,
        in_print: false,
        next_goes_on: false,
        last_end: None,
        parts: *parts,
        given_up: false,
    };
    let block = parser.block();
    *parts = parser.parts;
    (block, parser.mistakes)
}

pub struct Parser<'a> {
    pub text: &'a str,
    pub builtins: &'a Signatures,
    tokens: Vec<Token>,
    pub at: usize,
    mistakes: Vec<Diagnostic>,
    /// The blocks that are open, outermost first.
    pub open: Vec<Open>,
    /// Blocks whose closing words are indented as if they belonged to an outer one.
    pub suspects: Vec<Open>,
    /// Of the current expression: its depth in all, its depth in brackets, and its operators so far.
    pub nesting: usize,
    pub brackets: usize,
    pub links: usize,
    /// The items of `PRINT` may follow one another with nothing between.
    pub in_print: bool,
    /// The `NEXT j, i` that closed the last loop has another to close.
    pub next_goes_on: bool,
    /// The latest `END` on its own, which may have been meant to close a block.
    pub last_end: Option<Span>,
    parts: usize,
    given_up: bool,
}

impl<'a> Parser<'a> {
    pub fn token(&self, ahead: usize) -> Token {
        self.tokens[(self.at + ahead).min(self.tokens.len() - 1)]
    }

    pub fn peek(&self) -> Kind {
        self.token(0).kind
    }

    pub fn span(&self) -> Span {
        self.token(0).span
    }

    pub fn previous(&self) -> Token {
        self.tokens[self.at.saturating_sub(1)]
    }

    pub fn source(&self, span: Span) -> &'a str {
        &self.text[span.range()]
    }

    pub fn advance(&mut self) -> Span {
        let span = self.span();
        self.at = (self.at + 1).min(self.tokens.len() - 1);
        span
    }

    pub fn is(&self, kind: impl Into<Kind>) -> bool {
        self.peek() == kind.into()
    }

    pub fn take(&mut self, kind: impl Into<Kind>) -> bool {
        let found = self.is(kind);
        if found {
            self.advance();
        }
        found
    }

    /// Whether a token is this word, which is not a reserved one.
    pub fn is_word(&self, ahead: usize, word: &str) -> bool {
        let token = self.token(ahead);
        token.kind == Kind::Name && self.source(token.span).eq_ignore_ascii_case(word)
    }

    pub fn ends_statement(&self, ahead: usize) -> bool {
        matches!(
            self.token(ahead).kind,
            Kind::Newline
                | Kind::EndOfFile
                | Kind::Sign(Sign::Colon)
                | Kind::Keyword(Keyword::Else)
        )
    }

    pub fn ends_line(&self, ahead: usize) -> bool {
        matches!(self.token(ahead).kind, Kind::Newline | Kind::EndOfFile)
    }

    pub fn starts_line(&self) -> bool {
        self.at == 0 || self.previous().kind == Kind::Newline
    }

    pub fn report(&mut self, mistake: Diagnostic) -> Reported {
        if !self.given_up && self.mistakes.len() < Diagnostic::MOST {
            self.mistakes.push(mistake);
        }
        Reported(())
    }

    /// Reports a mistake after which nothing more can be understood.
    pub fn give_up(&mut self, mistake: Diagnostic) -> Reported {
        let reported = self.report(mistake);
        self.given_up = true;
        self.at = self.tokens.len() - 1;
        reported
    }

    /// Counts the statement or argument that comes next.
    pub fn count_part(&mut self) -> Parsed<()> {
        self.parts += 1;
        if self.parts <= MOST_PARTS {
            return Ok(());
        }
        let message = format!("the program has more than {MOST_PARTS} statements and arguments");
        let help = "use loops and routines, and keep long lists in DATA";
        Err(self.give_up(Diagnostic::error(self.span(), message).help(help)))
    }

    pub fn give_up_if_swamped(&mut self) {
        if self.mistakes.len() >= Diagnostic::MOST {
            (self.at, self.next_goes_on) = (self.tokens.len() - 1, false);
        }
    }

    /// Reports that the next token is not what the grammar needs.
    pub fn expected(&mut self, what: &str, help: Option<&str>) -> Reported {
        let Token { kind, span } = self.token(0);
        let help = self.habit().or(help);
        let found = match kind {
            Kind::Mistake => return Reported(()),
            Kind::Newline | Kind::EndOfFile => "the end of the line".into(),
            Kind::Keyword(keyword) => format!("the reserved word {}", keyword.text()),
            _ => format!("`{}`", self.source(span)),
        };
        // The end of a line is shown where its last token ends, and not after a comment.
        let end = self.previous().span.end.min(span.start);
        let span = if self.ends_line(0) { Span { start: end, end, ..span } } else { span };
        let mistake = Diagnostic::error(span, format!("expected {what}, but found {found}"));
        self.report(Diagnostic { help: help.map(Into::into), ..mistake })
    }

    /// The remedy, if the next token is there through a habit from another language.
    fn habit(&self) -> Option<&'static str> {
        let (previous, next) = (self.previous(), self.token(0));
        let before = self.tokens[self.at.saturating_sub(2)];
        let follows_mark = previous.kind == Kind::Newline && self.source(before.span) == "_";
        if follows_mark || (self.is_word(0, "_") && self.ends_line(1)) {
            return Some(NO_CONTINUATION_MARK);
        }
        ((previous.kind, next.kind) == (Kind::Text, Kind::Text)
            && previous.span.end == next.span.start)
            .then_some(
                "`\"\"` is a quote only in a string with `$` before it: `$\"say \"\"hi\"\"\"`",
            )
    }

    pub fn expect(&mut self, kind: impl Into<Kind>, what: &str, help: &str) -> Parsed<()> {
        if self.take(kind) { Ok(()) } else { Err(self.expected(what, Some(help))) }
    }

    pub fn name(&mut self, what: &str) -> Parsed<Name> {
        match self.peek() {
            Kind::Name => Ok(self.any_word()),
            Kind::Keyword(_) => {
                Err(self.expected(what, Some("a reserved word cannot be a name: choose another")))
            }
            _ => Err(self.expected(what, None)),
        }
    }

    /// Takes the next token as a name, even if it is a reserved word.
    pub fn any_word(&mut self) -> Name {
        let span = self.advance();
        let word = self.source(span);
        let suffix = match word.as_bytes().last() {
            Some(b'%') => Some(Scalar::Int),
            Some(b'!') => Some(Scalar::Real),
            Some(b'$') => Some(Scalar::Text),
            _ => None,
        };
        let base = word[..word.len() - usize::from(suffix.is_some())].to_ascii_lowercase();
        Name { base, suffix, span }
    }

    /// Text of the source in the console's own character codes.
    pub fn encode(&mut self, span: Span) -> Vec<u8> {
        let mut codes = Vec::new();
        for (at, character) in self.source(span).char_indices() {
            let letter = || charset::Letter::of(character).map(charset::Letter::code);
            codes.extend(charset::encode(character).or_else(letter).or_else(|| {
                let start = span.start as usize + at;
                let place = Span::new(span.file, start..start + character.len_utf8());
                let mistake = Diagnostic::error(place, format!("the font has no {character:?}"));
                self.report(
                    mistake
                        .help("draw a character of your own with SYMBOL, and print it with CHR$"),
                );
                None
            }));
        }
        codes
    }

    /// Parses one or more of something, with commas between.
    pub fn list<T>(&mut self, mut item: impl FnMut(&mut Self) -> Parsed<T>) -> Parsed<Vec<T>> {
        let mut items = vec![item(self)?];
        while self.take(Sign::Comma) {
            items.push(item(self)?);
        }
        Ok(items)
    }

    /// The tokens from `start` to here.
    pub fn clause(&self, start: usize) -> Clause {
        let span = self.tokens[start].span.to(self.previous().span);
        Clause { span, cost: 1 + (self.at.saturating_sub(start) / TOKENS_PER_UNIT) as u32 }
    }

    /// The names among the tokens from `start` to here.
    pub fn names_since(&mut self, start: usize) -> Vec<Name> {
        let end = std::mem::replace(&mut self.at, start);
        let mut names = Vec::new();
        while self.at < end {
            if self.is(Kind::Name) {
                names.push(self.any_word());
            } else {
                self.advance();
            }
        }
        names
    }

    pub fn skip_statement(&mut self) {
        while !self.ends_statement(0) {
            self.advance();
        }
    }

    pub fn skip_line(&mut self) {
        while !self.ends_line(0) {
            self.advance();
        }
    }
}

/// What lies between a string's quotes, which may be curly ones.
pub fn unquoted(text: &str, span: Span) -> Span {
    let mut characters = text[span.range()].chars();
    let [first, last] =
        [characters.next(), characters.next_back()].map(|c| c.map_or(0, char::len_utf8));
    Span { start: span.start + first as u32, end: span.end - last as u32, ..span }
}
