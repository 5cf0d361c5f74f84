//! Pictures and sound of a run, as files.

mod wav;

use std::fs::{self, File};
use std::io::{self, BufWriter};
use std::path::Path;

use super::files;
use crate::machine::screen::Picture;
use crate::share::gif::{EncodingError, Gif};
use crate::share::screenshot;
pub use wav::Wav;

pub type GifFile = Gif<BufWriter<File>>;

pub fn screenshot(picture: &Picture, path: &Path) -> Result<(), String> {
    fs::write(path, screenshot::png(picture)).map_err(|error| files::cannot("write", path, &error))
}

pub fn create_gif(path: &Path) -> Result<GifFile, String> {
    let file = File::create(path).map_err(EncodingError::Io);
    file.and_then(|file| Gif::new(BufWriter::new(file))).map_err(|error| gif_failure(path, error))
}

pub fn gif_failure(path: &Path, error: EncodingError) -> String {
    let error = match error {
        EncodingError::Io(error) => error,
        other => io::Error::other(other),
    };
    files::cannot("write", path, &error)
}
