//! What a session shows, and what is left of its sound when its program ends.

use super::Session;
use crate::console::State;
use crate::machine::input::Input;
use crate::machine::screen::Picture;
use crate::play::shell::Painter;

/// The most seconds of sound that are kept after a program has ended.
const LONGEST_TAIL: u32 = 30;

/// Samples this small are silence.
const QUIET: u16 = 24;

impl Session {
    /// What a screenshot shows: no cursor, and no flashing.
    pub fn picture(&self) -> Picture {
        if let Some(studio) = self.shown_studio() {
            return studio.picture();
        }
        self.paint(self.game_picture()).into_picture()
    }

    /// What a window shows.
    pub fn live_picture(&self) -> Picture {
        if let Some(studio) = self.shown_studio() {
            return studio.picture();
        }
        self.paint(self.game().map(|game| game.console.machine().live_picture())).into_picture()
    }

    /// The game's screen text, with the console's own rows in place of those that it covers.
    pub fn screen_text(&self) -> String {
        if let Some(studio) = self.shown_studio() {
            return studio.screen_text();
        }
        let beneath = self.game().map(|game| game.console.screen_text()).unwrap_or_default();
        if self.is_in_menu() || self.overlay.is_showing() {
            return self.paint(None).text_over(&beneath);
        }
        beneath
    }

    /// What a script can find: the screen text, and outside a menu whatever text the game drew.
    pub fn readable_text(&self) -> String {
        let game = self.game().filter(|_| !self.is_in_menu());
        self.screen_text()
            + &game.map(|game| game.console.machine().drawn_text()).unwrap_or_default()
    }

    /// Whether the launcher, a menu or the studio is up.
    pub fn is_in_menu(&self) -> bool {
        self.shown_studio().is_some()
            || self.playback.as_ref().map_or(self.shell.is_open(), |playback| playback.is_open())
    }

    /// What a headless run would still have heard of a program that ended with notes to play.
    pub fn sound_tail(&self) -> Vec<i16> {
        let ended = self.game().filter(|_| self.state() == State::Ended && !self.options.in_window);
        let Some(mut console) = ended.map(|game| game.console.clone()) else { return Vec::new() };
        let longest = u64::from(LONGEST_TAIL * self.frames_per_second());
        let allowed = self.options.frame_limit.map_or(longest, |it| it.saturating_sub(self.frames));
        let mut amplifier = self.amplifier;
        let frames = (0..allowed.min(longest)).map(|_| {
            let mut frame = console.step(&Input::default());
            amplifier.amplify(&mut frame, self.settings());
            frame.samples
        });
        let mut frames: Vec<_> = frames.collect();
        while frames.pop_if(|last| last.iter().all(|it| it.unsigned_abs() < QUIET)).is_some() {}
        frames.concat()
    }

    /// The menu as a recording holds it; nothing if there is none.
    pub(super) fn menu_picture(&self) -> Vec<u8> {
        let is_menu = self.is_in_menu() && self.shown_studio().is_none();
        let mut painter = is_menu.then(|| Painter::new(self.game_picture()));
        painter.take_if(|painter| !self.paint_menu(painter));
        painter.map(|painter| painter.to_bytes()).unwrap_or_default()
    }

    fn game_picture(&self) -> Option<Picture> {
        self.game().map(|game| game.console.machine().screen.picture())
    }

    fn paint(&self, beneath: Option<Picture>) -> Painter {
        let mut painter = Painter::new(beneath);
        if !self.paint_menu(&mut painter) {
            self.overlay.paint_over_game(&mut painter);
        }
        self.overlay.paint_notice(&mut painter);
        painter
    }

    /// Returns whether there was anything to paint.
    fn paint_menu(&self, painter: &mut Painter) -> bool {
        match (&self.playback, self.game()) {
            (Some(playback), Some(game)) => playback.paint(painter, game),
            (_, game) => self.shell.paint(painter, game),
        }
    }
}
