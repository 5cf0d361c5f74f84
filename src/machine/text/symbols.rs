//! The glyphs in use: the built-in font, with whatever the program has redefined.
//!
//! In a listing only the last so many can change, and they are a copy of a table in its RAM.

use std::ops::Range;
use std::sync::Arc;

use crate::charset::{Charset, Letter};
use crate::dialect::Dialect;
use crate::machine::screen::font::{self, FONT, Glyph};

#[derive(Clone)]
pub struct Symbols {
    glyphs: Arc<[Glyph; 256]>,
    /// The first code that can be redefined; 256 if none can.
    first: usize,
    /// Where the glyph of that code lies in a listing's memory.
    address: u16,
    charset: Charset,
    /// The letters that may not take their codes, because the program uses the graphics there.
    barred: Charset,
    /// The table in RAM is behind.
    changed: bool,
}

impl Symbols {
    pub fn new(dialect: Dialect) -> Self {
        match dialect {
            Dialect::Cartridge => Self::after(0, 0),
            Dialect::Listing => Self::after(240, 42620),
        }
    }

    /// The built-in font, open to change from code `first`, whose glyph lies at `address`.
    pub fn after(first: usize, address: u16) -> Self {
        Self {
            glyphs: Arc::new(FONT),
            first,
            address,
            changed: true,
            charset: Charset::default(),
            barred: Charset::default(),
        }
    }

    pub fn glyph(&self, code: u8) -> Glyph {
        self.glyphs[usize::from(code)]
    }

    pub fn charset(&self) -> Charset {
        self.charset
    }

    pub fn is_redefined(&self, code: u8) -> bool {
        let letter = Letter::at(code).filter(|&letter| self.charset.has(letter));
        self.glyph(code) != letter.map_or(font::glyph(code), font::letter)
    }

    /// Keeps the graphic that this letter would replace.
    pub fn bar(&mut self, letter: Letter) {
        self.barred.add(letter);
    }

    /// Gives a letter its code, unless the program has a use for that. True if the letter has it.
    pub fn admit(&mut self, letter: Letter) -> bool {
        let is_free = !self.barred.has(letter) && !self.is_redefined(letter.code());
        if is_free && self.define(letter.code(), font::letter(letter)) {
            self.charset.add(letter);
        }
        self.charset.has(letter)
    }

    /// The lowest code that has this glyph.
    pub fn find(&self, glyph: Glyph) -> Option<u8> {
        (0..=u8::MAX).find(|&code| self.glyph(code) == glyph)
    }

    /// Returns whether this code is open to change.
    pub fn define(&mut self, code: u8, glyph: Glyph) -> bool {
        let open = usize::from(code) >= self.first;
        if open {
            Arc::make_mut(&mut self.glyphs)[usize::from(code)] = glyph;
            self.changed = true;
        }
        open
    }

    /// The first code that is open to change and the address of its glyph, if any is.
    pub fn table(&self) -> Option<(u8, u16)> {
        Some((self.first.try_into().ok()?, self.address))
    }

    /// Where in the first 64K the table lies.
    pub fn places(&self) -> Range<usize> {
        let start = usize::from(self.address);
        start..(start + (self.glyphs.len() - self.first) * size_of::<Glyph>()).min(1 << 16)
    }

    #[inline]
    pub(in crate::machine) fn store(&mut self, ram: &mut [u8]) {
        if std::mem::take(&mut self.changed) {
            let table = &mut ram[self.places()];
            table.copy_from_slice(&self.glyphs[self.first..].as_flattened()[..table.len()]);
        }
    }

    /// Takes up whichever of these places in `ram` are in the table.
    pub(in crate::machine) fn load(&mut self, ram: &[u8], places: Range<usize>) {
        let table = self.places();
        let places = places.start.max(table.start)..places.end.min(table.end);
        if !places.is_empty() {
            let rows = Arc::make_mut(&mut self.glyphs)[self.first..].as_flattened_mut();
            rows[places.start - table.start..][..places.len()].copy_from_slice(&ram[places]);
        }
    }
}
