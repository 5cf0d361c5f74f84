//! What could be written at the cursor. The editor narrows it down by what has been typed.

use std::collections::HashSet;

use lsp_types::{CompletionItem, CompletionItemKind, CompletionTextEdit, Documentation, TextEdit};

use super::hover;
use super::names::{self, Named};
use super::program::Place;
use crate::basic::check::Meaning;
use crate::basic::source::Span;
use crate::basic::syntax::token::{Keyword, Kind, Sign, Token};
use crate::cartridge::roms;
use crate::dialect::Dialect;
use crate::firmware::signatures;
use crate::host::folder::names_in;
use crate::host::project::is_basic;
use crate::tools::reference;

pub fn complete(place: Place) -> Vec<CompletionItem> {
    if place.program.index().is_none() {
        return vec![];
    }
    let mut tokens = place.tokens();
    tokens.retain(|token| token.span.start < place.offset);
    let current =
        tokens.pop_if(|token| place.touches(token.span) && !matches!(token.kind, Kind::Sign(_)));
    let previous = tokens.last().map_or(Kind::Newline, |token| token.kind);
    let (start, mut items) = match current {
        None => (place.offset, choices(place, &tokens)),
        Some(Token { kind: Kind::Name | Kind::Keyword(_), span }) => {
            (span.start, choices(place, &tokens))
        }
        Some(Token { span, .. })
            if previous == Keyword::Include.into() && place.text(span).starts_with('"') =>
        {
            (span.start + 1, files(place))
        }
        Some(_) => return vec![],
    };
    let mut seen = HashSet::new();
    items.retain(|item| seen.insert(item.label.to_ascii_lowercase()));
    let range = place.program.range(Span { file: place.file, start, end: place.offset });
    for item in &mut items {
        item.text_edit = Some(CompletionTextEdit::Edit(TextEdit::new(range, item.label.clone())));
    }
    items
}

/// What can follow these tokens.
fn choices(place: Place, before: &[Token]) -> Vec<CompletionItem> {
    let wanted: fn(&Meaning) -> bool = match before.last().map(|token| (token.kind, token.span)) {
        Some((Kind::Sign(Sign::Dot), _)) => {
            return names::fields(place, before).into_iter().map(|it| own(place, it)).collect();
        }
        Some((Kind::Keyword(Keyword::As), _)) => |it| matches!(it, Meaning::Type(_)),
        Some((kind, span))
            if matches!(kind, Kind::Keyword(Keyword::Goto | Keyword::Gosub))
                || place.text(span).eq_ignore_ascii_case("RESTORE") =>
        {
            |it| matches!(it, Meaning::Label(_))
        }
        _ => {
            let is_value =
                |it: &Named| !matches!(it.symbol.meaning, Meaning::Type(_) | Meaning::Label(_));
            let values = names::visible(place).into_iter().filter(is_value);
            return values.map(|it| own(place, it)).chain(words()).collect();
        }
    };
    let fitting = names::visible(place).into_iter().filter(|it| wanted(&it.symbol.meaning));
    fitting.map(|it| own(place, it)).collect()
}

fn own(place: Place, named: Named) -> CompletionItem {
    let kind = match named.symbol.meaning {
        Meaning::Sub(_) | Meaning::Function(_) => CompletionItemKind::FUNCTION,
        Meaning::Type(_) => CompletionItemKind::STRUCT,
        Meaning::Field(_) => CompletionItemKind::FIELD,
        Meaning::Label(_) => CompletionItemKind::REFERENCE,
        Meaning::Constant(_) | Meaning::LateConstant(_) | Meaning::Asset(..) => {
            CompletionItemKind::CONSTANT
        }
        _ => CompletionItemKind::VARIABLE,
    };
    let comment = Some(hover::comment(place.program, named)).filter(|it| !it.is_empty());
    CompletionItem {
        kind: Some(kind),
        documentation: comment.map(Documentation::String),
        ..CompletionItem::new_simple(named.name().into(), named.heading())
    }
}

fn words() -> impl Iterator<Item = CompletionItem> {
    let names = reference::entries().iter().flat_map(|entry| &entry.names);
    names.filter(|name| name.starts_with(|c: char| c.is_ascii_uppercase())).filter_map(|name| {
        let entries = hover::entries(name, Dialect::Cartridge);
        let usage = entries.first()?.usage.lines().next()?;
        let is_builtin = !signatures(Dialect::Cartridge).named(name).is_empty();
        Some(CompletionItem {
            kind: Some(if is_builtin {
                CompletionItemKind::FUNCTION
            } else {
                CompletionItemKind::KEYWORD
            }),
            documentation: Some(Documentation::MarkupContent(hover::markup(hover::document(
                &entries,
            )))),
            ..CompletionItem::new_simple(name.clone(), usage.into())
        })
    })
}

/// The files beside this one, and the library's.
fn files(place: Place) -> Vec<CompletionItem> {
    let path = place.program.project.path(place.file);
    let is_other =
        |name: &String| is_basic(name.as_ref()) && !path.is_some_and(|it| it.ends_with(name));
    let beside = path.and_then(|it| it.parent()).map(names_in).unwrap_or_default();
    let all = beside.into_iter().filter(is_other).chain(roms::library().map(|(it, _)| it.into()));
    all.map(|label| CompletionItem {
        label,
        kind: Some(CompletionItemKind::FILE),
        ..Default::default()
    })
    .collect()
}
