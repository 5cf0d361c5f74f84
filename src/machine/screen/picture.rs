//! What the monitor shows: colours, in one size for every mode.

use super::palette::{self, BORDER, Colours, PALETTE, Phase};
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
        self.shown().picture_in(Phase::Steady)
    }

    /// The picture with the inks as they are at this moment.
    pub(in crate::machine) fn flashing_picture(&self) -> Picture {
        self.shown().picture_in(Phase::Current)
    }

    fn tinted(&self, colour: u8) -> u8 {
        let pen = PALETTE.iter().position(|&it| it == colour);
        self.tints.zip(pen).map_or(colour, |(tints, pen)| PALETTE[usize::from(tints[pen])])
    }

    fn picture_in(&self, phase: Phase) -> Picture {
        let colours = self.inks.colours(phase).map(|colour| self.tinted(colour));
        let border = colours[usize::from(BORDER)];
        let mut picture = Picture { pixels: vec![border; Picture::WIDTH * HEIGHT], border };
        match &self.scan {
            Some(scan) => scan.paint(phase, &mut picture),
            None => stretch(self.mode, &self.pixels, &colours, &mut picture.pixels),
        }
        picture
    }
}

/// Colours the pens, and widens them to the picture's pixels.
pub(super) fn stretch(mode: Mode, pens: &[u8], colours: &Colours, pixels: &mut [u8]) {
    match mode {
        Mode::Zero => stretch_to::<4>(pens, colours, pixels),
        Mode::One | Mode::Three => stretch_to::<2>(pens, colours, pixels),
        Mode::Two => stretch_to::<1>(pens, colours, pixels),
    }
}

fn stretch_to<const WIDTH: usize>(pens: &[u8], colours: &Colours, pixels: &mut [u8]) {
    let spans = colours.map(|colour| [colour; WIDTH]);
    let span = |pen: u8| spans[usize::from(pen % 16)];
    // Any row is a whole number of fours, and the web player's build does not unroll loops.
    let fours = pixels.as_chunks_mut().0.as_chunks_mut().0.iter_mut();
    for (four, &[a, b, c, d]) in fours.zip(pens.as_chunks().0) {
        *four = [span(a), span(b), span(c), span(d)];
    }
}
