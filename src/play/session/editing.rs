//! The studio within a session: it and the game take turns at the screen and the input.

use super::{Effect, Session, UserData};
use crate::cartridge::Cartridge;
use crate::console::State;
use crate::machine::input::{Control, Event, Input};
use crate::play::Instrumentation;
use crate::play::settings::SCREENSHOT_KEY;
use crate::play::shell::GameAction;
use crate::play::studio::{NewCartridge, Output, Stored, Studio, StudioEffect, Tab, Tone};

pub struct Editing {
    studio: Studio,
    is_shown: bool,
    /// The revision of the project that the game was last given.
    revision: u64,
    /// What the shell must still hear, so that nothing stays held in the game.
    missed: Vec<Event>,
    samples: Vec<i16>,
}

impl Session {
    /// A game that is this very cartridge waits behind the studio; any other goes.
    pub fn open_studio(&mut self, stored: Stored) {
        if self.cartridge().is_none_or(|cartridge| *cartridge.origin() != stored.origin) {
            (self.slot, self.game) = (None, None);
            self.overlay.leave_game();
        }
        let studio = Studio::open(stored);
        self.editing = Some(Editing {
            studio,
            is_shown: true,
            revision: 0,
            missed: Vec::new(),
            samples: Vec::new(),
        });
    }

    /// For telling it what has come of its effects, and what has changed outside.
    pub fn studio_mut(&mut self) -> Option<&mut Studio> {
        self.editing.as_mut().map(|editing| &mut editing.studio)
    }

    /// The studio, while it has the screen.
    pub fn shown_studio(&self) -> Option<&Studio> {
        self.editing.as_ref().filter(|editing| editing.is_shown).map(|editing| &editing.studio)
    }

    /// "Edit" in the pause menu, or with no game "New cartridge" in the launcher.
    pub(super) fn ask_for_studio(&mut self) {
        let is_debugged = self.options.instrumentation == Instrumentation::Debugger;
        match self.cartridge().cloned() {
            _ if self.return_to_studio() => {}
            _ if is_debugged || self.is_replay || self.recorder.is_some() => {
                self.tell("Not while debugging, recording or replaying")
            }
            Some(cartridge) => self.effects.push(Effect::Studio(StudioEffect::Edit(cartridge))),
            None => self.effects.push(Effect::Studio(StudioEffect::Create(NewCartridge::blank()))),
        }
    }

    /// Gives the frame's input to the studio if it is its turn, and returns whether it was.
    pub(super) fn studio_takes(&mut self, input: &mut Input) -> bool {
        if self.shown_studio().is_none() {
            let tab = |event: &Event| Tab::of_control(event.pressed()?);
            let Some((editing, tab)) = self.editing.as_mut().zip(input.events.iter().find_map(tab))
            else {
                self.catch_up(input);
                return false;
            };
            editing.is_shown = true;
            editing.studio.show(tab);
        }
        if input.events.iter().any(|event| event.pressed() == Some(Control::Key(SCREENSHOT_KEY))) {
            self.keep(UserData::Screenshot(self.picture()));
        }
        if let Some(editing) = &mut self.editing {
            for &event in &input.events {
                editing.miss(event);
            }
            editing.samples = editing.studio.step(input);
        }
        self.obey_studio();
        true
    }

    /// `false` if it is not shown.
    pub(super) fn notify_studio(&mut self, notice: &str) -> bool {
        let shown = self.editing.as_mut().filter(|editing| editing.is_shown);
        shown.map(|editing| editing.studio.say(Tone::Plain, notice)).is_some()
    }

    pub(super) fn keep_draft(&mut self) {
        if let Some(studio) = self.studio_mut() {
            studio.keep_draft();
        }
    }

    /// The sound of the studio's last frame.
    pub(super) fn take_studio_samples(&mut self) -> Vec<i16> {
        self.editing.as_mut().map(|it| std::mem::take(&mut it.samples)).unwrap_or_default()
    }

    /// `false` if no studio is open.
    pub fn return_to_studio(&mut self) -> bool {
        self.editing.as_mut().map(|editing| editing.is_shown = true).is_some()
    }

    /// A game that the studio started leads back to the line of its error.
    pub(super) fn show_error_in_studio(&mut self) {
        let report = self.game.as_ref().and_then(|game| game.console.error());
        if let Some((editing, report)) = self.editing.as_mut().zip(report) {
            editing.is_shown = true;
            editing.studio.show_error(&report);
        }
    }

    pub(super) fn obey_studio(&mut self) {
        for output in self.studio_mut().map(Studio::take_outputs).unwrap_or_default() {
            match output {
                Output::Effect(effect) => self.effects.push(Effect::Studio(effect)),
                Output::Run(cartridge) => self.run_from_studio(cartridge),
                Output::Restart(cartridge) => {
                    self.run_from_studio(cartridge);
                    self.act(GameAction::Restart);
                }
                Output::Leave => {
                    self.editing = None;
                    self.effects.push(Effect::Studio(StudioEffect::Close));
                    self.act(GameAction::Leave);
                }
            }
        }
    }

    fn run_from_studio(&mut self, cartridge: Cartridge) {
        let Some(editing) = &mut self.editing else { return };
        editing.studio.suspend();
        (editing.is_shown, editing.revision) = (false, editing.studio.revision());
        self.shell.close_menu();
        if self.game.is_none() {
            self.effects.push(Effect::Launch(cartridge));
            if self.options.in_window {
                self.overlay.notify("F2 goes back to the studio");
            }
        } else {
            self.take_edited(cartridge);
            if matches!(self.state(), State::Ended | State::Error) {
                self.act(GameAction::Restart);
            }
        }
    }

    /// Before a frame of the game, brings it and the shell up to date with what they have missed.
    fn catch_up(&mut self, input: &mut Input) {
        let Some(editing) = &mut self.editing else { return };
        input.events.splice(..0, std::mem::take(&mut editing.missed));
        let revision = editing.studio.revision();
        if std::mem::replace(&mut editing.revision, revision) != revision {
            match editing.studio.cartridge() {
                Ok(cartridge) => self.take_edited(cartridge),
                Err(reason) => self.notify(&reason),
            }
        }
    }

    fn take_edited(&mut self, cartridge: Cartridge) {
        if self.cartridge().is_none_or(|running| running.archive() != cartridge.archive()) {
            self.reload(cartridge);
        }
    }
}

impl Editing {
    /// Only the last word on each control matters.
    fn miss(&mut self, event: Event) {
        let is_outdated = |old: &Event| match (*old, event) {
            (Event::Stick(old, _), Event::Stick(new, _))
            | (Event::Plug(old, _), Event::Plug(new, _)) => old == new,
            (old, new) => old == new,
        };
        if matches!(event, Event::Release(_) | Event::Stick(..) | Event::Plug(..)) {
            self.missed.retain(|old| !is_outdated(old));
            self.missed.push(event);
        }
    }
}
