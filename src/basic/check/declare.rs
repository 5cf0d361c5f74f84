//! Definitions: of constants, routines and labels, and the order in which all kinds are made.

use super::record::PendingTypes;
use super::{Checker, Meaning, SymbolId, constant};
use crate::basic::asset::Asset;
use crate::basic::ir::{self, Expr, Place, Type, Var, Variable};
use crate::basic::support::Data;
use crate::basic::syntax::tree::{self, Clause, Datum, Name, Stmt, StmtKind};

impl<'a> Checker<'a> {
    /// Each kind of name comes after those that its definitions can depend on.
    pub(super) fn declare_top_level(&mut self) -> (Vec<Asset>, Vec<(&'a tree::Routine, Clause)>) {
        let top_level = &self.loaded.top_level[..];
        let (mut assets, mut routines, mut types) = (vec![], vec![], PendingTypes::new());
        let mut last_number = self.loaded.asset_numbers.values().copied().max().unwrap_or(0);
        tree::walk(top_level, &mut |stmt| match &stmt.kind {
            StmtKind::Broken(names) => names.iter().for_each(|name| self.excuse(name)),
            StmtKind::Asset(asset) => {
                let known = self.loaded.asset_numbers.get(&asset.name).copied();
                last_number += usize::from(known.is_none());
                let number = known.unwrap_or(last_number);
                assets.push(Asset { number, ..asset.clone() });
                let name = Name { base: asset.name.clone(), suffix: None, span: asset.name_span };
                self.define(&name, Meaning::Asset(asset.kind, number as i64), None);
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
        self.has_globals = true;
        (assets, routines)
    }

    fn declare_constant(&mut self, name: &Name, value: &tree::Expr) {
        let scalar = self.scalar_of(name);
        let meaning = match self.stored_value(value, scalar) {
            Some(known) if constant::is_known(&known) => Meaning::Constant(known),
            Some(late) if !late.any(&mut |part| self.can_vary(part)) => {
                let var = self.new_variable(self.text(name.span), Type::Scalar(scalar));
                self.late_constants.insert(name.span, (var, late));
                self.unchanging.insert((self.body.index, var));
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
            Expr::Load(Place::Var(var)) => {
                ![0, self.body.index].iter().any(|&body| self.unchanging.contains(&(body, *var)))
            }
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
            self.define(&parameter.name, meaning, ty.element().scalar());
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
