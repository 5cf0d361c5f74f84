//! The words that close blocks, and what to say when they are missing, stray or foreign.

use super::parser::Parser;
use super::token::{Keyword, Kind, Sign};
use crate::basic::diagnostic::Diagnostic;
use crate::basic::source::Span;

/// A block that has been opened.
#[derive(Clone, Copy)]
pub struct Open {
    pub keyword: Keyword,
    pub span: Span,
    /// An `IF` that the end of its line closes.
    pub one_line: bool,
}

/// Words that end a block, or one of its parts.
#[derive(Clone, Copy)]
pub struct Closer {
    /// The word that opens such a block.
    pub of: Keyword,
    pub tokens: usize,
    /// It is `ELSE`, `ELSEIF` or `CASE`.
    pub divides: bool,
    /// It is spelled as in another language.
    pub foreign: bool,
}

impl Closer {
    /// One word that ends such a block.
    fn of(of: Keyword) -> Self {
        Self { of, tokens: 1, divides: false, foreign: false }
    }
}

fn closing_words(opening: Keyword) -> String {
    match opening {
        Keyword::For => "NEXT".into(),
        Keyword::While => "WEND".into(),
        Keyword::Do => "LOOP".into(),
        _ => format!("END {}", opening.text()),
    }
}

impl Parser<'_> {
    pub fn closer(&self) -> Option<Closer> {
        use Keyword::*;
        let closer = match (self.peek(), self.token(1).kind) {
            _ if self.next_goes_on => Closer::of(For),
            (Kind::Keyword(Next | Loop), Kind::Sign(Sign::Equal)) => return None,
            (Kind::Keyword(End), Kind::Keyword(of @ (If | Select | Sub | Function | Type))) => {
                Closer { tokens: 2, ..Closer::of(of) }
            }
            (Kind::Keyword(End), Kind::Keyword(of @ (For | While | Do))) => {
                Closer { tokens: 2, foreign: true, ..Closer::of(of) }
            }
            (Kind::Keyword(Next), _) => Closer::of(For),
            (Kind::Keyword(Wend), _) => Closer::of(While),
            (Kind::Keyword(Loop), _) => Closer::of(Do),
            (Kind::Keyword(Else | ElseIf), _) => Closer { divides: true, ..Closer::of(If) },
            (Kind::Keyword(Case), _) => Closer { divides: true, ..Closer::of(Select) },
            (Kind::Name, _)
                if (self.is_word(0, "ELIF") || self.is_word(0, "ELSIF"))
                    && self.line_ends_in_then() =>
            {
                Closer { divides: true, foreign: true, ..Closer::of(If) }
            }
            (Kind::Name, _) if self.ends_statement(1) => {
                let (end, rest) = self.source(self.span()).split_at_checked("END".len())?;
                let of = Keyword::spelled(rest).filter(|_| end.eq_ignore_ascii_case("END"))?;
                matches!(of, If | Select | Sub | Function | Type | For | While).then_some(())?;
                Closer { foreign: true, ..Closer::of(of) }
            }
            _ => return None,
        };
        Some(closer)
    }

    pub fn line_ends_in_then(&self) -> bool {
        // The bound keeps a huge line from being searched again and again.
        let last = (0..1000).find(|&n| self.ends_line(n + 1)).unwrap_or(0);
        self.token(last).kind == Keyword::Then.into()
    }

    /// A one-line `IF` can close only what it opens, and has only `ELSE` to divide it.
    pub fn is_awaited(&self, closer: Closer) -> bool {
        for open in self.open.iter().rev() {
            if open.one_line {
                return self.is(Keyword::Else);
            }
            if open.keyword == closer.of {
                return true;
            }
        }
        false
    }

    pub fn stray(&mut self, closer: Closer) {
        let span = self.span().to(self.token(closer.tokens - 1).span);
        let words =
            if self.next_goes_on { "NEXT".into() } else { self.source(span).to_ascii_uppercase() };
        let opening = closer.of.text();
        let help = match closer.of {
            _ if self.open.iter().any(|open| open.one_line) => {
                "an IF with a statement after its THEN ends with its line, and can close only what it opens".into()
            }
            Keyword::If => "an IF with a statement after its THEN ends with its line; for a block, end the line at THEN".into(),
            _ => format!("remove it, or open the block above with {opening}"),
        };
        self.report(Diagnostic::error(span, format!("{words} without {opening}")).help(help));
        self.next_goes_on = false;
        self.advance();
        self.skip_statement();
    }

    /// Takes a closer's words, with a remedy if they are foreign.
    pub fn take_closer(&mut self, closer: Closer) {
        let span = self.span().to(self.token(closer.tokens - 1).span);
        if closer.foreign {
            let ours = if closer.divides { "ELSEIF".into() } else { closing_words(closer.of) };
            let mistake = Diagnostic::error(
                span,
                format!("`{}` is not how this BASIC spells it", self.source(span)),
            );
            self.report(mistake.help(format!("write `{ours}`")));
        }
        self.at += closer.tokens;
    }

    /// Takes the words that close the innermost block, or reports that it is never closed.
    pub fn close(&mut self) -> bool {
        let open = *self.open.last().expect("a block is open");
        loop {
            match self.closer().filter(|closer| closer.of == open.keyword) {
                Some(closer) if closer.divides => {
                    let mistake =
                        Diagnostic::error(self.span(), "this comes after the block's ELSE");
                    self.report(mistake.help("the ELSE part must be the last"));
                    self.skip_line();
                    self.block();
                }
                Some(closer) => {
                    if self.starts_line()
                        && self.indentation(self.span()) < self.indentation(open.span)
                    {
                        self.suspects.push(open);
                    }
                    self.next_goes_on = false;
                    self.take_closer(closer);
                    return true;
                }
                None => return self.report_unclosed(open),
            }
        }
    }

    fn indentation(&self, span: Span) -> usize {
        let before = &self.text[..span.start as usize];
        let line = &before[before.rfind('\n').map_or(0, |at| at + 1)..];
        line.len() - line.trim_start().len()
    }

    fn report_unclosed(&mut self, open: Open) -> bool {
        // If an inner block took this one's closing words, the indentation shows it.
        let inner =
            self.suspects.iter().position(|it| it.keyword == open.keyword && it.span > open.span);
        let Open { keyword, span, .. } = inner.map_or(open, |index| self.suspects.remove(index));
        let mut mistake =
            Diagnostic::error(span, format!("this {} is never closed", keyword.text()))
                .help(format!("end it with {}", closing_words(keyword)));
        if let Some(end) = self.last_end.filter(|end| *end > span) {
            mistake = mistake.note(end, "END on its own stops the program");
        } else if inner.is_none() && !self.ends_line(0) {
            mistake = mistake.note(self.span(), "it is still open here");
        }
        self.report(mistake);
        false
    }
}
