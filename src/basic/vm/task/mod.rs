//! Tasks: `SUB`s that run beside the main program.
//!
//! When the main program reaches `FRAME` it waits for a [`Round`], in which the tasks take turns.
//! For its turn a task's frames are copied onto the stack, above those of the main program.

mod round;
mod share;

pub use round::{Round, TurnEnd};

use super::dispatch::{Context, Link};
use super::heap::{Hold, WORD_BYTES};
use super::{Back, RawFault};
use crate::basic::service::TaskSettings;

/// The most tasks that can be running at once.
pub const MAX_TASKS: usize = 10_000;

/// What a task is counted as taking beyond its frames.
const TASK_BYTES: usize = 160;
const START_COST: i64 = 10;

/// How far the main program or a task has got.
#[derive(Clone, Default)]
pub struct Thread {
    pub pc: usize,
    /// Where the running routine's frame starts. For a task between turns, within its own words.
    pub base: usize,
    pub depth: u32,
    /// The [`Site::unpaid`](super::Site::unpaid) of where it stands.
    pub unpaid: u32,
    /// The instruction that it ran last.
    pub last: usize,
    /// Each with the call depth at which it began.
    pub gosubs: Vec<(Back, u32)>,
    pub holds: Vec<Hold>,
}

#[derive(Clone)]
pub struct Task {
    pub id: i64,
    /// The instruction that started it, and the routine that it started in.
    pub origin: usize,
    pub routine: usize,
    /// During its turn this and the settings are the main program's, and `words` are out of date.
    pub thread: Thread,
    pub words: Vec<u64>,
    settings: TaskSettings,
    progress: Progress,
    /// What it overspent, which comes out of its next turns and nobody else's.
    overspent: i64,
    /// What its last turn cost, unless it ran out of budget.
    needed: Option<i64>,
    /// What is kept back for it in this round.
    claim: i64,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Progress {
    /// It has yet to reach its `FRAME` in this round.
    Due,
    AtFrame,
    /// It is forgotten before the next round.
    Ended,
}

#[derive(Clone, Default)]
pub struct Tasks {
    /// In the order of starting, and so of their ids.
    all: Vec<Task>,
    running: usize,
    last_id: i64,
    pub round: Option<Round>,
}

impl Task {
    fn bytes(&self) -> usize {
        TASK_BYTES + self.words.len() * WORD_BYTES
    }
}

impl Tasks {
    pub fn running(&self) -> impl Iterator<Item = &Task> {
        self.all.iter().filter(|task| task.progress != Progress::Ended)
    }

    /// The one whose turn it is.
    #[inline(always)]
    pub fn current(&self) -> Option<&Task> {
        self.all.get(self.round.as_ref()?.turn)
    }

    /// The one with this id, if it is running.
    pub fn find(&self, id: i64) -> Option<&Task> {
        self.index_of(id).map(|index| &self.all[index])
    }

    pub fn is_empty(&self) -> bool {
        self.running == 0
    }

    /// A copy in which it is nobody's turn, and each task is only an id, for a debugger's question.
    pub fn at_rest(&self) -> Self {
        let only_id = |task: &Task| Task { thread: Thread::default(), words: vec![], ..*task };
        Self { all: self.all.iter().map(only_id).collect(), round: None, ..*self }
    }

    fn index_of(&self, id: i64) -> Option<usize> {
        let index = self.all.binary_search_by_key(&id, |task| task.id).ok()?;
        (self.all[index].progress != Progress::Ended).then_some(index)
    }
}

impl Context<'_> {
    /// Starts a task with these arguments, which takes over the holds from `mark` up. Gives its id.
    pub(super) fn start_task(
        &mut self,
        routine: usize,
        arguments: impl Iterator<Item = u64>,
        mark: usize,
        origin: usize,
    ) -> Result<i64, RawFault> {
        let pc = self.code.entry_of(routine)?;
        let tasks = &mut self.state.tasks;
        if tasks.running >= MAX_TASKS {
            return Err(RawFault::TooManyTasks);
        }
        if tasks.round.is_none() && tasks.all.len() > 2 * tasks.running {
            tasks.all.retain(|task| task.progress != Progress::Ended);
        }
        let link = Link { pc: self.code.task_end, distance: 0 };
        let holds = self.state.thread.holds.split_off(mark);
        let task = Task {
            id: tasks.last_id + 1,
            origin,
            routine,
            thread: Thread { pc, depth: 1, last: pc, holds, ..Thread::default() },
            words: std::iter::once(link.pack()).chain(arguments).collect(),
            settings: TaskSettings::default(),
            progress: Progress::Due,
            overspent: 0,
            needed: Some(0),
            claim: 0,
        };
        self.state.strings.claim(task.bytes())?;
        self.state.strings.work += START_COST;
        tasks.all.push(task);
        tasks.last_id += 1;
        tasks.running += 1;
        if let Some(round) = &mut tasks.round {
            round.welcome();
        }
        Ok(tasks.last_id)
    }

    /// For any task but the one whose turn it is.
    pub(super) fn cancel_task(&mut self, id: i64) {
        if let Some(index) = self.state.tasks.index_of(id) {
            self.end_task(index);
        }
    }

    /// Frees all that a task has, and charges for that and for what it overspent.
    fn end_task(&mut self, index: usize) {
        let task = &mut self.state.tasks.all[index];
        self.state.strings.unclaim(task.bytes());
        self.state.strings.work += task.overspent;
        task.progress = Progress::Ended;
        let (thread, words) = (std::mem::take(&mut task.thread), std::mem::take(&mut task.words));
        self.state.tasks.running -= 1;

        let (mut pc, mut frame) = (thread.pc, thread.base..words.len());
        for _ in 0..thread.depth {
            let owners = &self.code.routine_at(pc).string_owners;
            self.state.strings.work += 1 + super::heap::work(owners.len());
            for owner in owners.iter().filter(|owner| owner.instructions.contains(&pc)) {
                // What lies past a frame's end is its callee's.
                if let Some(&text) = words[frame.clone()].get(usize::from(owner.slot)) {
                    self.state.strings.free(text);
                }
            }
            let link = Link::unpack(words[frame.start]);
            (pc, frame) = (link.pc, frame.start - link.distance..frame.start);
        }
        thread.holds.into_iter().rev().for_each(|hold| self.memory().release(hold));
    }
}
