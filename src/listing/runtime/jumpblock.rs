//! `CALL`. There is no Z80, so only the firmware routines that listings use can be called.
//!
//! BASIC cannot set registers, except that A holds the number of arguments and DE the last one.
//! Listings pad a call with dummy arguments to make use of that.

use super::interpreter::{Interpreter, NextStep, Runtime, word};
use crate::basic::fault::Fault;
use crate::basic::service::{Call, Cost, Outcome, Reply, Waiting};
use crate::dialect::Dialect;
use crate::firmware::hardware::BANKING;
use crate::firmware::text::cost_of;
use crate::listing::syntax::operation::RESET;
use crate::machine::Machine;
use crate::machine::input::Typing;
use crate::machine::plotter::Plotter;
use crate::machine::screen::{Area, Mode, Roll};

/// The Z80 instruction that does nothing but come back.
const RETURN: u8 = 0xC9;
const SCREEN_ADDRESS: u16 = 0xC000;
/// The border is ink 16 to the hardware, but comes first in the firmware's lists.
const BORDER: u8 = 16;

const ANY_ROUTINE: Cost = Cost::units(20);
const WHOLE_SCREEN: Cost = Cost::new(20_000, 120_000);
const ROLLING: Cost = Cost::new(1000, 19_000);

pub fn machine_code(address: u16) -> Fault {
    Fault::Fatal(format!("No Z80 for machine code at &{address:04X}"))
}

impl Interpreter<'_> {
    pub(super) fn call(&mut self, address: u16, call: &mut Call) -> Outcome {
        call.charge(ANY_ROUTINE);
        let machine = &mut *self.machine;
        match address {
            RESET => return self.reset(),
            0xBB00 => machine.controls.typing = Typing::new(Dialect::Listing), // KM INITIALISE
            0xBB03 | 0xBD3D => machine.controls.typing.clear(),                // KM RESET, KM FLUSH
            // KM WAIT CHAR, KM WAIT KEY
            0xBB06 | 0xBB18 => {
                let key = machine.controls.typing.read();
                return Ok(key.map_or(Reply::Wait(Waiting::Input), |_| Reply::Done));
            }
            0xBB09 | 0xBB1B => _ = machine.controls.typing.read(), // KM READ CHAR, KM READ KEY
            0xBB48 => self.state.events.ignores_escape = true,     // KM DISARM BREAK
            0xBCA7 => machine.sound.reset(),                       // SOUND RESET
            0xBD19 => return Ok(Reply::EndFrame),                  // MC WAIT FLYBACK
            // KL RAM SELECT
            0xBD5B => {
                call.charge(BANKING);
                machine.memory.select_bank(register_a(call));
            }
            // Questions, whose answers BASIC cannot see; the tape; and two common slips.
            0xBB78 | 0xBBC6 | 0xBC11 | 0xBC65..=0xBC71 | 0xBC00 | 0xBD23 => {}
            _ if text_call(machine, address, call) || screen_call(machine, address, call) => {}
            _ if machine.peek(address) == RETURN => {}
            _ => return Err(machine_code(address)),
        }
        Ok(Reply::Done)
    }

    /// The disc, the clock and the keys that are down are outside the machine, and stay.
    fn reset(&mut self) -> Outcome {
        let fresh = Machine::new(Dialect::Listing, 0);
        self.clear();
        let machine = &mut *self.machine;
        (machine.screen, machine.text, machine.plotter) = (fresh.screen, fresh.text, fresh.plotter);
        (machine.memory, machine.random) = (fresh.memory, fresh.random);
        machine.controls.typing = fresh.controls.typing;
        *self.state = Runtime { single_steps: self.state.single_steps, ..Runtime::new(machine) };
        self.leave(NextStep::Ready)
    }
}

fn register_a(call: &Call) -> u8 {
    call.count() as u8 - 1
}

fn register_de(call: &Call) -> u16 {
    word(call, call.count() - 1)
}

/// Gives whether the address is that of a text routine.
fn text_call(machine: &mut Machine, address: u16, call: &mut Call) -> bool {
    let (a, mode) = (register_a(call), machine.screen.mode());
    let stream = &mut machine.text.streams[0];
    let mut print =
        |machine: &mut Machine, bytes: &[u8]| call.charge(cost_of(machine.write(0, bytes)));
    match address {
        0xBB4E => machine.text.reset(mode),         // TXT INITIALISE
        0xBB51 => machine.text.drop_control_code(), // TXT RESET
        0xBB54 | 0xBB57 => stream.muted = address == 0xBB57, // TXT VDU ENABLE, DISABLE
        0xBB5A => print(machine, &[a]),             // TXT OUTPUT
        0xBB5D => print(machine, &[1, a]),          // TXT WR CHAR
        0xBB6C => print(machine, b"\x0C"),          // TXT CLEAR WINDOW
        0xBB7B | 0xBB7E => stream.cursor_allowed = address == 0xBB7B, // TXT CUR ENABLE, DISABLE
        0xBB81 | 0xBB84 => stream.cursor_on = address == 0xBB81, // TXT CUR ON, OFF
        // TXT PLACE CURSOR, REMOVE CURSOR
        0xBB8A | 0xBB8D => {
            let ((column, row), window) = (stream.position(), stream.window());
            let cell = (window.left + column - 1, window.top + row - 1);
            machine.screen.invert_cell(cell, stream.pen(), stream.paper());
        }
        0xBB90 => stream.set_pen(mode, a),     // TXT SET PEN
        0xBB96 => stream.set_paper(mode, a),   // TXT SET PAPER
        0xBB9C => stream.swap_pen_and_paper(), // TXT INVERSE
        0xBB9F => stream.transparent = a != 0, // TXT SET BACK
        _ => return false,
    }
    true
}

/// Gives whether the address is that of a routine for graphics or the screen.
fn screen_call(machine: &mut Machine, address: u16, call: &mut Call) -> bool {
    let (a, mode) = (register_a(call), machine.screen.mode());
    let mode_in_a = Mode::of_cpc(a & 3);
    match address {
        0xBBBA => machine.plotter = Plotter::new(mode), // GRA INITIALISE
        0xBBDB => _ = machine.plotter.clear(&mut machine.screen), // GRA CLEAR WINDOW
        0xBBDE => machine.plotter.set_pen(mode.pen(a)), // GRA SET PEN
        0xBBE4 => machine.plotter.set_paper(mode.pen(a)), // GRA SET PAPER
        // SCR INITIALISE
        0xBBFF => {
            machine.screen.reset_inks();
            machine.screen.move_to(SCREEN_ADDRESS, machine.memory.all());
            machine.set_mode(Mode::One);
        }
        0xBC02 => machine.screen.reset_inks(), // SCR RESET
        // A well-known way into SCR SET BASE that takes the page from the last argument.
        0xBC06 | 0xBC07 => machine.screen.move_to(register_de(call) << 8, machine.memory.all()),
        0xBC0E => mode_in_a.into_iter().for_each(|mode| machine.set_mode(mode)), // SCR SET MODE
        0xBC14 => machine.screen.fill_cells(Area::whole(mode), 0),               // SCR CLEAR
        0xBC4D => machine.screen.roll(Area::whole(mode), Roll::Up, 0),           // SCR HW ROLL
        // MC SET MODE
        0xBD1C => mode_in_a.into_iter().for_each(|mode| machine.screen.set_hardware_mode(mode)),
        // MC SET INKS
        0xBD25 => {
            for (offset, ink) in (0..).zip(std::iter::once(BORDER).chain(0..BORDER)) {
                let colour = machine.peek(register_de(call).wrapping_add(offset));
                machine.screen.set_hardware_ink(ink, colour);
            }
        }
        _ => return false,
    }
    call.charge(match address {
        0xBBDB | 0xBBFF | 0xBC0E | 0xBC14 => WHOLE_SCREEN,
        0xBC06 | 0xBC07 | 0xBD1C => Cost::units(WHOLE_SCREEN.units),
        0xBC4D => ROLLING,
        _ => Cost::default(),
    });
    true
}
