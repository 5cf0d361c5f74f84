//! Finds the sprites, maps and tunes in a project's text, whatever mistakes it has.

use std::collections::BTreeSet;
use std::ops::Range;

use super::Project;
use crate::basic::asset::{Asset, AssetKind};
use crate::basic::mentioned_files;
use crate::basic::source::FileId;
use crate::basic::syntax::parse;
use crate::basic::syntax::tree::{self, StmtKind};
use crate::dialect::Dialect;
use crate::firmware::signatures;

/// A `SPRITE`, `MAP` or `TUNE`. Its ranges are of its file's text.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Block {
    pub kind: AssetKind,
    /// In lower case.
    pub name: String,
    pub path: String,
    pub name_range: Range<usize>,
    /// The rest of the opening line, without its comment.
    pub options: Range<usize>,
    /// The lines between the opening and the closing one.
    pub body: Range<usize>,
    /// All its lines, with the last one's line feed.
    pub whole: Range<usize>,
    /// The path in the project of the file after `FROM`.
    pub picture: Option<String>,
}

/// In the order of the program, where an `INCLUDE` stands for its file; then those of other files.
pub(super) fn find_all(project: &Project) -> Vec<Block> {
    let (mut blocks, mut seen) = (Vec::new(), BTreeSet::new());
    for path in [project.main()].into_iter().chain(project.paths().filter(|it| is_basic(it))) {
        let mut unread = vec![Item::File(path.into())];
        while let Some(item) = unread.pop() {
            match item {
                Item::Block(block) => blocks.push(block),
                Item::File(path) if seen.insert(path.clone()) => {
                    unread.extend(items(project, &path).into_iter().rev())
                }
                Item::File(_) => {}
            }
        }
    }
    blocks
}

pub fn is_basic(path: &str) -> bool {
    path.to_ascii_lowercase().ends_with(".bas")
}

enum Item {
    Block(Block),
    File(String),
}

fn items(project: &Project, path: &str) -> Vec<Item> {
    let Some(text) = project.text(path) else { return Vec::new() };
    let (statements, _) = parse(FileId(0), text, signatures(Dialect::Cartridge));
    let mut items = Vec::new();
    tree::walk(&statements, &mut |statement| {
        let range = statement.clause.span.range();
        let mentioned = || {
            let paths = mentioned_files(path, &text[range.clone()]);
            let found = paths.iter().find_map(|it| project.spelling(it)).map(String::from);
            found.or(paths.into_iter().next())
        };
        match &statement.kind {
            StmtKind::Asset(asset) => {
                let picture = asset.file.as_ref().and_then(|_| mentioned());
                let whole = whole_lines(text, range.clone());
                items.push(Item::Block(Block::new(asset, path, whole, picture)))
            }
            StmtKind::Include { .. } => items.extend(mentioned().map(Item::File)),
            _ => {}
        }
    });
    items
}

fn whole_lines(text: &str, range: Range<usize>) -> Range<usize> {
    let start = text[..range.start].rfind('\n').map_or(0, |at| at + 1);
    start..text[range.end..].find('\n').map_or(text.len(), |at| range.end + at + 1)
}

impl Block {
    fn new(asset: &Asset, path: &str, whole: Range<usize>, picture: Option<String>) -> Self {
        Self {
            kind: asset.kind,
            name: asset.name.clone(),
            path: path.into(),
            name_range: asset.name_span.range(),
            options: asset.options.range(),
            body: asset.body.range(),
            whole,
            picture,
        }
    }
}
