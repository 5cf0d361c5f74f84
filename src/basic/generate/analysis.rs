//! Questions that the generator asks about a checked program.

use std::collections::HashMap;

use crate::basic::ir::{Expr, Label, Place, Program, Routine, Stmt, Var};

/// For each global, whether a call might change it.
pub fn globals_changed_by_routines(program: &Program) -> Vec<bool> {
    // While a task waits in a call, the main program runs too.
    let mut changed = vec![program.needs.tasks; program.globals.len()];
    for stmt in program.routines.iter().skip(1).flat_map(|routine| &routine.body) {
        let places = match stmt {
            Stmt::Assign(place, _) | Stmt::Update(place, ..) | Stmt::Overwrite(place, _) => {
                [place; 2]
            }
            Stmt::Swap(a, b) => [a, b],
            _ => continue,
        };
        for place in places {
            if let Place::Var(Var::Global(global)) = place {
                changed[*global] = true;
            }
        }
    }
    changed
}

/// A set of the first 128 locals.
type Locals = u128;

/// The locals that might be read before they are assigned, and so must start at zero.
pub struct ReadEarly(Locals);

impl ReadEarly {
    pub fn of(routine: &Routine) -> Self {
        let mut early = 0;
        let mut assigned: Locals = 0;
        let mut at_label: HashMap<Label, (Locals, bool)> = HashMap::new();
        for stmt in &routine.body {
            early |= reads(stmt) & !assigned;
            match stmt {
                Stmt::Assign(Place::Var(var), _) => assigned |= bit(*var),
                Stmt::Label(label) | Stmt::Checkpoint(label) => {
                    assigned &= at_label.get(label).map_or(Locals::MAX, |&(there, _)| there);
                    at_label.insert(*label, (assigned, true));
                }
                Stmt::Goto(target)
                | Stmt::GotoIf { target, .. }
                | Stmt::Gosub(target)
                | Stmt::ForStart(_, target)
                | Stmt::EachNext(_, target)
                | Stmt::Yield(target)
                | Stmt::ForNext(_, target) => {
                    match at_label.entry(*target).or_insert((assigned, false)) {
                        (taken_as_assigned, true) => early |= *taken_as_assigned & !assigned,
                        (there, false) => *there &= assigned,
                    }
                }
                _ => {}
            }
            if matches!(stmt, Stmt::Goto(_) | Stmt::Return(_) | Stmt::End) {
                assigned = Locals::MAX;
            }
        }
        Self(early)
    }

    pub fn contains(&self, local: usize) -> bool {
        let bit = bit(Var::Local(local));
        bit == 0 || self.0 & bit != 0
    }
}

fn bit(var: Var) -> Locals {
    match var {
        Var::Local(local @ ..128) => 1 << local,
        _ => 0,
    }
}

fn reads(stmt: &Stmt) -> Locals {
    let whole = |place: &Place| if let Place::Var(var) = place { bit(*var) } else { 0 };
    let mut found = match stmt {
        Stmt::Update(place, ..) | Stmt::Overwrite(place, _) => whole(place),
        Stmt::Swap(a, b) => whole(a) | whole(b),
        Stmt::ForStart(each, _) | Stmt::ForNext(each, _) => bit(each.counter),
        _ => 0,
    };
    stmt.any(&mut |expr| {
        if let Expr::Load(place) = expr {
            found |= whole(place);
        }
        false
    });
    found
}
