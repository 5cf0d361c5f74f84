//! Obeying a script, and knowing when a run without a window is over.

use std::path::Path;

use super::{RunError, Session, Shots};
use crate::cartridge::path::confine;
use crate::console::State;
use crate::host::{capture, interrupt, terminal};
use crate::machine::input::Input;
use crate::play::script::words::quote;
use crate::play::script::{Action, Cue, Player, Timeout};

impl Session {
    /// Runs as fast as it can until there is nothing more to run for.
    pub fn run_headless(&mut self) {
        while !self.is_over() && !self.has_program_stopped() {
            let is_scripted = self.obey_script(Timeout::Endless);
            if self.is_over() || !(is_scripted || self.can_run_unscripted()) {
                return;
            }
            self.run_frame(Input::default());
        }
        // The script's last checks still count, against the last screen.
        if !interrupt::has_come()
            && (self.game.is_some() || self.began_in_launcher || self.is_replay)
        {
            self.flush_saves();
            let timeout = Timeout::brief();
            while self.obey_script(timeout) && !self.is_out_of_frames() {
                self.player.iter_mut().for_each(Player::skip_frames);
            }
        }
    }

    /// A recording plays on, for its player may have rewound or restarted.
    fn has_program_stopped(&self) -> bool {
        let is_replaying =
            self.is_replay && self.player.as_ref().is_some_and(|it| !it.is_finished());
        let has_stopped = match &self.game {
            Some(game) => matches!(game.console.state(), State::Ended | State::Error),
            None => true,
        };
        has_stopped && !is_replaying && !self.began_in_launcher
    }

    fn can_run_unscripted(&self) -> bool {
        let is_waiting = self.state() != State::Running || self.shell.is_open();
        match &self.player {
            Some(_) if self.plan.frames.is_none() => false,
            Some(player) if player.has_events() => true,
            _ if self.shell.is_open() && self.plan.frames.is_some() => true,
            _ => !is_waiting,
        }
    }

    /// Obeys lines until one needs a frame, and returns whether one does.
    pub(super) fn obey_script(&mut self, timeout: Timeout) -> bool {
        while let Some(player) = self.player.as_mut().filter(|_| self.failure.is_none()) {
            let obeyed = match player.cue(timeout, || self.shell.screen_text(self.game.as_ref())) {
                Ok(Cue::Frame) => return true,
                Ok(Cue::Idle) => break,
                Ok(Cue::Act(action)) => self.act(action),
                Ok(Cue::TimedOut(text)) => Err(self.missed(&text, "never came on the screen")),
                Err(reason) => Err(reason.into()),
            };
            obeyed.unwrap_or_else(|failure| self.fail(failure));
        }
        false
    }

    /// Lest a script that `--frames` cut short be taken for one that passed.
    pub(super) fn mention_unreached_check(&self) {
        if self.failure.is_none()
            && self.is_out_of_frames()
            && let Some(place) = self.player.as_ref().and_then(Player::next_check)
        {
            terminal::warn(format_args!(
                "{place}: --frames ended the run before this check passed"
            ));
        }
    }

    fn act(&mut self, action: Action) -> Result<(), RunError> {
        if !self.plan.in_window {
            // So that the line sees any failure to save, and its reader sees the saves.
            self.flush_saves();
        }
        match action {
            Action::Expect(text) if self.screen_text().contains(&text) => {}
            Action::Expect(text) => return Err(self.missed(&text, "is not on the screen")),
            Action::Screen => drop(terminal::print(&self.screen_text())),
            Action::Echo(text) => drop(terminal::print(&(text + "\n"))),
            Action::Shot(path) => self.shoot(&path)?,
            Action::Notice(text) => self.show_notice(&text),
            Action::Reload(archive) => {
                if let Some(slot) = self.slot.as_ref().filter(|_| self.is_replay) {
                    self.reload(archive.open(slot.cartridge.origin().clone())?);
                }
            }
        }
        Ok(())
    }

    fn shoot(&self, path: &Path) -> Result<(), String> {
        let path = match &self.plan.shots {
            Shots::Nowhere => return Ok(()),
            Shots::Anywhere => path.into(),
            Shots::Within(folder) => {
                let name = confine(&path.to_string_lossy()).ok();
                let name = name.filter(|name| !name.contains('/') && name.ends_with(".png"));
                let path = name.map(|name| folder.join(name));
                let path = path.filter(|path| !path.is_symlink() && !folder.is_symlink());
                let rule = "a test's `shot` takes a plain name such as title.png";
                path.ok_or_else(|| format!("{}: {rule}", self.script_place()))?
            }
        };
        capture::screenshot(&self.picture(), &path)
    }

    /// Reports text that a script wanted, with the screen as it is.
    fn missed(&self, text: &str, how: &str) -> RunError {
        let text = quote(&text.chars().take(200).collect::<String>());
        let rows: String = self.screen_text().lines().map(|row| format!("  | {row}\n")).collect();
        let screen = if rows.is_empty() { "is blank".into() } else { format!("shows:\n{rows}") };
        let stopped = if self.state() == State::Ended { " after the program ended" } else { "" };
        let (place, frame) = (self.script_place(), self.frames);
        terminal::tell(format!(
            "error: {place}: {text} {how}\nAt frame {frame}{stopped} it {screen}"
        ));
        RunError::Program
    }

    fn script_place(&self) -> String {
        self.player.as_ref().map(Player::place).unwrap_or_default()
    }
}
