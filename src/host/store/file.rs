//! One cartridge's saves on disk, which other consoles may be using too.
//!
//! A write takes a lock, reads what is there, and applies only this console's own changes. Whatever
//! it has to displace, be it a damaged file or another console's value, is kept beside the saves.

use std::fs::{self, File};
use std::io::{self, ErrorKind};
use std::path::PathBuf;

use crate::cartridge::seal::Unreadable;
use crate::host::files;
use crate::machine::saves::{CAPACITY, Saves};
use crate::play::saves::{self, format};

/// Room for the names and lengths, beside the values.
const LARGEST_FILE: usize = 2 * CAPACITY;

pub struct SaveFile {
    folder: PathBuf,
    /// This console's saves when they were last read or written.
    settled: Saves,
    /// Other consoles' values that this one has replaced, and the file that keeps them.
    displaced: Option<(PathBuf, Saves)>,
    /// What the player has yet to be told.
    pub notices: Vec<String>,
}

impl SaveFile {
    /// Fails only for saves in a newer format, which this console must leave alone.
    pub fn open(folder: PathBuf) -> Result<Self, String> {
        let mut file = Self { folder, settled: Saves::default(), displaced: None, notices: vec![] };
        match file.read() {
            Ok(saves) => file.settled = saves,
            Err(error) => {
                let message = files::cannot("read", &file.path(), &error);
                if error.kind() == ErrorKind::Unsupported {
                    return Err(message);
                }
                file.notices.push(format!("Saves not loaded: {message}"));
            }
        }
        Ok(file)
    }

    pub fn saves(&self) -> &Saves {
        &self.settled
    }

    pub fn write(&mut self, saves: &Saves) -> Result<(), String> {
        self.merge(saves).map_err(|error| files::cannot("write", &self.path(), &error))
    }

    fn path(&self) -> PathBuf {
        self.folder.join("saves.dat")
    }

    fn read(&mut self) -> io::Result<Saves> {
        let bytes = match files::read(&self.path(), LARGEST_FILE) {
            Ok(bytes) => bytes,
            Err(error) => match error.kind() {
                ErrorKind::NotFound | ErrorKind::NotADirectory => return Ok(Saves::default()),
                ErrorKind::FileTooLarge => return self.set_aside(),
                _ => return Err(error),
            },
        };
        format::decode(&bytes).or_else(|reason| match reason {
            Unreadable::Damaged => self.set_aside(),
            newer => Err(io::Error::new(ErrorKind::Unsupported, newer.to_string())),
        })
    }

    fn set_aside(&mut self) -> io::Result<Saves> {
        let aside = files::unused_name(&self.folder, "damaged", "dat");
        fs::rename(self.path(), &aside)?;
        self.notices
            .push(format!("The saves were damaged, and are set aside as {}", aside.display()));
        self.settled = Saves::default();
        Ok(Saves::default())
    }

    fn merge(&mut self, ours: &Saves) -> io::Result<()> {
        fs::create_dir_all(&self.folder)?;
        let lock = File::create(self.folder.join("lock"))?;
        // Some network drives have no locks, and there a rare race is better than no saves.
        let _ = lock.lock();
        if !self.path().exists() {
            self.settled = Saves::default();
        }
        let mut merged = self.read()?;
        if let Some(displaced) =
            saves::merge(&mut merged, &self.settled, ours).map_err(io::Error::other)?
        {
            self.keep(&displaced)?;
        }
        files::replace(&self.path(), &format::encode(&merged))?;
        self.settled = ours.clone();
        Ok(())
    }

    fn keep(&mut self, values: &Saves) -> io::Result<()> {
        let (path, displaced) = self.displaced.get_or_insert_with(|| {
            let path = files::unused_name(&self.folder, "other-console", "dat");
            let notice = "Another console has changed these saves too. Its values are kept in";
            self.notices.push(format!("{notice} {}", path.display()));
            (path, Saves::default())
        });
        for (name, value) in values.iter() {
            displaced.set(name, value.clone()).map_err(io::Error::other)?;
        }
        files::replace(path, &format::encode(displaced))
    }
}
