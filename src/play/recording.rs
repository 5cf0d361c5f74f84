//! A recording: an input script whose opening lines hold everything that the run began with.
//!
//! It records what the player did, not what the game was given, so the pause menu and rewind
//! happen again by themselves. The only other lines are for what came from outside: a notice, or
//! an edit of the cartridge.

use std::fmt::Display;
use std::fs::File;
use std::io::{self, BufWriter, Write};
use std::path::{Path, PathBuf};

use base64::Engine;
use base64::prelude::BASE64_STANDARD as BASE64;

use super::save_format;
use super::script::words::{self, quote};
use super::settings::Settings;
use crate::cartridge::archive::Archive;
use crate::cartridge::seal::Format;
use crate::cartridge::{Cartridge, Origin, text};
use crate::host::files;
use crate::machine::input::Input;
use crate::machine::saves::Saves;

const FORMAT: Format = Format { kind: "recording", version: 1 };

/// The most frames that a kill can cut from the end of a recording.
const FRAMES_BETWEEN_FLUSHES: u64 = 600;

/// All that decides a run, besides its input.
#[derive(Clone)]
pub struct Start {
    pub cartridge: Cartridge,
    pub seed: u64,
    pub turbo: bool,
    pub in_window: bool,
    pub settings: Settings,
    pub saves: Saves,
}

pub fn is_recording(bytes: &[u8]) -> bool {
    let head = text::decode(&bytes[..bytes.len().min(4096)]);
    let mut lines = head.lines().map(|line| words::split(line).unwrap_or_default());
    matches!(lines.find(|words| !words.is_empty()).as_deref(),
        Some([verb, version]) if verb.eq_ignore_ascii_case(FORMAT.kind) && version.parse::<u32>().is_ok())
}

/// Reads the data of a `cartridge` or `reload` line.
pub fn archive(data: &str) -> Result<Archive, String> {
    let archive = Archive::from_bytes(&BASE64.decode(data).unwrap_or_default());
    archive.map_err(|reason| format!("the recorded cartridge cannot be read: {reason}"))
}

/// Gathers a recording's opening lines, from `recording` to `play`.
#[derive(Default)]
pub struct StartReader {
    cartridge: Option<Cartridge>,
    seed: u64,
    turbo: bool,
    in_window: bool,
    settings: Settings,
    saves: Saves,
}

impl StartReader {
    pub fn new(first_line: &[&str]) -> Result<Self, String> {
        let version = first_line.get(1).and_then(|word| word.parse().ok());
        let accepted = FORMAT.accept(version.ok_or("write this line as `recording VERSION`")?);
        accepted.map(|()| Self::default()).map_err(|reason| reason.to_string())
    }

    /// Gives the start once its last line has been read.
    pub fn read(&mut self, words: &[&str]) -> Result<Option<Start>, String> {
        let damaged = || "this line of the recording is damaged".to_owned();
        let bytes = |data| BASE64.decode(data).map_err(|_| damaged());
        let verb = words[0].to_ascii_lowercase();
        match *[&[verb.as_str()], &words[1..]].concat() {
            ["seed", seed] => self.seed = seed.parse().map_err(|_| damaged())?,
            ["turbo"] => self.turbo = true,
            ["window"] => self.in_window = true,
            ["settings", text] => self.settings = Settings::parse(text)?,
            ["saves", data] => {
                let saves = save_format::decode(&bytes(data)?);
                self.saves =
                    saves.map_err(|it| format!("the recorded saves cannot be read: {it}"))?;
            }
            ["imported", data] => self.saves.imported = bytes(data)?,
            ["cartridge", name, prefix, data] => {
                let origin = Origin::Recorded { name: name.into(), prefix: prefix.into() };
                self.cartridge = Some(archive(data)?.open(origin)?);
            }
            ["play"] => {
                let Self { cartridge, seed, turbo, in_window, settings, saves } =
                    std::mem::take(self);
                let cartridge = cartridge.ok_or("the recording holds no cartridge")?;
                return Ok(Some(Start { cartridge, seed, turbo, in_window, settings, saves }));
            }
            _ => return Err(damaged()),
        }
        Ok(None)
    }
}

pub struct Recorder {
    path: PathBuf,
    file: BufWriter<File>,
    /// Frames that have yet to be written as a `wait`.
    waited: u64,
    frames: u64,
}

impl Recorder {
    pub fn create(path: &Path, start: &Start) -> Result<Self, String> {
        let file = File::create(path).map_err(|error| files::cannot("write", path, &error))?;
        let mut recorder =
            Self { path: path.into(), file: BufWriter::new(file), waited: 0, frames: 0 };
        opening_lines(start).iter().try_for_each(|line| recorder.line(line))?;
        recorder.flush().map(|()| recorder)
    }

    pub fn frame(&mut self, input: &Input) -> Result<(), String> {
        input.events.iter().try_for_each(|event| self.line(event))?;
        self.waited += 1;
        self.frames += 1;
        if self.frames.is_multiple_of(FRAMES_BETWEEN_FLUSHES) { self.flush() } else { Ok(()) }
    }

    pub fn notice(&mut self, text: &str) -> Result<(), String> {
        self.line(format_args!("notice {}", quote(text)))
    }

    pub fn reload(&mut self, cartridge: &Cartridge) -> Result<(), String> {
        self.line(format_args!("reload {}", BASE64.encode(cartridge.archive().to_bytes())))
    }

    pub fn flush(&mut self) -> Result<(), String> {
        self.write(|file| file.flush())
    }

    fn line(&mut self, line: impl Display) -> Result<(), String> {
        self.write(|file| writeln!(file, "{line}"))
    }

    /// Writes the frames that have passed, and then whatever comes after them.
    fn write(&mut self, next: impl FnOnce(&mut dyn Write) -> io::Result<()>) -> Result<(), String> {
        let waited = match std::mem::take(&mut self.waited) {
            0 => Ok(()),
            frames => writeln!(self.file, "wait {frames}"),
        };
        let written = waited.and_then(|()| next(&mut self.file));
        written.map_err(|error| files::cannot("write", &self.path, &error))
    }
}

fn opening_lines(start: &Start) -> Vec<String> {
    let Start { cartridge, saves, .. } = start;
    let (name, prefix) = (quote(&cartridge.name()), quote(&cartridge.origin().prefix()));
    let lines = [
        Some(format!("# A run of {}. To watch it: cpc16 THIS-FILE", cartridge.title())),
        Some(format!("{} {}", FORMAT.kind, FORMAT.version)),
        Some(format!("seed {}", start.seed)),
        start.turbo.then(|| "turbo".into()),
        start.in_window.then(|| "window".into()),
        Some(format!("settings {}", quote(&start.settings.to_string()))),
        Some(format!("saves {}", BASE64.encode(save_format::encode(saves)))),
        (!saves.imported.is_empty())
            .then(|| format!("imported {}", BASE64.encode(&saves.imported))),
        Some(format!(
            "cartridge {name} {prefix} {}",
            BASE64.encode(cartridge.archive().to_bytes())
        )),
        Some("play".into()),
    ];
    lines.into_iter().flatten().collect()
}
