//! `FILL`, which spreads until it meets the graphics pen, its own pen or the edge of the window.

use super::{Pixel, Plotter};
use crate::machine::screen::Screen;

impl Plotter {
    /// Fills from the cursor, and returns the number of pixels painted.
    pub fn fill(&self, screen: &mut Screen, pen: u8) -> u64 {
        let pen = self.mode.pen(pen);
        let pixels = screen.pixels_mut();
        let mut painted = 0;
        let mut pending = vec![self.pixel_at(self.cursor)];
        while let Some(pixel @ Pixel { x, y }) = pending.pop() {
            if !self.window.contains(pixel) {
                continue;
            }
            let target = &mut pixels[pixel.index(self.mode)];
            if *target != pen && *target != self.pen {
                *target = pen;
                painted += 1;
                let neighbours = [(x, y - 1), (x, y + 1), (x - 1, y), (x + 1, y)];
                pending.extend(neighbours.map(|(x, y)| Pixel { x, y }));
            }
        }
        painted
    }
}
