//! What a stream does to the screen: printing, moving, clearing and scrolling, and what that costs.

use super::control::Decoder;
use super::{Stream, Symbols, Text};
use crate::machine::screen::{Area, Mode, Screen};

/// A tally of what some printing took.
#[derive(Clone, Copy, Debug, Default)]
pub struct Work {
    /// Characters, control codes and their parameters.
    pub bytes: u64,
    /// Cells cleared or scrolled.
    pub cells: u64,
    /// The time that a real CPC takes.
    pub cpc_micros: u64,
}

impl Work {
    pub(super) fn byte(&mut self) {
        self.bytes += 1;
    }

    pub(super) fn control(&mut self) {
        self.bytes += 1;
        self.cpc_micros += 400;
    }

    pub(super) fn tag(&mut self) {
        self.bytes += 1;
        self.cpc_micros += 5000;
    }

    fn glyph(&mut self, mode: Mode) {
        self.cpc_micros += match mode {
            Mode::Zero => 4800,
            Mode::One | Mode::Three => 3300,
            Mode::Two => 1700,
        };
    }

    pub(super) fn clear(&mut self, area: Area, mode: Mode) {
        self.cells += area.cells() as u64;
        self.cpc_micros += 60 * (area.cells() * mode.pixel_width()) as u64;
    }

    fn roll(&mut self, area: Area, mode: Mode) {
        self.cells += area.cells() as u64;
        // A CPC scrolls the whole screen in hardware, but has to copy a window.
        self.cpc_micros += match area == Area::whole(mode) {
            true => 19_000,
            false => 80 * (area.cells() * mode.pixel_width()) as u64,
        };
    }
}

/// A stream, joined to all that it prints with.
pub struct Writer<'a> {
    pub stream: &'a mut Stream,
    pub symbols: &'a mut Symbols,
    pub decoder: &'a mut Decoder,
    pub screen: &'a mut Screen,
    pub work: &'a mut Work,
}

impl<'a> Writer<'a> {
    pub fn new(
        text: &'a mut Text,
        screen: &'a mut Screen,
        stream: usize,
        work: &'a mut Work,
    ) -> Self {
        let Text { streams, symbols, decoder, .. } = text;
        Self { stream: &mut streams[stream], symbols, decoder, screen, work }
    }

    pub fn print(&mut self, code: u8) {
        let cell = self.settle();
        self.draw(cell, code);
        self.stream.column += 1;
    }

    pub fn draw(&mut self, cell: (usize, usize), code: u8) {
        let paper = (!self.stream.transparent).then_some(self.stream.paper);
        self.screen.draw_glyph(cell, self.symbols.glyph(code), self.stream.pen, paper);
        self.work.glyph(self.screen.mode());
    }

    pub fn step(&mut self, right: i32, down: i32) {
        self.settle();
        self.stream.column += right;
        self.stream.row += down;
    }

    pub fn return_carriage(&mut self) {
        self.settle();
        self.stream.column = 0;
    }

    pub fn clear_window(&mut self, pen: u8) {
        self.fill(self.stream.window, pen);
        self.stream.locate(1, 1);
    }

    pub fn clear_cell(&mut self) {
        let (left, top) = self.settle();
        self.erase(Area { left, top, width: 1, height: 1 });
    }

    pub fn clear_row_to_cursor(&mut self) {
        let (column, top) = self.settle();
        let left = self.stream.window.left;
        self.erase(Area { left, top, width: column + 1 - left, height: 1 });
    }

    pub fn clear_row_from_cursor(&mut self) {
        let (left, top) = self.settle();
        let window = self.stream.window;
        self.erase(Area { left, top, width: window.left + window.width - left, height: 1 });
    }

    pub fn clear_window_to_cursor(&mut self) {
        self.clear_row_to_cursor();
        let ((_, row), window) = (self.stream.cell(), self.stream.window);
        self.erase(Area { height: row - window.top, ..window });
    }

    pub fn clear_window_from_cursor(&mut self) {
        self.clear_row_from_cursor();
        let ((_, row), window) = (self.stream.cell(), self.stream.window);
        self.erase(Area { top: row + 1, height: window.top + window.height - row - 1, ..window });
    }

    /// Brings the cursor into the window, scrolling if need be, and gives its cell.
    pub fn settle(&mut self) -> (usize, usize) {
        if let Some(roll) = self.stream.correct() {
            self.screen.roll(self.stream.window, roll, self.stream.paper);
            self.work.roll(self.stream.window, self.screen.mode());
        }
        self.stream.cell()
    }

    fn erase(&mut self, area: Area) {
        self.fill(area, self.stream.paper);
    }

    fn fill(&mut self, area: Area, pen: u8) {
        self.screen.fill_cells(area, pen);
        self.work.clear(area, self.screen.mode());
    }
}
