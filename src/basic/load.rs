//! Reads and parses a cartridge's main file and all that it includes.

use std::collections::{HashMap, HashSet};

use super::asset::Asset;
use super::diagnostic::Diagnostic;
use super::ir::Scalar;
use super::signature::Signatures;
use super::source::{FileId, SourceFile, Sources, Span};
use super::syntax::token::{Keyword, Kind};
use super::syntax::tree::{self, Block, Stmt, StmtKind};
use super::syntax::{MAX_NESTING, MOST_PARTS, lex, parse_counting, unquoted};

/// A cartridge's files, by their paths within it.
pub trait Files {
    fn source(&self, path: &str) -> Result<SourceFile, String>;

    /// Whether the path leads to the built-in library.
    fn is_library(&self, path: &str) -> bool;

    /// The file of the built-in library whose path is a slip or two away from this.
    fn library_file_like(&self, path: &str) -> Option<&str>;
}

/// A whole program, with each `INCLUDE` replaced by its file's statements.
#[derive(Default)]
pub struct Loaded {
    pub sources: Sources,
    /// One for each source.
    pub files: Vec<FileFacts>,
    pub top_level: Block,
    pub mistakes: Vec<Diagnostic>,
    /// Whether an include is missing, so that a name may be unknown through no fault of its own.
    pub incomplete: bool,
    /// By name, the assets that must keep the numbers which a running game knows them by.
    pub asset_numbers: HashMap<String, usize>,
}

impl Loaded {
    /// Adds a text whose names are to mean what they would at a place in another file.
    pub fn add_aside(&mut self, text: String, at: Span) -> FileId {
        let FileFacts { is_library, defaults } = &self.files[at.file.0 as usize];
        let (_, letters) = defaults[defaults.partition_point(|(from, _)| *from <= at.start) - 1];
        self.files.push(FileFacts { is_library: *is_library, defaults: vec![(0, letters)] });
        self.sources.add(SourceFile::new(String::new(), String::new(), text))
    }
}

pub struct FileFacts {
    pub is_library: bool,
    /// From each offset on, the type of a name without a suffix, by its first letter.
    defaults: Vec<(u32, [Scalar; 26])>,
}

impl FileFacts {
    pub fn default_type(&self, name: &str, offset: u32) -> Scalar {
        let (_, letters) =
            &self.defaults[self.defaults.partition_point(|(from, _)| *from <= offset) - 1];
        let letter = name.bytes().find(u8::is_ascii_lowercase).unwrap_or(b'a');
        letters[usize::from(letter - b'a')]
    }
}

pub fn load(main: SourceFile, files: &dyn Files, builtins: &Signatures) -> Loaded {
    let mut loader = Loader {
        files,
        builtins,
        loaded: Loaded::default(),
        under_way: vec![],
        seen: HashSet::new(),
        parts: 0,
    };
    loader.add(main, false);
    if loader.parts > MOST_PARTS {
        loader.loaded.top_level = Block::new();
    }
    loader.loaded.top_level.shrink_to_fit();
    loader.loaded
}

/// The paths that a file might need, for its includes and its art.
pub fn mentioned_files(path: &str, text: &str) -> Vec<String> {
    let may_mention = |line: &str| {
        let has_quote = line.bytes().any(|byte| byte == b'"' || !byte.is_ascii());
        has_quote && ["include", "from"].iter().any(|it| line.to_ascii_lowercase().contains(it))
    };
    if !text.lines().any(may_mention) {
        return Vec::new();
    }
    let (tokens, _) = lex(FileId(0), text);
    let mut paths = Vec::new();
    for (index, token) in tokens.iter().enumerate().filter(|(_, token)| token.kind == Kind::Text) {
        let before = |count: usize| index.checked_sub(count).map(|at| tokens[at].kind);
        if before(1) == Some(Keyword::Include.into())
            || matches!(before(3), Some(Kind::AssetStart(_)))
        {
            paths.extend(candidates(path, &text[unquoted(text, token.span).range()]));
        }
    }
    paths
}

/// Where a name that `from` mentions may lead: beside it, or else into the library.
fn candidates(from: &str, name: &str) -> Vec<String> {
    let name = name.replace('\\', "/");
    if name.starts_with('/') || name.contains(':') {
        return vec![name];
    }
    let mut parts: Vec<&str> = from.split('/').collect();
    parts.pop();
    for part in name.split('/') {
        match part {
            "" | "." => {}
            ".." if parts.last().is_some_and(|last| *last != "..") => _ = parts.pop(),
            _ => parts.push(part),
        }
    }
    let beside = parts.join("/");
    if name.starts_with("lib/") && beside != name { vec![beside, name] } else { vec![beside] }
}

struct Loader<'a> {
    files: &'a dyn Files,
    builtins: &'a Signatures,
    loaded: Loaded,
    under_way: Vec<String>,
    /// In lower case.
    seen: HashSet<String>,
    /// The statements and arguments so far.
    parts: usize,
}

impl Loader<'_> {
    fn add(&mut self, source: SourceFile, is_library: bool) {
        let path = source.path.clone();
        let id = self.loaded.sources.add(source);
        let text = &self.loaded.sources[id].text;
        let (mut block, mistakes) = parse_counting(id, text, self.builtins, &mut self.parts);
        block.shrink_to_fit();
        self.loaded.mistakes.extend(mistakes);
        let mut defaults = vec![(0, [Scalar::Real; 26])];
        note_defaults(&block, &mut defaults);
        self.loaded.files.push(FileFacts { is_library, defaults });

        self.seen.insert(path.to_lowercase());
        self.under_way.push(path.clone());
        for mut stmt in block {
            match &mut stmt.kind {
                StmtKind::Include { path: name, span } => {
                    if let Err(mistake) = self.include(&path, name, *span) {
                        self.loaded.mistakes.push(mistake);
                    }
                    continue;
                }
                StmtKind::Asset(Asset { file: Some((name, _)), .. }) => {
                    *name = candidates(&path, name).remove(0)
                }
                _ => {}
            }
            self.loaded.top_level.push(stmt);
        }
        self.under_way.pop();
    }

    /// A file that has been included already is passed over, so that libraries can share one.
    fn include(&mut self, from: &str, name: &str, span: Span) -> Result<(), Diagnostic> {
        let mut first_reason = None;
        for path in candidates(from, name) {
            let any_case = path.to_lowercase();
            if let Some(start) = self.under_way.iter().position(|it| it.to_lowercase() == any_case)
            {
                let cycle = self.under_way[start..].join(" -> ");
                let mistake = Diagnostic::error(
                    span,
                    format!("this include goes round in a cycle: {cycle} -> {path}"),
                );
                return Err(mistake.help(
                    "remove it: routines and globals can be used from any file of the program",
                ));
            }
            if self.seen.contains(&any_case) {
                return Ok(());
            }
            if self.under_way.len() > MAX_NESTING {
                first_reason = Some(format!("includes are nested more than {MAX_NESTING} deep"));
                break;
            }
            match self.files.source(&path) {
                Ok(source) => {
                    self.add(source, self.files.is_library(&path));
                    return Ok(());
                }
                Err(reason) => _ = first_reason.get_or_insert(reason),
            }
        }
        self.loaded.incomplete = true;
        let mistake = Diagnostic::error(span, first_reason.unwrap_or_default());
        Err(mistake.help(match self.files.library_file_like(name) {
            Some(path) => format!("did you mean \"{path}\"?"),
            None => "a file is looked for beside this one, and then in the built-in library, as lib/NAME.bas".into(),
        }))
    }
}

fn note_defaults(block: &[Stmt], defaults: &mut Vec<(u32, [Scalar; 26])>) {
    tree::walk(block, &mut |stmt| match &stmt.kind {
        StmtKind::Routine(routine) => note_defaults(&routine.body, defaults),
        &StmtKind::Default { scalar, letters } => {
            let (_, before) = defaults[defaults.len() - 1];
            let after =
                std::array::from_fn(|n| if letters >> n & 1 == 1 { scalar } else { before[n] });
            defaults.push((stmt.clause.span.end, after));
        }
        _ => {}
    });
}
