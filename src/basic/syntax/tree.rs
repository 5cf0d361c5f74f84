//! The syntax tree of one file.

use super::token::Keyword;
use crate::basic::asset::Asset;
use crate::basic::ir::{Comparison, Scalar};
use crate::basic::source::Span;

#[derive(Clone, Debug, PartialEq)]
pub struct Name {
    /// In lower case, without the suffix.
    pub base: String,
    pub suffix: Option<Scalar>,
    pub span: Span,
}

#[derive(Clone, Debug)]
pub struct Expr {
    pub kind: ExprKind,
    pub span: Span,
}

#[derive(Clone, Debug)]
pub enum ExprKind {
    Int(i64),
    Real(f64),
    /// In the console's own character codes.
    Text(Vec<u8>),
    Name(Name),
    /// A call, an element, or with no arguments a whole array.
    Apply(Box<Expr>, Vec<Argument>),
    Field(Box<Expr>, Name),
    Negate(Box<Expr>),
    Not(Box<Expr>),
    Binary(Operator, Box<Expr>, Box<Expr>),
    /// `[a, b]`
    List(Vec<Expr>),
    /// `Type{field = value}`
    Record(Name, Vec<(Name, Expr)>),
    /// `$"..."`: its text and its values, in turn.
    Template(Vec<Expr>),
    /// `IF(test, a, b)`
    Choose(Box<[Expr; 3]>),
    /// `@name`
    Routine(Name),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Operator {
    Power,
    Multiply,
    Divide,
    DivideWhole,
    Modulo,
    Add,
    Subtract,
    ShiftLeft,
    ShiftRight,
    Compare(Comparison),
    And,
    Or,
    Xor,
}

/// One argument of a call or a command, with the marks that some builtins give a meaning to.
#[derive(Clone, Debug)]
pub struct Argument {
    pub prefix: Option<Prefix>,
    /// `None` if it was left out.
    pub value: Option<Expr>,
    pub separator: Option<Separator>,
    pub span: Span,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Prefix {
    Hash,
    Equal,
    Using,
    Gosub,
    By,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Separator {
    Comma,
    Semicolon,
}

/// A simple statement, or the opening or closing words of a block.
#[derive(Clone, Copy, Debug)]
pub struct Clause {
    pub span: Span,
    /// What it takes from the budget each time that it runs.
    pub cost: u32,
}

#[derive(Clone, Debug)]
pub struct Stmt {
    pub kind: StmtKind,
    /// For a block, its opening words.
    pub clause: Clause,
}

pub type Block = Vec<Stmt>;

#[derive(Clone, Debug)]
pub enum StmtKind {
    Assign {
        target: Expr,
        operator: Option<Operator>,
        value: Expr,
    },
    /// A call of a `SUB` or a builtin. A builtin's name may be two words.
    Command {
        name: Name,
        arguments: Vec<Argument>,
    },
    /// A call of the routine that a field or an element holds.
    Invoke {
        routine: Expr,
        arguments: Vec<Argument>,
    },
    If {
        arms: Vec<Arm>,
        otherwise: Block,
    },
    For(Box<For>),
    ForEach(Box<ForEach>),
    /// `WHILE` and `DO`.
    Loop(Box<Loop>),
    Select {
        subject: Option<Expr>,
        cases: Vec<Case>,
        otherwise: Block,
    },
    /// `EXIT`, with the word that follows it.
    Exit(Keyword),
    Label(Name),
    Goto(Name),
    Gosub(Name),
    On {
        selector: Expr,
        gosub: bool,
        labels: Vec<Name>,
    },
    Return(Option<Expr>),
    End,
    /// `DIM` or `LOCAL`.
    Declare {
        keyword: Keyword,
        items: Vec<Declaration>,
    },
    Const(Vec<(Name, Expr)>),
    Data(Vec<Datum>),
    /// `DEFINT` and its kin. Bit 0 of `letters` is A.
    Default {
        scalar: Scalar,
        letters: u32,
    },
    Include {
        path: String,
        span: Span,
    },
    Routine(Box<Routine>),
    Type {
        name: Name,
        fields: Vec<Declaration>,
    },
    Asset(Asset),
    /// A statement with a mistake in it. The names that it seemed to introduce are taken on trust.
    Broken(Vec<Name>),
}

/// In this and the other blocks, a part with a mistake in it is `None`.
#[derive(Clone, Debug)]
pub struct Arm {
    pub clause: Clause,
    pub condition: Option<Expr>,
    pub body: Block,
}

#[derive(Clone, Debug)]
pub struct For {
    pub counter: Option<Name>,
    /// The start, the limit and the step.
    pub range: Option<(Expr, Expr, Option<Expr>)>,
    pub body: Block,
    pub next: Clause,
    pub next_name: Option<Name>,
}

#[derive(Clone, Debug)]
pub struct ForEach {
    pub variable: Name,
    pub over: Option<Expr>,
    pub body: Block,
    pub next: Clause,
    pub next_name: Option<Name>,
}

#[derive(Clone, Debug)]
pub struct Loop {
    /// `While` or `Do`.
    pub keyword: Keyword,
    pub before: Option<Test>,
    pub body: Block,
    pub after: Option<Test>,
    pub closing: Clause,
}

/// `WHILE condition` or `UNTIL condition`.
#[derive(Clone, Debug)]
pub struct Test {
    pub condition: Expr,
    pub goes_on_when: bool,
}

#[derive(Clone, Debug)]
pub struct Case {
    pub clause: Clause,
    /// Any one of these lists matches if all its comparisons with the subject hold.
    pub patterns: Vec<Vec<(Comparison, Expr)>>,
    pub body: Block,
}

/// A variable, a parameter or a field.
#[derive(Clone, Debug)]
pub struct Declaration {
    pub name: Name,
    /// The highest subscripts, for an array. A list, a dictionary or a parameter has none.
    pub bounds: Option<Vec<Expr>>,
    /// The type of a dictionary's keys.
    pub key: Option<Scalar>,
    pub of: Option<TypeName>,
    pub value: Option<Expr>,
}

/// What follows `AS`.
#[derive(Clone, Debug)]
pub enum TypeName {
    Record(Name),
    Routine(Box<Heading>),
}

/// What a routine takes and gives.
#[derive(Clone, Debug)]
pub struct Heading {
    pub is_function: bool,
    pub parameters: Vec<Declaration>,
    pub result: Option<TypeName>,
}

#[derive(Clone, Debug)]
pub struct Routine {
    pub name: Name,
    pub is_function: bool,
    /// `None` if it has a mistake in it.
    pub heading: Option<Heading>,
    pub body: Block,
    pub closing: Clause,
}

/// An item of `DATA`, in the console's own character codes.
pub type Datum = Vec<u8>;

impl Argument {
    /// For an item of `ENUM`: its name, and the value after its `=`.
    pub fn enumerated(&self) -> Option<(&Name, Option<&Expr>)> {
        match &self.value.as_ref().filter(|_| self.prefix.is_none())?.kind {
            ExprKind::Name(name) => Some((name, None)),
            ExprKind::Binary(Operator::Compare(Comparison::Equal), left, value)
                if let ExprKind::Name(name) = &left.kind =>
            {
                Some((name, Some(value)))
            }
            _ => None,
        }
    }
}

impl Routine {
    pub fn parameters(&self) -> &[Declaration] {
        self.heading.as_ref().map_or(&[], |heading| &heading.parameters)
    }
}

impl Stmt {
    /// Its items, if it is an `ENUM`. A `SUB` of that name would make it a call.
    pub fn enumeration(&self) -> Option<&[Argument]> {
        match &self.kind {
            StmtKind::Command { name, arguments }
                if name.base == "enum" && name.suffix.is_none() =>
            {
                Some(arguments)
            }
            _ => None,
        }
    }

    /// The blocks directly within it, but for a routine's.
    pub fn blocks(&self) -> Vec<&Block> {
        match &self.kind {
            StmtKind::If { arms, otherwise } => {
                arms.iter().map(|arm| &arm.body).chain([otherwise]).collect()
            }
            StmtKind::Select { cases, otherwise, .. } => {
                cases.iter().map(|case| &case.body).chain([otherwise]).collect()
            }
            StmtKind::For(each) => vec![&each.body],
            StmtKind::ForEach(each) => vec![&each.body],
            StmtKind::Loop(repeat) => vec![&repeat.body],
            _ => vec![],
        }
    }
}

/// Visits every statement of a block in the order of the text, without entering routines.
pub fn walk<'a>(block: &'a [Stmt], visit: &mut impl FnMut(&'a Stmt)) {
    for stmt in block {
        visit(stmt);
        stmt.blocks().into_iter().for_each(|inner| walk(inner, visit));
    }
}
