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
    SoundAndPicture,
    /// The buttons that a joystick lacks.
    Buttons,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Level {
    Volume,
    Music,
    Effects,
}

impl Level {
    pub fn of(self, settings: &Settings) -> u8 {
        match self {
            Self::Volume => settings.volume,
            Self::Music => settings.music_volume,
            Self::Effects => settings.effects_volume,
        }
    }

    pub fn set(self, settings: &mut Settings, percent: u8) {
        *match self {
            Self::Volume => &mut settings.volume,
            Self::Music => &mut settings.music_volume,
            Self::Effects => &mut settings.effects_volume,
        } = percent.min(100);
    }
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
    PadAsKeys,
    ChangeDisc,
    TurnDiscOver,
    Slider(Level),
    LauncherSounds,
    FullScreen,
    Scanlines,
    Crt,
    GreenScreen,
    Pads,
    ForgetSetups,
    Tap(Button),
    Edit,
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
            Self::SoundAndPicture => "SOUND AND PICTURE",
            Self::Buttons => "PRESS A BUTTON",
        }
    }

    pub fn items(self, game: Option<&Game>) -> Vec<Item> {
        use Item::*;
        let buttons = Settings::remappable_buttons();
        let settings = [
            Slider(Level::Volume),
            Scanlines,
            GreenScreen,
            FullScreen,
            Open(Self::SoundAndPicture),
            Pads,
            Open(Self::Keys),
            Open(Self::Pad),
        ];
        match (self, game) {
            (Self::Main, Some(game)) => {
                let listing = game.cartridge.dialect() == Dialect::Listing;
                let play = [Back, Restart, Open(Self::Help), Mark, GoToMark].into_iter();
                let cpc = [Turbo, KeysAsJoystick].into_iter().filter(|_| listing);
                let change = (game.discs().count() > 1).then_some(ChangeDisc);
                let turn = game.discs().other_side().map(|_| TurnDiscOver);
                play.chain(cpc)
                    .chain(change)
                    .chain(turn)
                    .chain(settings)
                    .chain([if listing { PadAsKeys } else { Edit }, Leave])
                    .collect()
            }
            (Self::Main, None) => {
                [Back, Open(Self::Help)].into_iter().chain(settings).chain([Quit]).collect()
            }
            (Self::Help, _) => vec![Back],
            (Self::Keys, _) => buttons.map(KeyFor).chain([ResetKeys, Back]).collect(),
            (Self::Pad, _) => buttons.map(SourceOf).chain([ResetPad, ForgetSetups, Back]).collect(),
            (Self::SoundAndPicture, _) => {
                let sliders = [Level::Volume, Level::Music, Level::Effects].map(Slider);
                [&sliders[..], &[LauncherSounds, FullScreen, Crt, Scanlines, GreenScreen, Back]]
                    .concat()
            }
            (Self::Buttons, _) => {
                buttons.filter(|&it| it > Button::A).map(Tap).chain([Back]).collect()
            }
        }
    }
}

impl Item {
    pub fn is_switch(self) -> bool {
        use Item::*;
        matches!(
            self,
            Turbo | KeysAsJoystick | LauncherSounds | FullScreen | Scanlines | Crt | GreenScreen
        )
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
            Self::PadAsKeys => "Pad as keys",
            Self::ChangeDisc if game.is_some_and(|game| game.discs().is_tape()) => "Change tape",
            Self::ChangeDisc => "Change disc",
            Self::TurnDiscOver => "Turn disc over",
            Self::Open(Page::SoundAndPicture) => "Sound and picture",
            Self::Open(Page::Buttons) => "Press a button",
            Self::Slider(Level::Volume) => "Volume",
            Self::Slider(Level::Music) => "Music",
            Self::Slider(Level::Effects) => "Effects",
            Self::LauncherSounds => "Launcher sounds",
            Self::FullScreen => "Full screen",
            Self::Crt => "CRT look",
            Self::Pads => "Test and set up pads",
            Self::ForgetSetups => "Forget the set-ups",
            Self::Scanlines => "Scanlines",
            Self::GreenScreen => "Green screen",
            Self::Edit => "Edit",
            Self::Leave => "Leave",
            Self::Quit => "Quit",
            Self::ResetKeys | Self::ResetPad => "Reset",
            Self::KeyFor(button) | Self::SourceOf(button) | Self::Tap(button) => {
                return button.name().to_uppercase();
            }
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
            Self::PadAsKeys => settings.pad_as_keys.name(),
            Self::Scanlines => switch(settings.scanlines),
            Self::GreenScreen => switch(settings.green_screen),
            Self::LauncherSounds => switch(settings.launcher_sounds),
            Self::FullScreen => switch(settings.full_screen),
            Self::Crt => switch(settings.crt),
            Self::Slider(level) => return format!("{}%", level.of(settings)),
            Self::ForgetSetups => return settings.setups.len().to_string(),
            Self::KeyFor(button) => settings.keys()[button as usize].map_or("-", Key::name),
            Self::SourceOf(button) => settings.source_of(button).name(),
            _ => "",
        };
        value.into()
    }
}
