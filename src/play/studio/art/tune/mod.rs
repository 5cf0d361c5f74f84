//! The tune editor: a piano roll for three voices and the drums.

mod commands;
mod controls;
mod keys;
mod menus;
mod mouse;
mod notes;
mod paint;
mod roll;
mod sliders;
mod speaker;

use std::ops::Range;
use std::sync::Arc;

use commands::Command;
use controls::Control;
use mouse::Drag;
use roll::{Roll, pitch_name};
use speaker::Speaker;

use super::shelf::Shelf;
use super::text_of;
use crate::assets::edit::tune::{BAR, DRUMS, Part, Phrase, Score, Tone};
use crate::assets::tune::VOICE_NAMES;
use crate::basic::asset::AssetKind;
use crate::machine::sound::tune::{Instrument, Step};
use crate::play::studio::editor::{Context, Editor, Menu};
use crate::play::studio::input::Event;
use crate::play::studio::project::{Location, Project};
use crate::play::studio::ui::{Painter, Point};

pub struct TuneEditor {
    shelf: Shelf,
    /// The place on the shelf of the tune that is on the roll.
    opened: Option<usize>,
    /// Its lines, and what they say.
    body: String,
    score: Score,
    roll: Roll,
    voice: usize,
    /// The last of A, B and C to be in hand.
    pitched_voice: usize,
    /// The cursor.
    time: u64,
    /// The cursor's pitch, and the sound of the next note.
    tone: Tone,
    /// What the tone's instrument is, if the tune knows it.
    instrument: Option<Arc<Instrument>>,
    /// Of the next note.
    length: u64,
    /// Between the lines of the grid.
    step: u64,
    /// The octave of the keyboard's lower row.
    octave: i32,
    /// It holds the notes of the voice that start in it.
    selection: Option<Range<u64>>,
    /// The end that stays while Shift and the arrows select.
    anchor: Option<u64>,
    drag: Option<Drag>,
    /// The control that has the arrow keys.
    focus: Option<Control>,
    /// Whether the keyboard's notes are written as well as heard.
    writes: bool,
    speaker: Speaker,
    muted: [bool; 4],
    repeats: bool,
    /// The tune is to be played as soon as it has been read.
    plays_next: bool,
    /// Counts frames and effects, which makes each effect differ.
    seed: u64,
}

impl Default for TuneEditor {
    fn default() -> Self {
        Self {
            shelf: Shelf::new(AssetKind::Tune),
            opened: None,
            body: String::new(),
            score: Score::read(""),
            roll: Roll::default(),
            voice: 0,
            pitched_voice: 0,
            time: 0,
            tone: Tone::default(),
            instrument: None,
            length: BAR / 8,
            step: BAR / 16,
            octave: 4,
            selection: None,
            anchor: None,
            drag: None,
            focus: None,
            writes: true,
            speaker: Speaker::default(),
            muted: [false; 4],
            repeats: false,
            plays_next: false,
            seed: 0,
        }
    }
}

impl TuneEditor {
    fn part(&self) -> &Part {
        &self.score.parts[self.voice]
    }

    /// Brings the roll into line with the shelf and the text.
    fn show(&mut self, project: &Project) {
        let is_another = std::mem::replace(&mut self.opened, self.shelf.index()) != self.opened;
        let body = self.shelf.block().map_or("", |block| text_of(block, project).body.text);
        if is_another || body != self.body {
            (self.body, self.score) = (body.into(), Score::read(body));
            match is_another {
                true => self.open(),
                false => self.resume(),
            }
            self.follow_notes();
        }
        if std::mem::take(&mut self.plays_next) {
            self.play(0);
        }
    }

    fn open(&mut self) {
        self.speaker.stop();
        (self.time, self.muted, self.drag, self.focus) = (0, [false; 4], None, None);
        self.roll = Roll::opening(self.score.length);
        let notes = || self.score.parts.iter().flat_map(Part::notes);
        let suits = |step: &u64| notes().all(|it| it.start % step == 0 && it.length % step == 0);
        self.step = [BAR / 16, BAR / 32, BAR / 24].into_iter().find(suits).unwrap_or(BAR / 16);
        self.take_voice(
            self.score.parts.iter().position(|it| it.notes().next().is_some()).unwrap_or(0),
        );
    }

    fn take_voice(&mut self, voice: usize) {
        (self.voice, self.selection, self.anchor) = (voice, None, None);
        self.tone = self.part().tone_near(self.time);
        self.tone.pitch = roll::nearest_pitch(voice, self.tone.pitch);
        if voice == DRUMS {
            self.focus = None;
            if self.part().notes().next().is_none() {
                self.tone.pitch = 0;
            }
        } else {
            self.pitched_voice = voice;
            let pitches = || self.part().notes().map(|note| note.tone.pitch);
            let lowest = pitches().min().unwrap_or(self.tone.pitch);
            let highest = pitches().max().unwrap_or(self.tone.pitch + 12);
            self.roll.centre_on((lowest + highest) / 2);
            self.roll.show_pitch(self.tone.pitch);
            self.octave = (self.tone.pitch / 12 - 1).min(keys::HIGHEST_OCTAVE);
        }
        self.find_instrument();
    }

    /// The next note sounds like the ones beside it.
    fn follow_notes(&mut self) {
        if self.part().notes().next().is_some() {
            self.tone = Tone { pitch: self.tone.pitch, ..self.part().tone_near(self.time) };
        }
        self.find_instrument();
    }

    fn find_instrument(&mut self) {
        let tune = Phrase::single(self.voice, self.tone.clone(), BAR).tune(&self.body);
        let steps = tune
            .iter()
            .flat_map(|tune| tune.tracks.iter().flatten())
            .flat_map(|track| &track.steps);
        self.instrument = steps.into_iter().find_map(|step| match step {
            Step::Note(note) => Some(note.instrument.clone()),
            _ => None,
        });
    }

    fn move_to(&mut self, time: u64) {
        /// There is always somewhere to write the next note, but no end of nothing to get lost in.
        const ROOM: u64 = 8 * BAR;
        self.time = time.min(self.score.length + ROOM);
        self.roll.show_time(self.time);
        self.follow_notes();
    }

    fn set_pitch(&mut self, pitch: i32) {
        self.tone.pitch = roll::nearest_pitch(self.voice, pitch);
        if self.voice != DRUMS {
            self.roll.show_pitch(self.tone.pitch);
        }
    }
}

impl Editor for TuneEditor {
    type Command = Command;

    fn menus(&self, _project: &Project) -> Vec<Menu<Command>> {
        self.all_menus()
    }

    fn run(&mut self, command: Command, context: &mut Context<Command>) {
        self.obey(command, context);
        self.refresh(context.project());
    }

    fn handle(&mut self, event: Event, context: &mut Context<Command>) {
        match event {
            Event::Mouse(mouse) => self.mouse(mouse, context),
            _ if self.opened.is_none() => {}
            Event::Key(stroke) => self.key(stroke, context),
            Event::KeyUp(_) => {}
            Event::SelectAll => self.selection = Some(0..self.score.length.max(1)),
            Event::Copy => self.copy(context),
            Event::Cut => {
                self.copy(context);
                self.erase(context);
            }
            Event::Paste(text) => self.paste(&text, context),
        }
    }

    fn refresh(&mut self, project: &Project) {
        self.shelf.refresh(project);
        self.show(project);
    }

    fn tick(&mut self, context: &mut Context<Command>) {
        self.seed += 1;
        if let Some(samples) = self.speaker.tick() {
            context.play(samples);
        }
        if let Some(position) =
            self.speaker.position().filter(|&it| it < self.score.length && self.drag.is_none())
        {
            self.roll.show_time(position);
        }
    }

    fn leave(&mut self) {
        (self.speaker, self.drag) = (Speaker::default(), None);
    }

    fn reveal(&mut self, location: &Location, project: &Project) -> bool {
        let is_found = self.shelf.reveal(location);
        self.show(project);
        let offset = self
            .shelf
            .block()
            .filter(|_| is_found)
            .and_then(|it| location.range.start.checked_sub(it.body.start));
        if let Some((voice, time)) = offset.and_then(|offset| self.score.place_of(offset)) {
            self.move_to(time);
            self.take_voice(voice);
        }
        is_found
    }

    fn paint(&self, _project: &Project, painter: &mut Painter) {
        self.paint_all(painter);
    }

    fn status(&self, _project: &Project) -> String {
        if self.opened.is_none() {
            return String::new();
        }
        let hint = match self.part().note_at(self.time) {
            _ if self.focus.is_some() => "Arrows choose and turn; Esc goes back",
            Some(note) if note.is_echo => "A repeat: a change here is in every pass",
            _ if self.voice == DRUMS => "Type k s t h o c, or click; Space plays",
            _ => "The Z and Q rows are a piano; Space plays",
        };
        let (bar, beat) = (self.time / BAR + 1, self.time % BAR / (BAR / 4) + 1);
        format!(
            "{} {bar}.{beat} {}  {hint}",
            VOICE_NAMES[self.voice],
            pitch_name(self.voice, self.tone.pitch)
        )
    }

    fn tooltip(&self, at: Point, _project: &Project) -> Option<String> {
        self.opened.and_then(|_| self.explain(at)).or_else(|| self.shelf.tooltip(at))
    }
}
