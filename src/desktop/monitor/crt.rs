//! The picture as a tube shows it: a soft beam for each line, and a glow round what is bright.
//!
//! The beam and the glow are worked out once for each of the console's lines, at the window's
//! width. Each of the window's lines is then only a weighted sum, which is cheap enough for 4K.

use std::f32::consts::TAU;

use super::{Changes, Layout, View, pack};
use crate::machine::screen::Picture;

/// How the glow spreads to the lines above and below, in sixteenths.
const SPREAD: [u32; 5] = [1, 4, 6, 4, 1];
const REACH: isize = SPREAD.len() as isize / 2;
/// How far it spreads sideways, in each of two passes.
const RADIUS: usize = 4;

/// In 256ths: the glow's strength, and the beam's in the middle and at the edge of its line.
const GLOW: u32 = 84;
const BEAM: [f32; 2] = [236.0, 112.0];

/// The border on each side of a line, which has to hold the glow.
const MARGIN: usize = 2 * RADIUS + 2;
const LENGTH: usize = Picture::WIDTH + 2 * MARGIN;

/// Red, green and blue in 16 bits each, so that one multiplication weighs all three.
type Wide = u64;
type Line = [Wide; LENGTH];
const LOW_BYTES: Wide = 0xff_00ff_00ff;

pub fn paint(pixels: &mut [u32], view: &View, changes: &Changes) {
    let Layout { window, picture, left, top, lines } = view.layout;
    let palette =
        view.palette().map(|[r, g, b]| Wide::from(r) << 32 | Wide::from(g) << 16 | Wide::from(b));
    let line_of = |row: isize| {
        let mut line = [palette[usize::from(view.picture.border)]; LENGTH];
        if (0..lines as isize).contains(&row) {
            for (wide, &colour) in line[MARGIN..].iter_mut().zip(view.row(row as usize)) {
                *wide = palette[usize::from(colour)];
            }
        }
        line
    };
    let source = |pixel: usize, corner: usize, count: usize, size: usize| {
        (pixel as f32 + 0.5 - corner as f32) * count as f32 / size as f32
    };
    let columns = (0..window.width).map(|x| source(x, left, Picture::WIDTH, picture.width));
    let columns: Vec<_> = columns.map(Column::at).collect();
    // Lines that are only two or three pixels apart would beat against the window's own.
    let depth = ((picture.height as f32 / lines as f32 - 1.5) / 2.0).clamp(0.0, 1.0);

    let (mut beam, mut glow, mut prepared) = (Vec::new(), Vec::new(), None);
    for (y, target) in pixels.chunks_exact_mut(window.width).enumerate() {
        let place = source(y, top, lines, picture.height);
        let row = (place.floor() as isize).clamp(-REACH - 1, lines as isize + REACH);
        if !(row - REACH..=row + REACH).any(|row| changes.touch(row)) {
            continue;
        }
        if prepared.replace(row) != Some(row) {
            let near = std::array::from_fn(|index| line_of(row - REACH + index as isize));
            stretch(&near[REACH as usize], &columns, &mut beam);
            stretch(&glow_of(&near), &columns, &mut glow);
        }
        let gap = (1.0 + (TAU * place).cos()) / 2.0;
        let gap = gap * gap * depth + (1.0 - depth) * 0.375;
        light(target, &beam, (BEAM[0] + (BEAM[1] - BEAM[0]) * gap) as u32, &glow);
    }
}

/// Where a column of the window falls in a line.
#[derive(Clone, Copy)]
struct Column {
    index: usize,
    /// The share of the next one, in 256ths.
    next: Wide,
}

impl Column {
    fn at(place: f32) -> Self {
        let place = (place + MARGIN as f32 - 0.5).clamp(0.0, LENGTH as f32 - 2.0);
        Self { index: place as usize, next: (place.fract() * 256.0) as Wide }
    }
}

fn stretch(line: &Line, columns: &[Column], stretched: &mut Vec<u32>) {
    stretched.clear();
    stretched.extend(columns.iter().map(|&Column { index, next }| {
        let wide = (line[index] * (256 - next) + line[index + 1] * next) >> 8;
        pack([(wide >> 32) as u8, (wide >> 16) as u8, wide as u8])
    }));
}

fn glow_of(near: &[Line; SPREAD.len()]) -> Line {
    let down =
        |x: usize| near.iter().zip(SPREAD).map(move |(line, share)| line[x] * Wide::from(share));
    let line: Line = line_from(|x| down(x).sum::<Wide>() >> 4 & LOW_BYTES);
    let blurred = blur::<RADIUS>(&blur::<{ RADIUS - 1 }>(&line));
    line_from(|x| (blurred[x] * Wide::from(GLOW)) >> 8 & LOW_BYTES)
}

/// `array::from_fn`, but sure to be inlined.
#[inline(always)]
fn line_from(mut pixel: impl FnMut(usize) -> Wide) -> Line {
    let mut line = [0; LENGTH];
    for (x, wide) in line.iter_mut().enumerate() {
        *wide = pixel(x);
    }
    line
}

/// The mean of `2 * RADIUS` neighbours, `BEFORE` of which lie to the left.
fn blur<const BEFORE: usize>(line: &Line) -> Line {
    let at = |x: usize| line[x.saturating_sub(BEFORE).min(LENGTH - 1)];
    let mut sum: Wide = (0..2 * RADIUS).map(at).sum();
    line_from(|x| {
        let mean = sum >> (2 * RADIUS).ilog2() & LOW_BYTES;
        sum = sum + at(x + 2 * RADIUS) - at(x);
        mean
    })
}

/// The beam at a strength in 256ths, and the glow on top, stopping at white.
fn light(target: &mut [u32], beam: &[u32], strength: u32, glow: &[u32]) {
    const PAIR: u32 = 0xff_00ff;
    let add = |beam: u32, glow: u32| {
        let sum = (((beam & PAIR) * strength) >> 8 & PAIR) + (glow & PAIR);
        let over = sum & 0x100_0100;
        (sum | (over - (over >> 8))) & PAIR
    };
    for ((pixel, &beam), &glow) in target.iter_mut().zip(beam).zip(glow) {
        *pixel = add(beam, glow) | add(beam >> 8, glow >> 8) << 8;
    }
}
