//! Builds the checked program's calls, labels and jumps.

use std::collections::{BTreeMap, BTreeSet};

use super::{Lowerer, SCRATCH};
use crate::basic::ir::{Comparison, Expr, Label, Place, Scalar, ServiceCall, Stmt, Var};

#[derive(Default)]
pub struct Labels {
    count: u32,
    checkpoints: BTreeMap<u16, Label>,
    placed: BTreeSet<u16>,
}

impl Labels {
    pub fn fresh(&mut self) -> Label {
        self.count += 1;
        Label(self.count - 1)
    }

    pub fn at(&mut self, address: u16) -> Label {
        self.checkpoints.get(&address).copied().unwrap_or_else(|| {
            let label = self.fresh();
            self.checkpoints.insert(address, label);
            label
        })
    }

    pub fn count(&self) -> u32 {
        self.count
    }

    pub fn unplaced(&self) -> Vec<u16> {
        self.checkpoints.keys().copied().filter(|address| !self.placed.contains(address)).collect()
    }

    pub fn into_checkpoints(self) -> BTreeMap<u16, Label> {
        self.checkpoints
    }
}

/// A constant argument: an address, an index or a small number.
pub fn int(value: impl TryInto<i64>) -> Expr {
    Expr::Int(value.try_into().unwrap_or_default())
}

pub fn load(variable: Var) -> Expr {
    Expr::Load(Place::Var(variable))
}

pub fn equals(left: Expr, right: Expr) -> Expr {
    Expr::Compare(Comparison::Equal, Scalar::Int, left.into(), right.into())
}

/// A call that gives a result.
pub fn ask(
    service: impl Into<u32>,
    result: Scalar,
    arguments: impl IntoIterator<Item = Expr>,
) -> Expr {
    call(service.into(), Some(result), arguments)
}

fn call(service: u32, result: Option<Scalar>, arguments: impl IntoIterator<Item = Expr>) -> Expr {
    let arguments = arguments.into_iter().map(Some).collect();
    Expr::Service(Box::new(ServiceCall { service, arguments, marked: 0, result }))
}

impl Lowerer<'_> {
    pub(super) fn perform(
        &mut self,
        service: impl Into<u32>,
        arguments: impl IntoIterator<Item = Expr>,
    ) {
        self.body.push(Stmt::Do(call(service.into(), None, arguments)));
    }

    /// Works a value out now, and gives what reads it for the rest of the statement.
    pub(super) fn remember(&mut self, integer: Expr) -> Expr {
        if matches!(integer, Expr::Int(_)) {
            return integer;
        }
        self.body.push(Stmt::Assign(Place::Var(SCRATCH), integer));
        load(SCRATCH)
    }

    pub(super) fn place_checkpoint(&mut self, address: u16) {
        if self.labels.placed.insert(address) {
            self.body.push(Stmt::Checkpoint(self.labels.at(address)));
        }
    }

    pub(super) fn jump(&mut self, address: u16) {
        self.body.push(Stmt::Goto(self.labels.at(address)));
    }

    pub(super) fn jump_if(&mut self, condition: Expr, when: bool, address: u16) {
        self.body.push(Stmt::GotoIf { condition, when, target: self.labels.at(address) });
    }

    /// Skips what follows, up to where the label is placed, unless the condition is true.
    pub(super) fn skip_unless(&mut self, condition: Expr) -> Label {
        let target = self.labels.fresh();
        self.body.push(Stmt::GotoIf { condition, when: false, target });
        target
    }
}
