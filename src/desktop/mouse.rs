//! Turns the state of the mouse into events, in the screen's pixels.

use minifb::{MouseMode, Window};

use super::display::Layout;
use crate::machine::input::{Control, Event, MouseButton};

const BUTTONS: [(minifb::MouseButton, MouseButton); 3] = [
    (minifb::MouseButton::Left, MouseButton::Left),
    (minifb::MouseButton::Right, MouseButton::Right),
    (minifb::MouseButton::Middle, MouseButton::Middle),
];

#[derive(Default)]
pub struct Mouse {
    /// In the window.
    place: Option<(f32, f32)>,
    /// The last that was reported.
    pixel: Option<(i16, i16)>,
    down: [bool; BUTTONS.len()],
}

impl Mouse {
    pub fn poll(&mut self, window: &Window, layout: Layout, events: &mut Vec<Event>) {
        let down = BUTTONS.map(|(button, _)| window.get_mouse_down(button));
        let place = window.get_mouse_pos(MouseMode::Pass);
        // A mouse that merely rests where the window opened, or is busy elsewhere, is not in use.
        let moved = self.place.is_some() && place != self.place;
        let in_use =
            down.contains(&true) || moved && window.get_mouse_pos(MouseMode::Discard).is_some();
        self.place = place;
        if let Some((x, y)) = place.filter(|_| in_use).map(|place| layout.pixel_at(place))
            && self.pixel.replace((x, y)) != Some((x, y))
        {
            events.push(Event::Point(x, y));
        }
        for (index, (_, button)) in BUTTONS.into_iter().enumerate() {
            match (self.down[index], down[index]) {
                (false, true) => events.push(Event::Press(Control::Mouse(button))),
                (true, false) => events.push(Event::Release(Control::Mouse(button))),
                _ => {}
            }
        }
        self.down = down;
        if let Some((_, up)) = window.get_scroll_wheel().filter(|&(_, up)| up != 0.0) {
            // Only X11 counts in clicks; elsewhere the size of a turn varies with the system.
            let clicks = if cfg!(target_os = "linux") { up.abs().clamp(1.0, 5.0) } else { 1.0 };
            events.push(Event::Wheel(clicks.copysign(-up) as i16));
        }
    }
}
