//! Mistakes as plain data. The terminal, the screen and the editor each render them their own way.

use std::sync::Arc;

use super::source::{Sources, Span};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Severity {
    Error,
    Warning,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Diagnostic {
    pub severity: Severity,
    pub message: String,
    pub span: Span,
    /// The remedy.
    pub help: Option<String>,
    /// Other places that explain it: an earlier definition, or the call chain, innermost first.
    pub notes: Vec<(Span, String)>,
}

impl Diagnostic {
    /// No pass reports more than this many.
    pub const MOST: usize = 200;

    pub fn error(span: Span, message: impl Into<String>) -> Self {
        Self { severity: Severity::Error, message: message.into(), span, help: None, notes: vec![] }
    }

    pub fn warning(span: Span, message: impl Into<String>) -> Self {
        Self { severity: Severity::Warning, ..Self::error(span, message) }
    }

    pub fn help(self, help: impl Into<String>) -> Self {
        Self { help: Some(help.into()), ..self }
    }

    pub fn note(mut self, span: Span, note: impl Into<String>) -> Self {
        self.notes.push((span, note.into()));
        self
    }

    pub fn is_error(&self) -> bool {
        self.severity == Severity::Error
    }
}

/// Mistakes in a program, with the files that they point into. It displays as in the terminal.
#[derive(Clone, Debug, Default)]
pub struct Report {
    pub(crate) sources: Arc<Sources>,
    pub(crate) diagnostics: Vec<Diagnostic>,
}

impl std::error::Error for Report {}

impl Report {
    pub(crate) fn has_errors(&self) -> bool {
        self.diagnostics.iter().any(Diagnostic::is_error)
    }
}
