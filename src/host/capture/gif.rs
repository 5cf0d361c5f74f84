//! A run as a looping GIF of 640 by 400. Each image holds only the box that has changed.

use std::fs::File;
use std::io::{self, BufWriter, Write};
use std::ops::Range;
use std::path::{Path, PathBuf};

use gif::{DisposalMethod, Encoder, Frame, Repeat};

use super::HEIGHT;
use crate::host::files;
use crate::machine::screen::Picture;

/// Time is counted in 1/300 s, which divides frames at 50 and 60 Hz and a GIF's hundredths.
const TICKS_PER_SECOND: u64 = 300;
const TICKS_PER_HUNDREDTH: u64 = 3;

/// Browsers slow down images that are shown for less than two hundredths of a second.
const SHORTEST_SHOWING: u64 = 2 * TICKS_PER_HUNDREDTH;

pub struct Gif {
    path: PathBuf,
    encoder: Encoder<BufWriter<File>>,
    /// What a viewer shows after the images written so far.
    shown: Option<Picture>,
    /// The picture that is waiting to learn how long it lasts, and when it began.
    held: Option<(Picture, u64)>,
    now: u64,
}

impl Gif {
    pub fn create(path: &Path) -> Result<Self, String> {
        let start = || {
            let palette: Vec<u8> = (0..Picture::COLOURS).flat_map(Picture::rgb).collect();
            let file = BufWriter::new(File::create(path)?);
            let mut encoder = Encoder::new(file, Picture::WIDTH as u16, HEIGHT as u16, &palette)?;
            encoder.set_repeat(Repeat::Infinite).map(|()| encoder)
        };
        let encoder = start().map_err(|error| failure(path, error))?;
        Ok(Self { path: path.into(), encoder, shown: None, held: None, now: 0 })
    }

    /// Adds one frame of the console. Its picture is asked for only if the GIF has room for it.
    pub fn add(&mut self, rate: u32, picture: impl FnOnce() -> Picture) -> Result<(), String> {
        if self.held.as_ref().is_none_or(|(_, since)| self.now - since >= SHORTEST_SHOWING) {
            let picture = picture();
            if self.held.as_ref().is_none_or(|(held, _)| held.pixels != picture.pixels) {
                self.write_held()?;
                self.held = Some((picture, self.now));
            }
        }
        self.now += TICKS_PER_SECOND / u64::from(rate);
        Ok(())
    }

    /// Ends on `last`, which may be a picture that `add` had no room for.
    pub fn finish(mut self, last: Picture) -> Result<(), String> {
        let since = self.held.take_if(|(_, since)| self.now - *since < SHORTEST_SHOWING);
        if self.held.as_ref().is_none_or(|(held, _)| held.pixels != last.pixels) {
            self.write_held()?;
            self.held = Some((last, since.map_or(self.now, |(_, since)| since)));
        }
        self.write_held()?;
        let file = self.encoder.into_inner();
        file.and_then(|mut file| Ok(file.flush()?)).map_err(|error| failure(&self.path, error))
    }

    fn write_held(&mut self) -> Result<(), String> {
        let Some((picture, since)) = self.held.take() else { return Ok(()) };
        let (columns, rows) = changed_box(self.shown.as_ref(), &picture);
        let line = |row: usize| &picture.pixels[row * Picture::WIDTH..][columns.clone()];
        let lines: Vec<_> = rows.clone().flat_map(|row| [line(row); 2]).collect();
        let hundredths = self.now / TICKS_PER_HUNDREDTH - since / TICKS_PER_HUNDREDTH;
        let image = Frame {
            left: columns.start as u16,
            top: 2 * rows.start as u16,
            width: columns.len() as u16,
            height: lines.len() as u16,
            delay: hundredths.clamp(2, u16::MAX.into()) as u16,
            dispose: DisposalMethod::Keep,
            buffer: lines.concat().into(),
            ..Frame::default()
        };
        self.shown = Some(picture);
        self.encoder.write_frame(&image).map_err(|error| failure(&self.path, error))
    }
}

/// The columns and rows that hold every difference; at least one pixel.
fn changed_box(before: Option<&Picture>, after: &Picture) -> (Range<usize>, Range<usize>) {
    let Some(before) = before else { return (0..Picture::WIDTH, 0..Picture::HEIGHT) };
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

fn failure(path: &Path, error: gif::EncodingError) -> String {
    let error = match error {
        gif::EncodingError::Io(error) => error,
        other => io::Error::other(other),
    };
    files::cannot("write", path, &error)
}
