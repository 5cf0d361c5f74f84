//! Works through a script, telling its caller what to do next.

use std::collections::VecDeque;

use super::{Action, Command, Script};
use crate::machine::input::Event;
use crate::play::recording::Directive;

pub enum Cue {
    /// Run a frame, with [`Player::take_events`].
    Frame,
    /// Do what [`Player::take_action`] gives.
    Action,
    /// An `until` ran out of frames before this text came.
    TimedOut(String),
    /// There is no line to obey, for now or for good.
    Idle,
}

pub struct Player {
    script: Script,
    line: usize,
    /// What is left of the current line.
    commands: VecDeque<Command>,
    events: Vec<Event>,
    directives: Vec<Directive>,
}

impl Player {
    pub fn new(script: Script) -> Self {
        Self {
            script,
            line: 0,
            commands: VecDeque::new(),
            events: Vec::new(),
            directives: Vec::new(),
        }
    }

    pub fn script_mut(&mut self) -> &mut Script {
        &mut self.script
    }

    /// Gives the same cue again until that frame's events, or that action, are taken.
    pub fn cue(&mut self, screen: impl Fn() -> String) -> Result<Cue, String> {
        loop {
            match self.commands.pop_front() {
                Some(Command::Event(event)) => self.events.push(event),
                Some(Command::Directive(directive)) => self.directives.push(directive),
                Some(Command::Wait(0)) => {}
                Some(Command::Until(text, _)) if screen().contains(&text) => {}
                Some(Command::Until(text, 0)) => return Ok(Cue::TimedOut(text)),
                Some(due) => {
                    let is_action = matches!(due, Command::Act(_));
                    self.commands.push_front(due);
                    return Ok(if is_action { Cue::Action } else { Cue::Frame });
                }
                None => match self.script.next()? {
                    Some((line, commands)) => (self.line, self.commands) = (line, commands.into()),
                    None => return Ok(Cue::Idle),
                },
            }
        }
    }

    pub fn take_action(&mut self) -> Option<Action> {
        match self.commands.pop_front_if(|it| matches!(it, Command::Act(_)))? {
            Command::Act(action) => Some(action),
            _ => None,
        }
    }

    pub fn take_directives(&mut self) -> Vec<Directive> {
        std::mem::take(&mut self.directives)
    }

    /// Counts a frame as run, and returns what goes into it.
    pub fn take_events(&mut self) -> Vec<Event> {
        if let Some(Command::Wait(left) | Command::Until(_, left)) = self.commands.front_mut() {
            *left = left.saturating_sub(1);
        }
        std::mem::take(&mut self.events)
    }

    /// Gives up the frames that the current command wants, as the program has stopped.
    pub fn skip_frames(&mut self) {
        if let Some(Command::Wait(left) | Command::Until(_, left)) = self.commands.front_mut() {
            *left = 0;
        }
        self.events.clear();
    }

    pub fn is_finished(&self) -> bool {
        self.commands.is_empty() && self.script.is_finished()
    }

    /// Whether a last `hold` or the like has yet to reach the program.
    pub fn has_events(&self) -> bool {
        !self.events.is_empty()
    }

    /// The place of the first `expect` or `until` that has yet to pass.
    pub fn next_check(&self) -> Option<String> {
        let current = self.commands.iter().any(Command::is_check).then_some(self.line);
        current.or_else(|| self.script.next_check()).map(|line| self.script.place(line))
    }

    /// The file and line being obeyed.
    pub fn place(&self) -> String {
        self.script.place(self.line)
    }
}
