//! A picture as a PNG of 640 by 400, without the border.

use image::codecs::png::PngEncoder;
use image::{ExtendedColorType, ImageEncoder};

use crate::machine::screen::Picture;

pub const HEIGHT: usize = 2 * Picture::HEIGHT;

pub fn png(picture: &Picture) -> Vec<u8> {
    let rgb: Vec<u8> =
        picture.clone().into_fine().pixels.into_iter().flat_map(Picture::rgb).collect();
    let mut png = Vec::new();
    PngEncoder::new(&mut png)
        .write_image(&rgb, Picture::WIDTH as u32, HEIGHT as u32, ExtendedColorType::Rgb8)
        .expect("a picture has its size, and memory takes any write");
    png
}
