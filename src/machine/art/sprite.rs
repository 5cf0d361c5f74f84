//! Sprites: frames of one size, and the ways to turn and recolour them.

use std::ops::Range;
use std::sync::Arc;

use crate::machine::geometry::{Area, Point, Rect};

/// A transparent pixel.
pub const CLEAR: u8 = 0xFF;

#[derive(Clone)]
pub struct Sprite {
    pub width: usize,
    pub height: usize,
    /// At least 1.
    pub frames: usize,
    /// Frame after frame, each in reading order.
    pub pixels: Arc<[u8]>,
    as_written: Arc<[u8]>,
}

impl Sprite {
    /// `pixels` is one or more whole frames.
    pub fn new(width: usize, height: usize, pixels: Arc<[u8]>) -> Self {
        let frames = pixels.len() / (width * height);
        Self { width, height, frames, as_written: pixels.clone(), pixels }
    }

    /// Takes over what the program drew on `old`, in each pixel whose text has not been edited.
    pub(super) fn inherit(&mut self, old: &Self) {
        if old.footprint() == 0 {
            return;
        }
        let shared = Area::sized(self.width.min(old.width), self.height.min(old.height));
        let (width, height, frames) = (self.width, self.height, self.frames.min(old.frames));
        let pixels = Arc::make_mut(&mut self.pixels);
        for frame in 0..frames {
            for (x, y) in shared.cells() {
                let pixel = &mut pixels[(frame * height + y) * width + x];
                let before = (frame * old.height + y) * old.width + x;
                if *pixel == old.as_written[before] {
                    *pixel = old.pixels[before];
                }
            }
        }
    }

    /// The bytes that it holds beyond what was written.
    pub(super) fn footprint(&self) -> usize {
        if Arc::ptr_eq(&self.pixels, &self.as_written) { 0 } else { self.pixels.len() }
    }

    pub fn bounds(&self) -> Area {
        Area::sized(self.width, self.height)
    }

    /// Where a frame is in the pixels. Frame numbers wrap round, so that a counter can animate.
    #[inline]
    pub fn range_of(&self, frame: i64) -> Range<usize> {
        let frames = self.frames as i64;
        let frame = if (0..frames).contains(&frame) { frame } else { frame.rem_euclid(frames) };
        let size = self.width * self.height;
        frame as usize * size..(frame as usize + 1) * size
    }

    #[inline]
    pub fn pose(&self, frame: i64, orientation: Orientation) -> Pose<'_> {
        let pixels = &self.pixels[self.range_of(frame)];
        let (width, height) = (self.width, self.height);
        let mut pose = Pose { width, height, pixels, origin: 0, across: 1, down: width as isize };
        if orientation.mirrored {
            pose.mirror();
        }
        if orientation.inverted {
            pose.invert();
        }
        for _ in 0..orientation.quarter_turns {
            pose.turn();
        }
        pose
    }
}

/// Flips come first, then turns.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Orientation {
    pub mirrored: bool,
    pub inverted: bool,
    /// Clockwise, 0 to 3.
    pub quarter_turns: u8,
}

impl Orientation {
    /// A flip of 1 mirrors, 2 inverts and 3 does both.
    #[inline]
    pub fn new(flip: u8, quarter_turns: u8) -> Self {
        Self { mirrored: flip & 1 != 0, inverted: flip & 2 != 0, quarter_turns }
    }

    /// Where a part of a frame is once the frame has been flipped.
    pub fn flipped(self, mut part: Rect, frame: Area) -> Rect {
        if self.mirrored {
            part.corner.x = frame.right as i128 - part.corner.x - part.width;
        }
        if self.inverted {
            part.corner.y = frame.bottom as i128 - part.corner.y - part.height;
        }
        part
    }
}

/// One frame, seen one way round.
#[derive(Clone, Copy)]
pub struct Pose<'a> {
    pub width: usize,
    pub height: usize,
    pixels: &'a [u8],
    /// Where the top left is in `pixels`, and how far a step right or down moves from there.
    origin: isize,
    across: isize,
    down: isize,
}

impl<'a> Pose<'a> {
    fn mirror(&mut self) {
        self.origin += self.across * (self.width as isize - 1);
        self.across = -self.across;
    }

    fn invert(&mut self) {
        self.origin += self.down * (self.height as isize - 1);
        self.down = -self.down;
    }

    fn turn(&mut self) {
        (self.width, self.height) = (self.height, self.width);
        (self.across, self.down) = (self.down, self.across);
        self.mirror();
    }

    pub fn bounds(self) -> Rect {
        Rect::sized(Point::default(), self.width, self.height)
    }

    /// The pixels in reading order, if they are stored that way.
    pub fn upright_pixels(self) -> Option<&'a [u8]> {
        (self.across == 1 && self.down == self.width as isize).then_some(self.pixels)
    }

    #[inline]
    pub fn pixel(self, x: usize, y: usize) -> u8 {
        self.pixels[(self.origin + y as isize * self.down + self.column_offset(x)) as usize]
    }

    pub fn column_offset(self, x: usize) -> isize {
        x as isize * self.across
    }

    /// Reads the pixels of row `y` that are at these column offsets.
    #[inline]
    pub fn gather(self, y: usize, offsets: &[i32], line: &mut [u8]) {
        let start = self.origin + y as isize * self.down;
        for (pixel, &offset) in line.iter_mut().zip(offsets) {
            *pixel = self.pixels[(start + offset as isize) as usize];
        }
    }
}

/// What each colour of a sprite is drawn as, which may be [`CLEAR`].
#[derive(Clone, Copy)]
pub struct Recolouring(pub [u8; 16]);

impl Default for Recolouring {
    fn default() -> Self {
        Self(std::array::from_fn(|colour| colour as u8))
    }
}

impl Recolouring {
    pub fn apply(&self, pixels: &mut [u8]) {
        for pixel in pixels {
            *pixel = self.0.get(usize::from(*pixel)).copied().unwrap_or(CLEAR);
        }
    }
}
