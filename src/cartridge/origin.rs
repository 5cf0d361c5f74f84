//! Where a cartridge was found, which names its files in messages and decides whose saves it has.

use std::path::{Path, PathBuf};

use super::MAIN;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Origin {
    Bundled(String),
    /// The main file on disk; the others are beside it.
    Source(PathBuf),
    /// One file that holds all the others: a cassette or an exported program.
    Packed(PathBuf),
    /// Inside a recording, which keeps the names that were on the screen.
    Recorded {
        name: String,
        prefix: String,
    },
    /// The `Ready` prompt, whose disc is the user's cartridge folder.
    Prompt,
    Memory,
}

impl Origin {
    /// What a message puts before the path of one of the cartridge's files.
    pub fn prefix(&self) -> String {
        let within = |folder: &Path| folder.join("").display().to_string();
        match self {
            Self::Bundled(name) => format!("{}/", name.split('/').next().unwrap_or(name)),
            Self::Source(main) => main.parent().map(within).unwrap_or_default(),
            Self::Packed(file) => within(file),
            Self::Recorded { prefix, .. } => prefix.clone(),
            Self::Prompt | Self::Memory => String::new(),
        }
    }

    /// A short name for the cartridge: its file's, or its folder's if the file is `main.bas`.
    pub fn name(&self, main: &str) -> String {
        let named = match self {
            Self::Recorded { name, .. } => return name.clone(),
            Self::Bundled(name) => Path::new(name),
            Self::Source(file) if main.eq_ignore_ascii_case(MAIN) => file.parent().unwrap_or(file),
            Self::Source(file) | Self::Packed(file) => file,
            Self::Prompt => Path::new("prompt"),
            Self::Memory => Path::new(main),
        };
        named.file_stem().map_or("main".into(), |stem| stem.to_string_lossy().into_owned())
    }
}
