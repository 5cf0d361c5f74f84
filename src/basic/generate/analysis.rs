//! Questions that the generator asks about a checked program.

use std::collections::HashMap;

use crate::basic::ir::{Binary, Expr, Intrinsic, Label, Place, Program, Routine, Stmt, Var};

impl Expr {
    /// Whether `test` holds for this or for any expression within it.
    pub fn any(&self, test: &mut impl FnMut(&Expr) -> bool) -> bool {
        test(self)
            || match self {
                Self::Int(_) | Self::Real(_) | Self::Text(_) => false,
                Self::Load(place) => place.any(test),
                Self::Binary(_, a, b) | Self::Compare(_, _, a, b) => a.any(test) || b.any(test),
                Self::Intrinsic(_, all) | Self::Call(_, all, _) => all.iter().any(|e| e.any(test)),
                Self::Service(call) => call.arguments.iter().flatten().any(|e| e.any(test)),
                Self::UpperBound(place, dimension) => place.any(test) || dimension.any(test),
            }
    }

    pub fn calls_routine(&self) -> bool {
        self.any(&mut is_call)
    }

    /// Whether it is a constant or a plain variable, so that reading it can neither fail nor wait.
    pub fn is_simple(&self) -> bool {
        matches!(self, Self::Int(_) | Self::Real(_) | Self::Text(_) | Self::Load(Place::Var(_)))
    }

    /// Whether it is always -1 or 0.
    pub fn is_boolean(&self) -> bool {
        match self {
            Self::Compare(..) | Self::Int(-1 | 0) => true,
            Self::Intrinsic(Intrinsic::Not, operand) => operand[0].is_boolean(),
            Self::Binary(Binary::And | Binary::Or | Binary::Xor, a, b) => {
                b.is_boolean() && a.is_boolean()
            }
            _ => false,
        }
    }
}

fn is_call(expr: &Expr) -> bool {
    matches!(expr, Expr::Call(..))
}

impl Place {
    fn any(&self, test: &mut impl FnMut(&Expr) -> bool) -> bool {
        match self {
            Self::Var(_) => false,
            Self::Element { array, subscripts, .. } => {
                array.any(test) || subscripts.iter().any(|e| e.any(test))
            }
            Self::Field { record, .. } => record.any(test),
        }
    }

    pub fn calls_routine(&self) -> bool {
        self.any(&mut is_call)
    }

    /// Whether the two are the same place, as far as their form shows.
    pub fn is_surely(&self, other: &Place) -> bool {
        match (self, other) {
            (Self::Var(a), Self::Var(b)) => a == b,
            (Self::Field { record: a, field: i }, Self::Field { record: b, field: j }) => {
                i == j && a.is_surely(b)
            }
            (
                Self::Element { array: a, subscripts: i, .. },
                Self::Element { array: b, subscripts: j, .. },
            ) => a.is_surely(b) && all_surely_equal(i, j),
            _ => false,
        }
    }
}

fn all_surely_equal(a: &[Expr], b: &[Expr]) -> bool {
    a.len() == b.len() && a.iter().zip(b).all(|(a, b)| surely_equal(a, b))
}

fn surely_equal(a: &Expr, b: &Expr) -> bool {
    match (a, b) {
        (Expr::Int(a), Expr::Int(b)) => a == b,
        (Expr::Real(a), Expr::Real(b)) => a == b,
        (Expr::Load(a), Expr::Load(b)) => a.is_surely(b),
        (Expr::Intrinsic(f, a), Expr::Intrinsic(g, b)) => f == g && all_surely_equal(a, b),
        (Expr::Binary(f, a, x), Expr::Binary(g, b, y)) => {
            f == g && surely_equal(a, b) && surely_equal(x, y)
        }
        _ => false,
    }
}

/// For each global, whether a call might change it.
pub fn globals_changed_by_routines(program: &Program) -> Vec<bool> {
    let mut changed = vec![false; program.globals.len()];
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
    let (places, exprs, mut found): (Vec<&Place>, Vec<&Expr>, Locals) = match stmt {
        Stmt::Assign(place, value) => (vec![place], vec![value], 0),
        Stmt::Update(place, _, value) => (vec![place], vec![value], whole(place)),
        Stmt::Overwrite(place, parts) => (vec![place], parts.iter().collect(), whole(place)),
        Stmt::Swap(a, b) => (vec![a, b], vec![], whole(a) | whole(b)),
        Stmt::Erase(place) => (vec![place], vec![], 0),
        Stmt::Allocate(_, bounds) => (vec![], bounds.iter().collect(), 0),
        Stmt::ForStart(each, _) | Stmt::ForNext(each, _) => {
            (vec![], vec![&each.limit, &each.step], bit(each.counter))
        }
        Stmt::Do(expr) | Stmt::GotoIf { condition: expr, .. } | Stmt::Return(Some(expr)) => {
            (vec![], vec![expr], 0)
        }
        _ => return 0,
    };
    let mut note = |expr: &Expr| {
        if let Expr::Load(place) = expr {
            found |= whole(place);
        }
        false
    };
    places.iter().for_each(|place| _ = place.any(&mut note));
    exprs.iter().for_each(|expr| _ = expr.any(&mut note));
    found
}
