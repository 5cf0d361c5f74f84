//! The screen: a pen number for each pixel, and the inks that colour them.
//!
//! A listing's pixels are an unpacked copy of a page of its RAM, so drawing marks the lines it changes.

mod cells;
pub mod font;
mod mode;
mod palette;
mod picture;
mod ram;
mod scan;
mod video;

pub use cells::{Area, Roll, TwoTone};
pub use mode::Mode;
pub use palette::{BORDER, PALETTE, colour_of_hardware, hardware_number, rgb};
pub use picture::Picture;

use std::sync::Arc;

use super::lettering::Captions;
use crate::dialect::Dialect;
use palette::{Inks, Phase};
use ram::Layout;
use scan::Scan;
use video::Video;

/// In pixels, in every mode.
pub const HEIGHT: usize = 200;

/// Of characters, in every mode.
pub const ROWS: usize = 25;

#[derive(Clone)]
pub struct Screen {
    mode: Mode,
    pixels: Vec<u8>,
    inks: Inks,
    /// In `MODE 3`, the pen that each pen is shown as.
    tints: Option<[u8; 16]>,
    pub captions: Captions,
    /// What the monitor shows in place of a picture that is half drawn.
    held: Option<Arc<Screen>>,
    layout: Layout,
    video: Video,
    /// The picture, when it is not simply the pixels in the inks.
    scan: Option<Scan>,
}

impl Screen {
    pub fn new(dialect: Dialect) -> Self {
        let (mode, inks) = match dialect {
            Dialect::Cartridge => (Mode::Three, Inks::fixed()),
            Dialect::Listing => (Mode::One, Inks::standard()),
        };
        let pixels = vec![0; mode.width() * HEIGHT];
        Self {
            mode,
            pixels,
            inks,
            tints: None,
            captions: Captions::default(),
            held: None,
            layout: Layout::default(),
            video: Video::new(mode),
            scan: None,
        }
    }

    pub fn mode(&self) -> Mode {
        self.mode
    }

    /// In pixels.
    pub fn width(&self) -> usize {
        self.mode.width()
    }

    /// The pens, row by row from the top left.
    pub fn pixels(&self) -> &[u8] {
        &self.pixels
    }

    /// Write only pens that the mode has.
    pub fn pixels_mut(&mut self) -> &mut [u8] {
        self.layout.mark_all();
        &mut self.pixels
    }

    /// One row of them.
    #[inline]
    pub fn line_mut(&mut self, line: usize) -> &mut [u8] {
        self.layout.mark(line);
        &mut self.pixels[line * self.mode.width()..][..self.mode.width()]
    }

    /// Clears to pen 0. `Machine::set_mode` also resets the windows.
    pub(super) fn set_mode(&mut self, mode: Mode) {
        self.mode = mode;
        self.pixels.clear();
        self.pixels.resize(mode.width() * HEIGHT, 0);
        self.layout.clear();
        self.set_hardware_mode(mode);
        self.show_own_memory();
    }

    /// Gives a pen two colours to flash between. The colours of `MODE 3` never change.
    pub fn set_ink(&mut self, pen: u8, colours: [u8; 2]) {
        if self.mode != Mode::Three {
            self.inks.set(pen % 16, colours);
        }
    }

    /// The screen that the monitor shows, which is an earlier one while a picture is overdue.
    pub fn shown(&self) -> &Self {
        self.held.as_deref().unwrap_or(self)
    }

    pub(super) fn hold(&mut self, finished: Option<Arc<Self>>) {
        self.held = finished;
    }

    /// Shows one pen of `MODE 3` in the colour of another.
    pub fn tint(&mut self, old: u8, new: u8) {
        self.tints.get_or_insert(std::array::from_fn(|pen| pen as u8))[usize::from(old)] = new;
    }

    pub fn clear_tints(&mut self) {
        self.tints = None;
    }

    /// The first of a pen's two colours.
    pub fn colour_of(&self, pen: u8) -> u8 {
        self.inks.colours(Phase::Steady)[usize::from(pen % 16)]
    }

    /// The colours are the CPC's, except in `MODE 3`, where they are pens.
    pub fn set_border(&mut self, colours: [u8; 2]) {
        let colours = match self.mode {
            Mode::Three => colours.map(|pen| PALETTE[usize::from(pen % 16)]),
            _ => colours,
        };
        self.inks.set(BORDER, colours);
    }

    /// Sets how many frames a flashing ink spends in each of its colours.
    pub fn set_flash_periods(&mut self, periods: [u8; 2]) {
        self.inks.set_periods(periods);
    }

    pub fn flash_periods(&self) -> [u8; 2] {
        self.inks.periods()
    }

    /// The two colours that a pen, or the border (16), was given.
    pub fn ink(&self, ink: u8) -> [u8; 2] {
        self.inks.get(ink)
    }

    pub fn has_just_flashed(&self) -> bool {
        self.inks.has_just_flashed()
    }

    /// Keeps the inks from flashing in this frame, as when the firmware has been shut out.
    pub fn hold_inks(&mut self) {
        self.inks.hold();
    }

    /// Restores a CPC's first inks, border and rate of flashing.
    pub fn reset_inks(&mut self) {
        self.inks = Inks::standard();
    }

    pub fn end_frame(&mut self) {
        self.inks.end_frame();
    }
}
