//! A cartridge being played, with the ways to turn back its time.
//!
//! Rewinding, restarting and going back to a mark never undo a save.

use std::fmt::Display;

use super::discs::Discs;
use super::history::Glimpses;
use super::history::History;
use crate::basic::diagnostic::Report;
use crate::basic::vm;
use crate::cartridge::Cartridge;
use crate::console::{Console, Frame, Options, TRACED};
use crate::machine::input::{Event, Input, Interruptions};
use crate::machine::saves::Saves;
use crate::machine::{Edition, Machine};
use crate::tools::profiler::Profile;

/// Frames undone for each frame that rewind is held.
const REWIND_SPEED: usize = 2;

/// What is watching the program, which then runs in traced code.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub enum Instrumentation {
    #[default]
    None,
    Profiler,
    Debugger,
}

pub struct Game {
    pub cartridge: Cartridge,
    pub console: Console,
    pub edition: Edition,
    seed: u64,
    turbo: bool,
    /// Absent when nobody could ask to rewind.
    history: Option<History>,
    /// While there are these, the console has the look of a rewound frame, but not yet its program.
    glimpses: Option<Glimpses>,
    interruptions: Interruptions,
    mark: Option<Console>,
    profile: Option<Profile>,
}

impl Game {
    pub fn new(
        cartridge: Cartridge,
        options: Options,
        can_rewind: bool,
        instrumentation: Instrumentation,
    ) -> Result<Self, Report> {
        let (seed, turbo) = (options.seed, options.turbo);
        let is_traced = instrumentation != Instrumentation::None;
        let code = if is_traced { TRACED } else { vm::Options::default() };
        let console = Console::with_code(&cartridge, options, code)?;
        let is_profiled = instrumentation == Instrumentation::Profiler;
        Ok(Self {
            profile: is_profiled.then(|| Profile::of(&console)).flatten(),
            history: can_rewind.then(History::default),
            glimpses: None,
            interruptions: Interruptions::default(),
            mark: None,
            edition: Edition::default(),
            cartridge,
            console,
            seed,
            turbo,
        })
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

    /// Counts a pause that is now over.
    pub fn count_pause(&mut self) {
        self.interruptions.pauses = self.interruptions.pauses.saturating_add(1);
    }

    pub fn count_rewind(&mut self) {
        self.interruptions.rewinds = self.interruptions.rewinds.saturating_add(1);
    }

    /// Makes the console ready to step, and adds what it has yet to be told to its input.
    pub fn prepare(&mut self, input: &mut Input) {
        self.finish_rewinding();
        self.console.machine_mut().edition = self.edition;
        if self.console.machine().controls.interruptions != self.interruptions {
            input.events.push(Event::Interrupted(self.interruptions));
        }
    }

    /// Takes input that has been [prepared](Self::prepare).
    pub fn play(&mut self, input: &Input) -> Frame {
        if let Some(history) = &mut self.history {
            history.remember(&self.console, input);
        }
        match &mut self.profile {
            Some(profile) => profile.step(&mut self.console, input),
            None => self.console.step(input),
        }
    }

    /// Goes back a little, if there is any past left to go to.
    pub fn rewind(&mut self) {
        let Some(history) = &mut self.history else { return };
        if !history.forget(REWIND_SPEED) {
            return;
        }
        history.shorten_last();
        match history.glimpse(&mut self.glimpses, self.console.state()) {
            Some(machine) => {
                let saves = self.saves().clone();
                *self.console.machine_mut() = Machine { saves, ..machine };
            }
            None => self.rebuild(),
        }
        self.set_turbo(self.turbo);
    }

    /// Whether the game's size has cost it most of its past.
    pub fn has_short_history(&self) -> bool {
        self.history.as_ref().is_some_and(History::is_cramped)
    }

    fn finish_rewinding(&mut self) {
        if self.glimpses.is_some() {
            self.rebuild();
        }
    }

    fn rebuild(&mut self) {
        if let Some(console) = self.history.as_ref().and_then(History::latest) {
            self.switch_to(console);
        }
    }

    pub fn restart(&mut self) -> Result<(), Report> {
        let options = Options { seed: self.seed, turbo: self.turbo, saves: self.saves().clone() };
        self.switch_to(self.console.afresh(&self.cartridge, options)?);
        self.interruptions = Interruptions::default();
        Ok(())
    }

    pub fn set_mark(&mut self) {
        self.finish_rewinding();
        self.mark = Some(self.console.clone());
    }

    pub fn go_to_mark(&mut self) {
        if let Some(mark) = self.mark.clone() {
            self.switch_to(mark);
            self.count_rewind();
        }
    }

    pub fn set_turbo(&mut self, turbo: bool) {
        self.turbo = turbo;
        self.console.set_turbo(turbo);
        if let Some(history) = &mut self.history {
            history.interrupt();
        }
    }

    pub fn discs(&self) -> Discs<'_> {
        Discs(&self.console.machine().disc)
    }

    /// Puts another side or tape in the drive, and gives its label.
    pub fn insert(&mut self, volume: usize) -> Option<String> {
        self.finish_rewinding();
        if let Some(history) = &mut self.history {
            history.interrupt();
        }
        let disc = &mut self.console.machine_mut().disc;
        disc.insert(volume);
        disc.volumes().get(volume).map(|volume| volume.label.clone())
    }

    /// Takes in an edited cartridge. The past is dropped, as it would bring back the old files.
    pub fn reload(&mut self, cartridge: Cartridge) -> Result<(), Report> {
        self.finish_rewinding();
        self.console.reload(&cartridge)?;
        self.cartridge = cartridge;
        self.history = self.history.take().map(|_| History::default());
        self.mark = None;
        self.interruptions = self.console.machine().controls.interruptions;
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
        (self.console, self.glimpses) = (console, None);
        self.set_turbo(self.turbo);
    }
}
