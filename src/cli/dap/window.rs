//! The debugged game in its window, which stays alive whether the game runs or not.

use std::time::{Duration, Instant};

use serde_json::json;

use super::adapter::Adapter;
use crate::console::Frame;
use crate::debugger::Debugger;
use crate::desktop::Stage;
use crate::machine::input::Input;
use crate::play::Session;
use crate::play::session::PlayFrame;

/// The part of a window's frame that goes to the client, and then as much again to the game.
const TURN: Duration = Duration::from_millis(14);

const NOT_LAUNCHED: &str = "a window opens only for a launched program";

impl Adapter {
    fn on_stage(&self) -> &Debugger {
        self.debugger.as_ref().expect(NOT_LAUNCHED)
    }
}

impl Stage for Adapter {
    fn step(&mut self, input: Input, _: &mut PlayFrame) -> Frame {
        if let Some(launch) = self.awaiting_window.take() {
            self.finish_launch(&launch, Ok(json!({})));
        }
        let deadline = Instant::now() + TURN;
        while Instant::now() < deadline && self.has_client() && self.serve(false) {}
        let deadline = Instant::now() + TURN;
        let frame = self.debugger.as_mut().map(|it| it.play(input, || Instant::now() > deadline));
        self.pass_on_news();
        frame.unwrap_or_default()
    }

    fn is_over(&self) -> bool {
        !self.has_client() || self.on_stage().is_over()
    }

    fn title(&self) -> String {
        let debugger = self.on_stage();
        let activity = if debugger.is_moving() { "debugging" } else { "stopped" };
        format!("{} ({activity}) - cpc16", debugger.game().cartridge.title())
    }

    fn session_mut(&mut self) -> &mut Session {
        self.debugger.as_mut().expect(NOT_LAUNCHED).session_mut()
    }

    fn session(&self) -> &Session {
        self.on_stage().session()
    }
}
