//! Sprites: frames of one size, read from text art, and the ways to turn and recolour them.

use std::sync::Arc;

use super::{Allowance, LONGEST_SIDE};
use crate::machine::notation::{Excerpt, Mistake, Mistakes};

/// A transparent pixel.
pub const CLEAR: u8 = 0xFF;

#[derive(Clone)]
pub struct Sprite {
    pub width: usize,
    pub height: usize,
    /// At least 1.
    pub frames: usize,
    /// Frame after frame, each in reading order.
    pub(super) pixels: Arc<[u8]>,
}

impl Sprite {
    /// Reads text art. Frames stand side by side, or under one another with blank lines between.
    pub fn parse(
        name: Excerpt,
        options: Excerpt,
        body: Excerpt,
        allowance: &mut Allowance,
    ) -> Result<Self, Vec<Mistake>> {
        if let Some(word) = options.words().next() {
            let help = "to draw a sprite, put a comma after its name; only a PNG takes options";
            return Err(word.mistake(format!("unexpected {}", word.quoted()), help).into());
        }
        let lines: Vec<_> = body.lines().collect();
        let strips = || lines.split(|line| line.text.is_empty()).filter(|strip| !strip.is_empty());
        let Some(first) = strips().next() else {
            let help = "write a row on each line: a hex digit for a colour, or `.` for none";
            return Err(name.mistake("this sprite has no pixels", help).into());
        };
        let width = first[0].words().next().map_or(0, |row| row.text.chars().count());
        let height = first.len();
        if width.max(height) > LONGEST_SIDE {
            let help = format!("a side may be up to {LONGEST_SIDE} pixels");
            return Err(name.mistake(format!("this sprite is {width}x{height}"), help).into());
        }
        let mut mistakes = Mistakes::default();
        let pixels: Vec<_> =
            strips().flat_map(|strip| read_strip(strip, width, height, &mut mistakes)).collect();
        mistakes.finish()?;
        allowance.take(pixels.len(), name)?;
        Ok(Self { width, height, frames: pixels.len() / (width * height), pixels: pixels.into() })
    }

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

/// The pixels of the frames that stand side by side on these lines.
fn read_strip(lines: &[Excerpt], width: usize, height: usize, mistakes: &mut Mistakes) -> Vec<u8> {
    if lines.len() != height {
        let message = format!("this frame has {} rows, but the first has {height}", lines.len());
        mistakes.add(lines[0].mistake(message, "make every frame the same size"));
    }
    let mut frames = vec![Vec::new(); lines[0].words().count()];
    for line in lines {
        let count = line.words().count();
        if count != frames.len() {
            let message = format!("this line has {count} frames, not {}", frames.len());
            mistakes.add(line.mistake(message, "a space parts frames; write `.` for no colour"));
            continue;
        }
        for (frame, row) in frames.iter_mut().zip(line.words()) {
            frame.extend(mistakes.check(read_row(row, width)).into_iter().flatten());
        }
    }
    frames.concat()
}

fn read_row(row: Excerpt, width: usize) -> Result<Vec<u8>, Mistake> {
    let pixel = |(character, place): (char, Excerpt)| match character.to_digit(16) {
        Some(colour) => Ok(colour as u8),
        None if character == '.' => Ok(CLEAR),
        None => Err(place.mistake(
            format!("{} is not a colour", place.quoted()),
            "a pixel is 0 to 9 or A to F, or `.` to let the background show",
        )),
    };
    let pixels = row.characters().map(pixel).collect::<Result<Vec<_>, _>>()?;
    if pixels.len() != width {
        let message = format!("this row has {} pixels, but the first has {width}", pixels.len());
        return Err(row.mistake(message, "make the rows the same length, with `.` for no colour"));
    }
    Ok(pixels)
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
