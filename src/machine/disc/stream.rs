//! The two ends of stream 9: a file being read, and a file being written.

use std::sync::Arc;

use super::{CAPACITY, DiscError};

/// Text stops here, whatever else its last record holds.
pub const END_MARK: u8 = 0x1A;
const LONGEST_ITEM: usize = 255;

#[derive(Clone)]
pub struct Reader {
    bytes: Arc<[u8]>,
    at: usize,
}

impl Reader {
    pub fn new(bytes: Arc<[u8]>) -> Self {
        Self { bytes, at: 0 }
    }

    pub fn at_end(&self) -> bool {
        self.peek().is_none()
    }

    /// The next, even if it is the end mark.
    pub fn byte(&mut self) -> Result<u8, DiscError> {
        let byte = *self.bytes.get(self.at).ok_or(DiscError::EndOfFile)?;
        self.at += 1;
        Ok(byte)
    }

    pub fn step_back(&mut self) {
        self.at = self.at.saturating_sub(1);
    }

    pub fn rest(&mut self) -> Vec<u8> {
        self.bytes[std::mem::replace(&mut self.at, self.bytes.len())..].into()
    }

    /// What `LINE INPUT` reads.
    pub fn line(&mut self) -> Result<Vec<u8>, DiscError> {
        self.skip_any(b"")?;
        let line = self.take_until(b"\r");
        self.take_line_end();
        Ok(line)
    }

    /// What `INPUT` reads for a string: text in quotes, or up to a comma or the end of the line.
    pub fn text_item(&mut self) -> Result<Vec<u8>, DiscError> {
        self.skip_any(b" \t\n")?;
        let item = if self.take(b'"') {
            let item = self.take_until(b"\"");
            self.take(b'"');
            item
        } else {
            self.take_until(b",\r").trim_ascii_end().to_vec()
        };
        self.take_separator();
        Ok(item)
    }

    /// What `INPUT` reads for a number, which a blank also ends.
    pub fn number_item(&mut self) -> Result<Vec<u8>, DiscError> {
        self.skip_any(b" \t\n")?;
        let item = self.take_until(b", \t\r");
        self.take_separator();
        Ok(item)
    }

    fn peek(&self) -> Option<u8> {
        self.bytes.get(self.at).copied().filter(|&byte| byte != END_MARK)
    }

    fn take(&mut self, wanted: u8) -> bool {
        let found = self.peek() == Some(wanted);
        self.at += usize::from(found);
        found
    }

    /// Fails if nothing is left after them.
    fn skip_any(&mut self, bytes: &[u8]) -> Result<(), DiscError> {
        while bytes.contains(&self.peek().ok_or(DiscError::EndOfFile)?) {
            self.at += 1;
        }
        Ok(())
    }

    fn take_until(&mut self, ends: &[u8]) -> Vec<u8> {
        let rest = self.bytes[self.at..].iter().copied().take(LONGEST_ITEM);
        let item: Vec<u8> = rest.take_while(|b| *b != END_MARK && !ends.contains(b)).collect();
        self.at += item.len();
        item
    }

    fn take_separator(&mut self) {
        while self.take(b' ') || self.take(b'\t') {}
        if !self.take(b',') {
            self.take_line_end();
        }
    }

    fn take_line_end(&mut self) {
        if self.take(b'\r') {
            self.take(b'\n');
        }
    }
}

#[derive(Clone, Default)]
pub struct Writer {
    bytes: Vec<u8>,
    printed_on_line: usize,
}

impl Writer {
    /// The bytes go in as they are: a line ends with 13 and 10.
    pub fn write(&mut self, bytes: &[u8]) -> Result<(), DiscError> {
        if self.bytes.len() + bytes.len() > CAPACITY {
            return Err(DiscError::Full);
        }
        self.bytes.extend(bytes);
        for &byte in bytes {
            match byte {
                b'\r' => self.printed_on_line = 0,
                b' '.. => self.printed_on_line += 1,
                _ => {}
            }
        }
        Ok(())
    }

    /// Where the next character goes, from 1.
    pub fn column(&self) -> usize {
        self.printed_on_line + 1
    }

    pub(super) fn into_bytes(self) -> Vec<u8> {
        self.bytes
    }
}
