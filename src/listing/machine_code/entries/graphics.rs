//! The graphics pack. A point is in DE and HL.

use super::{Entry, entry, screen};
use crate::basic::service::Cost;
use crate::firmware::plotter::{cost_of_clearing, cost_of_filling, cost_of_stroke};
use crate::listing::machine_code::system::System;
use crate::machine::plotter::{Plotter, Point, WriteMode};
use crate::machine::z80::Register::{A, B};

pub const PLOT: u16 = 0xBDDC;
const TEST: u16 = 0xBDDF;
pub const LINE: u16 = 0xBDE2;

pub const ENTRIES: &[Entry] = &[
    entry(0xBBBA, "GRA INITIALISE", 900, initialise),
    entry(0xBBBD, "GRA RESET", 150, reset),
    entry(0xBBC0, "GRA MOVE ABSOLUTE", 15, |s| s.machine.plotter.cursor = point(s)),
    entry(0xBBC3, "GRA MOVE RELATIVE", 40, |s| {
        s.machine.plotter.cursor = s.machine.plotter.cursor.offset(point(s));
    }),
    entry(0xBBC6, "GRA ASK CURSOR", 15, |s| give(s, s.machine.plotter.cursor)),
    entry(0xBBC9, "GRA SET ORIGIN", 35, |s| s.machine.plotter.set_origin(point(s))),
    entry(0xBBCC, "GRA GET ORIGIN", 15, |s| give(s, s.machine.plotter.origin())),
    entry(0xBBCF, "GRA WIN WIDTH", 150, |s| s.machine.plotter.set_sides(edges(s))),
    entry(0xBBD2, "GRA WIN HEIGHT", 120, |s| s.machine.plotter.set_ends(edges(s))),
    entry(0xBBD5, "GRA GET W WIDTH", 50, |s| {
        let [left, right, ..] = s.machine.plotter.window();
        let width = s.machine.screen.mode().pixel_width() as i16;
        give(s, Point { x: left * width, y: (right + 1) * width - 1 });
    }),
    entry(0xBBD8, "GRA GET W HEIGHT", 30, |s| {
        let [.., top, bottom] = s.machine.plotter.window();
        give(s, Point { x: top * 2, y: bottom * 2 + 1 });
    }),
    entry(0xBBDB, "GRA CLEAR WINDOW", 300, |s| {
        let pixels = s.machine.plotter.clear(&mut s.machine.screen);
        s.charge(cost_of_clearing(pixels, s.machine.screen.mode()));
    }),
    entry(0xBBDE, "GRA SET PEN", 90, |s| s.machine.plotter.set_pen(s.cpu[A])),
    entry(0xBBE1, "GRA GET PEN", 90, |s| s[A] = s.machine.plotter.pen()),
    entry(0xBBE4, "GRA SET PAPER", 90, |s| s.machine.plotter.set_paper(s.cpu[A])),
    entry(0xBBE7, "GRA GET PAPER", 90, |s| s[A] = s.machine.plotter.paper()),
    entry(0xBBEA, "GRA PLOT ABSOLUTE", 405, |s| s.indirect(PLOT, plot)),
    entry(0xBBED, "GRA PLOT RELATIVE", 435, |s| relative(s, PLOT, plot)),
    entry(0xBBF0, "GRA TEST ABSOLUTE", 450, |s| s.indirect(TEST, test)),
    entry(0xBBF3, "GRA TEST RELATIVE", 480, |s| relative(s, TEST, test)),
    entry(0xBBF6, "GRA LINE ABSOLUTE", 2000, |s| s.indirect(LINE, line)),
    entry(0xBBF9, "GRA LINE RELATIVE", 2030, |s| relative(s, LINE, line)),
    entry(0xBBFC, "GRA WR CHAR", 0, |s| {
        s.machine.plotter.draw_glyph(&mut s.machine.screen, s.machine.text.glyph(s.cpu[A]));
        s.charge(Cost::new(20, 5000));
    }),
    entry(0xBD43, "GRA DEFAULT", 60, restore_defaults),
    entry(0xBD46, "GRA SET BACK", 15, |s| s.machine.plotter.transparent = s[A] != 0),
    entry(0xBD49, "GRA SET FIRST", 15, |s| s.machine.plotter.draws_first_point = s[A] != 0),
    entry(0xBD4C, "GRA SET LINE MASK", 15, |s| s.machine.plotter.mask = s[A]),
    entry(0xBD4F, "GRA FROM USER", 110, |s| give(s, s.machine.plotter.on_screen(point(s)))),
    entry(0xBD52, "GRA FILL", 1500, |s| {
        let pixels = s.machine.plotter.fill(&mut s.machine.screen, s.cpu[A]);
        s.charge(cost_of_filling(pixels));
        s.set_carry(true);
    }),
    entry(PLOT, "GRA PLOT", 400, plot),
    entry(TEST, "GRA TEST", 445, test),
    entry(LINE, "GRA LINE", 2000, line),
];

pub fn initialise(s: &mut System) {
    s.machine.plotter = Plotter::new(s.machine.screen.mode());
    reset(s);
}

fn reset(s: &mut System) {
    super::restore(&mut s.machine.memory, PLOT..=LINE);
    let plotter = &mut s.machine.plotter;
    (plotter.mask, plotter.draws_first_point, plotter.transparent) = (u8::MAX, true, false);
}

fn restore_defaults(s: &mut System) {
    let plotter = &mut s.machine.plotter;
    (plotter.mask, plotter.draws_first_point) = (u8::MAX, true);
    (plotter.write_mode, plotter.transparent) = (WriteMode::Replace, false);
}

fn edges(s: &System) -> [i16; 2] {
    [s.de(), s.hl()].map(u16::cast_signed)
}

fn point(s: &System) -> Point {
    let [x, y] = edges(s);
    Point { x, y }
}

fn give(s: &mut System, point: Point) {
    s.set_de(point.x.cast_unsigned());
    s.set_hl(point.y.cast_unsigned());
}

fn relative(s: &mut System, indirection: u16, usual: super::Routine) {
    give(s, s.machine.plotter.cursor.offset(point(s)));
    s.indirect(indirection, usual);
}

fn plot(s: &mut System) {
    let point = point(s);
    if !super::is_patched(&s.machine.memory, screen::WRITE) {
        return s.machine.plotter.plot(&mut s.machine.screen, point);
    }
    s.machine.plotter.cursor = point;
    if s.machine.plotter.is_in_window(point) {
        give(s, s.machine.plotter.on_screen(point));
        screen::dot_position(s);
        s[B] = s.machine.screen.mode().encode(s.machine.plotter.pen());
        s.call(screen::WRITE);
    }
}

fn test(s: &mut System) {
    let point = point(s);
    s[A] = s.machine.plotter.test(&s.machine.screen, point);
}

fn line(s: &mut System) {
    let point = point(s);
    let stroke = s.machine.plotter.draw(&mut s.machine.screen, point);
    s.charge(cost_of_stroke(stroke));
}
