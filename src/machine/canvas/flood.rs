//! Flood fill.

use super::{Painter, Point};

/// Marks the pixels found so far, since a pattern may leave some in their old colour.
const FOUND: u8 = 0xFF;

impl Painter<'_> {
    /// Fills the patch of one colour that holds `seed`, and returns its size in pixels.
    pub fn flood(&mut self, seed: Point, colour: u8) -> usize {
        let clip = self.canvas.clip;
        let Some((x, y)) = clip.find(seed - self.canvas.camera) else { return 0 };
        let old = self.rows[y][x];
        let mut spans = vec![self.claim_span(x, y)];
        let mut searched = 0;
        while let Some((y, columns)) = spans.get(searched).cloned() {
            searched += 1;
            for y in [y.wrapping_sub(1), y + 1].into_iter().filter(|y| clip.rows().contains(y)) {
                for x in columns.clone() {
                    if self.rows[y][x] == old {
                        spans.push(self.claim_span(x, y));
                    }
                }
            }
        }
        let size = spans.iter().map(|(_, columns)| columns.len()).sum();
        for (y, columns) in spans {
            self.rows[y][columns.clone()].fill(old);
            self.fill_span(y, columns, colour);
        }
        size
    }

    /// Marks and returns the run of one colour that holds this pixel.
    fn claim_span(&mut self, x: usize, y: usize) -> (usize, std::ops::Range<usize>) {
        let (row, clip) = (&mut self.rows[y], self.canvas.clip);
        let same = |&&pixel: &&u8| pixel == row[x];
        let before = row[clip.left..x].iter().rev().take_while(same).count();
        let after = row[x..clip.right].iter().take_while(same).count();
        row[x - before..x + after].fill(FOUND);
        (y, x - before..x + after)
    }
}
