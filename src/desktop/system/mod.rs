//! What minifb leaves out or gets wrong, for each system: full screen, the size of the display,
//! the icon and some of the input. These files only call the system; decisions are made above.

mod callbacks;
mod key_names;
#[cfg(target_os = "linux")]
mod linux;
#[cfg(target_os = "macos")]
mod macos;
#[cfg(windows)]
mod windows;
#[cfg(target_os = "linux")]
mod x11;

use std::fmt;

#[cfg(target_os = "linux")]
pub use linux::open;
#[cfg(target_os = "macos")]
pub use macos::open;
use minifb::{ScaleMode, Window, WindowOptions};
#[cfg(windows)]
pub use windows::{borrow_console, open};

use super::monitor::{Size, first_size};
use super::mouse::MouseChange;
use crate::play::keyboard::{Conventions, Stroke};

/// The window's class or application id, which is also the name of the desktop entry.
const APPLICATION: &str = "cpc16";

/// What the player has done to the window.
#[derive(Clone, Copy, Debug)]
pub enum Signal {
    Key(Stroke),
    Mouse(MouseChange),
    FocusLost,
}

pub trait System {
    fn conventions(&self) -> Conventions;

    /// Adds what has happened since the last call. To be called after each update of the window.
    fn poll(&mut self, window: &mut Window, signals: &mut Vec<Signal>);

    /// Whether a click that starts and ends between two polls would be lost.
    fn needs_watching(&self) -> bool {
        true
    }

    /// The player may have changed this by the system's own means.
    fn is_full_screen(&self) -> bool;

    fn set_full_screen(&mut self, on: bool) -> Result<(), Unsupported>;
}

pub struct Unsupported;

impl fmt::Display for Unsupported {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str("Without XWayland, only the desktop's own command can fill the screen")
    }
}

/// A window, and the system that it is on, which is dropped first.
pub struct Opened {
    pub system: Box<dyn System>,
    pub window: Window,
}

/// `room` is what the display leaves for the inside of a window.
fn new_window(room: Option<Size>, scale: Option<usize>) -> minifb::Result<Window> {
    let Size { width, height } = first_size(room, scale);
    let options =
        WindowOptions { resize: true, scale_mode: ScaleMode::UpperLeft, ..Default::default() };
    // On Wayland the first title is also the application id.
    let mut window = Window::new(APPLICATION, width, height, options)?;
    window.set_target_fps(0);
    Ok(window)
}
