//! Draws sprites and tile maps, upright and at any size.

use super::{Area, Painter, Point, Rect, STRIP, strips};
use crate::machine::art::{Art, CLEAR, Map, Pose, Recolouring};

impl Painter<'_> {
    /// Draws a sprite at its own size.
    #[inline]
    pub fn sprite(&mut self, pose: Pose, corner: Point) -> Area {
        let target = Rect::sized(corner, pose.width, pose.height);
        let Some(pixels) = pose.upright_pixels().filter(|_| self.canvas.recolouring.is_none())
        else {
            return self.stretch(pose, pose.bounds(), target);
        };
        let area = self.visible(target);
        if !area.is_empty() {
            let skipped = area.rect().corner - (corner - self.canvas.camera);
            let pixels = &pixels[skipped.y as usize * pose.width + skipped.x as usize..];
            match area.width() {
                16.. => self.overlay_in_columns::<16>(area, pixels, pose.width),
                8.. => self.overlay_in_columns::<8>(area, pixels, pose.width),
                4.. => self.overlay_in_columns::<4>(area, pixels, pose.width),
                _ => self.overlay_in_columns::<1>(area, pixels, pose.width),
            }
        }
        area
    }

    /// Each column is `N` pixels wide. The last may overlap the one before, which does no harm.
    #[inline]
    fn overlay_in_columns<const N: usize>(&mut self, area: Area, pixels: &[u8], pitch: usize) {
        for x in (0..area.width()).step_by(N).map(|x| x.min(area.width() - N)) {
            let mut from = x;
            for block in self.column::<N>(area.left + x, area.rows()) {
                if let Some(over) = pixels[from..].first_chunk() {
                    overlay_block(block, over);
                }
                from += pitch;
            }
        }
    }

    /// Draws a part of a sprite to fit `target`. Whatever lies outside the sprite is transparent.
    pub fn stretch(&mut self, pose: Pose, part: Rect, target: Rect) -> Area {
        self.stretch_in(self.canvas.recolouring.as_ref(), pose, part, target)
    }

    /// The same, in colours other than those of the settings.
    pub fn stretch_in(
        &mut self,
        recolouring: Option<&Recolouring>,
        pose: Pose,
        part: Rect,
        target: Rect,
    ) -> Area {
        let area = self.visible(target);
        if area.is_empty() || part.width <= 0 || part.height <= 0 {
            return Area::NONE;
        }
        let corner = target.corner - self.canvas.camera;
        let (mut offsets, mut line) = ([0; STRIP], [CLEAR; STRIP]);
        for strip in strips(area.columns()) {
            let across = samples(part.width, target.width, strip.start as i128 - corner.x);
            let (mut left, mut width) = (strip.start, 0);
            for x in across.take(strip.len()).map(|x| part.corner.x + i128::from(x)) {
                if x < 0 {
                    left += 1;
                } else if x < pose.width as i128 {
                    offsets[width] = pose.column_offset(x as usize) as i32;
                    width += 1;
                }
            }
            let (line, mut gathered) = (&mut line[..width], None);
            let down = samples(part.height, target.height, area.top as i128 - corner.y);
            for (y, source) in area.rows().zip(down) {
                let source = usize::try_from(part.corner.y + i128::from(source)).ok();
                let Some(source) = source.filter(|&source| source < pose.height) else { continue };
                if gathered.replace(source) != Some(source) {
                    pose.gather(source, &offsets, line);
                    if let Some(recolouring) = recolouring {
                        recolouring.apply(line);
                    }
                }
                overlay(self.span(y, left..left + width), line);
            }
        }
        area
    }

    /// Returns the area that the map covers, and the number of cells in it.
    pub fn map(&mut self, art: &Art, map: &Map, corner: Point, frame: i64) -> (Area, usize) {
        let area = self.visible(map.bounds(corner));
        let cells = map.cells_under(area.rect().seen_from(corner - self.canvas.camera));
        for (column, row) in cells.cells() {
            if let Some(pose) = map.pose(art, column, row, frame) {
                self.sprite(pose, corner + map.corner_of(column, row));
            }
        }
        (area, cells.size())
    }
}

/// Which of `source` pixels lies under the centre of each of `target`, after the first `skipped`.
/// Both lengths are from 1 to `i64::MAX`.
fn samples(source: i128, target: i128, skipped: i128) -> impl Iterator<Item = u64> {
    let (step, whole) = (2 * source as u64, 2 * target as u64);
    let start = (2 * skipped as u128 + 1) * source as u128;
    let (mut pixel, mut part) = match u64::try_from(start) {
        Ok(start) => (start / whole, start % whole),
        Err(_) => ((start / u128::from(whole)) as u64, (start % u128::from(whole)) as u64),
    };
    let (pixels_per_step, room) = (step / whole, whole - step % whole);
    std::iter::repeat_with(move || {
        let (this, carries) = (pixel, part >= room);
        part = if carries { part - room } else { part + (whole - room) };
        pixel = pixel.wrapping_add(pixels_per_step + u64::from(carries));
        this
    })
}

/// Copies the pixels that are not clear, onto a span of the same length.
#[inline]
pub fn overlay(span: &mut [u8], pixels: &[u8]) {
    /// The last block may overlap the one before, which does no harm.
    #[inline(always)]
    fn in_blocks<const N: usize>(span: &mut [u8], pixels: &[u8]) {
        let (blocks, rest) = span.as_chunks_mut::<N>();
        let has_rest = !rest.is_empty();
        for (to, from) in blocks.iter_mut().zip(pixels.as_chunks().0) {
            overlay_block(to, from);
        }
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

/// Eight pixels at a time, without branches: the web player's build does not vectorise.
#[inline(always)]
pub fn overlay_block<const N: usize>(block: &mut [u8; N], pixels: &[u8; N]) {
    // A clear pixel is all ones, and no colour has its top bit set.
    const LOW_BITS: u64 = 0x0101_0101_0101_0101;
    let lay = |over: u64, under: u64| over & (under | !((over >> 7 & LOW_BITS) * 255));
    let ((words, rest), (words_over, rest_over)) = (block.as_chunks_mut(), pixels.as_chunks());
    for at in 0..N / 8 {
        let (over, under) = (u64::from_le_bytes(words_over[at]), u64::from_le_bytes(words[at]));
        words[at] = lay(over, under).to_le_bytes();
    }
    for at in 0..N % 8 {
        rest[at] = lay(rest_over[at].into(), rest[at].into()) as u8;
    }
}
