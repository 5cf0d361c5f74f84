//! The operations on variables, arrays and memory.

use super::interpreter::{Interpreter, NextStep, word};
use super::workspace::Workspace;
use crate::basic::fault::{ErrorCode, Fault};
use crate::basic::number::{real_from_bytes, real_to_bytes};
use crate::basic::service::{Call, Cost, Outcome, Reply, Value};
use crate::listing::syntax::operation::{Change, Storage};
use crate::listing::syntax::{VariableId, VariableType};
use crate::machine::memory::Memory;
use crate::machine::text::Symbols;

/// For making a string.
const STRING: Cost = Cost::units(4);
/// For copying the font.
const SYMBOLS: Cost = Cost::new(100, 20_000);

/// About as many calls as a CPC's stack holds.
const DEEPEST_FUNCTION: i64 = 80;

/// An argument that is a type.
#[inline]
pub fn variable_type(call: &Call, index: usize) -> VariableType {
    VariableType::ALL[call.int(index) as usize]
}

#[inline]
pub fn number_at(memory: &Memory, ty: VariableType, place: u16) -> f64 {
    match ty {
        VariableType::Integer => i16::from_le_bytes(memory.array(place)).into(),
        _ => real_from_bytes(memory.array(place)),
    }
}

/// The value must suit the type.
#[inline]
pub fn set_number(memory: &mut Memory, ty: VariableType, place: u16, value: f64) {
    match ty {
        VariableType::Integer => memory.write(place, &(value as i16).to_le_bytes()),
        _ => memory.write(place, &real_to_bytes(value)),
    }
}

/// What has never been assigned has no place, and is 0 or empty.
#[inline]
fn value_at(memory: &Memory, ty: VariableType, place: Option<u16>, call: &mut Call) -> Reply {
    match ty {
        VariableType::Integer => Reply::Int(place.map_or(0, |it| number_at(memory, ty, it) as i64)),
        VariableType::Real => Reply::Real(place.map_or(0.0, |it| number_at(memory, ty, it))),
        VariableType::Text => {
            call.charge(STRING);
            Reply::Text(place.map_or_else(Vec::new, |it| Workspace::string(memory, it).into()))
        }
    }
}

/// The arguments after an array's name.
#[inline]
fn subscripts<'a>(call: &'a Call) -> Result<impl ExactSizeIterator<Item = u16> + 'a, Fault> {
    match (1..call.count()).map(|index| call.int(index)).find(|&subscript| subscript < 0) {
        Some(negative) => Err(Fault::improper(format!("a subscript is {negative}"))),
        None => Ok((1..call.count()).map(|index| word(call, index))),
    }
}

impl Interpreter<'_> {
    #[inline]
    pub(super) fn storage(&mut self, operation: Storage, call: &mut Call) -> Outcome {
        let (workspace, memory) = (&mut self.state.workspace, &mut self.machine.memory);
        let (names, id) = (&*self.state.compiler.names, VariableId(call.int(0) as usize));
        let place = match operation {
            Storage::Variable => {
                return Ok(value_at(memory, id.ty(), workspace.variable(id), call));
            }
            Storage::Load => {
                return Ok(value_at(memory, variable_type(call, 0), Some(word(call, 1)), call));
            }
            Storage::Place => match workspace.variable(id) {
                Some(place) => place,
                None => workspace.add_variable(memory, names, id)?,
            },
            Storage::Element => workspace.element(memory, names, id, subscripts(call)?)?,
            Storage::ExistingPlace => workspace.variable(id).ok_or_else(|| {
                Fault::improper(format!(
                    "{} has no address until it is assigned",
                    names.describe(id)
                ))
            })?,
            Storage::Address => {
                if variable_type(call, 0) == VariableType::Text {
                    workspace.copy_out_of_program(memory, word(call, 1))?;
                }
                word(call, 1)
            }
            Storage::Definition if call.int(1) > DEEPEST_FUNCTION => {
                return Err(Fault::new(ErrorCode::MEMORY_FULL, "a function cannot call itself"));
            }
            Storage::Definition => workspace.definition(id).ok_or_else(|| {
                Fault::new(ErrorCode::UNKNOWN_FUNCTION, format!("FN{}", names.describe(id)))
            })?,
            Storage::Free => {
                if let Some(Value::Text(_)) = call.value(0) {
                    workspace.tidy_strings(memory);
                }
                workspace.free()
            }
        };
        Ok(Reply::Int(place.into()))
    }

    #[inline]
    pub(super) fn change(&mut self, operation: Change, call: &mut Call) -> Outcome {
        let (workspace, memory) = (&mut self.state.workspace, &mut self.machine.memory);
        let (names, id) = (&*self.state.compiler.names, VariableId(call.int(0) as usize));
        match operation {
            Change::Store => match variable_type(call, 0) {
                VariableType::Text => workspace.set_string(memory, word(call, 1), call.text(2))?,
                ty => set_number(memory, ty, word(call, 1), call.real(2)),
            },
            Change::StoreLiteral => {
                Workspace::point_string(
                    memory,
                    word(call, 0),
                    word(call, 1),
                    call.int(2) as usize,
                )?;
            }
            Change::Overwrite => {
                let offset = call.int_in(1, "the start", 1..=255)? as u8 - 1;
                let (length, text) =
                    (call.int_in(2, "the length", 0..=255)? as usize, call.text(3));
                workspace.overwrite(
                    memory,
                    word(call, 0),
                    offset,
                    &text[..length.min(text.len())],
                )?;
            }
            Change::Dimension => {
                let lengths = subscripts(call)?.map(|highest| highest + 1).collect();
                workspace.add_array(memory, names, id, lengths)?;
            }
            Change::Erase => workspace.erase_array(memory, names, id)?,
            Change::Define => *workspace.definition(id) = Some(word(call, 1)),
            Change::SetTop => workspace.set_top(memory, word(call, 0))?,
            Change::SymbolsAfter => {
                let first = call.int_in(0, "the first character", 0..=256)? as u16;
                let address = workspace.move_symbols(memory, first)?;
                self.machine.text.symbols = Symbols::after(first.into(), address);
                call.charge(SYMBOLS);
            }
            Change::SetDefaultType => {
                self.state.compiler.defaults.set(call.int(1) as u32, variable_type(call, 0));
                return self.leave(NextStep::Go(word(call, 2)));
            }
        }
        Ok(Reply::Done)
    }
}
