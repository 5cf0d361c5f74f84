//! Runs chains of handlers, and between them tests the budget and changes from task to task.

use super::dispatch::{Context, Exit};
use super::task::TurnEnd;
use super::{MAX_UNPAID, Position, RawFault, Resume, Stop, Vm, VmState};
use crate::basic::service::ServiceHandler;

impl Vm {
    pub fn run(&mut self, host: &mut dyn ServiceHandler) -> Stop {
        self.run_until_stopped(host, true)
    }

    /// Like [`Self::run`], but `FRAME` gives the tasks no turns.
    pub(super) fn run_alone(&mut self, host: &mut dyn ServiceHandler) -> Stop {
        self.run_until_stopped(host, false)
    }

    fn run_until_stopped(&mut self, host: &mut dyn ServiceHandler, with_tasks: bool) -> Stop {
        self.bad_subscript = false;
        let mut needed = self.state.thread.base;
        loop {
            if self.state.at_checkpoint && self.state.budget <= 0 {
                return Stop::OutOfBudget;
            }
            let reach = self.state.tasks.round.as_ref().map_or(0, |round| round.reach);
            if let Err(trap) = self.make_room(needed.max(reach)) {
                return Stop::Fault(trap.explain());
            }
            let (exit, stop, resume) = self.run_chains(host);
            match resume {
                Some(Resume::At(label)) => self.jump(label),
                Some(Resume::Interrupted(_)) => return Stop::InterruptOver,
                None => {}
            }
            if let Some(stop) = stop {
                return stop;
            }
            if exit == Exit::Yielded && with_tasks {
                let floor = self.frame_end();
                self.state.tasks.begin_round(self.state.budget, floor);
            }
            needed =
                if exit == Exit::StackFull { self.frame_end() } else { self.state.thread.base };
        }
    }

    /// Runs until the budget is spent or something needs attention.
    fn run_chains(
        &mut self,
        host: &mut dyn ServiceHandler,
    ) -> (Exit, Option<Stop>, Option<Resume>) {
        let idle = VmState::new(self.state.dialect);
        let state = std::mem::replace(&mut self.state, idle);
        let mut vm = Context::new(state, &self.code, &mut self.words, host);
        let exit = vm.run_turns();
        if exit == Exit::Trapped {
            self.bad_subscript =
                matches!(vm.trap, RawFault::Subscript { .. } | RawFault::ListIndex { .. });
            vm.stop = Some(Stop::Fault(vm.trap.explain()));
        }
        if let Some(Resume::Interrupted(position)) = vm.resume {
            vm.end_interrupt(position);
        }
        self.state = vm.state;
        (exit, vm.stop, vm.resume)
    }
}

impl Context<'_> {
    fn run_turns(&mut self) -> Exit {
        if self.state.tasks.round.is_some() && self.state.tasks.current().is_none() {
            self.next_turn();
        }
        loop {
            let budget = self.state.budget;
            let exit = self.run_thread();
            self.state.spent = self.state.spent.wrapping_add(budget - self.state.budget);
            let end = match (exit, &self.stop) {
                _ if self.state.tasks.round.is_none() => return exit,
                (Exit::Yielded, _) | (_, Some(Stop::EndFrame | Stop::Waiting(_))) => {
                    TurnEnd::AtFrame
                }
                (Exit::OutOfFuel, _) => TurnEnd::OutOfBudget,
                (Exit::TaskEnded, _) => TurnEnd::Ended,
                _ => return exit,
            };
            self.stop = None;
            self.state.at_checkpoint = false;
            if let Err(trap) = self.end_turn(end) {
                self.trap = trap;
                return Exit::Trapped;
            }
            self.next_turn();
        }
    }

    #[inline(always)]
    fn run_thread(&mut self) -> Exit {
        loop {
            let with_unpaid = self.state.budget + i64::from(self.state.thread.unpaid);
            let fuel = (with_unpaid - i64::from(MAX_UNPAID)).min(self.state.most_fuel);
            self.beyond_fuel = with_unpaid - fuel;
            let exit = self.run(fuel);
            let state = &mut self.state;
            let site = &self.code.sites[state.thread.last];
            state.thread.unpaid = site.unpaid;
            state.budget = self.fuel + self.beyond_fuel - i64::from(site.unpaid);
            state.at_checkpoint = exit == Exit::OutOfFuel && site.tests_budget;
            if exit != Exit::OutOfFuel || (state.at_checkpoint && state.budget <= 0) {
                return exit;
            }
        }
    }

    fn end_interrupt(&mut self, Position { link, unpaid, holds }: Position) {
        self.release_from(holds);
        let thread = &mut self.state.thread;
        (thread.pc, thread.unpaid) = (link.pc, unpaid);
        thread.base -= link.distance;
        thread.depth -= 1;
    }
}
