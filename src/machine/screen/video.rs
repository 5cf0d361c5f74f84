//! The CPC's video chips, which a listing can set behind the firmware's back.
//!
//! They change only what is shown. Printing and drawing go on as if nothing had happened.

use super::palette::{BORDER, Colours};
use super::ram::{BANK, PAGE};
use super::{HEIGHT, Mode, Picture, Screen};

/// The CRTC counts across in characters of two bytes, each this wide in the picture.
const CHARACTER_WIDTH: isize = 16;

/// The registers of the CRTC that say what is shown, and where.
#[derive(Clone, Copy, PartialEq, Eq)]
struct Crtc {
    columns: u8,
    /// A larger value moves the picture left.
    horizontal_sync: u8,
    rows: u8,
    /// A larger value moves the picture up.
    vertical_sync: u8,
    /// The page in bits 12 and 13, and the offset in characters in bits 0 to 9.
    start: u16,
}

impl Crtc {
    const STANDARD: Self =
        Self { columns: 40, horizontal_sync: 46, rows: 25, vertical_sync: 30, start: 0x3000 };

    fn base(self) -> usize {
        usize::from(self.start >> 12 & 3) * PAGE
    }

    fn offset(self) -> usize {
        usize::from(self.start) * 2 % BANK
    }
}

#[derive(Clone)]
pub struct Video {
    mode: Mode,
    crtc: Crtc,
    selected_register: u8,
    selected_ink: u8,
    /// A copy of the page on show, while that is not the screen's own.
    foreign_page: Vec<u8>,
}

impl Video {
    pub fn new(mode: Mode) -> Self {
        let crtc = Crtc::STANDARD;
        Self { mode, crtc, selected_register: 0, selected_ink: 0, foreign_page: Vec::new() }
    }
}

impl Screen {
    /// A write to port &BCxx.
    pub fn select_crtc_register(&mut self, register: u8) {
        self.video.selected_register = register % 32;
    }

    /// A write to port &BDxx. The registers that set the monitor's timing are ignored.
    pub fn write_crtc(&mut self, value: u8) {
        let crtc = &mut self.video.crtc;
        let [high, low] = crtc.start.to_be_bytes();
        match self.video.selected_register {
            1 => crtc.columns = value,
            2 => crtc.horizontal_sync = value,
            6 => crtc.rows = value % 128,
            7 => crtc.vertical_sync = value % 128,
            12 => crtc.start = u16::from_be_bytes([value % 64, low]),
            13 => crtc.start = u16::from_be_bytes([high, value]),
            _ => {}
        }
    }

    /// A write to port &7Fxx, which chooses an ink, colours it or sets the mode.
    pub fn write_gate_array(&mut self, value: u8) {
        match (value >> 6, Mode::of_cpc(value % 4)) {
            (0, _) => self.video.selected_ink = (value % 32).min(BORDER),
            (1, _) => self.set_hardware_ink(self.video.selected_ink, value),
            (2, Some(mode)) => self.set_hardware_mode(mode),
            _ => {}
        }
    }

    /// Shows the same bytes in another mode, until the next `MODE`.
    pub fn set_hardware_mode(&mut self, mode: Mode) {
        self.video.mode = mode;
    }

    /// Colours a pen, or the border (16), by the chip's own numbers, until the inks next flash.
    pub fn set_hardware_ink(&mut self, ink: u8, hardware_colour: u8) {
        self.inks.set_hardware(ink.min(BORDER), hardware_colour);
    }

    /// Lets the CRTC see the 64K of memory, in case it shows another page. Call it each frame.
    pub fn scan(&mut self, ram: &[u8]) {
        let base = self.video.crtc.base();
        self.video.foreign_page.clear();
        if base != self.layout.base {
            self.video.foreign_page.extend_from_slice(&ram[base..base + PAGE]);
        }
    }

    /// Points the CRTC at the screen, as the firmware does whenever it moves the offset.
    pub(super) fn show_own_memory(&mut self) {
        self.video.crtc.start = self.own_start();
    }

    fn own_start(&self) -> u16 {
        (self.layout.base / 4 + self.layout.offset / 2) as u16
    }

    /// Whether the pixels are shown just as they are.
    pub(super) fn is_shown_plainly(&self) -> bool {
        self.video.mode == self.mode
            && self.video.crtc == Crtc { start: self.own_start(), ..Crtc::STANDARD }
    }

    /// Builds the picture byte by byte, as the chips do. What lies under the border is lost.
    pub(super) fn scan_out(&self, colours: &Colours, picture: &mut Picture) {
        let Video { crtc, mode, .. } = self.video;
        let shift = |standard: u8, actual: u8| isize::from(standard) - isize::from(actual);
        let left = shift(Crtc::STANDARD.horizontal_sync, crtc.horizontal_sync) * CHARACTER_WIDTH;
        let top = shift(Crtc::STANDARD.vertical_sync, crtc.vertical_sync) * 8;
        let bytes_across = usize::from(crtc.columns) * 2;
        let lines = usize::from(crtc.rows) * 8;

        let mut pens = vec![0; mode.pixels_per_byte()];
        for (y, line) in (0..HEIGHT).zip(picture.pixels.chunks_exact_mut(Picture::WIDTH)) {
            let Some(y) = y.checked_add_signed(-top).filter(|&y| y < lines) else { continue };
            for (x, span) in line.chunks_exact_mut(8).enumerate() {
                let Some(x) = x.checked_add_signed(-left / 8).filter(|&x| x < bytes_across) else {
                    continue;
                };
                let index = y % 8 * BANK + (crtc.offset() + y / 8 * bytes_across + x) % BANK;
                mode.unpack(self.shown_byte(index), &mut pens);
                for (pixel, &pen) in span.chunks_exact_mut(mode.pixel_width()).zip(&pens) {
                    pixel.fill(colours[usize::from(pen)]);
                }
            }
        }
    }

    fn shown_byte(&self, index: usize) -> u8 {
        if self.video.crtc.base() == self.layout.base {
            self.read(index)
        } else {
            self.video.foreign_page.get(index).copied().unwrap_or(0)
        }
    }
}
