//! The bar commands that a program has installed.
//!
//! A table starts with the address of its names, and a jump for each follows. Bit 7 marks the last
//! character of a name, and a zero ends the names.

use crate::machine::memory::Memory;

const MOST_TABLES: usize = 32;
/// The bytes of a table's names that are searched.
const LONGEST_NAMES: usize = 2048;
pub const LAST_CHARACTER: u8 = 0x80;
const JUMP_SIZE: u16 = 3;

#[derive(Clone, Default)]
pub struct Commands {
    /// The newest is first.
    tables: Vec<u16>,
}

impl Commands {
    pub fn add(&mut self, table: u16) {
        self.tables.retain(|&known| known != table);
        self.tables.truncate(MOST_TABLES - 1);
        self.tables.insert(0, table);
    }

    /// The address of the jump for a name in capitals.
    pub fn find(&self, memory: &Memory, name: &[u8]) -> Option<u16> {
        let (last, start) = name.split_last()?;
        self.tables.iter().find_map(|&table| {
            let names = memory.bytes(memory.word(table), LONGEST_NAMES);
            let index = names
                .split_inclusive(|character| character & LAST_CHARACTER != 0)
                .take_while(|name| name[0] != 0)
                .position(|name| name.split_last() == Some((&(last | LAST_CHARACTER), start)))?;
            Some(table.wrapping_add(2 + JUMP_SIZE * index as u16))
        })
    }
}
