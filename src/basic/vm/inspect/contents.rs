//! Reads the variables of a stopped VM.

use super::Activation;
use crate::basic::ir::{Scalar, Type, Variable};
use crate::basic::vm::{Array, Home, Operand, Vm};

/// What a variable holds. One with parts is known by its place, until the VM runs on.
#[derive(Clone, Debug, PartialEq)]
pub enum Contents {
    Int(i64),
    Real(f64),
    Text(Vec<u8>),
    /// In `Code::routines`, unless it holds none.
    Routine(Option<usize>),
    Record {
        record: usize,
        address: usize,
    },
    Array(Elements),
}

/// The elements of an array or a list, or the values of a dictionary.
#[derive(Clone, Debug, PartialEq)]
pub struct Elements {
    pub ty: Type,
    pub kind: ElementsKind,
    /// Empty until an array's `DIM` has run.
    pub lengths: Vec<u32>,
    /// Of an array's first element, or else of the cell.
    pub address: usize,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum ElementsKind {
    Array,
    List,
    Dictionary { key: Scalar },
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

    /// The same, as a program would write them.
    pub fn key(&self, index: usize) -> Vec<Contents> {
        self.subscripts(index).into_iter().map(|it| Contents::Int(it as i64)).collect()
    }
}

impl Vm {
    pub fn globals(&self) -> impl Iterator<Item = (&str, Contents)> {
        self.named(&self.code.globals, &[])
    }

    pub fn locals(&self, of: Activation) -> impl Iterator<Item = (&str, Contents)> {
        self.named(&self.code.routines[of.routine].locals, self.frame_of(of))
    }

    pub fn fields(&self, record: usize, address: usize) -> impl Iterator<Item = (&str, Contents)> {
        self.code.records[record].fields.iter().map(move |field| {
            let address = address + field.offset as usize;
            let contents = match &field.ty {
                Type::Array { element, .. } => {
                    let (ty, lengths) = (Type::clone(element), field.lengths.clone());
                    Contents::Array(Elements { ty, kind: ElementsKind::Array, lengths, address })
                }
                ty => self.in_heap(ty, address),
            };
            (field.name.as_str(), contents)
        })
    }

    /// The elements from the one at `start` on, each with its subscripts or its key.
    pub fn elements<'a>(
        &'a self,
        of: &'a Elements,
        start: usize,
    ) -> Box<dyn Iterator<Item = (Vec<Contents>, Contents)> + 'a> {
        let collection = self.state.heap.collection(of.address);
        let item = move |index| {
            self.decode(&of.ty, &[collection.and_then(|it| it.get(index)).unwrap_or(0)])
        };
        let indices = start..of.count();
        match of.kind {
            ElementsKind::Array => {
                let size = self.code.layouts.of(&of.ty).size;
                Box::new(indices.map(move |index| {
                    (of.key(index), self.in_heap(&of.ty, of.address + index * size))
                }))
            }
            ElementsKind::List => Box::new(indices.map(move |index| (of.key(index), item(index)))),
            ElementsKind::Dictionary { key: scalar } => {
                let from = move |index| collection?.keys.as_ref()?.at_or_after(index);
                let keys = std::iter::successors(from(0), move |(index, _)| from(index + 1));
                let entry = move |(index, key)| {
                    (vec![self.decode(&Type::Scalar(scalar), &[key])], item(index))
                };
                Box::new(keys.skip(start).map(entry))
            }
        }
    }

    /// Leaves out the variables that the compiler made, and those of loops that are not under way.
    fn named<'a>(
        &'a self,
        variables: &'a [(Variable, Home)],
        frame: &'a [u64],
    ) -> impl Iterator<Item = (&'a str, Contents)> {
        let is_shown = move |(variable, home): &&(Variable, Home)| match (&variable.ty, home) {
            (Type::Cursor(_), &Home::Slot(Operand::Frame(slot))) => frame
                .get(usize::from(slot))
                .is_some_and(|&id| self.state.heap.peek_current(id as u32).is_some()),
            _ => !variable.name.is_empty(),
        };
        variables.iter().filter(is_shown).map(move |(variable, home)| {
            let name = variable.name.split('(').next().unwrap_or_default();
            (name, self.at_home(&variable.ty, *home, frame))
        })
    }

    pub(super) fn at_home(&self, ty: &Type, home: Home, frame: &[u64]) -> Contents {
        match home {
            Home::Slot(Operand::Static(slot)) => self.decode(ty, &self.words[slot.into()..]),
            Home::Slot(Operand::Frame(slot)) => {
                self.decode(ty, frame.get(slot.into()..).unwrap_or_default())
            }
            Home::Heap(address) => self.in_heap(ty, address as usize),
        }
    }

    /// A record or a cell in the heap is there itself, where a slot would hold its address.
    fn in_heap(&self, ty: &Type, address: usize) -> Contents {
        if ty.is_addressed() {
            return self.decode(ty, &[address as u64]);
        }
        self.decode(ty, self.state.heap.words.get(address..).unwrap_or_default())
    }

    fn decode(&self, ty: &Type, words: &[u64]) -> Contents {
        let [word, next] = [0, 1].map(|at| words.get(at).copied().unwrap_or(0));
        let (heap, array) = (&self.state.heap, Array([word, next]));
        let (address, element) = (array.address(), ty.element().clone());
        let collection = |ty, kind| {
            Contents::Array(Elements {
                ty,
                kind,
                lengths: vec![heap.count(address) as u32],
                address,
            })
        };
        match ty {
            Type::Scalar(Scalar::Int) => Contents::Int(word as i64),
            Type::Scalar(Scalar::Real) => Contents::Real(f64::from_bits(word)),
            Type::Scalar(Scalar::Text) => Contents::Text(self.state.strings.get(word).into()),
            Type::Routine(_) => {
                Contents::Routine(self.code.entry_of(address).ok().map(|_| address))
            }
            &Type::Record(record) => Contents::Record { record, address },
            Type::Cursor(_) if element.is_addressed() => self.decode(&element, &[next]),
            Type::Cursor(_) => {
                self.decode(&element, &[heap.peek_current(word as u32).unwrap_or(0)])
            }
            Type::List(_) => collection(element, ElementsKind::List),
            Type::ArrayOrList(_) if array.cell().is_some() => {
                collection(element, ElementsKind::List)
            }
            &Type::Dictionary { key, .. } => collection(element, ElementsKind::Dictionary { key }),
            Type::Array { .. } | Type::ArrayOrList(_) => {
                let lengths = heap.lengths(array).collect();
                Contents::Array(Elements {
                    ty: element,
                    kind: ElementsKind::Array,
                    lengths,
                    address,
                })
            }
        }
    }
}
