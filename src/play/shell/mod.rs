//! What lies round a game: the launcher, the pause menu, the hotkeys and the notices.
//!
//! The shell has no window, disk or clock. It takes the player's events in order, gives each to
//! one place only, and answers with requests; so an input script works it just as a player does.

mod launcher;
mod menu;
mod meter;
mod navigator;
mod notice;
mod paint;
mod preview;
mod router;

use super::Game;
use super::settings::{GIF_KEY, METER_KEY, PAUSE_KEY, REWIND_KEY, SCREENSHOT_KEY, Settings};
use crate::basic::diagnostic::Report;
use crate::cartridge::Cartridge;
use crate::console::State;
use crate::dialect::Dialect;
use crate::machine::input::{Button, Control, Event, Input, Key, MouseButton, Pad};
use crate::machine::screen::Picture;
use launcher::Launcher;
use menu::Menu;
use meter::Meter;
use navigator::{Action, Navigator};
use notice::Notice;
use paint::Painter;
use router::Router;

/// How long a program's last picture ignores keys, which were probably meant for the game.
const GRACE_FRAMES: u32 = 12;

/// What the shell asks of the session.
pub enum Request {
    /// Step the game with this input. Without it, the game is paused.
    Play(Input),
    /// One frame of holding the rewind control.
    Rewind,
    Launch(Cartridge),
    Prompt,
    Restart,
    Mark,
    GoToMark,
    SetTurbo(bool),
    Leave,
    Screenshot,
    Gif,
    SaveSettings,
    Quit,
}

/// What comes of working the launcher or a menu.
enum Choice {
    Stay,
    /// The page or a setting has changed, so a held direction must not repeat.
    Changed,
    OpenMenu,
    CloseMenu,
    /// The menu stays open.
    Ask(Request),
    CloseAndAsk(Request),
    Notify(String),
}

pub struct Shell {
    settings: Settings,
    in_window: bool,
    navigator: Navigator,
    router: Router,
    launcher: Launcher,
    menu: Option<Menu>,
    notice: Option<Notice>,
    meter: Option<Meter>,
    /// Why the game cannot be reloaded.
    error: Option<Report>,
    playing: bool,
    rewinding: bool,
    frames_since_end: u32,
}

impl Shell {
    pub fn new(settings: Settings, in_window: bool) -> Self {
        Self {
            settings,
            in_window,
            navigator: Navigator::default(),
            router: Router::default(),
            launcher: Launcher::default(),
            menu: None,
            notice: None,
            meter: None,
            error: None,
            playing: true,
            rewinding: false,
            frames_since_end: 0,
        }
    }

    /// Sets the cartridges of the launcher, which shows when there is no game and no error.
    pub fn open_launcher(&mut self, cartridges: Vec<Cartridge>) {
        self.launcher.fill(cartridges);
        (self.menu, self.meter, self.error, self.playing) = (None, None, None, false);
    }

    pub fn settings(&self) -> &Settings {
        &self.settings
    }

    /// Shows a message for a few seconds.
    pub fn notify(&mut self, message: &str) {
        self.notice = Some(Notice::new(message));
    }

    /// Pauses the game under a report of its mistakes, until this is called with `None`.
    pub fn show_error(&mut self, report: Option<Report>) {
        self.error = report;
    }

    /// Whether the launcher or a menu is up.
    pub fn is_open(&self) -> bool {
        !self.playing || self.menu.is_some()
    }

    /// Takes one frame's input.
    pub fn update(&mut self, input: &Input, game: Option<&Game>) -> Vec<Request> {
        let mut requests = Vec::new();
        let old_settings = self.settings.clone();
        self.playing = game.is_some();
        self.notice.take_if(Notice::expire);
        let stopped =
            game.is_some_and(|game| matches!(game.console.state(), State::Ended | State::Error));
        self.frames_since_end = if stopped { self.frames_since_end.saturating_add(1) } else { 0 };

        for &event in &input.events {
            self.take(event, game, &mut requests);
        }
        if let Some(action) = self.navigator.repeat().filter(|_| self.is_open()) {
            self.act(action, game, &mut requests);
        }
        if let Some(menu) = &mut self.menu {
            menu.tick();
        }
        if self.settings != old_settings {
            requests.push(Request::SaveSettings);
        }
        match game {
            None if self.error.is_some() => {}
            None => self.launcher.tick(),
            Some(game) => self.drive(game, &mut requests),
        }
        requests
    }

    fn take(&mut self, raw: Event, game: Option<&Game>, requests: &mut Vec<Request>) {
        let Some(event) = self.navigator.track(raw, &self.settings) else { return };
        let action = self.navigator.action(event);
        let for_game = if let Event::Plug(pad, plugged) = event {
            self.plug(pad, plugged);
            true
        } else if changes_game(requests) {
            false
        } else if let Some(choice) = self.capture(raw) {
            self.choose(choice, requests);
            false
        } else if let Some(request) = event.pressed().and_then(hotkey) {
            requests.push(request);
            false
        } else if self.is_open() {
            action.into_iter().for_each(|action| self.act(action, game, requests));
            false
        } else {
            !event.pressed().zip(game).is_some_and(|(it, game)| self.intercept(it, game, requests))
        };
        self.router.route(event, for_game && !self.rewind_held() && self.error.is_none());
    }

    /// Gives a press to a menu that is waiting to remap a button.
    fn capture(&mut self, raw: Event) -> Option<Choice> {
        self.menu.as_mut()?.capture(raw.pressed()?, &mut self.settings)
    }

    /// Acts on a press during play that is the console's own.
    fn intercept(&mut self, control: Control, game: &Game, requests: &mut Vec<Request>) -> bool {
        if control == Control::Key(METER_KEY) && game.cartridge.dialect() == Dialect::Cartridge {
            self.meter = self.meter.is_none().then(Meter::default);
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
            Control::Key(Key::Shift | Key::Control | REWIND_KEY)
                | Control::Pad(_, Button::Select | Button::L)
        );
        let leaves = over && !pauses && !half_a_command && self.error.is_none();
        if pauses {
            self.choose(Choice::OpenMenu, requests);
        } else if leaves {
            requests.push(Request::Leave);
        }
        pauses || leaves
    }

    fn plug(&mut self, pad: Pad, plugged: bool) {
        let number = pad.number();
        if !plugged {
            self.notify(&format!("Pad {number} is unplugged"));
            if !self.is_open() {
                self.menu = Some(Menu::default());
            }
        } else if self.router.has_started() {
            self.notify(&format!("Pad {number} is plugged in"));
        }
    }

    fn act(&mut self, action: Action, game: Option<&Game>, requests: &mut Vec<Request>) {
        let choice = match &mut self.menu {
            Some(menu) => menu.act(action, &mut self.settings, game),
            // A cartridge that has never compiled shows only its mistake.
            None if self.error.is_some() => match action {
                Action::Back | Action::Start => Choice::Ask(Request::Leave),
                _ => Choice::Stay,
            },
            None => self.launcher.act(action),
        };
        self.choose(choice, requests);
    }

    fn choose(&mut self, choice: Choice, requests: &mut Vec<Request>) {
        match choice {
            Choice::Stay => return,
            Choice::Changed => {}
            Choice::OpenMenu => self.menu = Some(Menu::default()),
            Choice::CloseMenu => self.menu = None,
            Choice::Ask(request) => requests.push(request),
            Choice::CloseAndAsk(request) => {
                self.menu = None;
                requests.push(request);
            }
            Choice::Notify(message) => self.notify(&message),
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
        let paused = self.is_open() || self.error.is_some();
        self.rewinding = !paused && self.rewind_held();
        if self.rewinding || changes_game(requests) {
            self.router.let_go();
        }
        if self.rewinding {
            requests.push(Request::Rewind);
        } else if !paused && !changes_game(requests) {
            self.meter.iter_mut().for_each(|meter| meter.note(game.console.load()));
            requests
                .push(Request::Play(self.router.input_for(game.console.machine(), &self.settings)));
        }
    }

    /// What a screenshot shows.
    pub fn picture(&self, game: Option<&Game>) -> Picture {
        self.paint(game, game.map(|game| game.console.machine().screen.picture())).into_picture()
    }

    /// What the window shows: the same, with the cursor and flashing inks.
    pub fn live_picture(&self, game: Option<&Game>) -> Picture {
        self.paint(game, game.map(|game| game.console.machine().live_picture())).into_picture()
    }

    /// The game's screen text, with the shell's own rows in place of those that it covers.
    pub fn screen_text(&self, game: Option<&Game>) -> String {
        let beneath = game.map(|game| game.console.screen_text()).unwrap_or_default();
        let has_panel = self.notice.is_some() || self.meter.is_some() || self.error.is_some();
        if self.is_open() || has_panel || self.rewinding {
            return self.paint(game, None).text_over(&beneath);
        }
        beneath
    }

    fn paint(&self, game: Option<&Game>, beneath: Option<Picture>) -> Painter {
        let mut painter = Painter::new(beneath);
        if game.is_none() && self.error.is_none() {
            self.launcher.paint(&mut painter);
        }
        if let Some(meter) = self.meter.as_ref().filter(|_| !self.is_open()) {
            meter.paint(&mut painter);
        }
        if let Some(menu) = &self.menu {
            menu.paint(&mut painter, &self.settings, game);
        } else if let Some(report) = &self.error {
            notice::paint_report(&mut painter, report);
        } else if self.rewinding {
            notice::paint_rewinding(&mut painter);
        }
        if let Some(notice) = &self.notice {
            notice.paint(&mut painter);
        }
        painter
    }
}

fn hotkey(control: Control) -> Option<Request> {
    match control {
        Control::Key(SCREENSHOT_KEY) => Some(Request::Screenshot),
        Control::Key(GIF_KEY) => Some(Request::Gif),
        _ => None,
    }
}

/// Whether the game that the shell was shown this frame is about to be replaced.
fn changes_game(requests: &[Request]) -> bool {
    use Request::{GoToMark, Launch, Leave, Prompt, Quit, Restart};
    requests.iter().any(|it| matches!(it, Launch(_) | Prompt | Restart | GoToMark | Leave | Quit))
}
