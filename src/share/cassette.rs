//! A cartridge hidden in a picture, in the two lowest bits of each red, green and blue.
//!
//! Nothing depends on a PNG's chunks or colour type, so any lossless copy of the pixels will do.
//! The bits, read row by row, are one field that holds the sealed contents: a checksum of the
//! picture, and the archive.

use std::io::{BufRead, Cursor, Seek};

use image::codecs::png::{CompressionType, FilterType, PngEncoder};
use image::{ImageFormat, ImageReader, Limits, RgbImage};

use crate::cartridge::archive::Archive;
use crate::cartridge::seal::{Format, Unreadable, put_field, take_field};
use crate::wording::other_picture_format;

const FORMAT: Format = Format { kind: "cassette", version: 1 };

const DATA_BITS: u8 = 0b11;
const SHIFTS: [u8; 4] = [6, 4, 2, 0];

/// Enough for the largest cartridge.
const LONGEST_SIDE: u32 = 8192;
const MOST_DECODED_BYTES: u64 = 256 << 20;

pub fn is_png(bytes: &[u8]) -> bool {
    bytes.starts_with(b"\x89PNG")
}

/// Of any kind, which only [`read`] can explain.
pub fn is_picture(bytes: &[u8]) -> bool {
    is_png(bytes) || other_picture_format(bytes).is_some()
}

/// A PNG of `label`, enlarged as many times as the archive needs.
pub fn write(label: &RgbImage, archive: &Archive) -> Result<Vec<u8>, String> {
    let archive = archive.to_bytes();
    let needed = SHIFTS.len() * data(0, &archive).len();
    let mut scale = 1;
    while label.len() * ((scale * scale) as usize) < needed {
        scale += 1;
    }
    let mut image = RgbImage::from_fn(label.width() * scale, label.height() * scale, |x, y| {
        *label.get_pixel(x / scale, y / scale)
    });
    let data = data(picture_checksum(&image), &archive);
    let bits = data.iter().flat_map(|byte| SHIFTS.map(|shift| byte >> shift & DATA_BITS));
    for (channel, bits) in image.iter_mut().zip(bits) {
        *channel = *channel & !DATA_BITS | bits;
    }
    let mut png = Vec::new();
    let encoder = PngEncoder::new_with_quality(&mut png, CompressionType::Default, FilterType::Up);
    image.write_with_encoder(encoder).map_err(|error| error.to_string())?;
    Ok(png)
}

pub fn read(png: &[u8]) -> Result<Archive, String> {
    if let Some(format) = other_picture_format(png) {
        return Err(format!(
            "this is a {format}, and only a PNG can hold a cartridge; ask for the original file"
        ));
    }
    if !is_png(png) {
        return Err("this is not a PNG, so it is not a packed cartridge".into());
    }
    let image = decode(png)?;
    let data = hidden_in(&image);
    if !has_mark(&data) {
        return Err("this picture holds no cartridge; if it did, it has been damaged, resized or \
                    converted with loss"
            .into());
    }
    let contents = || {
        let contents = FORMAT.unseal(take_field(&mut &data[..])?)?;
        let archive = contents.strip_prefix(&picture_checksum(&image).to_le_bytes());
        Archive::from_bytes(archive.ok_or(Unreadable::Damaged)?)
    };
    contents().map_err(|reason| format!("this is a cassette, but {reason}"))
}

/// Whether the first row of a PNG is enough to tell that it holds no cartridge.
pub fn is_other_picture(png: impl BufRead + Seek) -> bool {
    const MARKED_PIXELS: usize = 16;
    let mut decoder = png::Decoder::new(png);
    decoder.set_transformations(png::Transformations::normalize_to_color8());
    let Ok(mut reader) = decoder.read_info() else { return false };
    let channels = reader.output_color_type().0.samples();
    if reader.info().interlaced || (reader.info().width as usize) < MARKED_PIXELS {
        return false;
    }
    let Ok(Some(row)) = reader.next_row() else { return false };
    let pixels = row.data().chunks(channels).take(MARKED_PIXELS);
    let colours: Vec<u8> = pixels.flat_map(|pixel| pixel.iter().take(3)).copied().collect();
    !has_mark(&hidden_in(&colours))
}

fn hidden_in(colours: &[u8]) -> Vec<u8> {
    let byte = |channels: &[u8]| channels.iter().fold(0, |byte, it| byte << 2 | it & DATA_BITS);
    colours.chunks_exact(SHIFTS.len()).map(byte).collect()
}

fn has_mark(data: &[u8]) -> bool {
    data.get(4..).is_some_and(|sealed| sealed.starts_with(b"cpc16 "))
}

fn data(picture_checksum: u32, archive: &[u8]) -> Vec<u8> {
    let mut data = Vec::new();
    put_field(&mut data, &FORMAT.seal(&[&picture_checksum.to_le_bytes(), archive].concat()));
    data
}

/// Covers what can be seen, so that a label cannot be painted over.
fn picture_checksum(image: &RgbImage) -> u32 {
    crc32fast::hash(&image.iter().map(|channel| channel & !DATA_BITS).collect::<Vec<_>>())
}

fn decode(png: &[u8]) -> Result<RgbImage, String> {
    let mut limits = Limits::default();
    (limits.max_image_width, limits.max_image_height) = (Some(LONGEST_SIDE), Some(LONGEST_SIDE));
    limits.max_alloc = Some(MOST_DECODED_BYTES);
    let mut reader = ImageReader::with_format(Cursor::new(png), ImageFormat::Png);
    reader.limits(limits);
    match reader.decode() {
        Ok(image) => Ok(image.into_rgb8()),
        Err(image::ImageError::Limits(_)) => {
            Err("this picture is too large to be a cassette".into())
        }
        Err(error) => Err(format!("this PNG is damaged: {error}")),
    }
}
