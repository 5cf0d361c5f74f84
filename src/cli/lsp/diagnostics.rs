//! Tells the editor the mistakes in every file of every program that it has a part of open.

use std::collections::BTreeMap;
use std::path::PathBuf;

use serde_json::{Value, json};

use super::located::Located;
use super::protocol::{Position, Range, Uri, without_nulls};
use super::workspace::Workspace;
use crate::basic::diagnostic::Diagnostic;
use crate::basic::source::{FileId, Span};

const ERROR: u8 = 1;
const WARNING: u8 = 2;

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
                Ok((program, _)) => gather(program, &mut found),
                Err(reason) => {
                    _ = found.insert(path, (uri, vec![plain(Range::default(), &reason)]))
                }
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
            let params = json!({ "uri": uri, "diagnostics": diagnostics, "version": version });
            super::notify("textDocument/publishDiagnostics", without_nulls(params));
        }
    }
}

/// A file that two programs share is judged by the first.
fn gather(program: &Located, found: &mut BTreeMap<PathBuf, (Uri, Vec<Value>)>) {
    // A library that is open by itself has no callers, so all its names would seem unused.
    let is_library = program.main().parent().is_some_and(|folder| folder.ends_with("lib"));
    let all =
        program.project.model.report.diagnostics.iter().filter(|it| it.is_error() || !is_library);
    let home = |it: &Diagnostic| program.uri(it.span.file).map_or(FileId(0), |_| it.span.file);
    for (file, _) in program.sources().iter() {
        if let Some((path, uri)) = program.project.path(file).zip(program.uri(file)) {
            let own = all.clone().filter(|it| home(it) == file).map(|it| convert(program, it));
            found.entry(path.into()).or_insert_with(|| (uri.clone(), own.collect()));
        }
    }
}

/// A mistake in text that is not the author's goes at the top of the main file.
fn convert(program: &Located, diagnostic: &Diagnostic) -> Value {
    let Diagnostic { span, message, help, notes, .. } = diagnostic;
    let (range, mut message) = match program.uri(span.file) {
        Some(_) => (program.range(*span), message.clone()),
        None => (Range::default(), format!("{}: {message}", program.sources().place(*span))),
    };
    message.extend(help.iter().map(|help| format!("\nhelp: {help}")));
    let related = |(span, note): &(Span, String)| {
        Some(json!({ "location": program.location(*span)?, "message": note }))
    };
    let mut converted = plain(range, &message);
    if !diagnostic.is_error() {
        converted["severity"] = WARNING.into();
    }
    if !notes.is_empty() {
        converted["relatedInformation"] = notes.iter().filter_map(related).collect();
    }
    converted
}

fn plain(range: Range, message: &str) -> Value {
    json!({ "range": range, "message": message, "severity": ERROR, "source": "cpc16" })
}
