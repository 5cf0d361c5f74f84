//! Lines and triangles.
//!
//! A line has one pixel for each step along its longer axis, at the nearest place on the other.
//! That is a formula, so a line can be joined at any row without walking to it.

use super::texture::Sampler;
use super::{Area, Painter, Point, Rect, STRIP, Stride, Texture, fill, strips};
use crate::machine::art::CLEAR;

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

    /// Along its longer axis: the steps that come before an area of its box, and those within it.
    fn steps_across(&self, area: Area) -> (u128, usize) {
        if self.down > self.across {
            return (self.top.y.abs_diff(area.top as i128), area.height());
        }
        let entry = if self.direction > 0 { area.left } else { area.right - 1 };
        (self.top.x.abs_diff(entry as i128), area.width())
    }

    /// Its pixels from the top, after the first `skipped`. It is more than one pixel long.
    fn points_from(&self, skipped: u128) -> impl Iterator<Item = Point> {
        let across = (self.across, Point { x: self.direction, y: 0 });
        let down = (self.down, Point { x: 0, y: 1 });
        let ((long, stride), (short, sidestep)) =
            if down.0 > across.0 { (down, across) } else { (across, down) };
        let times = |step: Point, count: u128| Point {
            x: step.x * count as i128,
            y: step.y * count as i128,
        };
        let progress = skipped * short + long / 2;
        let mut point = self.top + times(stride, skipped) + times(sidestep, progress / long);
        let mut error = progress % long;
        std::iter::repeat_with(move || {
            let this = point;
            (point, error) = (point + stride, error + short);
            if error >= long {
                (point, error) = (point + sidestep, error - long);
            }
            this
        })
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
        let column = |step: u128| self.top.x + self.direction * step as i128;
        let (a, b) = (column(first), column(last));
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
                    fill(self.span(y, area.span(first, last)), colour);
                }
            }
        }
        area
    }

    /// Bresenham's way to the same pixels, for a line that is wholly visible.
    fn walk(&mut self, line: &Line, colour: u8) {
        let across = (line.across as usize, line.direction as isize);
        let down = (line.down as usize, self.bounds.right as isize);
        let ((long, stride), (short, sidestep)) =
            if down.0 > across.0 { (down, across) } else { (across, down) };

        let mut at = line.top.y as usize * self.bounds.right + line.top.x as usize;
        let mut error = long / 2;
        for _ in 0..=long {
            self.pixels[at] = colour;
            error += short;
            if error >= long {
                error -= long;
                at = at.wrapping_add_signed(sidestep);
            }
            at = at.wrapping_add_signed(stride);
        }
    }

    /// Draws the pixels of [`line`](Self::line) in the colours of a path through a texture, and
    /// gives the number of steps that it took.
    pub fn textured_line(
        &mut self,
        [from, to]: [Point; 2],
        texture: Texture,
        path: [Stride; 2],
    ) -> usize {
        let area = self.visible(Rect::spanning(from, to));
        if area.is_empty() {
            return 0;
        }
        let (from, to) = (from - self.canvas.camera, to - self.canvas.camera);
        let mut sampler = Sampler::new(texture, path);
        if from.y == to.y {
            sampler.skip(from.x.abs_diff(area.left as i128));
            if to.x < from.x {
                sampler.reverse();
            }
            let mut buffer = [CLEAR; STRIP];
            for strip in strips(area.columns()) {
                sampler.read(&mut buffer[..strip.len()]);
                self.lay(strip.start, area.top, &mut buffer[..strip.len()]);
            }
            return area.width();
        }
        let line = Line::between(from, to);
        let (skipped, steps) = line.steps_across(area);
        if line.top == from {
            sampler.skip(skipped);
        } else {
            sampler.skip(line.across.max(line.down) - skipped);
            sampler.reverse();
        }
        self.lay_along(line.points_from(skipped), steps, &mut sampler);
        steps
    }

    fn lay_along(
        &mut self,
        mut points: impl Iterator<Item = Point>,
        steps: usize,
        sampler: &mut Sampler,
    ) {
        let mut buffer = [CLEAR; STRIP];
        for strip in strips(0..steps) {
            let colours = &mut buffer[..strip.len()];
            sampler.read(colours);
            if let Some(recolouring) = &self.canvas.recolouring {
                recolouring.apply(colours);
            }
            for (&colour, point) in colours.iter().zip(&mut points) {
                if let Some((x, y)) = self.clip.find(point).filter(|_| colour != CLEAR) {
                    self.pixels[y * self.bounds.right + x] = colour;
                }
            }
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
