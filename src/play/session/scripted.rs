//! Obeying a script, and knowing when a run without a player is over.

use super::{Effect, RunError, Session};
use crate::console::State;
use crate::play::script::{Action, Cue, Player, Script};
use crate::play::words::quote;

/// What the script wants next.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Due {
    Frame,
    /// A line that takes no time, for [`Session::obey_line`].
    Line,
    /// It has no line, for now or for good; or the run has failed.
    Nothing,
}

impl Session {
    pub fn due(&mut self) -> Due {
        let Some(mut player) = self.player.take_if(|_| self.error.is_none()) else {
            return Due::Nothing;
        };
        let cue = player.cue(|| self.readable_text());
        self.player = Some(player);
        match cue {
            Ok(Cue::Frame) => return Due::Frame,
            Ok(Cue::Action) => return Due::Line,
            Ok(Cue::Idle) => {}
            Ok(Cue::TimedOut(text)) => self.miss(&text, "never came on the screen"),
            Err(reason) => self.fail(reason),
        }
        Due::Nothing
    }

    pub fn obey_line(&mut self) {
        let Some(action) = self.player.as_mut().and_then(Player::take_action) else { return };
        match action {
            Action::Expect(text) if self.readable_text().contains(&text) => {}
            Action::Expect(text) => self.miss(&text, "is not on the screen"),
            Action::Screen => self.effects.push(Effect::Print(self.screen_text())),
            Action::Echo(text) => self.effects.push(Effect::Print(text + "\n")),
            Action::Shot(path) => {
                let (picture, place) = (self.picture(), self.script_place());
                self.effects.push(Effect::Shot { path, picture, place });
            }
            Action::Notice(text) => self.show_notice(&text),
            Action::Reload(archive) => {
                let current = self.cartridge().filter(|_| self.is_replay);
                match current.map(|it| archive.open(it.origin().clone())) {
                    Some(Ok(cartridge)) => self.reload(cartridge),
                    Some(Err(reason)) => self.fail(reason),
                    None => {}
                }
            }
        }
    }

    /// Obeys lines until one needs a frame, and returns whether one does.
    pub fn obey_script(&mut self) -> bool {
        while self.due() == Due::Line {
            self.obey_line();
        }
        self.due() == Due::Frame
    }

    /// For adding the lines of a stream, unless the run has failed.
    pub fn script_mut(&mut self) -> Option<&mut Script> {
        self.player.as_mut().filter(|_| self.error.is_none()).map(Player::script_mut)
    }

    /// A recording plays on, for its player may have rewound or restarted.
    pub fn has_program_stopped(&self) -> bool {
        let is_replaying =
            self.is_replay && self.player.as_ref().is_some_and(|it| !it.is_finished());
        let is_live = |state| matches!(state, State::Running | State::Waiting);
        let has_stopped = !self.game().is_some_and(|game| is_live(game.console.state()));
        has_stopped && !is_replaying && !self.has_launcher && self.editing.is_none()
    }

    /// Whether a run without a player has cause for a frame that its script does not ask for.
    pub fn can_run_unscripted(&self) -> bool {
        let has_limit = self.options.frame_limit.is_some();
        match &self.player {
            Some(_) if !has_limit => false,
            Some(player) if player.has_events() => true,
            _ if self.is_in_menu() => has_limit,
            _ => self.state() == State::Running,
        }
    }

    /// Whether, once no more frames will run, the script's last checks count against the screen.
    pub fn has_screen_to_check(&self) -> bool {
        self.game.is_some() || self.has_launcher || self.is_replay || self.editing.is_some()
    }

    /// Passes over the frames that are due, as none will run. False if the frame limit is why.
    pub fn skip_frames(&mut self) -> bool {
        let has_frames = !self.is_out_of_frames();
        self.player.as_mut().filter(|_| has_frames).map(Player::skip_frames).is_some()
    }

    /// Lest a script that `--frames` cut short be taken for one that passed.
    pub(super) fn mention_unreached_check(&mut self) {
        if self.error.is_none()
            && self.is_out_of_frames()
            && let Some(place) = self.player.as_ref().and_then(Player::next_check)
        {
            let warning =
                format!("warning: {place}: --frames ended the run before this check passed");
            self.effects.push(Effect::Log(warning));
        }
    }

    /// Fails for want of some text, and shows the screen as it is.
    fn miss(&mut self, text: &str, how: &str) {
        let text = quote(&text.chars().take(200).collect::<String>());
        let rows: String = self.screen_text().lines().map(|row| format!("  | {row}\n")).collect();
        let screen = if rows.is_empty() { "is blank".into() } else { format!("shows:\n{rows}") };
        let stopped = if self.state() == State::Ended { " after the program ended" } else { "" };
        let (place, frame) = (self.script_place(), self.frames);
        let message =
            format!("error: {place}: {text} {how}\nAt frame {frame}{stopped} it {screen}");
        self.effects.push(Effect::Log(message));
        self.fail(RunError::Program);
    }

    fn script_place(&self) -> String {
        self.player.as_ref().map(Player::place).unwrap_or_default()
    }
}
