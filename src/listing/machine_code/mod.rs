//! Machine code under a listing: the Z80, and a firmware whose routines the console serves itself.
//!
//! BASIC is not Z80 code, so the processor is idle until it is given a [`Job`], or until an interrupt
//! comes that the program has hooked. While it is idle, BASIC's pace stands for the firmware's work.
//!
//! Invariants:
//! - A routine that is under way keeps its state on the Z80's stack, so code may abandon it freely.
//! - Whatever the code does, time moves on, and [`Processor::run`] returns by the end of the frame.

mod commands;
mod entries;
mod events;
mod interrupt;
mod job;
mod system;
mod traps;
pub mod variables;

use std::collections::VecDeque;

pub use entries::WHOLE_SCREEN;
pub use job::{DirectCall, Job};
use system::{Firmware, System};

use crate::basic::fault::Fault;
use crate::basic::service::{Cost, Waiting};
use crate::machine::Machine;
use crate::machine::beam::MICROS_PER_FRAME;
use crate::machine::z80::{InterruptMode, Stop, Z80};

/// Code that returns within so many frames leaves Escape to BASIC.
const SHORT_JOB_FRAMES: u32 = 5;
/// Code that last read the keys so many frames ago has stopped reading them.
const FRAMES_TO_FORGET_KEYS: u32 = 250;

/// What a press of Escape means to code that has been running for a while.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Escape {
    IsAKey,
    Breaks,
}

/// What ends machine code, other than its coming back.
#[derive(Clone, Debug)]
pub enum Abort {
    Reset,
    Fault(Fault),
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Activity {
    Idle,
    /// BASIC waits for it.
    Job,
    /// BASIC is slowed by it.
    Interrupt,
}

#[derive(Clone)]
pub struct Processor {
    cpu: Z80,
    firmware: Firmware,
    activity: Activity,
    jobs: VecDeque<Job>,
    /// The program has a use for interrupts, even while BASIC runs.
    hooked: bool,
    /// The beam is being followed in this frame.
    follows_beam: bool,
    /// For so many frames on end the Z80 has been busy.
    frames_busy: u32,
    /// If it has read the keys in that time.
    frames_since_keys: Option<u32>,
}

impl Processor {
    /// Puts the firmware's jumpblocks and variables in RAM.
    pub fn new(machine: &mut Machine) -> Self {
        entries::install(&mut machine.memory);
        Self {
            cpu: Z80::default(),
            firmware: Firmware::default(),
            activity: Activity::Idle,
            jobs: VecDeque::new(),
            hooked: false,
            follows_beam: false,
            frames_busy: 0,
            frames_since_keys: None,
        }
    }

    pub fn add(&mut self, job: Job) {
        self.jobs.push_back(job);
    }

    /// Whether BASIC must wait.
    #[inline]
    pub fn is_busy(&self) -> bool {
        self.activity != Activity::Idle || !self.jobs.is_empty()
    }

    #[inline]
    pub fn has_work(&self) -> bool {
        self.hooked || self.is_busy()
    }

    /// Whether it has work, or has had any in this frame.
    pub fn is_in_use(&self) -> bool {
        self.has_work() || self.follows_beam
    }

    pub fn waits_for_key(&self) -> bool {
        self.is_busy() && self.firmware.waiting == Some(Waiting::Input)
    }

    /// Whether a binary file has taken BASIC's place.
    pub fn has_replaced_basic(&self) -> bool {
        self.firmware.has_replaced_basic
    }

    pub fn claim_on_escape(&self) -> Option<Escape> {
        let reads_keys = self.frames_since_keys.is_some_and(|it| it < FRAMES_TO_FORGET_KEYS);
        let claim = if reads_keys { Escape::IsAKey } else { Escape::Breaks };
        (self.frames_busy >= SHORT_JOB_FRAMES).then_some(claim)
    }

    /// Lets the code read an Escape that BASIC has taken.
    pub fn press_escape(&mut self) {
        self.firmware.keys.escape_typed = self.is_busy();
    }

    /// Whether the code has asked, since the last call, that Escape should not break.
    pub fn take_break_disarmed(&mut self) -> bool {
        std::mem::take(&mut self.firmware.keys.break_disarmed)
    }

    /// The routine of a bar command that the program has installed.
    pub fn find_command(&self, machine: &Machine, name: &[u8]) -> Option<u16> {
        self.firmware.commands.find(&machine.memory, name)
    }

    /// When in this frame BASIC must next give way, in microseconds.
    #[inline]
    pub fn next_interrupt(&self, machine: &Machine) -> Option<u32> {
        self.hooked.then(|| machine.beam.next_interrupt_time())
    }

    /// Catches up with BASIC, which has got to `time` in this frame, and then does the jobs. Gives
    /// the time at which BASIC can go on, unless the frame ends while the processor is still busy.
    pub fn run(&mut self, machine: &mut Machine, mut time: u32) -> Result<u32, Abort> {
        self.follows_beam = true;
        machine.write_back();
        loop {
            while machine.beam.next_line_time() <= self.cpu.clock.min(MICROS_PER_FRAME - 1) {
                machine.begin_line();
            }
            match self.activity {
                _ if self.cpu.clock >= MICROS_PER_FRAME => return Ok(time),
                Activity::Job => {
                    self.run_line(machine)?;
                    time = time.max(self.cpu.clock);
                }
                Activity::Interrupt => {
                    let start = self.cpu.clock;
                    self.firmware.time_in_handler = 0;
                    self.run_line(machine)?;
                    // BASIC's pace allows for the firmware's own handler already.
                    time += self.cpu.clock - start - self.firmware.time_in_handler;
                }
                Activity::Idle if machine.beam.interrupts() => self.interrupt_basic(machine),
                Activity::Idle if self.cpu.clock < time => {
                    self.cpu.clock = time.min(machine.beam.next_line_time());
                }
                Activity::Idle => match self.next_job() {
                    Some(job) => self.begin(machine, job),
                    None => return Ok(time),
                },
            }
        }
    }

    /// If the processor is in use, it must have been run to the end of the frame.
    pub fn end_frame(&mut self, machine: &mut Machine) {
        let read_keys = std::mem::take(&mut machine.ports.keys_scanned).then_some(0);
        let since_keys = read_keys.or(self.frames_since_keys.map(|it| it.saturating_add(1)));
        (self.frames_busy, self.frames_since_keys) = if self.is_busy() {
            (self.frames_busy.saturating_add(1), since_keys)
        } else {
            (0, None)
        };
        if !std::mem::take(&mut self.follows_beam) {
            (self.cpu.clock, machine.beam) = Default::default();
            return machine.show_whole_screen();
        }
        self.cpu.clock = self.cpu.clock.saturating_sub(MICROS_PER_FRAME);
        machine.reload();
        machine.beam.fly_back();
        if !std::mem::take(&mut self.firmware.saw_flyback) {
            machine.screen.hold_inks();
        }
    }

    /// Gives up the code, and undoes whatever it did that would keep BASIC from being seen or used.
    pub fn abandon(&mut self, machine: &mut Machine) {
        machine.reload();
        machine.restore_hardware();
        let (commands, cpu) = (std::mem::take(&mut self.firmware.commands), self.cpu.clone());
        *self = Self { cpu, follows_beam: self.follows_beam, ..Self::new(machine) };
        self.cpu.interrupt_mode = InterruptMode::Restart;
        self.firmware.commands = commands;
        self.look_for_patches(machine);
    }

    /// Finds out what the program has hooked. Call it after any write to the firmware's RAM.
    pub fn look_for_patches(&mut self, machine: &mut Machine) {
        self.hooked = self.firmware.needs_interrupts()
            || self.cpu.interrupt_mode == InterruptMode::Vectored
            || entries::is_interrupt_patched(&machine.memory);
        machine.diversions.patched = entries::patched_for_basic(&machine.memory);
    }

    fn system<'a>(&'a mut self, machine: &'a mut Machine) -> System<'a> {
        let Self { cpu, firmware, .. } = self;
        System { cpu, machine, firmware, cost: Cost::default(), abort: None, is_back: false }
    }

    /// Runs the Z80 to the end of the beam's line, or to a trap.
    fn run_line(&mut self, machine: &mut Machine) -> Result<(), Abort> {
        let stop = self.cpu.run(machine, machine.beam.next_line_time());
        if std::mem::take(&mut machine.ports.disc_commanded) {
            return Err(Abort::Fault(Fault::Fatal("No disc controller for machine code".into())));
        }
        let Stop::Trap(address) = stop else { return Ok(()) };
        let mut system = self.system(machine);
        system.trap(address);
        match system {
            System { abort: Some(abort), .. } => return Err(abort),
            System { is_back: true, .. } => self.finish(machine),
            _ => {}
        }
        Ok(())
    }
}
