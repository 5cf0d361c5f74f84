//! Plays one track of a tune, a tick at a time.

use std::sync::Arc;

use super::instrument::Wave;
use super::timeline::{PARTS_PER_PULSE, Playhead};
use super::{DEEPEST_REPEAT, Join, Note, Step, Track};
use crate::machine::sound::TICKS_PER_SECOND;
use crate::machine::sound::chip::{Signal, Tone, Volume};

/// Speeds are percentages of the written tempo.
pub const USUAL_SPEED: u32 = 100;

#[derive(Clone)]
pub struct Player {
    track: Arc<Track>,
    playhead: Playhead,
    next_step: usize,
    /// How often the repeat at each depth has been played.
    passes: [u8; DEEPEST_REPEAT],
    /// Until the next step.
    parts_left: i64,
    ended: bool,
    sounding: Option<Sounding>,
}

#[derive(Clone)]
struct Sounding {
    note: Note,
    /// The pitch that a glide comes from.
    previous_pitch: f32,
    parts_played: i64,
    /// Since it was struck, and since it was let go.
    ticks: u32,
    ticks_released: u32,
}

impl Player {
    pub(super) fn new(track: Arc<Track>, playhead: Playhead) -> Self {
        let passes = [0; DEEPEST_REPEAT];
        Self { track, playhead, next_step: 0, passes, parts_left: 0, ended: false, sounding: None }
    }

    /// Begins the next tick.
    pub fn advance(&mut self, speed: u32) {
        let parts = self.playhead.advance(speed);
        while self.parts_left <= 0 && !self.ended {
            self.take_step();
        }
        self.parts_left = self.parts_left.saturating_sub(parts);
        if let Some(sounding) = &mut self.sounding {
            let held =
                sounding.note.pulses as i64 * PARTS_PER_PULSE * i64::from(sounding.note.gate) / 8;
            if sounding.parts_played < held {
                sounding.parts_played += parts;
            } else {
                sounding.ticks_released = sounding.ticks_released.saturating_add(1);
            }
            sounding.ticks = sounding.ticks.saturating_add(1);
        }
    }

    fn take_step(&mut self) {
        let step = self.track.steps.get(self.next_step);
        self.next_step += 1;
        match step {
            Some(Step::Note(note)) => {
                self.parts_left += note.pulses as i64 * PARTS_PER_PULSE;
                let carried_on = self.sounding.take().filter(|_| note.join != Join::Struck);
                let (previous_pitch, ticks) =
                    carried_on.map_or((note.pitch, 0), |before| (before.note.pitch, before.ticks));
                let note = note.clone();
                self.sounding = Some(Sounding {
                    note,
                    previous_pitch,
                    parts_played: 0,
                    ticks,
                    ticks_released: 0,
                });
            }
            Some(&Step::Rest { pulses }) => self.parts_left += pulses as i64 * PARTS_PER_PULSE,
            Some(&Step::Repeat { start, times, depth }) => {
                self.passes[depth] = (self.passes[depth] + 1) % times;
                if self.passes[depth] > 0 {
                    self.next_step = start;
                }
            }
            None => match self.track.loop_start.filter(|_| self.playhead.looping) {
                Some(start) => self.next_step = start,
                None => self.ended = true,
            },
        }
    }

    /// The quarter notes from the start of the tune.
    pub fn beats(&self) -> f64 {
        self.playhead.beats()
    }

    /// Whether the last note has died away.
    pub fn is_finished(&self) -> bool {
        self.ended && self.strength() <= 0.0
    }

    /// The part of its volume that the note has now.
    pub fn strength(&self) -> f32 {
        self.sounding.as_ref().map_or(0.0, |sounding| {
            sounding
                .note
                .instrument
                .strength(seconds(sounding.ticks), seconds(sounding.ticks_released))
        })
    }

    /// What the chip is to play now, moved by some semitones and made some levels quieter.
    pub fn signal(&self, semitones: f32, quieter: f32) -> Signal {
        let strength = self.strength();
        let Some(sounding) = self.sounding.as_ref().filter(|_| strength > 0.0) else {
            return Signal::default();
        };
        let pitch = sounding.pitch() + semitones;
        let hertz = 440.0 * libm::exp2f((pitch - 69.0) / 12.0);
        let (tone, noise_period) = match sounding.note.instrument.wave {
            Wave::Tone { hiss } => (Some(Tone::of_hertz(hertz)), hiss),
            // From the darkest at the bottom of octave 2 to the brightest in octave 7.
            Wave::Noise => (None, (2100.0 / hertz).clamp(1.0, 31.0) as u8),
        };
        let volume = Volume::Level(f32::from(sounding.note.volume) * strength - quieter);
        Signal { tone, noise_period, volume, ..Signal::default() }
    }
}

impl Sounding {
    fn pitch(&self) -> f32 {
        let Note { pitch, pulses, join, ref instrument, .. } = self.note;
        let to_go = 1.0 - self.parts_played as f32 / (pulses as i64 * PARTS_PER_PULSE) as f32;
        let lag =
            if join == Join::Glided { (self.previous_pitch - pitch) * to_go.max(0.0) } else { 0.0 };
        pitch + lag + instrument.bend(seconds(self.ticks))
    }
}

fn seconds(ticks: u32) -> f32 {
    ticks as f32 / TICKS_PER_SECOND as f32
}
