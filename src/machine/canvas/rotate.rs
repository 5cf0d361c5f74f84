//! Draws a sprite at any angle and scale.
//!
//! Each pixel takes the one of the sprite that lies under its centre. That place is stepped in
//! whole numbers from the pivot, so the clip cannot move it.

use super::texture::{FRACTION, fixed};
use super::{Area, Painter, Point, Rect, STRIP, strips};
use crate::machine::art::{CLEAR, Pose};

#[derive(Clone, Copy)]
pub struct Rotation {
    /// Clockwise.
    pub degrees: f64,
    /// From 0 to 1000.
    pub scale: f64,
}

impl Rotation {
    /// Exact at the quarter turns.
    fn sine_and_cosine(self) -> (f64, f64) {
        let degrees = libm::fmod(self.degrees, 360.0);
        let quarters = libm::round(degrees / 90.0);
        let (sine, cosine) = libm::sincos((degrees - 90.0 * quarters).to_radians());
        match quarters as i32 & 3 {
            0 => (sine, cosine),
            1 => (cosine, -sine),
            2 => (-sine, -cosine),
            _ => (-cosine, sine),
        }
    }
}

impl Painter<'_> {
    /// The pose is upright. At a quarter turn, it covers `centre - size / 2` onwards, as a sprite would.
    pub fn rotate(&mut self, pose: Pose, centre: Point, rotation: Rotation) -> Area {
        let (sine, cosine) = rotation.sine_and_cosine();
        let [width, height] = [pose.width, pose.height].map(|side| side as f64 * rotation.scale);
        let Some(pixels) = pose.upright_pixels().filter(|_| width.max(height) >= 0.5) else {
            return Area::NONE;
        };
        let sides = if sine.abs() > cosine.abs() { [height, width] } else { [width, height] };
        // A side of odd length has its centre in the middle of a pixel, and not on an edge.
        let [odd_x, odd_y] = sides.map(|side| libm::round(side) as i64 % 2);
        let reach = |along: f64, beside: f64, odd: i64| {
            libm::ceil((along * cosine.abs() + beside * sine.abs() - odd as f64) / 2.0) as i64
        };
        let radii = Point::new(reach(width, height, odd_x), reach(height, width, odd_y));
        let Point { x: across, y: down } = radii + radii + Point::new(odd_x, odd_y);
        let area = self.visible(Rect { corner: centre - radii, width: across, height: down });
        if area.is_empty() {
            return area;
        }

        let [along, beside] =
            [cosine, sine].map(|it| libm::round(fixed(it / rotation.scale)) as i64);
        let [limit_u, limit_v] = [pose.width, pose.height].map(|side| (side as i64) << FRACTION);
        let Point { x: pivot_x, y: pivot_y } = centre - self.canvas.camera;
        let mut line = [CLEAR; STRIP];
        for strip in strips(area.columns()) {
            // In half pixels from the pivot.
            let right = 2 * (strip.start as i64 - pivot_x as i64) + 1 - odd_x;
            for y in area.rows() {
                let down = 2 * (y as i64 - pivot_y as i64) + 1 - odd_y;
                let mut u = (limit_u + right * along + down * beside) >> 1;
                let mut v = (limit_v - right * beside + down * along) >> 1;
                let (first_u, end_u) = steps_within(u, along, limit_u);
                let (first_v, end_v) = steps_within(v, -beside, limit_v);
                let (first, end) = (first_u.max(first_v), end_u.min(end_v).min(strip.len() as i64));
                if first < end {
                    (u, v) = (u + first * along, v - first * beside);
                    let line = &mut line[..(end - first) as usize];
                    for pixel in line.iter_mut() {
                        let at = (v >> FRACTION) as usize * pose.width + (u >> FRACTION) as usize;
                        *pixel = pixels[at];
                        (u, v) = (u + along, v - beside);
                    }
                    self.lay(strip.start + first as usize, y, line);
                }
            }
        }
        area
    }
}

/// The first number of steps, from 0 up, that puts `start` within `0..limit`, and the first after it that does not.
#[inline]
fn steps_within(start: i64, step: i64, limit: i64) -> (i64, i64) {
    let (start, step) = if step < 0 { (limit - 1 - start, -step) } else { (start, step) };
    let steps_to = |goal: i64| match goal - start {
        ..=0 => 0,
        _ if step == 0 => i64::MAX,
        gap => (gap as u64).div_ceil(step as u64) as i64,
    };
    (steps_to(0), steps_to(limit))
}
