//! A player of Snake, who steers by the frame and reads the field from its pixels.

use std::fs;

use cpc16::{Cartridge, Console, Options};

use crate::games::player::{self, Game};
use crate::support::{Sandbox, entries, repository};

pub type Cell = (i32, i32);

pub const FIELD: i32 = 40;
pub const START: Cell = (20, 20);
/// The frames of a step at normal speed: 100 ms.
pub const NORMAL: u32 = 6;
/// The frames of the countdown before a round.
pub const READY: u32 = 75;

const WHITE: u8 = 4;
const APPLE_RED: u8 = 3;
const BRICK_RED: u8 = 14;

pub type Player = player::Player<Snake>;

#[derive(Clone)]
pub struct Snake {
    /// The frames of a step.
    pub pace: u32,
}

impl Default for Snake {
    fn default() -> Self {
        Self { pace: NORMAL }
    }
}

impl Game for Snake {
    const NAME: &str = "snake";
}

impl Player {
    /// At the title, after tapping these controls in turn.
    pub fn after(taps: &str) -> Self {
        let mut player = Self::new(1);
        player.tap_each(taps);
        player
    }

    /// In a normal game, just before its first step.
    pub fn playing() -> Self {
        Self::after("").start()
    }

    /// Presses Enter, and runs up to the first step.
    pub fn start(mut self) -> Self {
        self.flick("enter").wait(1);
        self.expect("READY").wait(READY);
        self.wait(self.game.pace - 1);
        self
    }

    /// Presses and releases these controls, all within the next frame.
    pub fn flick(&mut self, controls: &str) -> &mut Self {
        for control in controls.split_whitespace() {
            self.send(&format!("hold {control}")).send(&format!("release {control}"));
        }
        self
    }

    pub fn tap_each(&mut self, controls: &str) -> &mut Self {
        for control in controls.split_whitespace() {
            self.flick(control).wait(2);
        }
        self
    }

    /// Runs until the snake has slid wholly into a cell, that many times.
    pub fn steps(&mut self, steps: u32) -> &mut Self {
        self.wait(steps * self.game.pace)
    }

    /// Steers from one cell into its neighbour.
    pub fn go(&mut self, from: Cell, to: Cell) {
        let key = match (to.0 - from.0, to.1 - from.1) {
            (0, -1) => "w",
            (-1, 0) => "a",
            (0, 1) => "s",
            (1, 0) => "d",
            _ => panic!("{from:?} is not beside {to:?}"),
        };
        self.flick(key).steps(1);
    }

    /// From the start of an open field, goes straight for each apple. Returns the body, head last.
    pub fn eat(&mut self, apples: usize) -> Vec<Cell> {
        let mut body: Vec<_> = (16..=START.0).map(|x| (x, START.1)).collect();
        for _ in 0..apples {
            let apple = self.apple();
            while let Some(&(x, y)) = body.last().filter(|&&head| head != apple) {
                let next = [(x + 1, y), (x - 1, y), (x, y + 1), (x, y - 1)]
                    .into_iter()
                    .filter(|cell| !body.contains(cell) && cells().any(|it| it == *cell))
                    .min_by_key(|&(x, y)| (x - apple.0).abs() + (y - apple.1).abs())
                    .unwrap();
                self.go((x, y), next);
                body.push(next);
                if next != apple {
                    body.remove(0);
                }
            }
        }
        body
    }

    /// The number after a label such as `SCORE`.
    pub fn number(&self, label: &str) -> usize {
        let screen = self.screen();
        screen.split_once(label).unwrap().1.split_whitespace().next().unwrap().parse().unwrap()
    }

    /// The cells with a pair of eyes, from the top.
    pub fn heads(&self) -> Vec<Cell> {
        let eyes = [(-1, 1), (-1, 2), (4, 1), (4, 2)];
        let white = |cell, eyes: [Cell; 4]| eyes.iter().all(|&at| self.pixel(cell, at) == WHITE);
        cells().filter(|&it| white(it, eyes) || white(it, eyes.map(|(x, y)| (y, x)))).collect()
    }

    #[track_caller]
    pub fn head(&self) -> Cell {
        only(self.heads())
    }

    #[track_caller]
    pub fn apple(&self) -> Cell {
        let flesh = [(1, 0), (2, 0), (1, 1), (2, 1)];
        let is_apple = |&cell: &Cell| flesh.iter().all(|&at| self.pixel(cell, at) == APPLE_RED);
        only(cells().filter(is_apple).collect())
    }

    pub fn is_brick(&self, cell: Cell) -> bool {
        self.pixel(cell, (3, 2)) == BRICK_RED
    }

    /// The colour at a place within a cell.
    fn pixel(&self, cell: Cell, (x, y): Cell) -> u8 {
        self.console.pixels()[((20 + 4 * cell.1 + y) * 320 + 12 + 4 * cell.0 + x) as usize]
    }
}

/// The game's own code, with these lines in place of its main loop.
pub fn with_driver(driver: &str) -> Console {
    let sandbox = Sandbox::new();
    for file in entries(repository("roms/snake")) {
        if let Ok(text) = fs::read_to_string(&file) {
            let text = text.replace("BORDER blue\n", &format!("{driver}END\n"));
            sandbox.write(file.file_name().unwrap().to_str().unwrap(), text);
        }
    }
    Console::new(&Cartridge::open(sandbox.path("main.bas")).unwrap(), Options::default()).unwrap()
}

pub fn cells() -> impl Iterator<Item = Cell> {
    (0..FIELD).flat_map(|y| (0..FIELD).map(move |x| (x, y)))
}

#[track_caller]
fn only(found: Vec<Cell>) -> Cell {
    assert_eq!(found.len(), 1, "{found:?}");
    found[0]
}
