//! `FOR EACH`. Its variable belongs to the loop, and stands for the element itself.

use super::expression::Typed;
use super::scope::Scope;
use super::{Checker, Meaning, OpenLoop};
use crate::basic::ir::{Expr, Place, Stmt, Type, Var, Variable};
use crate::basic::source::Span;
use crate::basic::syntax::token::Keyword;
use crate::basic::syntax::tree::{ForEach, Name};

/// A `FOR EACH` whose body is being checked.
pub struct Walk {
    /// The local that is its cursor.
    pub cursor: usize,
    pub over: Place,
    pub is_over_keys: bool,
}

impl Checker<'_> {
    pub(super) fn for_each(&mut self, each: &ForEach, opening: Span) {
        let (exit, first) = (self.new_label(), self.new_label());
        let over = each.over.as_ref().and_then(|over| self.whole(over));
        let walk = over.and_then(|over| self.begin_walk(&each.variable, over));
        let cursor = walk.as_ref().map(|walk| walk.cursor);
        self.emit(Stmt::Goto(first));

        let meaning =
            cursor.map_or(Meaning::Unknown, |cursor| Meaning::Variable(Var::Local(cursor)));
        let scalar = cursor.and_then(|cursor| self.type_of(Var::Local(cursor)).suffix());
        let id = self.new_symbol(&each.variable, meaning, scalar);
        let symbol = &mut self.index.symbols[id.0];
        (symbol.within, symbol.used) = (Some(opening.to(each.next.span)), true);

        let scope = Scope::from([(each.variable.base.clone(), vec![id])]);
        let again = self.new_label();
        let top = self
            .loop_body(OpenLoop { keyword: Keyword::For, again, exit, scope, walk }, &each.body);
        if let Some(cursor) = cursor {
            self.begin(each.next);
            self.emit(Stmt::Label(first));
            self.emit(Stmt::EachNext(cursor, top));
            self.emit(Stmt::Label(exit));
            self.emit(Stmt::EachEnd(cursor));
        }
        match &each.next_name {
            Some(named) if named.base == each.variable.base => _ = self.refer(named.span, id, true),
            Some(named) => self.wrong_next(named, &each.variable),
            None => {}
        }
    }

    fn begin_walk(&mut self, name: &Name, over: Typed) -> Option<Walk> {
        let (Expr::Load(place), true) = (over.expr, over.ty.has_elements()) else {
            let message = format!("FOR EACH cannot go through {}", self.describe(&over.ty));
            return self.mistake(
                over.span,
                message,
                "it takes a list, a dictionary or an array; to count, write `FOR i = 1 TO n`",
            );
        };
        let is_over_keys = !over.ty.is_sequence();
        let ty = if is_over_keys { Type::Scalar(over.ty.key()) } else { over.ty.element().clone() };
        if name.suffix.is_some() && name.suffix != ty.suffix() {
            let message = format!(
                "Type mismatch: each {} is {}",
                if is_over_keys { "key" } else { "element" },
                self.describe(&ty)
            );
            return self.mistake(name.span, message, "change the suffix, or leave it out");
        }
        self.program.needs.whole_statements = true;
        let cursor = self
            .new_local(Variable { name: self.text(name.span).into(), ty: Type::Cursor(ty.into()) });
        self.emit(Stmt::EachStart(cursor, place.clone()));
        Some(Walk { cursor, over: place, is_over_keys })
    }

    pub(super) fn walk_of(&self, cursor: usize) -> Option<&Walk> {
        self.body
            .loops
            .iter()
            .filter_map(|open| open.walk.as_ref())
            .find(|walk| walk.cursor == cursor)
    }

    pub(super) fn remove_current(&mut self, cursor: usize, span: Span) -> Option<()> {
        let over = self.walk_of(cursor)?.over.clone();
        self.require_list(&over, &self.place_type(&over), span)?;
        self.emit(Stmt::RemoveCurrent(cursor));
        Some(())
    }

    /// For a jump that leaves every loop within the one at this index.
    pub(super) fn end_walks_within(&mut self, index: usize) {
        let walks = self.body.loops[index + 1..].iter().filter_map(|open| open.walk.as_ref());
        self.body.statements.extend(walks.rev().map(|walk| Stmt::EachEnd(walk.cursor)));
    }
}
