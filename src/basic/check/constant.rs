//! Works out what can be known before the program runs, with the VM's own arithmetic.
//!
//! An operation that would fail is left as it is, to fail where it is reached.

use crate::basic::ir::{Binary, Comparison, Expr, Intrinsic, Scalar};
use crate::basic::vm::op;

/// Longer strings are joined at run time, where that is counted against the memory limit.
const LONGEST_JOIN: usize = 128;

pub fn binary(operator: Binary, a: Expr, b: Expr) -> Expr {
    let folded = match (&a, &b) {
        (&Expr::Int(a), &Expr::Int(b)) => integers(operator, a, b).map(Expr::Int),
        (&Expr::Real(a), &Expr::Real(b)) => reals(operator, a, b).map(Expr::Real),
        (Expr::Text(a), Expr::Text(b)) if a.len() + b.len() <= LONGEST_JOIN => {
            Some(Expr::Text([&a[..], &b[..]].concat().into()))
        }
        _ => None,
    };
    folded.unwrap_or_else(|| Expr::Binary(operator, a.into(), b.into()))
}

fn integers(operator: Binary, a: i64, b: i64) -> Option<i64> {
    match operator {
        Binary::AddInt => a.checked_add(b),
        Binary::SubInt => a.checked_sub(b),
        Binary::MulInt => a.checked_mul(b),
        Binary::DivInt => op::divide(a, b).ok(),
        Binary::ModInt => op::modulo(a, b).ok(),
        Binary::And => Some(a & b),
        Binary::Or => Some(a | b),
        Binary::Xor => Some(a ^ b),
        Binary::ShiftLeft => op::shift(b).ok().map(|places| a << places),
        Binary::ShiftRight => op::shift(b).ok().map(|places| a >> places),
        _ => None,
    }
}

fn reals(operator: Binary, a: f64, b: f64) -> Option<f64> {
    match operator {
        Binary::AddReal => op::finite(a + b).ok(),
        Binary::SubReal => op::finite(a - b).ok(),
        Binary::MulReal => op::finite(a * b).ok(),
        Binary::DivReal => op::quotient(a, b).ok(),
        Binary::Power => op::power(a, b).ok(),
        _ => None,
    }
}

pub fn compare(comparison: Comparison, scalar: Scalar, a: Expr, b: Expr) -> Expr {
    let order = match (&a, &b) {
        (Expr::Int(a), Expr::Int(b)) => a.partial_cmp(b),
        (Expr::Real(a), Expr::Real(b)) => a.partial_cmp(b),
        _ => None,
    };
    let Some(order) = order else { return Expr::Compare(comparison, scalar, a.into(), b.into()) };
    Expr::Int(-i64::from(match comparison {
        Comparison::Equal => order.is_eq(),
        Comparison::NotEqual => order.is_ne(),
        Comparison::Less => order.is_lt(),
        Comparison::LessOrEqual => order.is_le(),
        Comparison::Greater => order.is_gt(),
        Comparison::GreaterOrEqual => order.is_ge(),
    }))
}

pub fn intrinsic(intrinsic: Intrinsic, arguments: Vec<Expr>) -> Expr {
    use Intrinsic::*;
    let folded = match (intrinsic, &arguments[..]) {
        (ToReal, &[Expr::Int(n)]) => Some(Expr::Real(n as f64)),
        (Round, &[Expr::Real(x)]) => op::round(x).ok().map(Expr::Int),
        (NegateInt, &[Expr::Int(n)]) => n.checked_neg().map(Expr::Int),
        (NegateReal, &[Expr::Real(x)]) => Some(Expr::Real(-x)),
        (Not, &[Expr::Int(n)]) => Some(Expr::Int(!n)),
        (AbsInt, &[Expr::Int(n)]) => n.checked_abs().map(Expr::Int),
        (MinInt, &[Expr::Int(a), Expr::Int(b)]) => Some(Expr::Int(a.min(b))),
        (MaxInt, &[Expr::Int(a), Expr::Int(b)]) => Some(Expr::Int(a.max(b))),
        (Floor, &[Expr::Real(x)]) => Some(Expr::Real(op::floor(x))),
        (SquareRoot, &[Expr::Real(x)]) => op::square_root(x).ok().map(Expr::Real),
        (Chr, &[Expr::Int(code)]) => u8::try_from(code).ok().map(|code| Expr::Text([code].into())),
        (Asc, [Expr::Text(text)]) => text.first().map(|&code| Expr::Int(code.into())),
        (Length, [Expr::Text(text)]) => Some(Expr::Int(text.len() as i64)),
        _ => None,
    };
    folded.unwrap_or(Expr::Intrinsic(intrinsic, arguments))
}

pub fn is_known(expr: &Expr) -> bool {
    matches!(expr, Expr::Int(_) | Expr::Real(_) | Expr::Text(_))
}

pub fn zero(scalar: Scalar) -> Expr {
    match scalar {
        Scalar::Int => Expr::Int(0),
        Scalar::Real => Expr::Real(0.0),
        Scalar::Text => Expr::Text([].into()),
    }
}
