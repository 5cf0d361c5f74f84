//! Input as minifb gives it: keys by callback, since polling would lose a tap shorter than a
//! frame, and the mouse by polling, since there is nothing else.

use std::sync::mpsc::{self, Receiver, Sender};

use minifb::{InputCallback, Key as Native, MouseMode, Window};

use super::Signal;
use super::key_names::key_for;
use crate::desktop::mouse::MouseChange;
use crate::machine::input::{Key, MouseButton};
use crate::play::keyboard::layout::key_by_legend;
use crate::play::keyboard::{Code, Stroke};

const BUTTONS: [(minifb::MouseButton, MouseButton); 3] = [
    (minifb::MouseButton::Left, MouseButton::Left),
    (minifb::MouseButton::Right, MouseButton::Right),
    (minifb::MouseButton::Middle, MouseButton::Middle),
];

/// What a system can add to minifb's account of a key, while it is delivering that key.
pub trait Details: 'static {
    /// What the layout prints on the key at this place, where minifb goes by place.
    fn legend(&self, _position: Key) -> Option<char> {
        None
    }

    /// The state of a modifier that minifb never reports.
    fn modifier(&self) -> Option<Stroke> {
        None
    }
}

struct Listener<D> {
    strokes: Sender<Stroke>,
    details: D,
}

impl<D: Details> InputCallback for Listener<D> {
    fn add_char(&mut self, code: u32) {
        if let Some(stroke) = char::from_u32(code).and_then(Stroke::of_character) {
            _ = self.strokes.send(stroke);
        }
    }

    fn set_key_state(&mut self, native: Native, down: bool) {
        let key = key_for(native).and_then(|it| key_by_legend(Some(it), self.details.legend(it)));
        let code = native as Code;
        let stroke =
            if down { key.map(|key| Stroke::Down(code, key)) } else { Some(Stroke::Up(code)) };
        for stroke in self.details.modifier().into_iter().chain(stroke) {
            _ = self.strokes.send(stroke);
        }
    }
}

pub struct Callbacks {
    strokes: Receiver<Stroke>,
    /// What minifb reports for one click of the wheel, down the page.
    wheel_click: f32,
    /// The part of a click that a touchpad has scrolled so far.
    scrolled: f32,
    place: Option<(f32, f32)>,
    down: [bool; BUTTONS.len()],
    had_focus: bool,
}

impl Callbacks {
    pub fn attach(window: &mut Window, details: impl Details, wheel_click: f32) -> Self {
        let (sender, strokes) = mpsc::channel();
        window.set_input_callback(Box::new(Listener { strokes: sender, details }));
        Self {
            strokes,
            wheel_click,
            scrolled: 0.0,
            place: None,
            down: [false; _],
            had_focus: false,
        }
    }

    pub fn poll(&mut self, window: &Window, has_focus: bool, signals: &mut Vec<Signal>) {
        signals.extend(self.strokes.try_iter().map(Signal::Key));
        if std::mem::replace(&mut self.had_focus, has_focus) && !has_focus {
            signals.push(Signal::FocusLost);
        }

        let down = BUTTONS.map(|(button, _)| window.get_mouse_down(button));
        let place = window.get_mouse_pos(MouseMode::Pass);
        // A mouse that merely rests where the window opened, or is busy elsewhere, is not in use.
        let moved = self.place.is_some() && place != self.place;
        let in_use = down != [false; _]
            || self.down != down
            || moved && window.get_mouse_pos(MouseMode::Discard).is_some();
        signals
            .extend(place.filter(|_| in_use).map(|(x, y)| Signal::Mouse(MouseChange::Point(x, y))));
        for (index, (_, button)) in BUTTONS.into_iter().enumerate() {
            if down[index] != self.down[index] {
                let change = if down[index] { MouseChange::Press } else { MouseChange::Release };
                signals.push(Signal::Mouse(change(button)));
            }
        }
        (self.place, self.down) = (place, down);

        let turn = window.get_scroll_wheel().map_or(0.0, |(_, turn)| turn);
        let clicks = whole_clicks(&mut self.scrolled, turn / self.wheel_click);
        signals.extend(clicks.map(MouseChange::Wheel).map(Signal::Mouse));
    }
}

/// Adds to what has been scrolled, and takes out the nearest whole number of clicks.
fn whole_clicks(scrolled: &mut f32, clicks: f32) -> Option<i16> {
    *scrolled += clicks;
    let whole = scrolled.round();
    (whole != 0.0).then(|| {
        *scrolled = 0.0;
        whole as i16
    })
}

#[cfg(test)]
mod tests {
    use super::whole_clicks;

    #[test]
    fn a_wheel_gives_a_click_at_once_and_a_touchpad_in_time() {
        let mut scrolled = 0.0;
        let clicks =
            [0.8, 1.25, 1.25, -2.0, 0.2, 0.2, 0.2].map(|it| whole_clicks(&mut scrolled, it));
        assert_eq!(clicks, [Some(1), Some(1), Some(1), Some(-2), None, None, Some(1)]);
    }
}
