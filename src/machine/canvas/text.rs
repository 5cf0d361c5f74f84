//! Text at any pixel and any whole scale, with no paper behind it.

use super::{Area, Painter, Point, Rect, fill};

/// For each row of a glyph, eight bytes that are all ones where it has ink.
static MASKS: [u64; 256] = {
    let mut masks = [0; 256];
    let mut bits = 1;
    while bits < 256 {
        masks[bits] = masks[bits >> 1] >> 8 | if bits & 1 == 1 { 0xFF << 56 } else { 0 };
        bits += 1;
    }
    masks
};

impl Painter<'_> {
    /// `scale` is at least 1.
    pub fn text(
        &mut self,
        corner: Point,
        text: &[u8],
        colour: u8,
        scale: usize,
        font: impl Fn(u8) -> [u8; 8],
    ) -> Area {
        let size = 8 * scale;
        let area = self.visible(Rect::sized(corner, text.len() * size, size));
        if area.is_empty() {
            return area;
        }
        // Some of the text is visible, so its corner is no further off than it is long.
        let corner = corner - self.canvas.camera;
        let (left, top) = (corner.x as isize, corner.y as isize);
        let offset = |x: usize| (x as isize - left) as usize;
        let shown = offset(area.left) / size..offset(area.right).div_ceil(size);
        for (index, &code) in shown.clone().zip(&text[shown]) {
            let (x, glyph) = (left + (index * size) as isize, font(code));
            let fits = x >= area.left as isize && x + 8 <= area.right as isize;
            if scale == 1 && fits && area.height() == 8 {
                self.whole_glyph(x as usize, area.top, glyph, colour);
            } else {
                self.clipped_glyph((x, top), glyph, colour, scale as isize, area);
            }
        }
        area
    }

    #[inline]
    fn whole_glyph(&mut self, x: usize, y: usize, glyph: [u8; 8], colour: u8) {
        let ink = u64::from_le_bytes([colour; 8]);
        for (row, bits) in self.rows[y..y + 8].iter_mut().zip(glyph) {
            if let Some(pixels) = row[x..].first_chunk_mut() {
                let mask = MASKS[usize::from(bits)];
                *pixels = (u64::from_le_bytes(*pixels) & !mask | ink & mask).to_le_bytes();
            }
        }
    }

    fn clipped_glyph(
        &mut self,
        (left, top): (isize, isize),
        glyph: [u8; 8],
        colour: u8,
        scale: isize,
        area: Area,
    ) {
        for y in area.rows() {
            let bits = glyph[((y as isize - top) / scale) as usize];
            for column in (0..8).filter(|column| bits << column & 0x80 != 0) {
                let x = (left + column * scale) as i128;
                fill(&mut self.rows[y][area.span(x, x + scale as i128 - 1)], colour);
            }
        }
    }
}
