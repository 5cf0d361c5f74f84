//! Keeps the project in step with its stored folder, and loses neither side's work.
//!
//! Files are written only when the user saves. Until then the unsaved work is kept as a draft,
//! which comes back when the cartridge is next opened. A change from outside is merged, or asked
//! about, and is a step of the history like any other.

mod draft;
mod merge;
mod outside;

use std::collections::{BTreeMap, BTreeSet};
use std::sync::Arc;

use super::project::Edit;
use super::{FileChange, Output, Studio, StudioEffect, Tab, Tone};
use crate::cartridge::archive::Files;
use crate::cartridge::path;
pub use draft::is_readable_draft;
pub use outside::Resolution;

/// Frames from a change to its draft: the most work that a kill can lose.
const DRAFT_FRAMES: u32 = 12;

pub struct Storage {
    /// The stored versions that the project's files were made from.
    base: Files,
    /// Stored versions that could not be merged. `None` is a file that has gone.
    conflicts: BTreeMap<String, Option<Arc<[u8]>>>,
    /// Whether the first conflict is still to be put to the user.
    must_ask: bool,
    /// The unsaved work as it was last given to be kept.
    drafted: Vec<FileChange>,
    drafted_revision: u64,
    frames_undrafted: u32,
    /// Whether the last draft could not be kept.
    is_at_risk: bool,
    /// How many files the save under way is to write, unless it is already a second try.
    saving: Option<usize>,
    leaves_when_saved: bool,
    /// The files that the program mentions and the project lacks, as of a revision.
    absent: Option<(u64, Vec<String>)>,
}

impl Storage {
    pub fn new(base: Files) -> Self {
        Self {
            base,
            conflicts: BTreeMap::new(),
            must_ask: false,
            drafted: Vec::new(),
            drafted_revision: 0,
            frames_undrafted: 0,
            is_at_risk: false,
            saving: None,
            leaves_when_saved: false,
            absent: None,
        }
    }

    fn rebase(&mut self, path: &str, version: Option<Arc<[u8]>>) {
        self.conflicts.remove(path);
        match version {
            Some(bytes) => self.base.insert(path.into(), bytes),
            None => self.base.remove(path),
        };
    }
}

impl Studio {
    pub fn has_unsaved_work(&self) -> bool {
        !self.unsaved().is_empty()
    }

    /// Gives the unsaved work to be kept, if it has changed. For the end of a sitting, too.
    pub fn keep_draft(&mut self) {
        let unsaved = self.unsaved();
        (self.storage.drafted_revision, self.storage.frames_undrafted) =
            (self.project.revision(), 0);
        if unsaved != self.storage.drafted {
            let bytes = (!unsaved.is_empty()).then(|| draft::to_bytes(&unsaved));
            self.request(StudioEffect::KeepDraft(bytes));
            (self.storage.drafted, self.storage.is_at_risk) = (unsaved, false);
        }
    }

    pub fn draft_failed(&mut self, reason: &str) {
        self.storage.is_at_risk = true;
        self.say(
            Tone::Bad,
            format!("Your changes are only in memory until they are saved: {reason}"),
        );
    }

    /// The text of the unsaved files, if no draft holds it: the last resort when a sitting ends.
    pub fn endangered_work(&self) -> Option<String> {
        let changes = self.unsaved().into_iter().filter(|_| self.storage.is_at_risk);
        let quote =
            |FileChange { path, .. }| Some(format!("==== {path}\n{}", self.project.text(&path)?));
        Some(changes.filter_map(quote).collect::<String>()).filter(|text| !text.is_empty())
    }

    /// The stored files whose changes matter, whether or not they exist.
    pub fn watched_paths(&mut self) -> Vec<String> {
        let (project, storage) = (&self.project, &mut self.storage);
        let revision = storage.drafted_revision;
        if storage.absent.as_ref().is_none_or(|(known, _)| *known != revision) {
            let cartridge = project.cartridge();
            let paths = cartridge.iter().flat_map(|it| it.absent_files());
            storage.absent =
                Some((revision, paths.filter_map(|it| path::confine(it).ok()).collect()));
        }
        let absent = storage.absent.iter().flat_map(|(_, paths)| paths);
        let paths = storage.base.keys().chain(absent).map(String::as_str).chain(project.paths());
        paths.collect::<BTreeSet<_>>().into_iter().map(String::from).collect()
    }

    /// The answer to [`StudioEffect::Save`]: what was written, and why the rest was not.
    pub fn saved(&mut self, written: &[FileChange], failure: Option<&str>) {
        for change in written {
            self.storage.rebase(&change.path, change.bytes.clone());
        }
        self.keep_draft();
        // A file that had changed outside has been merged in the meantime.
        if self.storage.saving.take().is_some_and(|count| written.len() < count)
            && failure.is_none()
        {
            self.save();
            self.storage.saving = None;
            return;
        }
        let leaves = std::mem::take(&mut self.storage.leaves_when_saved);
        let paths: Vec<_> = written.iter().map(|change| change.path.as_str()).collect();
        match failure {
            Some(reason) => {
                let text =
                    format!("Not saved: {reason}. Your work is still here; Ctrl+S tries again.");
                self.say(Tone::Bad, text)
            }
            None if leaves && !self.has_unsaved_work() => self.outputs.push(Output::Leave),
            None if paths.is_empty() => {}
            None => self.say(Tone::Plain, format!("Saved {}", paths.join(", "))),
        }
    }

    pub(super) fn tick_storage(&mut self) {
        if self.project.revision() != self.storage.drafted_revision {
            self.storage.frames_undrafted += 1;
            if self.storage.frames_undrafted >= DRAFT_FRAMES {
                self.keep_draft();
            }
        }
        if self.dialog.is_none() && std::mem::take(&mut self.storage.must_ask) {
            self.ask_about_conflict();
        }
    }

    pub(super) fn save(&mut self) {
        let mut changes = self.unsaved();
        self.storage.must_ask = !self.storage.conflicts.is_empty();
        if changes.is_empty() {
            self.say(Tone::Plain, "Saved: nothing had changed");
        }
        changes.retain(|change| !self.storage.conflicts.contains_key(&change.path));
        self.keep_draft();
        self.storage.saving = Some(changes.len());
        self.request(StudioEffect::Save(changes));
    }

    pub(super) fn save_and_leave(&mut self) {
        self.storage.leaves_when_saved = true;
        self.save();
    }

    pub(super) fn discard_and_leave(&mut self) {
        self.storage.base = self.project.files();
        self.keep_draft();
        self.outputs.push(Output::Leave);
    }

    /// Takes up the work of a sitting that ended without saving.
    pub(super) fn restore(&mut self, draft: &[u8]) {
        let changes = match draft::from_bytes(draft) {
            Ok(changes) => changes,
            Err(reason) => {
                return self.say(Tone::Bad, format!("Unsaved work could not be read: {reason}"));
            }
        };
        let edit = changes.iter().fold(Edit::new("bringing back unsaved work"), |edit, change| {
            edit.set(&change.path, change.bytes.as_deref().map(Vec::from))
        });
        if let Err(error) = self.project.apply(edit, Tab::Code) {
            return self.say(Tone::Bad, format!("Unsaved work could not be brought back: {error}"));
        }
        let stored = self.storage.base.clone();
        for change in &changes {
            self.storage.rebase(&change.path, change.expected.clone());
        }
        self.storage.drafted.clone_from(&changes);
        for change in &changes {
            self.stored_file_is(&change.path, stored.get(&change.path).cloned());
        }
        self.keep_draft();
        if self.has_unsaved_work() {
            self.say(
                Tone::Plain,
                "Brought back your unsaved work. Ctrl+S saves it; Ctrl+Z drops it.",
            );
        }
    }

    fn unsaved(&self) -> Vec<FileChange> {
        let base = &self.storage.base;
        let paths: BTreeSet<_> =
            base.keys().map(String::as_str).chain(self.project.paths()).collect();
        let change = |path: &str| {
            let (expected, bytes) =
                (base.get(path), self.project.document(path).map(|it| it.bytes()));
            let is_same = expected.zip(bytes).is_some_and(|(a, b)| Arc::ptr_eq(a, b) || a == b);
            let (expected, bytes) = (expected.cloned(), bytes.cloned());
            (!is_same).then(|| FileChange { path: path.into(), expected, bytes })
        };
        paths.into_iter().filter_map(change).collect()
    }
}
