//! Turns the window's key and character callbacks into events.
//!
//! Polling would lose a tap shorter than a frame. The system's own repeats are dropped, because
//! the core makes them. Text comes only from characters, so that every layout types correctly.

use std::cell::RefCell;
use std::rc::Rc;

use minifb::{InputCallback, Key as Native, Window};

use crate::charset;
use crate::machine::input::{Control, Event, Key};

#[derive(Clone, Copy)]
enum Signal {
    Down(Native),
    Up(Native),
    Character(char),
}

#[derive(Clone, Default)]
struct Queue(Rc<RefCell<Vec<Signal>>>);

impl InputCallback for Queue {
    fn add_char(&mut self, code: u32) {
        // Only some systems send control codes; the keys give them anyway.
        let character = char::from_u32(code).filter(|&it| it == '\n' || !it.is_control());
        self.0.borrow_mut().extend(character.map(Signal::Character));
    }

    fn set_key_state(&mut self, key: Native, down: bool) {
        self.0.borrow_mut().push(if down { Signal::Down(key) } else { Signal::Up(key) });
    }
}

#[derive(Default)]
pub struct Keyboard {
    queue: Queue,
    down: Vec<Native>,
    active: bool,
    quit: bool,
}

impl Keyboard {
    pub fn attach(window: &mut Window) -> Self {
        let keyboard = Self::default();
        window.set_input_callback(Box::new(keyboard.queue.clone()));
        keyboard
    }

    pub fn wants_to_quit(&self) -> bool {
        self.quit
    }

    pub fn poll(&mut self, window: &mut Window, events: &mut Vec<Event>) {
        // Releases are not reported while another window has the focus.
        let refocused = std::mem::replace(&mut self.active, window.is_active()) != self.active;
        if refocused && self.active {
            self.release_all(events);
        }
        self.translate(&self.queue.0.take(), events);
        if refocused && !self.active {
            self.release_all(events);
        }
    }

    fn translate(&mut self, mut signals: &[Signal], events: &mut Vec<Event>) {
        use Signal::{Character, Down, Up};
        loop {
            signals = match *signals {
                [] => return,
                // Wayland sends the character first, and the other systems the key.
                [Down(key), Character(typed), ..] if prints(key) && typed != '\n' => {
                    self.press(key, Some(typed), events);
                    &signals[2..]
                }
                [Character(typed), Down(key), ..]
                    if prints(key) && typed != '\n' && !self.down.contains(&key) =>
                {
                    self.press(key, Some(typed), events);
                    &signals[2..]
                }
                [single, ..] => {
                    match single {
                        Down(key) => self.press(key, None, events),
                        Up(key) => self.release(key, events),
                        Character('\n') => self.feed_line(events),
                        Character(typed) => {
                            events.extend(charset::encode(typed).map(Event::Character))
                        }
                    }
                    &signals[1..]
                }
            };
        }
    }

    fn press(&mut self, native: Native, typed: Option<char>, events: &mut Vec<Event>) {
        if native == Native::RightAlt {
            // Windows reports AltGr as Control and Alt.
            self.release(Native::LeftCtrl, events);
        }
        let Some(key) = key_for(native).filter(|_| !self.down.contains(&native)) else { return };
        let repeated = self.is_down(key);
        self.down.push(native);
        self.quit |= key == Key::Q && self.is_down(Key::Control);
        let (usual, typed) =
            (key.character(self.is_down(Key::Shift)), typed.and_then(charset::encode));
        if usual.is_some() && typed != usual && !self.is_down(Key::Control) {
            events.push(Event::PressTyping(key, typed));
        } else if !repeated {
            events.push(Event::Press(Control::Key(key)));
        }
    }

    /// A program that types for the user may end a line with a line feed, which is no key of ours.
    fn feed_line(&mut self, events: &mut Vec<Event>) {
        if ![Key::Control, Key::Enter, Key::KeypadEnter].into_iter().any(|key| self.is_down(key)) {
            self.press(Native::Enter, None, events);
            self.release(Native::Enter, events);
        }
    }

    fn release(&mut self, native: Native, events: &mut Vec<Event>) {
        let Some(index) = self.down.iter().position(|&down| down == native) else { return };
        self.down.remove(index);
        let key = key_for(native).filter(|&key| !self.is_down(key));
        events.extend(key.map(|key| Event::Release(Control::Key(key))));
    }

    fn release_all(&mut self, events: &mut Vec<Event>) {
        while let Some(&key) = self.down.last() {
            self.release(key, events);
        }
    }

    /// There are two each of Shift and Control.
    fn is_down(&self, key: Key) -> bool {
        self.down.iter().any(|&native| key_for(native) == Some(key))
    }
}

/// Whether a character beside this key is the key's own.
fn prints(native: Native) -> bool {
    let keypad = Key::Keypad0..=Key::KeypadDot;
    key_for(native).is_some_and(|key| key.character(false).is_some() || keypad.contains(&key))
}

fn key_for(native: Native) -> Option<Key> {
    macro_rules! keys {
        ($($same:ident)* ; $($theirs:ident => $ours:ident),*) => {
            match native {
                $(Native::$same => Some(Key::$same),)*
                $(Native::$theirs => Some(Key::$ours),)*
                _ => None,
            }
        };
    }
    keys! {
        A B C D E F G H I J K L M N O P Q R S T U V W X Y Z F1 F2 F3 F4 F5 F6 F7 F8 F9 F10 F11 F12
        Up Down Left Right Space Enter Tab Backspace Delete Insert Home End PageUp PageDown Escape
        CapsLock Minus LeftBracket RightBracket Backslash Semicolon Apostrophe Backquote Comma
        Period Slash;
        Equal => Equals, LeftShift => Shift, RightShift => Shift, LeftCtrl => Control,
        RightCtrl => Control, Key0 => Digit0, Key1 => Digit1, Key2 => Digit2, Key3 => Digit3,
        Key4 => Digit4, Key5 => Digit5, Key6 => Digit6, Key7 => Digit7, Key8 => Digit8,
        Key9 => Digit9, NumPad0 => Keypad0, NumPad1 => Keypad1, NumPad2 => Keypad2,
        NumPad3 => Keypad3, NumPad4 => Keypad4, NumPad5 => Keypad5, NumPad6 => Keypad6,
        NumPad7 => Keypad7, NumPad8 => Keypad8, NumPad9 => Keypad9, NumPadDot => KeypadDot,
        NumPadEnter => KeypadEnter
    }
}

#[cfg(test)]
mod tests {
    use super::Signal::{Character, Down, Up};
    use super::*;

    fn script(signals: &[Signal]) -> Vec<String> {
        let mut events = Vec::new();
        Keyboard::default().translate(signals, &mut events);
        events.iter().map(Event::to_string).collect()
    }

    #[test]
    fn a_character_may_come_before_or_after_its_key() {
        let (a, b) = (Native::A, Native::B);
        let expected = ["hold a", "hold b", "release a"];
        assert_eq!(script(&[Down(a), Character('a'), Down(b), Character('b'), Up(a)]), expected);
        assert_eq!(script(&[Character('a'), Down(a), Character('b'), Down(b), Up(a)]), expected);
    }

    #[test]
    fn the_systems_repeats_are_dropped() {
        let stroke = [Down(Native::A), Character('a')];
        assert_eq!(script(&stroke.repeat(3)), ["hold a"]);
    }

    #[test]
    fn a_line_feed_is_enter_unless_a_key_explains_it() {
        assert_eq!(script(&[Character('\n')]), ["hold enter", "release enter"]);
        let control_j = [Down(Native::LeftCtrl), Down(Native::J), Character('\n')];
        assert_eq!(script(&control_j), ["hold control", "hold j"]);
    }

    #[test]
    fn other_layouts_type_their_own_characters() {
        let signals = [Down(Native::LeftShift), Down(Native::Key3), Character('£'), Character('2')];
        assert_eq!(script(&signals), ["hold shift", "strike 3 163", "character 50"]);
    }
}
