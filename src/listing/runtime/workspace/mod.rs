//! BASIC's share of memory, laid out as on a CPC:
//!
//! ```text
//! &170 program | variables | arrays | free | strings HIMEM | the program's own | user characters
//! ```
//!
//! Values are only in memory, where `POKE` can change them. The index to them is kept here, so
//! nothing that is poked can lead BASIC astray.

mod strings;
mod variables;

use std::ops::Range;

use self::variables::Array;
use crate::basic::fault::{ErrorCode, Fault};
use crate::basic::service::Cost;
use crate::firmware::hardware::TOP_POINTER;
use crate::listing::syntax::{PROGRAM_START, VariableId};
use crate::machine::memory::Memory;

/// Where a 6128 keeps the address before the program, then the program's end, twice.
const PROGRAM_POINTERS: u16 = 0xAE64;

/// The highest that `HIMEM` can be, with no user characters.
const HIGHEST_TOP: u16 = 42_747;
const GLYPH_SIZE: u16 = 8;
const FIRST_USER_CHARACTER: u16 = 240;
/// The firmware needs its characters in the middle 32K.
const LOWEST_SYMBOLS: u16 = 0x4000;

/// An image with no lines.
pub const NO_PROGRAM: &[u8] = &[0, 0];

#[derive(Clone)]
pub struct Workspace {
    variables_start: u16,
    arrays_start: u16,
    free_start: u16,
    strings_start: u16,
    /// One past `HIMEM`.
    end: u16,
    symbols: Range<u16>,
    /// These three go by [`VariableId`]. A variable has its distance from the first.
    variables: Vec<Option<u16>>,
    arrays: Vec<Option<Array>>,
    functions: Vec<Option<u16>>,
    /// For work that has not yet been charged to a statement.
    pub unpaid: Cost,
}

impl Workspace {
    pub fn new(memory: &mut Memory) -> Self {
        let end = HIGHEST_TOP + 1 - symbols_size(FIRST_USER_CHARACTER);
        let start = PROGRAM_START + NO_PROGRAM.len() as u16;
        let workspace = Self {
            variables_start: start,
            arrays_start: start,
            free_start: start,
            strings_start: end,
            end,
            symbols: end..HIGHEST_TOP + 1,
            variables: Vec::new(),
            arrays: Vec::new(),
            functions: Vec::new(),
            unpaid: Cost::default(),
        };
        memory.write(PROGRAM_START, NO_PROGRAM);
        workspace.publish(memory);
        workspace
    }

    fn publish(&self, memory: &mut Memory) {
        memory.write(TOP_POINTER, &self.top().to_le_bytes());
        let pointers = [PROGRAM_START - 1, self.variables_start, self.variables_start];
        memory.write(PROGRAM_POINTERS, pointers.map(u16::to_le_bytes).as_flattened());
    }

    /// `HIMEM`
    pub fn top(&self) -> u16 {
        self.end - 1
    }

    /// The lowest address that a file may load at. A CPC first takes 4K below `HIMEM` for its
    /// buffers, and allows anything above those.
    pub fn lowest_load(&self) -> u16 {
        const BUFFERS: u16 = 4096;
        if self.free() < BUFFERS { self.end } else { self.end - BUFFERS }
    }

    pub fn strings(&self) -> Range<u16> {
        self.strings_start..self.end
    }

    pub fn free(&self) -> u16 {
        (self.strings_start - self.free_start).saturating_sub(1)
    }

    pub fn program<'a>(&self, memory: &'a Memory) -> &'a [u8] {
        &memory.first_bank()[PROGRAM_START.into()..self.variables_start.into()]
    }

    pub fn is_in_program(&self, address: u16) -> bool {
        (PROGRAM_START..self.variables_start).contains(&address)
    }

    /// Replaces the program, and keeps the variables.
    pub fn set_program(&mut self, memory: &mut Memory, image: &[u8]) -> Result<(), Fault> {
        self.copy_strings_out_of_program(memory)?;
        let old = self.variables_start;
        self.make_room(memory, image.len().saturating_sub(self.program(memory).len()))?;
        let new = PROGRAM_START + image.len() as u16;
        self.shift(memory, old, new);
        self.variables_start = new;
        self.arrays_start = self.arrays_start - old + new;
        memory.write(PROGRAM_START, image);
        self.publish(memory);
        Ok(())
    }

    pub fn clear_variables(&mut self) {
        (self.arrays_start, self.free_start) = (self.variables_start, self.variables_start);
        self.strings_start = self.end;
        self.variables.clear();
        self.arrays.clear();
    }

    /// `MEMORY`
    pub fn set_top(&mut self, memory: &mut Memory, top: u16) -> Result<(), Fault> {
        let limit = if self.symbols.is_empty() { HIGHEST_TOP + 1 } else { self.symbols.start };
        if top >= limit {
            let detail = format!("HIMEM can be {} at most", limit - 1);
            return Err(Fault::new(ErrorCode::MEMORY_FULL, detail));
        }
        self.move_end(memory, top + 1)
    }

    /// Makes room for the characters from `first` on, just above `HIMEM`, and gives its address.
    pub fn move_symbols(&mut self, memory: &mut Memory, first: u16) -> Result<u16, Fault> {
        let end = match self.symbols.clone() {
            table if table.is_empty() => self.end,
            table if table.start == self.end => table.end,
            _ => return Err(Fault::improper("SYMBOL AFTER must come before MEMORY")),
        };
        let fits = |&start: &u16| start > LOWEST_SYMBOLS || start == end;
        let start =
            end.checked_sub(symbols_size(first)).filter(fits).ok_or(ErrorCode::MEMORY_FULL)?;
        self.move_end(memory, start)?;
        self.symbols = start..end;
        Ok(start)
    }

    fn move_end(&mut self, memory: &mut Memory, end: u16) -> Result<(), Fault> {
        self.make_room(memory, self.end.saturating_sub(end).into())?;
        self.pack_strings(memory, end);
        self.publish(memory);
        Ok(())
    }

    /// Makes sure that so many bytes are free, if need be by tidying the strings.
    #[inline]
    fn make_room(&mut self, memory: &mut Memory, size: usize) -> Result<(), ErrorCode> {
        if usize::from(self.free()) < size {
            self.tidy_strings(memory);
        }
        if usize::from(self.free()) < size { Err(ErrorCode::MEMORY_FULL) } else { Ok(()) }
    }

    /// Moves everything from one address up to the free space, so that it starts at another.
    fn shift(&mut self, memory: &mut Memory, from: u16, to: u16) {
        let length = self.free_start - from;
        let bytes = memory.bytes(from, length.into()).into_owned();
        memory.write(to, &bytes);
        self.free_start = to + length;
        self.charge_for_bytes(length);
    }

    /// A Z80 moves a byte in 6 microseconds.
    fn charge_for_bytes(&mut self, length: u16) {
        self.unpaid.units += u64::from(length) / 64;
        self.unpaid.cpc_micros += u64::from(length) * 6;
    }
}

fn symbols_size(first: u16) -> u16 {
    (256 - first) * GLYPH_SIZE
}

/// The entry for a name in a table that grows as it is needed.
fn entry<T: Clone>(table: &mut Vec<Option<T>>, id: VariableId) -> &mut Option<T> {
    if table.len() <= id.0 {
        table.resize(id.0 + 1, None);
    }
    &mut table[id.0]
}
