//! What a name means where it stands.
//!
//! A name is looked for in the loops round it, in its routine, then in the program, then in the library. The library never
//! looks in the program, so a cartridge can use any name without breaking it.

use std::collections::HashMap;

use super::{Checker, Meaning, Symbol, SymbolId, Target};
use crate::basic::diagnostic::Diagnostic;
use crate::basic::ir::Scalar;
use crate::basic::source::Span;
use crate::basic::syntax::tree::Name;

/// Symbols by their names without suffixes.
pub type Scope = HashMap<String, Vec<SymbolId>>;

/// How a name is written, which decides what it can mean.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Usage {
    Alone,
    WithBrackets,
    Command,
    Type,
    Label,
}

impl Meaning {
    pub(super) fn fits(&self, usage: Usage) -> bool {
        match self {
            Self::Variable(_)
            | Self::Parameter(_)
            | Self::Constant(_)
            | Self::LateConstant(_)
            | Self::Asset(..)
            | Self::Field(_) => usage == Usage::Alone,
            Self::Array(_) => usage == Usage::WithBrackets,
            Self::Function(_) => matches!(usage, Usage::Alone | Usage::WithBrackets),
            Self::Sub(_) => usage == Usage::Command,
            Self::Type(_) => usage == Usage::Type,
            Self::Label(_) => usage == Usage::Label,
            Self::Unknown => false,
        }
    }

    fn clashes_with(&self, other: &Self) -> bool {
        use Usage::*;
        [Alone, WithBrackets, Command, Type, Label]
            .into_iter()
            .any(|usage| self.fits(usage) && other.fits(usage))
    }
}

impl Checker<'_> {
    /// By its suffix, or else by its file's `DEFINT` and the like.
    pub(super) fn scalar_of(&self, name: &Name) -> Scalar {
        let file = &self.loaded.files[name.span.file.0 as usize];
        name.suffix.unwrap_or_else(|| file.default_type(&name.base, name.span.start))
    }

    pub(super) fn is_library(&self, span: Span) -> bool {
        self.loaded.files[span.file.0 as usize].is_library
    }

    /// The scopes that can be seen from a place, nearest first.
    pub(super) fn scopes(&self, from: Span) -> impl Iterator<Item = &Scope> {
        let program = Some(&self.program_scope).filter(|_| !self.is_library(from));
        let loops =
            self.body.loops.iter().rev().map(|open| &open.scope).filter(|it| !it.is_empty());
        loops.chain(
            [Some(&self.body.scope), program, Some(&self.library_scope)].into_iter().flatten(),
        )
    }

    /// The scope that a definition at this place goes into.
    pub(super) fn own_scope(&self, at: Span) -> &Scope {
        match () {
            () if self.in_routine() => &self.body.scope,
            () if self.is_library(at) => &self.library_scope,
            () => &self.program_scope,
        }
    }

    fn own_scope_mut(&mut self, at: Span) -> &mut Scope {
        match () {
            () if self.in_routine() => &mut self.body.scope,
            () if self.is_library(at) => &mut self.library_scope,
            () => &mut self.program_scope,
        }
    }

    fn named<'s>(
        &'s self,
        scope: &'s Scope,
        name: &Name,
    ) -> impl Iterator<Item = (SymbolId, &'s Symbol)> + Clone {
        scope.get(&name.base).into_iter().flatten().map(|&id| (id, &self.index[id]))
    }

    fn has_type_of(&self, symbol: &Symbol, name: &Name) -> bool {
        symbol.scalar.map_or(name.suffix.is_none(), |scalar| scalar == self.scalar_of(name))
    }

    /// The symbol with just this name and type.
    pub(super) fn find_exactly(
        &self,
        scope: &Scope,
        name: &Name,
        usage: Usage,
    ) -> Option<SymbolId> {
        let mut named = self.named(scope, name);
        named.find(|(_, it)| it.meaning.fits(usage) && self.has_type_of(it, name)).map(|(id, _)| id)
    }

    /// A name without a suffix also finds one defined so in a file with another `DEFINT`.
    pub(super) fn find_in(&self, scope: &Scope, name: &Name, usage: Usage) -> Option<SymbolId> {
        self.find_exactly(scope, name, usage).or_else(|| {
            let mut named = self.named(scope, name);
            let same_spelling =
                |it: &Symbol| it.bare && name.suffix.is_none() && it.meaning.fits(usage);
            named.find(|(_, it)| same_spelling(it)).map(|(id, _)| id)
        })
    }

    pub(super) fn find(&self, name: &Name, usage: Usage) -> Option<SymbolId> {
        self.scopes(name.span).find_map(|scope| self.find_in(scope, name, usage))
    }

    /// Whether a mistake that has been reported may be why this name is not found.
    pub(super) fn is_excused(&self, name: &Name) -> bool {
        let mut everywhere = self.scopes(name.span).flat_map(|scope| self.named(scope, name));
        self.loaded.incomplete
            || self.body.lacks_parameters
            || everywhere.any(|(_, it)| matches!(it.meaning, Meaning::Unknown))
    }

    /// Records a mention of a symbol, and gives its meaning. Assigning to a name is no use of it.
    pub(super) fn refer(&mut self, span: Span, id: SymbolId, is_use: bool) -> Meaning {
        self.index.references.push((span, Target::Symbol(id)));
        let symbol = &mut self.index.symbols[id.0];
        symbol.used |= is_use;
        symbol.meaning.clone()
    }

    /// Makes a symbol that is in no scope yet.
    pub(super) fn new_symbol(
        &mut self,
        name: &Name,
        meaning: Meaning,
        scalar: Option<Scalar>,
    ) -> SymbolId {
        let (within, bare, used) =
            (self.body.extent, name.suffix.is_none(), name.base.starts_with('_'));
        let ty = match meaning {
            Meaning::Variable(var) | Meaning::Parameter(var) | Meaning::Array(var) => {
                Some(self.type_of(var).clone())
            }
            _ => None,
        };
        self.index.symbols.push(Symbol {
            meaning,
            span: name.span,
            within,
            scalar,
            ty,
            bare,
            used,
        });
        let id = SymbolId(self.index.symbols.len() - 1);
        self.index.references.push((name.span, Target::Symbol(id)));
        id
    }

    /// Defines a name in the routine, or at the top level.
    pub(super) fn define(
        &mut self,
        name: &Name,
        meaning: Meaning,
        scalar: Option<Scalar>,
    ) -> Option<SymbolId> {
        let same_type = |it: &Symbol| {
            it.scalar == scalar
                || (it.bare && name.suffix.is_none() && (it.scalar.is_none() || scalar.is_none()))
        };
        let clash = self
            .named(self.own_scope(name.span), name)
            .find(|(_, it)| it.meaning.clashes_with(&meaning) && same_type(it));
        if let Some((id, _)) = clash {
            return self.defined_twice(name, id);
        }
        let id = self.new_symbol(name, meaning, scalar);
        self.own_scope_mut(name.span).entry(name.base.clone()).or_default().push(id);
        Some(id)
    }

    pub(super) fn defined_twice<T>(&mut self, name: &Name, other: SymbolId) -> Option<T> {
        let mistake =
            Diagnostic::error(name.span, format!("`{}` is defined twice", self.text(name.span)));
        self.report(
            mistake
                .help("give one of them another name")
                .note(self.index[other].span, "this is the other"),
        )
    }

    /// Keeps a name from being reported as unknown.
    pub(super) fn excuse(&mut self, name: &Name) {
        if !self.is_excused(name) {
            self.define(name, Meaning::Unknown, None);
        }
    }
}
