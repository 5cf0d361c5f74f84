//! Messages over the picture: brief notices, the rewind sign and the report of a broken reload.

use super::paint::{COLUMNS, Painter, ink};
use crate::basic::diagnostic::Report;
use crate::console::panel::{self, Row};
use crate::machine::screen::{Area, PALETTE, ROWS};
use crate::wording::wrap;

const WIDTH: usize = COLUMNS - 2;
const MOST_LINES: usize = 8;

pub struct Notice {
    lines: Vec<String>,
    frames_left: usize,
}

impl Notice {
    pub fn new(message: &str) -> Self {
        let lines = message.lines().flat_map(|line| wrap(line, WIDTH));
        let lines: Vec<String> = lines.take(MOST_LINES).collect();
        Self { frames_left: 60 + 90 * lines.len(), lines }
    }

    /// Counts a frame, and says whether there has been time to read it.
    pub fn expire(&mut self) -> bool {
        self.frames_left -= 1;
        self.frames_left == 0
    }

    pub fn paint(&self, painter: &mut Painter) {
        let width = self.lines.iter().map(|line| line.chars().count()).max().unwrap_or(0);
        let height = self.lines.len();
        let area = Area { left: (COLUMNS - width) / 2, top: ROWS - 1 - height, width, height };
        let padded = Area { left: area.left - 1, width: width + 2, ..area };
        painter.panel(padded, ink::BLACK, ink::YELLOW);
        for (row, line) in (area.top..).zip(&self.lines) {
            painter.text((area.left, row * 8), line, ink::WHITE);
        }
    }
}

pub fn paint_rewinding(painter: &mut Painter) {
    painter.panel(Area { left: 28, top: 1, width: 11, height: 1 }, ink::BLACK, ink::YELLOW);
    painter.text((29, 8), "<< REWIND", ink::YELLOW);
}

pub fn paint_way_out(painter: &mut Painter) {
    let y = (ROWS - 1) * 8;
    painter.fill(0..COLUMNS * 8, y - 2..y + 8, ink::BLACK);
    painter.hints(y - 1, &[("F10/START", "menu, to leave"), ("CTRL+Q", "quit")]);
}

pub fn paint_report(painter: &mut Painter, report: &Report) {
    let rows = panel::rows(report).into_iter().map(|Row { text, pen, paper }| {
        (text, PALETTE[usize::from(pen)], PALETTE[usize::from(paper)])
    });
    let advice = ("Mend it and save, or press Esc.".into(), ink::ORANGE, ink::BLACK);
    for (row, (text, colour, paper)) in (0..ROWS).rev().zip(rows.chain([advice]).rev()) {
        painter.fill(0..COLUMNS * 8, row * 8..row * 8 + 8, paper);
        painter.text((1, row * 8), &text, colour);
    }
}
