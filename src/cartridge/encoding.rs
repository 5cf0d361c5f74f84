//! The three encodings that a text may come in: UTF-8, UTF-16 and Windows-1252.
//!
//! `encoding_rs` would bring the tables of forty more, and a tenth of a web page's size with them.

use std::borrow::Cow;

const MARK: char = '\u{FEFF}';

/// Bytes 128 to 159, which are all that Windows-1252 does not share with Unicode.
const WINDOWS_SIGNS: &str = "€\u{81}‚ƒ„…†‡ˆ‰Š‹Œ\u{8D}Ž\u{8F}\u{90}‘’“”•–—˜™š›œ\u{9D}žŸ";

#[derive(Clone, Copy)]
enum ByteOrder {
    Little,
    Big,
}

/// Of a text that starts with these bytes, if it is UTF-16.
fn byte_order(bytes: &[u8]) -> Option<ByteOrder> {
    match bytes {
        [0xFF, 0xFE, ..] | [1..=127, 0, 1..=127, 0, ..] => Some(ByteOrder::Little),
        [0xFE, 0xFF, ..] | [0, 1..=127, 0, 1..=127, ..] => Some(ByteOrder::Big),
        _ => None,
    }
}

pub fn is_utf_16(bytes: &[u8]) -> bool {
    byte_order(bytes).is_some()
}

/// The byte order mark, which may be nothing, and the rest.
fn split_mark(bytes: &[u8]) -> (&[u8], &[u8]) {
    bytes.split_at(match bytes {
        [0xFF, 0xFE, ..] | [0xFE, 0xFF, ..] => 2,
        [0xEF, 0xBB, 0xBF, ..] => MARK.len_utf8(),
        _ => 0,
    })
}

/// The text just as it is written.
pub fn characters(bytes: &[u8]) -> Cow<'_, str> {
    let (_, rest) = split_mark(bytes);
    match (byte_order(bytes), str::from_utf8(rest)) {
        (Some(ByteOrder::Little), _) => from_utf_16(rest, u16::from_le_bytes).into(),
        (Some(ByteOrder::Big), _) => from_utf_16(rest, u16::from_be_bytes).into(),
        (None, Ok(text)) => text.into(),
        (None, Err(_)) => rest.iter().map(|&byte| from_windows(byte)).collect(),
    }
}

/// A text in the encoding of another file, with a byte order mark if that has one.
pub fn encode_like(original: &[u8], text: &str) -> Vec<u8> {
    let (mark, rest) = split_mark(original);
    let bytes: Vec<u8> = match byte_order(original) {
        Some(ByteOrder::Little) => text.encode_utf16().flat_map(u16::to_le_bytes).collect(),
        Some(ByteOrder::Big) => text.encode_utf16().flat_map(u16::to_be_bytes).collect(),
        None if str::from_utf8(rest).is_ok() => text.into(),
        // A character that Windows-1252 lacks moves the whole file to UTF-8, and so is not lost.
        None => text.chars().map(to_windows).collect::<Option<_>>().unwrap_or_else(|| text.into()),
    };
    [mark, &bytes].concat()
}

fn from_utf_16(bytes: &[u8], unit: fn([u8; 2]) -> u16) -> String {
    let (pairs, odd) = bytes.as_chunks();
    let mut text = String::from_utf16_lossy(&pairs.iter().copied().map(unit).collect::<Vec<_>>());
    text.extend(odd.iter().map(|_| char::REPLACEMENT_CHARACTER));
    text
}

fn from_windows(byte: u8) -> char {
    let sign =
        (128..160).contains(&byte).then(|| WINDOWS_SIGNS.chars().nth(usize::from(byte - 128)));
    sign.flatten().unwrap_or(byte.into())
}

fn to_windows(character: char) -> Option<u8> {
    let same = u8::try_from(character).ok().filter(|&byte| from_windows(byte) == character);
    same.or_else(|| {
        WINDOWS_SIGNS.chars().zip(128..).find(|&(sign, _)| sign == character).map(|(_, byte)| byte)
    })
}
