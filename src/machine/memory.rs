//! A listing's RAM: the CPC's 64K and the 6128's second bank. A cartridge has none.
//!
//! The screen and the user's characters are kept elsewhere, so whatever may touch their addresses
//! goes through [`Machine::peek`] and [`Machine::poke`].

use std::ops::Range;

use super::Machine;
use crate::dialect::Dialect;

const SIZE: usize = 0x1_0000;

/// Where a page of the second bank appears.
const WINDOW: Range<usize> = 0x4000..0x8000;

#[derive(Clone)]
pub struct Memory {
    bytes: Vec<u8>,
    /// The four pages of the second bank; empty until one is used.
    banked: Vec<u8>,
    /// The one of those that has changed places with [`WINDOW`].
    paged_in: Option<usize>,
}

impl Memory {
    pub fn new(dialect: Dialect) -> Self {
        let size = if dialect == Dialect::Listing { SIZE } else { 0 };
        Self { bytes: vec![0; size], banked: Vec::new(), paged_in: None }
    }

    /// All 64K.
    pub fn all(&mut self) -> &mut [u8] {
        &mut self.bytes
    }

    /// Configurations 4 to 7 bring in a page of the second bank. Any other restores the first.
    pub fn select_bank(&mut self, configuration: u8) {
        let wanted = usize::from(configuration & 7).checked_sub(4);
        for page in [std::mem::replace(&mut self.paged_in, wanted), wanted].into_iter().flatten() {
            self.banked.resize(SIZE, 0);
            let page = &mut self.banked[page * WINDOW.len()..][..WINDOW.len()];
            self.bytes[WINDOW].swap_with_slice(page);
        }
    }

    #[inline]
    pub fn array<const N: usize>(&self, address: u16) -> [u8; N] {
        self.bytes(address, N).try_into().unwrap_or([0; N])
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

impl Machine {
    pub fn peek(&self, address: u16) -> u8 {
        let elsewhere = self.screen.peek(address).or_else(|| self.text.symbols.peek(address));
        elsewhere.unwrap_or_else(|| self.memory.byte(address))
    }

    pub fn poke(&mut self, address: u16, byte: u8) {
        if !self.screen.poke(address, byte) && !self.text.symbols.poke(address, byte) {
            self.memory.set_byte(address, byte);
        }
    }
}

#[inline]
fn clipped(address: u16, length: usize) -> Range<usize> {
    usize::from(address)..(usize::from(address) + length).min(SIZE)
}
