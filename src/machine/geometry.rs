//! Places anywhere, and areas on the screen.
//!
//! A place is made of a program's 64-bit integers. It is kept in 128 bits, so that sums of a few
//! of them cannot overflow.

use std::ops::{Add, Range, Sub};

use crate::machine::screen::HEIGHT;

/// Of a cartridge's screen, in pixels.
pub const WIDTH: usize = 320;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Point {
    pub x: i128,
    pub y: i128,
}

impl Point {
    pub fn new(x: i64, y: i64) -> Self {
        Self { x: x.into(), y: y.into() }
    }
}

impl Add for Point {
    type Output = Self;

    fn add(self, other: Self) -> Self {
        Self { x: self.x + other.x, y: self.y + other.y }
    }
}

impl Sub for Point {
    type Output = Self;

    fn sub(self, other: Self) -> Self {
        Self { x: self.x - other.x, y: self.y - other.y }
    }
}

/// A box anywhere. It is empty unless its width and height are both above 0.
#[derive(Clone, Copy, Debug)]
pub struct Rect {
    /// The top left.
    pub corner: Point,
    pub width: i128,
    pub height: i128,
}

impl Rect {
    pub fn sized(corner: Point, width: usize, height: usize) -> Self {
        Self { corner, width: width as i128, height: height as i128 }
    }

    /// The smallest box that holds both points.
    pub(super) fn spanning(a: Point, b: Point) -> Self {
        let corner = Point { x: a.x.min(b.x), y: a.y.min(b.y) };
        Self { corner, width: (a.x - b.x).abs() + 1, height: (a.y - b.y).abs() + 1 }
    }

    /// The same box, measured from another origin.
    #[inline]
    pub fn seen_from(self, origin: Point) -> Self {
        Self { corner: self.corner - origin, ..self }
    }

    pub fn overlaps(self, other: Self) -> bool {
        let (a, b) = (self.corner, other.corner);
        a.x.max(b.x) < (a.x + self.width).min(b.x + other.width)
            && a.y.max(b.y) < (a.y + self.height).min(b.y + other.height)
    }

    /// The part that lies within `bounds`.
    #[inline]
    pub fn within(self, bounds: Area) -> Area {
        let across = |x: i128| x.max(bounds.left as i128).min(bounds.right as i128) as usize;
        let down = |y: i128| y.max(bounds.top as i128).min(bounds.bottom as i128) as usize;
        let Point { x, y } = self.corner;
        Area::of(across(x)..across(x + self.width), down(y)..down(y + self.height))
    }

    pub(super) fn edges(self) -> [Self; 4] {
        let (row, column) = (Self { height: 1, ..self }, Self { width: 1, ..self });
        let bottom = Self { corner: self.corner + Point { x: 0, y: self.height - 1 }, ..row };
        let right = Self { corner: self.corner + Point { x: self.width - 1, y: 0 }, ..column };
        [row, bottom, column, right]
    }
}

/// A part of a grid, such as the screen. `right` and `bottom` lie just outside it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Area {
    pub left: usize,
    pub top: usize,
    pub right: usize,
    pub bottom: usize,
}

impl Area {
    pub const NONE: Self = Self::sized(0, 0);
    pub const SCREEN: Self = Self::sized(WIDTH, HEIGHT);

    pub const fn sized(width: usize, height: usize) -> Self {
        Self { left: 0, top: 0, right: width, bottom: height }
    }

    /// Every empty area is [`Self::NONE`].
    #[inline]
    fn of(columns: Range<usize>, rows: Range<usize>) -> Self {
        if columns.is_empty() || rows.is_empty() {
            return Self::NONE;
        }
        Self { left: columns.start, top: rows.start, right: columns.end, bottom: rows.end }
    }

    pub fn width(self) -> usize {
        self.right - self.left
    }

    pub fn height(self) -> usize {
        self.bottom - self.top
    }

    pub fn size(self) -> usize {
        self.width() * self.height()
    }

    pub fn is_empty(self) -> bool {
        self.left == self.right
    }

    #[inline]
    pub fn within(self, bounds: Self) -> Self {
        let columns = self.left.max(bounds.left)..self.right.min(bounds.right);
        Self::of(columns, self.top.max(bounds.top)..self.bottom.min(bounds.bottom))
    }

    pub fn columns(self) -> Range<usize> {
        self.left..self.right
    }

    pub fn rows(self) -> Range<usize> {
        self.top..self.bottom
    }

    /// Each column and row in it, in reading order.
    pub fn cells(self) -> impl Iterator<Item = (usize, usize)> {
        self.rows().flat_map(move |y| self.columns().map(move |x| (x, y)))
    }

    /// The point as a column and row, if it lies within.
    #[inline]
    pub fn find(self, point: Point) -> Option<(usize, usize)> {
        let (x, y) = (usize::try_from(point.x).ok()?, usize::try_from(point.y).ok()?);
        (self.columns().contains(&x) && self.rows().contains(&y)).then_some((x, y))
    }

    pub fn rect(self) -> Rect {
        Rect::sized(
            Point { x: self.left as i128, y: self.top as i128 },
            self.width(),
            self.height(),
        )
    }

    /// The columns from `first` to `last` that lie within.
    #[inline]
    pub(super) fn span(self, first: i128, last: i128) -> Range<usize> {
        let clamp = |x: i128| x.max(self.left as i128).min(self.right as i128) as usize;
        let start = clamp(first);
        start..clamp(last + 1).max(start)
    }
}
