//! What is said of a word: its entries in the reference, or its definition and comment.

use lsp_types::{Hover, HoverContents, MarkupContent, MarkupKind};

use super::listing;
use super::names::{self, Named};
use super::program::{Place, Program};
use crate::basic::check::Meaning;
use crate::basic::ir::Scalar;
use crate::basic::outline::explanation;
use crate::basic::source::Span;
use crate::basic::syntax::token::{Kind, Token};
use crate::dialect::Dialect;
use crate::tools::reference::{self, Entry, LIBRARY, markdown};

/// The name that editors know the language by.
const LANGUAGE: &str = "cpc16";

pub fn hover(place: Place) -> Option<Hover> {
    let (span, text) = if place.program.index().is_none() {
        listing::explain(place)?
    } else if let Some((span, named)) = names::at(place) {
        (span, describe(place.program, named))
    } else {
        let tokens = place.tokens();
        let is_word = |token: &&Token| {
            matches!(
                token.kind,
                Kind::Name | Kind::Keyword(_) | Kind::AssetStart(_) | Kind::AssetEnd
            )
        };
        let words = tokens
            .iter()
            .map(|token| is_word(&token).then(|| (token.span, place.text(token.span))));
        explain_word(place, &words.collect::<Vec<_>>(), Dialect::Cartridge)?
    };
    let range = Some(place.program.range(span));
    Some(Hover { contents: HoverContents::Markup(markup(text)), range })
}

/// Explains the word at the cursor, with its neighbour if the two are one name.
/// `words` has a place for each token of the line.
pub fn explain_word(
    place: Place,
    words: &[Option<(Span, &str)>],
    dialect: Dialect,
) -> Option<(Span, String)> {
    let pairs = words.windows(2).filter_map(|pair| {
        let ((first, one), (second, other)) = pair[0].zip(pair[1])?;
        Some((first.to(second), format!("{one} {other}")))
    });
    let singles = words.iter().rev().flatten().map(|&(span, word)| (span, word.into()));
    pairs.chain(singles).filter(|&(span, _)| place.touches(span)).find_map(|(span, name)| {
        let entries = entries(&name, dialect);
        (!entries.is_empty()).then(|| (span, document(&entries)))
    })
}

/// What the language itself means by a word in one dialect.
pub fn entries(word: &str, dialect: Dialect) -> Vec<&'static Entry> {
    let mut entries = reference::named(word);
    entries.retain(|entry| entry.dialects.has(dialect) && entry.topic != LIBRARY);
    entries
}

pub fn document(entries: &[&Entry]) -> String {
    let each = entries.iter().map(|entry| markdown::entry(entry, LANGUAGE, LANGUAGE));
    each.collect::<Vec<_>>().join("\n---\n\n")
}

pub fn describe(program: &Program, named: Named) -> String {
    let mut heading = named.heading();
    if let Meaning::Type(_) = named.symbol.meaning {
        heading.extend(named.own_fields().iter().map(|field| format!("\n  {}", field.heading())));
        heading += "\nEND TYPE";
    }
    let paragraphs = [code(&heading), nature(named), comment(program, named)];
    paragraphs.into_iter().filter(|it| !it.is_empty()).collect::<Vec<_>>().join("\n\n")
}

/// What its author wrote about it.
pub fn comment(program: &Program, named: Named) -> String {
    let span = named.symbol.span;
    let source = &program.sources()[span.file];
    // The comment on a routine's first line is about the routine, and not a parameter.
    let is_parameter = |routine: Span| source.line_of(routine.start) == source.line_of(span.start);
    if named.symbol.within.is_some_and(is_parameter) {
        String::new()
    } else {
        explanation(source, span.start)
    }
}

/// What a definition does not show, for the type may come from a `DEFINT`.
fn nature(named: Named) -> String {
    let scalar = match named.symbol.scalar {
        Some(Scalar::Int) => "integer",
        Some(Scalar::Real) => "real",
        Some(Scalar::Text) => "string",
        None => "record",
    };
    let scope = if named.symbol.within.is_some() { "local" } else { "global" };
    match named.symbol.meaning {
        Meaning::Variable(_) => format!("*{scope} {scalar}*"),
        Meaning::Array(_) => format!("*{scope} array of {scalar}s*"),
        Meaning::Parameter(_) => format!("*{scalar} parameter*"),
        Meaning::Field(_) => format!("*{scalar} field*"),
        Meaning::Function(_) => format!("*{scalar} result*"),
        Meaning::Constant(_) | Meaning::LateConstant(_) => format!("*{scalar} constant*"),
        _ => String::new(),
    }
}

pub fn code(text: &str) -> String {
    format!("```{LANGUAGE}\n{text}\n```")
}

pub fn markup(value: String) -> MarkupContent {
    MarkupContent { kind: MarkupKind::Markdown, value }
}
