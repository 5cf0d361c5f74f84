//! Shows a listing's mistakes at their places in its file, and finds them all for `check`.
//!
//! A line that the file does not hold as text, because it is tokenised or came from `CHAIN`, is
//! shown in the program as `LIST` gives it.

use std::collections::HashMap;
use std::ops::Range;

use super::trouble::headline;
use super::{Listing, is_error};
use crate::basic::diagnostic::{Diagnostic, Report};
use crate::basic::fault::{ErrorCode, Fault};
use crate::basic::listing::{
    DefaultTypes, Location, Mistake, Names, Program, Source, lines_of, lower, split_line_number,
    tokenise,
};
use crate::basic::source::{FileId, SourceFile, Sources, Span};
use crate::cartridge::Cartridge;
use crate::charset;
use crate::dialect::Dialect;
use crate::firmware::signatures;
use crate::machine::Machine;

/// Every statement that would fail if it were reached, whatever the variables held, and any text
/// that was left out of the program.
pub fn check(cartridge: &Cartridge) -> Report {
    let mut machine = Machine::new(Dialect::Listing, 0);
    let listing = match Listing::new(cartridge, &mut machine) {
        Ok(listing) => listing,
        Err(report) => return report,
    };
    let image = listing.runtime.workspace.program(&machine.memory);
    let source = Source { image, command: &[], defaults: DefaultTypes::default() };
    let (_, outline) = lower(&source, &mut Names::default(), signatures(Dialect::Listing));
    let mut mistakes = outline.mistakes;
    mistakes.retain(|it| !(outline.has_defstr && is_error(&it.fault, ErrorCode::TYPE_MISMATCH)));
    mistakes.sort_by_key(|mistake| mistake.location.start);
    mistakes.dedup_by_key(|mistake| mistake.location.start);
    let mut report = listing.report(&machine, &mistakes);
    if let (Some(loaded), Some((id, file))) = (cartridge.listing(), report.sources.iter().next()) {
        let warning = |&row: &usize| {
            let span = Span::new(id, file.line_range(row));
            Diagnostic::warning(span, "this text has no line number, so it is ignored")
                .help("give it a number, or join it to the line above")
        };
        report.diagnostics.extend(loaded.stray_rows.iter().map(warning));
    }
    report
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

pub fn of_mistakes(file: &SourceFile, image: &[u8], mistakes: &[Mistake]) -> Report {
    let mut sources = Sources::default();
    let written = Rows::of(sources.add(file.clone()), file);
    let listed_file = listed(file, image);
    let listed = Rows::of(sources.add(listed_file.clone()), &listed_file);
    let lines: HashMap<_, _> = lines_of(image).map(|line| (line.number, line)).collect();
    let span = |location: Location| {
        let line = lines.get(&location.number?)?;
        let offset = |address: u16| usize::from(address.saturating_sub(line.first_token()));
        let tokens = offset(location.start)..offset(location.end);
        let as_written = written.span(line.number, tokens.clone(), Some(line.tokens));
        as_written.or_else(|| listed.span(line.number, tokens, None))
    };
    let diagnose =
        |it: &Mistake| diagnostic(span(it.location).unwrap_or_default(), &it.fault, it.location);
    Report { diagnostics: mistakes.iter().map(diagnose).collect(), sources: sources.into() }
}

fn diagnostic(span: Span, fault: &Fault, location: Location) -> Diagnostic {
    match fault {
        Fault::Numbered(code, detail) => {
            let colon = if detail.is_empty() { "" } else { ": " };
            // A name from a damaged file can hold any character.
            let detail = detail.replace(char::is_control, "?");
            Diagnostic::error(
                span,
                format!("{}{colon}{detail}", headline(code.message(), location)),
            )
        }
        Fault::Fatal(message) => Diagnostic::error(span, headline(message, location)),
    }
}

fn listed(file: &SourceFile, image: &[u8]) -> SourceFile {
    let program = Program::from_image(image);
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

    /// Where some bytes of a line's tokens are written, unless the row has other than `expected`.
    fn span(&self, number: u16, tokens: Range<usize>, expected: Option<&[u8]>) -> Option<Span> {
        let row = self.file.line_range(*self.by_number.get(&number)?);
        let (starts, characters): (Vec<_>, Vec<_>) = self.file.text[row.clone()]
            .char_indices()
            .map(|(at, character)| (row.start + at, charset::encode(character).unwrap_or(b'?')))
            .unzip();
        let (_, text) = split_line_number(&characters)?;
        let tokenised = tokenise(text);
        if expected
            .is_some_and(|expected| expected.trim_ascii_end() != tokenised.bytes.trim_ascii_end())
        {
            return None;
        }
        let starts = &starts[characters.len() - text.len()..];
        let place = |offset| {
            tokenised.columns.get(offset).map_or(row.end, |&column: &usize| starts[column])
        };
        let start = place(tokens.start);
        let written = self.file.text[start..place(tokens.end).max(start)].trim_end();
        Some(Span::new(self.id, start..start + written.len()))
    }
}
