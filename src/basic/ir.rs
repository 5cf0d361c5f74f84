//! The checked program: what both dialects are lowered to, and what the VM's code is made from.
//!
//! Names are resolved, conversions are explicit, and control flow is labels and jumps. What a
//! program costs, and where its budget is tested, are fixed here and not in the VM's code.

use std::sync::Arc;

use super::source::Span;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Scalar {
    Int,
    Real,
    Text,
}

/// A jump target, numbered from 0 across the whole program.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Label(pub u32);

#[derive(Clone, Debug, PartialEq)]
pub enum Type {
    Scalar(Scalar),
    /// An index into [`Program::records`]. A variable of this type holds an address.
    Record(usize),
    /// `rank` is unknown for a parameter that is never subscripted.
    Array {
        element: Box<Type>,
        rank: Option<usize>,
    },
}

#[derive(Clone, Debug, Default)]
pub struct Program {
    /// The first is the top level.
    pub routines: Vec<Routine>,
    pub globals: Vec<Variable>,
    pub records: Vec<Record>,
    pub label_count: u32,
}

#[derive(Clone, Debug)]
pub struct Variable {
    /// Empty for one that the compiler made.
    pub name: String,
    pub ty: Type,
}

#[derive(Clone, Debug, Default)]
pub struct Routine {
    pub name: String,
    /// The parameters come first.
    pub locals: Vec<Variable>,
    pub parameter_count: usize,
    pub result: Option<Scalar>,
    /// Control must not run off its end.
    pub body: Vec<Stmt>,
}

#[derive(Clone, Debug)]
pub struct Record {
    pub name: String,
    pub fields: Vec<Field>,
    /// In words of 8 bytes.
    pub size: u32,
}

#[derive(Clone, Debug)]
pub struct Field {
    pub name: String,
    pub ty: Type,
    pub offset: u32,
    /// The length of each dimension, if it is an array.
    pub lengths: Vec<u32>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Var {
    Global(usize),
    Local(usize),
}

#[derive(Clone, Debug)]
pub enum Place {
    Var(Var),
    /// The span is the whole `name(subscripts)`.
    Element {
        array: Box<Place>,
        subscripts: Vec<Expr>,
        span: Span,
    },
    Field {
        record: Box<Place>,
        field: usize,
    },
}

#[derive(Clone, Debug)]
pub enum Stmt {
    /// A statement of the source starts: errors are reported at its span, and it is charged.
    Begin {
        span: Span,
        cost: u32,
    },
    /// A record is assigned by copying it.
    Assign(Place, Expr),
    /// `place = place op value`, with the place worked out once.
    Update(Place, Binary, Expr),
    Swap(Place, Place),
    /// Calls a routine or a service and drops any result.
    Do(Expr),
    /// `MID$(place, start, length) = text`.
    Overwrite(Place, Box<[Expr; 3]>),
    /// Makes room for an array, given each dimension's highest subscript.
    Allocate(Var, Vec<Expr>),
    /// Sets a whole array or record back to zeros and empty strings.
    Erase(Place),
    /// The target of forward jumps only.
    Label(Label),
    /// A target at which the budget is tested. Backward jumps, `Gosub`, timers and
    /// [`Reply::Jump`](super::service::Reply::Jump) need one.
    Checkpoint(Label),
    Goto(Label),
    /// Jumps if the integer's truth (not 0) is `when`.
    GotoIf {
        condition: Expr,
        when: bool,
        target: Label,
    },
    /// Jumps to the loop's exit if the counter is past the limit already.
    ForStart(Box<ForLoop>, Label),
    /// Steps the counter, and jumps back unless it is past the limit.
    ForNext(Box<ForLoop>, Label),
    Gosub(Label),
    /// Goes back to this routine's latest `Gosub`; with none, carries on to the next statement.
    EndGosub,
    Return(Option<Expr>),
    End,
}

/// The limit and the step are constants or variables that the program cannot change.
#[derive(Clone, Debug)]
pub struct ForLoop {
    pub counter: Var,
    pub limit: Expr,
    pub step: Expr,
}

#[derive(Clone, Debug)]
pub enum Expr {
    Int(i64),
    Real(f64),
    Text(Arc<[u8]>),
    /// A scalar's value, or a reference to an array or a record.
    Load(Place),
    Binary(Binary, Box<Expr>, Box<Expr>),
    /// Gives -1 or 0. Both sides are of the given type.
    Compare(Comparison, Scalar, Box<Expr>, Box<Expr>),
    Intrinsic(Intrinsic, Vec<Expr>),
    /// A call of `Program::routines[index]`, with the span that the call chain shows.
    Call(usize, Vec<Expr>, Span),
    Service(Box<ServiceCall>),
    /// The highest subscript of an array in the given dimension, counting from 1.
    UpperBound(Place, Box<Expr>),
}

/// A call out of the VM to its [`ServiceHandler`](super::service::ServiceHandler).
#[derive(Clone, Debug)]
pub struct ServiceCall {
    pub service: u32,
    /// Scalars; `None` is one that was left out. At most 64.
    pub arguments: Vec<Option<Expr>>,
    /// Bit n is set if argument n was written with a leading `=`, as in `ENV`.
    pub marked: u64,
    pub result: Option<Scalar>,
}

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
}

impl Type {
    /// An array's element, or else the type itself.
    pub fn element(&self) -> &Type {
        if let Self::Array { element, .. } = self { element } else { self }
    }

    pub fn scalar(&self) -> Option<Scalar> {
        if let Self::Scalar(scalar) = self { Some(*scalar) } else { None }
    }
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
            | Length | Asc | Find | FindFrom => Scalar::Int,
        }
    }
}
