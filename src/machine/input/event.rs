//! What the player does, as plain values. Each event is also one line of an input script.

use std::fmt;
use std::str::FromStr;

use super::Key;
use crate::charset::Letter;

/// All that the player did since the last frame, in order. The default is nothing.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Input {
    pub(crate) events: Vec<Event>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Event {
    /// A key also types, as on a US keyboard. Pressing what is already down does nothing.
    Press(Control),
    /// A key goes down and types what the player's own layout gives it, which may be nothing.
    PressTyping(Key, Option<u8>),
    Release(Control),
    /// A character that comes from no key of ours.
    Character(u8),
    /// An accented letter is typed. Only a cartridge takes it.
    Letter(Letter),
    Stick(Pad, Tilt),
    /// A pad is plugged in or pulled.
    Plug(Pad, bool),
    /// The mouse moves to this pixel of the 320x200 screen.
    Point(i16, i16),
    /// The mouse came to this pixel while the game was not looking. The shell sends this.
    Rest(i16, i16),
    /// The wheel turns this many clicks; down the page is positive.
    Wheel(i16),
    /// Sets the key that doubles as a button of pad 1. The shell sends this.
    Bind(Button, Option<Key>),
    /// The session tells the game how often it has been paused and rewound.
    Interrupted(Interruptions),
}

/// What the player has done to a game since it started. Rewinding does not turn these back.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Interruptions {
    pub pauses: u32,
    pub rewinds: u32,
}

/// Anything that can be held down.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Control {
    Key(Key),
    Pad(Pad, Button),
    Mouse(MouseButton),
}

/// One of the four players.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Pad(u8);

impl Pad {
    pub const ONE: Self = Self(0);
    pub const TWO: Self = Self(1);
    pub const ALL: [Self; 4] = [Self(0), Self(1), Self(2), Self(3)];

    /// The pad that players call `number`, 1 to 4.
    pub fn numbered(number: i64) -> Option<Self> {
        Self::ALL.into_iter().find(|pad| i64::from(pad.number()) == number)
    }

    pub const fn number(self) -> u8 {
        self.0 + 1
    }

    pub const fn index(self) -> usize {
        self.0 as usize
    }
}

macro_rules! buttons {
    ($type:ident: $($button:ident $name:literal)*) => {
        #[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
        pub enum $type { $($button),* }

        impl $type {
            pub const ALL: &[Self] = &[$(Self::$button),*];

            pub const fn name(self) -> &'static str {
                match self { $(Self::$button => $name),* }
            }

            /// The button with this name, in any case.
            pub fn named(name: &str) -> Option<Self> {
                Self::ALL.iter().copied().find(|button| button.name().eq_ignore_ascii_case(name))
            }

            /// Every name, for a message.
            pub fn names() -> String {
                [$($name),*].join(", ")
            }
        }
    };
}

buttons!(Button: Up "up" Down "down" Left "left" Right "right" A "a" B "b" X "x" Y "y"
    L "l" R "r" Start "start" Select "select");
buttons!(MouseButton: Left "left" Right "right" Middle "middle");

/// A stick's position in thousandths, right and down positive, so that text holds it exactly.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Tilt {
    pub x: i16,
    pub y: i16,
}

impl Tilt {
    pub const FULL: i16 = 1000;

    /// From two axes of -1 to 1.
    pub fn new(x: f64, y: f64) -> Self {
        let scale = |axis: f64| libm::round(axis.clamp(-1.0, 1.0) * f64::from(Self::FULL)) as i16;
        Self { x: scale(x), y: scale(y) }
    }

    pub fn axes(self) -> [f64; 2] {
        [self.x, self.y].map(|axis| f64::from(axis) / f64::from(Self::FULL))
    }

    /// Whether it is past half way towards this side of the D-pad.
    pub fn pushes(self, button: Button) -> bool {
        let half = Self::FULL / 2;
        match button {
            Button::Up => self.y < -half,
            Button::Down => self.y > half,
            Button::Left => self.x < -half,
            Button::Right => self.x > half,
            _ => false,
        }
    }
}

/// A program's request to shake a pad. It replaces any earlier one for that pad.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Rumble {
    pub pad: Pad,
    /// 0 to 1.
    pub strength: f32,
    pub milliseconds: u32,
}

impl Event {
    /// The events that start, and those that end, a tap of the keys for this CPC character.
    pub fn tap_for(character: u8) -> (Vec<Self>, Vec<Self>) {
        let Some((key, shift)) = Key::typing(character) else {
            return (vec![Self::Character(character)], Vec::new());
        };
        let keys = shift.then_some(Key::Shift).into_iter().chain([key]).map(Control::Key);
        (keys.clone().map(Self::Press).collect(), keys.rev().map(Self::Release).collect())
    }

    /// The control that this event pushes down.
    pub fn pressed(self) -> Option<Control> {
        match self {
            Self::Press(control) => Some(control),
            Self::PressTyping(key, _) => Some(Control::Key(key)),
            _ => None,
        }
    }

    /// Reads a line of an input script that has been split into words, in any case.
    /// Gives `None` if the first word is not that of an event.
    pub fn parse(words: &[&str]) -> Option<Result<Self, String>> {
        let (verb, rest) = words.split_first()?;
        let usage = |form| Err(format!("write this line as `{form}`"));
        let read = || match (verb.to_ascii_lowercase().as_str(), rest) {
            ("hold", [control]) => Ok(Some(Self::Press(control.parse()?))),
            ("hold", _) => usage("hold CONTROL"),
            ("release", [control]) => Ok(Some(Self::Release(control.parse()?))),
            ("release", _) => usage("release CONTROL"),
            ("strike", [name]) => Ok(Some(Self::PressTyping(key(name)?, None))),
            ("strike", [name, code]) => Ok(Some(Self::PressTyping(key(name)?, Some(byte(code)?)))),
            ("strike", _) => usage("strike KEY [CODE]"),
            ("character", [code]) => Ok(Some(Self::Character(byte(code)?))),
            ("character", _) => usage("character CODE"),
            ("letter", [word]) => {
                let letter = word.parse().ok().and_then(Letter::of);
                Ok(Some(Self::Letter(letter.ok_or(format!("`{word}` is not an accented letter"))?)))
            }
            ("letter", _) => usage("letter é"),
            ("stick", [n, x, y]) => Ok(Some(Self::Stick(pad(n)?, Tilt::new(axis(x)?, axis(y)?)))),
            ("stick", _) => usage("stick PAD X Y"),
            ("plug", [n]) => Ok(Some(Self::Plug(pad(n)?, true))),
            ("plug", _) => usage("plug PAD"),
            ("unplug", [n]) => Ok(Some(Self::Plug(pad(n)?, false))),
            ("unplug", _) => usage("unplug PAD"),
            ("point", [x, y]) => Ok(Some(Self::Point(whole(x)?, whole(y)?))),
            ("point", _) => usage("point X Y"),
            ("wheel", [clicks]) => Ok(Some(Self::Wheel(whole(clicks)?))),
            ("wheel", _) => usage("wheel CLICKS"),
            _ => Ok(None),
        };
        read().transpose()
    }
}

impl fmt::Display for Event {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match *self {
            Self::Press(control) => write!(f, "hold {control}"),
            Self::PressTyping(key, None) => write!(f, "strike {}", key.name()),
            Self::PressTyping(key, Some(code)) => write!(f, "strike {} {code}", key.name()),
            Self::Release(control) => write!(f, "release {control}"),
            Self::Character(code) => write!(f, "character {code}"),
            Self::Letter(letter) => write!(f, "letter {}", letter.character()),
            Self::Stick(pad, tilt) => {
                let [x, y] = tilt.axes();
                write!(f, "stick {} {x} {y}", pad.number())
            }
            Self::Plug(pad, true) => write!(f, "plug {}", pad.number()),
            Self::Plug(pad, false) => write!(f, "unplug {}", pad.number()),
            Self::Point(x, y) => write!(f, "point {x} {y}"),
            Self::Rest(x, y) => write!(f, "rest {x} {y}"),
            Self::Wheel(clicks) => write!(f, "wheel {clicks}"),
            Self::Bind(button, None) => write!(f, "bind {}", button.name()),
            Self::Bind(button, Some(key)) => write!(f, "bind {} {}", button.name(), key.name()),
            Self::Interrupted(counts) => write!(f, "# {counts:?}"),
        }
    }
}

impl FromStr for Control {
    type Err = String;

    fn from_str(name: &str) -> Result<Self, String> {
        let unknown = |kind, names| format!("`{name}` is not a {kind} button; they are {names}");
        match name.to_ascii_lowercase().split_once('.') {
            Some(("mouse", button)) => MouseButton::named(button)
                .map(Self::Mouse)
                .ok_or_else(|| unknown("mouse", MouseButton::names())),
            Some((device, button)) if device.starts_with("pad") => {
                let button = Button::named(button).ok_or_else(|| unknown("pad", Button::names()));
                Ok(Self::Pad(pad(device)?, button?))
            }
            _ => key(name).map(Self::Key),
        }
    }
}

impl fmt::Display for Control {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Key(key) => f.write_str(key.name()),
            Self::Pad(pad, button) => write!(f, "pad{}.{}", pad.number(), button.name()),
            Self::Mouse(button) => write!(f, "mouse.{}", button.name()),
        }
    }
}

fn key(name: &str) -> Result<Key, String> {
    Key::named(name).ok_or_else(|| {
        format!("`{name}` is not a key; keys have names like w, 1, enter, space, up and f1")
    })
}

fn pad(word: &str) -> Result<Pad, String> {
    let number = word.to_ascii_lowercase().trim_start_matches("pad").parse().ok();
    number.and_then(Pad::numbered).ok_or_else(|| format!("`{word}` is not a pad; they are 1 to 4"))
}

fn axis(word: &str) -> Result<f64, String> {
    let value = word.parse().ok().filter(|value| (-1.0..=1.0).contains(value));
    value.ok_or_else(|| format!("`{word}` is not a number from -1 to 1"))
}

fn byte(word: &str) -> Result<u8, String> {
    word.parse().map_err(|_| format!("`{word}` is not a character code from 0 to 255"))
}

fn whole(word: &str) -> Result<i16, String> {
    word.parse().map_err(|_| format!("`{word}` is not a whole number from -32768 to 32767"))
}
