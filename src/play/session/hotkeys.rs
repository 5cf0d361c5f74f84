//! The screenshot and the GIF that a key saves during play.

use std::path::PathBuf;
use std::{fs, thread};

use super::Session;
use crate::host::capture::{self, Gif};
use crate::host::files;
use crate::machine::screen::Picture;
use crate::play::history::History;

const GIF_SECONDS: u32 = 15;

impl Session {
    pub(super) fn save_screenshot(&mut self) {
        let saved = self.capture_path("png").and_then(|path| {
            capture::screenshot(&self.picture(), &path)?;
            Ok(format!("Screenshot saved as {}", path.display()))
        });
        self.announce(saved);
    }

    /// The game's history is run again on another thread, so play costs nothing until it is asked.
    pub(super) fn save_gif(&mut self) {
        let Some(game) = self.game.as_ref().filter(|_| self.jobs.is_empty()) else { return };
        let (history, last) = (game.recent(GIF_SECONDS), game.console.machine().live_picture());
        let rate = self.frames_per_second();
        let saved = self.capture_path("gif").and_then(|path| {
            let gif = Gif::create(&path)?;
            self.jobs.push(thread::spawn(move || film(gif, &history, rate, last)));
            Ok(format!("GIF saved as {}", path.display()))
        });
        self.announce(saved);
    }

    /// Reports any GIF that has failed, perhaps waiting for those under way.
    pub(super) fn collect_jobs(&mut self, wait: bool) {
        while let Some(job) = self.jobs.pop_if(|job| wait || job.is_finished()) {
            if let Ok(Err(reason)) = job.join() {
                self.announce(Err(reason));
            }
        }
    }

    fn capture_path(&self, extension: &str) -> Result<PathBuf, String> {
        let folder = self.places().ok_or("this run has no --data-dir")?.captures();
        fs::create_dir_all(&folder).map_err(|error| files::cannot("make", &folder, &error))?;
        let name = self.slot.as_ref().map_or("cpc16".into(), |slot| slot.cartridge.name());
        Ok(files::unused_name(&folder, &files::plain_name(&name), extension))
    }

    fn announce(&mut self, outcome: Result<String, String>) {
        self.notify(&outcome.unwrap_or_else(|reason| format!("Not saved: {reason}")));
    }
}

fn film(mut gif: Gif, history: &History, rate: u32, last: Picture) -> Result<(), String> {
    let mut written = Ok(());
    history.replay(|console| {
        if written.is_ok() {
            written = gif.add(rate, || console.machine().live_picture());
        }
    });
    written.and_then(|()| gif.finish(last))
}
