//! The panel that every page of the menu is drawn in.

use std::ops::Range;

use crate::machine::screen::{Area, ROWS};
use crate::play::shell::paint::{Painter, Rows, ink};
use crate::wording::clip;

/// The rows of the panel above and below its list.
const HEAD: usize = 4;
const FOOT: usize = 2;

pub const MOST_ROWS: usize = ROWS - 2 - HEAD - FOOT;

/// A titled panel with room for some rows of text.
pub struct Frame {
    area: Area,
    pub rows: Rows,
}

impl Frame {
    pub fn new(columns: Range<usize>, count: usize) -> Self {
        let pitch = ((ROWS - 2 - HEAD - FOOT) * 8 / count).clamp(8, 10);
        let height = HEAD + (count * pitch).div_ceil(8) + FOOT;
        let area = Area {
            left: columns.start,
            top: (ROWS - height).div_ceil(2),
            width: columns.len(),
            height,
        };
        Self { area, rows: Rows { top: (area.top + HEAD) * 8, pitch } }
    }

    pub fn footer(&self) -> usize {
        (self.area.top + self.area.height) * 8 - 12
    }

    pub fn paint(&self, painter: &mut Painter, title: &str, subtitle: &str) {
        let Area { left, top, width, .. } = self.area;
        painter.panel(self.area, ink::BLUE, ink::SKY);
        let (across, head) = (left * 8 - 1..(left + width) * 8 + 1, top * 8 - 1..top * 8 + 24);
        painter.fill(across.clone(), head.clone(), ink::BLACK);
        painter.stripes(across.end - 42, head, 6);
        painter.text((left + 2, top * 8 + 8), title, ink::YELLOW);
        let subtitle = clip(subtitle, width.saturating_sub(9 + title.len()));
        painter.text((left + 3 + title.len(), top * 8 + 8), &subtitle, ink::SKY);
    }
}
