//! The files that grow as a session runs: its recording, its GIF and its WAV.

use super::{Plan, Session};
use crate::console::State;
use crate::host::capture::{Gif, Wav};
use crate::machine::input::Input;
use crate::machine::sound::SAMPLE_RATE;
use crate::play::recording::{Recorder, Start};

/// The most seconds of sound that are kept after a program has ended.
const LONGEST_TAIL: u32 = 30;

/// Samples this small are silence.
const QUIET: u16 = 8;

#[derive(Default)]
pub struct Outputs {
    recorder: Option<Recorder>,
    gif: Option<Gif>,
    wav: Option<Wav>,
}

impl Outputs {
    pub fn create(plan: &Plan, start: Option<&Start>) -> Result<Self, String> {
        let recorder =
            plan.record.as_ref().zip(start).map(|(path, start)| Recorder::create(path, start));
        Ok(Self {
            recorder: recorder.transpose()?,
            gif: plan.gif.as_deref().map(Gif::create).transpose()?,
            wav: plan.wav.as_deref().map(Wav::create).transpose()?,
        })
    }
}

impl Session {
    pub(super) fn record(&mut self, write: impl FnOnce(&mut Recorder) -> Result<(), String>) {
        let written = self.outputs.recorder.as_mut().map(write);
        self.fail_unless(written);
    }

    /// Adds the frame that has just run. While the game is paused there is silence.
    pub(super) fn capture(&mut self, samples: &[i16]) {
        let rate = self.frames_per_second();
        let picture = || self.shell.picture(self.game.as_ref());
        let filmed = self.outputs.gif.as_mut().map(|gif| gif.add(rate, picture));
        let taped = self.outputs.wav.as_mut().map(|wav| match samples {
            [] => wav.add(&vec![0; 2 * (SAMPLE_RATE / rate) as usize]),
            _ => wav.add(samples),
        });
        self.fail_unless(filmed);
        self.fail_unless(taped);
    }

    pub(super) fn finish_outputs(&mut self) {
        self.record(Recorder::flush);
        let filmed = self.outputs.gif.take().map(|gif| gif.finish(self.picture()));
        let taped = self.outputs.wav.take().map(|mut wav| wav.add(&self.tail()).and(wav.finish()));
        self.fail_unless(filmed);
        self.fail_unless(taped);
    }

    /// What is still to be heard of a program that ended with notes in its queues.
    fn tail(&self) -> Vec<i16> {
        let ended =
            self.game.as_ref().filter(|_| self.state() == State::Ended && !self.plan.in_window);
        let Some(mut console) = ended.map(|game| game.console.clone()) else { return Vec::new() };
        let longest = u64::from(LONGEST_TAIL * self.frames_per_second());
        let allowed = self.plan.frames.map_or(longest, |limit| limit.saturating_sub(self.frames));
        let frames = (0..allowed.min(longest)).map(|_| console.step(&Input::default()).samples);
        let mut frames: Vec<_> = frames.collect();
        while frames.pop_if(|last| last.iter().all(|it| it.unsigned_abs() < QUIET)).is_some() {}
        frames.concat()
    }

    fn fail_unless(&mut self, written: Option<Result<(), String>>) {
        if let Some(Err(reason)) = written {
            self.fail(reason);
        }
    }
}
