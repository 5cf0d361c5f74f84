//! BASIC's ways into machine code: `CALL`, bar commands, `RUN` of a binary file, and `POKE`.
//!
//! BASIC cannot set registers, except that A holds the number of parameters and DE the last one.
//! Listings pad a call to the firmware with dummy parameters to make use of that.

use super::interpreter::{Interpreter, NextStep, Runtime, word};
use crate::basic::fault::{ErrorCode, Fault};
use crate::basic::service::{Call, Cost, Outcome, Reply, Value};
use crate::dialect::Dialect;
use crate::listing::machine_code::{Abort, DirectCall, Job, WHOLE_SCREEN, variables};
use crate::listing::syntax::PROGRAM_START;
use crate::listing::syntax::operation::RESET;
use crate::machine::Machine;
use crate::machine::disc::File;
use crate::machine::memory::BLOCK;
use crate::machine::memory::rom::RETURN;

const ANY_ROUTINE: Cost = Cost::units(20);
/// So many zeros are memory that nothing was put in, and no run of `NOP`s.
const EMPTY_MEMORY: [u8; 1024] = [0; _];

const TXT_INITIALISE: u16 = 0xBB4E;
const GRA_CLEAR_WINDOW: u16 = 0xBBDB;
const MC_WAIT_FLYBACK: u16 = 0xBD19;

/// Where the firmware keeps what a program can patch: the restarts, and all from its variables up.
fn is_patchable(address: u16) -> bool {
    address < 0x40 || (variables::ADDRESSES.start..0xBE00).contains(&address)
}

impl Interpreter<'_> {
    pub(super) fn call(&mut self, call: &mut Call) -> Outcome {
        call.charge(ANY_ROUTINE);
        self.keep_time(call);
        let (address, parameters) = (word(call, 0), self.parameters(call)?);
        let Runtime { processor, .. } = self.state;
        let machine = &mut *self.machine;
        match address {
            RESET => {
                self.reset();
                return self.leave(NextStep::Ready);
            }
            // A well-known way into SCR SET BASE that takes the page from the last parameter.
            0xBC06 | 0xBC07 => {
                let base = parameters.last().unwrap_or(&address) << 8;
                machine.move_screen(base, machine.screen.offset());
                machine.screen.show_own_memory();
                call.charge(Cost::units(WHOLE_SCREEN.units));
                return Ok(Reply::Done);
            }
            // Common slips, which land within an entry and do a CPC no harm.
            0xBC00 | 0xBD23 | 0xBC66..=0xBC70 => return Ok(Reply::Done),
            _ if machine.peek(address) == RETURN => return Ok(Reply::Done),
            MC_WAIT_FLYBACK if processor.is_usual(machine, address) => return Ok(Reply::EndFrame),
            _ if *machine.memory.bytes(address, EMPTY_MEMORY.len()) == EMPTY_MEMORY => {
                return Err(Fault::Fatal(format!("No machine code at &{address:04X}")));
            }
            _ => {}
        }
        // BASIC would go on as if it still had its table of characters, so it keeps that.
        let symbols = (address == TXT_INITIALISE).then(|| machine.text.symbols.clone());
        match processor.call(machine, address, parameters) {
            DirectCall::Done(_) if address == GRA_CLEAR_WINDOW => call.charge(WHOLE_SCREEN),
            DirectCall::Done(cost) => call.charge(cost),
            DirectCall::Waiting(waiting) => return Ok(Reply::Wait(waiting)),
            DirectCall::Aborted(abort) => {
                let next_step = self.abort_code(abort);
                return self.leave(next_step);
            }
        }
        if let Some(symbols) = symbols {
            self.machine.text.symbols = symbols;
        }
        self.take_back_from_code();
        self.give_way_to_code()
    }

    /// A string goes by the address of its descriptor. Those that are in no variable are put in
    /// the free memory, where they last for the call.
    fn parameters(&mut self, call: &Call) -> Result<Vec<u16>, Fault> {
        let workspace = &self.state.workspace;
        let (mut top, mut room) = (workspace.strings().start, usize::from(workspace.free()));
        let parameter = |index| {
            let Some(Value::Text(text)) = call.value(index) else { return Ok(word(call, index)) };
            let length = u8::try_from(text.len()).map_err(|_| ErrorCode::STRING_TOO_LONG)?;
            room = room.checked_sub(3 + text.len()).ok_or(ErrorCode::STRING_SPACE_FULL)?;
            top -= 3 + u16::from(length);
            let [low, high] = (top + 3).to_le_bytes();
            self.machine.memory.write(top, &[&[length, low, high], text].concat());
            Ok(top)
        };
        (1..call.count()).map(parameter).collect()
    }

    /// The routine of a bar command that the program has installed.
    pub(super) fn own_command(&self, call: &Call) -> Option<u16> {
        self.state.processor.find_command(self.machine, call.text(0))
    }

    /// Loads a binary file where it was saved from, for the Z80 to run in BASIC's place.
    pub(super) fn load_binary_program(&mut self, file: &File) -> Result<(), Fault> {
        self.new_program()?;
        for (address, &byte) in (file.load..=u16::MAX).zip(&*file.bytes) {
            self.machine.poke(address, byte);
        }
        self.state.processor.add(Job::Start(file.entry));
        Ok(())
    }

    /// Stops the VM if the Z80 has work to do, such as printing through a patched entry.
    #[inline]
    pub(super) fn give_way_to_code(&mut self) -> Outcome {
        if !self.machine.diversions.calls.is_empty() {
            let calls = self.machine.diversions.calls.drain(..);
            calls.for_each(|call| self.state.processor.add(Job::Entry(call)));
        }
        if self.state.processor.is_busy() { self.leave(NextStep::Code) } else { Ok(Reply::Done) }
    }

    /// Acts on what machine code may have done to BASIC.
    pub(super) fn take_back_from_code(&mut self) {
        let Runtime { processor, events, workspace, compiler, .. } = self.state;
        events.ignores_escape |= processor.take_break_disarmed();
        let memory = &mut self.machine.memory;
        let start = usize::from(PROGRAM_START);
        let blocks =
            (start / BLOCK * BLOCK..start + workspace.program(memory).len()).step_by(BLOCK);
        if blocks.filter(|&block| memory.take_written(block)).count() > 0 {
            compiler.compare(workspace.program(memory));
        }
    }

    /// A fault in machine code is not one that `ON ERROR` could do anything about.
    pub(super) fn abort_code(&mut self, abort: Abort) -> NextStep {
        let Abort::Fault(fault) = abort else {
            self.reset();
            return NextStep::Ready;
        };
        self.abandon_code();
        self.give_up(fault)
    }

    pub(super) fn abandon_code(&mut self) {
        let has_replaced_basic = self.state.processor.has_replaced_basic();
        self.state.processor.abandon(self.machine);
        if has_replaced_basic {
            self.reset();
        }
    }

    /// Brings the system variables up to date, if the program is about to use one.
    #[inline]
    pub(super) fn before_access(&mut self, address: u16) {
        if variables::ADDRESSES.contains(&address) {
            self.state.processor.publish_variables(self.machine);
        }
    }

    #[inline]
    pub(super) fn after_poke(&mut self, address: u16) {
        if variables::ADDRESSES.contains(&address) {
            self.state.processor.adopt_variables(self.machine);
        }
        if is_patchable(address) {
            self.state.processor.look_for_patches(self.machine);
        }
    }

    /// The disc, the clock and the keys that are down are outside the machine, and stay.
    fn reset(&mut self) {
        let fresh = Machine::new(Dialect::Listing, 0);
        self.clear();
        let machine = &mut *self.machine;
        (machine.screen, machine.text, machine.plotter) = (fresh.screen, fresh.text, fresh.plotter);
        (machine.memory, machine.random) = (fresh.memory, fresh.random);
        (machine.ports, machine.beam, machine.diversions) = Default::default();
        machine.controls.typing = fresh.controls.typing;
        let Runtime { single_steps, frame_budget, .. } = *self.state;
        *self.state = Runtime { single_steps, frame_budget, ..Runtime::new(machine) };
    }
}
