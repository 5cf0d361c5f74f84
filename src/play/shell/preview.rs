//! A cartridge's picture for the launcher: what it shows after running by itself for a moment.
//!
//! A front end with threads takes the work away as a [`PreviewJob`]. Otherwise it is spread over
//! the launcher's frames, and begins only once the mark has come to rest.

use std::sync::{Arc, OnceLock, Weak};

use crate::cartridge::Cartridge;
use crate::console::{Console, Options, State};
use crate::dialect::Dialect;
use crate::machine::input::Input;
use crate::machine::screen::Picture;

/// Longer than the wait between two repeats of a held key.
const FRAMES_TO_REST: u32 = 8;

/// The launcher's frames over which the work is spread.
const STEPS: u32 = 10;

pub enum Outcome {
    Picture(Picture),
    /// The cartridge has a mistake in it.
    Broken,
}

pub struct Preview {
    outcome: Arc<OnceLock<Outcome>>,
    job: Option<PreviewJob>,
    frames_marked: u32,
}

impl Preview {
    pub fn of(cartridge: &Cartridge) -> Self {
        let outcome = Arc::default();
        // A listing draws its title page at a CPC's pace.
        let frames = if cartridge.dialect() == Dialect::Listing { 400 } else { 90 };
        let (cartridge, wanted) = (cartridge.clone(), Arc::downgrade(&outcome));
        let job = PreviewJob { cartridge, console: None, frames, wanted };
        Self { outcome, job: Some(job), frames_marked: 0 }
    }

    pub fn outcome(&self) -> Option<&Outcome> {
        self.outcome.get()
    }

    pub fn take_job(&mut self) -> Option<PreviewJob> {
        self.job.take()
    }

    pub fn tick(&mut self) {
        self.frames_marked = self.frames_marked.saturating_add(1);
        if self.frames_marked > FRAMES_TO_REST {
            self.job.take_if(|job| !job.advance());
        }
    }
}

pub struct PreviewJob {
    cartridge: Cartridge,
    console: Option<Box<Console>>,
    frames: u32,
    /// Gone when the mark has moved on.
    wanted: Weak<OnceLock<Outcome>>,
}

impl PreviewJob {
    /// Does what fits in one of the launcher's frames, and says whether more is needed.
    fn advance(&mut self) -> bool {
        let mut load = 0.0;
        for _ in 0..self.frames / STEPS {
            if !self.step() {
                return false;
            }
            load += self.console.as_ref().map_or(0.0, |console| console.load());
            if load >= 1.0 {
                break;
            }
        }
        true
    }

    /// Runs one frame, and says whether more are needed.
    pub fn step(&mut self) -> bool {
        let Some(outcome) = self.wanted.upgrade() else { return false };
        if self.console.is_none() {
            self.console = Console::new(&self.cartridge, Options::default()).ok().map(Box::new);
        }
        let Some(console) = &mut self.console else {
            outcome.get_or_init(|| Outcome::Broken);
            return false;
        };
        console.step(&Input::default());
        if console.frames() >= self.frames.into() || console.state() != State::Running {
            outcome.get_or_init(|| Outcome::Picture(console.machine().screen.picture()));
        }
        outcome.get().is_none()
    }
}
