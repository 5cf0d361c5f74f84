//! An analysed program, with the means to name its places to an editor.

use std::cell::OnceCell;
use std::collections::BTreeMap;
use std::fs;
use std::path::{Path, PathBuf};
use std::rc::Rc;

use tempfile::TempDir;

use super::protocol::{Document, Location, Range, Uri};
use super::text::{Twins, Written};
use super::uri;
use crate::basic::source::{FileId, SourceFile, Sources, Span};
use crate::cartridge::{LARGEST, roms, text};
use crate::host::files;
use crate::host::project::Project;

pub struct Located {
    pub project: Project,
    /// For each source: its text as written, and its URI unless it is built in.
    files: Vec<(Written, Option<Uri>)>,
    library: LibraryCopy,
}

/// The built-in library as files that an editor can open. They are written when first needed, and
/// last as long as the server.
#[derive(Clone, Default)]
pub struct LibraryCopy(Rc<OnceCell<Option<TempDir>>>);

impl Located {
    pub fn new(
        project: Project,
        documents: &BTreeMap<PathBuf, Document>,
        library: &LibraryCopy,
    ) -> Self {
        let describe = |(id, compiled): (FileId, &SourceFile)| {
            let Some(path) = project.path(id) else { return (Written::new(&compiled.text), None) };
            let (written, uri) = match documents.get(path) {
                Some(document) => (document.text.clone(), Some(document.uri.clone())),
                None => {
                    let bytes = files::read(path, LARGEST).unwrap_or_default();
                    (text::characters(&bytes).into(), uri::from_path(path))
                }
            };
            (Written::new(&written), uri)
        };
        let files = project.model.sources().iter().map(describe).collect();
        Self { project, files, library: library.clone() }
    }

    pub fn main(&self) -> &Path {
        self.project.path(FileId(0)).expect("the main file has a path")
    }

    pub fn sources(&self) -> &Sources {
        self.project.model.sources()
    }

    pub fn twins(&self, file: FileId) -> Twins<'_> {
        Twins { compiled: &self.sources()[file], written: &self.files[file.0 as usize].0 }
    }

    /// `None` for a file that is not the author's.
    pub fn uri(&self, file: FileId) -> Option<&Uri> {
        self.files[file.0 as usize].1.as_ref()
    }

    pub fn range(&self, span: Span) -> Range {
        let twins = self.twins(span.file);
        Range { start: twins.position(span.start), end: twins.position(span.end) }
    }

    pub fn location(&self, span: Span) -> Option<Location> {
        let built_in = || self.library.uri(&self.sources()[span.file].path);
        Some(Location {
            uri: self.uri(span.file).cloned().or_else(built_in)?,
            range: self.range(span),
        })
    }
}

impl LibraryCopy {
    fn uri(&self, path: &str) -> Option<Uri> {
        let folder = self.0.get_or_init(|| {
            let folder = TempDir::with_prefix("cpc16-").ok()?;
            for (path, bytes) in roms::library() {
                let copy = folder.path().join(path);
                fs::create_dir_all(copy.parent()?).and_then(|()| fs::write(&copy, bytes)).ok()?;
            }
            Some(folder)
        });
        uri::from_path(&folder.as_ref()?.path().join(path.to_ascii_lowercase()))
    }
}
