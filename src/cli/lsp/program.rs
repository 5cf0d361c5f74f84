//! An analysed program, with the means to name its places to an editor.

use std::cell::OnceCell;
use std::collections::BTreeMap;
use std::fs;
use std::path::{Path, PathBuf};
use std::rc::Rc;

use lsp_types::{Location, Range, TextDocumentItem, Uri};
use tempfile::TempDir;

use super::text::{Twins, Written};
use super::uri;
use crate::basic::check::Index;
use crate::basic::source::{FileId, SourceFile, Sources, Span};
use crate::basic::syntax::lex;
use crate::basic::syntax::token::{Kind, Token};
use crate::cartridge::{LARGEST, roms, text};
use crate::host::files;
use crate::host::project::Project;

const LONGEST_EXCERPT: usize = 500;

pub struct Program {
    pub project: Project,
    /// For each source: its text as written, and its URI unless it is built in.
    files: Vec<(Written, Option<Uri>)>,
    library: LibraryCopy,
}

/// Where the cursor is.
#[derive(Clone, Copy)]
pub struct Place<'a> {
    pub program: &'a Program,
    pub file: FileId,
    pub offset: u32,
}

/// The built-in library as files that an editor can open. They are written when first needed, and
/// last as long as the server.
#[derive(Clone, Default)]
pub struct LibraryCopy(Rc<OnceCell<Option<TempDir>>>);

impl Program {
    pub fn new(
        project: Project,
        documents: &BTreeMap<PathBuf, TextDocumentItem>,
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
        let files = project.report.sources.iter().map(describe).collect();
        Self { project, files, library: library.clone() }
    }

    pub fn main(&self) -> &Path {
        self.project.path(FileId(0)).expect("the main file has a path")
    }

    pub fn sources(&self) -> &Sources {
        &self.project.report.sources
    }

    /// `None` for a listing.
    pub fn index(&self) -> Option<&Index> {
        self.project.analysis.as_ref().map(|analysis| &analysis.index)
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
        Range::new(twins.position(span.start), twins.position(span.end))
    }

    pub fn location(&self, span: Span) -> Option<Location> {
        let built_in = || self.library.uri(&self.sources()[span.file].path);
        Some(Location::new(self.uri(span.file).cloned().or_else(built_in)?, self.range(span)))
    }

    /// The tokens from a byte to the end of its line, or as many as are worth showing.
    pub fn tokens_from(&self, file: FileId, start: u32) -> Vec<Token> {
        let source = &self.sources()[file];
        let end = source.line_range(source.line_of(start)).end;
        let end = source.text.floor_char_boundary(end.min(start as usize + LONGEST_EXCERPT));
        let (mut tokens, _) = lex(file, &source.text[start as usize..end]);
        tokens.retain(|token| token.kind != Kind::EndOfFile);
        for Token { span, .. } in &mut tokens {
            (span.start, span.end) = (span.start + start, span.end + start);
        }
        tokens
    }
}

impl<'a> Place<'a> {
    pub fn source(self) -> &'a SourceFile {
        &self.program.sources()[self.file]
    }

    pub fn text(self, span: Span) -> &'a str {
        self.program.sources().text(span)
    }

    /// The tokens of the cursor's line. Inside art, that is one token for all of it.
    pub fn tokens(self) -> Vec<Token> {
        let (tokens, _) = lex(self.file, &self.source().text);
        let ends_line = |token: &Token| matches!(token.kind, Kind::Newline | Kind::EndOfFile);
        let is_last = |token: &Token| ends_line(token) && token.span.start >= self.offset;
        let end = tokens.iter().position(is_last).unwrap_or(tokens.len());
        tokens[..end].rsplit(ends_line).next().unwrap_or_default().into()
    }

    /// Whether the cursor is in a span, or just after it.
    pub fn touches(self, span: Span) -> bool {
        span.file == self.file && (span.start..=span.end).contains(&self.offset)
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
