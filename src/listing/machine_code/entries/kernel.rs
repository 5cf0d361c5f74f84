//! The kernel: bar commands, tickers, events, the clock and the RAM's configuration.

use super::{Entry, entry, files};
use crate::firmware::hardware::BANKING;
use crate::listing::machine_code::commands::LAST_CHARACTER;
use crate::listing::machine_code::events::{
    COUNT, DISABLED, EVENT_SIZE, List, TICKER_COUNT, TICKER_RECHARGE,
};
use crate::listing::machine_code::interrupt::LINK_SIZE;
use crate::listing::machine_code::system::System;
use crate::listing::machine_code::variables::CLOCK;
use crate::machine::memory::rom::DISC_ROM;
use crate::machine::z80::Register::{A, C};

/// What the disc's ROM takes from the top of the memory that it is offered.
const DISC_WORKSPACE_SIZE: u16 = 0x504;
/// The last free byte, and the link to the ROM's commands.
const BEFORE_DISC_WORKSPACE: u16 = 5;
const LONGEST_NAME: usize = 16;
/// For a far address that is in RAM.
const NO_ROM: u8 = 0xFF;
const DISARMED: u8 = 0xC0;

pub const ENTRIES: &[Entry] = &[
    entry(0xBCC8, "KL CHOKE OFF", 500, |s| {
        choke_off(s);
        s.set_bc(0);
        s.set_de(0);
    }),
    entry(0xBCCB, "KL ROM WALK", 5000, start_disc_rom),
    entry(0xBCCE, "KL INIT BACK", 3000, |s| match s[C] {
        DISC_ROM => start_disc_rom(s),
        _ => s.set_carry(false),
    }),
    entry(0xBCD1, "KL LOG EXT", 40, |s| s.firmware.commands.add(s.bc())),
    entry(0xBCD4, "KL FIND COMMAND", 600, find_command),
    entry(0xBCD7, "KL NEW FRAME FLY", 90, |s| add_new(s, List::Flyback)),
    entry(0xBCDA, "KL ADD FRAME FLY", 50, |s| add(s, List::Flyback)),
    entry(0xBCDD, "KL DEL FRAME FLY", 50, |s| _ = remove(s, List::Flyback)),
    entry(0xBCE0, "KL NEW FAST TICKER", 90, |s| add_new(s, List::FastTickers)),
    entry(0xBCE3, "KL ADD FAST TICKER", 50, |s| add(s, List::FastTickers)),
    entry(0xBCE6, "KL DEL FAST TICKER", 50, |s| _ = remove(s, List::FastTickers)),
    entry(0xBCE9, "KL ADD TICKER", 70, |s| {
        s.store_word(s.hl().wrapping_add(TICKER_COUNT), s.de());
        s.store_word(s.hl().wrapping_add(TICKER_RECHARGE), s.bc());
        add(s, List::Tickers);
    }),
    entry(0xBCEC, "KL DEL TICKER", 60, |s| {
        let was_listed = remove(s, List::Tickers);
        s.set_carry(was_listed);
        s.set_de(s.word(s.hl().wrapping_add(TICKER_COUNT)));
    }),
    entry(0xBCEF, "KL INIT EVENT", 30, |s| {
        s.initialise_event(s.hl());
        s.set_hl(s.hl().wrapping_add(EVENT_SIZE));
    }),
    entry(0xBCF2, "KL EVENT", 60, |s| {
        s.kick(s.hl());
        s.next_event();
    }),
    entry(0xBCF5, "KL SYNC RESET", 15, |s| s.firmware.events.reset_synchronous()),
    entry(0xBCF8, "KL DEL SYNCHRONOUS", 60, |s| {
        disarm(s);
        s.firmware.events.drop_synchronous(s.hl());
    }),
    entry(0xBCFB, "KL NEXT SYNC", 40, |s| {
        let next = s.firmware.events.start_synchronous();
        s.answer(next.map(|(_, priority)| priority));
        s.set_hl(next.map_or(0, |(event, _)| event));
    }),
    entry(0xBCFE, "KL DO SYNC", 30, |s| s.call_event(s.hl())),
    entry(0xBD01, "KL DONE SYNC", 30, |s| s.end_synchronous_event(s.hl(), s[A])),
    entry(0xBD04, "KL EVENT DISABLE", 15, |s| s.firmware.events.priority |= DISABLED),
    entry(0xBD07, "KL EVENT ENABLE", 15, |s| s.firmware.events.priority &= !DISABLED),
    entry(0xBD0A, "KL DISARM EVENT", 15, disarm),
    entry(0xBD0D, "KL TIME PLEASE", 15, |s| {
        s.set_hl(s.word(CLOCK));
        s.set_de(s.word(CLOCK + 2));
    }),
    entry(0xBD10, "KL TIME SET", 20, |s| {
        s.store_word(CLOCK, s.hl());
        s.store_word(CLOCK + 2, s.de());
    }),
    entry(0xBD5B, "KL BANK SWITCH", 20, |s| {
        let before = s.machine.memory.configuration();
        s.machine.memory.configure(s.cpu[A]);
        s[A] = before;
        s.charge(BANKING);
    }),
];

/// Forgets every ticker, event and bar command, and zeroes the clock.
pub fn choke_off(s: &mut System) {
    (s.firmware.events, s.firmware.commands, s.firmware.sound_events) = Default::default();
    s.store(CLOCK, &[0; 4]);
}

/// The disc is always there, so this need only say what memory is left.
fn start_disc_rom(s: &mut System) {
    super::restore(&mut s.machine.memory, super::DISC);
    let last_free = s.hl().wrapping_sub(DISC_WORKSPACE_SIZE);
    let workspace = last_free.wrapping_add(BEFORE_DISC_WORKSPACE);
    s.firmware.files.workspace = Some(workspace);
    s.store_word(super::DISC_WORKSPACE_POINTER, workspace);
    s.set_hl(last_free);
    s.set_carry(true);
}

fn find_command(s: &mut System) {
    let mut name = s.bytes(s.hl(), LONGEST_NAME);
    name.truncate(name.iter().position(|c| c & LAST_CHARACTER != 0).map_or(0, |last| last + 1));
    name.iter_mut().for_each(|character| *character &= !LAST_CHARACTER);
    let own = s.firmware.commands.find(&s.machine.memory, &name).map(|address| (address, NO_ROM));
    let found = own.or_else(|| files::find_command(&name));
    if let Some((address, rom)) = found {
        s.set_hl(address);
        s[C] = rom;
    }
    s.set_carry(found.is_some());
}

fn add_new(s: &mut System, list: List) {
    s.initialise_event(s.hl().wrapping_add(LINK_SIZE));
    add(s, list);
}

fn add(s: &mut System, list: List) {
    s.firmware.events.add(list, s.hl());
}

fn remove(s: &mut System, list: List) -> bool {
    s.firmware.events.remove(list, s.hl())
}

fn disarm(s: &mut System) {
    s.store(s.hl().wrapping_add(COUNT), &[DISARMED]);
}
