//! The CPC's video chips, which a listing can set behind the firmware's back.
//!
//! They change only what is shown. Printing and drawing go on as if nothing had happened.

use super::palette::BORDER;
use super::ram::BANK;
use super::{Mode, Screen};
use crate::machine::memory::PAGE;

/// The CRTC's registers.
const COLUMNS: usize = 1;
const HORIZONTAL_SYNC: usize = 2;
const LAST_ROW: usize = 4;
const EXTRA_LINES: usize = 5;
const ROWS: usize = 6;
const VERTICAL_SYNC: usize = 7;
const LAST_LINE_OF_ROW: usize = 9;
const START: usize = 12;

/// The chip that says which bytes are shown, and where. It counts across in pairs of bytes.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Crtc([u8; 14]);

impl Crtc {
    const STANDARD: Self = Self([0, 40, 46, 0, 38, 0, 25, 30, 0, 7, 0, 0, 0x30, 0]);
    /// The bits that count, in the registers that do. The rest set the monitor's timing.
    const MASKS: [u8; 14] = [0, 255, 255, 0, 127, 31, 127, 127, 0, 31, 0, 0, 63, 255];

    fn get(self, register: usize) -> usize {
        self.0[register].into()
    }

    fn starting_at(mut self, start: u16) -> Self {
        self.0[START..].copy_from_slice(&start.to_be_bytes());
        self
    }

    /// Rows of another height count only in a frame that a monitor could hold still.
    fn row_height(self) -> usize {
        let height = self.get(LAST_LINE_OF_ROW) + 1;
        let lines = (self.get(LAST_ROW) + 1) * height + self.get(EXTRA_LINES);
        if (296..=328).contains(&lines) { height } else { 8 }
    }

    /// The pairs of bytes on one of the picture's lines: each one's column, and its address.
    pub fn line(self, line: usize) -> impl Iterator<Item = (usize, usize)> {
        let (standard, height) = (Self::STANDARD, self.row_height());
        let down = (line + self.get(VERTICAL_SYNC) * height)
            .checked_sub(standard.get(VERTICAL_SYNC) * 8)
            .filter(|down| down / height < self.get(ROWS));
        let (sync, usual_sync) = (self.get(HORIZONTAL_SYNC), standard.get(HORIZONTAL_SYNC));
        let end = down.map_or(0, |_| (self.get(COLUMNS) + usual_sync).saturating_sub(sync));
        let down = down.unwrap_or(0);
        let first =
            (self.get(START) << 8 | self.get(START + 1)) + down / height * self.get(COLUMNS);
        let bank = down % height % 8 * BANK;
        (usual_sync.saturating_sub(sync)..end.min(standard.get(COLUMNS))).map(move |column| {
            let count = first + column + sync - usual_sync;
            (column, (count >> 12 & 3) * PAGE + bank + count * 2 % BANK)
        })
    }
}

#[derive(Clone)]
pub struct Video {
    pub mode: Mode,
    pub crtc: Crtc,
    selected_register: usize,
    selected_ink: u8,
}

impl Video {
    pub fn new(mode: Mode) -> Self {
        Self { mode, crtc: Crtc::STANDARD, selected_register: 0, selected_ink: 0 }
    }
}

impl Screen {
    pub(in crate::machine) fn select_crtc_register(&mut self, register: u8) {
        self.video.selected_register = usize::from(register % 32);
    }

    pub(in crate::machine) fn write_crtc(&mut self, value: u8) {
        if let Some(mask) = Crtc::MASKS.get(self.video.selected_register) {
            self.video.crtc.0[self.video.selected_register] = value & mask;
        }
    }

    /// Chooses an ink, colours it or sets the mode.
    pub(in crate::machine) fn write_gate_array(&mut self, value: u8) {
        match (value >> 6, Mode::of_cpc(value % 4)) {
            (0, _) => self.video.selected_ink = (value % 32).min(BORDER),
            (1, _) => self.set_hardware_ink(self.video.selected_ink, value),
            (2, Some(mode)) => self.set_hardware_mode(mode),
            _ => {}
        }
    }

    pub fn hardware_mode(&self) -> Mode {
        self.video.mode
    }

    /// Shows the same bytes in another mode, until the next `MODE`.
    pub fn set_hardware_mode(&mut self, mode: Mode) {
        self.video.mode = mode;
    }

    /// Colours a pen, or the border (16), by the chip's own numbers, until the inks next flash.
    pub fn set_hardware_ink(&mut self, ink: u8, hardware_colour: u8) {
        let ink = ink.min(BORDER);
        let colour = self.inks.set_hardware(ink, hardware_colour);
        if let Some(scan) = &mut self.scan {
            scan.recolour(ink, colour);
        }
    }

    /// Shows the page that holds `base`, from `offset` bytes in.
    pub fn show_memory(&mut self, base: u16, offset: u16) {
        self.video.crtc = self.video.crtc.starting_at(start_of(base, offset));
    }

    /// Points the CRTC at the screen, as the firmware does whenever it moves the offset.
    pub fn show_own_memory(&mut self) {
        self.show_memory(self.base(), self.offset());
    }

    /// Undoes all that was set behind the firmware's back.
    pub(in crate::machine) fn restore_video(&mut self) {
        self.video = Video::new(self.mode);
        self.show_own_memory();
        self.inks.drop_overrides();
    }

    /// Whether the pixels are shown just as they are.
    pub(in crate::machine) fn is_shown_plainly(&self) -> bool {
        self.video.mode == self.mode
            && self.video.crtc == Crtc::STANDARD.starting_at(start_of(self.base(), self.offset()))
    }
}

/// The page is in bits 12 and 13, and the offset in bits 0 to 9.
fn start_of(base: u16, offset: u16) -> u16 {
    base >> 14 << 12 | (offset % BANK as u16) >> 1
}
