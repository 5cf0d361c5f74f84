//! The tune editor's commands, as the user meets them.

use super::{Command, TuneEditor};
use crate::assets::edit::tune::{DRUMS, Effect};
use crate::machine::input::Key;
use crate::machine::sound::tune::Join;
use crate::play::studio::art::icons;
use crate::play::studio::editor::{Action, Menu};
use crate::play::studio::input::Chord;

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
}
