//! The pixels as the 16K page of a listing's RAM that they are unpacked from.
//!
//! The page is eight banks of 2,048 bytes, one for each pixel line of a character row. Each bank
//! is a ring: 2,000 bytes from the offset are shown, and the other 48 are hidden. Scrolling the
//! whole screen moves the offset.

use std::ops::Range;

use super::{HEIGHT, Mode, Roll, Screen};
use crate::machine::memory::PAGE;

pub const BANK: usize = 2048;
const ROW: usize = 80;
const SHOWN: usize = 2000;
const HIDDEN: usize = BANK - SHOWN;

/// The hidden bytes count as one more row of eight lines.
const LINES: usize = HEIGHT + 8;

/// Where the screen lies in memory, and the bytes of it that are not pixels.
#[derive(Clone)]
pub struct Layout {
    base: usize,
    offset: usize,
    hidden: [[u8; HIDDEN]; 8],
    /// A bit for each line that has been drawn on since it was last stored.
    drawn: [u64; LINES.div_ceil(64)],
}

impl Default for Layout {
    fn default() -> Self {
        Self { base: 0xc000, offset: 0, hidden: [[0; HIDDEN]; 8], drawn: [0; _] }
    }
}

impl Layout {
    pub fn clear(&mut self) {
        *self = Self { base: self.base, ..Self::default() };
        self.mark_all();
    }

    #[inline]
    pub fn mark(&mut self, line: usize) {
        self.drawn[line / 64] |= 1 << (line % 64);
    }

    /// Of characters.
    #[inline]
    pub fn mark_rows(&mut self, rows: Range<usize>) {
        rows.for_each(|row| self.drawn[row / 8] |= 0xFF << (row % 8 * 8));
    }

    #[inline]
    pub fn mark_all(&mut self) {
        self.drawn = [u64::MAX; _];
    }
}

impl Screen {
    /// The address of the page.
    pub fn base(&self) -> u16 {
        self.layout.base as u16
    }

    /// Of the top left byte, within the page.
    pub fn offset(&self) -> u16 {
        self.layout.offset as u16
    }

    /// The address of a byte, by its distance from the left and its line from the top.
    pub fn address_of(&self, across: usize, line: usize) -> u16 {
        let Layout { base, offset, .. } = self.layout;
        (base + line % 8 * BANK + (offset + line / 8 * ROW + across) % BANK) as u16
    }

    /// Packs the lines that have been drawn on into `ram`, which is the first 64K.
    #[inline]
    pub(in crate::machine) fn store(&mut self, ram: &mut [u8]) {
        if self.layout.drawn == [0; _] {
            return;
        }
        for (word, mut bits) in std::mem::take(&mut self.layout.drawn).into_iter().enumerate() {
            while bits != 0 {
                self.store_line(ram, word * 64 + bits.trailing_zeros() as usize);
                bits &= bits - 1;
            }
        }
    }

    fn store_line(&self, ram: &mut [u8], line: usize) {
        let mut bytes = [0; ROW];
        let bytes = match line {
            ..HEIGHT => {
                self.mode.pack(&self.pixels[line * self.width()..][..self.width()], &mut bytes);
                &bytes[..]
            }
            HEIGHT..LINES => &self.layout.hidden[line - HEIGHT],
            _ => return,
        };
        let bank = &mut ram[self.layout.base + line % 8 * BANK..][..BANK];
        let start = usize::from(self.address_of(0, line)) % BANK;
        let (first, wrapped) = bytes.split_at(bytes.len().min(BANK - start));
        bank[start..][..first.len()].copy_from_slice(first);
        bank[..wrapped.len()].copy_from_slice(wrapped);
    }

    /// Unpacks whichever of these places in `ram` are the screen's.
    pub(in crate::machine) fn load(&mut self, ram: &[u8], places: Range<usize>) {
        let Layout { base, offset, .. } = self.layout;
        let (mut at, end) = (places.start.max(base), places.end.min(base + PAGE));
        while at < end {
            let (bank, distance) = (at % PAGE / BANK, (at + BANK - offset) % BANK);
            let rest_of_line = (ROW - distance % ROW).min(BANK - distance);
            let bytes = &ram[at..end.min(at + rest_of_line.min(BANK - at % BANK))];
            if distance < SHOWN {
                let start = self.first_pixel(bank, distance);
                self.mode.unpack(bytes, &mut self.pixels[start..]);
            } else {
                self.layout.hidden[bank][distance - SHOWN..][..bytes.len()].copy_from_slice(bytes);
            }
            at += bytes.len();
        }
    }

    /// What has been drawn must have been stored.
    pub(in crate::machine) fn move_to(&mut self, base: u16, offset: u16, ram: &[u8]) {
        self.layout.base = usize::from(base) / PAGE * PAGE;
        self.layout.offset = usize::from(offset & !1) % BANK;
        self.load(ram, 0..ram.len());
    }

    /// Takes the same bytes for pixels of another mode. They too must have been stored.
    pub(in crate::machine) fn reinterpret(&mut self, mode: Mode, ram: &[u8]) {
        self.mode = mode;
        self.pixels.resize(mode.width() * HEIGHT, 0);
        self.load(ram, 0..ram.len());
    }

    /// Zeroes the whole page, and the offset.
    pub fn clear(&mut self) {
        self.pixels.fill(0);
        self.layout.clear();
        self.show_own_memory();
    }

    /// Of the byte at this distance round a bank's ring from the top left of the screen.
    fn first_pixel(&self, bank: usize, distance: usize) -> usize {
        (distance / ROW * 8 + bank) * self.width() + distance % ROW * self.mode.pixels_per_byte()
    }

    fn byte_at(&self, bank: usize, distance: usize) -> u8 {
        if distance >= SHOWN {
            return self.layout.hidden[bank][distance - SHOWN];
        }
        let mut byte = [0];
        self.mode.pack(&self.pixels[self.first_pixel(bank, distance)..], &mut byte);
        byte[0]
    }

    /// Moves the offset by a row. Call it before the pixels move: some of them become hidden.
    pub(super) fn roll_memory(&mut self, roll: Roll) {
        let step = match roll {
            Roll::Up => ROW,
            Roll::Down => BANK - ROW,
        };
        self.layout.hidden = std::array::from_fn(|bank| {
            std::array::from_fn(|byte| self.byte_at(bank, (step + SHOWN + byte) % BANK))
        });
        self.layout.offset = (self.layout.offset + step) % BANK;
        self.layout.mark_all();
        self.show_own_memory();
    }
}
