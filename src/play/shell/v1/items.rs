//! The entries of the first release's pause menu.

use crate::dialect::Dialect;
use crate::machine::input::{Button, Key};
use crate::play::Game;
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
    Volume,
    Scanlines,
    GreenScreen,
    Leave,
    KeyFor(Button),
    ResetKeys,
    SourceOf(Button),
    ResetPad,
}

impl Page {
    pub fn title(self) -> &'static str {
        match self {
            Self::Main => "PAUSED",
            Self::Help => "CONTROLS",
            Self::Keys => "KEYS FOR PAD 1",
            Self::Pad => "PAD BUTTONS",
        }
    }

    pub fn items(self, game: &Game) -> Vec<Item> {
        use Item::*;
        let buttons = Settings::remappable_buttons();
        let settings = [Volume, Scanlines, GreenScreen, Open(Self::Keys), Open(Self::Pad)];
        match self {
            Self::Main => {
                let listing = game.cartridge.dialect() == Dialect::Listing;
                let play = [Back, Restart, Open(Self::Help), Mark, GoToMark].into_iter();
                let cpc = [Turbo, KeysAsJoystick].into_iter().filter(|_| listing);
                play.chain(cpc).chain(settings).chain([Leave]).collect()
            }
            Self::Help => vec![Back],
            Self::Keys => buttons.map(KeyFor).chain([ResetKeys, Back]).collect(),
            Self::Pad => buttons.map(SourceOf).chain([ResetPad, Back]).collect(),
        }
    }
}

impl Item {
    pub fn is_switch(self) -> bool {
        matches!(self, Self::Turbo | Self::KeysAsJoystick | Self::Scanlines | Self::GreenScreen)
    }

    pub fn label(self, page: Page) -> String {
        let label = match self {
            Self::Back if page == Page::Main => "Resume",
            Self::Back | Self::Open(Page::Main) => "Back",
            Self::Restart => "Restart",
            Self::Open(Page::Help) => "Controls",
            Self::Open(Page::Keys) => "Remap keys",
            Self::Open(Page::Pad) => "Remap pad buttons",
            Self::Mark => "Mark this moment",
            Self::GoToMark => "Go back to the mark",
            Self::Turbo => "Turbo",
            Self::KeysAsJoystick => "Arrows as joystick",
            Self::Volume => "Volume",
            Self::Scanlines => "Scanlines",
            Self::GreenScreen => "Green screen",
            Self::Leave => "Leave",
            Self::ResetKeys | Self::ResetPad => "Reset",
            Self::KeyFor(button) | Self::SourceOf(button) => return button.name().to_uppercase(),
        };
        label.into()
    }

    pub fn value(self, settings: &Settings, game: &Game) -> String {
        let switch = |on| if on { "on" } else { "off" };
        let value = match self {
            Self::Turbo => switch(game.turbo()),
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
