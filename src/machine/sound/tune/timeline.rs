//! A tune's tempo from moment to moment, and a place in it that moves on.

use std::ops::Range;
use std::sync::Arc;

use super::{PULSES_PER_WHOLE_NOTE, USUAL_SPEED};
use crate::machine::sound::TICKS_PER_SECOND;

/// Time is counted in parts of a pulse that make a tick a whole number at any tempo and speed.
/// So no rounding builds up, and tracks stay together for ever.
pub const PARTS_PER_PULSE: i64 = 10_000;
const PARTS_PER_BEAT: i64 = PULSES_PER_WHOLE_NOTE as i64 / 4 * PARTS_PER_PULSE;
/// At one quarter note a minute and one per cent of the speed.
const PARTS_PER_TICK: i64 = PARTS_PER_BEAT / (60 * TICKS_PER_SECOND * USUAL_SPEED) as i64;

#[derive(Clone, Copy, PartialEq)]
pub struct Tempo {
    /// When it starts, from the start of the tune.
    pub pulse: u64,
    pub beats_a_minute: u32,
}

#[derive(PartialEq)]
pub struct Timeline {
    /// In order. The first is at pulse 0.
    pub tempos: Vec<Tempo>,
    /// The pulses that music plays over and over. It is not empty.
    pub looped: Option<Range<u64>>,
}

#[derive(Clone)]
pub struct Playhead {
    timeline: Arc<Timeline>,
    pub looping: bool,
    parts: i64,
}

impl Playhead {
    pub fn new(timeline: Arc<Timeline>, looping: bool) -> Self {
        Self { timeline, looping, parts: 0 }
    }

    /// Moves on by one tick, and gives the parts that this took.
    pub fn advance(&mut self, speed: u32) -> i64 {
        let Timeline { tempos, looped } = &*self.timeline;
        let pulse = (self.parts / PARTS_PER_PULSE) as u64;
        let tempo = tempos[tempos.partition_point(|tempo| tempo.pulse <= pulse) - 1];
        let parts = PARTS_PER_TICK * i64::from(tempo.beats_a_minute * speed);
        self.parts += parts;
        if let Some(looped) = looped.as_ref().filter(|_| self.looping) {
            let [start, end] = [looped.start, looped.end].map(|it| it as i64 * PARTS_PER_PULSE);
            if self.parts >= end {
                self.parts = start + (self.parts - start) % (end - start);
            }
        }
        parts
    }

    /// The quarter notes from the start of the tune.
    pub fn beats(&self) -> f64 {
        self.parts as f64 / PARTS_PER_BEAT as f64
    }
}
