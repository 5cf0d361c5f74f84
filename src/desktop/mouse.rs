//! Turns the state of the mouse into events, in the screen's pixels.

use minifb::{MouseMode, Window};

#[cfg(target_os = "linux")]
use super::clicks::Clicks;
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
    #[cfg(target_os = "linux")]
    clicks: Option<Clicks>,
}

impl Mouse {
    pub fn attach(_window: &Window) -> Self {
        Self {
            #[cfg(target_os = "linux")]
            clicks: Clicks::attach(_window),
            ..Self::default()
        }
    }

    /// Whether a click that starts and ends between two polls would be lost.
    pub fn needs_watching(&self) -> bool {
        #[cfg(target_os = "linux")]
        return self.clicks.is_none();
        #[cfg(not(target_os = "linux"))]
        true
    }

    pub fn poll(&mut self, window: &Window, layout: Layout, events: &mut Vec<Event>) {
        let changes = self.changes(window);
        let place = window.get_mouse_pos(MouseMode::Pass);
        // A mouse that merely rests where the window opened, or is busy elsewhere, is not in use.
        let moved = self.place.is_some() && place != self.place;
        let in_use = !changes.is_empty()
            || self.down.contains(&true)
            || moved && window.get_mouse_pos(MouseMode::Discard).is_some();
        self.place = place;
        if let Some((x, y)) = place.filter(|_| in_use).map(|place| layout.pixel_at(place))
            && self.pixel.replace((x, y)) != Some((x, y))
        {
            events.push(Event::Point(x, y));
        }
        for (button, down) in changes {
            let change = if down { Event::Press } else { Event::Release };
            events.push(change(Control::Mouse(button)));
        }
        if let Some((_, up)) = window.get_scroll_wheel().filter(|&(_, up)| up != 0.0) {
            // Only X11 counts in clicks; elsewhere the size of a turn varies with the system.
            let clicks = if cfg!(target_os = "linux") { up.abs().clamp(1.0, 5.0) } else { 1.0 };
            events.push(Event::Wheel(clicks.copysign(-up) as i16));
        }
    }

    /// The buttons that have gone down or up.
    fn changes(&mut self, window: &Window) -> Vec<(MouseButton, bool)> {
        let down = BUTTONS.map(|(button, _)| window.get_mouse_down(button));
        let before = std::mem::replace(&mut self.down, down);
        #[cfg(target_os = "linux")]
        if let Some(clicks) = &self.clicks {
            return clicks.take();
        }
        let changed = (0..BUTTONS.len()).filter(|&index| down[index] != before[index]);
        changed.map(|index| (BUTTONS[index].1, down[index])).collect()
    }
}
