//! Paths within a cartridge: names joined by `/`, which can never lead out of its folder.

use unicode_normalization::UnicodeNormalization;

use crate::wording::opening;

/// The plain form of a path, without `.`, `..` or backslashes, or why it is not allowed.
pub fn confine(path: &str) -> Result<String, String> {
    let outside = || format!("\"{}\" is outside the cartridge's folder", shown(path));
    if path.starts_with(['/', '\\']) || path.contains(':') {
        return Err(outside());
    }
    if path.contains(char::is_control) {
        return Err(format!("{:?} is not a file name", shown(path)));
    }
    let mut names = Vec::new();
    for name in path.split(['/', '\\']) {
        match name {
            "" | "." => {}
            ".." => drop(names.pop().ok_or_else(outside)?),
            name => names.push(name),
        }
    }
    if names.is_empty() {
        return Err(format!("\"{}\" is not a file name", shown(path)));
    }
    Ok(names.join("/"))
}

/// The name of a file that the user chose, with `_` for whatever [`confine`] would not keep.
pub fn allowed(name: &str) -> String {
    name.replace(|c: char| c.is_control() || c == ':' || c == '\\', "_")
}

/// Other programs obey hidden files, such as those in `.git`, without being asked.
pub fn is_hidden(path: &str) -> bool {
    path.starts_with('.') || path.contains("/.")
}

/// Whether two paths differ at most in letter case, and in how their accents are encoded.
pub fn is_alike(one: &str, other: &str) -> bool {
    fold(one).eq(fold(other))
}

/// What all the paths that are alike have in common.
pub fn folded(path: &str) -> String {
    fold(path).collect()
}

/// macOS stores `é` as an `e` and an accent, where editors write one character.
fn fold(path: &str) -> impl Iterator<Item = char> {
    path.chars().flat_map(char::to_lowercase).nfd()
}

pub fn file_name(path: &str) -> &str {
    path.rsplit_once('/').map_or(path, |(_, name)| name)
}

pub fn without_extension(path: &str) -> &str {
    path.rsplit_once('.').filter(|(_, end)| !end.contains('/')).map_or(path, |(stem, _)| stem)
}

/// Whether it ends in one of these extensions, in any letter case.
pub fn has_extension(path: &str, extensions: &[&str]) -> bool {
    let extension = path[without_extension(path).len()..].trim_start_matches('.');
    extensions.iter().any(|it| it.eq_ignore_ascii_case(extension))
}

/// What every [`Folder`](super::Folder) says of a file that it does not have.
pub fn missing(path: &str) -> String {
    format!("there is no file \"{}\"", shown(path))
}

/// A path may be a whole file of rubbish, which must not crowd the reason out of a message.
fn shown(path: &str) -> String {
    opening(path, 200)
}
