//! Every name that a program defines, and every place where one is used.

use crate::basic::asset::AssetKind;
use crate::basic::diagnostic::Diagnostic;
use crate::basic::ir::{Expr, Label, Scalar, Type, Var};
use crate::basic::load::FileFacts;
use crate::basic::source::Span;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct SymbolId(pub usize);

#[derive(Clone, Debug)]
pub struct Symbol {
    pub meaning: Meaning,
    /// Its name where it is defined; for a global with no `DIM`, where it is first assigned.
    pub span: Span,
    /// The whole text of the routine or the `FOR EACH` that it belongs to.
    pub within: Option<Span>,
    /// The type of the value, the elements or the result, if that is a scalar.
    pub scalar: Option<Scalar>,
    /// The whole type of a variable, a field or a function's result.
    pub ty: Option<Type>,
    /// Whether it was defined without a suffix.
    pub bare: bool,
    pub used: bool,
}

#[derive(Clone, Debug)]
pub enum Meaning {
    /// A scalar, a record or a routine value.
    Variable(Var),
    Parameter(Var),
    /// An array, a list or a dictionary.
    Array(Var),
    Constant(Expr),
    /// A constant such as `2 * PI`, which is worked out when its line is reached.
    LateConstant(Var),
    Asset(AssetKind, i64),
    /// An index into `Program::routines`.
    Sub(usize),
    Function(usize),
    /// An index into `Program::records`.
    Type(usize),
    Field(usize),
    Label(Label),
    /// Its definition has a mistake, or there is none and that has been said.
    Unknown,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Target {
    Symbol(SymbolId),
    /// Its name in the table.
    Builtin(&'static str),
}

#[derive(Default)]
pub struct Index {
    pub symbols: Vec<Symbol>,
    /// In no order, and perhaps more than once.
    pub references: Vec<(Span, Target)>,
}

impl std::ops::Index<SymbolId> for Index {
    type Output = Symbol;

    fn index(&self, id: SymbolId) -> &Symbol {
        &self.symbols[id.0]
    }
}

impl Index {
    /// A warning for each of the program's own names that nothing reads or calls.
    pub fn unused(&self, files: &[FileFacts]) -> Vec<Diagnostic> {
        let unused = self
            .symbols
            .iter()
            .filter(|symbol| !symbol.used && !files[symbol.span.file.0 as usize].is_library);
        let warnings = unused.filter_map(|symbol| {
            let message = match symbol.meaning {
                Meaning::Variable(_) => "this variable is never read",
                Meaning::Parameter(_) => "this parameter is never used",
                Meaning::Array(_) => "this array is never used",
                Meaning::Constant(_) | Meaning::LateConstant(_) => "this constant is never used",
                Meaning::Sub(_) | Meaning::Function(_) => "this routine is never called",
                Meaning::Type(_) => "this type is never used",
                Meaning::Label(_) => "this label is never used",
                // A sprite may be named only in a map, which the compiler does not read.
                Meaning::Asset(..) | Meaning::Field(_) | Meaning::Unknown => return None,
            };
            Some(
                Diagnostic::warning(symbol.span, message)
                    .help("remove it, or start its name with `_` if that is meant"),
            )
        });
        warnings.take(Diagnostic::MOST).collect()
    }
}
