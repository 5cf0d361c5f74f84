//! The layout that the three editors share, and the pieces that they paint it with.

use crate::assets::edit::grid::{Cell, Grid};
use crate::assets::edit::{BlockError, shape};
use crate::machine::screen::PALETTE;
use crate::play::studio::ui::{BODY, GLYPH, Icon, Painter, Point, Rect, theme};

pub const SHELF: Rect = BODY.split_left(124).0;
pub const SIDE: Rect = BODY.split_left(BODY.width - 128).1;
/// Between the two.
pub const MIDDLE: Rect = Rect { x: SHELF.right(), width: SIDE.x - SHELF.right(), ..BODY };
pub const HEADING_HEIGHT: i32 = 18;
pub const MARGIN: i32 = 6;

pub fn paint_side(painter: &mut Painter) {
    painter.fill(SIDE, theme::PANEL);
    painter.fill(Rect { width: 1, ..SIDE }, theme::EDGE);
}

/// At the top of an area.
pub fn heading(painter: &mut Painter, area: Rect, title: &str) {
    painter.text(
        area.corner().moved(MARGIN, (HEADING_HEIGHT - GLYPH) / 2 + 1),
        title,
        theme::ACCENT,
    );
}

/// The button at the right of the heading of an area.
pub const fn heading_button(area: Rect) -> Rect {
    Rect::new(area.right() - 19, area.y + 3, 15, 14)
}

pub fn button(painter: &mut Painter, area: Rect, icon: Icon) {
    painter.plate(area, theme::SELECTION);
    painter.icon(area, icon, theme::TEXT);
}

/// Lines of text in the middle of an area.
pub fn notice(painter: &mut Painter, area: Rect, lines: &[&str]) {
    let all = area.centred(area.width, 14 * lines.len() as i32);
    for (row, line) in (0..).zip(lines) {
        painter.centred(Rect { y: all.y + 14 * row, height: 14, ..all }, line, theme::QUIET);
    }
}

/// Says what is wrong with the block, along the top of an area.
pub fn banner(painter: &mut Painter, area: Rect, mistake: &str) {
    let bar = banner_area(area);
    painter.fill(bar, theme::ERROR_PAPER);
    painter.label(bar.inset(3), mistake, theme::TEXT);
}

/// In place of the canvas and the panel beside it.
pub fn unreadable(painter: &mut Painter, refusal: &BlockError) {
    let area = BODY.split_left(SHELF.width).1;
    banner(painter, area, &refusal.to_string());
    notice(painter, area, &["This one cannot be shown.", "Ctrl+Enter goes to its text."]);
}

pub const fn banner_area(area: Rect) -> Rect {
    area.split_top(14).0
}

/// What shows where there is no pixel: a chequer too fine to be taken for pixels.
pub fn transparency(painter: &mut Painter, area: Rect) {
    painter.fill(area, theme::PAPER);
    painter.dither(area, theme::PANEL);
}

pub fn colour_of(cell: Cell) -> Option<u8> {
    cell.colour().map(|pen| PALETTE[usize::from(pen)])
}

/// Black or white, whichever can be read on a colour.
pub fn ink_on(colour: u8) -> u8 {
    let [red, green, _] = crate::machine::screen::rgb(colour);
    if u32::from(red) + 2 * u32::from(green) > 400 { theme::PAPER } else { theme::TEXT }
}

/// Stretches a frame over `area`, painting only what is in `clip`.
pub fn stretch(painter: &mut Painter, frame: &Grid, area: Rect, clip: Rect) {
    let seen = area.intersection(clip);
    let source = |at: i32, side: usize, length: i32| {
        (i64::from(at) * side as i64 / i64::from(length)) as i32
    };
    for y in seen.y..seen.bottom() {
        let row = source(y - area.y, frame.height(), area.height);
        for x in seen.x..seen.right() {
            let column = source(x - area.x, frame.width(), area.width);
            if let Some(colour) = colour_of(frame.get(shape::Point::new(column, row))) {
                painter.pixel(Point::new(x, y), colour);
            }
        }
    }
}

/// Where something of this size goes in an area: enlarged a whole number of times, or shrunk.
pub fn fitted(area: Rect, width: usize, height: usize) -> Rect {
    let (width, height) = (width.max(1) as i32, height.max(1) as i32);
    match (area.width / width).min(area.height / height) {
        0 if width * area.height > height * area.width => {
            area.centred(area.width, (height * area.width / width).max(1))
        }
        0 => area.centred((width * area.height / height).max(1), area.height),
        scale => area.centred(width * scale, height * scale),
    }
}

pub fn thumbnail(painter: &mut Painter, frame: &Grid, area: Rect) {
    transparency(painter, area);
    stretch(painter, frame, fitted(area, frame.width(), frame.height()), area);
}

/// A double line round an area, which shows on any colour.
pub fn highlight(painter: &mut Painter, area: Rect, colour: u8) {
    painter.outline(area.inset(-1), theme::PAPER);
    painter.outline(area.inset(-2), colour);
}
