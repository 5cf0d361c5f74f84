//! A tune as a piano roll sees it, and the changes that a piano roll makes to its text.
//!
//! Invariants:
//! - A change to one note leaves the pitch, time and sound of every other, unless it covers it.
//! - A change inside a repeat is made once, so it changes every pass.
//! - A change that would leave a mistake is refused whole.

mod composer;
mod effects;
mod form;
mod instrument;
mod length;
mod notes;
mod part;
mod phrase;
#[cfg(test)]
mod tests;

use std::ops::Range;

pub use composer::Composer;
pub use effects::Effect;
pub use instrument::{ARPEGGIOS, Knob, instrument_names};
pub use part::{Note, Part, Tone};
pub use phrase::Phrase;

pub use crate::assets::tune::DRUMS;

use crate::assets::notation::{Excerpt, NotationError};
use crate::assets::tune::token::Symbol;
use crate::assets::tune::{self, USUAL_TEMPO};
use crate::machine::sound::tune::{PULSES_PER_WHOLE_NOTE, Tune};

/// A tune has no time signature, so the roll takes four beats for a bar.
pub const BAR: u64 = PULSES_PER_WHOLE_NOTE;
/// C in octave 0 to B in octave 8.
pub const PITCHES: Range<i32> = 12..120;

pub struct Score {
    pub parts: [Part; 4],
    /// When `LOOP` comes.
    pub loop_start: Option<u64>,
    /// With the introduction, and one pass of the loop.
    pub length: u64,
    pub tune: Result<Tune, NotationError>,
    loop_line: Option<Range<usize>>,
}

impl Score {
    /// Reads the lines of a `TUNE` block, passing over any mistakes. Ranges count from its start.
    pub fn read(body: &str) -> Self {
        let body = Excerpt { text: body, start: 0 };
        let reading = tune::read_tokens(body.narrow(&body.text[..0]), body);
        let loop_line = reading.loop_line;
        let loop_at = loop_line.as_ref().map(|line| line.start);
        let mut parts = reading.tokens.map(|tokens| Part::new(tokens, loop_at));
        let longest = |length: fn(&Part) -> u64| parts.iter().map(length).max().unwrap_or(0);
        let (introduction, looped) = (longest(|it| it.introduction), longest(|it| it.looped));
        for part in &mut parts {
            part.play(introduction, looped);
        }
        let tune = reading.tune.map_err(|mut errors| errors.swap_remove(0));
        let loop_start = loop_at.map(|_| introduction);
        Self { parts, loop_start, length: introduction + looped, tune, loop_line }
    }

    /// Whether the roll shows all of it.
    pub fn is_complete(&self) -> bool {
        self.parts.iter().all(Part::is_complete)
    }

    /// The tempo that it starts with.
    pub fn tempo(&self) -> u32 {
        self.first_tempo().map_or(USUAL_TEMPO, |(tempo, _)| tempo)
    }

    fn first_tempo(&self) -> Option<(u32, Range<usize>)> {
        let tokens = self.parts.iter().flat_map(|part| &part.tokens);
        let tempos = tokens.filter_map(|token| match token.symbol {
            Symbol::Tempo(tempo) => Some((tempo, token.range.clone())),
            _ => None,
        });
        tempos.min_by_key(|(_, range)| range.start)
    }

    /// The voice and time of the first note or rest that ends at or after a byte.
    pub fn place_of(&self, offset: usize) -> Option<(usize, u64)> {
        let found = self.parts.iter().enumerate().filter_map(|(voice, part)| {
            let end = |played: &part::Played| part.end_of(played.item);
            let played = part.played.iter().find(|played| end(played) >= offset)?;
            Some((end(played), voice, played.start))
        });
        found.min().map(|(_, voice, start)| (voice, start))
    }
}
