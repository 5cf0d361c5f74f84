//! PNG files, brought to the palette and cut into sprites.

use std::io::Cursor;

use image::codecs::png::PngDecoder;
use image::imageops::ColorMap;
use image::{DynamicImage, ImageDecoder, ImageError, Limits, Rgba};

use super::notation::{Excerpt, NotationError};
use super::options;
use super::quota::{ArtQuota, LONGEST_SIDE};
use crate::machine::art::{CLEAR, Sprite};

/// A picture in the console's colours.
pub struct Sheet {
    width: usize,
    height: usize,
    pixels: Vec<u8>,
}

impl Sheet {
    /// The size is checked before any pixel is decoded. `place` is where the file is named.
    pub fn decode(
        png: &[u8],
        palette: [[u8; 3]; 16],
        place: Excerpt,
        quota: &mut ArtQuota,
    ) -> Result<Self, NotationError> {
        let damaged = |error: ImageError| {
            place.error(format!("this file cannot be read: {error}"), "save it again as a PNG")
        };
        let decoder = PngDecoder::with_limits(Cursor::new(png), Limits::default());
        let decoder = decoder.map_err(damaged)?;
        let (width, height) = decoder.dimensions();
        let (width, height) = (width as usize, height as usize);
        if width.max(height) > LONGEST_SIDE {
            let help = format!("a side may be up to {LONGEST_SIDE} pixels");
            return Err(place.error(format!("this picture is too big: {width}x{height}"), help));
        }
        quota.take(width * height, place)?;
        let picture = DynamicImage::from_decoder(decoder).map_err(damaged)?.into_rgba8();
        let pixels = image::imageops::index_colors(&picture, &Nearest(palette)).into_raw();
        Ok(Self { width, height, pixels })
    }

    /// Cuts out the frames that the options ask for; with none, the whole picture.
    pub fn cut(
        &self,
        name: Excerpt,
        options: Excerpt,
        quota: &mut ArtQuota,
    ) -> Result<Sprite, NotationError> {
        let help = "the options are SIZE 16x16, AT 0,32, FRAMES 4 and CLEAR 5";
        let [size, at, count, clear] =
            options::read(options, ["SIZE", "AT", "FRAMES", "CLEAR"], help)?;
        let (left, top) = at.map(options::place).transpose()?.unwrap_or((0, 0));
        let room = (self.width.saturating_sub(left), self.height.saturating_sub(top));
        let (width, height) = size.map(options::size).transpose()?.unwrap_or(room);
        let columns = room.0 / width.max(1);
        let most = columns * (room.1 / height.max(1));
        if most == 0 {
            let help = format!("the picture is {}x{}", self.width, self.height);
            return Err(options.error("no frame fits in the picture", help));
        }
        let frames = count.map(|count| count.number("the number of frames", 1..=most as i32));
        let frames = frames.transpose()?.map_or(most, |frames| frames as usize);
        let clear = clear.map(|colour| colour.number("the colour", 0..=15)).transpose()?;
        quota.take(frames * width * height, name)?;

        let row = |(frame, y): (usize, usize)| {
            let (x, y) = (left + frame % columns * width, top + frame / columns * height + y);
            &self.pixels[y * self.width + x..][..width]
        };
        let rows = (0..frames).flat_map(|frame| (0..height).map(move |y| (frame, y))).flat_map(row);
        let pixels = rows.map(|&pixel| if clear == Some(pixel.into()) { CLEAR } else { pixel });
        Ok(Sprite { width, height, frames, pixels: pixels.collect() })
    }
}

/// Maps a pixel to the nearest colour of a palette, or to [`CLEAR`] if it is mostly transparent.
struct Nearest([[u8; 3]; 16]);

impl ColorMap for Nearest {
    type Color = Rgba<u8>;

    fn index_of(&self, &Rgba([red, green, blue, alpha]): &Rgba<u8>) -> usize {
        if alpha < 128 {
            return CLEAR.into();
        }
        let gap = |a: u8, b: u8| u32::from(a.abs_diff(b)).pow(2);
        // The eye cares most about green.
        let distance = |[r, g, b]: [u8; 3]| 2 * gap(r, red) + 4 * gap(g, green) + 3 * gap(b, blue);
        (0..16).min_by_key(|&colour| distance(self.0[colour])).unwrap_or(0)
    }

    fn map_color(&self, colour: &mut Rgba<u8>) {
        let nearest = self.0.get(self.index_of(colour));
        *colour = Rgba(nearest.map_or([0; 4], |&[red, green, blue]| [red, green, blue, 255]));
    }
}
