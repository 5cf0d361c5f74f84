//! One sitting at the console. The window, a headless run, the debugger and the browser all drive it.
//!
//! The shell decides what the player's input means, and the session carries that out on the game.
//! Whatever needs the world becomes an [`Effect`]. Whatever from the world can change the picture
//! comes in through `notify` or `reload`, and so goes into the recording.

mod devices;
mod editing;
mod effect;
mod frame;
mod launch;
mod scripted;
mod view;

use super::amplifier::Amplifier;
use super::recording::{Playback, Recorder, Take, Transport};
use super::script::{Player, Script};
use super::settings::Settings;
use super::shell::{Overlay, Shell};
use super::{Game, Instrumentation};
use crate::console::State;
use crate::dialect::Dialect;
use editing::Editing;
pub use effect::{Clip, Effect, UserData};
pub use frame::{PlayFrame, play_here};
use launch::Slot;
pub use scripted::Due;

/// More of a notice than the screen has room for.
const LONGEST_NOTICE: usize = 2000;

/// How a session is to run.
#[derive(Default)]
pub struct SessionOptions {
    pub turbo: bool,
    /// There is a player, in a window or a browser.
    pub in_window: bool,
    pub settings: Settings,
    pub script: Option<Script>,
    /// The run is over after this many frames.
    pub frame_limit: Option<u64>,
    pub instrumentation: Instrumentation,
    pub records: bool,
}

/// Why a run did not end well.
#[derive(Debug)]
pub enum RunError {
    /// The program has an error, or failed its script. The user has been told.
    Program,
    /// Wrong usage, or a file that cannot be read or written.
    Usage(String),
}

impl From<String> for RunError {
    fn from(message: String) -> Self {
        Self::Usage(message)
    }
}

pub struct Session {
    options: SessionOptions,
    shell: Shell,
    /// Stands in for the shell until a player takes over.
    playback: Option<Playback>,
    overlay: Overlay,
    amplifier: Amplifier,
    /// The cartridge that is in the console, and its game unless it has never compiled.
    slot: Option<Slot>,
    game: Option<Game>,
    editing: Option<Editing>,
    has_launcher: bool,
    /// The run began as a recording, so nothing is stored and only recorded notices are shown.
    is_replay: bool,
    player: Option<Player>,
    recorder: Option<Recorder>,
    /// What the frame under way is doing with the game, and what the last one did.
    take: Take,
    transport: Transport,
    effects: Vec<Effect>,
    frames: u64,
    /// Console time, in 1/300 s.
    ticks: u64,
    has_quit: bool,
    error: Option<RunError>,
}

impl Session {
    /// An empty console. Go on with [`Self::replay`], [`Self::insert`] or [`Self::show_launcher`].
    pub fn new(mut options: SessionOptions) -> Self {
        Self {
            shell: Shell::new(std::mem::take(&mut options.settings), options.in_window),
            playback: None,
            overlay: Overlay::default(),
            amplifier: Amplifier::default(),
            slot: None,
            game: None,
            editing: None,
            has_launcher: false,
            is_replay: false,
            player: options.script.take().map(Player::new),
            recorder: None,
            take: Take::default(),
            transport: Transport::Play,
            effects: Vec::new(),
            frames: 0,
            ticks: 0,
            has_quit: false,
            error: None,
            options,
        }
    }

    /// What has been asked of the world since the last call.
    pub fn take_effects(&mut self) -> Vec<Effect> {
        self.obey_studio();
        let recorded = self.recorder.as_mut().map(Recorder::take_text);
        self.effects.extend(recorded.filter(|text| !text.is_empty()).map(Effect::Record));
        std::mem::take(&mut self.effects)
    }

    pub fn is_over(&self) -> bool {
        self.has_quit || self.error.is_some() || self.is_out_of_frames()
    }

    pub fn game(&self) -> Option<&Game> {
        self.game.as_ref()
    }

    /// For the debugger, which moves the console through time itself.
    pub fn game_mut(&mut self) -> Option<&mut Game> {
        self.game.as_mut()
    }

    pub fn title(&self) -> String {
        if let Some(studio) = self.shown_studio() {
            return format!("{} - cpc16 studio", studio.title());
        }
        self.cartridge().map_or("cpc16".into(), |it| format!("{} - cpc16", it.title()))
    }

    pub fn frames_per_second(&self) -> u32 {
        let running = self.cartridge().filter(|_| self.shown_studio().is_none());
        running.map_or(Dialect::Cartridge, |it| it.dialect()).frames_per_second()
    }

    pub fn settings(&self) -> &Settings {
        self.shell.settings()
    }

    /// The frames that have passed, in the game or in the shell.
    pub fn frames(&self) -> u64 {
        self.frames
    }

    pub fn seconds(&self) -> f64 {
        self.ticks as f64 / 300.0
    }

    pub fn state(&self) -> State {
        match &self.game {
            _ if self.shown_studio().is_some() => State::Waiting,
            _ if self.is_broken() => State::Error,
            Some(game) => game.console.state(),
            None => State::Waiting,
        }
    }

    /// Tells the player, on the screen and in the log.
    pub fn notify(&mut self, notice: &str) {
        if !self.is_replay {
            self.effects.push(Effect::Log(notice.into()));
            if !self.notify_studio(notice) {
                self.show_notice(notice);
            }
        }
    }

    /// Counts a pause that had no frames, as when a browser's tab was hidden.
    #[cfg(web_player)]
    pub fn note_pause(&mut self) {
        self.transport = Transport::Pause;
    }

    pub fn quit(&mut self) {
        self.has_quit = true;
    }

    /// Ends the run. The first error is the one that counts.
    pub fn fail(&mut self, error: impl Into<RunError>) {
        self.error.get_or_insert(error.into());
    }

    /// Asks for the last effects. The screen can still be read afterwards.
    pub fn finish(&mut self) {
        self.record(Recorder::write_wait);
        self.keep_draft();
        self.mention_unreached_check();
        self.mention_unread_import();
        let profile = self.game.as_ref().and_then(Game::profile);
        self.effects.extend(profile.map(|profile| Effect::Log(profile.to_string())));
    }

    /// How the run went.
    pub fn take_outcome(&mut self) -> Result<(), RunError> {
        let in_program = (self.state() == State::Error).then_some(RunError::Program);
        self.error.take().or(in_program).map_or(Ok(()), Err)
    }

    fn is_out_of_frames(&self) -> bool {
        self.options.frame_limit.is_some_and(|limit| self.frames >= limit)
    }

    /// The whole policy on storing: what changes is stored at once, and a replay stores nothing.
    fn keep(&mut self, data: UserData) {
        if !self.is_replay {
            self.effects.push(Effect::Keep(data));
        }
    }

    fn show_notice(&mut self, notice: &str) {
        let notice = &notice[..notice.floor_char_boundary(LONGEST_NOTICE)];
        self.overlay.notify(notice);
        self.record(|recorder| recorder.notice(notice));
    }

    fn record(&mut self, write: impl FnOnce(&mut Recorder)) {
        let Some(recorder) = self.recorder.as_mut().filter(|it| !it.is_full()) else { return };
        write(recorder);
        if recorder.is_full() {
            recorder.write_wait();
            self.notify("The recording is as long as one can be, so it ends here");
        }
    }
}
