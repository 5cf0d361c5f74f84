//! Renames a name everywhere, or says why not.
//!
//! The renamed program is compiled before the edit is offered. It must have no new error, and every
//! name in it must lead where it did before.

use std::fmt;

use super::names::{self, Named, stem};
use super::{Model, Place};
use crate::basic::asset::AssetKind;
use crate::basic::check::{Index, Meaning, Target};
use crate::basic::diagnostic::Diagnostic;
use crate::basic::ir::Scalar;
use crate::basic::source::{FileId, Span};
use crate::basic::syntax::lex;
use crate::basic::syntax::token::{Kind, Token};
use crate::cartridge::path;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum RenameError {
    NothingHere,
    BuiltIn(String),
    UsedByLibrary,
    MeansNoSprite,
    ChangesType(String),
    Reserved(String),
    NotAName(String),
    /// With the place of the mistake.
    HiddenByMistake(String),
    ChangesProgram {
        old: String,
        new: String,
        reason: String,
    },
}

impl fmt::Display for RenameError {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::NothingHere => f.write_str("only a cartridge's own names can be renamed"),
            Self::BuiltIn(name) => write!(f, "`{name}` belongs to the built-in library"),
            Self::UsedByLibrary => f.write_str("the built-in library uses this name"),
            Self::MeansNoSprite => f.write_str("in a map, NONE means no sprite"),
            Self::ChangesType(name) => write!(f, "the suffix of `{name}` would change its type"),
            Self::Reserved(name) => write!(f, "`{name}` is a reserved word"),
            Self::NotAName(name) => {
                write!(f, "`{name}` is not a name: use letters, digits and `_`")
            }
            Self::HiddenByMistake(place) => write!(f, "mend the mistake near {place} first"),
            Self::ChangesProgram { old, new, reason } => {
                write!(f, "`{old}` cannot become `{new}`: {reason}")
            }
        }
    }
}

impl std::error::Error for RenameError {}

/// The name at the cursor, if it is one that could be renamed.
pub fn renamable(place: Place) -> Result<Span, RenameError> {
    own_name(place).map(|(span, _)| span)
}

/// Each mention of the name at the cursor, in order, with its new spelling.
pub fn rename(place: Place, wanted: &str) -> Result<Vec<(Span, String)>, RenameError> {
    let model = place.model;
    let (span, named) = own_name(place)?;
    let new = checked_stem(wanted.trim(), place.text(span), named)?;
    refuse_unread_mentions(model, named)?;

    let respell =
        |span: Span| (span, format!("{new}{}", &place.text(span)[stem(place.text(span)).len()..]));
    let changes: Vec<_> = named.mentions().into_iter().map(respell).collect();
    if changes.iter().any(|(span, _)| !model.is_own(span.file)) {
        return Err(RenameError::UsedByLibrary);
    }
    changed(model, &changes).and_then(|after| compare(model, &after)).map_err(|reason| {
        RenameError::ChangesProgram { old: named.name().into(), new: wanted.into(), reason }
    })?;
    Ok(changes)
}

fn own_name(place: Place<'_>) -> Result<(Span, Named<'_>), RenameError> {
    match names::at(place) {
        None => Err(RenameError::NothingHere),
        Some((_, named)) if named.is_built_in() => Err(RenameError::BuiltIn(named.name().into())),
        Some(found) => Ok(found),
    }
}

/// The program as it would be.
fn changed(model: &Model, changes: &[(Span, String)]) -> Result<Model, String> {
    let mut archive = model.cartridge.archive().clone();
    for changes in changes.chunk_by(|a, b| a.0.file == b.0.file) {
        let source = &model.sources()[changes[0].0.file];
        let (mut text, mut done) = (String::new(), 0);
        for (span, spelling) in changes {
            text += &source.text[done..span.range().start];
            text += spelling;
            done = span.range().end;
        }
        text += &source.text[done..];
        let path = path::confine(&source.path).unwrap_or_else(|_| source.path.clone());
        archive.files.insert(path, text.as_bytes().into());
    }
    Ok(Model::of(&archive.open(model.cartridge.origin().clone())?))
}

/// The new name without its suffix, for each mention keeps its own.
fn checked_stem<'a>(wanted: &'a str, old: &str, named: Named) -> Result<&'a str, RenameError> {
    let new = stem(wanted);
    let is_sprite = matches!(named.symbol.meaning, Meaning::Asset(AssetKind::Sprite, _));
    let scalar = match &wanted[new.len()..] {
        suffix if suffix.is_empty() || old.ends_with(suffix) => named.symbol.scalar,
        "%" => Some(Scalar::Int),
        "$" => Some(Scalar::Text),
        _ => Some(Scalar::Real),
    };
    match lex(FileId(0), wanted).0[..] {
        _ if is_sprite && new.eq_ignore_ascii_case("NONE") => Err(RenameError::MeansNoSprite),
        [Token { kind: Kind::Name, .. }, _] if scalar == named.symbol.scalar => Ok(new),
        [Token { kind: Kind::Name, .. }, _] => Err(RenameError::ChangesType(wanted.into())),
        [Token { kind: Kind::Keyword(_), .. }, ..] => Err(RenameError::Reserved(wanted.into())),
        _ => Err(RenameError::NotAName(wanted.into())),
    }
}

/// A statement with a mistake in it may mention the name without the checker's knowing.
fn refuse_unread_mentions(model: &Model, named: Named) -> Result<(), RenameError> {
    let Some(index) = model.index().filter(|_| model.report.has_errors()) else {
        return Ok(());
    };
    let is_known = |(_, target): &&(Span, Target)| !matches!(target, Target::Symbol(id) if matches!(index[*id].meaning, Meaning::Unknown));
    let mut known: Vec<_> = index.references.iter().filter(is_known).map(|it| it.0).collect();
    known.sort();
    let is_unread = |token: &Token| {
        let Span { file, start, end } = token.span;
        token.kind == Kind::Name
            && stem(model.sources().text(token.span)).eq_ignore_ascii_case(stem(named.name()))
            && named
                .symbol
                .within
                .is_none_or(|it| it.file == file && it.start <= start && end <= it.end)
            && known.binary_search(&token.span).is_err()
    };
    let own = model.sources().iter().filter(|(file, _)| model.is_own(*file));
    match own.flat_map(|(file, source)| lex(file, &source.text).0).find(is_unread) {
        Some(token) => Err(RenameError::HiddenByMistake(model.sources().place(token.span))),
        None => Ok(()),
    }
}

fn compare(before: &Model, after: &Model) -> Result<(), String> {
    fn errors(model: &Model) -> Vec<&Diagnostic> {
        model.report.diagnostics.iter().filter(|it| it.is_error()).collect()
    }
    let (old, new) = (errors(before), errors(after));
    if new.len() > old.len() {
        let fresh = new.iter().find(|it| old.iter().all(|old| old.message != it.message));
        return Err(fresh.unwrap_or(&new[0]).message.clone());
    }
    let (Some(before), Some(after)) = (&before.analysis, &after.analysis) else {
        return Err("the program would no longer be a cartridge".into());
    };
    let targets = |index: &Index| index.references.iter().map(|it| it.1).collect::<Vec<_>>();
    let types = |index: &Index| index.symbols.iter().map(|it| it.scalar).collect::<Vec<_>>();
    if targets(&before.index) != targets(&after.index) {
        Err("that name is in use, and one of the two would hide the other".into())
    } else if types(&before.index) != types(&after.index) {
        Err("its new first letter would give it another type".into())
    } else {
        Ok(())
    }
}
