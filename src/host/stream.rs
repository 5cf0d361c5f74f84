//! Lines from standard input, read on a thread so that a window need not wait for them.

use std::io::{self, BufRead, Read};
use std::sync::mpsc::{self, Receiver, RecvTimeoutError, SyncSender};
use std::thread;
use std::time::{Duration, Instant};

use crate::cartridge::text;
use crate::host::interrupt;
use crate::host::open::LARGEST_FILE;
use crate::play::script::Script;

/// How far reading may run ahead of the console.
const MOST_LINES_AHEAD: usize = 256;

/// How long to wait for a stream's next line.
#[derive(Clone, Copy)]
pub enum Timeout {
    None,
    /// No line is taken after this moment.
    Until(Instant),
    Endless,
}

impl Timeout {
    /// Long enough for the lines that are already on their way.
    pub fn brief() -> Self {
        Self::Until(Instant::now() + Duration::from_millis(500))
    }
}

pub struct Stream(Receiver<String>);

/// No more lines will come.
struct Closed;

impl Stream {
    /// Waits for the first line for as long as `timeout` allows, since it may open a recording.
    pub fn of_standard_input(timeout: Timeout) -> Result<(Self, Script), String> {
        let (sender, lines) = mpsc::sync_channel(MOST_LINES_AHEAD);
        thread::spawn(move || forward(io::stdin().lock(), &sender));
        let (stream, mut script) = (Self(lines), Script::stream("standard input"));
        while !script.has_begun() {
            let timeout = if script.is_within_opening() { Timeout::Endless } else { timeout };
            if !stream.feed(&mut script, timeout)? {
                break;
            }
        }
        Ok((stream, script))
    }

    /// Adds the next line to a script, and returns whether one came in time.
    pub fn feed(&self, script: &mut Script, timeout: Timeout) -> Result<bool, String> {
        match self.next_line(timeout) {
            Ok(Some(line)) => script.add(&line).map(|()| true),
            Ok(None) => Ok(false),
            Err(Closed) => script.close().map(|()| false),
        }
    }

    /// `None` if no line comes in time.
    fn next_line(&self, timeout: Timeout) -> Result<Option<String>, Closed> {
        let limit = match timeout {
            Timeout::None => Some(Duration::ZERO),
            Timeout::Until(deadline) => deadline.checked_duration_since(Instant::now()),
            Timeout::Endless => return self.wait_for_line(),
        };
        let Some(limit) = limit else { return Ok(None) };
        match self.0.recv_timeout(limit) {
            Ok(line) => Ok(Some(line)),
            Err(RecvTimeoutError::Timeout) => Ok(None),
            Err(RecvTimeoutError::Disconnected) => Err(Closed),
        }
    }

    fn wait_for_line(&self) -> Result<Option<String>, Closed> {
        while !interrupt::has_come() {
            if let Some(line) = self.next_line(Timeout::brief())? {
                return Ok(Some(line));
            }
        }
        Err(Closed)
    }
}

/// Sends lines until either end stops.
fn forward(mut input: impl BufRead, lines: &SyncSender<String>) -> Option<()> {
    // In UTF-16 a line does not end at a line feed's byte.
    let is_wide = text::is_utf_16(input.fill_buf().ok()?);
    loop {
        let (mut bytes, mut input) = (Vec::new(), input.by_ref().take(LARGEST_FILE as u64));
        let count = if is_wide {
            input.read_to_end(&mut bytes)
        } else {
            input.read_until(b'\n', &mut bytes)
        };
        count.ok().filter(|&count| count > 0)?;
        text::decode(&bytes).lines().try_for_each(|line| lines.send(line.into())).ok()?;
    }
}
