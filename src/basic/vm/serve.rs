//! Makes a service call and takes in its reply.

use super::dispatch::{Context, Exit, Flow};
use super::instruction::Slot;
use super::raw_fault::RawFault;
use super::{Resume, Stop, op};
use crate::basic::ir::Scalar;
use crate::basic::service::{Call, CallSite, Outcome, Reply};

/// Keeps the budget's arithmetic far from overflow, whatever a service charges.
const LOWEST_BUDGET: i64 = -(1 << 40);

impl Context<'_> {
    #[inline(always)]
    pub(super) fn stop_with(&mut self, stop: Stop, exit: Exit, fuel: i64) -> Flow {
        self.set_stop(stop);
        Flow::Exit(exit, fuel)
    }

    /// Ends the chain, so that the VM can go on somewhere else.
    pub(super) fn leave_for(&mut self, resume: Resume) {
        self.resume = Some(resume);
    }

    #[inline(never)]
    fn set_stop(&mut self, stop: Stop) {
        self.stop = Some(stop);
    }

    /// Gives the fuel that is left. `stop` is set if the program cannot simply go on.
    #[inline(never)]
    pub(super) fn serve(&mut self, first: Slot, site: usize, unpaid: i64, fuel: i64) -> i64 {
        let site = &self.code.services[site];
        if site.takes_one_real
            && let Some((result, cost)) = self.host.shortcut(site.service, first.real())
        {
            first.set_real(result);
            return fuel - cost as i64;
        }
        let mut call = Call {
            dialect: self.state.dialect,
            meter: self.state.meter,
            site,
            words: first.onward(),
            strings: &self.state.strings,
            budget: fuel + self.beyond_fuel - unpaid,
        };
        let outcome = self.host.serve(site.service, &mut call);
        let fuel = call.budget.max(LOWEST_BUDGET) + unpaid - self.beyond_fuel;

        // The commonest replies, spared all that follows.
        match (&outcome, site.result) {
            _ if site.takes_text => return self.take_in(outcome, site, first, fuel),
            (Ok(Reply::Done), None) => {}
            (&Ok(Reply::Int(value)), Some(Scalar::Int)) => _ = first.set_int(value),
            (&Ok(Reply::Real(value)), Some(Scalar::Real)) if value.is_finite() => {
                _ = first.set_real(value)
            }
            _ => return self.take_in(outcome, site, first, fuel),
        }
        // It owns nothing, and finding that out again takes a call.
        std::mem::forget(outcome);
        fuel
    }

    #[inline(never)]
    fn take_in(&mut self, outcome: Outcome, site: &CallSite, first: Slot, fuel: i64) -> i64 {
        if !matches!(outcome, Ok(Reply::Wait(_))) {
            for (argument, word) in site.arguments.iter().zip(first.onward()) {
                if *argument == Some(Scalar::Text) {
                    self.state.strings.use_up(word.get());
                }
            }
        }
        match outcome {
            Ok(Reply::Done) if site.result.is_none() => {}
            Ok(Reply::Wait(waiting)) => self.set_stop(Stop::Waiting(waiting)),
            Ok(Reply::Jump(label)) => self.leave_for(Resume::At(label)),
            Ok(reply) => match self.result_word(reply, site.result) {
                Ok(word) => first.onward()[0].set(word),
                Err(trap) => self.set_stop(Stop::Fault(trap.explain())),
            },
            Err(fault) => self.set_stop(Stop::Fault(fault)),
        }
        fuel
    }

    fn result_word(&mut self, reply: Reply, wanted: Option<Scalar>) -> Result<u64, RawFault> {
        match reply {
            Reply::EndFrame => self.set_stop(Stop::EndFrame),
            Reply::Halt => self.set_stop(Stop::Halted),
            _ => {}
        }
        Ok(match (reply, wanted) {
            (Reply::Int(value), Some(Scalar::Int)) => value as u64,
            (Reply::Int(value), Some(Scalar::Real)) => (value as f64).to_bits(),
            (Reply::Real(value), Some(Scalar::Int)) => op::round(value)? as u64,
            (Reply::Real(value), Some(Scalar::Real)) => op::finite(value)?.to_bits(),
            (Reply::Text(text), Some(Scalar::Text)) => {
                let handle = self.state.strings.adopt(text)?;
                // The service has charged for making it.
                self.state.strings.take_work();
                handle
            }
            _ => 0,
        })
    }
}
