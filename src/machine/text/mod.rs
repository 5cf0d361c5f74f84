//! The text screen: eight streams that print on one screen, and the glyphs that they print with.
//!
//! No characters are stored. Whatever wants them back reads them from the pixels.

mod control;
mod reading;
mod stream;
mod symbols;
mod writer;

pub use control::PARAMETERS;
pub use stream::Stream;
pub use symbols::Symbols;
pub use writer::Work;

use super::Machine;
use super::screen::font::Glyph;
use super::screen::{Mode, Picture, Screen};
use crate::dialect::Dialect;
use control::{Decoder, Request};
use writer::Writer;

pub const STREAMS: usize = 8;

#[derive(Clone)]
pub struct Text {
    pub streams: [Stream; STREAMS],
    pub symbols: Symbols,
    /// The width of the columns that a comma in `PRINT` moves between.
    pub zone: u8,
    /// How much has been printed of a string that is too long for one frame.
    pub progress: usize,
    decoder: Decoder,
}

impl Text {
    pub fn new(dialect: Dialect) -> Self {
        let mode = match dialect {
            Dialect::Cartridge => Mode::Three,
            Dialect::Listing => Mode::One,
        };
        Self {
            streams: [Stream::new(mode, 1, 0); STREAMS],
            symbols: Symbols::new(dialect),
            zone: 13,
            progress: 0,
            decoder: Decoder::default(),
        }
    }

    /// The glyph in use for a code, which the program may have redefined.
    pub fn glyph(&self, code: u8) -> Glyph {
        self.symbols.glyph(code)
    }

    /// Prints on the text screen alone. [`Machine::write`] also reaches graphics and sound.
    pub fn write(&mut self, screen: &mut Screen, stream: usize, bytes: &[u8]) {
        let mut work = Work::default();
        for &byte in bytes {
            Writer::new(self, screen, stream, &mut work).put(byte);
        }
    }

    /// Fills a stream's window with a pen, and homes its cursor.
    pub fn clear(&mut self, screen: &mut Screen, stream: usize, pen: u8) -> Work {
        let mut work = Work::default();
        Writer::new(self, screen, stream, &mut work).clear_window(pen);
        work
    }

    /// Restores every stream's first window, pens and cursor. The screen is not cleared.
    pub fn reset(&mut self, mode: Mode) {
        self.streams = [Stream::new(mode, 1, 0); STREAMS];
        self.drop_control_code();
    }

    /// Gives the cell where a stream prints next, and moves its cursor on without printing.
    pub fn advance(&mut self, screen: &mut Screen, stream: usize) -> ((usize, usize), Work) {
        let mut work = Work::default();
        let cell = Writer::new(self, screen, stream, &mut work).settle();
        self.streams[stream].column += 1;
        (cell, work)
    }

    /// Draws a character in a stream's pens, in any cell of the screen.
    pub fn draw_at(
        &mut self,
        screen: &mut Screen,
        stream: usize,
        cell: (usize, usize),
        code: u8,
    ) -> Work {
        let mut work = Work::default();
        Writer::new(self, screen, stream, &mut work).draw(cell, code);
        work
    }

    pub fn awaits_parameters(&self) -> bool {
        self.decoder.awaits_parameters()
    }

    /// Forgets a control code that is still waiting for its parameters.
    pub fn drop_control_code(&mut self) {
        self.decoder = Decoder::default();
    }
}

impl Machine {
    /// Prints on one of the streams 0 to 7, obeying `TAG` and every control code.
    pub fn write(&mut self, stream: usize, bytes: &[u8]) -> Work {
        let mut work = Work::default();
        for &byte in bytes {
            let request = if self.text.streams[stream].tagged {
                Some(Request::Tag(byte))
            } else {
                Writer::new(&mut self.text, &mut self.screen, stream, &mut work).put(byte)
            };
            if let Some(request) = request {
                self.obey(request, &mut work);
            }
        }
        work
    }

    fn obey(&mut self, request: Request, work: &mut Work) {
        match (request, self.dialect) {
            (Request::Beep, _) => self.sound.beep(),
            (Request::Mode(number), dialect) => {
                let mode = match dialect {
                    Dialect::Cartridge => Some(Mode::Three),
                    Dialect::Listing => Mode::of_cpc(number % 4),
                };
                if let Some(mode) = mode {
                    self.set_mode(mode);
                    work.clear(self.text.streams[0].window, mode);
                }
            }
            (Request::Tag(code), Dialect::Listing) => {
                self.plotter.draw_glyph(&mut self.screen, self.text.glyph(code));
                work.tag();
            }
            (Request::WriteMode(number), Dialect::Listing) => {
                self.plotter.write_mode = number.into();
            }
            // A cartridge has no graphics cursor.
            (Request::Tag(_) | Request::WriteMode(_), Dialect::Cartridge) => {}
        }
    }

    /// Clears the screen and resets the text and graphics windows. Pens and papers are kept.
    pub fn set_mode(&mut self, mode: Mode) {
        self.screen.set_mode(mode);
        self.plotter.set_mode(mode);
        for stream in &mut self.text.streams {
            *stream = Stream::new(mode, stream.pen, stream.paper);
        }
    }

    /// Prints and draws in another mode from now on, and leaves the screen's bytes as they are.
    pub fn reinterpret_screen(&mut self, mode: Mode) {
        self.write_back();
        self.screen.reinterpret(mode, self.memory.first_bank());
        self.plotter.set_mode(mode);
        for stream in &mut self.text.streams {
            let Stream { column, row, pen, paper, .. } = *stream;
            *stream = Stream { column, row, ..Stream::new(mode, pen, paper) };
        }
    }

    /// Makes sure that what stream 0 prints next can be seen, and starts a line of its own.
    pub fn begin_message(&mut self) {
        self.text.drop_control_code();
        let stream = &mut self.text.streams[0];
        (stream.tagged, stream.muted) = (false, false);
        if stream.position().0 > 1 {
            self.write(0, b"\r\n");
        }
    }

    /// The picture for a window: inks flash, and the cursor shows.
    pub fn live_picture(&self) -> Picture {
        self.screen_with_cursor().as_ref().unwrap_or(&self.screen).flashing_picture()
    }

    fn screen_with_cursor(&self) -> Option<Screen> {
        let stream = self.text.streams.iter().find(|it| it.cursor_on && it.cursor_allowed)?;
        let mut screen = self.screen.clone();
        screen.show_cursor(stream.cell(), stream.pen, stream.paper);
        if let Some(cell) = self.copy_cursor().filter(|&cell| cell != stream.cell()) {
            screen.show_cursor(cell, stream.pen, stream.paper);
        }
        Some(screen)
    }
}
