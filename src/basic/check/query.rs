//! An expression that a debugger asks about, checked as if it stood in the program.
//!
//! It becomes two more routines after all the others, whose code is therefore unchanged. The first
//! has the locals of the routine in question as its parameters, and passes the value to the second,
//! which ends the program with that value as its only local.

use super::{Body, Checker, SymbolId};
use crate::basic::ir::{Expr, Routine, Scalar, Stmt, Type, Variable};
use crate::basic::source::Span;
use crate::basic::syntax::tree;

pub struct Query<'a> {
    pub expression: &'a tree::Expr,
    /// The routine whose names it sees, and a place in that routine.
    pub routine: usize,
    pub at: Span,
    /// Whether it is taken as `IF` would take it.
    pub is_condition: bool,
}

impl Checker<'_> {
    pub(super) fn add_query(&mut self, query: &Query) -> Option<()> {
        // The program's own code must come out as it did.
        let needs = self.program.needs;
        self.return_to(query.routine, query.at);
        let (value, ty) = if query.is_condition {
            (self.condition(query.expression)?, Type::Scalar(Scalar::Int))
        } else {
            self.element_or_whole(query.expression).map(|typed| (typed.expr, typed.ty))?
        };
        self.program.needs = needs;
        if matches!(&value, Expr::Load(place) if place.is_made() && ty.word().is_none()) {
            return self.mistake(
                query.expression.span,
                "this lasts only while it is in use",
                "ask for one of its fields",
            );
        }
        let routines = &mut self.program.routines;
        let call = Expr::Call(routines.len() + 1, vec![value], query.expression.span);
        let asking = taking(routines[query.routine].locals.clone(), [Stmt::Do(call), Stmt::End]);
        routines.extend([asking, taking(vec![Variable { name: String::new(), ty }], [Stmt::End])]);
        Some(())
    }

    /// Brings back the names of a routine that has been checked.
    fn return_to(&mut self, routine: usize, at: Span) {
        self.body = Body { index: routine, has_labels: true, ..Body::default() };
        let holds =
            |extent: Span| extent.file == at.file && extent.range().contains(&(at.start as usize));
        for (id, symbol) in self.index.symbols.iter().enumerate() {
            if symbol.within.is_some_and(holds) {
                let base = self.text(symbol.span).trim_end_matches(['%', '!', '$']);
                let named = self.body.scope.entry(base.to_ascii_lowercase()).or_default();
                // A loop's variable is defined after any that it hides.
                named.insert(0, SymbolId(id));
            }
        }
    }
}

fn taking(locals: Vec<Variable>, body: impl Into<Vec<Stmt>>) -> Routine {
    Routine { parameter_count: locals.len(), locals, body: body.into(), ..Routine::default() }
}
