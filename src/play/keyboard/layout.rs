//! Which of the console's keys a key of the keyboard is, in any layout and on any system.

use crate::machine::input::Key;

/// The key that has `legend` printed on it, and lies at `position` on a US keyboard.
///
/// A Latin letter or a sign is the key of that name, so AZERTY's A is `a`. A key with anything
/// else goes by its place, so Russian's Я is `z`, and so does the row of digits.
pub fn key_by_legend(position: Option<Key>, legend: Option<char>) -> Option<Key> {
    let typing = |legend: char| Key::typing(u8::try_from(legend.to_ascii_lowercase()).ok()?);
    let named = legend.filter(char::is_ascii_graphic).and_then(typing);
    let named = named.filter(|&(_, needs_shift)| !needs_shift).map(|(key, _)| key);
    match position {
        Some(Key::Digit0 | Key::Digit1 | Key::Digit2 | Key::Digit3 | Key::Digit4) => position,
        Some(Key::Digit5 | Key::Digit6 | Key::Digit7 | Key::Digit8 | Key::Digit9) => position,
        Some(key) if key.character(false).is_none() => position,
        _ => named.or(position),
    }
}

/// The rows of keys that type, and the PC scan code of the first of each. Linux uses those too.
const ROWS: [(u32, &[u8]); 4] =
    [(2, b"1234567890-="), (16, b"qwertyuiop[]"), (30, b"asdfghjkl;'`"), (43, b"\\zxcvbnm,./")];

/// Each key that types, by its place, with its scan code.
#[cfg_attr(target_os = "macos", allow(dead_code, reason = "it has codes of its own"))]
pub fn scan_codes() -> impl Iterator<Item = (u32, Key)> {
    let legends = ROWS.into_iter().flat_map(|(first, row)| (first..).zip(row));
    legends.filter_map(|(code, &legend)| Some((code, Key::typing(legend)?.0)))
}
