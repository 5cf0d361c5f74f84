//! The disc drive that a listing sees.

mod stream;

use stream::{Reader, Writer};

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum DiscError {
    NotOpen,
    EndOfFile,
    Full,
}

#[derive(Clone, Default)]
pub struct Disc {
    input: Option<Reader>,
    output: Option<Writer>,
}

impl Disc {
    /// The file that is open for input.
    pub fn input(&mut self) -> Result<&mut Reader, DiscError> {
        self.input.as_mut().ok_or(DiscError::NotOpen)
    }

    /// The file that is open for output.
    pub fn output(&mut self) -> Result<&mut Writer, DiscError> {
        self.output.as_mut().ok_or(DiscError::NotOpen)
    }
}
