//! What one file defines, and the comments that explain it.

use super::signature::Signatures;
use super::source::{FileId, SourceFile, Span};
use super::syntax::token::Kind;
use super::syntax::tree::{self, Declaration, Stmt, StmtKind};
use super::syntax::{lex, parse};

/// An explanation has at most this many lines, and none from a line longer than this.
const MOST_COMMENTS: usize = 30;
const LONGEST_LINE: usize = 1000;

pub struct Definition {
    pub sort: Sort,
    pub name: Span,
    /// The statement that opens it, or its own part of a list.
    pub heading: Span,
    pub whole: Span,
    /// A type's fields, or a routine's labels.
    pub parts: Vec<Definition>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Sort {
    Sub,
    Function,
    Type,
    Field,
    Constant,
    Variable,
    Array,
    Label,
    Asset,
}

/// In the order of the text, whatever mistakes it has.
pub fn outline(id: FileId, file: &SourceFile, builtins: &Signatures) -> Vec<Definition> {
    definitions(&parse(id, &file.text, builtins).0)
}

fn definitions(block: &[Stmt]) -> Vec<Definition> {
    let mut all = Vec::new();
    tree::walk(block, &mut |stmt| {
        let opening = stmt.clause.span;
        match &stmt.kind {
            StmtKind::Routine(routine) => {
                let sort = if routine.is_function { Sort::Function } else { Sort::Sub };
                let mut parts = definitions(&routine.body);
                parts.retain(|part| part.sort == Sort::Label);
                let whole = opening.to(routine.closing.span);
                all.push(Definition { whole, parts, ..plain(sort, routine.name.span, opening) });
            }
            StmtKind::Type { name, fields } => {
                let parts: Vec<_> = fields.iter().map(|it| declared(Sort::Field, it)).collect();
                let whole = parts.last().map_or(opening, |last| opening.to(last.whole));
                all.push(Definition { whole, parts, ..plain(Sort::Type, name.span, opening) });
            }
            StmtKind::Const(constants) => {
                for (name, value) in constants {
                    all.push(plain(Sort::Constant, name.span, name.span.to(value.span)));
                }
            }
            StmtKind::Declare { items, .. } => {
                for item in items {
                    let sort = if item.bounds.is_some() { Sort::Array } else { Sort::Variable };
                    all.push(declared(sort, item));
                }
            }
            StmtKind::Label(name) => all.push(plain(Sort::Label, name.span, name.span)),
            StmtKind::Asset(asset) => {
                let heading = Span { end: asset.name_span.end, ..opening };
                all.push(Definition {
                    whole: opening,
                    ..plain(Sort::Asset, asset.name_span, heading)
                });
            }
            _ => {
                let items = stmt.enumeration().into_iter().flatten();
                all.extend(items.filter_map(|it| {
                    Some(plain(Sort::Constant, it.enumerated()?.0.span, it.span))
                }));
            }
        }
    });
    all
}

fn plain(sort: Sort, name: Span, heading: Span) -> Definition {
    Definition { sort, name, heading, whole: heading, parts: vec![] }
}

fn declared(sort: Sort, item: &Declaration) -> Definition {
    plain(sort, item.name.span, item.name.span)
}

/// The comments just above the line that holds this byte, and the one beside it.
pub fn explanation(file: &SourceFile, offset: u32) -> String {
    let line = file.line_of(offset);
    let above = (1..line).rev().map_while(|line| comment(file.line_text(line)).filter(|it| it.0));
    let upwards = comment(file.line_text(line)).into_iter().chain(above).take(MOST_COMMENTS);
    let mut comments: Vec<_> = upwards.map(|(_, words)| words).collect();
    comments.reverse();
    comments.join(" ")
}

/// Whether a line's comment is all that it has, and the comment's words.
fn comment(line: &str) -> Option<(bool, &str)> {
    if line.len() > LONGEST_LINE {
        return None;
    }
    let (tokens, _) = lex(FileId(0), line);
    let index = tokens.iter().position(|token| token.kind == Kind::Comment)?;
    let text = &line[tokens[index].span.range()];
    let words = text.strip_prefix('\'').or(text.get("REM".len()..))?;
    Some((index == 0, words.trim()))
}
