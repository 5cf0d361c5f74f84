//! Someone at the console, who learns what is on the grid by printing it.

use super::referee::{Grid, parse};
use crate::games::player::{self, Game};

pub const SECOND: u32 = 60;

pub type Player = player::Player<Sudoku>;

#[derive(Clone, Default)]
pub struct Sudoku;

impl Game for Sudoku {
    const NAME: &str = "sudoku";
    const MAY_OVERRUN: bool = true;
}

impl Player {
    /// Starts a new puzzle, which must come in the time that its level allows.
    pub fn at_level(level: u8, seed: u64) -> Self {
        let mut player = Self::new(seed);
        player.types(&format!("1{level}")).until("TO GO", SECOND * if level < 3 { 3 } else { 10 });
        player
    }

    /// Types a puzzle in, and starts to play it.
    pub fn trying(puzzle: &str) -> Self {
        let mut player = Self::new(1);
        player.types(&format!("2{puzzle}t")).until("TO GO", 2 * SECOND);
        player
    }

    pub fn select(&mut self, cell: usize) -> &mut Self {
        let (x, y) = corner(cell);
        self.click(x as i32 + 10, y as i32 + 10)
    }

    /// The one line that has been printed since the last look.
    #[track_caller]
    pub fn printout(&mut self) -> Grid {
        parse(std::mem::take(&mut self.printed).strip_suffix('\n').expect("a printed line"))
    }

    #[track_caller]
    pub fn grid(&mut self) -> Grid {
        self.types("p").printout()
    }

    /// The cells that have this colour behind their digits.
    pub fn cells_in(&self, colour: u8) -> Vec<usize> {
        (0..81).filter(|&cell| self.pixel(cell, 13, 2) == colour).collect()
    }

    /// The same, counting those in which it is half of a chequer.
    pub fn cells_touched_by(&self, colour: u8) -> Vec<usize> {
        (0..81).filter(|&cell| (12..14).any(|x| self.pixel(cell, x, 2) == colour)).collect()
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
