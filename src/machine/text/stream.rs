//! One of the eight text streams: a window, a cursor and the pens that it prints with.
//!
//! The cursor is corrected lazily, as on a CPC. It may lie outside the window until something is
//! printed, which is why the last cell can be filled without scrolling.

use crate::machine::screen::{Area, Mode, ROWS, Roll};

#[derive(Clone, Copy, Debug)]
pub struct Stream {
    pub(super) window: Area,
    /// From 0, within the window.
    pub(super) column: i32,
    pub(super) row: i32,
    pub(super) pen: u8,
    pub(super) paper: u8,
    /// Counts down as the window rolls up, and up as it rolls down.
    pub(super) rolls: u8,
    /// Characters leave their background as it is.
    pub transparent: bool,
    /// Characters are drawn at the graphics cursor.
    pub tagged: bool,
    /// Output is thrown away.
    pub muted: bool,
    /// The system wants the cursor shown, as it does during `INPUT`.
    pub cursor_on: bool,
    /// The program lets the cursor be shown.
    pub cursor_allowed: bool,
}

impl Stream {
    pub(super) fn new(mode: Mode, pen: u8, paper: u8) -> Self {
        Self {
            window: Area::whole(mode),
            column: 0,
            row: 0,
            pen: mode.pen(pen),
            paper: mode.pen(paper),
            rolls: 0,
            transparent: false,
            tagged: false,
            muted: false,
            cursor_on: false,
            cursor_allowed: true,
        }
    }

    pub fn window(&self) -> Area {
        self.window
    }

    /// Takes columns and rows from 0, in either order, and trims the window to the screen.
    pub fn set_window(&mut self, mode: Mode, columns: [u8; 2], rows: [u8; 2]) {
        // A CPC takes a byte from 128 up as negative.
        let signed = |edge: u8| if edge >= 128 && mode != Mode::Three { 0 } else { edge };
        let span = |edges: [u8; 2], size: usize| {
            let [first, second] = edges.map(|edge| usize::from(signed(edge)).min(size - 1));
            (first.min(second), first.abs_diff(second) + 1)
        };
        let (left, width) = span(columns, mode.columns());
        let (top, height) = span(rows, ROWS);
        self.window = Area { left, top, width, height };
        self.locate(1, 1);
    }

    pub fn pen(&self) -> u8 {
        self.pen
    }

    pub fn paper(&self) -> u8 {
        self.paper
    }

    pub fn set_pen(&mut self, mode: Mode, pen: u8) {
        self.pen = mode.pen(pen);
    }

    pub fn set_paper(&mut self, mode: Mode, paper: u8) {
        self.paper = mode.pen(paper);
    }

    pub fn swap_pen_and_paper(&mut self) {
        std::mem::swap(&mut self.pen, &mut self.paper);
    }

    /// Takes a column and row from 1, within the window. They are signed bytes to a CPC, so a place
    /// that is far enough past one edge is before the other.
    pub fn locate(&mut self, column: u8, row: u8) {
        let is_far_right = usize::from(column) > self.window.width + 128;
        self.column = if is_far_right { -1 } else { i32::from(column) - 1 };
        self.row = row.wrapping_sub(1).cast_signed().into();
    }

    /// The column and row from 1, within the window or not, as [`Self::locate`] takes them.
    pub fn cursor(&self) -> [u8; 2] {
        [self.column, self.row].map(|place| (place + 1) as u8)
    }

    /// The same, from 0 at the screen's top left.
    pub fn screen_cursor(&self) -> [u8; 2] {
        [self.window.left as i32 + self.column, self.window.top as i32 + self.row]
            .map(|it| it as u8)
    }

    pub fn set_screen_cursor(&mut self, [column, row]: [u8; 2]) {
        self.column = i32::from(column) - self.window.left as i32;
        self.row = i32::from(row) - self.window.top as i32;
    }

    pub fn rolls(&self) -> u8 {
        self.rolls
    }

    /// The column and row where the next character will go, from 1, within the window.
    pub fn position(&self) -> (usize, usize) {
        let (column, row, _) = self.corrected();
        (column + 1, row + 1)
    }

    /// The cell of the screen where the next character will go.
    pub fn cell(&self) -> (usize, usize) {
        let (column, row, _) = self.corrected();
        (self.window.left + column, self.window.top + row)
    }

    /// Brings the cursor into the window, and says how the window must scroll to match.
    pub fn correct(&mut self) -> Option<Roll> {
        let (column, row, roll) = self.corrected();
        (self.column, self.row) = (column as i32, row as i32);
        self.rolls = self
            .rolls
            .wrapping_add_signed(roll.map_or(0, |it| if it == Roll::Up { -1 } else { 1 }));
        roll
    }

    fn corrected(&self) -> (usize, usize, Option<Roll>) {
        let Area { width, height, .. } = self.window;
        let (column, row) = match usize::try_from(self.column) {
            Err(_) => (width - 1, self.row - 1),
            Ok(column) if column >= width => (0, self.row + 1),
            Ok(column) => (column, self.row),
        };
        match usize::try_from(row) {
            Err(_) => (column, 0, Some(Roll::Down)),
            Ok(row) if row >= height => (column, height - 1, Some(Roll::Up)),
            Ok(row) => (column, row, None),
        }
    }
}
