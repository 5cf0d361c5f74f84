//! The CPC's own kinds of file.

use super::{Folder, text};

#[derive(Clone)]
pub struct Listing {
    pub text: String,
    pub title: Option<String>,
}

/// `None` if the file is not a listing.
pub fn open(
    _main: &str,
    bytes: &[u8],
    _start: Option<&str>,
    _folder: &dyn Folder,
) -> Result<Option<Listing>, String> {
    let text = text::decode(bytes);
    let numbered = text.trim_start().starts_with(|c: char| c.is_ascii_digit());
    Ok(numbered.then_some(Listing { text, title: None }))
}
