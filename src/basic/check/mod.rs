//! Checks a cartridge's syntax tree and lowers it to the checked program.
//!
//! Everything at the top level is declared first, so that it can be used above its definition.
//! A method that gives `None` has reported why, and its caller says nothing more of that part.

mod assignment;
mod builtin;
mod call;
mod collection;
mod command;
mod constant;
mod counters;
mod declare;
mod each;
mod expression;
mod flow;
mod index;
mod lint;
mod literal;
mod passing;
mod place;
mod query;
mod record;
mod scope;
mod statement;
mod suggest;
mod task;
mod text_io;
mod types;
mod variable;

use std::collections::{HashMap, HashSet};
use std::sync::Arc;

pub use index::{Index, Meaning, Symbol, SymbolId, Target};
pub use query::Query;

use super::asset::Asset;
use super::diagnostic::Diagnostic;
use super::ir::{self, Label, RoutineType, Scalar, Type, Var, Variable};
use super::load::Loaded;
use super::signature::Signatures;
use super::source::Span;
use super::support::Data;
use super::syntax::token::Keyword;
use super::syntax::tree::{Clause, StmtKind};
use crate::dialect::Dialect;
use counters::Counters;
use each::Walk;
use passing::Passing;
use scope::Scope;

/// The builtins of each dialect. A listing's are asked for only to explain a mistake.
pub type Builtins = fn(Dialect) -> &'static Signatures;

pub struct Checked {
    /// Whole only if there are no mistakes.
    pub program: ir::Program,
    pub assets: Vec<Asset>,
    pub data: Data,
    pub index: Index,
    pub mistakes: Vec<Diagnostic>,
    pub warnings: Vec<Diagnostic>,
}

pub fn check(loaded: &Loaded, builtins: Builtins, query: Option<&Query>) -> Checked {
    let mut checker = Checker {
        loaded,
        builtins,
        program: ir::Program { routines: vec![ir::Routine::default()], ..Default::default() },
        index: Index::default(),
        mistakes: vec![],
        warnings: vec![],
        unknown_reports: HashMap::new(),
        program_scope: Scope::default(),
        library_scope: Scope::default(),
        fields: vec![],
        record_depths: vec![],
        restore_points: HashMap::new(),
        late_constants: HashMap::new(),
        unchanging: HashSet::new(),
        routine_types: vec![None],
        dictionary_values: vec![],
        passing: Passing::default(),
        counters: Counters::default(),
        has_enum_sub: false,
        has_globals: false,
        body: Body::default(),
    };
    let (assets, routines) = checker.declare_top_level();
    let data = checker.gather_data();
    checker.top_level();
    for (index, (routine, opening)) in (1..).zip(routines) {
        checker.routine(index, routine, opening);
    }
    checker.settle_parameters();
    checker.lint_counters();
    checker.reserve_blank_words();
    if let Some(query) = query {
        checker.add_query(query);
    }
    let Checker { program, index, mistakes, warnings, .. } = checker;
    Checked { program, assets, data, index, mistakes, warnings }
}

struct Checker<'a> {
    loaded: &'a Loaded,
    builtins: Builtins,
    program: ir::Program,
    index: Index,
    mistakes: Vec<Diagnostic>,
    warnings: Vec<Diagnostic>,
    /// For each unknown name, the index of its latest mistake.
    unknown_reports: HashMap<String, usize>,
    program_scope: Scope,
    library_scope: Scope,
    /// For each record type: its fields, and how many records deep it goes, or 0 until that is known.
    fields: Vec<Scope>,
    record_depths: Vec<usize>,
    /// By each label's span, the first item of its file's `DATA` that follows it.
    restore_points: HashMap<Span, usize>,
    /// By its name's span, each constant that is worked out when the program runs.
    late_constants: HashMap<Span, (Var, ir::Expr)>,
    /// The variables that hold those, each with its routine.
    unchanging: HashSet<(usize, Var)>,
    /// One for each routine; `None` for the top level, or if the heading has a mistake in it.
    routine_types: Vec<Option<Arc<RoutineType>>>,
    dictionary_values: Vec<Type>,
    passing: Passing,
    counters: Counters,
    /// Whether the program hides the word `ENUM`.
    has_enum_sub: bool,
    /// Constants and types are declared before any variable is.
    has_globals: bool,
    body: Body,
}

/// The routine, or the top level, that is being lowered.
#[derive(Default)]
struct Body {
    /// In `Program::routines`.
    index: usize,
    /// Its whole text; `None` at the top level.
    extent: Option<Span>,
    scope: Scope,
    statements: Vec<ir::Stmt>,
    loops: Vec<OpenLoop>,
    /// Its parameters have a mistake in them, so any name might be one.
    lacks_parameters: bool,
    has_labels: bool,
    has_gosubs: bool,
    /// Hidden variables that no open block is using.
    spare: Vec<(Var, Scalar)>,
}

struct OpenLoop {
    keyword: Keyword,
    again: Label,
    exit: Label,
    /// The variable of a `FOR EACH`.
    scope: Scope,
    walk: Option<Walk>,
}

impl<'a> Checker<'a> {
    fn report<T>(&mut self, mistake: Diagnostic) -> Option<T> {
        if !self.is_swamped() {
            self.mistakes.push(mistake);
        }
        None
    }

    fn is_swamped(&self) -> bool {
        self.mistakes.len() >= Diagnostic::MOST
    }

    fn mistake<T>(
        &mut self,
        span: Span,
        message: impl Into<String>,
        help: impl Into<String>,
    ) -> Option<T> {
        self.report(Diagnostic::error(span, message).help(help))
    }

    /// [`Self::mistake`], for one that does not stop the checking of its statement.
    fn complain(&mut self, span: Span, message: impl Into<String>, help: impl Into<String>) {
        self.mistake::<()>(span, message, help);
    }

    fn text(&self, span: Span) -> &'a str {
        self.loaded.sources.text(span)
    }

    fn emit(&mut self, stmt: ir::Stmt) {
        self.body.statements.push(stmt);
    }

    fn begin(&mut self, Clause { span, cost }: Clause) {
        self.emit(ir::Stmt::Begin { span, cost });
    }

    fn new_label(&mut self) -> Label {
        self.program.label_count += 1;
        Label(self.program.label_count - 1)
    }

    fn in_routine(&self) -> bool {
        self.body.index > 0
    }

    /// A local in a routine, and else a global.
    fn new_variable(&mut self, name: &str, ty: Type) -> Var {
        let variable = Variable { name: name.into(), ty };
        if self.in_routine() {
            return Var::Local(self.new_local(variable));
        }
        self.program.globals.push(variable);
        Var::Global(self.program.globals.len() - 1)
    }

    fn new_local(&mut self, variable: Variable) -> usize {
        let locals = &mut self.program.routines[self.body.index].locals;
        locals.push(variable);
        locals.len() - 1
    }

    fn type_of(&self, var: Var) -> &Type {
        match var {
            Var::Global(global) => &self.program.globals[global].ty,
            Var::Local(local) => &self.program.routines[self.body.index].locals[local].ty,
        }
    }

    fn place_type(&self, place: &ir::Place) -> Type {
        self.program.type_of(place, &self.program.routines[self.body.index].locals).clone()
    }

    /// There is always one, so that no cell is at address 0.
    fn reserve_blank_words(&mut self) {
        let largest = self.dictionary_values.iter().map(|ty| self.words_in(ty) as usize).max();
        let needs = &mut self.program.needs;
        needs.blank_words = largest.unwrap_or(0).max(needs.whole_statements.into());
    }

    fn top_level(&mut self) {
        let block = &self.loaded.top_level;
        self.note_jumps(block);
        for stmt in block.iter().filter(|stmt| {
            !matches!(stmt.kind, StmtKind::Routine(_) | StmtKind::Type { .. } | StmtKind::Asset(_))
        }) {
            self.statement(stmt);
        }
        self.emit(ir::Stmt::End);
        self.program.routines[0].body = std::mem::take(&mut self.body.statements);
    }
}
