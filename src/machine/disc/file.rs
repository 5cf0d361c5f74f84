//! A file's contents, and the AMSDOS header that says what they are.

use std::sync::Arc;

use super::Name;
use super::stream::END_MARK;

const HEADER_SIZE: usize = 128;

// Places in the header.
const NAME: usize = 1;
const TYPE: usize = 18;
const LOAD: usize = 21;
const LENGTH: usize = 24;
const ENTRY: usize = 26;
const FULL_LENGTH: usize = 64;
const CHECKSUM: usize = 67;

/// The bit of the type that says that the contents are scrambled.
const PROTECTED: u8 = 1;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Kind {
    /// Characters, in lines that end with 13 and 10. It is stored without a header.
    Text,
    /// A tokenised program.
    Basic,
    Binary,
}

impl Kind {
    /// From the type in the header of a disc's or a tape's file.
    pub fn of_type(file_type: u8) -> Self {
        match file_type >> 1 & 7 {
            0 => Self::Basic,
            3 => Self::Text,
            _ => Self::Binary,
        }
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct File {
    pub kind: Kind,
    /// Whether it is scrambled on the disc. `bytes` never are.
    pub protected: bool,
    /// The address that it was saved from.
    pub load: u16,
    pub entry: u16,
    pub bytes: Arc<[u8]>,
}

impl File {
    pub fn text(bytes: impl Into<Arc<[u8]>>) -> Self {
        Self { kind: Kind::Text, protected: false, load: 0, entry: 0, bytes: bytes.into() }
    }

    /// Reads a file as it is stored. `None` if it is shorter than its header says.
    pub fn decode(stored: &[u8]) -> Option<Self> {
        let Some(header) = header(stored) else {
            return Some(Self::text(text_in(stored)));
        };
        let length = match word(header, FULL_LENGTH) {
            0 => word(header, LENGTH),
            length => length,
        };
        let mut bytes = stored[HEADER_SIZE..].get(..length.into())?.to_vec();
        let protected = header[TYPE] & PROTECTED != 0;
        if protected {
            scramble(&mut bytes);
        }
        let kind = Kind::of_type(header[TYPE]);
        Some(Self {
            kind,
            protected,
            load: word(header, LOAD),
            entry: word(header, ENTRY),
            bytes: bytes.into(),
        })
    }

    /// The bytes that a CPC would store under this name.
    pub fn encode(&self, name: &Name) -> Vec<u8> {
        let mut header = [0; HEADER_SIZE];
        header[TYPE] = match self.kind {
            Kind::Text => return stored_text(&self.bytes),
            Kind::Basic => 0,
            Kind::Binary => 2,
        };
        header[TYPE] |= if self.protected { PROTECTED } else { 0 };
        let name = format!("{:8.8}{:3}", name.stem(), name.extension());
        header[NAME..][..name.len()].copy_from_slice(name.as_bytes());
        let length = u16::try_from(self.bytes.len()).unwrap_or(u16::MAX);
        for (at, value) in
            [(LOAD, self.load), (LENGTH, length), (ENTRY, self.entry), (FULL_LENGTH, length)]
        {
            header[at..][..2].copy_from_slice(&value.to_le_bytes());
        }
        let sum = checksum(&header);
        header[CHECKSUM..][..2].copy_from_slice(&sum.to_le_bytes());
        let mut stored = [&header, &self.bytes[..length.into()]].concat();
        if self.protected {
            scramble(&mut stored[HEADER_SIZE..]);
        }
        stored
    }

    pub fn has_header(stored: &[u8]) -> bool {
        header(stored).is_some()
    }
}

/// Only its checksum tells a header from a file's first bytes.
fn header(stored: &[u8]) -> Option<&[u8; HEADER_SIZE]> {
    let header = stored.first_chunk()?;
    let sum = checksum(header);
    (sum != 0 && sum == word(header, CHECKSUM)).then_some(header)
}

fn checksum(header: &[u8; HEADER_SIZE]) -> u16 {
    header[..CHECKSUM].iter().copied().map(u16::from).sum()
}

fn word(header: &[u8; HEADER_SIZE], at: usize) -> u16 {
    u16::from_le_bytes([header[at], header[at + 1]])
}

/// Protection XORs each record of 128 bytes with two repeating keys, so it undoes itself.
fn scramble(bytes: &mut [u8]) {
    const LONG_KEY: &[u8] = b"\xE2\x9D\xDB\x1A\x42\x29\x39\xC6\xB3\xC6\x90\x45\x8A";
    const SHORT_KEY: &[u8] = b"\x49\xB1\x36\xF0\x2E\x1E\x06\x2A\x28\x19\xEA";
    for record in bytes.chunks_mut(128) {
        let keys = LONG_KEY.iter().cycle().zip(SHORT_KEY.iter().cycle());
        for (byte, (long, short)) in record.iter_mut().zip(keys) {
            *byte ^= long ^ short;
        }
    }
}

/// Unless it is plain lines, a text gains the end mark, which tells it from an editor's work.
fn stored_text(text: &[u8]) -> Vec<u8> {
    let is_plain = text.is_ascii() && !text.contains(&0) && text.ends_with(b"\r\n");
    text.iter().copied().chain((!is_plain).then_some(END_MARK)).collect()
}

fn text_in(stored: &[u8]) -> Vec<u8> {
    match stored.strip_suffix(&[END_MARK]) {
        Some(text) if !text.contains(&END_MARK) => text.into(),
        _ => with_cpc_line_ends(up_to_end_mark(stored)),
    }
}

/// A text from a computer that ends its lines with a line feed alone gains carriage returns.
fn with_cpc_line_ends(text: &[u8]) -> Vec<u8> {
    if text.contains(&b'\r') {
        return text.into();
    }
    text.split(|&byte| byte == b'\n').collect::<Vec<_>>().join(b"\r\n".as_slice())
}

/// Drops the end mark, what follows it, and padding. In a string, the mark is a control code.
pub fn up_to_end_mark(bytes: &[u8]) -> &[u8] {
    let mut end = 0;
    for line in bytes.split_inclusive(|byte| b"\r\n".contains(byte)) {
        let mut pieces = line.split_inclusive(|&byte| byte == b'"').enumerate();
        let ended = pieces.any(|(index, piece)| {
            let is_quoted = index % 2 == 1 && matches!(piece, [.., b'"' | b'\r' | b'\n']);
            let mark = piece.iter().position(|&byte| byte == END_MARK).filter(|_| !is_quoted);
            end += mark.unwrap_or(piece.len());
            mark.is_some()
        });
        if ended {
            break;
        }
    }
    &bytes[..bytes[..end].iter().rposition(|&byte| byte != 0).map_or(0, |last| last + 1)]
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_protected_file_is_stored_scrambled() {
        let file = File { kind: Kind::Basic, protected: true, ..File::text([0; 200]) };
        let stored = file.encode(&Name::parse(b"secret").unwrap());
        assert_eq!((stored[TYPE], stored[HEADER_SIZE]), (PROTECTED, 0xE2 ^ 0x49));
        assert_eq!(File::decode(&stored), Some(file));
    }
}
