//! Putting a cartridge in the console, and keeping it and its saves in step with the disk.

use std::hash::{BuildHasher, RandomState};
use std::io::ErrorKind;
use std::path::Path;

use super::{Outputs, Plan, RunError, Session};
use crate::cartridge::{Cartridge, text};
use crate::charset;
use crate::console::Options;
use crate::dialect::Dialect;
use crate::host::places::Places;
use crate::host::store::Store;
use crate::host::watch::Watcher;
use crate::host::{files, terminal};
use crate::machine::saves::{CAPACITY, LONGEST_NAME, Saves};
use crate::play::Game;
use crate::play::recording::Start;
use crate::play::script::{Player, Script};
use crate::play::settings::Settings;
use crate::play::shell::Shell;

const LARGEST_SETTINGS: usize = 1 << 20;

pub struct Slot {
    pub cartridge: Cartridge,
    /// The files as they now are do not compile.
    pub is_broken: bool,
    options: Options,
    store: Option<Store>,
    watcher: Option<Watcher>,
}

impl Session {
    /// Starts in a cartridge, or without one in the launcher.
    pub fn new(mut plan: Plan, cartridge: Option<Cartridge>) -> Result<Self, RunError> {
        let recorded = plan.script.as_ref().and_then(Script::recorded_start).cloned();
        let (settings, complaint) = match &recorded {
            Some(start) => (start.settings.clone(), None),
            None => load_settings(plan.places.as_ref()),
        };
        let in_window = recorded.as_ref().map_or(plan.in_window, |start| start.in_window);
        let cartridge = cartridge.or_else(|| recorded.as_ref().map(|it| it.cartridge.clone()));
        let mut session = Self {
            shell: Shell::new(settings.clone(), in_window),
            slot: None,
            game: None,
            began_in_launcher: cartridge.is_none(),
            is_replay: recorded.is_some(),
            player: plan.script.take().map(Player::new),
            outputs: Outputs::default(),
            jobs: Vec::new(),
            held_notices: None,
            frames: 0,
            ticks: 0,
            has_quit: false,
            failure: None,
            plan,
        };
        let slot = match (cartridge, recorded) {
            (Some(cartridge), Some(start)) => Some(session.replay_slot(cartridge, start)),
            (Some(cartridge), None) => Some(session.live_slot(cartridge)?),
            (None, _) => None,
        };
        let start = slot.as_ref().map(|Slot { cartridge, options, .. }| {
            let Options { seed, turbo, saves } = options.clone();
            Start { cartridge: cartridge.clone(), seed, turbo, in_window, settings, saves }
        });
        session.outputs = Outputs::create(&session.plan, start.as_ref())?;
        match slot {
            Some(slot) => session.insert(slot),
            None => session.open_launcher(),
        }
        complaint.iter().for_each(|complaint| session.notify(complaint));
        Ok(session)
    }

    pub(super) fn launch(&mut self, cartridge: Result<Cartridge, String>) {
        match cartridge.and_then(|cartridge| self.live_slot(cartridge)) {
            Ok(slot) => self.insert(slot),
            Err(reason) => {
                self.open_launcher();
                self.notify(&reason);
            }
        }
    }

    fn live_slot(&mut self, cartridge: Cartridge) -> Result<Slot, String> {
        let opened = self.places().map(|places| Store::open(places, &cartridge)).transpose()?;
        let (store, saves) = opened.unzip();
        let mut saves = saves.unwrap_or_default();
        if let Some(path) = self.plan.import.take() {
            import(&path, cartridge.dialect(), &mut saves)?;
            store.iter().for_each(|store| store.write(&saves));
            saves.take_changed();
        }
        let seed = self.plan.seed.unwrap_or_else(|| RandomState::new().hash_one(self.frames));
        let options = Options { seed, turbo: self.plan.turbo, saves };
        let watcher = Watcher::new(&cartridge).filter(|_| self.plan.reloads);
        Ok(Slot { cartridge, is_broken: false, options, store, watcher })
    }

    /// The recorded copy of an unchanged cartridge is used, as it has the recorded names.
    fn replay_slot(&mut self, named: Cartridge, start: Start) -> Slot {
        let Start { mut cartridge, seed, turbo, saves, .. } = start;
        if !cartridge.archive().is_same_program(named.archive()) {
            let warning =
                "the cartridge has changed since this was recorded, so it may play differently";
            terminal::warn(format!("{warning}; run the recording itself to see it as it was"));
            if self.plan.in_window {
                self.shell.notify(warning);
            }
            cartridge = named;
        }
        let options = Options { seed, turbo, saves };
        Slot { cartridge, is_broken: false, options, store: None, watcher: None }
    }

    fn insert(&mut self, slot: Slot) {
        let cartridge = slot.cartridge.clone();
        (self.slot, self.game) = (Some(slot), None);
        self.load(cartridge);
        self.pass_on_save_notices();
    }

    pub(super) fn reload_if_edited(&mut self) {
        match self.slot.as_mut().and_then(|slot| slot.watcher.as_mut()?.changed()) {
            Some(Ok(cartridge)) => self.reload(cartridge),
            Some(Err(reason)) => self.notify(&reason),
            None => {}
        }
    }

    pub(super) fn reload(&mut self, cartridge: Cartridge) {
        self.record(|recorder| recorder.reload(&cartridge));
        self.load(cartridge);
    }

    /// Compiles a cartridge. If it has mistakes, they are shown over the game that there was.
    fn load(&mut self, cartridge: Cartridge) {
        let Some(slot) = &mut self.slot else { return };
        slot.cartridge = cartridge.clone();
        let can_rewind = self.plan.in_window || self.player.is_some();
        let new_game = if self.plan.profiles { Game::profiled } else { Game::new };
        let loaded = match &mut self.game {
            Some(game) => game.reload(cartridge),
            None => {
                new_game(cartridge, slot.options.clone(), can_rewind).map(|it| self.game = Some(it))
            }
        };
        slot.is_broken = loaded.is_err();
        self.shell.show_error(loaded.inspect_err(|report| terminal::tell(report)).err());
    }

    pub(super) fn flush_saves(&mut self) {
        self.store().into_iter().for_each(Store::flush);
        self.pass_on_save_notices();
    }

    pub(super) fn pass_on_save_notices(&mut self) {
        for notice in self.store().map(Store::take_notices).unwrap_or_default() {
            self.notify(&notice);
        }
    }

    pub(super) fn store(&self) -> Option<&Store> {
        self.slot.as_ref()?.store.as_ref()
    }
}

/// The settings, or else the defaults and why. A file with a mistake is copied aside, for the
/// next change in the pause menu would replace it.
pub fn load_settings(places: Option<&Places>) -> (Settings, Option<String>) {
    let Some(path) = places.map(Places::settings) else { return Default::default() };
    let reason = match files::read(&path, LARGEST_SETTINGS) {
        Ok(bytes) => match Settings::parse(&text::decode(&bytes)) {
            Ok(settings) => return (settings, None),
            Err(reason) => {
                let copy = path.with_extension(format!("{:08x}.toml", crc32fast::hash(&bytes)));
                let kept = files::replace(&copy, &bytes).map(|()| copy.display());
                reason + &kept.map(|copy| format!(" (kept as {copy})")).unwrap_or_default()
            }
        },
        Err(error) if matches!(error.kind(), ErrorKind::NotFound | ErrorKind::NotADirectory) => {
            return Default::default();
        }
        Err(error) => files::cause(&error),
    };
    (Settings::default(), Some(format!("Settings not loaded from {}: {reason}", path.display())))
}

/// Copies a file into the saves under its own name. A cartridge gets plain text with line feeds,
/// however the file travelled.
fn import(path: &Path, dialect: Dialect, saves: &mut Saves) -> Result<(), String> {
    let bytes =
        files::read(path, CAPACITY).map_err(|error| files::cannot("import", path, &error))?;
    let bytes = match dialect {
        Dialect::Cartridge => as_plain_text(&bytes).unwrap_or(bytes),
        Dialect::Listing => bytes,
    };
    if dialect == Dialect::Cartridge && bytes.len() > dialect.longest_string() {
        return Err(format!("cannot import {}: a cartridge reads at most 1 MiB", path.display()));
    }
    let name = path.file_name().unwrap_or_default().to_string_lossy();
    let name: Vec<u8> = name.chars().map(|c| charset::encode(c).unwrap_or(b'_')).collect();
    let name = &name[name.len().saturating_sub(LONGEST_NAME)..];
    saves
        .write_file(name, bytes)
        .map_err(|why| format!("cannot import {}: {why}", path.display()))?;
    saves.imported = name.into();
    Ok(())
}

/// The console's codes for a file, if it is surely text and the font has all of it.
fn as_plain_text(bytes: &[u8]) -> Option<Vec<u8>> {
    let is_unicode = text::utf_16(bytes).is_some() || str::from_utf8(bytes).is_ok();
    let text = Some(text::decode(bytes)).filter(|text| *text == text::harmless(text))?;
    if is_unicode || text.is_ascii() { text.chars().map(charset::encode).collect() } else { None }
}
