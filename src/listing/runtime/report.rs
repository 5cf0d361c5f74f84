//! Shows a listing's mistakes at their places in its file, and finds them all for `check`.
//!
//! A line that the file does not hold as text, because it is tokenised or came from `CHAIN`, is
//! shown in the program as `LIST` gives it.

use std::collections::HashMap;

use super::errors::headline;
use super::{Listing, is_error};
use crate::basic::diagnostic::{Diagnostic, Report};
use crate::basic::fault::{ErrorCode, Fault};
use crate::basic::source::{FileId, SourceFile, Sources, Span};
use crate::charset;
use crate::dialect::Dialect;
use crate::firmware::signatures;
use crate::listing::ListingFile;
use crate::listing::syntax::{
    DefaultTypes, Line, LocatedFault, Location, Names, Outline, Source, TokenisedProgram,
    lines_as_run, lower, split_line_number, tokenise,
};
use crate::machine::Machine;

/// Every statement that would fail if it were reached, whatever the variables held, and any text
/// that was left out of the program.
pub fn check(loaded: &ListingFile, source: SourceFile) -> Report {
    let mut machine = Machine::new(Dialect::Listing, 0);
    let listing = match Listing::new(loaded, source, &mut machine) {
        Ok(listing) => listing,
        Err(report) => return report,
    };
    let image = listing.runtime.workspace.program(&machine.memory);
    let outline = outline(image);
    let mut mistakes = outline.mistakes;
    mistakes.retain(|it| !(outline.has_defstr && is_error(&it.fault, ErrorCode::TYPE_MISMATCH)));
    mistakes.sort_by_key(|mistake| mistake.location.start);
    mistakes.dedup_by_key(|mistake| mistake.location.start);
    let mut report = listing.report(&machine, &mistakes);
    if let Some((id, file)) = report.sources.iter().next() {
        let warning = |&row: &usize| {
            let span = Span::new(id, file.line_range(row));
            let (message, help) = match split_line_number(file.line_text(row).as_bytes()) {
                Some(_) => ("this is taken for a title", "if it is a line, move it to its place"),
                None => (
                    "this text has no line number, so it is ignored",
                    "give it a number, or join it to the line above",
                ),
            };
            Diagnostic::warning(span, message).help(help)
        };
        report.diagnostics.extend(loaded.stray_rows.iter().map(warning));
    }
    report
}

/// Of a program that has not begun.
pub(super) fn outline(image: &[u8]) -> Outline {
    let source = Source { image, command: &[], defaults: DefaultTypes::default() };
    lower(&source, &mut Names::default(), signatures(Dialect::Listing)).1
}

/// For a file that cannot be loaded at all.
pub fn of_file(file: &SourceFile, fault: &Fault) -> Report {
    let mut sources = Sources::default();
    let span = Span::new(sources.add(file.clone()), 0..0);
    Report {
        sources: sources.into(),
        diagnostics: vec![diagnostic(span, fault, Location::default())],
    }
}

pub fn of_mistakes(file: &SourceFile, image: &[u8], mistakes: &[LocatedFault]) -> Report {
    let locations: Vec<_> = mistakes.iter().map(|it| it.location).collect();
    let (sources, spans) = spans(file, image, &locations);
    let diagnostics =
        mistakes.iter().zip(spans).map(|(it, span)| diagnostic(span, &it.fault, it.location));
    Report { diagnostics: diagnostics.collect(), sources: sources.into() }
}

/// Where these tokens are written: in the file if it has them, or else in the program as listed.
pub(super) fn spans(
    file: &SourceFile,
    image: &[u8],
    locations: &[Location],
) -> (Sources, Vec<Span>) {
    let mut sources = Sources::default();
    let written = Rows::of(sources.add(file.clone()), file);
    let listed_file = listed(file, image);
    let listed = Rows::of(sources.add(listed_file.clone()), &listed_file);
    let lines: HashMap<_, _> =
        lines_as_run(image).into_iter().map(|line| (line.number, line)).collect();
    let mut spans = Vec::new();
    for on_line in locations.chunk_by(|a, b| a.number == b.number) {
        let row = on_line[0].number.and_then(|number| {
            let line = lines.get(&number)?;
            written.row(line).filter(|row| row.is_faithful).or_else(|| listed.row(line))
        });
        spans.extend(
            on_line.iter().map(|&it| row.as_ref().map(|row| row.span(it)).unwrap_or_default()),
        );
    }
    (sources, spans)
}

fn diagnostic(span: Span, fault: &Fault, location: Location) -> Diagnostic {
    match fault {
        Fault::Numbered(code, detail) => {
            let colon = if detail.is_empty() { "" } else { ": " };
            // A name from a damaged file can hold any character.
            let detail = detail.replace(char::is_control, "?");
            // The screen has the CPC's own "Broken in in 20".
            let message = code.message().trim_end_matches(" in");
            Diagnostic::error(span, format!("{}{colon}{detail}", headline(message, location)))
        }
        Fault::Fatal(message) => Diagnostic::error(span, headline(message, location)),
    }
}

fn listed(file: &SourceFile, image: &[u8]) -> SourceFile {
    let program = TokenisedProgram::from_lines(&lines_as_run(image));
    let rows = program
        .list(0..=u16::MAX)
        .flat_map(|line| line.into_iter().map(charset::decode).chain(['\n']));
    let name =
        if file.text.is_empty() { file.name.clone() } else { format!("{} (listed)", file.name) };
    SourceFile::new(file.path.clone(), name, rows.collect())
}

/// The rows of a file by the numbers that they start with.
struct Rows<'a> {
    id: FileId,
    file: &'a SourceFile,
    by_number: HashMap<u16, usize>,
}

impl<'a> Rows<'a> {
    fn of(id: FileId, file: &'a SourceFile) -> Self {
        let numbered =
            |(text, row): (&str, usize)| Some((split_line_number(text.as_bytes())?.0, row));
        Self { id, file, by_number: file.text.lines().zip(1..).filter_map(numbered).collect() }
    }

    fn row(&self, line: &Line) -> Option<Row<'a>> {
        let range = self.file.line_range(*self.by_number.get(&line.number)?);
        let (starts, characters): (Vec<_>, Vec<_>) = self.file.text[range.clone()]
            .char_indices()
            .map(|(at, character)| (range.start + at, charset::encode(character).unwrap_or(b'?')))
            .unzip();
        let (_, text) = split_line_number(&characters)?;
        let tokenised = tokenise(text);
        let starts = &starts[characters.len() - text.len()..];
        Some(Row {
            id: self.id,
            text: &self.file.text[..range.end],
            first_token: line.first_token(),
            places: tokenised.columns.iter().map(|&column| starts[column]).collect(),
            is_faithful: line.tokens.trim_ascii_end() == tokenised.bytes.trim_ascii_end(),
        })
    }
}

/// A line of the program as a file has it.
struct Row<'a> {
    id: FileId,
    /// The file, as far as the end of this row.
    text: &'a str,
    first_token: u16,
    /// Where in `text` each byte of the tokens is written.
    places: Vec<usize>,
    /// Whether it gives the tokens that are in memory.
    is_faithful: bool,
}

impl Row<'_> {
    fn span(&self, location: Location) -> Span {
        let place = |address: u16| {
            let offset = usize::from(address.saturating_sub(self.first_token));
            self.places.get(offset).copied().unwrap_or(self.text.len())
        };
        let start = place(location.start);
        let written = self.text[start..place(location.end).max(start)].trim_end();
        Span::new(self.id, start..start + written.len())
    }
}
