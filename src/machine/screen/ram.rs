//! The pixels as the 16K of screen memory that a listing can `PEEK` and `POKE`.
//!
//! The memory is eight banks of 2,048 bytes, one for each pixel line of a character row. Each bank
//! is a ring: 2,000 bytes from the offset are shown, and the other 48 are hidden. Scrolling the
//! whole screen moves the offset.

use std::ops::Range;

use super::{Roll, Screen};

pub const PAGE: usize = 0x4000;
pub const BANK: usize = 2048;
const ROW: usize = 80;
const SHOWN: usize = 2000;
const HIDDEN: usize = BANK - SHOWN;

/// Where the screen lies in memory, and the bytes of it that are not pixels.
#[derive(Clone)]
pub struct Layout {
    pub base: usize,
    pub offset: usize,
    hidden: [[u8; HIDDEN]; 8],
}

impl Default for Layout {
    fn default() -> Self {
        Self { base: 0xc000, offset: 0, hidden: [[0; HIDDEN]; 8] }
    }
}

impl Layout {
    pub fn clear(&mut self) {
        *self = Self { base: self.base, ..Self::default() };
    }
}

impl Screen {
    /// The byte at an address, if the screen lies there.
    pub fn peek(&self, address: u16) -> Option<u8> {
        self.index_of(address).map(|index| self.read(index))
    }

    /// Returns whether the screen lies at this address.
    pub fn poke(&mut self, address: u16, byte: u8) -> bool {
        self.index_of(address).map(|index| self.write(index, byte)).is_some()
    }

    /// Moves the screen to the 16K page of `ram` that holds `address`, and shows what is there.
    /// The old picture stays behind in the old page. `ram` is the whole 64K.
    pub fn move_to(&mut self, address: u16, ram: &mut [u8]) {
        for index in 0..PAGE {
            ram[self.layout.base + index] = self.read(index);
        }
        self.layout.base = usize::from(address) / PAGE * PAGE;
        for index in 0..PAGE {
            self.write(index, ram[self.layout.base + index]);
        }
        self.show_own_memory();
    }

    fn index_of(&self, address: u16) -> Option<usize> {
        usize::from(address).checked_sub(self.layout.base).filter(|&index| index < PAGE)
    }

    pub(super) fn read(&self, index: usize) -> u8 {
        match self.place_of(index) {
            (bank, place @ ..SHOWN) => self.mode.pack(&self.pixels[self.pixels_at(bank, place)]),
            (bank, place) => self.layout.hidden[bank][place - SHOWN],
        }
    }

    fn write(&mut self, index: usize, byte: u8) {
        match self.place_of(index) {
            (bank, place @ ..SHOWN) => {
                let pixels = self.pixels_at(bank, place);
                self.mode.unpack(byte, &mut self.pixels[pixels]);
            }
            (bank, place) => self.layout.hidden[bank][place - SHOWN] = byte,
        }
    }

    /// A byte's bank, and its distance round the ring from the top left of the screen.
    fn place_of(&self, index: usize) -> (usize, usize) {
        (index / BANK, (index + BANK - self.layout.offset) % BANK)
    }

    fn pixels_at(&self, bank: usize, place: usize) -> Range<usize> {
        let count = self.mode.pixels_per_byte();
        let start = (place / ROW * 8 + bank) * self.width() + place % ROW * count;
        start..start + count
    }

    /// Moves the offset by a row. Call it before the pixels move: some of them become hidden.
    pub(super) fn roll_memory(&mut self, roll: Roll) {
        let offset = match roll {
            Roll::Up => (self.layout.offset + ROW) % BANK,
            Roll::Down => (self.layout.offset + BANK - ROW) % BANK,
        };
        self.layout.hidden = std::array::from_fn(|bank| {
            std::array::from_fn(|byte| self.read(bank * BANK + (offset + SHOWN + byte) % BANK))
        });
        self.layout.offset = offset;
        self.show_own_memory();
    }
}
