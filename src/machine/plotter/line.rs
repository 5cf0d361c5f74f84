//! Lines, with just the pixels that a CPC chooses.
//!
//! A line is drawn from the end that is lower on its longer axis, whichever way it was asked for.

use super::{Pixel, Plotter, Point};
use crate::machine::screen::Screen;

/// The part of a line that lay in the window.
#[derive(Clone, Copy, Debug, Default)]
pub struct Stroke {
    pub pixels: u64,
    /// How many steps it took along its shorter axis.
    pub sidesteps: u64,
    pub level: bool,
}

impl Plotter {
    /// Draws from the cursor to a point, and leaves the cursor there.
    pub fn draw(&mut self, screen: &mut Screen, point: Point) -> Stroke {
        let (from, to) = (self.pixel_at(self.cursor), self.pixel_at(point));
        self.cursor = point;

        let level = (to.x - from.x).abs() > (to.y - from.y).abs();
        // Turning an upright line on its side makes x the longer axis. Turning it again undoes that.
        let turn = |pixel: Pixel| if level { pixel } else { Pixel { x: pixel.y, y: pixel.x } };
        let mut ends = [turn(from), turn(to)];
        ends.sort_by_key(|end| end.x);
        let [start, end] = ends;
        let (length, rise) = (i64::from(end.x - start.x), end.y - start.y);
        let lowest = turn(Pixel { x: self.window.left, y: self.window.bottom }).x;
        let highest = turn(Pixel { x: self.window.right, y: self.window.top }).x;

        let mut pixels = 0;
        for x in start.x.max(lowest)..=end.x.min(highest) {
            let aside =
                (i64::from(x - start.x) * i64::from(rise.abs()) + length / 2) / length.max(1);
            let pixel = turn(Pixel { x, y: start.y + aside as i32 * rise.signum() });
            if self.window.contains(pixel) && (self.draws_first_point || pixel != from) {
                self.paint(screen, pixel, self.mask & 0x80 != 0);
                self.mask = self.mask.rotate_left(1);
                pixels += 1;
            }
        }
        let sidesteps = pixels * u64::from(rise.unsigned_abs()) / (length as u64 + 1);
        Stroke { pixels, sidesteps, level }
    }
}
