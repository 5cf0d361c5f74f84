//! One key or button as a program sees it, a frame at a time.
//!
//! Every press is seen exactly once, however short: presses that share a frame queue up.

/// Frames before a held button repeats, and between repeats.
const REPEAT_DELAY: u32 = 16;
const REPEAT_PERIOD: u32 = 5;

/// More presses than a hand can make in a frame are noise.
const MOST_QUEUED: u8 = 4;

/// What a program can ask of a key or button.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Query {
    Held,
    Pressed,
    /// Pressed, and again at intervals while it is held.
    Repeated,
}

#[derive(Clone, Copy, Default)]
pub struct Switch {
    down: bool,
    queued: u8,
    pressed: bool,
    repeated: bool,
    /// The program has been told of the present press or repeat.
    told: bool,
    /// Frames since the last press was shown.
    age: u32,
    /// Frames for which it still counts as held, even if it has been let go.
    linger: u8,
}

impl Switch {
    pub fn is_down(&self) -> bool {
        self.down
    }

    pub fn is_held(&self) -> bool {
        self.down || self.linger > 0
    }

    pub fn set(&mut self, down: bool) {
        if down && !self.down {
            self.queued = (self.queued + 1).min(MOST_QUEUED);
        }
        self.down = down;
    }

    /// Starts a frame. A tap counts as held for `shortest` frames. With `keep`, a press that the
    /// program has not yet asked about stays.
    pub fn advance(&mut self, shortest: u8, keep: bool) {
        if keep && self.pressed && !self.told {
            return;
        }
        self.told = false;
        self.pressed = self.queued > 0;
        if self.pressed {
            (self.queued, self.age, self.linger) = (self.queued - 1, 0, shortest);
        } else {
            (self.age, self.linger) = (self.age.saturating_add(1), self.linger.saturating_sub(1));
        }
        let overdue = self.age.checked_sub(REPEAT_DELAY);
        self.repeated =
            self.pressed || self.down && overdue.is_some_and(|n| n % REPEAT_PERIOD == 0);
    }

    pub fn ask(&mut self, query: Query) -> bool {
        self.told = true;
        match query {
            Query::Held => self.is_held(),
            Query::Pressed => self.pressed,
            Query::Repeated => self.repeated,
        }
    }

    /// Forgets presses that nobody has acted on.
    pub fn discard_presses(&mut self) {
        (self.queued, self.pressed, self.repeated, self.linger) = (0, false, false, 0);
    }
}
