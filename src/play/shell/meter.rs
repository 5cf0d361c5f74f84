//! The meter that shows how much of each frame's budget a cartridge uses.

use std::collections::VecDeque;

use super::paint::{Painter, ink};
use crate::machine::screen::Area;

const AREA: Area = Area { left: 1, top: 1, width: 10, height: 4 };
/// The graph has a column of pixels for each frame, under two rows of text.
const FRAMES: usize = AREA.width * 8;
const GRAPH_HEIGHT: usize = 15;

#[derive(Default)]
pub struct Meter {
    loads: VecDeque<f64>,
}

impl Meter {
    /// Takes the share of the budget that a frame used.
    pub fn note(&mut self, load: f64) {
        if self.loads.len() == FRAMES {
            self.loads.pop_front();
        }
        self.loads.push_back(load);
    }

    pub fn paint(&self, painter: &mut Painter) {
        let latest = self.loads.back().copied().unwrap_or(0.0);
        let peak = self.loads.iter().copied().fold(0.0, f64::max);
        painter.panel(AREA, ink::BLACK, ink::GREY);
        for (row, (label, load)) in (AREA.top..).zip([("CPU", latest), ("PEAK", peak)]) {
            let text = format!("{label:4}{:5.1}%", (100.0 * load).min(999.9));
            painter.text((AREA.left, row * 8), &text, colour(load));
        }
        let (right, bottom) = ((AREA.left + AREA.width) * 8, (AREA.top + AREA.height) * 8);
        for (x, &load) in (right - self.loads.len()..).zip(&self.loads) {
            let height = (load.min(1.0) * GRAPH_HEIGHT as f64).ceil() as usize;
            painter.fill(x..x + 1, bottom - height..bottom, colour(load));
        }
    }
}

fn colour(load: f64) -> u8 {
    match load {
        ..0.75 => ink::GREEN,
        ..1.0 => ink::YELLOW,
        _ => ink::BRIGHT_RED,
    }
}
