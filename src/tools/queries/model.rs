//! An analysed program, and a place in it.

use crate::basic::Loaded;
use crate::basic::check::Index;
use crate::basic::compile::Analysis;
use crate::basic::diagnostic::Report;
use crate::basic::source::{FileId, SourceFile, Sources, Span};
use crate::basic::syntax::lex;
use crate::basic::syntax::token::{Kind, Token};
use crate::cartridge::Cartridge;
use crate::console;
use crate::dialect::Dialect;
use crate::machine::Machine;

const LONGEST_EXCERPT: usize = 500;

/// All that the compiler knows of a program, whether or not it has mistakes.
pub struct Model {
    pub(super) cartridge: Cartridge,
    /// `None` for a listing.
    pub(super) analysis: Option<Analysis>,
    pub report: Report,
}

/// Where the cursor is.
#[derive(Clone, Copy)]
pub struct Place<'a> {
    pub model: &'a Model,
    pub file: FileId,
    pub offset: u32,
}

impl Model {
    pub fn of(cartridge: &Cartridge) -> Self {
        Self::new(cartridge, None, |analysis| _ = analysis.generate(Default::default()))
    }

    /// Quicker, for it generates no code; so it misses a program that is too large for the VM.
    pub fn unbuilt(cartridge: &Cartridge) -> Self {
        Self::unbuilt_from(cartridge, None)
    }

    /// The same, for a cartridge that may have been [loaded](console::load) already.
    pub fn unbuilt_from(cartridge: &Cartridge, loaded: Option<Loaded>) -> Self {
        Self::new(cartridge, loaded, |_| {})
    }

    fn new(
        cartridge: &Cartridge,
        loaded: Option<Loaded>,
        finish: impl FnOnce(&mut Analysis),
    ) -> Self {
        let analysis = cartridge.listing().is_none().then(|| {
            let loaded = loaded.unwrap_or_else(|| console::load(cartridge));
            let mut analysis =
                console::analyse(loaded, cartridge, &mut Machine::new(Dialect::Cartridge, 0));
            finish(&mut analysis);
            analysis
        });
        let report =
            analysis.as_ref().map_or_else(|| console::check(cartridge), |it| it.report.clone());
        Self { cartridge: cartridge.clone(), analysis, report }
    }

    pub fn sources(&self) -> &Sources {
        &self.report.sources
    }

    /// Whether a file is the author's, and so can be changed. The built-in library is not.
    pub fn is_own(&self, file: FileId) -> bool {
        file == FileId(0)
            || self.analysis.is_some() && !self.cartridge.is_library(&self.sources()[file].path)
    }

    /// `None` for a listing.
    pub(super) fn index(&self) -> Option<&Index> {
        self.analysis.as_ref().map(|analysis| &analysis.index)
    }

    /// The tokens from a byte to the end of its line and those that continue it, or as many as are worth showing.
    pub(super) fn tokens_from(&self, file: FileId, start: u32) -> Vec<Token> {
        let source = &self.sources()[file];
        let end = source.text.len();
        let end = source.text.floor_char_boundary(end.min(start as usize + LONGEST_EXCERPT));
        let (mut tokens, _) = lex(file, &source.text[start as usize..end]);
        tokens = joined(tokens.split(ends_line).next().unwrap_or_default());
        for Token { span, .. } in &mut tokens {
            (span.start, span.end) = (span.start + start, span.end + start);
        }
        tokens
    }
}

impl<'a> Place<'a> {
    pub fn source(self) -> &'a SourceFile {
        &self.model.sources()[self.file]
    }

    pub(super) fn text(self, span: Span) -> &'a str {
        self.model.sources().text(span)
    }

    /// The tokens of the cursor's line. Inside art, that is one token for all of it.
    pub(super) fn tokens(self) -> Vec<Token> {
        let (tokens, _) = lex(self.file, &self.source().text);
        let is_last = |token: &Token| ends_line(token) && token.span.start >= self.offset;
        let end = tokens.iter().position(is_last).unwrap_or(tokens.len());
        joined(tokens[..end].rsplit(ends_line).next().unwrap_or_default())
    }

    /// Whether the cursor is in a span, or just after it.
    pub(super) fn touches(self, span: Span) -> bool {
        span.file == self.file && (span.start..=span.end).contains(&self.offset)
    }
}

fn ends_line(token: &Token) -> bool {
    matches!(token.kind, Kind::Newline | Kind::EndOfFile)
}

/// A line's tokens, without the breaks within it and the comments before those.
fn joined(line: &[Token]) -> Vec<Token> {
    let mut tokens: Vec<Token> = Vec::new();
    for &token in line {
        if token.kind == Kind::Continuation {
            tokens.pop_if(|last| last.kind == Kind::Comment);
        } else {
            tokens.push(token);
        }
    }
    tokens
}
