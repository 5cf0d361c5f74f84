//! Reads characters back from the pixels, for screen text and for `COPYCHR$`.

use std::sync::LazyLock;

use super::writer::Writer;
use super::{Stream, Text, Work};
use crate::charset::Letter;
use crate::dialect::Dialect;
use crate::machine::Machine;
use crate::machine::screen::font::{self, Glyph};
use crate::machine::screen::{Mode, ROWS, Screen, TwoTone};

const SOLID: u8 = 143;

/// The built-in glyphs in order of shape, to be searched.
static SHAPES: LazyLock<Vec<(u64, u8)>> = LazyLock::new(|| {
    let shape = |code| (u64::from_be_bytes(font::glyph(code)), code);
    let mut shapes: Vec<_> = (0..=u8::MAX).map(shape).collect();
    shapes.sort_unstable();
    shapes
});

fn built_in(glyph: Glyph) -> Option<u8> {
    let found = SHAPES.binary_search_by_key(&u64::from_be_bytes(glyph), |&(shape, _)| shape);
    found.ok().map(|index| SHAPES[index].1)
}

fn inverse(glyph: Glyph) -> Glyph {
    glyph.map(|row| !row)
}

fn is_ascii(code: u8) -> bool {
    (32..127).contains(&code)
}

impl Machine {
    /// The character cells, a line for each row, without trailing blanks or trailing empty rows.
    ///
    /// ASCII and accented letters appear as themselves, any other character as `{NNN}`, and anything else as `{?}`.
    pub fn screen_text(&self) -> String {
        // On a CPC the cursor that a program switches on is drawn like anything else.
        let is_drawn = self.dialect == Dialect::Listing && !self.controls.is_editing();
        let with_cursor = is_drawn.then(|| self.screen_with_cursor()).flatten();
        let screen = with_cursor.as_ref().unwrap_or(self.screen.shown());
        let columns = screen.mode().columns();
        let mut text = String::with_capacity((columns + 1) * ROWS);
        for row in 0..ROWS {
            for column in 0..columns {
                let cell = screen.two_tone((column, row));
                match cell.as_ref().and_then(|cell| self.recognise(cell)) {
                    Some(code) if is_ascii(code) => text.push(char::from(code)),
                    Some(code) => {
                        let digit = |weight: u8| char::from(b'0' + code / weight % 10);
                        text.extend(['{', digit(100), digit(10), digit(1), '}']);
                    }
                    None => match cell.and_then(|cell| self.recognise_letter(&cell)) {
                        Some(letter) => text.push(letter.character()),
                        None => text.push_str("{?}"),
                    },
                }
            }
            text.truncate(text.trim_end_matches(' ').len());
            text.push('\n');
        }
        text.truncate(text.trim_end_matches('\n').len());
        if !text.is_empty() {
            text.push('\n');
        }
        text
    }

    fn recognise_letter(&self, cell: &TwoTone) -> Option<Letter> {
        let charset = self.text.symbols.charset();
        let shapes = [cell.shape, inverse(cell.shape)];
        Letter::all().find(|&it| charset.has(it) && shapes.contains(&font::letter(it)))
    }

    /// What `TEXT` and `TEXTBOX` drew that can still be read.
    pub fn drawn_text(&self) -> String {
        let shown = self.screen.shown();
        shown.captions.read(shown.pixels(), &self.text.symbols, &self.art)
    }

    fn recognise(&self, cell: &TwoTone) -> Option<u8> {
        let streams = &self.text.streams;
        if cell.corner == cell.other {
            let blank = self.screen.mode() == Mode::Three
                || cell.corner == 0
                || streams.iter().any(|stream| stream.paper == cell.corner);
            return Some(if blank { b' ' } else { SOLID });
        }
        let readings = [(cell.shape, cell.corner), (inverse(cell.shape), cell.other)];
        readings
            .into_iter()
            .filter_map(|(glyph, background)| Some((built_in(glyph)?, background)))
            .min_by_key(|&(code, background)| {
                (!is_ascii(code), background != streams[0].paper, code.wrapping_sub(127))
            })
            .map(|(code, _)| code)
    }
}

impl Text {
    /// The character under a stream's cursor, among the glyphs in use.
    ///
    /// A CPC looks first at whatever is not the paper, and then at what is in the pen.
    pub fn copy_character(&mut self, screen: &mut Screen, stream: usize) -> Option<u8> {
        let cell = Writer::new(self, screen, stream, &mut Work::default()).settle();
        self.character_at(screen, stream, cell)
    }

    /// The same, for any cell of the screen.
    pub fn character_at(&self, screen: &Screen, stream: usize, cell: (usize, usize)) -> Option<u8> {
        let Stream { pen, paper, .. } = self.streams[stream];
        let on_paper = self.symbols.find(screen.shape_against(cell, paper));
        let in_pen = || self.symbols.find(inverse(screen.shape_against(cell, pen)));
        on_paper.filter(|&code| code != SOLID).or_else(in_pen)
    }
}
