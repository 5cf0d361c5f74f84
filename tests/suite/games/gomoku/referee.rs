//! The rules, and a one-move player, written with no reference to the cartridge's tables.
//! The benchmark shares this file.

use std::sync::LazyLock;

use rand::{Rng, RngExt};

pub const SIZE: usize = 11;
pub const POINTS: usize = SIZE * SIZE;

/// Every line of five on the board, as point numbers.
pub static LINES: LazyLock<Vec<[usize; 5]>> = LazyLock::new(|| {
    let size = SIZE as isize;
    let mut lines = Vec::new();
    for start in 0..size * size {
        for (across, down) in [(1, 0), (0, 1), (1, 1), (-1, 1)] {
            if (0..size).contains(&(start % size + 4 * across)) && start / size + 4 * down < size {
                lines.push([0, 1, 2, 3, 4].map(|n| (start + n * (down * size + across)) as usize));
            }
        }
    }
    lines
});

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Side {
    Black,
    White,
}

impl Side {
    pub fn other(self) -> Self {
        if self == Self::Black { Self::White } else { Self::Black }
    }
}

pub fn name(point: usize) -> String {
    format!("{}{}", char::from(b'A' + (point % SIZE) as u8), point / SIZE + 1)
}

pub fn point(name: &str) -> usize {
    let row: usize = name[1..].parse().unwrap();
    (row - 1) * SIZE + usize::from(name.as_bytes()[0] - b'A')
}

#[derive(Clone, Debug)]
pub struct Board {
    pub moves: Vec<usize>,
    stones: [Option<Side>; POINTS],
}

impl Board {
    /// The position after a printed list of moves.
    pub fn parse(moves: &str) -> Self {
        let empty = Self { moves: Vec::new(), stones: [None; POINTS] };
        moves.split_whitespace().fold(empty, |board, name| board.after(point(name)))
    }

    pub fn after(&self, point: usize) -> Self {
        assert_eq!(self.stones[point], None, "{} is taken", name(point));
        let mut board = self.clone();
        board.stones[point] = Some(self.turn());
        board.moves.push(point);
        board
    }

    pub fn turn(&self) -> Side {
        [Side::Black, Side::White][self.moves.len() % 2]
    }

    pub fn winner(&self) -> Option<Side> {
        [Side::Black, Side::White].into_iter().find(|&side| self.lines(side, 5).next().is_some())
    }

    pub fn is_over(&self) -> bool {
        self.winner().is_some() || self.moves.len() == POINTS
    }

    /// The lines that hold so many of a side's stones, and none of the other's.
    pub fn lines(&self, side: Side, stones: usize) -> impl Iterator<Item = &'static [usize; 5]> {
        LINES.iter().filter(move |line| {
            let count = |side| line.iter().filter(|&&at| self.stones[at] == Some(side)).count();
            count(side) == stones && count(side.other()) == 0
        })
    }

    pub fn is_free(&self, point: usize) -> bool {
        self.stones[point].is_none()
    }

    /// A strong player that never looks ahead. It scores each point by the lines of five through
    /// it, as Emacs's Gomoku does, so it wins, blocks, and makes and stops double threats.
    pub fn pattern_move(&self, random: &mut impl Rng) -> usize {
        const ATTACK: [u64; 5] = [7, 35, 800, 15_000, 8_000_000];
        const DEFENCE: [u64; 5] = [0, 15, 400, 1_800, 400_000];
        let mut scores = [0; POINTS];
        for (side, weights) in [(self.turn(), ATTACK), (self.turn().other(), DEFENCE)] {
            for (stones, weight) in weights.into_iter().enumerate() {
                self.lines(side, stones).flatten().for_each(|&point| scores[point] += weight);
            }
        }
        // A lone four gains nothing, so an open three is dealt with first.
        let (side, other) = (self.turn(), self.turn().other());
        for (side, bonus) in [(side, 200_000), (other, 50_000)] {
            self.open_fours(side).into_iter().for_each(|point| scores[point] += bonus);
        }
        let free = (0..POINTS).filter(|&point| self.is_free(point));
        free.max_by_key(|&point| (scores[point], random.random::<u32>())).unwrap()
    }

    /// The free points of a side's [`lines`](Self::lines). For 4 stones, these win.
    pub fn gaps(&self, side: Side, stones: usize) -> Vec<usize> {
        let lines = self.lines(side, stones).flatten().copied();
        let mut gaps: Vec<_> = lines.filter(|&point| self.is_free(point)).collect();
        gaps.sort_unstable();
        gaps.dedup();
        gaps
    }

    /// The points where a stone would leave a side two ways to make five.
    pub fn open_fours(&self, side: Side) -> Vec<usize> {
        let mut points = self.gaps(side, 3);
        points.retain(|&point| {
            let mut board = self.clone();
            board.stones[point] = Some(side);
            board.gaps(side, 4).len() > 1
        });
        points
    }
}
