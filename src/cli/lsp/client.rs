//! What the editor has said that it understands, and answers made plainer to suit.

use lsp_types::{Hover, HoverContents, MarkupKind, ParameterLabel, SignatureHelp};
use serde_json::{Value, json};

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

    pub fn hover(self, mut hover: Hover) -> Hover {
        if let (HoverContents::Markup(text), false) = (&mut hover.contents, self.reads_markdown) {
            let lines = text.value.lines().filter(|line| !line.starts_with("```"));
            (text.kind, text.value) = (MarkupKind::PlainText, lines.collect::<Vec<_>>().join("\n"));
        }
        hover
    }

    pub fn signature_help(self, mut help: SignatureHelp) -> SignatureHelp {
        for signature in help.signatures.iter_mut().filter(|_| !self.takes_label_offsets) {
            let units: Vec<u16> = signature.label.encode_utf16().collect();
            for parameter in signature.parameters.iter_mut().flatten() {
                if let ParameterLabel::LabelOffsets([start, end]) = parameter.label {
                    let name = String::from_utf16_lossy(&units[start as usize..end as usize]);
                    parameter.label = ParameterLabel::Simple(name);
                }
            }
        }
        help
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
