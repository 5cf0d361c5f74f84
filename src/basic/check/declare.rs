//! Definitions: of constants, routines and labels, and the order in which all kinds are made.

use super::record::PendingTypes;
use super::{Checker, Meaning, Target, constant};
use crate::basic::asset::Asset;
use crate::basic::ir::{self, Expr, Intrinsic, Place, Record, Scalar, Type, Var, Variable};
use crate::basic::support::Data;
use crate::basic::syntax::tree::{self, Argument, Clause, Datum, Name, Stmt, StmtKind};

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
                let record = self.program.records.len();
                if self.define(name, Meaning::Type(record), None).is_some() {
                    types.insert(record, (name, &fields[..]));
                    self.program.records.push(Record {
                        name: self.text(name.span).into(),
                        fields: vec![],
                        size: 0,
                    });
                    self.fields.push(Default::default());
                    self.record_depths.push(0);
                }
            }
            StmtKind::Routine(routine) => routines.push((&**routine, stmt.clause)),
            _ => {}
        });
        self.has_enum_sub =
            routines.iter().any(|(it, _)| !it.is_function && it.name.base == "enum");
        tree::walk(top_level, &mut |stmt| {
            if let StmtKind::Const(constants) = &stmt.kind {
                constants.iter().for_each(|(name, value)| self.declare_constant(name, value));
            } else if self.is_enumeration(stmt) {
                self.declare_enumeration(stmt);
            }
        });
        while let Some(&record) = types.keys().next() {
            self.declare_type(record, &mut types, 0);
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

    pub(super) fn is_enumeration(&self, stmt: &Stmt) -> bool {
        stmt.enumeration().is_some() && (!self.has_enum_sub || self.is_library(stmt.clause.span))
    }

    /// The constants are integers, whatever `DEFINT` says, and need not all be used.
    pub(super) fn declare_enumeration(&mut self, stmt: &Stmt) {
        const FORM: &str = "write `ENUM slime, bat, boss`, or `ENUM first = 1, second`";
        let StmtKind::Command { name: word, arguments } = &stmt.kind else { return };
        self.index.references.push((word.span, Target::Builtin("ENUM")));
        if arguments.is_empty() {
            self.complain(word.span, "this ENUM has no names", FORM);
        }
        let mut next = Some(0);
        for argument in arguments {
            let Some((name, value)) = Argument::enumerated(argument)
                .filter(|(name, _)| name.suffix.is_none_or(|it| it == Scalar::Int))
            else {
                self.complain(argument.span, "expected the name of an integer", FORM);
                continue;
            };
            let number = match value.map(|value| self.stored_value(value, Scalar::Int)) {
                None => next.or_else(|| {
                    self.mistake(name.span, "Overflow: this does not fit an integer", FORM)
                }),
                Some(Some(Expr::Int(number))) => Some(number),
                Some(other) => other.and_then(|_| {
                    self.mistake(argument.span, "this value is not known before the run", FORM)
                }),
            };
            next = number.unwrap_or(0).checked_add(1);
            let meaning =
                number.map_or(Meaning::Unknown, |number| Meaning::Constant(Expr::Int(number)));
            if let Some(id) = self.define(name, meaning, Some(Scalar::Int)) {
                self.index.symbols[id.0].used = true;
            }
        }
    }

    fn can_vary(&self, expr: &Expr) -> bool {
        match expr {
            Expr::Load(Place::Var(var)) => {
                ![0, self.body.index].iter().any(|&body| self.unchanging.contains(&(body, *var)))
            }
            Expr::Intrinsic(intrinsic, _) => *intrinsic == Intrinsic::Running,
            Expr::Int(_) | Expr::Real(_) | Expr::Text(_) | Expr::Service(_) => false,
            Expr::Binary(..) | Expr::Compare(..) | Expr::Choose(_) => false,
            _ => true,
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
        let ty = routine.heading.as_ref().and_then(|heading| self.routine_type(name, heading));
        let result = match &ty {
            Some(ty) => ty.result.clone(),
            None => routine.is_function.then(|| Type::Scalar(self.scalar_of(name))),
        };
        if !routine.is_function && name.suffix.is_some() {
            self.complain(
                name.span,
                "a SUB has no result, so its name has no suffix",
                "remove the suffix, or make it a FUNCTION",
            );
        }
        let id = self.define(
            name,
            if routine.is_function { Meaning::Function(index) } else { Meaning::Sub(index) },
            result.as_ref().and_then(Type::suffix),
        );
        if let Some(id) = id {
            self.index.symbols[id.0].ty = result.clone();
        }

        let types = ty.iter().flat_map(|ty| &ty.parameters);
        let parameters = routine.parameters().iter().zip(types).map(|(parameter, ty)| {
            let brackets = match ty {
                Type::Dictionary { key: Scalar::Text, .. } => "($)",
                Type::Dictionary { .. } => "(%)",
                _ if ty.has_elements() => "()",
                _ => "",
            };
            Variable {
                name: format!("{}{brackets}", self.text(parameter.name.span)),
                ty: ty.clone(),
            }
        });
        let filled_in = result
            .clone()
            .filter(Type::is_addressed)
            .map(|ty| Variable { name: String::new(), ty });
        let locals: Vec<_> = parameters.chain(filled_in).collect();
        let result = result.as_ref().and_then(Type::word);
        self.routine_types.push(ty);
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
        self.body.lacks_parameters = routine.heading.is_none();
        for (index, parameter) in routine.parameters().iter().enumerate() {
            let Some(Variable { ty, .. }) =
                self.program.routines[self.body.index].locals.get(index)
            else {
                self.excuse(&parameter.name);
                continue;
            };
            let var = Var::Local(index);
            let meaning =
                if ty.has_elements() { Meaning::Array(var) } else { Meaning::Parameter(var) };
            self.define(&parameter.name, meaning, ty.suffix());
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
