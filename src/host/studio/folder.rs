//! The folder that the studio has open: reading it, saving to it, and noticing outside changes.

use std::collections::BTreeMap;
use std::fs;
use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::time::SystemTime;

use super::drafts::Drafts;
use crate::cartridge::archive::Files;
use crate::cartridge::{Cartridge, Folder, LARGEST, MAIN, Origin, path};
use crate::host::files;
use crate::host::folder::DiskFolder;
use crate::host::places::Places;
use crate::play::studio::{FileChange, Stored, Studio};

/// An editor may empty a file before it fills it, so a change must stand for two looks.
const FRAMES_BETWEEN_LOOKS: u32 = 6;

/// What a folder's cartridge has besides the files that its program mentions.
const EXTENSIONS: [&str; 3] = [".bas", ".txt", ".md"];

type Stamp = Option<(SystemTime, u64)>;

pub struct OpenFolder {
    main: (String, PathBuf),
    pub drafts: Drafts,
    /// Each file's stamp at the last look, and whether the studio has been told of that version.
    stamps: BTreeMap<String, (Stamp, bool)>,
    frames: u32,
}

impl OpenFolder {
    /// The files open whatever mistakes they have.
    pub fn open(main: &Path, places: Option<&Places>) -> Result<(Self, Stored), String> {
        let name = path::allowed(&main.file_name().unwrap_or_default().to_string_lossy());
        let bytes: Arc<[u8]> =
            files::read(main, LARGEST).map_err(|it| files::cannot("read", main, &it))?.into();
        let (disk, origin) =
            (DiskFolder::around(main, &name, bytes.clone()), Origin::Source(main.into()));
        let is_wanted = |path: &str| {
            EXTENSIONS.iter().any(|it| path.to_lowercase().ends_with(it)) && disk.read(path).is_ok()
        };
        let all = name.eq_ignore_ascii_case(MAIN).then(|| disk.read_all("", is_wanted).ok());
        let mut files: Files = all.flatten().unwrap_or_default();
        files.insert(name.clone(), bytes);
        let loaded = Cartridge::load(origin.clone(), &disk, &name, None).ok();
        for (path, bytes) in loaded.iter().flat_map(|it| &it.archive().files) {
            if !files.keys().any(|known| path::is_alike(known, path)) {
                files.insert(path.clone(), bytes.clone());
            }
        }
        let (drafts, draft) = Drafts::open(main, places);
        let folder =
            Self { main: (name.clone(), main.into()), drafts, stamps: BTreeMap::new(), frames: 0 };
        Ok((folder, Stored { origin, main: name, files, draft }))
    }

    pub fn watch(&mut self, studio: &mut Studio) {
        self.frames = (self.frames + 1) % FRAMES_BETWEEN_LOOKS;
        for path in if self.frames == 0 { studio.watched_paths() } else { Vec::new() } {
            let metadata = self.locate(&path).metadata().ok();
            let stamp = metadata.and_then(|it| Some((it.modified().ok()?, it.len())));
            let last = self.stamps.get(&path).copied().filter(|(last, _)| *last == stamp);
            if last == Some((stamp, false))
                && let Ok(bytes) = self.read(&path)
            {
                studio.stored_file_is(&path, bytes);
            }
            self.stamps.insert(path, (stamp, last.is_some()));
        }
    }

    /// A file is removed only once all the rest are written, so that a renamed one is never lost.
    pub fn save(&self, mut changes: Vec<FileChange>, studio: &mut Studio) {
        changes.sort_by_key(|change| change.bytes.is_none());
        let mut written = Vec::new();
        let outcome = changes.into_iter().try_for_each(|change| {
            match self.read(&change.path)? {
                stored if stored == change.bytes => written.push(change),
                stored if stored == change.expected => {
                    self.write(&change).map(|()| written.push(change))?
                }
                stored => studio.stored_file_is(&change.path, stored),
            }
            Ok::<_, String>(())
        });
        studio.saved(&written, outcome.err().as_deref());
    }

    fn locate(&self, path: &str) -> PathBuf {
        let (name, main) = &self.main;
        if path == name { main.clone() } else { DiskFolder::beside(main).locate(path) }
    }

    /// `None` if there is no such file. Only the main file may be a link that leads outside.
    fn read(&self, path: &str) -> Result<Option<Arc<[u8]>>, String> {
        match self.locate(path) {
            file if file.symlink_metadata().is_err() => Ok(None),
            file if path == self.main.0 && file.is_file() => {
                let bytes =
                    files::read(&file, LARGEST).map_err(|it| files::cannot("read", &file, &it))?;
                Ok(Some(bytes.into()))
            }
            _ => DiskFolder::beside(&self.main.1).read(path).map(Some),
        }
    }

    fn write(&self, change: &FileChange) -> Result<(), String> {
        let file = self.locate(&change.path);
        let written = match &change.bytes {
            None => fs::remove_file(&file),
            Some(bytes) if file.exists() => {
                file.canonicalize().and_then(|it| files::overwrite(&it, bytes))
            }
            Some(_)
                if file.ancestors().take(change.path.split('/').count()).any(Path::is_symlink) =>
            {
                return Err(format!("\"{}\" lies behind a link", change.path));
            }
            Some(bytes) => files::replace(&file, bytes),
        };
        written.map_err(|error| files::cannot("write", &file, &error))
    }
}
