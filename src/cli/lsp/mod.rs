//! `cpc16 lsp`: the Language Server Protocol, over the editor queries of `tools`.
//!
//! Every request gets an answer, and nothing that a client sends ends the server but `exit`.

mod answers;
mod client;
mod diagnostics;
mod located;
mod protocol;
mod server;
mod text;
pub(super) mod uri;
mod workspace;

use std::sync::mpsc::Receiver;

use clap::Args;
use serde::Deserialize;
use serde_json::{Value, json};

use super::framing::{self, Incoming};
use crate::play::session::RunError;
use server::Server;

const DID_CHANGE: &str = "textDocument/didChange";

/// Serve an editor with the Language Server Protocol, on standard input and output
#[derive(Args)]
pub struct Lsp {
    /// Changes nothing; some editors pass it
    #[arg(long, hide = true)]
    stdio: bool,
}

/// A request, a notification if it has no id, or a response if it has no method.
#[derive(Deserialize)]
struct Message {
    id: Option<Value>,
    method: Option<String>,
    #[serde(default)]
    params: Value,
}

/// Why a request has no result.
struct ResponseError(Code, String);

#[derive(Clone, Copy)]
enum Code {
    Unreadable = -32700,
    OutOfTurn = -32600,
    UnknownMethod = -32601,
    WrongParameters = -32602,
    Internal = -32603,
    NotInitialised = -32002,
    Failed = -32803,
}

impl Lsp {
    pub fn execute(self) -> Result<(), RunError> {
        let (inbox, mut server) = (framing::listen(), Server::default());
        while let Some(incoming) = next(&inbox, &mut server) {
            match incoming {
                Err(reason) => respond(Value::Null, Err(ResponseError(Code::Unreadable, reason))),
                Ok(Message { method: None, .. }) => {}
                Ok(Message { method: Some(method), .. }) if method == "exit" => {
                    return if server.is_shut_down() { Ok(()) } else { Err(RunError::Program) };
                }
                Ok(Message { id: Some(id), method: Some(method), params }) => {
                    respond(id, server.answer(&method, params))
                }
                Ok(Message { id: None, method: Some(method), params }) => {
                    server.hear(&method, params)
                }
            }
        }
        Ok(())
    }
}

/// Brings the diagnostics up to date, unless another change is waiting already.
fn next(inbox: &Receiver<Incoming<Message>>, server: &mut Server) -> Option<Incoming<Message>> {
    let waiting = inbox.try_recv().ok();
    let method = waiting.iter().flatten().find_map(|message| message.method.as_deref());
    if method != Some(DID_CHANGE) {
        server.publish_diagnostics();
    }
    waiting.or_else(|| inbox.recv().ok())
}

fn respond(id: Value, outcome: Result<Value, ResponseError>) {
    framing::send(&match outcome {
        Ok(result) => json!({ "jsonrpc": "2.0", "id": id, "result": result }),
        Err(ResponseError(code, message)) => {
            let error = json!({ "code": code as i32, "message": message });
            json!({ "jsonrpc": "2.0", "id": id, "error": error })
        }
    });
}

fn notify(method: &str, params: Value) {
    framing::send(&json!({ "jsonrpc": "2.0", "method": method, "params": params }));
}
