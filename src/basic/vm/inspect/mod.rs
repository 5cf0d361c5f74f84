//! Looks into a stopped VM.

mod contents;
mod question;

pub use contents::{Contents, Elements, ElementsKind};
pub use question::Question;

use super::dispatch::Link;
use super::heap::WORD_BYTES;
use super::task::{Task, Thread};
use super::{Back, Code, MEMORY_LIMIT, Vm};
use crate::basic::source::Span;

/// The main program or a task. A task has the id that `START` gave.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct ThreadId(pub i64);

impl ThreadId {
    pub const MAIN: Self = Self(0);
}

/// A routine that is under way.
#[derive(Clone, Copy)]
pub struct Activation {
    /// In [`Code::routines`].
    pub routine: usize,
    /// Where it stands: for all but the innermost, at a call.
    pub span: Span,
    thread: ThreadId,
    /// Where its frame starts, among its thread's words.
    base: usize,
    /// Whether its locals have been made.
    is_ready: bool,
}

impl Activation {
    pub fn at_top_level(span: Span) -> Self {
        Self { routine: 0, span, thread: ThreadId::MAIN, base: 0, is_ready: true }
    }
}

/// A longer call chain has its middle folded.
const SHOWN_CALLS: usize = 8;

impl Vm {
    pub fn code(&self) -> &Code {
        &self.code
    }

    /// The instruction that ran last.
    pub fn instruction(&self) -> usize {
        self.state.thread.last
    }

    /// The whole of the statement that [`Self::span`] is in.
    pub fn statement(&self) -> Span {
        self.code.sites[self.instruction()].statement
    }

    pub fn call_depth(&self) -> usize {
        self.state.thread.depth as usize
    }

    /// Grows with each call and each `GOSUB` that a thread has under way. `None` once it has ended.
    pub fn nesting(&self, id: ThreadId) -> Option<usize> {
        self.find_thread(id).map(|(thread, _)| thread.depth as usize + thread.gosubs.len())
    }

    /// The one that is running.
    pub fn thread(&self) -> ThreadId {
        self.state.tasks.current().map_or(ThreadId::MAIN, |task| ThreadId(task.id))
    }

    /// Each task that is running, with the name of its `SUB`.
    pub fn tasks(&self) -> impl Iterator<Item = (ThreadId, &str)> {
        let name = |task: &Task| self.code.routines[task.routine].name.as_str();
        self.state.tasks.running().map(move |task| (ThreadId(task.id), name(task)))
    }

    /// How far a thread has got, and the words that its frames are among.
    fn find_thread(&self, id: ThreadId) -> Option<(&Thread, &[u64])> {
        match self.state.tasks.current() {
            _ if id == self.thread() => Some((&self.state.thread, &self.words)),
            Some(current) if id == ThreadId::MAIN => Some((&current.thread, &self.words)),
            _ => self.state.tasks.find(id.0).map(|task| (&task.thread, &task.words[..])),
        }
    }

    /// The words from the start of a routine's frame.
    fn frame_of(&self, activation: Activation) -> &[u64] {
        let words = self.find_thread(activation.thread).map(|(_, words)| words);
        let frame = words.and_then(|words| words.get(activation.base..)).unwrap_or_default();
        let parameters = frame.get(..self.code.routines[activation.routine].parameter_slots);
        parameters.filter(|_| !activation.is_ready).unwrap_or(frame)
    }

    /// A thread's routines, innermost first, each followed by the places of its own `GOSUB`s.
    pub fn stack_of(&self, id: ThreadId) -> Vec<Activation> {
        let Some((thread, _)) = self.find_thread(id) else { return vec![] };
        let mut gosubs = thread.gosubs.iter().rev().peekable();
        let mut stack = Vec::new();
        for (activation, depth) in self.activations_of(id).zip((0..=thread.depth).rev()) {
            stack.push(activation);
            while let Some((back, _)) = gosubs.next_if(|(_, begun_at)| *begun_at == depth) {
                if let Back::To(pc) = back {
                    stack.push(Activation { span: self.code.sites[pc - 1].part, ..activation });
                }
            }
        }
        stack
    }

    /// Roughly the bytes that a clone takes.
    pub fn footprint(&self) -> usize {
        const COLLECTION_BYTES: usize = 72;
        let heap = &self.state.heap;
        let counted = MEMORY_LIMIT - self.state.strings.room;
        // What has been freed is copied too.
        let extent = heap.words.len() * WORD_BYTES + heap.collections.extent() * COLLECTION_BYTES;
        self.frame_end() * WORD_BYTES + counted.max(extent / 2) + self.state.strings.footprint()
    }

    /// Where each routine under way was called, innermost first. Recursion is shown once.
    pub fn call_chain(&self) -> Vec<(Span, String)> {
        let name = |routine: usize| self.code.routines[routine].name.as_str();
        let calls: Vec<(&str, Span)> = self
            .activations()
            .zip(self.activations().skip(1))
            .map(|(callee, caller)| (name(callee.routine), caller.span))
            .collect();
        let note = |same: &[(&str, Span)]| match (same[0], same.len()) {
            (("", span), _) => (span, "a timer interrupted the program here".into()),
            ((name, span), 1) => (span, format!("in {name}, called here")),
            ((name, span), times) => (span, format!("in {name}, called here {times} times")),
        };
        let mut notes: Vec<_> = calls.chunk_by(|a, b| a == b).map(note).collect();
        if notes.len() > SHOWN_CALLS {
            let folded = SHOWN_CALLS / 2..notes.len() - SHOWN_CALLS / 2 + 1;
            let summary = (notes[folded.start].0, format!("and {} more calls", folded.len()));
            notes.splice(folded, [summary]);
        }
        if let Some(task) = self.state.tasks.current() {
            let note = format!("in the task {}, started here", name(task.routine));
            notes.push((self.code.sites[task.origin].part, note));
        }
        notes
    }

    /// The routines under way, innermost first. The last is the top level, or a task's `SUB`.
    pub fn activations(&self) -> impl Iterator<Item = Activation> {
        self.activations_of(self.thread())
    }

    fn activations_of(&self, id: ThreadId) -> impl Iterator<Item = Activation> {
        self.find_thread(id).into_iter().flat_map(move |(thread, words)| {
            let routine = self.code.routine_number(thread.pc);
            let span = if id == self.thread() {
                self.span()
            } else {
                self.code.sites[thread.last].statement
            };
            let is_ready = thread.pc >= self.code.routines[routine].ready;
            let innermost = Activation { routine, span, thread: id, base: thread.base, is_ready };
            let callers = std::iter::successors(Some(innermost), move |callee| {
                let Link { pc, distance } = Link::unpack(*words.get(callee.base)?);
                let span = self.code.sites.get(pc.checked_sub(1)?)?.part;
                let (routine, base) =
                    (self.code.sites.get(pc)?.routine as usize, callee.base.checked_sub(distance)?);
                Some(Activation { routine, span, thread: id, base, is_ready: true })
            });
            callers.take(thread.depth as usize + usize::from(id == ThreadId::MAIN))
        })
    }
}
