//! The button that shows a mouse's user the way to the pause menu. It lies in the border, where a
//! game has nothing of its own to click.

use super::Layout;
use crate::machine::screen::font;

const LABEL: &[u8] = b"MENU";

/// In the font's pixels.
const PADDING: usize = 2;
const WIDTH: usize = 8 * LABEL.len() + 2 * PADDING;
const HEIGHT: usize = 7 + 2 * PADDING;

const EDGE: u32 = 0x00_80ff;
const PAPER: u32 = 0x00_0000;
const INK: u32 = 0xff_ff00;

#[derive(Clone, Copy, PartialEq, Eq)]
pub struct MenuButton {
    left: usize,
    top: usize,
    /// The window's pixels for each of the font's.
    scale: usize,
}

impl MenuButton {
    /// At the top right. Without a border it covers as little of the picture as can be read.
    pub fn new(layout: Layout) -> Self {
        let fits = (layout.top / (HEIGHT + 2)).max(layout.left / (WIDTH + 2));
        let scale = fits.clamp(layout.scale().div_ceil(3), layout.scale());
        Self { left: layout.window.width - (WIDTH + 1) * scale, top: scale, scale }
    }

    pub fn contains(self, x: f32, y: f32) -> bool {
        let within = |place: f32, start: usize, size: usize| {
            (start as f32..(start + size * self.scale) as f32).contains(&place)
        };
        within(x, self.left, WIDTH) && within(y, self.top, HEIGHT)
    }

    pub(super) fn paint(self, pixels: &mut [u32], stride: usize) {
        let mut fill = |x: usize, y: usize, width: usize, height: usize, colour: u32| {
            for line in self.top + y * self.scale..self.top + (y + height) * self.scale {
                let start = line * stride + self.left + x * self.scale;
                pixels[start..start + width * self.scale].fill(colour);
            }
        };
        fill(0, 0, WIDTH, HEIGHT, EDGE);
        fill(1, 1, WIDTH - 2, HEIGHT - 2, PAPER);
        for (index, &code) in LABEL.iter().enumerate() {
            for (x, y) in font::dots(code) {
                fill(PADDING + 8 * index + x, PADDING + y, 1, 1, INK);
            }
        }
    }
}
