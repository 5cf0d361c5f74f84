//! The files that a run writes as it goes: its recording, its GIF, its WAV and its script's shots.

use std::fs::File;
use std::io::Write;
use std::path::{Path, PathBuf};

use super::capture::{self, GifFile, Wav};
use super::files;
use super::overwrite::{self, Output};
use crate::cartridge::path::confine;
use crate::machine::screen::Picture;
use crate::machine::sound::SAMPLE_RATE;
use crate::play::Session;

/// Where a script's `shot` may write. Only a script that the user named is trusted.
#[derive(Default)]
pub enum Shots {
    #[default]
    Nowhere,
    Within(PathBuf),
    Anywhere,
}

#[derive(Default)]
pub struct OutputPaths {
    pub record: Option<PathBuf>,
    pub gif: Option<PathBuf>,
    pub wav: Option<PathBuf>,
    pub shots: Shots,
}

#[derive(Default)]
pub struct Outputs {
    recording: Option<(PathBuf, File)>,
    gif: Option<(PathBuf, GifFile)>,
    wav: Option<Wav>,
    shots: Shots,
}

impl Outputs {
    pub fn create(OutputPaths { record, gif, wav, shots }: OutputPaths) -> Result<Self, String> {
        let create =
            |path: &Path| File::create(path).map_err(|it| files::cannot("write", path, &it));
        Ok(Self {
            recording: record.map(|path| create(&path).map(|file| (path, file))).transpose()?,
            gif: gif.map(|path| capture::create_gif(&path).map(|gif| (path, gif))).transpose()?,
            wav: wav.as_deref().map(Wav::create).transpose()?,
            shots,
        })
    }

    pub fn record(&mut self, text: &str) -> Result<(), String> {
        let Some((path, file)) = &mut self.recording else { return Ok(()) };
        file.write_all(text.as_bytes()).map_err(|error| files::cannot("write", path, &error))
    }

    /// Adds the frame that has just run. While the game is paused there is silence.
    pub fn capture(&mut self, session: &Session, samples: &[i16]) -> Result<(), String> {
        let rate = session.frames_per_second();
        if let Some((path, gif)) = &mut self.gif {
            gif.add(rate, || session.picture())
                .map_err(|error| capture::gif_failure(path, error))?;
        }
        match (&mut self.wav, samples) {
            (Some(wav), []) => wav.add(&vec![0; 2 * (SAMPLE_RATE / rate) as usize]),
            (Some(wav), _) => wav.add(samples),
            (None, _) => Ok(()),
        }
    }

    /// `place` is that of the script's line.
    pub fn shoot(&self, path: &Path, picture: &Picture, place: &str) -> Result<(), String> {
        let path = match &self.shots {
            Shots::Nowhere => return Ok(()),
            Shots::Anywhere => path.into(),
            Shots::Within(folder) => {
                let name = confine(&path.to_string_lossy()).ok();
                let name = name.filter(|name| !name.contains('/') && name.ends_with(".png"));
                let path = name.map(|name| folder.join(name));
                let path = path.filter(|path| !path.is_symlink() && !folder.is_symlink());
                let rule = "a test's `shot` takes a plain name such as title.png";
                path.ok_or_else(|| format!("{place}: {rule}"))?
            }
        };
        overwrite::check(&path, Output::Other).map_err(|error| format!("{place}: {error}"))?;
        capture::screenshot(picture, &path)
    }

    /// Completes each file that can be completed, even if one cannot.
    pub fn finish(&mut self, session: &Session) -> Result<(), String> {
        let filmed = self.gif.take().map(|(path, gif)| {
            gif.finish(session.picture()).map(drop).map_err(|it| capture::gif_failure(&path, it))
        });
        let taped = self.wav.take().map(|mut wav| wav.add(&session.sound_tail()).and(wav.finish()));
        filmed.into_iter().chain(taped).collect()
    }
}
