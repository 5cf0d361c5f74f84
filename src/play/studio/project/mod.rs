//! The files that are being edited, their history, and what the compiler makes of them.

mod blocks;
mod document;
mod edit;
mod history;
mod names;
#[cfg(test)]
mod tests;

use std::cell::{Cell, OnceCell};
use std::collections::BTreeMap;
use std::rc::Rc;
use std::sync::Arc;

pub use blocks::{Block, is_basic};
pub use document::{Document, Splice, difference, is_text};
pub use edit::{Edit, EditError, Location};
pub use history::Direction;

use super::editor::Tab;
use crate::basic::Loaded;
use crate::cartridge::archive::{Archive, Files, MOST_FILES};
use crate::cartridge::{Cartridge, Header, LARGEST, Origin, path};
use crate::tools::queries::Model;
use edit::Change;
use history::{History, Patch, Step};

/// The compiler takes no more than this in all.
const LONGEST_TEXT: usize = 4 << 20;

pub struct Project {
    origin: Origin,
    main: String,
    documents: BTreeMap<String, Document>,
    history: History,
    revision: u64,
    blocks: OnceCell<Vec<Block>>,
    cartridge: OnceCell<Result<Cartridge, String>>,
    /// Half of the model, until that is made.
    loaded: Cell<Option<Loaded>>,
    model: OnceCell<Result<Rc<Model>, String>>,
}

/// What undo or redo did.
pub struct Travelled {
    pub label: String,
    pub tab: Tab,
    /// The text that has come back, or the place from which some has gone.
    pub location: Location,
}

impl Project {
    pub fn new(origin: Origin, main: &str, files: &Files) -> Self {
        let documents = files.iter().map(|(path, it)| (path.clone(), Document::new(it.clone())));
        Self {
            origin,
            main: main.into(),
            documents: documents.collect(),
            history: History::default(),
            revision: 0,
            blocks: OnceCell::new(),
            cartridge: OnceCell::new(),
            loaded: Cell::new(None),
            model: OnceCell::new(),
        }
    }

    /// The path of the file that the program starts in.
    pub fn main(&self) -> &str {
        &self.main
    }

    /// The title in the header, or else the name of the file or folder.
    pub fn title(&self) -> String {
        let header = self.text(&self.main).and_then(|text| Header::parse(text).ok());
        let title = header.map(|header| header.title).filter(|title| !title.is_empty());
        title.unwrap_or_else(|| Header::titled(&self.origin.name(&self.main)).title)
    }

    /// A number that changes whenever any file does.
    pub fn revision(&self) -> u64 {
        self.revision
    }

    pub fn paths(&self) -> impl Iterator<Item = &str> {
        self.documents.keys().map(String::as_str)
    }

    /// The path of the file that a program would find by this one, whose letter case may differ.
    pub fn spelling(&self, path: &str) -> Option<&str> {
        let exact = self.documents.get_key_value(path).map(|(path, _)| path.as_str());
        exact.or_else(|| self.paths().find(|known| path::is_alike(known, path)))
    }

    pub fn document(&self, path: &str) -> Option<&Document> {
        self.documents.get(path)
    }

    /// A file as the compiler reads it, with line feeds and straight quotes.
    pub fn text(&self, path: &str) -> Option<&str> {
        self.document(path)?.text()
    }

    pub fn bytes(&self, path: &str) -> Option<&[u8]> {
        self.document(path).map(|document| &document.bytes()[..])
    }

    /// Every sprite, map and tune, in the order of the program.
    pub fn blocks(&self) -> &[Block] {
        self.blocks.get_or_init(|| blocks::find_all(self))
    }

    pub fn files(&self) -> Files {
        self.documents.iter().map(|(path, it)| (path.clone(), it.bytes().clone())).collect()
    }

    pub fn archive(&self) -> Archive {
        Archive { main: self.main.clone(), files: self.files(), ..Archive::default() }
    }

    /// The cartridge as it stands, saved or not.
    pub fn cartridge(&self) -> Result<Cartridge, String> {
        self.cartridge.get_or_init(|| self.archive().open(self.origin.clone())).clone()
    }

    /// Makes all of an edit or none. One that changes nothing leaves no step in the history.
    pub(super) fn apply(&mut self, edit: Edit, tab: Tab) -> Result<(), EditError> {
        let mut versions = Vec::new();
        for (path, change) in edit.changes {
            let bytes = self.changed(&path, change)?;
            if bytes.as_deref() != self.bytes(&path) {
                versions.push((path, bytes.map(|bytes| Document::new(bytes.into()))));
            }
        }
        self.check_size(&versions)?;
        if !edit.joins {
            self.history.close();
        }
        versions.sort_by_key(|(path, _)| Some(path) != edit.first.as_ref());
        let patches: Vec<_> = versions.into_iter().map(|(path, it)| self.put(&path, it)).collect();
        if !patches.is_empty() {
            self.history.record(Step { label: edit.label, tab, patches }, edit.joins);
        }
        Ok(())
    }

    /// The label of the step that undo or redo would take.
    pub(super) fn next_step(&self, direction: Direction) -> Option<&str> {
        self.history.next(direction).map(|step| step.label.as_str())
    }

    pub(super) fn travel(&mut self, direction: Direction) -> Option<Travelled> {
        let Step { label, tab, patches } = self.history.take(direction)?;
        let path = patches.first()?.path.clone();
        let before = self.document(&path).cloned();
        let mut versions: Vec<(&str, Option<Vec<u8>>)> = Vec::new();
        for patch in patches.iter().rev() {
            let from = match versions.iter().position(|(path, _)| *path == patch.path) {
                Some(index) => versions.remove(index).1,
                None => self.bytes(&patch.path).map(Vec::from),
            };
            versions.insert(0, (&patch.path, patch.applied_to(from.as_deref())));
        }
        let put = |(path, bytes): (&str, Option<Vec<u8>>)| {
            self.put(path, bytes.map(|bytes| Document::new(Arc::from(bytes))))
        };
        let patches = versions.into_iter().map(put).collect();
        self.history.keep_reverse(direction, Step { label: label.clone(), tab, patches });

        let texts = before.as_ref().and_then(Document::text).zip(self.text(&path));
        let range = texts.map_or(0..0, |(before, after)| difference(after, before).range);
        Some(Travelled { label, tab, location: Location { path, range } })
    }

    /// A file's bytes after a change.
    fn changed(&self, path: &str, change: Change) -> Result<Option<Vec<u8>>, EditError> {
        match change {
            Change::Splices(mut splices) => {
                let document = self.document(path).ok_or(EditError::ReadOnly(path.into()))?;
                splices.sort_by_key(|splice| (splice.range.start, splice.range.end));
                document.spliced(&splices).map(Some).ok_or(EditError::Misplaced(path.into()))
            }
            Change::Write(bytes) => {
                let is_plain = path::confine(path).is_ok_and(|it| it == path);
                let is_fit = is_plain && !path::is_hidden(path) && self.spelling(path).is_none();
                if !is_fit && self.document(path).is_none() {
                    return Err(EditError::BadName(path.into()));
                }
                Ok(Some(bytes))
            }
            Change::Remove if path == self.main => Err(EditError::RemovesMain),
            Change::Remove => Ok(None),
        }
    }

    fn check_size(&self, versions: &[(String, Option<Document>)]) -> Result<(), EditError> {
        let is_kept = |path: &String| versions.iter().all(|(changed, _)| changed != path);
        let kept = self.documents.iter().filter(|(path, _)| is_kept(path)).map(|(_, it)| it);
        let new = || versions.iter().filter_map(|(_, document)| document.as_ref());
        let sizes: Vec<_> = kept.chain(new()).map(|document| document.bytes().len()).collect();
        let fits = sizes.len() <= MOST_FILES
            && sizes.iter().sum::<usize>() <= LARGEST
            && new().filter_map(Document::text).all(|text| text.len() <= LONGEST_TEXT);
        if fits { Ok(()) } else { Err(EditError::TooLarge) }
    }

    /// Replaces or removes a file, and gives the patch that brings it back.
    fn put(&mut self, path: &str, document: Option<Document>) -> Patch {
        let old = match document {
            Some(document) => self.documents.insert(path.into(), document),
            None => self.documents.remove(path),
        };
        self.revision += 1;
        self.blocks.take();
        self.cartridge.take();
        self.loaded.take();
        self.model.take();
        Patch::between(path, self.bytes(path), old.as_ref().map(|old| &old.bytes()[..]))
    }
}
