//! Input scripts: one format for tests, recordings and programs that drive the console.
//!
//! A file is checked before its first line is obeyed. A stream is obeyed as it arrives.

mod command;
mod player;

use std::collections::VecDeque;

use super::recording::{MOST_LINES, Start, StartReader};
use super::words;
pub use command::Action;
use command::Command;
pub use player::{Cue, Player};

/// The longest line, besides those that hold a recording's data.
const LONGEST_LINE: usize = 100_000;

/// Lines of packed data are slow to check, so any after this many wait until they are reached.
const PACKED_CHECKED_EARLY: usize = 16;

/// The most reloads, menus, restarts and the like for one frame. A real recording has one or two.
const MOST_SLOW_LINES: usize = 32;

/// The most of a message that may be taken up by a quotation from the script.
const LONGEST_MESSAGE: usize = 300;

#[derive(Default)]
pub struct Script {
    name: String,
    lines_read: usize,
    /// The lines that have yet to be obeyed, with their numbers.
    unread: VecDeque<(usize, String)>,
    packed_lines: usize,
    /// Since the last line that takes a frame.
    slow_lines: usize,
    start: Option<Start>,
    /// A recording's opening lines, while they are being read.
    opening: Option<StartReader>,
    /// More lines may yet be added.
    is_open: bool,
}

impl Script {
    pub fn parse(name: &str, text: &str) -> Result<Self, String> {
        let mut script = Self::stream(name);
        text.lines().try_for_each(|line| script.add(line))?;
        script.close().map(|()| script)
    }

    /// A script whose lines are added as they arrive, until it is closed.
    pub fn stream(name: &str) -> Self {
        Self { name: name.into(), is_open: true, ..Self::default() }
    }

    /// Whether it is known yet how the run is to start.
    pub fn has_begun(&self) -> bool {
        !self.unread.is_empty() || self.start.is_some()
    }

    /// Whether only a part of a recording's opening lines has come.
    pub fn is_within_opening(&self) -> bool {
        self.opening.is_some()
    }

    /// How the run began, if this is a recording.
    pub fn recorded_start(&self) -> Option<&Start> {
        self.start.as_ref()
    }

    /// The next line's number and commands; `None` if there is none, for now or for good.
    fn next(&mut self) -> Result<Option<(usize, Vec<Command>)>, String> {
        let Some((number, line)) = self.unread.pop_front() else { return Ok(None) };
        let commands = with_words(&line, |words| self.commands(words));
        Ok(Some((number, commands.map_err(|message| self.mistake(number, &message))?)))
    }

    fn commands(&self, words: &[&str]) -> Result<Vec<Command>, String> {
        match &self.start {
            Some(Start { shell: None, .. }) => command::parse_recorded(words),
            _ => command::parse(words),
        }
    }

    fn next_check(&self) -> Option<usize> {
        let checks = |words: &[&str]| {
            Ok(!is_packed(words) && self.commands(words)?.iter().any(Command::is_check))
        };
        let found = self.unread.iter().find(|(_, line)| with_words(line, checks) == Ok(true));
        found.map(|&(number, _)| number)
    }

    fn is_finished(&self) -> bool {
        self.unread.is_empty() && !self.is_open
    }

    pub fn add(&mut self, line: &str) -> Result<(), String> {
        self.lines_read += 1;
        with_words(line, |words| self.add_words(line, words))
            .map_err(|message| self.mistake(self.lines_read, &message))
    }

    fn add_words(&mut self, line: &str, words: &[&str]) -> Result<(), String> {
        let Some(&verb) = words.first() else { return Ok(()) };
        if let Some(opening) = &mut self.opening {
            self.start = opening.read(words)?;
            self.opening.take_if(|_| self.start.is_some());
        } else if verb.eq_ignore_ascii_case("recording") && self.unread.is_empty() {
            self.opening = Some(StartReader::new(words)?);
        } else if line.len() > LONGEST_LINE && !is_packed(words) {
            return Err(format!("this line is longer than {LONGEST_LINE} bytes"));
        } else if self.unread.len() == MOST_LINES {
            return Err(format!("a script has at most {MOST_LINES} lines"));
        } else {
            self.check(words)?;
            self.unread.push_back((self.lines_read, line.into()));
        }
        Ok(())
    }

    fn check(&mut self, words: &[&str]) -> Result<(), String> {
        self.packed_lines += usize::from(is_packed(words));
        if is_packed(words) && self.packed_lines > PACKED_CHECKED_EARLY {
            self.slow_lines += 1;
        } else {
            for command in self.commands(words)? {
                match command {
                    Command::Wait(1..) => self.slow_lines = 0,
                    _ => self.slow_lines += usize::from(command.is_slow()),
                }
            }
        }
        if self.slow_lines > MOST_SLOW_LINES {
            return Err(format!(
                "one frame has at most {MOST_SLOW_LINES} reloads, menus and menu choices"
            ));
        }
        Ok(())
    }

    /// Says that no more lines will come.
    pub fn close(&mut self) -> Result<(), String> {
        self.is_open = false;
        match self.opening {
            Some(_) => Err(self.mistake(self.lines_read, "the recording is cut short")),
            None => Ok(()),
        }
    }

    fn mistake(&self, line: usize, message: &str) -> String {
        let message: String = message.chars().take(LONGEST_MESSAGE).collect();
        format!("{}: {message}", self.place(line))
    }

    fn place(&self, line: usize) -> String {
        format!("{}:{line}:1", self.name)
    }
}

fn is_packed(words: &[&str]) -> bool {
    matches!(words, [verb, _] if ["reload", "menu"].iter().any(|it| verb.eq_ignore_ascii_case(it)))
}

fn with_words<T>(line: &str, read: impl FnOnce(&[&str]) -> Result<T, String>) -> Result<T, String> {
    read(&words::split(line)?.iter().map(String::as_str).collect::<Vec<_>>())
}
