//! Reads the files on a disc image: standard or extended, in data, system, IBM or PCW format.
//!
//! Damage costs only the files that it touches, unless it is in the directory.

use std::collections::BTreeMap;
use std::sync::Arc;

use super::error::OpenError;
use crate::machine::disc::{Attributes, Entry, HIGHEST_USER, Medium, Name, Side, Volume};

/// The image and each of its tracks start with a header of this size.
const HEADER_SIZE: usize = 256;
const SECTOR_SIZE: usize = 512;
const SECTORS_IN_BLOCK: usize = 2;
const DIRECTORY_BLOCKS: [u8; 2] = [0, 1];
const ENTRY_SIZE: usize = 32;
const RECORD_SIZE: usize = 128;
/// Set in the first letter of a read-only file's extension, and in the second of a hidden file's.
const ATTRIBUTE: u8 = 0x80;

/// How a disc was formatted, which the numbers of its sectors give away.
struct Format {
    first_sector: u8,
    sectors_in_track: usize,
    reserved_tracks: usize,
}

const DATA: Format = Format { first_sector: 0xC1, sectors_in_track: 9, reserved_tracks: 0 };
const SYSTEM: Format = Format { first_sector: 0x41, sectors_in_track: 9, reserved_tracks: 2 };
const IBM: Format = Format { first_sector: 0x01, sectors_in_track: 8, reserved_tracks: 1 };
const PCW: Format = Format { sectors_in_track: 9, ..IBM };

/// The sectors of one side, by track and number.
type Sectors<'a> = BTreeMap<(usize, u8), &'a [u8]>;

/// One entry of the directory: up to 16K of a file.
struct Extent<'a> {
    number: u8,
    records: usize,
    blocks: &'a [u8],
    attributes: Attributes,
}

pub fn is_image(bytes: &[u8]) -> bool {
    bytes.starts_with(b"MV - CPC") || is_extended(bytes)
}

fn is_extended(bytes: &[u8]) -> bool {
    bytes.get(..16).is_some_and(|start| start.eq_ignore_ascii_case(b"EXTENDED CPC DSK"))
}

/// Each side that has a directory.
pub fn volumes(label: &str, image: &[u8]) -> Result<Vec<Volume>, OpenError> {
    let read = |side| {
        let entries = entries(&sectors(image, side).ok_or(OpenError::ImageCutShort)?)?;
        Ok(Volume { label: label.into(), medium: Medium::Disc(side), entries })
    };
    match [Side::A, Side::B].map(read) {
        [Ok(mut a), Ok(mut b)] => {
            a.label += ", side A";
            b.label += ", side B";
            Ok(vec![a, b])
        }
        [Ok(only), Err(_)] | [Err(OpenError::UnknownFormat), Ok(only)] => {
            Ok(vec![Volume { medium: Medium::Disc(Side::A), ..only }])
        }
        [Err(error), _] => Err(error),
    }
}

/// In order of user and name.
fn entries(sectors: &Sectors) -> Result<Vec<Entry>, OpenError> {
    let format = Format::of(sectors)?;
    let directory = format.read(sectors, &DIRECTORY_BLOCKS, 4 * SECTOR_SIZE);
    let directory = directory.ok_or(OpenError::NoDirectory)?;

    let mut files = BTreeMap::<_, Vec<_>>::new();
    for entry in directory.as_chunks::<ENTRY_SIZE>().0 {
        let [user, name @ .., number, _, _, records] =
            std::array::from_fn::<_, 16, _>(|at| entry[at]);
        // Higher user numbers mark an entry as erased.
        if let (..=HIGHEST_USER, Some(parsed)) = (user, Name::from_directory(&name)) {
            let [read_only, hidden] = [name[8], name[9]].map(|letter| letter & ATTRIBUTE != 0);
            let attributes = Attributes { read_only, hidden };
            let extent =
                Extent { number, records: records.into(), blocks: &entry[16..], attributes };
            files.entry((user, parsed)).or_default().push(extent);
        }
    }
    let entry = |((user, name), extents): (_, Vec<Extent>)| {
        let attributes = extents[0].attributes;
        Entry { name, bytes: format.file(sectors, extents), user, attributes }
    };
    Ok(files.into_iter().map(entry).collect())
}

fn sectors(image: &[u8], side: Side) -> Option<Sectors<'_>> {
    let (header, mut rest) = image.split_at_checked(HEADER_SIZE)?;
    let (tracks, sides) = (usize::from(header[0x30]), usize::from(header[0x31] & 3).max(1));
    let extended = is_extended(image);
    let mut sectors = Sectors::new();
    for index in 0..tracks * sides {
        let size = if extended {
            header.get(0x34 + index).map_or(0, |&pages| usize::from(pages) << 8)
        } else {
            u16::from_le_bytes([header[0x32], header[0x33]]).into()
        };
        let track;
        (track, rest) = rest.split_at(size.min(rest.len()));
        if index % sides == side as usize {
            for (number, data) in track_sectors(track, extended) {
                sectors.entry((index / sides, number)).or_insert(data);
            }
        }
    }
    Some(sectors)
}

/// A track's sectors and their numbers, as far as the image has them.
fn track_sectors(track: &[u8], extended: bool) -> Vec<(u8, &[u8])> {
    let Some((header, mut rest)) = track.split_at_checked(HEADER_SIZE) else { return Vec::new() };
    let usual_size = RECORD_SIZE << header[0x14].min(6);
    let descriptions = header[0x18..].as_chunks::<8>().0.iter().take(header[0x15].into());
    descriptions
        .map_while(|&[_, _, number, .., low, high]| {
            let size = if extended { u16::from_le_bytes([low, high]).into() } else { usual_size };
            rest.split_off(..size).map(|data| (number, data))
        })
        .collect()
}

impl Format {
    fn of(sectors: &Sectors) -> Result<Self, OpenError> {
        let first = |format: &Self| sectors.get(&(0, format.first_sector));
        if let Some(format) = [DATA, SYSTEM].into_iter().find(|format| first(format).is_some()) {
            return Ok(format);
        }
        // A PCW describes a disc in its first sector, or else leaves that blank.
        match **first(&IBM).ok_or(OpenError::UnknownFormat)? {
            [0, 0, _, 9, 2, reserved @ ..4, 3, 2, ..] => {
                Ok(Self { reserved_tracks: reserved.into(), ..PCW })
            }
            [3, _, _, 9, 2, ..] => Err(OpenError::UnknownFormat),
            _ if sectors.contains_key(&(1, 9)) => Ok(PCW),
            _ => Ok(IBM),
        }
    }

    /// `None` if any part of the file is missing.
    fn file(&self, sectors: &Sectors, mut extents: Vec<Extent>) -> Option<Arc<[u8]>> {
        extents.sort_by_key(|extent| extent.number);
        extents.dedup_by_key(|extent| extent.number);
        let mut bytes = Vec::new();
        for (number, extent) in (0..).zip(extents) {
            let used = extent.blocks.split(|block| DIRECTORY_BLOCKS.contains(block)).next()?;
            let part = self.read(sectors, used, extent.records * RECORD_SIZE);
            bytes.extend(part.filter(|_| extent.number == number)?);
        }
        Some(bytes.into())
    }

    /// The first `length` bytes of these blocks.
    fn read(&self, sectors: &Sectors, blocks: &[u8], length: usize) -> Option<Vec<u8>> {
        let starts = blocks.iter().map(|&block| usize::from(block) * SECTORS_IN_BLOCK);
        let indices = starts.flat_map(|start| start..start + SECTORS_IN_BLOCK);
        let mut bytes = Vec::new();
        for index in indices.take(length.div_ceil(SECTOR_SIZE)) {
            let track = self.reserved_tracks + index / self.sectors_in_track;
            let number = self.first_sector + (index % self.sectors_in_track) as u8;
            bytes.extend(sectors.get(&(track, number))?.get(..SECTOR_SIZE)?);
        }
        bytes.truncate(length);
        (bytes.len() == length).then_some(bytes)
    }
}
