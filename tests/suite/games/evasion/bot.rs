//! Plays from the screen alone, by mouse or by arrow keys. It rolls from the middle of one tile to
//! the next, along the shortest way to the top of what it has seen.

use std::cmp::Reverse;
use std::collections::{BinaryHeap, HashSet};

use super::player::Player;
use super::sight::{COLUMNS, HEIGHT, LEFT, Sight, TILE, Tile};

/// It keeps this many rows in view above the ball, so as to see blind alleys.
const LOOK_AHEAD: i32 = 2;
/// Waiting for a door is as bad as this many steps.
const DOOR_COST: i32 = 6;

#[derive(Clone, Copy, Debug)]
pub enum Hands {
    Mouse,
    Keys,
}

/// A column, and a row counted up from the bottom of the first screen.
type Cell = (i32, i32);

pub struct Bot {
    hands: Hands,
    scrolled: i32,
    rows: Vec<[Tile; COLUMNS as usize]>,
    ball: (i32, i32),
    aim: Cell,
    held: Vec<&'static str>,
}

impl Bot {
    /// Takes over a run that has just begun.
    pub fn new(player: &Player, hands: Hands) -> Self {
        let ball = Sight::of(&player.console).ball();
        let aim = ((ball.0 - LEFT) / TILE, (HEIGHT - ball.1) / TILE);
        Self { hands, scrolled: 0, rows: Vec::new(), ball, aim, held: Vec::new() }
    }

    /// Plays until the belt has brought this many rows, or stops.
    pub fn play(&mut self, player: &mut Player, rows: usize) {
        let mut frames_still = 0;
        while self.rows.len() < rows && frames_still < 30 {
            let (before, sight) = (self.scrolled, Sight::of(&player.console));
            self.look(sight);
            frames_still = if self.scrolled == before { frames_still + 1 } else { 0 };
            let (x, y) = self.middle(self.aim);
            if (x - self.ball.0).abs() <= 3 && (y - self.ball.1).abs() <= 3 {
                self.aim =
                    self.next_step().filter(|&to| self.may_go(to, sight)).unwrap_or(self.aim);
            }
            self.steer(player);
            assert!(player.wait(1).console.load() < 0.1, "play is meant to be light");
        }
        self.hold(player, Vec::new());
    }

    fn look(&mut self, sight: Sight) {
        self.scrolled += (sight.rail() - self.scrolled).rem_euclid(16);
        self.ball = sight.ball_within(self.ball.1 - 12..self.ball.1 + 13);
        while self.top_of(self.rows.len() as i32) >= 0 {
            let y = self.top_of(self.rows.len() as i32);
            self.rows.push(std::array::from_fn(|column| sight.tile(column as i32, y.min(168))));
        }
    }

    fn top_of(&self, row: i32) -> i32 {
        HEIGHT - TILE * (row + 1) + self.scrolled
    }

    fn middle(&self, (column, row): Cell) -> (i32, i32) {
        (LEFT + TILE * column + TILE / 2, self.top_of(row) + TILE / 2)
    }

    fn tile(&self, (column, row): Cell) -> Tile {
        self.rows.get(row as usize).map_or(Tile::default(), |tiles| tiles[column as usize])
    }

    /// The first step of the cheapest way out of the highest row seen.
    fn next_step(&self) -> Option<Cell> {
        let mut queue = BinaryHeap::from([Reverse((0, self.aim, None))]);
        let mut reached = HashSet::new();
        while let Some(Reverse((cost, cell, first))) = queue.pop() {
            if cell.1 == self.rows.len() as i32 {
                return first;
            }
            if reached.insert(cell) {
                for to in self.ways_from(cell) {
                    let step = if self.door_between(cell, to).is_some() { DOOR_COST } else { 1 };
                    queue.push(Reverse((cost + step, to, first.or(Some(to)))));
                }
            }
        }
        None
    }

    fn ways_from(&self, (column, row): Cell) -> impl Iterator<Item = Cell> {
        let here = self.tile((column, row));
        let open = move |&(x, y): &Cell| {
            let there = self.tile((x, y));
            let walled = match (x - column, y - row) {
                (0, 1) => here.top || there.bottom,
                (0, _) => here.bottom || there.top,
                (1, _) => here.right || there.left,
                _ => here.left || there.right,
            };
            !walled && !there.solid
        };
        [(column, row + 1), (column - 1, row), (column + 1, row), (column, row - 1)]
            .into_iter()
            .filter(|&(x, y)| (0..COLUMNS).contains(&x) && self.top_of(y) + TILE <= HEIGHT)
            .filter(open)
    }

    fn door_between(&self, from: Cell, to: Cell) -> Option<Cell> {
        Some(from.min(to)).filter(|&lower| from.0 == to.0 && self.tile(lower).door)
    }

    fn may_go(&self, to: Cell, sight: Sight) -> bool {
        let shut = |door: Cell| sight.deadly(self.middle(door).0 - 10, self.top_of(door.1), 20, 4);
        to.1 + LOOK_AHEAD < self.rows.len() as i32
            && !self.door_between(self.aim, to).is_some_and(shut)
    }

    fn steer(&mut self, player: &mut Player) {
        let (x, y) = self.middle(self.aim);
        let (dx, dy) = (x - self.ball.0, y - self.ball.1);
        match self.hands {
            Hands::Mouse => _ = player.point(x, y),
            Hands::Keys => {
                let keys = [("left", -dx), ("right", dx), ("up", -dy), ("down", dy)];
                self.hold(player, keys.iter().filter(|key| key.1 > 2).map(|key| key.0).collect());
            }
        }
    }

    fn hold(&mut self, player: &mut Player, keys: Vec<&'static str>) {
        for key in self.held.iter().filter(|key| !keys.contains(key)) {
            player.send(&format!("release {key}"));
        }
        for key in keys.iter().filter(|key| !self.held.contains(key)) {
            player.send(&format!("hold {key}"));
        }
        self.held = keys;
    }
}
