//! The studio: editors for a cartridge's code, sprites, maps and tunes.
//!
//! Invariants:
//! - The text is the only document. Every editor reads the project and changes it by edits.
//! - Nothing here reads or writes a file or the clipboard. It asks by a [`StudioEffect`], and is
//!   told the result by a call.

mod art;
mod bars;
mod code;
mod commands;
mod editor;
mod editors;
mod effect;
mod input;
mod new;
mod products;
mod project;
mod routing;
mod storage;
#[cfg(any(test, fuzzing))]
#[cfg_attr(fuzzing, allow(dead_code))]
pub mod testing;
mod ui;

use std::collections::VecDeque;

pub use editor::Tab;
pub use effect::{FileChange, Output, Stored, StudioEffect};
pub use new::NewCartridge;
pub use project::is_text;
pub use storage::is_readable_draft;

use crate::cartridge::{Cartridge, text};
use crate::machine::input::{self as raw, Input};
use crate::machine::screen::Picture;
use commands::Command;
use editors::{Pane, Task};
use input::{Event, Translator};
use project::{Location, Project};
use storage::Storage;
use ui::Dialog;

/// Frames for which news stays, unless something is pressed.
const NEWS_FRAMES: u32 = 240;

/// Frames to wait for the system's clipboard, before the studio's own is pasted.
const CLIPBOARD_FRAMES: u32 = 120;

pub struct Studio {
    /// Whether the front end is a page that a link can lead to.
    pub shares_links: bool,
    project: Project,
    storage: Storage,
    panes: [Box<dyn Pane>; 4],
    tab: Tab,
    input: Translator,
    /// Input that waits its turn behind a paste.
    unread: VecDeque<raw::Event>,
    /// Frames left, while the system's clipboard has been asked for.
    clipboard_wait: Option<u32>,
    clipboard: String,
    dialog: Option<Dialog<Command>>,
    /// Which of the menu bar's menus the dialog is.
    open_menu: Option<usize>,
    /// The dialog whose answer is being carried out.
    answered: Option<Dialog<Command>>,
    /// Whether the button that is down went down in the editor.
    editor_has_mouse: bool,
    /// Frames since the mouse moved, unless anything else has been done since.
    mouse_rest: Option<u32>,
    news: Option<News>,
    outputs: Vec<Output>,
    samples: Vec<i16>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Tone {
    Plain,
    /// It stays until something is pressed.
    Bad,
}

struct News {
    text: String,
    tone: Tone,
    age: u32,
}

impl Studio {
    pub fn open(stored: Stored) -> Self {
        let mut studio = Self {
            shares_links: false,
            project: Project::new(stored.origin, &stored.main, &stored.files),
            storage: Storage::new(stored.files),
            panes: editors::all(),
            tab: Tab::Code,
            input: Translator::default(),
            unread: VecDeque::new(),
            clipboard_wait: None,
            clipboard: String::new(),
            dialog: None,
            open_menu: None,
            answered: None,
            editor_has_mouse: false,
            mouse_rest: None,
            news: None,
            outputs: Vec::new(),
            samples: Vec::new(),
        };
        if let Some(draft) = stored.draft {
            studio.restore(&draft);
        }
        studio.refresh();
        studio
    }

    /// Takes a frame's input, and gives its sound, which is empty for silence.
    pub fn step(&mut self, input: &Input) -> Vec<i16> {
        match self.clipboard_wait {
            Some(0) => self.paste(None),
            wait => self.clipboard_wait = wait.map(|frames| frames - 1),
        }
        self.unread.extend(&input.events);
        self.read_input();
        if let Some(repeat) = self.input.tick().filter(|_| self.clipboard_wait.is_none()) {
            self.route(repeat);
        }
        self.perform(Task::Tick);
        self.mouse_rest = self.mouse_rest.map(|frames| frames.saturating_add(1));
        self.news.take_if(|news| {
            news.age = news.age.saturating_add(1);
            news.tone == Tone::Plain && news.age > NEWS_FRAMES
        });
        self.tick_storage();
        std::mem::take(&mut self.samples)
    }

    pub fn take_outputs(&mut self) -> Vec<Output> {
        std::mem::take(&mut self.outputs)
    }

    /// A number that changes whenever any of its files does.
    pub fn revision(&self) -> u64 {
        self.project.revision()
    }

    /// The answer to [`StudioEffect::ReadClipboard`]: `None` if the system's has no text to give.
    pub fn paste(&mut self, system: Option<&str>) {
        if self.clipboard_wait.take().is_some() {
            let text =
                system.map_or_else(|| self.clipboard.clone(), |it| text::decode(it.as_bytes()));
            self.deliver(Event::Paste(text));
            self.read_input();
        }
    }

    pub fn title(&self) -> String {
        self.project.title()
    }

    pub fn picture(&self) -> Picture {
        self.paint().into_picture()
    }

    pub fn screen_text(&self) -> String {
        self.paint().screen_text()
    }

    /// The cartridge as it stands, saved or not.
    pub fn cartridge(&self) -> Result<Cartridge, String> {
        self.project.cartridge()
    }

    pub fn say(&mut self, tone: Tone, text: impl Into<String>) {
        self.news = Some(News { text: text.into(), tone, age: 0 });
    }

    pub fn show(&mut self, tab: Tab) {
        self.close_dialog();
        if tab != self.tab {
            self.panes[self.tab as usize].leave();
            (self.tab, self.editor_has_mouse) = (tab, false);
        }
        self.refresh();
    }

    /// The game takes the screen and the input.
    pub fn suspend(&mut self) {
        self.close_dialog();
        self.panes[self.tab as usize].leave();
        self.input.release_all();
        self.unread.clear();
        (self.editor_has_mouse, self.news) = (false, None);
        self.keep_draft();
    }

    fn request(&mut self, effect: StudioEffect) {
        self.outputs.push(Output::Effect(effect));
    }

    fn read_input(&mut self) {
        while self.clipboard_wait.is_none()
            && let Some(event) = self.unread.pop_front()
        {
            if let Some(event) = self.input.translate(event) {
                self.route(event);
            }
        }
    }

    fn pane(&self) -> &dyn Pane {
        &*self.panes[self.tab as usize]
    }

    fn refresh(&mut self) {
        self.panes[self.tab as usize].refresh(&self.project);
    }

    /// Shows a place in an editor, which stays as it was if it has nothing there.
    fn reveal(&mut self, tab: Tab, location: &Location) {
        self.show(tab);
        self.panes[tab as usize].reveal(location, &self.project);
    }

    fn ask(&mut self, dialog: Dialog<Command>) {
        (self.dialog, self.open_menu, self.editor_has_mouse) = (Some(dialog), None, false);
    }

    fn close_dialog(&mut self) {
        (self.dialog, self.open_menu) = (None, None);
    }

    fn ask_for_clipboard(&mut self) {
        self.clipboard_wait = Some(CLIPBOARD_FRAMES);
        self.request(StudioEffect::ReadClipboard);
    }
}
