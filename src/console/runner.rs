//! Runs a compiled cartridge on the machine, a frame at a time.

use super::{Build, Reached, State, panel};
use crate::basic::diagnostic::{Diagnostic, Report};
use crate::basic::fault::Fault;
use crate::basic::ir::Label;
use crate::basic::service::{Call, Meter, Outcome, ServiceHandler, TaskSettings, Waiting};
use crate::basic::support::{Data, Support};
use crate::basic::vm::{Stop, Vm};
use crate::dialect::Dialect;
use crate::firmware;
use crate::machine::Machine;
use crate::machine::canvas::Target;
use crate::machine::pacing::{BUDGET, FrameEnd};

#[derive(Clone)]
pub struct Runner {
    build: Build,
    vm: Vm,
    progress: Progress,
    /// The units that the last frame used, with any that it owed.
    spent: u64,
    /// The budget that it began with, which is less by what it owed.
    granted: i64,
}

#[derive(Clone)]
enum Progress {
    Running,
    Waiting(Waiting),
    Ended,
    Failed(Report),
}

/// Answers the program's service calls.
pub struct Services<'a> {
    pub machine: &'a mut Machine,
    pub data: &'a mut Data,
}

impl ServiceHandler for Services<'_> {
    fn serve(&mut self, service: u32, call: &mut Call) -> Outcome {
        match firmware::builtin(service) {
            Some(builtin) => builtin.call(self.machine, call),
            None => {
                self.data.serve(Support::of(service).expect("the checker made this call"), call)
            }
        }
    }

    fn shortcut(&self, service: u32, argument: f64) -> Option<(f64, u64)> {
        let builtin = firmware::builtin(service)?;
        let result = builtin.shortcut?(self.machine, argument);
        result.is_finite().then_some((result, builtin.cost.units))
    }

    /// A task that runs out of budget while it draws on a sprite must not leave others drawing there.
    fn exchange_settings(&mut self, settings: &mut TaskSettings) {
        let [sprite, frame] = *settings;
        let theirs =
            sprite.checked_sub(1).map(|it| Target { sprite: it as usize, frame: frame as i64 });
        let ours = std::mem::replace(&mut self.machine.canvas.target, theirs);
        *settings = ours.map_or([0, 0], |it| [it.sprite as u64 + 1, it.frame as u64]);
    }
}

impl Runner {
    pub fn new(build: Build) -> Self {
        let vm = Vm::new(build.code.clone(), Dialect::Cartridge);
        Self { build, vm, progress: Progress::Running, spent: 0, granted: 0 }
    }

    pub fn vm(&self) -> &Vm {
        &self.vm
    }

    pub fn vm_mut(&mut self) -> &mut Vm {
        &mut self.vm
    }

    pub fn build(&self) -> &Build {
        &self.build
    }

    pub fn state(&self) -> State {
        match self.progress {
            Progress::Waiting(Waiting::Input) => State::Waiting,
            Progress::Running | Progress::Waiting(Waiting::Time) => State::Running,
            Progress::Ended => State::Ended,
            Progress::Failed(_) => State::Error,
        }
    }

    pub fn error(&self) -> Option<Report> {
        if let Progress::Failed(report) = &self.progress { Some(report.clone()) } else { None }
    }

    pub fn load(&self) -> f64 {
        // A fused jump that fails knows the cost at its target, and not at itself.
        if self.state() == State::Error { 0.0 } else { self.spent as f64 / BUDGET as f64 }
    }

    /// Goes on with another build, if it is of the same program and that is still running.
    pub fn adopt(&mut self, build: Build) -> bool {
        let can = !self.has_stopped() && self.build.has_same_program(&build);
        if can {
            self.vm.relocate(build.code.clone());
            self.build.data = std::mem::replace(&mut self.build, build).data;
        }
        can
    }

    fn has_stopped(&self) -> bool {
        matches!(self.progress, Progress::Ended | Progress::Failed(_))
    }

    pub fn run_frame(&mut self, machine: &mut Machine) {
        self.begin_frame(machine);
        while self.run(machine) != Reached::EndOfFrame {}
    }

    /// Grants the frame's budget, and starts the handler of a timer that is due.
    pub fn begin_frame(&mut self, machine: &mut Machine) {
        self.vm.grant(BUDGET, Meter::Units);
        self.granted = self.vm.budget();
        if matches!(self.progress, Progress::Running | Progress::Waiting(Waiting::Time)) {
            self.start_handler(machine);
        }
    }

    /// Runs to the end of the frame, or in traced code to the next statement or return.
    pub fn run(&mut self, machine: &mut Machine) -> Reached {
        self.spent = 0;
        let mut end = FrameEnd::Idle;
        while !self.has_stopped() {
            self.progress = Progress::Running;
            let stop = self.vm.run(&mut Services { machine, data: &mut self.build.data });
            self.spent = BUDGET.saturating_sub_signed(self.vm.budget());
            match stop {
                Stop::Statement => return Reached::Statement,
                Stop::Returned => return Reached::Return,
                Stop::InterruptOver => {
                    machine.timers.finish();
                    self.start_handler(machine);
                    continue;
                }
                Stop::Halted => continue,
                Stop::EndFrame => end = FrameEnd::Finished,
                Stop::OutOfBudget => {
                    end = FrameEnd::OutOfBudget;
                    machine.controls.keep_presses();
                }
                Stop::Waiting(waiting) => self.progress = Progress::Waiting(waiting),
                Stop::Ended => self.progress = Progress::Ended,
                Stop::Fault(fault) => self.fail(machine, &fault),
            }
            break;
        }
        let units =
            if self.state() == State::Error { 0 } else { self.granted.abs_diff(self.vm.budget()) };
        machine.pacing.end_frame(&mut machine.screen, end, units);
        Reached::EndOfFrame
    }

    fn start_handler(&mut self, machine: &mut Machine) {
        let handler = machine.timers.take_due(&machine.clock);
        if let Some(Err(fault)) = handler.map(|handler| self.vm.interrupt(Label(handler))) {
            self.fail(machine, &fault);
        }
    }

    fn fail(&mut self, machine: &mut Machine, fault: &Fault) {
        let message = machine.text.symbols.charset().respell(&fault.to_string());
        let mut diagnostic = Diagnostic::error(self.vm.span(), message);
        diagnostic.notes = self.vm.call_chain();
        let report = Report { sources: self.build.sources.clone(), diagnostics: vec![diagnostic] };
        panel::draw(machine, &report);
        self.progress = Progress::Failed(report);
    }
}
