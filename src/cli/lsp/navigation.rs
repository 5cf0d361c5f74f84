//! Getting about: definitions, references and a file's outline.

use lsp_types::{DocumentHighlight, Location, SymbolKind};
use serde_json::{Value, json};

use super::program::{Place, Program};
use super::{listing, names};
use crate::basic::mentioned_files;
use crate::basic::outline::{self, Definition, Sort};
use crate::basic::source::Span;
use crate::basic::syntax::token::{Keyword, Kind};
use crate::dialect::Dialect;
use crate::firmware::signatures;

pub fn definition(place: Place) -> Option<Location> {
    let span = match place.program.index() {
        Some(_) => included(place).or_else(|| Some(names::at(place)?.1.symbol.span))?,
        None => listing::jump(place)?.1,
    };
    place.program.location(span)
}

/// The start of the file whose name is at the cursor.
fn included(place: Place) -> Option<Span> {
    let tokens = place.tokens();
    let statement = tokens.windows(2).find(|pair| {
        [pair[0].kind, pair[1].kind] == [Keyword::Include.into(), Kind::Text]
            && place.touches(pair[1].span)
    })?;
    let paths =
        mentioned_files(&place.source().path, place.text(statement[0].span.to(statement[1].span)));
    let (file, _) = paths
        .iter()
        .find_map(|path| place.program.sources().iter().find(|(_, it)| it.path == *path))?;
    Some(Span::new(file, 0..0))
}

fn mentions(place: Place, with_definition: bool) -> Vec<Span> {
    let Some((_, named)) = names::at(place) else { return vec![] };
    let mut spans = named.mentions();
    spans.retain(|&span| with_definition || span != named.symbol.span);
    spans
}

pub fn references(place: Place, with_definition: bool) -> Vec<Location> {
    mentions(place, with_definition)
        .into_iter()
        .filter_map(|it| place.program.location(it))
        .collect()
}

pub fn highlights(place: Place) -> Vec<DocumentHighlight> {
    let own = mentions(place, true).into_iter().filter(|span| span.file == place.file);
    own.map(|span| DocumentHighlight { range: place.program.range(span), kind: None }).collect()
}

pub fn outline(place: Place) -> Vec<Value> {
    if place.program.index().is_none() {
        return vec![];
    }
    let all = outline::outline(place.file, place.source(), signatures(Dialect::Cartridge));
    all.iter().map(|definition| symbol(place.program, definition)).collect()
}

fn symbol(program: &Program, definition: &Definition) -> Value {
    let Definition { sort, name, heading, whole, parts } = definition;
    let kind = match sort {
        Sort::Sub | Sort::Function => SymbolKind::FUNCTION,
        Sort::Type => SymbolKind::STRUCT,
        Sort::Field => SymbolKind::FIELD,
        Sort::Constant => SymbolKind::CONSTANT,
        Sort::Variable => SymbolKind::VARIABLE,
        Sort::Array => SymbolKind::ARRAY,
        Sort::Label => SymbolKind::KEY,
        Sort::Asset => SymbolKind::OBJECT,
    };
    json!({
        "name": program.sources().text(*name),
        "detail": if heading == name { "" } else { program.sources().text(*heading) },
        "kind": kind,
        "range": program.range(whole.to(*name)),
        "selectionRange": program.range(*name),
        "children": parts.iter().map(|part| symbol(program, part)).collect::<Vec<_>>(),
    })
}
