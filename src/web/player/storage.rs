//! The player's things in a browser: saves and settings in its storage, the rest as downloads.
//!
//! A write reads what is there and applies only this tab's own changes. Whatever it has to
//! displace, be it damaged or another tab's value, is kept under another key.

use base64::Engine;
use base64::prelude::BASE64_STANDARD as BASE64;

use super::boundary::page::{self, Refused};
use crate::cartridge::seal::Unreadable;
use crate::cartridge::{Cartridge, Origin};
use crate::machine::saves::Saves;
use crate::play::saves::{self, format};
use crate::play::session::UserData;
use crate::play::settings::Settings;
use crate::share::gif::Gif;
use crate::share::screenshot;

const SETTINGS: &str = "cpc16/settings";

/// The frames after a write, in which further changes gather; and after one that failed.
const REST: u32 = 6;
const BETWEEN_TRIES: u32 = 600;

/// A game that exports all the time must not bury its player in downloads.
const BETWEEN_EXPORTS: u32 = 30;

#[derive(Default)]
pub struct Storage {
    slot: Option<Slot>,
    /// The cartridge's, for the names of downloads.
    name: Option<String>,
    frames_to_write: u32,
    frames_to_export: u32,
    notices: Vec<String>,
}

struct Slot {
    key: String,
    /// This tab's saves when they were last read or written.
    settled: Saves,
    unwritten: Option<Saves>,
}

enum StorageError {
    Blocked,
    Full,
    Newer(Unreadable),
}

impl StorageError {
    fn reason(&self) -> String {
        let remedy = "The Saves button downloads them.";
        match self {
            Self::Blocked => format!("this browser's storage is blocked. {remedy}"),
            Self::Full => format!("this browser's storage is full or blocked. {remedy}"),
            Self::Newer(reason) => reason.to_string(),
        }
    }
}

impl Storage {
    pub fn settings(&mut self) -> Settings {
        let Ok(Some(text)) = page::load(SETTINGS) else { return Settings::default() };
        Settings::parse(&text).unwrap_or_else(|reason| {
            _ = page::store(&format!("{SETTINGS}/unread"), &text);
            self.notices.push(format!("Settings not loaded: {reason}"));
            Settings::default()
        })
    }

    /// Turns to a cartridge, and gives its saves.
    pub fn open(&mut self, cartridge: &Cartridge) -> Saves {
        self.close();
        let key = format!("cpc16/saves/{}", owner(cartridge));
        let settled = read(&key, &mut self.notices).unwrap_or_else(|error| {
            self.notices.push(format!("Saves will not be kept: {}", error.reason()));
            Saves::default()
        });
        self.slot = Some(Slot { key, settled: settled.clone(), unwritten: None });
        self.name = Some(cartridge.name());
        settled
    }

    pub fn close(&mut self) {
        self.flush();
        (self.slot, self.name, self.frames_to_write) = (None, None, 0);
    }

    pub fn name(&self) -> &str {
        self.name.as_deref().unwrap_or("cpc16")
    }

    pub fn keep(&mut self, data: UserData) {
        match data {
            UserData::Saves(saves) => {
                if let Some(slot) = &mut self.slot {
                    slot.unwritten = Some(saves);
                }
                self.write_if_due();
            }
            UserData::Settings(settings) => {
                if page::store(SETTINGS, &settings.to_string()).is_err() {
                    self.notices.push("Settings not saved: storage is full or blocked".into());
                }
            }
            UserData::Export(_) if self.frames_to_export > 0 => {
                self.notices
                    .push("Not exported: a page downloads two files a second at most".into());
            }
            UserData::Export(export) => {
                self.frames_to_export = BETWEEN_EXPORTS;
                self.download(&String::from_utf8_lossy(&export.name), &export.bytes);
            }
            UserData::Screenshot(picture) => {
                self.download(&format!("{}.png", self.name()), &screenshot::png(&picture));
            }
            UserData::Gif(clip) => match Gif::new(Vec::new()).and_then(|gif| clip.film(gif)) {
                Ok(gif) => self.download(&format!("{}.gif", self.name()), &gif),
                Err(error) => self.notices.push(format!("Not saved: {error}")),
            },
        }
    }

    pub fn download(&mut self, name: &str, file: &[u8]) {
        page::download(name, file);
        self.notices.push(format!("Downloaded {name}"));
    }

    pub fn end_frame(&mut self) {
        self.frames_to_write = self.frames_to_write.saturating_sub(1);
        self.frames_to_export = self.frames_to_export.saturating_sub(1);
        self.write_if_due();
    }

    pub fn flush(&mut self) {
        let Some(slot) = self.slot.as_mut().filter(|slot| slot.unwritten.is_some()) else { return };
        self.frames_to_write = REST;
        if let Err(error) = slot.write(&mut self.notices) {
            self.frames_to_write = BETWEEN_TRIES;
            self.notices.push(format!("Not saved: {}", error.reason()));
        }
    }

    pub fn take_notices(&mut self) -> Vec<String> {
        std::mem::take(&mut self.notices)
    }

    fn write_if_due(&mut self) {
        if self.frames_to_write == 0 {
            self.flush();
        }
    }
}

impl Slot {
    fn write(&mut self, notices: &mut Vec<String>) -> Result<(), StorageError> {
        let Some(ours) = &self.unwritten else { return Ok(()) };
        if matches!(page::load(&self.key), Ok(None)) {
            self.settled = Saves::default();
        }
        let mut merged = read(&self.key, notices)?;
        let displaced = saves::merge(&mut merged, &self.settled, ours);
        if let Some(displaced) = displaced.map_err(|_| StorageError::Full)? {
            let key = format!("{}/other-tab", self.key);
            let mut kept = read(&key, notices)?;
            _ = saves::merge(&mut kept, &Saves::default(), &displaced);
            write(&key, &kept)?;
            notices
                .push("Another tab has changed these saves too. Its values are kept aside.".into());
        }
        write(&self.key, &merged)?;
        self.settled = self.unwritten.take().unwrap_or_default();
        Ok(())
    }
}

/// Damaged saves are set aside. Newer ones are an error, and are left alone.
fn read(key: &str, notices: &mut Vec<String>) -> Result<Saves, StorageError> {
    let Some(text) = page::load(key).map_err(|Refused| StorageError::Blocked)? else {
        return Ok(Saves::default());
    };
    match format::decode(&BASE64.decode(&text).unwrap_or_default()) {
        Ok(saves) => Ok(saves),
        Err(Unreadable::Damaged) => {
            page::store(&format!("{key}/damaged"), &text).map_err(|Refused| StorageError::Full)?;
            notices.push("The saves were damaged, and are set aside".into());
            write(key, &Saves::default()).map(|()| Saves::default())
        }
        Err(newer) => Err(StorageError::Newer(newer)),
    }
}

fn write(key: &str, saves: &Saves) -> Result<(), StorageError> {
    page::store(key, &BASE64.encode(format::encode(saves))).map_err(|Refused| StorageError::Full)
}

/// Never the page's address: a site may hold many games, and move each one at every upload.
fn owner(cartridge: &Cartridge) -> String {
    match (cartridge.origin(), &cartridge.header().id) {
        (Origin::Bundled(name), _) => format!("bundled/{name}"),
        (Origin::Prompt, _) => "prompt".into(),
        (_, Some(id)) => format!("id/{}", id.replace('%', "%25").replace('/', "%2f")),
        (_, None) => {
            let main = cartridge.read(cartridge.main()).unwrap_or_default();
            format!("contents/{:08x}", crc32fast::hash(&main))
        }
    }
}
