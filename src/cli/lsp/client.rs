//! What the editor has said that it understands, and answers made plainer to suit.

use std::ops::Range;

use serde_json::{Value, json};

use super::text::units;

#[derive(Clone, Copy, Default)]
pub struct Client {
    reads_markdown: bool,
    takes_label_offsets: bool,
    nests_symbols: bool,
}

impl Client {
    /// From the parameters of `initialize`.
    pub fn new(params: &Value) -> Self {
        let abilities = &params["capabilities"]["textDocument"];
        let formats = abilities["hover"]["contentFormat"].as_array();
        let parameters =
            &abilities["signatureHelp"]["signatureInformation"]["parameterInformation"];
        Self {
            reads_markdown: formats.is_some_and(|all| all.contains(&json!("markdown"))),
            takes_label_offsets: parameters["labelOffsetSupport"] == true,
            nests_symbols: abilities["documentSymbol"]["hierarchicalDocumentSymbolSupport"] == true,
        }
    }

    pub fn hover_text(self, markdown: &str) -> Value {
        if self.reads_markdown {
            return json!({ "kind": "markdown", "value": markdown });
        }
        let lines: Vec<_> = markdown.lines().filter(|line| !line.starts_with("```")).collect();
        json!({ "kind": "plaintext", "value": lines.join("\n") })
    }

    /// The parameter that is these bytes of a signature's label.
    pub fn parameter(self, label: &str, bytes: Range<usize>) -> Value {
        if self.takes_label_offsets {
            json!({ "label": [units(&label[..bytes.start]), units(&label[..bytes.end])] })
        } else {
            json!({ "label": label[bytes] })
        }
    }

    pub fn outline(self, symbols: Vec<Value>, uri: &Value) -> Vec<Value> {
        if self.nests_symbols { symbols } else { flattened(&symbols, None, uri) }
    }
}

fn flattened(symbols: &[Value], container: Option<&Value>, uri: &Value) -> Vec<Value> {
    let mut all = Vec::new();
    for symbol in symbols {
        let (name, location) = (&symbol["name"], json!({ "uri": uri, "range": symbol["range"] }));
        all.push(json!({ "name": name, "kind": symbol["kind"], "location": location }));
        if let Some((last, container)) = all.last_mut().zip(container) {
            last["containerName"] = container.clone();
        }
        all.extend(flattened(symbol["children"].as_array().map_or(&[], |it| it), Some(name), uri));
    }
    all
}
