//! The turns that the tasks take at one `FRAME` of the main program.

use super::share::Shares;
use super::{Progress, Tasks};
use crate::basic::vm::RawFault;
use crate::basic::vm::dispatch::Context;
use crate::basic::vm::heap::WORD_BYTES;

/// A turn costs one unit, and one more for each this many calls that the task has under way.
const CALLS_PER_UNIT: u32 = 8;

/// How often the tasks that ran out of budget are offered what the others left.
const FURTHER_PASSES: u32 = 3;

/// One statement can overspend by much. Past this in all, the remaining tasks miss the round.
const MOST_OVERSPENT: i64 = 4_000_000;

#[derive(Clone)]
pub struct Round {
    /// The index of the task whose turn it is.
    pub(super) turn: usize,
    /// Where a task's frames start on the stack, and how far those of any task reach.
    pub floor: usize,
    pub reach: usize,
    shares: Shares,
    /// What the task had for this turn.
    share: i64,
    /// How many tasks there were at the start.
    first_count: usize,
    pass: u32,
    overspent: i64,
}

/// Why a task's turn is over.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum TurnEnd {
    AtFrame,
    OutOfBudget,
    Ended,
}

impl Round {
    /// A task has been started.
    pub(super) fn welcome(&mut self) {
        self.shares.waiting += 1;
    }

    /// What is left of the frame's budget, if the running task has this left of its share.
    pub fn budget(&self, of_share: i64) -> i64 {
        self.shares.outside + self.shares.pool + of_share.max(0)
    }
}

impl Tasks {
    /// [`Context::next_turn`] must follow, once the stack has room for [`Round::reach`].
    pub fn begin_round(&mut self, budget: i64, floor: usize) {
        if self.all.len() > self.running {
            self.all.retain(|task| task.progress != Progress::Ended);
        }
        let (mut shares, mut reach) = (Shares::new(budget, self.all.len()), floor);
        for task in &mut self.all {
            task.progress = Progress::Due;
            task.claim = shares.claim(task.needed);
            reach = reach.max(floor + task.thread.base);
        }
        let first_count = self.all.len();
        self.round = Some(Round {
            turn: BEFORE_FIRST,
            floor,
            reach,
            shares,
            share: 0,
            first_count,
            pass: 0,
            overspent: 0,
        });
    }

    /// Picks the task that is to run, and gives what it may spend.
    #[inline]
    fn choose(&mut self) -> Option<i64> {
        let round = self.round.as_mut().filter(|round| round.overspent <= MOST_OVERSPENT)?;
        loop {
            round.turn = round.turn.wrapping_add(1);
            let Some(task) = self.all.get_mut(round.turn) else {
                let due = self.all.iter().filter(|task| task.progress == Progress::Due).count();
                if due == 0 || round.pass == FURTHER_PASSES {
                    return None;
                }
                (round.turn, round.pass, round.shares.waiting) =
                    (BEFORE_FIRST, round.pass + 1, due as i64);
                continue;
            };
            round.share = match task.progress {
                Progress::AtFrame | Progress::Ended => continue,
                _ if round.pass > 0 || round.turn >= round.first_count => {
                    round.shares.further_turn()?
                }
                _ => round.shares.first_turn(task.claim, task.needed.is_none()),
            };
            let budget = round.share - task.overspent;
            task.overspent = (-budget).max(0);
            if budget > 0 {
                return Some(budget);
            }
            task.needed = None;
        }
    }
}

const BEFORE_FIRST: usize = usize::MAX;

impl Context<'_> {
    /// Goes on in the next task that is due, or with none left, in the main program.
    #[inline]
    pub(in crate::basic::vm) fn next_turn(&mut self) {
        let state = &mut self.state;
        let (budget, Some(round)) = (state.tasks.choose(), &state.tasks.round) else { return };
        let Some(budget) = budget else {
            state.budget = round.budget(0);
            state.tasks.round = None;
            return;
        };
        let task = &mut state.tasks.all[round.turn];
        for (slot, &word) in self.stack.words()[round.floor..].iter().zip(&task.words) {
            slot.set(word);
        }
        std::mem::swap(&mut state.thread, &mut task.thread);
        self.host.exchange_settings(&mut task.settings);
        state.thread.base += round.floor;
        let cost = 1 + i64::from(state.thread.depth / CALLS_PER_UNIT);
        state.budget = budget - cost;
        state.spent += cost;
    }

    /// Puts the running task away. [`Self::next_turn`] must follow.
    #[inline]
    pub(in crate::basic::vm) fn end_turn(&mut self, end: TurnEnd) -> Result<(), RawFault> {
        let state = &mut self.state;
        let round = state.tasks.round.as_mut().ok_or(RawFault::Lost)?;
        let (turn, task) = (round.turn, &mut state.tasks.all[round.turn]);
        let frame_end = state.thread.base + self.code.routine_at(state.thread.pc).frame_size;
        let frames = &self.stack.words()[round.floor..frame_end];
        if frames.len() != task.words.len() {
            state.strings.unclaim(task.words.len() * WORD_BYTES);
            state.strings.claim(frames.len() * WORD_BYTES)?;
            task.words.resize(frames.len(), 0);
            task.words.shrink_to(4 * frames.len());
        }
        task.words.iter_mut().zip(frames).for_each(|(word, slot)| *word = slot.get());
        round.reach = round.reach.max(state.thread.base);
        state.thread.base -= round.floor;
        std::mem::swap(&mut state.thread, &mut task.thread);
        self.host.exchange_settings(&mut task.settings);

        round.shares.pool += state.budget.max(0);
        task.overspent = (-state.budget).max(0);
        round.overspent += task.overspent;
        let needed = if round.pass == 0 { round.share - state.budget } else { i32::MAX.into() };
        task.needed = (end == TurnEnd::AtFrame).then_some(needed);
        match end {
            TurnEnd::AtFrame => task.progress = Progress::AtFrame,
            TurnEnd::OutOfBudget => {}
            TurnEnd::Ended => {
                self.end_task(turn);
                let work = self.state.strings.take_work();
                if let Some(round) = &mut self.state.tasks.round {
                    round.shares.pool -= work;
                }
            }
        }
        Ok(())
    }
}
