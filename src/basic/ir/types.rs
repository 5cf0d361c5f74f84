//! The types of values.

use std::sync::Arc;

use super::{Place, Program, Var, Variable};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Scalar {
    Int,
    Real,
    Text,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Type {
    Scalar(Scalar),
    /// An index into [`Program::records`].
    Record(usize),
    /// `rank` is unknown for a parameter that is never subscripted.
    Array {
        element: Box<Type>,
        rank: Option<usize>,
    },
    List(Box<Type>),
    /// A parameter that is given both.
    ArrayOrList(Box<Type>),
    Dictionary {
        key: Scalar,
        element: Box<Type>,
    },
    Routine(Arc<RoutineType>),
    /// The variable of a `FOR EACH`, and what it stands for.
    Cursor(Box<Type>),
}

#[derive(Clone, Debug, PartialEq)]
pub struct RoutineType {
    pub parameters: Vec<Type>,
    pub result: Option<Type>,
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

impl Type {
    /// The type of its elements, or if it has none, the type itself.
    pub fn element(&self) -> &Type {
        match self {
            Self::Array { element, .. }
            | Self::List(element)
            | Self::ArrayOrList(element)
            | Self::Dictionary { element, .. }
            | Self::Cursor(element) => element,
            Self::Scalar(_) | Self::Record(_) | Self::Routine(_) => self,
        }
    }

    pub fn scalar(&self) -> Option<Scalar> {
        if let Self::Scalar(scalar) = self { Some(*scalar) } else { None }
    }

    /// What it is to the VM, if it is one word that is passed by value.
    pub fn word(&self) -> Option<Scalar> {
        if let Self::Routine(_) = self { Some(Scalar::Int) } else { self.scalar() }
    }

    /// The type that the suffix of its name stands for.
    pub fn suffix(&self) -> Option<Scalar> {
        match self.element() {
            Self::Routine(routine) => routine.result.as_ref()?.scalar(),
            element => element.scalar(),
        }
    }

    /// Whether it lies in the heap, so that a slot holds its address.
    pub fn is_addressed(&self) -> bool {
        matches!(self, Self::Record(_) | Self::List(_) | Self::Dictionary { .. })
    }

    /// Whether it is an array or a list.
    pub fn is_sequence(&self) -> bool {
        matches!(self, Self::Array { .. } | Self::List(_) | Self::ArrayOrList(_))
    }

    pub fn has_elements(&self) -> bool {
        self.is_sequence() || matches!(self, Self::Dictionary { .. })
    }

    /// The type of its subscripts.
    pub fn key(&self) -> Scalar {
        if let Self::Dictionary { key, .. } = self { *key } else { Scalar::Int }
    }
}

impl Program {
    /// For a place in a routine with these locals.
    pub fn type_of<'a>(&'a self, place: &'a Place, locals: &'a [Variable]) -> &'a Type {
        match place {
            Place::Var(Var::Global(global)) => &self.globals[*global].ty,
            Place::Var(Var::Local(local)) => &locals[*local].ty,
            Place::Element { array, .. } => self.type_of(array, locals).element(),
            Place::Field { record, field } => match self.type_of(record, locals) {
                Type::Record(record) => &self.records[*record].fields[*field].ty,
                _ => unreachable!("the checker takes fields only of records"),
            },
            Place::Current { cursor, .. } => locals[*cursor].ty.element(),
            Place::Made(made) => &made.ty,
            Place::Making(ty) => ty,
            Place::Choose(choice) => self.type_of(&choice.1, locals),
        }
    }
}
