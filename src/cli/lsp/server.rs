//! What the server can do, and which part of it does each thing.

use std::panic::{AssertUnwindSafe, catch_unwind};

use lsp_types::notification::*;
use lsp_types::request::*;
use lsp_types::{TextDocumentIdentifier, TextDocumentPositionParams};
use serde::de::DeserializeOwned;
use serde_json::{Value, json};

use super::client::Client;
use super::diagnostics::Publisher;
use super::program::Place;
use super::workspace::Workspace;
use super::{Code, ResponseError, completion, hover, navigation, rename, signature};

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
            (Stage::New, Initialize::METHOD) => {
                (self.stage, self.client) = (Stage::Serving, Client::new(&params));
                Ok(introduction())
            }
            (Stage::New, _) => {
                Err(ResponseError(Code::NotInitialised, "send initialize first".into()))
            }
            (Stage::ShutDown, _) | (_, Initialize::METHOD) => {
                Err(ResponseError(Code::OutOfTurn, format!("it is too late for {method}")))
            }
            (Stage::Serving, Shutdown::METHOD) => {
                self.stage = Stage::ShutDown;
                Ok(Value::Null)
            }
            (Stage::Serving, _) => guarded(|| self.serve(method, &params)),
        }
    }

    fn serve(&mut self, method: &str, params: &Value) -> Result<Value, ResponseError> {
        let failed = |reason| ResponseError(Code::Failed, reason);
        let client = self.client;
        Ok(match method {
            Completion::METHOD => json!(self.at(params)?.map(completion::complete)),
            HoverRequest::METHOD => {
                json!(self.at(params)?.and_then(hover::hover).map(|it| client.hover(it)))
            }
            SignatureHelpRequest::METHOD => json!(
                self.at(params)?.and_then(signature::help).map(|it| client.signature_help(it))
            ),
            GotoDefinition::METHOD => json!(self.at(params)?.and_then(navigation::definition)),
            References::METHOD => {
                let with_definition = params["context"]["includeDeclaration"] != false;
                json!(self.at(params)?.map(|place| navigation::references(place, with_definition)))
            }
            DocumentHighlightRequest::METHOD => json!(self.at(params)?.map(navigation::highlights)),
            DocumentSymbolRequest::METHOD => json!(self.start(params)?.map(|place| {
                client.outline(navigation::outline(place), &params["textDocument"]["uri"])
            })),
            Formatting::METHOD => {
                let document: TextDocumentIdentifier = parse(&params["textDocument"])?;
                json!(self.workspace.format(&document.uri))
            }
            PrepareRenameRequest::METHOD => {
                json!(self.at(params)?.map(rename::prepare).transpose().map_err(failed)?)
            }
            Rename::METHOD => {
                let name: String = parse(&params["newName"])?;
                // Edits must fit the files as they are now, whatever has changed them.
                self.workspace.forget_programs();
                let drafts = self.workspace.drafts();
                let renamed = self.at(params)?.map(|place| rename::rename(place, &name, drafts));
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
    fn at(&mut self, params: &Value) -> Result<Option<Place<'_>>, ResponseError> {
        let TextDocumentPositionParams { text_document, position } = parse(params)?;
        Ok(self.workspace.place(&text_document.uri, position).ok())
    }

    fn start(&mut self, params: &Value) -> Result<Option<Place<'_>>, ResponseError> {
        let document: TextDocumentIdentifier = parse(&params["textDocument"])?;
        Ok(self.workspace.place(&document.uri, Default::default()).ok())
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
            DidOpenTextDocument::METHOD => self.workspace.open(parse(&params["textDocument"])?),
            DidChangeTextDocument::METHOD => self.workspace.change(parse(params)?),
            DidCloseTextDocument::METHOD => self.workspace.close(parse(&params["textDocument"])?),
            DidSaveTextDocument::METHOD | DidChangeWatchedFiles::METHOD => {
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

/// A bug costs the author one answer, and not the editor's session.
fn guarded<T>(work: impl FnOnce() -> Result<T, ResponseError>) -> Result<T, ResponseError> {
    catch_unwind(AssertUnwindSafe(work))
        .unwrap_or_else(|_| Err(ResponseError(Code::Internal, "this is a bug in cpc16".into())))
}

fn log(message: String) {
    let typ = lsp_types::MessageType::WARNING;
    super::notify::<LogMessage>(lsp_types::LogMessageParams { typ, message });
}
