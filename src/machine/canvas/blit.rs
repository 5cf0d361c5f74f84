//! Draws sprites and tile maps.

use super::{Area, Painter, Point, Rect, WIDTH};
use crate::machine::art::{CLEAR, Map, Pose};

impl Painter<'_> {
    /// Draws a sprite at its own size.
    #[inline]
    pub fn sprite(&mut self, pose: Pose, corner: Point) -> Area {
        let Some(pixels) = pose.upright_pixels().filter(|_| self.canvas.recolouring.is_none())
        else {
            return self.stretch(pose, Rect::sized(corner, pose.width, pose.height));
        };
        let area = self.visible(Rect::sized(corner, pose.width, pose.height));
        if !area.is_empty() {
            let skipped = area.rect().corner - (corner - self.canvas.camera);
            let mut start = skipped.y as usize * pose.width + skipped.x as usize;
            for row in &mut self.rows[area.rows()] {
                overlay(&mut row[area.columns()], &pixels[start..start + area.width()]);
                start += pose.width;
            }
        }
        area
    }

    /// Draws a sprite to fit `target`, whose sides are under 2^32.
    pub fn stretch(&mut self, pose: Pose, target: Rect) -> Area {
        let area = self.visible(target);
        if area.is_empty() {
            return area;
        }
        let skipped = area.rect().corner - (target.corner - self.canvas.camera);
        let mut columns = [0; WIDTH];
        let columns = &mut columns[..area.width()];
        for (column, x) in columns.iter_mut().zip(samples(pose.width, target.width, skipped.x)) {
            *column = pose.column_offset(x) as i32;
        }
        let mut line = [CLEAR; WIDTH];
        let line = &mut line[..area.width()];
        let mut gathered = None;
        let sources = samples(pose.height, target.height, skipped.y);
        for (row, y) in self.rows[area.rows()].iter_mut().zip(sources) {
            if gathered.replace(y) != Some(y) {
                pose.gather(y, columns, line);
                if let Some(recolouring) = &self.canvas.recolouring {
                    recolouring.apply(line);
                }
            }
            overlay(&mut row[area.columns()], line);
        }
        area
    }

    /// Returns the area that the map covers, and the number of cells in it.
    pub fn map(&mut self, map: &Map, corner: Point, frame: i64) -> (Area, usize) {
        let area = self.visible(map.bounds(corner));
        let cells = map.cells_under(area.rect().seen_from(corner - self.canvas.camera));
        for (column, row) in cells.cells() {
            if let Some(pose) = map.pose(column, row, frame) {
                self.sprite(pose, corner + map.corner_of(column, row));
            }
        }
        (area, cells.size())
    }
}

/// Which of `source` pixels lies under the centre of each of `target`, after the first `skipped`.
fn samples(source: usize, target: i128, skipped: i128) -> impl Iterator<Item = usize> {
    let (step, whole) = (2 * source as u64, 2 * target as u64);
    let start = (2 * skipped as u64 + 1) * source as u64;
    let (mut pixel, mut part) = (start / whole, start % whole);
    let (pixels_per_step, part_per_step) = (step / whole, step % whole);
    std::iter::repeat_with(move || {
        let this = pixel as usize;
        part += part_per_step;
        let carry = u64::from(part >= whole);
        pixel += pixels_per_step + carry;
        part -= carry * whole;
        this
    })
}

/// Copies the pixels that are not clear, onto a span of the same length.
#[inline]
pub fn overlay(span: &mut [u8], pixels: &[u8]) {
    /// The last block may overlap the one before, which does no harm.
    #[inline]
    fn in_blocks<const N: usize>(span: &mut [u8], pixels: &[u8]) {
        let (blocks, rest) = span.as_chunks_mut::<N>();
        let has_rest = !rest.is_empty();
        blocks.iter_mut().zip(pixels.as_chunks().0).for_each(|(to, from)| overlay_block(to, from));
        if has_rest
            && let (Some(to), Some(from)) = (span.last_chunk_mut::<N>(), pixels.last_chunk())
        {
            overlay_block(to, from);
        }
    }
    match span.len() {
        16.. => in_blocks::<16>(span, pixels),
        8.. => in_blocks::<8>(span, pixels),
        _ => in_blocks::<1>(span, pixels),
    }
}

/// Has no branches, so that it compiles to a few vector instructions.
#[inline]
pub fn overlay_block<const N: usize>(block: &mut [u8; N], pixels: &[u8; N]) {
    let (under, over) = (*block, *pixels);
    // A clear pixel is all ones, and no colour has its top bit set.
    *block = std::array::from_fn(|i| over[i] & (under[i] | !(over[i].cast_signed() >> 7) as u8));
}
