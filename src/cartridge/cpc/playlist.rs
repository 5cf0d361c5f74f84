//! Reads a list of discs or tapes (`.m3u`), as RetroArch has them.

use crate::cartridge::{Folder, path, text};

const SIGNATURE: &str = "#EXTM3U";
const EXTENSIONS: [&str; 2] = ["m3u", "m3u8"];
const MEDIA_EXTENSIONS: [&str; 3] = ["dsk", "cdt", "zip"];
pub const LONGEST: usize = 64 << 10;

pub struct Playlist {
    pub items: Vec<Item>,
    /// The file in a line such as `#COMMAND:RUN"DISC`.
    pub start: Option<String>,
}

pub struct Item {
    pub path: String,
    pub label: Option<String>,
}

/// Whether a file is called a list, but is too long to be read as one.
pub fn is_too_long(name: &str, bytes: &[u8]) -> bool {
    bytes.len() > LONGEST && path::has_extension(name, &EXTENSIONS)
}

impl Playlist {
    /// A list is only names, so it is known by its own name, its first line, or what they lead to.
    pub fn read(name: &str, bytes: &[u8], folder: &dyn Folder) -> Option<Self> {
        let text = text::decode(Some(bytes).filter(|bytes| bytes.len() <= LONGEST)?);
        let lines = || text.lines().map(str::trim).filter(|line| !line.is_empty());
        let items: Vec<_> =
            lines().filter(|line| !line.starts_with('#')).map(Item::parse).collect();
        let leads_to_media =
            items.iter().all(|item| path::has_extension(&item.path, &MEDIA_EXTENSIONS))
                && items.first().is_some_and(|item| folder.size(&item.path).is_some());
        let start = lines().find_map(|line| line.strip_prefix("#COMMAND:")?.split('"').nth(1));
        let start = start.filter(|name| !name.is_empty()).map(Into::into);
        (path::has_extension(name, &EXTENSIONS) || text.starts_with(SIGNATURE) || leads_to_media)
            .then_some(Self { items, start })
    }
}

impl Item {
    fn parse(line: &str) -> Self {
        let (path, label) = line.split_once('|').map_or((line, None), |(a, b)| (a, Some(b)));
        Self { path: path.trim().into(), label: label.map(|label| label.trim().into()) }
    }
}
