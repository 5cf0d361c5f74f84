//! Tells the editor the mistakes in every file of every program that it has a part of open.

use std::collections::BTreeMap;
use std::path::PathBuf;

use lsp_types::notification::PublishDiagnostics;
use lsp_types::{
    DiagnosticRelatedInformation, DiagnosticSeverity, Position, PublishDiagnosticsParams, Range,
    Uri,
};

use super::program::Program;
use super::workspace::Workspace;
use crate::basic::diagnostic::Diagnostic;
use crate::basic::source::{FileId, Span};

#[derive(Default)]
pub struct Publisher {
    /// The files that the editor is showing mistakes in.
    marked: BTreeMap<PathBuf, Uri>,
}

impl Publisher {
    pub fn publish(&mut self, workspace: &mut Workspace) {
        let open: Vec<_> =
            workspace.documents.iter().map(|(path, it)| (path.clone(), it.uri.clone())).collect();
        let mut found = BTreeMap::new();
        for (path, uri) in open {
            match workspace.place(&uri, Position::default()) {
                Ok(place) => gather(place.program, &mut found),
                Err(reason) => _ = found.insert(path, (uri, vec![plain(Range::default(), reason)])),
            }
        }
        let marked = std::mem::take(&mut self.marked);
        for (path, uri) in &marked {
            found.entry(path.clone()).or_insert_with(|| (uri.clone(), vec![]));
        }
        for (path, (uri, diagnostics)) in found {
            let version = workspace.documents.get(&path).map(|document| document.version);
            if !diagnostics.is_empty() {
                self.marked.insert(path, uri.clone());
            } else if version.is_none() && !marked.contains_key(&path) {
                continue;
            }
            super::notify::<PublishDiagnostics>(PublishDiagnosticsParams {
                uri,
                diagnostics,
                version,
            });
        }
    }
}

/// A file that two programs share is judged by the first.
fn gather(program: &Program, found: &mut BTreeMap<PathBuf, (Uri, Vec<lsp_types::Diagnostic>)>) {
    // A library that is open by itself has no callers, so all its names would seem unused.
    let is_library = program.main().parent().is_some_and(|folder| folder.ends_with("lib"));
    let all = program.project.report.diagnostics.iter().filter(|it| it.is_error() || !is_library);
    let home = |it: &Diagnostic| program.uri(it.span.file).map_or(FileId(0), |_| it.span.file);
    for (file, _) in program.sources().iter() {
        if let Some((path, uri)) = program.project.path(file).zip(program.uri(file)) {
            let own = all.clone().filter(|it| home(it) == file).map(|it| convert(program, it));
            found.entry(path.into()).or_insert_with(|| (uri.clone(), own.collect()));
        }
    }
}

/// A mistake in text that is not the author's goes at the top of the main file.
fn convert(program: &Program, diagnostic: &Diagnostic) -> lsp_types::Diagnostic {
    let Diagnostic { span, message, help, notes, .. } = diagnostic;
    let (range, mut message) = match program.uri(span.file) {
        Some(_) => (program.range(*span), message.clone()),
        None => (Range::default(), format!("{}: {message}", program.sources().place(*span))),
    };
    message.extend(help.iter().map(|help| format!("\nhelp: {help}")));
    let related = |(span, note): &(Span, String)| {
        Some(DiagnosticRelatedInformation {
            location: program.location(*span)?,
            message: note.clone(),
        })
    };
    let severity =
        if diagnostic.is_error() { DiagnosticSeverity::ERROR } else { DiagnosticSeverity::WARNING };
    lsp_types::Diagnostic {
        severity: Some(severity),
        related_information: (!notes.is_empty())
            .then(|| notes.iter().filter_map(related).collect()),
        ..plain(range, message)
    }
}

fn plain(range: Range, message: String) -> lsp_types::Diagnostic {
    let (severity, source) = (Some(DiagnosticSeverity::ERROR), Some("cpc16".into()));
    lsp_types::Diagnostic { range, message, severity, source, ..Default::default() }
}
