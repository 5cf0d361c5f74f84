//! The monitor's beam, line by line, and the interrupts that the gate array counts from it.
//!
//! A frame starts with the vertical sync. The beam is followed only in frames in which machine code
//! runs. In any other, the picture is what the screen holds at the end.

use super::Machine;
use super::bus::Flyback;
use super::screen::HEIGHT;

pub const MICROS_PER_LINE: u32 = 64;
pub const LINES: u32 = 312;
pub const MICROS_PER_FRAME: u32 = LINES * MICROS_PER_LINE;

const SYNC_LINES: u32 = 8;
const FIRST_PICTURE_LINE: u32 = 72;
const LINES_PER_INTERRUPT: u32 = 52;
/// Here the count starts again, which keeps the interrupts in step with the frame.
const FIRST_INTERRUPT_LINE: u32 = 2;
/// No interrupt comes sooner than this many lines after the last was taken.
const SHORTEST_GAP: u32 = 32;

#[derive(Clone)]
pub struct Beam {
    /// How many of this frame's lines have begun.
    lines: u32,
    since_interrupt: u32,
    interrupts: bool,
}

impl Default for Beam {
    fn default() -> Self {
        let since_interrupt = LINES_PER_INTERRUPT - FIRST_INTERRUPT_LINE - 1;
        Self { lines: 0, since_interrupt, interrupts: false }
    }
}

impl Beam {
    /// In microseconds from the start of the frame.
    pub fn next_line_time(&self) -> u32 {
        self.lines * MICROS_PER_LINE
    }

    /// The same, for the next interrupt, if machine code leaves the count alone.
    pub fn next_interrupt_time(&self) -> u32 {
        (self.lines + LINES_PER_INTERRUPT - 1 - self.since_interrupt) * MICROS_PER_LINE
    }

    pub fn flyback(&self) -> Flyback {
        Flyback::when(self.lines <= SYNC_LINES)
    }

    /// Which sixth of the frame it is in, from 0.
    pub fn tick(&self) -> usize {
        (self.lines.saturating_sub(1) / LINES_PER_INTERRUPT) as usize
    }

    /// How many of this frame's six interrupts are past, whether or not they were taken.
    pub fn interrupts_past(&self) -> u32 {
        let due = self.lines.saturating_sub(FIRST_INTERRUPT_LINE).div_ceil(LINES_PER_INTERRUPT);
        due.saturating_sub(self.interrupts.into())
    }

    #[inline]
    pub fn interrupts(&self) -> bool {
        self.interrupts
    }

    pub fn acknowledge_interrupt(&mut self) {
        self.interrupts = false;
        self.since_interrupt %= SHORTEST_GAP;
    }

    /// Ends a frame in which it has been followed.
    pub fn fly_back(&mut self) {
        self.lines = 0;
    }

    pub(super) fn restart_count(&mut self) {
        (self.since_interrupt, self.interrupts) = (0, false);
    }

    /// Gives the line's number.
    fn begin_line(&mut self) -> u32 {
        let line = self.lines;
        self.lines += 1;
        self.since_interrupt += 1;
        if line == FIRST_INTERRUPT_LINE || self.since_interrupt == LINES_PER_INTERRUPT {
            self.interrupts |= self.since_interrupt >= SHORTEST_GAP;
            self.since_interrupt = 0;
        }
        line
    }
}

impl Machine {
    /// Moves the beam on to the next line, which shows what RAM and the inks hold at this moment.
    pub fn begin_line(&mut self) {
        let line = self.beam.begin_line().checked_sub(FIRST_PICTURE_LINE);
        if let Some(line) = line.map(|line| line as usize).filter(|&line| line < HEIGHT) {
            self.screen.scan_line(line, self.memory.first_bank());
        }
    }

    /// Makes the picture one of the screen as it is now, whatever the beam has met.
    pub fn show_whole_screen(&mut self) {
        if self.screen.is_shown_plainly() {
            return self.screen.drop_scan();
        }
        self.write_back();
        for line in 0..HEIGHT {
            self.screen.scan_line(line, self.memory.first_bank());
        }
    }
}
