//! Turns the console's picture into a window's pixels.
//!
//! Painting is most of what the console costs, so only the lines that have changed are painted.

mod crt;
mod layout;
mod menu_button;
mod plain;

pub use layout::{Layout, Size, first_size};
pub use menu_button::MenuButton;

use crate::machine::screen::{HEIGHT, Picture};
use crate::play::settings::Settings;

#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub struct Look {
    pub scanlines: bool,
    pub green: bool,
    pub crt: bool,
}

impl Look {
    pub fn of(settings: &Settings) -> Self {
        Self { scanlines: settings.scanlines, green: settings.green_screen, crt: settings.crt }
    }
}

/// All that a window shows.
#[derive(PartialEq, Eq)]
pub struct View {
    pub picture: Picture,
    pub look: Look,
    pub layout: Layout,
    pub menu_button: Option<MenuButton>,
}

impl View {
    pub fn new(picture: Picture, look: Look, window: Size) -> Self {
        let lines = picture.pixels.len() / Picture::WIDTH;
        // The studio's finer picture is for work, and is always shown plainly.
        let look = if lines > HEIGHT { Look::default() } else { look };
        let lay_out = if look.crt { Layout::four_by_three } else { Layout::square };
        Self { picture, look, layout: lay_out(window, lines), menu_button: None }
    }

    fn row(&self, row: usize) -> &[u8] {
        &self.picture.pixels[row * Picture::WIDTH..][..Picture::WIDTH]
    }

    /// Paints over `old`, which is what `pixels` holds.
    pub fn paint(&self, pixels: &mut Vec<u32>, old: Option<&Self>) {
        let frame = |view: &Self| (view.picture.border, view.look, view.layout, view.menu_button);
        let old = old.filter(|old| frame(old) == frame(self));
        let changes = match old {
            Some(old) => Changes::Rows(
                (0..self.layout.lines).map(|it| old.row(it) != self.row(it)).collect(),
            ),
            None => Changes::All,
        };
        pixels.resize(self.layout.window.width * self.layout.window.height, 0);
        let paint = if self.look.crt { crt::paint } else { plain::paint };
        paint(pixels, self, &changes);
        if let Some(button) = self.menu_button {
            button.paint(pixels, self.layout.window.width);
        }
    }

    /// The red, green and blue of each colour number.
    fn palette(&self) -> [[u8; 3]; Picture::COLOURS as usize] {
        std::array::from_fn(|colour| {
            // The CPC's colours are numbered in the order of their brightness on a green monitor.
            let glow = (24.0 + 231.0 * (colour as f32 / 26.0).powf(0.8)) as u8;
            if self.look.green { [glow / 6, glow, glow / 4] } else { Picture::rgb(colour as u8) }
        })
    }
}

enum Changes {
    /// The border too.
    All,
    Rows(Vec<bool>),
}

impl Changes {
    /// A row may lie outside the picture.
    fn touch(&self, row: isize) -> bool {
        match self {
            Self::All => true,
            Self::Rows(rows) => usize::try_from(row).is_ok_and(|row| rows.get(row) == Some(&true)),
        }
    }
}

fn pack([red, green, blue]: [u8; 3]) -> u32 {
    u32::from_be_bytes([0, red, green, blue])
}

#[cfg(test)]
mod tests {
    use super::*;

    const SIZES: [(usize, usize); 6] =
        [(1, 1), (320, 200), (704, 464), (1057, 701), (1280, 800), (400, 900)];

    /// Black, but for one white pixel of the 320x200 screen.
    fn view(lines: usize, (x, y): (usize, usize), look: Look, size: (usize, usize)) -> View {
        let mut picture = Picture { pixels: vec![0; Picture::WIDTH * lines], border: 1 };
        for row in y * lines / HEIGHT..(y + 1) * lines / HEIGHT {
            picture.pixels[row * Picture::WIDTH + 2 * x..][..2].fill(26);
        }
        View::new(picture, look, Size { width: size.0, height: size.1 })
    }

    fn painted(view: &View) -> Vec<u32> {
        let mut pixels = Vec::new();
        view.paint(&mut pixels, None);
        pixels
    }

    #[test]
    fn the_mouse_finds_the_pixel_that_is_painted_under_it_at_any_size() {
        for (size, lines) in SIZES.into_iter().flat_map(|size| [(size, 200), (size, 400)]) {
            let view = view(lines, (319, 199), Look::default(), size);
            let (pixels, layout, fineness) = (painted(&view), view.layout, lines as i16 / 200);
            let white: Vec<_> = (0..pixels.len()).filter(|&at| pixels[at] == 0xff_ffff).collect();
            assert_eq!(white.len(), layout.scale() * layout.scale(), "at {size:?}");
            for at in white {
                let width = layout.window.width;
                let (x, y) = layout.pixel_at((at % width) as f32, (at / width) as f32);
                assert_eq!((x / fineness, y / fineness), (319, 199), "at {size:?}");
            }
        }
    }

    #[test]
    fn painting_the_changes_gives_the_same_as_painting_it_all() {
        let looks = [false, true].map(|crt| Look { scanlines: true, green: false, crt });
        for (look, size) in looks.into_iter().flat_map(|look| SIZES.map(|size| (look, size))) {
            let (old, new) = (view(200, (0, 0), look, size), view(200, (319, 199), look, size));
            let mut pixels = painted(&old);
            new.paint(&mut pixels, Some(&old));
            assert!(pixels == painted(&new) && pixels != painted(&old), "at {size:?}");
        }
    }
}
