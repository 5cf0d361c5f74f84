//! Text at any pixel and any whole scale, with no paper behind it.

use super::{Area, Painter, Point, Rect, fill};
use crate::machine::art::Recolouring;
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

#[inline(always)]
fn stencil(pixels: &mut [u8; 8], bits: u8, colour: u8) {
    let (mask, ink) = (MASKS[usize::from(bits)], u64::from_le_bytes([colour; 8]));
    *pixels = (u64::from_le_bytes(*pixels) & !mask | ink & mask).to_le_bytes();
}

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

        if let (Typeface::Usual(symbols), Ink::Colour(colour), 1) = (face, ink, scale) {
            self.plain_text(first, text, symbols, colour, area);
        } else {
            self.characters(first, text, face, ink, scale, area);
        }
        Some(Shown { area, text, corner: first })
    }

    /// The commonest text. A row at a time is quicker, for all but a character that the clip cuts.
    fn plain_text(
        &mut self,
        corner: Point,
        text: &[u8],
        symbols: &Symbols,
        colour: u8,
        area: Area,
    ) {
        let (left, top) = (corner.x as isize, corner.y as isize);
        let left_of = |index: usize| left + 8 * index as isize;
        let start = usize::from(left < area.left as isize);
        let end = start.max((area.right as isize - left) as usize / 8);
        for (index, &code) in (0..start).zip(text).chain((end..).zip(&text[end..])) {
            self.glyph_by_pixels((left_of(index), top), symbols.glyph(code), colour, 1, area);
        }
        if start == end {
            return;
        }
        for y in area.rows() {
            let row = (y as isize - top) as usize % 8;
            let span = self.span(y, left_of(start) as usize..left_of(end) as usize);
            for (index, pixels) in span.as_chunks_mut().0.iter_mut().enumerate() {
                stencil(pixels, symbols.glyph_row(text[start + index], row), colour);
            }
        }
    }

    fn characters(
        &mut self,
        mut place: Point,
        text: &[u8],
        face: &Typeface,
        ink: Ink,
        scale: usize,
        area: Area,
    ) {
        let times = |length: usize| length as i128 * scale as i128;
        let height = times(face.height());
        for &code in text {
            let width = times(face.advance(code));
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
