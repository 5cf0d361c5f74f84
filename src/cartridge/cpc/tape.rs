//! Reads the files on a tape image (`.cdt`), which is in the TZX format.
//!
//! The firmware writes a file in blocks of 2K, each a header record and a data record. A record is
//! a sync byte, then segments of 256 bytes that each end in a checksum. Damage costs only the files
//! that it touches.

use super::error::OpenError;
use crate::machine::disc::{CAPACITY, Entry, File, Kind, Medium, Name, Volume};

const SIGNATURE: &[u8] = b"ZXTape!\x1A";
const VERSION_SIZE: usize = 2;
pub const MOST_FILES: usize = 256;

const HEADER_SYNC: u8 = 0x2C;
const DATA_SYNC: u8 = 0x16;
const SEGMENT_SIZE: usize = 256;
const CHECKSUM_SIZE: usize = 2;
/// A stray block that is no longer than this is noise, not a loader's data.
const LONGEST_NOISE: usize = 8;

pub fn is_tape(bytes: &[u8]) -> bool {
    bytes.starts_with(SIGNATURE)
}

pub fn volume(label: &str, image: &[u8]) -> Result<Volume, OpenError> {
    let mut rest = image.get(SIGNATURE.len() + VERSION_SIZE..).unwrap_or_default();
    let mut tape = Files::default();
    while let Some(block) = next_block(&mut rest) {
        match block {
            Block::Record([HEADER_SYNC, segments @ ..]) if segments.len() > SEGMENT_SIZE => {
                tape.header(segments)?;
            }
            Block::Record([DATA_SYNC, segments @ ..]) if tape.awaits_data => tape.data(segments),
            // The image is cut short.
            Block::Record([HEADER_SYNC, ..]) if rest.is_empty() => {}
            Block::Record(bytes) | Block::Signal(bytes) if bytes.len() > LONGEST_NOISE => {
                return Err(OpenError::OwnLoader);
            }
            _ => {}
        }
    }
    if tape.files.is_empty() {
        return Err(OpenError::TapeDamaged);
    }
    if tape.files.iter().all(TapeFile::is_too_long) {
        return Err(OpenError::TapeFileTooLong);
    }
    let entries = tape.files.into_iter().map(TapeFile::into_entry).collect();
    Ok(Volume { label: label.into(), medium: Medium::Tape, entries })
}

enum Block<'a> {
    Record(&'a [u8]),
    /// Sampled sound or pulses, which only a loader could make sense of.
    Signal(&'a [u8]),
    /// A pause, a tone or a remark.
    Other,
}

fn next_block<'a>(rest: &mut &'a [u8]) -> Option<Block<'a>> {
    let id = *rest.split_off_first()?;
    // The bytes before the count, those in the count, and those in each thing that is counted.
    let (fixed, count_size, item_size) = match id {
        0x10 => (2, 2, 1),
        0x11 => (15, 3, 1),
        0x12 => (4, 0, 0),
        0x13 => (0, 1, 2),
        0x14 => (7, 3, 1),
        0x15 => (5, 3, 1),
        0x20 | 0x23 | 0x24 => (2, 0, 0),
        0x21 | 0x30 => (0, 1, 1),
        0x22 | 0x25 | 0x27 => (0, 0, 0),
        0x26 => (0, 2, 2),
        0x28 | 0x32 => (0, 2, 1),
        0x31 => (1, 1, 1),
        0x33 => (0, 1, 3),
        0x34 => (8, 0, 0),
        0x35 => (16, 4, 1),
        0x5A => (9, 0, 0),
        _ => (0, 4, 1),
    };
    let count = &rest.split_off(..fixed + count_size)?[fixed..];
    let count = count.iter().rev().fold(0, |count, &byte| count << 8 | u64::from(byte));
    let body = rest.split_off(..(count * item_size).min(rest.len() as u64) as usize)?;
    Some(match id {
        0x10 | 0x11 | 0x14 => Block::Record(body),
        0x15 | 0x18 | 0x19 => Block::Signal(body),
        _ => Block::Other,
    })
}

#[derive(Default)]
struct Files {
    files: Vec<TapeFile>,
    awaits_data: bool,
    /// The latest header, unless it was damaged.
    header: Option<Header>,
}

impl Files {
    fn header(&mut self, segments: &[u8]) -> Result<(), OpenError> {
        self.header = checked(segments, SEGMENT_SIZE).map(|bytes| Header::parse(&bytes));
        self.awaits_data = true;
        let Some(header) = &self.header else { return Ok(()) };
        let goes_on = |file: &TapeFile| file.first.name == header.name && !header.is_first;
        if !self.files.last().is_some_and(goes_on) {
            if self.files.len() == MOST_FILES {
                return Err(OpenError::TooManyTapeFiles);
            }
            let next_block = Some(header.number).filter(|_| header.is_first);
            let first = header.clone();
            self.files.push(TapeFile { first, bytes: Vec::new(), next_block, is_whole: false });
        }
        Ok(())
    }

    /// A block that is damaged or out of turn is passed over, since some tapes repeat each one.
    fn data(&mut self, segments: &[u8]) {
        self.awaits_data = false;
        if let (Some(header), Some(file)) = (&self.header, self.files.last_mut())
            && file.next_block == Some(header.number)
            && let Some(bytes) = checked(segments, header.length.into())
        {
            file.bytes.extend(bytes);
            file.is_whole = header.is_last;
            file.next_block = (!header.is_last).then(|| header.number.wrapping_add(1));
        }
    }
}

#[derive(Clone)]
struct Header {
    name: Name,
    number: u8,
    is_first: bool,
    is_last: bool,
    file_type: u8,
    length: u16,
    load: u16,
    entry: u16,
}

impl Header {
    fn parse(segment: &[u8]) -> Self {
        let word = |at: usize| u16::from_le_bytes([segment[at], segment[at + 1]]);
        Self {
            name: Name::from_tape(&segment[..16]),
            number: segment[16],
            is_last: segment[17] != 0,
            file_type: segment[18],
            length: word(19),
            load: word(21),
            is_first: segment[23] != 0,
            entry: word(26),
        }
    }
}

struct TapeFile {
    first: Header,
    bytes: Vec<u8>,
    next_block: Option<u8>,
    is_whole: bool,
}

impl TapeFile {
    fn is_too_long(&self) -> bool {
        let is_text = Kind::of_type(self.first.file_type) == Kind::Text;
        self.bytes.len() > if is_text { CAPACITY } else { u16::MAX.into() }
    }

    /// As a disc would store it.
    fn into_entry(self) -> Entry {
        let is_readable = self.is_whole && !self.is_too_long();
        let Header { name, file_type, load, entry, .. } = self.first;
        let kind = Kind::of_type(file_type);
        let file = File { kind, load, entry, ..File::text(self.bytes) };
        let bytes = is_readable.then(|| file.encode(&name).into());
        Entry::new(name, bytes)
    }
}

/// The first `length` bytes of a record, if their checksums are right.
fn checked(segments: &[u8], length: usize) -> Option<Vec<u8>> {
    let mut bytes = Vec::new();
    let segments = segments.as_chunks::<{ SEGMENT_SIZE + CHECKSUM_SIZE }>().0;
    for segment in segments.get(..length.div_ceil(SEGMENT_SIZE))? {
        let (data, sum) = segment.split_at(SEGMENT_SIZE);
        bytes.extend((checksum(data).to_be_bytes() == sum).then_some(data)?);
    }
    bytes.truncate(length);
    Some(bytes)
}

/// CRC-16-CCITT, inverted.
fn checksum(bytes: &[u8]) -> u16 {
    let shift = |sum: u16, _| if sum & 0x8000 == 0 { sum << 1 } else { sum << 1 ^ 0x1021 };
    !bytes.iter().fold(u16::MAX, |sum, &byte| (0..8).fold(sum ^ u16::from(byte) << 8, shift))
}
