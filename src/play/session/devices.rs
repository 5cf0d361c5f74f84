//! What a front end with pads, a window or threads tells a session, and asks of it.

use super::{Session, UserData};
use crate::dialect::Dialect;
use crate::machine::input::{Control, Event, Key};
use crate::play::pads::{Pads, Report};
use crate::play::settings::PAUSE_KEY;
use crate::play::shell::PreviewJob;

impl Session {
    /// Turns what the pads have done into events for this frame's input. To be called every frame.
    pub fn pad_events(&mut self, reports: impl IntoIterator<Item = Report>) -> Vec<Event> {
        self.shell.pad_events(reports)
    }

    /// For a front end that starts afresh while its pads stay plugged in.
    #[cfg(web_player)]
    pub fn take_pads_from(&mut self, old: &mut Self) {
        self.shell.pads = std::mem::take(&mut old.shell.pads);
    }

    pub fn pads(&self) -> &Pads {
        &self.shell.pads
    }

    /// The front end follows the setting, and says here when the player has changed it directly.
    pub fn set_full_screen(&mut self, on: bool) {
        if let Some(settings) = self.shell.set_full_screen(on) {
            self.keep(UserData::Settings(settings));
        }
    }

    /// Whether a game has the screen, so that the pause key would open the menu.
    pub fn can_pause(&self) -> bool {
        self.game.is_some() && !self.is_in_menu()
    }

    /// The keys that would do so.
    pub fn pause_keys(&self) -> Vec<Control> {
        let is_cartridge = self.cartridge().is_some_and(|it| it.dialect() == Dialect::Cartridge);
        let keys = [PAUSE_KEY].into_iter().chain(is_cartridge.then_some(Key::Escape));
        keys.filter(|_| self.can_pause()).map(Control::Key).collect()
    }

    /// The work on the launcher's picture, for a front end that can do it on another thread.
    pub fn take_preview_job(&mut self) -> Option<PreviewJob> {
        self.slot.is_none().then(|| self.shell.take_preview_job()).flatten()
    }
}
