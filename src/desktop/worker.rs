//! Runs the game's frames on a thread of their own, so that the window answers during a dear one.

use std::sync::mpsc::{self, Receiver, RecvTimeoutError, Sender};
use std::thread;
use std::time::Duration;

use crate::console::Frame;
use crate::machine::input::Input;
use crate::play::Game;

/// As much as a main thread has.
const STACK_BYTES: usize = 8 << 20;

/// How often the window is looked after while a frame goes on.
const PATIENCE: Duration = Duration::from_millis(20);

pub struct Worker {
    jobs: Sender<(Game, Input)>,
    results: Receiver<(Game, Frame)>,
}

/// What to do about a frame that is still running.
#[derive(PartialEq, Eq)]
pub enum Verdict {
    Wait,
    Abandon,
}

impl Worker {
    pub fn start() -> Self {
        let (jobs, inbox) = mpsc::channel::<(Game, Input)>();
        let (outbox, results) = mpsc::channel();
        let work = move || {
            for (mut game, input) in inbox {
                let frame = game.play(&input);
                _ = outbox.send((game, frame));
            }
        };
        let thread = thread::Builder::new().name("game".into()).stack_size(STACK_BYTES);
        thread.spawn(work).expect("a thread can be started");
        Self { jobs, results }
    }

    pub fn play(
        &self,
        game: Game,
        input: Input,
        mut meanwhile: impl FnMut() -> Verdict,
    ) -> Option<(Game, Frame)> {
        _ = self.jobs.send((game, input));
        loop {
            match self.results.recv_timeout(PATIENCE) {
                Ok(result) => return Some(result),
                Err(RecvTimeoutError::Timeout) if meanwhile() == Verdict::Abandon => return None,
                Err(RecvTimeoutError::Timeout) => {}
                Err(RecvTimeoutError::Disconnected) => panic!("the game's thread has failed"),
            }
        }
    }
}
