//! The screen pack, which works in the screen's bytes. An ink is encoded: a whole byte of its pen.

use super::{Entry, entry};
use crate::basic::service::Cost;
use crate::listing::machine_code::system::System;
use crate::machine::plotter::WriteMode;
use crate::machine::screen::{Area, BORDER, HEIGHT, Mode, ROWS, Roll};
use crate::machine::z80::Register::{A, B, C, D, E, H, L};

const READ: u16 = 0xBDE5;
pub const WRITE: u16 = 0xBDE8;
const MODE_CLEAR: u16 = 0xBDEB;

pub const WHOLE_SCREEN: Cost = Cost::new(20_000, 120_000);
pub const REDRAWING: Cost = Cost::units(WHOLE_SCREEN.units);
const ROLLING: Cost = Cost::new(1000, 19_000);

const BYTES_ACROSS: u16 = 80;
/// The bits of an address that count round a bank, and those that pick a row's line.
const IN_BANK: u16 = 0x07FF;
const LINE_BITS: u16 = 0x3800;
const ONE_LINE: u16 = 0x0800;

pub const ENTRIES: &[Entry] = &[
    entry(0xBBFF, "SCR INITIALISE", 5000, initialise),
    entry(0xBC02, "SCR RESET", 500, reset),
    entry(0xBC05, "SCR SET OFFSET", 90, |s| show(s, s.machine.screen.base(), s.hl())),
    entry(0xBC08, "SCR SET BASE", 90, |s| show(s, page(s), s.machine.screen.offset())),
    entry(0xBC0B, "SCR GET LOCATION", 15, |s| {
        s[A] = (s.machine.screen.base() >> 8) as u8;
        s.set_hl(s.machine.screen.offset());
    }),
    entry(0xBC0E, "SCR SET MODE", 5000, |s| {
        if let Some(mode) = Mode::of_cpc(s[A] & 3) {
            s.machine.set_mode(mode);
            s.firmware.stream = 0;
        }
        s.charge(WHOLE_SCREEN);
    }),
    entry(0xBC11, "SCR GET MODE", 15, |s| {
        s[A] = mode(s).number();
        s.set_carry(s[A] == 0);
        s.set_zero(s[A] == 1);
    }),
    entry(0xBC14, "SCR CLEAR", 0, clear),
    entry(0xBC17, "SCR CHAR LIMITS", 25, |s| {
        (s[B], s[C]) = (mode(s).columns() as u8 - 1, ROWS as u8 - 1);
    }),
    entry(0xBC1A, "SCR CHAR POSITION", 75, |s| {
        s[B] = mode(s).bytes_per_cell() as u8;
        s.set_hl(cell_address(s, s[H], s[L]));
    }),
    entry(0xBC1D, "SCR DOT POSITION", 140, dot_position),
    entry(0xBC20, "SCR NEXT BYTE", 10, |s| s.set_hl(along(s.hl(), 1))),
    entry(0xBC23, "SCR PREV BYTE", 10, |s| s.set_hl(along(s.hl(), IN_BANK))),
    entry(0xBC26, "SCR NEXT LINE", 15, |s| s.set_hl(below(s.hl()))),
    entry(0xBC29, "SCR PREV LINE", 15, |s| s.set_hl(above(s.hl()))),
    entry(0xBC2C, "SCR INK ENCODE", 80, |s| s[A] = mode(s).encode(s[A])),
    entry(0xBC2F, "SCR INK DECODE", 80, |s| s[A] = mode(s).decode(s[A])),
    entry(0xBC32, "SCR SET INK", 100, |s| s.machine.screen.set_ink(s[A], [s[B], s[C]])),
    entry(0xBC35, "SCR GET INK", 400, |s| [s[B], s[C]] = s.machine.screen.ink(s[A] % BORDER)),
    entry(0xBC38, "SCR SET BORDER", 100, |s| s.machine.screen.set_border([s[B], s[C]])),
    entry(0xBC3B, "SCR GET BORDER", 400, |s| [s[B], s[C]] = s.machine.screen.ink(BORDER)),
    entry(0xBC3E, "SCR SET FLASHING", 15, |s| s.machine.screen.set_flash_periods([s[H], s[L]])),
    entry(0xBC41, "SCR GET FLASHING", 15, |s| [s[H], s[L]] = s.machine.screen.flash_periods()),
    entry(0xBC44, "SCR FILL BOX", 150, |s| {
        let (area, ink) = (box_of_cells(s), s[A]);
        let corner = cell_address(s, area.left as u8, area.top as u8);
        change_box(s, corner, area.width * mode(s).bytes_per_cell(), area.height * 8, |_| ink);
    }),
    entry(0xBC47, "SCR FLOOD BOX", 20, |s| {
        let (ink, size) = (s[C], |count: u8| usize::from(count.wrapping_sub(1)) + 1);
        change_box(s, s.hl(), size(s[D]), size(s[E]), |_| ink);
    }),
    entry(0xBC4A, "SCR CHAR INVERT", 250, |s| {
        let (corner, difference) = (cell_address(s, s[H], s[L]), s[B] ^ s[C]);
        change_box(s, corner, mode(s).bytes_per_cell(), 8, |byte| byte ^ difference);
    }),
    entry(0xBC4D, "SCR HW ROLL", 0, |s| {
        s.machine.screen.roll(Area::whole(mode(s)), direction(s), mode(s).decode(s[A]));
        s.charge(ROLLING);
    }),
    entry(0xBC50, "SCR SW ROLL", 300, |s| {
        let area = box_of_cells(s);
        s.machine.screen.roll_contents(area, direction(s), mode(s).decode(s[A]));
        let bytes = (area.cells() * mode(s).bytes_per_cell()) as u64;
        s.charge(Cost::new(bytes, 80 * bytes));
    }),
    entry(0xBC53, "SCR UNPACK", 700, unpack),
    entry(0xBC56, "SCR REPACK", 1200, repack),
    entry(0xBC59, "SCR ACCESS", 25, |s| s.machine.plotter.write_mode = s[A].into()),
    entry(0xBC5C, "SCR PIXELS", 15, |s| paint(s, s.hl(), s[B], s[C], WriteMode::Replace)),
    entry(0xBC5F, "SCR HORIZONTAL", 300, |s| {
        let (y, last) = (s.hl(), s.bc().min(mode(s).width() as u16 - 1));
        draw(s, (s.de()..=last).map(|x| (x, y)), 10);
    }),
    entry(0xBC62, "SCR VERTICAL", 250, |s| {
        let (x, last) = (s.de(), s.bc().min(HEIGHT as u16 - 1));
        draw(s, (s.hl()..=last).map(|y| (x, y)), 50);
    }),
    entry(0xBD55, "SCR SET POSITION", 20, |s| {
        s.machine.move_screen(page(s), s.hl());
        s[A] &= 0xC0;
        s.set_hl(s.machine.screen.offset());
        s.charge(REDRAWING);
    }),
    entry(READ, "SCR READ", 90, |s| {
        s[A] = mode(s).decode(s.byte(s.hl()) << s[C].leading_zeros().min(7));
    }),
    entry(WRITE, "SCR WRITE", 15, |s| paint(s, s.hl(), s[B], s[C], s.machine.plotter.write_mode)),
    entry(MODE_CLEAR, "SCR MODE CLEAR", 0, clear),
];

pub fn initialise(s: &mut System) {
    reset(s);
    s.machine.move_screen(0xC000, 0);
    s.machine.set_mode(Mode::One);
    s.charge(WHOLE_SCREEN);
}

fn reset(s: &mut System) {
    s.machine.screen.reset_inks();
    s.machine.plotter.write_mode = WriteMode::Replace;
    super::restore(&mut s.machine.memory, READ..=MODE_CLEAR);
}

fn mode(s: &System) -> Mode {
    s.machine.screen.mode()
}

fn page(s: &System) -> u16 {
    u16::from(s[A]) << 8
}

fn show(s: &mut System, base: u16, offset: u16) {
    s.machine.move_screen(base, offset);
    s.machine.screen.show_own_memory();
    s.charge(REDRAWING);
}

fn clear(s: &mut System) {
    s.machine.screen.clear();
    s.charge(WHOLE_SCREEN);
}

fn cell_address(s: &System, column: u8, row: u8) -> u16 {
    let across = usize::from(column) * mode(s).bytes_per_cell();
    s.machine.screen.address_of(across, usize::from(row) * 8)
}

/// The address and mask of a pixel, counted from the bottom left.
fn dot(s: &System, x: u16, y: u16) -> (u16, u8) {
    let (x, count) = (usize::from(x), mode(s).pixels_per_byte());
    let line = (HEIGHT as u8 - 1).wrapping_sub(y as u8);
    (s.machine.screen.address_of(x / count, line.into()), mode(s).pixel_mask(x % count))
}

pub fn dot_position(s: &mut System) {
    let (address, mask) = dot(s, s.de(), s.hl());
    s.set_hl(address);
    (s[B], s[C]) = (mode(s).pixels_per_byte() as u8 - 1, mask);
}

fn along(address: u16, distance: u16) -> u16 {
    address & !IN_BANK | address.wrapping_add(distance) & IN_BANK
}

fn below(address: u16) -> u16 {
    match address & LINE_BITS {
        LINE_BITS => along(address & !LINE_BITS, BYTES_ACROSS),
        _ => address + ONE_LINE,
    }
}

fn above(address: u16) -> u16 {
    match address & LINE_BITS {
        0 => along(address | LINE_BITS, BYTES_ACROSS.wrapping_neg()),
        _ => address - ONE_LINE,
    }
}

/// From its left and right in H and D, and its top and bottom in L and E.
fn box_of_cells(s: &System) -> Area {
    let span = |first: u8, last: u8, size: usize| {
        let [first, last] = [first, last].map(|edge| usize::from(edge).min(size - 1));
        (first.min(last), first.abs_diff(last) + 1)
    };
    let ((left, width), (top, height)) =
        (span(s[H], s[D], mode(s).columns()), span(s[L], s[E], ROWS));
    Area { left, top, width, height }
}

fn change_box(s: &mut System, corner: u16, width: usize, lines: usize, change: impl Fn(u8) -> u8) {
    for start in std::iter::successors(Some(corner), |&start| Some(below(start))).take(lines) {
        for address in (0..width as u16).map(|across| along(start, across)) {
            s.store(address, &[change(s.byte(address))]);
        }
    }
    let (bytes, lines) = ((width * lines) as u64, lines as u64);
    s.charge(Cost::new(bytes / 4, 7 * bytes + 45 * lines));
}

fn direction(s: &System) -> Roll {
    if s[B] == 0 { Roll::Down } else { Roll::Up }
}

fn paint(s: &mut System, address: u16, ink: u8, mask: u8, write_mode: WriteMode) {
    let byte = s.byte(address);
    s.store(address, &[byte & !mask | write_mode.combine(byte, ink) & mask]);
}

fn draw(s: &mut System, dots: impl Iterator<Item = (u16, u16)>, micros_per_dot: u64) {
    for (x, y) in dots {
        let (address, mask) = dot(s, x, y);
        paint(s, address, s[A], mask, s.machine.plotter.write_mode);
        s.charge(Cost::new(1, micros_per_dot));
    }
}

/// Turns the glyph at HL into masks for the screen's bytes, at DE.
fn unpack(s: &mut System) {
    let glyph: [u8; 8] = s.visible(s.hl());
    let pens: [u8; 64] = std::array::from_fn(|at| (glyph[at / 8] >> (7 - at % 8) & 1) * 15);
    let mut masks = vec![0; 8 * mode(s).bytes_per_cell()];
    mode(s).pack(&pens, &mut masks);
    s.store(s.de(), &masks);
}

/// Turns the pixels of the cell at H and L that are in ink A into a glyph, at DE.
fn repack(s: &mut System) {
    let cell = (usize::from(s[H]) % mode(s).columns(), usize::from(s[L]) % ROWS);
    let others = s.machine.screen.shape_against(cell, mode(s).decode(s[A]));
    s.store(s.de(), &others.map(|row| !row));
}
