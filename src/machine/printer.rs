//! The printer, stream 8, whose paper is the host's standard output.
//!
//! Its output holds no control character but the line feed, so it cannot upset a terminal.

use crate::charset::Charset;
use crate::dialect::Dialect;

#[derive(Clone)]
pub struct Printer {
    /// The most characters on a line, if there is a limit.
    pub width: Option<usize>,
    /// How many characters are on the line.
    filled: usize,
    output: String,
}

impl Printer {
    pub fn new(dialect: Dialect) -> Self {
        let width = match dialect {
            Dialect::Cartridge => None,
            Dialect::Listing => Some(132),
        };
        Self { width, filled: 0, output: String::new() }
    }

    /// The column of the next character, from 1.
    pub fn column(&self) -> usize {
        self.filled + 1
    }

    pub fn write(&mut self, bytes: &[u8], charset: Charset) {
        for &byte in bytes {
            match byte {
                b'\r' => self.filled = 0,
                b'\n' => self.feed_line(),
                ..b' ' => {}
                _ => {
                    if self.width.is_some_and(|width| self.filled >= width) {
                        self.feed_line();
                    }
                    self.output.push(charset.decode(byte));
                    self.filled += 1;
                }
            }
        }
    }

    fn feed_line(&mut self) {
        self.output.push('\n');
        self.filled = 0;
    }

    /// What has been printed since the last call.
    pub fn take(&mut self) -> String {
        std::mem::take(&mut self.output)
    }
}
