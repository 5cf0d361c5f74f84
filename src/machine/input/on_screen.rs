//! The on-screen keyboard, which lets any pad answer `INPUT`.
//!
//! It is drawn on the screen itself, and puts back every pixel that it covered.

use std::ops::{Range, RangeInclusive};

use super::{Button, Control, Controls, Pad, Query, code};
use crate::machine::screen::{Area, Mode, ROWS, Screen, font};
use crate::machine::text::Stream;

const COLUMNS: usize = 10;

/// The rows of characters. Below them is a row of commands.
const CHARACTER_ROWS: usize = 4;

/// In cells: the keys, a row of help, and an edge above and below.
const HEIGHT: usize = CHARACTER_ROWS + 4;

/// Each page's characters, and the label of the key that turns to the next.
const PAGES: [(&[u8; COLUMNS * CHARACTER_ROWS], &str); 3] = [
    (b"abcdefghijklmnopqrstuvwxyz.,-?1234567890", "ABC"),
    (b"ABCDEFGHIJKLMNOPQRSTUVWXYZ.,-?1234567890", "#+="),
    (b"!\"#$%&'()*+/:;<=>@[]\\^_`{|}~\xa3\xa41234567890", "abc"),
];

#[derive(Clone, Copy)]
enum Action {
    Type(u8),
    NextPage,
}

/// The bottom row: the columns that each key spans, its label and what it does.
const COMMANDS: [(Range<usize>, Option<&str>, Action); 4] = [
    (0..2, None, Action::NextPage),
    (2..6, Some("SPACE"), Action::Type(b' ')),
    (6..8, Some("DEL"), Action::Type(code::DEL)),
    (8..10, Some("OK"), Action::Type(code::ENTER)),
];

const SHORTCUTS: [(Button, Query, Action); 6] = [
    (Button::B, Query::Repeated, Action::Type(code::DEL)),
    (Button::X, Query::Pressed, Action::Type(b' ')),
    (Button::Y, Query::Pressed, Action::NextPage),
    (Button::L, Query::Repeated, Action::Type(code::LEFT)),
    (Button::R, Query::Repeated, Action::Type(code::RIGHT)),
    (Button::Select, Query::Pressed, Action::Type(code::ENTER)),
];

#[derive(Clone, Default)]
pub struct OnScreenKeyboard {
    state: Appearance,
    /// Where the covered lines start in the screen's pixels, and what they held.
    covered: Option<(usize, Vec<u8>)>,
}

/// All that decides how the keyboard looks.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub struct Appearance {
    open: bool,
    page: usize,
    column: usize,
    row: usize,
}

impl OnScreenKeyboard {
    pub fn state(&self) -> Appearance {
        self.state
    }

    pub fn close(&mut self) {
        self.state.open = false;
    }

    /// Obeys the pads, and gives the key that they typed. The press that opens it does nothing else.
    pub fn work(&mut self, controls: &mut Controls) -> Option<u8> {
        let mut asked = |button, query| {
            Pad::ALL.into_iter().any(|pad| controls.ask(Control::Pad(pad, button), query))
        };
        let state = &mut self.state;
        if !state.open {
            state.open = Button::ALL.iter().any(|&button| asked(button, Query::Pressed));
            return None;
        }
        for &side in &Button::ALL[..=Button::Right as usize] {
            if asked(side, Query::Repeated) {
                state.step(side);
            }
        }
        let shortcuts = SHORTCUTS.into_iter().chain([(Button::A, Query::Pressed, state.action())]);
        match shortcuts.into_iter().find(|&(button, query, _)| asked(button, query))?.2 {
            Action::Type(character) => Some(character),
            Action::NextPage => {
                state.page = (state.page + 1) % PAGES.len();
                None
            }
        }
    }

    pub fn erase(&mut self, screen: &mut Screen) {
        let Some((start, pixels)) = self.covered.take() else { return };
        if let Some(lines) = screen.pixels_mut().get_mut(start..start + pixels.len()) {
            lines.copy_from_slice(&pixels);
        }
    }

    /// Draws it, if it is open, at the bottom or else the top: clear of the rows of the line.
    pub fn draw(&mut self, screen: &mut Screen, stream: &Stream, line: RangeInclusive<usize>) {
        if !self.state.open {
            return;
        }
        let (room_above, room_below) = (*line.start(), ROWS - 1 - line.end());
        let top = if room_below >= HEIGHT.min(room_above) { ROWS - HEIGHT } else { 0 };
        let row_length = screen.width() * 8;
        let covered = &screen.pixels()[top * row_length..][..HEIGHT * row_length];
        self.covered = Some((top * row_length, covered.to_vec()));
        Painter::new(screen, stream, top).keyboard(self.state);
    }
}

impl Appearance {
    fn command(self) -> Option<(Range<usize>, Action)> {
        let mut commands = COMMANDS.into_iter().map(|(span, _, action)| (span, action));
        commands.find(|(span, _)| self.row == CHARACTER_ROWS && span.contains(&self.column))
    }

    fn action(self) -> Action {
        let character = || Action::Type(PAGES[self.page].0[self.row * COLUMNS + self.column]);
        self.command().map_or_else(character, |(_, action)| action)
    }

    fn step(&mut self, side: Button) {
        let span = self.command().map_or(self.column..self.column + 1, |(span, _)| span);
        match side {
            Button::Up => self.row = (self.row + CHARACTER_ROWS) % (CHARACTER_ROWS + 1),
            Button::Down => self.row = (self.row + 1) % (CHARACTER_ROWS + 1),
            Button::Left => self.column = (span.start + COLUMNS - 1) % COLUMNS,
            _ => self.column = span.end % COLUMNS,
        }
    }
}

/// A pen and a paper.
type Colours = (u8, u8);

struct Painter<'a> {
    screen: &'a mut Screen,
    top: usize,
    plain: Colours,
    marked: Colours,
    faint: Colours,
}

impl<'a> Painter<'a> {
    fn new(screen: &'a mut Screen, stream: &Stream, top: usize) -> Self {
        // Of a listing's inks, only the two that it prints with are sure to differ.
        let paper = stream.paper();
        let pen = if stream.pen() == paper { paper ^ 1 } else { stream.pen() };
        let (plain, marked, faint) = match screen.mode() {
            Mode::Three => ((4, 5), (5, 1), (10, 5)),
            _ => ((pen, paper), (paper, pen), (pen, paper)),
        };
        Self { screen, top, plain, marked, faint }
    }

    fn keyboard(&mut self, state: Appearance) {
        const RULE: u8 = 154;
        let width = self.screen.mode().columns();
        self.screen
            .fill_cells(Area { left: 0, top: self.top, width, height: HEIGHT }, self.plain.1);
        for row in [0, HEIGHT - 1] {
            self.label(0..width, row, &vec![RULE; width], self.faint);
        }
        let help = match width {
            ..40 => "A key B del Y page",
            _ => "A key  B delete  X space  Y page",
        };
        self.label(0..width, HEIGHT - 2, help.as_bytes(), self.faint);

        let key_width = if width < 40 { 2 } else { width * 3 / 40 };
        let left = (width - COLUMNS * key_width) / 2;
        let (characters, next_page) = PAGES[state.page];
        let mut key = |span: Range<usize>, row, label: &[u8]| {
            let marked = row == state.row && span.contains(&state.column);
            let cells = left + span.start * key_width..left + span.end * key_width;
            self.label(cells, row + 1, label, if marked { self.marked } else { self.plain });
        };
        for (index, &character) in characters.iter().enumerate() {
            key(index % COLUMNS..index % COLUMNS + 1, index / COLUMNS, &[character]);
        }
        for (span, label, _) in COMMANDS {
            key(span, CHARACTER_ROWS, label.unwrap_or(next_page).as_bytes());
        }
    }

    /// Fills some cells of a row, with the text in their middle.
    fn label(&mut self, cells: Range<usize>, row: usize, text: &[u8], (pen, paper): Colours) {
        let margin = std::iter::repeat_n(&b' ', (cells.len() - text.len()) / 2);
        for (column, &code) in cells.zip(margin.chain(text).chain(std::iter::repeat(&b' '))) {
            self.screen.draw_glyph((column, self.top + row), font::glyph(code), pen, Some(paper));
        }
    }
}
