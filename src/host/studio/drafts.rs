//! Where a cartridge's unsaved work is kept: in the data folder, or failing that beside it.

use std::fs::{self, File};
use std::io::{self, Write};
use std::path::{Path, PathBuf};

use tempfile::NamedTempFile;

use crate::cartridge::LARGEST;
use crate::host::files;
use crate::host::places::Places;
use crate::play::studio::is_readable_draft;

/// How many studios may have one cartridge open, each with a draft of its own.
const MOST_STUDIOS: usize = 8;

pub struct Drafts {
    /// In order of preference.
    paths: Vec<PathBuf>,
    /// Held until the process ends, however it ends.
    _lock: Option<File>,
}

impl Drafts {
    /// Takes over a draft that no running studio holds, if there is one.
    pub fn open(main: &Path, places: Option<&Places>) -> (Self, Option<Vec<u8>>) {
        let main = main.canonicalize().unwrap_or_else(|_| main.into());
        let name = files::plain_name(&main.file_name().unwrap_or_default().to_string_lossy());
        let key = crc32fast::hash(main.as_os_str().as_encoded_bytes());
        let slots = (1..=MOST_STUDIOS).map(|slot| {
            let kept =
                places.map(|it| it.drafts().join(format!("{name}-{key:08x}-{slot}.unsaved")));
            let beside = main.with_file_name(format!(".{name}-{slot}.unsaved"));
            (kept.clone().into_iter().chain([beside]).collect::<Vec<_>>(), kept)
        });
        // One that a newer console wrote is left for that console.
        let is_foreign = |path: &PathBuf| read(path).is_some_and(|it| !is_readable_draft(&it));
        let mut slots: Vec<_> = slots.filter(|(paths, _)| !paths.iter().any(is_foreign)).collect();
        slots.sort_by_key(|(paths, _)| !paths.iter().any(|path| path.is_file()));
        let free = slots.into_iter().find_map(|(paths, kept)| {
            let lock = kept.and_then(|kept| {
                fs::create_dir_all(kept.parent()?)
                    .and_then(|()| File::create(kept.with_extension("lock")))
                    .ok()
            });
            let is_taken = lock
                .as_ref()
                .is_some_and(|it| matches!(it.try_lock(), Err(fs::TryLockError::WouldBlock)));
            (!is_taken).then_some(Self { paths, _lock: lock })
        });
        let drafts = free.unwrap_or(Self { paths: Vec::new(), _lock: None });
        let draft = drafts.paths.iter().find_map(|path| read(path));
        (drafts, draft)
    }

    /// Older copies go only once the new one is whole.
    pub fn keep(&self, draft: Option<&[u8]>) -> Result<(), String> {
        let mut outcome = draft.map_or(Ok(None), |_| Err("too many studios have it open".into()));
        for (path, bytes) in self.paths.iter().filter_map(|path| Some((path, draft?))) {
            outcome = outcome.or_else(|_| {
                write(path, bytes).map(|()| Some(path)).map_err(|it| files::cause(&it))
            });
        }
        let kept = outcome?;
        for path in self.paths.iter().filter(|&path| Some(path) != kept) {
            // Most often there is none.
            _ = fs::remove_file(path);
        }
        Ok(())
    }
}

fn read(path: &Path) -> Option<Vec<u8>> {
    path.is_file().then(|| files::read(path, 3 * LARGEST).ok()).flatten()
}

/// Without waiting for the disk, as this happens between keystrokes.
fn write(path: &Path, bytes: &[u8]) -> io::Result<()> {
    let mut file = NamedTempFile::new_in(path.parent().unwrap_or(path))?;
    file.write_all(bytes)?;
    Ok(file.persist(path).map(drop)?)
}
