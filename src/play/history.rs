//! The last half minute of a game, as a few snapshots and the inputs between them.
//!
//! Any earlier frame is had by running on from a snapshot, so it is exactly the frame that was.
//! What is kept depends only on the console, never on the computer, so a replay rewinds alike.

use std::collections::VecDeque;
use std::sync::{Arc, Weak};

use crate::console::{Console, State};
use crate::machine::Machine;
use crate::machine::input::Input;

const SPAN_SECONDS: usize = 30;
const SHORT_SECONDS: usize = 15;

/// A stretch of no more frames than this is cheap to run again.
const FEW_FRAMES: usize = 4;

/// All snapshots together stay under this; a large cartridge gets a shorter span.
const MOST_BYTES: usize = 64 << 20;

/// Frames between snapshots. A large console is copied less often, as the copy takes longer.
const SPACING: std::ops::RangeInclusive<usize> = 30..=120;

#[derive(Clone, Default)]
pub struct History {
    stretches: VecDeque<Stretch>,
    /// The console was changed by something other than input, so the last stretch is closed.
    broken: bool,
    /// Memory, and not time, has left less than [`SHORT_SECONDS`].
    is_cramped: bool,
}

/// How the frames of one stretch looked, so that a rewind runs it once, and not for every frame.
pub struct Glimpses {
    start: Weak<Console>,
    frames: Vec<(Machine, State)>,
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
            let rate = console.machine().dialect.frames_per_second() as usize;
            self.keep_last(SPAN_SECONDS * rate);
            while !self.has_room(bytes_in(console)) && self.stretches.pop_front().is_some() {
                self.is_cramped = self.frames() < SHORT_SECONDS * rate;
            }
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

    pub fn is_cramped(&self) -> bool {
        self.is_cramped
    }

    /// Takes snapshots within the last stretch, as far as there is room.
    pub fn shorten_last(&mut self) {
        while self.halve_last() {}
    }

    /// The machine after the latest frame, to be looked at only. `None` if the whole console is
    /// as cheap to have, or if its program was not then in this `state`.
    pub fn glimpse(&self, known: &mut Option<Glimpses>, state: State) -> Option<Machine> {
        let last = self.stretches.back()?;
        let start = Arc::downgrade(&last.start);
        known.take_if(|it| !it.start.ptr_eq(&start));
        if known.is_none() && last.inputs.len() > FEW_FRAMES {
            let look = |it: &Console| {
                (Machine { art: Default::default(), ..it.machine().clone() }, it.state())
            };
            let mut frames = vec![look(&last.start)];
            last.run(|console| frames.push(look(console)));
            *known = Some(Glimpses { start, frames });
        }
        let (machine, then) = known.as_ref()?.frames.get(last.inputs.len())?;
        (*then == state).then(|| machine.clone())
    }

    /// The console after the latest frame that is kept.
    pub fn latest(&self) -> Option<Console> {
        self.stretches.back().map(|last| last.run(|_| {}))
    }

    /// Drops the oldest stretches that are not needed to cover this many frames.
    pub fn keep_last(&mut self, frames: usize) {
        let mut kept = self.frames();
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

    fn frames(&self) -> usize {
        self.stretches.iter().map(|it| it.inputs.len()).sum()
    }

    fn forget_frame(&mut self) -> Option<Input> {
        while self.stretches.len() > 1 && self.stretches.back()?.inputs.is_empty() {
            self.stretches.pop_back();
        }
        self.stretches.back_mut()?.inputs.pop()
    }

    /// Takes a snapshot half way through the last stretch, so that going further back is quick.
    fn halve_last(&mut self) -> bool {
        let is_worthwhile =
            |last: &Stretch| last.inputs.len() > FEW_FRAMES && self.has_room(last.bytes);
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
