//! The control codes, 0 to 31: gathering their parameters, and what each one does.

use super::writer::Writer;

/// How many parameters follow each code.
pub const PARAMETERS: [usize; 32] = [
    0, 1, 0, 0, 1, 1, 0, 0, 0, 0, 0, 0, 0, 0, 1, 1, 0, 0, 0, 0, 0, 0, 1, 1, 0, 9, 4, 0, 3, 2, 0, 2,
];

const UNMUTE: u8 = 6;

/// What a control code asks of the rest of the machine.
#[derive(Clone, Copy, Debug)]
pub enum Request {
    Beep,
    Mode(u8),
    /// Draw this character at the graphics cursor.
    Tag(u8),
    WriteMode(u8),
}

/// Holds a control code until its parameters have come, which may take several `PRINT`s.
#[derive(Clone, Copy, Default)]
pub struct Decoder {
    bytes: [u8; 10],
    length: usize,
}

impl Decoder {
    pub fn awaits_parameters(&self) -> bool {
        self.length > 0
    }
}

impl Writer<'_> {
    /// Prints a character, or takes the next byte of a control code.
    #[inline]
    pub fn put(&mut self, byte: u8) -> Option<Request> {
        if self.decoder.length == 0 && byte >= b' ' {
            self.work.byte();
            if !self.stream.muted {
                self.print(byte);
            }
            return None;
        }
        self.work.control();
        self.decoder.bytes[self.decoder.length] = byte;
        self.decoder.length += 1;
        let [code, parameters @ ..] = self.decoder.bytes;
        if self.decoder.length <= PARAMETERS[usize::from(code)] {
            return None;
        }
        self.decoder.length = 0;
        if self.stream.muted && code != UNMUTE { None } else { self.obey(code, parameters) }
    }

    fn obey(&mut self, code: u8, parameters: [u8; 9]) -> Option<Request> {
        let mode = self.screen.mode();
        let [first, second, third, fourth, ..] = parameters;
        match code {
            1 => self.print(first),
            2 => self.stream.cursor_allowed = false,
            3 => self.stream.cursor_allowed = true,
            4 => return Some(Request::Mode(first)),
            5 => return Some(Request::Tag(first)),
            UNMUTE => self.stream.muted = false,
            7 => return Some(Request::Beep),
            8 => self.step(-1, 0),
            9 => self.step(1, 0),
            10 => self.step(0, 1),
            11 => self.step(0, -1),
            12 => self.clear_window(self.stream.paper),
            13 => self.return_carriage(),
            14 => self.stream.set_paper(mode, first),
            15 => self.stream.set_pen(mode, first),
            16 => self.clear_cell(),
            17 => self.clear_row_to_cursor(),
            18 => self.clear_row_from_cursor(),
            19 => self.clear_window_to_cursor(),
            20 => self.clear_window_from_cursor(),
            21 => self.stream.muted = true,
            22 => self.stream.transparent = first % 2 == 1,
            23 => return Some(Request::WriteMode(first)),
            24 => self.stream.swap_pen_and_paper(),
            25 => {
                let [symbol, glyph @ ..] = parameters;
                self.symbols.define(symbol, glyph);
            }
            26 => self.stream.set_window(mode, [first, second], [third, fourth]),
            28 => self.screen.set_ink(first, [second, third]),
            29 => self.screen.set_border([first, second]),
            30 => self.stream.locate(1, 1),
            31 => self.stream.locate(first, second),
            _ => {}
        }
        None
    }
}
