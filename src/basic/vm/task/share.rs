//! How the tasks share what the main program has left of a frame's budget.
//!
//! A task may spend all but what is kept back for those after it. So as a rule each reaches its
//! `FRAME` before the next starts, and yet none can starve another.

/// The tasks have at least this between them, even if the main program has left nothing.
const LEAST_POOL: i64 = 1000;

/// This part of the pool is kept back for tasks that are started during the round.
const NEWCOMERS_PART: i64 = 16;

/// A task that needed less than this part of an equal share still has that kept back.
const LEAST_PART: i64 = 4;

#[derive(Clone)]
pub struct Shares {
    /// What the tasks may still spend.
    pub pool: i64,
    /// The rest of the frame's budget.
    pub outside: i64,
    equal: i64,
    kept_back: i64,
    /// How many tasks are still to have their turn in this pass.
    pub waiting: i64,
}

impl Shares {
    pub fn new(budget: i64, tasks: usize) -> Self {
        // One unit is left, so that a frame which tasks fill has not run out of budget.
        let pool = (budget - 1).max(LEAST_POOL);
        let (kept_back, waiting) = (pool / NEWCOMERS_PART, tasks as i64);
        let equal = (pool - kept_back) / waiting.max(1);
        Self { pool, outside: budget - pool, equal, kept_back, waiting }
    }

    /// Keeps back a little more than a task's last turn cost, if that reached its `FRAME`.
    #[inline]
    pub fn claim(&mut self, needed: Option<i64>) -> i64 {
        let wanted = needed.map_or(self.equal, |needed| needed + needed / 8);
        let claim = wanted.clamp(self.equal / LEAST_PART, self.equal);
        self.kept_back += claim;
        claim
    }

    /// What a task may spend in its first turn of the round. It is always enough to move on.
    #[inline]
    pub fn first_turn(&mut self, claim: i64, ran_out: bool) -> i64 {
        self.kept_back -= claim;
        let most = self.pool - self.kept_back;
        let share = if ran_out { most.min(self.pool / self.waiting.max(1)) } else { most };
        self.take(share)
    }

    /// What a task may spend of what the others have left.
    pub fn further_turn(&mut self) -> Option<i64> {
        (self.pool > 0).then(|| self.take(self.pool / self.waiting.max(1)))
    }

    #[inline]
    fn take(&mut self, share: i64) -> i64 {
        self.waiting -= 1;
        self.pool -= share.max(1);
        share.max(1)
    }
}
