//! The machine pack: starting a program, and the plainest ways to the video, printer and sound chips.

use super::{Entry, MAIN, MATHS, entry, graphics, kernel, keys, screen, sound, text};
use crate::basic::service::{Cost, Waiting};
use crate::listing::machine_code::system::System;
use crate::listing::machine_code::traps::Continuation;
use crate::listing::machine_code::variables::{self, inks_in_order};
use crate::machine::bus::Flyback;
use crate::machine::memory::Roms;
use crate::machine::screen::Mode;
use crate::machine::z80::InterruptMode;
use crate::machine::z80::Register::{A, C};

pub const JUMP_RESTORE: u16 = 0xBD37;
pub const WAIT_PRINTER: u16 = 0xBDF1;

const MOST_TRANSLATIONS: u8 = 20;
/// A character that is translated to this is not printed.
const DROPPED: u8 = 0xFF;

pub const ENTRIES: &[Entry] = &[
    entry(0xBD13, "MC BOOT PROGRAM", 2000, |s| {
        kernel::choke_off(s);
        sound::reset(s);
        s.cpu.sp = 0xC000;
        s.then(Continuation::ProgramLoaded);
        s.call(s.hl());
    }),
    entry(0xBD16, "MC START PROGRAM", 0, |s| match s.hl() {
        0 => super::restarts::reset(s),
        address => s.start_program(address),
    }),
    entry(0xBD19, "MC WAIT FLYBACK", 10, |s| {
        if s.machine.beam.flyback() == Flyback::Over {
            s.wait(Waiting::Time);
        }
    }),
    entry(0xBD1C, "MC SET MODE", 20, |s| {
        if let Some(mode) = Mode::of_cpc(s[A] & 3) {
            s.machine.screen.set_hardware_mode(mode);
        }
        s.charge(screen::REDRAWING);
    }),
    entry(0xBD1F, "MC SCREEN OFFSET", 50, |s| {
        s.machine.screen.show_memory(u16::from(s.cpu[A]) << 8, s.hl());
    }),
    entry(0xBD22, "MC CLEAR INKS", 400, |s| send_inks(s, 1)),
    entry(0xBD25, "MC SET INKS", 400, |s| send_inks(s, u16::MAX)),
    entry(0xBD28, "MC RESET PRINTER", 300, reset_printer),
    entry(0xBD2B, "MC PRINT CHAR", 60, |s| {
        let translation = s.firmware.printer_translations.iter().find(|[from, _]| *from == s[A]);
        match translation.map(|[_, to]| *to) {
            Some(DROPPED) => return s.set_carry(true),
            Some(character) => s[A] = character,
            None => {}
        }
        s.indirect(WAIT_PRINTER, print);
    }),
    entry(0xBD2E, "MC BUSY PRINTER", 20, |s| s.set_carry(false)),
    entry(0xBD31, "MC SEND PRINTER", 35, print),
    entry(0xBD34, "MC SOUND REGISTER", 40, |s| s.machine.write_sound_register(s[A], s[C])),
    entry(JUMP_RESTORE, "JUMP RESTORE", 6000, restore_jumpblock),
    entry(0xBD58, "MC PRINT TRANSLATION", 100, |s| {
        let count = s.byte(s.hl());
        s.set_carry(count <= MOST_TRANSLATIONS);
        if count <= MOST_TRANSLATIONS {
            let pairs = s.bytes(s.hl().wrapping_add(1), 2 * usize::from(count));
            s.firmware.printer_translations = pairs.as_chunks().0.into();
        }
    }),
    entry(WAIT_PRINTER, "MC WAIT PRINTER", 60, print),
];

impl System<'_> {
    /// Sets the whole firmware up afresh, and hands the machine to a program that is in RAM.
    pub fn start_program(&mut self, address: u16) {
        self.machine.reload();
        self.machine.restore_hardware();
        super::install(&mut self.machine.memory);
        kernel::choke_off(self);
        keys::initialise(self);
        sound::reset(self);
        screen::initialise(self);
        text::initialise(self);
        graphics::initialise(self);
        reset_printer(self);
        self.firmware.files.workspace = None;
        self.machine.write_back();
        variables::publish(self.machine, self.firmware.stream);
        self.firmware.has_replaced_basic = true;

        self.reset_second_set();
        self.set_roms(Roms::NEITHER);
        // The first and last bytes that are free, and the last that a background ROM may take.
        self.set_de(0x0040);
        self.set_hl(0xABFF);
        self.set_bc(0xB0FF);
        self.cpu.interrupt_mode = InterruptMode::Restart;
        self.cpu.set_interrupts_enabled(true);
        (self.cpu.sp, self.cpu.pc) = (0xBFFC, Continuation::Reset.address());
        self.call(address);
    }
}

fn restore_jumpblock(s: &mut System) {
    super::restore(&mut s.machine.memory, *MAIN.start()..=*MATHS.end());
    s.charge(Cost::units(400));
}

/// The colours are at DE, the border's first. Those from place `last` on are all the same.
fn send_inks(s: &mut System, last: u16) {
    for (place, ink) in (0..).zip(inks_in_order()) {
        let colour = s.byte(s.de().wrapping_add(last.min(place)));
        s.machine.screen.set_hardware_ink(ink, colour);
    }
}

fn reset_printer(s: &mut System) {
    s.firmware.printer_translations.clear();
    super::restore(&mut s.machine.memory, WAIT_PRINTER..=WAIT_PRINTER);
}

/// The printer's port has seven bits.
fn print(s: &mut System) {
    s.machine.printer.write(&[s[A] & 0x7F], s.machine.text.symbols.charset());
    s.set_carry(true);
}
