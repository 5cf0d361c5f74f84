//! The restarts and the high kernel, which switch the ROMs; and the few ways into the ROMs
//! themselves that programs rely on.

use super::{DISC, DISC_FAR_ADDRESSES, Entry, UPPER_ROM_OFF, absent, entry, nothing, trap_of};
use crate::basic::service::Cost;
use crate::listing::machine_code::Abort;
use crate::listing::machine_code::system::System;
use crate::machine::memory::Roms;
use crate::machine::memory::rom;
use crate::machine::z80::Register::{A, B, C, H, L};

/// In the address after a low jump.
const LOWER_ROM_OFF: u16 = 0x4000;

pub const ENTRIES: &[Entry] = &[
    entry(0x0000, "RESET ENTRY", 0, reset),
    entry(0x0008, "LOW JUMP", 40, |s| {
        let address = take_inline_address(s);
        low_jump(s, address);
    }),
    entry(0x000B, "KL LOW PCHL", 35, |s| low_jump(s, s.hl())),
    absent(0x0010, "SIDE CALL"),
    absent(0x0013, "KL SIDE PCHL"),
    entry(0x0018, "FAR CALL", 60, far_call),
    entry(0x001B, "KL FAR PCHL", 50, |s| call_and_enable(s, s.hl(), s[C])),
    entry(0x0020, "RAM LAM", 20, |s| s[A] = s.byte(s.hl())),
    entry(0x0023, "KL FAR ICALL", 60, |s| call_far_address(s, s.hl())),
    entry(0x0028, "FIRM JUMP", 30, |s| {
        let (address, roms) = (take_inline_address(s), s.roms());
        jump_with(s, address, Roms { lower: true, ..roms });
    }),
    entry(0x0030, "USER RESTART", 0, reset),
    entry(0x0044, "the kernel's restorer", 3000, |s| super::install_kernel(&mut s.machine.memory)),
    entry(0xC006, "BASIC's start", 0, reset),
    entry(0xB900, "KL U ROM ENABLE", 15, |s| switch(s, |roms| Roms { upper: true, ..roms })),
    entry(0xB903, "KL U ROM DISABLE", 15, |s| switch(s, |roms| Roms { upper: false, ..roms })),
    entry(0xB906, "KL L ROM ENABLE", 15, |s| switch(s, |roms| Roms { lower: true, ..roms })),
    entry(0xB909, "KL L ROM DISABLE", 15, |s| switch(s, |roms| Roms { lower: false, ..roms })),
    entry(0xB90C, "KL ROM RESTORE", 20, |s| {
        let roms = Roms::from_bits(s[A]);
        switch(s, |_| roms);
    }),
    entry(0xB90F, "KL ROM SELECT", 40, |s| {
        switch(s, |roms| Roms { upper: true, ..roms });
        s[B] = s[A];
        select(s);
    }),
    entry(0xB912, "KL CURR SELECTION", 5, |s| s[A] = s.machine.memory.upper_rom()),
    entry(0xB915, "KL PROBE ROM", 60, |s| [s[A], s[L], s[H], _] = rom::header(s[C])),
    entry(0xB918, "KL ROM DESELECT", 45, |s| {
        s.set_roms(Roms::from_bits(s[B]));
        select(s);
    }),
    entry(0xB91B, "KL LDIR", 40, |s| copy(s, 1)),
    entry(0xB91E, "KL LDDR", 40, |s| copy(s, -1)),
    entry(0xB921, "KL POLL SYNCHRONOUS", 8, |s| s.set_carry(s.firmware.events.has_synchronous())),
    entry(0xB92A, "KL SCAN NEEDED", 8, nothing),
];

pub fn reset(s: &mut System) {
    s.abort = Some(Abort::Reset);
}

/// For a restart that is a jump, and so does not come back to the word after it.
fn take_inline_address(s: &mut System) -> u16 {
    let address = u16::from_le_bytes(s.visible(s.cpu.pc));
    s.cpu.pc = s.pop();
    address
}

fn low_jump(s: &mut System, address: u16) {
    let roms = Roms { lower: address & LOWER_ROM_OFF == 0, upper: address & UPPER_ROM_OFF == 0 };
    jump_with(s, address & !(LOWER_ROM_OFF | UPPER_ROM_OFF), roms);
}

fn jump_with(s: &mut System, address: u16, roms: Roms) {
    s.keep_roms();
    s.set_roms(roms);
    s.call(address);
    s.cpu.set_interrupts_enabled(true);
}

fn far_call(s: &mut System) {
    let far_address = u16::from_le_bytes(s.visible(s.cpu.pc));
    let disc_entry = far_address.wrapping_sub(DISC_FAR_ADDRESSES).wrapping_add(*DISC.start());
    if DISC.contains(&disc_entry) {
        s.cpu.pc = s.pop();
        low_jump(s, trap_of(disc_entry) | UPPER_ROM_OFF);
    } else {
        s.cpu.pc = s.cpu.pc.wrapping_add(2);
        call_far_address(s, far_address);
    }
}

fn call_far_address(s: &mut System, far_address: u16) {
    let [low, high, select] = s.visible(far_address);
    call_and_enable(s, u16::from_le_bytes([low, high]), select);
}

fn call_and_enable(s: &mut System, address: u16, select: u8) {
    s.far_call(address, select);
    s.cpu.set_interrupts_enabled(true);
}

/// Leaves the state before in A.
fn switch(s: &mut System, change: impl FnOnce(Roms) -> Roms) {
    let before = s.roms();
    s[A] = *s.cpu.alternate(C);
    s.set_roms(change(before));
    s.cpu.set_interrupts_enabled(true);
}

/// Selects the ROM in C, and leaves the one before there.
fn select(s: &mut System) {
    let before = s.machine.memory.upper_rom();
    s.machine.memory.select_upper_rom(s.cpu[C]);
    s[C] = before;
}

fn copy(s: &mut System, step: i16) {
    let length = u64::from(s.bc().wrapping_sub(1)) + 1;
    for _ in 0..length {
        s.store(s.de(), &[s.byte(s.hl())]);
        s.set_hl(s.hl().wrapping_add_signed(step));
        s.set_de(s.de().wrapping_add_signed(step));
    }
    s.set_bc(0);
    s.charge(Cost::new(length / 4, length * 13 / 2));
}
