//! File names as AMSDOS reads them. A name can never be a path.

use std::fmt;

use super::{DiscError, HIGHEST_USER};

/// A cassette allows this many characters, where a disc allows 8.
const LONGEST_STEM: usize = 16;
const LONGEST_EXTENSION: usize = 3;

/// In capitals, without the padding, drive or user number.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Name {
    stem: String,
    extension: String,
}

impl Name {
    pub fn parse(text: &[u8]) -> Result<Self, DiscError> {
        Pattern::parse(text).and_then(|Pattern(name)| {
            let is_wild = name.to_string().contains(['*', '?']);
            if is_wild { Err(DiscError::BadCommand) } else { Ok(name) }
        })
    }

    /// From the 11 bytes in a disc's directory, whose top bits are attributes. Other systems wrote
    /// names there that AMSDOS would refuse, such as `V1.1.BAS`. `None` if it cannot be printed.
    pub fn from_directory(bytes: &[u8; 11]) -> Option<Self> {
        let plain = bytes.map(|byte| (byte & 0x7F).to_ascii_uppercase());
        let part = |bytes: &[u8]| String::from_utf8_lossy(bytes).trim().to_owned();
        let name = Self { stem: part(&plain[..8]), extension: part(&plain[8..]) };
        let text = name.to_string();
        let is_printable = text.chars().all(|c| (' '..='~').contains(&c) && c != '"');
        (is_printable && !name.stem.is_empty())
            .then(|| Self::parse(text.as_bytes()).unwrap_or(name))
    }

    /// A tape's names may hold anything. Each character that a disc's may not becomes `_`.
    pub fn from_tape(text: &[u8]) -> Self {
        let text = text.strip_prefix(b"!").unwrap_or(text);
        let text = text.split(|&byte| byte == 0).next().unwrap_or(text).trim_ascii();
        Self::parse(text).unwrap_or_else(|_| {
            let characters = text.iter().take(LONGEST_STEM).map(|&byte| char::from(byte));
            let tidy = |c: char| if is_allowed(c) && !"*?!".contains(c) { c } else { '_' };
            let stem = characters.map(tidy).collect::<String>().trim().to_ascii_uppercase();
            Self { stem, extension: String::new() }
        })
    }

    pub fn stem(&self) -> &str {
        &self.stem
    }

    pub fn extension(&self) -> &str {
        &self.extension
    }

    pub fn with_extension(&self, extension: &str) -> Self {
        Self { stem: self.stem.clone(), extension: extension.into() }
    }

    /// The names that this one may stand for, in the order that they are tried.
    pub fn candidates(&self) -> impl Iterator<Item = Self> {
        let guesses: &[&str] = if self.extension.is_empty() { &["BAS", "BIN"] } else { &[] };
        std::iter::once(self.clone()).chain(guesses.iter().map(|guess| self.with_extension(guess)))
    }

    /// As a catalogue shows it.
    pub fn padded(&self) -> String {
        format!("{:8}.{:3}", self.stem, self.extension)
    }
}

impl fmt::Display for Name {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let dot = if self.extension.is_empty() { "" } else { "." };
        write!(f, "{}{dot}{}", self.stem, self.extension)
    }
}

/// A name in which `?` stands for any character, and `*` for the rest of the stem or extension.
pub struct Pattern(pub(super) Name);

impl Pattern {
    pub fn parse(text: &[u8]) -> Result<Self, DiscError> {
        let text = str::from_utf8(text).map_err(|_| DiscError::BadCommand)?.to_ascii_uppercase();
        // A leading ! silences the cassette's messages.
        let text = without_drive(text.trim().trim_start_matches('!'));
        let (stem, extension) = text.split_once('.').unwrap_or((text, ""));
        let (stem, extension) =
            (if text.is_empty() { "UNNAMED" } else { stem.trim() }, extension.trim());
        let is_valid = (1..=LONGEST_STEM).contains(&stem.len())
            && extension.len() <= LONGEST_EXTENSION
            && stem.chars().chain(extension.chars()).all(is_allowed);
        let name = Name { stem: stem.into(), extension: extension.into() };
        is_valid.then_some(Self(name)).ok_or(DiscError::BadCommand)
    }

    pub fn matches(&self, name: &Name) -> bool {
        part_matches(&self.0.stem, &name.stem) && part_matches(&self.0.extension, &name.extension)
    }
}

fn is_allowed(character: char) -> bool {
    (' '..='~').contains(&character) && !r#"/\:.<>|""#.contains(character)
}

/// Whether it names no file, as in `RUN""` and `LOAD"!"`.
pub(super) fn is_blank(text: &[u8]) -> bool {
    matches!(text.trim_ascii(), b"" | b"!")
}

/// The number in a prefix such as `3:` or `3B:`.
pub(super) fn user_in(text: &[u8]) -> Option<u8> {
    let (prefix, _) = str::from_utf8(text).ok()?.trim().trim_start_matches('!').split_once(':')?;
    let digits = prefix.trim_end_matches(['A', 'B', 'a', 'b']);
    digits.parse().ok().filter(|&user| user <= HIGHEST_USER)
}

/// Drops a prefix such as `A:` or `3B:`.
fn without_drive(text: &str) -> &str {
    let rest = text.trim_start_matches(|c: char| c.is_ascii_digit());
    rest.strip_prefix(['A', 'B']).unwrap_or(rest).strip_prefix(':').unwrap_or(text)
}

fn part_matches(pattern: &str, part: &str) -> bool {
    let mut rest = part.chars();
    for wanted in pattern.chars() {
        let found = rest.next();
        match wanted {
            '*' => return true,
            '?' => {}
            _ if found == Some(wanted) => {}
            _ => return false,
        }
    }
    rest.next().is_none()
}
