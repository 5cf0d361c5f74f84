//! The checked program: what both dialects are lowered to, and what the VM's code is made from.
//!
//! Names are resolved, conversions are explicit, and control flow is labels and jumps. What a
//! program costs, and where its budget is tested, are fixed here and not in the VM's code.

mod operator;
mod types;
mod walk;

use std::collections::HashSet;
use std::sync::Arc;

pub use operator::{Binary, Comparison, Intrinsic};
pub use types::{Field, Record, RoutineType, Scalar, Type};

use super::source::Span;

/// A jump target, numbered from 0 across the whole program.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Label(pub u32);

#[derive(Clone, Debug, Default)]
pub struct Program {
    /// The first is the top level.
    pub routines: Vec<Routine>,
    pub globals: Vec<Variable>,
    pub records: Vec<Record>,
    pub label_count: u32,
    /// The parameters through which a routine might write, each with its routine.
    pub written_parameters: HashSet<(usize, usize)>,
    pub needs: Needs,
}

/// What a program uses that changes how all of its code is generated.
#[derive(Clone, Copy, Debug, Default)]
pub struct Needs {
    /// It has lists, dictionaries or tasks, or makes values in expressions. The budget is then
    /// tested between statements and at calls only, so that nothing can free what one is using.
    pub whole_statements: bool,
    pub tasks: bool,
    /// This many words at address 0 stay zeros, to be read for a key that is missing.
    pub blank_words: usize,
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
    /// A function that gives a record has none: it fills in one more parameter.
    pub result: Option<Scalar>,
    /// Control must not run off its end.
    pub body: Vec<Stmt>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Var {
    Global(usize),
    Local(usize),
}

#[derive(Clone, Debug)]
pub enum Place {
    Var(Var),
    /// Of an array, a list or a dictionary. The span is the whole `name(subscripts)`.
    Element {
        array: Box<Place>,
        subscripts: Vec<Expr>,
        span: Span,
    },
    Field {
        record: Box<Place>,
        field: usize,
    },
    /// The element or the key that a `FOR EACH` stands at.
    Current {
        cursor: usize,
        /// Whether a jump might have led into the loop.
        checked: bool,
    },
    /// A record or a list that lasts for as long as it is in use.
    Made(Box<Made>),
    /// Within [`Made::body`], the value that it fills in.
    Making(Type),
    /// One of two records.
    Choose(Box<(Expr, Place, Place)>),
}

#[derive(Clone, Debug)]
pub struct Made {
    pub ty: Type,
    /// It has no labels, and assigns no variable.
    pub body: Vec<Stmt>,
}

#[derive(Clone, Debug)]
pub enum Stmt {
    /// A statement of the source starts: errors are reported at its span, and it is charged.
    Begin {
        span: Span,
        cost: u32,
    },
    /// A record, a list or a dictionary is assigned by copying it.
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
    /// Changes a list or a dictionary, or the order of an array. The values are worked out first.
    Change(Change, Place, Vec<Expr>),
    /// Puts a cursor, which is a local, before the first element.
    EachStart(usize, Place),
    /// Moves a cursor on, and jumps back if there is another element.
    EachNext(usize, Label),
    EachEnd(usize),
    RemoveCurrent(usize),
    /// Comes before `FRAME`. The main program gives the tasks their turns. A task ends its turn, and
    /// goes on at the label.
    Yield(Label),
    Cancel(Expr),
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

#[derive(Clone, Copy, Debug)]
pub enum Change {
    /// `value`
    Append,
    /// `other()`, each of whose elements is appended.
    AppendAll,
    /// `index, value`
    Insert,
    /// `index` or `key`
    Remove,
    /// By the elements themselves, or by the field at this offset.
    Sort { offset: u32, scalar: Scalar },
    /// `seed`
    Shuffle,
    /// `text$, separator$`
    Split,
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
    /// A scalar's value, or a reference to anything else. A routine value is its number.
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
    Count(Place),
    Has(Place, Box<Expr>),
    /// `JOIN$`, with its separator.
    Joined(Place, Box<Expr>),
    /// `IF(test, a, b)`.
    Choose(Box<[Expr; 3]>),
    /// A call of a routine value.
    Invoke(Box<Invocation>),
    /// Starts a task, and gives its id.
    Start(Box<Invocation>),
}

#[derive(Clone, Debug)]
pub struct Invocation {
    pub routine: Expr,
    pub ty: Arc<RoutineType>,
    /// With the record to fill in, if the routine gives one.
    pub arguments: Vec<Expr>,
    pub span: Span,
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
