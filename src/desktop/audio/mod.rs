//! Plays the console's samples on the computer's sound device.
//!
//! The console sets the pace, never the device: samples cross to the device's thread in a bounded
//! ring, so playing never blocks, and what is heard is under 60 ms behind the picture. A device
//! that is missing or lost is tried again and again, since it may be plugged in or restarted.

#[cfg(target_os = "linux")]
mod alsa;
mod feed;
#[cfg(not(target_os = "linux"))]
mod portable;

use std::sync::{Arc, Mutex};
use std::thread::{self, JoinHandle};
use std::time::{Duration, Instant};

#[cfg(target_os = "linux")]
use alsa::play;
use feed::{Feed, Pair};
#[cfg(not(target_os = "linux"))]
use portable::play;
use rtrb::{Producer, RingBuffer};

use crate::host::terminal;

/// Room for a burst of frames after a stall. The device's side skips what is too old to play.
const RING_PAIRS: usize = 8192;

const RETRY: Duration = Duration::from_millis(500);

/// How long the device has to close, so that one that is stuck does not hold up the end.
const TIME_TO_CLOSE: Duration = Duration::from_millis(200);

pub struct Audio {
    // Dropped before the thread, which takes that as the sign to finish.
    ring: Producer<Pair>,
    thread: DeviceThread,
}

impl Audio {
    pub fn open() -> Self {
        let (ring, far_end) = RingBuffer::new(RING_PAIRS);
        let feed = Arc::new(Mutex::new(Feed::new(far_end)));
        Self { ring, thread: DeviceThread(thread::spawn(move || keep_playing(&feed))) }
    }

    /// Queues one frame's samples, left and right in turn.
    pub fn play(&mut self, samples: &[i16], gain: f32) {
        let pairs = samples.as_chunks::<2>().0;
        if let Ok(room) = self.ring.write_chunk_uninit(pairs.len()) {
            room.fill_from_iter(pairs.iter().map(|pair| pair.map(|it| f32::from(it) * gain)));
        }
        self.thread.wake();
    }
}

fn keep_playing(feed: &Arc<Mutex<Feed>>) {
    let mut has_warned = false;
    while let Err(reason) = play(feed) {
        if !std::mem::replace(&mut has_warned, true) {
            terminal::warn(format_args!("there will be no sound until a device answers: {reason}"));
        }
        let failed = Instant::now();
        while failed.elapsed() < RETRY {
            if is_finished(feed) {
                return;
            }
            thread::park_timeout(RETRY);
        }
    }
}

fn is_finished(feed: &Mutex<Feed>) -> bool {
    feed.lock().map_or(true, |feed| feed.is_abandoned())
}

struct DeviceThread(JoinHandle<()>);

impl DeviceThread {
    fn wake(&self) {
        self.0.thread().unpark();
    }
}

impl Drop for DeviceThread {
    fn drop(&mut self) {
        self.wake();
        let start = Instant::now();
        while !self.0.is_finished() && start.elapsed() < TIME_TO_CLOSE {
            thread::sleep(Duration::from_millis(2));
        }
    }
}
