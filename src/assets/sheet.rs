//! PNG files, cut into sprites.

use std::io::Cursor;

use image::codecs::png::PngDecoder;
use image::{DynamicImage, ImageDecoder, ImageError, Limits, RgbaImage};

use super::colours::{Census, Mapping, Rgb};
use super::notation::{Excerpt, NotationError};
use super::options;
use super::quota::{ArtQuota, LONGEST_SIDE};
use crate::machine::art::{CLEAR, Sprite};
use crate::wording::other_picture_format;

const OPTIONS: [&str; 9] =
    ["SIZE", "AT", "MARGIN", "GAP", "FRAMES", "CLEAR", "COLOURS", "DISTINCT", "NEAREST"];

/// A picture in its own colours.
pub struct Sheet {
    width: usize,
    height: usize,
    /// `None` where it is less than half opaque.
    pixels: Vec<Option<Rgb>>,
    census: Census,
}

/// A sprite from a sheet.
pub struct Cutting {
    pub sprite: Sprite,
    /// Says which colours merged, if any did unasked.
    pub warning: Option<NotationError>,
}

/// Where the frames lie on a sheet. Each pair is across, then down.
struct Grid {
    corner: (usize, usize),
    size: (usize, usize),
    gap: (usize, usize),
    columns: usize,
    frames: usize,
}

impl Grid {
    fn corners(&self) -> impl Iterator<Item = (usize, usize)> {
        let Self { corner, size, gap, columns, frames } = *self;
        (0..frames).map(move |frame| {
            (
                corner.0 + frame % columns * (size.0 + gap.0),
                corner.1 + frame / columns * (size.1 + gap.1),
            )
        })
    }
}

/// The size is checked before any pixel is decoded. `place` is where the file is named.
pub fn decode_rgba(
    png: &[u8],
    place: Excerpt,
    quota: &mut ArtQuota,
) -> Result<RgbaImage, NotationError> {
    let damaged = |error: ImageError| {
        let problem = match other_picture_format(png) {
            Some(format) => format!("this file is a {format}, not a PNG"),
            None => format!("this file cannot be read: {error}"),
        };
        place.error(problem, "save it again as a PNG")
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
    Ok(DynamicImage::from_decoder(decoder).map_err(damaged)?.into_rgba8())
}

impl Sheet {
    pub fn decode(png: &[u8], place: Excerpt, quota: &mut ArtQuota) -> Result<Self, NotationError> {
        Ok(Self::of_rgba(&decode_rgba(png, place, quota)?))
    }

    pub fn of_rgba(rgba: &RgbaImage) -> Self {
        let (width, height) = (rgba.width() as usize, rgba.height() as usize);
        let opaque =
            |&[red, green, blue, alpha]: &[u8; 4]| (alpha >= 128).then_some([red, green, blue]);
        let pixels: Vec<_> = rgba.as_chunks().0.iter().map(opaque).collect();
        Self { width, height, census: Census::of(pixels.iter().flatten().copied()), pixels }
    }

    /// Cuts out the frames that the options ask for; with none, the whole picture.
    pub fn cut(
        &self,
        name: Excerpt,
        options: Excerpt,
        quota: &mut ArtQuota,
    ) -> Result<Cutting, NotationError> {
        let help = "the options are SIZE 16x16, AT 0,32, MARGIN 1, GAP 1, FRAMES 4, CLEAR 5, \
            COLOURS #0F380F=5, DISTINCT and NEAREST";
        let [size, at, margin, gap, count, clear, stated, distinct, nearest] =
            options::read(options, OPTIONS, help)?;
        let grid = self.grid(options, [size, at, margin, gap, count])?;
        let clear = clear.map(|colour| colour.number("the colour", 0..=15)).transpose()?;
        let (distinct, nearest) = (options::flag(distinct)?, options::flag(nearest)?);
        if distinct && nearest {
            return Err(options.error("DISTINCT and NEAREST are both given", "remove one"));
        }
        let (width, height) = grid.size;
        quota.take(grid.frames * width * height, name)?;

        let census = Census::of(self.pixels_of(&grid).flatten());
        let mut mapping = stated.map(Mapping::stated).transpose()?.unwrap_or_default();
        // Going by the whole file gives a colour the same pen in every sprite that is cut from it.
        let crowded = distinct && !mapping.keep_apart(&self.census) && !mapping.keep_apart(&census);
        let help = if crowded {
            "there are too many colours to keep apart; choose with COLOURS, or write NEAREST"
        } else {
            "add DISTINCT to keep them apart, COLOURS #RRGGBB=5 to choose, or NEAREST to accept this"
        };
        let merges = mapping.merges(&census).filter(|_| !nearest);

        let mut last = (None, CLEAR);
        let pens = self.pixels_of(&grid).map(|pixel| {
            if pixel != last.0 {
                let pen = pixel.map(|colour| mapping.pen(colour));
                last = (pixel, pen.filter(|&pen| clear != Some(pen.into())).unwrap_or(CLEAR));
            }
            last.1
        });
        let sprite = Sprite::new(width, height, pens.collect());
        Ok(Cutting { sprite, warning: merges.map(|merges| name.error(merges, help)) })
    }

    /// The top left of each frame that the options ask for.
    pub fn corners(&self, options: Excerpt) -> Result<Vec<(usize, usize)>, NotationError> {
        let [size, at, margin, gap, count, ..] = options::read(options, OPTIONS, "")?;
        Ok(self.grid(options, [size, at, margin, gap, count])?.corners().collect())
    }

    fn grid(
        &self,
        options: Excerpt,
        [size, at, margin, gap, count]: [Option<Excerpt>; 5],
    ) -> Result<Grid, NotationError> {
        let at = at.map_or(Ok((0, 0)), options::place)?;
        let margin = margin.map_or(Ok((0, 0)), |it| options::spacing(it, "the margin"))?;
        let gap = gap.map_or(Ok((0, 0)), |it| options::spacing(it, "the gap"))?;
        let corner = (at.0 + margin.0, at.1 + margin.1);
        let room = (self.width.saturating_sub(corner.0), self.height.saturating_sub(corner.1));
        let inside = (room.0.saturating_sub(margin.0), room.1.saturating_sub(margin.1));
        let size = size.map_or(Ok(inside), options::size)?;
        // Some sheets have their margin at the top and the left alone, so frames may reach the edge.
        let fitting = |room, size, gap| if size == 0 { 0 } else { (room + gap) / (size + gap) };
        let columns = fitting(room.0, size.0, gap.0);
        let most: usize = columns * fitting(room.1, size.1, gap.1);
        if most == 0 {
            let help = format!("the picture is {}x{}", self.width, self.height);
            return Err(options.error("no frame fits in the picture", help));
        }
        let frames = count.map(|count| count.number("the number of frames", 1..=most as i32));
        let frames = frames.transpose()?.map_or(most, |frames| frames as usize);
        Ok(Grid { corner, size, gap, columns, frames })
    }

    /// Frame after frame, each in reading order.
    fn pixels_of(&self, grid: &Grid) -> impl Iterator<Item = Option<Rgb>> {
        let (width, height) = grid.size;
        let rows = grid.corners().flat_map(move |(left, top)| {
            (top..top + height).map(move |y| &self.pixels[y * self.width + left..][..width])
        });
        rows.flatten().copied()
    }
}
