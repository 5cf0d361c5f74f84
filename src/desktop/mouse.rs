//! Turns what the mouse does into events, in the picture's pixels.

use super::monitor::{Layout, MenuButton};
use crate::machine::input::{Control, Event, MouseButton};
use crate::play::settings::PAUSE_KEY;

/// A mouse that has been still for this long is no longer in use.
const IN_USE_FRAMES: u32 = 150;

#[derive(Clone, Copy, Debug)]
pub enum MouseChange {
    /// In the window's pixels.
    Point(f32, f32),
    Press(MouseButton),
    Release(MouseButton),
    /// Clicks, down the page.
    Wheel(i16),
}

#[derive(Default)]
pub struct Mouse {
    /// In the window.
    place: (f32, f32),
    /// The last that was reported, and the lines of the picture that it is a pixel of.
    pixel: Option<((i16, i16), usize)>,
    frames_in_use: u32,
}

impl Mouse {
    /// Says whether the mouse is in use.
    pub fn count_frame(&mut self) -> bool {
        self.frames_in_use = self.frames_in_use.saturating_sub(1);
        self.frames_in_use > 0
    }

    pub fn take(
        &mut self,
        change: MouseChange,
        layout: Layout,
        menu_button: Option<MenuButton>,
        events: &mut Vec<Event>,
    ) {
        self.frames_in_use = IN_USE_FRAMES;
        let on_button = menu_button.is_some_and(|it| it.contains(self.place.0, self.place.1));
        match change {
            MouseChange::Point(x, y) => {
                self.place = (x, y);
                let pixel @ (x, y) = layout.pixel_at(x, y);
                if self.pixel.replace((pixel, layout.lines)) != Some((pixel, layout.lines)) {
                    events.push(Event::Point(x, y));
                }
            }
            MouseChange::Press(MouseButton::Left) if on_button => {
                events.extend([Event::Press, Event::Release].map(|it| it(Control::Key(PAUSE_KEY))));
            }
            MouseChange::Press(button) => events.push(Event::Press(Control::Mouse(button))),
            MouseChange::Release(button) => events.push(Event::Release(Control::Mouse(button))),
            MouseChange::Wheel(clicks) => events.push(Event::Wheel(clicks)),
        }
    }
}
