//! The rules of the game, and a solver, which share nothing with the cartridge.

use std::collections::HashSet;

/// Column and row, from 0.
pub type Hole = (i8, i8);
pub type Jump = (Hole, Hole);

pub fn jump(name: &str) -> Jump {
    let name = name.to_lowercase().replace('-', "").into_bytes();
    let hole = |at: usize| ((name[at] - b'a') as i8, (name[at + 1] - b'1') as i8);
    (hole(0), hole(2))
}

pub fn jumps(names: &str) -> Vec<Jump> {
    names.split_whitespace().map(jump).collect()
}

pub fn typed(jumps: &[Jump]) -> String {
    let name = |(column, row): Hole| format!("{}{}", (b'a' + column as u8) as char, row + 1);
    jumps.iter().map(|&(from, to)| format!("{}{}\n", name(from), name(to))).collect()
}

/// A bit for each peg.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Board(pub u64);

impl Board {
    pub const WON: Self = Self(Self::bit((3, 3)));

    const fn bit((column, row): Hole) -> u64 {
        1 << (7 * row + column)
    }

    fn holes() -> impl Iterator<Item = Hole> {
        (0..49).map(|n| (n % 7, n / 7)).filter(|&hole| Self::has(hole))
    }

    fn has((column, row): Hole) -> bool {
        matches!((column, row), (0..=6, 2..=4) | (2..=4, 0..=6))
    }

    pub fn of(has_peg: impl Fn(Hole) -> bool) -> Self {
        Self((0..49).map(|n| (n % 7, n / 7)).filter(|&hole| has_peg(hole)).map(Self::bit).sum())
    }

    /// Plays on any board, so it does not check where the holes are.
    pub fn jumped(self, (from, to): Jump) -> Option<Self> {
        let is_jump = matches!(((to.0 - from.0).abs(), (to.1 - from.1).abs()), (0, 2) | (2, 0));
        let pegs = Self::bit(from) | Self::bit(((from.0 + to.0) / 2, (from.1 + to.1) / 2));
        let all = pegs | Self::bit(to);
        (is_jump && self.0 & all == pegs).then_some(Self(self.0 ^ all))
    }

    /// Panics at an illegal jump.
    pub fn after(jumps: &[Jump]) -> Self {
        let start = Self(Self::holes().map(Self::bit).sum::<u64>() - Self::WON.0);
        let play = |board: Self, &jump| board.play(jump).expect("a legal jump");
        jumps.iter().fold(start, play)
    }

    pub fn play(self, jump: Jump) -> Option<Self> {
        (Self::has(jump.0) && Self::has(jump.1)).then(|| self.jumped(jump)).flatten()
    }

    pub fn legal(self) -> Vec<Jump> {
        let from = |(x, y)| [(x + 2, y), (x, y + 2), (x - 2, y), (x, y - 2)].map(|to| ((x, y), to));
        let pegs = Self::holes().filter(|&hole| self.0 & Self::bit(hole) != 0);
        pegs.flat_map(from).filter(|&jump| self.play(jump).is_some()).collect()
    }

    pub fn can_win(self, dead: &mut HashSet<Self>) -> bool {
        if self == Self::WON || dead.contains(&self) {
            return self == Self::WON;
        }
        let wins = self.legal().iter().any(|&jump| self.play(jump).unwrap().can_win(dead));
        if !wins {
            dead.insert(self);
        }
        wins
    }
}
