//! Lines and triangles.
//!
//! A line has one pixel for each step along its longer axis, at the nearest place on the other.
//! That is a formula, so a line can be joined at any row without walking to it.

use super::{Area, Painter, Point, Rect, WIDTH, fill};

/// A line that runs down the screen, or level.
struct Line {
    top: Point,
    /// 1 if it runs to the right, else -1.
    direction: i128,
    /// Each is under 2^64, so that their product fits.
    across: u128,
    down: u128,
}

impl Line {
    fn between(a: Point, b: Point) -> Self {
        let (top, bottom) = if a.y <= b.y { (a, b) } else { (b, a) };
        let direction = if top.x <= bottom.x { 1 } else { -1 };
        Self { top, direction, across: top.x.abs_diff(bottom.x), down: top.y.abs_diff(bottom.y) }
    }

    /// Its leftmost and rightmost pixels on a row that it crosses.
    fn run(&self, y: usize) -> Option<(i128, i128)> {
        let Self { across, down, .. } = *self;
        let row = u128::try_from(y as i128 - self.top.y).ok().filter(|&row| row <= down)?;
        let (first, last) = if down > across {
            let step = (row * across + down / 2) / down;
            (step, step)
        } else {
            let entry = |row: u128| (row * across - across / 2).div_ceil(down);
            (
                if row == 0 { 0 } else { entry(row) },
                if row == down { across } else { entry(row + 1) - 1 },
            )
        };
        let [a, b] = [first, last].map(|step| self.top.x + self.direction * step as i128);
        Some((a.min(b), a.max(b)))
    }
}

impl Painter<'_> {
    pub fn line(&mut self, from: Point, to: Point, colour: u8) -> Area {
        let bounds = Rect::spanning(from, to);
        let area = self.visible(bounds);
        let line = Line::between(from - self.canvas.camera, to - self.canvas.camera);
        if (area.width() as i128, area.height() as i128) == (bounds.width, bounds.height) {
            self.walk(&line, colour);
        } else {
            for y in area.rows() {
                if let Some((first, last)) = line.run(y) {
                    fill(&mut self.rows[y][area.span(first, last)], colour);
                }
            }
        }
        area
    }

    /// Bresenham's way to the same pixels, for a line that is wholly visible.
    fn walk(&mut self, line: &Line, colour: u8) {
        let across = (line.across as usize, line.direction as isize);
        let down = (line.down as usize, WIDTH as isize);
        let ((long, stride), (short, sidestep)) =
            if down.0 > across.0 { (down, across) } else { (across, down) };
        let pixels = self.rows.as_flattened_mut();
        let mut at = line.top.y as usize * WIDTH + line.top.x as usize;
        let mut error = long / 2;
        for _ in 0..=long {
            pixels[at] = colour;
            error += short;
            if error >= long {
                error -= long;
                at = at.wrapping_add_signed(sidestep);
            }
            at = at.wrapping_add_signed(stride);
        }
    }

    pub fn outline_triangle(&mut self, corners: [Point; 3], colour: u8) -> Area {
        for (from, to) in sides(corners) {
            self.line(from, to, colour);
        }
        self.visible(bounds(corners))
    }

    /// Covers exactly the outline and what is inside it.
    pub fn fill_triangle(&mut self, corners: [Point; 3], colour: u8) -> Area {
        let area = self.visible(bounds(corners));
        let corners = corners.map(|corner| corner - self.canvas.camera);
        let sides = sides(corners).map(|(from, to)| Line::between(from, to));
        for y in area.rows() {
            let runs = sides.iter().filter_map(|side| side.run(y));
            if let Some((first, last)) = runs.reduce(|a, b| (a.0.min(b.0), a.1.max(b.1))) {
                self.fill_span(y, area.span(first, last), colour);
            }
        }
        area
    }
}

fn sides([a, b, c]: [Point; 3]) -> [(Point, Point); 3] {
    [(a, b), (b, c), (c, a)]
}

fn bounds([a, b, c]: [Point; 3]) -> Rect {
    let least = Point { x: a.x.min(b.x).min(c.x), y: a.y.min(b.y).min(c.y) };
    let most = Point { x: a.x.max(b.x).max(c.x), y: a.y.max(b.y).max(c.y) };
    Rect::spanning(least, most)
}
