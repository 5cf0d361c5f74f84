//! The picture at a whole scale, with or without scanlines.
//!
//! At an odd scale, the half-size pixels of MODE 2 and of the studio meet in the middle of a
//! window's pixel, which then gets the mean of the two.

use super::{Changes, Layout, View, pack};
use crate::machine::screen::Picture;

pub fn paint(pixels: &mut [u32], view: &View, changes: &Changes) {
    let Layout { window, picture, left, top, lines } = view.layout;
    let dim = |level: u8| level / 2 + level / 16;
    let palettes = [view.palette().map(pack), view.palette().map(|rgb| pack(rgb.map(dim)))];
    let palette_of = |line| usize::from(view.look.scanlines && is_gap(view.layout, line));
    if matches!(changes, Changes::All) {
        for (line, pixels) in pixels.chunks_exact_mut(window.width).enumerate() {
            pixels.fill(palettes[palette_of(line)][usize::from(view.picture.border)]);
        }
    }
    let columns: Vec<_> =
        (0..picture.width).map(|x| halves(x, Picture::WIDTH, picture.width)).collect();
    let mut previous = None;
    for line in 0..picture.height {
        let (rows, palette) = (halves(line, lines, picture.height), palette_of(top + line));
        if !rows.iter().any(|&row| changes.touch(row as isize)) {
            continue;
        }
        let start = (top + line) * window.width + left;
        if previous.replace((rows, palette)) == Some((rows, palette)) {
            pixels.copy_within(start - window.width..start - window.width + picture.width, start);
            continue;
        }
        let colour = |row: &[u8], [a, b]: [usize; 2]| {
            mean(palettes[palette][usize::from(row[a])], palettes[palette][usize::from(row[b])])
        };
        let ([upper, lower], target) = (rows.map(|row| view.row(row)), &mut pixels[start..]);
        for (pixel, &pair) in target.iter_mut().zip(&columns) {
            *pixel = colour(upper, pair);
        }
        if rows[0] != rows[1] {
            for (pixel, &pair) in target.iter_mut().zip(&columns) {
                *pixel = mean(*pixel, colour(lower, pair));
            }
        }
    }
}

/// Which of `count` things lie under the two halves of one of `size` pixels.
fn halves(pixel: usize, count: usize, size: usize) -> [usize; 2] {
    [1, 3].map(|quarter| (4 * pixel + quarter) * count / (4 * size))
}

/// Of each byte.
fn mean(a: u32, b: u32) -> u32 {
    (a & b) + ((a ^ b) >> 1 & 0x7f_7f7f)
}

/// Whether a line of the window lies in the gap between two of a monitor's.
fn is_gap(layout: Layout, line: usize) -> bool {
    let scale = layout.scale();
    let within = (line + scale - layout.top % scale) % scale;
    scale > 1 && within >= scale - (scale / 3).max(1)
}
