//! Shows a report in a terminal, as rustc would.
//!
//! Whatever the source holds, the text is short and has no control characters.

use std::fmt::{self, Write};

use super::diagnostic::{Diagnostic, Report};
use super::source::{Sources, Span};
use crate::wording::{drives_terminal, opening};

/// No more diagnostics are begun once the text is this long.
const MOST_BYTES: usize = 11_000;
const LINE_WIDTH: usize = 100;
const MESSAGE_WIDTH: usize = 300;

impl fmt::Display for Report {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let mut text = String::new();
        for (shown, diagnostic) in self.diagnostics.iter().enumerate() {
            if shown > 0 {
                text.push('\n');
            }
            if text.len() > MOST_BYTES {
                let at_least =
                    if self.diagnostics.len() < Diagnostic::MOST { "" } else { "at least " };
                writeln!(text, "... and {at_least}{} more", self.diagnostics.len() - shown)?;
                break;
            }
            write_diagnostic(&mut text, &self.sources, diagnostic)?;
        }
        f.write_str(text.trim_end())
    }
}

fn write_diagnostic(out: &mut String, sources: &Sources, diagnostic: &Diagnostic) -> fmt::Result {
    let severity = if diagnostic.is_error() { "error" } else { "warning" };
    let line = sources[diagnostic.span.file].line_of(diagnostic.span.start).to_string();
    let margin = " ".repeat(line.len());
    let Excerpt { text, marked } = Excerpt::of(sources, diagnostic.span, LINE_WIDTH);

    writeln!(out, "{severity}: {}", clipped(&diagnostic.message, MESSAGE_WIDTH))?;
    writeln!(out, "{margin}--> {}", sources.place(diagnostic.span))?;
    writeln!(out, "{margin} |\n{line} | {text}")?;
    writeln!(out, "{margin} | {}{}", " ".repeat(marked.start), "^".repeat(marked.len()))?;
    if let Some(help) = &diagnostic.help {
        writeln!(out, "{margin} = help: {}", clipped(help, MESSAGE_WIDTH))?;
    }
    for (span, note) in &diagnostic.notes {
        writeln!(out, "{margin} = note: {}: {}", sources.place(*span), clipped(note, LINE_WIDTH))?;
    }
    Ok(())
}

/// The line that a span starts on, cut down to a width.
pub struct Excerpt {
    pub text: String,
    /// The characters to point at; at least one.
    pub marked: std::ops::Range<usize>,
}

impl Excerpt {
    pub fn of(sources: &Sources, span: Span, width: usize) -> Self {
        const DOTS: &str = "...";
        let file = &sources[span.file];
        let line = file.line_text(file.line_of(span.start));
        let indent = line.chars().take_while(|c| c.is_whitespace()).count();
        let length = line.chars().count();
        let start = file.column_of(span.start) - 1;
        let marked = file.text.get(span.range()).map_or(0, |text| text.chars().take(width).count());

        let first = match length {
            _ if length <= width => 0,
            _ if length - indent <= width || start < indent + width / 2 => indent.min(start),
            _ => (start - width / 3).min(length - width),
        };
        let mut shown: Vec<char> = line.chars().skip(first).take(width).map(visible).collect();
        if first > indent {
            shown.splice(..DOTS.len(), DOTS.chars());
        }
        if first + width < length {
            shown.splice(width - DOTS.len().., DOTS.chars());
        }
        let start = start - first;
        let end = (start + marked).min(shown.len()).max(start + 1);
        Self { text: shown.into_iter().collect(), marked: start..end }
    }
}

fn visible(character: char) -> char {
    match character {
        '\t' => ' ',
        _ if drives_terminal(character) => char::REPLACEMENT_CHARACTER,
        _ => character,
    }
}

fn clipped(text: &str, width: usize) -> String {
    opening(text, width).chars().map(visible).collect()
}
