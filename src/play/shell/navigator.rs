//! Follows the keys, pads and mouse, and says what each event means in a menu.

use std::collections::BTreeMap;

use super::paint::Spot;
use crate::machine::input::{Button, Control, Event, Key, MouseButton, Pad, Tilt};
use crate::play::settings::{PAUSE_KEY, Settings};

/// Frames before a held direction repeats, and between repeats.
const REPEAT_DELAY: u8 = 20;
const REPEAT_PERIOD: u8 = 5;

const SIDES: [(Button, Action); 4] = [
    (Button::Up, Action::Step(-1)),
    (Button::Down, Action::Step(1)),
    (Button::Left, Action::Adjust(-1)),
    (Button::Right, Action::Adjust(1)),
];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Action {
    /// Up or down a list, round its ends.
    Step(isize),
    /// The same, stopping at the ends.
    Scroll(isize),
    /// Left or right.
    Adjust(isize),
    Accept,
    Back,
    /// The pad's Start button, or the pause key.
    Start,
    Point(Spot),
    Click(Spot),
}

#[derive(Default)]
pub struct Navigator {
    /// What is down, and what each meant when it went down: a remapping must not leave it stuck.
    down: BTreeMap<Control, Control>,
    tilts: [Tilt; Pad::ALL.len()],
    plugged: [bool; Pad::ALL.len()],
    pointer: (i16, i16),
    /// A held direction, and the frames until it repeats.
    repeating: Option<(Action, u8)>,
}

impl Navigator {
    /// Notes an event and remaps its pad button. Gives `None` if it changes nothing.
    pub fn track(&mut self, event: Event, settings: &Settings) -> Option<Event> {
        match (event, event.pressed()) {
            (_, Some(control)) if self.down.contains_key(&control) => return None,
            (_, Some(source @ Control::Pad(pad, button))) => {
                let meaning = Control::Pad(pad, settings.meaning_of(button));
                self.down.insert(source, meaning);
                self.plugged[pad.index()] = true;
                return Some(Event::Press(meaning));
            }
            (_, Some(control)) => _ = self.down.insert(control, control),
            (Event::Release(control), _) => return self.down.remove(&control).map(Event::Release),
            (Event::Plug(pad, plugged), _) => {
                self.plugged[pad.index()] = plugged;
                self.down
                    .retain(|control, _| !matches!(*control, Control::Pad(its, _) if its == pad));
                (self.tilts[pad.index()], self.repeating) = (Tilt::default(), None);
            }
            (Event::Point(x, y), _) => self.pointer = (x, y),
            _ => {}
        }
        Some(event)
    }

    pub fn is_down(&self, control: Control) -> bool {
        self.down.values().any(|&meaning| meaning == control)
    }

    /// By the button itself, or by the stick.
    pub fn pushes(&self, pad: Pad, button: Button) -> bool {
        self.is_down(Control::Pad(pad, button)) || self.tilts[pad.index()].pushes(button)
    }

    pub fn is_plugged(&self, pad: Pad) -> bool {
        self.plugged[pad.index()]
    }

    /// The spot under the mouse, unless that is in the border.
    pub fn spot(&self) -> Option<Spot> {
        let (x, y) = self.pointer;
        ((0..320).contains(&x) && (0..200).contains(&y)).then_some((x as usize / 8, y as usize))
    }

    /// What a tracked event means.
    pub fn action(&mut self, event: Event) -> Option<Action> {
        match event {
            Event::Release(control) => {
                let released = self.meaning(control);
                self.repeating.take_if(|(action, _)| Some(*action) == released);
                None
            }
            Event::Stick(pad, tilt) => {
                let before = std::mem::replace(&mut self.tilts[pad.index()], tilt);
                let mut pushed = None;
                for (side, action) in SIDES {
                    match (before.pushes(side), tilt.pushes(side)) {
                        (true, false) => _ = self.repeating.take_if(|(held, _)| *held == action),
                        (false, true) => pushed = pushed.or(Some(action)),
                        _ => {}
                    }
                }
                pushed.inspect(|&action| self.hold(action))
            }
            Event::Point(..) => self.spot().map(Action::Point),
            Event::Wheel(clicks) => Some(Action::Scroll(clicks.into())),
            _ => self.meaning(event.pressed()?).inspect(|&action| self.hold(action)),
        }
    }

    /// Called once a frame; gives the held direction when it is due again.
    pub fn repeat(&mut self) -> Option<Action> {
        let (action, frames_left) = self.repeating.as_mut()?;
        *frames_left -= 1;
        (*frames_left == 0).then(|| {
            *frames_left = REPEAT_PERIOD;
            *action
        })
    }

    pub fn stop_repeating(&mut self) {
        self.repeating = None;
    }

    fn hold(&mut self, action: Action) {
        let repeats = matches!(action, Action::Step(_) | Action::Adjust(_));
        self.repeating = repeats.then_some((action, REPEAT_DELAY));
    }

    fn meaning(&self, control: Control) -> Option<Action> {
        use Control::{Key as K, Mouse, Pad as P};
        Some(match control {
            K(Key::Up) | P(_, Button::Up) => Action::Step(-1),
            K(Key::Down) | P(_, Button::Down) => Action::Step(1),
            K(Key::Left) | P(_, Button::Left) => Action::Adjust(-1),
            K(Key::Right) | P(_, Button::Right) => Action::Adjust(1),
            K(Key::PageUp) | P(_, Button::L) => Action::Scroll(-10),
            K(Key::PageDown) | P(_, Button::R) => Action::Scroll(10),
            K(Key::Home) => Action::Scroll(isize::MIN),
            K(Key::End) => Action::Scroll(isize::MAX),
            K(Key::Enter | Key::KeypadEnter | Key::Space | Key::Z) | P(_, Button::A) => {
                Action::Accept
            }
            K(Key::Escape | Key::Backspace | Key::X) | P(_, Button::B) => Action::Back,
            K(PAUSE_KEY) | P(_, Button::Start) => Action::Start,
            Mouse(MouseButton::Left) => Action::Click(self.spot()?),
            Mouse(MouseButton::Right) => Action::Back,
            _ => return None,
        })
    }
}

impl Action {
    /// Where this leaves the mark in a list of `length` entries.
    pub fn moved(self, marked: usize, length: usize) -> usize {
        match self {
            Self::Step(by) => (marked + length).saturating_add_signed(by) % length,
            Self::Scroll(by) => marked.saturating_add_signed(by).min(length - 1),
            _ => marked,
        }
    }
}
