//! Gives a cartridge's file the one layout.
//!
//! Only blanks, blank lines and the case of BASIC's own words change. No line is joined or split,
//! and comments, `DATA` and art are kept as they are.

mod comments;
mod indent;
mod roles;
mod spacing;

use std::iter::repeat_n;

use super::compile::Analysis;
use super::diagnostic::Diagnostic;
use super::signature::Signatures;
use super::source::{FileId, SourceFile};
use super::syntax::token::{Kind, Token};
use super::syntax::{lex, parse};
use crate::wording::plain_width;
use indent::{Hanging, Nesting};
use roles::Roles;

/// A line of the result.
#[derive(Default)]
struct Line {
    indent: usize,
    /// Without its indent or its comment.
    code: String,
    comment: Option<Comment>,
    /// The columns at which the code started and ended before.
    was: std::ops::Range<usize>,
    /// It starts with `CASE`, `ELSE` or `ELSEIF`.
    divides: bool,
}

struct Comment {
    text: String,
    column: usize,
}

/// Lays out one file of a program, or gives its mistakes of syntax.
///
/// `written` is the file before its curly quotes were straightened, for the sake of its comments.
pub fn format(
    analysis: &Analysis,
    id: FileId,
    written: &str,
    builtins: &Signatures,
) -> Result<String, Vec<Diagnostic>> {
    let file = &analysis.report.sources[id];
    let (tree, mistakes) = parse(id, &file.text, builtins);
    if !mistakes.is_empty() {
        return Err(mistakes);
    }
    let (tokens, _) = lex(id, &file.text);
    let roles = Roles::find(analysis, id, &tokens, &tree);
    let written: Vec<&str> = written.split('\n').collect();
    let (mut nesting, mut lines) = (Nesting::default(), Vec::new());
    for mut tokens in tokens.split(|token| matches!(token.kind, Kind::Newline | Kind::EndOfFile)) {
        if let [art @ Token { kind: Kind::Raw, .. }, end @ ..] = tokens {
            let rows = file.text[art.span.range()].strip_suffix('\n');
            lines.extend(rows.map(|rows| Line { code: format!("{rows}\n"), ..Line::default() }));
            tokens = end;
        }
        let is_code = |token: &Token| !matches!(token.kind, Kind::Comment | Kind::Continuation);
        let statements: Vec<Token> = tokens.iter().copied().filter(is_code).collect();
        let (indent, divides) = nesting.follow(&statements, &roles);
        let (mut hanging, mut done) = (Hanging::default(), 0);
        for tokens in tokens.split(|token| token.kind == Kind::Continuation) {
            let comment = tokens.last().filter(|token| token.kind == Kind::Comment);
            let code = &tokens[..tokens.len() - usize::from(comment.is_some())];
            let column = |offset| file.column_of(offset) - 1;
            let was = code.first().zip(code.last());
            lines.push(Line {
                indent: indent + hanging.follow(code),
                code: spacing::spaced(&statements[..done + code.len()], done, &file.text, &roles),
                comment: comment.map(|token| Comment {
                    text: comment_text(token, file, &written),
                    column: column(token.span.start),
                }),
                was: was
                    .map_or(0..0, |(first, last)| column(first.span.start)..column(last.span.end)),
                divides: divides && done == 0,
            });
            done += code.len();
        }
    }
    comments::place(&mut lines);
    Ok(join(&lines))
}

fn comment_text(token: &Token, file: &SourceFile, written: &[&str]) -> String {
    let row = file.line_of(token.span.start);
    let before = &file.text[file.line_range(row).start..token.span.range().start];
    let as_written = written.get(row - 1).and_then(|line| {
        let mut plain = line.char_indices().flat_map(|(at, it)| repeat_n(at, plain_width(it)));
        Some(&line[plain.nth(before.chars().count())?..])
    });
    let text = as_written.unwrap_or(&file.text[token.span.range()]).trim_end();
    match text.split_at_checked("REM".len()) {
        Some((word, rest)) if word.eq_ignore_ascii_case("REM") => format!("REM{rest}"),
        _ => text.into(),
    }
}

/// Blank lines come singly, and only between others.
fn join(lines: &[Line]) -> String {
    let (mut text, mut follows_blank) = (String::new(), false);
    for line in lines {
        if line.code.is_empty() && line.comment.is_none() {
            follows_blank = !text.is_empty();
            continue;
        }
        if std::mem::take(&mut follows_blank) {
            text.push('\n');
        }
        if !line.code.is_empty() {
            text += &(" ".repeat(line.indent) + &line.code);
        }
        if let Some(comment) = &line.comment {
            text += &(" ".repeat(comment.column - line.width()) + &comment.text);
        }
        if !line.code.ends_with('\n') {
            text.push('\n');
        }
    }
    text
}

impl Line {
    /// The column at which the code ends.
    fn width(&self) -> usize {
        if self.code.is_empty() { 0 } else { self.indent + self.code.chars().count() }
    }
}

/// Whether the compiler sees the same tokens in two texts, and so the same program.
pub fn same_tokens(one: &str, other: &str) -> bool {
    fn essence(text: &str) -> Vec<(Kind, String)> {
        let (tokens, _) = lex(FileId(0), text);
        let mut essence = vec![(Kind::Newline, String::new())];
        essence.extend(tokens.iter().map(|token| match (token.kind, &text[token.span.range()]) {
            (Kind::Name, name) => (Kind::Name, name.to_ascii_lowercase()),
            (kind @ (Kind::Text | Kind::Template(_) | Kind::Raw), text) => (kind, text.into()),
            (Kind::EndOfFile, _) => (Kind::Newline, String::new()),
            (kind, _) => (kind, String::new()),
        }));
        essence.dedup_by(|a, b| a.0 == b.0 && matches!(a.0, Kind::Newline | Kind::Continuation));
        essence
    }
    essence(one) == essence(other)
}
