//! Sprites: frames of one size, and the ways to turn and recolour them.

use std::sync::Arc;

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
}

impl Sprite {
    /// Frame numbers wrap round, so that a counter can animate a sprite.
    #[inline]
    pub fn pose(&self, frame: i64, orientation: Orientation) -> Pose<'_> {
        let frames = self.frames as i64;
        let frame = if (0..frames).contains(&frame) { frame } else { frame.rem_euclid(frames) };
        let size = self.width * self.height;
        let pixels = &self.pixels[frame as usize * size..][..size];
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
#[derive(Clone, Copy, Default)]
pub struct Orientation {
    pub mirrored: bool,
    pub inverted: bool,
    /// Clockwise, 0 to 3.
    pub quarter_turns: u8,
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

    /// The pixels in reading order, if they are stored that way.
    pub fn upright_pixels(self) -> Option<&'a [u8]> {
        (self.across == 1 && self.down == self.width as isize).then_some(self.pixels)
    }

    pub fn pixel(self, x: usize, y: usize) -> u8 {
        self.pixels[(self.origin + y as isize * self.down + self.column_offset(x)) as usize]
    }

    pub fn column_offset(self, x: usize) -> isize {
        x as isize * self.across
    }

    /// Reads the pixels of row `y` that are at these column offsets.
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
