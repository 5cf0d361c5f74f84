//! The program that a file belongs to, as its author sees it: with changes that are not saved yet.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use super::files;
use super::folder::{DiskFolder, names_in};
use crate::basic;
use crate::basic::source::FileId;
use crate::cartridge::{Cartridge, Folder, LARGEST, MAIN, Origin, text};
use crate::dialect::Dialect;
use crate::tools::queries::Model;

/// How many folders up from a file its `main.bas` may be.
const DEEPEST: usize = 8;

/// How many other files are read to learn whether they include one.
const MOST_NEIGHBOURS: usize = 64;

/// The text of files that are open in an editor, by their [`real_path`]s.
pub type Drafts = BTreeMap<PathBuf, Arc<str>>;

pub struct Project {
    pub model: Model,
    /// Where each of the model's sources is. The built-in library is nowhere.
    paths: Vec<Option<PathBuf>>,
}

impl Project {
    /// The program that includes this file, or else the one that starts in it.
    pub fn around(file: &Path, drafts: &Drafts) -> Result<Self, String> {
        let holds_file = |(main, cartridge): &(PathBuf, Cartridge)| {
            cartridge.archive().files.keys().any(|path| locate(main, path) == file)
        };
        let loaded = includers(file, drafts)
            .filter_map(|main| load(&main, drafts).ok().map(|cartridge| (main, cartridge)))
            .filter(|(_, cartridge)| cartridge.dialect() == Dialect::Cartridge);
        let mut projects = loaded.filter(holds_file).map(|(main, it)| Self::of(&main, &it));
        match projects.find(|project| project.file(file).is_some()) {
            Some(project) => Ok(project),
            None => Self::starting_in(file, drafts),
        }
    }

    fn starting_in(main: &Path, drafts: &Drafts) -> Result<Self, String> {
        Ok(Self::of(main, &load(main, drafts)?))
    }

    fn of(main: &Path, cartridge: &Cartridge) -> Self {
        let model = Model::of(cartridge);
        let place = |id: FileId, path: &str| match id {
            FileId(0) => Some(main.to_owned()),
            _ if !model.is_own(id) => None,
            _ => Some(locate(main, path)),
        };
        let paths = model.sources().iter().map(|(id, file)| place(id, &file.path)).collect();
        Self { model, paths }
    }

    pub fn file(&self, path: &Path) -> Option<FileId> {
        let index = self.paths.iter().position(|it| it.as_deref() == Some(path))?;
        Some(FileId(index as u32))
    }

    pub fn path(&self, file: FileId) -> Option<&Path> {
        self.paths.get(file.0 as usize)?.as_deref()
    }
}

/// The one name of a file, even of one that has never been saved.
pub fn real_path(path: &Path) -> PathBuf {
    let in_real_folder = || Some(real_path(path.parent()?).join(path.file_name()?));
    path.canonicalize().ok().or_else(in_real_folder).unwrap_or_else(|| path.into())
}

pub fn is_basic(path: &Path) -> bool {
    path.extension().is_some_and(|extension| extension.eq_ignore_ascii_case("bas"))
}

fn locate(main: &Path, path: &str) -> PathBuf {
    real_path(&DiskFolder::beside(main).locate(path))
}

/// The files that a program with this one in it may start from, likeliest first.
fn includers(file: &Path, drafts: &Drafts) -> impl Iterator<Item = PathBuf> {
    let is_main = file.file_name().is_some_and(|name| name.eq_ignore_ascii_case(MAIN));
    let folders = || file.ancestors().skip(1).take(if is_main { 0 } else { DEEPEST });
    let mains = folders().map(|folder| DiskFolder::new(folder).locate(MAIN));
    let others = folders().take(2).flat_map(move |folder| starting_files(folder, drafts));
    mains.chain(others).filter(move |main| main != file)
}

/// The files of a folder that include others, and that none of them includes.
fn starting_files(folder: &Path, drafts: &Drafts) -> Vec<PathBuf> {
    let disk = Unsaved { disk: DiskFolder::new(folder), drafts };
    let names = names_in(folder).into_iter().filter(|name| is_basic(name.as_ref()));
    let mentions = |name: String| {
        let mentioned = basic::mentioned_files(&name, &text::decode(&disk.read(&name).ok()?));
        (!mentioned.is_empty()).then_some((name, mentioned))
    };
    let all: Vec<_> = names.take(MOST_NEIGHBOURS).filter_map(mentions).collect();
    let is_included =
        |name: &str| all.iter().flat_map(|(_, it)| it).any(|it| it.eq_ignore_ascii_case(name));
    all.iter().filter(|(name, _)| !is_included(name)).map(|(name, _)| folder.join(name)).collect()
}

fn load(main: &Path, drafts: &Drafts) -> Result<Cartridge, String> {
    let name = main.file_name().unwrap_or_default().to_string_lossy();
    let bytes = match drafts.get(main) {
        Some(text) => text.as_bytes().into(),
        None if !main.is_file() => return Err("this is not an ordinary file".into()),
        None => files::read(main, LARGEST).map_err(|error| files::cause(&error))?.into(),
    };
    let folder = Unsaved { disk: DiskFolder::around(main, &name, bytes), drafts };
    Cartridge::load(Origin::Source(main.into()), &folder, &name, None)
}

/// A folder in which drafts stand in for their files.
struct Unsaved<'a> {
    disk: DiskFolder,
    drafts: &'a Drafts,
}

impl Folder for Unsaved<'_> {
    fn names(&self) -> Vec<String> {
        self.disk.names()
    }

    fn read(&self, path: &str) -> Result<Arc<[u8]>, String> {
        match self.drafts.get(&self.disk.locate(path)) {
            Some(text) => Ok(text.as_bytes().into()),
            None => self.disk.read(path),
        }
    }
}
