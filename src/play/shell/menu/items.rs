//! What each page of the pause menu lists, and the words for it.

use crate::dialect::Dialect;
use crate::machine::input::{Button, Key};
use crate::play::Game;
use crate::play::discs::Discs;
use crate::play::settings::Settings;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Page {
    #[default]
    Main,
    Help,
    Keys,
    Pad,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Item {
    Back,
    Restart,
    Open(Page),
    Mark,
    GoToMark,
    Turbo,
    KeysAsJoystick,
    ChangeDisc,
    TurnDiscOver,
    Volume,
    Scanlines,
    GreenScreen,
    Leave,
    Quit,
    KeyFor(Button),
    ResetKeys,
    SourceOf(Button),
    ResetPad,
}

impl Page {
    pub fn title(self, game: Option<&Game>) -> &'static str {
        match self {
            Self::Main if game.is_some() => "PAUSED",
            Self::Main => "SETTINGS",
            Self::Help => "CONTROLS",
            Self::Keys => "KEYS FOR PAD 1",
            Self::Pad => "PAD BUTTONS",
        }
    }

    pub fn items(self, game: Option<&Game>) -> Vec<Item> {
        use Item::*;
        let buttons = Settings::remappable_buttons();
        let settings = [Volume, Scanlines, GreenScreen, Open(Self::Keys), Open(Self::Pad)];
        match (self, game) {
            (Self::Main, Some(game)) => {
                let listing = game.cartridge.dialect() == Dialect::Listing;
                let play = [Back, Restart, Open(Self::Help), Mark, GoToMark].into_iter();
                let cpc = [Turbo, KeysAsJoystick].into_iter().filter(|_| listing);
                let change = (game.discs().count() > 1).then_some(ChangeDisc);
                let turn = game.discs().other_side().map(|_| TurnDiscOver);
                play.chain(cpc).chain(change).chain(turn).chain(settings).chain([Leave]).collect()
            }
            (Self::Main, None) => {
                [Back, Open(Self::Help)].into_iter().chain(settings).chain([Quit]).collect()
            }
            (Self::Help, _) => vec![Back],
            (Self::Keys, _) => buttons.map(KeyFor).chain([ResetKeys, Back]).collect(),
            (Self::Pad, _) => buttons.map(SourceOf).chain([ResetPad, Back]).collect(),
        }
    }
}

impl Item {
    pub fn is_switch(self) -> bool {
        matches!(self, Self::Turbo | Self::KeysAsJoystick | Self::Scanlines | Self::GreenScreen)
    }

    pub fn label(self, page: Page, game: Option<&Game>) -> String {
        let label = match self {
            Self::Back if page == Page::Main && game.is_some() => "Resume",
            Self::Back | Self::Open(Page::Main) => "Back",
            Self::Restart => "Restart",
            Self::Open(Page::Help) => "Controls",
            Self::Open(Page::Keys) => "Remap keys",
            Self::Open(Page::Pad) => "Remap pad buttons",
            Self::Mark => "Mark this moment",
            Self::GoToMark => "Go back to the mark",
            Self::Turbo => "Turbo",
            Self::KeysAsJoystick => "Arrows as joystick",
            Self::ChangeDisc if game.is_some_and(|game| game.discs().is_tape()) => "Change tape",
            Self::ChangeDisc => "Change disc",
            Self::TurnDiscOver => "Turn disc over",
            Self::Volume => "Volume",
            Self::Scanlines => "Scanlines",
            Self::GreenScreen => "Green screen",
            Self::Leave => "Leave",
            Self::Quit => "Quit",
            Self::ResetKeys | Self::ResetPad => "Reset",
            Self::KeyFor(button) | Self::SourceOf(button) => return button.name().to_uppercase(),
        };
        label.into()
    }

    pub fn value(self, settings: &Settings, game: Option<&Game>) -> String {
        let switch = |on| if on { "on" } else { "off" };
        let value = match self {
            Self::Turbo => switch(game.is_some_and(Game::turbo)),
            Self::ChangeDisc => {
                let place = |discs: Discs| format!("{} of {}", discs.number(), discs.count());
                return game.map(Game::discs).map(place).unwrap_or_default();
            }
            Self::TurnDiscOver if game.is_some_and(|game| game.discs().is_turned_over()) => "B",
            Self::TurnDiscOver => "A",
            Self::KeysAsJoystick => switch(settings.keys_as_joystick),
            Self::Scanlines => switch(settings.scanlines),
            Self::GreenScreen => switch(settings.green_screen),
            Self::Volume => return format!("{}%", settings.volume),
            Self::KeyFor(button) => settings.keys()[button as usize].map_or("-", Key::name),
            Self::SourceOf(button) => settings.source_of(button).name(),
            _ => "",
        };
        value.into()
    }
}
