//! The documents that are open, and the programs that they belong to.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};

use super::located::{LibraryCopy, Located};
use super::protocol::{Change, Document, Position, Range, TextEdit, Uri};
use super::{text, uri};
use crate::host::project::{Drafts, Project};
use crate::tools::queries::{self, Place};

#[derive(Default)]
pub struct Workspace {
    /// By their real paths.
    pub documents: BTreeMap<PathBuf, Document>,
    /// Those that have been analysed since their files last changed.
    programs: Vec<Located>,
    library: LibraryCopy,
}

impl Workspace {
    pub fn open(&mut self, document: Document) {
        self.documents.insert(uri::to_path(&document.uri), document);
        self.forget_programs();
    }

    pub fn close(&mut self, uri: &Uri) {
        self.documents.retain(|_, open| open.uri != *uri);
        self.forget_programs();
    }

    pub fn change(&mut self, uri: &Uri, version: i32, changes: Vec<Change>) {
        let path = uri::to_path(uri);
        let Some(document) = self.documents.get_mut(&path) else { return };
        document.version = version;
        for change in changes {
            let [start, end] = change.range.map_or([0, document.text.len()], |range| {
                [range.start, range.end].map(|position| text::offset(&document.text, position))
            });
            document.text.replace_range(start..end.max(start), &change.text);
        }
        // A program's files are all in its own folder, or below it.
        let folder = |file: &Path| file.parent().unwrap_or(file).to_owned();
        self.programs.retain(|program| {
            let (theirs, ours) = (folder(program.main()), folder(&path));
            !theirs.starts_with(&ours) && !ours.starts_with(&theirs)
        });
    }

    pub fn forget_programs(&mut self) {
        self.programs.clear();
    }

    fn drafts(&self) -> Drafts {
        self.documents.iter().map(|(path, it)| (path.clone(), it.text.as_str().into())).collect()
    }

    /// A place in a file, which need not be open.
    pub fn place(
        &mut self,
        uri: &Uri,
        position: Position,
    ) -> Result<(&Located, Place<'_>), String> {
        let path = uri::to_path(uri);
        let known = self.programs.iter().position(|it| it.project.file(&path).is_some());
        if known.is_none() {
            let project = Project::around(&path, &self.drafts())?;
            self.programs.push(Located::new(project, &self.documents, &self.library));
        }
        let program = &self.programs[known.unwrap_or(self.programs.len() - 1)];
        let file = program.project.file(&path).unwrap_or_default();
        let offset = program.twins(file).offset(position);
        Ok((program, Place { model: &program.project.model, file, offset }))
    }

    /// `None` for a file that the formatter leaves alone.
    pub fn format(&mut self, uri: &Uri) -> Option<Vec<TextEdit>> {
        let draft = self.documents.get(&uri::to_path(uri)).map(|document| document.text.clone());
        let (program, Place { model, file, .. }) = self.place(uri, Position::default()).ok()?;
        let written = &program.twins(file).written.file;
        let before = draft.as_ref().unwrap_or(&written.text);
        let tidy = queries::format(model, file, before).ok()?;
        let last = written.line_of(written.text.len() as u32);
        let end =
            Position { line: last as u32 - 1, character: text::units(written.line_text(last)) };
        let is_change = tidy != *before;
        Some(Vec::from_iter(is_change.then_some(TextEdit {
            range: Range { start: Position::default(), end },
            new_text: tidy,
        })))
    }
}
