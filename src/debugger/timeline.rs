//! A run that can go back to any earlier statement, by sparse snapshots and the inputs between.
//!
//! Invariants:
//! - Running on from a snapshot passes through exactly the moments that there were.
//! - What the program prints, saves and shakes is given out once, when it first happens.
//! - Memory is bounded: snapshots thin out with distance, and the oldest input is dropped at last.

use std::collections::VecDeque;

use crate::basic::source::Span;
use crate::basic::vm::ThreadId;
use crate::console::{Console, Frame, Reached};
use crate::machine::input::Input;
use crate::play::{Game, Session};

/// Tells a run's moments apart, and grows roughly as the effort of replaying them does.
pub type Time = u64;

/// A statement takes 1. A frame takes the first of these, and a share of the second for its load.
const TIME_OF_IDLE_FRAME: Time = 500;
const TIME_OF_FULL_FRAME: f64 = 20_000.0;
/// The least time between snapshots. A large console is copied less often.
const SPACING: Time = 100_000;
const BYTES_COPIED_IN_A_STATEMENT: usize = 32;

const MOST_SNAPSHOT_BYTES: usize = 192 << 20;
const MOST_EVENTS: usize = 1 << 20;

/// All that says where a run is, besides its console.
#[derive(Clone, Copy)]
pub struct Moment {
    pub time: Time,
    pub reached: Reached,
    /// The latest statement that was begun, and when.
    pub statement: (Span, Time),
    /// The thread of the latest stop within a frame, and how many calls it had under way.
    pub call_depth: (ThreadId, usize),
}

struct Snapshot {
    moment: Moment,
    console: Console,
    bytes: usize,
    /// By site, whether the program may have stopped there before the next snapshot.
    visits: Vec<bool>,
}

pub struct Timeline {
    pub session: Session,
    pub now: Moment,
    /// The latest time that has ever been reached.
    frontier: Time,
    /// In order of time, and never empty.
    snapshots: Vec<Snapshot>,
    snapshot_due: Time,
    /// The frames that had any input, by their numbers.
    inputs: VecDeque<(u64, Input)>,
    events: usize,
    printed: String,
}

impl Timeline {
    /// For a session whose game is in traced code, and has not begun.
    pub fn new(session: Session) -> Self {
        let statement = (Span::default(), 0);
        let mut timeline = Self {
            session,
            now: Moment {
                time: 0,
                reached: Reached::EndOfFrame,
                statement,
                call_depth: (ThreadId::MAIN, 0),
            },
            frontier: 0,
            snapshots: Vec::new(),
            snapshot_due: 0,
            inputs: VecDeque::new(),
            events: 0,
            printed: String::new(),
        };
        timeline.take_snapshot(0, vec![false; timeline.game().console.site_count()]);
        timeline
    }

    pub fn game(&self) -> &Game {
        self.session.game().expect("a debugged game has compiled")
    }

    pub fn console_mut(&mut self) -> &mut Console {
        console_of(&mut self.session)
    }

    pub fn is_replaying(&self) -> bool {
        self.now.time < self.frontier
    }

    /// Whether the next frame is a new one, whose input must be given first.
    pub fn needs_input(&self) -> bool {
        self.now.reached == Reached::EndOfFrame && !self.is_replaying()
    }

    pub fn give_input(&mut self, input: Input) {
        if !input.events.is_empty() {
            self.events += input.events.len();
            self.inputs.push_back((self.game().console.frames(), input));
        }
        while self.events > MOST_EVENTS && self.snapshots.len() > 1 {
            self.forget_oldest();
        }
    }

    /// Goes on to the next moment, and gives the frame if that ends one.
    pub fn tick(&mut self) -> Option<Frame> {
        let is_new = !self.is_replaying();
        let (console, now) = (console_of(&mut self.session), &mut self.now);
        if now.reached == Reached::EndOfFrame {
            let found = self.inputs.binary_search_by_key(&console.frames(), |(frame, _)| *frame);
            console.begin_frame(found.map_or(&Input::default(), |index| &self.inputs[index].1));
        }
        now.reached = console.advance();
        now.time += 1;
        let position = console.position();
        let printed = console.machine_mut().printer.take();
        let frame = (now.reached == Reached::EndOfFrame).then(|| console.end_frame());
        if frame.is_some() {
            now.time += TIME_OF_IDLE_FRAME + (console.load().min(9.0) * TIME_OF_FULL_FRAME) as Time;
        } else {
            now.call_depth = (position.thread, position.call_depth);
        }
        if now.reached == Reached::Statement {
            now.statement = (position.statement, now.time);
        }
        if is_new && let Some(latest) = self.snapshots.last_mut() {
            latest.visits[position.site] = true;
            self.frontier = now.time;
            self.printed += &printed;
        }
        let only_sound = |frame: Frame| Frame { samples: frame.samples, ..Frame::default() };
        let frame = if is_new { frame } else { frame.map(only_sound) };
        if self.now.time >= self.snapshot_due {
            self.consider_snapshot();
        }
        frame
    }

    /// What has been printed for the first time since the last call.
    pub fn take_printed(&mut self) -> String {
        std::mem::take(&mut self.printed)
    }

    /// Goes to the start of the latest stretch before `time` whose visits are `wanted`, and gives
    /// the time at which that stretch ends. If there is none, it goes to the earliest moment.
    pub fn go_before(&mut self, time: Time, wanted: impl Fn(&[bool]) -> bool) -> Option<Time> {
        let earlier = &self.snapshots[..self.snapshots.partition_point(|it| it.moment.time < time)];
        let found = earlier.iter().rposition(|snapshot| wanted(&snapshot.visits));
        let snapshot = &self.snapshots[found.unwrap_or(0)];
        (self.now, *console_of(&mut self.session)) = (snapshot.moment, snapshot.console.clone());
        self.snapshot_due = snapshot.moment.time + snapshot.spacing();
        Some(earlier.get(found? + 1).map_or(time, |next| next.moment.time))
    }

    /// A replay takes snapshots too, so that going back again is quick.
    fn consider_snapshot(&mut self) {
        let index = self.snapshots.partition_point(|it| it.moment.time <= self.now.time);
        let previous = &self.snapshots[index - 1];
        self.snapshot_due = previous.moment.time + previous.spacing();
        if self.now.time >= self.snapshot_due {
            let is_past = self.is_replaying();
            self.take_snapshot(index, previous.visits.iter().map(|&it| it && is_past).collect());
        }
    }

    fn take_snapshot(&mut self, index: usize, visits: Vec<bool>) {
        let console = self.game().console.clone();
        let bytes = console.footprint() + console.saves().size() + visits.len();
        let snapshot = Snapshot { moment: self.now, console, bytes, visits };
        self.snapshot_due = self.now.time + snapshot.spacing();
        self.snapshots.insert(index, snapshot);
        while self.snapshots.iter().map(|it| it.bytes).sum::<usize>() > MOST_SNAPSHOT_BYTES
            && let Some(index) = self.least_missed()
        {
            let removed = self.snapshots.remove(index);
            let visits = self.snapshots[index - 1].visits.iter_mut();
            visits.zip(removed.visits).for_each(|(visit, other)| *visit |= other);
        }
    }

    /// The snapshot whose loss leaves the smallest gap for its distance from now.
    fn least_missed(&self) -> Option<usize> {
        let time = |index: usize| self.snapshots.get(index).map(|it| it.moment.time);
        let loss = |index: usize| {
            let gap = time(index + 1).unwrap_or(self.frontier) - time(index - 1).unwrap_or(0);
            let distance = self.snapshots[index].moment.time.abs_diff(self.now.time);
            gap / (distance.isqrt() / 64 + 1)
        };
        (1..self.snapshots.len()).min_by_key(|&index| loss(index))
    }

    fn forget_oldest(&mut self) {
        self.snapshots.remove(0);
        let first = self.snapshots[0].console.frames();
        while let Some((_, input)) = self.inputs.pop_front_if(|(frame, _)| *frame < first) {
            self.events -= input.events.len();
        }
    }
}

fn console_of(session: &mut Session) -> &mut Console {
    &mut session.game_mut().expect("a debugged game has compiled").console
}

impl Snapshot {
    fn spacing(&self) -> Time {
        SPACING.max((self.bytes / BYTES_COPIED_IN_A_STATEMENT) as Time)
    }
}
