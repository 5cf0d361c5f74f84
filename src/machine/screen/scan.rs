//! What the beam met on each line of a frame: the bytes, the mode and the colours.
//!
//! The CRTC's settings and the firmware's inks are taken at the top of the picture. Only what is
//! sent straight to the gate array changes on the way down.

use std::ops::Range;

use super::palette::{BORDER, Colours, Phase};
use super::video::Crtc;
use super::{HEIGHT, Mode, Picture, Screen};

const BYTES_ACROSS: usize = 80;

#[derive(Clone)]
pub struct Scan {
    crtc: Crtc,
    /// By [`Phase`].
    colours: [Colours; 2],
    lines: Vec<Line>,
}

#[derive(Clone)]
struct Line {
    bytes: [u8; BYTES_ACROSS],
    /// Those of them that are not border.
    shown: Range<usize>,
    mode: Mode,
    colours: [Colours; 2],
}

impl Scan {
    pub fn recolour(&mut self, ink: u8, colour: u8) {
        for colours in &mut self.colours {
            colours[usize::from(ink)] = colour;
        }
    }

    /// Flips bits of the bytes that came from these addresses.
    pub fn invert(&mut self, addresses: &[u16], bits: u8) {
        for (number, line) in self.lines.iter_mut().enumerate() {
            for (column, address) in self.crtc.line(number) {
                for half in (0..2).filter(|half| addresses.contains(&((address + half) as u16))) {
                    line.bytes[column * 2 + half] ^= bits;
                }
            }
        }
    }

    pub fn paint(&self, phase: Phase, picture: &mut Picture) {
        let mut pens = [0; Picture::WIDTH];
        for (line, pixels) in self.lines.iter().zip(picture.pixels.chunks_mut(Picture::WIDTH)) {
            let colours = &line.colours[phase as usize];
            pixels.fill(colours[usize::from(BORDER)]);
            line.mode.unpack(&line.bytes[line.shown.clone()], &mut pens);
            let pixels = &mut pixels[line.shown.start * 8..line.shown.end * 8];
            super::picture::stretch(line.mode, &pens, colours, pixels);
        }
    }
}

impl Screen {
    /// Lines come in order, from 0. `ram` is the first 64K.
    pub(in crate::machine) fn scan_line(&mut self, number: usize, ram: &[u8]) {
        if number == 0 {
            let colours = [Phase::Steady, Phase::Current].map(|phase| self.inks.colours(phase));
            let lines = Vec::with_capacity(HEIGHT);
            self.scan = Some(Scan { crtc: self.video.crtc, colours, lines });
        }
        let Some(scan) = &mut self.scan else { return };
        let (mut bytes, mut end, mut count) = ([0; BYTES_ACROSS], 0, 0);
        for (column, address) in scan.crtc.line(number) {
            (end, count) = (column * 2 + 2, count + 2);
            bytes[end - 2..end].copy_from_slice(&ram[address..address + 2]);
        }
        let (mode, colours) = (self.video.mode, scan.colours);
        scan.lines.push(Line { bytes, shown: end - count..end, mode, colours });
    }

    /// Whether the mode or the colours changed on the way down.
    pub fn is_split(&self) -> bool {
        let differ = |[a, b]: &[Line; 2]| (a.mode, a.colours) != (b.mode, b.colours);
        self.scan.as_ref().is_some_and(|scan| scan.lines.array_windows().any(differ))
    }

    pub(in crate::machine) fn drop_scan(&mut self) {
        self.scan = None;
    }

    /// Shows the cursor in a cell, as a CPC does, by swapping two pens there.
    pub(in crate::machine) fn show_cursor(&mut self, cell: (usize, usize), pen: u8, paper: u8) {
        self.invert_cell(cell, pen, paper);
        let ((column, row), width) = (cell, self.mode.bytes_per_cell());
        let address = |byte| self.address_of(column * width + byte % width, row * 8 + byte / width);
        let addresses: Vec<_> = (0..8 * width).map(address).collect();
        if let Some(scan) = &mut self.scan {
            scan.invert(&addresses, self.mode.encode(pen ^ paper));
        }
    }
}
