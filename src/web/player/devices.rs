//! Turns a browser's keys and pads into events.

use super::boundary::page;
use crate::machine::input::{Button, Event, Input, Key, Rumble};
use crate::play::Session;
use crate::play::keyboard::layout::key_by_legend;
use crate::play::keyboard::{Code, Conventions, Keyboard, Shortcut, Stroke};
use crate::play::pads::{Mapping, Model, Pads, Report, Source};

/// In the Gamepad API's standard layout. The buttons before these are in the order that is guessed.
const STANDARD_DPAD: [(u32, Button); 4] =
    [(12, Button::Up), (13, Button::Down), (14, Button::Left), (15, Button::Right)];

pub struct Devices {
    keyboard: Keyboard,
    reports: Vec<Report>,
    events: Vec<Event>,
}

impl Devices {
    pub fn new(conventions: Conventions) -> Self {
        Self { keyboard: Keyboard::new(conventions), reports: Vec::new(), events: Vec::new() }
    }

    pub fn add(&mut self, input: Input) {
        self.events.extend(input.events);
    }

    /// `code` is the key's place, and `meaning` what the player's layout makes of it.
    pub fn key_down(&mut self, code: &str, meaning: &str) {
        let typed = meaning.parse::<char>().ok();
        // The keypad's arrows, and Safari's ordinary ones, are known only by their meaning.
        let place = key_at(meaning).filter(|_| typed.is_none()).or_else(|| key_at(code));
        let down = key_by_legend(place, typed).map(|key| Stroke::Down(number(code), key));
        let strokes: Vec<_> =
            down.into_iter().chain(typed.and_then(Stroke::of_character)).collect();
        self.keyboard.translate(&strokes, &mut self.events);
    }

    pub fn key_up(&mut self, code: &str) {
        self.keyboard.translate(&[Stroke::Up(number(code))], &mut self.events);
    }

    pub fn release_keys(&mut self) {
        self.keyboard.release_all(&mut self.events);
    }

    pub fn take_shortcuts(&mut self) -> Vec<Shortcut> {
        self.keyboard.take_shortcuts()
    }

    pub fn report(&mut self, report: Report) {
        self.reports.push(report);
    }

    pub fn take_input(&mut self, session: &mut Session) -> Input {
        self.events.extend(session.pad_events(self.reports.drain(..)));
        Input { events: std::mem::take(&mut self.events) }
    }

    pub fn shake(pads: &Pads, rumbles: &[Rumble]) {
        for rumble in rumbles {
            if let Some(device) = pads.id_of(rumble.pad) {
                page::rumble(device, rumble.strength, rumble.milliseconds);
            }
        }
    }
}

/// A pad without the standard layout gets a guess, which the pad screen can put right.
pub fn pad_model(name: String, is_standard: bool, buttons: u32) -> Model {
    let buttons = if is_standard {
        let dpad = STANDARD_DPAD.map(|(number, button)| (Source::Button(number), button));
        Mapping::guessed_buttons(0..).chain(dpad).collect()
    } else {
        Mapping::guessed_buttons(0..buttons).collect()
    };
    let mapping = Mapping { buttons, stick: [Some(Source::Plus(0)), Some(Source::Plus(1))] };
    let id = format!("{:08x}", crc32fast::hash(name.as_bytes()));
    Model { id, name, mapping, is_guessed: !is_standard }
}

fn number(code: &str) -> Code {
    crc32fast::hash(code.as_bytes())
}

/// The key with this `KeyboardEvent.code`. Most differ from our names only by a prefix.
fn key_at(code: &str) -> Option<Key> {
    match code {
        "Equal" => Some(Key::Equals),
        "Quote" => Some(Key::Apostrophe),
        "BracketLeft" => Some(Key::LeftBracket),
        "BracketRight" => Some(Key::RightBracket),
        "NumpadDecimal" => Some(Key::KeypadDot),
        "NumpadEnter" => Some(Key::KeypadEnter),
        "Meta" => Some(Key::Control),
        _ => match code.strip_prefix("Numpad").map(str::parse::<usize>) {
            Some(digit) => {
                Key::ALL.get(Key::Keypad0 as usize + digit.ok().filter(|&it| it < 10)?).copied()
            }
            None => {
                let name =
                    ["Key", "Digit", "Arrow"].into_iter().find_map(|it| code.strip_prefix(it));
                Key::named(name.unwrap_or(code))
            }
        },
    }
}
