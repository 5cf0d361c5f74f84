//! The last half minute of a game, as a few snapshots and the inputs between them.
//!
//! Any earlier frame is had by running on from a snapshot, so it is exactly the frame that was.
//! What is kept depends only on the console, never on the computer, so a replay rewinds alike.

use std::collections::VecDeque;
use std::sync::Arc;

use crate::console::Console;
use crate::machine::input::Input;

const SPAN_SECONDS: usize = 30;

/// All snapshots together stay under this; a large cartridge gets a shorter span.
const MOST_BYTES: usize = 64 << 20;

/// Frames between snapshots. A large console is copied less often, as the copy takes longer.
const SPACING: std::ops::RangeInclusive<usize> = 30..=120;

#[derive(Clone, Default)]
pub struct History {
    stretches: VecDeque<Stretch>,
    /// The console was changed by something other than input, so the last stretch is closed.
    broken: bool,
}

/// A snapshot and the frames that followed it.
#[derive(Clone)]
struct Stretch {
    start: Arc<Console>,
    bytes: usize,
    inputs: Vec<Input>,
}

impl Stretch {
    fn new(start: Console, inputs: Vec<Input>) -> Self {
        Self { bytes: bytes_in(&start), start: Arc::new(start), inputs }
    }

    /// Runs the stretch again, showing the console after each frame.
    fn run(&self, mut look: impl FnMut(&Console)) -> Console {
        let mut console = Console::clone(&self.start);
        for input in &self.inputs {
            console.step(input);
            look(&console);
        }
        console
    }

    fn is_full(&self) -> bool {
        self.inputs.len() >= (self.bytes >> 16).clamp(*SPACING.start(), *SPACING.end())
    }
}

impl History {
    /// Notes that `console` is about to step with `input`.
    pub fn remember(&mut self, console: &Console, input: &Input) {
        if std::mem::take(&mut self.broken) || self.stretches.back().is_none_or(Stretch::is_full) {
            let span = SPAN_SECONDS * console.machine().dialect.frames_per_second() as usize;
            self.keep_last(span);
            while !self.has_room(bytes_in(console)) && self.stretches.pop_front().is_some() {}
            self.stretches.push_back(Stretch::new(console.clone(), Vec::new()));
        }
        if let Some(last) = self.stretches.back_mut() {
            last.inputs.push(input.clone());
        }
    }

    /// Notes that the console has been changed by something other than a step.
    pub fn interrupt(&mut self) {
        self.broken = true;
    }

    /// Forgets up to this many of the latest frames, and returns whether there were any.
    pub fn forget(&mut self, frames: usize) -> bool {
        (0..frames).map_while(|_| self.forget_frame()).count() > 0
    }

    /// The console after the latest frame that is kept.
    pub fn latest(&mut self) -> Option<Console> {
        while self.halve_last() {}
        self.stretches.back().map(|last| last.run(|_| {}))
    }

    /// Drops the oldest stretches that are not needed to cover this many frames.
    pub fn keep_last(&mut self, frames: usize) {
        let mut kept: usize = self.stretches.iter().map(|it| it.inputs.len()).sum();
        while let Some(first) = self.stretches.pop_front_if(|it| kept - it.inputs.len() >= frames) {
            kept -= first.inputs.len();
        }
    }

    /// Shows the console after each frame that is kept, oldest first.
    pub fn replay(&self, mut look: impl FnMut(&Console)) {
        for stretch in &self.stretches {
            stretch.run(&mut look);
        }
    }

    fn forget_frame(&mut self) -> Option<Input> {
        while self.stretches.len() > 1 && self.stretches.back()?.inputs.is_empty() {
            self.stretches.pop_back();
        }
        self.stretches.back_mut()?.inputs.pop()
    }

    /// Takes a snapshot half way through the last stretch, so that going further back is quick.
    fn halve_last(&mut self) -> bool {
        let is_worthwhile = |last: &Stretch| last.inputs.len() > 4 && self.has_room(last.bytes);
        let is_worthwhile = self.stretches.back().is_some_and(is_worthwhile);
        let Some(last) = self.stretches.back_mut().filter(|_| is_worthwhile) else { return false };
        let second_half = last.inputs.split_off(last.inputs.len() / 2);
        let middle = last.run(|_| {});
        self.stretches.push_back(Stretch::new(middle, second_half));
        true
    }

    fn has_room(&self, bytes: usize) -> bool {
        self.stretches.iter().map(|it| it.bytes).sum::<usize>() + bytes <= MOST_BYTES
    }
}

fn bytes_in(console: &Console) -> usize {
    let saves = &console.machine().saves;
    console.footprint() + saves.size() + 200 * saves.iter().len()
}
