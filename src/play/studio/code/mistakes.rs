//! The program's errors and warnings, as marks on its files.

use std::ops::Range;

use crate::basic::diagnostic::{Diagnostic, Severity};
use crate::play::studio::project::{Location, Project, Splice};
use crate::tools::queries::Model;

pub struct MarkedDiagnostic {
    pub severity: Severity,
    pub location: Location,
    pub line: usize,
    pub message: String,
    pub remedy: Option<String>,
}

/// Errors first.
pub fn find(project: &Project) -> Vec<MarkedDiagnostic> {
    match project.model() {
        Ok(model) => model
            .report
            .diagnostics
            .iter()
            .map(|it| MarkedDiagnostic::new(it, model, project))
            .collect(),
        Err(reason) => vec![MarkedDiagnostic {
            severity: Severity::Error,
            location: Location::new(project.main(), 0..0),
            line: 1,
            message: reason.into(),
            remedy: None,
        }],
    }
}

/// Keeps the marks of a file on their text until the next check, and drops those that it changes.
pub fn follow(mistakes: &mut Vec<MarkedDiagnostic>, path: &str, change: &Splice) {
    mistakes.retain_mut(|MarkedDiagnostic { location, .. }| {
        let Range { start, end } = location.range;
        if location.path != path || end < change.range.start {
            return true;
        }
        let moved = |offset: usize| (offset + change.text.len()).saturating_sub(change.range.len());
        location.range = moved(start)..moved(end);
        start > change.range.end
    });
}

impl MarkedDiagnostic {
    fn new(diagnostic: &Diagnostic, model: &Model, project: &Project) -> Self {
        let Diagnostic { severity, span, message, help, .. } = diagnostic.clone();
        let line = model.sources()[span.file].line_of(span.start);
        Self { severity, location: project.locate(model, span), line, message, remedy: help }
    }

    pub fn is_error(&self) -> bool {
        self.severity == Severity::Error
    }

    pub fn place(&self) -> String {
        format!("{}:{}", self.location.path, self.line)
    }
}
