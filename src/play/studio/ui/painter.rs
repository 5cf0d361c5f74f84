//! Draws the studio's screen, and remembers the text on it for scripts to read.

use std::collections::BTreeMap;

use super::{Icon, Point, Rect, SCREEN, theme};
use crate::charset;
use crate::machine::screen::{Picture, font};

/// The width and height of a character.
pub const GLYPH: i32 = 8;

/// Stands for a character that the font lacks.
const CHEQUER: u8 = 127;

pub fn text_width(text: &str) -> i32 {
    text.chars().count() as i32 * GLYPH
}

pub struct Painter {
    pixels: Vec<u8>,
    clip: Rect,
    /// The characters that can be seen, by line and then column of pixels.
    characters: BTreeMap<(i32, i32), char>,
}

impl Default for Painter {
    fn default() -> Self {
        let pixels = vec![theme::PAPER; (SCREEN.width * SCREEN.height) as usize];
        Self { pixels, clip: SCREEN, characters: BTreeMap::new() }
    }
}

impl Painter {
    pub fn into_picture(self) -> Picture {
        Picture { pixels: self.pixels, border: theme::PAPER }
    }

    /// A line for each row of text, from the top.
    pub fn screen_text(&self) -> String {
        let (mut text, mut cursor) = (String::new(), None);
        for (&(y, x), &character) in &self.characters {
            let left = match cursor {
                Some(Point { x, y: line }) if line == y => x,
                Some(_) => {
                    text.push('\n');
                    0
                }
                None => 0,
            };
            text.extend(std::iter::repeat_n(' ', ((x - left + GLYPH / 2) / GLYPH).max(0) as usize));
            text.push(character);
            cursor = Some(Point::new(x + GLYPH, y));
        }
        text + "\n"
    }

    /// Paints with nothing going outside an area.
    pub fn within(&mut self, area: Rect, paint: impl FnOnce(&mut Self)) {
        let outer = self.clip;
        self.clip = outer.intersection(area);
        paint(self);
        self.clip = outer;
    }

    pub fn fill(&mut self, area: Rect, colour: u8) {
        let area = area.intersection(self.clip);
        for y in (area.y..area.bottom()).filter(|_| area.width > 0) {
            let start = (y * SCREEN.width + area.x) as usize;
            self.pixels[start..start + area.width as usize].fill(colour);
        }
    }

    pub fn pixel(&mut self, at: Point, colour: u8) {
        if self.clip.contains(at) {
            self.pixels[(at.y * SCREEN.width + at.x) as usize] = colour;
        }
    }

    /// Fills every other pixel, which reads as half way to the colour.
    pub fn dither(&mut self, area: Rect, colour: u8) {
        let area = area.intersection(self.clip);
        for y in area.y..area.bottom() {
            for x in (area.x + (area.x + y) % 2..area.right()).step_by(2) {
                self.pixel(Point::new(x, y), colour);
            }
        }
    }

    /// A line just inside an area.
    pub fn outline(&mut self, area: Rect, colour: u8) {
        self.fill(Rect { height: 1, ..area }, colour);
        self.fill(Rect { width: 1, ..area }, colour);
        self.fill(Rect { y: area.bottom() - 1, height: 1, ..area }, colour);
        self.fill(Rect { x: area.right() - 1, width: 1, ..area }, colour);
    }

    /// A filled area without its corner pixels, as a button is.
    pub fn plate(&mut self, area: Rect, colour: u8) {
        self.fill(Rect { x: area.x + 1, width: area.width - 2, ..area }, colour);
        self.fill(Rect { y: area.y + 1, height: area.height - 2, ..area }, colour);
    }

    /// A panel with a shadow, which floats over what is there and hides its text.
    pub fn window(&mut self, area: Rect) {
        self.fill(Rect { x: area.x + 3, y: area.y + 3, ..area }, theme::PAPER);
        self.cover(area, theme::PANEL);
        self.outline(area, theme::OUTLINE);
    }

    /// Fills an area that may have text in it.
    pub fn cover(&mut self, area: Rect, colour: u8) {
        self.fill(area, colour);
        let middle = |x, y| Point::new(x + GLYPH / 2, y + GLYPH / 2);
        self.characters.retain(|&(y, x), _| !area.contains(middle(x, y)));
    }

    /// Gives the place where more text would follow.
    pub fn text(&mut self, mut at: Point, text: &str, colour: u8) -> Point {
        for character in text.chars() {
            self.character(at, character, colour);
            at.x += GLYPH;
        }
        at
    }

    pub fn character(&mut self, at: Point, character: char, colour: u8) {
        if character == ' ' {
            return;
        }
        let glyph = font::glyph_for(character).filter(|_| !character.is_control());
        let (glyph, character) =
            glyph.map_or((font::glyph(CHEQUER), charset::decode(CHEQUER)), |it| (it, character));
        self.bits(at, glyph.map(|row| u16::from(row) << 8), colour);
        if self.clip.contains(at.moved(GLYPH / 2, GLYPH / 2)) {
            self.characters.insert((at.y, at.x), character);
        }
    }

    /// One line in the middle of an area.
    pub fn centred(&mut self, area: Rect, text: &str, colour: u8) {
        self.text(area.centred(text_width(text), GLYPH).corner(), text, colour);
    }

    /// One line at the left of an area, cut short with dots if it is too long.
    pub fn label(&mut self, area: Rect, text: &str, colour: u8) {
        let text = crate::wording::clip(text, (area.width / GLYPH).max(2) as usize);
        self.text(area.centred(area.width, GLYPH).corner(), &text, colour);
    }

    /// In the middle of an area.
    pub fn icon(&mut self, area: Rect, icon: Icon, colour: u8) {
        self.bits(area.centred(Icon::SIZE, Icon::SIZE).corner(), icon.rows(), colour);
    }

    /// Each row has its leftmost pixel in its top bit.
    fn bits(&mut self, at: Point, rows: impl IntoIterator<Item = u16>, colour: u8) {
        for (y, mut row) in (0..).zip(rows) {
            while row != 0 {
                self.pixel(at.moved(15 - row.trailing_zeros() as i32, y), colour);
                row &= row - 1;
            }
        }
    }
}
