//! Someone at the console, who learns what is on the grid by printing it.

use std::sync::LazyLock;

use cpc16::{Cartridge, Console, Event, Input, Options, Saves, State};

use super::referee::{Grid, parse};
use crate::support::repository;

pub const SECOND: u64 = 60;

static SUDOKU: LazyLock<Cartridge> =
    LazyLock::new(|| Cartridge::open(repository("roms/sudoku")).unwrap());

#[derive(Clone)]
pub struct Player {
    pub console: Console,
    events: Vec<Event>,
    printed: String,
}

impl Player {
    pub fn new(seed: u64) -> Self {
        Self::switch_on(seed, Saves::default())
    }

    /// Starts a new puzzle, which must come in the time that its level allows.
    pub fn at_level(level: u8, seed: u64) -> Self {
        let mut player = Self::new(seed);
        player.keys(&format!("1{level}")).until("TO GO", SECOND * if level < 3 { 3 } else { 10 });
        player
    }

    /// Types a puzzle in, and starts to play it.
    pub fn trying(puzzle: &str) -> Self {
        let mut player = Self::new(1);
        player.keys(&format!("2{puzzle}t")).until("TO GO", 2 * SECOND);
        player
    }

    /// Another console, with this one's saves.
    pub fn restarted(&self) -> Self {
        Self::switch_on(1, self.console.saves().clone())
    }

    pub fn switch_on(seed: u64, saves: Saves) -> Self {
        let mut options = Options::default();
        (options.seed, options.saves) = (seed, saves);
        let console = Console::new(&SUDOKU, options).unwrap_or_else(|report| panic!("{report}"));
        Self { console, events: Vec::new(), printed: String::new() }
    }

    /// Queues an event for the next frame, written as in an input script.
    pub fn send(&mut self, line: &str) -> &mut Self {
        let words: Vec<_> = line.split(' ').collect();
        self.events.push(Event::parse(&words).unwrap().unwrap());
        self
    }

    pub fn wait(&mut self, frames: u64) -> &mut Self {
        for _ in 0..frames {
            let input = Input { events: std::mem::take(&mut self.events) };
            self.printed += &self.console.step(&input).printed;
            assert_ne!(self.console.state(), State::Error, "{}", self.console.error().unwrap());
        }
        self
    }

    /// Types a character in each frame.
    pub fn keys(&mut self, text: &str) -> &mut Self {
        for character in text.bytes() {
            self.events.push(Event::Character(character));
            self.wait(1);
        }
        self
    }

    /// Taps each of these controls in turn.
    pub fn tap(&mut self, controls: &str) -> &mut Self {
        for control in controls.split_whitespace() {
            self.send(&format!("hold {control}")).wait(1);
            self.send(&format!("release {control}")).wait(1);
        }
        self
    }

    pub fn click(&mut self, (x, y): (usize, usize)) -> &mut Self {
        self.send(&format!("point {x} {y}")).tap("mouse.left")
    }

    pub fn select(&mut self, cell: usize) -> &mut Self {
        let (x, y) = corner(cell);
        self.click((x + 10, y + 10))
    }

    pub fn shows(&self, text: &str) -> bool {
        self.console.screen_text().contains(text)
    }

    #[track_caller]
    pub fn expect(&mut self, text: &str) -> &mut Self {
        assert!(self.shows(text), "no {text:?} in:\n{}", self.console.screen_text());
        self
    }

    #[track_caller]
    pub fn until(&mut self, text: &str, frames: u64) -> &mut Self {
        for _ in 0..frames / 4 {
            if self.shows(text) {
                break;
            }
            self.wait(4);
        }
        self.expect(text)
    }

    /// The one line that has been printed since the last look.
    #[track_caller]
    pub fn printout(&mut self) -> Grid {
        parse(std::mem::take(&mut self.printed).strip_suffix('\n').expect("a printed line"))
    }

    #[track_caller]
    pub fn grid(&mut self) -> Grid {
        self.keys("p").printout()
    }

    /// The cells that have this colour behind their digits.
    pub fn cells_in(&self, colour: u8) -> Vec<usize> {
        (0..81).filter(|&cell| self.pixel(cell, 13, 2) == colour).collect()
    }

    /// The digits that are pencilled in a blank cell.
    pub fn marks(&self, cell: usize) -> Vec<u8> {
        let inked = |&digit: &u8| {
            let place = usize::from(digit - 1);
            let (x, y) = (3 + 6 * (place % 3), 2 + 6 * (place / 3));
            (x..x + 3).any(|x| self.pixel(cell, x, y + 2) == 0)
        };
        (1..=9).filter(inked).collect()
    }

    fn pixel(&self, cell: usize, across: usize, down: usize) -> u8 {
        let (x, y) = corner(cell);
        self.console.pixels()[320 * (y + down) + x + across]
    }
}

fn corner(cell: usize) -> (usize, usize) {
    (5 + 20 * (cell % 9), 5 + 20 * (cell / 9))
}
