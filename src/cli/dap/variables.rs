//! Looking into a stopped program: its variables, and expressions about it.

use serde::Deserialize;
use serde_json::json;

use super::adapter::{Adapter, Outcome};
use super::show;
use crate::basic::vm::{Activation, Contents};

/// The most variables in one reply.
const LONGEST_PAGE: usize = 10_000;

/// Something with parts, which the client knows by a number until the program moves.
#[derive(Clone)]
pub enum Container {
    Locals(Activation),
    Globals,
    /// A record or an array, and an expression that names it.
    Value(Contents, String),
}

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct Scopes {
    frame_id: usize,
}

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct Variables {
    variables_reference: usize,
    filter: Option<String>,
    start: Option<usize>,
    count: Option<usize>,
}

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct Evaluate {
    expression: String,
    frame_id: Option<usize>,
}

impl Adapter {
    pub(super) fn scopes(&mut self, Scopes { frame_id }: Scopes) -> Outcome {
        let frame = self.frame(Some(frame_id))?;
        let mut scopes = vec![];
        if self.stopped()?.console().has_locals(frame) {
            let locals = self.number(Container::Locals(frame));
            scopes.push(json!({
                "name": "Locals",
                "presentationHint": "locals",
                "variablesReference": locals,
                "expensive": false,
            }));
        }
        let globals = self.number(Container::Globals);
        scopes
            .push(json!({ "name": "Globals", "variablesReference": globals, "expensive": false }));
        Ok(json!({ "scopes": scopes }))
    }

    pub(super) fn variables(&mut self, request: Variables) -> Outcome {
        let Variables { variables_reference: number, filter, start, count } = request;
        let container = self.containers.get(number.wrapping_sub(1)).cloned();
        let console = self.stopped()?.console();
        let container = container.ok_or(format!("there are no variables numbered {number}"))?;
        let is_array = matches!(container, Container::Value(Contents::Array(_), _));
        if filter.is_some_and(|filter| (filter == "indexed") != is_array) {
            return Ok(json!({ "variables": [] }));
        }
        let (start, count) = (start.unwrap_or(0), count.filter(|&it| it > 0).unwrap_or(usize::MAX));
        let named = |owner: String, all: &mut dyn Iterator<Item = (&str, Contents)>| {
            let part = |(name, contents): (&str, _)| (name.into(), owner.clone() + name, contents);
            all.skip(start).take(count).map(part).collect()
        };
        let mut omitted = 0;
        let parts: Vec<(String, String, Contents)> = match container {
            Container::Locals(frame) => named(String::new(), &mut console.vm().locals(frame)),
            Container::Globals => {
                let globals = console.globals();
                named(String::new(), &mut globals.iter().map(|(name, it)| (&**name, it.clone())))
            }
            Container::Value(Contents::Record { record, address }, path) => {
                named(path + ".", &mut console.vm().fields(record, address))
            }
            Container::Value(Contents::Array(elements), path) => {
                let wanted = start..elements.count().min(start.saturating_add(count));
                omitted = wanted.len().saturating_sub(LONGEST_PAGE);
                let part = |(subscripts, contents): (Vec<_>, _)| {
                    let name = show::subscripts(console, &subscripts);
                    (name.clone(), path.clone() + &name, contents)
                };
                console
                    .elements(&elements, start)
                    .take(wanted.len().min(LONGEST_PAGE))
                    .map(part)
                    .collect()
            }
            Container::Value(..) => vec![],
        };
        let mut variables = vec![];
        for (name, path, contents) in parts {
            let mut variable = self.describe(contents, "value", &path)?;
            (variable["name"], variable["evaluateName"]) = (json!(name), json!(path));
            variables.push(variable);
        }
        if omitted > 0 {
            let value = format!("{omitted} more");
            variables.push(json!({ "name": "...", "value": value, "variablesReference": 0 }));
        }
        Ok(json!({ "variables": variables }))
    }

    pub(super) fn evaluate(&mut self, Evaluate { expression, frame_id }: Evaluate) -> Outcome {
        let frame = self.frame(frame_id)?;
        let contents = self.stopped()?.evaluate(&expression, frame)?;
        self.describe(contents, "result", expression.trim().trim_end_matches("()"))
    }

    fn describe(&mut self, contents: Contents, key: &str, path: &str) -> Outcome {
        let console = self.stopped()?.console();
        let charset = console.machine().text.symbols.charset();
        let value = charset.respell(&show::value(console, &contents));
        let mut described = json!({ key: value, "type": show::type_of(console, &contents) });
        if let Contents::Array(elements) = &contents {
            described["indexedVariables"] = json!(elements.count());
        }
        described["variablesReference"] = json!(match &contents {
            Contents::Array(elements) if elements.count() == 0 => 0,
            Contents::Array(_) | Contents::Record { .. } => {
                self.number(Container::Value(contents, path.into()))
            }
            _ => 0,
        });
        Ok(described)
    }

    fn number(&mut self, container: Container) -> usize {
        self.containers.push(container);
        self.containers.len()
    }
}
