//! A listing's RAM: the CPC's 64K and the 6128's second bank. A cartridge has none.
//!
//! The screen keeps its own pixels, so whatever may touch the screen's addresses goes through
//! `Machine::peek` and `Machine::poke`.

use std::ops::Range;

use crate::dialect::Dialect;

const SIZE: usize = 0x1_0000;

#[derive(Clone)]
pub struct Memory {
    bytes: Vec<u8>,
}

impl Memory {
    pub fn new(dialect: Dialect) -> Self {
        Self { bytes: vec![0; if dialect == Dialect::Listing { SIZE } else { 0 }] }
    }

    #[inline]
    pub fn byte(&self, address: u16) -> u8 {
        self.bytes[usize::from(address)]
    }

    #[inline]
    pub fn set_byte(&mut self, address: u16, value: u8) {
        self.bytes[usize::from(address)] = value;
    }

    /// These bytes, or as many as lie below the top of memory.
    #[inline]
    pub fn bytes(&self, address: u16, length: usize) -> &[u8] {
        &self.bytes[clipped(address, length)]
    }

    /// Writes as many as fit below the top of memory.
    #[inline]
    pub fn write(&mut self, address: u16, bytes: &[u8]) {
        let range = clipped(address, bytes.len());
        let fitting = &bytes[..range.len()];
        self.bytes[range].copy_from_slice(fitting);
    }
}

#[inline]
fn clipped(address: u16, length: usize) -> Range<usize> {
    usize::from(address)..(usize::from(address) + length).min(SIZE)
}
