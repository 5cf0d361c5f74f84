//! Reads the field from its pixels, by the colour code that a player learns.

use cpc16::Console;

pub const TILE: i32 = 32;
pub const COLUMNS: i32 = 7;
pub const LEFT: i32 = 32;
pub const HEIGHT: i32 = 200;
pub const BALL_RADIUS: i32 = 4;

const WIDTH: i32 = 320;
const BRIGHT_RED: u8 = 3;
const BRIGHT_BLUE: u8 = 6;
const ORANGE: u8 = 9;
/// Cyans, white, magenta, orange, greens and grey.
const DEADLY: [u8; 8] = [2, 8, 4, 7, ORANGE, 12, 13, 15];

#[derive(Clone, Copy, Debug, Default)]
pub struct Tile {
    pub top: bool,
    pub bottom: bool,
    pub left: bool,
    pub right: bool,
    /// Something stands in or goes round its middle.
    pub solid: bool,
    /// Its top opens and shuts.
    pub door: bool,
}

#[derive(Clone, Copy)]
pub struct Sight<'a>(&'a [u8]);

impl<'a> Sight<'a> {
    pub fn of(console: &'a Console) -> Self {
        Self(console.pixels())
    }

    fn pen(self, x: i32, y: i32) -> u8 {
        self.0[(y * WIDTH + x) as usize]
    }

    pub fn deadly(self, x: i32, y: i32, width: i32, height: i32) -> bool {
        let rows = y.max(0)..(y + height).min(HEIGHT);
        rows.into_iter().any(|y| (x..x + width).any(|x| DEADLY.contains(&self.pen(x, y))))
    }

    /// How far the marks on the rail have slid down, up to their spacing of 16.
    pub fn rail(self) -> i32 {
        let marked = |y| self.pen(LEFT - 3, y) == BRIGHT_BLUE;
        (16..32).find(|&y| marked(y) && !marked(y - 1)).expect("a rail") - 16
    }

    /// The middle of all that is bright red within some rows. It must be no bigger than the ball.
    pub fn ball_within(self, rows: std::ops::Range<i32>) -> (i32, i32) {
        let (mut low, mut high) = ((WIDTH, HEIGHT), (0, 0));
        for y in rows.start.max(0)..rows.end.min(HEIGHT) {
            let row = &self.0[(y * WIDTH) as usize..][..WIDTH as usize];
            for x in memchr::memchr_iter(BRIGHT_RED, row).map(|x| x as i32) {
                (low, high) = ((low.0.min(x), low.1.min(y)), (high.0.max(x), high.1.max(y)));
            }
        }
        assert_eq!((high.0 - low.0, high.1 - low.1), (2 * BALL_RADIUS, 2 * BALL_RADIUS));
        (low.0 + BALL_RADIUS, low.1 + BALL_RADIUS)
    }

    pub fn ball(self) -> (i32, i32) {
        self.ball_within(0..HEIGHT)
    }

    pub fn tile(self, column: i32, y: i32) -> Tile {
        let x = LEFT + TILE * column;
        let door = self.pen(x, y) == ORANGE || self.pen(x + TILE - 1, y) == ORANGE;
        Tile {
            top: !door && self.deadly(x + 14, y, 4, 3),
            bottom: self.deadly(x + 14, y + TILE - 3, 4, 3),
            left: self.deadly(x, y + 14, 3, 4),
            right: self.deadly(x + TILE - 3, y + 14, 3, 4),
            solid: self.deadly(x + 12, y + 12, 8, 8),
            door,
        }
    }
}
