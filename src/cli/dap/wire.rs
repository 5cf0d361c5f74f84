//! The protocol's requests, responses and events.

use serde::Deserialize;
use serde::de::DeserializeOwned;
use serde_json::{Value, json};

use crate::cli::framing;

#[derive(Clone, Default, Deserialize)]
pub struct Request {
    #[serde(default)]
    seq: i64,
    #[serde(default)]
    pub command: String,
    #[serde(default)]
    arguments: Value,
}

/// A request, or why what came is not one.
pub type Incoming = framing::Incoming<Request>;

impl Request {
    pub fn arguments<T: DeserializeOwned>(&self) -> Result<T, String> {
        let none = json!({});
        T::deserialize(if self.arguments.is_null() { &none } else { &self.arguments })
            .map_err(|error| format!("the arguments of {} are wrong: {error}", self.command))
    }
}

/// Numbers and sends the messages that go to the client.
#[derive(Default)]
pub struct Outbox {
    sent: u64,
    /// Nobody is reading any more.
    pub is_closed: bool,
}

impl Outbox {
    pub fn respond(&mut self, request: &Request, outcome: Result<Value, String>) {
        let Request { seq, command, .. } = request;
        let mut response = match outcome {
            Ok(body) => json!({ "success": true, "body": body }),
            Err(message) => json!({ "success": false, "message": message, "body": {} }),
        };
        (response["request_seq"], response["command"]) = (json!(seq), json!(command));
        self.send("response", response);
    }

    pub fn event(&mut self, event: &str, body: Value) {
        self.send("event", json!({ "event": event, "body": body }));
    }

    pub fn output(&mut self, category: &str, text: &str) {
        self.event("output", json!({ "category": category, "output": text }));
    }

    fn send(&mut self, kind: &str, mut message: Value) {
        self.sent += 1;
        (message["seq"], message["type"]) = (json!(self.sent), json!(kind));
        self.is_closed |= !framing::send(&message);
    }
}
