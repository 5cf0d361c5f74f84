//! Input scripts: one format for tests, recordings and programs that drive the console.
//!
//! A file is checked whole before its first line is obeyed. A stream is obeyed as it arrives.

mod command;
mod player;
mod stream;
pub mod words;

use std::collections::VecDeque;
use std::path::Path;

use super::recording::{Start, StartReader};
use crate::cartridge::text;
use crate::host::files;
use crate::host::open::LARGEST_FILE;
pub use command::Action;
use command::Command;
pub use player::{Cue, Player};
use stream::Stream;
pub use stream::Timeout;

/// The longest line, besides those that hold a recording's data.
const LONGEST_LINE: usize = 100_000;

/// The most lines in a file: some ten hours of a stick that moves in every frame.
const MOST_LINES: usize = 4_000_000;

/// The most of a message that may be taken up by a quotation from the script.
const LONGEST_MESSAGE: usize = 300;

#[derive(Default)]
pub struct Script {
    name: String,
    lines_read: usize,
    /// The lines that have yet to be obeyed, with their numbers.
    unread: VecDeque<(usize, String)>,
    start: Option<Start>,
    /// A recording's opening lines, while they are being read.
    opening: Option<StartReader>,
    stream: Option<Stream>,
}

impl Script {
    pub fn parse(name: &str, text: &str) -> Result<Self, String> {
        let mut script = Self { name: name.into(), ..Self::default() };
        text.lines().try_for_each(|line| script.add(line))?;
        script.check_opening_is_whole()?;
        Ok(script)
    }

    pub fn read(path: &Path) -> Result<Self, String> {
        let bytes =
            files::read(path, LARGEST_FILE).map_err(|it| files::cannot("read", path, &it))?;
        Self::parse(&path.display().to_string(), &text::decode(&bytes))
    }

    /// Waits for the first line for as long as `timeout` allows, since it may open a recording.
    pub fn from_standard_input(timeout: Timeout) -> Result<Self, String> {
        let stream = Some(Stream::of_standard_input());
        let mut script = Self { name: "standard input".into(), stream, ..Self::default() };
        while script.unread.is_empty() && script.start.is_none() {
            let timeout = if script.opening.is_some() { Timeout::Endless } else { timeout };
            if !script.receive(timeout)? {
                break;
            }
        }
        script.check_opening_is_whole()?;
        Ok(script)
    }

    /// How the run began, if this is a recording.
    pub fn recorded_start(&self) -> Option<&Start> {
        self.start.as_ref()
    }

    /// The next line's number and commands; `None` at the end, or if it does not come in time.
    fn next(&mut self, timeout: Timeout) -> Result<Option<(usize, Vec<Command>)>, String> {
        while self.unread.is_empty() && self.receive(timeout)? {}
        let Some((number, line)) = self.unread.pop_front() else { return Ok(None) };
        Ok(Some((number, with_words(&line, command::parse)?)))
    }

    fn next_check(&self) -> Option<usize> {
        let checks =
            |line| with_words(line, command::parse).iter().flatten().any(Command::is_check);
        self.unread.iter().find(|(_, line)| checks(line)).map(|&(number, _)| number)
    }

    fn is_finished(&self) -> bool {
        self.unread.is_empty() && self.stream.is_none()
    }

    /// Returns whether a line came.
    fn receive(&mut self, timeout: Timeout) -> Result<bool, String> {
        let Some(stream) = &self.stream else { return Ok(false) };
        match stream.next_line(timeout) {
            Ok(Some(line)) => self.add(&line).map(|()| true),
            Ok(None) => Ok(false),
            Err(stream::Closed) => {
                self.stream = None;
                Ok(false)
            }
        }
    }

    fn add(&mut self, line: &str) -> Result<(), String> {
        self.lines_read += 1;
        with_words(line, |words| self.add_words(line, words)).map_err(|message| {
            let message: String = message.chars().take(LONGEST_MESSAGE).collect();
            format!("{}: {message}", self.place(self.lines_read))
        })
    }

    fn add_words(&mut self, line: &str, words: &[&str]) -> Result<(), String> {
        let Some(&verb) = words.first() else { return Ok(()) };
        if let Some(opening) = &mut self.opening {
            self.start = opening.read(words)?;
            self.opening.take_if(|_| self.start.is_some());
        } else if verb.eq_ignore_ascii_case("recording") && self.unread.is_empty() {
            self.opening = Some(StartReader::new(words)?);
        } else if line.len() > LONGEST_LINE && verb != "reload" {
            return Err(format!("this line is longer than {LONGEST_LINE} bytes"));
        } else if self.unread.len() == MOST_LINES {
            return Err(format!("a script has at most {MOST_LINES} lines"));
        } else {
            command::parse(words)?;
            self.unread.push_back((self.lines_read, line.into()));
        }
        Ok(())
    }

    fn check_opening_is_whole(&self) -> Result<(), String> {
        match self.opening {
            Some(_) => Err(format!("{}: the recording is cut short", self.place(self.lines_read))),
            None => Ok(()),
        }
    }

    fn place(&self, line: usize) -> String {
        format!("{}:{line}:1", self.name)
    }
}

fn with_words<T>(line: &str, read: impl FnOnce(&[&str]) -> Result<T, String>) -> Result<T, String> {
    read(&words::split(line)?.iter().map(String::as_str).collect::<Vec<_>>())
}
