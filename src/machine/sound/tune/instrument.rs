//! Instruments: how a note's volume and pitch change as it sounds.

use std::f32::consts::TAU;

/// Times are in seconds.
#[derive(Clone, PartialEq)]
pub struct Instrument {
    pub attack: f32,
    pub decay: f32,
    /// The part of the volume that the decay leaves.
    pub sustain: f32,
    pub release: f32,
    /// In semitones to each side.
    pub vibrato_depth: f32,
    pub vibrato_hertz: f32,
    pub arpeggio: Vec<f32>,
    /// In semitones a second.
    pub slide: f32,
    pub wave: Wave,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Wave {
    /// With noise of this period mixed in, or 0.
    Tone { hiss: u8 },
    /// The note's pitch sets how bright it is.
    Noise,
}

impl Instrument {
    pub const PLAIN: Self = Self {
        attack: 0.0,
        decay: 0.0,
        sustain: 1.0,
        release: 0.02,
        vibrato_depth: 0.0,
        vibrato_hertz: 6.0,
        arpeggio: Vec::new(),
        slide: 0.0,
        wave: Wave::Tone { hiss: 0 },
    };
    const ARPEGGIO_NOTES_PER_SECOND: f32 = 37.5;
    /// Vibrato grows over this time, so that short notes stay true.
    const VIBRATO_ONSET: f32 = 0.3;

    /// The part of its volume that a note has at this age, having been let go `released` ago.
    pub fn strength(&self, age: f32, released: f32) -> f32 {
        let progress = |time: f32, length: f32| if time < length { time / length } else { 1.0 };
        let fallen = progress((age - self.attack).max(0.0), self.decay) * (1.0 - self.sustain);
        let held = progress(age, self.attack) - fallen;
        if released > 0.0 { held * (1.0 - progress(released, self.release)) } else { held }
    }

    /// The semitones by which a note of this age is away from its written pitch.
    pub fn bend(&self, age: f32) -> f32 {
        let mut bend = self.slide * age;
        if self.vibrato_depth > 0.0 {
            let depth = self.vibrato_depth * (age / Self::VIBRATO_ONSET).min(1.0);
            bend += depth * libm::sinf(TAU * (age * self.vibrato_hertz).fract());
        }
        if !self.arpeggio.is_empty() {
            bend += self.arpeggio
                [(age * Self::ARPEGGIO_NOTES_PER_SECOND) as usize % self.arpeggio.len()];
        }
        bend
    }
}
