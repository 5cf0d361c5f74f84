//! Text at any pixel and any whole scale, with no paper behind it.

use super::{Area, Painter, Point, Rect, fill};
use crate::machine::art::Recolouring;
use crate::machine::geometry::WIDTH;
use crate::machine::lettering::{Ink, Shape, Typeface};
use crate::machine::screen::font::Glyph;
use crate::machine::text::Symbols;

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

/// The part of a line of text that lies within the clip.
pub struct Shown<'a> {
    pub area: Area,
    pub text: &'a [u8],
    /// The top left of its first character, on the target.
    pub corner: Point,
}

impl Painter<'_> {
    /// Draws one line. `scale` is at least 1.
    pub fn text<'t>(
        &mut self,
        corner: Point,
        text: &'t [u8],
        face: &Typeface,
        ink: Ink,
        scale: usize,
    ) -> Option<Shown<'t>> {
        let times = |length: u64| i128::from(length) * scale as i128;
        let height = times(face.height() as u64);
        let area = self.visible(Rect { corner, width: times(face.width(text)), height });
        if area.is_empty() {
            return None;
        }
        let start = corner - self.canvas.camera;
        let reach = |x: usize| ((x as i128 - start.x) as u64) / scale as u64;
        let (hidden, indent) = face.fitting(text, reach(area.left));
        let text = &text[hidden..];
        let text =
            &text[..text.len().min(face.fitting(text, reach(area.right - 1) - indent).0 + 1)];
        let first = start + Point { x: times(indent), y: 0 };

        if let (Typeface::Usual(symbols), Ink::Colour(colour), 1) = (face, ink, scale)
            && (area.width(), area.height(), self.bounds.right) == (8 * text.len(), 8, WIDTH)
        {
            plain_text(&mut self.pixels[area.top * WIDTH + area.left..], text, symbols, colour);
            return Some(Shown { area, text, corner: first });
        }
        let mut place = first;
        for &code in text {
            let width = times(face.advance(code) as u64);
            match (face.shape(code), ink) {
                (Shape::Bits(glyph), Ink::Colour(colour)) => {
                    self.glyph(place, glyph, colour, scale, area);
                }
                (Shape::Frame(pose), _) => {
                    let colours = match ink {
                        Ink::Colour(colour) => Some(Recolouring([colour; 16])),
                        Ink::Own => self.canvas.recolouring,
                    };
                    let target = Rect { corner: place + self.canvas.camera, width, height };
                    self.stretch_in(colours.as_ref(), pose, pose.bounds(), target);
                }
                _ => {}
            }
            place.x += width;
        }
        Some(Shown { area, text, corner: first })
    }

    #[inline]
    fn glyph(&mut self, corner: Point, glyph: Glyph, colour: u8, scale: usize, area: Area) {
        // Some of it is visible, so its corner is not far off.
        let (left, top) = (corner.x as isize, corner.y as isize);
        let fits = left >= self.clip.left as isize && left + 8 <= self.clip.right as isize;
        if scale == 1 && fits && top == area.top as isize {
            for (&bits, pixels) in glyph.iter().zip(self.column(left as usize, area.rows())) {
                stencil(pixels, bits, colour);
            }
        } else {
            self.glyph_by_pixels((left, top), glyph, colour, scale, area);
        }
    }

    #[inline(never)]
    fn glyph_by_pixels(
        &mut self,
        (left, top): (isize, isize),
        glyph: Glyph,
        colour: u8,
        scale: usize,
        area: Area,
    ) {
        for y in area.rows() {
            let bits = glyph[(y as isize - top) as usize / scale];
            for column in (0..8).filter(|column| bits << column & 0x80 != 0) {
                let x = (left + (column * scale) as isize) as i128;
                fill(self.span(y, area.span(x, x + scale as i128 - 1)), colour);
            }
        }
    }
}

/// The commonest text: whole characters, on rows as wide as the screen's. Knowing that width spares
/// each row a bounds check.
#[inline(never)]
fn plain_text(pixels: &mut [u8], text: &[u8], symbols: &Symbols, colour: u8) {
    for (index, &code) in text.iter().enumerate() {
        let (block, glyph) = (&mut pixels[8 * index..][..7 * WIDTH + 8], symbols.glyph(code));
        for row in 0..8 {
            if let Some(pixels) = block[row * WIDTH..].first_chunk_mut() {
                stencil(pixels, glyph[row], colour);
            }
        }
    }
}

#[inline(always)]
fn stencil(pixels: &mut [u8; 8], bits: u8, colour: u8) {
    let (mask, ink) = (MASKS[usize::from(bits)], u64::from_le_bytes([colour; 8]));
    *pixels = (u64::from_le_bytes(*pixels) & !mask | ink & mask).to_le_bytes();
}
