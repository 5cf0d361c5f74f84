//! What the studio is opened on, and what it asks of the world outside.

use std::sync::Arc;

use crate::cartridge::Origin;
use crate::cartridge::archive::Files;

/// A cartridge's folder as it is stored.
#[derive(Clone)]
pub struct Stored {
    pub origin: Origin,
    pub main: String,
    pub files: Files,
    /// What was last given to [`StudioEffect::KeepDraft`] for this folder.
    pub draft: Option<Vec<u8>>,
}

/// One file to write. `None` is no file.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct FileChange {
    pub path: String,
    /// If the stored file is anything else, it must be left alone and reported as changed.
    pub expected: Option<Arc<[u8]>>,
    pub bytes: Option<Arc<[u8]>>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Product {
    Cassette,
    WebPage,
    Link,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum StudioEffect {
    /// Answered by `Studio::saved`.
    Save(Vec<FileChange>),
    /// The unsaved work, to keep where a kill cannot lose it; `None` when there is none.
    KeepDraft(Option<Vec<u8>>),
    Copy(String),
    /// Answered by `Studio::paste`.
    ReadClipboard,
    Share(Product),
    Run,
    Leave,
}
