//! Lays a file out in the standard way, if that is sure to leave the same program.

use super::Model;
use crate::basic::diagnostic::Report;
use crate::basic::format;
use crate::basic::source::FileId;
use crate::cartridge::text;
use crate::dialect::Dialect;
use crate::firmware;

/// Why a file cannot be laid out.
#[derive(Debug)]
pub enum FormatError {
    Listing,
    Syntax(Report),
    /// The layout would not be the same program.
    Unsafe,
}

impl std::fmt::Display for FormatError {
    fn fmt(&self, formatter: &mut std::fmt::Formatter) -> std::fmt::Result {
        formatter.write_str(match self {
            Self::Listing => "it is a CPC listing, whose blanks are part of the program",
            Self::Syntax(_) => "it has a mistake of syntax",
            Self::Unsafe => "the standard layout would change its meaning",
        })
    }
}

impl std::error::Error for FormatError {}

/// One of a program's files in the one layout. `written` is that file's text, whose line ends are kept.
pub fn format(model: &Model, file: FileId, written: &str) -> Result<String, FormatError> {
    let analysis = model.analysis.as_ref().ok_or(FormatError::Listing)?;
    let sources = model.report.sources.clone();
    let builtins = firmware::signatures(Dialect::Cartridge);
    let tidy = format::format(analysis, file, &text::with_line_feeds(written), builtins)
        .map_err(|diagnostics| FormatError::Syntax(Report { sources, diagnostics }))?;
    if !format::same_tokens(&model.report.sources[file].text, &text::decode(tidy.as_bytes())) {
        return Err(FormatError::Unsafe);
    }
    Ok(match written.find(['\r', '\n']).map(|at| &written.as_bytes()[at..]) {
        Some([b'\r', b'\n', ..]) => tidy.replace('\n', "\r\n"),
        Some([b'\r', ..]) => tidy.replace('\n', "\r"),
        _ => tidy,
    })
}
