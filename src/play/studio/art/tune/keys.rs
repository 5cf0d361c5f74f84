//! The keyboard in the tune editor: a cursor, and a piano.

use super::{Command, TuneEditor};
use crate::assets::edit::tune::DRUMS;
use crate::assets::tune::instrument::DRUM_LETTERS;
use crate::machine::input::Key;
use crate::play::studio::editor::Context;
use crate::play::studio::input::Stroke;

/// The upper row then ends within octave 8.
pub const HIGHEST_OCTAVE: i32 = 6;

/// Two rows of white keys, each with its black keys in the row above, from C up.
const LOWER_ROW: [Key; 17] = [
    Key::Z,
    Key::S,
    Key::X,
    Key::D,
    Key::C,
    Key::V,
    Key::G,
    Key::B,
    Key::H,
    Key::N,
    Key::J,
    Key::M,
    Key::Comma,
    Key::L,
    Key::Period,
    Key::Semicolon,
    Key::Slash,
];
const UPPER_ROW: [Key; 17] = [
    Key::Q,
    Key::Digit2,
    Key::W,
    Key::Digit3,
    Key::E,
    Key::R,
    Key::Digit5,
    Key::T,
    Key::Digit6,
    Key::Y,
    Key::Digit7,
    Key::U,
    Key::I,
    Key::Digit9,
    Key::O,
    Key::Digit0,
    Key::P,
];

impl TuneEditor {
    pub(super) fn key(&mut self, stroke: Stroke, context: &mut Context<Command>) {
        let Some(key) = stroke.key.filter(|_| !stroke.modifiers.control) else { return };
        if let Some(pitch) = self.piano(stroke) {
            if !stroke.is_repeat {
                self.strike(pitch, context);
            }
            return;
        }
        if self.focus.is_some() {
            return self.key_on_controls(key, stroke, context);
        }
        let before = self.time;
        match key {
            Key::Left => self.move_to(self.previous_stop()),
            Key::Right => self.move_to(self.next_stop()),
            Key::Home => self.move_to(0),
            Key::End => self.move_to(self.score.length),
            Key::Up | Key::Down => {
                let step = if stroke.modifiers.shift { 12 } else { 1 };
                self.set_pitch(self.tone.pitch + if key == Key::Up { step } else { -step });
                return self.audition();
            }
            Key::Enter if !stroke.is_repeat => return self.toggle_note(context),
            Key::Backspace => return self.rub_out(context),
            _ => return,
        }
        if stroke.modifiers.shift {
            let anchor = *self.anchor.get_or_insert(before);
            self.selection =
                Some(anchor.min(self.time)..anchor.max(self.time)).filter(|it| !it.is_empty());
        } else {
            (self.anchor, self.selection) = (None, None);
        }
        if let Some(pitch) = self.part().note_at(self.time).map(|note| note.tone.pitch) {
            self.set_pitch(pitch);
        }
    }

    /// Each key of the piano with its pitch, the upper row first.
    pub(super) fn piano_keys(&self) -> impl Iterator<Item = (Key, i32)> {
        let first = 12 * (self.octave + 1);
        UPPER_ROW.into_iter().zip(first + 12..).chain(LOWER_ROW.into_iter().zip(first..))
    }

    fn piano(&self, stroke: Stroke) -> Option<i32> {
        if self.voice == DRUMS {
            let typed = stroke.character?.to_ascii_lowercase();
            return DRUM_LETTERS.iter().position(|&letter| letter == typed).map(|drum| drum as i32);
        }
        self.piano_keys().find(|&(key, _)| Some(key) == stroke.key).map(|(_, pitch)| pitch)
    }

    fn strike(&mut self, pitch: i32, context: &mut Context<Command>) {
        self.set_pitch(pitch);
        self.audition();
        if self.writes && self.focus.is_none() && self.write(context) {
            (self.anchor, self.selection) = (None, None);
            self.move_to(self.part().note_at(self.time).map_or(self.time, |note| note.end()));
        }
    }

    fn toggle_note(&mut self, context: &mut Context<Command>) {
        self.selection = None;
        if self.part().note_at(self.time).is_some_and(|note| note.tone.pitch == self.tone.pitch) {
            self.erase(context);
        } else if self.write(context) {
            self.audition();
        }
    }

    /// Takes back the note before the cursor.
    fn rub_out(&mut self, context: &mut Context<Command>) {
        if self.selection.is_none() {
            let before = self.time.checked_sub(1).and_then(|time| self.part().note_at(time));
            let Some(start) = before.map(|note| note.start) else {
                return self.move_to(self.previous_stop());
            };
            self.move_to(start);
        }
        self.erase(context);
    }

    /// The cursor stops on each line of the grid, and at each note between them.
    fn next_stop(&self) -> u64 {
        let line = (self.time + 1).next_multiple_of(self.step);
        self.time + self.room(self.time, line - self.time)
    }

    fn previous_stop(&self) -> u64 {
        let line = self.time.saturating_sub(1) / self.step * self.step;
        let note = self.part().notes().rfind(|note| note.start < self.time);
        note.map_or(line, |note| line.max(note.start))
    }
}
