//! Where a grid's cells are on the screen: its zoom and its pan.

use crate::assets::edit::shape::{self, Region};
use crate::play::studio::ui::{Point, Rect};

/// In quarters of a screen pixel for each pixel of the art.
const ZOOMS: [i32; 14] = [1, 2, 4, 8, 12, 16, 24, 32, 40, 48, 64, 96, 128, 160];
const LIFE_SIZE: usize = 2;
/// The most screen pixels along a cell that zooming in will go to.
const LARGEST_CELL: i32 = 128;
/// The room round a grid that is larger than the view.
const MARGIN: i32 = 10;
const BAR_WIDTH: i32 = 7;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Axis {
    Across,
    Down,
}

impl Axis {
    pub const BOTH: [Self; 2] = [Self::Across, Self::Down];
}

fn scaled(length: i32, times: i32, over: i32) -> i32 {
    (i64::from(length) * i64::from(times) / i64::from(over)) as i32
}

pub struct View {
    pub area: Rect,
    /// The pixels of art in a cell.
    unit: Point,
    /// In cells.
    size: Point,
    zoom: usize,
    /// Where the top left cell is.
    origin: Point,
}

impl View {
    pub fn new(area: Rect) -> Self {
        let one = Point::new(1, 1);
        Self { area, unit: one, size: one, zoom: LIFE_SIZE, origin: area.corner() }
    }

    /// Whether that is news.
    pub fn measure(&mut self, cells: Region, (width, height): (usize, usize)) -> bool {
        let size = Point::new(cells.width() as i32, cells.height() as i32);
        let unit = Point::new(width as i32, height as i32);
        let is_news = (self.size, self.unit) != (size, unit);
        (self.size, self.unit) = (size, unit);
        is_news
    }

    /// Shows all of it, `times` over each way, unless that would be smaller than life.
    pub fn fit(&mut self, times: i32) {
        let room = self.area.inset(MARGIN);
        let fits = |&zoom: &usize| {
            let cell = self.cell_at(zoom);
            let fits = cell.x * self.size.x * times <= room.width
                && cell.y * self.size.y * times <= room.height;
            fits && cell.x.max(cell.y) <= LARGEST_CELL / 2
        };
        self.zoom = (LIFE_SIZE..ZOOMS.len()).rfind(fits).unwrap_or(LIFE_SIZE);
        self.origin = room.corner();
        self.pan(0, 0);
    }

    fn cell_at(&self, zoom: usize) -> Point {
        let side = |unit: i32| (unit * ZOOMS[zoom] / 4).max(1);
        Point::new(side(self.unit.x), side(self.unit.y))
    }

    /// The size of a cell on the screen.
    pub fn cell(&self) -> Point {
        self.cell_at(self.zoom)
    }

    /// Screen pixels for a hundred of the art's.
    pub fn percent(&self) -> i32 {
        ZOOMS[self.zoom] * 25
    }

    /// Keeps still what is at `centre`.
    pub fn zoom(&mut self, step: i32, centre: Point) {
        let Some(zoom) = self.zoom.checked_add_signed(step.signum() as isize) else { return };
        let is_useful =
            |cell: Point| cell != self.cell() && (step < 0 || cell.x.min(cell.y) <= LARGEST_CELL);
        if zoom < ZOOMS.len() && is_useful(self.cell_at(zoom)) {
            let (old, new) = (self.cell(), self.cell_at(zoom));
            let along = |origin: i32, centre: i32, old: i32, new: i32| {
                centre - scaled(centre - origin, new, old)
            };
            self.origin.x = along(self.origin.x, centre.x, old.x, new.x);
            self.origin.y = along(self.origin.y, centre.y, old.y, new.y);
            self.zoom = zoom;
            self.pan(0, 0);
        }
    }

    /// Moves the grid, as far as it may go. Along a side where all of it fits, it stays in the middle.
    pub fn pan(&mut self, x: i32, y: i32) {
        let (whole, room) = (self.whole(), self.area.inset(MARGIN));
        let along = |origin: i32, length: i32, start: i32, room: i32| match room - length {
            spare @ 0.. => start + spare / 2,
            short => origin.clamp(start + short, start),
        };
        self.origin.x = along(self.origin.x + x, whole.width, room.x, room.width);
        self.origin.y = along(self.origin.y + y, whole.height, room.y, room.height);
    }

    /// The bar that scrolls along an axis, and its thumb, unless all is seen that way.
    pub fn scroll_bar(&self, axis: Axis) -> Option<(Rect, Rect)> {
        let (whole, area) = (self.whole(), self.area);
        let seen = whole.intersection(area);
        match axis {
            Axis::Across if seen.width < whole.width => {
                let bar = area.split_top(area.height - BAR_WIDTH).1;
                let [x, width] =
                    [seen.x - whole.x, seen.width].map(|it| scaled(it, area.width, whole.width));
                Some((bar, Rect { x: area.x + x, width: width.max(BAR_WIDTH), ..bar }))
            }
            Axis::Down if seen.height < whole.height => {
                let bar = area.split_left(area.width - BAR_WIDTH).1;
                let [y, height] =
                    [seen.y - whole.y, seen.height].map(|it| scaled(it, area.height, whole.height));
                Some((bar, Rect { y: area.y + y, height: height.max(BAR_WIDTH), ..bar }))
            }
            _ => None,
        }
    }

    /// Brings the middle of a scroll bar's thumb to a point.
    pub fn scroll_to(&mut self, axis: Axis, at: Point) {
        let (whole, area) = (self.whole(), self.area);
        let middle = area.centred(0, 0);
        match axis {
            Axis::Across => {
                self.pan(middle.x - whole.x - scaled(at.x - area.x, whole.width, area.width), 0)
            }
            Axis::Down => {
                self.pan(0, middle.y - whole.y - scaled(at.y - area.y, whole.height, area.height))
            }
        }
    }

    /// Pans just enough to show a cell.
    pub fn show(&mut self, cell: shape::Point) {
        let now = self.rect(Region::between(cell, cell));
        let wanted = now.kept_within(self.area.inset(MARGIN));
        self.pan(wanted.x - now.x, wanted.y - now.y);
    }

    pub fn whole(&self) -> Rect {
        self.rect(Region::sized(self.size.x as usize, self.size.y as usize))
    }

    pub fn rect(&self, cells: Region) -> Rect {
        let cell = self.cell();
        let corner = self.origin.moved(cells.min.x * cell.x, cells.min.y * cell.y);
        Rect::new(corner.x, corner.y, cells.width() as i32 * cell.x, cells.height() as i32 * cell.y)
    }

    /// It may be outside the grid.
    pub fn cell_under(&self, at: Point) -> shape::Point {
        let cell = self.cell();
        shape::Point::new(
            (at.x - self.origin.x).div_euclid(cell.x),
            (at.y - self.origin.y).div_euclid(cell.y),
        )
    }

    /// The cells of the grid that can be seen.
    pub fn visible(&self) -> Region {
        let grid = Region::sized(self.size.x as usize, self.size.y as usize);
        let corners =
            [self.area.corner(), Point::new(self.area.right() - 1, self.area.bottom() - 1)];
        let [min, max] = corners.map(|corner| grid.nearest(self.cell_under(corner)));
        Region { min, max }
    }
}
