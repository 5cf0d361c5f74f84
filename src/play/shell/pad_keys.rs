//! Lets pad 1 press keys in a listing, for the many CPC games that read no joystick.

use std::collections::BTreeSet;

use crate::machine::input::{Button, Control, Event, Key};
use crate::play::settings::PadAsKeys;

/// What starts most games, and picks from their menus.
const BUTTONS: [(Button, Key); 4] = [
    (Button::A, Key::Space),
    (Button::B, Key::Enter),
    (Button::X, Key::Digit1),
    (Button::Y, Key::S),
];

#[derive(Default)]
pub struct PadKeys {
    down: BTreeSet<Key>,
}

impl PadKeys {
    /// The events that bring the keys into line with the buttons.
    pub fn follow(&mut self, layout: PadAsKeys, is_pushed: impl Fn(Button) -> bool) -> Vec<Event> {
        let directions = match layout {
            PadAsKeys::Off => None,
            PadAsKeys::Qaop => Some([Key::Q, Key::A, Key::O, Key::P]),
            PadAsKeys::Arrows => Some([Key::Up, Key::Down, Key::Left, Key::Right]),
        };
        let wired = |keys| Button::ALL.iter().copied().zip(keys).chain(BUTTONS);
        let pushed =
            directions.into_iter().flat_map(wired).filter(|&(button, _)| is_pushed(button));
        let before = std::mem::replace(&mut self.down, pushed.map(|(_, key)| key).collect());
        let released = before.difference(&self.down).map(|&key| Event::Release(Control::Key(key)));
        let pressed = self.down.difference(&before).map(|&key| Event::Press(Control::Key(key)));
        released.chain(pressed).collect()
    }
}
