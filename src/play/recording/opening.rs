//! A recording's opening lines, from `recording` to `play`: all that the run began with.

use super::{FORMAT, archive, decode, encode};
use crate::cartridge::{Cartridge, Origin};
use crate::machine::saves::Saves;
use crate::play::saves::format;
use crate::play::settings::Settings;
use crate::play::words::quote;

/// All that decides a run, besides its input.
#[derive(Clone)]
pub struct Start {
    pub cartridge: Cartridge,
    pub seed: u64,
    pub turbo: bool,
    pub saves: Saves,
    /// Present in a version 1 recording, whose input works the shell.
    pub shell: Option<ShellStart>,
}

#[derive(Clone, Default)]
pub struct ShellStart {
    pub in_window: bool,
    pub settings: Settings,
}

impl Start {
    pub(super) fn lines(&self) -> impl Iterator<Item = String> {
        let Self { cartridge, saves, .. } = self;
        let (name, prefix) = (quote(&cartridge.name()), quote(&cartridge.origin().prefix()));
        let lines = [
            Some(format!("# A run of {}. To watch it: cpc16 THIS-FILE", cartridge.title())),
            Some(format!("{} {}", FORMAT.kind, FORMAT.version)),
            Some(format!("seed {}", self.seed)),
            self.turbo.then(|| "turbo".into()),
            Some(format!("saves {}", encode(&format::encode(saves)))),
            (!saves.imported.is_empty()).then(|| format!("imported {}", encode(&saves.imported))),
            Some(format!("cartridge {name} {prefix} {}", encode(&cartridge.archive().to_bytes()))),
            Some("play".into()),
        ];
        lines.into_iter().flatten()
    }
}

#[derive(Default)]
pub struct StartReader {
    cartridge: Option<Cartridge>,
    seed: u64,
    turbo: bool,
    saves: Saves,
    shell: Option<ShellStart>,
}

impl StartReader {
    pub fn new(first_line: &[&str]) -> Result<Self, String> {
        let version = first_line.get(1).and_then(|word| word.parse().ok());
        let version = version.ok_or("write this line as `recording VERSION`")?;
        FORMAT.accept(version).map_err(|reason| reason.to_string())?;
        Ok(Self { shell: (version == 1).then(ShellStart::default), ..Self::default() })
    }

    /// Gives the start once its last line has been read.
    pub fn read(&mut self, words: &[&str]) -> Result<Option<Start>, String> {
        let verb = words[0].to_ascii_lowercase();
        match (verb.as_str(), &words[1..], &mut self.shell) {
            ("seed", [seed], _) => self.seed = seed.parse().map_err(|_| super::DAMAGED)?,
            ("turbo", [], _) => self.turbo = true,
            ("window", [], Some(shell)) => shell.in_window = true,
            ("settings", [text], Some(shell)) => shell.settings = Settings::parse(text)?,
            ("saves", [data], _) => {
                let saves = format::decode(&decode(data)?);
                self.saves =
                    saves.map_err(|it| format!("the recorded saves cannot be read: {it}"))?;
            }
            ("imported", [data], _) => self.saves.imported = decode(data)?,
            ("cartridge", &[name, prefix, data], _) => {
                let origin = Origin::Recorded { name: name.into(), prefix: prefix.into() };
                self.cartridge = Some(archive(data)?.open(origin)?);
            }
            ("play", [], _) => {
                let Self { cartridge, seed, turbo, saves, shell } = std::mem::take(self);
                let cartridge = cartridge.ok_or("the recording holds no cartridge")?;
                return Ok(Some(Start { cartridge, seed, turbo, saves, shell }));
            }
            _ => return Err(super::DAMAGED.into()),
        }
        Ok(None)
    }
}
