//! What the tune editor's commands do.

use super::TuneEditor;
use super::controls::Control;
use super::keys::HIGHEST_OCTAVE;
use super::notes::Deed;
use crate::assets::edit::print;
use crate::assets::edit::tune::{BAR, Effect};
use crate::assets::tune::VOICE_NAMES;
use crate::basic::asset::AssetKind;
use crate::machine::sound::tune::Join;
use crate::play::studio::art::{cycled, shelf};
use crate::play::studio::editor::Context;
use crate::play::studio::ui::{Dialog, Entry};

/// Two empty bars that loop, with a sound ready for each voice.
const NEW_TUNE: [&str; 5] = [
    "t120",
    "LOOP",
    "A: @lead o5 l8 r1 | r1",
    "B: @bass o3 l8 r1 | r1",
    "C: @major v9 o4 l8 r1 | r1",
];

#[derive(Clone, Debug)]
pub enum Command {
    Shelf(shelf::Command),
    Create(String),
    AskEffect,
    CreateEffect(Effect),
    RollAgain,
    ToggleLoop,
    EndHere,
    Unroll,
    Erase,
    Deselect,
    Shift { steps: i64, semitones: i32 },
    Stretch(i64),
    Join(Join),
    Play,
    PlayFromCursor,
    ToggleRepeat,
    Mute(usize),
    Solo,
    StepVoice(i32),
    Octave(i32),
    ToggleWriting,
    AskInstrument,
    SetInstrument(usize),
    AskNewInstrument,
    NewInstrument(String),
    FocusControls,
    Zoom(i32),
}

impl From<shelf::Command> for Command {
    fn from(command: shelf::Command) -> Self {
        Self::Shelf(command)
    }
}

impl TuneEditor {
    /// Short enough to be heard whole at each turn of a knob.
    pub(super) fn is_effect(&self) -> bool {
        self.score.loop_start.is_none() && self.score.length <= BAR
    }

    pub(super) fn obey(&mut self, command: Command, context: &mut Context<Command>) {
        let (voice, time) = (self.voice, self.time);
        match command {
            Command::Shelf(shelf::Command::New) => {
                self.shelf.ask_new("tune", None, Command::Create, context)
            }
            Command::Shelf(command) => self.shelf.run(command, context),
            Command::Create(name) => {
                self.shelf.add(
                    name.trim(),
                    &print::block(AssetKind::Tune, name.trim(), NEW_TUNE),
                    context,
                );
            }
            Command::AskEffect => {
                let entries = Effect::ALL
                    .map(|it| Entry::new(it.name(), it.description(), Command::CreateEffect(it)));
                context.ask(Dialog::pick("A random effect to start from", entries.into()));
            }
            Command::CreateEffect(effect) => {
                let name = shelf::plain_or_free_name(
                    &format!("{}_sound", effect.name()),
                    context.project(),
                );
                let text = print::block(AssetKind::Tune, &name, effect.lines(self.seed));
                self.plays_next = self.shelf.add(&name, &text, context);
            }
            Command::RollAgain => {
                let Some(lines) = Effect::of(&self.body).map(|effect| effect.lines(self.seed))
                else {
                    return;
                };
                self.plays_next =
                    self.compose(Deed::Alone("the new effect"), context, |composer| {
                        composer.rewrite(&lines);
                        Ok(())
                    });
            }
            Command::ToggleLoop => {
                self.compose(Deed::Alone("LOOP"), context, |it| it.toggle_loop());
            }
            Command::EndHere => {
                self.compose(Deed::Alone("the ending"), context, |it| it.end_at(time));
            }
            Command::Unroll => {
                self.compose(Deed::Alone("unrolling"), context, |it| it.unroll(voice, time));
            }
            Command::Erase => self.erase(context),
            Command::Deselect if self.focus.is_some() => self.focus = None,
            Command::Deselect => (self.selection, self.anchor) = (None, None),
            Command::Shift { steps, semitones } => {
                self.shift(steps * self.step as i64, semitones, context)
            }
            Command::Stretch(steps) => {
                let length = self.part().note_at(time).map_or(self.length, |note| note.length);
                let stretched =
                    length.checked_add_signed(steps * self.step as i64).filter(|&it| it > 0);
                self.resize(stretched.unwrap_or(length), context);
            }
            Command::Join(join) => self.toggle_join(join, context),
            Command::Play if self.speaker.position().is_some() => self.speaker.stop(),
            Command::Play => self.start(0, context),
            Command::PlayFromCursor => self.start(time, context),
            Command::ToggleRepeat => {
                self.repeats ^= true;
                self.resume();
            }
            Command::Mute(voice) => {
                self.muted[voice] ^= true;
                self.resume();
            }
            Command::Solo => {
                let alone = std::array::from_fn(|other| other != voice);
                self.muted = if self.muted == alone { [false; 4] } else { alone };
                self.resume();
            }
            Command::StepVoice(step) => self.take_voice(cycled(voice, step, VOICE_NAMES.len())),
            Command::Octave(step) => {
                self.octave = (self.octave + step).clamp(0, HIGHEST_OCTAVE);
                self.roll.centre_on(12 * (self.octave + 2));
            }
            Command::ToggleWriting => self.writes ^= true,
            Command::AskInstrument => {
                let entry = |(index, name)| Entry::new(name, "", Command::SetInstrument(index));
                context.ask(Dialog::pick(
                    "Instrument",
                    self.instrument_names().into_iter().enumerate().map(entry).collect(),
                ));
            }
            Command::SetInstrument(index) => {
                self.set(Control::Instrument, index as i32, Deed::Alone("the instrument"), context);
                self.hear(Control::Instrument);
            }
            Command::AskNewInstrument => {
                let title = format!("Name of a new instrument like {}", self.tone.instrument);
                context.ask(Dialog::prompt(&title, "", Command::NewInstrument));
            }
            Command::NewInstrument(name) => {
                self.add_instrument(&name.trim().trim_start_matches('@').to_lowercase(), context)
            }
            Command::FocusControls => self.focus_controls(),
            Command::Zoom(step) => self.roll.zoom(step, time),
        }
    }

    fn start(&mut self, from: u64, context: &mut Context<Command>) {
        match &self.score.tune {
            Ok(_) => self.play(from),
            Err(mistake) => context.refuse(&mistake.message),
        }
    }

    fn add_instrument(&mut self, name: &str, context: &mut Context<Command>) {
        let (model, deed) = (self.tone.instrument.clone(), "the new instrument");
        if self
            .compose(Deed::Alone(deed), context, |composer| composer.add_instrument(name, &model))
        {
            self.restyle(
                Deed::Joined(deed),
                context,
                |a, b| a.instrument == b.instrument,
                |it| it.instrument = name.into(),
            );
        }
    }
}
