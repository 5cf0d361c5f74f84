//! One sitting at the console, which a window or a headless run drives a frame at a time.
//!
//! The shell decides what the player's input means; the session carries that out, and does all
//! that touches the outside: saves, captures, scripts and reloading. Whatever from outside can
//! change the picture goes through `notify` or `reload`, and so into the recording.

mod hotkeys;
mod launch;
mod outputs;
mod scripted;

use std::path::PathBuf;
use std::thread::JoinHandle;

use super::Game;
use super::script::{Player, Script, Timeout};
use super::settings::Settings;
use super::shell::{Request, Shell};
use crate::console::{Frame, State};
use crate::dialect::Dialect;
use crate::host::places::Places;
use crate::host::{files, interrupt, open, terminal};
use crate::machine::input::Input;
use crate::machine::screen::Picture;
use launch::Slot;
pub use launch::load_settings;
use outputs::Outputs;

/// How a session is to run.
#[derive(Default)]
pub struct Plan {
    /// At random, if absent.
    pub seed: Option<u64>,
    pub turbo: bool,
    pub in_window: bool,
    /// Without these, saves are thrown away and settings are the defaults.
    pub places: Option<Places>,
    pub script: Option<Script>,
    pub shots: Shots,
    pub frames: Option<u64>,
    pub reloads: bool,
    pub profiles: bool,
    pub import: Option<PathBuf>,
    pub record: Option<PathBuf>,
    pub gif: Option<PathBuf>,
    pub wav: Option<PathBuf>,
}

/// Where a script's `shot` may write. Only a script that the user named is trusted.
#[derive(Default)]
pub enum Shots {
    #[default]
    Nowhere,
    Within(PathBuf),
    Anywhere,
}

/// Why a run did not end well.
#[derive(Debug)]
pub enum RunError {
    /// The program has an error, or failed its script. The terminal has been told.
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
    plan: Plan,
    shell: Shell,
    /// The cartridge that is in the console, and its game unless it has never compiled.
    slot: Option<Slot>,
    game: Option<Game>,
    began_in_launcher: bool,
    /// A recording is playing, so nothing is written and the shell hears only recorded notices.
    is_replay: bool,
    player: Option<Player>,
    outputs: Outputs,
    /// GIFs that are being made for the hotkey.
    jobs: Vec<JoinHandle<Result<(), String>>>,
    /// During a frame: those to show after it, which is when a replay will.
    held_notices: Option<Vec<String>>,
    frames: u64,
    /// Console time, in 1/300 s.
    ticks: u64,
    has_quit: bool,
    failure: Option<RunError>,
}

impl Session {
    /// Runs one frame with the player's own input, after any script lines that are due.
    pub fn step(&mut self, mut input: Input) -> Frame {
        let is_scripted = self.obey_script(Timeout::None);
        if is_scripted && self.is_replay {
            input.events.clear();
        }
        if self.is_over() { Frame::default() } else { self.run_frame(input) }
    }

    pub fn is_over(&self) -> bool {
        self.has_quit || self.failure.is_some() || self.is_out_of_frames() || interrupt::has_come()
    }

    /// What is on the screen, without cursor or flashing.
    pub fn picture(&self) -> Picture {
        self.shell.picture(self.game.as_ref())
    }

    /// What the window shows.
    pub fn live_picture(&self) -> Picture {
        self.shell.live_picture(self.game.as_ref())
    }

    pub fn screen_text(&self) -> String {
        self.shell.screen_text(self.game.as_ref())
    }

    pub fn title(&self) -> String {
        self.slot.as_ref().map_or("cpc16".into(), |it| format!("{} - cpc16", it.cartridge.title()))
    }

    pub fn frames_per_second(&self) -> u32 {
        let dialect = self.slot.as_ref().map(|slot| slot.cartridge.dialect());
        dialect.unwrap_or(Dialect::Cartridge).frames_per_second()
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
        match (&self.slot, &self.game) {
            (Some(slot), _) if slot.is_broken => State::Error,
            (_, Some(game)) => game.console.state(),
            _ => State::Waiting,
        }
    }

    /// Completes every file, and says how the run went. The screen can still be read afterwards.
    pub fn finish(&mut self) -> Result<(), RunError> {
        self.flush_saves();
        self.collect_jobs(true);
        self.finish_outputs();
        self.mention_unreached_check();
        self.game.iter().filter_map(Game::profile).for_each(terminal::tell);
        self.failure
            .take()
            .or((self.state() == State::Error).then_some(RunError::Program))
            .map_or(Ok(()), Err)
    }

    fn is_out_of_frames(&self) -> bool {
        self.plan.frames.is_some_and(|limit| self.frames >= limit)
    }

    fn run_frame(&mut self, mut input: Input) -> Frame {
        self.reload_if_edited();
        input.events.extend(self.player.iter_mut().flat_map(Player::take_events));
        self.record(|recorder| recorder.frame(&input));
        let mut frame = Frame::default();
        self.held_notices = Some(Vec::new());
        for request in self.shell.update(&input, self.game.as_ref()) {
            match request {
                Request::Play(input) => frame = self.play(&input),
                request => self.grant(request),
            }
        }
        self.frames += 1;
        self.ticks += u64::from(300 / self.frames_per_second());
        self.capture(&frame.samples);
        self.held_notices.take().iter().flatten().for_each(|notice| self.show_notice(notice));
        self.pass_on_save_notices();
        self.collect_jobs(false);
        frame
    }

    fn play(&mut self, input: &Input) -> Frame {
        let Some(game) = &mut self.game else { return Frame::default() };
        let had_error = game.console.state() == State::Error;
        let frame = game.play(input);
        if !frame.printed.is_empty() && !terminal::print(&frame.printed) {
            // As with `| head`: a headless run has nobody left to run for.
            self.has_quit |= !self.plan.in_window;
        }
        if !had_error && game.console.state() == State::Error {
            game.console.error().into_iter().for_each(terminal::tell);
        }
        if let Some(notice) = self.game.as_ref().and_then(|game| game.keep(&frame, self.store())) {
            self.notify(&notice);
        }
        frame
    }

    fn grant(&mut self, request: Request) {
        match (request, &mut self.game) {
            (Request::Launch(cartridge), _) => self.launch(Ok(cartridge)),
            (Request::Prompt, _) => self.launch(open::prompt(self.places())),
            (Request::Leave, _) if self.began_in_launcher => self.open_launcher(),
            (Request::Leave | Request::Quit, _) => self.has_quit = true,
            (Request::Screenshot, _) => self.save_screenshot(),
            (Request::Gif, _) => self.save_gif(),
            (Request::SaveSettings, _) => self.save_settings(),
            (Request::Rewind, game) => *game = game.take().and_then(Game::rewound),
            (Request::Mark, Some(game)) => {
                game.set_mark();
                self.shell.notify("This moment is marked");
            }
            (Request::GoToMark, Some(game)) => game.go_to_mark(),
            (Request::SetTurbo(turbo), Some(game)) => game.set_turbo(turbo),
            (Request::Restart, Some(game)) => game.restart().unwrap_or_else(terminal::tell),
            (Request::Play(_), _) | (_, None) => {}
        }
    }

    fn open_launcher(&mut self) {
        self.flush_saves();
        (self.slot, self.game) = (None, None);
        let mut cartridges = open::bundled_games();
        cartridges.extend(self.plan.places.iter().flat_map(|it| open::all_in(&it.cartridges())));
        self.shell.open_launcher(cartridges);
    }

    /// Where things may be written, which is nowhere during a replay.
    fn places(&self) -> Option<&Places> {
        self.plan.places.as_ref().filter(|_| !self.is_replay)
    }

    fn save_settings(&mut self) {
        let Some(path) = self.places().map(Places::settings) else { return };
        if let Err(error) = files::replace(&path, self.settings().to_string().as_bytes()) {
            self.notify(&format!("Not saved: {}", files::cannot("write", &path, &error)));
        }
    }

    /// Tells the player, on the screen and in the terminal.
    pub fn notify(&mut self, notice: &str) {
        if !self.is_replay {
            terminal::tell(notice);
            self.show_notice(notice);
        }
    }

    fn show_notice(&mut self, notice: &str) {
        if let Some(held) = &mut self.held_notices {
            return held.push(notice.into());
        }
        self.shell.notify(notice);
        self.record(|recorder| recorder.notice(notice));
    }

    /// Ends the run. The first failure is the one that counts.
    fn fail(&mut self, failure: impl Into<RunError>) {
        self.failure.get_or_insert(failure.into());
    }
}
