//! The sliders beside the roll: the sound of the notes, the instrument's knobs, and the tune's time.

use std::ops::RangeInclusive;

use super::mouse::Drag;
use super::notes::Deed;
use super::{Command, TuneEditor};
use crate::assets::edit::tune::{self, BAR, DRUMS, Knob};
use crate::machine::input::Key;
use crate::play::studio::art::cycled;
use crate::play::studio::art::panel::{HEADING_HEIGHT, MARGIN, SIDE};
use crate::play::studio::editor::{Context, Editor};
use crate::play::studio::input::Stroke;
use crate::play::studio::ui::{Point, Rect};

/// The grids, in lines to a bar. Those with a factor of three are for triplets.
const GRIDS: [u64; 6] = [4, 8, 12, 16, 24, 32];
const ROW: Rect =
    Rect::new(SIDE.x + MARGIN, SIDE.y + HEADING_HEIGHT + 1, SIDE.width - 2 * MARGIN + 1, 14);
const PITCH: i32 = ROW.height + 2;
pub const ENVELOPE: Rect = Rect { y: ROW.y + 3 * PITCH + 2, height: 56, ..ROW };
pub const TIME_PANEL: Rect = SIDE.split_top(SIDE.height - HEADING_HEIGHT - 3 * PITCH - 4).1;
pub const ARROW_WIDTH: i32 = 16;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Control {
    Instrument,
    Volume,
    Hold,
    Knob(Knob),
    Tempo,
    Length,
    Grid,
}

impl Control {
    pub fn name(self) -> &'static str {
        match self {
            Self::Instrument => "instrument",
            Self::Volume => "volume",
            Self::Hold => "hold",
            Self::Knob(knob) => knob.name(),
            Self::Tempo => "tempo",
            Self::Length => "length",
            Self::Grid => "grid",
        }
    }

    pub fn explanation(self) -> &'static str {
        match self {
            Self::Instrument => "The instrument of the selection, or of the voice (Ctrl+I)",
            Self::Volume => "The volume of the selection, or of the voice",
            Self::Hold => "The eighths of its length for which a note is held",
            Self::Knob(Knob::Attack) => "Hundredths of a second to reach full volume",
            Self::Knob(Knob::Decay) => "Hundredths of a second to fall to the sustain",
            Self::Knob(Knob::Sustain) => "Fifteenths of its volume at which a note is held",
            Self::Knob(Knob::Release) => "Hundredths of a second to fade once it is let go",
            Self::Knob(Knob::Vibrato) => "How far the pitch wavers, in cents",
            Self::Knob(Knob::Slide) => "Semitones a second by which the pitch rises or falls",
            Self::Knob(Knob::Arpeggio) => "A chord, played as fast notes",
            Self::Knob(Knob::Hiss) => "Noise mixed into the tone, from bright to dark",
            Self::Knob(Knob::Noise) => "Noise alone, as bright as the note is high",
            Self::Tempo => "Beats a minute",
            Self::Length => "The length of the next note ([ and ])",
            Self::Grid => "The steps in a bar; 12 and 24 are for triplets",
        }
    }
}

impl TuneEditor {
    /// From the top. The drums have their own instruments.
    pub(super) fn controls(&self) -> Vec<(Control, Rect)> {
        let column = |top: i32| (0..).map(move |row| Rect { y: top + row * PITCH, ..ROW });
        let notes =
            [Control::Instrument, Control::Volume, Control::Hold].into_iter().zip(column(ROW.y));
        let knobs = Knob::ALL.map(Control::Knob).into_iter().zip(column(ENVELOPE.bottom() + 4));
        let sound = notes
            .chain(knobs)
            .filter(|(control, _)| self.voice != DRUMS || *control == Control::Volume);
        let time = [Control::Tempo, Control::Length, Control::Grid].into_iter();
        sound.chain(time.zip(column(TIME_PANEL.y + HEADING_HEIGHT + 1))).collect()
    }

    pub(super) fn control_at(&self, at: Point) -> Option<Control> {
        self.controls().into_iter().find(|(_, area)| area.contains(at)).map(|(control, _)| control)
    }

    pub(super) fn focus_controls(&mut self) {
        self.focus = if self.focus.is_some() { None } else { Some(self.controls()[0].0) };
    }

    pub(super) fn instrument_names(&self) -> Vec<String> {
        tune::instrument_names(&self.body)
    }

    pub(super) fn range(&self, control: Control) -> RangeInclusive<i32> {
        match control {
            Control::Instrument => 0..=self.instrument_names().len() as i32 - 1,
            Control::Volume => 0..=15,
            Control::Hold => 1..=8,
            Control::Knob(knob) => knob.range(),
            Control::Tempo => 40..=300,
            Control::Length => 1..=(BAR / self.step) as i32,
            Control::Grid => 0..=GRIDS.len() as i32 - 1,
        }
    }

    pub(super) fn value(&self, control: Control) -> i32 {
        let place = |found: Option<usize>| found.unwrap_or(0) as i32;
        match control {
            Control::Instrument => {
                place(self.instrument_names().iter().position(|it| *it == self.tone.instrument))
            }
            Control::Volume => self.tone.volume.into(),
            Control::Hold => self.tone.gate.into(),
            Control::Knob(knob) => {
                self.instrument.as_ref().map_or(0, |instrument| knob.value(instrument))
            }
            Control::Tempo => self.score.tempo() as i32,
            Control::Length => self.length.div_ceil(self.step) as i32,
            Control::Grid => place(GRIDS.iter().position(|lines| BAR / lines == self.step)),
        }
    }

    pub(super) fn set(
        &mut self,
        control: Control,
        value: i32,
        deed: Deed,
        context: &mut Context<Command>,
    ) {
        let range = self.range(control);
        let value = value.clamp(*range.start(), *range.end());
        if value == self.value(control) {
            return;
        }
        match control {
            Control::Instrument => {
                let name = self.instrument_names().swap_remove(value as usize);
                self.restyle(
                    deed,
                    context,
                    |a, b| a.instrument == b.instrument,
                    |it| it.instrument.clone_from(&name),
                )
            }
            Control::Volume => self.restyle(
                deed,
                context,
                |a, b| a.volume == b.volume,
                |it| it.volume = value as u8,
            ),
            Control::Hold => {
                self.restyle(deed, context, |a, b| a.gate == b.gate, |it| it.gate = value as u8)
            }
            Control::Knob(knob) => {
                let name = self.tone.instrument.clone();
                self.compose(deed, context, |composer| {
                    composer.turn(&name, knob, value);
                    Ok(())
                });
            }
            Control::Tempo => {
                self.compose(deed, context, |composer| {
                    composer.set_tempo(value as u32);
                    Ok(())
                });
            }
            Control::Length => self.length = value as u64 * self.step,
            Control::Grid => {
                let steps = self.value(Control::Length) as u64;
                let is_other_time =
                    GRIDS[value as usize].is_multiple_of(3) != (BAR / self.step).is_multiple_of(3);
                self.step = BAR / GRIDS[value as usize];
                self.length = if is_other_time {
                    steps * self.step
                } else {
                    self.length.next_multiple_of(self.step)
                };
            }
        }
    }

    /// Plays what a control has changed, unless the tune is already playing it.
    pub(super) fn hear(&mut self, control: Control) {
        let is_sound = !matches!(control, Control::Tempo | Control::Length | Control::Grid);
        match self.speaker.position() {
            None if is_sound && self.is_effect() => self.play(0),
            None if is_sound => self.audition(),
            _ => {}
        }
    }

    pub(super) fn nudge(&mut self, control: Control, steps: i32, context: &mut Context<Command>) {
        let (value, end) = (self.value(control), *self.range(control).end());
        let value = match control {
            Control::Instrument => cycled(value as usize, steps, end as usize + 1) as i32,
            Control::Knob(_) if end > 100 => value + 5 * steps,
            _ => value + steps,
        };
        self.set(control, value, Deed::Alone(control.name()), context);
        self.hear(control);
    }

    pub(super) fn key_on_controls(
        &mut self,
        key: Key,
        stroke: Stroke,
        context: &mut Context<Command>,
    ) {
        let controls = self.controls();
        let place =
            controls.iter().position(|(control, _)| Some(*control) == self.focus).unwrap_or(0);
        let (control, far) = (controls[place].0, if stroke.modifiers.shift { 5 } else { 1 });
        match key {
            Key::Up => self.focus = Some(controls[cycled(place, -1, controls.len())].0),
            Key::Down => self.focus = Some(controls[cycled(place, 1, controls.len())].0),
            Key::Left => self.nudge(control, -far, context),
            Key::Right => self.nudge(control, far, context),
            Key::Enter => self.hear(control),
            _ => {}
        }
    }

    pub(super) fn press_control(
        &mut self,
        control: Control,
        at: Point,
        context: &mut Context<Command>,
    ) {
        match control {
            Control::Instrument if at.x < ROW.x + ARROW_WIDTH => self.nudge(control, -1, context),
            Control::Instrument if at.x >= ROW.right() - ARROW_WIDTH => {
                self.nudge(control, 1, context)
            }
            Control::Instrument => self.run(Command::AskInstrument, context),
            _ => {
                let from = self.value(control);
                self.drag = Some(Drag::Turn { control, from });
                self.drag_control(control, from, at, context);
            }
        }
    }

    pub(super) fn drag_control(
        &mut self,
        control: Control,
        from: i32,
        at: Point,
        context: &mut Context<Command>,
    ) {
        let deed = if self.value(control) == from { Deed::Alone } else { Deed::Joined };
        self.set(control, self.value_at(control, at), deed(control.name()), context);
    }

    fn value_at(&self, control: Control, at: Point) -> i32 {
        let (least, most) = self.range(control).into_inner();
        least + (2 * (at.x - ROW.x) * (most - least) + ROW.width).div_euclid(2 * ROW.width)
    }
}
