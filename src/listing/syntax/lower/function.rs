//! `DEF FN` and its calls.
//!
//! Which definition a call uses is known only at run time. So there is a routine for each name and
//! list of argument types, which holds every definition that fits, and asks which is the latest.

use std::collections::HashMap;

use super::emit::{ask, equals, int, load};
use super::expression::{Kind, Operand};
use super::scan::Lexeme;
use super::{Lowered, Lowerer, unnamed};
use crate::basic::fault::ErrorCode;
use crate::basic::ir::{Binary, Expr, Place, Routine, Scalar, Stmt, Var};
use crate::basic::source::Span;
use crate::listing::syntax::keyword::Keyword;
use crate::listing::syntax::names::{VariableId, VariableType};
use crate::listing::syntax::operation::{Arithmetic, Change, ErrorHandling, Step, Storage};
use crate::listing::syntax::pace;

const MOST_PARAMETERS: usize = 60;

#[derive(Default)]
pub struct Functions<'a> {
    definitions: HashMap<Shape, Vec<Definition<'a>>>,
    /// The routine for `shapes[n]` is number `n + 1`, as the top level comes first.
    shapes: Vec<Shape>,
    routines: HashMap<Shape, usize>,
    /// Those of the definition that is being lowered, with their values.
    parameters: Vec<(VariableId, Expr)>,
    /// A routine's hidden last parameter, which counts the calls under way.
    depth: Option<Var>,
}

/// A name, and which of its arguments are strings.
#[derive(Clone, PartialEq, Eq, Hash)]
struct Shape {
    name: VariableId,
    texts: Vec<bool>,
}

#[derive(Clone)]
struct Definition<'a> {
    key: u16,
    parameters: Vec<VariableId>,
    /// From the `=` on.
    formula: &'a [Lexeme<'a>],
}

impl Functions<'_> {
    fn routine(&mut self, shape: Shape) -> usize {
        *self.routines.entry(shape).or_insert_with_key(|shape| {
            self.shapes.push(shape.clone());
            self.shapes.len()
        })
    }
}

/// Every number is passed and returned as a real.
fn passed_as(text: bool) -> Scalar {
    if text { Scalar::Text } else { Scalar::Real }
}

impl<'a> Lowerer<'a> {
    /// `DEF FN name [(parameter, ...)] = formula`
    pub(super) fn definition(&mut self) -> Lowered {
        let first = self.peek().location;
        self.expect(Keyword::Fn)?;
        if first.number.is_none() {
            return Err(first.mistake(ErrorCode::INVALID_DIRECT_COMMAND, ""));
        }
        let (name, key) = (self.name()?, first.start);
        self.perform(Change::Define, [int(name.0), int(key)]);
        // A CPC reads no further until the function is called.
        if let Ok(parameters) = self.bracketed_list(Self::name) {
            let texts = parameters.iter().map(|id| id.ty() == VariableType::Text).collect();
            let shape = Shape { name, texts };
            self.functions.routine(shape.clone());
            let definition = Definition { key, parameters, formula: self.tokens };
            self.functions.definitions.entry(shape).or_default().push(definition);
        }
        self.skip_statement();
        Ok(())
    }

    /// `FN name [(argument, ...)]`
    pub(super) fn function_call(&mut self) -> Lowered<(Expr, Kind)> {
        let name = self.name()?;
        let operands = self.bracketed_list(Self::expression)?;
        self.spend(pace::FUNCTION + pace::PARAMETER * operands.len() as u32);
        let texts = operands.iter().map(|operand| operand.kind == Kind::Text).collect();
        let routine = self.functions.routine(Shape { name, texts });
        let deeper = |depth| Expr::Binary(Binary::AddInt, load(depth).into(), int(1).into());
        let depth = self.functions.depth.map_or(int(1), deeper);
        let arguments = operands.into_iter().map(passed).chain([Ok(depth)]);
        let arguments = arguments.collect::<Lowered<_>>()?;
        let kind = match name.ty() {
            VariableType::Integer => Kind::Whole,
            other => other.scalar().into(),
        };
        Ok((Expr::Call(routine, arguments, Span::default()), kind))
    }

    fn bracketed_list<T>(&mut self, item: fn(&mut Self) -> Lowered<T>) -> Lowered<Vec<T>> {
        let mut items = Vec::new();
        if self.accept('(') {
            while items.is_empty() || items.len() < MOST_PARAMETERS && self.accept(',') {
                items.push(item(self)?);
            }
            self.expect(')')?;
        }
        Ok(items)
    }

    pub(super) fn parameter(&self, id: VariableId) -> Option<Expr> {
        let found = self.functions.parameters.iter().rfind(|(parameter, _)| *parameter == id);
        found.map(|(_, value)| value.clone())
    }

    /// A formula may call for more routines, so the list grows as it is worked through.
    pub(super) fn function_routines(&mut self) -> Vec<Routine> {
        let mut routines = Vec::new();
        while let Some(shape) = self.functions.shapes.get(routines.len()).cloned() {
            routines.push(self.function_routine(&shape));
        }
        routines
    }

    fn function_routine(&mut self, shape: &Shape) -> Routine {
        let parameter_count = shape.texts.len() + 1;
        let (depth, latest) = (Var::Local(parameter_count - 1), Var::Local(parameter_count));
        self.functions.depth = Some(depth);
        let asked = ask(Storage::Definition, Scalar::Int, [int(shape.name.0), load(depth)]);
        self.body.push(Stmt::Assign(Place::Var(latest), asked));
        let result = passed_as(shape.name.ty() == VariableType::Text);
        for definition in self.functions.definitions.get(shape).cloned().unwrap_or_default() {
            let other = self.skip_unless(equals(load(latest), int(definition.key)));
            match self.formula(shape.name, &definition) {
                Ok(value) => self.body.push(Stmt::Return(Some(value))),
                Err(mistake) => self.raise(ErrorHandling::MistakeInFormula, mistake),
            }
            self.body.push(Stmt::Label(other));
        }
        self.perform(ErrorHandling::Raise, [int(self.misfit(shape).0)]);
        self.body.push(Stmt::End);
        let scalars = shape.texts.iter().map(|&text| passed_as(text)).chain([Scalar::Int; 2]);
        Routine {
            name: format!("FN{}", self.names.describe(shape.name)),
            locals: scalars.map(unnamed).collect(),
            parameter_count,
            result: Some(result),
            body: std::mem::take(&mut self.body),
        }
    }

    fn formula(&mut self, name: VariableId, definition: &Definition<'a>) -> Lowered<Expr> {
        self.tokens = definition.formula;
        self.begin(Step::Charge, self.statement_here());
        let values = definition.parameters.iter().enumerate().map(|(index, &id)| {
            let value = load(Var::Local(index));
            match id.ty() {
                VariableType::Integer => (id, ask(Arithmetic::ToInteger, Scalar::Int, [value])),
                _ => (id, value),
            }
        });
        self.functions.parameters = values.collect();
        self.expect(Keyword::Equal)?;
        let value = self.expression()?;
        self.expect_end()?;
        let location = value.location;
        let expr = self.converted(value, name.ty())?;
        passed(Operand { expr, kind: name.ty().scalar().into(), location })
    }

    /// The error for a call that does not fit the latest definition.
    fn misfit(&self, shape: &Shape) -> ErrorCode {
        let as_many = |other: &Shape| {
            other != shape && other.name == shape.name && other.texts.len() == shape.texts.len()
        };
        let types_differ = self.functions.definitions.keys().any(as_many);
        if types_differ { ErrorCode::TYPE_MISMATCH } else { ErrorCode::SYNTAX }
    }
}

fn passed(operand: Operand) -> Lowered<Expr> {
    if operand.kind == Kind::Text { operand.into_text() } else { operand.into_real() }
}
