//! The system's clipboard, on a thread of its own: another program may be slow to hand over text.

use std::sync::mpsc::{self, Sender};
use std::thread;
use std::time::Duration;

use crate::host::studio::Clipboard;

/// How long the window waits for text to paste.
const LONGEST_WAIT: Duration = Duration::from_millis(500);

enum Request {
    Copy(String),
    Paste(Sender<Option<String>>),
}

/// Nothing is opened until it is first used.
#[derive(Default)]
pub struct SystemClipboard(Option<Sender<Request>>);

impl SystemClipboard {
    fn send(&mut self, request: Request) {
        // If the thread has gone there is no clipboard, and the studio uses its own.
        _ = self.0.get_or_insert_with(serve).send(request);
    }
}

/// The clipboard stays open, since on X11 it is the copier who serves the text.
fn serve() -> Sender<Request> {
    let (sender, requests) = mpsc::channel();
    thread::spawn(move || {
        let Ok(mut clipboard) = arboard::Clipboard::new() else { return };
        for request in requests {
            match request {
                Request::Copy(text) => _ = clipboard.set_text(text),
                Request::Paste(reply) => _ = reply.send(clipboard.get_text().ok()),
            }
        }
    });
    sender
}

impl Clipboard for SystemClipboard {
    fn copy(&mut self, text: String) {
        self.send(Request::Copy(text));
    }

    fn paste(&mut self) -> Option<String> {
        let (reply, text) = mpsc::channel();
        self.send(Request::Paste(reply));
        text.recv_timeout(LONGEST_WAIT).ok().flatten()
    }
}
