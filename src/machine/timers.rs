//! The four timers of `AFTER` and `EVERY`, and the rule for which handler may interrupt which.
//!
//! A timer that is kept waiting loses no ticks: its handler runs once for each, even if it has
//! since been stopped.

use super::clock::{Clock, TICKS_PER_SECOND};

pub const TIMER_COUNT: usize = 4;

/// Delays count fiftieths of a second.
const TICKS_PER_BEAT: u64 = TICKS_PER_SECOND / 50;

/// The CPC's limit on the times that a handler can be owed.
const LONGEST_QUEUE: u64 = 127;

/// A handler interrupts only those of a lower priority.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Priority(u8);

impl Priority {
    /// Of `ON SQ`, which ranks with timer 2.
    pub const SOUND: Self = Self(2);
    /// Of `ON BREAK GOSUB`, which `DI` does not hold back.
    pub const BREAK: Self = Self(TIMER_COUNT as u8);
}

#[derive(Clone, Copy, Default)]
struct Timer {
    /// The next tick, in beats since the machine was switched on; none if it is stopped.
    due: Option<u64>,
    period: Option<u64>,
    /// The ticks that have come, and whose handler has yet to run.
    owed: u64,
    handler: u32,
}

impl Timer {
    #[inline]
    fn catch_up(&mut self, now: u64) {
        if let Some(due) = self.due.filter(|&due| due <= now) {
            let ticks = 1 + self.period.map_or(0, |period| (now - due) / period);
            self.owed = LONGEST_QUEUE.min(self.owed + ticks);
            self.due = self.period.map(|period| due + ticks * period);
        }
    }
}

/// A handler under way.
#[derive(Clone, Copy)]
struct Interruption {
    priority: Priority,
    was_disabled: bool,
}

#[derive(Clone, Default)]
pub struct Timers {
    timers: [Timer; TIMER_COUNT],
    under_way: Vec<Interruption>,
    disabled: bool,
}

impl Timers {
    /// Sets a timer going in place of whatever it did before. A delay of 0 never fires.
    pub fn start(&mut self, clock: &Clock, timer: usize, delay: u64, repeats: bool, handler: u32) {
        let (now, timer) = (beat(clock), &mut self.timers[timer]);
        timer.catch_up(now);
        let due = (delay > 0).then_some(now + delay);
        *timer = Timer { due, period: repeats.then_some(delay), handler, ..*timer };
    }

    /// Stops a timer, and gives the beats that it had left.
    pub fn stop(&mut self, clock: &Clock, timer: usize) -> u64 {
        let (now, timer) = (beat(clock), &mut self.timers[timer]);
        timer.catch_up(now);
        timer.due.take().map_or(0, |due| due - now)
    }

    /// `DI` and `EI`. The end of a handler undoes its own.
    pub fn set_disabled(&mut self, disabled: bool) {
        self.disabled = disabled;
    }

    /// The handler to run now, if any. Call [`Self::finish`] when it returns.
    #[inline]
    pub fn take_due(&mut self, clock: &Clock) -> Option<u32> {
        let now = beat(clock);
        self.timers.iter_mut().for_each(|timer| timer.catch_up(now));
        let index = self.timers.iter().rposition(|timer| timer.owed > 0)?;
        if !self.interrupt(Priority(index as u8)) {
            return None;
        }
        self.timers[index].owed -= 1;
        Some(self.timers[index].handler)
    }

    /// Starts a handler of this priority, if it may run now.
    pub fn interrupt(&mut self, priority: Priority) -> bool {
        let outranked = self.under_way.last().is_some_and(|running| running.priority >= priority);
        let allowed = !outranked && (!self.disabled || priority == Priority::BREAK);
        if allowed {
            self.under_way.push(Interruption { priority, was_disabled: self.disabled });
        }
        allowed
    }

    /// The latest handler has returned.
    pub fn finish(&mut self) {
        if let Some(finished) = self.under_way.pop() {
            self.disabled = finished.was_disabled;
        }
    }
}

fn beat(clock: &Clock) -> u64 {
    clock.now() / TICKS_PER_BEAT
}
