//! The sound hardware: two AY-3-8912s, and what plays on them.
//!
//! The first chip has the CPC's sound queues, and effects, which borrow its channels. The second
//! has the music, so nothing cuts it. All are driven 300 times a second, as by the CPC's interrupt.

mod chip;
mod effects;
mod envelope;
mod mixer;
mod queue;
mod registers;
pub mod tune;

use std::sync::Arc;

pub use envelope::{MOST_SECTIONS, ToneEnvelope, ToneSection, VolumeSection};
pub use queue::{ChannelFlags, Note, Queues};
pub use tune::Tune;

use crate::dialect::Dialect;
use chip::Chip;
use effects::Effects;
use mixer::Mixer;
use registers::Registers;
use tune::Music;

/// Stereo sample pairs in a second.
pub const SAMPLE_RATE: u32 = 44_100;
const TICKS_PER_SECOND: u32 = 300;
const SAMPLES_PER_TICK: usize = (SAMPLE_RATE / TICKS_PER_SECOND) as usize;
/// Programs count time in hundredths of a second.
const TICKS_PER_HUNDREDTH: u32 = TICKS_PER_SECOND / 100;

#[derive(Clone)]
pub struct Sound {
    pub queues: Queues,
    /// Of the first chip.
    pub registers: Registers,
    pub effects: Effects,
    pub music: Music,
    /// By asset index.
    tunes: Arc<[Option<Tune>]>,
    chips: [Chip; 2],
    /// One for each chip, so that the player can set the music's volume apart.
    mixers: [Mixer; 2],
    /// The music's part of the last frame.
    music_samples: Vec<i16>,
    ticks_per_frame: usize,
}

impl Sound {
    pub fn new(dialect: Dialect) -> Self {
        Self {
            queues: Queues::default(),
            registers: Registers::default(),
            effects: Effects::default(),
            music: Music::default(),
            tunes: Arc::default(),
            chips: [Chip::new(dialect), Chip::new(dialect)],
            mixers: Default::default(),
            music_samples: Vec::new(),
            ticks_per_frame: (TICKS_PER_SECOND / dialect.frames_per_second()) as usize,
        }
    }

    /// The frame's samples, left and right in turn.
    pub fn end_frame(&mut self) -> Vec<i16> {
        let mut samples = vec![0; 2 * SAMPLES_PER_TICK * self.ticks_per_frame];
        self.music_samples.clear();
        for index in 0..self.ticks_per_frame {
            let [first, second] = &mut self.chips;
            let playing = self.queues.busy();
            let mut signals = self.queues.tick(first);
            self.registers.tick(index, playing, &mut signals, first);
            self.effects.tick(&mut signals);
            first.run(signals, &mut self.mixers[0]);
            second.run(self.music.tick(), &mut self.mixers[1]);
            self.mix(index, &mut samples);
        }
        samples
    }

    /// The music's part of the samples that `end_frame` has given; nothing if it was silent.
    pub fn take_music(&mut self) -> Vec<i16> {
        std::mem::take(&mut self.music_samples)
    }

    fn mix(&mut self, tick: usize, samples: &mut [i16]) {
        let [effects, music] = &mut self.mixers;
        if effects.is_silent() && music.is_silent() {
            return;
        }
        let (start, mut levels) = (2 * SAMPLES_PER_TICK * tick, [[0; 2]; _]);
        if !music.is_silent() {
            music.finish_tick(&mut levels);
            self.music_samples.resize(samples.len(), 0);
            mixer::write_samples(&levels, &mut self.music_samples[start..]);
        }
        effects.finish_tick(&mut levels);
        mixer::write_samples(&levels, &mut samples[start..]);
    }

    /// Whether the queue of channel 0, 1 or 2 has a free slot.
    pub fn has_room(&self, channel: usize) -> bool {
        self.queues.free_slots(channel) > 0
    }

    /// Silences the first chip and empties its queues. Envelopes stay defined.
    pub fn reset(&mut self) {
        self.queues.flush(ChannelFlags::CHANNELS);
        self.registers = Registers::default();
        self.effects = Effects::default();
    }

    /// What control code 7 does.
    pub fn beep(&mut self) {
        let state = ChannelFlags(ChannelFlags::FLUSH | ChannelFlags::CHANNELS);
        self.queues.add(Note { state, period: 90, ..Note::default() });
    }

    pub fn tune(&self, index: usize) -> Option<Tune> {
        self.tunes.get(index)?.clone()
    }

    /// Takes new tunes, by asset index. Music that has been edited starts again in its new form.
    pub fn set_tunes(&mut self, tunes: Vec<Option<Tune>>) {
        self.tunes = tunes.into();
        if let Some((index, playing)) = self.music.playing() {
            let edited = self.tune(index);
            if edited.as_ref() != Some(playing) {
                self.music.stop();
                if let Some(tune) = edited {
                    let paused = self.music.paused;
                    self.music.play(index, tune);
                    self.music.paused = paused;
                }
            }
        }
    }

    pub fn play_effect(&mut self, index: usize, tune: &Tune, semitones: f32) {
        self.effects.play(index, tune, semitones, self.queues.busy());
    }
}
