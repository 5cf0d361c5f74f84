//! The console on a real computer: a window, a keyboard, a mouse, pads and a loudspeaker.
//!
//! Devices are turned into events, and the session's picture is shown. Nothing is decided here.

mod audio;
#[cfg(target_os = "linux")]
mod clicks;
mod display;
mod keyboard;
mod mouse;
mod pace;
mod pads;

use std::time::{Duration, Instant};

use crate::console::Frame;
use crate::host::terminal;
use crate::machine::input::Input;
use crate::machine::screen::Picture;
use crate::play::Session;
use crate::play::settings::Settings;
use audio::Audio;
use display::{Display, Look};
use keyboard::Keyboard;
use mouse::Mouse;
use pace::Pace;
use pads::Pads;

/// What a window plays: a session, or a game under the debugger.
pub trait Stage {
    fn step(&mut self, input: Input) -> Frame;
    fn is_over(&self) -> bool;
    fn title(&self) -> String;
    fn frames_per_second(&self) -> u32;
    fn settings(&self) -> &Settings;
    fn live_picture(&self) -> Picture;
}

impl Stage for Session {
    fn step(&mut self, input: Input) -> Frame {
        self.step(input)
    }

    fn is_over(&self) -> bool {
        self.is_over()
    }

    fn title(&self) -> String {
        self.title()
    }

    fn frames_per_second(&self) -> u32 {
        self.frames_per_second()
    }

    fn settings(&self) -> &Settings {
        self.settings()
    }

    fn live_picture(&self) -> Picture {
        self.live_picture()
    }
}

/// minifb tells only whether a mouse button is down now, so it may be asked between frames too.
const MOUSE_WATCH: Duration = Duration::from_millis(4);

/// Plays until the session is over or the window is closed.
pub fn run(session: &mut dyn Stage, scale: Option<u32>) -> Result<(), String> {
    let mut display = Display::open(&session.title(), scale)?;
    let mut keyboard = Keyboard::attach(display.window());
    let mut mouse = Mouse::attach(display.window());
    let mut pads = optional(Pads::open(), "pads will not work");
    let mut audio = optional(Audio::open(), "there will be no sound");
    let mut pace = Pace::starting(Instant::now());
    let mut events = Vec::new();

    while !session.is_over() {
        let layout = display.layout();
        let window = display.window();
        window.update();
        mouse.poll(window, layout, &mut events);
        keyboard.poll(window, &mut events);
        pads.iter_mut().for_each(|pads| pads.poll(&mut events));
        if !window.is_open() || keyboard.wants_to_quit() {
            break;
        }

        let frame = session.step(Input { events: std::mem::take(&mut events) });
        let settings = session.settings();
        if let Some(audio) = &mut audio {
            audio.set_volume(settings.volume);
            audio.play(&frame.samples);
        }
        if let Some(pads) = &mut pads {
            frame.rumble.iter().for_each(|&rumble| pads.shake(rumble));
        }
        let look = Look { scanlines: settings.scanlines, green: settings.green_screen };
        display.set_title(&session.title());
        let time_to_show = pace.end_frame(session.frames_per_second(), Instant::now());
        if time_to_show && display.show(session.live_picture(), look)? {
            // Showing took in events too, and the next look would forget the wheel's.
            mouse.poll(display.window(), layout, &mut events);
        }
        while mouse.needs_watching() && pace.time_left(Instant::now()) > MOUSE_WATCH {
            std::thread::sleep(MOUSE_WATCH);
            display.window().update();
            mouse.poll(display.window(), layout, &mut events);
        }
        std::thread::sleep(pace.time_left(Instant::now()));
    }
    Ok(())
}

/// A device that the console can do without, after one warning.
fn optional<T>(device: Result<T, String>, consequence: &str) -> Option<T> {
    device.inspect_err(|reason| terminal::warn(format_args!("{consequence}: {reason}"))).ok()
}
