//! The sound hardware.

use crate::dialect::Dialect;

/// Stereo sample pairs in a second.
pub const SAMPLE_RATE: u32 = 44_100;

#[derive(Clone)]
pub struct Sound {
    samples_per_frame: usize,
}

impl Sound {
    pub fn new(dialect: Dialect) -> Self {
        Self { samples_per_frame: (SAMPLE_RATE / dialect.frames_per_second()) as usize }
    }

    /// The frame's samples, left and right in turn.
    pub fn end_frame(&mut self) -> Vec<i16> {
        vec![0; 2 * self.samples_per_frame]
    }

    /// Whether the queue of channel 0, 1 or 2 has a free slot.
    pub fn has_room(&self, _channel: usize) -> bool {
        true
    }

    /// Silences the channels and empties their queues.
    pub fn reset(&mut self) {}

    /// What control code 7 does.
    pub fn beep(&mut self) {}
}
