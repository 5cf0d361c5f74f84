//! A frame taken a statement at a time, for the debugger and the profiler.
//!
//! Traced code has the same costs and frames as any other.

use std::collections::BTreeMap;

use super::{Console, Engine};
use crate::basic::source::{Sources, Span};
use crate::basic::vm::{self, ThreadId, Vm};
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

/// Where a stopped program stands.
#[derive(Clone, Copy)]
pub struct Position {
    pub statement: Span,
    pub site: usize,
    pub call_depth: usize,
    pub thread: ThreadId,
}

impl Console {
    /// The first part of [`Self::step`]; [`Self::end_frame`] is the last.
    pub(crate) fn begin_frame(&mut self, input: &Input) {
        self.machine.begin_frame(input);
        match &mut self.engine {
            Engine::Cartridge(runner) => runner.begin_frame(&mut self.machine),
            Engine::Listing(listing) => listing.begin_frame(&mut self.machine, self.turbo),
        }
    }

    pub(crate) fn advance(&mut self) -> Reached {
        match &mut self.engine {
            Engine::Cartridge(runner) => runner.run(&mut self.machine),
            Engine::Listing(listing) => match listing.advance(&mut self.machine) {
                true => Reached::Statement,
                false => Reached::EndOfFrame,
            },
        }
    }

    pub(crate) fn is_traced(&self) -> bool {
        matches!(&self.engine, Engine::Cartridge(runner) if runner.build().options.trace)
    }

    /// For a cartridge only.
    pub(crate) fn vm(&self) -> &Vm {
        match &self.engine {
            Engine::Cartridge(runner) => runner.vm(),
            Engine::Listing(_) => unreachable!("a listing has no routines and no records"),
        }
    }

    pub(crate) fn sources(&self) -> &Sources {
        match &self.engine {
            Engine::Cartridge(runner) => &runner.build().sources,
            Engine::Listing(listing) => &listing.places().expect("the listing is traced").sources,
        }
    }

    /// Every statement, with the sites that belong to it. A site is an instruction of a cartridge,
    /// or a line of a listing.
    pub(crate) fn statements(&self) -> BTreeMap<Span, Vec<usize>> {
        let mut statements = BTreeMap::<_, Vec<_>>::new();
        let mut add = |span, site| statements.entry(span).or_default().push(site);
        match &self.engine {
            Engine::Cartridge(runner) => {
                for (instruction, site) in runner.vm().code().sites.iter().enumerate() {
                    add(site.statement, instruction);
                }
            }
            Engine::Listing(listing) => {
                for (span, line) in listing.places().into_iter().flat_map(|it| it.statements()) {
                    add(span, line.into());
                }
            }
        }
        statements.remove(&Span::default());
        statements
    }

    pub(crate) fn site_count(&self) -> usize {
        match &self.engine {
            Engine::Cartridge(runner) => runner.vm().code().sites.len(),
            Engine::Listing(_) => usize::from(u16::MAX) + 1,
        }
    }

    pub(crate) fn position(&self) -> Position {
        match &self.engine {
            Engine::Cartridge(runner) => {
                let vm = runner.vm();
                Position {
                    statement: vm.statement(),
                    site: vm.instruction(),
                    call_depth: vm.call_depth(),
                    thread: vm.thread(),
                }
            }
            Engine::Listing(listing) => Position {
                statement: listing.stack().next().unwrap_or_default(),
                site: listing.line_number().into(),
                call_depth: 0,
                thread: ThreadId::MAIN,
            },
        }
    }
}
