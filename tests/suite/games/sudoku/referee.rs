//! A plain solver and grader, written from the textbook definitions.

use std::array;
use std::sync::LazyLock;

pub type Grid = [u8; 81];

/// Boxes, then rows, then columns.
static UNITS: LazyLock<[[usize; 9]; 27]> = LazyLock::new(|| {
    array::from_fn(|unit| {
        let n = unit % 9;
        array::from_fn(|i| match unit / 9 {
            0 => 27 * (n / 3) + 3 * (n % 3) + 9 * (i / 3) + i % 3,
            1 => 9 * n + i,
            _ => 9 * i + n,
        })
    })
});

#[track_caller]
pub fn parse(line: &str) -> Grid {
    assert!(line.len() == 81 && line.bytes().all(|byte| byte.is_ascii_digit()), "{line:?}");
    array::from_fn(|cell| line.as_bytes()[cell] - b'0')
}

pub fn text(grid: &Grid) -> String {
    grid.iter().map(u8::to_string).collect()
}

pub fn blanks(grid: &Grid) -> Vec<usize> {
    (0..81).filter(|&cell| grid[cell] == 0).collect()
}

/// Up to two solutions of a grid whose clues do not clash.
pub fn solutions(grid: &Grid) -> Vec<Grid> {
    let mut found = Vec::new();
    Sheet::new(grid).search(&mut found);
    found
}

/// 1 to 3 for the easiest set of techniques that solves it, and 4 if even quads do not.
/// `None` means that it needs a quad and no more.
pub fn grade(grid: &Grid) -> Option<u8> {
    let mut sheet = Sheet::new(grid);
    let sets: [fn(&mut Sheet) -> bool; 4] = [
        |sheet| sheet.hidden_single(&UNITS[..9]),
        Sheet::single,
        |sheet| sheet.single() || sheet.locked() || sheet.subsets(3),
        |sheet| sheet.single() || sheet.locked() || sheet.subsets(4),
    ];
    for (step, grade) in sets.into_iter().zip([Some(1), Some(2), Some(3), None]) {
        while step(&mut sheet) {}
        if !sheet.grid.contains(&0) {
            return grade;
        }
    }
    Some(4)
}

/// A grid, with bit `d` set in each blank that could take the digit `d`.
#[derive(Clone)]
struct Sheet {
    grid: Grid,
    marks: [u16; 81],
}

impl Sheet {
    fn new(grid: &Grid) -> Self {
        let mut sheet = Self { grid: [0; 81], marks: [0x3FE; 81] };
        (0..81).filter(|&cell| grid[cell] > 0).for_each(|cell| sheet.place(cell, grid[cell]));
        sheet
    }

    fn place(&mut self, cell: usize, digit: u8) {
        (self.grid[cell], self.marks[cell]) = (digit, 0);
        for unit in [3 * (cell / 27) + cell % 9 / 3, 9 + cell / 9, 18 + cell % 9] {
            self.remove(UNITS[unit], 1 << digit);
        }
    }

    fn remove(&mut self, cells: impl IntoIterator<Item = usize>, digits: u16) -> bool {
        let mut any = false;
        for cell in cells {
            any |= self.marks[cell] & digits != 0;
            self.marks[cell] &= !digits;
        }
        any
    }

    fn union(&self, cells: impl IntoIterator<Item = usize>) -> u16 {
        cells.into_iter().fold(0, |digits, cell| digits | self.marks[cell])
    }

    fn search(mut self, found: &mut Vec<Grid>) {
        while self.single() {}
        let open = blanks(&self.grid).into_iter();
        let Some(cell) = open.min_by_key(|&cell| self.marks[cell].count_ones()) else {
            return found.push(self.grid);
        };
        for digit in 1..=9 {
            if self.marks[cell] & 1 << digit != 0 && found.len() < 2 {
                let mut guess = self.clone();
                guess.place(cell, digit);
                guess.search(found);
            }
        }
    }

    fn single(&mut self) -> bool {
        let naked = self.marks.iter().position(|marks| marks.is_power_of_two());
        naked.inspect(|&cell| self.place(cell, self.marks[cell].ilog2() as u8)).is_some()
            || self.hidden_single(&*UNITS)
    }

    fn hidden_single(&mut self, units: &[[usize; 9]]) -> bool {
        for unit in units {
            for digit in 1..=9 {
                let mut places = unit.iter().filter(|&&cell| self.marks[cell] & 1 << digit != 0);
                if let (Some(&cell), None) = (places.next(), places.next()) {
                    self.place(cell, digit);
                    return true;
                }
            }
        }
        false
    }

    fn locked(&mut self) -> bool {
        let mut any = false;
        for first in *UNITS {
            for second in *UNITS {
                let elsewhere = self.union(first.into_iter().filter(|cell| !second.contains(cell)));
                let confined = self.union(first) & !elsewhere;
                any |= self.remove(second.into_iter().filter(|c| !first.contains(c)), confined);
            }
        }
        any
    }

    fn subsets(&mut self, largest: u32) -> bool {
        let mut any = false;
        for unit in *UNITS {
            for set in (1..512u16).filter(|set| set.count_ones() <= largest) {
                let part = |wanted| (0..9).filter(move |i| set >> i & 1 == wanted).map(|i| unit[i]);
                if part(1).any(|cell| self.grid[cell] > 0) {
                    continue;
                }
                let inside = self.union(part(1));
                if inside.count_ones() == set.count_ones() {
                    any |= self.remove(part(0), inside);
                }
                let only_inside = inside & !self.union(part(0));
                if only_inside.count_ones() == set.count_ones() {
                    any |= self.remove(part(1), !only_inside);
                }
            }
        }
        any
    }
}

/// Counts a full grid's rectangles whose opposite corners match. Relabelling, turning, and
/// swapping rows or columns all leave the count alone.
pub fn rectangles(grid: &Grid) -> usize {
    let pairs = || (0..9).flat_map(|a| (0..a).map(move |b| (a, b)));
    let corners = pairs().flat_map(|rows| pairs().map(move |columns| (rows, columns)));
    corners
        .filter(|&((a, b), (c, d))| {
            grid[9 * a + c] == grid[9 * b + d] && grid[9 * a + d] == grid[9 * b + c]
        })
        .count()
}
