//! A program and the closed set of files that it can see.
//!
//! Loading reads everything that the program mentions, once, from a [`Folder`]. After that a
//! cartridge is an immutable value: it never reaches the disk, and its clone is a pointer.

pub mod archive;
pub mod bundled;
pub mod cpc;
mod encoding;
mod gather;
mod header;
mod origin;
pub mod path;
pub mod roms;
pub mod seal;
pub mod text;

use std::collections::BTreeMap;
use std::sync::Arc;

use crate::basic::source::SourceFile;
use crate::dialect::Dialect;
use crate::listing::ListingFile;
use archive::{Archive, Files};
use gather::Gatherer;
pub use header::Header;
pub use origin::Origin;

/// The file that a cartridge's folder starts from.
pub const MAIN: &str = "main.bas";

/// The most bytes in all the files of one cartridge, art and discs included.
pub const LARGEST: usize = 16 << 20;

/// Where a cartridge's files come from.
pub trait Folder {
    /// The files beside the main one, in order.
    fn names(&self) -> Vec<String>;

    /// A file by its path within the folder, or the reason why not.
    fn read(&self, path: &str) -> Result<Arc<[u8]>, String>;

    /// How many bytes reading a file would give.
    fn size(&self, path: &str) -> Option<usize> {
        self.read(path).ok().map(|bytes| bytes.len())
    }

    /// A file of the built-in library. An archive answers with the copy that it was made with.
    fn read_library(&self, path: &str) -> Option<Arc<[u8]>> {
        roms::library_file(path)
    }

    /// All its files, if it is an archive.
    fn packed(&self) -> Option<&Files> {
        None
    }
}

/// A program with all its files.
#[derive(Clone)]
pub struct Cartridge(Arc<Contents>);

struct Contents {
    origin: Origin,
    header: Header,
    archive: Archive,
    /// All that its cassette holds, such as tests and notes.
    packed: Files,
    /// Why a mentioned file is absent, for the compiler to report where it is mentioned.
    refused: BTreeMap<String, String>,
    listing: Option<ListingFile>,
}

impl Cartridge {
    /// Reads `main` and all that it mentions. `start` picks a file on a disc image.
    /// Without a main file, it is the `Ready` prompt.
    pub(crate) fn load(
        origin: Origin,
        folder: &dyn Folder,
        main: &str,
        start: Option<&str>,
    ) -> Result<Self, String> {
        let gatherer = Gatherer::new(folder, main, start);
        let (bytes, listing) = if main.is_empty() {
            (Arc::default(), Some(cpc::prompt(&gatherer)))
        } else {
            let bytes = gatherer.read(main)?;
            let listing = cpc::open(main, &bytes, start, &gatherer);
            (bytes, listing.map_err(|error| error.to_string())?)
        };
        let (mut header, refused) = match &listing {
            Some(listing) => {
                gather::check_source_size(listing.text.len())?;
                (Header::of_listing(listing), BTreeMap::new())
            }
            None if start.is_some() => {
                return Err("--start needs a disc image, a tape or a zip".into());
            }
            None => {
                let text = text::decode(&bytes);
                if text.contains('\0') {
                    return Err("this is not a cartridge, a listing or a disc image".into());
                }
                (Header::parse(&text)?, gatherer.follow_mentions(main, text)?)
            }
        };
        if header.title.is_empty() {
            header.title = text::harmless(&origin.name(main));
        }
        let archive = gatherer.into_archive();
        let packed = folder.packed().filter(|_| matches!(origin, Origin::Packed(_))).cloned();
        let packed = packed.unwrap_or_default();
        Ok(Self(Arc::new(Contents { origin, header, archive, packed, refused, listing })))
    }

    /// A cartridge or listing of one file, which may include the built-in library.
    pub fn from_text(text: &str) -> Result<Self, String> {
        Archive::of_one_file(MAIN, text.as_bytes()).open(Origin::Memory)
    }

    /// The title in the header, or else the name of the file or folder.
    pub(crate) fn title(&self) -> &str {
        &self.0.header.title
    }

    /// Whether this is the `Ready` prompt, which has no main file.
    pub(crate) fn is_prompt(&self) -> bool {
        self.main().is_empty()
    }

    /// A short name, for files made from it.
    pub(crate) fn name(&self) -> String {
        self.0.origin.name(self.main())
    }

    pub(crate) fn dialect(&self) -> Dialect {
        if self.0.listing.is_some() { Dialect::Listing } else { Dialect::Cartridge }
    }

    /// The path of the file that the program starts in.
    pub(crate) fn main(&self) -> &str {
        &self.0.archive.main
    }

    pub(crate) fn header(&self) -> &Header {
        &self.0.header
    }

    pub(crate) fn origin(&self) -> &Origin {
        &self.0.origin
    }

    pub(crate) fn listing(&self) -> Option<&ListingFile> {
        self.0.listing.as_ref()
    }

    /// The files that were read, from which the same cartridge can be loaded again.
    pub(crate) fn archive(&self) -> &Archive {
        &self.0.archive
    }

    /// The same, with the files of a cassette or a bundled game that the program does not read.
    pub(crate) fn whole_archive(&self) -> Archive {
        let files = match self.origin() {
            Origin::Bundled(name) => bundled::archive(name).unwrap_or_default().files,
            _ => self.0.packed.clone(),
        };
        self.archive().among(files)
    }

    /// The paths that the program mentions but could not have.
    pub(crate) fn absent_files(&self) -> impl Iterator<Item = &str> {
        self.0.refused.keys().map(String::as_str)
    }

    /// One of the cartridge's own files, or else one of the built-in library.
    pub(crate) fn read(&self, path: &str) -> Result<Arc<[u8]>, String> {
        if let Some(reason) = self.0.refused.get(path) {
            return Err(reason.clone());
        }
        let path = path::confine(path)?;
        let archive = &self.0.archive;
        archive.read(&path).or_else(|reason| archive.read_library(&path).ok_or(reason))
    }

    /// Whether this path leads to the built-in library.
    pub(crate) fn is_library(&self, path: &str) -> bool {
        self.0.archive.library.contains_key(path)
    }

    /// The file that the program starts in, which is empty at the prompt.
    pub(crate) fn main_source(&self) -> SourceFile {
        let blank = |_| SourceFile::new(self.main().into(), self.main().into(), String::new());
        self.source(self.main()).unwrap_or_else(blank)
    }

    /// A file as decoded text, under the name that messages give it.
    pub(crate) fn source(&self, path: &str) -> Result<SourceFile, String> {
        let text = match self.listing() {
            Some(listing) if path == self.main() => listing.text.clone(),
            _ => text::decode(&self.read(path)?),
        };
        let name = match &self.0.origin {
            Origin::Source(main) if path == self.main() => main.display().to_string(),
            _ if self.is_library(path) => path.into(),
            origin => origin.prefix() + path,
        };
        Ok(SourceFile::new(path.into(), text::harmless(&name), text))
    }
}
