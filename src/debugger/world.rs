//! What lies outside a game that is being debugged: its player or script, the shell and the saves.
//!
//! Only frames that are run for the first time have anything to do with it.

use super::{Launch, News};
use crate::console::{Frame, State};
use crate::host::store::Store;
use crate::machine::input::{Event, Input};
use crate::play::Game;
use crate::play::script::words::quote;
use crate::play::script::{Action, Cue, Player, Timeout};
use crate::play::settings::Settings;
use crate::play::shell::{Request, Shell};

/// What the world has for the next frame.
pub enum Turn {
    Play(Input),
    /// The pause menu is open.
    Skip,
    /// The run is over, with the status that `cpc16 run` would have.
    Exit(i32),
}

pub struct World {
    pub shell: Shell,
    pub news: Vec<News>,
    pub in_window: bool,
    player: Option<Player>,
    store: Option<Store>,
    /// What the player has done since the last frame.
    events: Vec<Event>,
}

impl World {
    pub fn new(launch: Launch, settings: Settings, store: Option<Store>) -> Self {
        Self {
            shell: Shell::new(settings, launch.in_window),
            news: Vec::new(),
            in_window: launch.in_window,
            player: launch.script.map(Player::new),
            store,
            events: Vec::new(),
        }
    }

    pub fn hear(&mut self, input: Input) {
        self.events.extend(input.events);
    }

    /// While the game is stopped or replaying, presses are lost, but nothing is left held down.
    pub fn idle(&mut self, game: &Game) {
        let mut events = std::mem::take(&mut self.events);
        events.retain(|event| {
            matches!(
                event,
                Event::Release(_) | Event::Point(..) | Event::Stick(..) | Event::Plug(..)
            )
        });
        self.shell.update(&Input { events }, Some(game));
    }

    pub fn turn(&mut self, game: &Game) -> Turn {
        let state = game.console.state();
        let Some(is_scripted) = self.obey_script(game) else { return Turn::Exit(1) };
        let runs_alone = self.player.is_none() && state == State::Running;
        if !(self.in_window || runs_alone || (is_scripted && state != State::Ended)) {
            return Turn::Exit(self.finish_script(game).map_or(1, |()| 0));
        }
        let mut events = std::mem::take(&mut self.events);
        events.extend(self.player.iter_mut().flat_map(Player::take_events));
        let mut turn = Turn::Skip;
        for request in self.shell.update(&Input { events }, Some(game)) {
            match request {
                Request::Play(input) => turn = Turn::Play(input),
                Request::Leave | Request::Quit => return Turn::Exit(0),
                Request::SaveSettings => {}
                _ => self.shell.notify("Not while debugging"),
            }
        }
        turn
    }

    /// Hands a frame's saves and export to the disk.
    pub fn keep(&mut self, frame: &Frame, game: &Game) {
        let Some(store) = &self.store else { return };
        let exported = game.keep(frame, Some(store));
        self.news.extend(exported.into_iter().chain(store.take_notices()).map(News::Notice));
    }

    pub fn flush_saves(&mut self) {
        if let Some(store) = &self.store {
            store.flush();
            self.news.extend(store.take_notices().into_iter().map(News::Notice));
        }
    }

    /// The script's last checks still count, against the last screen.
    fn finish_script(&mut self, game: &Game) -> Option<()> {
        while self.obey_script(game)? {
            self.player.iter_mut().for_each(Player::skip_frames);
        }
        Some(())
    }

    /// Obeys lines until one needs a frame, and gives whether one does; or `None` if one fails.
    fn obey_script(&mut self, game: &Game) -> Option<bool> {
        let Some(player) = &mut self.player else { return Some(false) };
        let failure = loop {
            let screen = || self.shell.screen_text(Some(game));
            match player.cue(Timeout::None, screen) {
                Ok(Cue::Frame) => return Some(true),
                Ok(Cue::Idle) => return Some(false),
                Ok(Cue::Act(Action::Expect(text))) if !screen().contains(&text) => {
                    break format!("{} is not on the screen", quote(&text));
                }
                Ok(Cue::Act(Action::Screen)) => self.news.push(News::Printed(screen())),
                Ok(Cue::Act(Action::Echo(text))) => self.news.push(News::Printed(text + "\n")),
                Ok(Cue::Act(_)) => {}
                Ok(Cue::TimedOut(text)) => {
                    break format!("{} never came on the screen", quote(&text));
                }
                Err(reason) => break reason,
            }
        };
        self.news.push(News::Error(format!("error: {}: {failure}", player.place())));
        None
    }
}
