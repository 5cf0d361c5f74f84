//! Standard output and error. Nothing that passes here can drive the terminal, or panic.

use std::fmt::Display;
use std::io::{self, Write};

use crate::cartridge::text::harmless;

/// A message is cut here, whatever names a cartridge has put in it.
const LONGEST_MESSAGE: usize = 15_000;

/// Writes and flushes. False if nobody is reading any more.
pub fn print(text: &str) -> bool {
    try_print(text).is_ok()
}

pub fn try_print(text: &str) -> io::Result<()> {
    let mut output = io::stdout().lock();
    output.write_all(harmless(text).as_bytes()).and_then(|()| output.flush())
}

/// Writes a message to standard error, ending its last line.
pub fn tell(message: impl Display) {
    let mut text = harmless(message.to_string().trim_end());
    if text.len() > LONGEST_MESSAGE {
        text.replace_range(text.floor_char_boundary(LONGEST_MESSAGE).., "...");
    }
    text.push('\n');
    // There is nowhere left to report a failure to.
    let _ = io::stderr().write_all(text.as_bytes());
}

pub fn warn(message: impl Display) {
    tell(format_args!("warning: {message}"));
}
