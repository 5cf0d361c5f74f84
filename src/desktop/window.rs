//! The window: it shows pictures, and turns what is done to it into events.
//!
//! Sending pixels is dear, so a picture that has not changed is not sent.

use super::WindowError;
use super::monitor::{Layout, Look, MenuButton, Size, View};
use super::mouse::Mouse;
use super::system::{self, Opened, Signal, Unsupported};
use crate::machine::input::{Control, Event};
use crate::machine::screen::{HEIGHT, Picture};
use crate::play::keyboard::{Keyboard, Shortcut};

/// We are not told when the window is uncovered, so a still picture is sent again this often.
const REFRESH_FRAMES: u32 = 30;

pub struct Window {
    opened: Opened,
    keyboard: Keyboard,
    mouse: Mouse,
    events: Vec<Event>,
    shortcuts: Vec<Shortcut>,
    full_screen: FullScreen,
    title: String,
    pixels: Vec<u32>,
    /// What `pixels` holds.
    shown: Option<View>,
    still_frames: u32,
    shows_pointer: bool,
}

/// The system takes a moment to do as it is asked.
#[derive(Default)]
struct FullScreen {
    wanted: bool,
    actual: bool,
}

impl Window {
    pub fn open(title: &str, scale: Option<u32>) -> Result<Self, WindowError> {
        let opened =
            system::open(scale.map(|it| it as usize)).map_err(|_| WindowError::NoDisplay)?;
        let mut window = Self {
            keyboard: Keyboard::new(opened.system.conventions()),
            opened,
            mouse: Mouse::default(),
            events: Vec::new(),
            shortcuts: Vec::new(),
            full_screen: FullScreen::default(),
            title: String::new(),
            pixels: Vec::new(),
            shown: None,
            still_frames: 0,
            shows_pointer: true,
        };
        window.set_title(title);
        Ok(window)
    }

    /// Whether the player has asked for that, in any way.
    pub fn is_closed(&self) -> bool {
        self.shortcuts.contains(&Shortcut::Quit) || !self.opened.window.is_open()
    }

    /// Takes in what the player has done.
    pub fn update(&mut self) {
        self.opened.window.update();
        self.collect();
    }

    /// Whether [`update`](Self::update) should be called between frames too.
    pub fn needs_watching(&self) -> bool {
        self.opened.system.needs_watching()
    }

    pub fn take_events(&mut self) -> Vec<Event> {
        std::mem::take(&mut self.events)
    }

    /// Whether a press is among the events that are waiting.
    pub fn has_press(&self, control: Control) -> bool {
        self.events.iter().any(|event| event.pressed() == Some(control))
    }

    pub fn set_title(&mut self, title: &str) {
        if title != self.title {
            // minifb prints a complaint about a zero, on standard output.
            self.opened.window.set_title(&title.replace('\0', ""));
            self.title = title.into();
        }
    }

    /// Follows a change in the setting, and gives what the setting should now be: the player may
    /// have used a shortcut, or the system's own means.
    pub fn settle_full_screen(&mut self, setting: bool) -> Result<bool, Unsupported> {
        let system = &mut self.opened.system;
        let actual = system.is_full_screen();
        let toggles = self.shortcuts.extract_if(.., |it| *it == Shortcut::ToggleFullScreen).count();
        let wanted = setting != (toggles % 2 == 1);
        if wanted != self.full_screen.wanted {
            system.set_full_screen(wanted)?;
            self.full_screen.wanted = wanted;
        } else if actual != self.full_screen.actual {
            self.full_screen.wanted = actual;
        }
        self.full_screen.actual = actual;
        Ok(self.full_screen.wanted)
    }

    /// Shows the last picture again, changed.
    pub fn retouch(&mut self, change: impl FnOnce(Picture) -> Picture) -> Result<(), WindowError> {
        let Some(view) = &self.shown else { return Ok(()) };
        self.show(change(view.picture.clone()), view.look, false)
    }

    /// With `offers_menu`, a mouse that is in use gets a button for the pause menu.
    pub fn show(
        &mut self,
        picture: Picture,
        look: Look,
        offers_menu: bool,
    ) -> Result<(), WindowError> {
        let mut view = View::new(picture, look, self.size());
        let mouse_in_use = self.mouse.count_frame();
        view.menu_button = (offers_menu && mouse_in_use).then(|| MenuButton::new(view.layout));
        self.show_pointer(mouse_in_use || !self.full_screen.actual);

        let changed = self.shown.as_ref() != Some(&view);
        if changed {
            view.paint(&mut self.pixels, self.shown.as_ref());
        }
        let Size { width, height } = self.shown.insert(view).layout.window;
        self.still_frames = if changed { 0 } else { (self.still_frames + 1) % REFRESH_FRAMES };
        if self.still_frames == 0 {
            let sent = self.opened.window.update_with_buffer(&self.pixels, width, height);
            sent.map_err(WindowError::Drawing)?;
            // Sending took in events too, and the next update would forget the wheel's.
            self.collect();
        }
        Ok(())
    }

    fn show_pointer(&mut self, shown: bool) {
        // Windows counts these calls.
        if std::mem::replace(&mut self.shows_pointer, shown) != shown {
            self.opened.window.set_cursor_visibility(shown);
        }
    }

    fn size(&self) -> Size {
        let (width, height) = self.opened.window.get_size();
        Size { width, height }
    }

    fn collect(&mut self) {
        let mut signals = Vec::new();
        self.opened.system.poll(&mut self.opened.window, &mut signals);
        let shown = self.shown.as_ref();
        let layout = shown.map_or_else(|| Layout::square(self.size(), HEIGHT), |view| view.layout);
        let button = shown.and_then(|view| view.menu_button);
        // A key and its character are translated together.
        let mut strokes = Vec::new();
        for signal in signals {
            if let Signal::Key(stroke) = signal {
                strokes.push(stroke);
                continue;
            }
            self.keyboard.translate(&std::mem::take(&mut strokes), &mut self.events);
            match signal {
                Signal::Mouse(change) => self.mouse.take(change, layout, button, &mut self.events),
                _ => self.keyboard.release_all(&mut self.events),
            }
        }
        self.keyboard.translate(&strokes, &mut self.events);
        self.shortcuts.extend(self.keyboard.take_shortcuts());
    }
}
