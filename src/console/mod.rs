//! The language, the machine and the firmware, joined: input goes in, and a frame comes out.
//!
//! Invariants:
//! - There is no clock, file, thread or entropy here or below. The same cartridge, options and
//!   inputs give the same bits on every computer.
//! - A clone is a snapshot: it goes on exactly as the original would.

mod build;
mod inspect;
pub(crate) mod panel;
mod runner;
mod trace;

pub(crate) use crate::machine::pacing::BUDGET;
pub(crate) use build::{Build, analyse, check, load};
pub(crate) use inspect::{Question, question};
use runner::Runner;
pub(crate) use trace::{Reached, TRACED};

use crate::basic::diagnostic::Report;
use crate::basic::vm;
use crate::cartridge::Cartridge;
use crate::dialect::Dialect;
use crate::listing::runtime::{self, Listing};
use crate::machine::Machine;
use crate::machine::input::{Input, Rumble};
use crate::machine::saves::{Export, Saves};

/// How a console is switched on.
#[derive(Clone, Default)]
#[non_exhaustive]
pub struct Options {
    /// Where a cartridge's `RND` starts.
    pub seed: u64,
    /// Lets a listing do a cartridge's work in each frame.
    pub turbo: bool,
    /// What an earlier console stored, from [`Console::saves`].
    pub saves: Saves,
}

/// What a frame gives besides its picture.
#[derive(Default)]
#[non_exhaustive]
pub struct Frame {
    /// Stereo, left first, at 44,100 pairs a second.
    pub samples: Vec<i16>,
    /// What `PRINT #8` wrote.
    pub printed: String,
    /// The part of `samples` that is music; empty if none is.
    pub(crate) music: Vec<i16>,
    pub(crate) saves_changed: bool,
    pub(crate) export: Option<Export>,
    pub(crate) rumble: Vec<Rumble>,
}

/// How far the program has got.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum State {
    /// It has more to do.
    Running,
    /// It can go no further until the user types something.
    Waiting,
    /// It has finished.
    Ended,
    /// It has stopped, and [`Console::error`] says why.
    Error,
}

/// A machine with a program in it. A clone goes on exactly as the original would.
#[derive(Clone)]
pub struct Console {
    machine: Machine,
    engine: Engine,
    seed: u64,
    turbo: bool,
    frames: u64,
}

#[derive(Clone)]
enum Engine {
    Cartridge(Box<Runner>),
    Listing(Box<Listing>),
}

impl Console {
    /// Compiles the cartridge. Nothing runs until the first [`step`](Self::step).
    pub fn new(cartridge: &Cartridge, options: Options) -> Result<Self, Report> {
        Self::with_code(cartridge, options, vm::Options::default())
    }

    pub(crate) fn with_code(
        cartridge: &Cartridge,
        options: Options,
        code: vm::Options,
    ) -> Result<Self, Report> {
        let Options { seed, turbo, saves } = options;
        let mut machine = Machine { saves, ..Machine::new(cartridge.dialect(), seed) };
        let mut engine = match cartridge.listing() {
            None => {
                Engine::Cartridge(Runner::new(Build::of(cartridge, &mut machine, code)?).into())
            }
            Some(file) if cartridge.is_prompt() => Engine::Listing(
                Listing::at_prompt(file, cartridge.main_source(), &mut machine).into(),
            ),
            Some(file) => {
                Engine::Listing(Listing::new(file, cartridge.main_source(), &mut machine)?.into())
            }
        };
        if let (Engine::Listing(listing), true) = (&mut engine, code.trace) {
            listing.start_tracing(&machine);
        }
        Ok(Self { machine, engine, seed, turbo, frames: 0 })
    }

    /// Runs one frame. After the program has stopped, its sound still plays out.
    pub fn step(&mut self, input: &Input) -> Frame {
        self.machine.begin_frame(input);
        match &mut self.engine {
            Engine::Cartridge(runner) => runner.run_frame(&mut self.machine),
            Engine::Listing(listing) => listing.run_frame(&mut self.machine, self.turbo),
        }
        self.end_frame()
    }

    pub(crate) fn end_frame(&mut self) -> Frame {
        self.frames += 1;
        let machine = &mut self.machine;
        machine.screen.end_frame();
        machine.clock.end_frame();
        Frame {
            samples: machine.sound.end_frame(),
            music: machine.sound.take_music(),
            printed: machine.printer.take(),
            saves_changed: machine.saves.take_changed(),
            export: machine.saves.take_export(),
            rumble: machine.controls.take_rumble(),
        }
    }

    /// How far the program has got.
    pub fn state(&self) -> State {
        match &self.engine {
            Engine::Cartridge(runner) => runner.state(),
            Engine::Listing(listing) => match listing.status() {
                runtime::Status::Running => State::Running,
                runtime::Status::Waiting => State::Waiting,
                runtime::Status::Ended => State::Ended,
                runtime::Status::Failed => State::Error,
            },
        }
    }

    /// What stopped the program, if its state is [`State::Error`].
    pub fn error(&self) -> Option<Report> {
        match &self.engine {
            Engine::Cartridge(runner) => runner.error(),
            Engine::Listing(listing) => listing.error(),
        }
    }

    /// How many frames have been run.
    pub fn frames(&self) -> u64 {
        self.frames
    }

    /// The share of the last frame's budget that a cartridge used. From 1 up, the frame ended
    /// before the program asked for that. After an error it is 0.
    pub fn load(&self) -> f64 {
        match &self.engine {
            Engine::Cartridge(runner) => runner.load(),
            Engine::Listing(_) => 0.0,
        }
    }

    /// The share of the budget that a cartridge takes from one `FRAME` to the next. It can pass 1.
    pub(crate) fn picture_load(&self) -> f64 {
        let pacing = &self.machine.pacing;
        if pacing.is_overrun() { pacing.load().max(1.0) } else { pacing.load() }
    }

    /// The character cells, a line for each row.
    pub fn screen_text(&self) -> String {
        self.machine.screen_text()
    }

    /// The screen's pen numbers, in 200 rows from the top. A cartridge's rows are 320 long.
    pub fn pixels(&self) -> &[u8] {
        self.machine.screen.shown().pixels()
    }

    /// What the program has stored, to switch another console on with.
    pub fn saves(&self) -> &Saves {
        &self.machine.saves
    }

    pub(crate) fn machine(&self) -> &Machine {
        &self.machine
    }

    pub(crate) fn machine_mut(&mut self) -> &mut Machine {
        &mut self.machine
    }

    pub(crate) fn set_turbo(&mut self, turbo: bool) {
        self.turbo = turbo;
    }

    /// Roughly the bytes that a clone takes.
    pub(crate) fn footprint(&self) -> usize {
        const MACHINE: usize = 256 << 10;
        match &self.engine {
            Engine::Cartridge(runner) => {
                MACHINE + self.machine.art.footprint() + runner.vm().footprint()
            }
            Engine::Listing(_) => 2 * MACHINE,
        }
    }

    /// Takes a new version of the cartridge. If only its sprites, maps or tunes differ, the program
    /// goes on as it was; otherwise it starts again. After an error nothing has changed.
    pub(crate) fn reload(&mut self, cartridge: &Cartridge) -> Result<(), Report> {
        if let (Engine::Cartridge(runner), Dialect::Cartridge) =
            (&mut self.engine, cartridge.dialect())
        {
            let mut machine = self.machine.clone();
            if runner.adopt(runner.build().edited(cartridge, &mut machine)?) {
                self.machine = machine;
                return Ok(());
            }
        }
        let saves = self.machine.saves.clone();
        *self = self.afresh(cartridge, Options { seed: self.seed, turbo: self.turbo, saves })?;
        Ok(())
    }

    /// A new console, whose code is traced if this one's is.
    pub(crate) fn afresh(&self, cartridge: &Cartridge, options: Options) -> Result<Self, Report> {
        match &self.engine {
            Engine::Cartridge(runner) => {
                Self::with_code(cartridge, options, runner.build().options)
            }
            Engine::Listing(_) => Self::new(cartridge, options),
        }
    }
}
