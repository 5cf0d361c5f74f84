//! The text of new blocks, laid out as the formatter leaves it.

use super::grid::{Cell, Grid};
use super::map::Meaning;
use super::row::Spelling;
use crate::basic::asset::AssetKind;
use crate::basic::source::FileId;
use crate::basic::syntax::lex;
use crate::basic::syntax::token::Kind;

/// Frames stand side by side while they fit in this many columns.
pub(super) const STRIP_WIDTH: usize = 76;

pub fn block(
    kind: AssetKind,
    heading: &str,
    lines: impl IntoIterator<Item = impl AsRef<str>>,
) -> String {
    let mut text = format!("{} {heading}\n", kind.keyword());
    for line in lines {
        let line = line.as_ref();
        text.extend([if line.is_empty() { "" } else { "  " }, line, "\n"]);
    }
    text + "END " + kind.keyword() + "\n"
}

/// The frames are of one size, and there is at least one.
pub fn sprite(name: &str, frames: &[Grid]) -> String {
    block(AssetKind::Sprite, name, frame_lines(frames, Spelling::Pixels { lower_case: false }))
}

pub(super) fn frame_lines(frames: &[Grid], spelling: Spelling) -> Vec<String> {
    let width = frames.first().map_or(0, Grid::width);
    let mut lines = Vec::new();
    for strip in frames.chunks(((STRIP_WIDTH + 2) / (width + 2)).max(1)) {
        lines.extend((!lines.is_empty()).then(String::new));
        for y in 0..strip[0].height() {
            let rows: Vec<_> = strip.iter().map(|frame| spelling.write(frame.row(y))).collect();
            lines.push(rows.join("  "));
        }
    }
    lines
}

pub fn legend_line(key: Cell, key_length: usize, meaning: &Meaning) -> String {
    format!("{} = {meaning}", key.spell(key_length))
}

/// Whether a word, which is made of letters, digits and `_`, can never be a block's name.
pub fn is_reserved(word: &str) -> bool {
    let (tokens, _) = lex(FileId(0), word);
    let is_name = tokens.first().is_some_and(|token| token.kind == Kind::Name);
    !is_name || ["NONE", "FROM"].iter().any(|own| own.eq_ignore_ascii_case(word))
}
