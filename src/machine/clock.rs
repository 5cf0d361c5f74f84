//! Console time, which advances with the frames and never with the host's clock.

use crate::dialect::Dialect;

/// `TIME` counts these.
pub const TICKS_PER_SECOND: u64 = 300;

#[derive(Clone)]
pub struct Clock {
    ticks_per_frame: u64,
    frame_start: u64,
    into_frame: u64,
    /// What a listing has added to `TIME`, by setting the clock or by shutting out interrupts.
    pub correction: u32,
}

impl Clock {
    pub fn new(dialect: Dialect) -> Self {
        let ticks_per_frame = TICKS_PER_SECOND / u64::from(dialect.frames_per_second());
        Self { ticks_per_frame, frame_start: 0, into_frame: 0, correction: 0 }
    }

    /// The ticks since the machine was switched on.
    pub fn now(&self) -> u64 {
        self.frame_start + self.into_frame
    }

    pub fn frame_start(&self) -> u64 {
        self.frame_start
    }

    /// What `TIME` gives. A CPC counts it in 32 bits.
    pub fn time(&self) -> u64 {
        match self.correction {
            0 => self.now(),
            correction => correction.wrapping_add(self.now() as u32).into(),
        }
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
