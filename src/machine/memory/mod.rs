//! A listing's memory: a 6128's 128K of RAM and its two ROMs, in four pages. A cartridge has none.
//!
//! BASIC and the Z80 share the one map. BASIC never sees the ROMs.

pub mod rom;

use std::borrow::Cow;

use crate::dialect::Dialect;

pub const PAGE: usize = 0x4000;
const BANK: usize = 4 * PAGE;
/// The ROMs are kept after the two banks.
const LOWER_ROM: usize = 2 * BANK;
const UPPER_ROM: usize = LOWER_ROM + PAGE;
const FULL_SIZE: usize = UPPER_ROM + PAGE;

/// Writes are noted by the block, of this many bytes.
pub const BLOCK: usize = 256;

/// The page of RAM at each quarter of the addresses. Pages 4 to 7 are the second bank.
const CONFIGURATIONS: [[usize; 4]; 8] = [
    [0, 1, 2, 3],
    [0, 1, 2, 7],
    [4, 5, 6, 7],
    [0, 3, 2, 7],
    [0, 4, 2, 3],
    [0, 5, 2, 3],
    [0, 6, 2, 3],
    [0, 7, 2, 3],
];

/// Which ROMs hide the RAM under them from the Z80's reads.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Roms {
    pub lower: bool,
    pub upper: bool,
}

impl Roms {
    pub const NEITHER: Self = Self { lower: false, upper: false };

    /// From a byte for the gate array, where bits 2 and 3 switch them off.
    pub fn from_bits(bits: u8) -> Self {
        Self { lower: bits & 4 == 0, upper: bits & 8 == 0 }
    }

    pub fn bits(self) -> u8 {
        u8::from(!self.lower) << 2 | u8::from(!self.upper) << 3
    }
}

#[derive(Clone)]
pub struct Memory {
    /// Only the first bank, until something else is mapped.
    bytes: Vec<u8>,
    configuration: u8,
    roms: Roms,
    upper_rom: u8,
    /// Where each quarter of the addresses starts in `bytes`: its RAM, and what the Z80 reads.
    ram_pages: [usize; 4],
    visible_pages: [usize; 4],
    /// The blocks that machine code has written to, and that nobody has yet asked about.
    written: [bool; 2 * BANK / BLOCK],
}

impl Memory {
    pub fn new(dialect: Dialect) -> Self {
        let pages = CONFIGURATIONS[0].map(|page| page * PAGE);
        Self {
            bytes: vec![0; if dialect == Dialect::Listing { BANK } else { 0 }],
            configuration: 0,
            roms: Roms::NEITHER,
            upper_rom: 0,
            ram_pages: pages,
            visible_pages: pages,
            written: [false; _],
        }
    }

    /// The 64K that the picture comes from, whatever is mapped.
    pub fn first_bank(&self) -> &[u8] {
        &self.bytes[..BANK]
    }

    pub fn first_bank_mut(&mut self) -> &mut [u8] {
        &mut self.bytes[..BANK]
    }

    pub fn configuration(&self) -> u8 {
        self.configuration
    }

    /// Only the low three bits count.
    pub fn configure(&mut self, configuration: u8) {
        self.configuration = configuration % 8;
        self.remap();
    }

    pub fn roms(&self) -> Roms {
        self.roms
    }

    pub fn set_roms(&mut self, roms: Roms) {
        self.roms = roms;
        self.remap();
    }

    pub fn upper_rom(&self) -> u8 {
        self.upper_rom
    }

    pub fn select_upper_rom(&mut self, number: u8) {
        self.upper_rom = number;
        self.expand();
        self.bytes[UPPER_ROM..][..4].copy_from_slice(&rom::header(number));
    }

    fn remap(&mut self) {
        if self.configuration != 0 || self.roms != Roms::NEITHER {
            self.expand();
        }
        self.ram_pages = CONFIGURATIONS[usize::from(self.configuration)].map(|page| page * PAGE);
        let [first, second, third, last] = self.ram_pages;
        let first = if self.roms.lower { LOWER_ROM } else { first };
        self.visible_pages = [first, second, third, if self.roms.upper { UPPER_ROM } else { last }];
    }

    fn expand(&mut self) {
        if self.bytes.len() < FULL_SIZE {
            self.bytes.resize(LOWER_ROM, 0);
            self.bytes.extend(rom::lower());
            self.bytes.extend(rom::upper());
        }
    }

    /// Where the RAM at an address lies, counting through the first bank and then the second.
    #[inline]
    pub fn place_of(&self, address: u16) -> usize {
        self.ram_pages[usize::from(address) / PAGE] + usize::from(address) % PAGE
    }

    /// What the Z80 reads, which may be ROM.
    #[inline]
    pub fn visible_byte(&self, address: u16) -> u8 {
        self.bytes[self.visible_pages[usize::from(address) / PAGE] + usize::from(address) % PAGE]
    }

    #[inline]
    pub fn byte(&self, address: u16) -> u8 {
        self.bytes[self.place_of(address)]
    }

    #[inline]
    pub fn set_byte(&mut self, address: u16, byte: u8) {
        let place = self.place_of(address);
        self.bytes[place] = byte;
    }

    /// A write by machine code, which [`Self::take_written`] will tell of.
    #[inline]
    pub fn set_byte_noted(&mut self, address: u16, byte: u8) {
        let place = self.place_of(address);
        self.bytes[place] = byte;
        self.written[place / BLOCK % self.written.len()] = true;
    }

    /// Whether machine code has written to the block that holds this place, since the last asking.
    #[inline]
    pub fn take_written(&mut self, place: usize) -> bool {
        std::mem::take(&mut self.written[place / BLOCK])
    }

    #[inline]
    pub fn array<const N: usize>(&self, address: u16) -> [u8; N] {
        match self.run_at(address, N).and_then(|run| self.bytes[run].try_into().ok()) {
            Some(array) => array,
            None => std::array::from_fn(|offset| self.byte(address.wrapping_add(offset as u16))),
        }
    }

    pub fn word(&self, address: u16) -> u16 {
        u16::from_le_bytes(self.array(address))
    }

    /// These bytes, or as many as lie below the top of memory.
    #[inline]
    pub fn bytes(&self, address: u16, length: usize) -> Cow<'_, [u8]> {
        match self.run_at(address, length) {
            Some(run) => self.bytes[run].into(),
            None => (address..=u16::MAX).take(length).map(|address| self.byte(address)).collect(),
        }
    }

    /// Writes as many as fit below the top of memory.
    #[inline]
    pub fn write(&mut self, address: u16, bytes: &[u8]) {
        match self.run_at(address, bytes.len()) {
            Some(run) => self.bytes[run].copy_from_slice(bytes),
            None => (address..=u16::MAX).zip(bytes).for_each(|(at, &byte)| self.set_byte(at, byte)),
        }
    }

    /// The places of these addresses, if they are sure to lie together.
    #[inline]
    fn run_at(&self, address: u16, length: usize) -> Option<std::ops::Range<usize>> {
        let span = if self.configuration == 0 { BANK } else { PAGE };
        let place = self.place_of(address);
        (place & (span - 1) <= span.checked_sub(length)?).then_some(place..place + length)
    }
}
