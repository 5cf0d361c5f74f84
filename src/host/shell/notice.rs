//! Messages over the picture: brief notices, the rewind sign and the report of a broken reload.

use super::paint::{COLUMNS, Painter, ink, wrap};
use crate::basic::diagnostic::Report;
use crate::machine::screen::{Area, ROWS};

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

pub fn paint_report(painter: &mut Painter, report: &Report) {
    let Some(error) = report.diagnostics.iter().find(|it| it.is_error()) else { return };
    // A long path loses its start, for the line and column are at its end.
    let place: Vec<char> = report.sources.place(error.span).chars().collect();
    let place = String::from_iter(&place[place.len().saturating_sub(WIDTH)..]);
    let paragraphs = [
        (place.as_str(), ink::YELLOW),
        (&error.message, ink::WHITE),
        (error.help.as_deref().unwrap_or_default(), ink::CYAN),
        ("Mend it and save, or press Esc.", ink::ORANGE),
    ];
    let written = paragraphs.into_iter().filter(|(text, _)| !text.is_empty());
    let lines: Vec<(String, u8)> = written
        .flat_map(|(text, colour)| {
            wrap(text, WIDTH).into_iter().take(5).map(move |line| (line, colour))
        })
        .collect();
    let height = lines.len() + 2;
    painter.panel(
        Area { left: 0, top: ROWS - height, width: COLUMNS, height },
        ink::RED,
        ink::BRIGHT_RED,
    );
    for (row, (line, colour)) in (ROWS + 1 - height..).zip(&lines) {
        painter.text((1, row * 8), line, *colour);
    }
}
