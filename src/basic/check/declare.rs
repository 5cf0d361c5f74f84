//! Definitions: of constants, types, routines, labels and variables.

use super::scope::{Scope, Usage};
use super::text_io::is_prompt;
use super::{Checker, Meaning, SymbolId, constant};
use crate::basic::asset::Asset;
use crate::basic::ir::{self, Expr, Field, Place, Record, Scalar, Type, Var, Variable};
use crate::basic::support::Data;
use crate::basic::syntax::MAX_NESTING;
use crate::basic::syntax::token::Keyword;
use crate::basic::syntax::tree::{
    self, Clause, Datum, Declaration, ExprKind, Name, Stmt, StmtKind,
};
use crate::basic::vm::MEMORY_LIMIT;

const MOST_WORDS: u64 = (MEMORY_LIMIT / size_of::<u64>()) as u64;
const MOST_DIMENSIONS: usize = 16;

/// The `TYPE`s whose fields have not been looked at yet, by their symbols' numbers.
type PendingTypes<'a> = std::collections::BTreeMap<usize, (&'a Name, &'a [Declaration])>;

impl<'a> Checker<'a> {
    /// Each kind of name comes after those that its definitions can depend on.
    pub(super) fn declare_top_level(&mut self) -> (Vec<Asset>, Vec<(&'a tree::Routine, Clause)>) {
        let top_level = &self.loaded.top_level[..];
        let (mut assets, mut routines, mut types) = (vec![], vec![], PendingTypes::new());
        tree::walk(top_level, &mut |stmt| match &stmt.kind {
            StmtKind::Broken(names) => names.iter().for_each(|name| self.excuse(name)),
            StmtKind::Asset(asset) => {
                assets.push(asset.clone());
                let name = Name { base: asset.name.clone(), suffix: None, span: asset.name_span };
                self.define(&name, Meaning::Asset(asset.kind, assets.len() as i64), None);
            }
            StmtKind::Type { name, fields } => {
                types.extend(
                    self.define(name, Meaning::Type(None), None)
                        .map(|id| (id.0, (name, &fields[..]))),
                );
            }
            StmtKind::Routine(routine) => routines.push((&**routine, stmt.clause)),
            _ => {}
        });
        tree::walk(top_level, &mut |stmt| {
            if let StmtKind::Const(constants) = &stmt.kind {
                constants.iter().for_each(|(name, value)| self.declare_constant(name, value));
            }
        });
        while let Some(&id) = types.keys().next() {
            self.declare_type(SymbolId(id), &mut types, 0);
        }
        routines.iter().for_each(|(routine, _)| self.declare_routine(routine));
        self.declare_labels(top_level);
        self.declare_globals(top_level);
        (assets, routines)
    }

    fn declare_constant(&mut self, name: &Name, value: &tree::Expr) {
        let scalar = self.scalar_of(name);
        let meaning = match self.value(value, scalar) {
            Some(known) if constant::is_known(&known) => Meaning::Constant(known),
            Some(late) if !late.any(&mut |part| self.can_vary(part)) => {
                let var = self.new_variable(self.text(name.span), Type::Scalar(scalar));
                self.late_constants.insert(name.span, (var, late));
                self.unchanging.push(var);
                Meaning::LateConstant(var)
            }
            Some(_) => {
                self.complain(
                    value.span,
                    "a constant cannot depend on a variable or a FUNCTION",
                    "make it a variable",
                );
                Meaning::Unknown
            }
            None => Meaning::Unknown,
        };
        self.define(name, meaning, Some(scalar));
    }

    fn can_vary(&self, expr: &Expr) -> bool {
        match expr {
            Expr::Load(Place::Var(var)) => !self.unchanging.contains(var),
            _ => matches!(expr, Expr::Load(_) | Expr::Call(..) | Expr::UpperBound(..)),
        }
    }

    pub(super) fn constants(&mut self, constants: &[(Name, tree::Expr)], clause: Clause) {
        for (name, value) in constants {
            if self.in_routine() {
                self.declare_constant(name, value);
            }
            if let Some((var, value)) = self.late_constants.remove(&name.span) {
                self.begin(clause);
                self.emit(ir::Stmt::Assign(Place::Var(var), value));
            }
        }
    }

    /// Declares first the types that this one holds.
    fn declare_type(&mut self, id: SymbolId, pending: &mut PendingTypes, waiting: usize) {
        let Some((name, declarations)) = pending.remove(&id.0) else { return };
        let mut record = Record { name: self.text(name.span).into(), fields: vec![], size: 0 };
        let (mut scope, mut depth) = (Scope::default(), 1);
        for declaration in declarations {
            if let Some(inner) =
                declaration.record.as_ref().and_then(|it| self.find(it, Usage::Type))
                && waiting < MAX_NESTING
            {
                self.declare_type(inner, pending, waiting + 1);
            }
            if let Some(other) = self.find_exactly(&scope, &declaration.name, Usage::Alone) {
                self.defined_twice::<()>(&declaration.name, other);
                continue;
            }
            let Some((field, words)) = self.field_of(declaration, record.size) else {
                self.excuse(&declaration.name);
                continue;
            };
            depth = depth.max(1 + self.depth_of(&field.ty));
            let symbol = self.new_symbol(
                &declaration.name,
                Meaning::Field(record.fields.len()),
                scalar_in(&field.ty),
            );
            scope.entry(declaration.name.base.clone()).or_default().push(symbol);
            record.fields.push(field);
            record.size += words;
        }
        if declarations.is_empty() {
            self.complain(
                name.span,
                "this type has no fields",
                "list them, one on a line, above END TYPE",
            );
        } else if depth > MAX_NESTING {
            self.complain(
                name.span,
                format!("records are nested more than {MAX_NESTING} deep"),
                "use fewer types",
            );
            (record.fields, scope, depth) = Default::default();
        }
        self.index.symbols[id.0].meaning = Meaning::Type(Some(self.program.records.len()));
        self.program.records.push(record);
        self.fields.push(scope);
        self.record_depths.push(depth);
    }

    fn depth_of(&self, ty: &Type) -> usize {
        if let Type::Record(record) = element_of(ty) { self.record_depths[*record] } else { 0 }
    }

    fn words_in(&self, ty: &Type) -> u64 {
        if let Type::Record(record) = element_of(ty) {
            self.program.records[*record].size.into()
        } else {
            1
        }
    }

    /// A field, and how many words it takes.
    fn field_of(&mut self, declaration: &Declaration, offset: u32) -> Option<(Field, u32)> {
        let ty = self.declared_type(declaration)?;
        if let Some(value) = &declaration.value {
            return self.mistake(
                value.span,
                "a field has no value of its own",
                "every field starts as 0 or \"\": assign it afterwards",
            );
        }
        let bounds = self.bounds(declaration)?;
        let length = |bound: &tree::Expr| match self.value(bound, Scalar::Int)? {
            Expr::Int(bound @ 0..) => Some(bound.min(MOST_WORDS as i64) as u32 + 1),
            _ => self.mistake(
                bound.span,
                "a field's bound must be a constant, 0 or more",
                "use a number or a CONST",
            ),
        };
        let lengths = bounds.iter().map(length).collect::<Option<Vec<u32>>>()?;
        let words = lengths
            .iter()
            .fold(self.words_in(&ty), |words, &length| words.saturating_mul(length.into()));
        self.claim(words, offset.into(), &declaration.name)?;
        Some((
            Field { name: self.text(declaration.name.span).into(), ty, offset, lengths },
            words as u32,
        ))
    }

    fn claim(&mut self, words: u64, used: u64, name: &Name) -> Option<()> {
        if words.saturating_add(used) <= MOST_WORDS {
            return Some(());
        }
        let help =
            format!("variables, arrays and strings are limited to {} MiB", MEMORY_LIMIT >> 20);
        self.mistake(name.span, "Memory full: there is no room for this", help)
    }

    /// An array that is not a parameter must have some.
    fn bounds<'t>(&mut self, declaration: &'t Declaration) -> Option<&'t [tree::Expr]> {
        match declaration.bounds.as_deref() {
            Some([]) => self.mistake(
                declaration.name.span,
                "this array has no size",
                "give its highest subscript, as in `scores(9)`",
            ),
            bounds => Some(bounds.unwrap_or_default()),
        }
    }

    fn declared_type(&mut self, declaration: &Declaration) -> Option<Type> {
        let element = match &declaration.record {
            None => Type::Scalar(self.scalar_of(&declaration.name)),
            Some(record) => {
                let Some(id) = self.find(record, Usage::Type) else {
                    return self.unknown(record, Usage::Type);
                };
                let Meaning::Type(Some(index)) = self.refer(record.span, id, true) else {
                    return self.mistake(
                        record.span,
                        "a record cannot hold itself, or be nested this deep",
                        "keep the records in an array, and hold a subscript",
                    );
                };
                if declaration.name.suffix.is_some() {
                    return self.mistake(
                        declaration.name.span,
                        "a record's name has no suffix",
                        "remove the suffix",
                    );
                }
                Type::Record(index)
            }
        };
        match declaration.bounds.as_ref().map(Vec::len) {
            None => Some(element),
            Some(rank @ ..=MOST_DIMENSIONS) => {
                Some(Type::Array { element: element.into(), rank: (rank > 0).then_some(rank) })
            }
            Some(_) => self.mistake(
                declaration.name.span,
                format!("an array has at most {MOST_DIMENSIONS} dimensions"),
                "use fewer",
            ),
        }
    }

    fn declare_routine(&mut self, routine: &tree::Routine) {
        let (name, index) = (&routine.name, self.program.routines.len());
        let result = routine.is_function.then(|| self.scalar_of(name));
        if !routine.is_function && name.suffix.is_some() {
            self.complain(
                name.span,
                "a SUB has no result, so its name has no suffix",
                "remove the suffix, or make it a FUNCTION",
            );
        }
        self.define(
            name,
            if routine.is_function { Meaning::Function(index) } else { Meaning::Sub(index) },
            result,
        );

        let parameters = routine.parameters.iter().flatten().map(|parameter| {
            let extra = parameter.bounds.iter().flatten().chain(&parameter.value).next();
            if let Some(extra) = extra {
                self.complain(
                    extra.span,
                    "a parameter has no size or value of its own",
                    "write `n` for a number, or `list()` for an array",
                );
            }
            let brackets = if parameter.bounds.is_some() { "()" } else { "" };
            Some(Variable {
                name: format!("{}{brackets}", self.text(parameter.name.span)),
                ty: self.declared_type(parameter)?,
            })
        });
        let locals =
            parameters.collect::<Option<Vec<_>>>().filter(|_| routine.parameters.is_some());
        if locals.is_none() {
            self.excuse(name);
        }
        let locals = locals.unwrap_or_default();
        let name = self.text(name.span).into();
        self.program.routines.push(ir::Routine {
            name,
            parameter_count: locals.len(),
            locals,
            result,
            body: vec![],
        });
    }

    pub(super) fn declare_parameters(&mut self, routine: &tree::Routine) {
        self.unchanging.retain(|var| matches!(var, Var::Global(_)));
        self.body.lacks_parameters = routine.parameters.is_none();
        for (index, parameter) in routine.parameters.iter().flatten().enumerate() {
            let Some(Variable { ty, .. }) =
                self.program.routines[self.body.index].locals.get(index)
            else {
                self.excuse(&parameter.name);
                continue;
            };
            let var = Var::Local(index);
            let meaning = if let Type::Array { .. } = ty {
                Meaning::Array(var)
            } else {
                Meaning::Parameter(var)
            };
            self.define(&parameter.name, meaning, scalar_in(ty));
        }
    }

    pub(super) fn declare_labels(&mut self, block: &[Stmt]) {
        tree::walk(block, &mut |stmt| {
            if let StmtKind::Label(name) = &stmt.kind {
                let label = self.new_label();
                self.define(name, Meaning::Label(label), None);
            }
        });
    }

    fn declare_globals(&mut self, top_level: &[Stmt]) {
        let mut record_words = 0;
        tree::walk(top_level, &mut |stmt| {
            let StmtKind::Declare { items, .. } = &stmt.kind else { return };
            for item in items {
                if let Some(ty @ Type::Record(_)) =
                    self.declare_variable(item).map(|var| self.type_of(var).clone())
                {
                    self.claim(self.words_in(&ty), record_words, &item.name);
                    record_words += self.words_in(&ty);
                }
            }
        });
        tree::walk(top_level, &mut |stmt| {
            for name in assigned_names(stmt) {
                let known = self.own_scope(name.span);
                let is_taken = self.find_exactly(known, name, Usage::Alone).is_some()
                    || self
                        .find_in(known, name, Usage::Alone)
                        .is_some_and(|id| !matches!(self.index[id].meaning, Meaning::Variable(_)));
                if !is_taken {
                    self.define_scalar(name);
                }
            }
        });
    }

    pub(super) fn define_scalar(&mut self, name: &Name) {
        let scalar = self.scalar_of(name);
        let var = self.new_variable(self.text(name.span), Type::Scalar(scalar));
        self.define(name, Meaning::Variable(var), Some(scalar));
    }

    /// A routine may declare the same local again, as in two loops that each need one.
    fn declare_variable(&mut self, item: &Declaration) -> Option<Var> {
        let Some(ty) = self.declared_type(item) else {
            self.excuse(&item.name);
            return None;
        };
        if let Some((id, var)) = self.declared(item).filter(|_| self.in_routine())
            && *self.type_of(var) == ty
        {
            self.refer(item.name.span, id, false);
            return Some(var);
        }
        let scalar = scalar_in(&ty);
        let var = self.new_variable(self.text(item.name.span), ty);
        let meaning =
            if item.bounds.is_some() { Meaning::Array(var) } else { Meaning::Variable(var) };
        self.define(&item.name, meaning, scalar).map(|_| var)
    }

    /// The variable that a declaration like this has made.
    fn declared(&self, item: &Declaration) -> Option<(SymbolId, Var)> {
        let usage = if item.bounds.is_some() { Usage::WithBrackets } else { Usage::Alone };
        let id = self.find_exactly(self.own_scope(item.name.span), &item.name, usage)?;
        match self.index[id].meaning {
            Meaning::Array(Var::Local(local))
                if local < self.program.routines[self.body.index].parameter_count =>
            {
                None
            }
            Meaning::Variable(var) | Meaning::Array(var) => Some((id, var)),
            _ => None,
        }
    }

    /// `DIM` or `LOCAL`. In a routine they are the same.
    pub(super) fn declaration(&mut self, keyword: Keyword, items: &[Declaration], clause: Clause) {
        if keyword == Keyword::Local && !self.in_routine() {
            self.complain(
                clause.span,
                "LOCAL belongs in a SUB or a FUNCTION",
                "at the top level write DIM, or just assign to the name",
            );
        }
        self.begin(clause);
        items.iter().for_each(|item| _ = self.initialise(item));
    }

    fn initialise(&mut self, item: &Declaration) -> Option<()> {
        // These come first, so that `LOCAL x = x` starts from the global.
        let value = item.value.as_ref().map(|value| self.expression(value));
        let bounds = self
            .bounds(item)
            .map(|all| all.iter().map(|it| self.value(it, Scalar::Int)).collect::<Vec<_>>());
        let is_again = self.declared(item).is_some();
        let var =
            if self.in_routine() { self.declare_variable(item)? } else { self.declared(item)?.1 };
        let may_repeat =
            self.in_routine() && (is_again || self.body.has_labels || !self.body.loops.is_empty());
        let place = Place::Var(var);
        match (self.type_of(var).clone(), value) {
            (Type::Array { .. }, Some(value)) => {
                return self.mistake(
                    value?.span,
                    "an array cannot be given a value",
                    "its elements start as 0 or \"\"; READ can fill them from DATA",
                );
            }
            (Type::Array { .. }, None) => {
                self.emit(ir::Stmt::Allocate(var, bounds?.into_iter().collect::<Option<_>>()?))
            }
            (ty, Some(value)) => self.store((place, ty), value?)?,
            (Type::Scalar(scalar), None) if may_repeat => {
                self.emit(ir::Stmt::Assign(place, constant::zero(scalar)))
            }
            (_, None) if may_repeat => self.emit(ir::Stmt::Erase(place)),
            (_, None) => {}
        }
        Some(())
    }

    pub(super) fn gather_data(&mut self) -> Data {
        let mut files = vec![vec![]; self.loaded.files.len()];
        self.gather_items(&self.loaded.top_level, &mut files);
        Data::new(files)
    }

    fn gather_items(&mut self, block: &[Stmt], files: &mut [Vec<Datum>]) {
        tree::walk(block, &mut |stmt| {
            let items = &mut files[stmt.clause.span.file.0 as usize];
            match &stmt.kind {
                StmtKind::Data(more) => items.extend_from_slice(more),
                StmtKind::Label(name) => _ = self.restore_points.insert(name.span, items.len()),
                StmtKind::Routine(routine) => self.gather_items(&routine.body, files),
                _ => {}
            }
        });
    }
}

fn element_of(ty: &Type) -> &Type {
    if let Type::Array { element, .. } = ty { element } else { ty }
}

fn scalar_in(ty: &Type) -> Option<Scalar> {
    if let Type::Scalar(scalar) = element_of(ty) { Some(*scalar) } else { None }
}

/// The plain variables that a statement gives a value to.
fn assigned_names(stmt: &Stmt) -> Vec<&Name> {
    fn name_of(expr: &tree::Expr) -> Option<&Name> {
        if let ExprKind::Name(name) = &expr.kind { Some(name) } else { None }
    }
    match &stmt.kind {
        StmtKind::Assign { target, .. } => name_of(target).into_iter().collect(),
        StmtKind::For(each) => each.counter.iter().collect(),
        StmtKind::Command { name, arguments }
            if matches!(&*name.base, "read" | "input" | "line input") =>
        {
            let targets = arguments.iter().filter(|it| it.prefix.is_none() && !is_prompt(it));
            targets.filter_map(|it| name_of(it.value.as_ref()?)).collect()
        }
        _ => vec![],
    }
}
