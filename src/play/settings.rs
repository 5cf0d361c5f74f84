//! The player's settings, and the text that they are kept as: TOML, with a version.

use std::collections::BTreeMap;
use std::fmt;

use serde::Deserialize;

use super::pads::{Bindings, Setups, plain_id};
use crate::machine::input::{Button, Key, KeyBindings, USUAL_KEY_BINDINGS};

const VERSION: u32 = 2;

/// The keys that work the console itself, which no button can be given.
pub const PAUSE_KEY: Key = Key::F10;
pub const METER_KEY: Key = Key::F7;
pub const REWIND_KEY: Key = Key::F8;
pub const GIF_KEY: Key = Key::F9;
pub const SCREENSHOT_KEY: Key = Key::F12;
const RESERVED_KEYS: [Key; 6] =
    [Key::Escape, PAUSE_KEY, METER_KEY, REWIND_KEY, GIF_KEY, SCREENSHOT_KEY];

/// The keys that the D-pad of pad 1 presses in a listing, besides working the joystick.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum PadAsKeys {
    #[default]
    Off,
    Qaop,
    Arrows,
}

impl PadAsKeys {
    pub fn name(self) -> &'static str {
        match self {
            Self::Off => "off",
            Self::Qaop => "qaop",
            Self::Arrows => "arrows",
        }
    }

    pub fn next(self) -> Self {
        match self {
            Self::Off => Self::Qaop,
            Self::Qaop => Self::Arrows,
            Self::Arrows => Self::Off,
        }
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Settings {
    /// In per cent.
    pub volume: u8,
    pub music_volume: u8,
    pub effects_volume: u8,
    pub launcher_sounds: bool,
    pub full_screen: bool,
    pub scanlines: bool,
    pub crt: bool,
    pub green_screen: bool,
    /// The keys that double as pad 1 do so in listings too.
    pub keys_as_joystick: bool,
    pub pad_as_keys: PadAsKeys,
    keys: KeyBindings,
    /// For each button that a game sees, the button of the pad that works it. Each comes once.
    pad: [Button; Button::ALL.len()],
    pub setups: Setups,
}

impl Default for Settings {
    fn default() -> Self {
        Self {
            volume: 80,
            music_volume: 100,
            effects_volume: 100,
            launcher_sounds: true,
            full_screen: false,
            crt: false,
            setups: Setups::new(),
            scanlines: false,
            green_screen: false,
            keys_as_joystick: false,
            pad_as_keys: PadAsKeys::Off,
            keys: USUAL_KEY_BINDINGS,
            pad: std::array::from_fn(|index| Button::ALL[index]),
        }
    }
}

#[derive(Deserialize)]
struct Version {
    #[serde(default)]
    version: u32,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct File {
    #[serde(rename = "version", default)]
    _version: u32,
    volume: Option<i64>,
    music_volume: Option<i64>,
    effects_volume: Option<i64>,
    launcher_sounds: Option<bool>,
    full_screen: Option<bool>,
    crt: Option<bool>,
    scanlines: Option<bool>,
    green_screen: Option<bool>,
    keys_as_joystick: Option<bool>,
    #[serde(default)]
    pad_as_keys: PadAsKeys,
    #[serde(default)]
    keys: BTreeMap<String, String>,
    #[serde(default)]
    pad: BTreeMap<String, String>,
    #[serde(default)]
    setups: BTreeMap<String, BTreeMap<String, String>>,
}

impl Settings {
    /// All but Start, which always opens the pause menu.
    pub fn remappable_buttons() -> impl Iterator<Item = Button> {
        Button::ALL.iter().copied().filter(|&button| button != Button::Start)
    }

    /// What the volume multiplies samples by. Squared, so that equal steps sound about equal.
    pub fn gain(&self) -> f32 {
        (f32::from(self.volume) / 100.0).powi(2)
    }

    pub fn keys(&self) -> KeyBindings {
        self.keys
    }

    /// Makes `key` double as `button`, and as no other.
    pub fn set_key(&mut self, button: Button, key: Option<Key>) -> Result<(), String> {
        if let Some(key) = key.filter(|key| RESERVED_KEYS.contains(key)) {
            return Err(format!("the console keeps the {} key for itself", key.name()));
        }
        self.keys.iter_mut().filter(|other| **other == key).for_each(|other| *other = None);
        self.keys[button as usize] = key;
        Ok(())
    }

    pub fn reset_keys(&mut self) {
        self.keys = USUAL_KEY_BINDINGS;
    }

    /// The button of the pad that works `button`.
    pub fn source_of(&self, button: Button) -> Button {
        self.pad[button as usize]
    }

    /// The button that a game sees when `source` is pressed.
    pub fn meaning_of(&self, source: Button) -> Button {
        let mut buttons = Button::ALL.iter().copied();
        buttons.find(|&button| self.source_of(button) == source).unwrap_or(source)
    }

    /// Makes `source` work `button`. The two swap, so that no button is left out of reach.
    pub fn set_source(&mut self, button: Button, source: Button) {
        let other = self.meaning_of(source);
        self.pad.swap(button as usize, other as usize);
    }

    pub fn reset_pad(&mut self) {
        self.pad = Self::default().pad;
    }

    /// Reads a settings file, in any letter case. What it leaves out has its usual value.
    pub fn parse(text: &str) -> Result<Self, String> {
        let text = plain(text);
        let Version { version } = read(&text)?;
        if version > VERSION {
            return Err(format!(
                "these settings need a newer cpc16: they are version {version}, \
                 and this one reads version {VERSION}"
            ));
        }
        let file: File = read(&text)?;
        let usual = Self::default();
        let mut settings = Self {
            volume: percentage("volume", file.volume, usual.volume)?,
            music_volume: percentage("music volume", file.music_volume, usual.music_volume)?,
            effects_volume: percentage(
                "effects volume",
                file.effects_volume,
                usual.effects_volume,
            )?,
            launcher_sounds: file.launcher_sounds.unwrap_or(usual.launcher_sounds),
            full_screen: file.full_screen.unwrap_or(usual.full_screen),
            crt: file.crt.unwrap_or(usual.crt),
            scanlines: file.scanlines.unwrap_or(usual.scanlines),
            green_screen: file.green_screen.unwrap_or(usual.green_screen),
            keys_as_joystick: file.keys_as_joystick.unwrap_or(usual.keys_as_joystick),
            pad_as_keys: file.pad_as_keys,
            ..usual
        };
        for (name, key) in &file.keys {
            let named = || Key::named(key).ok_or_else(|| format!("there is no key {key:?}"));
            settings.set_key(button(name)?, (!key.is_empty()).then(named).transpose()?)?;
        }
        for (name, source) in &file.pad {
            settings.set_source(button(name)?, button(source)?);
        }
        for (model, sources) in &file.setups {
            settings.setups.insert(plain_id(model), bindings(sources)?);
        }
        Ok(settings)
    }
}

fn percentage(name: &str, given: Option<i64>, usual: u8) -> Result<u8, String> {
    match given.unwrap_or(usual.into()) {
        volume @ 0..=100 => Ok(volume as u8),
        volume => Err(format!("the {name} is {volume}, but must be 0 to 100")),
    }
}

fn bindings(sources: &BTreeMap<String, String>) -> Result<Bindings, String> {
    let mut bindings: Bindings = [None; _];
    for (name, source) in sources {
        let button = Button::named(name).ok_or_else(|| format!("{name:?} is not a button"))?;
        let unknown = |_| format!("{source:?} is not a pad's own button, such as b2 or -a1");
        bindings[button as usize] = Some(source.parse().map_err(unknown)?);
    }
    Ok(bindings)
}

/// Undoes what editors and web pages do to text.
fn plain(text: &str) -> String {
    let text = text.trim_start_matches('\u{feff}').to_lowercase().replace("\r\n", "\n");
    text.replace('\r', "\n")
        .replace('\u{a0}', " ")
        .replace(['“', '”'], "\"")
        .replace(['‘', '’'], "'")
}

fn read<T: serde::de::DeserializeOwned>(text: &str) -> Result<T, String> {
    toml::from_str(text).map_err(|error| {
        let before = error.span().map_or(0, |span| span.start);
        let line = text.bytes().take(before).filter(|&byte| byte == b'\n').count() + 1;
        format!("line {line}: {}", error.message().trim_end())
    })
}

fn button(name: &str) -> Result<Button, String> {
    let found = Settings::remappable_buttons().find(|button| button.name() == name);
    found.ok_or_else(|| format!("{name:?} is not a button that can be remapped"))
}

impl fmt::Display for Settings {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        writeln!(f, "# The settings of cpc16. Its pause menu writes this file.")?;
        writeln!(f, "version = {VERSION}\n")?;
        writeln!(f, "volume = {}", self.volume)?;
        writeln!(f, "music_volume = {}", self.music_volume)?;
        writeln!(f, "effects_volume = {}", self.effects_volume)?;
        writeln!(f, "launcher_sounds = {}", self.launcher_sounds)?;
        writeln!(f, "full_screen = {}", self.full_screen)?;
        writeln!(f, "scanlines = {}", self.scanlines)?;
        writeln!(f, "crt = {}", self.crt)?;
        writeln!(f, "green_screen = {}", self.green_screen)?;
        writeln!(f, "keys_as_joystick = {}", self.keys_as_joystick)?;
        if self.pad_as_keys != PadAsKeys::Off {
            writeln!(f, "pad_as_keys = \"{}\"", self.pad_as_keys.name())?;
        }
        writeln!(f, "\n# The key that doubles as each button of pad 1.\n[keys]")?;
        for button in Self::remappable_buttons() {
            let key = self.keys[button as usize].map_or("", Key::name);
            writeln!(f, "{} = \"{key}\"", button.name())?;
        }
        writeln!(
            f,
            "\n# For each button that a game sees, the pad's button that works it.\n[pad]"
        )?;
        for button in Self::remappable_buttons() {
            writeln!(f, "{} = \"{}\"", button.name(), self.source_of(button).name())?;
        }
        for (model, bindings) in &self.setups {
            writeln!(f, "\n# One model of pad, as it was set up.\n[setups.\"{model}\"]")?;
            for (button, source) in Button::ALL.iter().zip(bindings) {
                if let Some(source) = source {
                    writeln!(f, "{} = \"{source}\"", button.name())?;
                }
            }
        }
        Ok(())
    }
}
