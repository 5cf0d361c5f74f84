//! Going forwards or backwards until there is a reason to stop.
//!
//! A motion is done a moment at a time, so that any of them can be left and taken up again.

use super::breakpoints::{Breakpoints, Hit};
use super::timeline::{Time, Timeline};
use crate::basic::vm::ThreadId;
use crate::console::{Reached, State};

/// What the user asks of a stopped program.
#[derive(Clone, Copy)]
pub enum Order {
    Continue,
    StepIn,
    StepOver,
    StepOut,
    StepBack,
    ReverseContinue,
}

#[derive(Clone)]
pub enum Reason {
    /// This is the earliest statement.
    Entry,
    Step,
    Breakpoint(Hit),
    Pause,
    Error,
}

pub enum Motion {
    /// To the next breakpoint, or the next statement that has fewer than `nesting` calls and
    /// `GOSUB`s under way. While `thread` lives, that must be one of its own.
    Forward { thread: Option<ThreadId>, nesting: usize, reason: Reason },
    /// Replays a stretch, looking for its last stop before `end`.
    Search { target: Target, start: Time, end: Time, found: Option<(Time, Reason)> },
    /// Replays as far as the stop that was found.
    Return(Time, Reason),
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Target {
    Statement,
    Breakpoint,
}

impl Motion {
    pub fn to_next_statement(reason: Reason) -> Self {
        Self::Forward { thread: None, nesting: usize::MAX, reason }
    }

    pub fn begin(
        order: Order,
        thread: ThreadId,
        timeline: &mut Timeline,
        breakpoints: &Breakpoints,
    ) -> Self {
        let nesting = timeline.game().console.nesting(thread).unwrap_or(0);
        let forward =
            |nesting| Self::Forward { thread: Some(thread), nesting, reason: Reason::Step };
        match order {
            Order::Continue => Self::Forward { thread: None, nesting: 0, reason: Reason::Step },
            Order::StepIn => Self::to_next_statement(Reason::Step),
            Order::StepOver => forward(nesting + 1),
            Order::StepOut => forward(nesting),
            Order::StepBack => Self::back(Target::Statement, timeline, breakpoints),
            Order::ReverseContinue => Self::back(Target::Breakpoint, timeline, breakpoints),
        }
    }

    /// From the middle of a statement, as after an error, this goes back past its start.
    fn back(target: Target, timeline: &mut Timeline, breakpoints: &Breakpoints) -> Self {
        let ((statement, begun), now) = (timeline.now.statement, timeline.now.time);
        let console = &timeline.game().console;
        let is_within =
            statement == console.position().statement && console.state() != State::Ended;
        let last = if is_within { begun.saturating_sub(1) } else { now };
        Self::search(target, last, timeline, breakpoints)
    }

    /// Passes over the stretches in which no breakpoint's statement ran.
    fn search(target: Target, last: Time, timeline: &mut Timeline, points: &Breakpoints) -> Self {
        let wanted = |visits: &[bool]| target == Target::Statement || points.any_among(visits);
        match timeline.go_before(last, wanted) {
            Some(end) => Self::Search { target, start: timeline.now.time, end, found: None },
            None => Self::to_next_statement(Reason::Entry),
        }
    }

    pub fn is_forward(&self) -> bool {
        matches!(self, Self::Forward { .. })
    }

    /// Looks at the moment that has just been reached, and gives any reason to stop there.
    pub fn review(&mut self, timeline: &mut Timeline, breakpoints: &Breakpoints) -> Option<Reason> {
        let (now, console) = (timeline.now, timeline.console_mut());
        match self {
            Self::Forward { thread, nesting, reason } => match now.reached {
                Reached::Statement => match (breakpoints.hit(console), &*reason) {
                    (Some(hit), Reason::Step | Reason::Pause) => Some(Reason::Breakpoint(hit)),
                    _ => {
                        let running = console.position().thread;
                        let stepping = thread.unwrap_or(running);
                        let has_arrived = |depth| stepping == running && depth < *nesting;
                        console.nesting(stepping).is_none_or(has_arrived).then(|| reason.clone())
                    }
                },
                Reached::Return => {
                    // A step over that leaves one call does not go into the next.
                    if let Some(depth) = thread.and_then(|thread| console.nesting(thread)) {
                        *nesting = (*nesting).min(depth + 1);
                    }
                    None
                }
                Reached::EndOfFrame if console.state() == State::Error => Some(Reason::Error),
                // A program that is waiting comes to no statement.
                Reached::EndOfFrame => matches!(reason, Reason::Pause).then_some(Reason::Pause),
            },
            Self::Search { target, start, end, found } => {
                if now.reached == Reached::Statement && now.time <= *end {
                    let reason = match target {
                        Target::Statement => Some(Reason::Step),
                        Target::Breakpoint => breakpoints.hit(console).map(Reason::Breakpoint),
                    };
                    *found = reason.map(|reason| (now.time, reason)).or(found.take());
                }
                if now.time >= *end {
                    *self = match found.take() {
                        Some((time, reason)) if time == now.time => return Some(reason),
                        Some((time, reason)) => {
                            timeline.go_before(time, |_| true);
                            Self::Return(time, reason)
                        }
                        None => Self::search(*target, *start, timeline, breakpoints),
                    };
                }
                None
            }
            Self::Return(time, reason) => (now.time >= *time).then(|| reason.clone()),
        }
    }
}
