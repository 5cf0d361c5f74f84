//! Which of a device's own buttons and axes work which of the console's.

use std::fmt;
use std::str::FromStr;

use crate::machine::input::Button;

/// A button or an axis of a device, by the number that its front end gives it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Element {
    Button(u32),
    Axis(u32),
}

/// A button, or one end of an axis. It is written as SDL writes it: `b2`, `-a1` or `+a1`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Source {
    Button(u32),
    Minus(u32),
    Plus(u32),
}

impl Source {
    pub fn element(self) -> Element {
        match self {
            Self::Button(number) => Element::Button(number),
            Self::Minus(number) | Self::Plus(number) => Element::Axis(number),
        }
    }

    pub fn opposite(self) -> Self {
        match self {
            Self::Button(_) => self,
            Self::Minus(number) => Self::Plus(number),
            Self::Plus(number) => Self::Minus(number),
        }
    }

    /// How far it is pushed, up to 1, when its element has this value.
    pub fn travel(self, value: f32) -> f32 {
        if matches!(self, Self::Minus(_)) { -value } else { value }
    }
}

impl Element {
    pub fn sources(self) -> impl Iterator<Item = Source> {
        let (first, second) = match self {
            Self::Button(number) => (Source::Button(number), None),
            Self::Axis(number) => (Source::Minus(number), Some(Source::Plus(number))),
        };
        [first].into_iter().chain(second)
    }
}

impl fmt::Display for Source {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Button(number) => write!(f, "b{number}"),
            Self::Minus(number) => write!(f, "-a{number}"),
            Self::Plus(number) => write!(f, "+a{number}"),
        }
    }
}

#[derive(Debug)]
pub struct UnknownSource;

impl FromStr for Source {
    type Err = UnknownSource;

    fn from_str(text: &str) -> Result<Self, UnknownSource> {
        let number = |prefix| text.strip_prefix(prefix)?.parse().ok();
        let axis = || number("-a").map(Self::Minus).or(number("+a").map(Self::Plus));
        number("b").map(Self::Button).or_else(axis).ok_or(UnknownSource)
    }
}

/// What the player chose for one model of pad, by pressing each button.
pub type Bindings = [Option<Source>; Button::ALL.len()];

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Mapping {
    /// Several sources may work one button, as a bumper and its trigger do.
    pub buttons: Vec<(Source, Button)>,
    /// The ends of the stick's axes that point right and down.
    pub stick: [Option<Source>; 2],
}

/// The two ends of each axis of the stick.
const STICK_ENDS: [[Button; 2]; 2] = [[Button::Left, Button::Right], [Button::Up, Button::Down]];

impl Mapping {
    /// The buttons of a device that nobody knows, in the order that most such pads have.
    pub fn guessed_buttons(
        numbers: impl IntoIterator<Item = u32>,
    ) -> impl Iterator<Item = (Source, Button)> {
        use Button::{A, B, L, R, Select, Start, X, Y};
        numbers.into_iter().map(Source::Button).zip([A, B, X, Y, L, R, L, R, Select, Start])
    }

    pub fn has(&self, button: Button) -> bool {
        self.buttons.iter().any(|&(_, bound)| bound == button)
    }

    /// This mapping under the player's own. A stick stays a stick, even if it was set up as the
    /// D-pad, and stays at work if it was left out.
    pub fn rebound(&self, bindings: &Bindings) -> Self {
        let mut bindings = *bindings;
        let mut stick = [None; 2];
        for (axis, [low, high]) in stick.iter_mut().zip(STICK_ENDS) {
            let [low, high] = [low, high].map(|button| button as usize);
            let on_stick = |source: &Source| {
                self.stick.iter().flatten().any(|end| end.element() == source.element())
            };
            *axis =
                bindings[high].filter(on_stick).filter(|it| bindings[low] == Some(it.opposite()));
            if axis.is_some() {
                (bindings[low], bindings[high]) = (None, None);
            }
        }
        let taken: Vec<_> =
            bindings.iter().chain(&stick).flatten().map(|it| it.element()).collect();
        for (axis, usual) in stick.iter_mut().zip(self.stick) {
            *axis = axis.or(usual.filter(|end| !taken.contains(&end.element())));
        }
        let bound = |&button: &Button| Some((bindings[button as usize]?, button));
        Self { buttons: Button::ALL.iter().filter_map(bound).collect(), stick }
    }
}
