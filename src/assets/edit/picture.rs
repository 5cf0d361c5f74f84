//! A sprite that is cut from a PNG: its frames, and the file with some of their pixels changed.

use std::collections::BTreeMap;

use image::codecs::png::PngEncoder;
use image::{ExtendedColorType, ImageEncoder, Rgba};

use super::grid::{Cell, Grid};
use super::shape::Point;
use super::{BlockError, BlockText, MOST_PIXELS, check_sprite_size};
use crate::assets::quota::ArtQuota;
use crate::assets::sheet::{self, Sheet};
use crate::machine::art::Sprite;
use crate::machine::screen::{PALETTE, rgb};

fn frames_of(sprite: &Sprite) -> Vec<Grid> {
    let frame = |pixels: &[u8]| {
        let pixel = |at: Point| pixels[at.y as usize * sprite.width + at.x as usize];
        Grid::from_fn(sprite.width, sprite.height, |at| Cell::of_colour(pixel(at)))
    };
    sprite.pixels.chunks(sprite.width * sprite.height).map(frame).collect()
}

pub fn cut(block: BlockText, sheet: &Sheet) -> Result<Vec<Grid>, BlockError> {
    let sprite = sheet.cut(block.name, block.options, &mut ArtQuota::default())?.sprite;
    check_sprite_size(sprite.width, sprite.height, sprite.frames)?;
    Ok(frames_of(&sprite))
}

/// The file with the pixels that differ changed. Every other keeps its own colour and opacity.
pub fn redraw(block: BlockText, png: &[u8], frames: &[Grid]) -> Result<Vec<u8>, BlockError> {
    let mut picture = sheet::decode_rgba(png, block.name, &mut ArtQuota::default())?;
    let (width, height) = picture.dimensions();
    let sheet = Sheet::of_rgba(&picture);
    let old = cut(block, &sheet)?;
    if old == frames {
        return Ok(png.into());
    }
    let corners = sheet.corners(block.options)?;
    let pixels = || {
        corners.iter().zip(old.iter().zip(frames)).flat_map(|(&(left, top), (old, new))| {
            let place = move |at: Point| (left as u32 + at.x as u32, top as u32 + at.y as u32);
            old.bounds().points().map(move |at| (place(at), old.get(at), new.get(at)))
        })
    };
    // A colour that the sprite already has is painted in the file's own shade of it.
    let shades: BTreeMap<_, _> = pixels().map(|(place, old, _)| (old, picture[place])).collect();
    let console_shade = |cell: Cell| {
        let opaque = |[red, green, blue]: [u8; 3]| [red, green, blue, u8::MAX];
        Rgba(cell.colour().map_or([0; 4], |pen| opaque(rgb(PALETTE[usize::from(pen)]))))
    };
    for (place, _, new) in pixels().filter(|(_, old, new)| old != new) {
        picture[place] = shades.get(&new).copied().unwrap_or_else(|| console_shade(new));
    }
    if cut(block, &Sheet::of_rgba(&picture))? != frames {
        return Err(BlockError::ColourNotInPicture);
    }
    let mut png = Vec::new();
    let written =
        PngEncoder::new(&mut png).write_image(&picture, width, height, ExtendedColorType::Rgba8);
    written.map_err(|_| BlockError::BadSize { most: MOST_PIXELS })?;
    Ok(png)
}
