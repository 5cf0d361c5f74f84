//! The shell of the first release, kept only to play version 1 recordings.
//!
//! Those hold the raw keys that worked its pause menu, so nothing here may change. It shares the
//! navigator, the router and the painter with today's shell, and `tests/fixtures/recordings-1`
//! holds those to what this needs.

mod help;
mod items;
mod menu;

use super::navigator::{Action, Navigator};
use super::request::changes_game;
use super::router::Router;
use super::{GameAction, Painter, Request};
use crate::console::State;
use crate::dialect::Dialect;
use crate::machine::input::{Button, Control, Event, Input, Key, MouseButton, Pad};
use crate::play::Game;
use crate::play::settings::Settings;
use menu::{Choice, Menu};

const GRACE_FRAMES: u32 = 12;

pub struct Shell {
    settings: Settings,
    in_window: bool,
    navigator: Navigator,
    router: Router,
    menu: Option<Menu>,
    frames_since_end: u32,
    requests: Vec<Request>,
}

/// What the shell is shown in a frame.
#[derive(Clone, Copy)]
pub struct Scene<'a> {
    pub game: &'a Game,
    /// The cartridge's files do not compile.
    pub is_broken: bool,
}

impl Shell {
    pub fn new(settings: Settings, in_window: bool) -> Self {
        let (navigator, router) = Default::default();
        let requests = Vec::new();
        Self { settings, in_window, navigator, router, menu: None, frames_since_end: 0, requests }
    }

    pub fn is_open(&self) -> bool {
        self.menu.is_some()
    }

    pub fn update(&mut self, input: &Input, scene: Scene) -> Vec<Request> {
        let stopped = matches!(scene.game.console.state(), State::Ended | State::Error);
        self.frames_since_end = if stopped { self.frames_since_end.saturating_add(1) } else { 0 };
        for &event in &input.events {
            self.take(event, scene);
        }
        if let Some(action) = self.navigator.repeat() {
            self.act(action, scene.game);
        }
        if let Some(menu) = &mut self.menu {
            menu.tick();
        }
        self.drive(scene);
        std::mem::take(&mut self.requests)
    }

    /// Returns whether the menu is showing.
    pub fn paint(&self, painter: &mut Painter, game: &Game) -> bool {
        self.menu.as_ref().map(|menu| menu.paint(painter, &self.settings, game)).is_some()
    }

    fn take(&mut self, raw: Event, scene: Scene) {
        let Some(event) = self.navigator.track(raw, &self.settings) else { return };
        let action = self.navigator.action(event);
        let for_game = if let Event::Plug(pad, plugged) = event {
            self.plug(pad, plugged);
            true
        } else if changes_game(&self.requests) {
            false
        } else if let Some(choice) = self.capture(raw) {
            self.choose(choice);
            false
        } else if matches!(event.pressed(), Some(Control::Key(Key::F9 | Key::F12))) {
            false
        } else if self.is_open() {
            if let Some(action) = action {
                self.act(action, scene.game);
            }
            false
        } else {
            !event.pressed().is_some_and(|control| self.intercept(control, scene))
        };
        self.router.route(event, for_game && !self.rewind_held() && !scene.is_broken);
    }

    fn capture(&mut self, raw: Event) -> Option<Choice> {
        self.menu.as_mut()?.capture(raw.pressed()?, &mut self.settings)
    }

    fn intercept(&mut self, control: Control, Scene { game, is_broken }: Scene) -> bool {
        let is_cartridge = game.cartridge.dialect() == Dialect::Cartridge;
        let over = self.in_window && self.frames_since_end > GRACE_FRAMES;
        let pause = || Choice::Open;
        let leave = || Choice::Ask(GameAction::Leave.into());
        let choice = match control {
            Control::Key(Key::F7) if is_cartridge => {
                self.requests.push(GameAction::ToggleMeter.into());
                return true;
            }
            Control::Key(Key::Escape) if over && game.console.state() == State::Ended => {
                (!is_broken).then(leave)
            }
            Control::Key(Key::Escape) => (is_cartridge || over).then(pause),
            Control::Key(Key::F10) | Control::Pad(_, Button::Start) => Some(pause()),
            Control::Mouse(MouseButton::Right) if self.navigator.spot().is_none() => Some(pause()),
            Control::Key(Key::Shift | Key::Control | Key::F8)
            | Control::Pad(_, Button::Select | Button::L) => None,
            _ => (over && !is_broken).then(leave),
        };
        choice.map(|choice| self.choose(choice)).is_some()
    }

    fn plug(&mut self, pad: Pad, plugged: bool) {
        let state = if plugged { "plugged in" } else { "unplugged" };
        if !plugged || self.router.has_started() {
            self.requests.push(Request::Notify(format!("Pad {} is {state}", pad.number())));
        }
        if !plugged {
            self.menu.get_or_insert_default();
        }
    }

    fn act(&mut self, action: Action, game: &Game) {
        if let Some(menu) = &mut self.menu {
            let choice = menu.act(action, &mut self.settings, game);
            self.choose(choice);
        }
    }

    fn choose(&mut self, choice: Choice) {
        match choice {
            Choice::Stay => return,
            Choice::Changed => {}
            Choice::Open => self.menu = Some(Menu::default()),
            Choice::Ask(request) => self.requests.push(request),
            Choice::Close(action) => {
                self.menu = None;
                self.requests.extend(action.map(Request::Act));
            }
        }
        self.navigator.stop_repeating();
    }

    fn rewind_held(&self) -> bool {
        let is_down = |pad, button| self.navigator.is_down(Control::Pad(pad, button));
        self.navigator.is_down(Control::Key(Key::F8))
            || Pad::ALL
                .into_iter()
                .any(|pad| is_down(pad, Button::Select) && is_down(pad, Button::L))
    }

    fn drive(&mut self, Scene { game, is_broken }: Scene) {
        if changes_game(&self.requests) {
            self.router.let_go();
        }
        if self.is_open() || is_broken {
            return;
        }
        if self.rewind_held() {
            self.router.let_go();
            self.requests.push(Request::Rewind);
        } else if !changes_game(&self.requests) {
            let input = self.router.input_for(game.console.machine(), &self.settings);
            self.requests.push(Request::Play(input));
        }
    }
}
