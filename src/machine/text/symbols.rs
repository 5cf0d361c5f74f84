//! The glyphs in use: the built-in font, with whatever the program has redefined.
//!
//! In a listing only the last so many can change, and they also appear in memory above `HIMEM`.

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
        }
        open
    }

    /// The byte at an address, if a glyph lies there.
    pub fn peek(&self, address: u16) -> Option<u8> {
        self.place_of(address).map(|(code, row)| self.glyphs[code][row])
    }

    /// Returns whether a glyph lies at this address.
    pub fn poke(&mut self, address: u16, byte: u8) -> bool {
        let place = self.place_of(address);
        place.map(|(code, row)| Arc::make_mut(&mut self.glyphs)[code][row] = byte).is_some()
    }

    fn place_of(&self, address: u16) -> Option<(usize, usize)> {
        let distance = usize::from(address.checked_sub(self.address)?);
        let code = self.first + distance / 8;
        (code < self.glyphs.len()).then_some((code, distance % 8))
    }
}
