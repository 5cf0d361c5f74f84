//! What the server can do, and which part of it does each thing.

use std::panic::{AssertUnwindSafe, catch_unwind};

use serde::de::DeserializeOwned;
use serde_json::{Value, json};

use super::answers::Question;
use super::client::Client;
use super::diagnostics::Publisher;
use super::protocol::{Position, Uri};
use super::workspace::Workspace;
use super::{Code, DID_CHANGE, ResponseError};
use crate::tools::queries::RenameError;

#[derive(Default)]
pub struct Server {
    stage: Stage,
    client: Client,
    workspace: Workspace,
    publisher: Publisher,
    has_news: bool,
}

#[derive(Clone, Copy, Default, PartialEq)]
enum Stage {
    #[default]
    New,
    Serving,
    ShutDown,
}

impl Server {
    pub fn is_shut_down(&self) -> bool {
        self.stage == Stage::ShutDown
    }

    pub fn answer(&mut self, method: &str, params: Value) -> Result<Value, ResponseError> {
        match (self.stage, method) {
            (Stage::New, "initialize") => {
                (self.stage, self.client) = (Stage::Serving, Client::new(&params));
                Ok(introduction())
            }
            (Stage::New, _) => {
                Err(ResponseError(Code::NotInitialised, "send initialize first".into()))
            }
            (Stage::ShutDown, _) | (_, "initialize") => {
                Err(ResponseError(Code::OutOfTurn, format!("it is too late for {method}")))
            }
            (Stage::Serving, "shutdown") => {
                self.stage = Stage::ShutDown;
                Ok(Value::Null)
            }
            (Stage::Serving, _) => guarded(|| self.serve(method, &params)),
        }
    }

    fn serve(&mut self, method: &str, params: &Value) -> Result<Value, ResponseError> {
        let failed = |error: RenameError| ResponseError(Code::Failed, error.to_string());
        Ok(match method {
            "textDocument/completion" => json!(self.at(params)?.map(Question::completion)),
            "textDocument/hover" => json!(self.at(params)?.and_then(Question::hover)),
            "textDocument/signatureHelp" => {
                json!(self.at(params)?.and_then(Question::signature_help))
            }
            "textDocument/definition" => json!(self.at(params)?.map(Question::definition)),
            "textDocument/references" => {
                let with_definition = params["context"]["includeDeclaration"] != false;
                json!(self.at(params)?.map(|question| question.references(with_definition)))
            }
            "textDocument/documentHighlight" => json!(self.at(params)?.map(Question::highlights)),
            "textDocument/documentSymbol" => {
                let question = self.question(&uri(params)?, Position::default());
                json!(question.map(|question| question.symbols(&params["textDocument"]["uri"])))
            }
            "textDocument/formatting" => json!(self.workspace.format(&uri(params)?)),
            "textDocument/prepareRename" => {
                json!(self.at(params)?.map(Question::prepare_rename).transpose().map_err(failed)?)
            }
            "textDocument/rename" => {
                let name: String = parse(&params["newName"])?;
                // Edits must fit the files as they are now, whatever has changed them.
                self.workspace.forget_programs();
                let renamed = self.at(params)?.map(|question| question.rename(&name));
                json!(renamed.transpose().map_err(failed)?)
            }
            _ => {
                return Err(ResponseError(
                    Code::UnknownMethod,
                    format!("{method} is not supported"),
                ));
            }
        })
    }

    /// The place that a request is about, unless its file cannot be read.
    fn at(&mut self, params: &Value) -> Result<Option<Question<'_>>, ResponseError> {
        Ok(self.question(&uri(params)?, parse(&params["position"])?))
    }

    fn question(&mut self, uri: &Uri, position: Position) -> Option<Question<'_>> {
        let (program, place) = self.workspace.place(uri, position).ok()?;
        Some(Question { client: self.client, program, place })
    }

    pub fn hear(&mut self, method: &str, params: Value) {
        if self.stage == Stage::Serving
            && let Err(ResponseError(_, reason)) = guarded(|| self.follow(method, &params))
        {
            log(format!("{method} was ignored: {reason}"));
        }
    }

    fn follow(&mut self, method: &str, params: &Value) -> Result<(), ResponseError> {
        match method {
            "textDocument/didOpen" => self.workspace.open(parse(&params["textDocument"])?),
            DID_CHANGE => {
                let version = parse(&params["textDocument"]["version"])?;
                self.workspace.change(&uri(params)?, version, parse(&params["contentChanges"])?)
            }
            "textDocument/didClose" => self.workspace.close(&uri(params)?),
            "textDocument/didSave" | "workspace/didChangeWatchedFiles" => {
                self.workspace.forget_programs()
            }
            _ => return Ok(()),
        }
        self.has_news = true;
        Ok(())
    }

    pub fn publish_diagnostics(&mut self) {
        if std::mem::take(&mut self.has_news) {
            let publish = || {
                self.publisher.publish(&mut self.workspace);
                Ok(())
            };
            guarded(publish).unwrap_or_else(|ResponseError(_, reason)| log(reason));
        }
    }
}

fn introduction() -> Value {
    const INCREMENTAL: u8 = 2;
    json!({
        "serverInfo": { "name": "cpc16", "version": env!("CARGO_PKG_VERSION") },
        "capabilities": {
            "positionEncoding": "utf-16",
            "textDocumentSync": { "openClose": true, "change": INCREMENTAL, "save": true },
            "completionProvider": { "triggerCharacters": [".", "\"", "/"] },
            "hoverProvider": true,
            "signatureHelpProvider": { "triggerCharacters": ["(", ",", " "] },
            "definitionProvider": true,
            "referencesProvider": true,
            "documentHighlightProvider": true,
            "renameProvider": { "prepareProvider": true },
            "documentSymbolProvider": true,
            "documentFormattingProvider": true,
        },
    })
}

fn parse<T: DeserializeOwned>(params: &Value) -> Result<T, ResponseError> {
    T::deserialize(params).map_err(|error| ResponseError(Code::WrongParameters, error.to_string()))
}

fn uri(params: &Value) -> Result<Uri, ResponseError> {
    parse(&params["textDocument"]["uri"])
}

/// A bug costs the author one answer, and not the editor's session.
fn guarded<T>(work: impl FnOnce() -> Result<T, ResponseError>) -> Result<T, ResponseError> {
    catch_unwind(AssertUnwindSafe(work))
        .unwrap_or_else(|_| Err(ResponseError(Code::Internal, "this is a bug in cpc16".into())))
}

fn log(message: String) {
    const WARNING: u8 = 2;
    super::notify("window/logMessage", json!({ "type": WARNING, "message": message }));
}
