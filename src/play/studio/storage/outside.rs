//! Takes in changes from outside: merged if they can be, and else asked about.

use std::sync::Arc;

use super::merge::{Merge, merge};
use crate::play::studio::commands::Command;
use crate::play::studio::project::Edit;
use crate::play::studio::ui::Dialog;
use crate::play::studio::{Studio, Tone};

#[derive(Clone, Copy)]
pub enum Resolution {
    Mine,
    Theirs,
    Both,
}

impl Studio {
    /// A stored file is now this, which may be no news. `None` is no file.
    pub fn stored_file_is(&mut self, path: &str, theirs: Option<Arc<[u8]>>) {
        let base = self.storage.base.get(path).cloned();
        if theirs == base {
            self.storage.conflicts.remove(path);
            return;
        }
        let ours = self.project.bytes(path);
        let news = match &theirs {
            _ if ours == theirs.as_deref() => None,
            None => Some(format!("{path} was deleted outside")),
            Some(_) if ours == base.as_deref() => {
                Some(format!("Reloaded {path}, which changed outside"))
            }
            Some(_) => Some(format!("Merged an outside change into {path}")),
        };
        let merged = match merge(base.as_deref(), ours, theirs.as_deref()) {
            // What has gone from outside stays here as unsaved work, if it is changed or needed.
            _ if theirs.is_none() && (ours != base.as_deref() || path == self.project.main()) => {
                ours.map(Vec::from)
            }
            Merge::Clean(merged) => merged,
            Merge::Conflict(_) => {
                self.storage.must_ask |= self.storage.conflicts.get(path) != Some(&theirs);
                self.storage.conflicts.insert(path.into(), theirs);
                return;
            }
        };
        if self.replace_file("the outside change", path, merged) {
            self.storage.rebase(path, theirs);
            self.keep_draft();
            if let Some(news) = news {
                self.say(Tone::Plain, news);
            }
        }
    }

    /// A browser has no folder to put a picture in, so it is handed over.
    #[cfg(web_player)]
    pub fn add_picture(&mut self, path: &str, png: &[u8]) {
        if self.replace_file("adding a picture", path, Some(png.into())) {
            self.keep_draft();
            self.say(Tone::Plain, format!("Added. To use it, write SPRITE name FROM \"{path}\""));
        }
    }

    /// Each answer first takes in both versions, so that undo can reach the one that was not chosen.
    pub(in crate::play::studio) fn resolve(&mut self, resolution: Resolution) {
        let Some((path, theirs)) = self.storage.conflicts.pop_first() else { return };
        let chosen = match resolution {
            Resolution::Mine => self.project.bytes(&path).map(Vec::from),
            Resolution::Theirs => theirs.as_deref().map(Vec::from),
            Resolution::Both => match self.merged(&path, theirs.as_deref()) {
                Merge::Clean(bytes) | Merge::Conflict(bytes) => bytes,
            },
        };
        if self.replace_file("the outside change", &path, theirs.as_deref().map(Vec::from)) {
            self.replace_file("keeping your change", &path, chosen);
            self.storage.rebase(&path, theirs);
        }
        self.storage.must_ask = !self.storage.conflicts.is_empty();
        self.keep_draft();
    }

    pub(super) fn ask_about_conflict(&mut self) {
        let Some((path, theirs)) = self.storage.conflicts.first_key_value() else { return };
        let mut answers =
            vec![("Keep mine", Resolution::Mine), ("Take theirs", Resolution::Theirs)];
        let mut text =
            format!("{path} was changed outside the studio, where you have changed it too.");
        if !matches!(self.merged(path, theirs.as_deref()), Merge::Conflict(None)) {
            answers.insert(0, ("Keep both", Resolution::Both));
            text += " Keeping both puts the two versions between lines of <<<<<<< and >>>>>>>.";
        }
        text += " Ctrl+Z can undo any answer.";
        let dialog = Dialog::question("Two versions of a file", &text, answers);
        self.ask(dialog.map(Command::Resolve));
    }

    fn merged(&self, path: &str, theirs: Option<&[u8]>) -> Merge {
        merge(self.storage.base.get(path).map(|base| &base[..]), self.project.bytes(path), theirs)
    }

    fn replace_file(&mut self, label: &str, path: &str, bytes: Option<Vec<u8>>) -> bool {
        let result = self.project.apply(Edit::new(label).set(path, bytes), self.tab);
        self.refresh();
        result
            .map_err(|error| self.say(Tone::Bad, format!("{path} changed outside: {error}")))
            .is_ok()
    }
}
