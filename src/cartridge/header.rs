//! The `' key: value` comments at the top of a cartridge's main file.

use std::ops::Range;

use super::text::harmless;
use crate::listing::ListingFile;

/// The newest version of the cartridge format, which fixes the language and its costs.
const VERSION: u64 = 1;

/// Longer values are cut, so that no list or title bar has to.
const LONGEST_VALUE: usize = 400;
const MOST_CONTROLS: usize = 100;

/// What a cartridge says about itself, without control characters. Absent text is empty.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Header {
    pub title: String,
    pub author: String,
    /// Whose saves these are.
    pub id: Option<String>,
    pub description: String,
    /// The help of the pause menu, a line each.
    pub controls: Vec<String>,
}

impl Header {
    pub fn titled(title: &str) -> Self {
        Self { title: tidy(title), ..Self::default() }
    }

    /// A listing may have the same comments as numbered remarks, but cannot choose its saves.
    pub fn of_listing(listing: &ListingFile) -> Self {
        let is_number = |c: char| c.is_ascii_digit() || c == ' ';
        let lines = listing.text.lines().map(|line| line.trim_start_matches(is_number));
        let header = Self::parse(&lines.collect::<Vec<_>>().join("\n")).unwrap_or_default();
        Self { title: listing.title.as_deref().map_or(header.title, tidy), id: None, ..header }
    }

    /// Reads the comments above the first statement. Any that are not for the header are skipped.
    pub fn parse(text: &str) -> Result<Self, String> {
        let mut header = Self::default();
        let lines = text.lines().map(str::trim).filter(|line| !line.is_empty());
        for (key, value) in lines.map_while(comment).filter_map(|line| line.split_once(':')) {
            let value = tidy(value);
            match &*key.trim().to_ascii_lowercase() {
                "title" => header.title = value,
                "author" => header.author = value,
                "id" => header.id = Some(value.to_lowercase()).filter(|id| !id.is_empty()),
                "description" if header.description.chars().count() < LONGEST_VALUE => {
                    header.description = tidy(&format!("{} {value}", header.description))
                }
                "controls" if header.controls.len() < MOST_CONTROLS => header.controls.push(value),
                "cpc16" => check_version(&value)?,
                _ => {}
            }
        }
        Ok(header)
    }

    /// Where the first line of a header stands, if a statement has been put above it.
    pub fn misplaced(text: &str) -> Option<Range<usize>> {
        Self::parse(text).ok().filter(|header| header.title.is_empty() && header.id.is_none())?;
        let found = ["\n' title:", "\n' id:"].map(|key| Some((text.find(key)?, key.len())));
        let (start, length) = found.into_iter().flatten().min()?;
        Some(start + 1..start + length)
    }
}

fn comment(line: &str) -> Option<&str> {
    let (word, rest) = line.split_once([' ', '\t']).unwrap_or((line, ""));
    line.strip_prefix('\'').or(word.eq_ignore_ascii_case("rem").then_some(rest))
}

fn tidy(value: &str) -> String {
    harmless(&value.trim().replace(['\t', '\n'], " ")).chars().take(LONGEST_VALUE).collect()
}

fn check_version(value: &str) -> Result<(), String> {
    let first_word = value.split(' ').next().unwrap_or_default();
    match first_word.parse::<f64>() {
        Ok(version) if version > VERSION as f64 => Err(format!(
            "this cartridge needs a newer cpc16: its format is version {first_word}, \
             and this one reads version {VERSION}"
        )),
        _ => Ok(()),
    }
}
