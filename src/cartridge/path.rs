//! Paths within a cartridge: names joined by `/`, which can never lead out of its folder.

/// The plain form of a path, without `.`, `..` or backslashes, or why it is not allowed.
pub fn confine(path: &str) -> Result<String, String> {
    let outside = || format!("\"{path}\" is outside the cartridge's folder");
    if path.starts_with(['/', '\\']) || path.contains(':') {
        return Err(outside());
    }
    if path.contains(char::is_control) {
        return Err(format!("{path:?} is not a file name"));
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
        return Err(format!("\"{path}\" is not a file name"));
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

/// Whether two paths differ in letter case at most.
pub fn is_alike(one: &str, other: &str) -> bool {
    let small = char::to_lowercase;
    one.chars().flat_map(small).eq(other.chars().flat_map(small))
}

/// What every [`Folder`](super::Folder) says of a file that it does not have.
pub fn missing(path: &str) -> String {
    format!("there is no file \"{path}\"")
}
