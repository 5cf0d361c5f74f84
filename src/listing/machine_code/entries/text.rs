//! The text pack. A place has its column in H and its row in L.

use std::sync::LazyLock;

use super::{Entry, entry, nothing};
use crate::basic::service::Cost;
use crate::firmware::text::cost_of;
use crate::listing::machine_code::system::System;
use crate::machine::memory::Memory;
use crate::machine::memory::rom::FONT_ADDRESS;
use crate::machine::screen::{Area, ROWS, Roll};
use crate::machine::text::{PARAMETERS, STREAMS, Stream, Symbols};
use crate::machine::z80::Register::{A, B, C, D, E, H, L};

const DRAW_CURSOR: u16 = 0xBDCD;
const WRITE_CHAR: u16 = 0xBDD3;
const UNWRITE: u16 = 0xBDD6;
const OUT_ACTION: u16 = 0xBDD9;

/// For each control code, the number of its parameters and the address of its routine.
const CONTROLS: u16 = 0xB763;
/// Where that routine finds the code and its parameters.
const CONTROL_BUFFER: u16 = 0xB759;
/// In the lower ROM. It obeys whichever code is in the buffer.
const USUAL_CONTROL: u16 = 0x1800;
/// With the number of parameters: the code is not obeyed while the VDU is off.
const NEEDS_VDU: u8 = 0x80;
const GLYPH_SIZE: u16 = 8;

static USUAL_CONTROLS: LazyLock<[u8; 96]> =
    LazyLock::new(|| std::array::from_fn(|at| usual_control(at as u8 / 3)[at % 3]));

pub const ENTRIES: &[Entry] = &[
    entry(0xBB4E, "TXT INITIALISE", 3000, initialise),
    entry(0xBB51, "TXT RESET", 800, reset),
    entry(0xBB54, "TXT VDU ENABLE", 60, |s| stream(s).muted = false),
    entry(0xBB57, "TXT VDU DISABLE", 60, |s| stream(s).muted = true),
    entry(0xBB5A, "TXT OUTPUT", -150, |s| {
        if is_output_patched(&s.machine.memory) {
            s.keep_registers();
        }
        s.indirect(OUT_ACTION, out_action);
    }),
    entry(0xBB5D, "TXT WR CHAR", -650, write_at_cursor),
    entry(0xBB60, "TXT RD CHAR", 0, |s| {
        let character = s.machine.text.copy_character(&mut s.machine.screen, s.firmware.stream);
        answer_with_character(s, character);
    }),
    entry(0xBB63, "TXT SET GRAPHIC", 15, |s| stream(s).tagged = s[A] != 0),
    entry(0xBB66, "TXT WIN ENABLE", 250, |s| {
        let (mode, columns, rows) = (s.machine.screen.mode(), [s[H], s[D]], [s[L], s[E]]);
        stream(s).set_window(mode, columns, rows);
    }),
    entry(0xBB69, "TXT GET WINDOW", 20, |s| {
        let window @ Area { left, top, width, height } = stream(s).window();
        [s[H], s[L], s[D], s[E]] =
            [left, top, left + width - 1, top + height - 1].map(|it| it as u8);
        s.set_carry(window != Area::whole(s.machine.screen.mode()));
    }),
    entry(0xBB6C, "TXT CLEAR WINDOW", 0, |s| write(s, b"\x0C")),
    entry(0xBB6F, "TXT SET COLUMN", 90, |s| locate(s, Some(s[A]), None)),
    entry(0xBB72, "TXT SET ROW", 90, |s| locate(s, None, Some(s[A]))),
    entry(0xBB75, "TXT SET CURSOR", 70, |s| locate(s, Some(s[H]), Some(s[L]))),
    entry(0xBB78, "TXT GET CURSOR", 30, |s| {
        ([s[H], s[L]], s[A]) = (stream(s).cursor(), stream(s).rolls())
    }),
    entry(0xBB7B, "TXT CUR ENABLE", 50, |s| stream(s).cursor_allowed = true),
    entry(0xBB7E, "TXT CUR DISABLE", 50, |s| stream(s).cursor_allowed = false),
    entry(0xBB81, "TXT CUR ON", 50, |s| stream(s).cursor_on = true),
    entry(0xBB84, "TXT CUR OFF", 50, |s| stream(s).cursor_on = false),
    entry(0xBB87, "TXT VALIDATE", 90, validate),
    entry(0xBB8A, "TXT PLACE CURSOR", 600, invert_cursor),
    entry(0xBB8D, "TXT REMOVE CURSOR", 600, invert_cursor),
    entry(0xBB90, "TXT SET PEN", 130, |s| {
        let (mode, pen) = (s.machine.screen.mode(), s[A]);
        stream(s).set_pen(mode, pen);
    }),
    entry(0xBB93, "TXT GET PEN", 90, |s| s[A] = stream(s).pen()),
    entry(0xBB96, "TXT SET PAPER", 130, |s| {
        let (mode, paper) = (s.machine.screen.mode(), s[A]);
        stream(s).set_paper(mode, paper);
    }),
    entry(0xBB99, "TXT GET PAPER", 90, |s| s[A] = stream(s).paper()),
    entry(0xBB9C, "TXT INVERSE", 50, |s| stream(s).swap_pen_and_paper()),
    entry(0xBB9F, "TXT SET BACK", 15, |s| stream(s).transparent = s[A] != 0),
    entry(0xBBA2, "TXT GET BACK", 15, |s| s[A] = stream(s).transparent.into()),
    entry(0xBBA5, "TXT GET MATRIX", 45, |s| {
        let own = user_glyph(s);
        s.set_hl(own.unwrap_or(FONT_ADDRESS + GLYPH_SIZE * u16::from(s[A])));
        s.set_carry(own.is_some());
    }),
    entry(0xBBA8, "TXT SET MATRIX", 130, |s| {
        let is_defined = s.machine.text.symbols.define(s[A], s.visible(s.hl()));
        s.set_carry(is_defined);
    }),
    entry(0xBBAB, "TXT SET M TABLE", 100, set_table),
    entry(0xBBAE, "TXT GET M TABLE", 20, |s| give_table(s, s.machine.text.symbols.table())),
    entry(0xBBB1, "TXT GET CONTROLS", 15, |s| s.set_hl(CONTROLS)),
    entry(0xBBB4, "TXT STR SELECT", 300, |s| {
        let wanted = usize::from(s[A]) % STREAMS;
        s[A] = std::mem::replace(&mut s.firmware.stream, wanted) as u8;
    }),
    entry(0xBBB7, "TXT SWAP STREAMS", 900, |s| {
        let [first, second] = [s[B], s[C]].map(|number| usize::from(number) % STREAMS);
        s.machine.text.streams.swap(first, second);
    }),
    entry(0xBD40, "TXT ASK STATE", 15, |s| {
        let Stream { cursor_allowed, cursor_on, muted, .. } = *stream(s);
        s[A] = u8::from(!cursor_allowed) | u8::from(!cursor_on) << 1 | u8::from(muted) << 7;
    }),
    // The console lays the cursor over the picture, so there is none to draw or remove.
    entry(DRAW_CURSOR, "TXT DRAW CURSOR", 10, nothing),
    entry(0xBDD0, "TXT UNDRAW CURSOR", 10, nothing),
    entry(WRITE_CHAR, "TXT WRITE CHAR", 0, |s| {
        let (cell, code) = (cell(s), s[A]);
        let work = s.machine.text.draw_at(&mut s.machine.screen, s.firmware.stream, cell, code);
        s.charge(cost_of(work));
    }),
    entry(UNWRITE, "TXT UNWRITE", 0, |s| {
        let character = s.machine.text.character_at(&s.machine.screen, s.firmware.stream, cell(s));
        answer_with_character(s, character);
    }),
    entry(OUT_ACTION, "TXT OUT ACTION", 0, out_action),
    entry(USUAL_CONTROL, "the routine of a control code", 0, |s| {
        let count = PARAMETERS.get(usize::from(s.byte(s.hl()))).unwrap_or(&0);
        write(s, &s.bytes(s.hl(), 1 + count));
    }),
];

pub fn initialise(s: &mut System) {
    reset(s);
    s.machine.text.reset(s.machine.screen.mode());
    s.machine.text.symbols = Symbols::after(256, 0);
    s.firmware.stream = 0;
}

fn reset(s: &mut System) {
    s.machine.text.drop_control_code();
    s.firmware.control_code.clear();
    super::restore(&mut s.machine.memory, DRAW_CURSOR..=OUT_ACTION);
    restore_controls(&mut s.machine.memory);
}

fn usual_control(code: u8) -> [u8; 3] {
    const VDU_ENABLE: u8 = 6;
    let [low, high] = USUAL_CONTROL.to_le_bytes();
    let needs_vdu = if code == VDU_ENABLE { 0 } else { NEEDS_VDU };
    [PARAMETERS[usize::from(code)] as u8 | needs_vdu, low, high]
}

fn control(memory: &Memory, code: u8) -> [u8; 3] {
    memory.array(CONTROLS + 3 * u16::from(code))
}

pub fn restore_controls(memory: &mut Memory) {
    memory.write(CONTROLS, &*USUAL_CONTROLS);
}

/// Whether what `TXT OUTPUT` is given may reach the program's own code.
pub fn is_output_patched(memory: &Memory) -> bool {
    [OUT_ACTION, WRITE_CHAR].into_iter().any(|indirection| super::is_patched(memory, indirection))
        || memory.array(CONTROLS) != *USUAL_CONTROLS
}

fn stream<'a>(s: &'a mut System) -> &'a mut Stream {
    &mut s.machine.text.streams[s.firmware.stream]
}

fn cell(s: &System) -> (usize, usize) {
    (usize::from(s[H]) % s.machine.screen.mode().columns(), usize::from(s[L]) % ROWS)
}

fn write(s: &mut System, bytes: &[u8]) {
    let work = s.machine.write(s.firmware.stream, bytes);
    s.charge(cost_of(work));
}

fn out_action(s: &mut System) {
    let (byte, code) = (s[A], s.firmware.control_code.first().copied().unwrap_or(s[A]));
    if stream(s).tagged || s.machine.text.awaits_parameters() {
        write(s, &[byte]);
    } else if code < b' ' && control(&s.machine.memory, code) != usual_control(code) {
        gather_own_control(s, code);
    } else if byte >= b' ' && super::is_patched(&s.machine.memory, WRITE_CHAR) {
        write_at_cursor(s);
    } else {
        s.firmware.control_code.clear();
        write(s, &[byte]);
    }
}

/// Once the code has all its parameters, its routine gets their number in B and the last in A and C.
fn gather_own_control(s: &mut System, code: u8) {
    let [count, low, high] = control(&s.machine.memory, code);
    s.firmware.control_code.push(s.cpu[A]);
    if s.firmware.control_code.len() <= usize::from(count % 16).min(9) {
        return;
    }
    let bytes = std::mem::take(&mut s.firmware.control_code);
    if count & NEEDS_VDU == 0 || !stream(s).muted {
        s.store(CONTROL_BUFFER, &bytes);
        s.set_hl(CONTROL_BUFFER);
        (s[B], s[C]) = (bytes.len() as u8, s[A]);
        s.call(u16::from_le_bytes([low, high]));
    }
}

fn write_at_cursor(s: &mut System) {
    const DRAW_GLYPH: u8 = 1;
    if !super::is_patched(&s.machine.memory, WRITE_CHAR) {
        let tagged = std::mem::take(&mut stream(s).tagged);
        write(s, &[DRAW_GLYPH, s[A]]);
        stream(s).tagged = tagged;
    } else if !stream(s).muted {
        let ((column, row), work) =
            s.machine.text.advance(&mut s.machine.screen, s.firmware.stream);
        s.charge(cost_of(work));
        (s[H], s[L]) = (column as u8, row as u8);
        s.call(WRITE_CHAR);
    }
}

fn answer_with_character(s: &mut System, character: Option<u8>) {
    s[A] = 0;
    s.answer(character);
    s.charge(Cost::new(40, 5000));
}

fn locate(s: &mut System, column: Option<u8>, row: Option<u8>) {
    let [old_column, old_row] = stream(s).cursor();
    stream(s).locate(column.unwrap_or(old_column), row.unwrap_or(old_row));
}

fn validate(s: &mut System) {
    let mut trial = *stream(s);
    trial.locate(s[H], s[L]);
    let roll = trial.correct();
    [s[H], s[L]] = trial.cursor();
    s.set_carry(roll.is_none());
    if let Some(roll) = roll {
        s[B] = if roll == Roll::Up { 0xFF } else { 0 };
    }
}

fn invert_cursor(s: &mut System) {
    let stream = *stream(s);
    s.machine.screen.invert_cell(stream.cell(), stream.pen(), stream.paper());
}

fn user_glyph(s: &System) -> Option<u16> {
    let (first, address) = s.machine.text.symbols.table()?;
    Some(address.wrapping_add(GLYPH_SIZE * u16::from(s[A].checked_sub(first)?)))
}

/// The new table starts with the glyphs that were in use.
fn set_table(s: &mut System) {
    let (first, address) = (usize::from(s.de().min(256)), s.hl());
    let old = std::mem::replace(&mut s.machine.text.symbols, Symbols::after(first, address));
    for code in 0..=u8::MAX {
        s.machine.text.symbols.define(code, old.glyph(code));
    }
    s.charge(Cost::new(100, 150 * (256 - first as u64)));
    give_table(s, old.table());
}

fn give_table(s: &mut System, table: Option<(u8, u16)>) {
    s.answer(table.map(|(first, _)| first));
    s.set_hl(table.map_or(s.hl(), |(_, address)| address));
}
