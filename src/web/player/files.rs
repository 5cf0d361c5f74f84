//! What comes into the page from outside: files that are picked or dropped, and links.

use std::path::Path;

use super::Player;
use crate::cartridge::archive::Archive;
use crate::cartridge::{Cartridge, LARGEST, MAIN, Origin, path};
use crate::machine::saves::Saves;
use crate::play::open::{self, EXTENSIONS, Opened};
use crate::play::recording::is_recording;
use crate::play::saves::{self, format};
use crate::play::studio::{Studio, Tone};
use crate::share::{cassette, link};

pub type File = (String, Vec<u8>);

impl Player {
    /// Saves are restored and programs run. Any other file goes to the studio or the running game.
    pub(super) fn open(&mut self, mut files: Vec<File>) {
        files.sort_by_key(|(name, _)| (!name.eq_ignore_ascii_case(MAIN), rank(name)));
        let Some((name, bytes)) = files.first() else { return };
        let is_program =
            is_recording(bytes) || self.game.is_none() && rank(name) < EXTENSIONS.len();
        let is_art = || cassette::is_picture(bytes) && cassette::read(bytes).is_err();
        if self.session.shown_studio().is_some()
            && (!is_program || is_art())
            && let Some(studio) = self.session.studio_mut()
        {
            files.iter().for_each(|file| add_to(studio, file));
            return self.carry_out_effects();
        }
        let outcome = match (self.session.cartridge().cloned(), format::decode(bytes)) {
            (Some(running), Ok(restored)) => {
                self.restart_with(running, |saves| restore(saves, &restored))
            }
            (None, Ok(_)) => Err("these are saves; start their game first".into()),
            (Some(running), _) if !is_program => {
                let dialect = running.dialect();
                let import = |it: &mut Saves| saves::import(name, bytes.clone(), dialect, it);
                self.restart_with(running, |saves| import(saves).map_err(|error| error.to_string()))
            }
            _ => program(&files).map(|opened| self.run(opened)),
        };
        if let Err(reason) = outcome {
            self.session.notify(&format!("Cannot open {name}: {reason}"));
        }
        self.carry_out_effects();
    }

    /// Plays the cartridge that a link to the whole console holds, if it holds one.
    pub(super) fn follow_link(&mut self, link: &str) {
        self.address = link.split('#').next().unwrap_or_default().into();
        let Some(archive) = link::read(link).filter(|_| self.game.is_none()) else { return };
        match archive.map_err(|error| error.to_string()).and_then(|it| it.open(Origin::Memory)) {
            Ok(cartridge) => self.run(cartridge.into()),
            Err(reason) => self.session.notify(&format!("Cannot open the link: {reason}")),
        }
        self.carry_out_effects();
    }

    pub(super) fn download_saves(&mut self) {
        match self.session.game() {
            Some(game) => {
                let name = format!("{}-saves.dat", self.storage.name());
                self.storage.download(&name, &format::encode(game.saves()));
            }
            None => self.session.notify("Start a game first; this downloads its saves"),
        }
    }

    fn run(&mut self, Opened { cartridge, recording }: Opened) {
        let is_recording = recording.is_some();
        self.new_session(recording);
        if !is_recording {
            self.insert(cartridge);
        }
    }

    fn restart_with(
        &mut self,
        cartridge: Cartridge,
        change: impl FnOnce(&mut Saves) -> Result<(), String>,
    ) -> Result<(), String> {
        // The game's own copy, for storage may be blocked.
        let mut saves = self.session.game().map(|game| game.saves().clone()).unwrap_or_default();
        change(&mut saves)?;
        self.insert_with(cartridge, saves);
        Ok(())
    }
}

fn add_to(studio: &mut Studio, (name, bytes): &File) {
    if cassette::is_picture(bytes) {
        studio.add_picture(&path::allowed(name), bytes);
    } else {
        studio.say(Tone::Bad, format!("Cannot add {name}: here the studio takes only PNG files"));
    }
}

fn restore(saves: &mut Saves, restored: &Saves) -> Result<(), String> {
    saves::merge(saves, &Saves::default(), restored).map(drop).map_err(|error| error.to_string())
}

/// Of several files, the one with the lowest rank is started. A list comes before its discs.
fn rank(name: &str) -> usize {
    let extension = Path::new(name).extension().unwrap_or_default().to_ascii_lowercase();
    EXTENSIONS.iter().position(|it| extension == *it).unwrap_or(EXTENSIONS.len())
}

/// The first file, with the others as its folder.
fn program(files: &[File]) -> Result<Opened, String> {
    let (name, bytes) = &files[0];
    open::packed(Path::new(name), bytes, None).unwrap_or_else(|| {
        let files = files.iter().map(|(name, bytes)| (path::allowed(name), bytes[..].into()));
        let archive =
            Archive { main: path::allowed(name), files: files.collect(), ..Archive::default() };
        if archive.size() > LARGEST {
            return Err("it is larger than the limit of 16 MiB".into());
        }
        archive.open(Origin::Memory).map(Opened::from)
    })
}
