//! A cartridge's drawing, on the 320x200 screen of `MODE 3`.
//!
//! Promises:
//! - Any coordinates will do. A shape is clipped before it is walked, and what is left of it has
//!   the pixels that it would have had on an endless screen.
//! - Every stroke returns the [`Area`] that it may have touched, from which its price is worked out.

mod blit;
mod flood;
mod line;
mod round;
mod text;

pub use super::geometry::{Area, Point, Rect};
pub use round::Oval;

use super::art::{CLEAR, Recolouring};
use super::geometry::WIDTH;
use super::screen::{HEIGHT, Screen};

/// The settings that every stroke obeys.
#[derive(Clone)]
pub struct Canvas {
    /// The place that appears at the top left of the screen.
    pub camera: Point,
    /// Lies within the screen.
    clip: Area,
    pub pattern: Option<Pattern>,
    pub recolouring: Option<Recolouring>,
}

impl Default for Canvas {
    fn default() -> Self {
        Self { camera: Point::default(), clip: Area::SCREEN, pattern: None, recolouring: None }
    }
}

impl Canvas {
    /// Limits drawing to a part of the screen, or lifts the limit. The camera does not move it.
    pub fn clip_to(&mut self, part: Option<Rect>) {
        self.clip = part.map_or(Area::SCREEN, |part| part.within(Area::SCREEN));
    }

    #[inline]
    pub fn painter<'a>(&'a self, screen: &'a mut Screen) -> Painter<'a> {
        let rows = screen.pixels_mut().as_chunks_mut().0.try_into();
        Painter { canvas: self, rows: rows.expect("a cartridge's screen is always in MODE 3") }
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

/// The screen and the settings, together for the length of a stroke.
pub struct Painter<'a> {
    canvas: &'a Canvas,
    rows: &'a mut [[u8; WIDTH]; HEIGHT],
}

impl Painter<'_> {
    #[inline]
    pub fn plot(&mut self, point: Point, colour: u8) {
        if let Some((x, y)) = self.canvas.clip.find(point - self.canvas.camera) {
            self.rows[y][x] = colour;
        }
    }

    /// The colour at a point that is on the screen, clipped or not.
    pub fn pixel(&self, point: Point) -> Option<u8> {
        Area::SCREEN.find(point - self.canvas.camera).map(|(x, y)| self.rows[y][x])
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
                for row in &mut self.rows[edge.rows()] {
                    fill(&mut row[edge.columns()], colour);
                }
            }
        }
        area
    }

    /// Copies what is on the screen of `source`, so that its corner lands at `target`.
    pub fn copy(&mut self, source: Rect, target: Point) -> Area {
        let shift = target - source.corner;
        let source = source.seen_from(self.canvas.camera).within(Area::SCREEN).rect();
        let to = Rect { corner: source.corner + shift, ..source }.within(self.canvas.clip);
        let from = to.rect().seen_from(shift).within(Area::SCREEN);
        let pixels = self.rows.as_flattened_mut();
        let copy_row = |(from_y, to_y): (usize, usize)| {
            let start = from_y * WIDTH + from.left;
            pixels.copy_within(start..start + to.width(), to_y * WIDTH + to.left);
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

    /// The part of the screen where `rect` can be drawn.
    #[inline]
    fn visible(&self, rect: Rect) -> Area {
        rect.seen_from(self.canvas.camera).within(self.canvas.clip)
    }

    /// Fills pixels that are known to be visible, in the pattern if there is one.
    #[inline]
    fn fill_span(&mut self, y: usize, columns: std::ops::Range<usize>, colour: u8) {
        match self.canvas.pattern {
            None => fill(&mut self.rows[y][columns], colour),
            Some(pattern) => self.weave(pattern, y, columns, colour),
        }
    }

    fn weave(&mut self, pattern: Pattern, y: usize, columns: std::ops::Range<usize>, colour: u8) {
        // The pattern moves with the camera, so that it does not swim as the view scrolls.
        let (shift_x, shift_y) = (self.canvas.camera.x & 3, self.canvas.camera.y & 3);
        let bits = pattern.bits << ((y + shift_y as usize) % 4 * 4);
        let threads: [u8; 16] = std::array::from_fn(|step| {
            let set = bits << ((columns.start + shift_x as usize + step) % 4) & 0x8000 != 0;
            if set { colour } else { pattern.background.unwrap_or(CLEAR) }
        });
        let (blocks, rest) = self.rows[y][columns].as_chunks_mut::<16>();
        blocks.iter_mut().for_each(|block| blit::overlay_block(block, &threads));
        blit::overlay(rest, &threads[..rest.len()]);
    }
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
