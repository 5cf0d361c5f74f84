//! A PNG as one sprite: the whole picture, or the frames of a sheet.

use std::path::Path;

use image::RgbaImage;
use image::imageops::crop_imm;

use super::{ImportError, Work};
use crate::assets::notation::Excerpt;
use crate::assets::sheet::decode_rgba;

/// How frames lie on a sheet, in pixels.
#[derive(Clone, Copy)]
pub struct Cutting {
    pub size: (u32, u32),
    pub margin: u32,
    pub gap: u32,
}

impl Cutting {
    /// The columns and rows of frames that fit.
    pub(super) fn count(self, sheet: &RgbaImage) -> (u32, u32) {
        let fitting = |length: u32, side: u32| {
            length.saturating_sub(self.margin).saturating_add(self.gap)
                / side.saturating_add(self.gap).max(1)
        };
        (fitting(sheet.width(), self.size.0), fitting(sheet.height(), self.size.1))
    }

    /// One of the frames that fit.
    pub(super) fn frame(self, sheet: &RgbaImage, column: u32, row: u32) -> RgbaImage {
        let along = |place: u32, side: u32| self.margin + place * side + place * self.gap;
        let (width, height) = self.size;
        crop_imm(sheet, along(column, width), along(row, height), width, height).to_image()
    }
}

pub(super) fn decode(path: &Path, png: &[u8], work: &mut Work) -> Result<RgbaImage, ImportError> {
    let decoded = decode_rgba(png, Excerpt { text: "", start: 0 }, &mut work.quota);
    decoded.map_err(|error| {
        ImportError::unreadable(path, format_args!("{}; {}", error.message, error.help))
    })
}

pub(super) fn read(
    path: &Path,
    png: &[u8],
    name: &str,
    cutting: Option<Cutting>,
    work: &mut Work,
) -> Result<(), ImportError> {
    let sheet = decode(path, png, work)?;
    let cutting = cutting.unwrap_or(Cutting { size: sheet.dimensions(), margin: 0, gap: 0 });
    let (columns, rows) = cutting.count(&sheet);
    if columns * rows == 0 {
        let (width, height) = sheet.dimensions();
        return Err(ImportError::unreadable(
            path,
            format_args!("no frame fits in its {width}x{height} pixels"),
        ));
    }
    work.reserve(cutting.size, (columns * rows) as usize)?;
    let frames: Vec<_> =
        (0..columns * rows).map(|at| cutting.frame(&sheet, at % columns, at / columns)).collect();
    let opaque = |picture: &RgbaImage| picture.pixels().filter_map(super::opaque).count();
    match opaque(&sheet) - frames.iter().map(opaque).sum::<usize>() {
        0 => {}
        left => work.lose(format!("{left} pixels that lie in no frame")),
    }
    work.add_sprite(name, frames).map(drop)
}
