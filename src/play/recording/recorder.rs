//! Turns a run into the lines of a recording, which the front end writes out.

use std::fmt::{Display, Write};

use super::{Directive, MOST_BYTES, MOST_LINES, Start, Transport, encode};
use crate::cartridge::Cartridge;
use crate::machine::input::Event;
use crate::play::shell::GameAction;
use crate::play::words::quote;

/// The most frames that a kill can cut from the end of a recording.
const FRAMES_BETWEEN_WRITES: u64 = 600;

/// Room for the last `wait`.
const LONGEST_WAIT: usize = 32;

/// What one frame did with the game.
#[derive(Default)]
pub struct Take {
    pub actions: Vec<GameAction>,
    pub notices: Vec<String>,
    pub transport: Transport,
    pub events: Vec<Event>,
}

#[derive(Default)]
pub struct Recorder {
    unwritten: String,
    /// Frames that have yet to be written as a `wait`.
    waited: u64,
    transport: Transport,
    menu: Vec<u8>,
    lines: usize,
    bytes: usize,
    /// A replay would refuse any more, so the recording has ended.
    is_full: bool,
}

impl Recorder {
    pub fn new(start: &Start) -> Self {
        let mut recorder = Self::default();
        recorder.add(start.lines());
        recorder
    }

    pub fn is_full(&self) -> bool {
        self.is_full
    }

    /// `menu` is the picture of the menu that the frame left showing, or nothing.
    pub fn frame(&mut self, take: Take, menu: Vec<u8>) {
        let Take { actions, notices, transport, events } = take;
        let changes = [
            (transport != self.transport).then_some(Directive::Transport(transport)),
            (menu != self.menu).then(|| Directive::menu(&self.menu, &menu)),
        ];
        (self.transport, self.menu) = (transport, menu);
        let directives = actions
            .into_iter()
            .map(Directive::Act)
            .chain(notices.into_iter().map(Directive::Tell))
            .chain(changes.into_iter().flatten());
        self.add(directives.map(|it| it.to_string()).chain(events.iter().map(Event::to_string)));
        self.waited += u64::from(!self.is_full);
        if self.waited == FRAMES_BETWEEN_WRITES {
            self.write_wait();
        }
    }

    pub fn notice(&mut self, text: &str) {
        self.add([format!("notice {}", quote(text))]);
    }

    pub fn reload(&mut self, cartridge: &Cartridge) {
        self.add([format!("reload {}", encode(&cartridge.archive().to_bytes()))]);
    }

    /// The lines since the last call.
    pub fn take_text(&mut self) -> String {
        std::mem::take(&mut self.unwritten)
    }

    /// Brings the text up to the latest frame.
    pub fn write_wait(&mut self) {
        let frames = std::mem::take(&mut self.waited);
        if frames > 0 {
            self.append(&format!("wait {frames}\n"));
        }
    }

    /// Adds all of these lines, or none.
    fn add(&mut self, lines: impl IntoIterator<Item = impl Display>) {
        let mut text = String::new();
        for line in lines {
            _ = writeln!(text, "{line}");
        }
        if !text.is_empty() {
            self.write_wait();
        }
        self.is_full |= self.lines + text.lines().count() >= MOST_LINES
            || self.bytes + text.len() + LONGEST_WAIT > MOST_BYTES;
        if !self.is_full {
            self.append(&text);
        }
    }

    fn append(&mut self, text: &str) {
        self.lines += text.lines().count();
        self.bytes += text.len();
        self.unwritten += text;
    }
}
