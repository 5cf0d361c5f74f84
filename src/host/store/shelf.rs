//! At the `Ready` prompt, the files on the disc are real files in the user's cartridge folder.

use std::fs;
use std::path::{Path, PathBuf};

use crate::cartridge::{Folder, cpc};
use crate::host::files;
use crate::host::folder::DiskFolder;
use crate::machine::disc::{ERASED, Name};
use crate::machine::saves::Saves;
use crate::share::windows;

/// Where an erased or replaced file goes, so that nothing is lost.
const BIN: &str = ".erased";

pub struct Shelf {
    folder: PathBuf,
    /// The prompt's saves when the folder was last brought up to date.
    settled: Saves,
}

impl Shelf {
    pub fn new(folder: PathBuf) -> Self {
        Self { folder, settled: Saves::default() }
    }

    /// Brings the folder up to date, and returns the saves that are not its files.
    pub fn write(&mut self, saves: &Saves) -> Result<Saves, String> {
        let mut rest = saves.clone();
        for name in self.settled.file_names().iter().filter(|name| is_disc_file(name)) {
            if saves.file(name).is_none() {
                self.erase(name)?;
            }
        }
        for entry in saves.file_names() {
            let bytes = saves.file(&entry).filter(|&it| self.settled.file(&entry) != Some(it));
            match (entry.strip_prefix(ERASED), bytes) {
                (Some(name), Some(_)) if saves.file(name).is_none() => self.erase(name)?,
                (None, _) if !is_disc_file(&entry) => continue,
                (None, Some(bytes)) => {
                    let path = self.locate(&entry);
                    if !self.may_overwrite(&entry, bytes, saves) {
                        self.erase(&entry)?;
                    }
                    files::replace(&path, bytes)
                        .map_err(|it| files::cannot("write", &path, &it))?;
                }
                _ => {}
            }
            rest.delete_file(&entry);
        }
        self.settled = saves.clone();
        Ok(rest)
    }

    /// Only what this prompt has written, or has made a `.BAK` of. Another prompt's work has no
    /// copy, and a `.BAK` lasts only until the next save, which is too little for an editor's.
    fn may_overwrite(&self, name: &str, new: &[u8], saves: &Saves) -> bool {
        let backup = Path::new(name).with_extension("BAK").display().to_string();
        DiskFolder::new(&self.folder).read(name).is_ok_and(|old| {
            let is_backed_up = name == backup || saves.file(&backup) == Some(&old);
            *old == *new
                || self.settled.file(name) == Some(&old)
                || is_backed_up && cpc::is_saved_program(&old)
        })
    }

    fn erase(&self, name: &str) -> Result<(), String> {
        let (path, bin) = (self.locate(name), self.folder.join(BIN));
        if !path.is_file() {
            return Ok(());
        }
        let kept = files::unused_name(&bin, name, "old");
        let moved = fs::create_dir_all(&bin).and_then(|()| fs::rename(&path, kept));
        moved.map_err(|error| files::cannot("erase", &path, &error))
    }

    fn locate(&self, name: &str) -> PathBuf {
        DiskFolder::new(&self.folder).locate(name)
    }
}

fn is_disc_file(name: &str) -> bool {
    let is_one_name = Path::new(name).file_name().is_some_and(|file| file == name);
    // On Windows `CON.BAS` is the terminal, so it stays among the saves.
    let is_device = cfg!(windows) && windows::names_a_device(name);
    is_one_name
        && !is_device
        && Name::parse(name.as_bytes()).is_ok_and(|parsed| parsed.to_string() == name)
}
