//! Shows a cartridge's error on the console's own screen, over as little of it as will do.

use crate::basic::diagnostic::Report;
use crate::basic::render::Excerpt;
use crate::basic::source::Span;

use crate::machine::Machine;
use crate::machine::screen::{ROWS, font};
use crate::wording::wrap;

const COLUMNS: usize = 40;
const CELL: usize = 8;
/// The pixels across the screen.
const LINE: usize = COLUMNS * CELL;
/// A blank column stands at each side of the text.
const WIDTH: usize = COLUMNS - 2;
const MOST_ROWS_OF_PROSE: usize = 4;
const MOST_NOTES: usize = 2;

const YELLOW: u8 = 1;
const CYAN: u8 = 2;
const WHITE: u8 = 4;
const BLACK: u8 = 5;
const RED: u8 = 14;
const GREY: u8 = 15;
/// Character 94 is an arrow, but 160 is the same sign as a terminal's.
const CARET: char = '\u{2c6}';

pub struct Row {
    pub text: String,
    pub pen: u8,
    pub paper: u8,
}

/// The first diagnostic of the report goes at the foot of a `MODE 3` screen.
pub fn draw(machine: &mut Machine, report: &Report) {
    let rows = rows(report);
    let top = ROWS - rows.len();
    machine.screen.clear_tints();
    let pixels = machine.screen.pixels_mut();
    for (row, Row { text, pen, paper }) in (top..).zip(rows) {
        let band = &mut pixels[row * CELL * LINE..][..CELL * LINE];
        band.fill(paper);
        for (column, character) in (1..COLUMNS).zip(text.chars()) {
            for (x, y) in font::dots_of(font::glyph_for(character).unwrap_or(font::glyph(b'?'))) {
                band[y * LINE + column * CELL + x] = pen;
            }
        }
    }
}

/// The panel's lines, in the pens of `MODE 3`.
pub fn rows(report: &Report) -> Vec<Row> {
    let Some(diagnostic) = report.diagnostics.first() else { return vec![] };
    let place = |span: Span| {
        let file = &report.sources[span.file];
        format!("{}:{}:{}", file.path, file.line_of(span.start), file.column_of(span.start))
    };
    let mut rows = Vec::new();
    let mut add = |lines: Vec<String>, pen, paper| {
        rows.extend(lines.into_iter().map(|text| Row { text, pen, paper }))
    };

    add(wrapped(&diagnostic.message), WHITE, RED);
    add(wrapped(&place(diagnostic.span)), CYAN, BLACK);
    let Excerpt { text, marked } = Excerpt::of(&report.sources, diagnostic.span, WIDTH);
    add(vec![text], WHITE, BLACK);
    add(vec![" ".repeat(marked.start) + &CARET.to_string().repeat(marked.len())], YELLOW, BLACK);
    if let Some(help) = &diagnostic.help {
        add(wrapped(help), YELLOW, BLACK);
    }
    for (span, note) in diagnostic.notes.iter().take(MOST_NOTES) {
        add(wrapped(&format!("{}: {note}", place(*span))), GREY, BLACK);
    }
    if let more @ 1.. = report.diagnostics.len() - 1 {
        add(vec![format!("... and {more} more, in the terminal")], GREY, BLACK);
    }
    rows
}

fn wrapped(text: &str) -> Vec<String> {
    let text: String = text.chars().take(WIDTH * MOST_ROWS_OF_PROSE).collect();
    wrap(&text, WIDTH).into_iter().take(MOST_ROWS_OF_PROSE).collect()
}
