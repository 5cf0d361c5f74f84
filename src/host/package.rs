//! A cartridge with all that belongs to it, such as its tests and notes, for giving away.

use std::fs::{self, File};
use std::io::Write;
use std::path::Path;

use super::folder::DiskFolder;
use super::open::LARGEST_FILE;
use super::{executable, files};
use crate::cartridge::archive::{Archive, Files};
use crate::cartridge::{Cartridge, LARGEST, Origin};
use crate::share::cassette;

pub struct Package {
    pub cartridge: Cartridge,
    pub archive: Archive,
}

impl Package {
    /// A folder gives every ordinary file in it; a single source file gives those that it mentions.
    pub fn open(path: &Path) -> Result<Self, String> {
        let cartridge = Cartridge::open(path)?;
        let archive = match cartridge.origin() {
            Origin::Source(_) if path.is_dir() => {
                let files = DiskFolder::new(path).read_all("", |it| belongs(&path.join(it)));
                let cannot_open = |reason| format!("cannot open {}: {reason}", path.display());
                cartridge.archive().among(files.map_err(cannot_open)?)
            }
            _ => cartridge.whole_archive(),
        };
        if archive.size() > LARGEST {
            return Err(format!("{} is larger than the limit of 16 MiB", path.display()));
        }
        Ok(Self { cartridge, archive })
    }

    /// Refuses an output that would replace any file of the package.
    pub fn protect(&self, output: &Path) -> Result<(), String> {
        protect_all(&self.cartridge, &self.archive, output)
    }
}

/// Refuses an output that would replace one of the cartridge's own source files.
pub fn protect(cartridge: &Cartridge, output: &Path) -> Result<(), String> {
    protect_all(cartridge, cartridge.archive(), output)
}

fn protect_all(cartridge: &Cartridge, archive: &Archive, output: &Path) -> Result<(), String> {
    let Origin::Source(main) = cartridge.origin() else { return Ok(()) };
    let folder = DiskFolder::beside(main);
    // The files beside a listing are only its disc, and may well be the results of an earlier run.
    let others = archive.files.keys().filter(|_| cartridge.listing().is_none());
    let mut sources = others.map(|name| folder.locate(name)).chain([main.clone()]);
    sources.try_for_each(|source| protect_file(&source, output))
}

/// Refuses an output that is this file of the cartridge, by whatever path.
pub fn protect_file(file: &Path, output: &Path) -> Result<(), String> {
    if files::is_same(output, file) {
        return Err(format!(
            "{} is part of the cartridge; choose another output",
            output.display()
        ));
    }
    Ok(())
}

pub fn read_cassette(path: &Path) -> Result<Archive, String> {
    cassette::read(&files::read_promptly(path, LARGEST_FILE).map_err(|error| files::cause(&error))?)
}

/// Writes files into a folder. Nothing is written if any is in the way, or lies behind a link.
pub fn extract(contents: &Files, folder: &Path) -> Result<(), String> {
    for name in contents.keys() {
        let parents = Path::new(name).ancestors().skip(1).filter(|it| *it != Path::new(""));
        let is_obstacle = |path: &Path| path.symlink_metadata().is_ok_and(|it| !it.is_dir());
        let obstacle = parents.map(|parent| folder.join(parent)).find(|path| is_obstacle(path));
        let existing = Some(folder.join(name)).filter(|path| path.symlink_metadata().is_ok());
        if let Some(path) = obstacle.or(existing) {
            return Err(format!("{} already exists; nothing was written", path.display()));
        }
    }
    contents.iter().try_for_each(|(name, bytes)| {
        let path = folder.join(name);
        let made = fs::create_dir_all(path.parent().unwrap_or(folder));
        let written = made.and_then(|()| File::create_new(&path)?.write_all(bytes));
        written.map_err(|error| files::cannot("write", &path, &error))
    })
}

/// Links stay behind, and so does what an earlier `pack` or `export` left in the folder.
fn belongs(path: &Path) -> bool {
    let is_png = path.extension().is_some_and(|extension| extension.eq_ignore_ascii_case("png"));
    path.symlink_metadata().is_ok_and(|metadata| metadata.is_file())
        && !executable::is_program(path)
        && !(is_png && read_cassette(path).is_ok())
}
