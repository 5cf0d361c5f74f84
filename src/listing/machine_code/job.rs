//! How BASIC hands over to the Z80, and takes back.

use super::entries;
use super::traps::Continuation;
use super::{Abort, Activity, Processor, variables};
use crate::basic::service::{Cost, Waiting};
use crate::machine::Machine;
use crate::machine::diversion::EntryCall;
use crate::machine::memory::Roms;
use crate::machine::z80::Pair::{BC, DE, HL, IX};
use crate::machine::z80::Register::{A, F};

/// BASIC itself has used a little of the stack, which starts at &C000.
const STACK: u16 = 0xBFF8;
const MOST_PARAMETERS: u8 = 32;

#[derive(Clone, Debug)]
pub enum Job {
    /// `CALL`, or a bar command.
    Call {
        address: u16,
        parameters: Vec<u16>,
    },
    /// A statement's use of an entry that the program has patched.
    Entry(EntryCall),
    /// `RUN` of a binary file, which has been loaded.
    Start(u16),
    SynchronousEvent,
}

/// How far a `CALL` has got by the time that BASIC is answered.
pub enum DirectCall {
    /// At this cost. There may be more for the Z80 to do.
    Done(Cost),
    /// It has done nothing, and must be made again.
    Waiting(Waiting),
    Aborted(Abort),
}

impl Processor {
    /// Whether an entry of the jumpblock is at this address, and has not been patched.
    pub fn is_usual(&self, machine: &Machine, address: u16) -> bool {
        entries::unpatched(&machine.memory, address).is_some()
    }

    /// Such an entry is served at once, without the Z80: BASIC's pace for `CALL` allows for it.
    pub fn call(
        &mut self,
        machine: &mut Machine,
        address: u16,
        parameters: Vec<u16>,
    ) -> DirectCall {
        let job = Job::Call { address, parameters };
        let Some(entry) = entries::unpatched(&machine.memory, address) else {
            self.add(job);
            return DirectCall::Done(Cost::default());
        };
        self.begin(machine, job);
        let mut system = self.system(machine);
        system.cpu.pc = system.pop();
        system.serve(entry);
        let call = match (system.abort.take(), system.firmware.waiting) {
            (Some(abort), _) => return DirectCall::Aborted(abort),
            (None, Some(waiting)) => DirectCall::Waiting(waiting),
            (None, None) => DirectCall::Done(system.cost),
        };
        if system.cpu.pc == Continuation::Basic.address() {
            self.finish(machine);
        } else if !system.firmware.has_replaced_basic {
            let roms = system.roms();
            system.set_roms(Roms { lower: true, ..roms });
        }
        call
    }

    /// For `PEEK` and `POKE`, as is the next.
    pub fn publish_variables(&self, machine: &mut Machine) {
        variables::publish(machine, self.firmware.stream);
        variables::publish_clock(machine, machine.clock.now() as u32);
    }

    pub fn adopt_variables(&self, machine: &mut Machine) {
        variables::adopt(machine, self.firmware.stream);
        variables::adopt_clock(machine, machine.clock.now() as u32);
    }

    pub(super) fn next_job(&mut self) -> Option<Job> {
        let event = || self.firmware.events.has_synchronous().then_some(Job::SynchronousEvent);
        self.jobs.pop_front().or_else(event)
    }

    pub(super) fn interrupt_basic(&mut self, machine: &mut Machine) {
        if self.hooked {
            self.enter(machine, Activity::Interrupt);
        } else {
            machine.beam.acknowledge_interrupt();
            self.firmware.count_interrupt(machine.beam.flyback());
        }
    }

    pub(super) fn begin(&mut self, machine: &mut Machine, job: Job) {
        self.enter(machine, Activity::Job);
        let mut system = self.system(machine);
        match job {
            Job::Call { address, parameters } => {
                parameters.iter().for_each(|&parameter| system.push(parameter));
                let count = parameters.len() as u8;
                (system[A], system[F]) = (count, 0);
                system.cpu.set_pair(BC, u16::from_be_bytes([MOST_PARAMETERS - count, 0xFF]));
                system.cpu.set_pair(DE, parameters.last().copied().unwrap_or(address));
                system.cpu.set_pair(HL, address);
                system.cpu.set_pair(IX, system.cpu.sp);
                system.call(address);
            }
            Job::Entry(EntryCall { entry, stream, a, de, hl }) => {
                system.firmware.stream = stream;
                system[A] = a;
                system.cpu.set_pair(DE, de);
                system.cpu.set_pair(HL, hl);
                system.then(Continuation::SelectFirstStream);
                system.call(entry as u16);
            }
            Job::Start(address) => system.start_program(address),
            Job::SynchronousEvent => system.run_synchronous_event(),
        }
    }

    /// Leaves the Z80 about to return to BASIC, with interrupts on and both ROMs off.
    fn enter(&mut self, machine: &mut Machine, activity: Activity) {
        self.activity = activity;
        machine.write_back();
        variables::publish(machine, self.firmware.stream);
        variables::publish_clock(machine, self.ticks(machine));
        self.cpu.sp = STACK;
        self.cpu.start_at(Continuation::Basic.address());
        self.cpu.set_interrupts_enabled(true);
        self.system(machine).reset_second_set();
    }

    pub(super) fn finish(&mut self, machine: &mut Machine) {
        self.activity = Activity::Idle;
        let mut system = self.system(machine);
        system.set_roms(Roms::NEITHER);
        system.take_up_writes();
        variables::adopt_clock(machine, self.ticks(machine));
        self.firmware.waiting = None;
        self.look_for_patches(machine);
    }

    /// What the clock would say if it had never been set or stopped.
    fn ticks(&self, machine: &Machine) -> u32 {
        if !self.follows_beam {
            return machine.clock.now() as u32;
        }
        let past = machine.beam.interrupts_past();
        (machine.clock.frame_start() as u32).wrapping_add(past).wrapping_sub(1)
    }
}
