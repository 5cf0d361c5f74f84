//! What happens when the Z80 meets a trap: an entry is served, or a routine goes on.

use super::entries::{self, Entry};
use super::system::System;
use super::{Abort, variables};
use crate::machine::beam::{MICROS_PER_FRAME, MICROS_PER_LINE};
use crate::machine::memory::rom::INTERRUPT_HANDLER;
use crate::machine::memory::{PAGE, Roms};
use crate::machine::z80::flag::CARRY;

const CONTINUATIONS: u16 = 0xBA80;
/// Of each thousand microseconds of BASIC's, those that are not the interrupt's.
const SHARE_OF_TIME: u64 = 913;
/// What putting the ROMs back takes.
const RESTORING_MICROS: u32 = 30;

/// The rest of a routine that has called Z80 code, or is taking its time. Each has a trap in RAM.
#[derive(Clone, Copy, Debug)]
pub enum Continuation {
    Basic,
    Reset,
    Delay,
    RestoreRoms,
    RestoreRegisters,
    SelectFirstStream,
    ProgramLoaded,
    NextEvent,
    EventDone,
    SynchronousEventDone,
    EndInterrupt,
}

impl Continuation {
    const ALL: [Self; 11] = [
        Self::Basic,
        Self::Reset,
        Self::Delay,
        Self::RestoreRoms,
        Self::RestoreRegisters,
        Self::SelectFirstStream,
        Self::ProgramLoaded,
        Self::NextEvent,
        Self::EventDone,
        Self::SynchronousEventDone,
        Self::EndInterrupt,
    ];

    pub const fn address(self) -> u16 {
        CONTINUATIONS + 2 * self as u16
    }
}

impl System<'_> {
    pub fn trap(&mut self, address: u16) {
        let Roms { lower, upper } = self.machine.memory.roms();
        let in_rom = [lower, false, false, upper][usize::from(address) / PAGE];
        if let Some(next) = Continuation::ALL.into_iter().find(|it| it.address() == address) {
            self.go_on(next);
        } else if address == INTERRUPT_HANDLER {
            self.cpu.pc = self.pop();
            self.interrupt();
        } else if let Some(entry) = entries::at_trap(&self.machine.memory, address, in_rom) {
            self.serve_for_code(entry, address);
        } else if in_rom {
            self.fail(format!("No Amstrad ROM for the jump to &{address:04X}"));
        }
    }

    pub fn serve(&mut self, entry: &Entry) {
        let Some(routine) = entry.routine else {
            return self.fail(format!("No {} at &{:04X}", entry.name, entry.address));
        };
        self.take_up_writes();
        let mode = self.machine.screen.hardware_mode();
        self.firmware.waiting = None;
        routine(self);
        if self.machine.screen.hardware_mode() != mode {
            self.reset_second_set();
        }
        self.machine.write_back();
        variables::publish(self.machine, self.firmware.stream);
    }

    fn serve_for_code(&mut self, entry: &Entry, trap: u16) {
        self.cpu.pc = self.pop();
        self.serve(entry);
        if self.firmware.waiting.is_some() {
            self.call(trap);
            self.cpu.clock = self.cpu.clock.max(self.machine.beam.next_line_time());
        } else {
            let work = (self.cost.cpc_micros * SHARE_OF_TIME / 1000) as u32;
            self.delay(work.saturating_add_signed(entry.micros));
        }
    }

    /// Lets time pass, in which interrupts are taken.
    fn delay(&mut self, micros: u32) {
        if micros <= MICROS_PER_LINE {
            self.cpu.clock += micros;
        } else {
            self.then_with(Continuation::Delay, &[(micros >> 16) as u16, micros as u16]);
        }
    }

    fn go_on(&mut self, continuation: Continuation) {
        match continuation {
            Continuation::Basic => self.is_back = true,
            Continuation::Reset => self.abort = Some(Abort::Reset),
            Continuation::Delay => {
                let [low, high] = self.resume().map(u32::from);
                let pause = self.machine.beam.next_interrupt_time().min(MICROS_PER_FRAME);
                let (micros, until_pause) =
                    (high << 16 | low, pause.saturating_sub(self.cpu.clock));
                self.cpu.clock += micros.min(until_pause);
                self.delay(micros.saturating_sub(until_pause));
            }
            Continuation::RestoreRoms => {
                let [[upper_rom, roms]] = self.resume().map(u16::to_be_bytes);
                self.machine.memory.select_upper_rom(upper_rom);
                self.set_roms(Roms::from_bits(roms));
                self.cpu.clock += RESTORING_MICROS;
            }
            Continuation::RestoreRegisters => {
                let [hl, de, bc, af] = self.resume();
                self.set_hl(hl);
                self.set_de(de);
                self.set_bc(bc);
                self.cpu.set_af(af);
            }
            Continuation::SelectFirstStream => {
                let [] = self.resume();
                self.take_up_writes();
                self.firmware.stream = 0;
            }
            Continuation::ProgramLoaded if self.cpu.has(CARRY) => self.start_program(self.hl()),
            Continuation::ProgramLoaded => self.fail("The program failed to load".into()),
            Continuation::NextEvent => {
                let [] = self.resume();
                self.next_event();
            }
            Continuation::EventDone => {
                let [event] = self.resume();
                self.end_event(event);
            }
            Continuation::SynchronousEventDone => {
                let [priority, event] = self.resume();
                self.end_synchronous_event(event, priority as u8);
            }
            Continuation::EndInterrupt => {
                let [] = self.resume();
                self.cpu.set_interrupts_enabled(true);
            }
        }
    }

    /// Takes a continuation's words off the stack, topmost first, and then where it is to return.
    fn resume<const N: usize>(&mut self) -> [u16; N] {
        let words = std::array::from_fn(|_| self.pop());
        self.cpu.pc = self.pop();
        words
    }
}
