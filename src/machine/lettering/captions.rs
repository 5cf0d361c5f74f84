//! Remembers the text that was drawn on the screen, so that an input script can look for it.
//!
//! Later drawing may cover a caption, so the pixels have the last word on each of its characters.

use std::collections::BTreeMap;
use std::sync::Arc;

use super::{Font, Ink, Shape, Typeface};
use crate::machine::art::{Art, CLEAR};
use crate::machine::geometry::{Area, Point};
use crate::machine::text::Symbols;

/// Twice what fills the screen with one character to a caption.
const MOST: usize = 2048;
/// Stands for a character that can no longer be read, and for the gap between two captions.
const BREAK: char = '\n';

/// One line of text.
#[derive(Clone)]
pub struct Caption {
    /// On the screen.
    pub corner: Point,
    pub text: Arc<[u8]>,
    pub font: Font,
    pub ink: Ink,
    pub scale: usize,
    /// The clock's time when it was drawn.
    pub time: u64,
    /// It goes on from the caption before, as the lines of a `TEXTBOX` do.
    pub continues: bool,
}

#[derive(Clone, Default)]
pub struct Captions {
    /// From the oldest.
    list: Vec<Caption>,
    /// When those that had been replaced were last taken out.
    tidied: Option<u64>,
}

impl Captions {
    pub fn clear(&mut self) {
        self.list.clear();
    }

    pub fn add(&mut self, caption: Caption) {
        if self.list.len() == MOST {
            self.make_room(caption.time);
        }
        self.list.push(caption);
    }

    /// Tidying is slow, and a frame that needs it twice has drawn more than anyone can read.
    fn make_room(&mut self, time: u64) {
        if self.tidied.replace(time) == Some(time) {
            self.list.drain(MOST / 2..MOST - MOST / 8);
            return;
        }
        let current = self.current();
        let newest = &current[current.len().saturating_sub(MOST / 2)..];
        self.list = newest.iter().copied().cloned().collect();
    }

    /// Those that no later one at the same corner has replaced. A shorter one of the same frame
    /// only decorates, as when a menu colours the first letter of an item.
    fn current(&self) -> Vec<&Caption> {
        let mut newest = BTreeMap::new();
        let mut current: Vec<_> = self
            .list
            .iter()
            .rev()
            .filter(|&caption| {
                // Some of it is on the screen, so its corner is not far off.
                let corner = (caption.corner.y as i64) << 32 | i64::from(caption.corner.x as u32);
                let (time, length) = *newest.entry(corner).or_insert((caption.time, 0));
                let is_current = time == caption.time && caption.text.len() > length;
                if is_current {
                    newest.insert(corner, (time, caption.text.len()));
                }
                is_current
            })
            .collect();
        current.reverse();
        current
    }

    /// What can still be read in these pixels, a line for each caption. The lines of a `TEXTBOX`
    /// are joined by spaces, and text that starts where the last ended is joined to it.
    pub fn read(&self, pixels: &[u8], symbols: &Symbols, art: &Art) -> String {
        let (mut text, mut end) = (String::new(), None);
        for caption in self.current() {
            if caption.continues {
                text.push(' ');
            } else if end != Some(caption.corner) {
                text.push(BREAK);
            }
            let (face, mut corner) = (Typeface::new(&caption.font, symbols, art), caption.corner);
            for &code in caption.text.iter() {
                let is_legible = caption.shows(&face, code, corner, pixels);
                text.push(if is_legible { symbols.charset().decode(code) } else { BREAK });
                corner.x += (face.advance(code) * caption.scale) as i128;
            }
            end = Some(corner);
        }
        text
    }
}

impl Caption {
    /// Whether most of a character's rows are there to see, so a spark that crosses it does no harm.
    fn shows(&self, face: &Typeface, code: u8, corner: Point, pixels: &[u8]) -> bool {
        let (shape, scale) = (face.shape(code), self.scale as i128);
        let ink_at = |x: usize, y: usize| match shape {
            Shape::Bits(glyph) => (glyph[y] << x & 0x80 != 0).then_some(0),
            Shape::Frame(pose) => Some(pose.pixel(x, y)).filter(|&pixel| pixel != CLEAR),
            Shape::Blank => None,
        };
        let seen_at = |x: usize, y: usize| {
            let point = corner + Point { x: x as i128 * scale, y: y as i128 * scale };
            Area::SCREEN.find(point).map(|(x, y)| pixels[y * Area::SCREEN.right + x])
        };
        let (width, height) = (face.advance(code), face.height());
        // Only so much of a character can be on the screen.
        if width * self.scale > 2 * Area::SCREEN.right
            || height * self.scale > 2 * Area::SCREEN.bottom
        {
            return false;
        }
        let (mut rows, mut intact, mut stands_out) = (0, 0, false);
        for y in 0..height {
            let inked = || (0..width).filter_map(|x| Some((x, ink_at(x, y)?)));
            let Some((first, _)) = inked().next() else { continue };
            rows += 1;
            // Any one colour will do for a row, since REMAP and a second pass can change it.
            let Some(colour) = seen_at(first, y) else { continue };
            let wanted = |own| Some(if self.ink == Ink::Own { own } else { colour });
            if inked().all(|(x, own)| seen_at(x, y) == wanted(own)) {
                let mut gaps = (0..width).filter(|&x| ink_at(x, y).is_none()).peekable();
                let is_solid = gaps.peek().is_none();
                let contrasts = gaps.any(|x| seen_at(x, y) != Some(colour));
                intact += usize::from(is_solid || contrasts || self.ink == Ink::Own);
                stands_out |= contrasts || self.ink == Ink::Own || self.ink == Ink::Colour(colour);
            }
        }
        rows == 0 || stands_out && 4 * intact >= 3 * rows
    }
}
