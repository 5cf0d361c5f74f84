//! Getting about: definitions, references and a file's outline.

use super::{Place, listing, names};
use crate::basic::mentioned_files;
use crate::basic::outline::{self, Definition};
use crate::basic::source::Span;
use crate::basic::syntax::token::{Keyword, Kind};
use crate::dialect::Dialect;
use crate::firmware::signatures;

pub fn definition(place: Place) -> Option<Span> {
    match place.model.index() {
        Some(_) => included(place).or_else(|| Some(names::at(place)?.1.symbol.span)),
        None => listing::jump(place).map(|(_, line)| line),
    }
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
        .find_map(|path| place.model.sources().iter().find(|(_, it)| it.path == *path))?;
    Some(Span::new(file, 0..0))
}

/// Every place where the name at the cursor is written, in order, its definition among them.
pub fn mentions(place: Place) -> Vec<Span> {
    names::at(place).map(|(_, named)| named.mentions()).unwrap_or_default()
}

/// What the cursor's file defines.
pub fn outline(place: Place) -> Vec<Definition> {
    if place.model.index().is_none() {
        return vec![];
    }
    outline::outline(place.file, place.source(), signatures(Dialect::Cartridge))
}
