//! The tune editor's screen.

use super::TuneEditor;
use super::mouse::{Drag, tab};
use super::roll::{DRUM_NAMES, KEYS_WIDTH, KIT, LANES, NOTES, RULER, Roll, VOICE_BAR, pitch_name};
use crate::assets::edit::BlockError;
use crate::assets::edit::tune::{BAR, DRUMS, Note};
use crate::assets::tune::VOICE_NAMES;
use crate::machine::sound::tune::Join;
use crate::play::studio::art::icons;
use crate::play::studio::art::panel::{self, MIDDLE};
use crate::play::studio::ui::{Painter, Point, Rect, theme};

/// A voice's two colours, by their CPC numbers.
pub struct Inks {
    pub bright: u8,
    pub dim: u8,
}

pub const INKS: [Inks; 4] = [
    Inks { bright: 24, dim: 12 },
    Inks { bright: 20, dim: 10 },
    Inks { bright: 17, dim: 4 },
    Inks { bright: 15, dim: 3 },
];

/// The lines of a grid are left out where they would be closer than this.
const LEAST_STEP_WIDTH: i32 = 6;

fn is_black_key(pitch: i32) -> bool {
    [1, 3, 6, 8, 10].contains(&(pitch % 12))
}

impl TuneEditor {
    pub(super) fn paint_all(&self, painter: &mut Painter) {
        self.shelf.paint(painter, |painter, _, area| painter.icon(area, icons::NOTE, theme::QUIET));
        if self.opened.is_none() {
            return;
        }
        painter.within(LANES, |painter| {
            self.paint_background(painter);
            let others = (0..VOICE_NAMES.len()).filter(|&voice| voice != self.voice);
            for voice in others.chain([self.voice]) {
                painter.within(Roll::lane(voice), |painter| self.paint_notes(painter, voice));
            }
            painter.within(Roll::lane(self.voice), |painter| self.paint_cursor(painter));
            if let Some(position) = self.speaker.position() {
                painter
                    .fill(Rect { x: self.roll.x_of(position), width: 2, ..LANES }, theme::SUCCESS);
            }
        });
        painter.fill(Rect { height: RULER.bottom() - VOICE_BAR.y, ..VOICE_BAR }, theme::PANEL);
        painter.fill(
            Rect { y: NOTES.bottom(), height: KIT.y - NOTES.bottom(), ..MIDDLE },
            theme::EDGE,
        );
        painter.within(RULER, |painter| self.paint_ruler(painter));
        self.paint_tabs(painter);
        self.paint_keys(painter);
        self.paint_controls(painter);
        match &self.score.tune {
            Err(mistake) => panel::banner(painter, NOTES, &mistake.message),
            Ok(_) if !self.score.is_complete() => {
                panel::banner(painter, NOTES, &BlockError::TooManyNotes.to_string())
            }
            Ok(_) => {}
        }
    }

    fn paint_background(&self, painter: &mut Painter) {
        let (roll, times) = (&self.roll, self.roll.times());
        let end = roll.x_of(self.score.length);
        let rows =
            roll.pitches().filter(|&pitch| !is_black_key(pitch)).map(|pitch| roll.row(0, pitch));
        for row in rows.chain([1, 3, 5].map(|drum| roll.row(DRUMS, drum))) {
            painter
                .dither(Rect { width: end - row.x, height: row.height - 1, ..row }, theme::PANEL);
        }
        if let Some(selection) = self.selection.clone() {
            painter.dither(roll.span(Roll::lane(self.voice), selection), theme::SELECTION);
        }
        let step = if roll.width_of(self.step) < LEAST_STEP_WIDTH { BAR / 4 } else { self.step };
        for time in (times.start.next_multiple_of(step)..times.end).step_by(step as usize) {
            let line = Rect { x: roll.x_of(time), width: 1, ..LANES };
            match time % BAR {
                0 => painter.fill(line, theme::OUTLINE),
                late if late % (BAR / 4) == 0 && time < self.score.length => {
                    painter.fill(line, theme::EDGE)
                }
                _ => painter.fill(line, theme::PANEL),
            }
        }
        painter.fill(Rect { x: end, width: 2, ..LANES }, theme::DISABLED);
        painter.dither(Rect { x: roll.x_of(self.time), width: 1, ..LANES }, theme::TEXT);
    }

    fn paint_notes(&self, painter: &mut Painter, voice: usize) {
        let (times, inks) = (self.roll.times(), &INKS[voice]);
        let mut last: Option<Rect> = None;
        for note in self.score.parts[voice]
            .notes()
            .filter(|it| it.end() > times.start && it.start < times.end)
        {
            let area = self.area_of(voice, note);
            if voice != self.voice {
                painter.plate(area, inks.dim);
                continue;
            }
            let is_sounding =
                self.speaker.position().is_some_and(|now| (note.start..note.end()).contains(&now));
            let is_selected = self.selection.as_ref().is_some_and(|it| it.contains(&note.start));
            let colour = if is_selected || is_sounding && !self.muted[voice] {
                theme::TEXT
            } else {
                inks.bright
            };
            if let Some(last) = last.replace(area).filter(|_| note.join != Join::Struck) {
                let (top, bottom) = (last.y.min(area.y), last.bottom().max(area.bottom()));
                painter.fill(Rect::new(area.x - 1, top + 2, 1, bottom - top - 4), colour);
            }
            painter.plate(area, colour);
            // A later pass is hollow, since it is not written anywhere.
            if note.is_echo {
                painter.fill(area.inset(1), inks.dim);
            }
        }
    }

    /// As it would be if the drag ended now.
    fn area_of(&self, voice: usize, note: Note) -> Rect {
        let (mut time, mut pitch) = (note.start..note.end(), note.tone.pitch);
        match self.drag.as_ref().filter(|_| voice == self.voice) {
            Some(&Drag::Move { pulses, semitones, .. })
                if self.target().is_some_and(|it| it.contains(&note.start)) =>
            {
                time = time.start.saturating_add_signed(pulses)
                    ..time.end.saturating_add_signed(pulses);
                pitch += semitones;
            }
            Some(&Drag::Stretch { length, is_new: false, .. }) if note.start == self.time => {
                time.end = time.start + length
            }
            _ => {}
        }
        let area = self.roll.span(self.roll.row(voice, pitch), time);
        Rect { x: area.x + 1, width: (area.width - 1).max(2), height: area.height - 1, ..area }
    }

    fn paint_cursor(&self, painter: &mut Painter) {
        let on = self.part().note_at(self.time).filter(|note| note.tone.pitch == self.tone.pitch);
        let row = self.roll.row(self.voice, self.tone.pitch);
        let length = match self.drag {
            Some(Drag::Stretch { length, is_new: true, .. }) => {
                painter.plate(
                    self.roll.span(row, self.time..self.time + length),
                    INKS[self.voice].bright,
                );
                length
            }
            Some(Drag::Move { .. } | Drag::Stretch { .. }) => return,
            _ => on.map_or(self.usual_length(), |note| note.end() - self.time),
        };
        let area = self.roll.span(row, self.time..self.time + length);
        painter.outline(
            Rect::new(area.x - 1, area.y - 2, area.width + 3, area.height + 3),
            theme::TEXT,
        );
    }

    fn paint_ruler(&self, painter: &mut Painter) {
        let (roll, times) = (&self.roll, self.roll.times());
        if let Some(selection) = self.selection.clone() {
            painter.fill(roll.span(RULER, selection), theme::SELECTION);
        }
        if let Some(start) = self.score.loop_start {
            painter.fill(
                roll.span(Rect { height: 2, ..RULER }, start..self.score.length),
                theme::SUCCESS,
            );
        }
        for repeat in &self.part().repeats {
            let time = repeat.start..repeat.start + repeat.length * u64::from(repeat.times);
            let area = roll.span(Rect { y: RULER.bottom() - 2, height: 2, ..RULER }, time);
            painter.fill(
                Rect { x: area.x + 1, width: area.width - 2, ..area },
                INKS[self.voice].bright,
            );
        }
        let bars = if roll.width_of(BAR) < 40 { 2 } else { 1 };
        for bar in (times.start / BAR..=times.end / BAR).filter(|bar| bar % bars == 0) {
            let x = roll.x_of(bar * BAR);
            painter.fill(Rect { x, width: 1, ..RULER }, theme::OUTLINE);
            painter.text(Point::new(x + 4, RULER.y + 4), &(bar + 1).to_string(), theme::QUIET);
        }
        for row in 0..4 {
            painter.fill(
                Rect::new(roll.x_of(self.time) - row, RULER.bottom() - 1 - row, 2 * row + 1, 1),
                theme::TEXT,
            );
        }
    }

    fn paint_tabs(&self, painter: &mut Painter) {
        for (voice, label) in VOICE_NAMES.into_iter().enumerate() {
            let ((name, mute), inks) = (tab(voice), &INKS[voice]);
            let (paper, ink) = if voice == self.voice {
                (inks.bright, theme::PAPER)
            } else {
                (theme::PAPER, inks.bright)
            };
            painter.plate(Rect { width: name.width + mute.width, ..name }, paper);
            let tone = self.score.parts[voice].tone_near(self.time);
            let instrument =
                if voice == self.voice { &self.tone.instrument } else { &tone.instrument };
            let text = if voice == DRUMS { label.into() } else { format!("{label} {instrument}") };
            painter.label(Rect { x: name.x + 4, width: name.width - 4, ..name }, &text, ink);
            painter.icon(mute, if self.muted[voice] { icons::MUTED } else { icons::SPEAKER }, ink);
        }
    }

    /// A piano, with the keys of the computer that play it, and the names of the drums.
    fn paint_keys(&self, painter: &mut Painter) {
        let beside = |row: Rect| Rect { x: MIDDLE.x, width: KEYS_WIDTH - 1, ..row };
        painter.within(beside(NOTES), |painter| {
            painter.fill(NOTES.inset(-KEYS_WIDTH), theme::TEXT);
            for pitch in self.roll.pitches() {
                let key = beside(self.roll.row(0, pitch));
                let short = Rect { width: 24, ..key };
                let line =
                    if is_black_key(pitch) { key.y + key.height / 2 } else { key.bottom() - 1 };
                if is_black_key(pitch) || [0, 5].contains(&(pitch % 12)) {
                    painter.fill(Rect { y: line, height: 1, ..key }, theme::DISABLED);
                }
                match (is_black_key(pitch), self.voice != DRUMS && pitch == self.tone.pitch) {
                    (true, false) => painter.fill(short, theme::PAPER),
                    (true, true) => painter.fill(short, INKS[self.voice].dim),
                    (false, true) => painter
                        .fill(Rect { height: key.height - 1, ..key }, INKS[self.voice].bright),
                    (false, false) => {}
                }
            }
            for pitch in self.roll.pitches().filter(|pitch| pitch % 12 == 0) {
                let key = beside(self.roll.row(0, pitch));
                painter.text(
                    Point::new(key.right() - 17, key.y - 2),
                    &pitch_name(0, pitch),
                    theme::PANEL,
                );
            }
            for (key, pitch) in self.piano_keys().filter(|(_, pitch)| pitch % 12 == 0) {
                if let Some(name) = key.character(true).filter(u8::is_ascii_uppercase) {
                    let corner = beside(self.roll.row(0, pitch)).corner().moved(2, -1);
                    painter.character(corner, name.into(), theme::ERROR_PAPER);
                }
            }
        });
        painter.fill(beside(KIT), theme::PANEL);
        for (drum, name) in (0..).zip(DRUM_NAMES) {
            let colour = if self.voice == DRUMS && drum == self.tone.pitch {
                INKS[DRUMS].bright
            } else {
                theme::QUIET
            };
            painter.text(beside(self.roll.row(DRUMS, drum)).corner().moved(3, 0), name, colour);
        }
    }
}
