//! Questions that the generator asks about a checked program.

use std::collections::HashMap;

use crate::basic::ir::{Expr, Label, Place, Program, Routine, Scalar, Stmt, Type, Var};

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

/// For each label, whether any statement might jump to it.
pub fn labels_jumped_to(program: &Program) -> Vec<bool> {
    let mut jumped_to = vec![false; program.label_count as usize];
    let statements = program.routines.iter().flat_map(|routine| &routine.body);
    statements.filter_map(Stmt::target).for_each(|label| jumped_to[label.0 as usize] = true);
    jumped_to
}

/// A loop that does nothing but store one number in an array, at its counter.
pub struct Fill {
    pub array: Var,
    /// Of one round.
    pub cost: u32,
}

impl Fill {
    /// Each with the label of its body.
    pub fn all_in(routine: &Routine, program: &Program) -> impl Iterator<Item = (Label, Self)> {
        routine.body.array_windows().filter_map(|statements| {
            let [
                Stmt::Checkpoint(top),
                Stmt::Begin { cost: of_body, .. },
                Stmt::Assign(element @ Place::Element { array, subscripts, .. }, value),
                Stmt::Label(_),
                Stmt::Begin { cost: of_next, .. },
                Stmt::ForNext(each, body),
            ] = statements
            else {
                return None;
            };
            let type_of = |place| program.type_of(place, &routine.locals);
            let is_counter =
                |it: &Expr| matches!(it, Expr::Load(Place::Var(var)) if *var == each.counter);
            let is_fill = top == body
                && matches!(type_of(array), Type::Array { .. })
                && matches!(type_of(element), Type::Scalar(Scalar::Int | Scalar::Real))
                && matches!(&subscripts[..], [subscript] if is_counter(subscript))
                && matches!(value, Expr::Int(_) | Expr::Real(_) | Expr::Load(Place::Var(_)))
                && !is_counter(value);
            let &Place::Var(array) = &**array else { return None };
            is_fill.then_some((*top, Self { array, cost: of_body + of_next }))
        })
    }
}

/// A `NEXT`. A jump to one is quicker as a copy of it.
#[derive(Clone, Copy)]
pub struct LoopEnd<'a> {
    pub statements: &'a [Stmt],
    pub exit: Label,
}

impl<'a> LoopEnd<'a> {
    /// Each label that stands just before one, with that one.
    pub fn all_in(routine: &'a Routine) -> impl Iterator<Item = (Label, Self)> {
        let mut ahead = None;
        (0..routine.body.len()).rev().filter_map(move |at| {
            ahead = match routine.body[at..] {
                [Stmt::Label(label), ..] => return Some((label, ahead?)),
                [Stmt::Begin { .. }, Stmt::ForNext(..), Stmt::Label(exit), ..] => {
                    Some(Self { statements: &routine.body[at..at + 2], exit })
                }
                _ => None,
            };
            None
        })
    }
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
                _ if let Some(target) = stmt.target() => {
                    match at_label.entry(target).or_insert((assigned, false)) {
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
