//! Makes the checksums of a damaged file right again, or they would turn nearly every case away.

use miniz_oxide::inflate::decompress_to_vec_with_limit;

/// The number in some bytes, lowest first.
fn number(bytes: &[u8], at: usize, size: usize) -> Option<usize> {
    let digits = bytes.get(at..at + size)?.iter().rev();
    Some(digits.fold(0, |number, &byte| number << 8 | usize::from(byte)))
}

/// A file that starts with 0, the usual user number, is taken to have a header.
pub fn amsdos_file(bytes: &[u8]) -> Vec<u8> {
    let mut bytes = bytes.to_vec();
    if let Some((header @ [0, ..], [low, high, ..])) = bytes.split_at_mut_checked(67) {
        [*low, *high] = header.iter().map(|&byte| u16::from(byte)).sum::<u16>().to_le_bytes();
    }
    bytes
}

/// Repairs what looks like a record in a turbo block, the kind that the firmware's tapes have.
pub fn tape(bytes: &[u8]) -> Vec<u8> {
    const SYNC: usize = 19;
    let (mut bytes, mut at) = (bytes.to_vec(), 0);
    while let Some(length) = number(&bytes, at + SYNC - 3, 3) {
        if bytes[at] != 0x11 || !matches!(bytes.get(at + SYNC), Some(0x2C | 0x16)) {
            at += 1;
            continue;
        }
        let end = bytes.len().min(at + SYNC + length.max(1));
        for [data @ .., high, low] in bytes[at + SYNC + 1..end].as_chunks_mut::<258>().0 {
            [*high, *low] = tape_checksum(data).to_be_bytes();
        }
        at = end;
    }
    bytes
}

fn tape_checksum(bytes: &[u8]) -> u16 {
    let shift = |sum: u16, _| (sum << 1) ^ ((sum >> 15) * 0x1021);
    !bytes.iter().fold(u16::MAX, |sum, &byte| (0..8).fold(sum ^ u16::from(byte) << 8, shift))
}

/// Repairs the records of the directory, which are the ones that count.
pub fn zip(bytes: &[u8]) -> Vec<u8> {
    let mut repaired = bytes.to_vec();
    for record in memchr::memmem::find_iter(bytes, b"PK\x01\x02").take(20) {
        if let Some(member) = zip_member(bytes, record) {
            repaired[record + 16..][..4].copy_from_slice(&crc32fast::hash(&member).to_le_bytes());
        }
    }
    repaired
}

fn zip_member(zip: &[u8], record: usize) -> Option<Vec<u8>> {
    let header = number(zip, record + 42, 4)?;
    let start = header + 30 + number(zip, header + 26, 2)? + number(zip, header + 28, 2)?;
    let packed = zip.get(start..start + number(zip, record + 20, 4)?)?;
    match number(zip, record + 10, 2)? {
        0 => Some(packed.into()),
        _ => decompress_to_vec_with_limit(packed, 1 << 20).ok(),
    }
}
