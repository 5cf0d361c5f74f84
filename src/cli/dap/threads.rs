//! The main program and its tasks as the client's threads, and their stack frames.

use serde::Deserialize;
use serde_json::{Value, json};

use super::adapter::{Adapter, Outcome};
use crate::basic::vm::{Activation, ThreadId};

/// The frames of the thread that stopped are numbered from 1, and those of the others from here.
const FIRST_OTHER_FRAME: usize = 1_000_000;

#[derive(Default, Deserialize)]
#[serde(default, rename_all = "camelCase")]
pub struct InThread {
    thread_id: Option<i64>,
}

#[derive(Default, Deserialize)]
#[serde(default, rename_all = "camelCase")]
pub struct StackTrace {
    #[serde(flatten)]
    thread: InThread,
    start_frame: usize,
    levels: usize,
}

/// The main program is thread 1.
pub fn number(thread: ThreadId) -> i64 {
    thread.0 + 1
}

impl Adapter {
    pub(super) fn threads(&self) -> Value {
        let tasks = self.debugger.iter().flat_map(|debugger| debugger.console().tasks());
        let tasks = tasks.map(|(id, name)| (id, format!("task {}: {name}", id.0)));
        let all = std::iter::once((ThreadId::MAIN, "BASIC".into())).chain(tasks);
        let all: Vec<_> = all.map(|(id, name)| json!({ "id": number(id), "name": name })).collect();
        json!({ "threads": all })
    }

    /// The one that is named, if it is running, and else the one that stopped.
    pub(super) fn thread(&mut self, InThread { thread_id }: InThread) -> Result<ThreadId, String> {
        let console = self.stopped()?.console();
        let named = thread_id.map(|number| ThreadId(number.saturating_sub(1)));
        Ok(named
            .filter(|&thread| console.nesting(thread).is_some())
            .unwrap_or(console.position().thread))
    }

    pub(super) fn stack_trace(&mut self, request: StackTrace) -> Outcome {
        let StackTrace { thread, start_frame, levels } = request;
        let (notation, thread) = (self.notation, self.thread(thread)?);
        let others = FIRST_OTHER_FRAME + self.other_frames.len();
        let debugger = self.stopped()?;
        let (console, stack) = (debugger.console(), debugger.stack(thread));
        let first_id = if thread == console.position().thread { 1 } else { others };
        let describe = |(index, activation): (usize, &Activation)| {
            let name = match activation.routine {
                0 if index + 1 == stack.len() => "(top level)",
                0 => "(GOSUB)",
                routine => &console.vm().code().routines[routine].name,
            };
            let mut frame = notation.place(debugger.game(), activation.span);
            (frame["id"], frame["name"]) = (json!(first_id + index), json!(name));
            frame
        };
        let levels = if levels == 0 { usize::MAX } else { levels };
        let frames: Vec<Value> =
            stack.iter().enumerate().skip(start_frame).take(levels).map(describe).collect();
        let reply = json!({ "stackFrames": frames, "totalFrames": stack.len() });
        if first_id == others {
            self.other_frames.extend(stack);
        }
        Ok(reply)
    }

    /// If none is named, the innermost is meant.
    pub(super) fn frame(&mut self, id: Option<usize>) -> Result<Activation, String> {
        let (debugger, id) = (self.stopped()?, id.unwrap_or(1));
        let found = match id.checked_sub(FIRST_OTHER_FRAME) {
            None => debugger
                .stack(debugger.console().position().thread)
                .get(id.wrapping_sub(1))
                .copied(),
            Some(index) => self.other_frames.get(index).copied(),
        };
        found.ok_or(format!("there is no stack frame {id}"))
    }
}
