//! Keeps the frame rate by absolute deadlines, so that oversleeping never adds up.
//!
//! No clock is read here: the caller supplies the time.

use std::time::{Duration, Instant};

/// A longer stall, such as a window drag, is dropped: catching up would play the game unseen.
const LONGEST_BACKLOG: Duration = Duration::from_millis(100);

/// A slow display loses pictures rather than time, but never more than this many in a row.
const MOST_SKIPPED: u32 = 3;

pub struct Pace {
    /// When the next frame should start.
    deadline: Instant,
    skipped: u32,
}

impl Pace {
    pub fn starting(now: Instant) -> Self {
        Self { deadline: now, skipped: 0 }
    }

    /// Counts a frame, and says whether there is time to show it.
    pub fn end_frame(&mut self, frames_per_second: u32, now: Instant) -> bool {
        self.deadline += Duration::from_secs(1) / frames_per_second;
        if now > self.deadline + LONGEST_BACKLOG {
            self.deadline = now;
        }
        let skip = now > self.deadline && self.skipped < MOST_SKIPPED;
        self.skipped = if skip { self.skipped + 1 } else { 0 };
        !skip
    }

    pub fn time_left(&self, now: Instant) -> Duration {
        self.deadline.saturating_duration_since(now)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn oversleeping_does_not_slow_the_rate() {
        let start = Instant::now();
        let (mut pace, mut now) = (Pace::starting(start), start);
        for _ in 0..500 {
            assert!(pace.end_frame(50, now));
            now += pace.time_left(now) + Duration::from_millis(3);
        }
        assert_eq!(now - start, Duration::from_millis(10_003));
    }

    #[test]
    fn a_long_stall_is_not_made_up() {
        let start = Instant::now();
        let (mut pace, later) = (Pace::starting(start), start + Duration::from_secs(2));
        pace.end_frame(50, later);
        pace.end_frame(50, later);
        assert_eq!(pace.time_left(later), Duration::from_millis(20));
    }
}
