//! Reads the variables of a stopped VM.

use super::Activation;
use crate::basic::ir::{Scalar, Type, Variable};
use crate::basic::vm::{Array, Home, Operand, Vm};

/// What a variable holds. A record or an array is known by its place, until the VM runs on.
#[derive(Clone, Debug, PartialEq)]
pub enum Contents {
    Int(i64),
    Real(f64),
    Text(Vec<u8>),
    Record { record: usize, address: usize },
    Array(Elements),
}

#[derive(Clone, Debug, PartialEq)]
pub struct Elements {
    pub ty: Type,
    /// Empty until its `DIM` has run.
    pub lengths: Vec<u32>,
    pub address: usize,
}

impl Elements {
    pub fn count(&self) -> usize {
        self.lengths.iter().map(|&length| length as usize).reduce(|a, b| a * b).unwrap_or(0)
    }

    /// The subscripts of an element; the last changes fastest.
    pub fn subscripts(&self, mut index: usize) -> Vec<usize> {
        let mut subscripts = vec![0; self.lengths.len()];
        for (subscript, &length) in subscripts.iter_mut().zip(&self.lengths).rev() {
            (index, *subscript) = (index / length as usize, index % length as usize);
        }
        subscripts
    }
}

impl Vm {
    pub fn globals(&self) -> impl Iterator<Item = (&str, Contents)> {
        self.named(&self.code.globals, 0)
    }

    pub fn locals(&self, of: Activation) -> impl Iterator<Item = (&str, Contents)> {
        self.named(&self.code.routines[of.routine].locals, of.base)
    }

    pub fn fields(&self, record: usize, address: usize) -> impl Iterator<Item = (&str, Contents)> {
        self.code.records[record].fields.iter().map(move |field| {
            let address = address + field.offset as usize;
            let contents = match &field.ty {
                Type::Array { element, .. } => {
                    let (ty, lengths) = (Type::clone(element), field.lengths.clone());
                    Contents::Array(Elements { ty, lengths, address })
                }
                ty => self.in_heap(ty, address),
            };
            (field.name.as_str(), contents)
        })
    }

    pub fn element(&self, of: &Elements, index: usize) -> Contents {
        self.in_heap(&of.ty, of.address + index * self.code.layouts.of(&of.ty).size)
    }

    /// Leaves out the variables that the compiler made.
    fn named<'a>(
        &'a self,
        variables: &'a [(Variable, Home)],
        base: usize,
    ) -> impl Iterator<Item = (&'a str, Contents)> {
        let named = variables.iter().filter(|(variable, _)| !variable.name.is_empty());
        named.map(move |(variable, home)| {
            (variable.name.trim_end_matches("()"), self.at_home(&variable.ty, *home, base))
        })
    }

    pub(super) fn at_home(&self, ty: &Type, home: Home, base: usize) -> Contents {
        match home {
            Home::Slot(Operand::Static(slot)) => self.decode(ty, &self.words, slot.into()),
            Home::Slot(Operand::Frame(slot)) => {
                self.decode(ty, &self.words, base + usize::from(slot))
            }
            Home::Heap(address) => self.in_heap(ty, address as usize),
        }
    }

    /// A record in the heap is there itself, where a slot would hold its address.
    fn in_heap(&self, ty: &Type, address: usize) -> Contents {
        match *ty {
            Type::Record(record) => Contents::Record { record, address },
            _ => self.decode(ty, &self.state.heap.words, address),
        }
    }

    fn decode(&self, ty: &Type, words: &[u64], at: usize) -> Contents {
        let [word, next] = [at, at + 1].map(|at| words.get(at).copied().unwrap_or(0));
        match ty {
            Type::Scalar(Scalar::Int) => Contents::Int(word as i64),
            Type::Scalar(Scalar::Real) => Contents::Real(f64::from_bits(word)),
            Type::Scalar(Scalar::Text) => Contents::Text(self.state.strings.get(word).into()),
            &Type::Record(record) => Contents::Record { record, address: word as usize },
            Type::Array { element, .. } => {
                let array = Array([word, next]);
                let lengths = self.state.heap.lengths(array).collect();
                let (ty, address) = (Type::clone(element), array.address());
                Contents::Array(Elements { ty, lengths, address })
            }
        }
    }
}
