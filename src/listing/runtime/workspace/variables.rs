//! Makes and finds variables, arrays and functions.

use super::{Workspace, entry};
use crate::basic::fault::{ErrorCode, Fault};
use crate::listing::syntax::{Names, VariableId, VariableType};
use crate::machine::memory::Memory;

/// What an array that is used without `DIM` has in each dimension.
const USUAL_LENGTH: u16 = 11;

#[derive(Clone)]
pub struct Array {
    /// These three are distances from the start of the arrays.
    header: u16,
    elements: u16,
    end: u16,
    lengths: Vec<u16>,
}

/// What a CPC stores before a value: a link, the name and the type.
fn header(names: &Names, id: VariableId) -> Vec<u8> {
    let mut header = [&[0, 0], names.name(id).as_bytes()].concat();
    if let Some(last) = header.last_mut() {
        *last |= 0x80;
    }
    header.push(id.ty().size() as u8 - 1);
    header
}

impl Workspace {
    /// The address of a variable that has been assigned.
    #[inline]
    pub fn variable(&self, id: VariableId) -> Option<u16> {
        Some(self.variables_start + (*self.variables.get(id.0)?)?)
    }

    /// The arrays move up to make room.
    pub fn add_variable(
        &mut self,
        memory: &mut Memory,
        names: &Names,
        id: VariableId,
    ) -> Result<u16, Fault> {
        let mut bytes = header(names, id);
        bytes.extend(std::iter::repeat_n(0, id.ty().size().into()));
        self.make_room(memory, bytes.len())?;
        let start = self.arrays_start;
        self.arrays_start += bytes.len() as u16;
        self.shift(memory, start, self.arrays_start);
        memory.write(start, &bytes);
        let address = self.arrays_start - id.ty().size();
        *entry(&mut self.variables, id) = Some(address - self.variables_start);
        Ok(address)
    }

    #[inline]
    fn array(&self, id: VariableId) -> Option<&Array> {
        self.arrays.get(id.0)?.as_ref()
    }

    /// The address of an array's first element, and its lengths.
    pub fn elements(&self, id: VariableId) -> Option<(u16, &[u16])> {
        self.array(id).map(|array| (self.arrays_start + array.elements, &array.lengths[..]))
    }

    pub fn add_array(
        &mut self,
        memory: &mut Memory,
        names: &Names,
        id: VariableId,
        lengths: Vec<u16>,
    ) -> Result<(), Fault> {
        let fault = |code, detail| Fault::new(code, format!("{}{detail}", names.describe(id)));
        if self.array(id).is_some() {
            return Err(fault(ErrorCode::ALREADY_DIMENSIONED, ""));
        }
        let size =
            lengths.iter().try_fold(id.ty().size(), |size, &length| size.checked_mul(length));
        let size = size.ok_or_else(|| fault(ErrorCode::SUBSCRIPT, " would take more than 64K"))?;
        let mut bytes = header(names, id);
        bytes.extend(size.wrapping_add(1 + 2 * lengths.len() as u16).to_le_bytes());
        bytes.push(lengths.len() as u8);
        bytes.extend(lengths.iter().rev().flat_map(|length| length.to_le_bytes()));
        bytes.resize(bytes.len() + usize::from(size), 0);
        self.make_room(memory, bytes.len()).map_err(|code| fault(code, " does not fit"))?;
        memory.write(self.free_start, &bytes);
        let header = self.free_start - self.arrays_start;
        let end = header + bytes.len() as u16;
        self.free_start = self.arrays_start + end;
        *entry(&mut self.arrays, id) = Some(Array { header, elements: end - size, end, lengths });
        self.charge_for_bytes(size);
        Ok(())
    }

    pub fn erase_array(
        &mut self,
        memory: &mut Memory,
        names: &Names,
        id: VariableId,
    ) -> Result<(), Fault> {
        let missing = || Fault::improper(format!("there is no array {}", names.describe(id)));
        let erased = entry(&mut self.arrays, id).take().ok_or_else(missing)?;
        self.shift(memory, self.arrays_start + erased.end, self.arrays_start + erased.header);
        for later in self.arrays.iter_mut().flatten().filter(|array| array.header >= erased.end) {
            for distance in [&mut later.header, &mut later.elements, &mut later.end] {
                *distance -= erased.end - erased.header;
            }
        }
        self.unpaid.units += self.arrays.len() as u64 / 2;
        Ok(())
    }

    /// The address of an element, in an array that is made if need be. Subscripts are not negative.
    #[inline]
    pub fn element(
        &mut self,
        memory: &mut Memory,
        names: &Names,
        id: VariableId,
        subscripts: impl ExactSizeIterator<Item = u16>,
    ) -> Result<u16, Fault> {
        if self.array(id).is_none() {
            self.add_array(memory, names, id, vec![USUAL_LENGTH; subscripts.len()])?;
        }
        let fault =
            |detail| Fault::new(ErrorCode::SUBSCRIPT, format!("{} {detail}", names.describe(id)));
        let array = self.array(id).filter(|array| array.lengths.len() == subscripts.len());
        let array = array.ok_or_else(|| fault("has another number of subscripts".into()))?;
        let (mut address, mut stride) = (self.arrays_start + array.elements, id.ty().size());
        for (subscript, &length) in subscripts.zip(&array.lengths) {
            if subscript >= length {
                return Err(fault(format!("goes up to {}, not {subscript}", length - 1)));
            }
            address += subscript * stride;
            stride *= length;
        }
        Ok(address)
    }

    /// The place of every string variable and every element of a string array.
    pub(super) fn string_places(&self) -> Vec<u16> {
        let ids = (0..self.variables.len().max(self.arrays.len())).map(VariableId);
        let texts = ids.filter(|id| id.ty() == VariableType::Text);
        let elements = |array: &Array| {
            let step = VariableType::Text.size().into();
            (self.arrays_start + array.elements..self.arrays_start + array.end).step_by(step)
        };
        let places =
            |id| self.variable(id).into_iter().chain(self.array(id).into_iter().flat_map(elements));
        texts.flat_map(places).collect()
    }

    /// The address of the function's latest `DEF FN`.
    pub fn definition(&mut self, id: VariableId) -> &mut Option<u16> {
        entry(&mut self.functions, id)
    }

    pub fn forget_definitions(&mut self) {
        self.functions.clear();
    }
}
