//! Turns presses into characters: the type-ahead buffer, auto-repeat and redefined keys.

use std::collections::{BTreeMap, VecDeque};
use std::sync::Arc;

use super::key::{Legend, code};
use super::{Button, Control, Key, Pad};
use crate::dialect::Dialect;
use crate::machine::{Edition, Machine};

/// Holds several of the longest lines, typed while the program is busy.
const BUFFER_LENGTH: usize = 1024;

/// The keys that a CPC remembers. A key that types a string is one.
const CPC_KEYS: usize = 20;

/// Where a 6128 notes that Shift Lock and Caps Lock are on.
const SHIFT_LOCK: u16 = 0xB631;
const CAPS_LOCK: u16 = 0xB632;

/// `KEY DEF` codes: the first that stands for a `KEY` string, and those from which keys type nothing.
const FIRST_EXPANSION: u8 = 128;
const FIRST_SILENT: u8 = 253;

pub const EXPANSIONS: u8 = 32;

/// What the keypad's keys type, in their order, until `KEY` changes that.
pub const KEYPAD: &[u8] = b"0123456789.\r";

#[derive(Clone, Copy, Default)]
pub struct Modifiers {
    pub shift: bool,
    pub control: bool,
}

/// What `KEY DEF` has changed about one key.
#[derive(Clone, Copy)]
pub struct KeyDefinition {
    pub repeats: bool,
    /// Its code alone, with Shift and with Control.
    pub codes: [Option<u8>; 3],
}

#[derive(Clone, Copy)]
enum Stroke {
    Code(u8),
    Expansion(u8),
}

#[derive(Clone, Copy)]
struct Repeat {
    control: Control,
    stroke: Stroke,
    frames_left: u8,
}

#[derive(Clone, Copy)]
struct Typed {
    character: u8,
    /// Whether it is the last that a key typed. Pasted text comes from no key.
    ends_key: bool,
    /// The code of the key, if this is the first character of its string.
    token: Option<u8>,
}

#[derive(Clone, Copy, Default)]
struct Locks {
    shift: bool,
    caps: bool,
}

impl Machine {
    /// Makes the keyboard a CPC's for the next frame, with the locks that the program has poked.
    pub fn update_cpc_keyboard(&mut self) {
        if self.edition == Edition::First {
            return;
        }
        self.controls.typing.most_keys = CPC_KEYS;
        let [shift, caps] = [SHIFT_LOCK, CAPS_LOCK].map(|address| self.memory.byte(address) != 0);
        self.controls.typing.locks = Locks { shift, caps };
    }
}

#[derive(Clone)]
pub struct Typing {
    dialect: Dialect,
    buffer: VecDeque<Typed>,
    most_keys: usize,
    locks: Locks,
    /// How many of the oldest characters come from keys that the program has read in another way.
    spent: usize,
    repeat: Option<Repeat>,
    /// Frames before a held key repeats, and between repeats.
    speed: (u8, u8),
    definitions: BTreeMap<u8, KeyDefinition>,
    expansions: BTreeMap<u8, Arc<[u8]>>,
}

impl Typing {
    pub fn new(dialect: Dialect) -> Self {
        Self {
            dialect,
            buffer: VecDeque::new(),
            most_keys: BUFFER_LENGTH,
            locks: Locks::default(),
            spent: 0,
            repeat: None,
            speed: (30, 2),
            definitions: BTreeMap::new(),
            expansions: BTreeMap::new(),
        }
    }

    /// Takes the oldest character that has been typed.
    pub fn read(&mut self) -> Option<u8> {
        self.spent = self.spent.saturating_sub(1);
        self.buffer.pop_front().map(|typed| typed.character)
    }

    /// The same, but a key that types a string gives its own code in place of that.
    pub fn read_key(&mut self) -> Option<u8> {
        let Some(token) = self.buffer.front()?.token else { return self.read() };
        while self.buffer.pop_front().is_some_and(|typed| !typed.ends_key) {}
        self.spent = 0;
        Some(token)
    }

    pub fn clear(&mut self) {
        self.buffer.clear();
        self.spent = 0;
    }

    pub fn is_empty(&self) -> bool {
        self.buffer.is_empty()
    }

    /// Notes that what has been typed so far was play, and is no reply to a later `INPUT`.
    pub(super) fn mark_spent(&mut self) {
        self.spent = self.buffer.len();
    }

    /// Drops what is left over from play, and keeps what was typed ahead.
    pub(super) fn prepare_for_line(&mut self) {
        self.buffer.drain(..std::mem::take(&mut self.spent));
        self.repeat = None;
    }

    pub fn push(&mut self, character: u8) {
        if self.buffer.len() < BUFFER_LENGTH {
            self.buffer.push_back(Typed { character, ends_key: false, token: None });
        }
    }

    /// Makes a character the next to be read.
    pub fn put_back(&mut self, character: u8) {
        self.buffer.truncate(BUFFER_LENGTH - 1);
        self.buffer.push_front(Typed { character, ends_key: false, token: None });
    }

    pub fn speed(&self) -> (u8, u8) {
        self.speed
    }

    pub fn definition(&self, number: u8) -> Option<KeyDefinition> {
        self.definitions.get(&number).copied()
    }

    pub fn expansion(&self, number: u8) -> &[u8] {
        match self.expansions.get(&number) {
            Some(text) => text,
            None => KEYPAD.get(usize::from(number)).map_or(&[], std::slice::from_ref),
        }
    }

    pub fn reset_expansions(&mut self) {
        self.expansions.clear();
    }

    pub fn set_speed(&mut self, delay: u8, period: u8) {
        self.speed = (delay, period);
    }

    /// Codes that `definition` leaves out stay as they were.
    pub fn define_key(&mut self, number: u8, definition: KeyDefinition) {
        let known = self.definitions.entry(number).or_insert(definition);
        known.repeats = definition.repeats;
        for (known, new) in known.codes.iter_mut().zip(definition.codes) {
            *known = new.or(*known);
        }
    }

    pub fn define_expansion(&mut self, number: u8, text: &[u8]) {
        self.expansions.insert(number, text.into());
    }

    /// Types for a control that has gone down. `character` is what the layout gives a text key.
    pub(super) fn press(&mut self, control: Control, character: Option<u8>, held: Modifiers) {
        let (number, usual) = match control {
            Control::Key(key) => (key.number(), self.usual_stroke(key, character, held)),
            Control::Pad(pad, button) => match joystick_key(pad, button) {
                Some((number, character)) => (Some(number), Some(Stroke::Code(character))),
                None => return,
            },
            Control::Mouse(_) => return,
        };
        let definition = number.and_then(|number| self.definitions.get(&number));
        let column = if held.control { 2 } else { usize::from(held.shift || self.locks.shift) };
        let stroke = definition.and_then(|key| key.codes[column]).map_or(usual, defined_stroke);
        let Some(stroke) = stroke else { return };
        let repeats = definition.map_or_else(|| repeats(control, stroke), |key| key.repeats);
        self.repeat = repeats.then_some(Repeat { control, stroke, frames_left: self.speed.0 });
        self.strike(stroke);
    }

    pub(super) fn release(&mut self, control: Control) {
        self.repeat.take_if(|repeat| repeat.control == control);
    }

    /// Repeats the held key, but only into an empty buffer, so that letting go stops it at once.
    pub(super) fn advance(&mut self) {
        let Some(repeat) = &mut self.repeat else { return };
        repeat.frames_left = repeat.frames_left.saturating_sub(1);
        if repeat.frames_left == 0 && self.buffer.is_empty() {
            repeat.frames_left = self.speed.1;
            let stroke = repeat.stroke;
            self.strike(stroke);
        }
    }

    fn usual_stroke(&self, key: Key, character: Option<u8>, held: Modifiers) -> Option<Stroke> {
        Some(match key.legend() {
            Legend::Blank => return None,
            Legend::Text(letter @ b'a'..=b'z', _) if held.control => Stroke::Code(letter & 31),
            Legend::Text(..) if held.control => return None,
            Legend::Text(_, shifted) if self.locks.shift => Stroke::Code(shifted),
            Legend::Text(..) if self.locks.caps => Stroke::Code(character?.to_ascii_uppercase()),
            Legend::Text(..) => Stroke::Code(character?),
            Legend::Code(code) => Stroke::Code(code),
            Legend::Arrow(code) if held.control => Stroke::Code(code + 8),
            Legend::Arrow(code) => Stroke::Code(code + 4 * u8::from(held.shift)),
            Legend::Function(number) => {
                // A CPC's function keys are its keypad, but a game would not expect F1 to type 1.
                let unused = self.dialect == Dialect::Cartridge
                    && key < Key::Keypad0
                    && !self.expansions.contains_key(&number);
                return (!unused).then_some(Stroke::Expansion(number));
            }
        })
    }

    fn strike(&mut self, stroke: Stroke) {
        let keys = self.buffer.iter().filter(|typed| typed.ends_key);
        if keys.count() >= self.most_keys {
            return;
        }
        let (text, token) = match stroke {
            Stroke::Code(code) => (vec![code], None),
            Stroke::Expansion(number) => {
                (self.expansion(number).into(), Some(FIRST_EXPANSION + number))
            }
        };
        let room = BUFFER_LENGTH - self.buffer.len();
        for (count, &character) in (1..=room).zip(&text) {
            self.buffer.push_back(Typed {
                character,
                ends_key: count == text.len(),
                token: token.filter(|_| count == 1),
            });
        }
    }
}

fn defined_stroke(code: u8) -> Option<Stroke> {
    match code.checked_sub(FIRST_EXPANSION) {
        Some(number @ ..EXPANSIONS) => Some(Stroke::Expansion(number)),
        _ => (code < FIRST_SILENT).then_some(Stroke::Code(code)),
    }
}

/// As on a CPC, Enter, Tab, the function keys and the fire buttons do not repeat.
fn repeats(control: Control, stroke: Stroke) -> bool {
    let fire = matches!(control, Control::Pad(_, Button::A | Button::B));
    let once = matches!(control, Control::Key(Key::Enter | Key::Tab));
    !fire && !once && matches!(stroke, Stroke::Code(typed) if typed != code::COPY)
}

/// The key that a CPC's joystick shares a wire with: its number, and what it types.
pub(super) fn joystick_key(pad: Pad, button: Button) -> Option<(u8, u8)> {
    let (first, characters) = match pad {
        Pad::ONE => (72, b"\x0b\x0a\x08\x09XZ"),
        Pad::TWO => (48, b"65rtgf"),
        _ => return None,
    };
    Some((first + button as u8, *characters.get(button as usize)?))
}
