//! Cartridges that are yet to be stored: a blank one, or a copy of another.

use super::Stored;
use crate::cartridge::archive::{Archive, Files};
use crate::cartridge::{Cartridge, Header, MAIN, Origin, path, roms, text};

const BLANK: [(&str, &[u8]); 2] =
    [(MAIN, include_bytes!("blank/main.bas")), ("art.bas", include_bytes!("blank/art.bas"))];

pub struct NewCartridge {
    pub title: String,
    archive: Archive,
}

impl NewCartridge {
    /// It becomes `main.bas`, whatever the archive's main file is called.
    pub fn new(title: &str, archive: Archive) -> Self {
        Self { title: Header::titled(title).title, archive }
    }

    pub fn blank() -> Self {
        let files = Files::from(BLANK.map(|(path, bytes)| (path.into(), bytes.into())));
        Self::new("My Game", Archive { main: MAIN.into(), files, ..Archive::default() })
    }

    /// With the copy of the library that a packed game was made with, where that has since changed.
    pub fn copy_of(cartridge: &Cartridge) -> Self {
        let mut archive = cartridge.whole_archive();
        let library = std::mem::take(&mut archive.library).into_iter();
        let changed = library.filter(|(path, it)| roms::library_file(path).as_ref() != Some(it));
        archive.files.extend(changed);
        archive.files.retain(|path, _| !path::is_hidden(path));
        Self::new(&format!("My {}", cartridge.title()), archive)
    }

    /// A name for its folder, such as `my-game`.
    pub fn name(&self) -> String {
        file_stem(&self.title)
    }

    /// The same, as the `number`th of its name.
    pub fn numbered(&self, number: u32) -> Self {
        let title =
            if number > 1 { format!("{} {number}", self.title) } else { self.title.clone() };
        Self { title, archive: self.archive.clone() }
    }

    /// Under its own title, and an id that gives it saves of its own.
    pub fn files(&self, id: u64) -> Files {
        let mut files = self.archive.files.clone();
        let source = text::decode(&files.remove(&self.archive.main).unwrap_or_default());
        let is_listing = source.trim_start().starts_with(|it: char| it.is_ascii_digit());
        let main = if is_listing {
            retitled(&source, &self.title)
        } else {
            relabelled(&source, &self.title, id)
        };
        files.insert(MAIN.into(), main.as_bytes().into());
        files
    }

    /// For a console that has nowhere to store it.
    pub fn unstored(&self, id: u64) -> Stored {
        Stored { origin: Origin::Memory, main: MAIN.into(), files: self.files(id), draft: None }
    }
}

/// Replaces the header lines that say whose cartridge this is.
fn relabelled(source: &str, title: &str, id: u64) -> String {
    let header_lines = source.lines().take_while(|line| line.starts_with('\'')).count();
    let is_label =
        |line: &str| ["' title:", "' author:", "' id:"].iter().any(|it| line.starts_with(it));
    let kept =
        source.lines().enumerate().filter(|&(at, line)| at >= header_lines || !is_label(line));
    let rest: String = kept.flat_map(|(_, line)| [line, "\n"]).collect();
    format!("' title: {title}\n' id: {id:016x}\n{rest}")
}

/// A listing has no id, and gains or loses no line, for any may be jumped to.
fn retitled(listing: &str, title: &str) -> String {
    let retitle = |line: &str| {
        let (number, remark) =
            line.split_once(" REM ").filter(|(number, _)| number.parse::<u16>().is_ok())?;
        match remark.split_once(':')?.0 {
            "title" => Some(format!("{number} REM title: {title}")),
            "author" => Some(format!("{number} REM")),
            _ => None,
        }
    };
    listing.lines().map(|line| retitle(line).unwrap_or_else(|| line.into()) + "\n").collect()
}

/// `Moon Hop!` gives `moon-hop`.
pub fn file_stem(title: &str) -> String {
    const LONGEST: usize = 40;
    let title: String = title.chars().take(LONGEST).collect();
    let words = title.split(|it: char| !it.is_ascii_alphanumeric()).filter(|word| !word.is_empty());
    let stem = words.collect::<Vec<_>>().join("-").to_ascii_lowercase();
    if stem.is_empty() { "game".into() } else { stem }
}
