//! A cartridge's pictures, each of which lasts from one `FRAME` to the next.
//!
//! One that is over its budget takes several frames to draw. Meanwhile the monitor keeps the last
//! finished picture, so the game slows down where it would have strobed.

use std::sync::Arc;

use super::screen::Screen;

/// The work that a cartridge may do in a frame. A simple statement is one unit.
pub const BUDGET: u64 = 250_000;

/// Half a second. Past it the program is taken to be at some long job, which is shown as it goes.
const LONGEST_HOLD: u32 = 30;

/// Why a program did no more in a frame.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum FrameEnd {
    /// It reached `FRAME`.
    Finished,
    OutOfBudget,
    /// It waits, or has stopped.
    Idle,
}

#[derive(Clone, Default)]
pub struct Pacing {
    /// The last frame ended at `FRAME`, so the screen has a finished picture.
    is_finished: bool,
    /// That picture, while the next is being drawn. It is dropped as soon as it cannot be
    /// needed, so that most snapshots have none.
    kept: Option<Arc<Screen>>,
    /// The frames and the units of work that the picture under way has taken so far.
    frames: u32,
    units: u64,
    last_units: u64,
}

impl Pacing {
    pub fn begin_frame(&mut self, screen: &mut Screen) {
        screen.hold(None);
        if self.is_finished {
            self.kept = Some(Arc::new(screen.clone()));
        }
    }

    pub fn end_frame(&mut self, screen: &mut Screen, end: FrameEnd, units: u64) {
        self.is_finished = end == FrameEnd::Finished;
        self.units = self.units.saturating_add(units);
        self.frames = self.frames.saturating_add(1);
        if end != FrameEnd::OutOfBudget {
            (self.last_units, self.units, self.frames) = (self.units, 0, 0);
        }
        if !(1..LONGEST_HOLD).contains(&self.frames) {
            self.kept = None;
        }
        screen.hold(self.kept.clone());
    }

    /// The share of the budget that the last whole picture took.
    pub fn load(&self) -> f64 {
        self.last_units as f64 / BUDGET as f64
    }

    /// Whether the last frame left a picture unfinished.
    pub fn is_overrun(&self) -> bool {
        self.frames > 0
    }
}
