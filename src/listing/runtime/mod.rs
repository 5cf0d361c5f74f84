//! Runs a listing: the VM does the steps, and this keeps all that a CPC's interpreter keeps.
//!
//! Invariants:
//! - The program, its variables and its strings are in the machine's memory, and nowhere else.
//! - Every place in the program is remembered by its address, never by a label. So the code can
//!   be made afresh between any two statements, as `DEFINT`, `POKE` and `CHAIN MERGE` require.

mod arithmetic;
mod calls;
mod compiler;
mod data;
mod editing;
mod errors;
mod filing;
mod flow;
mod inspect;
mod interpreter;
mod printing;
mod prompt;
mod report;
mod session;
mod sharing;
mod step;
mod storage;
mod trace;
mod workspace;

use std::sync::Arc;

pub use inspect::element;
pub use report::check;

use self::interpreter::{Interpreter, NextStep, Runtime};
use self::prompt::Prompt;
use self::trace::Places;
use super::ListingFile;
use super::syntax::{DIRECT_COMMAND, LocatedFault, PROGRAM_START};
use crate::basic::diagnostic::Report;
use crate::basic::fault::{ErrorCode, Fault};
use crate::basic::service::{Meter, Waiting};
use crate::basic::source::SourceFile;
use crate::basic::vm::{Stop, Vm};
use crate::dialect::Dialect;
use crate::machine::Machine;

const MICROS_PER_FRAME: u64 = 20_000;
const TURBO_UNITS_PER_FRAME: u64 = 250_000;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Status {
    Running,
    /// For the user.
    Waiting,
    Ended,
    Failed,
}

#[derive(Clone)]
pub struct Listing {
    runtime: Runtime,
    /// There is none until something has run.
    vm: Option<Vm>,
    activity: Activity,
    /// With one of these a program that stops gives `Ready`; without, that is the end.
    prompt: Option<Prompt>,
    source: Arc<SourceFile>,
    /// Only the debugger has these.
    places: Option<Arc<Places>>,
}

#[derive(Clone)]
enum Activity {
    /// About to run the statement at this address.
    Starting(u16),
    Running,
    Waiting(Waiting),
    Typing,
    Ended,
    Failed(Report),
}

impl Listing {
    /// Loads a program, ready to run.
    pub fn new(
        file: &ListingFile,
        source: SourceFile,
        machine: &mut Machine,
    ) -> Result<Self, Report> {
        let mut listing = Self::switch_on(file, source, machine);
        let outcome = listing.interpreter(machine).load_program(&file.program);
        outcome.map_err(|fault| report::of_file(&listing.source, &fault))?;
        Ok(listing)
    }

    /// The `Ready` prompt, with only the disc of `file`.
    pub fn at_prompt(file: &ListingFile, source: SourceFile, machine: &mut Machine) -> Self {
        let mut listing = Self::switch_on(file, source, machine);
        listing.prompt = Some(Prompt::open(&mut listing.interpreter(machine)));
        listing.activity = Activity::Typing;
        listing
    }

    fn switch_on(file: &ListingFile, source: SourceFile, machine: &mut Machine) -> Self {
        machine.disc = file.disc.with_saves(&machine.saves);
        Self {
            runtime: Runtime::new(machine),
            vm: None,
            activity: Activity::Starting(PROGRAM_START),
            prompt: None,
            places: None,
            source: Arc::new(source),
        }
    }

    pub fn status(&self) -> Status {
        let processor = &self.runtime.processor;
        match self.activity {
            Activity::Running if processor.waits_for_key() => Status::Waiting,
            Activity::Waiting(Waiting::Input) | Activity::Typing => Status::Waiting,
            Activity::Starting(_) | Activity::Running | Activity::Waiting(_) => Status::Running,
            Activity::Ended => Status::Ended,
            Activity::Failed(_) => Status::Failed,
        }
    }

    pub fn error(&self) -> Option<Report> {
        match &self.activity {
            Activity::Failed(report) => Some(report.clone()),
            _ => None,
        }
    }

    /// Does one frame's work: what a CPC would get done, or with `turbo` what a cartridge may.
    pub fn run_frame(&mut self, machine: &mut Machine, turbo: bool) {
        self.begin_frame(machine, turbo);
        while self.advance(machine) {}
    }

    pub fn begin_frame(&mut self, machine: &mut Machine, turbo: bool) {
        let (frame_budget, meter) = match turbo {
            true => (TURBO_UNITS_PER_FRAME, Meter::Units),
            false => (MICROS_PER_FRAME, Meter::CpcMicros),
        };
        self.runtime.frame_budget = frame_budget;
        match self.activity {
            Activity::Ended | Activity::Failed(_) => {}
            Activity::Typing => self.type_line(machine),
            _ => self.look_for_escape(machine),
        }
        if let Activity::Starting(address) = self.activity {
            self.go(machine, address);
        }
        if let Some(vm) = &mut self.vm {
            vm.grant(frame_budget, meter);
        }
    }

    /// Runs to the end of the frame, or when traced to the next statement, and gives true for that.
    pub fn advance(&mut self, machine: &mut Machine) -> bool {
        while self.run_code(machine) && self.run(machine) {
            if std::mem::take(&mut self.runtime.at_statement) && self.stops_here(machine) {
                return true;
            }
        }
        machine.update_cpc_keyboard();
        self.finish_frame(machine);
        false
    }

    fn interpreter<'a>(&'a mut self, machine: &'a mut Machine) -> Interpreter<'a> {
        Interpreter { state: &mut self.runtime, machine }
    }

    fn type_line(&mut self, machine: &mut Machine) {
        let mut interpreter = Interpreter { state: &mut self.runtime, machine };
        if self.prompt.as_mut().is_some_and(|prompt| prompt.take_command(&mut interpreter)) {
            self.activity = Activity::Starting(DIRECT_COMMAND);
        }
    }

    /// A break comes between statements, so one that is waiting is given up, to be run again.
    fn look_for_escape(&mut self, machine: &mut Machine) {
        if self.runtime.events.notice_escape(machine) {
            self.runtime.processor.press_escape();
            if matches!(self.activity, Activity::Waiting(_)) {
                machine.abandon_line();
                self.activity = Activity::Starting(self.runtime.statement.address);
            }
        }
        self.offer_escape_to_code(machine);
    }

    /// Runs until the VM stops, and gives whether there is more to do in this frame.
    fn run(&mut self, machine: &mut Machine) -> bool {
        let (Activity::Running | Activity::Waiting(_), Some(vm)) = (&self.activity, &mut self.vm)
        else {
            return false;
        };
        self.activity = Activity::Running;
        let next_step = match vm.run(&mut Interpreter { state: &mut self.runtime, machine }) {
            Stop::Fault(fault) => self.interpreter(machine).trap(fault),
            Stop::Halted if self.runtime.at_statement => return true,
            Stop::Halted | Stop::Ended => self.runtime.next_step.take().unwrap_or(NextStep::Ready),
            Stop::Waiting(waiting) => {
                self.activity = Activity::Waiting(waiting);
                return false;
            }
            Stop::OutOfBudget => {
                machine.controls.keep_presses();
                return false;
            }
            _ => return false,
        };
        match next_step {
            NextStep::Go(address) => self.go(machine, address),
            NextStep::Code => {}
            other => self.stop(machine, other),
        }
        true
    }

    fn go(&mut self, machine: &mut Machine, address: u16) {
        self.activity = Activity::Running;
        if let Err(fault) = self.jump(machine, address) {
            let next_step = self.interpreter(machine).give_up(fault);
            self.stop(machine, next_step);
        }
    }

    /// Puts the VM at a statement, in code that is up to date.
    fn jump(&mut self, machine: &Machine, address: u16) -> Result<(), Fault> {
        let Runtime { compiler, workspace, .. } = &mut self.runtime;
        match (compiler.refresh(workspace.program(&machine.memory))?, &mut self.vm) {
            (Some(code), Some(vm)) => vm.replace_code(code),
            (Some(code), none) => *none = Some(Vm::new(code, Dialect::Listing)),
            (None, _) => {}
        }
        let label = compiler.label(address)?;
        if let Some(vm) = &mut self.vm {
            vm.jump(label);
        }
        Ok(())
    }

    fn stop(&mut self, machine: &mut Machine, next_step: NextStep) {
        let mut interpreter = Interpreter { state: &mut self.runtime, machine };
        self.activity = match (&mut self.prompt, next_step) {
            (Some(prompt), next_step) => {
                prompt.resume(&mut interpreter, next_step);
                Activity::Typing
            }
            (None, NextStep::Failed(mistake)) => Activity::Failed(self.report(machine, &[mistake])),
            (None, _) => Activity::Ended,
        };
    }

    fn report(&self, machine: &Machine, mistakes: &[LocatedFault]) -> Report {
        report::of_mistakes(&self.source, self.runtime.workspace.program(&machine.memory), mistakes)
    }
}

fn is_error(fault: &Fault, code: ErrorCode) -> bool {
    matches!(fault, Fault::Numbered(number, _) if *number == code)
}
