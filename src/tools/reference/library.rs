//! The names of the BASIC library, each explained by the comment that its source gives it.

use super::{Entry, LIBRARY};
use crate::basic::outline::{Definition, Sort, explanation, outline};
use crate::basic::source::{FileId, SourceFile};
use crate::cartridge::{roms, text};
use crate::dialect::Dialect;
use crate::firmware::{Dialects, signatures};

pub fn entries() -> Vec<Entry> {
    let mut entries = Vec::new();
    for (path, bytes) in roms::library() {
        let file = SourceFile::new(path.into(), path.into(), text::decode(bytes));
        let all = outline(FileId(0), &file, signatures(Dialect::Cartridge));
        entries.extend(all.iter().map(|definition| entry(&file, definition)));
    }
    entries.retain(|entry| !entry.name().starts_with('_'));
    entries
}

fn entry(file: &SourceFile, definition: &Definition) -> Entry {
    let heading = &file.text[definition.heading.range()];
    let usage = match definition.sort {
        Sort::Constant => format!("CONST {heading}"),
        Sort::Type => {
            let last_line = file.line_range(file.line_of(definition.whole.end));
            format!("{}\nEND TYPE", &file.text[definition.whole.range().start..last_line.end])
        }
        _ => heading.into(),
    };
    // What has no comment of its own is explained by its file's.
    let mut summary = explanation(file, definition.name.start);
    if summary.is_empty() {
        summary = format!("From {}: {}", file.path, explanation(file, 0));
    }
    Entry {
        topic: LIBRARY,
        names: vec![file.text[definition.name.range()].into()],
        usage,
        dialects: Dialects::Cartridge,
        summary,
        cost: None,
        example: format!("INCLUDE \"{}\"", file.path),
    }
}
