//! Turns the edges of square waves into samples, without aliasing.
//!
//! Each edge is laid down as a short smooth pulse at its exact time, and the output is the running
//! sum of the pulses. So the work goes by edges rather than by samples, and silence is nearly free.
//! It is all in integers, and each pulse sums to exactly its edge, so silence is exactly zero.

use std::f64::consts::TAU;
use std::sync::LazyLock;

use super::SAMPLES_PER_TICK;

/// The unit of time is this part of a sample, in which all the chip's periods are whole numbers.
pub const TIME_PER_SAMPLE: u32 = 10_000;
pub const TIME_PER_TICK: u32 = TIME_PER_SAMPLE * SAMPLES_PER_TICK as u32;

/// The samples that one pulse can touch.
const TAPS: usize = 8;
/// The places between two samples at which an edge can fall.
const PHASES: usize = 125;
const PULSE_BITS: u32 = 14;
/// The sharpest edge, in samples, that has nothing above half the sample rate.
const EDGE_WIDTH: f64 = 6.0;

static PULSES: LazyLock<[[i16; TAPS]; PHASES]> = LazyLock::new(|| std::array::from_fn(pulse));

/// How much of a smooth edge falls within each sample.
fn pulse(phase: usize) -> [i16; TAPS] {
    let start = phase as f64 / PHASES as f64;
    let risen = |time: usize| {
        let part = smooth_step(((time as f64 - start) / EDGE_WIDTH).clamp(0.0, 1.0));
        (part * f64::from(1 << PULSE_BITS)).round() as i16
    };
    std::array::from_fn(|tap| risen(tap + 1) - risen(tap))
}

/// The integral of a Blackman window. It never rings, and softens the treble as a speaker would.
fn smooth_step(x: f64) -> f64 {
    x + (0.04 * libm::sin(2.0 * TAU * x) - 0.5 * libm::sin(TAU * x)) / (0.42 * TAU)
}

#[derive(Clone)]
pub struct Mixer {
    /// For each side, the pulses of this tick and the ends that spill into the next.
    pulses: [[i32; SAMPLES_PER_TICK + TAPS]; 2],
    sums: [i32; 2],
    /// The ticks until every pulse has been summed.
    unsettled: u8,
}

impl Default for Mixer {
    fn default() -> Self {
        Self { pulses: [[0; SAMPLES_PER_TICK + TAPS]; 2], sums: [0; 2], unsettled: 0 }
    }
}

impl Mixer {
    /// Steps the left and right output by `rise`, at a time within this tick.
    #[inline]
    pub fn edge(&mut self, time: u32, rise: [i16; 2]) {
        let sample = (time / TIME_PER_SAMPLE) as usize;
        let pulse = &PULSES[(time % TIME_PER_SAMPLE) as usize * PHASES / TIME_PER_SAMPLE as usize];
        for (side, rise) in self.pulses.iter_mut().zip(rise) {
            for (slot, &weight) in side[sample..][..TAPS].iter_mut().zip(pulse) {
                *slot = slot.wrapping_add(i32::from(weight) * i32::from(rise));
            }
        }
        self.unsettled = 2;
    }

    pub fn is_silent(&self) -> bool {
        self.unsettled == 0 && self.sums == [0; 2]
    }

    /// Adds the tick's sound to `levels`, which are finer than samples.
    pub fn finish_tick(&mut self, levels: &mut Levels) {
        if self.is_silent() {
            return;
        }
        self.unsettled = self.unsettled.saturating_sub(1);
        for (side, (pulses, sum)) in self.pulses.iter_mut().zip(&mut self.sums).enumerate() {
            for (pair, &pulse) in levels.iter_mut().zip(&*pulses) {
                *sum = sum.wrapping_add(pulse);
                pair[side] = pair[side].wrapping_add(*sum);
            }
            pulses.copy_within(SAMPLES_PER_TICK.., 0);
            pulses[TAPS..].fill(0);
        }
    }
}

/// One tick, left and right.
pub type Levels = [[i32; 2]; SAMPLES_PER_TICK];

pub fn write_samples(levels: &Levels, samples: &mut [i16]) {
    for (sample, level) in samples.iter_mut().zip(levels.as_flattened()) {
        *sample = (level >> PULSE_BITS).clamp(i16::MIN.into(), i16::MAX.into()) as i16;
    }
}
