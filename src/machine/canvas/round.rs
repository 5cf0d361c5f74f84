//! Circles and ellipses, drawn a row at a time from how far each row reaches.

use super::{Area, Painter, Point, Rect, fill};

/// The pixels whose centres lie within half a pixel more than the radii.
#[derive(Clone, Copy)]
pub struct Oval {
    pub centre: Point,
    pub radius_x: i64,
    pub radius_y: i64,
}

impl Oval {
    /// Up to here a 32-bit square root is exact enough, and the quickest.
    const SMALL: i64 = 1000;

    fn bounds(self) -> Rect {
        let radii = Point::new(self.radius_x, self.radius_y);
        Rect { corner: self.centre - radii, width: 2 * radii.x + 1, height: 2 * radii.y + 1 }
    }

    /// How far it reaches to each side on the row at this distance from its centre; -1 beyond it.
    #[inline]
    fn reach(self, distance: u64) -> i64 {
        let Some(row) = i64::try_from(distance).ok().filter(|&row| row <= self.radius_y) else {
            return -1;
        };
        match self.radius_x {
            radius if radius != self.radius_y => {
                let height = row as f64 / (self.radius_y as f64 + 0.5);
                (((radius as f64 + 0.5) * (1.0 - height * height).sqrt()) as i64).min(radius)
            }
            // The rule would make this one a square.
            1 => 1 - row,
            radius @ ..Self::SMALL => ((radius * (radius + 1) - row * row) as f32).sqrt() as i64,
            radius => {
                let (radius, row) = (radius as u128, row as u128);
                (radius * (radius + 1) - row * row).isqrt() as i64
            }
        }
    }
}

impl Painter<'_> {
    pub fn fill_oval(&mut self, oval: Oval, colour: u8) -> Area {
        let area = self.visible(oval.bounds());
        let Point { x, y: middle } = oval.centre - self.canvas.camera;
        for y in area.rows() {
            let reach = i128::from(oval.reach(middle.abs_diff(y as i128) as u64));
            self.fill_span(y, area.span(x - reach, x + reach), colour);
        }
        area
    }

    pub fn outline_oval(&mut self, oval: Oval, colour: u8) -> Area {
        let area = self.visible(oval.bounds());
        let Point { x, y: middle } = oval.centre - self.canvas.camera;
        for y in area.rows() {
            // The rim is what juts out beyond the next row further from the centre.
            let distance = middle.abs_diff(y as i128) as u64;
            let outer = i128::from(oval.reach(distance));
            let inner = outer.min(i128::from(oval.reach(distance + 1)) + 1);
            fill(self.span(y, area.span(x - outer, x - inner)), colour);
            fill(self.span(y, area.span(x + inner, x + outer)), colour);
        }
        area
    }
}
