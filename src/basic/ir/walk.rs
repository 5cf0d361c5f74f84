//! Questions about the form of expressions, places and statements.

use super::{Binary, Expr, Intrinsic, Label, Place, Stmt};

/// Asked of each expression in turn, until it holds.
type Test<'a> = &'a mut dyn FnMut(&Expr) -> bool;

impl Expr {
    /// Whether `test` holds for this or for any expression within it.
    pub fn any(&self, test: Test) -> bool {
        test(self)
            || match self {
                Self::Int(_) | Self::Real(_) | Self::Text(_) => false,
                Self::Load(place) | Self::Count(place) => place.any(test),
                Self::Binary(_, a, b) | Self::Compare(_, _, a, b) => a.any(test) || b.any(test),
                Self::Intrinsic(_, all) | Self::Call(_, all, _) => all.iter().any(|e| e.any(test)),
                Self::Service(call) => call.arguments.iter().flatten().any(|e| e.any(test)),
                Self::UpperBound(place, other)
                | Self::Has(place, other)
                | Self::Joined(place, other) => place.any(test) || other.any(test),
                Self::Choose(parts) => parts.iter().any(|e| e.any(test)),
                Self::Invoke(call) | Self::Start(call) => {
                    call.routine.any(test) || call.arguments.iter().any(|e| e.any(test))
                }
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
            Self::Compare(..) | Self::Has(..) | Self::Int(-1 | 0) => true,
            Self::Intrinsic(Intrinsic::Not, operand) => operand[0].is_boolean(),
            Self::Binary(Binary::And | Binary::Or | Binary::Xor, a, b) => {
                b.is_boolean() && a.is_boolean()
            }
            _ => false,
        }
    }
}

fn is_call(expr: &Expr) -> bool {
    matches!(expr, Expr::Call(..) | Expr::Invoke(_))
}

impl Place {
    fn any(&self, test: Test) -> bool {
        match self {
            Self::Var(_) | Self::Current { .. } | Self::Making(_) => false,
            Self::Element { array, subscripts, .. } => {
                array.any(test) || subscripts.iter().any(|e| e.any(test))
            }
            Self::Field { record, .. } => record.any(test),
            Self::Made(made) => made.body.iter().any(|stmt| stmt.any(test)),
            Self::Choose(choice) => choice.0.any(test) || choice.1.any(test) || choice.2.any(test),
        }
    }

    /// Whether `test` holds for this, or for a place that it is a part of.
    pub fn is_within(&self, test: &impl Fn(&Place) -> bool) -> bool {
        test(self)
            || match self {
                Self::Element { array: whole, .. } | Self::Field { record: whole, .. } => {
                    whole.is_within(test)
                }
                Self::Choose(choice) => choice.1.is_within(test) || choice.2.is_within(test),
                _ => false,
            }
    }

    /// What it is an element or a field of, at any depth, or else itself.
    pub fn root(&self) -> &Place {
        match self {
            Self::Element { array: whole, .. } | Self::Field { record: whole, .. } => whole.root(),
            _ => self,
        }
    }

    pub fn is_made(&self) -> bool {
        self.is_within(&|place| matches!(place, Self::Made(_)))
    }

    pub fn calls_routine(&self) -> bool {
        self.any(&mut is_call)
    }

    /// Whether the two are the same place, as far as their form shows.
    pub fn is_surely(&self, other: &Place) -> bool {
        match (self, other) {
            (Self::Var(a), Self::Var(b)) => a == b,
            (Self::Current { cursor: a, .. }, Self::Current { cursor: b, .. }) => a == b,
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

impl Stmt {
    /// Where it might jump.
    pub fn target(&self) -> Option<Label> {
        match *self {
            Self::Goto(target)
            | Self::GotoIf { target, .. }
            | Self::Gosub(target)
            | Self::ForStart(_, target)
            | Self::ForNext(_, target)
            | Self::EachNext(_, target)
            | Self::Yield(target) => Some(target),
            _ => None,
        }
    }

    /// Whether `test` holds for any expression within it.
    pub fn any(&self, test: Test) -> bool {
        match self {
            Self::Assign(place, value) | Self::Update(place, _, value) => {
                place.any(test) || value.any(test)
            }
            Self::Overwrite(place, parts) => place.any(test) || parts.iter().any(|e| e.any(test)),
            Self::Change(_, place, values) => place.any(test) || values.iter().any(|e| e.any(test)),
            Self::Swap(a, b) => a.any(test) || b.any(test),
            Self::Erase(place) | Self::EachStart(_, place) => place.any(test),
            Self::Allocate(_, bounds) => bounds.iter().any(|e| e.any(test)),
            Self::ForStart(each, _) | Self::ForNext(each, _) => {
                each.limit.any(test) || each.step.any(test)
            }
            Self::Do(expr)
            | Self::Cancel(expr)
            | Self::GotoIf { condition: expr, .. }
            | Self::Return(Some(expr)) => expr.any(test),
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
