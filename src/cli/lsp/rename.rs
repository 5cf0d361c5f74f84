//! Renames a name everywhere, or says why not.
//!
//! The renamed program is compiled before the edit is offered. It must have no new error, and every
//! name in it must lead where it did before.

use lsp_types::{Range, TextEdit, WorkspaceEdit};

use super::names::{self, Named, stem};
use super::program::{Place, Program};
use crate::basic::asset::AssetKind;
use crate::basic::check::{Index, Meaning, Target};
use crate::basic::diagnostic::Diagnostic;
use crate::basic::ir::Scalar;
use crate::basic::source::{FileId, Span};
use crate::basic::syntax::lex;
use crate::basic::syntax::token::{Kind, Token};
use crate::host::project::{Drafts, Project};

pub fn prepare(place: Place) -> Result<Range, String> {
    renamable(place).map(|(span, _)| place.program.range(span))
}

pub fn rename(place: Place, wanted: &str, mut drafts: Drafts) -> Result<WorkspaceEdit, String> {
    let program = place.program;
    let (span, named) = renamable(place)?;
    let new = checked_stem(wanted.trim(), place.text(span), named)?;
    refuse_unread_mentions(program, named)?;

    let mentions = named.mentions();
    let respelled =
        |span: Span| format!("{new}{}", &place.text(span)[stem(place.text(span)).len()..]);
    let mut changes = Vec::new();
    for spans in mentions.chunk_by(|a, b| a.file == b.file) {
        let file = spans[0].file;
        let (path, uri) = program
            .project
            .path(file)
            .zip(program.uri(file))
            .ok_or("the built-in library uses this name")?;
        let (old, mut text, mut done) = (&program.sources()[file].text, String::new(), 0);
        for span in spans {
            text += &old[done..span.range().start];
            text += &respelled(*span);
            done = span.range().end;
        }
        drafts.insert(path.into(), (text + &old[done..]).into());
        let edits = spans.iter().map(|&span| TextEdit::new(program.range(span), respelled(span)));
        changes.push((uri.clone(), edits.collect()));
    }
    compare(&program.project, &Project::starting_in(program.main(), &drafts)?)
        .map_err(|reason| format!("`{}` cannot become `{wanted}`: {reason}", named.name()))?;
    Ok(WorkspaceEdit::new(changes.into_iter().collect()))
}

fn renamable(place: Place<'_>) -> Result<(Span, Named<'_>), String> {
    match names::at(place) {
        None => Err("only a cartridge's own names can be renamed".into()),
        Some((_, named)) if named.is_built_in() => {
            Err(format!("`{}` belongs to the built-in library", named.name()))
        }
        Some(found) => Ok(found),
    }
}

/// The new name without its suffix, for each mention keeps its own.
fn checked_stem<'a>(wanted: &'a str, old: &str, named: Named) -> Result<&'a str, String> {
    let new = stem(wanted);
    let is_sprite = matches!(named.symbol.meaning, Meaning::Asset(AssetKind::Sprite, _));
    let scalar = match &wanted[new.len()..] {
        suffix if suffix.is_empty() || old.ends_with(suffix) => named.symbol.scalar,
        "%" => Some(Scalar::Int),
        "$" => Some(Scalar::Text),
        _ => Some(Scalar::Real),
    };
    match lex(FileId(0), wanted).0[..] {
        _ if is_sprite && new.eq_ignore_ascii_case("NONE") => {
            Err("in a map, NONE means no sprite".into())
        }
        [Token { kind: Kind::Name, .. }, _] if scalar == named.symbol.scalar => Ok(new),
        [Token { kind: Kind::Name, .. }, _] => {
            Err(format!("the suffix of `{wanted}` would change its type"))
        }
        [Token { kind: Kind::Keyword(_), .. }, ..] => Err(format!("`{wanted}` is a reserved word")),
        _ => Err(format!("`{wanted}` is not a name: use letters, digits and `_`")),
    }
}

/// A statement with a mistake in it may mention the name without the checker's knowing.
fn refuse_unread_mentions(program: &Program, named: Named) -> Result<(), String> {
    let Some(index) = program.index().filter(|_| program.project.report.has_errors()) else {
        return Ok(());
    };
    let is_known = |(_, target): &&(Span, Target)| !matches!(target, Target::Symbol(id) if matches!(index[*id].meaning, Meaning::Unknown));
    let mut known: Vec<_> = index.references.iter().filter(is_known).map(|it| it.0).collect();
    known.sort();
    let is_unread = |token: &Token| {
        let Span { file, start, end } = token.span;
        token.kind == Kind::Name
            && stem(program.sources().text(token.span)).eq_ignore_ascii_case(stem(named.name()))
            && named
                .symbol
                .within
                .is_none_or(|it| it.file == file && it.start <= start && end <= it.end)
            && known.binary_search(&token.span).is_err()
    };
    let own = program.sources().iter().filter(|(file, _)| program.uri(*file).is_some());
    match own.flat_map(|(file, source)| lex(file, &source.text).0).find(is_unread) {
        Some(token) => {
            Err(format!("mend the mistake near {} first", program.sources().place(token.span)))
        }
        None => Ok(()),
    }
}

fn compare(before: &Project, after: &Project) -> Result<(), String> {
    fn errors(project: &Project) -> Vec<&Diagnostic> {
        project.report.diagnostics.iter().filter(|it| it.is_error()).collect()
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
