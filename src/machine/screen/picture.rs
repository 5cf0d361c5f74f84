//! What the monitor shows: colours, in one size for every mode.

use super::palette::{self, BORDER, Colours, PALETTE};
use super::{HEIGHT, Mode, Screen};

/// It is shown as 640 by 400: each of a game's 200 lines twice, and each of the studio's 400 once.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Picture {
    /// The CPC's colour numbers, 0 to 26, row by row from the top left.
    pub pixels: Vec<u8>,
    pub border: u8,
}

impl Picture {
    pub const WIDTH: usize = 640;
    pub const HEIGHT: usize = HEIGHT;
    pub const COLOURS: u8 = 27;

    /// The same picture in 400 lines.
    pub fn into_fine(self) -> Self {
        if self.pixels.len() > Self::WIDTH * HEIGHT {
            return self;
        }
        let lines: Vec<_> = self.pixels.chunks(Self::WIDTH).flat_map(|line| [line; 2]).collect();
        Self { pixels: lines.concat(), border: self.border }
    }

    /// The red, green and blue of a colour number.
    pub const fn rgb(colour: u8) -> [u8; 3] {
        palette::rgb(colour)
    }
}

impl Screen {
    /// The picture for a screenshot: no cursor, and flashing inks in their first colour.
    /// `Machine::live_picture` is the one for a window.
    pub fn picture(&self) -> Picture {
        let shown = self.shown();
        shown.picture_in(&shown.inks.steady())
    }

    /// The picture with the inks as they are at this moment.
    pub(in crate::machine) fn flashing_picture(&self) -> Picture {
        let shown = self.shown();
        shown.picture_in(&shown.inks.current())
    }

    fn picture_in(&self, colours: &Colours) -> Picture {
        let colours = &colours.map(|colour| self.tinted(colour));
        let border = colours[usize::from(BORDER)];
        let mut picture = Picture { pixels: vec![border; Picture::WIDTH * HEIGHT], border };
        match self.mode {
            _ if !self.is_shown_plainly() => self.scan_out(colours, &mut picture),
            Mode::Zero => self.stretch::<4>(colours, &mut picture),
            Mode::One | Mode::Three => self.stretch::<2>(colours, &mut picture),
            Mode::Two => self.stretch::<1>(colours, &mut picture),
        }
        picture
    }

    fn tinted(&self, colour: u8) -> u8 {
        let pen = PALETTE.iter().position(|&it| it == colour);
        self.tints.zip(pen).map_or(colour, |(tints, pen)| PALETTE[usize::from(tints[pen])])
    }

    fn stretch<const WIDTH: usize>(&self, colours: &Colours, picture: &mut Picture) {
        let spans = colours.map(|colour| [colour; WIDTH]);
        for (span, pen) in picture.pixels.as_chunks_mut().0.iter_mut().zip(&self.pixels) {
            *span = spans[usize::from(pen % 16)];
        }
    }
}
