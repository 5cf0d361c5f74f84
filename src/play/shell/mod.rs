//! What lies round a game: the launcher, the pause menu, the hotkeys and the overlay.
//!
//! The shell has no window, disk or clock. It takes the player's events in order, gives each to
//! one place only, and answers with requests; so an input script works it just as a player does.

mod catalogue;
mod chime;
mod devices;
mod launcher;
mod menu;
mod meter;
mod navigator;
mod notice;
mod overlay;
mod pad_keys;
mod paint;
mod preview;
mod request;
mod router;
pub mod v1;

use super::Game;
use super::pads::{Device, Pads};
use super::settings::{GIF_KEY, METER_KEY, PAUSE_KEY, REWIND_KEY, SCREENSHOT_KEY, Settings};
use crate::console::State;
use crate::dialect::Dialect;
use crate::machine::input::{Button, Control, Event, Input, Key, MouseButton, Pad};
pub use catalogue::{Catalogue, CatalogueItem};
use chime::{Chime, Chimes};
use launcher::Launcher;
pub use menu::pausing;
use menu::{Menu, PadsPage, Visit};
use navigator::{Action, Navigator};
pub use overlay::Overlay;
pub use paint::Painter;
pub use preview::PreviewJob;
use request::changes_game;
pub use request::{GameAction, Request};
use router::Router;

/// How long a program's last picture ignores keys, which were probably meant for the game.
const GRACE_FRAMES: u32 = 12;

/// What comes of working the launcher or a menu.
enum Choice {
    Stay,
    /// The page or a setting has changed, so a held direction must not repeat.
    Changed,
    OpenMenu,
    CloseMenu,
    OpenPads,
    CloseAndTap(Button),
    /// The menu stays open.
    Ask(Request),
    CloseAndAsk(Request),
}

pub struct Shell {
    settings: Settings,
    in_window: bool,
    navigator: Navigator,
    router: Router,
    launcher: Launcher,
    menu: Option<Menu>,
    /// Lies over the menu.
    pads_page: Option<PadsPage>,
    pub(super) pads: Pads,
    chimes: Chimes,
    /// The settings as they were last stored.
    stored: Settings,
    /// The cartridge's files do not compile, so the game stands still under the report.
    is_broken: bool,
    playing: bool,
    frames_since_end: u32,
}

impl Shell {
    pub fn new(settings: Settings, in_window: bool) -> Self {
        Self {
            stored: settings.clone(),
            settings,
            pads_page: None,
            pads: Pads::default(),
            chimes: Chimes::default(),
            in_window,
            navigator: Navigator::default(),
            router: Router::default(),
            launcher: Launcher::default(),
            menu: None,
            is_broken: false,
            playing: true,
            frames_since_end: 0,
        }
    }

    /// Sets the cartridges of the launcher, which shows when there is no game and no error.
    pub fn open_launcher(&mut self, catalogue: Catalogue) {
        self.launcher.fill(catalogue);
        (self.menu, self.is_broken, self.playing) = (None, false, false);
    }

    pub fn settings(&self) -> &Settings {
        &self.settings
    }

    pub fn close_menu(&mut self) {
        self.menu = None;
    }

    pub fn set_broken(&mut self, is_broken: bool) {
        self.is_broken = is_broken;
    }

    /// Whether the launcher or a menu is up.
    pub fn is_open(&self) -> bool {
        !self.playing || self.menu.is_some()
    }

    /// Takes one frame's input.
    pub fn update(&mut self, input: &Input, game: Option<&Game>) -> Vec<Request> {
        let mut requests = Vec::new();
        self.playing = game.is_some();
        let stopped =
            game.is_some_and(|game| matches!(game.console.state(), State::Ended | State::Error));
        self.frames_since_end = if stopped { self.frames_since_end.saturating_add(1) } else { 0 };

        for &event in &input.events {
            self.take(event, game, &mut requests);
        }
        if let Some(action) =
            self.navigator.repeat().filter(|_| self.is_open() && self.pads_page.is_none())
        {
            self.act(action, game, &mut requests);
        }
        if let Some(menu) = &mut self.menu {
            menu.tick();
        }
        self.pads_page.take_if(|page| page.tick(&self.navigator, &mut self.pads) == Visit::Leaves);
        if self.settings != self.stored {
            self.stored = self.settings.clone();
            requests.push(Request::SaveSettings);
        }
        match game {
            None if self.is_broken || changes_game(&requests) => {}
            None => {
                if let Some(preview) = self.launcher.preview() {
                    preview.tick();
                }
            }
            Some(game) => self.drive(game, &mut requests),
        }
        requests
    }

    fn take(&mut self, raw: Event, game: Option<&Game>, requests: &mut Vec<Request>) {
        let Some(event) = self.navigator.track(raw, &self.settings) else { return };
        let action = self.navigator.action(event);
        let for_game = if let Event::Plug(pad, plugged) = event {
            self.plug(pad, plugged, requests);
            true
        } else if changes_game(requests) || event.pressed() == Some(Control::Key(Key::Alt)) {
            false
        } else if let Some(choice) = self.capture(raw) {
            self.choose(choice, requests);
            false
        } else if let Some(request) = event.pressed().and_then(hotkey) {
            requests.push(request);
            false
        } else if let Some(page) = &mut self.pads_page {
            let is_tried = matches!(event, Event::Press(Control::Pad(..)) | Event::Stick(..));
            if action.is_some_and(|it| !is_tried && page.act(it, &mut self.pads) == Visit::Leaves) {
                self.pads_page = None;
            }
            false
        } else if self.is_open() {
            if let Some(action) = action {
                self.act(action, game, requests);
            }
            false
        } else {
            !event.pressed().zip(game).is_some_and(|(it, game)| self.intercept(it, game, requests))
        };
        self.router.route(event, for_game && !self.rewind_held() && !self.is_broken);
    }

    /// Gives a press to a menu that is waiting to remap a button.
    fn capture(&mut self, raw: Event) -> Option<Choice> {
        self.menu.as_mut()?.capture(raw.pressed()?, &mut self.settings)
    }

    /// Acts on a press during play that is the console's own.
    fn intercept(&mut self, control: Control, game: &Game, requests: &mut Vec<Request>) -> bool {
        if control == Control::Key(METER_KEY) && game.cartridge.dialect() == Dialect::Cartridge {
            requests.push(GameAction::ToggleMeter.into());
            return true;
        }
        let over = self.in_window && self.frames_since_end > GRACE_FRAMES;
        let pauses = match control {
            Control::Key(Key::Escape) if over && game.console.state() == State::Ended => false,
            Control::Key(Key::Escape) => game.cartridge.dialect() == Dialect::Cartridge || over,
            Control::Key(PAUSE_KEY) | Control::Pad(_, Button::Start) => true,
            Control::Mouse(MouseButton::Right) => self.navigator.spot().is_none(),
            _ => false,
        };
        let half_a_command = matches!(
            control,
            Control::Key(Key::Shift | Key::Control | Key::F11 | REWIND_KEY)
                | Control::Pad(_, Button::Select | Button::L)
        );
        let leaves = over && !pauses && !half_a_command && !self.is_broken;
        if pauses {
            self.choose(Choice::OpenMenu, requests);
        } else if leaves {
            requests.push(GameAction::Leave.into());
        }
        pauses || leaves
    }

    fn plug(&mut self, pad: Pad, plugged: bool, requests: &mut Vec<Request>) {
        let number = pad.number();
        if !plugged {
            requests.push(Request::Notify(format!("Pad {number} is unplugged")));
            if !self.is_open() {
                self.menu = Some(Menu::new(self.pads.has_joystick()));
            }
        } else if self.pads.device(pad).is_some_and(Device::lacks_start) {
            let advice = "No Start button? Hold fire to pause. The menu can set up any pad.";
            requests.push(Request::Notify(format!("Pad {number} is plugged in. {advice}")));
        } else if self.router.has_started() {
            requests.push(Request::Notify(format!("Pad {number} is plugged in")));
        }
    }

    fn act(&mut self, action: Action, game: Option<&Game>, requests: &mut Vec<Request>) {
        let choice = match &mut self.menu {
            Some(menu) => menu.act(action, &mut self.settings, game),
            // A cartridge that has never compiled shows only its mistake.
            None if self.is_broken => match action {
                Action::Back | Action::Start => Choice::Ask(GameAction::Leave.into()),
                _ => Choice::Stay,
            },
            None => self.browse(action),
        };
        self.choose(choice, requests);
    }

    fn browse(&mut self, action: Action) -> Choice {
        let before = self.launcher.marked();
        let choice = self.launcher.act(action);
        match choice {
            _ if !self.settings.launcher_sounds => {}
            Choice::Stay if self.launcher.marked() == before => {}
            Choice::Stay => self.chimes.play(Chime::Move),
            _ => self.chimes.play(Chime::Open),
        }
        choice
    }

    fn choose(&mut self, choice: Choice, requests: &mut Vec<Request>) {
        match choice {
            Choice::Stay => return,
            Choice::Changed => {}
            Choice::OpenMenu => self.menu = Some(Menu::new(self.pads.has_joystick())),
            Choice::CloseMenu => self.menu = None,
            Choice::OpenPads => self.pads_page = Some(PadsPage::default()),
            Choice::CloseAndTap(button) => {
                self.menu = None;
                for event in [Event::Press, Event::Release] {
                    self.router.route(event(Control::Pad(Pad::ONE, button)), true);
                }
            }
            Choice::Ask(request) => requests.push(request),
            Choice::CloseAndAsk(request) => {
                self.menu = None;
                requests.push(request);
            }
        }
        self.navigator.stop_repeating();
    }

    fn rewind_held(&self) -> bool {
        let down = |control| self.navigator.is_down(control);
        let chord =
            |pad| down(Control::Pad(pad, Button::Select)) && down(Control::Pad(pad, Button::L));
        down(Control::Key(REWIND_KEY)) || Pad::ALL.into_iter().any(chord)
    }

    /// Asks for this frame of the game, forwards or backwards, unless it is paused.
    fn drive(&mut self, game: &Game, requests: &mut Vec<Request>) {
        let paused = self.is_open() || self.is_broken;
        let rewinding = !paused && self.rewind_held();
        if rewinding || changes_game(requests) {
            self.router.let_go();
        }
        if rewinding {
            requests.push(Request::Rewind);
        } else if !paused && !changes_game(requests) {
            requests
                .push(Request::Play(self.router.input_for(game.console.machine(), &self.settings)));
        }
    }

    /// Paints the launcher and the menu, and returns whether either is showing.
    pub fn paint(&self, painter: &mut Painter, game: Option<&Game>) -> bool {
        let in_launcher = game.is_none() && !self.is_broken;
        if in_launcher {
            self.launcher.paint(painter);
        }
        if let Some(page) = &self.pads_page {
            page.paint(painter, &self.navigator, &self.pads);
        } else if let Some(menu) = &self.menu {
            menu.paint(painter, &self.settings, game);
        }
        in_launcher || self.menu.is_some()
    }
}

fn hotkey(control: Control) -> Option<Request> {
    match control {
        Control::Key(SCREENSHOT_KEY) => Some(Request::Screenshot),
        Control::Key(GIF_KEY) => Some(Request::Gif),
        _ => None,
    }
}
