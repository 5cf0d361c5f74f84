//! The key manager, which shares its buffer and tables with BASIC.

use super::{Entry, entry, nothing};
use crate::basic::service::Waiting;
use crate::dialect::Dialect;
use crate::listing::machine_code::system::System;
use crate::listing::machine_code::variables::SHIFT_LOCK;
use crate::machine::input::{EXPANSIONS, KeyDefinition, Pad, Typing};
use crate::machine::z80::Register::{A, B, C, H, L};

const TEST_BREAK: u16 = 0xBDEE;
const SCAN_KEYS: u16 = 0xBDF4;

const SHIFT_KEY: u8 = 21;
const CONTROL_KEY: u8 = 23;
const ESCAPE: u8 = 0xFC;
const NOTHING: u8 = 0xFF;
const FIRST_EXPANSION: u8 = 0x80;
const LONGEST_EXPANSION: u8 = 120;
/// What the first strings take.
const SMALLEST_EXPANSION_BUFFER: u16 = 49;
/// With its closing zero.
const LINE_BUFFER: usize = 256;

/// What a CPC's keys give, by their numbers: alone, and with Shift.
const PLAIN: &[u8; 80] = b"\xF0\xF3\xF1\x89\x86\x83\x8B\x8A\xF2\xE0\x87\x88\x85\x81\x82\x80\
    \x10[\r]\x84\xFF\\\xFF^-@p;:/.09oilkm,87uyhjn 65rtgfbv43ewsdcx12\xFCq\ta\xFDz\x0B\n\x08\tXZ\xFF\x7F";
const SHIFTED: &[u8; 80] = b"\xF4\xF7\xF5\x89\x86\x83\x8B\x8A\xF6\xE0\x87\x88\x85\x81\x82\x80\
    \x10{\r}\x84\xFF`\xFF\xA3=|P+*?>_)OILKM<('UYHJN &%RTGFBV$#EWSDCX!\"\xFCQ\tA\xFDZ\x0B\n\x08\tXZ\xFF\x7F";

#[derive(Clone, Default)]
pub struct Keys {
    pub escape_typed: bool,
    pub break_disarmed: bool,
    /// The start of the last frame in which a line was edited.
    edited_at: Option<u64>,
}

/// Which of a key's three codes.
#[derive(Clone, Copy)]
enum Table {
    Plain,
    Shift,
    Control,
}

pub const ENTRIES: &[Entry] = &[
    entry(0xBB00, "KM INITIALISE", 3000, initialise),
    entry(0xBB03, "KM RESET", 900, reset),
    entry(0xBB06, "KM WAIT CHAR", 90, |s| wait_for(s, read_character)),
    entry(0xBB09, "KM READ CHAR", 90, |s| look_for(s, read_character)),
    entry(0xBB0C, "KM CHAR RETURN", 15, |s| s.machine.controls.typing.put_back(s.cpu[A])),
    entry(0xBB0F, "KM SET EXPAND", 600, |s| {
        let number = expansion_number(s[B]).filter(|_| s[C] <= LONGEST_EXPANSION);
        if let Some(number) = number {
            let text = s.bytes(s.hl(), s[C].into());
            typing(s).define_expansion(number, &text);
        }
        s.set_carry(number.is_some());
    }),
    entry(0xBB12, "KM GET EXPAND", 120, |s| {
        let (number, place) = (expansion_number(s[A]), usize::from(s[L]));
        let character = number.and_then(|number| typing(s).expansion(number).get(place).copied());
        s.answer(character);
    }),
    entry(0xBB15, "KM EXP BUFFER", 700, |s| {
        let fits = s.hl() >= SMALLEST_EXPANSION_BUFFER;
        if fits {
            typing(s).reset_expansions();
        }
        s.set_carry(fits);
    }),
    entry(0xBB18, "KM WAIT KEY", 50, |s| wait_for(s, read_key)),
    entry(0xBB1B, "KM READ KEY", 50, |s| look_for(s, read_key)),
    entry(0xBB1E, "KM TEST KEY", 70, |s| {
        s.machine.ports.keys_scanned = true;
        let [key, shift, control] = [s[A], SHIFT_KEY, CONTROL_KEY]
            .map(|key| u8::from(s.machine.controls.is_in_matrix(key)));
        (s[A], s[C]) = (key << (s[A] % 8), shift << 5 | control << 7);
        s.set_zero(key == 0);
        s.set_carry(false);
    }),
    entry(0xBB21, "KM GET STATE", 15, |s| s.set_hl(s.word(SHIFT_LOCK))),
    entry(0xBB24, "KM GET JOYSTICK", 25, |s| {
        s.machine.ports.keys_scanned = true;
        [s[H], s[L]] = [Pad::ONE, Pad::TWO].map(|pad| s.machine.controls.cpc_joystick(pad));
        s[A] = s[H];
        s.set_zero(s[A] == 0);
    }),
    entry(0xBB27, "KM SET TRANSLATE", 30, |s| set_code(s, Table::Plain)),
    entry(0xBB2A, "KM GET TRANSLATE", 25, |s| get_code(s, Table::Plain)),
    entry(0xBB2D, "KM SET SHIFT", 30, |s| set_code(s, Table::Shift)),
    entry(0xBB30, "KM GET SHIFT", 25, |s| get_code(s, Table::Shift)),
    entry(0xBB33, "KM SET CONTROL", 30, |s| set_code(s, Table::Control)),
    entry(0xBB36, "KM GET CONTROL", 25, |s| get_code(s, Table::Control)),
    entry(0xBB39, "KM SET REPEAT", 70, |s| {
        let repeats = s[B] != 0;
        redefine(s, |definition| definition.repeats = repeats);
    }),
    entry(0xBB3C, "KM GET REPEAT", 60, |s| {
        let repeats = definition(s).is_some_and(|definition| definition.repeats);
        s.set_zero(!repeats);
        s.set_carry(false);
    }),
    entry(0xBB3F, "KM SET DELAY", 15, |s| s.machine.controls.typing.set_speed(s[H], s[L])),
    entry(0xBB42, "KM GET DELAY", 15, |s| (s[H], s[L]) = typing(s).speed()),
    // The console sees to Escape itself.
    entry(0xBB45, "KM ARM BREAK", 120, nothing),
    entry(0xBB48, "KM DISARM BREAK", 70, |s| s.firmware.keys.break_disarmed = true),
    entry(0xBB4B, "KM BREAK EVENT", 30, nothing),
    entry(0xBD3A, "KM SET LOCKS", 15, |s| s.store_word(SHIFT_LOCK, s.hl())),
    entry(0xBD3D, "KM FLUSH", 100, flush),
    entry(0xBD5E, "TEXT INPUT", 500, edit_line),
    entry(TEST_BREAK, "KM TEST BREAK", 15, nothing),
    entry(SCAN_KEYS, "KM SCAN KEYS", 800, nothing),
];

pub fn initialise(s: &mut System) {
    *typing(s) = Typing::new(Dialect::Listing);
    s.store_word(SHIFT_LOCK, 0);
    reset(s);
}

fn reset(s: &mut System) {
    flush(s);
    for indirection in [TEST_BREAK, SCAN_KEYS] {
        super::restore(&mut s.machine.memory, indirection..=indirection);
    }
}

fn flush(s: &mut System) {
    typing(s).clear();
    s.firmware.keys.escape_typed = false;
}

fn typing<'a>(s: &'a mut System) -> &'a mut Typing {
    &mut s.machine.controls.typing
}

fn take_escape(s: &mut System) -> Option<u8> {
    s.machine.ports.keys_scanned = true;
    std::mem::take(&mut s.firmware.keys.escape_typed).then_some(ESCAPE)
}

fn read_character(s: &mut System) -> Option<u8> {
    take_escape(s).or_else(|| typing(s).read())
}

fn read_key(s: &mut System) -> Option<u8> {
    take_escape(s).or_else(|| typing(s).read_key())
}

fn look_for(s: &mut System, read: fn(&mut System) -> Option<u8>) {
    let key = read(s);
    s.set_zero(key.is_none());
    s.answer(key);
}

fn wait_for(s: &mut System, read: fn(&mut System) -> Option<u8>) {
    match read(s) {
        None => s.wait(Waiting::Input),
        key => s.answer(key),
    }
}

fn expansion_number(token: u8) -> Option<u8> {
    Some(token & !FIRST_EXPANSION).filter(|&number| number < EXPANSIONS)
}

/// Of the key in A, if there is such a key. It has only the codes that have been changed.
fn definition(s: &mut System) -> Option<KeyDefinition> {
    let number = s[A];
    let is_fire = matches!(number, 76 | 77);
    let is_quiet = matches!(PLAIN.get(usize::from(number))?, b'\r' | 0x80..=0xE0 | ESCAPE..);
    let usual = KeyDefinition { repeats: !is_quiet && !is_fire && number != 68, codes: [None; 3] };
    Some(typing(s).definition(number).unwrap_or(usual))
}

fn redefine(s: &mut System, change: impl FnOnce(&mut KeyDefinition)) {
    if let Some(mut definition) = definition(s) {
        change(&mut definition);
        s.machine.controls.typing.define_key(s.cpu[A], definition);
    }
}

fn set_code(s: &mut System, table: Table) {
    let code = s[B];
    redefine(s, |definition| definition.codes[table as usize] = Some(code));
}

fn get_code(s: &mut System, table: Table) {
    let Some(definition) = definition(s) else { return s[A] = NOTHING };
    let number = usize::from(s[A]);
    s[A] = definition.codes[table as usize].unwrap_or(match (table, PLAIN[number]) {
        (Table::Plain, code) => code,
        (Table::Shift, _) => SHIFTED[number],
        (Table::Control, code @ (b'@' | b'['..=b'^' | b'a'..=b'z')) => code % 32,
        (Table::Control, arrow @ 0xF0..=0xF3) => arrow + 8,
        (Table::Control, code @ (b'\r' | 0x10 | 0x7F..=ESCAPE)) => code,
        (Table::Control, _) => NOTHING,
    });
}

/// Edits the text at HL, which a zero ends. The carry is clear if Escape ended the editing.
fn edit_line(s: &mut System) {
    if take_escape(s).is_some() {
        s.machine.abandon_line();
        s[A] = ESCAPE;
        return s.set_carry(false);
    }
    let (mut text, now) = (s.bytes(s.hl(), LINE_BUFFER), s.machine.clock.frame_start());
    text.truncate(text.iter().position(|&byte| byte == 0).unwrap_or(0));
    let is_due = s.firmware.keys.edited_at.replace(now) != Some(now);
    let line = is_due.then(|| s.machine.edit_line(s.firmware.stream, &text)).flatten();
    let Some(mut line) = line else { return s.wait(Waiting::Input) };
    line.push(0);
    s.machine.write_back();
    s.store(s.hl(), &line);
    s.answer(Some(b'\r'));
}
