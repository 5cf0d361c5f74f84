//! Putting a cartridge in the console, changing it and taking it out.

use super::{Effect, Session, UserData};
use crate::basic::diagnostic::Report;
use crate::cartridge::Cartridge;
use crate::charset;
use crate::console::Options;
use crate::machine::Edition;
use crate::machine::saves::Saves;
use crate::play::recording::{Playback, Recorder, Start};
use crate::play::shell::Catalogue;
use crate::play::{Game, Instrumentation};

pub struct Slot {
    cartridge: Cartridge,
    options: Options,
}

impl Session {
    /// Switches on with a cartridge, and the saves that were stored for it.
    pub fn insert(&mut self, cartridge: Cartridge, mut saves: Saves, seed: u64) {
        if saves.take_changed() {
            self.keep(UserData::Saves(saves.clone()));
        }
        self.start(Start { cartridge, seed, turbo: self.options.turbo, saves, shell: None });
    }

    /// If the script is a recording, starts as it did and returns true. It plays against the
    /// `named` cartridge, if that is another.
    pub fn replay(&mut self, named: Option<&Cartridge>) -> bool {
        let recorded = self.player.as_mut().and_then(|it| it.script_mut().recorded_start());
        let Some(mut start) = recorded.cloned() else { return false };
        // The recorded copy of an unchanged cartridge is used, as it has the recorded names.
        if let Some(named) =
            named.filter(|it| !start.cartridge.archive().is_same_program(it.archive()))
        {
            let warning =
                "the cartridge has changed since this was recorded, so it may play differently";
            let remedy = "run the recording itself to see it as it was";
            self.effects.push(Effect::Log(format!("warning: {warning}; {remedy}")));
            if self.options.in_window {
                self.overlay.notify(warning);
            }
            start.cartridge = named.clone();
        }
        (self.playback, self.is_replay) = (Some(Playback::of(&start)), true);
        self.start(start);
        true
    }

    /// Shows the launcher, to which every game then returns.
    pub fn show_launcher(&mut self, catalogue: Catalogue) {
        (self.slot, self.game, self.has_launcher) = (None, None, true);
        self.overlay.leave_game();
        self.shell.open_launcher(catalogue);
    }

    pub fn has_launcher(&self) -> bool {
        self.has_launcher
    }

    pub fn cartridge(&self) -> Option<&Cartridge> {
        self.slot.as_ref().map(|slot| &slot.cartridge)
    }

    /// Takes the cartridge's files as they now are.
    pub fn reload(&mut self, cartridge: Cartridge) {
        self.record(|recorder| recorder.reload(&cartridge));
        self.load(cartridge);
    }

    /// Why the files as they now are do not compile.
    pub fn mistakes(&self) -> Option<&Report> {
        self.overlay.report.as_ref()
    }

    pub(super) fn is_broken(&self) -> bool {
        self.mistakes().is_some()
    }

    pub(super) fn mention_unread_import(&mut self) {
        let saves = self.slot.as_ref().map(|slot| &slot.options.saves).filter(|_| !self.is_replay);
        if let Some(name) = saves.and_then(Saves::unread_import) {
            let name: String = name.iter().map(|&code| charset::decode(code)).collect();
            let warning = format!("warning: {name} was imported, but the game never read it");
            self.effects.push(Effect::Log(warning));
        }
    }

    fn start(&mut self, start: Start) {
        self.overlay.shows_way_out = start.cartridge.is_prompt() && start.shell.is_none();
        if std::mem::take(&mut self.options.records) {
            self.recorder = Some(Recorder::new(&start));
        }
        let Start { cartridge, seed, turbo, saves, shell } = start;
        let slot = Slot { cartridge: cartridge.clone(), options: Options { seed, turbo, saves } };
        (self.slot, self.game, self.transport) = (Some(slot), None, Default::default());
        self.load(cartridge);
        if let (Some(game), Some(_)) = (&mut self.game, shell) {
            game.edition = Edition::First;
        }
    }

    /// Compiles a cartridge. If it has mistakes, they are shown over the game that there was.
    fn load(&mut self, cartridge: Cartridge) {
        let Some(slot) = &mut self.slot else { return };
        slot.cartridge = cartridge.clone();
        let instrumentation = self.options.instrumentation;
        // The debugger keeps a past of its own.
        let can_rewind = (self.options.in_window || self.player.is_some())
            && instrumentation != Instrumentation::Debugger;
        let loaded = match &mut self.game {
            Some(game) => game.reload(cartridge),
            None => Game::new(cartridge, slot.options.clone(), can_rewind, instrumentation)
                .map(|game| self.game = Some(game)),
        };
        self.overlay.report = loaded.err();
        self.effects.extend(self.overlay.report.clone().map(Effect::Report));
        self.shell.set_broken(self.is_broken());
    }
}
