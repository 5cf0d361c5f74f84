//! The copy cursor: Shift with the arrows moves it, and COPY types the character that it is on.

use super::code;
use crate::machine::Machine;

/// A column and a row of the window, from 0.
#[derive(Clone, Copy)]
pub struct CopyCursor {
    column: usize,
    row: usize,
}

impl CopyCursor {
    /// Where a stream's own cursor is.
    pub(super) fn of_stream(machine: &Machine, stream: usize) -> Self {
        let (column, row) = machine.text.streams[stream].position();
        Self { column: column - 1, row: row - 1 }
    }

    /// It wraps from one row to the next, and stops at the window's first and last.
    pub(super) fn moved(self, machine: &Machine, stream: usize, arrow: u8) -> Self {
        let window = machine.text.streams[stream].window();
        let cell = self.row * window.width + self.column;
        let moved = match arrow {
            code::UP => cell.checked_sub(window.width),
            code::DOWN => Some(cell + window.width),
            code::LEFT => cell.checked_sub(1),
            _ => Some(cell + 1),
        };
        let cell = moved.filter(|&cell| cell < window.width * window.height).unwrap_or(cell);
        Self { column: cell % window.width, row: cell / window.width }
    }

    /// Keeps to its text as the window scrolls up, unless that has gone.
    pub(super) fn scrolled(self) -> Option<Self> {
        Some(Self { row: self.row.checked_sub(1)?, ..self })
    }

    pub(super) fn character(self, machine: &mut Machine, stream: usize) -> Option<u8> {
        let settings = machine.text.streams[stream];
        machine.text.streams[stream].locate(self.column as u8 + 1, self.row as u8 + 1);
        let character = machine.text.copy_character(&mut machine.screen, stream);
        machine.text.streams[stream] = settings;
        character
    }

    /// Its cell of the screen.
    pub(super) fn cell(self, machine: &Machine, stream: usize) -> (usize, usize) {
        let window = machine.text.streams[stream].window();
        (window.left + self.column, window.top + self.row)
    }
}
