//! The mouse in the tune editor.

use std::ops::Range;

use super::controls::Control;
use super::roll::{KIT, LANES, NOTES, RULER, VOICE_BAR};
use super::{Command, TuneEditor};
use crate::assets::edit::tune::DRUMS;
use crate::assets::tune::VOICE_NAMES;
use crate::machine::input::MouseButton;
use crate::play::studio::art::panel::{self, MIDDLE};
use crate::play::studio::editor::{Context, Editor, Tab};
use crate::play::studio::input::{Gesture, Mouse};
use crate::play::studio::project::Location;
use crate::play::studio::ui::{Point, Rect};

/// The pixels at the end of a note that stretch it.
const HANDLE: i32 = 5;

pub enum Drag {
    /// The note at the cursor: a new one, or one that is there.
    Stretch {
        length: u64,
        is_new: bool,
        pressed_at: u64,
    },
    Move {
        from: u64,
        pitch: i32,
        pulses: i64,
        semitones: i32,
    },
    Select {
        from: u64,
    },
    Turn {
        control: Control,
        from: i32,
    },
}

/// A voice's tab, and its button to mute it.
pub fn tab(voice: usize) -> (Rect, Rect) {
    let width = (VOICE_BAR.width - 4) / 4;
    Rect::new(VOICE_BAR.x + 4 + voice as i32 * width, VOICE_BAR.y + 3, width - 4, 16)
        .split_left(width - 22)
}

impl TuneEditor {
    pub(super) fn mouse(&mut self, mouse: Mouse, context: &mut Context<Command>) {
        if let Some(command) = self.shelf.handle(mouse, context) {
            return self.run(Command::Shelf(command), context);
        }
        self.show(context.project());
        let Mouse { at, gesture, modifiers } = mouse;
        match gesture {
            _ if self.opened.is_none() => {}
            Gesture::Wheel(clicks) => match self.control_at(at) {
                Some(control) => self.nudge(control, -clicks, context),
                None if !MIDDLE.contains(at) => {}
                None if modifiers.control => self.roll.zoom(-clicks, self.roll.time_at(at.x)),
                None if modifiers.shift || !NOTES.contains(at) => {
                    self.roll.scroll_time(clicks, self.score.length)
                }
                None => self.roll.scroll_pitch(-3 * clicks),
            },
            Gesture::Down { button: MouseButton::Left, .. } => self.press(mouse, context),
            Gesture::Down { button: MouseButton::Right, .. } if LANES.contains(at) => {
                self.enter_lane(at);
                if let Some(note) = self.note_under(at) {
                    (self.time, self.selection) = (note.start, None);
                    self.erase(context);
                }
            }
            Gesture::Drag(MouseButton::Left) => self.drag_to(at, context),
            Gesture::Up(_) => self.release(context),
            _ => {}
        }
    }

    fn snapped(&self, x: i32) -> u64 {
        self.roll.time_at(x) / self.step * self.step
    }

    /// A press among the drums takes up the drums, and one among the notes leaves them.
    fn enter_lane(&mut self, at: Point) {
        let is_drums = at.y >= KIT.y;
        if is_drums != (self.voice == DRUMS) {
            let roll = self.roll.clone();
            self.take_voice(if is_drums { DRUMS } else { self.pitched_voice });
            self.roll = roll;
        }
    }

    fn note_under(&self, at: Point) -> Option<Range<u64>> {
        let note = self.part().note_at(self.roll.time_at(at.x))?;
        (note.tone.pitch == self.roll.pitch_at(self.voice, at)).then(|| note.start..note.end())
    }

    fn press(&mut self, Mouse { at, modifiers, .. }: Mouse, context: &mut Context<Command>) {
        self.focus = None;
        if let Some(control) = self.control_at(at) {
            return self.press_control(control, at, context);
        }
        for voice in 0..VOICE_NAMES.len() {
            match tab(voice) {
                (name, _) if name.contains(at) => return self.take_voice(voice),
                (_, mute) if mute.contains(at) => return self.run(Command::Mute(voice), context),
                _ => {}
            }
        }
        if let (Err(mistake), Some(block)) = (&self.score.tune, self.shelf.block())
            && panel::banner_area(NOTES).contains(at)
        {
            let at = block.body.start + mistake.range.start;
            return context
                .show(Tab::Code, Location::new(&block.path, at..at + mistake.range.len()));
        }
        if RULER.contains(at) || LANES.contains(at) && modifiers.shift {
            (self.selection, self.anchor) = (None, None);
            self.move_to(self.snapped(at.x));
            self.drag = Some(Drag::Select { from: self.time });
        } else if MIDDLE.contains(at) && at.y >= LANES.y {
            self.enter_lane(at);
            if LANES.contains(at) {
                self.press_roll(at);
            }
            self.tone.pitch = self.roll.pitch_at(self.voice, at);
            self.audition();
        }
    }

    fn press_roll(&mut self, at: Point) {
        let (note, pressed_at) = (self.note_under(at), self.snapped(at.x));
        self.selection
            .take_if(|selection| note.as_ref().is_none_or(|note| !selection.contains(&note.start)));
        (self.time, self.anchor) = (note.as_ref().map_or(pressed_at, |note| note.start), None);
        self.follow_notes();
        self.drag = Some(match note {
            Some(note)
                if at.x
                    >= self.roll.x_of(note.end)
                        - HANDLE.min(self.roll.width_of(note.end - note.start) / 3) =>
            {
                Drag::Stretch { length: note.end - note.start, is_new: false, pressed_at }
            }
            Some(_) => Drag::Move {
                from: pressed_at,
                pitch: self.roll.pitch_at(self.voice, at),
                pulses: 0,
                semitones: 0,
            },
            None => Drag::Stretch { length: self.usual_length(), is_new: true, pressed_at },
        });
    }

    fn drag_to(&mut self, at: Point, context: &mut Context<Command>) {
        let (now, pitch_now) = (self.snapped(at.x), self.roll.pitch_at(self.voice, at));
        let stretched =
            self.room(self.time, (now + self.step).saturating_sub(self.time).max(self.step));
        let earliest = self.target().map_or(0, |target| target.start) as i64;
        match &mut self.drag {
            Some(Drag::Stretch { length, pressed_at, .. }) if now != *pressed_at => {
                (*length, *pressed_at) = (stretched, now)
            }
            Some(Drag::Move { from, pitch, pulses, semitones }) => {
                *pulses = (now as i64 - *from as i64).max(-earliest);
                if std::mem::replace(semitones, pitch_now - *pitch) != *semitones {
                    self.tone.pitch = pitch_now;
                    self.audition();
                }
            }
            Some(Drag::Select { from }) if now != *from || self.selection.is_some() => {
                self.selection = Some(now.min(*from)..now.max(*from) + self.step);
            }
            &mut Some(Drag::Turn { control, from }) => {
                self.drag_control(control, from, at, context)
            }
            _ => {}
        }
    }

    fn release(&mut self, context: &mut Context<Command>) {
        match self.drag.take() {
            Some(Drag::Stretch { length, is_new: true, .. }) => {
                if length != self.usual_length() {
                    self.length = length;
                }
                self.put(self.time, length, context);
            }
            Some(Drag::Stretch { length, .. }) => self.resize(length, context),
            Some(Drag::Move { pulses, semitones, .. }) if (pulses, semitones) != (0, 0) => {
                self.shift(pulses, semitones, context)
            }
            Some(Drag::Turn { control, .. }) => self.hear(control),
            Some(Drag::Select { .. }) if self.speaker.position().is_some() => self.play(self.time),
            _ => {}
        }
    }

    pub(super) fn explain(&self, at: Point) -> Option<String> {
        if let Some(control) = self.control_at(at) {
            return Some(control.explanation().into());
        }
        if RULER.contains(at) {
            return Some("Click to move the cursor, drag to select, wheel to scroll".into());
        }
        (0..VOICE_NAMES.len()).find_map(|voice| match (tab(voice), VOICE_NAMES[voice]) {
            ((name, _), label) if name.contains(at) => Some(format!("Edit voice {label} (Tab)")),
            ((_, mute), label) if mute.contains(at) => Some(format!("Mute voice {label} (Ctrl+M)")),
            _ => None,
        })
    }
}
