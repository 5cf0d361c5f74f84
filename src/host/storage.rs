//! The player's things on disk: saves, settings, exports, screenshots and GIFs.

use std::fs;
use std::io::ErrorKind;
use std::path::PathBuf;
use std::thread::{self, JoinHandle};

use super::places::Places;
use super::store::Store;
use super::{capture, files};
use crate::cartridge::{Cartridge, text};
use crate::machine::saves::{Export, Saves};
use crate::machine::screen::Picture;
use crate::play::session::{Clip, UserData};
use crate::play::settings::Settings;

const LARGEST_SETTINGS: usize = 1 << 20;

const NOWHERE: &str = "this run has no --data-dir";

#[derive(Default)]
pub struct Storage {
    /// Without these, saves are thrown away and settings are the defaults.
    places: Option<Places>,
    store: Option<Store>,
    /// The cartridge's, for the names of captures.
    name: Option<String>,
    /// The GIF that is being made.
    filming: Option<JoinHandle<Result<(), String>>>,
    notices: Vec<String>,
}

impl Storage {
    pub fn new(places: Option<Places>) -> Self {
        Self { places, ..Self::default() }
    }

    pub fn places(&self) -> Option<&Places> {
        self.places.as_ref()
    }

    /// The settings, or else the defaults and a notice of why.
    pub fn settings(&mut self) -> Settings {
        let (settings, complaint) = load_settings(self.places());
        self.notices.extend(complaint);
        settings
    }

    /// Turns to a cartridge, and gives its saves.
    pub fn open(&mut self, cartridge: &Cartridge) -> Result<Saves, String> {
        self.close();
        let opened = self.places().map(|places| Store::open(places, cartridge)).transpose()?;
        let (store, saves) = opened.unzip();
        (self.store, self.name) = (store, Some(cartridge.name()));
        Ok(saves.unwrap_or_default())
    }

    /// Completes the cartridge's saves.
    pub fn close(&mut self) {
        self.flush();
        self.notices.extend(self.store.take().iter().flat_map(Store::take_notices));
        self.name = None;
    }

    /// Waits until the saves are on disk, or have failed.
    pub fn flush(&self) {
        if let Some(store) = &self.store {
            store.flush();
        }
    }

    /// Completes everything.
    pub fn finish(&mut self) {
        self.close();
        let filming = self.filming.take();
        self.collect(filming);
    }

    pub fn keep(&mut self, data: UserData) {
        let outcome = match data {
            UserData::Saves(saves) => return self.write_saves(&saves),
            UserData::Export(export) => return self.export(&export),
            UserData::Settings(settings) => self.write_settings(&settings),
            UserData::Screenshot(picture) => self.write_screenshot(&picture),
            UserData::Gif(clip) => self.film(clip),
        };
        self.notices.extend(outcome.err().map(not_saved));
    }

    /// What the player must be told.
    pub fn take_notices(&mut self) -> Vec<String> {
        let filmed = self.filming.take_if(|job| job.is_finished());
        self.collect(filmed);
        self.notices.extend(self.store.iter().flat_map(Store::take_notices));
        std::mem::take(&mut self.notices)
    }

    fn write_saves(&self, saves: &Saves) {
        if let Some(store) = &self.store {
            store.write(saves);
        }
    }

    fn export(&mut self, export: &Export) {
        let exported = self.store.as_ref().map_or(Err(NOWHERE.into()), |it| it.export(export));
        self.notices.push(match exported {
            Ok(path) => format!("Exported to {}", path.display()),
            Err(reason) => format!("Not exported: {reason}"),
        });
    }

    fn write_settings(&self, settings: &Settings) -> Result<(), String> {
        let Some(path) = self.places().map(Places::settings) else { return Ok(()) };
        files::replace(&path, settings.to_string().as_bytes())
            .map_err(|error| files::cannot("write", &path, &error))
    }

    fn write_screenshot(&mut self, picture: &Picture) -> Result<(), String> {
        let path = self.capture_path("png")?;
        capture::screenshot(picture, &path)?;
        self.notices.push(format!("Screenshot saved as {}", path.display()));
        Ok(())
    }

    /// On another thread, so that play goes on.
    fn film(&mut self, clip: Clip) -> Result<(), String> {
        if self.filming.is_none() {
            let path = self.capture_path("gif")?;
            let gif = capture::create_gif(&path)?;
            self.notices.push(format!("GIF saved as {}", path.display()));
            let film =
                move || clip.film(gif).map(drop).map_err(|it| capture::gif_failure(&path, it));
            self.filming = Some(thread::spawn(film));
        }
        Ok(())
    }

    fn collect(&mut self, job: Option<JoinHandle<Result<(), String>>>) {
        self.notices.extend(job.and_then(|job| job.join().ok()?.err()).map(not_saved));
    }

    fn capture_path(&self, extension: &str) -> Result<PathBuf, String> {
        let folder = self.places().ok_or(NOWHERE)?.captures();
        fs::create_dir_all(&folder).map_err(|error| files::cannot("make", &folder, &error))?;
        let name = files::plain_name(self.name.as_deref().unwrap_or("cpc16"));
        Ok(files::unused_name(&folder, &name, extension))
    }
}

fn not_saved(reason: String) -> String {
    format!("Not saved: {reason}")
}

/// The settings, or else the defaults and why. A file with a mistake is copied aside, for the
/// next change in the pause menu would replace it.
fn load_settings(places: Option<&Places>) -> (Settings, Option<String>) {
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
