//! A cartridge being played, with the ways to turn back its time.
//!
//! Rewinding, restarting and going back to a mark never undo a save.

use std::fmt::Display;

use super::history::History;
use crate::basic::diagnostic::Report;
use crate::basic::vm;
use crate::cartridge::Cartridge;
use crate::console::{Console, Frame, Options, TRACED};
use crate::host::store::Store;
use crate::machine::input::Input;
use crate::machine::saves::Saves;
use crate::tools::profiler::Profile;

/// Frames undone for each frame that rewind is held.
const REWIND_SPEED: usize = 2;

pub struct Game {
    pub cartridge: Cartridge,
    pub console: Console,
    seed: u64,
    turbo: bool,
    /// Absent when nobody could ask to rewind.
    history: Option<History>,
    mark: Option<Console>,
    profile: Option<Profile>,
}

impl Game {
    pub fn new(cartridge: Cartridge, options: Options, can_rewind: bool) -> Result<Self, Report> {
        Self::with_code(cartridge, options, can_rewind, vm::Options::default())
    }

    /// A game for the debugger, which keeps a past of its own.
    pub fn traced(cartridge: Cartridge, options: Options) -> Result<Self, Report> {
        Self::with_code(cartridge, options, false, TRACED)
    }

    /// A game whose work is counted, unless it is a listing.
    pub fn profiled(
        cartridge: Cartridge,
        options: Options,
        can_rewind: bool,
    ) -> Result<Self, Report> {
        let game = Self::with_code(cartridge, options, can_rewind, TRACED)?;
        Ok(Self { profile: Profile::of(&game.console), ..game })
    }

    fn with_code(
        cartridge: Cartridge,
        options: Options,
        can_rewind: bool,
        code: vm::Options,
    ) -> Result<Self, Report> {
        let (seed, turbo) = (options.seed, options.turbo);
        let console = Console::with_code(&cartridge, options, code)?;
        let history = can_rewind.then(History::default);
        Ok(Self { cartridge, console, seed, turbo, history, mark: None, profile: None })
    }

    pub fn profile(&self) -> Option<impl Display> {
        self.profile.as_ref().map(|profile| profile.report(&self.console))
    }

    pub fn has_mark(&self) -> bool {
        self.mark.is_some()
    }

    pub fn turbo(&self) -> bool {
        self.turbo
    }

    pub fn saves(&self) -> &Saves {
        self.console.saves()
    }

    pub fn play(&mut self, input: &Input) -> Frame {
        if let Some(history) = &mut self.history {
            history.remember(&self.console, input);
        }
        match &mut self.profile {
            Some(profile) => profile.step(&mut self.console, input),
            None => self.console.step(input),
        }
    }

    /// Hands a frame's saves and export to the disk, and gives what to tell the player.
    pub fn keep(&self, frame: &Frame, store: Option<&Store>) -> Option<String> {
        if let Some(store) = store.filter(|_| frame.saves_changed) {
            store.write(self.saves());
        }
        let export = frame.export.as_ref()?;
        Some(match store.map(|store| store.export(export)) {
            Some(Ok(path)) => format!("Exported to {}", path.display()),
            Some(Err(reason)) => format!("Not exported: {reason}"),
            None => "Not exported: this run has no --data-dir".into(),
        })
    }

    /// Takes the game by value so that a large console is freed before its past is rebuilt.
    pub fn rewound(mut self) -> Option<Self> {
        if self.history.as_mut().is_some_and(|history| history.forget(REWIND_SPEED)) {
            let saves = self.saves().clone();
            drop(self.console);
            self.console = self.history.as_mut()?.latest()?;
            self.console.machine_mut().saves = saves;
            self.set_turbo(self.turbo);
        }
        Some(self)
    }

    pub fn restart(&mut self) -> Result<(), Report> {
        let options = Options { seed: self.seed, turbo: self.turbo, saves: self.saves().clone() };
        self.switch_to(self.console.afresh(&self.cartridge, options)?);
        Ok(())
    }

    pub fn set_mark(&mut self) {
        self.mark = Some(self.console.clone());
    }

    pub fn go_to_mark(&mut self) {
        if let Some(mark) = self.mark.clone() {
            self.switch_to(mark);
        }
    }

    pub fn set_turbo(&mut self, turbo: bool) {
        self.turbo = turbo;
        self.console.set_turbo(turbo);
        self.history.iter_mut().for_each(History::interrupt);
    }

    /// Takes in an edited cartridge. The past is dropped, as it would bring back the old files.
    pub fn reload(&mut self, cartridge: Cartridge) -> Result<(), Report> {
        self.console.reload(&cartridge)?;
        self.cartridge = cartridge;
        self.history = self.history.take().map(|_| History::default());
        self.mark = None;
        self.profile = self.profile.take().and_then(|_| Profile::of(&self.console));
        Ok(())
    }

    /// The last few seconds, which can be replayed on another thread.
    pub fn recent(&self, seconds: u32) -> History {
        let mut history = self.history.clone().unwrap_or_default();
        history.keep_last((seconds * self.cartridge.dialect().frames_per_second()) as usize);
        history
    }

    fn switch_to(&mut self, mut console: Console) {
        console.machine_mut().saves = self.saves().clone();
        self.console = console;
        self.set_turbo(self.turbo);
    }
}
