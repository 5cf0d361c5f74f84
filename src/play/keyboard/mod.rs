//! Turns a system's keys and characters into events. It calls no system, so all are tested here.
//!
//! The system's own repeats are dropped, because the core makes them. Text comes only from
//! characters, so that every layout types correctly.

pub mod layout;
#[cfg(test)]
mod tests;

use crate::charset;
use crate::machine::input::{Control, Event, Key};

/// A system's own number for a key. Two of them may be one key of ours, as both Shifts are.
pub type Code = u32;

/// Stands for the Enter key that a line feed implies.
const LINE_FEED: Code = Code::MAX;

#[derive(Clone, Copy, Debug)]
pub enum Stroke {
    Down(Code, Key),
    Up(Code),
    Character(char),
}

/// How one system's keyboard differs from the others'.
#[derive(Clone, Copy, Default)]
pub struct Conventions {
    /// Wayland sends a character before its key.
    pub character_comes_first: bool,
    /// Windows reports AltGr as Control and Alt.
    pub control_and_alt_type: bool,
    /// On macOS, Option types signs.
    pub alt_types: bool,
}

/// What a key asks of the window itself.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Shortcut {
    Quit,
    ToggleFullScreen,
}

#[derive(Default)]
pub struct Keyboard {
    conventions: Conventions,
    down: Vec<(Code, Key)>,
    shortcuts: Vec<Shortcut>,
}

impl Keyboard {
    pub fn new(conventions: Conventions) -> Self {
        Self { conventions, ..Self::default() }
    }

    pub fn take_shortcuts(&mut self) -> Vec<Shortcut> {
        std::mem::take(&mut self.shortcuts)
    }

    pub fn translate(&mut self, mut strokes: &[Stroke], events: &mut Vec<Event>) {
        use Stroke::{Character, Down, Up};
        while let [first, rest @ ..] = strokes {
            let pair = match (*first, rest.first().copied()) {
                (Down(code, key), Some(Character(typed))) => Some((code, key, typed)),
                (Character(typed), Some(Down(code, key))) => Some((code, key, typed)),
                _ => None,
            };
            let in_order = matches!(first, Character(_)) == self.conventions.character_comes_first;
            let pair = pair.filter(|&(_, key, typed)| in_order && prints(key) && typed != '\n');
            match (pair, *first) {
                (Some((code, key, typed)), _) => self.press(code, key, Some(typed), events),
                (None, Down(code, key)) => self.press(code, key, None, events),
                (None, Up(code)) => self.release(code, events),
                (None, Character('\n')) => self.feed_line(events),
                (None, Character(typed)) => events.extend(typing(typed)),
            }
            strokes = &rest[usize::from(pair.is_some())..];
        }
    }

    /// No release is reported while another window has the focus.
    pub fn release_all(&mut self, events: &mut Vec<Event>) {
        while let Some(&(code, _)) = self.down.last() {
            self.release(code, events);
        }
    }

    fn press(&mut self, code: Code, key: Key, typed: Option<char>, events: &mut Vec<Event>) {
        if self.down.iter().any(|&(other, _)| other == code) {
            return;
        }
        let was_down = self.is_down(key);
        let (control, alt) = (self.is_down(Key::Control), self.is_down(Key::Alt));
        self.down.push((code, key));
        if alt && matches!(key, Key::Enter | Key::KeypadEnter) {
            return self.shortcuts.push(Shortcut::ToggleFullScreen);
        }
        let Conventions { control_and_alt_type, alt_types, .. } = self.conventions;
        if alt && prints(key) && if control { control_and_alt_type } else { alt_types } {
            return self.type_with_modifiers(key, typed, events);
        }
        match key {
            Key::Q if control => self.shortcuts.push(Shortcut::Quit),
            Key::F4 if alt => self.shortcuts.push(Shortcut::Quit),
            Key::F11 => self.shortcuts.push(Shortcut::ToggleFullScreen),
            _ => {}
        }
        let usual = key.character(self.is_down(Key::Shift));
        if usual.is_some() && typed.and_then(charset::encode) != usual && !control {
            strike(key, typed, events);
        } else if !was_down {
            events.push(Event::Press(Control::Key(key)));
        }
    }

    /// The modifiers that chose a character are let go for it, so that nobody sees a chord.
    fn type_with_modifiers(&self, key: Key, typed: Option<char>, events: &mut Vec<Event>) {
        let held = [Key::Control, Key::Alt].into_iter().filter(|&modifier| self.is_down(modifier));
        events.extend(held.map(|modifier| Event::Release(Control::Key(modifier))));
        strike(key, typed, events);
    }

    /// A program that types for the user may end a line with a line feed, which is no key of ours.
    fn feed_line(&mut self, events: &mut Vec<Event>) {
        if ![Key::Control, Key::Enter, Key::KeypadEnter].into_iter().any(|key| self.is_down(key)) {
            self.press(LINE_FEED, Key::Enter, None, events);
            self.release(LINE_FEED, events);
        }
    }

    fn release(&mut self, code: Code, events: &mut Vec<Event>) {
        let Some(index) = self.down.iter().position(|&(other, _)| other == code) else { return };
        let (_, key) = self.down.remove(index);
        if !self.is_down(key) {
            events.push(Event::Release(Control::Key(key)));
        }
    }

    fn is_down(&self, key: Key) -> bool {
        self.down.iter().any(|&(_, other)| other == key)
    }
}

impl Stroke {
    /// Only some systems send control codes, and the keys give those anyway.
    pub fn of_character(character: char) -> Option<Self> {
        (character == '\n' || !character.is_control()).then_some(Self::Character(character))
    }
}

/// A key goes down and types something other than it would on a US keyboard.
fn strike(key: Key, typed: Option<char>, events: &mut Vec<Event>) {
    let code = typed.and_then(charset::encode);
    events.push(Event::PressTyping(key, code));
    events.extend(typed.filter(|_| code.is_none()).and_then(typing));
}

fn typing(character: char) -> Option<Event> {
    let letter = || charset::Letter::of(character).map(Event::Letter);
    charset::encode(character).map(Event::Character).or_else(letter)
}

/// Whether a character beside this key is the key's own.
fn prints(key: Key) -> bool {
    key.character(false).is_some() || (Key::Keypad0..=Key::KeypadDot).contains(&key)
}
