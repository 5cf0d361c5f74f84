//! The protocol's messages on standard input and output: a `Content-Length` header, then JSON.

use std::io::{self, BufRead, Read, Write};
use std::sync::mpsc::{self, Receiver};
use std::thread;

use serde::Deserialize;
use serde::de::DeserializeOwned;
use serde_json::{Value, json};

const LONGEST_HEADER: u64 = 1 << 10;
const LONGEST_MESSAGE: u64 = 16 << 20;
/// The requests that are read ahead of the one being answered.
const BACKLOG: usize = 16;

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
pub type Incoming = Result<Request, String>;

impl Request {
    pub fn arguments<T: DeserializeOwned>(&self) -> Result<T, String> {
        let none = json!({});
        T::deserialize(if self.arguments.is_null() { &none } else { &self.arguments })
            .map_err(|error| format!("the arguments of {} are wrong: {error}", self.command))
    }
}

/// Reads requests on another thread, until the input ends.
pub fn listen() -> Receiver<Incoming> {
    let (sender, receiver) = mpsc::sync_channel(BACKLOG);
    thread::spawn(move || {
        let mut input = io::stdin().lock();
        while read(&mut input).is_some_and(|incoming| sender.send(incoming).is_ok()) {}
    });
    receiver
}

fn read(input: &mut impl BufRead) -> Option<Incoming> {
    let headers = read_headers(input)?;
    // Whatever comes before the name is the body of a message that had no length.
    let length = headers.rsplit_once("content-length:").and_then(|(_, rest)| rest.lines().next());
    let Some(length) = length.and_then(|length| length.trim().parse::<u64>().ok()) else {
        return Some(Err("a message must start with a Content-Length header".into()));
    };
    let mut body = input.take(length);
    if length > LONGEST_MESSAGE {
        io::copy(&mut body, &mut io::sink()).ok()?;
        return Some(Err(format!("a message may have at most {LONGEST_MESSAGE} bytes")));
    }
    let mut bytes = Vec::new();
    body.read_to_end(&mut bytes).ok().filter(|&count| count as u64 == length)?;
    Some(serde_json::from_slice(&bytes).map_err(|error| format!("this is not a request: {error}")))
}

/// The lines up to a blank one, in lower case. Only the end of a flood of them is kept.
fn read_headers(input: &mut impl BufRead) -> Option<String> {
    let mut headers = Vec::new();
    loop {
        let mut line = Vec::new();
        input.take(LONGEST_HEADER).read_until(b'\n', &mut line).ok().filter(|&count| count > 0)?;
        if !line.trim_ascii().is_empty() {
            headers.drain(..headers.len().saturating_sub(LONGEST_HEADER as usize));
            headers.extend(line);
        } else if !headers.is_empty() {
            return Some(String::from_utf8_lossy(&headers).to_lowercase());
        }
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
        let text = message.to_string();
        let mut output = io::stdout().lock();
        let written = write!(output, "Content-Length: {}\r\n\r\n{text}", text.len());
        self.is_closed |= written.and_then(|()| output.flush()).is_err();
    }
}
