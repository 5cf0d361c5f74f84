//! The one stack that `FOR`, `WHILE` and `GOSUB` share.
//!
//! Closing a loop drops those opened inside it, and `RETURN` drops those of its subroutine. A
//! subroutine cannot see its caller's loops.

use super::arithmetic::to_integer;
use super::interpreter::{Interpreter, word};
use super::storage::{number_at, set_number, variable_type};
use crate::basic::fault::{ErrorCode, Fault};
use crate::basic::number::narrow;
use crate::basic::service::{Call, Outcome, Reply};
use crate::listing::syntax::VariableType;
use crate::listing::syntax::operation::Flow;

/// The bytes that a CPC has for it: enough for 83 `GOSUB`s.
const CAPACITY: usize = 503;

#[derive(Clone, Copy, PartialEq)]
pub enum Caller {
    Program,
    Event,
}

#[derive(Clone, Copy)]
struct Counter {
    ty: VariableType,
    place: u16,
    limit: f64,
    step: f64,
}

impl Counter {
    /// With a step of 0, a loop ends only when the counter is at its limit.
    fn runs_with(&self, value: f64) -> bool {
        value.partial_cmp(&self.limit) != self.step.partial_cmp(&0.0)
    }
}

#[derive(Clone, Copy)]
enum Entry {
    For { key: u16, counter: Counter },
    While { key: u16 },
    Gosub { after: u16, caller: Caller },
}

impl Entry {
    /// On a CPC.
    fn size(&self) -> usize {
        match self {
            Self::For { counter, .. } => 12 + 2 * usize::from(counter.ty.size()),
            Self::While { .. } => 7,
            Self::Gosub { .. } => 6,
        }
    }

    fn key(&self) -> Option<u16> {
        match *self {
            Self::For { key, .. } | Self::While { key } => Some(key),
            Self::Gosub { .. } => None,
        }
    }
}

#[derive(Clone, Default)]
pub struct Stack {
    entries: Vec<Entry>,
}

impl Stack {
    pub fn gosub(&mut self, after: u16, caller: Caller) -> Result<(), Fault> {
        self.push(Entry::Gosub { after, caller })
    }

    /// An address within each statement that has called a subroutine, innermost first.
    pub fn callers(&self) -> impl Iterator<Item = u16> {
        self.entries.iter().rev().filter_map(|entry| match *entry {
            Entry::Gosub { after, caller: Caller::Program } => Some(after - 1),
            Entry::Gosub { after, caller: Caller::Event } => Some(after),
            _ => None,
        })
    }

    fn push(&mut self, entry: Entry) -> Result<(), Fault> {
        self.entries.push(entry);
        if self.entries.iter().map(Entry::size).sum::<usize>() > CAPACITY {
            self.entries.clear();
            return Err(Fault::new(ErrorCode::MEMORY_FULL, "too many GOSUBs and loops are open"));
        }
        Ok(())
    }

    /// Makes this loop the innermost, if it is open.
    #[inline]
    fn unwind_to(&mut self, key: u16) -> Option<Entry> {
        let depth = self.entries.iter().rev().map_while(Entry::key).position(|open| open == key)?;
        self.entries.truncate(self.entries.len() - depth);
        self.entries.last().copied()
    }

    /// A loop that is started again replaces itself.
    fn open(&mut self, entry: Entry) -> Result<(), Fault> {
        if entry.key().and_then(|key| self.unwind_to(key)).is_some() {
            self.entries.pop();
        }
        self.push(entry)
    }

    fn end_subroutine(&mut self) -> Option<(u16, Caller)> {
        let (index, found) =
            self.entries.iter().enumerate().rev().find_map(|(index, entry)| match *entry {
                Entry::Gosub { after, caller } => Some((index, (after, caller))),
                _ => None,
            })?;
        self.entries.truncate(index);
        Some(found)
    }
}

impl Interpreter<'_> {
    #[inline]
    pub(super) fn flow(&mut self, operation: Flow, call: &mut Call) -> Outcome {
        let (stack, key) = (&mut self.state.stack, word(call, 0));
        match operation {
            Flow::For => {
                let (ty, place) = (variable_type(call, 1), word(call, 2));
                let counter = Counter { ty, place, limit: call.real(4), step: call.real(5) };
                stack.open(Entry::For { key, counter })?;
                return Ok(self.count(counter, call.real(3)));
            }
            Flow::Next => return self.next(key, call),
            Flow::While => stack.open(Entry::While { key })?,
            Flow::Wend => _ = stack.unwind_to(key).ok_or(ErrorCode::UNEXPECTED_WEND)?,
            Flow::LeaveWhile => _ = stack.entries.pop(),
            Flow::Gosub => stack.gosub(word(call, 0), Caller::Program)?,
            Flow::Return => {
                let (after, caller) = stack.end_subroutine().ok_or(ErrorCode::UNEXPECTED_RETURN)?;
                if caller == Caller::Event {
                    self.machine.timers.finish();
                }
                return self.jump(after);
            }
        }
        Ok(Reply::Done)
    }

    #[inline]
    fn next(&mut self, key: u16, call: &mut Call) -> Outcome {
        let Some(Entry::For { counter, .. }) = self.state.stack.unwind_to(key) else {
            return Err(ErrorCode::UNEXPECTED_NEXT.into());
        };
        let sum = number_at(&self.machine.memory, counter.ty, counter.place) + counter.step;
        let value = match (counter.ty, narrow(sum)) {
            (VariableType::Integer, _) => to_integer(sum)?.into(),
            (_, Some(value)) => value,
            (_, None) => self.fit(sum, call).map(|_| sum)?,
        };
        Ok(self.count(counter, value))
    }

    /// Sets the counter of the innermost loop, and gives whether its body is to run.
    #[inline]
    fn count(&mut self, counter: Counter, value: f64) -> Reply {
        set_number(&mut self.machine.memory, counter.ty, counter.place, value);
        let runs = counter.runs_with(value);
        if !runs {
            self.state.stack.entries.pop();
        }
        runs.into()
    }
}
