//! A frame taken a statement at a time, for the debugger and the profiler.
//!
//! All this is for a cartridge in traced code, which has the same costs and frames as any other.

use std::borrow::Cow;

use super::runner::{Runner, Services};
use super::{Console, Engine};
use crate::basic::compile::{self, Asked};
use crate::basic::service::{Call, Outcome, ServiceHandler};
use crate::basic::source::Sources;
use crate::basic::support::Data;
use crate::basic::vm::{self, Activation, Contents, Question, Vm};
use crate::cartridge::Cartridge;
use crate::firmware;
use crate::machine::Machine;
use crate::machine::input::Input;

/// Without the optimiser, every variable always holds what the source says.
pub const TRACED: vm::Options = vm::Options { optimise: false, trace: true };

/// Where a program has got to.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Reached {
    /// It is about to run the statement at [`Vm::span`].
    Statement,
    /// It is back in that statement from a call.
    Return,
    EndOfFrame,
}

impl Console {
    /// The first part of [`Self::step`]; [`Self::end_frame`] is the last.
    pub(crate) fn begin_frame(&mut self, input: &Input) {
        self.machine.begin_frame(input);
        let (runner, machine) = self.parts();
        runner.begin_frame(machine);
    }

    pub(crate) fn advance(&mut self) -> Reached {
        let (runner, machine) = self.parts();
        runner.run(machine)
    }

    pub(crate) fn is_traced(&self) -> bool {
        matches!(&self.engine, Engine::Cartridge(runner) if runner.build().options.trace)
    }

    pub(crate) fn vm(&self) -> &Vm {
        self.runner().vm()
    }

    pub(crate) fn sources(&self) -> &Sources {
        &self.runner().build().sources
    }

    /// What an expression comes to. Neither the program nor the machine is changed.
    pub(crate) fn answer(
        &mut self,
        question: &Question,
        within: Activation,
    ) -> Result<Contents, String> {
        let (runner, machine) = self.parts();
        let mut scratch =
            Scratch { machine: Cow::Borrowed(machine), data: runner.build().data.clone() };
        runner.vm_mut().answer(question, within, &mut scratch)
    }

    fn runner(&self) -> &Runner {
        match &self.engine {
            Engine::Cartridge(runner) => runner,
            Engine::Listing(_) => unreachable!("only a cartridge is traced"),
        }
    }

    fn parts(&mut self) -> (&mut Runner, &mut Machine) {
        match &mut self.engine {
            Engine::Cartridge(runner) => (runner, &mut self.machine),
            Engine::Listing(_) => unreachable!("only a cartridge is traced"),
        }
    }
}

/// Compiles an expression about a cartridge that has no errors.
pub fn question(cartridge: &Cartridge, asked: Asked) -> Result<Question, String> {
    compile::question(cartridge.main_source(), cartridge, firmware::signatures, asked)
}

/// Serves an expression from a copy of the machine, which is made only if a builtin is called.
struct Scratch<'a> {
    machine: Cow<'a, Machine>,
    data: Data,
}

impl ServiceHandler for Scratch<'_> {
    fn serve(&mut self, service: u32, call: &mut Call) -> Outcome {
        Services { machine: self.machine.to_mut(), data: &mut self.data }.serve(service, call)
    }
}
