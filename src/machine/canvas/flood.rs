//! Flood fill.

use std::ops::Range;

use super::{Painter, Point};

/// Marks the pixels found so far, since a pattern may leave some in their old colour.
const FOUND: u8 = 0xFE;

/// A run of pixels on a row. It is small, since a large sprite can have millions.
#[derive(Clone, Copy)]
struct Run {
    y: u16,
    left: u16,
    right: u16,
}

impl Run {
    fn columns(self) -> Range<usize> {
        self.left.into()..self.right.into()
    }
}

impl Painter<'_> {
    /// Fills the patch of one colour that holds `seed`, and returns its size in pixels.
    pub fn flood(&mut self, seed: Point, colour: u8) -> usize {
        let (clip, width) = (self.clip, self.bounds.right);
        let Some((x, y)) = clip.find(seed - self.canvas.camera) else { return 0 };
        let old = self.pixels[y * width + x];
        let mut runs = vec![self.claim_run(x, y)];
        let mut searched = 0;
        while let Some(&run) = runs.get(searched) {
            searched += 1;
            let y = usize::from(run.y);
            for y in [y.wrapping_sub(1), y + 1].into_iter().filter(|y| clip.rows().contains(y)) {
                for x in run.columns() {
                    if self.pixels[y * width + x] == old {
                        runs.push(self.claim_run(x, y));
                    }
                }
            }
        }
        for run in &runs {
            self.span(run.y.into(), run.columns()).fill(old);
            self.fill_span(run.y.into(), run.columns(), colour);
        }
        runs.iter().map(|run| run.columns().len()).sum()
    }

    /// Marks and returns the run of one colour that holds this pixel.
    fn claim_run(&mut self, x: usize, y: usize) -> Run {
        let clip = self.clip;
        let row = self.span(y, 0..clip.right);
        let same = |&&pixel: &&u8| pixel == row[x];
        let left = x - row[clip.left..x].iter().rev().take_while(same).count();
        let right = x + row[x..].iter().take_while(same).count();
        row[left..right].fill(FOUND);
        Run { y: y as u16, left: left as u16, right: right as u16 }
    }
}
