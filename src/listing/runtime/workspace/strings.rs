//! Strings. A variable holds a length and an address; the characters are in the program, or in
//! an area that grows down from `HIMEM` and is tidied when it meets the arrays.

use std::borrow::Cow;

use super::Workspace;
use crate::basic::fault::{ErrorCode, Fault};
use crate::basic::service::Cost;
use crate::machine::memory::Memory;

/// A CPC keeps two bytes before each string in the area.
const OVERHEAD: u16 = 2;

const TIDYING_ONE_STRING: Cost = Cost::new(8, 150);

/// The address and length of the string whose variable is at this place.
#[inline]
fn descriptor(memory: &Memory, place: u16) -> (u16, u8) {
    let [length, low, high] = memory.array(place);
    (u16::from_le_bytes([low, high]), length)
}

fn set_descriptor(memory: &mut Memory, place: u16, address: u16, length: u8) {
    let [low, high] = address.to_le_bytes();
    memory.write(place, &[length, low, high]);
}

fn short(length: usize) -> Result<u8, ErrorCode> {
    length.try_into().map_err(|_| ErrorCode::STRING_TOO_LONG)
}

impl Workspace {
    #[inline]
    pub fn string(memory: &Memory, place: u16) -> Cow<'_, [u8]> {
        let (address, length) = descriptor(memory, place);
        memory.bytes(address, length.into())
    }

    /// Makes a variable hold characters that are in memory already.
    pub fn point_string(
        memory: &mut Memory,
        place: u16,
        address: u16,
        length: usize,
    ) -> Result<(), Fault> {
        set_descriptor(memory, place, address, short(length)?);
        Ok(())
    }

    pub fn set_string(
        &mut self,
        memory: &mut Memory,
        place: u16,
        text: &[u8],
    ) -> Result<(), Fault> {
        let length = short(text.len())?;
        if length == 0 {
            return Self::point_string(memory, place, 0, 0);
        }
        let size = u16::from(length) + OVERHEAD;
        self.make_room(memory, size.into()).map_err(|_| ErrorCode::STRING_SPACE_FULL)?;
        self.push_string(memory, place, text);
        Ok(())
    }

    /// There must be room.
    fn push_string(&mut self, memory: &mut Memory, place: u16, text: &[u8]) {
        let address = self.strings_start - text.len() as u16;
        self.strings_start = address - OVERHEAD;
        memory.write(address, text);
        set_descriptor(memory, place, address, text.len() as u8);
    }

    /// Changes characters in place, from this offset, as far as the string goes.
    pub fn overwrite(
        &mut self,
        memory: &mut Memory,
        place: u16,
        offset: u8,
        text: &[u8],
    ) -> Result<(), Fault> {
        self.copy_out_of_program(memory, place)?;
        let (address, length) = descriptor(memory, place);
        let fitting = text.len().min(length.saturating_sub(offset).into());
        memory.write(address.wrapping_add(offset.into()), &text[..fitting]);
        Ok(())
    }

    pub fn copy_out_of_program(&mut self, memory: &mut Memory, place: u16) -> Result<(), Fault> {
        if !self.is_in_program(descriptor(memory, place).0) {
            return Ok(());
        }
        let text = Self::string(memory, place).to_vec();
        self.set_string(memory, place, &text)
    }

    pub(super) fn copy_strings_out_of_program(&mut self, memory: &mut Memory) -> Result<(), Fault> {
        self.string_places()
            .into_iter()
            .try_for_each(|place| self.copy_out_of_program(memory, place))
    }

    /// Drops the strings that nothing holds.
    #[cold]
    pub fn tidy_strings(&mut self, memory: &mut Memory) {
        self.pack_strings(memory, self.end);
    }

    /// The same, packing the rest against a new end, which must leave room for them.
    pub(super) fn pack_strings(&mut self, memory: &mut Memory, end: u16) {
        let (start, places) = (self.strings_start, self.string_places());
        let area = memory.bytes(start, (self.end - start).into()).to_vec();
        (self.strings_start, self.end) = (end, end);
        for &place in &places {
            let (address, length) = descriptor(memory, place);
            let offset = address.checked_sub(start).map(usize::from);
            let text = offset.and_then(|offset| area.get(offset..offset + usize::from(length)));
            // Only strings that a POKE has made overlap can fail to fit.
            let fits = self.free() >= u16::from(length) + OVERHEAD;
            if let Some(text) = text.filter(|text| fits && !text.is_empty()) {
                self.push_string(memory, place, text);
            }
        }
        let count = (1 + places.len() + self.variables.len() / 8 + area.len() / 256) as u64;
        self.unpaid.units += count * TIDYING_ONE_STRING.units;
        self.unpaid.cpc_micros += count * TIDYING_ONE_STRING.cpc_micros;
    }
}
