//! The program's files and places as the client names them, and the breakpoints that it sets.

use std::fs;
use std::path::{self, Path, PathBuf};

use serde::Deserialize;
use serde_json::{Value, json};

use super::adapter::{Adapter, Outcome};
use crate::basic::source::{FileId, Span};
use crate::cartridge::Origin;
use crate::cli::lsp::uri;
use crate::debugger::Wish;
use crate::play::Game;

/// How the client writes a place: whether it counts from 1, and whether its paths are URIs.
#[derive(Clone, Copy, Deserialize)]
#[serde(default, rename_all = "camelCase")]
pub struct Notation {
    lines_start_at1: bool,
    columns_start_at1: bool,
    path_format: PathFormat,
}

#[derive(Clone, Copy, Deserialize)]
#[serde(rename_all = "camelCase")]
enum PathFormat {
    Uri,
    #[serde(other)]
    Path,
}

impl Default for Notation {
    fn default() -> Self {
        Self { lines_start_at1: true, columns_start_at1: true, path_format: PathFormat::Path }
    }
}

impl Notation {
    /// What to take from our lines and columns to make the client's.
    fn offsets(self) -> (usize, usize) {
        (usize::from(!self.lines_start_at1), usize::from(!self.columns_start_at1))
    }

    /// The fields that a stack frame and a breakpoint share.
    pub fn place(self, game: &Game, span: Span) -> Value {
        let (file, (lines, columns)) = (&game.console.sources()[span.file], self.offsets());
        json!({
            "source": source(game, span.file, self.path_format),
            "line": file.line_of(span.start) - lines,
            "column": file.column_of(span.start) - columns,
            "endLine": file.line_of(span.end) - lines,
            "endColumn": file.column_of(span.end) - columns,
        })
    }
}

#[derive(Clone, Default, Deserialize, PartialEq)]
#[serde(default, rename_all = "camelCase")]
pub struct Source {
    path: Option<PathBuf>,
    source_reference: Option<usize>,
}

impl Source {
    fn find(&self, game: &Game) -> Result<FileId, String> {
        let named = self.path.as_ref().and_then(|path| fs::canonicalize(uri::resolve(path)).ok());
        let is_meant = |&file: &FileId| match on_disk(game, file) {
            Some(path) => named.is_some() && fs::canonicalize(path).ok() == named,
            None => self.source_reference == Some(reference(file)),
        };
        let mut files = game.console.sources().iter().map(|(file, _)| file);
        files.find(is_meant).ok_or("this file is not part of the program".into())
    }
}

/// A file that is packed, bundled or in the library has no path, and is sent when asked for.
fn source(game: &Game, file: FileId, format: PathFormat) -> Value {
    let name = &game.console.sources()[file].path;
    match on_disk(game, file) {
        Some(path) => match uri::from_path(&path).filter(|_| matches!(format, PathFormat::Uri)) {
            Some(uri) => json!({ "name": name, "path": uri }),
            None => json!({ "name": name, "path": path.to_string_lossy() }),
        },
        None => json!({ "name": name, "sourceReference": reference(file) }),
    }
}

fn reference(file: FileId) -> usize {
    file.0 as usize + 1
}

fn on_disk(game: &Game, file: FileId) -> Option<PathBuf> {
    let within = &game.console.sources()[file].path;
    // A listing's second file is the program as listed, and its first may be inside a disc.
    if game.cartridge.listing().is_some_and(|listing| file.0 > 0 || !listing.is_main_text) {
        return None;
    }
    match game.cartridge.origin() {
        Origin::Source(main) if !game.cartridge.is_library(within) => {
            path::absolute(main.parent().unwrap_or(Path::new("")).join(within)).ok()
        }
        _ => None,
    }
}

#[derive(Deserialize)]
pub struct SetBreakpoints {
    source: Source,
    #[serde(default)]
    breakpoints: Vec<SourceBreakpoint>,
}

#[derive(Deserialize)]
struct SourceBreakpoint {
    line: u32,
    column: Option<u32>,
    condition: Option<String>,
}

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct GetSource {
    #[serde(default)]
    source: Source,
    source_reference: Option<usize>,
}

impl Adapter {
    pub(super) fn set_breakpoints(&mut self, request: SetBreakpoints) -> Outcome {
        let (lines, columns) = self.notation.offsets();
        let wish = |SourceBreakpoint { line, column, condition }| {
            self.breakpoints_made += 1;
            let column = column.map(|column| column as usize + columns);
            Wish { id: self.breakpoints_made, line: line as usize + lines, column, condition }
        };
        let wishes: Vec<Wish> = request.breakpoints.into_iter().map(wish).collect();
        let breakpoints = self.place_breakpoints(&request.source, &wishes);
        if self.debugger.is_none() {
            self.early_breakpoints.retain(|(source, _)| *source != request.source);
            self.early_breakpoints.push((request.source, wishes));
        }
        Ok(json!({ "breakpoints": breakpoints }))
    }

    /// Places those that were set before there was a program.
    pub(super) fn place_early_breakpoints(&mut self) {
        for (source, wishes) in std::mem::take(&mut self.early_breakpoints) {
            for breakpoint in self.place_breakpoints(&source, &wishes) {
                let change = json!({ "reason": "changed", "breakpoint": breakpoint });
                self.outbox.event("breakpoint", change);
            }
        }
    }

    fn place_breakpoints(&mut self, source: &Source, wishes: &[Wish]) -> Vec<Value> {
        let (notation, (lines, _)) = (self.notation, self.notation.offsets());
        let refuse = |wish: &Wish, reason: &str, message: &str| {
            let (id, line) = (wish.id, wish.line - lines);
            json!({ "id": id, "verified": false, "line": line, "reason": reason, "message": message })
        };
        let Some(debugger) = &mut self.debugger else {
            return wishes
                .iter()
                .map(|it| refuse(it, "pending", "nothing is launched yet"))
                .collect();
        };
        let placed = match source.find(debugger.game()) {
            _ if self.ignores_breakpoints => {
                vec![Err("this run is without debugging".into()); wishes.len()]
            }
            Ok(file) => debugger.set_breakpoints(file, wishes),
            Err(message) => vec![Err(message); wishes.len()],
        };
        let describe = |(wish, placed): (&Wish, Result<Span, String>)| match placed {
            Ok(span) => {
                let mut breakpoint = notation.place(debugger.game(), span);
                (breakpoint["id"], breakpoint["verified"]) = (json!(wish.id), json!(true));
                breakpoint
            }
            Err(message) => refuse(wish, "failed", &message),
        };
        wishes.iter().zip(placed).map(describe).collect()
    }

    pub(super) fn source(&mut self, GetSource { source, source_reference }: GetSource) -> Outcome {
        let game = self.launched()?.game();
        let source_reference = source.source_reference.or(source_reference);
        let file = Source { source_reference, ..source }.find(game)?;
        Ok(json!({ "content": game.console.sources()[file].text }))
    }
}
