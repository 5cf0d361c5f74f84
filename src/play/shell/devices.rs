//! The shell's dealings with a front end's pads, window, loudspeaker and threads.

use super::{PreviewJob, Shell};
use crate::machine::input::Event;
use crate::play::pads::Report;
use crate::play::settings::Settings;

impl Shell {
    pub fn pad_events(&mut self, reports: impl IntoIterator<Item = Report>) -> Vec<Event> {
        for report in reports {
            self.pads.report(report);
        }
        self.pads.take_events(&mut self.settings.setups)
    }

    /// Gives the settings if they have to be stored.
    pub fn set_full_screen(&mut self, on: bool) -> Option<Settings> {
        self.stored.full_screen = on;
        (std::mem::replace(&mut self.settings.full_screen, on) != on).then(|| self.settings.clone())
    }

    /// Adds the shell's own sounds to a frame's.
    pub fn add_sound(&mut self, samples: &mut Vec<i16>, frames_per_second: u32) {
        self.chimes.mix_into(samples, frames_per_second);
    }

    pub fn take_preview_job(&mut self) -> Option<PreviewJob> {
        self.launcher.preview()?.take_job()
    }
}
