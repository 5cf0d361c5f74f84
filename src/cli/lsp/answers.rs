//! The answers of the editor queries, in the protocol's terms.

use serde_json::{Map, Value, json};

use super::client::Client;
use super::located::Located;
use super::protocol::{TextEdit, without_nulls};
use crate::basic::outline::{Definition, Sort};
use crate::host::folder::names_in;
use crate::host::project::is_basic;
use crate::tools::queries::{
    self, CallHelp, Candidate, CandidateKind, Explanation, Form, Place, RenameError,
};
use crate::tools::reference::{Entry, markdown};

/// The name that editors know the language by.
const LANGUAGE: &str = "cpc16";

/// A request about a place in a program.
#[derive(Clone, Copy)]
pub struct Question<'a> {
    pub client: Client,
    pub program: &'a Located,
    pub place: Place<'a>,
}

impl Question<'_> {
    pub fn completion(self) -> Vec<Value> {
        let path = self.program.project.path(self.place.file);
        let mut beside = path.and_then(|it| it.parent()).map(names_in).unwrap_or_default();
        beside.retain(|name| is_basic(name.as_ref()) && !path.is_some_and(|it| it.ends_with(name)));
        let Some((span, candidates)) = queries::complete(self.place, &beside) else {
            return vec![];
        };
        let range = self.program.range(span);
        let item = |candidate: &Candidate| {
            let documentation = match candidate.entries() {
                [] => json!(candidate.comment()),
                entries => json!({ "kind": "markdown", "value": document(entries) }),
            };
            without_nulls(json!({
                "label": candidate.label,
                "kind": completion_item_kind(candidate.kind()),
                "detail": candidate.detail(),
                "documentation": documentation,
                "textEdit": TextEdit { range, new_text: candidate.label.into() },
            }))
        };
        candidates.iter().map(item).collect()
    }

    pub fn hover(self) -> Option<Value> {
        let (span, explanation) = queries::explain(self.place)?;
        let text = match explanation {
            Explanation::Reference(entries) => document(&entries),
            Explanation::Definition { code, nature, comment } => {
                let nature = if nature.is_empty() { nature } else { format!("*{nature}*") };
                let mut paragraphs = vec![format!("```{LANGUAGE}\n{code}\n```"), nature, comment];
                paragraphs.retain(|paragraph| !paragraph.is_empty());
                paragraphs.join("\n\n")
            }
        };
        Some(
            json!({ "contents": self.client.hover_text(&text), "range": self.program.range(span) }),
        )
    }

    pub fn signature_help(self) -> Option<Value> {
        let CallHelp { forms, fitting } = queries::call_help(self.place)?;
        let signature = |Form { label, parameters, active, summary }: &Form| {
            let parameters = parameters.iter().map(|it| self.client.parameter(label, it.clone()));
            without_nulls(json!({
                "label": label,
                "parameters": parameters.collect::<Value>(),
                "activeParameter": active,
                "documentation": Some(summary).filter(|summary| !summary.is_empty()),
            }))
        };
        Some(json!({
            "signatures": forms.iter().map(signature).collect::<Value>(),
            "activeSignature": fitting,
            "activeParameter": forms[fitting].active,
        }))
    }

    pub fn definition(self) -> Value {
        json!(queries::definition(self.place).and_then(|span| self.program.location(span)))
    }

    pub fn references(self, with_definition: bool) -> Value {
        let left_out = queries::definition(self.place).filter(|_| !with_definition);
        let spans = queries::mentions(self.place).into_iter().filter(|&it| Some(it) != left_out);
        json!(spans.filter_map(|span| self.program.location(span)).collect::<Vec<_>>())
    }

    pub fn highlights(self) -> Value {
        let own = queries::mentions(self.place).into_iter().filter(|it| it.file == self.place.file);
        own.map(|span| json!({ "range": self.program.range(span) })).collect()
    }

    pub fn symbols(self, uri: &Value) -> Vec<Value> {
        let symbols = queries::outline(self.place).into_iter().map(|it| self.symbol(&it));
        self.client.outline(symbols.collect(), uri)
    }

    pub fn prepare_rename(self) -> Result<Value, RenameError> {
        Ok(json!(self.program.range(queries::renamable(self.place)?)))
    }

    pub fn rename(self, name: &str) -> Result<Value, RenameError> {
        let mut changes = Map::new();
        for mentions in queries::rename(self.place, name)?.chunk_by(|a, b| a.0.file == b.0.file) {
            let uri = self.program.uri(mentions[0].0.file).ok_or(RenameError::UsedByLibrary)?;
            let edits = mentions.iter().map(|(span, spelling)| {
                json!(TextEdit { range: self.program.range(*span), new_text: spelling.clone() })
            });
            changes.insert(uri.0.clone(), edits.collect());
        }
        Ok(json!({ "changes": changes }))
    }

    fn symbol(self, definition: &Definition) -> Value {
        let Definition { sort, name, heading, whole, parts } = definition;
        let sources = self.program.sources();
        json!({
            "name": sources.text(*name),
            "detail": if heading == name { "" } else { sources.text(*heading) },
            "kind": symbol_kind(*sort),
            "range": self.program.range(whole.to(*name)),
            "selectionRange": self.program.range(*name),
            "children": parts.iter().map(|part| self.symbol(part)).collect::<Value>(),
        })
    }
}

fn document(entries: &[&Entry]) -> String {
    let each = entries.iter().map(|entry| markdown::entry(entry, LANGUAGE, LANGUAGE));
    each.collect::<Vec<_>>().join("\n---\n\n")
}

/// The protocol's `CompletionItemKind`.
fn completion_item_kind(kind: CandidateKind) -> u8 {
    match kind {
        CandidateKind::Routine => 3,
        CandidateKind::Field => 5,
        CandidateKind::Variable => 6,
        CandidateKind::Keyword => 14,
        CandidateKind::File => 17,
        CandidateKind::Label => 18,
        CandidateKind::Constant => 21,
        CandidateKind::Type => 22,
    }
}

/// The protocol's `SymbolKind`.
fn symbol_kind(sort: Sort) -> u8 {
    match sort {
        Sort::Field => 8,
        Sort::Sub | Sort::Function => 12,
        Sort::Variable => 13,
        Sort::Constant => 14,
        Sort::Array => 18,
        Sort::Asset => 19,
        Sort::Label => 20,
        Sort::Type => 23,
    }
}
