//! Console time, which advances with the frames and never with the host's clock.

use crate::dialect::Dialect;

/// `TIME` counts these.
pub const TICKS_PER_SECOND: u64 = 300;

#[derive(Clone)]
pub struct Clock {
    ticks_per_frame: u64,
    frame_start: u64,
    into_frame: u64,
}

impl Clock {
    pub fn new(dialect: Dialect) -> Self {
        let ticks_per_frame = TICKS_PER_SECOND / u64::from(dialect.frames_per_second());
        Self { ticks_per_frame, frame_start: 0, into_frame: 0 }
    }

    /// The ticks since the machine was switched on.
    pub fn now(&self) -> u64 {
        self.frame_start + self.into_frame
    }

    pub fn is_at_frame_start(&self) -> bool {
        self.into_frame == 0
    }

    /// Says how much of this frame's work is done, so that a listing sees every tick go by.
    pub fn set_progress(&mut self, done: u64, whole: u64) {
        self.into_frame = done.min(whole - 1) * self.ticks_per_frame / whole;
    }

    pub fn end_frame(&mut self) {
        self.frame_start += self.ticks_per_frame;
        self.into_frame = 0;
    }
}
