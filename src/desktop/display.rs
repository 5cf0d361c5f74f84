//! The window: the picture at a whole-number scale, in the middle of its border.
//!
//! Sending pixels is most of what the console costs, so a picture that has not changed is not sent.

use minifb::{ScaleMode, Window, WindowOptions};

use crate::machine::screen::Picture;

/// The screen, in the pixels that the scale multiplies.
const WIDTH: usize = 320;
const HEIGHT: usize = 200;

/// The border that a window opens with, and the least that resizing leaves.
const BORDER: usize = 16;
const NARROWEST_BORDER: usize = 2;

const USUAL_SCALE: usize = 3;

/// We are not told when the window is uncovered, so a still picture is sent again this often.
const REFRESH_FRAMES: u32 = 30;

#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Look {
    pub scanlines: bool,
    pub green: bool,
}

/// Where the screen lies in a window of some size.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Layout {
    size: (usize, usize),
    scale: usize,
    corner: (usize, usize),
}

pub struct Display {
    window: Window,
    title: String,
    pixels: Vec<u32>,
    /// What `pixels` holds.
    shown: Option<(Picture, Look, Layout)>,
    still_frames: u32,
}

impl Display {
    pub fn open(title: &str, scale: Option<u32>) -> Result<Self, String> {
        let scale = scale.map_or(USUAL_SCALE, |scale| scale as usize);
        let [width, height] = [WIDTH, HEIGHT].map(|side| (side + 2 * BORDER) * scale);
        let options =
            WindowOptions { resize: true, scale_mode: ScaleMode::UpperLeft, ..Default::default() };
        let mut window = Window::new(title, width, height, options).map_err(
            |_| "cannot open a window, as there is no display; to run without one, add --headless --frames 600",
        )?;
        window.set_target_fps(0);
        Ok(Self { window, title: title.into(), pixels: Vec::new(), shown: None, still_frames: 0 })
    }

    pub fn window(&mut self) -> &mut Window {
        &mut self.window
    }

    pub fn layout(&self) -> Layout {
        Layout::of(self.window.get_size())
    }

    pub fn set_title(&mut self, title: &str) {
        if title != self.title {
            self.window.set_title(title);
            self.title = title.into();
        }
    }

    /// Says whether the window was updated.
    pub fn show(&mut self, picture: Picture, look: Look) -> Result<bool, String> {
        let layout = self.layout();
        let (width, height) = layout.size;
        let same_frame = |(old, old_look, old_layout): &(Picture, Look, Layout)| {
            (old.border, *old_look, *old_layout) == (picture.border, look, layout)
        };
        let old = self.shown.take().filter(same_frame).map(|(old, ..)| old);
        let changed = old.as_ref() != Some(&picture);
        if changed {
            paint(&mut self.pixels, &picture, old.as_ref(), look, layout);
        }
        self.shown = Some((picture, look, layout));
        self.still_frames = if changed { 0 } else { (self.still_frames + 1) % REFRESH_FRAMES };
        if self.still_frames > 0 {
            return Ok(false);
        }
        let sent = self.window.update_with_buffer(&self.pixels, width, height);
        sent.map(|()| true).map_err(|error| format!("cannot draw in the window: {error}"))
    }
}

impl Layout {
    /// A window that is too small shows the top left of the screen.
    fn of((width, height): (usize, usize)) -> Self {
        let size @ (width, height) = (width.max(WIDTH), height.max(HEIGHT));
        let fits = |room, side| room / (side + 2 * NARROWEST_BORDER);
        let scale = fits(width, WIDTH).min(fits(height, HEIGHT)).max(1);
        Self { size, scale, corner: ((width - WIDTH * scale) / 2, (height - HEIGHT * scale) / 2) }
    }

    /// The screen's pixel at a place in the window; off the screen in the border.
    pub fn pixel_at(self, (x, y): (f32, f32)) -> (i16, i16) {
        let pixel =
            |place: f32, corner| ((place - corner as f32) / self.scale as f32).floor() as i16;
        (pixel(x, self.corner.0), pixel(y, self.corner.1))
    }

    /// Whether a line of the window lies in the gap between two of a monitor's.
    fn is_gap(self, line: usize) -> bool {
        let within = (line + self.scale - self.corner.1 % self.scale) % self.scale;
        self.scale > 1 && within >= self.scale - (self.scale / 3).max(1)
    }
}

/// Paints the lines that differ from `old`, or everything without it.
fn paint(
    pixels: &mut Vec<u32>,
    picture: &Picture,
    old: Option<&Picture>,
    look: Look,
    layout: Layout,
) {
    let Layout { size: (width, height), scale, corner: (left, top) } = layout;
    let palettes = [false, look.scanlines].map(|gap| palette(look.green, gap));
    let palette_of = |line| usize::from(look.scanlines && layout.is_gap(line));
    if old.is_none() {
        pixels.resize(width * height, 0);
        for (line, pixels) in pixels.chunks_exact_mut(width).enumerate() {
            pixels.fill(palettes[palette_of(line)][usize::from(picture.border)]);
        }
    }
    let columns: Vec<usize> =
        (0..WIDTH * scale).map(|x| x * Picture::WIDTH / (WIDTH * scale)).collect();
    for (row, colours) in picture.pixels.chunks_exact(Picture::WIDTH).enumerate() {
        if old.is_some_and(|old| old.pixels[row * Picture::WIDTH..].starts_with(colours)) {
            continue;
        }
        let first = top + row * scale;
        for line in first..first + scale {
            let start = line * width + left;
            if line > first && palette_of(line) == palette_of(line - 1) {
                pixels.copy_within(start - width..start - width + columns.len(), start);
                continue;
            }
            let palette = &palettes[palette_of(line)];
            for (pixel, &column) in pixels[start..].iter_mut().zip(&columns) {
                *pixel = palette[usize::from(colours[column])];
            }
        }
    }
}

fn palette(green: bool, gap: bool) -> [u32; Picture::COLOURS as usize] {
    std::array::from_fn(|colour| {
        // The CPC's colours are numbered in the order of their brightness on a green monitor.
        let glow = (24.0 + 231.0 * (colour as f32 / 26.0).powf(0.8)) as u8;
        let rgb = if green { [glow / 6, glow, glow / 4] } else { Picture::rgb(colour as u8) };
        let [red, green, blue] = rgb.map(|level| if gap { level / 2 + level / 16 } else { level });
        u32::from_be_bytes([0, red, green, blue])
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_mouse_finds_the_pixel_that_is_painted_under_it_at_any_size() {
        let mut picture = Picture { pixels: vec![0; Picture::WIDTH * HEIGHT], border: 1 };
        picture.pixels[199 * Picture::WIDTH + 2 * 319..].fill(26);
        for size in [(1, 1), (320, 200), (704, 464), (1057, 701), (1920, 1080), (400, 900)] {
            let (layout, mut pixels) = (Layout::of(size), Vec::new());
            paint(&mut pixels, &picture, None, Look { scanlines: false, green: false }, layout);
            let white: Vec<usize> =
                (0..pixels.len()).filter(|&at| pixels[at] == 0xff_ffff).collect();
            assert_eq!(white.len(), layout.scale * layout.scale, "at {size:?}");
            for at in white {
                let place = ((at % layout.size.0) as f32, (at / layout.size.0) as f32);
                assert_eq!(layout.pixel_at(place), (319, 199), "at {size:?}");
            }
        }
    }
}
