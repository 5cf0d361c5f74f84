//! One frame: the shell takes the input, its requests are granted, and the game is stepped.

use super::{Clip, Effect, Session, UserData};
use crate::console::{Frame, State};
use crate::machine::input::{Event, Input};
use crate::play::recording::{Take, Transport};
use crate::play::shell::{GameAction, Request, v1};
use crate::play::{Game, Instrumentation};

const GIF_SECONDS: u32 = 15;

/// Calls [`Game::play`], perhaps on another thread. If it gives up the game, the session is over.
pub type PlayFrame<'a> = dyn FnMut(Game, Input) -> Option<(Game, Frame)> + 'a;

pub fn play_here(mut game: Game, input: Input) -> Option<(Game, Frame)> {
    let frame = game.play(&input);
    Some((game, frame))
}

impl Session {
    /// Runs one frame, with the player's own input and whatever the script has [due](Self::due).
    pub fn step(&mut self, input: Input, play: &mut PlayFrame) -> Frame {
        let mut frame = Frame::default();
        if let Some(input) = self.begin_frame(input)
            && let Some(game) = self.game.take()
        {
            let had_error = game.console.state() == State::Error;
            let Some((game, played)) = play(game, input) else {
                self.quit();
                return frame;
            };
            self.effects.extend(game.console.error().filter(|_| !had_error).map(Effect::Report));
            (self.game, frame) = (Some(game), played);
            self.show_error_in_studio();
        }
        self.end_frame(&mut frame);
        frame
    }

    /// The first part of [`Self::step`]. Gives the game's input, if the game is to be stepped.
    pub fn begin_frame(&mut self, input: Input) -> Option<Input> {
        self.overlay.begin_frame();
        self.take = Take { transport: Transport::Pause, ..Take::default() };
        let mut for_game = None;
        for request in self.requests(input) {
            match request {
                Request::Play(input) => for_game = self.prepare_game(input),
                request if self.is_refused(&request) => self.tell("Not while debugging"),
                request => self.grant(request),
            }
        }
        self.overlay.is_rewinding = self.take.transport == Transport::Rewind;
        for_game
    }

    /// The last part of [`Self::step`], which takes all but the frame's sound and rumble.
    pub fn end_frame(&mut self, frame: &mut Frame) {
        frame.samples.extend(self.take_studio_samples());
        let printed = std::mem::take(&mut frame.printed);
        self.effects.extend((!printed.is_empty()).then_some(Effect::Print(printed)));
        if let Some(game) = self.game.as_ref().filter(|_| frame.saves_changed) {
            self.keep(UserData::Saves(game.saves().clone()));
        }
        if let Some(export) = frame.export.take() {
            self.keep(UserData::Export(export));
        }
        let frames_per_second = self.frames_per_second();
        self.shell.add_sound(&mut frame.samples, frames_per_second);
        self.amplifier.amplify(frame, self.shell.settings());
        self.frames += 1;
        self.ticks += u64::from(300 / frames_per_second);
        let take = std::mem::take(&mut self.take);
        self.transport = take.transport;
        if self.recorder.is_some() {
            let menu = self.menu_picture();
            self.record(|recorder| recorder.frame(take, menu));
        }
    }

    /// A frame of the window in which no time passes: presses are lost, but nothing stays held.
    pub fn idle(&mut self, mut input: Input) {
        use Event::{Plug, Point, Release, Stick};
        input.events.retain(|event| matches!(event, Release(_) | Point(..) | Stick(..) | Plug(..)));
        self.overlay.begin_frame();
        self.shell.update(&input, self.game.as_ref());
    }

    fn requests(&mut self, mut input: Input) -> Vec<Request> {
        let is_scripted = self.player.as_ref().is_some_and(|player| !player.is_finished());
        if !is_scripted && input.events.iter().any(|event| event.pressed().is_some()) {
            self.playback = None;
        } else if self.playback.is_some() {
            input.events.clear();
        }
        let mut directives = Vec::new();
        if let Some(player) = &mut self.player {
            input.events.extend(player.take_events());
            directives = player.take_directives();
        }
        if self.studio_takes(&mut input) {
            return Vec::new();
        }
        let is_broken = self.is_broken();
        match (&mut self.playback, &self.game) {
            (Some(playback), Some(game)) => {
                playback.update(input, directives, v1::Scene { game, is_broken })
            }
            _ => self.shell.update(&input, self.game.as_ref()),
        }
    }

    fn prepare_game(&mut self, mut input: Input) -> Option<Input> {
        let game = self.game.as_mut()?;
        self.take.transport = Transport::Play;
        self.overlay.shows_way_out &= input.events.iter().all(|event| event.pressed().is_none());
        if self.recorder.is_some() {
            self.take.events.clone_from(&input.events);
        }
        if self.transport == Transport::Pause && game.console.frames() > 0 {
            game.count_pause();
        }
        game.prepare(&mut input);
        self.overlay.note_load(game.console.picture_load());
        Some(input)
    }

    /// The debugger alone may move its game through time.
    fn is_refused(&self, request: &Request) -> bool {
        use GameAction::{Leave, ToggleMeter};
        let moves_time = match request {
            Request::Act(action) => !matches!(action, Leave | ToggleMeter),
            other => matches!(other, Request::Rewind | Request::Gif),
        };
        moves_time && self.options.instrumentation == Instrumentation::Debugger
    }

    fn grant(&mut self, request: Request) {
        match request {
            Request::Play(_) => {}
            Request::Rewind => self.rewind(),
            Request::Act(action) => self.act(action),
            Request::Launch(cartridge) => self.effects.push(Effect::Launch(cartridge)),
            Request::Edit => self.ask_for_studio(),
            Request::Prompt => self.effects.push(Effect::OpenPrompt),
            Request::Notify(notice) => self.tell(&notice),
            Request::Screenshot => self.keep(UserData::Screenshot(self.picture())),
            Request::Gif => self.keep_clip(),
            Request::SaveSettings => self.keep(UserData::Settings(self.settings().clone())),
            Request::Quit => self.quit(),
        }
    }

    pub(super) fn act(&mut self, action: GameAction) {
        if action == GameAction::Leave && self.return_to_studio() {
            return;
        }
        self.take.actions.push(action);
        match (action, &mut self.game) {
            (GameAction::Leave, _) if self.has_launcher => self.effects.push(Effect::OpenLauncher),
            (GameAction::Leave, _) => self.quit(),
            (GameAction::ToggleMeter, _) => self.overlay.toggle_meter(),
            (GameAction::Mark, Some(game)) => {
                game.set_mark();
                self.tell("This moment is marked");
            }
            (GameAction::GoToMark, Some(game)) => game.go_to_mark(),
            (GameAction::SetTurbo(turbo), Some(game)) => game.set_turbo(turbo),
            (GameAction::Insert(volume), Some(game)) => {
                if let Some(label) = game.insert(volume) {
                    self.tell(&format!("In the drive: {label}"));
                }
            }
            (GameAction::Restart, Some(game)) => {
                self.effects.extend(game.restart().err().map(Effect::Report));
            }
            (_, None) => {}
        }
    }

    fn rewind(&mut self) {
        let Some(game) = &mut self.game else { return };
        self.take.transport = Transport::Rewind;
        game.rewind();
        if self.transport != Transport::Rewind {
            game.count_rewind();
            if game.has_short_history() && !self.is_replay {
                self.tell("This game is large, so rewind reaches only a few seconds");
            }
        }
    }

    fn keep_clip(&mut self) {
        let Some(game) = &self.game else { return };
        self.keep(UserData::Gif(Clip {
            history: game.recent(GIF_SECONDS),
            frames_per_second: self.frames_per_second(),
            last: game.console.machine().live_picture(),
        }));
    }

    /// A notice of the shell's own, which is for the screen alone.
    pub(super) fn tell(&mut self, notice: &str) {
        self.overlay.notify(notice);
        self.take.notices.push(notice.into());
    }
}
