//! Chooses between X11 and Wayland, and serves Wayland.
//!
//! On Wayland minifb draws no title bar, composes no dead keys and cannot fill the screen, so X11
//! is used wherever it is offered. Nearly every Wayland desktop offers it.

use std::io;
use std::os::fd::{AsFd, AsRawFd};

use minifb::Window;

use super::callbacks::{Callbacks, Details};
use super::x11::{Connection, X11};
use super::{Opened, Signal, System, Unsupported, new_window};
use crate::play::keyboard::Conventions;

/// Weston gives 10 for a click of the wheel, and others 15.
const WHEEL_CLICK: f32 = 12.0;

pub fn open(scale: Option<usize>) -> minifb::Result<Opened> {
    let Some(connection) = Connection::open() else {
        let mut window = without_standard_output(|| new_window(None, scale))?;
        let system = Wayland(Callbacks::attach(&mut window, ByLayout, WHEEL_CLICK));
        return Ok(Opened { system: Box::new(system), window });
    };
    for name in ["WAYLAND_DISPLAY", "WAYLAND_SOCKET"] {
        // SAFETY: only C code reads the environment unguarded, and no other thread runs any yet:
        // the pads and the sound device are opened after the window.
        unsafe { std::env::remove_var(name) };
    }
    let window = new_window(Some(connection.room()), scale)?;
    let system = X11::attach(connection, &window);
    let system = system.ok_or(minifb::Error::WindowCreate("there is no input method".into()))?;
    Ok(Opened { system: Box::new(system), window })
}

/// minifb prints a complaint there, which would land in `--stats -` or the debugger's protocol.
fn without_standard_output<T>(work: impl FnOnce() -> T) -> T {
    let output = io::stdout().lock();
    let (Ok(kept), Ok(sink)) =
        (output.as_fd().try_clone_to_owned(), std::fs::File::create("/dev/null"))
    else {
        return work();
    };
    // SAFETY: both descriptors are open, and standard output is only led elsewhere, never closed.
    let lead_to =
        |target: &dyn AsRawFd| unsafe { libc::dup2(target.as_raw_fd(), libc::STDOUT_FILENO) };
    lead_to(&sink);
    let result = work();
    lead_to(&kept);
    result
}

/// On Wayland minifb follows the layout by itself.
struct ByLayout;

impl Details for ByLayout {}

struct Wayland(Callbacks);

impl System for Wayland {
    fn conventions(&self) -> Conventions {
        Conventions { character_comes_first: true, ..Conventions::default() }
    }

    fn poll(&mut self, window: &mut Window, signals: &mut Vec<Signal>) {
        let has_focus = window.is_active();
        self.0.poll(window, has_focus, signals);
    }

    fn is_full_screen(&self) -> bool {
        false
    }

    fn set_full_screen(&mut self, _: bool) -> Result<(), Unsupported> {
        Err(Unsupported)
    }
}
