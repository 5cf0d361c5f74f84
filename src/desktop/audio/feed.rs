//! The device's end of the ring: it keeps the delay steady and hides every gap.
//!
//! The console's clock and the device's never quite agree, so the samples are read a shade faster
//! or slower to match. Where samples are missing or skipped, the wave eases across the break.

use rtrb::Consumer;

use crate::machine::sound::SAMPLE_RATE;

/// A left and a right sample, on the scale of an `i16`.
pub type Pair = [f32; 2];

pub const fn pairs_in(milliseconds: usize) -> usize {
    SAMPLE_RATE as usize * milliseconds / 1000
}

/// Samples that would be heard later than this are skipped.
const LONGEST_DELAY: usize = pairs_in(58);
/// The most that the speed is bent: 5 cents, which nobody hears.
const MOST_BEND: f32 = 0.003;
/// What is left of a break after each sample. It is gone in about 5 ms.
const EASING: f32 = 0.97;

pub struct Feed {
    ring: Consumer<Pair>,
    /// The output lies between the middle two, `phase` of the way along.
    recent: [Pair; 4],
    phase: f32,
    /// Console samples for each of the device's.
    ratio: f32,
    /// How many pairs too many are queued, on average.
    excess: f32,
    last: Pair,
    /// What is added to the wave to join it to the one before a break.
    offset: Pair,
    broken: bool,
}

impl Feed {
    pub fn new(ring: Consumer<Pair>) -> Self {
        Self {
            ring,
            recent: [[0.0; 2]; 4],
            phase: 1.0,
            ratio: 1.0,
            excess: 0.0,
            last: [0.0; 2],
            offset: [0.0; 2],
            broken: false,
        }
    }

    pub fn waiting(&self) -> usize {
        self.ring.slots()
    }

    #[cfg(any(test, not(target_os = "linux")))]
    pub fn set_device_rate(&mut self, rate: u32) {
        self.ratio = SAMPLE_RATE as f32 / rate as f32;
    }

    pub fn is_abandoned(&self) -> bool {
        self.ring.is_abandoned()
    }

    /// Bends the speed so that, over many calls, `queued` comes to `wanted`.
    pub fn steer(&mut self, queued: usize, wanted: usize) {
        self.excess += (queued as f32 - wanted as f32 - self.excess) / 32.0;
    }

    /// Skips the oldest samples if the newest, behind those `in_device`, would be late.
    pub fn catch_up(&mut self, in_device: usize) {
        let late = (in_device + self.waiting()).saturating_sub(LONGEST_DELAY).min(self.waiting());
        if late > 0
            && let Ok(skipped) = self.ring.read_chunk(late)
        {
            skipped.commit_all();
            self.broken = true;
        }
    }

    /// The next pair for the device, unless the ring has run dry.
    pub fn pull(&mut self) -> Option<Pair> {
        while self.phase >= 1.0 {
            let [_, a, b, c] = self.recent;
            let next = self.ring.pop().ok()?;
            self.recent = [a, b, c, next];
            if std::mem::take(&mut self.broken) {
                self.recent = [next; 4];
                self.offset = [0, 1].map(|side| self.last[side] - next[side]);
            }
            self.phase -= 1.0;
        }
        let wave = [0, 1].map(|side| interpolate(self.recent.map(|pair| pair[side]), self.phase));
        self.offset = self.offset.map(ease);
        self.last = [0, 1].map(|side| wave[side] + self.offset[side]);
        let bend = (self.excess / pairs_in(10) as f32).clamp(-1.0, 1.0) * MOST_BEND;
        self.phase += self.ratio * (1.0 + bend);
        Some(self.last)
    }

    /// A pair to stand in for a missing one: the wave sinks to silence.
    pub fn fade(&mut self) -> Pair {
        self.broken = true;
        self.last = self.last.map(ease);
        self.last
    }
}

fn ease(sample: f32) -> f32 {
    if sample.abs() < 0.5 { 0.0 } else { sample * EASING }
}

/// The Catmull-Rom curve from `b` to `c`.
fn interpolate([a, b, c, d]: [f32; 4], t: f32) -> f32 {
    let cubic = 3.0 * (b - c) + d - a;
    b + 0.5 * t * (c - a + t * (2.0 * a - 5.0 * b + 4.0 * c - d + t * cubic))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_gap_makes_no_click() {
        let (mut ring, far_end) = rtrb::RingBuffer::new(1000);
        let mut feed = Feed::new(far_end);
        feed.set_device_rate(48_000);
        let mut heard = vec![feed.fade()[0]];
        for level in [10_000.0, -10_000.0] {
            (0..500).for_each(|_| ring.push([level; 2]).unwrap());
            heard.extend((0..600).map(|_| feed.pull().unwrap_or_else(|| feed.fade())[0]));
            assert!(heard.contains(&level));
        }
        assert!(heard.windows(2).all(|pair| (pair[0] - pair[1]).abs() < 600.0));
    }

    #[test]
    fn the_delay_holds_when_the_clocks_differ() {
        for made_each_frame in [734, 736] {
            let (mut ring, far_end) = rtrb::RingBuffer::new(8192);
            let mut feed = Feed::new(far_end);
            (0..700).for_each(|_| ring.push([0.0; 2]).unwrap());
            for _ in 0..1000 {
                (0..made_each_frame).for_each(|_| ring.push([0.0; 2]).unwrap());
                feed.steer(feed.waiting(), 1435);
                assert!((0..735).all(|_| feed.pull().is_some()));
            }
            assert!(feed.waiting().abs_diff(700) < 300);
        }
    }
}
