//! Plays the console's samples on the computer's sound device.
//!
//! The console sets the pace, never the device: samples cross to the device's thread in a bounded
//! ring, so playing never blocks, and what is heard is under 60 ms behind the picture.

#[cfg(target_os = "linux")]
mod alsa;
mod feed;
#[cfg(not(target_os = "linux"))]
mod portable;

#[cfg(target_os = "linux")]
use alsa::Output;
use feed::Pair;
#[cfg(not(target_os = "linux"))]
use portable::Output;
use rtrb::{Producer, RingBuffer};

/// Room for a burst of frames after a stall. The device's side skips what is too old to play.
const RING_PAIRS: usize = 8192;

pub struct Audio {
    // Dropped before the output, which takes that as the sign to finish.
    ring: Producer<Pair>,
    output: Output,
    gain: f32,
}

impl Audio {
    /// Opens the default device, or says why there is none.
    pub fn open() -> Result<Self, String> {
        let (ring, far_end) = RingBuffer::new(RING_PAIRS);
        Ok(Self { ring, output: Output::open(far_end)?, gain: 1.0 })
    }

    pub fn set_volume(&mut self, percent: u8) {
        // Squared, so that equal steps sound about equal.
        self.gain = (f32::from(percent.min(100)) / 100.0).powi(2);
    }

    /// Queues one frame's samples, left and right in turn.
    pub fn play(&mut self, samples: &[i16]) {
        let pairs = samples.as_chunks::<2>().0;
        if let Ok(room) = self.ring.write_chunk_uninit(pairs.len()) {
            room.fill_from_iter(pairs.iter().map(|pair| pair.map(|s| f32::from(s) * self.gain)));
        }
        self.output.wake();
    }
}
