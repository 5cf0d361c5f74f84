//! Unpacks a zip in memory, within limits that are checked before anything is unpacked.

use std::sync::Arc;

use miniz_oxide::inflate::decompress_to_vec_with_limit;
use rawzip::{CompressionMethod, ZipArchive, ZipFileHeaderRecord, ZipSliceArchive};

use super::error::OpenError;
use crate::cartridge::{LARGEST, path};

pub const MOST_FILES: usize = 2000;
pub const MOST_BYTES: usize = LARGEST;

pub struct Member {
    pub path: String,
    pub bytes: Arc<[u8]>,
}

impl Member {
    pub fn file_name(&self) -> &str {
        path::file_name(&self.path)
    }
}

pub fn is_zip(bytes: &[u8]) -> bool {
    [b"PK\x03\x04", b"PK\x05\x06"].iter().any(|signature| bytes.starts_with(*signature))
}

/// The files that are not hidden, in the order that a person would sort them. Their size is taken
/// from `room`, which several zips may share.
pub fn members(zip: &[u8], room: &mut usize) -> Result<Vec<Member>, OpenError> {
    let archive = ZipArchive::from_slice(zip).map_err(|_| OpenError::ZipDamaged)?;
    let mut wanted = Vec::new();
    for (index, record) in archive.entries().enumerate() {
        let record = record.map_err(|_| OpenError::ZipDamaged)?;
        if index == MOST_FILES {
            return Err(OpenError::ZipTooLarge);
        }
        let path = String::from_utf8_lossy(record.file_path().as_bytes()).replace('\\', "/");
        let path = path::allowed(path.trim_start_matches("./"));
        if !path.ends_with('/') && !path::file_name(&path).starts_with('.') {
            // Records may share their packed bytes, so those are counted too.
            let size = record.uncompressed_size_hint().max(record.compressed_size_hint());
            let left = usize::try_from(size).ok().and_then(|size| room.checked_sub(size));
            *room = left.ok_or(OpenError::ZipTooLarge)?;
            wanted.push((path, record));
        }
    }
    wanted.sort_by_cached_key(|(path, _)| sort_key(path));
    let member = |(path, record): (String, _)| match unpack(&archive, &record) {
        Ok(bytes) => Ok(Member { path, bytes: bytes.into() }),
        Err(error) => Err(error.within(&path)),
    };
    wanted.into_iter().map(member).collect()
}

fn unpack(
    archive: &ZipSliceArchive<&[u8]>,
    record: &ZipFileHeaderRecord,
) -> Result<Vec<u8>, OpenError> {
    if record.flags().is_encrypted() {
        return Err(OpenError::ZipEncrypted);
    }
    let entry = archive.get_entry(record.wayfinder()).map_err(|_| OpenError::ZipDamaged)?;
    let size = record.uncompressed_size_hint() as usize;
    let bytes = match record.compression_method() {
        CompressionMethod::STORE => Some(entry.data().to_vec()),
        CompressionMethod::DEFLATE => decompress_to_vec_with_limit(entry.data(), size + 1).ok(),
        other => return Err(OpenError::ZipMethod(other.to_string())),
    };
    let is_whole =
        |bytes: &Vec<u8>| bytes.len() == size && crc32fast::hash(bytes) == record.crc32();
    bytes.filter(is_whole).ok_or(OpenError::ZipDamaged)
}

/// Puts "disc 2" before "Disc 10", and "game" before "game 2".
fn sort_key(path: &str) -> Vec<(usize, Vec<u8>)> {
    /// Each run takes far more memory than its bytes do.
    const MOST_RUNS: usize = 100;
    let stem = path::without_extension(path).to_ascii_lowercase();
    let runs = stem.as_bytes().chunk_by(|a, b| a.is_ascii_digit() == b.is_ascii_digit());
    let key = |run: &[u8]| (if run[0].is_ascii_digit() { run.len() } else { 0 }, run.into());
    runs.take(MOST_RUNS).map(key).collect()
}
