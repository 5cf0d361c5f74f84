//! Pictures and sound of a run, as files.

mod gif;
mod wav;

use std::fs;
use std::io::{self, Cursor};
use std::path::Path;

use image::{ImageFormat, Rgb, RgbImage};

pub use self::gif::Gif;
use super::files;
use crate::machine::screen::Picture;
pub use wav::Wav;

/// A picture's lines are each shown twice.
const HEIGHT: usize = 2 * Picture::HEIGHT;

/// Writes a PNG of 640 by 400, without the border.
pub fn screenshot(picture: &Picture, path: &Path) -> Result<(), String> {
    let image = RgbImage::from_fn(Picture::WIDTH as u32, HEIGHT as u32, |x, y| {
        Rgb(Picture::rgb(picture.pixels[y as usize / 2 * Picture::WIDTH + x as usize]))
    });
    let mut png = Cursor::new(Vec::new());
    let encoded = image.write_to(&mut png, ImageFormat::Png).map_err(io::Error::other);
    let written = encoded.and_then(|()| fs::write(path, png.into_inner()));
    written.map_err(|error| files::cannot("write", path, &error))
}
