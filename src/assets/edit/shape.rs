//! The cells that lines, boxes and ellipses cover.

use std::ops::{Add, Sub};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Point {
    pub x: i32,
    pub y: i32,
}

impl Point {
    pub const fn new(x: i32, y: i32) -> Self {
        Self { x, y }
    }
}

impl Add for Point {
    type Output = Self;

    fn add(self, other: Self) -> Self {
        Self::new(self.x + other.x, self.y + other.y)
    }
}

impl Sub for Point {
    type Output = Self;

    fn sub(self, other: Self) -> Self {
        Self::new(self.x - other.x, self.y - other.y)
    }
}

/// A box of cells. Both corners are inside it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Region {
    pub min: Point,
    pub max: Point,
}

impl Region {
    pub fn sized(width: usize, height: usize) -> Self {
        Self { min: Point::default(), max: Point::new(width as i32 - 1, height as i32 - 1) }
    }

    pub fn between(a: Point, b: Point) -> Self {
        Self {
            min: Point::new(a.x.min(b.x), a.y.min(b.y)),
            max: Point::new(a.x.max(b.x), a.y.max(b.y)),
        }
    }

    pub fn width(self) -> usize {
        (self.max.x - self.min.x + 1).max(0) as usize
    }

    pub fn height(self) -> usize {
        (self.max.y - self.min.y + 1).max(0) as usize
    }

    pub fn moved(self, by: Point) -> Self {
        Self { min: self.min + by, max: self.max + by }
    }

    pub fn contains(self, at: Point) -> bool {
        self.nearest(at) == at && self.width() * self.height() > 0
    }

    pub fn nearest(self, to: Point) -> Point {
        Point::new(to.x.min(self.max.x).max(self.min.x), to.y.min(self.max.y).max(self.min.y))
    }

    /// In reading order.
    pub fn points(self) -> impl Iterator<Item = Point> {
        let Self { min, max } = self;
        (min.y..=max.y).flat_map(move |y| (min.x..=max.x).map(move |x| Point { x, y }))
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Shape {
    Line,
    Box,
    FilledBox,
    Ellipse,
    FilledEllipse,
}

impl Shape {
    pub fn points(self, from: Point, to: Point) -> Vec<Point> {
        let region = Region::between(from, to);
        let inside = |at| match self {
            Self::Ellipse | Self::FilledEllipse => in_ellipse(region, at),
            _ => region.contains(at),
        };
        let on_rim = |at: Point| {
            [(1, 0), (-1, 0), (0, 1), (0, -1)].iter().any(|&(x, y)| !inside(at + Point { x, y }))
        };
        match self {
            Self::Line => line(from, to),
            Self::Box | Self::Ellipse => {
                region.points().filter(|&at| inside(at) && on_rim(at)).collect()
            }
            Self::FilledBox | Self::FilledEllipse => {
                region.points().filter(|&at| inside(at)).collect()
            }
        }
    }

    /// The far end that makes it a square, a circle, or a line at a multiple of 45 degrees.
    pub fn constrain(self, from: Point, to: Point) -> Point {
        let Point { x, y } = to - from;
        let side = |length: i32| x.abs().max(y.abs()) * if length < 0 { -1 } else { 1 };
        from + match self {
            Self::Line if x.abs() > 2 * y.abs() => Point::new(x, 0),
            Self::Line if y.abs() > 2 * x.abs() => Point::new(0, y),
            _ => Point::new(side(x), side(y)),
        }
    }
}

fn line(from: Point, to: Point) -> Vec<Point> {
    let Point { x, y } = to - from;
    let steps = x.abs().max(y.abs());
    let part = |length: i32, step: i32| (2 * length * step + steps).div_euclid(2 * steps.max(1));
    (0..=steps).map(|step| from + Point::new(part(x, step), part(y, step))).collect()
}

fn in_ellipse(region: Region, at: Point) -> bool {
    // In quarter cells from the centre. Three cells across would be square, so that is drawn in.
    let measure = |at: i32, min: i32, max: i32| {
        (
            i64::from(4 * at - 2 * (min + max)).abs(),
            i64::from(2 * (max - min + 1) - i32::from(max - min == 2)),
        )
    };
    let (x, radius_x) = measure(at.x, region.min.x, region.max.x);
    let (y, radius_y) = measure(at.y, region.min.y, region.max.y);
    // The middle rows and columns always reach the sides, however thin it is.
    let on_axis = x.min(y) <= 2;
    let within = (x * radius_y).pow(2) + (y * radius_x).pow(2) <= (radius_x * radius_y).pow(2);
    region.contains(at) && (on_axis || within)
}
