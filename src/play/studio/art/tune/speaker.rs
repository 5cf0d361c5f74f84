//! The tune editor's own sound chips, and what it plays on them.

use std::ops::Range;

use super::TuneEditor;
use crate::assets::edit::tune::{BAR, Phrase};
use crate::dialect::Dialect;
use crate::machine::sound::{Sound, Tune};

const BEAT: f64 = BAR as f64 / 4.0;
/// A note that is played only to be heard fades within this many frames.
const RINGING_FRAMES: u32 = 240;

pub struct Speaker {
    sound: Sound,
    /// What is playing, without its muted voices.
    tune: Option<Tune>,
    /// The part that is played over and over.
    repeat: Option<Range<u64>>,
    /// Until it has certainly fallen silent.
    frames_left: u32,
}

impl Default for Speaker {
    fn default() -> Self {
        Self { sound: Sound::new(Dialect::Cartridge), tune: None, repeat: None, frames_left: 0 }
    }
}

impl Speaker {
    pub fn play(
        &mut self,
        mut tune: Tune,
        muted: [bool; 4],
        from: u64,
        repeat: Option<Range<u64>>,
    ) {
        for (track, is_muted) in tune.tracks.iter_mut().zip(muted) {
            track.take_if(|_| is_muted);
        }
        (self.tune, self.repeat) = (Some(tune), repeat);
        self.seek(from);
    }

    fn seek(&mut self, time: u64) {
        self.sound.music.stop();
        if let Some(tune) = self.tune.clone() {
            self.sound.music.play(0, tune);
            self.sound.music.skip_to(time as f64 / BEAT);
        }
    }

    pub fn stop(&mut self) {
        self.tune = None;
        self.sound.music.stop();
    }

    /// Plays over the music, in place of the last that was heard so.
    pub fn audition(&mut self, tune: &Tune) {
        self.sound.reset();
        self.sound.play_effect(0, tune, 0.0);
        self.frames_left = RINGING_FRAMES;
    }

    /// `None` unless the tune is playing.
    pub fn position(&self) -> Option<u64> {
        self.tune.as_ref().map(|_| (self.sound.music.position() * BEAT) as u64)
    }

    /// One frame's samples, unless it is silent.
    pub fn tick(&mut self) -> Option<Vec<i16>> {
        let before = self.position();
        self.frames_left =
            if before.is_some() { RINGING_FRAMES } else { self.frames_left.checked_sub(1)? };
        let samples = self.sound.end_frame();
        let (has_ended, now) = (self.sound.music.playing().is_none(), self.position());
        match self.repeat.clone().filter(|_| now.is_some()) {
            Some(repeat) if has_ended || now < before || now >= Some(repeat.end) => {
                self.seek(repeat.start)
            }
            _ if has_ended => self.stop(),
            _ => {}
        }
        Some(samples)
    }
}

impl TuneEditor {
    /// Plays the note at the cursor's pitch.
    pub(super) fn audition(&mut self) {
        if let Some(tune) = Phrase::single(self.voice, self.tone.clone(), BAR / 8).tune(&self.body)
        {
            self.speaker.audition(&tune);
        }
    }

    pub(super) fn play(&mut self, from: u64) {
        let Ok(tune) = &self.score.tune else { return self.speaker.stop() };
        let whole = self.score.loop_start.is_none().then_some(0..u64::MAX);
        let repeat = self.selection.clone().or(whole).filter(|_| self.repeats);
        let from = repeat.as_ref().filter(|it| !it.contains(&from)).map_or(from, |it| it.start);
        self.speaker.play(
            tune.clone(),
            self.muted,
            if from < self.score.length { from } else { 0 },
            repeat,
        );
    }

    /// If it is playing, goes on from the same place with things as they now are.
    pub(super) fn resume(&mut self) {
        if let Some(position) = self.speaker.position() {
            self.play(position);
        }
    }
}
