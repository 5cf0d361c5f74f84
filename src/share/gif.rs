//! A run as a looping GIF of 640 by 400. Each image holds only the box that has changed.

use std::io::Write;
use std::ops::Range;

pub use gif::EncodingError;
use gif::{DisposalMethod, Encoder, Frame, Repeat};

use super::screenshot::HEIGHT;
use crate::machine::screen::Picture;

/// Time is counted in 1/300 s, which divides frames at 50 and 60 Hz and a GIF's hundredths.
const TICKS_PER_SECOND: u64 = 300;
const TICKS_PER_HUNDREDTH: u64 = 3;

/// Browsers slow down images that are shown for less than two hundredths of a second.
const SHORTEST_SHOWING: u64 = 2 * TICKS_PER_HUNDREDTH;

pub struct Gif<W: Write> {
    encoder: Encoder<W>,
    /// What a viewer shows after the images written so far.
    shown: Option<Picture>,
    /// The picture that is waiting to learn how long it lasts, and when it began.
    held: Option<(Picture, u64)>,
    now: u64,
}

impl<W: Write> Gif<W> {
    pub fn new(writer: W) -> Result<Self, EncodingError> {
        let palette: Vec<u8> = (0..Picture::COLOURS).flat_map(Picture::rgb).collect();
        let mut encoder = Encoder::new(writer, Picture::WIDTH as u16, HEIGHT as u16, &palette)?;
        encoder.set_repeat(Repeat::Infinite)?;
        Ok(Self { encoder, shown: None, held: None, now: 0 })
    }

    /// Adds one frame of the console. Its picture is asked for only if the GIF has room for it.
    pub fn add(
        &mut self,
        rate: u32,
        picture: impl FnOnce() -> Picture,
    ) -> Result<(), EncodingError> {
        if self.held.as_ref().is_none_or(|(_, since)| self.now - since >= SHORTEST_SHOWING) {
            let picture = picture().into_fine();
            if self.held.as_ref().is_none_or(|(held, _)| held.pixels != picture.pixels) {
                self.write_held()?;
                self.held = Some((picture, self.now));
            }
        }
        self.now += TICKS_PER_SECOND / u64::from(rate);
        Ok(())
    }

    /// Ends on `last`, which may be a picture that `add` had no room for.
    pub fn finish(mut self, last: Picture) -> Result<W, EncodingError> {
        let last = last.into_fine();
        let since = self.held.take_if(|(_, since)| self.now - *since < SHORTEST_SHOWING);
        if self.held.as_ref().is_none_or(|(held, _)| held.pixels != last.pixels) {
            self.write_held()?;
            self.held = Some((last, since.map_or(self.now, |(_, since)| since)));
        }
        self.write_held()?;
        let mut writer = self.encoder.into_inner()?;
        writer.flush()?;
        Ok(writer)
    }

    fn write_held(&mut self) -> Result<(), EncodingError> {
        let Some((picture, since)) = self.held.take() else { return Ok(()) };
        let (columns, rows) = changed_box(self.shown.as_ref(), &picture);
        let line = |row: usize| &picture.pixels[row * Picture::WIDTH..][columns.clone()];
        let lines: Vec<_> = rows.clone().map(line).collect();
        let mut hundredths = self.now / TICKS_PER_HUNDREDTH - since / TICKS_PER_HUNDREDTH;
        let mut image = Frame {
            left: columns.start as u16,
            top: rows.start as u16,
            width: columns.len() as u16,
            height: lines.len() as u16,
            dispose: DisposalMethod::Keep,
            buffer: lines.concat().into(),
            ..Frame::default()
        };
        self.shown = Some(picture);
        // An image lasts 655 seconds at most, so a longer still goes on as its first pixel again.
        while hundredths > u16::MAX.into() {
            image.delay = u16::MAX / 2;
            hundredths -= u64::from(image.delay);
            self.encoder.write_frame(&image)?;
            (image.width, image.height, image.buffer) = (1, 1, vec![image.buffer[0]].into());
        }
        self.encoder.write_frame(&Frame { delay: hundredths.max(2) as u16, ..image })
    }
}

/// The columns and rows that hold every difference; at least one pixel.
fn changed_box(before: Option<&Picture>, after: &Picture) -> (Range<usize>, Range<usize>) {
    let Some(before) = before else { return (0..Picture::WIDTH, 0..HEIGHT) };
    let lines = before.pixels.chunks(Picture::WIDTH).zip(after.pixels.chunks(Picture::WIDTH));
    let changes =
        lines.enumerate().filter(|(_, (old, new))| old != new).filter_map(|(row, (old, new))| {
            let differs = |&column: &usize| old[column] != new[column];
            let (first, last) = ((0..old.len()).find(differs)?, (0..old.len()).rfind(differs)?);
            Some((first..last + 1, row..row + 1))
        });
    let cover = |a: Range<usize>, b: Range<usize>| a.start.min(b.start)..a.end.max(b.end);
    changes.reduce(|a, b| (cover(a.0, b.0), cover(a.1, b.1))).unwrap_or((0..1, 0..1))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_still_lasts_longer_than_one_image_can() {
        let picture = Picture { pixels: vec![1; Picture::WIDTH * Picture::HEIGHT], border: 0 };
        let mut gif = Gif::new(Vec::new()).unwrap();
        for _ in 0..1400 {
            gif.add(1, || picture.clone()).unwrap();
        }
        let bytes = gif.finish(picture).unwrap();
        let images = gif::Decoder::new(&bytes[..]).unwrap().into_iter();
        assert_eq!(images.map(|image| u64::from(image.unwrap().delay)).sum::<u64>(), 140_000);
    }
}
