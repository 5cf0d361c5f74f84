//! What is painted over a canvas's cells: its grid, mirrors, selection and cursor.

use super::stroke::StrokeAction;
use super::view::Axis;
use super::{Canvas, Tool};
use crate::assets::edit::shape::Region;
use crate::play::studio::ui::{Painter, Point, Rect, theme};

/// Smaller cells would be hidden by a grid.
const LEAST_GRIDDED: i32 = 8;

impl Canvas {
    pub fn paint_overlay(&self, painter: &mut Painter) {
        painter.within(self.view.area, |painter| {
            let whole = self.view.whole();
            if self.shows_grid && self.view.cell().x.min(self.view.cell().y) >= LEAST_GRIDDED {
                self.paint_grid(painter);
            }
            painter.outline(whole.inset(-1), theme::DISABLED);
            let seen = whole.inset(-4).intersection(self.view.area);
            if self.mirrors[0] {
                painter.dither(
                    Rect { x: whole.x + whole.width / 2 - 1, width: 2, ..seen },
                    theme::SUCCESS,
                );
            }
            if self.mirrors[1] {
                painter.dither(
                    Rect { y: whole.y + whole.height / 2 - 1, height: 2, ..seen },
                    theme::SUCCESS,
                );
            }
            let picking =
                self.stroke.as_ref().filter(|it| it.action == StrokeAction::Use(Tool::Pick));
            if let Some(region) =
                picking.map(|it| Region::between(it.from, it.to)).or(self.selection)
            {
                dashed(
                    painter,
                    self.view.rect(region).inset(-1).intersection(self.view.area.inset(-2)),
                );
            }
            if let Some(hover) = self.hover.filter(|_| self.stroke.is_none()) {
                let size =
                    if self.tool == Tool::Pen { self.brush.bounds() } else { Region::sized(1, 1) };
                painter.outline(self.view.rect(size.moved(hover)), theme::TEXT);
            }
            let cursor = self.view.rect(Region::between(self.cursor, self.cursor));
            painter.outline(cursor.inset(-2), theme::PAPER);
            painter.outline(cursor.inset(-1), theme::ACCENT);
            for (bar, thumb) in Axis::BOTH.into_iter().filter_map(|axis| self.view.scroll_bar(axis))
            {
                painter.fill(bar, theme::PAPER);
                painter.plate(thumb.inset(1), theme::QUIET);
            }
        });
    }

    /// A dot at each corner of a cell, which leaves the colours as they will be seen.
    fn paint_grid(&self, painter: &mut Painter) {
        for at in self.view.visible().points().filter(|at| at.x > 0 && at.y > 0) {
            let corner = self.view.rect(Region::between(at, at)).corner();
            painter.pixel(corner, theme::DISABLED);
        }
    }
}

fn dashed(painter: &mut Painter, area: Rect) {
    let across = (area.x..area.right()).flat_map(|x| [(x, area.y), (x, area.bottom() - 1)]);
    let down = (area.y..area.bottom()).flat_map(|y| [(area.x, y), (area.right() - 1, y)]);
    for (x, y) in across.chain(down) {
        painter.pixel(Point::new(x, y), if (x + y) & 4 == 0 { theme::TEXT } else { theme::PAPER });
    }
}
