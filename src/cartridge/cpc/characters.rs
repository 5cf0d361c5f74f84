//! Turns a text file, from whatever computer, into the CPC's characters.

use crate::cartridge::text;
use crate::charset;
use crate::machine::disc::{END_MARK, up_to_end_mark};

/// The CPC's block graphics that Windows-1252 would read as `…`, `–` and `—`.
const BLOCKS: [u8; 3] = [0x85, 0x96, 0x97];

/// The text's characters, as far as its end mark.
///
/// Some files spell a character as itself (`£`), and some by its code in the CPC's set. A file
/// that has a character which the font lacks is taken to be of the second kind.
pub fn decode(file: &[u8]) -> Vec<u8> {
    let is_utf_16 = text::is_utf_16(file);
    let bytes = if is_utf_16 { file } else { up_to_end_mark(file) };
    let ends_as_on_a_cpc = bytes.contains(&b'\r') && file[bytes.len()..].contains(&END_MARK);
    let text = text::decode(bytes);
    let is_unicode = is_utf_16 || str::from_utf8(bytes).is_ok();
    let is_windows_1252 = !ends_as_on_a_cpc
        && (!bytes.iter().any(|byte| BLOCKS.contains(byte))
            || bytes.split(|byte| b"\r\n".contains(byte)).any(is_typeset));
    let codes = match text.chars().map(charset::encode).collect() {
        Some(codes) if is_unicode || is_windows_1252 => codes,
        None if is_unicode && (!ends_as_on_a_cpc || declares_unicode(file)) => {
            text.chars().map(by_code).collect()
        }
        _ => bytes.to_vec(),
    };
    up_to_end_mark(&codes).into()
}

/// Whether a row has a dash or a curly quote of Windows-1252 where a CPC could have no graphic.
fn is_typeset(row: &[u8]) -> bool {
    const DASHES_AND_QUOTES: [u8; 4] = [0x93, 0x94, 0x96, 0x97];
    let mut in_string = false;
    for (at, &byte) in row.iter().enumerate() {
        let starts = |word: &[u8]| {
            row[at..].get(..word.len()).is_some_and(|it| it.eq_ignore_ascii_case(word))
        };
        match byte {
            b'"' => in_string = !in_string,
            _ if in_string => {}
            _ if starts(b"'") || starts(b"REM") || starts(b"DATA") => return false,
            _ if DASHES_AND_QUOTES.contains(&byte) => return true,
            _ => {}
        }
    }
    false
}

/// Whether a file with no header is Unicode from an editor, and not what a CPC program wrote.
pub fn is_from_editor(file: &[u8]) -> bool {
    let is_in_font =
        || text::decode(file).chars().all(|character| charset::encode(character).is_some());
    let is_utf_8 = !file.is_ascii() && str::from_utf8(file).is_ok();
    !file.ends_with(&[END_MARK])
        && (declares_unicode(file) || is_utf_8 && (!file.contains(&b'\r') || is_in_font()))
}

fn declares_unicode(file: &[u8]) -> bool {
    text::is_utf_16(file) || file.starts_with("\u{FEFF}".as_bytes())
}

fn by_code(character: char) -> u8 {
    u8::try_from(character).ok().or_else(|| charset::encode(character)).unwrap_or(b'?')
}
