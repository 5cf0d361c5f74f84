//! For messages of every kind: fitting text to a screen or terminal, and guessing what was meant.
//!
//! Widths are counted in characters.

/// Breaks text into lines at spaces, and within a word only if it is longer than a line.
pub fn wrap(text: &str, width: usize) -> Vec<String> {
    let mut lines = Vec::new();
    let mut rest: &[char] = &text.trim().chars().collect::<Vec<_>>();
    while rest.len() > width {
        let end = rest[..=width].iter().rposition(|&character| character == ' ').unwrap_or(width);
        lines.push(String::from_iter(&rest[..end]));
        rest = &rest[end + rest[end..].iter().take_while(|&&character| character == ' ').count()..];
    }
    lines.push(String::from_iter(rest));
    lines
}

/// How many characters stand for this one, once a text file has been made plain.
pub fn plain_width(character: char) -> usize {
    match character {
        '\u{200B}'..='\u{200F}' | '\u{2060}' | '\u{FEFF}' => 0,
        '…' => 3,
        _ => 1,
    }
}

/// What a file that is no PNG really is, if it is another kind of picture.
pub fn other_picture_format(bytes: &[u8]) -> Option<&'static str> {
    match bytes {
        [0xFF, 0xD8, 0xFF, ..] => Some("JPEG"),
        [b'G', b'I', b'F', b'8', b'7' | b'9', b'a', ..] => Some("GIF"),
        [b'R', b'I', b'F', b'F', _, _, _, _, b'W', b'E', b'B', b'P', ..] => Some("WebP"),
        [b'B', b'M', _, _, _, _, 0, 0, 0, 0, ..] => Some("BMP"),
        _ => None,
    }
}

/// The text, cut short with dots if it is too wide.
pub fn clip(text: &str, width: usize) -> String {
    match text.chars().count() > width {
        true => text.chars().take(width - 2).chain("..".chars()).collect(),
        false => text.into(),
    }
}

/// The first characters of a text, followed by dots if there were more.
pub fn opening(text: &str, characters: usize) -> String {
    match text.char_indices().nth(characters) {
        Some((end, _)) => format!("{}...", &text[..end]),
        None => text.into(),
    }
}

/// Whether a character could steer a terminal, or reorder what it shows.
pub fn drives_terminal(character: char) -> bool {
    character.is_control() || matches!(character, '\u{202A}'..='\u{202E}' | '\u{2066}'..='\u{2069}')
}

/// The candidate that is fewest slips of the keyboard from a word, in any case, if any is within
/// that many. A tie goes to the first in the alphabet. A search that would be slow finds none.
pub fn nearest<'c>(
    word: &str,
    candidates: impl Iterator<Item = &'c str>,
    slips: usize,
) -> Option<&'c str> {
    /// Longer words are not compared, which takes the square of their length.
    const LONGEST: usize = 64;
    const MOST_COMPARISONS: usize = 500_000;
    let word = (word.len() <= LONGEST).then(|| word.to_ascii_lowercase())?;
    let near: Vec<_> = candidates.filter(|it| it.len().abs_diff(word.len()) <= slips).collect();
    if near.len() * word.len().pow(2) > MOST_COMPARISONS {
        return None;
    }
    let scored =
        near.into_iter().map(|it| (strsim::osa_distance(&word, &it.to_ascii_lowercase()), it));
    scored.filter(|&(distance, _)| distance <= slips).min().map(|(_, it)| it)
}
