//! The console on a real computer: a window, a keyboard, a mouse, pads and a loudspeaker.
//!
//! Devices are turned into events, and the session's picture is shown. Nothing is decided here.

mod audio;
mod clipboard;
#[cfg(not(target_os = "macos"))]
mod icon;
mod monitor;
mod mouse;
mod pace;
mod pads;
mod system;
mod window;
mod worker;

use std::time::{Duration, Instant};
use std::{fmt, thread};

use crate::console::Frame;
use crate::host::driver::Driver;
use crate::host::terminal;
use crate::machine::input::{Control, Input};
use crate::play::Session;
use crate::play::session::PlayFrame;
use crate::play::shell;
use audio::Audio;
pub use clipboard::SystemClipboard;
use monitor::Look;
use pace::Pace;
use pads::Gamepads;
#[cfg(windows)]
pub use system::borrow_console;
use window::Window;
use worker::{Verdict, Worker};

/// What a window plays: a session under its driver, or under the debugger.
pub trait Stage {
    fn step(&mut self, input: Input, play: &mut PlayFrame) -> Frame;
    fn session_mut(&mut self) -> &mut Session;
    fn is_over(&self) -> bool;
    fn session(&self) -> &Session;

    fn title(&self) -> String {
        self.session().title()
    }
}

impl Stage for Driver {
    fn step(&mut self, input: Input, play: &mut PlayFrame) -> Frame {
        self.step(input, play)
    }

    fn session_mut(&mut self) -> &mut Session {
        self.session_mut()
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

#[derive(Clone, Copy, Default)]
pub struct WindowOptions {
    pub scale: Option<u32>,
    pub full_screen: bool,
    /// Some result is made of the game, so closing the window must wait for a frame under way.
    pub needs_last_frame: bool,
}

/// Plays until the session is over or the window is closed.
pub fn run(stage: &mut dyn Stage, options: WindowOptions) -> Result<(), WindowError> {
    let mut window = Window::open(&stage.title(), options.scale)?;
    let mut gamepads = Gamepads::open()
        .inspect_err(|reason| terminal::warn(format_args!("pads will not work: {reason}")))
        .ok();
    let (mut audio, worker) = (Audio::open(), Worker::start());
    let mut pace = Pace::starting(Instant::now());
    // The first frame may be a long one.
    window.show(stage.session().live_picture(), Look::of(stage.session().settings()), false)?;
    if options.full_screen {
        stage.session_mut().set_full_screen(true);
    }

    while !stage.is_over() {
        window.update();
        if window.is_closed() {
            break;
        }
        let session = stage.session_mut();
        match window.settle_full_screen(session.settings().full_screen) {
            Ok(on) => session.set_full_screen(on),
            Err(reason) => {
                session.set_full_screen(false);
                session.notify(&reason.to_string());
            }
        }
        let mut events = window.take_events();
        events.extend(session.pad_events(gamepads.iter_mut().flat_map(Gamepads::poll)));
        let mut pause_keys = session.pause_keys();
        let frame = stage.step(Input { events }, &mut |game, input| {
            worker.play(game, input, || attend(&mut window, &mut pause_keys, options))
        });
        if let Some(mut job) = stage.session_mut().take_preview_job() {
            thread::spawn(move || while job.step() {});
        }

        let session = stage.session();
        audio.play(&frame.samples, session.settings().gain());
        for &rumble in &frame.rumble {
            if let Some((gamepads, device)) =
                gamepads.as_mut().zip(session.pads().id_of(rumble.pad))
            {
                gamepads.shake(device, rumble);
            }
        }
        if window.is_closed() {
            break;
        }
        window.set_title(&stage.title());
        // Pictures are dropped to catch up, but not the answer to a pause.
        let has_time = pace.end_frame(session.frames_per_second(), Instant::now());
        if has_time || session.is_in_menu() {
            window.show(
                session.live_picture(),
                Look::of(session.settings()),
                session.can_pause(),
            )?;
        }
        while window.needs_watching() && pace.time_left(Instant::now()) > MOUSE_WATCH {
            thread::sleep(MOUSE_WATCH);
            window.update();
        }
        thread::sleep(pace.time_left(Instant::now()));
    }
    Ok(())
}

/// Answers closing and pausing while a frame is still running.
fn attend(window: &mut Window, pause_keys: &mut Vec<Control>, options: WindowOptions) -> Verdict {
    window.update();
    if pause_keys.iter().any(|&key| window.has_press(key)) {
        pause_keys.clear();
        // If the window cannot be drawn in, the next frame will say so.
        _ = window.retouch(shell::pausing);
    }
    if window.is_closed() && !options.needs_last_frame { Verdict::Abandon } else { Verdict::Wait }
}
