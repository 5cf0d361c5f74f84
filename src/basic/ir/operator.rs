//! The operations on scalars.

use super::Scalar;

/// Integers have 64 bits and reals are finite: a result that does not fit is a fault.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Binary {
    AddInt,
    SubInt,
    MulInt,
    DivInt,
    ModInt,
    /// Skips its right side when its left is 0.
    And,
    /// Skips its right side when its left is -1.
    Or,
    Xor,
    ShiftLeft,
    ShiftRight,
    AddReal,
    SubReal,
    MulReal,
    DivReal,
    Power,
    Join,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Comparison {
    Equal,
    NotEqual,
    Less,
    LessOrEqual,
    Greater,
    GreaterOrEqual,
}

/// An operation with an instruction of its own. A builtin that names one is compiled to it in a
/// cartridge, and then costs nothing beyond its statement and the bytes that it moves.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Intrinsic {
    ToReal,
    /// Real to integer, halves away from zero.
    Round,
    NegateInt,
    NegateReal,
    Not,
    AbsInt,
    AbsReal,
    SignInt,
    SignReal,
    /// The argument itself, once it has been converted.
    SameInt,
    SameReal,
    /// Of two or more.
    MinInt,
    MaxInt,
    MinReal,
    MaxReal,
    /// Real to real, downward.
    Floor,
    /// Real to real, towards zero.
    Truncate,
    SquareRoot,
    Length,
    Asc,
    Chr,
    Left,
    Right,
    /// `text$, start%` and perhaps `length%`.
    Mid,
    /// `text$, wanted$`.
    Find,
    /// `start%, text$, wanted$`.
    FindFrom,
    /// Whether the task with this id is running.
    Running,
}

impl Binary {
    /// The type of its result, and of both its operands.
    pub fn result(self) -> Scalar {
        match self {
            Self::AddReal | Self::SubReal | Self::MulReal | Self::DivReal | Self::Power => {
                Scalar::Real
            }
            Self::Join => Scalar::Text,
            _ => Scalar::Int,
        }
    }
}

impl Comparison {
    pub fn negated(self) -> Self {
        match self {
            Self::Equal => Self::NotEqual,
            Self::NotEqual => Self::Equal,
            Self::Less => Self::GreaterOrEqual,
            Self::LessOrEqual => Self::Greater,
            Self::Greater => Self::LessOrEqual,
            Self::GreaterOrEqual => Self::Less,
        }
    }

    /// The same test with its sides exchanged.
    pub fn mirrored(self) -> Self {
        match self {
            Self::Less => Self::Greater,
            Self::LessOrEqual => Self::GreaterOrEqual,
            Self::Greater => Self::Less,
            Self::GreaterOrEqual => Self::LessOrEqual,
            Self::Equal | Self::NotEqual => self,
        }
    }
}

impl Intrinsic {
    pub fn result(self) -> Scalar {
        use Intrinsic::*;
        match self {
            ToReal | NegateReal | AbsReal | MinReal | MaxReal | Floor | Truncate | SameReal
            | SquareRoot => Scalar::Real,
            Chr | Left | Right | Mid => Scalar::Text,
            Round | NegateInt | Not | AbsInt | SignInt | SignReal | SameInt | MinInt | MaxInt
            | Length | Asc | Find | FindFrom | Running => Scalar::Int,
        }
    }
}
