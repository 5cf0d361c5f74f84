//! Reads the pixels along a straight path through a sprite or a map, which repeats for ever.

use crate::machine::art::{Art, CLEAR, Map, Pose};

/// The bits of a place that are parts of a pixel.
pub(super) const FRACTION: u32 = 32;

pub(super) fn fixed(pixels: f64) -> f64 {
    pixels * (1u64 << FRACTION) as f64
}

#[derive(Clone, Copy)]
pub enum Texture<'a> {
    /// Upright.
    Sprite(Pose<'a>),
    Map {
        art: &'a Art,
        map: &'a Map,
        frame: i64,
    },
}

/// Where a path starts along one axis, and how far each step takes it, in pixels.
#[derive(Clone, Copy)]
pub struct Stride {
    pub start: f64,
    pub step: f64,
}

/// A place along one axis, in fixed point. It and its step are always less than the limit.
#[derive(Clone, Copy)]
struct Axis {
    place: u64,
    step: u64,
    limit: u64,
}

impl Axis {
    fn new(Stride { start, step }: Stride, size: usize) -> Self {
        let limit = (size as i64) << FRACTION;
        let wrapped = |pixels: f64| {
            let size = size as f64;
            let pixels = if pixels.abs() < size { pixels } else { libm::fmod(pixels, size) };
            // Rounding up makes ten steps of 0.1 reach the next pixel.
            let parts = libm::ceil(fixed(pixels)) as i64;
            (if parts < 0 {
                parts + limit
            } else if parts < limit {
                parts
            } else {
                0
            }) as u64
        };
        Self { place: wrapped(start), step: wrapped(step), limit: limit as u64 }
    }

    fn skip(&mut self, steps: u128) {
        let limit = u128::from(self.limit);
        self.place =
            ((u128::from(self.place) + steps % limit * u128::from(self.step)) % limit) as u64;
    }

    fn reverse(&mut self) {
        self.step = (self.limit - self.step) % self.limit;
    }

    /// Gives the pixel that it is in, and takes a step.
    #[inline]
    fn advance(&mut self) -> usize {
        let (pixel, next) = (self.place >> FRACTION, self.place + self.step);
        self.place = next.min(next.wrapping_sub(self.limit));
        pixel as usize
    }
}

pub(super) struct Sampler<'a> {
    texture: Texture<'a>,
    u: Axis,
    v: Axis,
}

impl<'a> Sampler<'a> {
    pub fn new(texture: Texture<'a>, [u, v]: [Stride; 2]) -> Self {
        let (width, height) = match texture {
            Texture::Sprite(pose) => (pose.width, pose.height),
            Texture::Map { map, .. } => map.size(),
        };
        Self { texture, u: Axis::new(u, width), v: Axis::new(v, height) }
    }

    pub fn skip(&mut self, steps: u128) {
        if steps > 0 {
            self.u.skip(steps);
            self.v.skip(steps);
        }
    }

    pub fn reverse(&mut self) {
        self.u.reverse();
        self.v.reverse();
    }

    /// Fills `line` with the next pixels of the path.
    pub fn read(&mut self, line: &mut [u8]) {
        let (mut u, mut v) = (self.u, self.v);
        match self.texture {
            Texture::Sprite(pose) => {
                let pixels = pose.upright_pixels().expect("a texture is upright");
                for pixel in line {
                    *pixel = pixels[v.advance() * pose.width + u.advance()];
                }
            }
            Texture::Map { art, map, frame } => {
                let (width, height) = (map.tile_width, map.tile_height);
                // The cell that the path is in, which at first is far from any.
                let (mut left, mut top, mut pose) = (usize::MAX / 2, 0, None);
                for pixel in line {
                    let (x, y) = (u.advance(), v.advance());
                    if x.wrapping_sub(left) >= width || y.wrapping_sub(top) >= height {
                        let column = (x as u32 / width as u32) as usize;
                        let row = (y as u32 / height as u32) as usize;
                        (left, top) = (column * width, row * height);
                        pose = map.pose(art, column, row, frame);
                    }
                    *pixel = pose.map_or(CLEAR, |pose| pose.pixel(x - left, y - top));
                }
            }
        }
        (self.u, self.v) = (u, v);
    }
}
