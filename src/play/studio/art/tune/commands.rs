//! The tune editor's menus, and what they do.

use super::TuneEditor;
use super::controls::Control;
use super::keys::HIGHEST_OCTAVE;
use super::notes::Deed;
use crate::assets::edit::print;
use crate::assets::edit::tune::{BAR, DRUMS, Effect};
use crate::assets::tune::VOICE_NAMES;
use crate::basic::asset::AssetKind;
use crate::machine::input::Key;
use crate::machine::sound::tune::Join;
use crate::play::studio::art::{cycled, icons, shelf};
use crate::play::studio::editor::{Action, Context, Menu};
use crate::play::studio::input::Chord;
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
    pub(super) fn all_menus(&self) -> Vec<Menu<Command>> {
        let if_open =
            |it: Action<Command>| Action { enabled: it.enabled && self.opened.is_some(), ..it };
        let effect = Action::new("New effect...", Command::AskEffect)
            .icon(icons::BURST)
            .chord(Chord::control(Key::E));
        let tune = [
            Action::new("Roll the effect again", Command::RollAgain)
                .icon(icons::DICE)
                .chord(Chord::control(Key::G))
                .enabled(Effect::of(&self.body).is_some()),
            Action::new("LOOP in the game", Command::ToggleLoop)
                .checked(self.score.loop_start.is_some())
                .starts_group(),
            Action::new("End it at the cursor", Command::EndHere)
                .enabled((1..self.score.length).contains(&self.time)),
            Action::new("Unroll the repeat", Command::Unroll).chord(Chord::control(Key::U)),
        ];
        let shelf = self.shelf.actions().into_iter().map(|action| action.map(Command::Shelf));
        vec![
            Menu {
                title: "Tune",
                actions: shelf.chain([effect.starts_group()]).chain(tune.map(if_open)).collect(),
            },
            Menu { title: "Play", actions: self.play_actions().into_iter().map(if_open).collect() },
            Menu {
                title: "Notes",
                actions: self.note_actions().into_iter().map(if_open).collect(),
            },
            Menu {
                title: "Voice",
                actions: self.voice_actions().into_iter().map(if_open).collect(),
            },
        ]
    }

    fn play_actions(&self) -> Vec<Action<Command>> {
        let (space, control) = (Chord::plain(Key::Space), Chord::control);
        let (label, icon) = if self.speaker.position().is_some() {
            ("Stop", icons::STOP)
        } else {
            ("Play", icons::PLAY)
        };
        vec![
            Action::new(label, Command::Play).icon(icon).chord(space),
            Action::new("Play from the cursor", Command::PlayFromCursor)
                .icon(icons::PLAY_ON)
                .chord(space.shifted()),
            Action::new("Loop the selection or tune", Command::ToggleRepeat)
                .icon(icons::LOOP)
                .chord(control(Key::L))
                .checked(self.repeats),
            Action::new("Mute this voice", Command::Mute(self.voice))
                .chord(control(Key::M))
                .checked(self.muted[self.voice]),
            Action::new("Hear it alone", Command::Solo).chord(control(Key::M).shifted()),
            Action::new("Zoom in", Command::Zoom(1))
                .icon(icons::ZOOM_IN)
                .chord(control(Key::Equals))
                .starts_group(),
            Action::new("Zoom out", Command::Zoom(-1))
                .icon(icons::ZOOM_OUT)
                .chord(control(Key::Minus)),
        ]
    }

    fn note_actions(&self) -> Vec<Action<Command>> {
        let (plain, control, any) = (Chord::plain, Chord::control, self.targets().next().is_some());
        let shift = |label, steps, semitones| {
            Action::new(label, Command::Shift { steps, semitones }).enabled(any)
        };
        let note = self.part().note_at(self.time);
        let join = |label, join| {
            let is_so = note.is_some_and(|note| note.join == join);
            Action::new(label, Command::Join(join))
                .enabled(note.is_some() && self.voice != DRUMS)
                .checked(is_so)
        };
        vec![
            shift("Up a semitone", 0, 1).icon(icons::UP).chord(control(Key::Up)),
            shift("Down a semitone", 0, -1).icon(icons::DOWN).chord(control(Key::Down)),
            shift("Up an octave", 0, 12).chord(control(Key::Up).shifted()),
            shift("Down an octave", 0, -12).chord(control(Key::Down).shifted()),
            shift("Earlier", -1, 0).chord(control(Key::Left)),
            shift("Later", 1, 0).chord(control(Key::Right)),
            Action::new("Shorter", Command::Stretch(-1))
                .icon(icons::SHORTER)
                .chord(plain(Key::LeftBracket))
                .starts_group(),
            Action::new("Longer", Command::Stretch(1))
                .icon(icons::LONGER)
                .chord(plain(Key::RightBracket)),
            join("Slur from the last note", Join::Slurred).chord(control(Key::J)),
            join("Glide from the last note", Join::Glided).chord(control(Key::J).shifted()),
            Action::new("Erase", Command::Erase)
                .icon(icons::ERASER)
                .chord(plain(Key::Delete))
                .enabled(any)
                .starts_group(),
            Action::new("Deselect", Command::Deselect)
                .chord(plain(Key::Escape))
                .enabled(self.selection.is_some() || self.focus.is_some()),
        ]
    }

    fn voice_actions(&self) -> Vec<Action<Command>> {
        let (plain, control, has_pitch) = (Chord::plain, Chord::control, self.voice != DRUMS);
        vec![
            Action::new("Next voice", Command::StepVoice(1)).chord(plain(Key::Tab)),
            Action::new("Previous voice", Command::StepVoice(-1)).chord(plain(Key::Tab).shifted()),
            Action::new("Instrument...", Command::AskInstrument)
                .chord(control(Key::I))
                .enabled(has_pitch)
                .starts_group(),
            Action::new("New instrument...", Command::AskNewInstrument).enabled(has_pitch),
            Action::new("Arrows turn the sliders", Command::FocusControls)
                .chord(control(Key::K))
                .checked(self.focus.is_some()),
            Action::new("The piano writes notes", Command::ToggleWriting)
                .icon(icons::RECORD)
                .chord(control(Key::B))
                .checked(self.writes)
                .starts_group(),
            Action::new("Piano up an octave", Command::Octave(1)).chord(plain(Key::Equals)),
            Action::new("Piano down an octave", Command::Octave(-1)).chord(plain(Key::Minus)),
        ]
    }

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
