//! A listing's graphics: the cursor, origin, window and pens, and what is drawn with them.
//!
//! A program counts 640 by 400 from its origin in every mode. Here, a `Pixel` counts the mode's own
//! pixels from the bottom left of the screen. Nothing is drawn outside the window.

mod fill;
mod line;

pub use line::Stroke;

use super::screen::font::Glyph;
use super::screen::{HEIGHT, Mode, Screen};

/// A place in the program's coordinates.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Point {
    pub x: i16,
    pub y: i16,
}

impl Point {
    pub fn offset(self, by: Self) -> Self {
        Self { x: self.x.wrapping_add(by.x), y: self.y.wrapping_add(by.y) }
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
struct Pixel {
    x: i32,
    y: i32,
}

impl Pixel {
    /// Its place in the screen's pixels, which it must lie among.
    fn index(self, mode: Mode) -> usize {
        self.line() * mode.width() + self.x as usize
    }

    /// From the top.
    fn line(self) -> usize {
        HEIGHT - 1 - self.y as usize
    }
}

/// In pixels. The edges are part of it.
#[derive(Clone, Copy, Debug)]
struct Window {
    left: i32,
    right: i32,
    bottom: i32,
    top: i32,
}

impl Window {
    fn whole(mode: Mode) -> Self {
        Self { left: 0, right: mode.width() as i32 - 1, bottom: 0, top: HEIGHT as i32 - 1 }
    }

    fn contains(self, Pixel { x, y }: Pixel) -> bool {
        (self.left..=self.right).contains(&x) && (self.bottom..=self.top).contains(&y)
    }
}

/// How a pen is combined with the one on the screen.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum WriteMode {
    Replace,
    Xor,
    And,
    Or,
}

impl WriteMode {
    pub fn combine(self, old: u8, new: u8) -> u8 {
        match self {
            Self::Replace => new,
            Self::Xor => old ^ new,
            Self::And => old & new,
            Self::Or => old | new,
        }
    }
}

impl From<u8> for WriteMode {
    fn from(number: u8) -> Self {
        [Self::Replace, Self::Xor, Self::And, Self::Or][usize::from(number % 4)]
    }
}

#[derive(Clone)]
pub struct Plotter {
    pub cursor: Point,
    pub write_mode: WriteMode,
    /// The gaps in a line and the background of a character are left as they are.
    pub transparent: bool,
    /// The dashes of a line. It turns as it is used, so that bit 7 is always the next pixel's.
    pub mask: u8,
    /// A line includes the pixel that it starts from.
    pub draws_first_point: bool,
    mode: Mode,
    /// On the screen.
    origin: Point,
    window: Window,
    pen: u8,
    paper: u8,
}

impl Default for Plotter {
    fn default() -> Self {
        Self::new(Mode::One)
    }
}

impl Plotter {
    /// As when the machine is switched on.
    pub fn new(mode: Mode) -> Self {
        Self {
            cursor: Point::default(),
            write_mode: WriteMode::Replace,
            transparent: false,
            mask: 0xff,
            draws_first_point: true,
            mode,
            origin: Point::default(),
            window: Window::whole(mode),
            pen: 1,
            paper: 0,
        }
    }

    pub(super) fn set_mode(&mut self, mode: Mode) {
        self.mode = mode;
        self.window = Window::whole(mode);
        self.set_origin(Point::default());
        self.set_pen(self.pen);
        self.set_paper(self.paper);
    }

    pub fn pen(&self) -> u8 {
        self.pen
    }

    pub fn paper(&self) -> u8 {
        self.paper
    }

    pub fn origin(&self) -> Point {
        self.origin
    }

    /// Its left, right, top and bottom, in pixels.
    pub fn window(&self) -> [i16; 4] {
        let Window { left, right, bottom, top } = self.window;
        [left, right, top, bottom].map(|edge| edge as i16)
    }

    /// In pixels from the bottom left of the screen.
    pub fn on_screen(&self, point: Point) -> Point {
        let Pixel { x, y } = self.pixel_at(point);
        Point { x: x as i16, y: y as i16 }
    }

    pub fn is_in_window(&self, point: Point) -> bool {
        self.window.contains(self.pixel_at(point))
    }

    pub fn set_pen(&mut self, pen: u8) {
        self.pen = self.mode.pen(pen);
    }

    pub fn set_paper(&mut self, paper: u8) {
        self.paper = self.mode.pen(paper);
    }

    /// Takes a place on the screen, and moves the cursor there.
    pub fn set_origin(&mut self, origin: Point) {
        (self.origin, self.cursor) = (origin, Point::default());
    }

    /// Takes edges on the screen, in either order. They widen to whole bytes of its memory.
    pub fn set_sides(&mut self, sides: [i16; 2]) {
        let [left, right] = in_order(sides, 639);
        self.window.left = (left & !7) / self.pixel_width();
        self.window.right = (right | 7) / self.pixel_width();
    }

    /// The same, for the top and the bottom.
    pub fn set_ends(&mut self, ends: [i16; 2]) {
        [self.window.bottom, self.window.top] = in_order(ends, 399).map(|edge| edge / 2);
    }

    /// Fills the window with the paper, homes the cursor, and returns the number of pixels.
    pub fn clear(&mut self, screen: &mut Screen) -> u64 {
        let Window { left, right, bottom, top } = self.window;
        for y in bottom..=top {
            let line = screen.line_mut(Pixel { x: left, y }.line());
            line[left as usize..=right as usize].fill(self.paper);
        }
        self.cursor = Point::default();
        ((right - left + 1) * (top - bottom + 1)) as u64
    }

    pub fn plot(&mut self, screen: &mut Screen, point: Point) {
        self.cursor = point;
        self.paint(screen, self.pixel_at(point), true);
    }

    /// Moves the cursor and gives the pen under it. Outside the window that is the paper.
    pub fn test(&mut self, screen: &Screen, point: Point) -> u8 {
        self.cursor = point;
        let pixel = self.pixel_at(point);
        if self.window.contains(pixel) {
            screen.pixels()[pixel.index(self.mode)]
        } else {
            self.paper
        }
    }

    /// Draws a glyph with its top left pixel at the cursor, and moves the cursor past it.
    pub fn draw_glyph(&mut self, screen: &mut Screen, glyph: Glyph) {
        let corner = self.pixel_at(self.cursor);
        for (down, bits) in (0..).zip(glyph) {
            for right in 0..8 {
                let pixel = Pixel { x: corner.x + right, y: corner.y - down };
                self.paint(screen, pixel, bits << right & 0x80 != 0);
            }
        }
        self.cursor = self.cursor.offset(Point { x: 8 * self.pixel_width() as i16, y: 0 });
    }

    fn pixel_width(&self) -> i32 {
        self.mode.pixel_width() as i32
    }

    /// Rounds towards the origin, as a CPC does.
    fn pixel_at(&self, point: Point) -> Pixel {
        let place = |origin: i16, distance: i16, size| {
            i32::from(origin).div_euclid(size) + i32::from(distance) / size
        };
        Pixel {
            x: place(self.origin.x, point.x, self.pixel_width()),
            y: place(self.origin.y, point.y, 2),
        }
    }

    /// Paints a pixel with the pen if it is in the foreground, or else with the paper.
    fn paint(&self, screen: &mut Screen, pixel: Pixel, foreground: bool) {
        if !self.window.contains(pixel) || (self.transparent && !foreground) {
            return;
        }
        let pen = if foreground { self.pen } else { self.paper };
        let target = &mut screen.line_mut(pixel.line())[pixel.x as usize];
        *target = self.write_mode.combine(*target, pen);
    }
}

fn in_order([first, second]: [i16; 2], last: i16) -> [i32; 2] {
    [first.min(second), first.max(second)].map(|edge| i32::from(edge.clamp(0, last)))
}
