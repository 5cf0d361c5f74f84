//! A cartridge's drawing, on the 320x200 screen of `MODE 3` or on a sprite.
//!
//! Promises:
//! - Any coordinates will do. A shape is clipped before it is walked, and what is left of it has
//!   the pixels that it would have had on an endless screen.
//! - Every stroke returns the [`Area`] that it may have touched, from which its price is worked out.

mod blit;
mod flood;
mod line;
mod rotate;
mod round;
mod target;
mod text;
mod texture;

use std::ops::Range;

pub use super::geometry::{Area, Point, Rect};
pub use rotate::Rotation;
pub use round::Oval;
pub use target::Target;
pub use texture::{Stride, Texture};

use super::art::{CLEAR, Recolouring};
use super::lettering::Font;

/// Sampled pixels pass through a buffer of this length, which holds a row of the screen.
const STRIP: usize = Area::SCREEN.right;

/// The settings that every stroke obeys.
#[derive(Clone, Default)]
pub struct Canvas {
    /// The place that appears at the top left.
    pub camera: Point,
    clip: Option<Area>,
    pub pattern: Option<Pattern>,
    pub recolouring: Option<Recolouring>,
    /// The screen, if there is none.
    pub target: Option<Target>,
    pub font: Font,
}

impl Canvas {
    /// Limits drawing to a part of the target, or lifts the limit. The camera does not move it.
    pub fn clip_to(&mut self, part: Option<Rect>) {
        const ANY_TARGET: Area = Area::sized(1 << 16, 1 << 16);
        self.clip = part.map(|part| part.within(ANY_TARGET));
    }
}

/// A 4x4 tile that filled shapes are made of.
#[derive(Clone, Copy)]
pub struct Pattern {
    /// Four bits to a row, from the top left. A set bit takes the shape's colour.
    pub bits: u16,
    /// The colour of the other pixels, if they are drawn at all.
    pub background: Option<u8>,
}

/// Some pixels and the settings, together for the length of a stroke.
pub struct Painter<'a> {
    canvas: &'a Canvas,
    /// In reading order. Those of a sprite may be [`CLEAR`].
    pixels: &'a mut [u8],
    /// All of them, from 0, 0.
    bounds: Area,
    /// Lies within the bounds.
    clip: Area,
}

impl<'a> Painter<'a> {
    #[inline]
    fn new(canvas: &'a Canvas, pixels: &'a mut [u8], bounds: Area) -> Self {
        let clip = canvas.clip.map_or(bounds, |clip| clip.within(bounds));
        Self { canvas, pixels, bounds, clip }
    }

    #[inline]
    pub fn plot(&mut self, point: Point, colour: u8) {
        if let Some((x, y)) = self.clip.find(point - self.canvas.camera) {
            self.pixels[y * self.bounds.right + x] = colour;
        }
    }

    /// The colour at a point, clipped or not, if it has one.
    pub fn pixel(&self, point: Point) -> Option<u8> {
        let (x, y) = self.bounds.find(point - self.canvas.camera)?;
        Some(self.pixels[y * self.bounds.right + x]).filter(|&pixel| pixel != CLEAR)
    }

    /// Fills everything, whatever the settings.
    pub fn clear(&mut self, colour: u8) -> Area {
        self.pixels.fill(colour);
        self.bounds
    }

    pub fn fill_rect(&mut self, rect: Rect, colour: u8) -> Area {
        let area = self.visible(rect);
        for y in area.rows() {
            self.fill_span(y, area.columns(), colour);
        }
        area
    }

    pub fn outline_rect(&mut self, rect: Rect, colour: u8) -> Area {
        let area = self.visible(rect);
        if !area.is_empty() {
            for edge in rect.edges() {
                let edge = self.visible(edge);
                for y in edge.rows() {
                    fill(self.span(y, edge.columns()), colour);
                }
            }
        }
        area
    }

    /// Changes each colour in a box for another.
    pub fn remap(&mut self, rect: Rect, colours: &Recolouring) -> Area {
        let area = self.visible(rect);
        for y in area.rows() {
            colours.apply(self.span(y, area.columns()));
        }
        area
    }

    /// Copies the pixels that there are in `source`, so that its corner lands at `target`.
    pub fn copy(&mut self, source: Rect, target: Point) -> Area {
        let shift = target - source.corner;
        let source = source.seen_from(self.canvas.camera).within(self.bounds).rect();
        let to = Rect { corner: source.corner + shift, ..source }.within(self.clip);
        let from = to.rect().seen_from(shift).within(self.bounds);
        let width = self.bounds.right;
        let copy_row = |(from_y, to_y): (usize, usize)| {
            let start = from_y * width + from.left;
            self.pixels.copy_within(start..start + to.width(), to_y * width + to.left);
        };
        // Each row is read before another lands on it.
        let rows = from.rows().zip(to.rows());
        if shift.y > 0 {
            rows.rev().for_each(copy_row)
        } else {
            rows.for_each(copy_row)
        }
        to
    }

    /// The part of the target where `rect` can be drawn.
    #[inline]
    pub fn visible(&self, rect: Rect) -> Area {
        rect.seen_from(self.canvas.camera).within(self.clip)
    }

    #[inline]
    fn span(&mut self, y: usize, columns: Range<usize>) -> &mut [u8] {
        let row = y * self.bounds.right;
        &mut self.pixels[row + columns.start..row + columns.end]
    }

    /// `N` pixels of each row, from column `x`.
    #[inline]
    fn column<const N: usize>(
        &mut self,
        x: usize,
        rows: Range<usize>,
    ) -> impl Iterator<Item = &mut [u8; N]> {
        let width = self.bounds.right;
        let mut rest = &mut self.pixels[rows.start * width..rows.end * width];
        std::iter::from_fn(move || rest.split_off_mut(..width)?.get_mut(x..)?.first_chunk_mut())
    }

    /// Fills pixels that are known to be visible, in the pattern if there is one.
    #[inline(always)]
    fn fill_span(&mut self, y: usize, columns: Range<usize>, colour: u8) {
        match self.canvas.pattern {
            None => fill(self.span(y, columns), colour),
            Some(pattern) => self.weave(pattern, y, columns, colour),
        }
    }

    fn weave(&mut self, pattern: Pattern, y: usize, columns: Range<usize>, colour: u8) {
        // The pattern moves with the camera, so that it does not swim as the view scrolls.
        let (shift_x, shift_y) = (self.canvas.camera.x & 3, self.canvas.camera.y & 3);
        let bits = pattern.bits << ((y + shift_y as usize) % 4 * 4);
        let thread = |step: usize| {
            let set = bits << ((columns.start + shift_x as usize + step) % 4) & 0x8000 != 0;
            if set { colour } else { pattern.background.unwrap_or(CLEAR) }
        };
        let four = u32::from_le_bytes([thread(0), thread(1), thread(2), thread(3)]);
        let threads = (u128::from(four) * (u128::MAX / u128::from(u32::MAX))).to_le_bytes();
        let (blocks, rest) = self.span(y, columns).as_chunks_mut::<16>();
        for block in blocks {
            blit::overlay_block(block, &threads);
        }
        blit::overlay(rest, &threads[..rest.len()]);
    }

    /// Lays a sprite's pixels on a row, recoloured, from column `x`.
    #[inline]
    fn lay(&mut self, x: usize, y: usize, line: &mut [u8]) {
        if let Some(recolouring) = &self.canvas.recolouring {
            recolouring.apply(line);
        }
        blit::overlay(self.span(y, x..x + line.len()), line);
    }
}

/// A range in pieces that fit the buffer.
#[inline]
fn strips(range: Range<usize>) -> impl Iterator<Item = Range<usize>> {
    range.clone().step_by(STRIP).map(move |start| start..range.end.min(start + STRIP))
}

/// Like `slice::fill`, but a short span takes two overlapping stores in place of a call.
#[inline]
fn fill(span: &mut [u8], colour: u8) {
    fn both_ends<const N: usize>(span: &mut [u8], colour: u8) {
        let length = span.len();
        span[..N].fill(colour);
        span[length - N..].fill(colour);
    }
    match span.len() {
        16..=32 => both_ends::<16>(span, colour),
        33..=64 => both_ends::<32>(span, colour),
        8..16 => both_ends::<8>(span, colour),
        4..8 => both_ends::<4>(span, colour),
        2..4 => both_ends::<2>(span, colour),
        1 => span[0] = colour,
        _ => span.fill(colour),
    }
}
