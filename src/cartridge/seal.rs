//! The envelope of every binary format: `cpc16 KIND VERSION` on a line, fields, and a CRC-32.

use std::fmt;

use super::LARGEST;
use super::archive::MOST_FILES;

/// A stored format, at the version that this console writes.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Format {
    pub kind: &'static str,
    pub version: u32,
}

/// Why some bytes cannot be read.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Unreadable {
    Damaged,
    Newer(Format, u32),
    /// Of an archive, whose files are compressed.
    TooLarge,
}

impl fmt::Display for Unreadable {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Damaged => f.write_str("it is damaged"),
            Self::TooLarge => write!(
                f,
                "it holds more than the limit of {MOST_FILES} files and {} MiB",
                LARGEST >> 20
            ),
            Self::Newer(Format { kind, version }, found) => write!(
                f,
                "it needs a newer cpc16: its {kind} format is version {found}, \
                 and this one reads version {version}"
            ),
        }
    }
}

impl Format {
    pub fn seal(self, contents: &[u8]) -> Vec<u8> {
        let mut sealed = format!("cpc16 {} {}\n", self.kind, self.version).into_bytes();
        sealed.extend(contents);
        sealed.extend(crc32fast::hash(&sealed).to_le_bytes());
        sealed
    }

    pub fn unseal(self, sealed: &[u8]) -> Result<&[u8], Unreadable> {
        let (checked, checksum) = sealed.split_last_chunk().ok_or(Unreadable::Damaged)?;
        let (version, contents) = self.split_version(checked).ok_or(Unreadable::Damaged)?;
        self.accept(version)?;
        let whole = crc32fast::hash(checked) == u32::from_le_bytes(*checksum);
        whole.then_some(contents).ok_or(Unreadable::Damaged)
    }

    pub fn accept(self, version: u32) -> Result<(), Unreadable> {
        if version > self.version { Err(Unreadable::Newer(self, version)) } else { Ok(()) }
    }

    fn split_version(self, sealed: &[u8]) -> Option<(u32, &[u8])> {
        let rest = sealed.strip_prefix(format!("cpc16 {} ", self.kind).as_bytes())?;
        let end = memchr::memchr(b'\n', rest)?;
        Some((str::from_utf8(&rest[..end]).ok()?.parse().ok()?, &rest[end + 1..]))
    }
}

/// Appends one field: its length in four bytes, lowest first, and then itself.
pub fn put_field(contents: &mut Vec<u8>, field: &[u8]) {
    contents.extend((field.len() as u32).to_le_bytes());
    contents.extend(field);
}

/// Takes the next field from the front of `contents`.
pub fn take_field<'a>(contents: &mut &'a [u8]) -> Result<&'a [u8], Unreadable> {
    let (length, rest) = contents.split_first_chunk().ok_or(Unreadable::Damaged)?;
    let length = u32::from_le_bytes(*length) as usize;
    let (field, rest) = rest.split_at_checked(length).ok_or(Unreadable::Damaged)?;
    *contents = rest;
    Ok(field)
}
