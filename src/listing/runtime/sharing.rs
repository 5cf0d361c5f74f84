//! Shares each frame between the VM and the Z80.
//!
//! The VM counts down a budget, and the Z80 counts up microseconds. Both stand for the same frame,
//! so machine code runs at a CPC's speed even with `--turbo`.

use super::interpreter::{Interpreter, NextStep, Runtime};
use super::{Activity, Listing, MICROS_PER_FRAME, Status};
use crate::basic::service::Call;
use crate::listing::machine_code::Escape;
use crate::machine::Machine;

/// Keeps the Z80's sums far from overflow, however far BASIC has overspent.
const LATEST_TIME: u64 = 1 << 30;

impl Runtime {
    /// How far into the frame BASIC is, in microseconds, with so much of its budget left.
    #[inline]
    fn time_at(&self, budget: i64) -> u32 {
        let spent = self.frame_budget.saturating_sub_signed(budget).min(LATEST_TIME);
        (spent * MICROS_PER_FRAME / self.frame_budget) as u32
    }
}

impl Interpreter<'_> {
    /// Lets the clock see how far the frame has got.
    #[inline]
    pub(super) fn keep_time(&mut self, call: &Call) {
        let frame_budget = self.state.frame_budget;
        self.machine
            .clock
            .set_progress(frame_budget.saturating_sub_signed(call.budget()), frame_budget);
    }

    /// Whether an interrupt has come that the program has hooked.
    #[inline]
    pub(super) fn is_interrupted(&self, call: &Call) -> bool {
        let next = self.state.processor.next_interrupt(self.machine);
        next.is_some_and(|time| time <= self.state.time_at(call.budget()))
    }
}

impl Listing {
    /// Gives the Z80 its turn, and gives whether BASIC may go on in this frame.
    pub(super) fn run_code(&mut self, machine: &mut Machine) -> bool {
        if self.runtime.processor.has_work() && !self.has_stopped() {
            let time = self.vm.as_ref().map_or(0, |vm| self.runtime.time_at(vm.budget()));
            let taken = self.run_code_from(machine, time);
            self.charge_for_code(taken);
        }
        !self.runtime.processor.is_busy()
    }

    /// Takes the interrupts that are left, and settles the picture.
    pub(super) fn finish_frame(&mut self, machine: &mut Machine) {
        if self.runtime.processor.is_in_use() && !self.has_stopped() {
            let taken = self.run_code_from(machine, MICROS_PER_FRAME as u32);
            if self.vm.as_ref().is_some_and(|vm| vm.budget() <= 0) {
                self.charge_for_code(taken);
            }
        }
        let (has_stopped, waits) = (self.has_stopped(), self.status() == Status::Waiting);
        self.runtime.processor.end_frame(machine);
        // A run may end here, so what was drawn behind the beam must show.
        if has_stopped || waits && !machine.screen.is_split() {
            machine.show_whole_screen();
        }
    }

    /// Escape belongs to code that reads the keys. It breaks into any other that does not return.
    pub(super) fn offer_escape_to_code(&mut self, machine: &mut Machine) {
        let Runtime { processor, events, statement, .. } = &mut self.runtime;
        match processor.claim_on_escape().filter(|_| events.break_due) {
            None => {}
            Some(Escape::IsAKey) => events.break_due = false,
            Some(Escape::Breaks) if processor.has_replaced_basic() => {
                let mut basic = self.interpreter(machine);
                basic.abandon_code();
                basic.announce("Break");
                self.stop(machine, NextStep::Ready);
            }
            Some(Escape::Breaks) => {
                self.activity = Activity::Starting(statement.address);
                self.interpreter(machine).abandon_code();
            }
        }
    }

    fn has_stopped(&self) -> bool {
        matches!(self.activity, Activity::Ended | Activity::Failed(_))
    }

    /// Gives the microseconds by which it has put BASIC back.
    fn run_code_from(&mut self, machine: &mut Machine, time: u32) -> u32 {
        let outcome = self.runtime.processor.run(machine, time);
        self.interpreter(machine).take_back_from_code();
        outcome.map(|later| later - time).unwrap_or_else(|abort| {
            let next_step = self.interpreter(machine).abort_code(abort);
            self.stop(machine, next_step);
            0
        })
    }

    fn charge_for_code(&mut self, micros: u32) {
        if let Some(vm) = &mut self.vm {
            vm.spend(u64::from(micros) * self.runtime.frame_budget / MICROS_PER_FRAME);
        }
    }
}
