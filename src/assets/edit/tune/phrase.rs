//! Some notes apart from any tune: what is copied, moved, or played to be heard.

use std::ops::Range;

use super::instrument::definitions;
use super::part::{Part, Tone};
use super::{Composer, DRUMS, Score};
use crate::assets::edit::BlockError;
use crate::assets::tune::VOICE_NAMES;
use crate::machine::sound::tune::{Join, Tune};

/// The text is read again for each note that is put into it.
const MOST_NOTES: usize = 512;

pub struct Phrase {
    pub notes: Vec<PhraseNote>,
    pub is_drums: bool,
}

pub struct PhraseNote {
    /// From the start of the phrase.
    pub start: u64,
    pub length: u64,
    pub tone: Tone,
    pub join: Join,
}

impl Phrase {
    /// The notes of a voice that start within some time.
    pub fn of(score: &Score, voice: usize, time: Range<u64>) -> Self {
        let notes = score.parts[voice].notes().filter(|note| time.contains(&note.start));
        let notes = notes.map(|note| PhraseNote {
            start: note.start - time.start,
            length: note.length,
            tone: note.tone.clone(),
            join: note.join,
        });
        Self { notes: notes.collect(), is_drums: voice == DRUMS }
    }

    pub fn single(voice: usize, tone: Tone, length: u64) -> Self {
        let note = PhraseNote { start: 0, length, tone, join: Join::Struck };
        Self { notes: vec![note], is_drums: voice == DRUMS }
    }

    /// The first voice of some text that has notes, if it is all notation.
    pub fn parse(text: &str) -> Option<Self> {
        let score = Score::read(text);
        let is_token = |at: &usize| score.parts.iter().any(|part: &Part| part.has_token_at(*at));
        let mistake = score.tune.as_ref().err().map(|mistake| mistake.range.start);
        let voice = score.parts.iter().position(|part| part.notes().next().is_some())?;
        // An instrument that only its own tune defines is still a token.
        mistake.as_ref().is_none_or(is_token).then(|| Self::of(&score, voice, 0..u64::MAX))
    }

    pub fn length(&self) -> u64 {
        self.notes.last().map_or(0, |last| last.start + last.length)
    }

    /// As lines of a tune.
    pub fn text(&self) -> Result<String, BlockError> {
        let voice = if self.is_drums { DRUMS } else { 0 };
        let mut composer = Composer::unchecked(&format!("{}: r128\n", VOICE_NAMES[voice]), 0);
        composer.put_phrase(voice, 0, self)?;
        Ok(composer.text().into())
    }

    /// Ready to play, with the instruments of the tune that has this body.
    pub fn tune(&self, body: &str) -> Option<Tune> {
        let text: String = definitions(body).flat_map(|(_, line)| [line.text, "\n"]).collect();
        Score::read(&(text + &self.text().ok()?)).tune.ok()
    }
}

impl Composer {
    pub fn put_phrase(
        &mut self,
        voice: usize,
        start: u64,
        phrase: &Phrase,
    ) -> Result<(), BlockError> {
        if phrase.notes.len() > MOST_NOTES {
            return Err(BlockError::TooManyNotes);
        }
        let mut last_end = None;
        for note in &phrase.notes {
            let start = start + note.start;
            self.put(voice, start, note.length, &note.tone)?;
            let is_joined = last_end.replace(start + note.length) == Some(start);
            let item = self.score.parts[voice].note_at(start).map(|put| put.item);
            if let Some(item) = item.filter(|_| is_joined && note.join != Join::Struck) {
                // Where a bracket has come between them, the note is struck afresh.
                self.join(voice, item, note.join).ok();
            }
        }
        Ok(())
    }
}
