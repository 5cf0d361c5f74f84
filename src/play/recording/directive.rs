//! The lines of a recording that stand for what the shell did.

use std::fmt;

use miniz_oxide::{deflate, inflate};

use super::{DAMAGED, decode, encode};
use crate::machine::input::{Button, Event, Key};
use crate::play::shell::GameAction;
use crate::play::words::quote;

/// More than any menu's picture takes.
const LARGEST_MENU: usize = 1 << 20;

/// What a frame does with the game.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Transport {
    #[default]
    Play,
    Pause,
    Rewind,
}

#[derive(Clone, Debug)]
pub enum Directive {
    /// Holds from the next frame on.
    Transport(Transport),
    /// Is done in the next frame.
    Act(GameAction),
    /// A notice that the next frame brings.
    Tell(String),
    /// The menu's picture from the next frame on, as its difference from the last. Empty for none.
    Menu(Vec<u8>),
}

impl Directive {
    /// The line that changes a menu's picture, where no bytes are no menu.
    pub fn menu(old: &[u8], new: &[u8]) -> Self {
        Self::Menu(difference(old, new))
    }

    /// Gives `None` if the first word is not that of a directive.
    pub fn parse(words: &[&str]) -> Option<Result<Self, &'static str>> {
        let directive = match (words.first()?.to_ascii_lowercase().as_str(), &words[1..]) {
            ("play", []) => Some(Self::Transport(Transport::Play)),
            ("pause", []) => Some(Self::Transport(Transport::Pause)),
            ("rewind", []) => Some(Self::Transport(Transport::Rewind)),
            ("restart", []) => Some(Self::Act(GameAction::Restart)),
            ("mark", []) => Some(Self::Act(GameAction::Mark)),
            ("go-to-mark", []) => Some(Self::Act(GameAction::GoToMark)),
            ("turbo", ["on"]) => Some(Self::Act(GameAction::SetTurbo(true))),
            ("turbo", ["off"]) => Some(Self::Act(GameAction::SetTurbo(false))),
            ("insert", [volume]) => volume.parse().ok().map(|it| Self::Act(GameAction::Insert(it))),
            ("meter", []) => Some(Self::Act(GameAction::ToggleMeter)),
            ("leave", []) => Some(Self::Act(GameAction::Leave)),
            ("tell", &[text]) => Some(Self::Tell(text.into())),
            ("menu", []) => Some(Self::Menu(Vec::new())),
            ("menu", [data]) => unpack(data).map(Self::Menu),
            _ => return None,
        };
        Some(directive.ok_or(DAMAGED))
    }
}

impl fmt::Display for Directive {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(match self {
            Self::Transport(Transport::Play) => "play",
            Self::Transport(Transport::Pause) => "pause",
            Self::Transport(Transport::Rewind) => "rewind",
            Self::Act(GameAction::Restart) => "restart",
            Self::Act(GameAction::Mark) => "mark",
            Self::Act(GameAction::GoToMark) => "go-to-mark",
            Self::Act(GameAction::SetTurbo(true)) => "turbo on",
            Self::Act(GameAction::SetTurbo(false)) => "turbo off",
            Self::Act(GameAction::ToggleMeter) => "meter",
            Self::Act(GameAction::Leave) => "leave",
            Self::Act(GameAction::Insert(volume)) => return write!(f, "insert {volume}"),
            Self::Tell(text) => return write!(f, "tell {}", quote(text)),
            Self::Menu(change) if change.is_empty() => "menu",
            Self::Menu(change) => {
                return write!(f, "menu {}", encode(&deflate::compress_to_vec(change, 3)));
            }
        })
    }
}

/// As long as `new`. It is its own inverse: the difference from `old` of a difference is `new`.
pub fn difference(old: &[u8], new: &[u8]) -> Vec<u8> {
    new.iter().zip(old.iter().chain(std::iter::repeat(&0))).map(|(new, old)| new ^ old).collect()
}

/// Reads an event that only the shell sends. Gives `None` if the words are not one.
pub fn shell_event(words: &[&str]) -> Option<Result<Event, &'static str>> {
    let event = match (words.first()?.to_ascii_lowercase().as_str(), &words[1..]) {
        ("rest", [x, y]) => rest(x, y),
        ("bind", [button]) => bind(button, None),
        ("bind", [button, key]) => bind(button, Some(key)),
        _ => return None,
    };
    Some(event.ok_or(DAMAGED))
}

fn rest(x: &str, y: &str) -> Option<Event> {
    Some(Event::Rest(x.parse().ok()?, y.parse().ok()?))
}

fn bind(button: &str, key: Option<&str>) -> Option<Event> {
    let key = key.map_or(Some(None), |name| Key::named(name).map(Some))?;
    Some(Event::Bind(Button::named(button)?, key))
}

fn unpack(data: &str) -> Option<Vec<u8>> {
    inflate::decompress_to_vec_with_limit(&decode(data).ok()?, LARGEST_MENU).ok()
}
