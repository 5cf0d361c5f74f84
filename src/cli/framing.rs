//! Messages to and from an editor on standard input and output: a `Content-Length` header, then
//! JSON. A faulty message is reported, and reading goes on from the next.

use std::io::{self, BufRead, Read, Write};
use std::sync::mpsc::{self, Receiver};
use std::thread;

use serde::de::DeserializeOwned;
use serde_json::Value;

const LONGEST_HEADER: u64 = 1 << 10;
const LONGEST_MESSAGE: u64 = 16 << 20;
/// The messages that are read ahead of the one being answered.
const BACKLOG: usize = 16;

/// A message, or why what came is not one.
pub type Incoming<T> = Result<T, String>;

/// False if nobody is reading any more.
pub fn send(message: &Value) -> bool {
    let (body, mut output) = (message.to_string(), io::stdout().lock());
    let framed = format!("Content-Length: {}\r\n\r\n{body}", body.len());
    output.write_all(framed.as_bytes()).and_then(|()| output.flush()).is_ok()
}

/// Reads messages on another thread, until the input ends.
pub fn listen<T: DeserializeOwned + Send + 'static>() -> Receiver<Incoming<T>> {
    let (sender, receiver) = mpsc::sync_channel(BACKLOG);
    thread::spawn(move || {
        let mut input = io::stdin().lock();
        while read(&mut input).is_some_and(|incoming| sender.send(incoming).is_ok()) {}
    });
    receiver
}

/// `None` at the end of the input.
pub fn read<T: DeserializeOwned>(input: &mut impl BufRead) -> Option<Incoming<T>> {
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
