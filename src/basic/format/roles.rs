//! What the tree and the checker know of a token, where its kind alone does not settle its layout.

use std::collections::{HashMap, HashSet};

use crate::basic::check::{Meaning, Target};
use crate::basic::compile::Analysis;
use crate::basic::source::{FileId, Span};
use crate::basic::syntax::token::{Kind, Token};
use crate::basic::syntax::tree::{self, Stmt, StmtKind};

/// Words that are not reserved, but are BASIC's own wherever they are not the program's.
const SOFT_WORDS: [&str; 11] =
    ["BY", "EACH", "FROM", "IN", "IS", "LET", "MID$", "ON", "SPC", "TAB", "USING"];

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Role {
    /// A word after which a value starts, such as the name of a command.
    Leader,
    /// A field's name, which may be a reserved word.
    Field,
    /// The last token of a label or a `CASE`, which a colon follows closely.
    Heading,
    /// The last token of what is assigned to.
    Target,
}

/// Tokens are known by where they end.
#[derive(Default)]
pub struct Roles {
    roles: HashMap<u32, Role>,
    builtins: HashSet<u32>,
}

impl Roles {
    pub fn find(analysis: &Analysis, file: FileId, tokens: &[Token], tree: &[Stmt]) -> Self {
        let mut this = Self::default();
        this.find_builtins(analysis, file, tokens);
        this.visit(tree, tokens);
        this
    }

    pub fn of(&self, token: &Token) -> Option<Role> {
        self.roles.get(&token.span.end).copied().filter(|_| !token.span.range().is_empty())
    }

    pub fn is_in_capitals(&self, token: &Token) -> bool {
        match token.kind {
            Kind::Keyword(_) => self.of(token) != Some(Role::Field),
            Kind::AssetStart(_) | Kind::AssetEnd => true,
            Kind::Name => self.builtins.contains(&token.span.end),
            _ => false,
        }
    }

    fn find_builtins(&mut self, analysis: &Analysis, file: FileId, tokens: &[Token]) {
        let Analysis { index, report, .. } = analysis;
        let mut own = HashSet::new();
        for (span, target) in index.references.iter().filter(|(span, _)| span.file == file) {
            match target {
                Target::Builtin(_) => self.builtins.extend([first_in(*span, tokens).end, span.end]),
                Target::Symbol(id) => {
                    own.insert(span.end);
                    if let Meaning::Field(_) = index[*id].meaning {
                        self.roles.insert(span.end, Role::Field);
                    }
                }
            }
        }
        for word in SOFT_WORDS {
            let is_word = |span: Span| report.sources.text(span).eq_ignore_ascii_case(word);
            // An error can hide a use of the program's own name.
            if report.has_errors() && index.symbols.iter().any(|symbol| is_word(symbol.span)) {
                continue;
            }
            let places = tokens.iter().map(|token| token.span).filter(|&span| is_word(span));
            self.builtins.extend(places.map(|span| span.end).filter(|end| !own.contains(end)));
        }
    }

    fn visit(&mut self, block: &[Stmt], tokens: &[Token]) {
        tree::walk(block, &mut |stmt| {
            let mut mark = |span: Span, role| _ = self.roles.insert(span.end, role);
            match &stmt.kind {
                StmtKind::Command { name, .. } => mark(name.span, Role::Leader),
                StmtKind::Invoke { routine, .. } => mark(routine.span, Role::Leader),
                StmtKind::On { .. } => mark(first_in(stmt.clause.span, tokens), Role::Leader),
                StmtKind::Label(name) => mark(name.span, Role::Heading),
                StmtKind::Assign { target, .. } => mark(target.span, Role::Target),
                StmtKind::Select { cases, .. } => {
                    cases.iter().for_each(|case| mark(case.clause.span, Role::Heading))
                }
                StmtKind::Type { fields, .. } => {
                    fields.iter().for_each(|field| mark(field.name.span, Role::Field))
                }
                StmtKind::Routine(routine) => self.visit(&routine.body, tokens),
                _ => {}
            }
        });
    }
}

fn first_in(span: Span, tokens: &[Token]) -> Span {
    let index = tokens.partition_point(|token| token.span.start < span.start);
    tokens.get(index).map_or(span, |token| token.span)
}
