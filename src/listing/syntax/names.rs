//! Variables: their three types, the type of a bare name, and a number for each name.

use std::collections::HashMap;

use crate::basic::ir::Scalar;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub enum VariableType {
    Integer,
    Text,
    #[default]
    Real,
}

impl VariableType {
    /// In the order of their tokens, and of their numbers in a service call.
    pub const ALL: [Self; 3] = [Self::Integer, Self::Text, Self::Real];

    pub const fn suffix(self) -> u8 {
        b"%$!"[self as usize]
    }

    /// The bytes of one value in memory. A string's are its length and its address.
    pub const fn size(self) -> u16 {
        [2, 3, 5][self as usize]
    }

    pub const fn scalar(self) -> Scalar {
        [Scalar::Int, Scalar::Text, Scalar::Real][self as usize]
    }
}

/// The type of a name with no suffix, by its first letter.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct DefaultTypes([VariableType; 26]);

impl DefaultTypes {
    /// Bit 0 of `letters` is A.
    pub fn set(&mut self, letters: u32, ty: VariableType) {
        for (letter, default) in self.0.iter_mut().enumerate() {
            if letters >> letter & 1 == 1 {
                *default = ty;
            }
        }
    }

    pub fn of(&self, name: &str) -> VariableType {
        let letter = name.bytes().next().and_then(|first| first.checked_sub(b'A'));
        letter.and_then(|letter| self.0.get(usize::from(letter))).copied().unwrap_or_default()
    }
}

/// A name with a type. A variable, an array and a function may each go by it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct VariableId(pub usize);

impl VariableId {
    #[inline]
    pub fn ty(self) -> VariableType {
        VariableType::ALL[self.0 % VariableType::ALL.len()]
    }
}

/// Numbers every name that has been lowered, so that variables outlive a change of program.
#[derive(Clone, Debug, Default)]
pub struct Names {
    numbers: HashMap<String, usize>,
    names: Vec<String>,
}

impl Names {
    pub(super) fn id(&mut self, name: String, ty: VariableType) -> VariableId {
        let number = *self.numbers.entry(name).or_insert_with_key(|name| {
            self.names.push(name.clone());
            self.names.len() - 1
        });
        VariableId(number * VariableType::ALL.len() + ty as usize)
    }

    /// For a name in any case, without its suffix, if that has been lowered.
    pub fn find(&self, name: &str, ty: VariableType) -> Option<VariableId> {
        let number = self.numbers.get(&name.to_ascii_uppercase())?;
        Some(VariableId(number * VariableType::ALL.len() + ty as usize))
    }

    pub fn ids(&self) -> impl Iterator<Item = VariableId> {
        (0..self.names.len() * VariableType::ALL.len()).map(VariableId)
    }

    /// In capitals, without a suffix.
    pub fn name(&self, id: VariableId) -> &str {
        &self.names[id.0 / VariableType::ALL.len()]
    }

    /// As a message gives it.
    pub fn describe(&self, id: VariableId) -> String {
        let mut name = self.name(id).to_ascii_lowercase();
        if id.ty() != VariableType::Real {
            name.push(id.ty().suffix().into());
        }
        name
    }
}
