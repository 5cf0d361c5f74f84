//! Draws the cassette that a packed cartridge looks like. The game's picture is its window.

use image::{Rgb, RgbImage};

use crate::basic::diagnostic::Report;
use crate::cartridge::{Cartridge, Header};
use crate::charset;
use crate::console::{Console, Options};
use crate::machine::input::Input;
use crate::machine::screen::{Picture, font};

const WIDTH: i32 = 800;
const HEIGHT: i32 = 512;
const MIDDLE: i32 = WIDTH / 2;

/// The left edge and width of the paper label, and the margin of what is written on it.
const PAPER_LEFT: i32 = 44;
const PAPER_WIDTH: i32 = WIDTH - 2 * PAPER_LEFT;
const MARGIN: i32 = 24;

/// The height of the reels' centres, and of the picture's.
const AXIS: i32 = 226;

type Colour = [u8; 3];

const TABLE: Colour = [0, 0, 128];
const SHADOW: Colour = [12, 12, 20];
const PLASTIC: Colour = [44, 44, 52];
const RIDGE: Colour = [76, 76, 88];
const STEEL: Colour = [164, 168, 176];
const PAPER: Colour = [244, 236, 212];
const INK: Colour = [20, 20, 96];
const TAPE: Colour = [84, 48, 28];
const RED: Colour = [216, 44, 36];
const STRIPES: [Colour; 5] = [RED, [248, 132, 20], [248, 208, 40], [40, 160, 72], [32, 96, 208]];

/// By this frame most games show their title.
pub const USUAL_FRAME: u32 = 120;

/// The cassette, with what the game shows after this many frames.
pub fn of(cartridge: &Cartridge, frames: u32) -> Result<RgbImage, Report> {
    Ok(draw(cartridge.header(), &picture_after(cartridge, frames)?))
}

pub fn picture_after(cartridge: &Cartridge, frames: u32) -> Result<Picture, Report> {
    let mut console = Console::new(cartridge, Options::default())?;
    for _ in 0..frames {
        console.step(&Input::default());
    }
    Ok(console.machine().screen.picture())
}

pub fn draw(header: &Header, picture: &Picture) -> RgbImage {
    let mut label = Label(RgbImage::from_pixel(WIDTH as u32, HEIGHT as u32, Rgb(TABLE)));
    label.body();
    label.paper(header);
    label.reel(136, 68);
    label.reel(WIDTH - 136, 52);
    label.window(picture);
    label.0
}

struct Label(RgbImage);

impl Label {
    fn body(&mut self) {
        self.rounded([8, 8, WIDTH - 16, HEIGHT - 16], 26, RIDGE);
        self.rounded([11, 11, WIDTH - 22, HEIGHT - 22], 24, PLASTIC);
        for (inset, colour) in [(0, RIDGE), (3, [54, 54, 64])] {
            for y in 404 + inset..HEIGHT - 11 {
                let half = 220 + (y - 404) / 4 - inset;
                self.rounded([MIDDLE - half, y, 2 * half, 1], 0, colour);
            }
        }
        for side in [-1, 1] {
            self.disc(MIDDLE + side * 172, 472, 15, TABLE);
            self.rounded([MIDDLE + side * 96 - 10, 454, 20, 20], 4, TABLE);
            for y in [30, HEIGHT - 32] {
                self.screw(MIDDLE + side * (MIDDLE - 30), y);
            }
        }
        self.screw(MIDDLE, 438);
    }

    fn screw(&mut self, x: i32, y: i32) {
        self.disc(x, y, 11, SHADOW);
        self.disc(x, y, 8, STEEL);
        self.rounded([x - 6, y - 1, 12, 2], 0, PLASTIC);
        self.rounded([x - 1, y - 6, 2, 12], 0, PLASTIC);
    }

    fn paper(&mut self, header: &Header) {
        self.rounded([PAPER_LEFT, 40, PAPER_WIDTH, 346], 16, PAPER);
        for (top, colour) in (AXIS - 100..).step_by(40).zip(STRIPES) {
            self.rounded([PAPER_LEFT, top, PAPER_WIDTH, 40], 0, colour);
        }
        let (left, right) = (PAPER_LEFT + MARGIN, PAPER_LEFT + PAPER_WIDTH - MARGIN);
        self.rounded([left, 56, 48, 48], 8, RED);
        self.write("A", [left + 8, 66], 4, 32, PAPER);

        let room = right - left - 2 * 60;
        let letters = header.title.chars().count().max(1) as i32;
        let scale = (room / (8 * letters)).clamp(2, 5);
        let width = (8 * scale * letters).min(room);
        self.write(&header.title, [MIDDLE - width / 2, 82 - 4 * scale], scale, room, INK);

        self.write(&header.author, [left, 350], 2, right - left - 140, INK);
        self.write("cpc16", [right - 120, 346], 3, 120, RED);
    }

    /// `tape` is how far from the centre the tape is wound.
    fn reel(&mut self, x: i32, tape: i32) {
        for (radius, colour) in [(80, RIDGE), (77, SHADOW), (tape, TAPE), (42, PAPER), (29, TABLE)]
        {
            self.disc(x, AXIS, radius, colour);
        }
        for (across, down) in [(0, 26), (23, 13), (23, -13)] {
            self.disc(x + across, AXIS + down, 6, PAPER);
            self.disc(x - across, AXIS - down, 6, PAPER);
        }
    }

    fn window(&mut self, picture: &Picture) {
        let (left, top) = (MIDDLE - 160, AXIS - 100);
        self.rounded([left - 10, top - 10, 340, 220], 12, SHADOW);
        for (y, row) in (top..).zip(picture.pixels.chunks(Picture::WIDTH)) {
            for (x, pair) in (left..).zip(row.chunks(2)) {
                self.blend(x, y, Picture::rgb(pair[0]), 1.0);
                self.blend(x, y, Picture::rgb(pair[1]), 0.5);
            }
        }
    }

    /// Writes as much of the text as fits in `room`, in the console's font.
    fn write(&mut self, text: &str, [left, top]: [i32; 2], scale: i32, room: i32, ink: Colour) {
        for (column, character) in (0..room / (8 * scale)).zip(text.chars()) {
            for (x, y) in font::dots(charset::encode(character).unwrap_or(b'?')) {
                let (x, y) = (8 * column + x as i32, y as i32);
                self.rounded([left + x * scale, top + y * scale, scale, scale], 0, ink);
            }
        }
    }

    fn disc(&mut self, x: i32, y: i32, radius: i32, colour: Colour) {
        self.rounded([x - radius, y - radius, 2 * radius, 2 * radius], radius, colour);
    }

    /// A box with smooth, round corners.
    fn rounded(&mut self, [left, top, width, height]: [i32; 4], radius: i32, colour: Colour) {
        let into_corner =
            |at: i32, size: i32| (radius as f32 - 0.5 - at.min(size - 1 - at) as f32).max(0.0);
        for y in 0..height {
            for x in 0..width {
                let (across, down) = (into_corner(x, width), into_corner(y, height));
                let cover = match across > 0.0 && down > 0.0 {
                    true => radius as f32 + 0.5 - (across * across + down * down).sqrt(),
                    false => 1.0,
                };
                self.blend(left + x, top + y, colour, cover.clamp(0.0, 1.0));
            }
        }
    }

    fn blend(&mut self, x: i32, y: i32, colour: Colour, cover: f32) {
        for (old, new) in self.0.get_pixel_mut(x as u32, y as u32).0.iter_mut().zip(colour) {
            *old = (f32::from(*old) * (1.0 - cover) + f32::from(new) * cover + 0.5) as u8;
        }
    }
}
