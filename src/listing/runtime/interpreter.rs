//! The VM's host: it sends each call to the table of builtins or to the topic that answers it.

use super::compiler::Compiler;
use super::editing::Lister;
use super::errors::Errors;
use super::flow::Stack;
use super::printing::Format;
use super::step::Events;
use super::workspace::Workspace;
use super::{MICROS_PER_FRAME, is_error};
use crate::basic::fault::{ErrorCode, Fault};
use crate::basic::service::{Call, Outcome, Reply, ServiceHandler};
use crate::firmware::text::cost_of;
use crate::firmware::{ListingHook, builtin};
use crate::listing::machine_code::Processor;
use crate::listing::syntax::operation::Operation;
use crate::listing::syntax::{LocatedFault, Location, PROGRAM_START, Statement};
use crate::machine::Machine;

/// What is to happen once the VM has stopped.
#[derive(Clone)]
pub enum NextStep {
    /// On to the statement at this address.
    Go(u16),
    /// The Z80 has its turn, and then the VM goes on from where it stopped.
    Code,
    Ready,
    /// The message is on the screen already.
    Failed(LocatedFault),
    Edit(u16),
    Auto {
        first: u16,
        step: u16,
    },
}

/// All that BASIC remembers, beyond the machine's memory.
#[derive(Clone)]
pub struct Runtime {
    pub compiler: Compiler,
    pub workspace: Workspace,
    pub processor: Processor,
    pub stack: Stack,
    pub errors: Errors,
    pub events: Events,
    pub lister: Lister,
    pub format: Format,
    /// The one under way, which is what `RESUME` and `CONT` run again.
    pub statement: Statement,
    /// The part of it, or of some other statement, that an error would be blamed on.
    pub location: Location,
    /// `READ` takes the first item at or after this address.
    pub data: u16,
    /// Where `CONT` goes.
    pub continuation: Option<u16>,
    pub tracing: bool,
    /// For the debugger: whether the VM is to halt before each statement, and whether it just has.
    pub single_steps: bool,
    pub at_statement: bool,
    pub next_step: Option<NextStep>,
    /// This frame's budget.
    pub frame_budget: u64,
}

impl Runtime {
    pub fn new(machine: &mut Machine) -> Self {
        Self {
            compiler: Compiler::default(),
            workspace: Workspace::new(&mut machine.memory),
            processor: Processor::new(machine),
            stack: Stack::default(),
            errors: Errors::default(),
            events: Events::default(),
            lister: Lister::default(),
            format: Format::default(),
            statement: Statement::default(),
            location: Location::default(),
            data: PROGRAM_START,
            continuation: None,
            tracing: false,
            single_steps: false,
            at_statement: false,
            next_step: None,
            frame_budget: MICROS_PER_FRAME,
        }
    }
}

pub struct Interpreter<'a> {
    pub state: &'a mut Runtime,
    pub machine: &'a mut Machine,
}

impl ServiceHandler for Interpreter<'_> {
    fn serve(&mut self, service: u32, call: &mut Call) -> Outcome {
        match Operation::from_service(service) {
            Some(Operation::Step(operation)) => self.step(operation, call),
            Some(Operation::Arithmetic(operation)) => self.arithmetic(operation, call),
            Some(Operation::Storage(operation)) => self.storage(operation, call),
            Some(Operation::Change(operation)) => self.change(operation, call),
            Some(Operation::Flow(operation)) => self.flow(operation, call),
            Some(Operation::Data(operation)) => self.data(operation, call),
            Some(Operation::ErrorHandling(operation)) => self.errors(operation, call),
            Some(Operation::Session(operation)) => self.session(operation, call),
            Some(Operation::Editing(operation)) => self.editing(operation, call),
            Some(Operation::Filing(operation)) => self.filing(operation, call),
            Some(Operation::Printing(operation)) => {
                self.printing(operation, call).and_then(|_| self.give_way_to_code())
            }
            None => self.builtin(service, call),
        }
    }
}

impl Interpreter<'_> {
    fn builtin(&mut self, service: u32, call: &mut Call) -> Outcome {
        let builtin = builtin(service).ok_or(ErrorCode::UNKNOWN_COMMAND)?;
        self.keep_time(call);
        match builtin.listing_hook {
            Some(ListingHook::SoundQueue) => self.state.events.disarm_sound(call.int(0)),
            Some(ListingHook::Peek) => self.before_access(word(call, 0)),
            Some(ListingHook::Poke) => self.before_poke(call.int(0) as u16, call.int(1)),
            _ => {}
        }
        match (builtin.call(self.machine, call), builtin.listing_hook) {
            (Ok(Reply::Real(value)), Some(ListingHook::Tangent)) if value.is_infinite() => {
                self.divide(value, 0.0, call)
            }
            (Ok(Reply::Real(value)), _) => self.fit(value, call),
            (Ok(Reply::Wait(waiting)), Some(ListingHook::SoundQueue)) => {
                self.wait_for_sound(waiting)
            }
            (Err(fault), Some(ListingHook::Logarithm)) if is_error(&fault, ErrorCode::OVERFLOW) => {
                self.carry_on(ErrorCode::OVERFLOW, call.real(0), call)
            }
            (Ok(Reply::Done), Some(ListingHook::Poke)) => {
                self.after_poke(word(call, 0));
                Ok(Reply::Done)
            }
            (Ok(Reply::Done), _) => self.give_way_to_code(),
            (outcome, _) => outcome,
        }
    }

    fn before_poke(&mut self, address: u16, byte: i64) {
        self.before_access(address);
        let changes = i64::from(self.machine.memory.byte(address)) != byte;
        if changes && self.state.workspace.is_in_program(address) {
            self.state.compiler.program_changed();
        }
    }

    /// Stops the VM, so that the listing can see to this.
    pub fn leave(&mut self, next_step: NextStep) -> Outcome {
        self.state.next_step = Some(next_step);
        Ok(Reply::Halt)
    }

    pub fn jump(&self, address: u16) -> Result<Reply, Fault> {
        self.state.compiler.label(address).map(Reply::Jump)
    }

    /// Prints on stream 0.
    pub fn say(&mut self, text: &str, call: &mut Call) {
        call.charge(cost_of(self.machine.write(0, text.as_bytes())));
    }
}

/// An argument that is an address or a line number.
#[inline]
pub fn word(call: &Call, index: usize) -> u16 {
    call.int(index) as u16
}
