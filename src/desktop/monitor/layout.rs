//! How large a window opens, and where the picture lies in it.

/// The screen, in the pixels that a scale multiplies.
const SCREEN: Size = Size { width: 320, height: 200 };

/// The border that a window opens with, where there is room.
const BORDER: usize = 16;

/// For a display whose size is not known.
const USUAL_SCALE: usize = 3;

/// Up to this scale a window takes all the room that it needs.
const AMPLE_SCALE: usize = 4;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Size {
    pub width: usize,
    pub height: usize,
}

impl Size {
    /// The largest whole scale of the screen that fits.
    fn scale(self) -> usize {
        (self.width / SCREEN.width).min(self.height / SCREEN.height).max(1)
    }
}

/// The size of a new window: at the scale that was asked for, or else to suit the `room`.
pub fn first_size(room: Option<Size>, scale: Option<usize>) -> Size {
    let framed = |scale| Size {
        width: (SCREEN.width + 2 * BORDER) * scale,
        height: (SCREEN.height + 2 * BORDER) * scale,
    };
    let Some(room) = room.filter(|_| scale.is_none()) else {
        return framed(scale.unwrap_or(USUAL_SCALE));
    };
    // An even scale suits MODE 2 and the studio, whose pixels are half as wide.
    let roomy = Size { width: room.width * 9 / 10, height: room.height * 9 / 10 }.scale() / 2 * 2;
    let wanted = framed(room.scale().min(AMPLE_SCALE).max(roomy));
    Size { width: wanted.width.min(room.width), height: wanted.height.min(room.height) }
        .at_least(SCREEN)
}

impl Size {
    fn at_least(self, least: Self) -> Self {
        Self { width: self.width.max(least.width), height: self.height.max(least.height) }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Layout {
    /// A window that is too small shows the top left of this.
    pub window: Size,
    pub picture: Size,
    /// The picture's corner.
    pub left: usize,
    pub top: usize,
    /// How many lines the picture has: 200, or the studio's 400.
    pub lines: usize,
}

impl Layout {
    /// Square pixels, at the largest whole scale.
    pub fn square(window: Size, lines: usize) -> Self {
        let scale = window.scale();
        let picture = Size { width: SCREEN.width * scale, height: SCREEN.height * scale };
        Self::centred(window, picture, lines)
    }

    /// The 4:3 of a tube, with a little of the border showing.
    pub fn four_by_three(window: Size, lines: usize) -> Self {
        let unit = ((window.width / 4).min(window.height / 3) * 15 / 16).max(SCREEN.height / 3);
        Self::centred(window, Size { width: 4 * unit, height: 3 * unit }, lines)
    }

    fn centred(window: Size, picture: Size, lines: usize) -> Self {
        let window = window.at_least(SCREEN);
        let (left, top) =
            ((window.width - picture.width) / 2, (window.height - picture.height) / 2);
        Self { window, picture, left, top, lines }
    }

    /// The window's lines for each of a game's, rounded down.
    pub fn scale(self) -> usize {
        (self.picture.height / SCREEN.height).max(1)
    }

    /// The picture's pixel at a place in the window; off the picture in the border.
    pub fn pixel_at(self, x: f32, y: f32) -> (i16, i16) {
        let columns = self.lines * SCREEN.width / SCREEN.height;
        let pixel = |place: f32, corner: usize, count: usize, size: usize| {
            ((place + 0.5 - corner as f32) * count as f32 / size as f32).floor() as i16
        };
        let Size { width, height } = self.picture;
        (pixel(x, self.left, columns, width), pixel(y, self.top, self.lines, height))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_first_window_suits_the_display() {
        let cases = [
            (640, 440, 2),
            (1366, 700, 3),
            (1280, 800, 4),
            (1920, 1010, 4),
            (2560, 1370, 6),
            (3840, 2090, 8),
        ];
        for (width, height, scale) in cases {
            let size = first_size(Some(Size { width, height }), None);
            assert!(size.width <= width && size.height <= height, "{size:?}");
            assert_eq!(Layout::square(size, 200).scale(), scale, "on {width}x{height}");
        }
    }
}
