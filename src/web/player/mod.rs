//! Drives a session in a browser, and carries out its effects.

mod boundary;
mod devices;
mod files;
mod projects;
mod screen;
mod storage;

use rand::rngs::Xoshiro256PlusPlus;
use rand::{Rng, SeedableRng};

use crate::cartridge::archive::Archive;
use crate::cartridge::{Cartridge, Origin, roms};
use crate::console::{Console, Options};
use crate::machine::input::Input;
use crate::machine::saves::Saves;
use crate::play::Session;
use crate::play::keyboard::{Conventions, Shortcut};
use crate::play::script::Script;
use crate::play::session::{Effect, RunError, SessionOptions, play_here};
use crate::play::shell::{Catalogue, CatalogueItem};
use crate::share::page::Contents;
use boundary::page;
use devices::Devices;
use projects::Project;
use screen::Screen;
use storage::Storage;

/// A line that never ends is printed in parts of about this many bytes.
const LONGEST_LINE: usize = 1 << 16;

const LAST_PLAYED: &str = "cpc16/last-played";

pub struct Player {
    session: Session,
    /// The page's one game. Without it, this is the whole console.
    game: Option<Cartridge>,
    /// The address of the page, without its fragment.
    address: String,
    storage: Storage,
    /// What the studio has open, if that is stored.
    project: Option<Project>,
    /// The clipboard, which a browser shows only as the player pastes.
    pasted: Option<String>,
    is_full_screen: bool,
    devices: Devices,
    screen: Screen,
    seeds: Xoshiro256PlusPlus,
    /// What has been printed since the last line feed.
    line: String,
}

impl Player {
    fn new(contents: Contents, seed: u64, conventions: Conventions) -> Self {
        let game = match contents {
            Contents::Game(game) => Some(game),
            Contents::Console(archive) => {
                roms::install(archive.files);
                None
            }
        };
        let mut player = Self {
            session: Session::new(SessionOptions::default()),
            game,
            address: String::new(),
            storage: Storage::default(),
            project: None,
            pasted: None,
            is_full_screen: false,
            devices: Devices::new(conventions),
            screen: Screen::default(),
            seeds: Xoshiro256PlusPlus::seed_from_u64(seed),
            line: String::new(),
        };
        player.switch_on();
        warm_up();
        player
    }

    /// Starts as the page does: in its game, or in the launcher.
    fn switch_on(&mut self) {
        self.new_session(None);
        if let Some(game) = self.game.clone() {
            self.insert(game);
        }
        self.carry_out_effects();
    }

    fn new_session(&mut self, script: Option<Script>) {
        self.suspend();
        self.storage.close();
        self.project = None;
        let mut settings = self.storage.settings();
        settings.full_screen = self.is_full_screen;
        let mut session = Session::new(SessionOptions {
            in_window: true,
            settings,
            script,
            ..SessionOptions::default()
        });
        session.take_pads_from(&mut self.session);
        self.session = session;
        if !self.session.replay(None) && self.game.is_none() {
            self.open_launcher();
        }
    }

    /// Runs a frame. Returns false if the player has left the page's game, which then waits.
    fn step(&mut self) -> bool {
        for shortcut in self.devices.take_shortcuts() {
            match shortcut {
                Shortcut::ToggleFullScreen => page::toggle_full_screen(),
                Shortcut::Quit => self.session.quit(),
            }
        }
        // The menu's switch only asks: the browser decides, and then says so.
        if self.session.settings().full_screen != self.is_full_screen {
            page::toggle_full_screen();
            self.session.set_full_screen(self.is_full_screen);
        }
        self.session.obey_script();
        let input = self.devices.take_input(&mut self.session);
        let frame = self.session.step(input, &mut play_here);
        page::play(&frame.samples, self.session.settings().gain());
        Devices::shake(self.session.pads(), &frame.rumble);
        self.storage.end_frame();
        self.carry_out_effects();
        if !self.session.is_over() {
            return true;
        }
        let outcome = self.session.take_outcome();
        self.switch_on();
        if let Err(RunError::Usage(reason)) = outcome {
            self.session.notify(&reason);
        }
        self.game.is_none()
    }

    /// The tab is hidden or closing, so no frames will run for a while.
    fn suspend(&mut self) {
        if let Some(studio) = self.session.studio_mut() {
            studio.keep_draft();
        }
        self.carry_out_effects();
        self.storage.flush();
        self.session.note_pause();
    }

    fn carry_out_effects(&mut self) {
        loop {
            for notice in self.storage.take_notices() {
                self.session.notify(&notice);
            }
            let effects = self.session.take_effects();
            if effects.is_empty() {
                return;
            }
            effects.into_iter().for_each(|effect| self.carry_out(effect));
        }
    }

    fn carry_out(&mut self, effect: Effect) {
        match effect {
            Effect::Print(text) => self.print(&text),
            Effect::Log(text) => page::log(&text),
            Effect::Report(report) => page::log(&report.to_string()),
            Effect::Launch(cartridge) => self.insert(cartridge),
            Effect::OpenPrompt => match Archive::default().open(Origin::Prompt) {
                Ok(prompt) => self.insert(prompt),
                Err(reason) => self.session.notify(&reason),
            },
            Effect::OpenLauncher => self.open_launcher(),
            Effect::Studio(effect) => self.serve_studio(effect),
            Effect::Keep(data) => self.storage.keep(data),
            // A stranger's recording writes no files, and nothing is recorded here.
            Effect::Shot { .. } | Effect::Record(_) => {}
        }
    }

    fn insert(&mut self, cartridge: Cartridge) {
        let saves = self.storage.open(&cartridge);
        if self.game.is_none() {
            let key = Project::of(&cartridge).map_or(cartridge.name(), |project| project.key());
            _ = page::store(LAST_PLAYED, &key);
        }
        self.insert_with(cartridge, saves);
    }

    fn insert_with(&mut self, cartridge: Cartridge, saves: Saves) {
        self.session.insert(cartridge, saves, self.seeds.next_u64());
    }

    fn open_launcher(&mut self) {
        self.storage.close();
        let items = CatalogueItem::bundled().chain(Project::all()).collect();
        let last_played = page::load(LAST_PLAYED).ok().flatten();
        self.session.show_launcher(Catalogue { items, last_played });
    }

    fn print(&mut self, text: &str) {
        for part in text.split_inclusive('\n') {
            self.line += part.trim_end_matches('\n');
            if part.ends_with('\n') || self.line.len() > LONGEST_LINE {
                page::print(&std::mem::take(&mut self.line));
            }
        }
    }
}

/// A browser optimises the VM's loop only once that has run for a while, and takes up to a second
/// over it. This way it does so while the cover is showing, and not in the game's first frames.
fn warm_up() {
    let busy = Cartridge::from_text("DO : LOOP").ok();
    if let Some(mut console) = busy.and_then(|it| Console::new(&it, Options::default()).ok()) {
        console.step(&Input::default());
    }
}
