//! What a session asks of the world. The front end carries each one out, in order.

use std::io::Write;
use std::path::PathBuf;

use crate::basic::diagnostic::Report;
use crate::cartridge::Cartridge;
use crate::machine::saves::{Export, Saves};
use crate::machine::screen::Picture;
use crate::play::history::History;
use crate::play::settings::Settings;
use crate::play::studio::StudioEffect;
use crate::share::gif::{EncodingError, Gif};

pub enum Effect {
    /// For standard output: what `PRINT #8` or a script wrote.
    Print(String),
    /// For standard error.
    Log(String),
    /// The program has mistakes, or has stopped with an error.
    Report(Report),
    /// Answer with [`Session::insert`](super::Session::insert).
    Launch(Cartridge),
    /// Likewise, with the `Ready` prompt.
    OpenPrompt,
    /// The game has gone. Answer with [`Session::show_launcher`](super::Session::show_launcher).
    OpenLauncher,
    /// A replay has none of these.
    Keep(UserData),
    /// A script's `shot`, and the place of its line.
    Shot {
        path: PathBuf,
        picture: Picture,
        place: String,
    },
    Studio(StudioEffect),
    /// More of the recording.
    Record(String),
}

/// Something of the player's that is to be stored.
pub enum UserData {
    Saves(Saves),
    Settings(Settings),
    Export(Export),
    Screenshot(Picture),
    Gif(Clip),
}

/// The last seconds of a game. They are run again to be filmed, so play costs nothing until then.
pub struct Clip {
    pub(super) history: History,
    pub(super) frames_per_second: u32,
    pub(super) last: Picture,
}

impl Clip {
    pub fn film<W: Write>(self, mut gif: Gif<W>) -> Result<W, EncodingError> {
        let mut written = Ok(());
        self.history.replay(|console| {
            if written.is_ok() {
                written = gif.add(self.frames_per_second, || console.machine().live_picture());
            }
        });
        written.and_then(|()| gif.finish(self.last))
    }
}
