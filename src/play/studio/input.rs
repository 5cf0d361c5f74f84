//! The console's raw input as editors want it: strokes that repeat, chords, drags and double clicks.

use std::fmt;

use super::ui::Point;
use crate::charset;
use crate::machine::input::{self as raw, Button, Control, Key, MouseButton};

/// Frames before a held key repeats, and between repeats.
const REPEAT_DELAY: u32 = 22;
const REPEAT_PERIOD: u32 = 2;

/// Presses that are this close in frames and in pixels are a double click.
const DOUBLE_CLICK_FRAMES: u64 = 22;
const DOUBLE_CLICK_PIXELS: i32 = 4;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Event {
    Key(Stroke),
    KeyUp(Key),
    Mouse(Mouse),
    // These four come from the Edit menu and from its shortcuts.
    Cut,
    Copy,
    /// With line feeds as its only line ends.
    Paste(String),
    SelectAll,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Modifiers {
    pub control: bool,
    pub shift: bool,
}

/// A key going down, or repeating.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Stroke {
    /// `None` for a character that comes from no key of ours.
    pub key: Option<Key>,
    /// What it types in the user's layout. Nothing is typed with Control.
    pub character: Option<char>,
    pub modifiers: Modifiers,
    pub is_repeat: bool,
}

impl Stroke {
    pub fn chord(self) -> Option<Chord> {
        Some(Chord { key: self.key?, modifiers: self.modifiers })
    }
}

/// A shortcut.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Chord {
    pub key: Key,
    pub modifiers: Modifiers,
}

impl Chord {
    pub const fn plain(key: Key) -> Self {
        Self { key, modifiers: Modifiers { control: false, shift: false } }
    }

    pub const fn control(key: Key) -> Self {
        Self { key, modifiers: Modifiers { control: true, shift: false } }
    }

    /// The same chord with Shift.
    pub const fn shifted(self) -> Self {
        Self { modifiers: Modifiers { shift: true, ..self.modifiers }, ..self }
    }
}

impl fmt::Display for Chord {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let control = if self.modifiers.control { "Ctrl+" } else { "" };
        let shift = if self.modifiers.shift { "Shift+" } else { "" };
        let name = match self.key.character(false) {
            Some(character) if character != b' ' => char::from(character).to_string(),
            _ => self.key.name().into(),
        };
        write!(f, "{control}{shift}{}{}", name[..1].to_ascii_uppercase(), &name[1..])
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Mouse {
    /// During a drag it may be outside the body, or the screen.
    pub at: Point,
    pub gesture: Gesture,
    pub modifiers: Modifiers,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Gesture {
    /// `clicks` is 2 for the second press of a double click.
    Down {
        button: MouseButton,
        clicks: u32,
    },
    Drag(MouseButton),
    Up(MouseButton),
    Move,
    /// In clicks; down the page is positive.
    Wheel(i32),
}

impl Mouse {
    pub fn is_left_press(self) -> bool {
        matches!(self.gesture, Gesture::Down { button: MouseButton::Left, .. })
    }
}

fn keyless(character: char) -> Event {
    let (character, modifiers) = (Some(character), Modifiers::default());
    Event::Key(Stroke { key: None, character, modifiers, is_repeat: false })
}

/// Enough of a pad to work the menus, and so to leave.
fn key_for(button: Button) -> Option<Key> {
    Some(match button {
        Button::Up => Key::Up,
        Button::Down => Key::Down,
        Button::Left => Key::Left,
        Button::Right => Key::Right,
        Button::A => Key::Enter,
        Button::B | Button::Start => Key::Escape,
        _ => return None,
    })
}

struct Click {
    button: MouseButton,
    at: Point,
    frame: u64,
    count: u32,
}

/// Remembers what is held from one frame to the next.
#[derive(Default)]
pub struct Translator {
    frame: u64,
    keys: Vec<Key>,
    /// The last stroke while its key is down, and its age in frames.
    repeating: Option<(Stroke, u32)>,
    /// `None` until the mouse is used.
    pointer: Option<Point>,
    /// Only one button drags at a time.
    button: Option<MouseButton>,
    last_click: Option<Click>,
}

impl Translator {
    pub fn pointer(&self) -> Option<Point> {
        self.pointer
    }

    /// Forgets what is held, since its release will go elsewhere.
    pub fn release_all(&mut self) {
        (self.keys, self.repeating, self.button) = (Vec::new(), None, None);
    }

    /// Lets go of the mouse button early, and gives the event for that.
    pub fn release_button(&mut self) -> Option<Event> {
        self.button.take().map(|button| self.mouse(Gesture::Up(button)))
    }

    /// Ends a frame, and gives the repeat that is due.
    pub fn tick(&mut self) -> Option<Event> {
        self.frame += 1;
        let (stroke, age) = self.repeating.as_mut()?;
        *age += 1;
        let is_due = age.checked_sub(REPEAT_DELAY).is_some_and(|late| late % REPEAT_PERIOD == 0);
        is_due.then_some(Event::Key(Stroke { is_repeat: true, ..*stroke }))
    }

    pub fn translate(&mut self, event: raw::Event) -> Option<Event> {
        match event {
            raw::Event::Press(Control::Key(key)) => self.press(key, self.usual_character(key)),
            raw::Event::PressTyping(key, code) => self.press(key, code.map(charset::decode)),
            raw::Event::Character(code @ b' '..) => Some(keyless(charset::decode(code))),
            raw::Event::Letter(letter) => Some(keyless(letter.character())),
            raw::Event::Press(Control::Pad(_, button)) => self.press(key_for(button)?, None),
            raw::Event::Release(Control::Pad(_, button)) => self.release(key_for(button)?),
            raw::Event::Release(Control::Key(key)) => self.release(key),
            raw::Event::Press(Control::Mouse(button)) if self.button.is_none() => {
                self.button = Some(button);
                let clicks = self.count_click(button);
                Some(self.mouse(Gesture::Down { button, clicks }))
            }
            raw::Event::Release(Control::Mouse(button)) if self.button == Some(button) => {
                self.button = None;
                Some(self.mouse(Gesture::Up(button)))
            }
            raw::Event::Point(x, y) => {
                self.pointer = Some(Point::new(x.into(), y.into()));
                Some(self.mouse(self.button.map_or(Gesture::Move, Gesture::Drag)))
            }
            raw::Event::Wheel(clicks) => Some(self.mouse(Gesture::Wheel(clicks.into()))),
            _ => None,
        }
    }

    fn modifiers(&self) -> Modifiers {
        let is_down = |key| self.keys.contains(&key);
        Modifiers { control: is_down(Key::Control), shift: is_down(Key::Shift) }
    }

    /// What a key types on a US keyboard.
    fn usual_character(&self, key: Key) -> Option<char> {
        match key {
            Key::KeypadDot => Some('.'),
            _ if (Key::Keypad0..=Key::Keypad9).contains(&key) => key.name().chars().last(),
            _ => key.character(self.modifiers().shift).map(char::from),
        }
    }

    fn press(&mut self, key: Key, character: Option<char>) -> Option<Event> {
        if self.keys.contains(&key) {
            return None;
        }
        self.keys.push(key);
        if matches!(key, Key::Shift | Key::Control | Key::CapsLock) {
            self.repeating = None;
            return None;
        }
        let modifiers = self.modifiers();
        let stroke = Stroke {
            key: Some(if key == Key::KeypadEnter { Key::Enter } else { key }),
            character: character.filter(|_| !modifiers.control),
            modifiers,
            is_repeat: false,
        };
        let repeats =
            !matches!(key, Key::Escape | Key::KeypadEnter) && !(Key::F1..=Key::F12).contains(&key);
        self.repeating = repeats.then_some((stroke, 0));
        Some(Event::Key(stroke))
    }

    fn release(&mut self, key: Key) -> Option<Event> {
        self.keys.remove(self.keys.iter().position(|&down| down == key)?);
        let is_modifier = matches!(key, Key::Shift | Key::Control);
        self.repeating.take_if(|(stroke, _)| is_modifier || stroke.key == Some(key));
        Some(Event::KeyUp(key))
    }

    fn count_click(&mut self, button: MouseButton) -> u32 {
        let (at, frame) = (self.pointer.unwrap_or_default(), self.frame);
        let earlier = self.last_click.take().filter(|last| {
            last.button == button
                && frame - last.frame <= DOUBLE_CLICK_FRAMES
                && (last.at.x - at.x).abs().max((last.at.y - at.y).abs()) <= DOUBLE_CLICK_PIXELS
        });
        let count = earlier.map_or(1, |last| last.count + 1);
        self.last_click = Some(Click { button, at, frame, count });
        count
    }

    fn mouse(&self, gesture: Gesture) -> Event {
        let at = self.pointer.unwrap_or_default();
        Event::Mouse(Mouse { at, gesture, modifiers: self.modifiers() })
    }
}
