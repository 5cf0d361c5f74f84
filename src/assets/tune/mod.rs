//! Reads the lines of a `TUNE` block: instruments, the loop point, and notes for each voice.

mod cursor;
pub mod instrument;
mod tempo;
pub mod token;
pub mod voice;

use std::ops::Range;
use std::sync::Arc;

use self::instrument::Band;
pub use self::tempo::USUAL_TEMPO;
use self::token::Token;
use self::voice::Voice;
use super::notation::{Excerpt, NotationError, NotationErrors};
use crate::machine::sound::tune::{PULSES_PER_WHOLE_NOTE, Tune};

pub const VOICE_NAMES: [&str; 4] = ["A", "B", "C", "DRUMS"];
/// The place of the drums among the voices.
pub const DRUMS: usize = 3;

pub fn parse(name: Excerpt, body: Excerpt) -> Result<Tune, Vec<NotationError>> {
    let mut score = Score::new();
    score.read_all(body)?;
    Ok(score.finish(name)?)
}

/// A tune as an editor needs it.
pub struct Reading {
    /// By voice, all that could be read.
    pub tokens: [Vec<Token>; 4],
    pub loop_line: Option<Range<usize>>,
    pub tune: Result<Tune, Vec<NotationError>>,
}

pub fn read_tokens(name: Excerpt, body: Excerpt) -> Reading {
    let mut score = Score::new();
    for voice in &mut score.voices {
        voice.tokens = Some(Vec::new());
    }
    let outcome = score.read_all(body);
    Reading {
        tokens: score.voices.each_mut().map(|voice| voice.tokens.take().unwrap_or_default()),
        loop_line: score.loop_line.map(|line| line.start..line.end().start),
        tune: outcome.and_then(|()| Ok(score.finish(name)?)),
    }
}

struct Score<'a> {
    voices: [Voice<'a>; 4],
    /// The voice that a line with no label belongs to.
    current: usize,
    band: Band,
    loop_line: Option<Excerpt<'a>>,
}

impl<'a> Score<'a> {
    fn new() -> Self {
        let voices = std::array::from_fn(|voice| Voice::new(voice == DRUMS));
        Self { voices, current: 0, band: Band::new(), loop_line: None }
    }

    fn read_all(&mut self, body: Excerpt<'a>) -> Result<(), Vec<NotationError>> {
        let mut mistakes = NotationErrors::default();
        for line in body.lines() {
            mistakes.check(self.read(line));
        }
        mistakes.finish()
    }

    fn read(&mut self, line: Excerpt<'a>) -> Result<(), NotationError> {
        if line.is("LOOP") {
            return self.begin_loop(line);
        }
        if let Some((name, settings)) = line.split('=') {
            return self.define(name, settings);
        }
        let notes = match line.split(':') {
            Some((label, notes)) => {
                let help = "the voices are A, B, C and DRUMS";
                let unknown = || label.error(format!("{} is not a voice", label.quoted()), help);
                self.current =
                    VOICE_NAMES.iter().position(|name| label.is(name)).ok_or_else(unknown)?;
                notes
            }
            None => line,
        };
        self.voices[self.current].read(notes, &self.band)
    }

    fn define(&mut self, name: Excerpt, settings: Excerpt) -> Result<(), NotationError> {
        let is_name = |key: &&str| !key.is_empty() && key.chars().all(voice::in_name);
        let Some(key) = name.text.strip_prefix('@').filter(is_name) else {
            let help = "an instrument is defined on a line of its own: @name = decay 30 sustain 8";
            return Err(name.error("expected the name of an instrument", help));
        };
        let instrument = instrument::parse(settings, &self.band);
        // A faulty one is still known, so that its uses are not faulted as well.
        let known = instrument.clone().map_or_else(|_| instrument::plain(), Arc::new);
        self.band.insert(key.to_ascii_lowercase(), known);
        instrument.map(drop)
    }

    /// The voices enter the loop together, when the longest has finished its introduction.
    fn begin_loop(&mut self, line: Excerpt<'a>) -> Result<(), NotationError> {
        if self.loop_line.replace(line).is_some() {
            return Err(line.error("this tune already has a LOOP", "repeat a part with [ and ]"));
        }
        let introduction = self.longest();
        self.voices.iter_mut().try_for_each(|voice| voice.begin_loop(introduction))
    }

    /// The length of the longest voice, since the loop began if it has.
    fn longest(&self) -> u64 {
        self.voices.iter().map(Voice::pulses).max().unwrap_or(0)
    }

    fn finish(mut self, name: Excerpt) -> Result<Tune, NotationError> {
        self.voices.iter().try_for_each(Voice::check_closed)?;
        let longest = self.longest();
        if longest == 0 {
            return Err(match self.loop_line {
                Some(line) => line.error("nothing comes after LOOP", "put it before what repeats"),
                None => name.error("this tune has no notes", "write some, such as: c d e f g2"),
            });
        }
        for (voice, voice_name) in self.voices.iter().zip(VOICE_NAMES) {
            if self.loop_line.is_some()
                && voice.pulses() > 0
                && !longest.is_multiple_of(voice.pulses())
            {
                let beats = |pulses| (4000 * pulses / PULSES_PER_WHOLE_NOTE) as f64 / 1000.0;
                let (own, all) = (beats(voice.pulses()), beats(longest));
                return Err(voice.last_line().unwrap_or(name).error(
                    format!("voice {voice_name} has {own} beats in a loop of {all}"),
                    "make it as long as the longest voice, or a whole fraction of that",
                ));
            }
        }
        let loop_length = self.loop_line.map(|_| longest);
        if self.loop_line.is_some() {
            for voice in &mut self.voices {
                voice.fill_loop(longest).map_err(|many| many.at(name))?;
            }
        }
        let timeline = tempo::timeline(self.voices.each_ref().map(Voice::tempos), loop_length);
        Ok(Tune { timeline: timeline.into(), tracks: self.voices.map(Voice::finish) })
    }
}
