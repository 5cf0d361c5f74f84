//! The system variables that programs read and write, at a 6128's addresses.
//!
//! The machine holds the truth. It is published in RAM before a program can look, and what the
//! program has changed there is adopted afterwards.

use std::ops::Range;

use crate::machine::Machine;
use crate::machine::memory::Memory;
use crate::machine::screen::{Area, BORDER, Mode, ROWS, colour_of_hardware, hardware_number};

/// All of them lie here.
pub const ADDRESSES: Range<u16> = 0xB600..0xB900;

pub const SHIFT_LOCK: u16 = 0xB631;
const KEY_REPEAT: u16 = 0xB633;
const KEY_MATRIX: u16 = 0xB635;
/// The origin, the cursor and the window, in words; and then the pen and paper.
const GRAPHICS: u16 = 0xB693;
const GRAPHICS_PEN: u16 = 0xB6A3;
const STREAM: u16 = 0xB6B5;
/// Its row and column; a flag; the window's top, left, bottom and right; and the count of rolls.
const TEXT_CURSOR: u16 = 0xB726;
const TEXT_PEN: u16 = 0xB72F;
const USER_CHARACTERS: u16 = 0xB734;
/// The mode, the offset and the high byte of the base.
const SCREEN: u16 = 0xB7C3;
const FLASH_PERIODS: u16 = 0xB7D2;
/// For each phase, the border and then the pens, by the hardware's numbers.
const INKS: [u16; 2] = [0xB7E5, 0xB7D4];
pub const CLOCK: u16 = 0xB8B4;
const RAM_CONFIGURATION: u16 = 0xB8D5;

/// The border comes first in the firmware's lists.
pub fn inks_in_order() -> impl Iterator<Item = u8> {
    std::iter::once(BORDER).chain(0..BORDER)
}

/// `stream` is the one that is selected.
pub fn publish(machine: &mut Machine, stream: usize) {
    publish_keys(machine);
    let Machine { memory, screen, text, plotter, controls, .. } = machine;
    let (mode, selected) = (screen.mode(), &text.streams[stream]);
    let (delay, period) = controls.typing.speed();
    memory.write(KEY_REPEAT, &[period, delay]);

    let (origin, [left, right, top, bottom]) = (plotter.origin(), plotter.window());
    let words = [origin.x, origin.y, plotter.cursor.x, plotter.cursor.y, left, right, top, bottom];
    memory.write(GRAPHICS, words.map(i16::to_le_bytes).as_flattened());
    memory.write(GRAPHICS_PEN, &[plotter.pen(), plotter.paper()].map(|pen| mode.encode(pen)));

    let Area { left, top, width, height } = selected.window();
    let is_part = u8::from(selected.window() != Area::whole(mode)).wrapping_neg();
    let [top, left, bottom, right] =
        [top, left, top + height - 1, left + width - 1].map(|it| it as u8);
    let [column, row] = selected.screen_cursor();
    memory.write(STREAM, &[stream as u8]);
    memory.write(TEXT_CURSOR, &[row, column, is_part, top, left, bottom, right, selected.rolls()]);
    memory.write(TEXT_PEN, &[selected.pen(), selected.paper()].map(|pen| mode.encode(pen)));
    let (first, address) = text.symbols.table().unwrap_or_default();
    let [low, high] = address.to_le_bytes();
    memory.write(USER_CHARACTERS, &[first, u8::from(address != 0).wrapping_neg(), low, high]);

    let [low, high] = screen.offset().to_le_bytes();
    memory.write(SCREEN, &[mode.number(), low, high, (screen.base() >> 8) as u8]);
    memory.write(FLASH_PERIODS, &screen.flash_periods());
    for (place, ink) in (0..).zip(inks_in_order()) {
        for (table, colour) in INKS.into_iter().zip(screen.ink(ink)) {
            memory.set_byte(table + place, hardware_number(colour));
        }
    }
    memory.write(RAM_CONFIGURATION, &[memory.configuration(), memory.upper_rom()]);
}

pub fn publish_keys(machine: &mut Machine) {
    machine.memory.write(KEY_MATRIX, &machine.controls.key_matrix());
}

/// Whether machine code has written to any that [`adopt`] reads, since the last call.
pub fn take_written(memory: &mut Memory) -> bool {
    memory.take_written(GRAPHICS.into()) | memory.take_written(SCREEN.into())
}

pub fn adopt(machine: &mut Machine, stream: usize) {
    let Machine { memory, screen, text, plotter, .. } = machine;
    let (mode, selected) = (screen.mode(), &mut text.streams[stream]);
    // A byte that mixes pens would draw in stripes on a CPC. Here it leaves the pen as it was.
    let pen_in = |address, old| {
        let pen = mode.decode(memory.byte(address));
        if mode.encode(pen) == memory.byte(address) { pen } else { old }
    };
    plotter.set_pen(pen_in(GRAPHICS_PEN, plotter.pen()));
    plotter.set_paper(pen_in(GRAPHICS_PEN + 1, plotter.paper()));
    selected.set_pen(mode, pen_in(TEXT_PEN, selected.pen()));
    selected.set_paper(mode, pen_in(TEXT_PEN + 1, selected.paper()));
    let [row, column] = memory.array(TEXT_CURSOR);
    if [column, row] != selected.screen_cursor() && usize::from(row) < ROWS {
        selected.set_screen_cursor([column, row]);
    }

    screen.set_flash_periods(memory.array(FLASH_PERIODS));
    for (place, ink) in (0..).zip(inks_in_order()) {
        let colours = INKS.map(|table| colour_of_hardware(memory.byte(table + place)));
        match ink {
            _ if colours == screen.ink(ink) => {}
            BORDER => screen.set_border(colours),
            pen => screen.set_ink(pen, colours),
        }
    }

    let [number, low, high, page] = memory.array(SCREEN);
    let position = (u16::from(page & 0xC0) << 8, u16::from_le_bytes([low, high]));
    if position != (screen.base(), screen.offset()) {
        machine.move_screen(position.0, position.1);
    }
    if let Some(wanted) = Mode::of_cpc(number).filter(|&wanted| wanted != mode) {
        machine.reinterpret_screen(wanted);
    }
}

/// `ticks` is what the clock would say if it had never been set or stopped, here and in the next.
pub fn publish_clock(machine: &mut Machine, ticks: u32) {
    machine.memory.write(CLOCK, &ticks.wrapping_add(machine.clock.correction).to_le_bytes());
}

pub fn adopt_clock(machine: &mut Machine, ticks: u32) {
    machine.clock.correction = u32::from_le_bytes(machine.memory.array(CLOCK)).wrapping_sub(ticks);
}
