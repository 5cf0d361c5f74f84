//! Turns what the user names into a cartridge. A file's kind is known by its content.

use std::fs::File;
use std::io::BufReader;
use std::path::{Path, PathBuf};

use super::files;
use super::folder::{DiskFolder, names_in};
use super::places::Places;
use crate::cartridge::archive::Archive;
use crate::cartridge::{self, Cartridge, MAIN, Origin, bundled, text};
pub use crate::play::open::Opened;
use crate::play::open::{EXTENSIONS, packed};
use crate::play::recording;
use crate::play::script::Script;
use crate::share::cassette;
use crate::wording::nearest;

/// A cassette or a recording may be larger than the cartridge that it holds.
pub const LARGEST_FILE: usize = recording::MOST_BYTES;

impl Cartridge {
    /// Opens a `.bas` file, a folder with `main.bas`, a cassette or a disc image; or, if there is
    /// no such path, the bundled game of that name.
    pub fn open(name: impl AsRef<Path>) -> Result<Self, String> {
        open(name.as_ref(), None).map(|opened| opened.cartridge)
    }
}

/// `start` picks a file on a disc image.
pub fn open(path: &Path, start: Option<&str>) -> Result<Opened, String> {
    let opened = if path.is_dir() {
        open_folder(path, start)
    } else if path.exists() {
        open_file(path, start)
    } else {
        let name = path.to_string_lossy();
        bundled::open(&name).unwrap_or_else(|| Err(no_such_cartridge(&name))).map(Opened::from)
    };
    opened.map_err(|reason| format!("cannot open {}: {reason}", path.display()))
}

pub fn script(path: &Path) -> Result<Script, String> {
    let bytes = files::read(path, LARGEST_FILE).map_err(|it| files::cannot("read", path, &it))?;
    Script::parse(&path.display().to_string(), &text::decode(&bytes))
}

/// The `Ready` prompt, with the user's cartridge folder as its disc.
pub fn prompt(places: Option<&Places>) -> Result<Cartridge, String> {
    match places {
        Some(places) => {
            Cartridge::load(Origin::Prompt, &DiskFolder::new(&places.cartridges()), "", None)
        }
        None => Archive::default().open(Origin::Prompt),
    }
}

/// The cartridges that open in a folder, such as the user's own.
pub fn all_in(folder: &Path) -> Vec<Cartridge> {
    candidates_in(folder).filter_map(|path| candidate(&path)).collect()
}

/// What may be a cartridge, by its name alone.
pub fn candidates_in(folder: &Path) -> impl Iterator<Item = PathBuf> + use<> {
    let (names, folder) = (names_in(folder), folder.to_owned());
    names.into_iter().map(move |name| folder.join(name)).filter(|path| {
        let extension = path.extension().unwrap_or_default().to_ascii_lowercase();
        EXTENSIONS.iter().any(|it| extension == *it) || path.is_dir()
    })
}

/// A photograph is passed over without being read.
pub fn candidate(path: &Path) -> Option<Cartridge> {
    let may_be_one =
        || File::open(path).is_ok_and(|it| !cassette::is_other_picture(BufReader::new(it)));
    (path.is_dir() || path.is_file() && may_be_one()).then(|| Cartridge::open(path).ok()).flatten()
}

pub fn bundled_games() -> Vec<Cartridge> {
    bundled::games().filter_map(|name| bundled::open(name)?.ok()).collect()
}

fn open_folder(path: &Path, start: Option<&str>) -> Result<Opened, String> {
    let folder = DiskFolder::new(path);
    let main = folder.locate(MAIN);
    let Some(name) = main.file_name().and_then(|name| name.to_str()).filter(|_| main.exists())
    else {
        // A folder of screenshots called `snake` should not hide the game.
        let game = bundled::open(&path.to_string_lossy());
        return game.unwrap_or_else(|| Err(format!("this folder has no {MAIN}"))).map(Opened::from);
    };
    Cartridge::load(Origin::Source(path.join(name)), &folder, name, start).map(Opened::from)
}

fn open_file(path: &Path, start: Option<&str>) -> Result<Opened, String> {
    let bytes = files::read_promptly(path, LARGEST_FILE).map_err(|error| files::cause(&error))?;
    if let Some(opened) = packed(path, &bytes, start) {
        return opened;
    }
    let name = cartridge::path::allowed(&path.file_name().unwrap_or_default().to_string_lossy());
    let folder = DiskFolder::around(path, &name, bytes.into());
    Cartridge::load(Origin::Source(path.into()), &folder, &name, start).map(Opened::from)
}

fn no_such_cartridge(name: &str) -> String {
    match nearest(name, bundled::games(), 2) {
        Some(game) => format!("there is no such file or bundled game; did you mean `{game}`?"),
        None => "there is no such file or bundled game; `cpc16 list` shows the games".into(),
    }
}
