//! A cartridge's picture for the launcher: what it shows after running by itself for a moment.

use crate::cartridge::Cartridge;
use crate::console::{Console, Options, State};
use crate::dialect::Dialect;
use crate::machine::input::Input;
use crate::machine::screen::Picture;

/// The run is spread over this many of the launcher's frames, so that it never stalls.
const STEPS: u32 = 10;

pub enum Preview {
    Running {
        console: Box<Console>,
        frames_per_step: u32,
        steps_left: u32,
    },
    Ready(Picture),
    /// The cartridge has a mistake in it.
    Broken,
}

impl Preview {
    pub fn start(cartridge: &Cartridge) -> Self {
        // A listing draws its title page at a CPC's pace.
        let frames_per_step = if cartridge.dialect() == Dialect::Listing { 40 } else { 9 };
        match Console::new(cartridge, Options::default()) {
            Ok(console) => {
                Self::Running { console: Box::new(console), frames_per_step, steps_left: STEPS }
            }
            Err(_) => Self::Broken,
        }
    }

    pub fn tick(&mut self) {
        let Self::Running { console, frames_per_step, steps_left } = self else { return };
        for _ in 0..*frames_per_step {
            console.step(&Input::default());
        }
        *steps_left -= 1;
        if *steps_left == 0 || console.state() != State::Running {
            *self = Self::Ready(console.machine().screen.picture());
        }
    }
}
