//! Reads the files on a disc image: standard or extended, in data, system or IBM format.
//!
//! Damage costs only the files that it touches, unless it is in the directory.

use std::collections::BTreeMap;
use std::sync::Arc;

use crate::machine::disc::{Files, Name};

/// The image and each of its tracks start with a header of this size.
const HEADER_SIZE: usize = 256;
const SECTOR_SIZE: usize = 512;
const SECTORS_IN_BLOCK: usize = 2;
const DIRECTORY_BLOCKS: [u8; 2] = [0, 1];
const ENTRY_SIZE: usize = 32;
const RECORD_SIZE: usize = 128;
/// Higher user numbers mark an entry as erased.
const HIGHEST_USER: u8 = 15;

/// How a disc was formatted, which the numbers of its sectors give away.
struct Format {
    first_sector: u8,
    sectors_in_track: usize,
    reserved_tracks: usize,
}

const FORMATS: [Format; 3] = [
    Format { first_sector: 0xC1, sectors_in_track: 9, reserved_tracks: 0 },
    Format { first_sector: 0x41, sectors_in_track: 9, reserved_tracks: 2 },
    Format { first_sector: 0x01, sectors_in_track: 8, reserved_tracks: 1 },
];

/// The sectors of the first side, by track and number.
type Sectors<'a> = BTreeMap<(usize, u8), &'a [u8]>;

/// One entry of the directory: up to 16K of a file.
struct Extent<'a> {
    number: u8,
    records: usize,
    blocks: &'a [u8],
}

pub fn is_image(bytes: &[u8]) -> bool {
    bytes.starts_with(b"MV - CPC") || is_extended(bytes)
}

fn is_extended(bytes: &[u8]) -> bool {
    bytes.get(..16).is_some_and(|start| start.eq_ignore_ascii_case(b"EXTENDED CPC DSK"))
}

/// Every user's files. Where two have the same name, the lower user number wins.
pub fn files(image: &[u8]) -> Result<Files, String> {
    let sectors = sectors(image).ok_or("the disc image is cut short in its header")?;
    let format =
        FORMATS.iter().find(|format| sectors.contains_key(&(0, format.first_sector))).ok_or(
            "the disc image's first track is missing, or is in neither data nor system format",
        )?;
    let directory = format
        .read(&sectors, &DIRECTORY_BLOCKS, 4 * SECTOR_SIZE)
        .ok_or("the disc image's directory is missing or damaged")?;

    let mut extents = BTreeMap::<_, Vec<_>>::new();
    for entry in directory.as_chunks::<ENTRY_SIZE>().0 {
        let [user, name @ .., number, _, _, records] =
            std::array::from_fn::<_, 16, _>(|at| entry[at]);
        if let (..=HIGHEST_USER, Ok(name)) = (user, Name::from_directory(&name)) {
            let extent = Extent { number, records: records.into(), blocks: &entry[16..] };
            extents.entry((user, name)).or_default().push(extent);
        }
    }
    let files = extents.into_iter().rev();
    Ok(Arc::new(files.map(|((_, name), extents)| (name, format.file(&sectors, extents))).collect()))
}

fn sectors(image: &[u8]) -> Option<Sectors<'_>> {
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
        if index % sides == 0 {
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
