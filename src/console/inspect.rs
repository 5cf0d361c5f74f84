//! The calls and variables of a stopped program of either dialect, and expressions about them.

use std::borrow::Cow;

use super::runner::Services;
use super::{Console, Engine};
use crate::basic::compile::{self, Asked};
use crate::basic::service::{Call, Outcome, ServiceHandler};
use crate::basic::support::Data;
use crate::basic::vm::{self, Activation, Contents, Elements};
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
    pub(crate) fn stack(&self) -> Vec<Activation> {
        match &self.engine {
            Engine::Cartridge(runner) => runner.vm().stack(),
            Engine::Listing(listing) => listing.stack().map(Activation::at_top_level).collect(),
        }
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

    pub(crate) fn element(&self, of: &Elements, index: usize) -> Contents {
        match &self.engine {
            Engine::Cartridge(runner) => runner.vm().element(of, index),
            Engine::Listing(_) => runtime::element(&self.machine, of, index),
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
