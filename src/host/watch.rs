//! Notices when a file of a running cartridge is saved.

use std::path::PathBuf;
use std::thread;
use std::time::{Duration, Instant, SystemTime};

use super::folder::DiskFolder;
use super::open::open;
use crate::cartridge::{Cartridge, Origin, path};

const BETWEEN_LOOKS: Duration = Duration::from_millis(50);

/// An editor may empty a file before it fills it, so a change must stand this long.
const SETTLING: Duration = Duration::from_millis(30);

type Stamp = Option<(SystemTime, u64)>;

pub struct Watcher {
    cartridge: Cartridge,
    main: PathBuf,
    /// Empty until the first look, which therefore also sees a save made during loading.
    stamps: Vec<Stamp>,
    last_look: Instant,
}

impl Watcher {
    /// `None` for a cartridge that is not source on disk.
    pub fn new(cartridge: &Cartridge) -> Option<Self> {
        let Origin::Source(main) = cartridge.origin() else { return None };
        let (cartridge, main) = (cartridge.clone(), main.clone());
        main.is_file().then(|| Self { cartridge, main, stamps: vec![], last_look: Instant::now() })
    }

    /// The cartridge as it now is, if that differs from before. Cheap enough for every frame.
    pub fn changed(&mut self) -> Option<Result<Cartridge, String>> {
        if self.last_look.elapsed() < BETWEEN_LOOKS {
            return None;
        }
        self.last_look = Instant::now();
        let stamps = self.stamps();
        if stamps == self.stamps || !self.main.is_file() {
            return None;
        }
        if self.reopen().is_ok_and(|now| now.archive() == self.cartridge.archive()) {
            self.stamps = stamps;
            return None;
        }
        thread::sleep(SETTLING);
        if stamps != self.stamps() {
            return None;
        }
        self.stamps = stamps;
        Some(self.reopen().inspect(|cartridge| self.cartridge = cartridge.clone()))
    }

    fn reopen(&self) -> Result<Cartridge, String> {
        open(&self.main, self.cartridge.archive().start.as_deref()).map(|opened| opened.cartridge)
    }

    fn stamps(&self) -> Vec<Stamp> {
        let folder = DiskFolder::beside(&self.main);
        let present = self.cartridge.archive().files.keys().map(String::as_str);
        let paths = present.chain(self.cartridge.absent_files());
        let files = paths.filter_map(|path| Some(folder.locate(&path::confine(path).ok()?)));
        let stamp = |file: PathBuf| {
            let metadata = file.metadata().ok()?;
            Some((metadata.modified().ok()?, metadata.len()))
        };
        files.chain([self.main.clone()]).map(stamp).collect()
    }
}
