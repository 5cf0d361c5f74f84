//! Stands in for the shell while a recording plays.

use super::directive::difference;
use super::{Directive, Start, Transport};
use crate::machine::input::Input;
use crate::play::Game;
use crate::play::shell::{Painter, Request, v1};

pub enum Playback {
    /// The recorded keys work the shell as it was then.
    Keys(Box<v1::Shell>),
    Directives(Directed),
}

#[derive(Default)]
pub struct Directed {
    transport: Transport,
    menu: Vec<u8>,
}

impl Playback {
    pub fn of(start: &Start) -> Self {
        match start.shell.clone() {
            Some(shell) => Self::Keys(v1::Shell::new(shell.settings, shell.in_window).into()),
            None => Self::Directives(Directed::default()),
        }
    }

    /// Takes one frame's lines.
    pub fn update(
        &mut self,
        input: Input,
        directives: Vec<Directive>,
        scene: v1::Scene,
    ) -> Vec<Request> {
        match self {
            Self::Keys(shell) => shell.update(&input, scene),
            Self::Directives(directed) => directed.update(input, directives),
        }
    }

    /// Whether a menu is up.
    pub fn is_open(&self) -> bool {
        match self {
            Self::Keys(shell) => shell.is_open(),
            Self::Directives(directed) => !directed.menu.is_empty(),
        }
    }

    /// Paints any menu, and returns whether there is one.
    pub fn paint(&self, painter: &mut Painter, game: &Game) -> bool {
        match self {
            Self::Keys(shell) => shell.paint(painter, game),
            Self::Directives(directed) => {
                Painter::from_bytes(&directed.menu).map(|menu| *painter = menu).is_some()
            }
        }
    }
}

impl Directed {
    fn update(&mut self, input: Input, directives: Vec<Directive>) -> Vec<Request> {
        let mut requests = Vec::new();
        for directive in directives {
            match directive {
                Directive::Transport(transport) => self.transport = transport,
                Directive::Act(action) => requests.push(action.into()),
                Directive::Tell(text) => requests.push(Request::Notify(text)),
                Directive::Menu(change) => self.menu = difference(&self.menu, &change),
            }
        }
        match self.transport {
            Transport::Play => requests.push(Request::Play(input)),
            Transport::Rewind => requests.push(Request::Rewind),
            Transport::Pause => {}
        }
        requests
    }
}
