//! What the studio is opened on, and what it asks of the world outside.

use std::sync::Arc;

use super::NewCartridge;
use crate::cartridge::archive::Files;
use crate::cartridge::{Cartridge, Origin};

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
    /// If the stored file is anything else it is left alone, and given to `Studio::stored_file_is`.
    pub expected: Option<Arc<[u8]>>,
    pub bytes: Option<Arc<[u8]>>,
}

/// For the front end to carry out.
pub enum StudioEffect {
    /// Answer with `Session::open_studio`: on the cartridge's own folder if it is one of the
    /// user's, and else on a stored [`NewCartridge::copy_of`] it.
    Edit(Cartridge),
    /// Store it under a name that is free, and answer with `Session::open_studio`.
    Create(NewCartridge),
    /// Answer with `Studio::saved`.
    Save(Vec<FileChange>),
    /// The unsaved work, to keep where a kill cannot lose it; `None` when there is none.
    KeepDraft(Option<Vec<u8>>),
    Copy(String),
    /// Answer with `Studio::paste`.
    ReadClipboard,
    /// A file to give away. Say where it went with `Studio::delivered`.
    Deliver {
        name: String,
        bytes: Vec<u8>,
    },
    /// Likewise, a web page: this, and then the engine.
    DeliverPage {
        name: String,
        cover: String,
    },
    /// Copy a link that holds `Studio::cartridge`, and say how that went with `Studio::say`.
    ShareLink,
    /// The studio has been left.
    Close,
}

/// What the studio asks of its session.
pub enum Output {
    Effect(StudioEffect),
    /// Go on with the game if only its art has changed, and else start it.
    Run(Cartridge),
    Restart(Cartridge),
    Leave,
}
