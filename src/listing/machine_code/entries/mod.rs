//! The firmware's entries: their table, their bytes in RAM, and the traps that those lead to.
//!
//! An entry has the shape that it has on a 6128, so programs can copy, patch and chain it. Names,
//! registers and flags are those of the published firmware guide.

mod files;
mod graphics;
mod kernel;
mod keys;
mod machine;
mod maths;
mod restarts;
mod screen;
mod sound;
mod text;

use std::ops::RangeInclusive;
use std::sync::LazyLock;

pub use files::Files;
pub use keys::Keys;
pub use screen::WHOLE_SCREEN;

use super::system::System;
use crate::machine::diversion::Patchable;
use crate::machine::memory::Memory;
use crate::machine::memory::rom::{self, DISC_ROM, INTERRUPT_HANDLER, RESTART_HANDLERS};
use crate::machine::z80::TRAP;

type Routine = fn(&mut System);

pub struct Entry {
    pub address: u16,
    pub name: &'static str,
    /// What it takes on a CPC, beyond the restart that leads to it and what it charges for itself.
    /// It is negative where that charge includes work of BASIC's.
    pub micros: i32,
    /// With none, a call stops the program.
    pub routine: Option<Routine>,
}

const fn entry(address: u16, name: &'static str, micros: i32, routine: Routine) -> Entry {
    Entry { address, name, micros, routine: Some(routine) }
}

const fn absent(address: u16, name: &'static str) -> Entry {
    Entry { address, name, micros: 0, routine: None }
}

/// For a routine that has no work to do on this machine.
fn nothing(_: &mut System) {}

const HIGH_KERNEL: RangeInclusive<u16> = 0xB900..=0xB92A;
const MAIN: RangeInclusive<u16> = 0xBB00..=0xBD5E;
/// The part of it that the disc's ROM takes over.
const DISC: RangeInclusive<u16> = 0xBC77..=0xBC9B;
const MATHS: RangeInclusive<u16> = 0xBD61..=0xBDBB;
const INDIRECTIONS: RangeInclusive<u16> = 0xBDCD..=0xBDF4;

const LOW_JUMP: u8 = 0xCF;
const FAR_CALL: u8 = 0xDF;
const FIRM_JUMP: u8 = 0xEF;
/// In the address after a low jump.
const UPPER_ROM_OFF: u16 = 0x8000;
/// After a far call, this and the addresses that follow stand for the disc's entries.
const DISC_FAR_ADDRESSES: u16 = 0xA88B;

/// The disc's ROM keeps the drive's number where this points.
const DISC_WORKSPACE_POINTER: u16 = 0xBE7D;
const DISC_WORKSPACE: u16 = 0xA700;

/// In order of their traps.
static ENTRIES: LazyLock<Vec<&Entry>> = LazyLock::new(|| {
    let topics = [
        restarts::ENTRIES,
        keys::ENTRIES,
        text::ENTRIES,
        graphics::ENTRIES,
        screen::ENTRIES,
        files::ENTRIES,
        sound::ENTRIES,
        kernel::ENTRIES,
        machine::ENTRIES,
        maths::ENTRIES,
    ];
    let mut entries: Vec<_> = topics.into_iter().flatten().collect();
    entries.sort_by_key(|entry| trap_of(entry.address));
    entries
});

/// Programs tell the models apart by the bytes at &BB5B and &BD71, and call the routine of
/// `JUMP RESTORE` once the jumpblock is gone. So those three lead where they do on a 6128.
fn trap_of(address: u16) -> u16 {
    match address {
        machine::JUMP_RESTORE => 0x08BD,
        0x08..=0x28 => RESTART_HANDLERS + address,
        _ if HIGH_KERNEL.contains(&address) => address + 0x150,
        _ if MATHS.contains(&address) => address - (0xBD70 - 0x2F55),
        _ if is_in_jumpblock(address) => address - (0xBB5A - 0x13FE),
        _ => address,
    }
}

fn is_in_jumpblock(address: u16) -> bool {
    (*MAIN.start()..=*INDIRECTIONS.end()).contains(&address)
}

/// The bytes of an entry that has not been patched.
fn usual_bytes(address: u16) -> [u8; 3] {
    let trap = trap_of(address);
    let (opcode, operand) = match address {
        _ if DISC.contains(&address) => (FAR_CALL, DISC_FAR_ADDRESSES + (address - DISC.start())),
        _ if MAIN.contains(&address) => (LOW_JUMP, trap | UPPER_ROM_OFF),
        _ if MATHS.contains(&address) => (FIRM_JUMP, trap),
        _ => return rom::jump_to(trap),
    };
    let [low, high] = operand.to_le_bytes();
    [opcode, low, high]
}

fn with_trap(trap: u16) -> Option<&'static Entry> {
    let found = ENTRIES.binary_search_by_key(&trap, |entry| trap_of(entry.address));
    found.ok().map(|index| ENTRIES[index])
}

pub fn at_trap(memory: &Memory, trap: u16, in_rom: bool) -> Option<&'static Entry> {
    let entry = with_trap(trap)?;
    let exists = match trap {
        // These are in RAM, whether or not they are in the ROM too.
        ..0x40 | 0x4000..0xC000 => true,
        files::DISC_COMMANDS.. => in_rom && memory.upper_rom() == DISC_ROM,
        _ => in_rom,
    };
    exists.then_some(entry)
}

/// The entry of the jumpblock at this address, if it is as it was.
pub fn unpatched(memory: &Memory, address: u16) -> Option<&'static Entry> {
    let is_usual = is_in_jumpblock(address) && !is_patched(memory, address);
    with_trap(trap_of(address)).filter(|entry| is_usual && entry.address == address)
}

pub fn is_patched(memory: &Memory, address: u16) -> bool {
    memory.array(address) != usual_bytes(address)
}

pub fn is_interrupt_patched(memory: &Memory) -> bool {
    memory.array(0x38) != rom::jump_to(INTERRUPT_HANDLER)
        || memory.array(INTERRUPT_HANDLER) != [TRAP; 2]
}

/// The entries whose work BASIC must leave to the Z80, since it leads through the program's code.
pub fn patched_for_basic(memory: &Memory) -> Vec<Patchable> {
    let is_diverted = |&entry: &Patchable| {
        let indirections: &[u16] = match entry {
            Patchable::TextOutput if text::is_output_patched(memory) => return true,
            Patchable::TextOutput => &[],
            Patchable::Plot => &[graphics::PLOT, screen::WRITE],
            Patchable::Line => &[graphics::LINE],
            Patchable::PrintCharacter => &[machine::WAIT_PRINTER],
        };
        is_patched(memory, entry as u16) || indirections.iter().any(|&it| is_patched(memory, it))
    };
    Patchable::ALL.into_iter().filter(is_diverted).collect()
}

/// Writes all that the firmware keeps in RAM.
pub fn install(memory: &mut Memory) {
    install_kernel(memory);
    restore(memory, *MAIN.start()..=*MATHS.end());
    restore(memory, INDIRECTIONS);
    text::restore_controls(memory);
    memory.write(DISC_WORKSPACE_POINTER, &DISC_WORKSPACE.to_le_bytes());
}

fn install_kernel(memory: &mut Memory) {
    memory.write(0, &rom::restarts());
    restore(memory, HIGH_KERNEL);
    memory.write(INTERRUPT_HANDLER, &[TRAP; 2]);
    memory.write(RESTART_HANDLERS, &[TRAP; 0x100]);
}

/// Undoes the patches to these entries.
fn restore(memory: &mut Memory, entries: RangeInclusive<u16>) {
    entries.step_by(3).for_each(|address| memory.write(address, &usual_bytes(address)));
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_entry_of_the_jumpblocks_has_a_name_and_a_trap_of_its_own() {
        assert!(ENTRIES.is_sorted_by(|a, b| trap_of(a.address) < trap_of(b.address)));
        for address in [MAIN, MATHS, INDIRECTIONS].into_iter().flat_map(|block| block.step_by(3)) {
            assert_eq!(with_trap(trap_of(address)).map(|entry| entry.address), Some(address));
        }
    }
}
