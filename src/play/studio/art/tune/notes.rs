//! What the tune editor does to notes, by mouse or by keyboard alike.

use std::collections::BTreeSet;
use std::ops::Range;

use super::{Command, TuneEditor};
use crate::assets::edit::BlockError;
use crate::assets::edit::tune::{Composer, DRUMS, Note, Phrase, Tone};
use crate::machine::sound::tune::Join;
use crate::play::studio::art::{commit, edit_of, text_of};
use crate::play::studio::editor::{Context, Editor};

/// How an edit goes into the history.
#[derive(Clone, Copy)]
pub enum Deed {
    Alone(&'static str),
    /// Undone with the last one, if that has the same label.
    Joined(&'static str),
}

impl TuneEditor {
    pub(super) fn compose(
        &mut self,
        deed: Deed,
        context: &mut Context<Command>,
        change: impl FnOnce(&mut Composer) -> Result<(), BlockError>,
    ) -> bool {
        let Some(block) = self.shelf.block() else { return false };
        let (Deed::Alone(label) | Deed::Joined(label)) = deed;
        let edit =
            Composer::new(text_of(block, context.project()).body).and_then(|mut composer| {
                change(&mut composer)?;
                Ok(edit_of(label, block, composer.finish()?)
                    .joining(matches!(deed, Deed::Joined(_))))
            });
        let is_done = commit(edit, context);
        self.refresh(context.project());
        is_done
    }

    /// The selection, or else the note at the cursor.
    pub(super) fn target(&self) -> Option<Range<u64>> {
        self.selection
            .clone()
            .or_else(|| self.part().note_at(self.time).map(|it| it.start..it.end()))
    }

    pub(super) fn targets(&self) -> impl Iterator<Item = Note<'_>> {
        let time = self.target().unwrap_or(0..0);
        self.part().notes().filter(move |note| time.contains(&note.start))
    }

    fn target_items(&self) -> BTreeSet<usize> {
        self.targets().map(|note| note.item).collect()
    }

    /// As much of a length as fits between a time and the next note.
    pub(super) fn room(&self, start: u64, length: u64) -> u64 {
        let next = self.part().notes().find(|note| note.start > start);
        next.map_or(length, |next| length.min(next.start - start))
    }

    /// The length of a note written at the cursor: that of one which starts there already.
    pub(super) fn usual_length(&self) -> u64 {
        let old = self.part().note_at(self.time).filter(|note| note.start == self.time);
        old.map_or(self.room(self.time, self.length), |note| note.length)
    }

    pub(super) fn write(&mut self, context: &mut Context<Command>) -> bool {
        self.put(self.time, self.usual_length(), context)
    }

    pub(super) fn put(&mut self, start: u64, length: u64, context: &mut Context<Command>) -> bool {
        let (voice, tone) = (self.voice, self.tone.clone());
        self.compose(Deed::Alone("the note"), context, |it| it.put(voice, start, length, &tone))
    }

    pub(super) fn erase(&mut self, context: &mut Context<Command>) {
        let (voice, items) = (self.voice, self.target_items());
        self.compose(Deed::Alone("erasing"), context, |composer| {
            composer.erase(voice, &items);
            Ok(())
        });
    }

    /// Trades time with the rest that follows.
    pub(super) fn resize(&mut self, length: u64, context: &mut Context<Command>) {
        let Some(note) = self.part().note_at(self.time) else { return self.length = length };
        let (voice, start, tone) = (self.voice, note.start, note.tone.clone());
        let length = self.room(start, length);
        (self.time, self.length) = (start, length);
        self.compose(Deed::Alone("the note's length"), context, |it| {
            it.put(voice, start, length, &tone)
        });
    }

    /// Moves the target's notes in time and in pitch.
    pub(super) fn shift(&mut self, pulses: i64, semitones: i32, context: &mut Context<Command>) {
        let (Some(time), voice, items) = (self.target(), self.voice, self.target_items()) else {
            return;
        };
        let Some(start) = time.start.checked_add_signed(pulses) else { return };
        let mut phrase = Phrase::of(&self.score, voice, time.clone());
        phrase.notes.iter_mut().for_each(|note| note.tone.pitch += semitones);
        let is_done = match pulses {
            0 => self.compose(Deed::Alone("transposing"), context, |composer| {
                composer.restyle(voice, &items, |tone| tone.pitch += semitones)
            }),
            _ => self.compose(Deed::Alone("moving"), context, |composer| {
                composer.erase(voice, &items);
                composer.put_phrase(voice, start, &phrase)
            }),
        };
        if is_done {
            self.selection = self.selection.take().map(|_| start..start + (time.end - time.start));
            self.move_to(self.time.saturating_add_signed(pulses));
            if let Some(first) = phrase.notes.first() {
                self.set_pitch(first.tone.pitch);
                self.audition();
            }
        }
    }

    /// Changes the selected notes, or else all in the voice for which `is_like` holds, and the next.
    pub(super) fn restyle(
        &mut self,
        deed: Deed,
        context: &mut Context<Command>,
        is_like: impl Fn(&Tone, &Tone) -> bool,
        change: impl Fn(&mut Tone),
    ) {
        let alike =
            || self.part().notes().filter(|note| is_like(note.tone, &self.tone)).map(|it| it.item);
        let items = if self.selection.is_some() { self.target_items() } else { alike().collect() };
        let voice = self.voice;
        if self.compose(deed, context, |composer| composer.restyle(voice, &items, &change)) {
            change(&mut self.tone);
            self.find_instrument();
        }
    }

    /// Joins the note at the cursor to the one before, or parts them if they are joined that way.
    pub(super) fn toggle_join(&mut self, join: Join, context: &mut Context<Command>) {
        let Some(note) = self.part().note_at(self.time) else { return };
        let (voice, item, join) =
            (self.voice, note.item, if note.join == join { Join::Struck } else { join });
        self.compose(Deed::Alone("joining notes"), context, |composer| {
            composer.join(voice, item, join)
        });
    }

    pub(super) fn copy(&self, context: &mut Context<Command>) {
        let phrase = Phrase::of(&self.score, self.voice, self.target().unwrap_or(0..0));
        match phrase.text() {
            _ if phrase.notes.is_empty() => context.refuse("there are no notes here to copy"),
            Ok(text) => context.copy(text),
            Err(refusal) => context.refuse(refusal),
        }
    }

    pub(super) fn paste(&mut self, text: &str, context: &mut Context<Command>) {
        let Some(mut phrase) = Phrase::parse(text) else {
            return context.refuse("the clipboard has no notes");
        };
        if phrase.is_drums != (self.voice == DRUMS) {
            return context.refuse("drums go only to the drums, and notes to A, B or C");
        }
        let known = self.instrument_names();
        for note in phrase.notes.iter_mut().filter(|note| !known.contains(&note.tone.instrument)) {
            note.tone.instrument.clone_from(&self.tone.instrument);
        }
        let (voice, start) = (self.voice, self.time);
        if self.compose(Deed::Alone("pasting"), context, |it| it.put_phrase(voice, start, &phrase))
        {
            self.selection = Some(start..start + phrase.length());
            self.move_to(start + phrase.length());
        }
    }
}
