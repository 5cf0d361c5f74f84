//! The console on a real computer: a window, a keyboard, a mouse, pads and a loudspeaker.
//!
//! Devices are turned into events, and the session's picture is shown. Nothing is decided here.

mod audio;
mod icon;
mod monitor;
mod mouse;
mod pace;
mod pads;
mod system;
mod window;

use std::fmt;
use std::time::{Duration, Instant};

use crate::console::Frame;
use crate::host::driver::Driver;
use crate::host::terminal;
use crate::machine::input::Input;
use crate::play::Session;
use crate::play::keyboard::Shortcut;
use crate::play::pads::{Pads, Setups};
use audio::Audio;
use monitor::Look;
use pace::Pace;
use pads::Gamepads;
use window::Window;

/// What a window plays: a session under its driver, or under the debugger.
pub trait Stage {
    fn step(&mut self, input: Input) -> Frame;
    fn is_over(&self) -> bool;
    fn session(&self) -> &Session;

    fn title(&self) -> String {
        self.session().title()
    }
}

impl Stage for Driver {
    fn step(&mut self, input: Input) -> Frame {
        self.step(input)
    }

    fn is_over(&self) -> bool {
        self.is_over()
    }

    fn session(&self) -> &Session {
        self.session()
    }
}

pub enum WindowError {
    NoDisplay,
    Drawing(minifb::Error),
}

impl fmt::Display for WindowError {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::NoDisplay => f.write_str(
                "cannot open a window, as there is no display; to run without one, add --headless --frames 600",
            ),
            Self::Drawing(error) => write!(f, "cannot draw in the window: {error}"),
        }
    }
}

/// minifb tells only whether a mouse button is down now, so it may be asked between frames too.
const MOUSE_WATCH: Duration = Duration::from_millis(4);

/// Plays until the session is over or the window is closed.
pub fn run(stage: &mut dyn Stage, scale: Option<u32>) -> Result<(), String> {
    let mut window = Window::open(&stage.title(), scale).map_err(|error| error.to_string())?;
    let mut gamepads = Gamepads::open()
        .inspect_err(|reason| terminal::warn(format_args!("pads will not work: {reason}")))
        .ok();
    let mut audio = Audio::open();
    let mut pace = Pace::starting(Instant::now());
    let mut pads = Pads::default();

    while !stage.is_over() {
        window.update();
        let shortcuts = window.take_shortcuts();
        if !window.is_open() || shortcuts.contains(&Shortcut::Quit) {
            break;
        }
        if shortcuts.contains(&Shortcut::ToggleFullScreen) {
            _ = window.set_full_screen(!window.is_full_screen());
        }
        for report in gamepads.iter_mut().flat_map(Gamepads::poll) {
            pads.report(report);
        }
        let events = [window.take_events(), pads.take_events(&mut Setups::new())].concat();

        let frame = stage.step(Input { events });
        let session = stage.session();
        let settings = session.settings();
        audio.play(&frame.samples, settings.volume);
        for &rumble in &frame.rumble {
            if let Some((gamepads, device)) = gamepads.as_mut().zip(pads.id_of(rumble.pad)) {
                gamepads.shake(device, rumble);
            }
        }
        let look = Look { scanlines: settings.scanlines, green: settings.green_screen, crt: false };
        window.set_title(&stage.title());
        if pace.end_frame(session.frames_per_second(), Instant::now()) {
            window.show(session.live_picture(), look, false).map_err(|error| error.to_string())?;
        }
        while window.needs_watching() && pace.time_left(Instant::now()) > MOUSE_WATCH {
            std::thread::sleep(MOUSE_WATCH);
            window.update();
        }
        std::thread::sleep(pace.time_left(Instant::now()));
    }
    Ok(())
}
