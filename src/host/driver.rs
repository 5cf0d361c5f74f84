//! Drives a session on a real computer, and carries out its effects.

use std::hash::{BuildHasher, RandomState};
use std::path::{Path, PathBuf};

use super::outputs::{OutputPaths, Outputs};
use super::places::Places;
use super::storage::Storage;
use super::stream::{Stream, Timeout};
use super::studio::{Clipboard, StudioHost, Subject};
use super::watch::Watcher;
use super::{catalogue, files, interrupt, open, terminal};
use crate::cartridge::Cartridge;
use crate::console::Frame;
use crate::machine::input::Input;
use crate::machine::saves::{CAPACITY, Saves};
use crate::play::session::{Due, Effect, PlayFrame, RunError, SessionOptions, play_here};
use crate::play::{Session, saves};

#[derive(Default)]
pub struct DriverOptions {
    /// Its settings come from `places`.
    pub session: SessionOptions,
    /// At random, if absent.
    pub seed: Option<u64>,
    pub places: Option<Places>,
    /// Where the rest of the script comes from.
    pub stream: Option<Stream>,
    /// Whether a cartridge is reloaded when its files change.
    pub reloads: bool,
    pub import: Option<PathBuf>,
    pub outputs: OutputPaths,
    /// What to open the studio on, in place of the launcher.
    pub subject: Option<Subject>,
}

pub struct Driver {
    session: Session,
    storage: Storage,
    outputs: Outputs,
    stream: Option<Stream>,
    watcher: Option<Watcher>,
    studio: StudioHost,
    /// For the first cartridge that is run.
    import: Option<PathBuf>,
    seed: Option<u64>,
    reloads: bool,
    in_window: bool,
}

/// The seed that was asked for, or else one at random.
pub fn seed_or_random(seed: Option<u64>) -> u64 {
    seed.unwrap_or_else(|| RandomState::new().hash_one(()))
}

impl Driver {
    /// Starts in a cartridge, or without one in the launcher.
    pub fn new(options: DriverOptions, cartridge: Option<Cartridge>) -> Result<Self, RunError> {
        let DriverOptions { session, seed, places, stream, reloads, import, outputs, subject } =
            options;
        let mut storage = Storage::new(places);
        let (settings, records) = (storage.settings(), outputs.record.is_some());
        let mut driver = Self {
            in_window: session.in_window,
            session: Session::new(SessionOptions { settings, records, ..session }),
            outputs: Outputs::default(),
            watcher: None,
            studio: StudioHost::default(),
            storage,
            stream,
            import,
            seed,
            reloads,
        };
        if !driver.session.replay(cartridge.as_ref()) {
            match (cartridge, subject) {
                (Some(cartridge), _) => driver.insert(cartridge)?,
                (_, Some(it)) => {
                    driver.studio.open(it, driver.storage.places(), &mut driver.session)?
                }
                _ => driver.open_launcher(),
            }
        }
        driver.outputs = Outputs::create(outputs)?;
        driver.carry_out_effects();
        Ok(driver)
    }

    pub fn session(&self) -> &Session {
        &self.session
    }

    pub fn session_mut(&mut self) -> &mut Session {
        &mut self.session
    }

    pub fn set_clipboard(&mut self, clipboard: Box<dyn Clipboard>) {
        self.studio.clipboard = Some(clipboard);
    }

    pub fn is_over(&self) -> bool {
        self.session.is_over() || interrupt::has_come()
    }

    /// Runs one frame with the player's own input, after any script lines that are due.
    pub fn step(&mut self, input: Input, play: &mut PlayFrame) -> Frame {
        self.obey_script(Timeout::None);
        if self.is_over() { Frame::default() } else { self.run_frame(input, play) }
    }

    /// Runs as fast as it can until there is nothing more to run for.
    pub fn run_headless(&mut self) {
        while !self.is_over() && !self.session.has_program_stopped() {
            let is_scripted = self.obey_script(Timeout::Endless);
            if self.is_over() || !(is_scripted || self.session.can_run_unscripted()) {
                return;
            }
            self.run_frame(Input::default(), &mut play_here);
        }
        if !interrupt::has_come() && self.session.has_screen_to_check() {
            self.flush_saves();
            let timeout = Timeout::brief();
            while self.obey_script(timeout) && self.session.skip_frames() {}
        }
    }

    /// Completes every file, and says how the run went. The screen can still be read afterwards.
    pub fn finish(&mut self) -> Result<(), RunError> {
        self.storage.finish();
        self.carry_out_effects();
        self.session.finish();
        self.carry_out_effects();
        if let Some(work) = self.session.studio_mut().and_then(|studio| studio.endangered_work()) {
            terminal::warn(format_args!("these changes could not be stored anywhere:\n{work}"));
        }
        let finished = self.outputs.finish(&self.session);
        self.fail_unless(finished);
        self.session.take_outcome()
    }

    fn run_frame(&mut self, input: Input, play: &mut PlayFrame) -> Frame {
        // The studio watches its own folder, and gives the game its unsaved text.
        self.watcher.take_if(|_| self.session.studio_mut().is_some());
        self.studio.watch(&mut self.session);
        match self.watcher.as_mut().and_then(Watcher::changed) {
            Some(Ok(cartridge)) => self.session.reload(cartridge),
            Some(Err(reason)) => self.session.notify(&reason),
            None => {}
        }
        let frame = self.session.step(input, play);
        // First, for a replay shows the notices that effects bring only after their frame.
        let captured = self.outputs.capture(&self.session, &frame.samples);
        self.fail_unless(captured);
        self.carry_out_effects();
        frame
    }

    /// Obeys lines until one needs a frame, and returns whether one does.
    fn obey_script(&mut self, timeout: Timeout) -> bool {
        loop {
            match self.session.due() {
                Due::Frame => return true,
                Due::Line => {
                    if !self.in_window {
                        // So that the line sees any failure to save, and its reader sees the saves.
                        self.flush_saves();
                    }
                    self.session.obey_line();
                    self.carry_out_effects();
                }
                Due::Nothing if self.receive_line(timeout) => {}
                Due::Nothing => return false,
            }
        }
    }

    /// Returns whether a line came.
    fn receive_line(&mut self, timeout: Timeout) -> bool {
        let Some((stream, script)) = self.stream.as_ref().zip(self.session.script_mut()) else {
            return false;
        };
        stream.feed(script, timeout).unwrap_or_else(|reason| {
            self.session.fail(reason);
            false
        })
    }

    fn flush_saves(&mut self) {
        self.storage.flush();
        self.carry_out_effects();
    }

    /// Until none is left, for one may lead to another.
    fn carry_out_effects(&mut self) {
        loop {
            for notice in self.storage.take_notices() {
                self.session.notify(&notice);
            }
            let effects = self.session.take_effects();
            if effects.is_empty() {
                return;
            }
            for effect in effects {
                let outcome = self.carry_out(effect);
                self.fail_unless(outcome);
            }
        }
    }

    fn carry_out(&mut self, effect: Effect) -> Result<(), String> {
        match effect {
            // As with `| head`: a headless run has nobody left to run for.
            Effect::Print(text) => {
                if !terminal::print(&text) && !self.in_window {
                    self.session.quit();
                }
            }
            Effect::Log(text) => terminal::tell(text),
            Effect::Report(report) => terminal::tell(report),
            Effect::Launch(cartridge) => self.launch(Ok(cartridge)),
            Effect::OpenPrompt => self.launch(open::prompt(self.storage.places())),
            Effect::OpenLauncher => self.open_launcher(),
            Effect::Keep(data) => self.storage.keep(data),
            Effect::Shot { path, picture, place } => self.outputs.shoot(&path, &picture, &place)?,
            Effect::Studio(effect) => {
                self.studio.carry_out(effect, self.storage.places(), &mut self.session)
            }
            Effect::Record(text) => self.outputs.record(&text)?,
        }
        Ok(())
    }

    fn launch(&mut self, cartridge: Result<Cartridge, String>) {
        if let Err(reason) = cartridge.and_then(|cartridge| self.insert(cartridge)) {
            if !self.session.return_to_studio() {
                self.open_launcher();
            }
            self.session.notify(&reason);
        }
    }

    fn insert(&mut self, cartridge: Cartridge) -> Result<(), String> {
        let mut saves = self.storage.open(&cartridge)?;
        if let Some(path) = self.import.take() {
            import_file(&path, &cartridge, &mut saves)?;
        }
        let is_played = self.in_window || self.session.has_launcher();
        if let Some(places) = self.storage.places().filter(|_| is_played) {
            catalogue::note_played(places, &cartridge);
        }
        self.watcher = Watcher::new(&cartridge).filter(|_| self.reloads);
        self.session.insert(cartridge, saves, seed_or_random(self.seed));
        Ok(())
    }

    fn open_launcher(&mut self) {
        self.storage.close();
        self.watcher = None;
        self.session.show_launcher(catalogue::read(self.storage.places()));
    }

    fn fail_unless(&mut self, outcome: Result<(), String>) {
        if let Err(reason) = outcome {
            self.session.fail(reason);
        }
    }
}

fn import_file(path: &Path, cartridge: &Cartridge, saves: &mut Saves) -> Result<(), String> {
    let bytes = files::read(path, CAPACITY).map_err(|it| files::cannot("import", path, &it))?;
    let name = path.file_name().unwrap_or_default().to_string_lossy();
    saves::import(&name, bytes, cartridge.dialect(), saves)
        .map_err(|error| format!("cannot import {}: {error}", path.display()))
}
