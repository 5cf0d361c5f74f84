//! The calls and variables of a stopped program of either dialect, and expressions about them.

use std::borrow::Cow;

use super::runner::Services;
use super::{Console, Engine};
use crate::basic::compile::{self, Asked};
use crate::basic::service::{Call, Outcome, ServiceHandler};
use crate::basic::support::Data;
use crate::basic::vm::{self, Activation, Contents, Elements, ThreadId};
use crate::cartridge::Cartridge;
use crate::dialect::Dialect;
use crate::firmware;
use crate::listing::runtime;
use crate::machine::Machine;

pub enum Question {
    Compiled(vm::Question),
    /// What a listing's expression means depends on the default types at the time.
    Text(String),
}

/// Prepares an expression about a program that has no errors.
pub fn question(cartridge: &Cartridge, asked: Asked) -> Result<Question, String> {
    match cartridge.dialect() {
        Dialect::Cartridge => {
            compile::question(cartridge.main_source(), cartridge, firmware::signatures, asked)
                .map(Question::Compiled)
        }
        Dialect::Listing if asked.is_condition => {
            Ok(Question::Text(format!("({})<>0", asked.text)))
        }
        Dialect::Listing => Ok(Question::Text(asked.text.into())),
    }
}

impl Console {
    /// The calls and `GOSUB`s under way, innermost first.
    pub(crate) fn stack(&self, thread: ThreadId) -> Vec<Activation> {
        match &self.engine {
            Engine::Cartridge(runner) => runner.vm().stack_of(thread),
            Engine::Listing(listing) => listing.stack().map(Activation::at_top_level).collect(),
        }
    }

    /// Grows with each call and each `GOSUB` that a thread has under way. `None` once it has ended.
    pub(crate) fn nesting(&self, thread: ThreadId) -> Option<usize> {
        match &self.engine {
            Engine::Cartridge(runner) => runner.vm().nesting(thread),
            Engine::Listing(listing) => {
                (thread == ThreadId::MAIN).then(|| listing.stack().count() - 1)
            }
        }
    }

    /// Each task that is running, with the name of its `SUB`.
    pub(crate) fn tasks(&self) -> Vec<(ThreadId, &str)> {
        match &self.engine {
            Engine::Cartridge(runner) => runner.vm().tasks().collect(),
            Engine::Listing(_) => vec![],
        }
    }

    /// The top level's only locals are the variables of its `FOR EACH` loops.
    pub(crate) fn has_locals(&self, of: Activation) -> bool {
        let Engine::Cartridge(runner) = &self.engine else { return false };
        of.routine > 0 || runner.vm().locals(of).next().is_some()
    }

    /// The number of the routine that a site is in.
    pub(crate) fn routine_at(&self, site: usize) -> usize {
        match &self.engine {
            Engine::Cartridge(runner) => runner.vm().code().routine_number(site),
            Engine::Listing(_) => 0,
        }
    }

    pub(crate) fn globals(&self) -> Vec<(String, Contents)> {
        match &self.engine {
            Engine::Cartridge(runner) => {
                runner.vm().globals().map(|(name, contents)| (name.into(), contents)).collect()
            }
            Engine::Listing(listing) => listing.variables(&self.machine),
        }
    }

    /// The elements from the one at `start` on, each with its subscripts or its key.
    pub(crate) fn elements<'a>(
        &'a self,
        of: &'a Elements,
        start: usize,
    ) -> Box<dyn Iterator<Item = (Vec<Contents>, Contents)> + 'a> {
        let in_listing = |index| (of.key(index), runtime::element(&self.machine, of, index));
        match &self.engine {
            Engine::Cartridge(runner) => runner.vm().elements(of, start),
            Engine::Listing(_) => Box::new((start..of.count()).map(in_listing)),
        }
    }

    /// What an expression comes to. Neither the program nor the machine is changed.
    pub(crate) fn answer(
        &mut self,
        question: &Question,
        within: Activation,
    ) -> Result<Contents, String> {
        match (&mut self.engine, question) {
            (Engine::Cartridge(runner), Question::Compiled(question)) => {
                let mut scratch = Scratch {
                    machine: Cow::Borrowed(&self.machine),
                    data: runner.build().data.clone(),
                };
                runner.vm_mut().answer(question, within, &mut scratch)
            }
            (Engine::Listing(listing), Question::Text(text)) => {
                listing.evaluate(&self.machine, text)
            }
            _ => Err("the expression is in the other dialect".into()),
        }
    }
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
